package dev.firn.character.controller;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import dev.firn.character.Rigs;
import dev.firn.character.actor.Actor;
import dev.firn.character.actor.Controls;
import dev.firn.character.state.Checkpoint;
import dev.firn.physics.Body;
import dev.firn.physics.BodyDef;
import dev.firn.physics.JointDef;
import dev.firn.physics.Part;
import dev.firn.physics.Shapes;
import dev.firn.physics.math.Vec3;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** An actor among things that move, and under another up. */
class MovingThingsTest {
    private final Courtyard yard = new Courtyard();

    @ParameterizedTest
    @ValueSource(doubles = {5, 22, 90, 300})
    void itStaysInACarriageThatStartsAtOnceWhileItJumpsAtTheWalls(double speed) {
        Body carriage = yard.world.add(BodyDef.kinematic(
                        Part.of(Shapes.box(4, 0.05, 2)),
                        Part.of(Shapes.box(0.05, 2, 2)).at(4, 2, 0),
                        Part.of(Shapes.box(0.05, 2, 2)).at(-4, 2, 0))
                .at(0, 5, 0));
        yard.actor.teleport(0, 5.5, 0);
        carriage.setVelocity(speed, 0, 0);

        for (int tick = 0; tick < 600; tick++) {
            yard.move(tick < 200 || tick > 450 ? -1 : 1, 0)
                    .hold(Controls.Button.JUMP, tick % 50 < 5)
                    .step();

            assertThat(yard.feet().x - carriage.x()).as("tick %d", tick).isBetween(-3.66, 3.66);
            assertThat(yard.feet().y).isGreaterThan(5.04);
        }
    }

    @ParameterizedTest
    @CsvSource({"0.3, 1", "3, 1", "40, 1", "3, 0.02"})
    void underAClosingBlockItKeepsItsPlaceAndKnowsItsCrusherUntilThatRises(double speed, double halfThickness) {
        Body block = yard.world.add(BodyDef.kinematic(Shapes.box(2, halfThickness, 2))
                .at(0, 2.5 + halfThickness, 0)
                .velocity(0, -speed, 0));
        while (block.y() - halfThickness > 0.8) {
            yard.step();
        }
        assertThat(yard.actor.crusher()).isEqualTo(block);

        block.setVelocity(0, speed, 0);
        yard.run(6 / speed);

        assertThat(yard.actor.crusher()).isNull();
        assertThat(yard.feet().length()).isLessThan(0.02);
    }

    @Test
    void aConveyorCarriesItAndAJumpKeepsThatSpeed() {
        yard.world.add(BodyDef.fixed(Shapes.box(50, 0.1, 2)).at(0, 5, 0).surfaceVelocity(2, 0, 0));
        yard.actor.teleport(0, 5.11, 0);
        double start = yard.run(0.5).feet().x;

        yard.run(1).hold(Controls.Button.JUMP, true).run(2);

        assertThat(yard.feet().x - start).isCloseTo(6, within(0.05));
        assertThat(yard.actor.stateName()).isEqualTo("idle");
    }

    @Test
    void itFloatsInWaterThatRises() {
        Body tide = yard.world.add(BodyDef.kinematic(Shapes.box(20, 10, 20))
                .at(0, -10, 0)
                .velocity(0, 0.5, 0)
                .water(1000, 1));

        yard.run(10);

        assertThat(yard.actor.stateName()).isEqualTo("swimIdle");
        assertThat(tide.y() + 10 - yard.feet().y).isCloseTo(Swim.FLOAT_DEPTH * 1.8, within(0.05));
    }

    @ParameterizedTest
    @ValueSource(doubles = {0, 1})
    void itClimbsADynamicWall(double speed) {
        Body wall = yard.world.add(BodyDef.dynamic(Shapes.box(1, 5, 20))
                .mass(1e6)
                .at(2, 5.05, 0)
                .gravityScale(0)
                .velocity(0, 0, speed));

        yard.move(1, 0).hold(Controls.Button.CLIMB, true).until("climb").run(0.3);
        Vec3 from = yard.feet().sub(wall.position(new Vec3()));
        yard.run(2);

        assertThat(Rigs.distance(yard.feet().sub(wall.position(new Vec3())), from.add(new Vec3(0, 2 * Climb.SPEED, 0))))
                .isLessThan(0.1);
    }

    @Test
    void crouchingInATriggerNeitherLeavesNorEntersIt() {
        yard.world.add(BodyDef.fixed(Shapes.box(2, 2, 2)).sensor(true));
        yard.run(0.2);

        for (int tick = 0; tick < 90; tick++) {
            yard.hold(Controls.Button.CROUCH, tick % 30 < 15).step();
            assertThat(yard.world.events().count()).isZero();
        }
        assertThat(yard.hold(Controls.Button.CROUCH, true)
                        .step()
                        .actor
                        .stature()
                        .height())
                .isLessThan(1.8);
    }

    @Test
    void againstALockedDoorItIsIdle() {
        Body door =
                yard.world.add(BodyDef.dynamic(Shapes.box(0.05, 1, 1)).mass(30).at(1, 1.05, 0));
        yard.world.add(JointDef.revolute(null, door).at(1, 1, 1).axis(0, 1, 0).limits(0, 0));

        yard.move(1, 0).run(1).states.clear();
        yard.run(1);

        assertThat(yard.states).containsExactly("idle");
    }

    @Test
    void itWalksRoundAPlanetAndJumpsAsHighOnEverySide() {
        Vec3 centre = new Vec3(0, 100, 0);
        yard.world.add(BodyDef.fixed(Shapes.sphere(10)).at(0, 100, 0));
        yard.actor.teleport(0, 110.01, 0);
        double lowest = 0;
        double highest = 0;

        for (int tick = 0; tick < 60 * 20; tick++) {
            Vec3 up = yard.feet().sub(centre);
            yard.actor.setUp(up.x, up.y, up.z);
            yard.move(1, 0).hold(Controls.Button.JUMP, tick % 120 == 100).step();
            lowest = Math.min(lowest, up.y);
            highest = Math.max(highest, up.y < 0 ? up.length() : 0);
            assertThat(up.length()).isGreaterThan(9.99);
        }

        assertThat(lowest).isLessThan(-9.9);
        assertThat(highest - 10).isBetween(1.0, 1.25);
    }

    @Test
    void itKeepsAUserObjectAndInputsOfTheGamesOwn() {
        yard.actor.setUserObject("hero");
        yard.actor.body().setUserObject("his body");
        yard.actor.controls().hold(31, true).setAxis(7, 0.25);
        Checkpoint checkpoint = new Checkpoint(yard.world, yard.ledger);

        yard.actor.controls().clear();
        checkpoint.restore();

        assertThat(Actor.of(yard.actor.body())).isSameAs(yard.actor);
        assertThat(yard.actor.userObject()).isEqualTo("hero");
        assertThat(yard.actor.controls().isHeld(31)).isTrue();
        assertThat(yard.actor.controls().axis(7)).isEqualTo(0.25);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> yard.actor.controls().hold(32, true))
                .withMessageContaining("button");
    }
}
