package dev.firn.physics;

import static dev.firn.physics.Lab.CUBE;
import static dev.firn.physics.Lab.EARTH;
import static dev.firn.physics.Lab.FLOOR;
import static dev.firn.physics.Lab.SPACE;
import static dev.firn.physics.Lab.run;
import static dev.firn.physics.Lab.worldOf;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.firn.physics.snapshot.SnapshotBuffer;
import java.util.List;
import org.joml.Quaternionf;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;

class RefusalTest {
    private final World world = worldOf(EARTH);
    private final Body floor = world.add(FLOOR);
    private final Body cube = world.add(CUBE.at(0, 0.5, 0));

    private void assertRefused(Runnable call, String message) {
        SnapshotBuffer before = new SnapshotBuffer(world.engine.state.registry);
        SnapshotBuffer after = new SnapshotBuffer(world.engine.state.registry);
        before.save();
        assertThatThrownBy(call::run)
                .isInstanceOfAny(IllegalArgumentException.class, IllegalStateException.class)
                .hasMessageContaining(message);
        after.save();
        assertThat(before.firstDifference(after)).isEmpty();
    }

    @Test
    void badValuesAreNamedAndChangeNothing() {
        run(world, 60);
        assertRefused(() -> cube.setVelocity(0, Double.NaN, 0), "velocity must be finite, but was (0.0, NaN, 0.0)");
        assertRefused(() -> cube.setRotation(0, 0, 0, 0), "rotation must be a finite quaternion other than zero");
        assertRefused(() -> cube.teleport(new Vector3d(5, 5, 5), new Quaternionf(0, 0, 0, 0)), "rotation");
        assertRefused(() -> cube.applyImpulseAt(1, 0, 0, Double.POSITIVE_INFINITY, 0, 0), "point must be finite");
        assertRefused(() -> cube.setMass(-1), "mass must be positive and finite, but was -1");
        assertRefused(() -> cube.setRestitution(1.5), "restitution must be from 0 to 1, but was 1.5");
        assertRefused(() -> cube.setParts(List.of()), "the number of parts must be 1 or more");
        assertRefused(() -> cube.setShape(Shapes.sphere(1e-6)), "mass must be");
        assertRefused(() -> world.add(CUBE.density(1e17)), "mass must be");
        assertRefused(() -> world.add(CUBE.inertia(1, 0, 1)), "inertia about y must be positive");
        assertRefused(() -> EARTH.withSubsteps(0).substeps(), "substeps must be from 1 to 256, but was 0");
    }

    @Test
    void callsThatDoNotSuitTheBodyAreRefused() {
        assertRefused(() -> floor.setVelocity(1, 0, 0), "is static");
        assertRefused(() -> world.add(FLOOR.velocity(1, 0, 0)), "a static body cannot have a velocity");
        assertRefused(() -> cube.moveTo(0, 0, 0, 0, 0, 0, 1), "only a kinematic body");
        assertRefused(() -> world.ignorePair(cube, cube), "a pair needs two bodies");
        assertRefused(() -> world.remove(worldOf(EARTH).add(CUBE)), "belongs to another world");
        assertRefused(() -> world.restore(new Snapshot()), "the snapshot is empty");
        assertRefused(() -> world.restore(worldOf(SPACE).snapshot()), "another world, whose");
    }

    @Test
    void removedBodyStaysDeadWhenItsIdIsReused() {
        world.remove(cube);
        Body heir = world.add(CUBE);
        assertThat(world.body(cube.id())).isSameAs(heir);
        assertRefused(cube::wake, "body 1 was removed");
        assertRefused(() -> world.remove(cube), "was removed");
    }
}
