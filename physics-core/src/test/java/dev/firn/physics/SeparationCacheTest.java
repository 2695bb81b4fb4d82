package dev.firn.physics;

import static dev.firn.physics.Lab.SPACE;
import static dev.firn.physics.Lab.run;
import static dev.firn.physics.Lab.worldOf;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import org.junit.jupiter.api.Test;

/** A pair that is passed over because it was apart still meets in time, however it closes. */
class SeparationCacheTest {
    @Test
    void slowlyTumblingBodiesMeetAtTheirSurfaces() {
        int met = 0;
        for (int seed = 0; seed < 200; seed++) {
            RandomBodies make = new RandomBodies(new Random(seed));
            World world = worldOf(SPACE.withAllowSleep(false));
            // A slanted beam, whose bounds hold the other body from the start.
            Part beam = Part.of(Shapes.box(3, 0.1, 0.1)).rotated(0, 1, 1, 4);
            Body paddle = world.add(BodyDef.kinematic(beam).angularVelocity(make.vector(0.6)));
            Body other = world.add(BodyDef.dynamic(make.parts())
                    .at(1.2, -0.9, 0)
                    .rotated(make.rotation())
                    .velocity(-0.3, 0.3, 0)
                    .angularVelocity(make.vector(2)));
            Queries queries = new Queries(world);
            Hit hit = new Hit();
            if (queries.closestPoints(paddle, other, 0.05, hit)) {
                continue;
            }
            double least = 1;
            for (int tick = 0; tick < 240; tick++) {
                world.step();
                least = queries.closestPoints(paddle, other, 0.1, hit) ? Math.min(least, hit.separation()) : least;
            }
            // What a manifold may be out of date by: the margin.
            assertThat(least).as("seed %s", seed).isGreaterThan(-0.02);
            met += least < 0.005 ? 1 : 0;
        }
        assertThat(met).isGreaterThan(50);
    }

    @Test
    void aPairThatDriftsApartIsForgotten() {
        World world =
                worldOf(SPACE, Lab.ball(0.5), Lab.ball(0.5).at(0.9, 0.9, 0).velocity(0.2, 0, 0));
        run(world, 5);
        assertThat(world.contactCount()).isOne();
        run(world, 120);
        assertThat(world.contactCount()).isZero();
    }
}
