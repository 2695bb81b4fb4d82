package dev.firn.physics.decompose;

import dev.firn.physics.math.Vec3;
import dev.firn.physics.support.Aabb;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Merges hulls in pairs, least concavity first. It goes on while the concavity stays within the limit, or there are too
 * many hulls.
 */
final class Merger {
    private static final class HullGroup {
        final List<Vec3> points;
        final Aabb bounds;
        final double volume;
        boolean joined;

        HullGroup(BudgetHull hull) {
            points = hull.vertices();
            bounds = BudgetHull.boundsOf(points);
            volume = hull.volume();
        }
    }

    /**
     * A possible merge. Until its hull is built, its concavity is estimated from the pair's distance, so far pairs are
     * never built.
     */
    private record Pair(
            int a,
            int b,
            double protrusion,
            double growth,
            @Nullable HullGroup union) {}

    private final List<HullGroup> groups = new ArrayList<>();
    private final PriorityQueue<Pair> pairs = new PriorityQueue<>(Comparator.comparingDouble(Pair::protrusion)
            .thenComparingDouble(Pair::growth)
            .thenComparingInt(Pair::a)
            .thenComparingInt(Pair::b));
    private final Voxels voxels;
    private final BudgetHull.Detail detail;
    private final double concavity;

    Merger(Voxels voxels, BudgetHull.Detail detail, double concavity) {
        this.voxels = voxels;
        this.detail = detail;
        this.concavity = concavity;
    }

    /** The points of each hull that is left. */
    List<List<Vec3>> merge(List<BudgetHull> hulls, int most) {
        hulls.forEach(hull -> add(new HullGroup(hull)));
        int count = hulls.size();
        while (!pairs.isEmpty() && (count > most || pairs.element().protrusion() <= concavity)) {
            Pair pair = pairs.remove();
            HullGroup a = groups.get(pair.a());
            HullGroup b = groups.get(pair.b());
            HullGroup union = pair.union();
            if (a.joined || b.joined) {
                continue;
            }
            if (union == null) {
                List<Vec3> points = new ArrayList<>(a.points);
                points.addAll(b.points);
                BudgetHull hull = new BudgetHull(points, detail);
                double protrusion = Math.max(concavity, voxels.protrusion(hull));
                pairs.add(new Pair(
                        pair.a(), pair.b(), protrusion, hull.volume() - a.volume - b.volume, new HullGroup(hull)));
            } else {
                a.joined = true;
                b.joined = true;
                add(union);
                count--;
            }
        }
        return groups.stream()
                .filter(group -> !group.joined)
                .map(group -> group.points)
                .collect(Collectors.toList());
    }

    private void add(HullGroup group) {
        for (int i = 0; i < groups.size(); i++) {
            HullGroup other = groups.get(i);
            if (!other.joined) {
                double guess = Math.max(concavity, gap(group.bounds, other.bounds) / 2);
                pairs.add(new Pair(i, groups.size(), guess, Double.NEGATIVE_INFINITY, null));
            }
        }
        groups.add(group);
    }

    private static double gap(Aabb a, Aabb b) {
        double gap = 0;
        for (int axis = 0; axis < 3; axis++) {
            gap = Math.max(gap, Math.max(a.min.get(axis) - b.max.get(axis), b.min.get(axis) - a.max.get(axis)));
        }
        return gap;
    }
}
