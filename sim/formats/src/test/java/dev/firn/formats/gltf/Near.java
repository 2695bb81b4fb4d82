package dev.firn.formats.gltf;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.firn.physics.Shape;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector3fc;

/** Assertions on vectors, to the precision of a file's floats. */
final class Near {
    private Near() {}

    static void assertNear(Vector3dc vector, double... expected) {
        assertThat(new double[] {vector.x(), vector.y(), vector.z()}).containsExactly(expected, within(1e-4));
    }

    static void assertNear(Vector3fc vector, double... expected) {
        assertNear(new Vector3d(vector), expected);
    }

    static void assertBounds(Shape shape, double... lowThenHigh) {
        Vector3d low = new Vector3d();
        Vector3d high = new Vector3d();
        shape.bounds(low, high);
        assertThat(new double[] {low.x, low.y, low.z, high.x, high.y, high.z})
                .containsExactly(lowThenHigh, within(1e-4));
    }
}
