package dev.firn.physics;

import static dev.firn.physics.Lab.EARTH;
import static dev.firn.physics.Lab.FLOOR;
import static dev.firn.physics.Lab.position;
import static dev.firn.physics.Lab.run;
import static dev.firn.physics.Lab.spin;
import static dev.firn.physics.Lab.worldOf;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** A few contacts or joints are solved one by one, and a crowd of their copies in SIMD lanes. */
class KernelAgreementTest {
    /** One for each layer, so that they can all be in one place. It is more than a colour needs to get lanes. */
    private static final int COPIES = 32;

    @Tag("long")
    @ParameterizedTest
    @EnumSource
    void aCrowdMovesExactlyAsEachOfItsMembersWouldAlone(FrictionModel model) {
        for (int seed = 0; seed < 60; seed++) {
            List<Body> alone = play(model, seed, 1);
            List<Body> crowd = play(model, seed, COPIES);
            for (int i = 0; i < crowd.size(); i++) {
                Body expected = alone.get(i % alone.size());
                assertThat(position(crowd.get(i)).distance(position(expected)))
                        .as("seed %s", seed)
                        .isZero();
                assertThat(spin(crowd.get(i)).distance(spin(expected)))
                        .as("seed %s", seed)
                        .isZero();
            }
        }
    }

    @ParameterizedTest
    @CsvSource({"1e-3, 0.3", "1, 0.3", "1e9, 0.3", "1, 0.02"})
    void aCrowdOfChainsSwingsAsOneAloneDoes(double mass, double size) {
        Body alone = swing(mass, size, 1);
        Body inCrowd = swing(mass, size, 100);
        assertThat(position(inCrowd).distance(position(alone))).isLessThan(2e-3);
        assertThat(position(alone).y).isLessThan(-1);
    }

    /** Returns the tip of the last chain. */
    private static Body swing(double mass, double size, int copies) {
        World world = worldOf(EARTH);
        BodyDef link = BodyDef.dynamic(Shapes.box(size, size / 3, size / 2))
                .mass(mass)
                .mask(0)
                .rotated(1, 2, 3, 4);
        for (int copy = 0; copy < copies; copy++) {
            Body last = null;
            for (int i = 0; i < 3; i++) {
                Body next = world.add(link.at(i + 0.5, 0, 0).velocity(0, 0, i));
                world.add(JointDef.ball(last, next).at(i, 0.1, 0));
                last = next;
            }
        }
        run(world, 30);
        return world.bodies().get(world.bodyCount() - 1);
    }

    private static List<Body> play(FrictionModel model, int seed, int copies) {
        RandomBodies make = new RandomBodies(new Random(seed));
        World world = worldOf(
                EARTH.withFrictionModel(model).withAllowSleep(false),
                FLOOR.layer(-1).surfaceVelocity(seed % 2, 0, 0));
        BodyDef lower = BodyDef.dynamic(Shapes.box(1, 0.2, 1)).at(0, 0.2, 0).angularVelocity(0, 1, 0);
        BodyDef upper = BodyDef.dynamic(make.shape())
                .at(0.1, 1.2, 0)
                .rotated(make.rotation())
                .velocity(make.vector(1))
                .rollingResistance(seed % 3 * 0.05);
        List<Body> bodies = new ArrayList<>();
        for (int copy = 0; copy < copies; copy++) {
            for (BodyDef def : List.of(lower, seed % 5 == 0 ? upper.lock(AxisLock.MOVE_Z) : upper)) {
                bodies.add(world.add(def.layer(1 << copy).mask(1 << copy)));
            }
        }
        run(world, 60);
        return bodies;
    }
}
