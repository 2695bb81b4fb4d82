package dev.firn.physics.broadphase;

import dev.firn.physics.snapshot.Layout;
import dev.firn.physics.snapshot.Table;
import dev.firn.physics.state.Bodies;
import dev.firn.physics.state.Colliders;
import dev.firn.physics.state.Joints;
import dev.firn.physics.state.WorldState;

/** Decides which colliders may meet. */
public final class PairRules {
    /** The user's pair filter. Any worker may call it. */
    @FunctionalInterface
    public interface Veto {
        boolean allows(int colliderA, int colliderB);
    }

    private static final Layout LAYOUT = new Layout("ignored pair");
    private static final int LOW = LAYOUT.ints("first body", 1);
    private static final int HIGH = LAYOUT.ints("second body", 1);

    private final Bodies bodies;
    private final Colliders colliders;
    private final Joints joints;
    private final Veto veto;
    /** Sorted. */
    private final Table ignored;

    public PairRules(WorldState state, Veto veto) {
        bodies = state.bodies;
        colliders = state.colliders;
        joints = state.joints;
        this.veto = veto;
        ignored = state.registry.add(new Table(LAYOUT));
    }

    /** Everything but the veto. Many threads may ask at once. */
    public boolean admits(int a, int b) {
        int bodyA = colliders.body(a);
        int bodyB = colliders.body(b);
        if (!colliders.masksAdmit(a, b)) {
            return false;
        }
        int types = bodies.getInt(bodyA, Bodies.FLAGS) | bodies.getInt(bodyB, Bodies.FLAGS);
        int sensors = (colliders.isSensor(a) ? 1 : 0) + (colliders.isSensor(b) ? 1 : 0);
        int movers = sensors == 0 ? Bodies.DYNAMIC : Bodies.DYNAMIC | Bodies.KINEMATIC;
        boolean canMeet = sensors < 2 && (types & movers) != 0;
        return canMeet && admitsBodies(bodyA, bodyB);
    }

    /** As much of that as does not depend on the parts. */
    public boolean admitsBodies(int bodyA, int bodyB) {
        return bodyA != bodyB && !isIgnored(bodyA, bodyB) && !joints.keepApart(bodyA, bodyB);
    }

    public boolean userAllows(int a, int b) {
        return veto.allows(a, b);
    }

    public void setIgnored(int bodyA, int bodyB, boolean ignore) {
        int place = find(bodyA, bodyB);
        if (ignore && place < 0) {
            for (int row = ignored.append(); row > ~place; row--) {
                ignored.copyRow(row - 1, row);
            }
            ignored.setInt(~place, LOW, Math.min(bodyA, bodyB));
            ignored.setInt(~place, HIGH, Math.max(bodyA, bodyB));
            count(~place, 1);
        } else if (!ignore && place >= 0) {
            removeRow(place);
        }
    }

    public void forget(int body) {
        for (int row = ignored.rows() - 1; bodies.getInt(body, Bodies.IGNORED_PAIRS) > 0; row--) {
            if (ignored.getInt(row, LOW) == body || ignored.getInt(row, HIGH) == body) {
                removeRow(row);
            }
        }
    }

    private boolean isIgnored(int bodyA, int bodyB) {
        return bodies.getInt(bodyA, Bodies.IGNORED_PAIRS) > 0 && find(bodyA, bodyB) >= 0;
    }

    /** The pair's row, or the complement of the row where it belongs. */
    private int find(int bodyA, int bodyB) {
        long key = (long) Math.min(bodyA, bodyB) << 32 | Math.max(bodyA, bodyB);
        int low = 0;
        int high = ignored.rows();
        while (low < high) {
            int middle = (low + high) >>> 1;
            long there = (long) ignored.getInt(middle, LOW) << 32 | ignored.getInt(middle, HIGH);
            if (there == key) {
                return middle;
            } else if (there < key) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return ~low;
    }

    private void removeRow(int place) {
        count(place, -1);
        for (int row = place + 1; row < ignored.rows(); row++) {
            ignored.copyRow(row, row - 1);
        }
        ignored.truncate(ignored.rows() - 1);
    }

    private void count(int row, int change) {
        bodies.addInt(ignored.getInt(row, LOW), Bodies.IGNORED_PAIRS, change);
        bodies.addInt(ignored.getInt(row, HIGH), Bodies.IGNORED_PAIRS, change);
    }
}
