package dev.firn.character.controller;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.firn.character.Rigs;
import dev.firn.character.actor.Controls;
import dev.firn.physics.AxisLock;
import dev.firn.physics.Body;
import dev.firn.physics.BodyDef;
import dev.firn.physics.Joint;
import dev.firn.physics.JointDef;
import dev.firn.physics.Motor;
import dev.firn.physics.Shapes;
import dev.firn.physics.math.Vec3;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** An actor has a mass and a finite strength. */
class StrengthTest {
    private static final double G = 9.81;

    private final Courtyard yard = new Courtyard();

    @Test
    void leaningOnAWallItDoesNotStopAShip() {
        Body ship = yard.world.add(BodyDef.dynamic(Shapes.box(10, 2, 4))
                .mass(1.4e6)
                .at(-11, 2.2, 0)
                .gravityScale(0)
                .velocity(1, 0, 0));

        yard.move(-1, 0).run(5);

        assertThat(ship.velocity(new Vec3()).x).isBetween(1 - 2 * 600 * 5 / 1.4e6, 1.0);
        assertThat(yard.feet().x - ship.x()).isCloseTo(10.3, within(0.05));
    }

    @Test
    void squeezedAgainstAWallItDoesNotStopAShipAndIsCrushed() {
        yard.box(1.5, 2, 0.5, 2);
        Body ship = yard.world.add(BodyDef.dynamic(Shapes.box(10, 2, 4))
                .mass(1.4e6)
                .at(-11, 2.2, 0)
                .gravityScale(0)
                .velocity(1, 0, 0));

        yard.run(1.8);

        assertThat(ship.velocity(new Vec3()).x).isGreaterThan(0.99);
        assertThat(yard.actor.crusher()).isEqualTo(ship);
        assertThat(yard.feet().x).isBetween(0.0, 0.71);
    }

    @ParameterizedTest
    @CsvSource({"100000, true", "2100, true", "1500, false"})
    void aLiftRisesIfItCanBearItselfAndItsRider(double force, boolean rises) {
        Body lift =
                yard.world.add(BodyDef.dynamic(Shapes.box(1, 0.1, 1)).mass(100).at(0, 5, 0));
        Joint rail = yard.world.add(JointDef.prismatic(null, lift).axis(0, 1, 0).limits(0, 20));
        yard.actor.teleport(0, 5.11, 0);
        yard.run(0.5);
        yard.world.remove(rail);
        rail = yard.world.add(
                JointDef.prismatic(null, lift).axis(0, 1, 0).limits(0, 20).motor(Motor.velocity(1, force)));

        yard.run(4);

        assertThat(lift.velocity(new Vec3()).y).isCloseTo(rises ? 1 : 0, within(0.02));
        assertThat(yard.feet().y - lift.y()).isCloseTo(0.1, within(0.02));
        assertThat(yard.actor.ground()).isEqualTo(lift);
        assertThat(rail.motorForce()).isCloseTo(Math.min(force, 180 * G), withinPercentage(2));
    }

    @ParameterizedTest
    @ValueSource(doubles = {3, 14, 40})
    void aCarSharesItsMomentumWithAPedestrian(double speed) {
        Body car = yard.world.add(BodyDef.dynamic(Shapes.box(2, 0.5, 0.9))
                .mass(1400)
                .at(-3, 0.8, 0)
                .gravityScale(0)
                .velocity(speed, 0, 0));

        yard.run(1 / speed + 0.25);

        double together = speed * 1400 / 1480;
        assertThat(car.velocity(new Vec3()).x).isBetween(0.93 * together, 1.01 * together);
        assertThat(yard.feet().x - car.x()).isGreaterThan(2.2);
    }

    @ParameterizedTest
    @CsvSource({"400, false", "900, true"})
    void itGivesWayOnlyToWhatIsStronger(double force, boolean givesWay) {
        Body ram = yard.world.add(
                BodyDef.dynamic(Shapes.box(0.5, 0.5, 0.5)).mass(50).at(-0.85, 1, 0));
        yard.world.add(JointDef.prismatic(null, ram).axis(1, 0, 0).motor(Motor.velocity(0.5, force)));

        yard.run(4);

        assertThat(yard.feet().x).isBetween(givesWay ? 1.5 : 0, givesWay ? 2 : 0.02);
    }

    /** It weighs 80 kg, and holds off 600 N. It learns of a push a tick late, so its way ripples, by less than half a millimetre. */
    @ParameterizedTest
    @CsvSource({"50, 900, 0.5", "20, 800, 1.5", "300, 2000, 0.2", "300, 1000, 3"})
    void whatIsStrongerPushesItSmoothly(double mass, double force, double speed) {
        Body ram = yard.world.add(
                BodyDef.dynamic(Shapes.box(0.5, 0.5, 0.5)).mass(mass).at(-0.805, 1, 0));
        yard.world.add(JointDef.prismatic(null, ram).axis(1, 0, 0).motor(Motor.velocity(speed, force)));

        yard.run(0.25 + speed * (mass + 80) / (force - 600));

        for (int tick = 0; tick < 30; tick++) {
            double before = yard.feet().x;
            yard.run(1 / 60.0);
            assertThat(yard.feet().x - before).isCloseTo(speed / 60, within(0.0005));
            assertThat(ram.velocity(new Vec3()).x).isCloseTo(speed, within(0.02));
        }
    }

