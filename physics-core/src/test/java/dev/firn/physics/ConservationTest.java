package dev.firn.physics;

import static dev.firn.physics.Lab.EARTH;
import static dev.firn.physics.Lab.FLOOR;
import static dev.firn.physics.Lab.G;
import static dev.firn.physics.Lab.SPACE;
import static dev.firn.physics.Lab.ball;
import static dev.firn.physics.Lab.eventsOver;
import static dev.firn.physics.Lab.kineticEnergy;
import static dev.firn.physics.Lab.run;
import static dev.firn.physics.Lab.spinMomentum;
import static dev.firn.physics.Lab.velocity;
import static dev.firn.physics.Lab.worldOf;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.DoubleRange;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ConservationTest {
    private static Vector3d momentum(World world) {
        Vector3d sum = new Vector3d();
        world.bodies().forEach(body -> sum.fma(body.mass(), velocity(body)));
        return sum;
    }

    private static double energy(World world, double gravity) {
        return world.bodies().stream()
                .filter(body -> body.type() == BodyType.DYNAMIC)
                .mapToDouble(body -> kineticEnergy(body) + body.mass() * gravity * body.centerOfMass(new Vector3d()).y)
                .sum();
    }

    /** Bodies that fly at the middle of their lattice. */
    private static World swarm(WorldSettings settings, long seed, double restitution) {
        RandomBodies random = new RandomBodies(new Random(seed));
        World world = worldOf(settings);
        double speed = random.between(0.5, 8);
        for (int i = 0; i < 27; i++) {
            Body body = world.add(random.inCell(i).restitution(restitution).angularVelocity(random.vector(5)));
            body.setVelocity(body.position(new Vector3f())
                    .sub(0, 3.15f, 0)
                    .mul((float) -speed)
                    .add(random.vector(1)));
        }
        return world;
    }

    @Property(tries = 20, seed = "11")
    void momentumIsConservedWithoutGravity(@ForAll long seed, @ForAll boolean bouncy) {
        World world = swarm(SPACE.withAllowSleep(false), seed, bouncy ? 0.7 : 0);
        Vector3d before = momentum(world);
        double scale = world.bodies().stream()
                .mapToDouble(body -> body.mass() * velocity(body).length())
                .sum();
        assertThat(eventsOver(world, 150)).contains(EventType.CONTACT_HIT);
        assertThat(momentum(world).distance(before)).isLessThan(1e-5 * scale);
    }

    @Property(tries = 20, seed = "12")
    void collisionsNeverAddEnergy(@ForAll long seed, @ForAll @DoubleRange(max = 1) double restitution) {
        World world = swarm(SPACE, seed, restitution);
        double least = energy(world, 0);
        double allowance = 0.01 * least;
        for (int tick = 0; tick < 150; tick++) {
            world.step();
            assertThat(energy(world, 0)).isLessThan(least + allowance);
            least = Math.min(least, energy(world, 0));
        }
    }

    @Property(tries = 15, seed = "13")
    void fallingHeapNeverHasMoreEnergyThanItBeganWith(
            @ForAll long seed, @ForAll @DoubleRange(max = 1) double restitution) {
        RandomBodies random = new RandomBodies(new Random(seed));
        World world = worldOf(EARTH, FLOOR);
        for (int i = 0; i < 27; i++) {
            world.add(random.inCell(i).restitution(restitution));
        }
        double start = energy(world, G);
        for (int tick = 0; tick < 300; tick++) {
            world.step();
            assertThat(energy(world, G)).isLessThanOrEqualTo(start);
        }
    }

    @ParameterizedTest
    @ValueSource(doubles = {10, 30, 60, 120})
    void thinBodySpinningOnTheFloorIsNotPumpedUp(double spin) {
        for (int seed = 0; seed < 10; seed++) {
            Random random = new Random(seed);
            World world = worldOf(EARTH, FLOOR);
            world.add(BodyDef.dynamic(Shapes.capsule(0.05, 0.4))
                    .at(0, 0.6, 0)
                    .rotated(1, 0, 0.1 * random.nextGaussian(), 1)
                    .angularVelocity(2 * random.nextGaussian(), 2 * random.nextGaussian(), spin));
            double start = energy(world, G);
            for (int tick = 0; tick < 300; tick++) {
                world.step();
                assertThat(energy(world, G)).isLessThan(1.01 * start);
            }
        }
    }

    @ParameterizedTest
    @ValueSource(doubles = {1, 20, 60, 200})
    void aTumblingBodyKeepsItsAngularMomentum(double rate) {
        World world = worldOf(SPACE);
        Body plate = world.add(
                BodyDef.dynamic(Shapes.box(0.2, 0.45, 0.02)).angularVelocity(0.8 * rate, 0.36 * rate, 0.48 * rate));
        Vector3d before = spinMomentum(plate);
        run(world, 1200);
        assertThat(spinMomentum(plate).distance(before)).isLessThan(0.002 * before.length());
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.5, 5, 15, 40, 150})
    void anUndampedSpringRingsOn(double hertz) {
        World world = worldOf(SPACE.withAllowSleep(false));
        Body bob = world.add(ball(0.1).mass(2).velocity(1, 0, 0));
        double stiffness = 2 * Math.pow(2 * Math.PI * hertz, 2);
        world.add(JointDef.prismatic(null, bob).axis(1, 0, 0).motor(Motor.spring(Spring.force(stiffness, 0))));
        run(world, 1080);
        double mean = 0;
        for (int tick = 0; tick < 120; tick++) {
            world.step();
            mean += world.energy() / 120;
        }
        // The velocity's lag makes the reading swing about its mean, which is (h ω)² / 4 high.
        assertThat(mean).isCloseTo(1.03, within(0.05));
    }

    /** Sweeps converge so slowly across its plane that they would pump it up. */
    @ParameterizedTest
    @ValueSource(doubles = {1, 3, 8})
    void aHeavyDoublePendulumWithATraceOfFrictionGainsNothing(double scale) {
        World world = worldOf(EARTH);
        Body upper = world.add(BodyDef.dynamic(Shapes.box(0.08 * scale, 0.6 * scale, 0.08 * scale))
                .mass(1)
                .at(0, -0.75 * scale, 0));
        Body lower = world.add(BodyDef.dynamic(Shapes.cylinder(0.11 * scale, 0.55 * scale))
                .mass(10)
                .at(0, -2.2 * scale, 0)
                .velocity(3 * Math.sqrt(scale), 0, 0.01));
        world.add(JointDef.revolute(null, upper).at(0, 0, 0).axis(0, 0, 1).motor(Motor.friction(0.001)));
        world.add(JointDef.revolute(upper, lower)
                .at(0, -1.5 * scale, 0)
                .axis(0, 0, 1)
                .motor(Motor.friction(0.001)));
        double start = world.energy();
        for (int tick = 0; tick < 1800; tick++) {
            world.step();
            assertThat(world.energy()).isLessThan(start + 0.02 * 45 * scale);
        }
    }
}
