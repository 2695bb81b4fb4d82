package dev.firn.physics;

import dev.firn.physics.query.Selection;
import dev.firn.physics.state.Bodies;
import dev.firn.physics.support.Require;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.BiPredicate;

/** Which parts a query sees. Immutable: each method returns a changed copy, so make one once and share it between threads. */
public final class QueryFilter {
    /** Every part of every enabled body, except sensors. */
    public static final QueryFilter SOLIDS =
            new QueryFilter(new Selection(-1, Bodies.ANY_TYPE, false, List.of(), null));

    final Selection selection;

    private QueryFilter(Selection selection) {
        this.selection = selection;
    }

    /** Sees only parts whose layer shares a bit with the mask; −1, the default, sees all. Parts' own masks do not count. */
    public QueryFilter layers(int mask) {
        Selection old = selection;
        return new QueryFilter(new Selection(mask, old.types(), old.sensors(), old.ignored(), old.test()));
    }

    /** Sees only bodies of these types; by default, all. Leaving a type out saves the search among its bodies. */
    public QueryFilter types(BodyType... types) {
        Require.notNull("types", types);
        int flags = 0;
        for (BodyType type : types) {
            flags |= type.flag();
        }
        Selection old = selection;
        return new QueryFilter(new Selection(old.layers(), flags, old.sensors(), old.ignored(), old.test()));
    }

    /** Whether it sees sensors too, water included (false). */
    public QueryFilter sensors(boolean seen) {
        Selection old = selection;
        return new QueryFilter(new Selection(old.layers(), old.types(), seen, old.ignored(), old.test()));
    }

    /** Leaves these bodies out, as well as those that it already does. A later body with the same id is not left out. */
    public QueryFilter ignoring(Body... bodies) {
        Require.notNull("bodies", bodies);
        Selection old = selection;
        List<Object> ignored = new ArrayList<>(old.ignored());
        ignored.addAll(List.of(bodies));
        return new QueryFilter(
                new Selection(old.layers(), old.types(), old.sensors(), List.copyOf(ignored), old.test()));
    }

    /**
     * Sees only parts that pass this test too, in place of any earlier one. It runs on the asking thread, in no fixed order,
     * and must neither change the world nor use the {@link Queries} that is asking.
     */
    public QueryFilter where(BiPredicate<Body, Part> test) {
        Objects.requireNonNull(test, "test");
        Selection old = selection;
        return new QueryFilter(new Selection(
                old.layers(),
                old.types(),
                old.sensors(),
                old.ignored(),
                (body, part) -> test.test((Body) body, (Part) part)));
    }
}
