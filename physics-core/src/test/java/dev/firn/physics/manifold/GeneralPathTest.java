package dev.firn.physics.manifold;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.firn.physics.math.Transform;
import dev.firn.physics.math.Vec3;
import dev.firn.physics.shape.Box;
import dev.firn.physics.shape.Convex;
import dev.firn.physics.shape.Cylinder;
import dev.firn.physics.shape.Ellipsoid;
import dev.firn.physics.shape.HullBuilder;
import dev.firn.physics.shape.SampleSolids;
import dev.firn.physics.shape.SupportOnly;
import java.util.Arrays;
import java.util.Random;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.junit.jupiter.api.Test;

/** Holds GJK with EPA against every fast path, and against closed forms. {@link SupportOnly} forces the general path. */
class GeneralPathTest {
    /**
     * GJK and EPA stop when their bounds are 1e-11 of the pair's size apart. On a curved surface an error of θ in the normal
     * costs only size × θ² / 2 of gap, so θ is about √(2e-11) = 4e-6, times up to 20 for a thin shape.
     */
    private static final double ANGLE = 1e-4;

    /** EPA may use up its vertices on a circle of nearly equal depths: 64 on each rim leave 1 − cos(π / 64) of the radius. */
    private static final double DEEP_CURVED_SHARE = 1 - Math.cos(Math.PI / 64);

    private static final Box FLOOR = new Box(60, 0.5, 60);
    private static final double SUNK = 1e-4;

    private final Manifolds manifolds = new Manifolds();

    /** Half of these poses are aligned or nearly so, where depths tie. So the normal is judged by the gap along it. */
    @Property(tries = 600, seed = "30", shrinking = ShrinkingMode.OFF)
    void bothPathsFindTheSameDepthAndPointsOnBothShapes(
            @ForAll SampleSolids kindA, @ForAll SampleSolids kindB, @ForAll long seed) {
        Random random = new Random(seed);
        double size = Math.pow(10, -random.nextInt(3));
        Convex a = kindA.make(random, size);
        Convex b = kindB.make(random, random.nextInt(4) == 0 ? 30 * size : size);
        for (int pose = 0; pose < 6; pose++) {
            Meeting meeting = Meeting.random(a, b, random);
            double reach = size * (random.nextBoolean() ? 0.02 : 3);
            int staleAxis = random.nextBoolean() ? 0 : random.nextInt();
            Meeting hidden = hide(meeting, pose % 3);
            Manifold fast = meeting.collide(manifolds, reach, 0);
            Manifold general = hidden.collide(manifolds, reach, staleAxis);

            boolean deepAndCurved = (a instanceof Cylinder || b instanceof Cylinder)
                    && -fast.separation > Math.min(a.innerRadius(), b.innerRadius());
            double unconverged = deepAndCurved ? DEEP_CURVED_SHARE * -fast.separation : 0;
            ManifoldPropertiesTest.check(meeting, general, fast.separation - unconverged, reach);
            ManifoldPropertiesTest.check(meeting, fast, general.separation, reach);
            // Threads share out pairs in any order, so nothing may linger in the scratch.
            if (pose == 0) {
                assertThat(ManifoldPropertiesTest.describe(hidden.collide(new Manifolds(), reach, staleAxis)))
                        .isEqualTo(ManifoldPropertiesTest.describe(general));
            }
        }
    }

    /** In a random pose one axis and one point are the best, except where a face within a slop of the best may stand in. */
    @Test
    void bothPathsFindTheSameNormalAndDeepestPointForEveryPair() {
        Random random = new Random(31);
        for (SampleSolids kindA : SampleSolids.values()) {
            for (SampleSolids kindB : SampleSolids.values()) {
                int ties = 0;
                for (int trial = 0; trial < 30; trial++) {
                    Meeting meeting =
                            Meeting.of(kindA.make(random, 1), kindB.make(random, 1), SampleSolids.pose(random, 10));
                    Manifold far = meeting.collide(manifolds, 20, 0);
                    meeting.b().pose().position.addScaled(far.normal, 0.02 * random.nextGaussian() - far.separation);
                    Manifold fast = meeting.collide(manifolds, 1, 0);
                    Manifold general = hide(meeting, trial % 3).collide(manifolds, 1, 0);

                    assertThat(general.separation).isCloseTo(fast.separation, within(meeting.slop()));
                    if (distance(general.normal, fast.normal) > ANGLE) {
                        assertThat(isFaceNormal(meeting, fast.normal) || isFaceNormal(meeting, general.normal))
                                .isTrue();
                        ties++;
                    } else {
                        // A manifold merges points within three slops, and may keep one that is half a slop shallower.
                        Vec3 deepest = fast.points[deepest(fast)];
                        assertThat(Arrays.stream(general.points, 0, general.count)
                                        .mapToDouble(point -> distance(point, deepest))
                                        .min()
                                        .orElseThrow())
                                .as("%s and %s", kindA, kindB)
                                .isLessThan(4 * meeting.slop() + 2 * ANGLE);
                    }
                }
                assertThat(ties)
                        .as("normals of %s and %s that differ", kindA, kindB)
                        .isLessThanOrEqualTo(3);
            }
        }
    }