    @ParameterizedTest
    @CsvSource({"80, true", "130, false"})
    void itPushesACrateWhoseFrictionIsUnderItsStrength(double mass, boolean slides) {
        Body crate = yard.world.add(
                BodyDef.dynamic(Shapes.box(0.5, 0.5, 0.5)).mass(mass).at(1, 0.5, 0));

        yard.move(1, 0).run(3);

        assertThat(crate.x() > 1.5).as("600 N against %s", 0.6 * G * mass).isEqualTo(slides);
    }

    @ParameterizedTest
    @CsvSource({"10, false", "40, false", "200, true"})
    void itIsCrushedOnlyByAWeightThatItCannotBear(double mass, boolean crushes) {
        Body load = yard.world.add(
                BodyDef.dynamic(Shapes.box(0.5, 0.5, 0.5)).mass(mass).at(0, 2.6, 0));
        yard.world.add(JointDef.prismatic(null, load).axis(0, 1, 0));

        yard.run(3);

        assertThat(yard.actor.crusher()).isEqualTo(crushes ? load : null);
        assertThat(load.y()).isCloseTo(crushes ? 0.5 : 2.3, within(0.03));
        assertThat(yard.feet().length()).isLessThan(0.02);
    }

    @Test
    void aRaftSinksByItsWeightOfWater() {
        yard.world.add(BodyDef.fixed(Shapes.box(20, 2, 20)).at(0, 8, 0).water(1000, 3));
        Body raft = yard.world.add(BodyDef.dynamic(Shapes.box(1, 0.25, 1))
                .density(300)
                .at(0, 10.1, 0)
                .allowSleep(false));
        yard.run(8);
        double empty = raft.y();

        yard.actor.teleport(0, empty + 0.27, 0);
        yard.run(10);

        assertThat(empty - raft.y()).isCloseTo(yard.actor.mass() / (1000 * 4), withinPercentage(5));
    }

    @ParameterizedTest
    @ValueSource(doubles = {100, 1000, 50_000})
    void walkingAndJumpingOnAFreeShipLeavesTheirCommonCentreAtRest(double mass) {
        Body ship = yard.world.add(BodyDef.dynamic(Shapes.box(40, 0.2, 40))
                .mass(mass)
                .at(0, 20, 0)
                .allowSleep(false)
                .lock(AxisLock.MOVE_Y, AxisLock.TURN_X, AxisLock.TURN_Z));
        yard.actor.teleport(0, 20.21, 0);
        Random random = new Random(1);

        for (int leg = 0; leg < 12; leg++) {
            yard.move(random.nextDouble(-0.5, 1), random.nextDouble(-1, 1))
                    .hold(Controls.Button.JUMP, leg % 3 == 1)
                    .run(1.2);
            Vec3 walker = new Vec3().set(yard.actor.velocity()).add(ship.velocityAt(yard.feet(), new Vec3()));
            Vec3 momentum = ship.velocity(new Vec3()).scale(mass).addScaled(walker, yard.actor.mass());

            assertThat(yard.actor.ground()).isEqualTo(ship);
            assertThat(momentum.length()).isLessThan(0.01 * 4 * yard.actor.mass());
        }
        yard.move(0, 0).run(1);
        assertThat(ship.velocity(new Vec3()).length()).isLessThan(0.01 * 4 * yard.actor.mass() / mass);
    }

    @Test
    void aShoveSlidesItUntilItsStrengthHasStoppedIt() {
        double mass = yard.actor.mass();
        yard.actor.shove(new Vec3(5 * mass, 0, 0));

        yard.run(2);

        assertThat(yard.feet().x).isCloseTo(mass * 5 * 5 / (2 * 600), withinPercentage(5));
    }

    @Test
    void itsShovedVelocityIsTheImpulseOverItsMassLessWhatItsStrengthHasBraked() {
        double mass = yard.actor.mass();
        yard.actor.shove(new Vec3(3 * mass, 0, 4 * mass));
        assertThat(Rigs.distance(yard.actor.shovedVelocity(new Vec3()), new Vec3(3, 0, 4)))
                .isLessThan(1e-9);

        yard.run(0.5);

        assertThat(yard.actor.shovedVelocity(new Vec3()).length()).isCloseTo(5 - 0.5 * 600 / mass, within(1e-6));
        assertThat(yard.run(0.5).actor.shovedVelocity(new Vec3()).length()).isZero();
    }
}
