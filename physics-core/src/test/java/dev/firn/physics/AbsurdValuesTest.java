package dev.firn.physics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.firn.physics.math.Quat;
import dev.firn.physics.math.Vec3;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.Tag;
import org.junit.jupiter.api.Test;

/** One body of a pile is driven to the largest and smallest values that the API lets through. */
class AbsurdValuesTest {
    private static double absurd(Random random) {
        return Math.pow(10, random.nextBoolean() ? 18 : random.nextInt(-30, 19));
    }

    private static void abuse(World world, Body body, Body neighbour, Random random) {
        double x = absurd(random) * random.nextInt(-1, 2);
        double y = absurd(random) * random.nextInt(-1, 2);
        double z = absurd(random) * random.nextInt(-1, 2);
        switch (random.nextInt(15)) {
            case 0 -> body.setVelocity(x, y, z);
            case 1 -> body.setAngularVelocity(x, y, z);
            case 2 -> body.applyForceAt(x, y, z, z, x, y);
            case 3 -> body.applyImpulseAt(x, y, z, z, x, y);
            case 4 -> body.applyTorque(x, y, z);
            case 5 -> body.setMass(Math.pow(10, random.nextInt(-12, 19)));
            case 6 -> body.setGravityScale(x);
            case 7 -> body.setSurfaceVelocity(x, y, z);
            case 8 -> body.setPosition(x, y, z);
            case 9 -> body.setPosition(0, 1.4, 0);
            case 10 -> body.setType(random.nextBoolean() ? BodyType.KINEMATIC : BodyType.DYNAMIC);
            case 11 ->
                body.setShape(
                        Shapes.box(Math.pow(10, random.nextInt(-4, 4)), 0.5, Math.pow(10, random.nextInt(-4, 4))));
            case 12 -> world.add(JointDef.ball(body, neighbour).at(neighbour.x(), neighbour.y(), neighbour.z()));
            case 13 -> body.setRollingResistance(absurd(random));
            default -> body.moveTo(x, y, z, 0, 0, 0, 1);
        }
    }

    @Tag("long")
    @Property(tries = 200, seed = "31", shrinking = ShrinkingMode.OFF)
    void everyBodyStaysFiniteAndNoOtherIsSetAside(@ForAll long seed) {
        World world = World.create(WorldSettings.defaults());
        world.add(BodyDef.fixed(Shapes.box(30, 0.5, 30)).at(0, -0.5, 0));
        List<Body> pile = IntStream.range(0, 4)
                .mapToObj(i ->
                        world.add(BodyDef.dynamic(Shapes.box(0.5, 0.5, 0.5)).at(0, 0.5 + i, 0)))
                .toList();
        Body distant =
                world.add(BodyDef.dynamic(Shapes.sphere(0.5)).at(20, 0.5, 20).allowSleep(false));
        Random random = new Random(seed);
        for (int tick = 0; tick < 40; tick++) {
            try {
                abuse(world, pile.get(1), pile.get(2), random);
            } catch (IllegalArgumentException | IllegalStateException refusal) {
                assertThat(refusal.getMessage()).isNotBlank();
            }
            world.step();
            Invariants.check(world);
            assertThat(distant.isEnabled()).isTrue();
            for (int i = 0; i < world.events().count(); i++) {
                assertThat(world.events().impulse(i)).isFinite();
                if (world.events().type(i) == EventType.SET_ASIDE) {
                    Body aside = world.events().bodyA(i);
                    assertThat(aside.isEnabled()).isFalse();
                    assertThat(aside).isSameAs(pile.get(1));
                    aside.setEnabled(true);
                }
            }
            for (Body body : pile) {
                double sum = body.position(new Vec3()).length()
                        + body.velocity(new Vec3()).length()
                        + body.angularVelocity(new Vec3()).length()
                        + body.rotation(new Quat()).w;
                assertThat(sum).as("%s at tick %s", body, tick).isFinite();
            }
        }
    }

    @Test
    void gearsMeshAsBeforeOnceAWheelThatOverflowedIsBack() {
        World world = World.create(Lab.SPACE);
        Body small = world.add(Lab.ball(0.1).angularDamping(0).angularVelocity(0, 0, 20));
        Body large = world.add(Lab.ball(0.2).at(0.5, 0, 0).angularDamping(0).angularVelocity(0, 0, -10));
        Joint first = world.add(JointDef.revolute(null, small).at(0, 0, 0).axis(0, 0, 1));
        Joint second = world.add(JointDef.revolute(null, large).at(0.5, 0, 0).axis(0, 0, 1));
        world.add(JointDef.gear(first, second, 2));
        Lab.run(world, 60);
        double mass = small.mass();
        small.setMass(1e-9);
        small.applyForceAt(0, 1e18, 0, 1e18, 0, 0);
        assertThat(Lab.eventsOver(world, 1)).contains(EventType.SET_ASIDE);

        small.setMass(mass);
        small.setEnabled(true);
        large.setEnabled(true);
        assertThat(Lab.eventsOver(world, 60)).doesNotContain(EventType.SET_ASIDE);
        assertThat(first.value(JointAxis.TURN_X))
                .isGreaterThan(20)
                .isCloseTo(-2 * second.value(JointAxis.TURN_X), within(0.05));
    }
}
