package dev.firn.physics.manifold;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.firn.physics.math.Transform;
import dev.firn.physics.math.Vec3;
import dev.firn.physics.shape.Box;
import dev.firn.physics.shape.Capsule;
import dev.firn.physics.shape.Convex;
import dev.firn.physics.shape.Cylinder;
import dev.firn.physics.shape.HullBuilder;
import dev.firn.physics.shape.SampleSolids;
import java.util.Arrays;
import java.util.Random;
import java.util.function.ToDoubleFunction;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.junit.jupiter.api.Test;

/** The manifolds that things at rest, sliding and rolling depend on. */
class RestingContactTest {
    private static final Vec3 X = new Vec3(1, 0, 0);
    private static final Vec3 Y = new Vec3(0, 1, 0);
    private static final Vec3 Z = new Vec3(0, 0, 1);
    private static final Box FLOOR = new Box(60, 0.5, 60);
    private static final Box CUBE = new Box(0.5, 0.5, 0.5);
    private static final Cylinder PUCK = new Cylinder(0.038, 0.0127);
    private static final Cylinder DISC = new Cylinder(0.5, 0.01);
    private static final Cylinder DRUM = new Cylinder(0.5, 0.5);
    private static final double SUNK = 1e-4;

    private final Manifolds manifolds = new Manifolds();
    private final Manifold manifold = new Manifold();

    @Test
    void aFlatCapHasFourRimPointsThatStayPutWhileItSpinsAndSlides() {
        for (Cylinder cylinder : new Cylinder[] {PUCK, DISC, DRUM}) {
            int[] ids = collide(FLOOR, cylinder, at(0, 0.5 + cylinder.halfHeight - SUNK, 0));
            Vec3 spoke = new Vec3(manifold.points[0].x, 0, manifold.points[0].z);
            assertThat(spoke.length()).isCloseTo(cylinder.radius, within(1e-12));
            for (int tick = 0; tick < 100; tick++) {
                Transform pose = at(0.55 * tick, 0.5 + cylinder.halfHeight - SUNK, -0.3 * tick);
                pose.rotation.turn(X, 1e-7).turn(Y, 0.37 * tick);
                assertThat(collide(FLOOR, cylinder, pose)).hasSize(4).containsExactly(ids);
                assertNormalIsExactlyUp();
                assertCentredOn(pose.position, 1e-7);
                assertThat(manifold.points[0].x - pose.position.x).isCloseTo(spoke.x, within(1e-7));
            }
        }
    }

    @Test
    void aSettlingCoinKeepsItsIdsAndItsPointsMoveSmoothly() {
        Vec3 hinge = new Vec3(0.6, 0, 0.8);
        Vec3 last = new Vec3();
        int[] ids = {};
        for (double tilt = 0.5; tilt > 1e-9; tilt *= 0.98) {
            double lowest = DISC.halfHeight * Math.cos(tilt) + DISC.radius * Math.sin(tilt);
            Transform pose = at(0, 0.5 + lowest - SUNK, 0);
            pose.rotation.turn(hinge, tilt);
            manifolds.collide(FLOOR, DISC, pose, 1, manifold.cachedAxis, manifold);
            assertNormalIsExactlyUp();
            assertThat(deepest()).isCloseTo(-SUNK, within(tilt > 1e-3 ? 1e-9 : 5e-5));
            if (ids.length > 0) {
                assertThat(manifold.ids).containsExactly(ids);
                assertThat(Math.sqrt(last.distanceSquared(manifold.points[0]))).isLessThan(0.02);
            }
            ids = manifold.ids.clone();
            last.set(manifold.points[0]);
        }
    }

    @Test
    void aRollingWheelOrRodHasTwoPointsStraightUnderItsAxis() {
        for (Convex wheel :
                new Convex[] {new Cylinder(0.6, 0.2), new Cylinder(0.004, 0.09), PUCK, new Capsule(0.3, 1)}) {
            int[] ids = {};
            for (int tick = 0; tick < 100; tick++) {
                Transform pose = at(0.5 * tick, 0.5 + wheel.extent(X) - SUNK, 3);
                pose.rotation.turn(X, Math.PI / 2).turn(Z, -0.4 * tick);
                int[] now = collide(FLOOR, wheel, pose);
                assertThat(now).hasSize(2).containsExactly(tick == 0 ? now : ids);
                ids = now;
                assertNormalIsExactlyUp();
                assertCentredOn(pose.position, 1e-9);
                assertThat(spread(point -> point.x)).isLessThan(1e-9);
                assertThat(deepest()).isCloseTo(-SUNK, within(1e-9));
            }
        }
    }

    @Test
    void stackedShapesKeepFourIdsThroughSmallWobbles() {
        Convex hull = HullBuilder.build(CUBE.vertices, 0);
        Convex rounded = HullBuilder.build(new Box(0.4, 0.4, 0.4).vertices, 0.1);
        Convex[][] stacks = {{CUBE, CUBE}, {hull, hull}, {hull, CUBE}, {rounded, rounded}, {DRUM, DRUM}, {FLOOR, hull}};
        Random random = new Random(1);
        for (Convex[] stack : stacks) {
            for (double overhang : new double[] {0, 0.5}) {
                int[] ids = collide(stack[0], stack[1], at(overhang, 1 - SUNK, 0));
                for (int tick = 0; tick < 200; tick++) {
                    Transform pose = at(overhang, 1 - SUNK, 0);
                    pose.position.addScaled(SampleSolids.direction(random), 2e-5);
                    pose.rotation.turn(SampleSolids.direction(random), 2e-5);
                    assertThat(collide(stack[0], stack[1], pose)).hasSize(4).containsExactlyInAnyOrder(ids);
                }
            }
        }
    }

