package dev.firn.scenes.builtin;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.firn.character.balance.Balancer;
import dev.firn.character.rig.Humanoid;
import dev.firn.physics.Body;
import dev.firn.physics.math.Quat;
import dev.firn.physics.math.Vec3;
import dev.firn.scenes.Scene;
import dev.firn.scenes.probe.BallTrial;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@Tag("long")
class ActiveRagdollsTest {
    @Test
    void theHingedDollLeansAndRecoversBesideATwinThatFalls() {
        Scene scene = ActiveRagdolls.ARTICLE.build();
        List<Body> doll = scene.namedBodies().entrySet().stream()
                .filter(named -> named.getKey().matches("active-(?!ball).*"))
                .map(Map.Entry::getValue)
                .toList();
        assertThat(doll).hasSize(13);
        assertThat(doll.stream().mapToDouble(Body::mass).sum()).isCloseTo(86.7, within(1e-3));
        double footZ = scene.body("active-left-foot").z();
        double lean = 0;
        double lastLeaning = 0;
        while (scene.world().tick() < 1440) {
            scene.step();
            double pitch = Math.toDegrees(
                    scene.body("active-chest").rotation(new Quat()).toRotationVector(new Vec3()).x);
            lean = Math.max(lean, -pitch);
            lastLeaning =
                    Math.abs(pitch) > 2 ? (scene.world().tick() - ActiveRagdolls.THROW_TICK) / 240.0 : lastLeaning;
        }
        assertThat(lean).isBetween(20.0, 35.0);
        assertThat(lastLeaning).isBetween(2.0, 3.5);
        assertThat(scene.body("active-left-foot").z()).isCloseTo(footZ, within(0.01));
        assertThat(scene.body("twin-chest").y()).isLessThan(0.6);
    }

    @Test
    void softLegsFallAndStiffOnesSkid() {
        Scene scene = ActiveRagdolls.SWEEP.build();
        double footZ = scene.body("stiff-left-foot").z();
        run(scene, ActiveRagdolls.THROW_TICK + 240);
        assertThat(footZ - scene.body("stiff-left-foot").z()).isGreaterThan(0.01);
        assertThat(scene.body("stiff-chest").y()).isGreaterThan(1.2);
        run(scene, 1200);
        assertThat(scene.body("soft-chest").y()).isLessThan(0.6);
        assertThat(scene.body("active-chest").y()).isGreaterThan(1.3);
    }

    @ParameterizedTest
    @CsvSource({"1.8, 86.7, 14", "1.5, 45, 7.2", "2.1, 130, 20.8", "1.5, 130, 20.8", "2.1, 45, 7.2"})
    void anyBodySurvivesASixthOfItsMassFromEightDirectionsByItsJointsAlone(double height, double mass, double ballKg) {
        for (int degrees = 0; degrees < 360; degrees += 45) {
            BallTrial.Outcome outcome = new BallTrial(Humanoid.of(height, mass), degrees, false, true).run(ballKg);
            assertThat(outcome.stoodStill()).as("from %d degrees", degrees).isTrue();
            assertThat(outcome.steps()).as("from %d degrees", degrees).isBetween(1, 5);
            assertThat(outcome.greatestTorque()).isLessThan(300.01 * mass * height / (86.7 * 1.8));
        }
    }

    @Test
    void theAnklesAloneSaveALightHitAndNoHeavyOne() {
        BallTrial rooted = new BallTrial(Humanoid.of(1.8, 86.7), 0, false, false);
        assertThat(rooted.run(3).survived()).isTrue();
        assertThat(rooted.run(14).survived()).isFalse();
        assertThat(new BallTrial(rooted.body(), 0, false, true).run(2).steps()).isZero();
    }

    @Test
    void aHarderHitFellsItAndItGetsUp() {
        Scene scene = ActiveRagdolls.STEPPERS.build();
        Balancer felled = scene.cast(Balancer.class).get(3);
        Set<Balancer.State> states = new LinkedHashSet<>();
        while (scene.world().tick() < 2800) {
            scene.step();
            states.add(felled.state());
        }
        assertThat(states).containsExactly(Balancer.State.values());
        assertThat(scene.cast(Balancer.class)).allMatch(balancer -> balancer.state() == Balancer.State.STANDING);
        assertThat(scene.body("felled").y()).isGreaterThan(0.9);
    }

    private static void run(Scene scene, int tick) {
        while (scene.world().tick() < tick) {
            scene.step();
        }
    }
}