    @Test
    void flatContactsHaveTheSamePointsOnBothPathsAndKeepTheirIds() {
        Box cube = new Box(0.5, 0.5, 0.5);
        Cylinder drum = new Cylinder(0.5, 0.5);
        Convex rounded = HullBuilder.build(new Box(0.4, 0.4, 0.4).vertices, 0.1);
        Convex[][] stacks = {{cube, cube}, {FLOOR, cube}, {rounded, rounded}, {FLOOR, drum}, {drum, drum}};
        Random random = new Random(32);
        for (Convex[] stack : stacks) {
            for (int hidden = 0; hidden < 3; hidden++) {
                for (double overhang : new double[] {0, 0.5}) {
                    Meeting meeting = Meeting.of(stack[0], stack[1], at(overhang, 1 - SUNK, 0));
                    Manifold fast = meeting.collide(manifolds, 0.02, 0);
                    Manifold general = hide(meeting, hidden).collide(manifolds, 0.02, 0);

                    assertThat(general.count).isEqualTo(4);
                    assertThat(distance(general.normal, fast.normal)).isLessThan(1e-15);
                    for (Vec3 point : fast.points) {
                        assertThat(general.points).anyMatch(other -> distance(other, point) < 1e-12);
                    }
                    int[] ids = general.ids;
                    for (int tick = 0; tick < 50; tick++) {
                        Transform pose = meeting.b().pose().set(at(overhang, 1 - SUNK, 0));
                        pose.position.addScaled(SampleSolids.direction(random), 2e-5);
                        pose.rotation.turn(SampleSolids.direction(random), 2e-5);
                        general = hide(meeting, hidden).collide(manifolds, 0.02, general.cachedAxis);
                        assertThat(general.ids).containsExactlyInAnyOrder(ids);
                    }
                }
            }
        }
    }

    @Test
    void aRodAlongAGeneralShapesRidgeIsHeldAtBothEnds() {
        double out = 0.5 + (0.1 - SUNK) / Math.sqrt(2);
        Transform pose = at(out, 0, out);
        pose.rotation.turn(new Vec3(1, 0, 1), 0.002);
        Meeting meeting = Meeting.of(new Box(0.5, 0.5, 0.5), new Cylinder(0.1, 0.3), pose);
        for (int hidden = 0; hidden < 3; hidden++) {
            Manifold manifold = hide(meeting, hidden).collide(manifolds, 0.02, 0);
            var heights = Arrays.stream(manifold.points, 0, manifold.count)
                    .mapToDouble(point -> point.y)
                    .summaryStatistics();
            assertThat(heights.getMax() - heights.getMin()).isCloseTo(0.6, within(1e-3));
        }
    }

    /** With half axes S, the lowest point toward a unit vector d is S²d / |Sd|. */
    @Property(tries = 200, seed = "33", shrinking = ShrinkingMode.OFF)
    void anEllipsoidMeetsAFloorAtItsLowestPoint(@ForAll long seed) {
        Random random = new Random(seed);
        Vec3 half = new Vec3(0.1 + random.nextDouble(), 0.1 + random.nextDouble(), 0.1 + random.nextDouble());
        Transform pose = SampleSolids.pose(random, 5);
        Vec3 lowest = new Vec3(0, -1, 0).rotateBack(pose.rotation).scale(half);
        double height = lowest.normalize();
        double gap = 0.1 * (random.nextDouble() - 0.5);
        pose.position.y = 0.5 + height + gap;

        Manifold manifold =
                Meeting.of(FLOOR, new Ellipsoid(half.x, half.y, half.z), pose).collide(manifolds, 1, 0);

        // The floor's own normal is used, so only rounding is left.
        assertThat(manifold.count).isEqualTo(1);
        assertThat(distance(manifold.normal, new Vec3(0, 1, 0))).isLessThan(1e-12);
        assertThat(manifold.separations[0]).isCloseTo(gap, within(1e-12));
        assertThat(distance(manifold.points[0], lowest.scale(half).transform(pose)))
                .isLessThan(1e-12);
    }

