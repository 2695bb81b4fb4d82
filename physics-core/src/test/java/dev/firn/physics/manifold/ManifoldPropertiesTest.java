package dev.firn.physics.manifold;

import static org.assertj.core.api.Assertions.assertThat;

import dev.firn.physics.math.Vec3;
import dev.firn.physics.shape.Convex;
import dev.firn.physics.shape.Cylinder;
import dev.firn.physics.shape.SampleSolids;
import java.util.Arrays;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.Tag;
import org.junit.jupiter.api.Test;

/** Every pair of kinds, in random and aligned poses, apart and overlapping, against {@link Meeting}'s slow search. */
class ManifoldPropertiesTest {
    private static final int POSES = 6;

    private final Manifolds manifolds = new Manifolds();

    @Tag("long")
    @Property(tries = 700, seed = "20", shrinking = ShrinkingMode.OFF)
    void manifoldsAgreeWithASlowSearch(@ForAll SampleSolids kindA, @ForAll SampleSolids kindB, @ForAll long seed) {
        Random random = new Random(seed);
        double size = Math.pow(10, random.nextInt(6) - 2);
        Convex a = kindA.make(random, size);
        Convex b = kindB.make(random, random.nextInt(4) == 0 ? 30 * size : size);
        int staleAxis = random.nextInt();
        for (int pose = 0; pose < POSES; pose++) {
            Meeting meeting = Meeting.random(a, b, random);
            double best = meeting.bestGap(random);
            double reach = random.nextInt(8) == 0 ? 0 : size * (random.nextBoolean() ? 0.02 : 3);
            Manifold fresh = meeting.collide(manifolds, reach, 0);
            check(meeting, fresh, Math.max(best, meeting.climb(fresh.normal, random)), reach);
            check(meeting, meeting.collide(manifolds, reach, fresh.cachedAxis), best, reach);
            check(meeting, meeting.collide(manifolds, reach, staleAxis), best, reach);
            check(meeting, meeting.collide(manifolds, reach, madeUpAxis(random)), best, reach);
            check(meeting.swapped(), meeting.swapped().collide(manifolds, reach, 0), best, reach);
            checkDistance(meeting, best);
            // Threads share out pairs in any order, so nothing may linger in the scratch.
            assertThat(describe(meeting.collide(manifolds, reach, staleAxis)))
                    .isEqualTo(describe(meeting.collide(new Manifolds(), reach, staleAxis)));
            staleAxis = fresh.cachedAxis;
        }
    }

    /** In these a cylinder's lowest point lies in a triangle's plane, far to one side of it. */
    @Test
    void aPointInATrianglesPlaneIsNoProofOfTouching() {
        manifoldsAgreeWithASlowSearch(SampleSolids.TRIANGLE, SampleSolids.CYLINDER, 495_737_409);
        manifoldsAgreeWithASlowSearch(SampleSolids.TRIANGLE, SampleSolids.CYLINDER, 21_774_313);
    }

    static String describe(Manifold manifold) {
        return manifold.normal + " " + manifold.separation + " " + manifold.cachedAxis
                + Arrays.toString(manifold.points) + Arrays.toString(manifold.separations)
                + Arrays.toString(manifold.ids);
    }

    private static int madeUpAxis(Random random) {
        return SatCache.of((1 + random.nextInt(4)) << 28, random.nextInt(12), random.nextInt(12));
    }

    static void check(Meeting meeting, Manifold manifold, double best, double reach) {
        double slop = meeting.slop();
        double epsilon = meeting.epsilon();
        atMost("error in the normal's length", Math.abs(manifold.normal.length() - 1), 1e-12);
        atMost("error in the gap", Math.abs(manifold.separation - meeting.gapAlong(manifold.normal)), epsilon);
        if (manifold.separation > reach) {
            assertThat(manifold.count).as("points out of reach").isZero();
            return;
        }
        double allowed = best <= epsilon ? slop : isRound(meeting) ? 0 : Math.min(slop, best / 2);
        atMost("shortfall from the best gap", best - manifold.separation, allowed + epsilon);
        assertThat(manifold.count).as("points").isBetween(1, 4);
        assertThat(Arrays.copyOf(manifold.ids, manifold.count)).as("ids").doesNotHaveDuplicates();

        double deepest =
                Arrays.stream(manifold.separations, 0, manifold.count).min().orElseThrow();
        atMost("depth lost", deepest - manifold.separation, 2.5 * slop + epsilon);
        atMost("depth invented", manifold.separation - deepest, epsilon);
        for (int i = 0; i < manifold.count; i++) {
            double separation = manifold.separations[i];
            atMost("a point's separation", separation, reach);
            Vec3 onA = new Vec3().set(manifold.points[i]).addScaled(manifold.normal, -separation);
            double offA = meeting.a().distance(onA);
            double offB = meeting.b().distance(manifold.points[i]);
            atMost("distance outside a shape", Math.max(offA, offB), 4 * slop + epsilon);
            // A rounded shape's points lie a radius from its core along the normal, so under any face that slopes away.
            double under = separation - deepest > epsilon ? 1 : 0.01;
            atMost(
                    "distance inside A",
                    -offA,
                    4 * slop + epsilon + under * meeting.a().shape().rounding);
            atMost(
                    "distance inside B",
                    -offB,
                    4 * slop + epsilon + under * meeting.b().shape().rounding);
        }
    }

    private static boolean isRound(Meeting meeting) {
        Convex a = meeting.a().shape();
        Convex b = meeting.b().shape();
        return a.rounding + b.rounding > 0 || a instanceof Cylinder || b instanceof Cylinder;
    }

    /** Two points that lie in the shapes bound the distance from above, and a gap along the normal from below. */
    private static void checkDistance(Meeting meeting, double best) {
        Gjk distance = new Gjk();
        double found = distance.between(
                meeting.a().shape(), meeting.b().shape(), meeting.b().pose());
        double error = 100 * meeting.epsilon();
        atMost("point A's distance from A", meeting.a().distance(distance.pointA), error);
        atMost("point B's distance from B", meeting.b().distance(distance.pointB), error);
        atMost(
                "error in the points' distance",
                Math.abs(Math.sqrt(distance.pointA.distanceSquared(distance.pointB)) - found),
                error);
        atMost("distance missed", best - found, error);
        if (found > meeting.slop()) {
            atMost("distance invented", found - meeting.gapAlong(distance.normal), error);
        }
    }

    private static void atMost(String what, double value, double limit) {
        if (!(value <= limit)) {
            throw new AssertionError(what + " must be at most " + limit + ", but was " + value);
        }
    }
}
