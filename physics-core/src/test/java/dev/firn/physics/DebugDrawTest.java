package dev.firn.physics;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DebugDrawTest {
    @ParameterizedTest
    @CsvSource({"COLLIDERS, 24", "CONTACTS, 4", "JOINTS, 2", "BOUNDS, 24", "ISLANDS, 12", "SLEEP, 12"})
    void aCubeOnASlabIsDrawnWhereItIs(DebugDraw.Overlay overlay, int lines) {
        World world = World.create(WorldSettings.defaults());
        world.add(BodyDef.fixed(Shapes.box(1, 0.5, 1)).at(100, -0.5, 0));
        Body cube = world.add(BodyDef.dynamic(Shapes.box(0.5, 0.5, 0.5)).at(100, 0.5, 0));
        world.add(JointDef.distance(null, cube)
                .anchorA(100, 1, 1)
                .anchorB(100, 1, 0)
                .limits(0, 2));
        world.step();
        long before = world.fingerprint();
        List<Double> xs = new ArrayList<>();

        world.debugDraw(overlay, (from, to, rgb) -> xs.addAll(List.of(from.x, to.x)));

        assertThat(xs).hasSize(2 * lines).allMatch(x -> Math.abs(x - 100) < 1.001);
        assertThat(world.fingerprint()).isEqualTo(before);
    }
}
