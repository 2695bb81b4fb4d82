package dev.firn.physics;

import static dev.firn.physics.Lab.EARTH;
import static dev.firn.physics.Lab.worldOf;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import org.joml.Vector3d;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A disc slides into the corner of a pyramid that stands on a floor. The nearest point is the corner's foot, which the floor covers. */
class LeaningCornerTest {
    private static final double RADIUS = Lab.PUCK_RADIUS;
    private static final double SIDE = 4;

    @ParameterizedTest
    @CsvSource({"30, 256, 1", "45, 256, 1", "68, 256, 1", "68, 256, 2", "80, 256, 1", "60, 1, 1", "68, 1, 2"})
    void aDiscNeitherSinksInNorHangsThere(double degrees, int maxSteps, int copies) {
        double slope = Math.toRadians(degrees);
        for (int seed = 0; seed < 100; seed++) {
            RandomBodies draw = new RandomBodies(new Random(7919L * seed));
            World world = worldOf(
                    EARTH.withMaxSteps(maxSteps),
                    BodyDef.fixed(Shapes.box(30, 0.5, 30))
                            .at(draw.between(-25, 25), -0.5, draw.between(-25, 25))
                            .friction(0));
            for (int copy = 0; copy < copies; copy++) {
                world.add(pyramid(slope));
            }
            double angle = draw.between(0, Math.PI / 2);
            double distance = draw.between(0.1, 0.5);
            double speed = draw.between(1, 20);
            Body disc = world.add(BodyDef.dynamic(Shapes.cylinder(RADIUS, Lab.PUCK_HALF_HEIGHT))
                    .bullet(true)
                    .at(
                            distance * Math.cos(angle),
                            Lab.PUCK_HALF_HEIGHT,
                            distance * Math.sin(angle) + draw.between(-0.03, 0.03))
                    .velocity(-speed * Math.cos(angle), 0, -speed * Math.sin(angle)));
            int ticksHeld = 0;
            for (int tick = 0; tick < 40; tick++) {
                Vector3d before = Lab.position(disc);
                world.step();
                double travel = Lab.velocity(disc).length() / 60;
                ticksHeld += travel > 0.01 && Lab.position(disc).distance(before) < 0.05 * travel ? 1 : 0;
                assertThat(depth(Lab.position(disc), slope)).as("seed %s", seed).isNegative();
                // With one step a tick, the rim of a disc that the blow sets tumbling by radians can dip into any wall.
                if (maxSteps > 1) {
                    assertThat(depthOfRim(disc, slope)).as("seed %s", seed).isLessThan(0.15 * RADIUS);
                }
            }
            assertThat(ticksHeld).as("seed %s", seed).isLessThan(3);
        }
    }

    /** One corner is at the origin, and the rest lies toward −x and −z. */
    private static BodyDef pyramid(double slope) {
        double height = SIDE / 2 * Math.tan(slope);
        double[] points = {0, 0, 0, -SIDE, 0, 0, 0, 0, -SIDE, -SIDE, 0, -SIDE, -SIDE / 2, height, -SIDE / 2};
        return BodyDef.fixed(Shapes.hull(points)).friction(0);
    }

    private static double depthOfRim(Body disc, double slope) {
        double deepest = 0;
        for (int degree = 0; degree < 360; degree += 5) {
            Vector3d rim = new Vector3d(RADIUS, -Lab.PUCK_HALF_HEIGHT, 0)
                    .rotateY(Math.toRadians(degree))
                    .rotate(Lab.rotation(disc))
                    .add(Lab.position(disc));
            deepest = Math.max(deepest, depth(rim, slope));
        }
        return deepest;
    }

    private static double depth(Vector3d point, double slope) {
        double inward = SIDE / 2 - Math.max(Math.abs(point.x + SIDE / 2), Math.abs(point.z + SIDE / 2));
        return inward * Math.sin(slope) - point.y * Math.cos(slope);
    }
}
