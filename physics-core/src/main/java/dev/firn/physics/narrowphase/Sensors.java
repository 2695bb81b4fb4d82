package dev.firn.physics.narrowphase;

import dev.firn.physics.math.Bounds;
import dev.firn.physics.math.Scalars;
import dev.firn.physics.snapshot.IntList;
import dev.firn.physics.state.Colliders;
import dev.firn.physics.state.Contacts;
import dev.firn.physics.state.WorldState;
import dev.firn.physics.sweep.Sweep;
import dev.firn.physics.sweep.TimeOfImpact;

/** Raises enter and leave events for where the bodies are at the end of the tick. */
public final class Sensors {
    private final WorldState state;
    private final Contacts contacts;
    private final TimeOfImpact impact = new TimeOfImpact();
    private final Sweep sensor;
    private final Sweep visitor;
    private final Bounds bounds = new Bounds();

    public Sensors(WorldState state) {
        this.state = state;
        contacts = state.contacts;
        sensor = new Sweep(state);
        visitor = new Sweep(state);
    }

    public void update(IntList pairs) {
        for (int i = 0; i < pairs.size(); i++) {
            update(pairs.get(i));
        }
    }

    private void update(int pair) {
        int bodyA = contacts.bodyA(pair);
        int bodyB = contacts.bodyB(pair);
        sensor.behind(bodyA).of(contacts.colliderA(pair));
        visitor.behind(bodyB).of(contacts.colliderB(pair));
        boolean inside = impact.measure(sensor, visitor, 1, 0, contacts.getInt(pair, Contacts.HINT)) < 0;
        contacts.setInt(pair, Contacts.HINT, impact.manifold.hint);
        state.touches.set(pair, inside || (!contacts.is(pair, Contacts.TOUCHING) && passedThrough(pair)));
        if (!inside) {
            state.touches.set(pair, false);
            state.colliders.getBounds(contacts.colliderB(pair), Colliders.BOUNDS, bounds);
            if (!state.colliders.overlaps(contacts.colliderA(pair), bounds)) {
                contacts.destroy(pair);
                return;
            }
        }
        contacts.setAwake(pair, state.bodies.isAwake(bodyA) || state.bodies.isAwake(bodyB));
    }

    /** A fast body can be on one side before the tick and on the other after it. It enters and leaves at once. */
    private boolean passedThrough(int pair) {
        double reach = impact.reach(sensor, visitor);
        double slop = contacts.slop(pair);
        if (reach < Scalars.max(impact.manifold.separation, contacts.getFloat(pair, Contacts.MARGIN))) {
            return false;
        }
        impact.measure(sensor, visitor, 0, reach, 0);
        return impact.find(sensor, visitor, 0, -slop, 0.5 * slop, reach) != TimeOfImpact.NEVER;
    }
}
