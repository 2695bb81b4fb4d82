package dev.firn.physics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.joml.Matrix3d;
import org.joml.Quaternionf;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

class ShapesTest {
    private static final float[] TETRAHEDRON = {0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0, 1};

    @Test
    void volumesMatchTheirFormulas() {
        double ball = 4 * Math.PI / 3 * 8;
        assertThat(Shapes.box(1, 2, 3).volume()).isEqualTo(48);
        assertThat(Shapes.sphere(2).volume()).isCloseTo(ball, within(1e-12));
        assertThat(Shapes.cylinder(2, 3).volume()).isCloseTo(24 * Math.PI, within(1e-12));
        assertThat(Shapes.capsule(2, 3).volume()).isCloseTo(24 * Math.PI + ball, within(1e-12));
        assertThat(Shapes.hull(TETRAHEDRON).volume()).isCloseTo(1.0 / 6, within(1e-12));
        // Steiner: the cube, six slabs, twelve quarter cylinders and a ball.
        float[] cube = {0, 0, 0, 1, 0, 0, 0, 1, 0, 1, 1, 0, 0, 0, 1, 1, 0, 1, 0, 1, 1, 1, 1, 1};
        assertThat(Shapes.hull(cube, 2).volume()).isCloseTo(1 + 12 + 12 * Math.PI + ball, within(1e-9));
    }

    @Test
    void twoTurnedHalvesCombineIntoTheWhole() {
        MassProperties half = Shapes.box(2, 1, 3).massProperties(5);
        Quaternionf quarterTurn = new Quaternionf(0, 0, 1, 1);
        MassProperties whole = MassProperties.combine(
                half.moved(new Vector3d(6, 0, 0), quarterTurn), half.moved(new Vector3d(8, 0, 0), quarterTurn));
        assertThat(whole.mass()).isEqualTo(480);
        assertThat(whole.centerOfMass(new Vector3d())).isEqualTo(new Vector3d(7, 0, 0));
        Matrix3d expected = new Matrix3d().scaling(160 * (4 + 9), 160 * (4 + 9), 160 * (4 + 4));
        assertThat(whole.inertia(new Matrix3d()).equals(expected, 1e-9)).isTrue();
        assertThat(half.centerOfMass(new Vector3d()).length()).isZero();
    }

    @Test
    void facesRunCounterClockwiseFromOutside() {
        List<Vector3f> points =
                List.of(new Vector3f(-1, -1, -1), new Vector3f(1, 0, 0), new Vector3f(0, 1, 0), new Vector3f(0, 0, 1));
        for (Shape shape : List.of(Shapes.box(new Vector3f(1, 2, 3)), Shapes.hull(points))) {
            assertThat(shape.vertexCount() + shape.faceCount()).isEqualTo(shape.type() == ShapeType.BOX ? 14 : 8);
            for (int face = 0; face < shape.faceCount(); face++) {
                int[] loop = shape.faceVertices(face);
                Vector3d spanned = shape.vertex(loop[0], new Vector3d()).cross(shape.vertex(loop[1], new Vector3d()));
                assertThat(spanned.dot(shape.vertex(loop[2], new Vector3d()))).isPositive();
            }
        }
    }

    @Test
    void aShapeReportsItsSizeAtAnyPose() {
        Shape capsule = Shapes.capsule(1, 2);
        assertThat(List.of(capsule.radius(), capsule.halfHeight())).containsExactly(1.0, 2.0);
        assertThat(capsule.halfExtents(new Vector3d())).isEqualTo(new Vector3d(1, 3, 1));
        Vector3d min = new Vector3d();
        Vector3d max = new Vector3d();
        capsule.bounds(new Vector3d(10, 0, 0), new Quaternionf(0, 0, 1, 1), min, max);
        assertThat(min.distance(7, -1, -1) + max.distance(13, 1, 1)).isLessThan(1e-12);
        Shapes.hull(TETRAHEDRON, 0.5).bounds(min, max);
        assertThat(List.of(min, max)).containsExactly(new Vector3d(-0.5), new Vector3d(1.5));
    }

    @Test
    void badArgumentsAreNamedWithTheirValues() {
        Shape box = Shapes.box(1, 1, 1);
        assertRefused(() -> Shapes.sphere(-0.5), "radius must be positive and finite, but was -0.5");
        assertRefused(() -> Shapes.box(1, Double.NaN, 1), "halfY must be positive and finite, but was NaN");
        assertRefused(() -> Shapes.cylinder(1, 0), "halfHeight must be positive and finite, but was 0");
        assertRefused(() -> Shapes.capsule(1, -1), "halfHeight must be zero or more, and finite, but was -1");
        assertRefused(() -> Shapes.sphere(1e-9), "radius must be from 1.0E-6 to 1000000, but was 1.0E-9");
        assertRefused(() -> Shapes.hull(TETRAHEDRON, -1), "rounding must be zero or more, and finite, but was -1");
        assertRefused(() -> box.massProperties(0), "density must be positive and finite, but was 0");
        assertRefused(() -> box.vertex(8, new Vector3d()), "index must be from 0 to 7, but was 8");
        assertRefused(MassProperties::combine, "the number of solids to combine must be 1 or more, but was 0");
        assertThatIllegalStateException()
                .isThrownBy(() -> Shapes.sphere(2).faceVertices(0))
                .withMessageContaining("sphere(2.0)");
    }

    private static void assertRefused(ThrowingCallable call, String message) {
        assertThatIllegalArgumentException().isThrownBy(call).withMessage(message);
    }

    @Test
    void aPlaneHasNoVolume() {
        assertThat(Shapes.plane().volume()).isZero();
    }
}
