package dev.firn.physics;

import static dev.firn.physics.Lab.EARTH;
import static dev.firn.physics.Lab.SPACE;
import static dev.firn.physics.Lab.run;
import static dev.firn.physics.Lab.worldOf;
import static org.assertj.core.api.Assertions.assertThat;

import dev.firn.physics.math.Transform;
import dev.firn.physics.math.Vec3;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** The room that is kept round a shape that glides past a mesh, and the triangles that are kept under a wheel, hide nothing. */
class GlidingTest {
    /** From the spike to the vertices round it. */
    private static final int[][] RIDGES = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}, {1, -1}, {-1, 1}};

    /** Level ground in cells of a metre, with one vertex raised. */
    private static Shape groundWithSpike(int spikeX, int spikeZ, float height) {
        int side = 61;
        float[] xyz = new float[3 * side * side];
        int[] indices = new int[6 * (side - 1) * (side - 1)];
        for (int i = 0; i < side * side; i++) {
            int x = i % side - side / 2;
            int z = i / side - side / 2;
            System.arraycopy(new float[] {x, x == spikeX && z == spikeZ ? height : 0, z}, 0, xyz, 3 * i, 3);
        }
        for (int cell = 0; cell < indices.length / 6; cell++) {
            int near = cell + cell / (side - 1);
            System.arraycopy(
                    new int[] {near, near + side, near + 1, near + 1, near + side, near + side + 1},
                    0,
                    indices,
                    6 * cell,
                    6);
        }
        return Shapes.mesh(xyz, indices);
    }

    @Test
    void aGliderNeverSinksIntoWhatItMeets() {
        Random random = new Random(1);
        for (int trial = 0; trial < 60; trial++) {
            glideIntoSpike(random);
        }
    }

    private static void glideIntoSpike(Random random) {
        World world = worldOf(SPACE, BodyDef.fixed(groundWithSpike(0, 0, 1.5f)));
        double speed = 1 + 14 * random.nextDouble();
        double angle = 2 * Math.PI * random.nextDouble();
        Shape shape = Shapes.box(0.9, 0.3, 2.2);
        Body glider = world.add(
                BodyDef.dynamic(shape).at(-8 * Math.cos(angle), 0.4 + 0.5 * random.nextDouble(), -8 * Math.sin(angle)));
        glider.setVelocity(speed * Math.cos(angle), -0.1 * random.nextDouble(), speed * Math.sin(angle));
        glider.setAngularVelocity(0.1 * random.nextDouble(), 1.5 * random.nextDouble(), 0);
        double nearest = Double.POSITIVE_INFINITY;
        for (int tick = 0; tick < 60 * 9 / speed; tick++) {
            world.step();
            Transform pose = new Transform();
            glider.position(pose.position);
            glider.rotation(pose.rotation);
            for (int ridge = 0; ridge < RIDGES.length; ridge++) {
                for (int i = 0; i <= 50; i++) {
                    double down = i / 50.0;
                    Vec3 point = new Vec3(down * RIDGES[ridge][0], 1.5 * (1 - down), down * RIDGES[ridge][1])
                            .transformBack(pose);
                    nearest = Math.min(
                            nearest,
                            Math.max(
                                    Math.abs(point.x) - 0.9,
                                    Math.max(Math.abs(point.y) - 0.3, Math.abs(point.z) - 2.2)));
                }
            }
        }
        assertThat(nearest).isGreaterThan(-0.03);
        assertThat(glider.velocity(new Vec3()).length()).isLessThan(0.99 * speed);
    }

    @Test
    void aWorldWhoseWheelsRememberNothingGoesOnAlike() {
        World world = worldOf(EARTH, BodyDef.fixed(groundWithSpike(3, 6, 0.2f)));
        Vehicle car = world.add(VehicleDef.car(
                world.add(BodyDef.dynamic(Shapes.box(0.9, 0.3, 2.2)).mass(1400).at(0, 0.8, 0))));
        car.setThrottle(0.3);
        car.setSteering(0.7);
        for (int round = 0; round < 20; round++) {
            World fresh = World.load(world.save());
            run(world, 23);
            run(fresh, 23);
            assertThat(fresh.fingerprint()).isEqualTo(world.fingerprint());
        }
    }
}
