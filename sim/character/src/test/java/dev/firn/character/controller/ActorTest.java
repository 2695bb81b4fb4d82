package dev.firn.character.controller;

import static dev.firn.character.actor.Controls.Button.JUMP;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.firn.character.Rigs;
import dev.firn.character.actor.Actor;
import dev.firn.character.actor.ActorDef;
import dev.firn.character.actor.Channel;
import dev.firn.character.actor.Controller;
import dev.firn.physics.Body;
import dev.firn.physics.BodyDef;
import dev.firn.physics.Part;
import dev.firn.physics.Shapes;
import dev.firn.physics.math.Vec3;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ActorTest {
    private final Courtyard yard = new Courtyard();

    @Test
    void withoutControllersItHasNoGravityAndNoFriction() {
        Actor bare = yard.actors.add(ActorDef.capsule(0.3, 1.8), 0, 5, 5);
        bare.velocity().set(2, 0, 0);
        yard.run(1);
        assertThat(Rigs.distance(bare.position(new Vec3()), new Vec3(2, 5, 5))).isLessThan(1e-9);
    }

    @Test
    void everyControllerTicksAndThenTheChannelsRunInOrder() {
        Actor bare = yard.actors.add(ActorDef.capsule(0.3, 1.8), 0, 5, 5);
        List<String> calls = new ArrayList<>();
        bare.add(new Spy("low", Channel.LOCOMOTION, 0, calls));
        bare.add(new Spy("stance", Channel.STANCE, 0, calls));
        bare.add(new Spy("resource", Channel.RESOURCE, 0, calls));
        bare.update();
        bare.add(new Spy("high", Channel.LOCOMOTION, 5, calls));
        calls.clear();

        bare.update();

        assertThat(calls)
                .containsExactly(
                        "tick resource",
                        "tick stance",
                        "tick high",
                        "tick low",
                        "apply resource",
                        "apply stance",
                        "exit low",
                        "enter high",
                        "apply high");
        assertThat(bare.stateName()).isEqualTo("high");
    }

    @ParameterizedTest
    @CsvSource({"0.35, true", "0.38, false"})
    void itWalksUpAStepOfAFifthOfItsHeight(double height, boolean climbs) {
        yard.box(12, height / 2, 10, height / 2);
        yard.move(1, 0).run(2);
        assertThat(yard.feet().x > 3).isEqualTo(climbs);
        assertThat(yard.states).doesNotContain("fall");
    }

    @Test
    void itKeepsItsPaceAndItsFootingUpAndDownStairs() {
        for (int step = 1; step <= 10; step++) {
            yard.box(21 + 0.3 * step, 0.18 * step - 0.5, 20, 0.5);
        }
        yard.move(1, 0).run(2);
        assertThat(yard.feet().x).isGreaterThan(0.85 * 2 * Gait.HUMAN.runSpeed());
        assertThat(yard.feet().y).isCloseTo(1.81, within(0.01));
        yard.move(-1, 0).run(2.5);
        assertThat(yard.feet().y).isCloseTo(0.01, within(0.001));
        assertThat(yard.states).doesNotContain("fall", "slide");
    }

    @ParameterizedTest
    @CsvSource({"44, true", "47, false", "70, false"})
    void itWalksUpGroundAndIsBlockedByWhatIsSteeper(double degrees, boolean climbs) {
        yard.ramp(1, 0, degrees);
        yard.move(1, 0).run(1.5);
        assertThat(yard.feet().y > 0.05).isEqualTo(climbs);
        assertThat(yard.states).doesNotContain("fall", "slide");
    }

    @Test
    void itStandsStillOnASlope() {
        yard.ramp(1, 0, 35);
        Vec3 stopped = yard.move(1, 0).run(1).move(0, 0).run(0.5).feet();
        assertThat(yard.run(5).feet().distanceSquared(stopped)).isZero();
    }

    @Test
    void aCeilingEndsAJump() {
        yard.box(0, 2.6, 5, 0.5);
        yard.hold(JUMP, true).run(0.1);
        assertThat(yard.feet().y).isBetween(0.1, 0.3);
        assertThat(yard.actor.velocity().y).isNotPositive();
    }

    @Test
    void itCrossesSeamsAtFullSpeed() {
        for (int tile = 0; tile < 40; tile++) {
            yard.box(0.5 * tile - 1, 0.95, 0.25, 0.05);
        }
        yard.actor.teleport(0, 1.01, 0);
        double from = yard.move(1, 0).run(0.5).feet().x;
        assertThat(yard.run(3).feet().x - from).isCloseTo(3 * Gait.HUMAN.runSpeed(), within(1e-3));
    }

    @ParameterizedTest
    @ValueSource(doubles = {20, 45, 70})
    void itIsStillInACorner(double halfAngle) {
        for (int sign = -1; sign <= 1; sign += 2) {
            double half = sign * Math.toRadians(halfAngle) / 2;
            yard.world.add(
                    BodyDef.fixed(Shapes.box(6, 2, 0.05)).at(3, 1, 0).rotated(0, Math.sin(half), 0, Math.cos(half)));
        }
        Vec3 wedged = yard.move(1, 0.1).run(3).feet();
        for (int tick = 0; tick < 120; tick++) {
            assertThat(Rigs.distance(yard.run(1 / 60.0).feet(), wedged)).isLessThan(1e-5);
        }
    }

    @ParameterizedTest
    @ValueSource(doubles = {-2, 0, 2})
    void aPlatformCarriesAndTurnsIt(double rise) {
        Body platform = yard.world.add(BodyDef.kinematic(Shapes.box(3, 0.1, 3)).at(0, 10, 0));
        yard.actor.teleport(2, 10.11, 0);
        yard.run(0.2);
        platform.setVelocity(1, rise, 0);
        platform.setAngularVelocity(0, Math.PI / 4, 0);
        yard.run(2);
        assertThat(Rigs.distance(yard.feet(), new Vec3(2, 10.11 + 2 * rise, -2)))
                .isLessThan(0.002);
        assertThat(yard.actor.yaw()).isCloseTo(Math.PI / 2, within(1e-3));
        assertThat(yard.states).containsOnly("idle");

        yard.hold(JUMP, true).step();
        assertThat(yard.actor.velocity().x).isCloseTo(1 - 2 * Math.PI / 4, within(0.01));
    }

    @ParameterizedTest
    @CsvSource({"40, true", "200, false"})
    void itPushesWhatItsStrengthCanSlide(double mass, boolean slides) {
        Body crate = yard.world.add(
                BodyDef.dynamic(Shapes.box(0.4, 0.4, 0.4)).mass(mass).at(1.5, 0.4, 0));
        yard.move(0.5, 0).run(3);
        assertThat(crate.x()).isBetween(slides ? 4 : 1.49, slides ? 7 : 1.52);
        assertThat(crate.x() - yard.feet().x).isGreaterThan(0.69);
    }

    @Test
    void twoActorsNeverOverlap() {
        Actor other = yard.walker(4, 0.1);
        other.controls().move(-1, 0);
        yard.move(1, 0);
        for (int tick = 0; tick < 240; tick++) {
            yard.step();
            assertThat(Rigs.distance(yard.feet(), other.position(new Vec3()))).isGreaterThan(0.6);
        }
        assertThat(yard.feet().x).isGreaterThan(5);
    }

    private record Spy(String stateName, Channel channel, int priority, List<String> calls) implements Controller {
        @Override
        public void tick() {
            calls.add("tick " + stateName);
        }

        @Override
        public boolean wantsControl() {
            return true;
        }

        @Override
        public void enter() {
            calls.add("enter " + stateName);
        }

        @Override
        public void apply() {
            calls.add("apply " + stateName);
        }

        @Override
        public void exit() {
            calls.add("exit " + stateName);
        }
    }

    @ParameterizedTest
    @CsvSource({"2, false", "40, false", "40, true"})
    void actorsThatAreAddedInOnePlacePartAndStayOnTheirFloor(int count, boolean onPlatform) {
        Part floor = Part.of(Shapes.box(20, 0.5, 20));
        yard.world.add((onPlatform ? BodyDef.kinematic(floor) : BodyDef.fixed(floor)).at(0, 49.5, 0));
        List<Actor> crowd = Stream.generate(() -> yard.actors.add(ActorDef.capsule(0.3, 1.8), 0, 50, 0))
                .limit(count)
                .toList();
        crowd.forEach(actor -> actor.velocity().set(0, -1, 0));

        yard.run(4);

        for (Actor one : crowd) {
            assertThat(one.position(new Vec3()).y).isCloseTo(50, within(0.02));
            assertThat(crowd)
                    .allMatch(other -> other.equals(one)
                            || Rigs.distance(one.position(new Vec3()), other.position(new Vec3())) > 0.55);
        }
    }
}
