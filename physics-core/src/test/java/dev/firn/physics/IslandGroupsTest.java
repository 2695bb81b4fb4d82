package dev.firn.physics;

import static dev.firn.physics.Lab.EARTH;
import static dev.firn.physics.Lab.FLOOR;
import static dev.firn.physics.Lab.run;
import static dev.firn.physics.Lab.worldOf;
import static org.assertj.core.api.Assertions.assertThat;

import dev.firn.physics.executor.CheckingExecutor;
import dev.firn.physics.executor.ShuffledExecutor;
import dev.firn.physics.executor.TickExecutor;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Many small islands are solved in groups, whose number depends on the workers. Nothing that a user sees may. */
class IslandGroupsTest {
    private static final int SITES = 90;
    private static final int TICKS = 50;

    /** At each site, a toppling stack or a falling chain. Some sites bounce, ride a platform or lie on a conveyor, which keeps them out of the groups. */
    private static List<Body> addSite(World world, int site) {
        double x = 8.0 * (site % 10);
        double z = 8.0 * Math.floorDiv(site, 10);
        BodyDef plate = site % 9 == 0
                ? BodyDef.kinematic(Shapes.box(2, 0.1, 2)).velocity(0.3, 0, 0)
                : BodyDef.fixed(Shapes.box(2, 0.1, 2));
        world.add(plate.surfaceVelocity(site % 11 == 0 ? 1 : 0, 0, 0).at(x, 0.1, z));
        List<Body> bodies = new ArrayList<>();
        for (int i = 0; i < 5; i++) {
            BodyDef body = site % 2 == 0
                    ? BodyDef.dynamic(Shapes.box(0.3, 0.2, 0.3))
                    : BodyDef.dynamic(Shapes.capsule(0.1, 0.1));
            bodies.add(world.add(body.restitution(site % 7 == 0 ? 0.5 : 0)
                    .at(x + 0.1 * i, 0.41 + 0.4 * i, z)
                    .velocity(0, -2, 0.1 * i)));
            if (site % 2 == 1 && i > 0) {
                world.add(JointDef.ball(bodies.get(i - 1), bodies.get(i))
                        .at(x + 0.1 * i, 0.21 + 0.4 * i, z)
                        .motor(Motor.spring(Spring.hertz(1, 0.7)).withFriction(1)));
            }
        }
        return bodies;
    }

    private static List<String> history(TickExecutor executor) {
        World world = worldOf(EARTH.withExecutor(executor), FLOOR);
        IntStream.range(0, SITES).forEach(site -> addSite(world, site));
        List<String> history = new ArrayList<>();
        for (int tick = 0; tick < TICKS; tick++) {
            world.step();
            history.add(Fingerprints.text(world.fingerprint()));
            for (int event = 0; event < world.events().count(); event++) {
                history.add(world.events().type(event) + " " + world.events().bodyA(event) + " "
                        + world.events().bodyB(event));
            }
        }
        return history;
    }

    @Test
    void theBitsAndTheOrderOfEventsAreTheSameForAnyNumberOfWorkers() {
        List<String> serial = history(new CheckingExecutor());

        assertThat(serial).hasSizeGreaterThan(TICKS + SITES);
        assertThat(history(new ShuffledExecutor(1, 3))).isEqualTo(serial);
        assertThat(history(new ShuffledExecutor(2, 8))).isEqualTo(serial);
    }

    @Test
    void anIslandMovesInACrowdJustAsItDoesAlone() {
        World crowd = worldOf(EARTH.withExecutor(new ShuffledExecutor(3, 4)), FLOOR);
        List<List<Body>> sites =
                IntStream.range(0, SITES).mapToObj(site -> addSite(crowd, site)).toList();
        run(crowd, TICKS);

        for (int site : new int[] {1, 2, 7, 9, 22, 46, 89}) {
            World world = worldOf(EARTH, FLOOR);
            List<Body> alone = addSite(world, site);
            run(world, TICKS);
            assertThat(sites.get(site).stream().map(Lab::position).toList())
                    .isEqualTo(alone.stream().map(Lab::position).toList());
        }
    }
}
