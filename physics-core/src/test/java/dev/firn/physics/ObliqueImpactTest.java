package dev.firn.physics;

import static dev.firn.physics.Lab.SPACE;
import static dev.firn.physics.Lab.ball;
import static dev.firn.physics.Lab.run;
import static dev.firn.physics.Lab.spinMomentum;
import static dev.firn.physics.Lab.velocity;
import static dev.firn.physics.Lab.worldOf;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import org.joml.Vector3d;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class ObliqueImpactTest {
    private static final double RADIUS = 0.1;
    private static final double TOP = 0.25;

    /** Each is centred on its origin, and has its top at {@link #TOP}. */
    static List<Shape> slabs() {
        return List.of(
                Shapes.box(1, TOP, 1),
                Shapes.cylinder(1, TOP),
                Grids.filled(Grids.EMPTY_SMALL, -4, -1, -4, 8, 2, 8, Grids.ICE));
    }

    /** The blow is along the normal, so the slab's angular momentum over its momentum is the arm of the blow. */
    @ParameterizedTest
    @MethodSource("slabs")
    void aSlabIsStruckWhereTheBallLandsAndNotWhereItBeganTheTick(Shape shape) {
        for (double speed : new double[] {3, 12, 40}) {
            for (double restitution : new double[] {0, 0.8}) {
                for (double ticks : new double[] {1.3, 1.6, 1.9}) {
                    World world = worldOf(SPACE);
                    Body slab = world.add(BodyDef.dynamic(shape).mass(1000).friction(0));
                    double way = speed * ticks / 60;
                    world.add(ball(RADIUS)
                            .mass(1)
                            .friction(0)
                            .restitution(restitution)
                            .at(-way, TOP + RADIUS + way, 0)
                            .velocity(speed, -speed, 0));
                    run(world, 3);
                    Vector3d impulse = velocity(slab).mul(slab.mass());
                    assertThat(-impulse.y).isGreaterThan(0.95 * speed);
                    assertThat(spinMomentum(slab).z / impulse.y)
                            .as("%s m/s, restitution %s, after %s ticks", speed, restitution, ticks)
                            .isCloseTo(0, within(0.02 * way));
                }
            }
        }
    }
}