    @Property(tries = 200, seed = "34", shrinking = ShrinkingMode.OFF)
    void twoRoundEllipsoidsMeetAsBallsDo(@ForAll long seed) {
        Random random = new Random(seed);
        double a = 0.1 + random.nextDouble();
        double b = 0.1 + random.nextDouble();
        double gap = 0.2 * (a + b) * (random.nextDouble() - 0.5);
        Transform pose = SampleSolids.pose(random, a + b + gap);
        Vec3 normal = new Vec3().setScaled(pose.position, 1 / (a + b + gap));

        Manifold manifold =
                Meeting.of(new Ellipsoid(a, a, a), new Ellipsoid(b, b, b), pose).collide(manifolds, 1, 0);

        assertThat(manifold.count).isEqualTo(1);
        assertThat(manifold.separations[0]).isCloseTo(gap, within(1e-9));
        assertThat(distance(manifold.normal, normal)).isLessThan(ANGLE);
        assertThat(distance(manifold.points[0], normal.scale(a + gap))).isLessThan(ANGLE * (a + b));
    }

    /** Any direction is as good as any other, so EPA cannot converge. What it stops at must still be true. */
    @Test
    void concentricBallsOverlapByTheSumOfTheirRadii() {
        Manifold manifold = Meeting.of(new Ellipsoid(1, 1, 1), new Ellipsoid(2, 2, 2), new Transform())
                .collide(manifolds, 0, 0);

        assertThat(manifold.separation).isCloseTo(-3, within(1e-12));
        assertThat(manifold.count).isEqualTo(1);
    }

    /** Divided by the half axes, the ellipsoid is the unit ball, and the entry is the lesser root of a quadratic. */
    @Property(tries = 500, seed = "35", shrinking = ShrinkingMode.OFF)
    void aRayEntersAnEllipsoidWhereTheQuadraticSays(@ForAll long seed) {
        Random random = new Random(seed);
        Vec3 half = new Vec3(0.1 + random.nextDouble(), 0.1 + random.nextDouble(), 0.1 + random.nextDouble());
        Vec3 inverse = new Vec3(1 / half.x, 1 / half.y, 1 / half.z);
        Vec3 origin = SampleSolids.direction(random).scale(Math.pow(10, 4 * random.nextDouble() - 1));
        Vec3 direction =
                SampleSolids.direction(random).scale(random.nextDouble()).sub(origin);
        direction.normalize();
        Vec3 from = new Vec3().set(origin).scale(inverse);
        Vec3 along = new Vec3().set(direction).scale(inverse);
        double nearest = -from.dot(along) / along.lengthSquared();
        double room = 1 - new Vec3().set(from).addScaled(along, nearest).lengthSquared();

        GjkRaycast ray = new GjkRaycast();
        double entry = ray.cast(new Ellipsoid(half.x, half.y, half.z), origin, direction);

        if (from.length() < 1) {
            assertThat(entry).isNegative();
        } else if (room < 0 || nearest < 0) {
            assertThat(entry).isInfinite();
        } else {
            // It stops within the noise of the surface, which a ray at a slope of 1% stretches a hundredfold.
            assertThat(entry).isCloseTo(nearest - Math.sqrt(room / along.lengthSquared()), within(1e-8));
            Vec3 normal = from.addScaled(along, entry).scale(inverse);
            normal.normalize();
            assertThat(distance(ray.normal, normal)).isLessThan(ANGLE);
        }
    }

    /** Hides the type of A, of B, or of both. */
    private static Meeting hide(Meeting meeting, int which) {
        Convex a = meeting.a().shape();
        Convex b = meeting.b().shape();
        return Meeting.of(
                which == 1 ? a : new SupportOnly(a),
                which == 0 ? b : new SupportOnly(b),
                meeting.b().pose());
    }

    private static boolean isFaceNormal(Meeting meeting, Vec3 normal) {
        return Stream.concat(meeting.a().normals().stream(), meeting.b().normals().stream())
                .anyMatch(face -> new Vec3().setCross(face, normal).length() < 1e-12);
    }

    private static int deepest(Manifold manifold) {
        int deepest = 0;
        for (int i = 1; i < manifold.count; i++) {
            deepest = manifold.separations[i] < manifold.separations[deepest] ? i : deepest;
        }
        return deepest;
    }

    private static double distance(Vec3 a, Vec3 b) {
        return Math.sqrt(a.distanceSquared(b));
    }

    private static Transform at(double x, double y, double z) {
        Transform pose = new Transform();
        pose.position.set(x, y, z);
        return pose;
    }
}
