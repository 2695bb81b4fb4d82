package dev.firn.physics;

import dev.firn.physics.query.QueryHit;
import dev.firn.physics.query.QueryHits;
import java.util.Objects;

/** A reusable list of what a query found. It allocates only when it holds more hits than it ever has. */
public final class Hits {
    final QueryHits hits;

    /** An empty list. */
    public Hits() {
        this(new QueryHits(QueryHits.Keep.ALL));
    }

    Hits(QueryHits hits) {
        this.hits = hits;
        hits.showWith(Hit::new);
    }

    /** How many there are. */
    public int count() {
        return hits.count();
    }

    /** One of them. The object belongs to the list, and the next query overwrites it. */
    public Hit get(int index) {
        QueryHit hit = hits.get(Objects.checkIndex(index, count()));
        return (Hit) Objects.requireNonNull(hit.view);
    }
}