    @Test
    void coaxialCylindersMeetSymmetrically() {
        Transform pose = at(0, 1 - SUNK, 0);
        pose.rotation.turn(Y, 1);
        assertThat(collide(DRUM, DRUM, pose)).hasSize(4);
        assertNormalIsExactlyUp();
        assertCentredOn(pose.position, 1e-12);
        assertThat(spread(point -> point.x)).isCloseTo(1, within(1e-12));
    }

    @Test
    void aCapIsClippedToWhatItRestsOn() {
        assertThat(collide(new Box(0.1, 0.5, 0.2), DRUM, at(0, 1 - SUNK, 0))).hasSize(4);
        assertSpread(0.2, 0.4);

        // Over a ledge, 0.3 past the centre: the rim's far side and the two ends of the chord.
        collide(FLOOR, DRUM, at(60.3, 1 - SUNK, 0));
        assertSpread(0.2, 0.8);

        // Two rims 0.6 apart overlap in a lens.
        assertThat(collide(DRUM, DRUM, at(0.6, 1 - SUNK, 0))).hasSize(4);
        assertSpread(0.4, 0.8);
    }

    @Test
    void rodsSideBySideTouchAtBothEndsOfTheirOverlapAndCrossedRodsOnce() {
        Convex[] rods = {new Capsule(0.5, 1), new Cylinder(0.5, 1)};
        for (Convex a : rods) {
            for (Convex b : rods) {
                for (double skew : new double[] {0, 1e-9, 1e-4, 0.01}) {
                    Transform pose = at(1 - SUNK, 0.5, 0);
                    pose.rotation.turn(X, skew);
                    assertThat(collide(a, b, pose)).hasSizeBetween(2, 3);
                    assertThat(spread(point -> point.y)).isCloseTo(1.5, within(1e-3));
                }
                Transform crossed = at(1 - SUNK, 0.2, 0.3);
                crossed.rotation.turn(X, 1);
                assertThat(collide(a, b, crossed)).hasSize(1);
                assertThat(deepest()).isCloseTo(-SUNK, within(1e-12));
            }
        }
    }

    @Test
    void aRodAlongARidgeIsHeldAtBothEnds() {
        for (Convex rod : new Convex[] {new Capsule(0.1, 0.3), new Cylinder(0.1, 0.3)}) {
            double out = 0.5 + (0.1 - SUNK) / Math.sqrt(2);
            Transform pose = at(out, 0, out);
            pose.rotation.turn(new Vec3(1, 0, 1), 0.002);
            collide(CUBE, rod, pose);
            assertThat(spread(point -> point.y)).isCloseTo(0.6, within(1e-3));
        }
    }

    @Test
    void aLongReachKeepsBothEndsOfTheEdgeThatBearsTheLoad() {
        Convex prism = HullBuilder.build(SampleSolids.prism(16, 1, 0.5), 0);
        Transform pose = new Transform();
        pose.rotation.turn(Y, Math.PI / 16).turn(Z, 0.3);
        pose.position.y = 0.5 - SUNK + prism.extent(new Vec3(0, -1, 0).rotateBack(pose.rotation));
        manifolds.collide(FLOOR, prism, pose, 5, 0, manifold);
        assertThat(manifold.count).isEqualTo(4);
        assertThat(Arrays.stream(manifold.separations).filter(gap -> gap < 0)).hasSize(2);
    }

    @Property(tries = 500, seed = "21", shrinking = ShrinkingMode.OFF)
    void idsOutlastATinyMove(@ForAll SampleSolids kindA, @ForAll SampleSolids kindB, @ForAll long seed) {
        Random random = new Random(seed);
        Convex a = kindA.make(random, 1);
        Convex b = kindB.make(random, 1);
        Transform pose = SampleSolids.pose(random, 10);
        manifolds.collide(a, b, pose, 20, 0, manifold);
        pose.position.addScaled(manifold.normal, -manifold.separation - 0.01 * random.nextDouble());
        int[] ids = collide(a, b, pose);
        pose.position.addScaled(SampleSolids.direction(random), 1e-9);
        pose.rotation.turn(SampleSolids.direction(random), 1e-9);
        assertThat(collide(a, b, pose)).containsExactlyInAnyOrder(ids);
    }

    private static Transform at(double x, double y, double z) {
        Transform pose = new Transform();
        pose.position.set(x, y, z);
        return pose;
    }

    private int[] collide(Convex a, Convex b, Transform pose) {
        manifolds.collide(a, b, pose, 0.02, manifold.cachedAxis, manifold);
        return Arrays.copyOf(manifold.ids, manifold.count);
    }

    private double deepest() {
        return Arrays.stream(manifold.separations, 0, manifold.count).min().orElseThrow();
    }

    private double spread(ToDoubleFunction<Vec3> coordinate) {
        var all = Arrays.stream(manifold.points, 0, manifold.count)
                .mapToDouble(coordinate)
                .summaryStatistics();
        return all.getMax() - all.getMin();
    }

    private void assertSpread(double alongX, double alongZ) {
        assertThat(spread(point -> point.x)).isCloseTo(alongX, within(1e-9));
        assertThat(spread(point -> point.z)).isCloseTo(alongZ, within(1e-9));
    }

    private void assertNormalIsExactlyUp() {
        assertThat(manifold.normal.distanceSquared(Y)).isZero();
    }

    private void assertCentredOn(Vec3 position, double error) {
        Vec3 mean = new Vec3();
        for (int i = 0; i < manifold.count; i++) {
            mean.addScaled(manifold.points[i], 1.0 / manifold.count);
        }
        assertThat(Math.hypot(mean.x - position.x, mean.z - position.z)).isLessThan(error);
    }
}
