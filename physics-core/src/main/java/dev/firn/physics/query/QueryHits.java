package dev.firn.physics.query;

import dev.firn.physics.math.Vec3;
import java.util.Arrays;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The hits of one query. It allocates only to grow. */
public final class QueryHits {
    /** Which of the hits that are offered it keeps. */
    public enum Keep {
        CLOSEST,
        ANY,
        ALL
    }

    final Keep keep;

    private final Vec3 offset = new Vec3();
    private QueryHit[] hits = {};
    private int count;
    private @Nullable Function<QueryHit, Object> views;

    public QueryHits(Keep keep) {
        this.keep = keep;
        grow(keep == Keep.ALL ? 16 : 1);
    }

    /** Gives each record a view, now and whenever the list grows. */
    public void showWith(Function<QueryHit, Object> viewMaker) {
        views = viewMaker;
        for (QueryHit hit : hits) {
            hit.view = viewMaker.apply(hit);
        }
    }

    public int count() {
        return count;
    }

    public QueryHit get(int index) {
        return hits[index];
    }

    public void clear() {
        count = 0;
    }

    void offer(QueryHit hit) {
        if (keep == Keep.ALL || count == 0) {
            if (count == hits.length) {
                grow(2 * count);
            }
            hits[count++].set(hit);
        } else if (keep == Keep.CLOSEST && hit.precedes(hits[0])) {
            hits[0].set(hit);
        }
    }

    /** Offers the hit, unless one in much the same plane is there already, as at the seam of two triangles. */
    void offerIfNew(QueryHit hit, double tolerance) {
        for (int i = 0; i < count; i++) {
            if (hits[i].isOnPartOf(hit)
                    && hits[i].normal.distanceSquared(hit.normal) < tolerance * tolerance
                    && Math.abs(offset.setDifference(hits[i].point, hit.point).dot(hit.normal)) < tolerance) {
                return;
            }
        }
        offer(hit);
    }

    /** Keeps the order of the rest. */
    void remove(int index) {
        QueryHit removed = hits[index];
        System.arraycopy(hits, index + 1, hits, index, --count - index);
        hits[count] = removed;
    }

    /** Shell's sort, with Knuth's gaps: the library's allocates. */
    void sort() {
        int gap = 1;
        while (gap < count / 3) {
            gap = 3 * gap + 1;
        }
        for (; gap > 0; gap /= 3) {
            for (int i = gap; i < count; i++) {
                QueryHit hit = hits[i];
                int at = i;
                for (; at >= gap && hit.precedes(hits[at - gap]); at -= gap) {
                    hits[at] = hits[at - gap];
                }
                hits[at] = hit;
            }
        }
    }

    private void grow(int capacity) {
        int old = hits.length;
        hits = Arrays.copyOf(hits, capacity);
        for (int i = old; i < capacity; i++) {
            hits[i] = new QueryHit();
            hits[i].view = views == null ? null : views.apply(hits[i]);
        }
    }
}
