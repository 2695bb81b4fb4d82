package dev.firn.hockey;

import static dev.firn.hockey.Drill.HOME;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.firn.character.rig.HumanBone;
import dev.firn.character.rig.Pose;
import dev.firn.hockey.model.Action;
import dev.firn.hockey.model.PlayType;
import dev.firn.hockey.model.Stick;
import dev.firn.physics.math.Transform;
import dev.firn.physics.math.Vec3;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class PoseTest {
    @ParameterizedTest
    @CsvSource({
        "0, 0, 0, false",
        "1, 0, 0, false",
        "0, 1, 0, false",
        "0, -1, 0, false",
        "1, 0, 1, false",
        "1, 0, -1, false",
        "0, 1, 1, false",
        "0, -1, -1, false",
        "0, 0, 0, true"
    })
    void inEveryStanceTheBladeIsOnTheIceAndBothHandsAreOnTheShaft(double x, double z, double handle, boolean stop) {
        Drill drill = new Drill(Drill.empty().skater(HOME, -10, 0, 5, 0));
        drill.intents[HOME].move(x, z).handle(handle).stop(stop);
        for (int frame = 0; frame < 90; frame++) {
            Pose pose = drill.step().pose(HOME);
            assertThat(drill.stick.position.y).isCloseTo(0.03, within(1e-9));
            assertThat(new Vec3(0, 0, 1).rotate(drill.stick.rotation).y).isCloseTo(0, within(1e-6));
            assertHands(pose, drill.stick);
            assertThat(Math.min(
                            pose.world(HumanBone.LEFT_FOOT).position.y, pose.world(HumanBone.RIGHT_FOOT).position.y))
                    .as("the lower ankle")
                    .isCloseTo(0.132, within(0.01));
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"WIND_UP", "SHOOT", "PASS", "POKE"})
    void theHandsStayOnThroughEveryStrokeAndTheLegsSkateOn(Action action) {
        Situation skating = new Situation().skater(HOME, -10, 0, 4, 0).puck(-6, 0, 1);
        Drill drill = new Drill(action == Action.POKE ? skating : skating.carrier(HOME));
        Drill plain = new Drill(skating);
        drill.intents[HOME].move(1, 0).action(action);
        plain.intents[HOME].move(1, 0);
        for (int frame = 0; frame < 40; frame++) {
            assertHands(drill.step().pose(HOME), drill.stick);
        }
        assertThat(drill.pose(HOME)
                        .local(HumanBone.LEFT_SHIN)
                        .rotation
                        .dot(plain.run(40 / 60.0).pose(HOME).local(HumanBone.LEFT_SHIN).rotation))
                .isGreaterThan(0.99);
        assertThat(drill.stick.position.y).isCloseTo(action == Action.WIND_UP ? 0.62 : 0.03, within(1e-9));
    }

    @Test
    void inHustleOnlyTheLowerHandLetsGo() {
        Drill drill = new Drill(Drill.empty().skater(HOME, -10, 0, 5, 0));
        drill.intents[HOME].move(1, 0).hustle(1);
        Pose pose = drill.run(1).pose(HOME);
        assertThat(offShaft(pose, HumanBone.LEFT_HAND, drill.stick)).isGreaterThan(0.1);
        assertThat(offShaft(pose, HumanBone.RIGHT_HAND, drill.stick)).isLessThan(0.02);
        assertThat(drill.stick.position.y).isCloseTo(0.03, within(1e-9));
    }

    @Test
    void aSkaterBanksIntoATurn() {
        Drill drill = new Drill(Drill.empty().skater(HOME, -10, 5, 7, 0));
        drill.intents[HOME].move(0, -1);
        Pose pose = drill.run(0.5).pose(HOME);
        Vec3 feet = new Vec3()
                .setLerp(pose.world(HumanBone.LEFT_FOOT).position, pose.world(HumanBone.RIGHT_FOOT).position, 0.5)
                .transformBack(pose.placement());
        assertThat(new Vec3().set(pose.world(HumanBone.HEAD).position).transformBack(pose.placement()).x - feet.x)
                .isGreaterThan(0.2);
    }

    private static void assertHands(Pose pose, Transform stick) {
        assertThat(offShaft(pose, HumanBone.RIGHT_HAND, stick))
                .as("the top hand")
                .isLessThan(0.02);
        assertThat(offShaft(pose, HumanBone.LEFT_HAND, stick))
                .as("the lower hand")
                .isLessThan(0.02);
    }

    private static double offShaft(Pose pose, HumanBone hand, Transform stick) {
        return IntStream.rangeClosed(0, 500)
                .mapToDouble(i -> Math.sqrt(Stick.onShaft(i / 500.0, new Vec3())
                        .transform(stick)
                        .distanceSquared(pose.world(hand).position)))
                .min()
                .orElseThrow();
    }

    @Test
    void aFallenSkatersStickLiesFlatOnTheIce() {
        Drill drill = new Drill(Drill.empty().skater(Drill.HOME, -1, 0, 8, 0).skater(Drill.AWAY, 0, 0, 0, 0))
                .until(PlayType.KNOCKDOWN)
                .run(1.1);
        drill.pose(Drill.AWAY);
        assertThat(Stream.of(
                        Stick.onShaft(0, new Vec3()),
                        Stick.onShaft(1, new Vec3()),
                        new Vec3(0, Stick.HALF_HEIGHT, Stick.HALF_LENGTH)))
                .allSatisfy(point -> assertThat(point.transform(drill.stick).y).isBetween(0.0, 0.03));
    }
}
