package dev.firn.physics.query;

import dev.firn.physics.state.Bodies;
import dev.firn.physics.state.Colliders;
import dev.firn.physics.state.WorldState;
import java.util.List;
import java.util.function.BiPredicate;
import org.jspecify.annotations.Nullable;

/**
 * Which colliders a query sees.
 *
 * @param types any of the type flags of {@link Bodies}
 * @param ignored handles of bodies
 * @param test is given the handles of a body and a part
 */
public record Selection(
        int layers,
        int types,
        boolean sensors,
        List<Object> ignored,
        @Nullable BiPredicate<Object, Object> test) {
    boolean admits(WorldState state, int collider) {
        Colliders colliders = state.colliders;
        // A part on no layer is still found by a query that asks for all of them.
        if ((layers != -1 && !colliders.hasAny(collider, Colliders.LAYER, layers))
                || (!sensors && colliders.isSensor(collider))) {
            return false;
        }
        int body = colliders.body(collider);
        for (int i = 0; i < ignored.size(); i++) {
            if (ignored.get(i).equals(state.bodies.getRef(body, Bodies.HANDLE))) {
                return false;
            }
        }
        return state.bodies.is(body, types)
                && (test == null
                        || test.test(
                                state.bodies.getRef(body, Bodies.HANDLE), colliders.getRef(collider, Colliders.PART)));
    }
}
