package dev.firn.physics.shape;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.firn.physics.math.Mat3;
import dev.firn.physics.math.Transform;
import dev.firn.physics.math.Vec3;
import dev.firn.physics.support.Aabb;
import java.util.Random;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class GeometryTest {
    @Property(tries = 300, seed = "1")
    void boundsTouchTheShapeOnEverySide(@ForAll SampleSolids kind, @ForAll long seed) {
        Random random = new Random(seed);
        SlowSolid solid = new SlowSolid(kind.make(random, 1), SampleSolids.pose(random, 5));
        Aabb bounds = new Aabb();
        solid.shape().bounds(solid.pose(), bounds);
        for (Vec3 axis : new Vec3[] {new Vec3(1, 0, 0), new Vec3(0, 1, 0), new Vec3(0, 0, 1)}) {
            assertThat(bounds.max.dot(axis)).isCloseTo(solid.extent(axis), within(1e-12));
            assertThat(bounds.min.dot(axis.negate())).isCloseTo(solid.extent(axis), within(1e-12));
        }
    }

    @Property(tries = 300, seed = "2")
    void supportPlanesLieBetweenTheRadiiAndMoveNoFasterThanTheTurnRate(@ForAll SampleSolids kind, @ForAll long seed) {
        Random random = new Random(seed);
        Convex shape = kind.make(random, 1);
        SlowSolid solid = new SlowSolid(shape, new Transform());
        Vec3 center = shape.center(new Vec3());
        assertThat(shape.innerRadius()).isCloseTo(-solid.distance(center), within(1e-12));
        for (int i = 0; i < 20; i++) {
            Vec3 direction = SampleSolids.direction(random);
            assertThat(shape.extent(direction)).isCloseTo(solid.extent(direction), within(1e-12));
            double before = shape.extent(direction) - center.dot(direction);
            assertThat(before).isBetween(shape.innerRadius() - 1e-12, shape.outerRadius() + 1e-12);

            Vec3 spin = SampleSolids.direction(random).scale(3);
            double time = 0.1 * random.nextDouble();
            direction.rotateBack(new Transform().rotation.turn(spin, time));
            double after = shape.extent(direction) - center.dot(direction);
            assertThat(Math.abs(after - before)).isLessThanOrEqualTo(shape.turnRate(spin) * time + 1e-9);
        }
    }

    @Test
    void spinThatMovesNoSurfaceHasNoTurnRate() {
        assertThat(new Sphere(1).turnRate(new Vec3(1, 2, 3))).isZero();
        assertThat(new Capsule(1, 2).turnRate(new Vec3(0, 50, 0))).isZero();
        assertThat(new Cylinder(1, 2).turnRate(new Vec3(0, 50, 0))).isZero();
    }

    @Test
    void fingerprintsFollowKindAndDimensions() {
        assertThat(fingerprints()).doesNotHaveDuplicates().containsExactly(fingerprints());
    }

    private static long[] fingerprints() {
        double[] corners = new Box(1, 2, 3).vertices;
        return Stream.of(
                        new Sphere(1),
                        new Sphere(2),
                        new Capsule(1, 2),
                        new Capsule(2, 1),
                        new Cylinder(1, 2),
                        new Box(1, 2, 3),
                        new Box(2, 1, 3),
                        HullBuilder.build(corners, 0),
                        HullBuilder.build(corners, 0.1))
                .mapToLong(Geometry::fingerprint)
                .toArray();
    }

    @Test
    void massPropertiesMatchASumOverSmallCells() {
        double[] wedge = {0, 0, 0, 1, 0.1, 0, 0.2, 0.8, 0.1, 0.3, 0.2, 0.9, 0.9, 0.7, 0.6};
        Convex[] shapes = {
            new Sphere(0.7),
            new Capsule(0.4, 0.5),
            new Cylinder(0.6, 0.3),
            new Box(0.3, 0.5, 0.7),
            HullBuilder.build(wedge, 0),
            HullBuilder.build(wedge, 0.4)
        };
        for (Convex shape : shapes) {
            SlowSolid solid = new SlowSolid(shape, SampleSolids.pose(new Random(3), 2));
            MassData exact = new MassData();
            shape.massData(exact);
            assertSame(exact.transform(solid.pose()), sumOfCells(solid), 0.004);
        }
    }

    private static MassData sumOfCells(SlowSolid solid) {
        int cells = 48;
        Aabb bounds = new Aabb();
        solid.shape().bounds(solid.pose(), bounds);
        Vec3 step = new Vec3().setDifference(bounds.max, bounds.min).scale(1.0 / cells);
        double volume = step.x * step.y * step.z;
        MassData sum = new MassData();
        for (int x = 0; x < cells; x++) {
            for (int y = 0; y < cells; y++) {
                for (int z = 0; z < cells; z++) {
                    Vec3 point = new Vec3(x + 0.5, y + 0.5, z + 0.5).scale(step).add(bounds.min);
                    if (solid.distance(point) < 0) {
                        sum.mass += volume;
                        sum.center.addScaled(point, volume);
                        sum.inertia.addPointMass(volume, point);
                    }
                }
            }
        }
        sum.inertia.addPointMass(-sum.mass, sum.center.scale(1 / sum.mass));
        return sum;
    }

    @Property(tries = 50, seed = "4")
    void theHullOfABoxsCornersWeighsAsTheBoxDoes(@ForAll long seed) {
        Random random = new Random(seed);
        Box box = (Box) SampleSolids.BOX.make(random, 1);
        Transform pose = SampleSolids.pose(random, 100);
        MassData expected = new MassData();
        box.massData(expected);
        MassData actual = new MassData();
        HullBuilder.build(SampleSolids.moved(box.vertices, pose), 0).massData(actual);
        assertSame(actual, expected.transform(pose), 1e-11);
    }

    @Test
    void aRoundedSpeckIsASphereAndARoundedNeedleACapsule() {
        for (double halfHeight : new double[] {1e-6, 0.3}) {
            MassData expected = new MassData();
            new Capsule(1, halfHeight).massData(expected);
            MassData actual = new MassData();
            HullBuilder.build(SampleSolids.prism(3, 1e-6, halfHeight), 1).massData(actual);
            assertSame(actual, expected, 1e-5);
        }
    }

    private static void assertSame(MassData actual, MassData expected, double share) {
        assertThat(actual.mass).isCloseTo(expected.mass, within(share * expected.mass));
        assertThat(Math.sqrt(actual.center.distanceSquared(expected.center))).isLessThan(share);
        Mat3 error = new Mat3().set(actual.inertia).addScaled(expected.inertia, -1);
        double limit = share * (expected.inertia.xx + expected.inertia.yy + expected.inertia.zz) / 2;
        for (double entry : new double[] {error.xx, error.yy, error.zz, error.xy, error.xz, error.yz}) {
            assertThat(entry).isCloseTo(0, within(limit));
        }
    }
}
