package dev.firn.character.actor;

import dev.firn.character.state.Count;
import dev.firn.character.state.Ledger;
import dev.firn.physics.Body;
import dev.firn.physics.math.Vec3;

/**
 * The bodies that have squeezed an actor against something else until there was no room. The level wins: they pass through the actor, which keeps its
 * place along the squeeze until they have gone.
 */
final class Crushers {
    /** A fifth is not let through. */
    private static final int MOST = 4;

    /** The direction of the first one's push, in the world; zero if there is none. */
    final Vec3 axis;

    private final Count count;
    private final double[] ids;

    Crushers(Ledger ledger) {
        axis = ledger.vector();
        count = ledger.count();
        ids = ledger.reals(MOST);
    }

    int count() {
        return count.value;
    }

    int id(int place) {
        return (int) ids[place];
    }

    boolean has(Body body) {
        for (int place = 0; place < count.value; place++) {
            if (ids[place] == body.id()) {
                return true;
            }
        }
        return false;
    }

    /** Returns whether there was room for it. */
    boolean add(Body body, Vec3 normal) {
        if (count.value == MOST) {
            return false;
        }
        if (count.value == 0) {
            axis.set(normal);
        }
        ids[count.value++] = body.id();
        return true;
    }

    void remove(int place) {
        ids[place] = ids[--count.value];
        ids[count.value] = 0;
        if (count.value == 0) {
            axis.zero();
        }
    }

    /** Takes out of a vector what would go along the squeeze. */
    Vec3 hold(Vec3 vector) {
        return vector.addScaled(axis, -vector.dot(axis));
    }
}
