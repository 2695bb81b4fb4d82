package dev.firn.physics.math;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import dev.firn.physics.shape.SampleSolids;
import dev.firn.physics.support.Aabb;
import dev.firn.physics.support.Require;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;

class MathTest {
    @Property(seed = "10")
    void trigonometryAgreesWithStrictMath(@ForAll long seed) {
        Random random = new Random(seed);
        double angle = random.nextGaussian() * (random.nextBoolean() ? 250 : 3);
        assertThat(Trig.sin(angle)).isCloseTo(StrictMath.sin(angle), within(1e-12));
        assertThat(Trig.cos(angle)).isCloseTo(StrictMath.cos(angle), within(1e-12));
        Vec3 point = SampleSolids.direction(random);
        assertThat(Trig.atan2(point.y, point.x)).isCloseTo(StrictMath.atan2(point.y, point.x), within(1e-12));
    }

    @Property(tries = 300, seed = "11")
    void aTurnRotatesAboutItsAxisAndReadsBackAsItsAngle(@ForAll long seed) {
        Random random = new Random(seed);
        Vec3 axis = SampleSolids.direction(random);
        double angle = 3 * random.nextDouble() * random.nextDouble();
        Quat turn = new Quat().turn(axis, angle);
        Vector3d expected = new Vector3d(1, 2, 3).rotateAxis(angle, axis.x, axis.y, axis.z);
        assertNear(new Vec3(1, 2, 3).rotate(turn), new Vec3(expected.x, expected.y, expected.z), 1e-8);
        assertNear(turn.toRotationVector(new Vec3()), new Vec3().setScaled(axis, angle), 1e-9);
        Quat half = new Quat().setBlend(new Quat().set(0, 0, 0, -1), turn, 0.5);
        assertNear(half.toRotationVector(new Vec3()), axis.scale(angle / 2), 1e-9);
    }

    @Property(tries = 300, seed = "12")
    void posesComposeAndUndo(@ForAll long seed) {
        Random random = new Random(seed);
        Transform outer = SampleSolids.pose(random, 3);
        Transform inner = SampleSolids.pose(random, 2);
        Vec3 point = SampleSolids.direction(random);
        Transform both = new Transform().setProduct(outer, inner);
        Vec3 once = new Vec3().set(point).transform(inner);
        Vec3 twice = new Vec3().set(once).transform(outer);
        assertNear(new Vec3().set(point).transform(both), twice, 1e-12);
        assertNear(new Vec3().set(point).transform(new Transform().setRelative(outer, both)), once, 1e-12);
        assertNear(twice.transform(both.invert()), point, 1e-12);
        assertNear(once.transformBack(inner), point, 1e-12);
    }

    @Property(tries = 300, seed = "13")
    void aTurnedTensorActsAsTheTensorDoesInItsOwnFrame(@ForAll long seed) {
        Random random = new Random(seed);
        Quat rotation = SampleSolids.rotation(random);
        Vec3 vector = SampleSolids.direction(random);
        Mat3 tensor = new Mat3().setDiagonal(1, 2, 3).addPointMass(2, SampleSolids.direction(random));
        Vec3 expected =
                new Vec3().set(vector).rotateBack(rotation).transform(tensor).rotate(rotation);
        tensor.rotateSymmetric(new Mat3().setRotation(rotation));
        assertNear(new Vec3().set(vector).transform(tensor), expected, 1e-12);
        assertNear(expected.transform(tensor.invertSymmetric()), vector, 1e-12);
        Vec3 across = new Vec3().setPerpendicular(vector);
        assertThat(new Vec3().setCross(across, vector).length()).isCloseTo(1, within(1e-12));
    }

    @Test
    void sweptBoundsCoverTheWholePath() {
        Aabb bounds = new Aabb()
                .setAround(new Vec3(), 1, 2, 3)
                .sweep(new Vec3(2, -4, 0), 0.5)
                .pad(1);
        double[] box = new double[6];
        bounds.store(box, 0);
        assertThat(box).containsExactly(-2, -5, -4, 3, 3, 4);
        Aabb corner = new Aabb().clear().include(new Vec3(3, 3, 4));
        assertThat(corner.isInside(box, 0)).isTrue();
        assertThat(corner.pad(0.1).isInside(box, 0)).isFalse();
        assertThat(corner.overlaps(box, 0)).isTrue();
        assertThat(corner.setAround(new Vec3(5, 0, 0), 1, 1, 1).overlaps(box, 0))
                .isFalse();
    }

    @Test
    void aRefusedRotationLeavesItsTargetAlone() {
        Quat target = new Quat();
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Require.rotation("rotation", 0, 0, 0, 0, target))
                .withMessageStartingWith("rotation must be a finite quaternion other than zero");
        assertThat(target.w).isEqualTo(1);
    }

    private static void assertNear(Vec3 actual, Vec3 expected, double error) {
        assertThat(Math.sqrt(actual.distanceSquared(expected))).isLessThan(error);
    }
}
