package dev.firn.physics.narrowphase;

import dev.firn.physics.broadphase.BroadPhase;
import dev.firn.physics.island.Activity;
import dev.firn.physics.math.Scalars;
import dev.firn.physics.midphase.FatVolumes;
import dev.firn.physics.shape.Composite;
import dev.firn.physics.snapshot.IntList;
import dev.firn.physics.state.Contacts;
import dev.firn.physics.state.WorldState;
import dev.firn.physics.support.Tolerances;
import dev.firn.physics.sweep.BentPath;
import dev.firn.physics.sweep.MeshSweep;
import dev.firn.physics.sweep.PiecePairs;
import dev.firn.physics.sweep.Sweep;
import dev.firn.physics.sweep.TimeOfImpact;

/** Raises enter and leave events for where the bodies are at the end of the tick. */
public final class Sensors {
    private static final int OUTSIDE = 0;
    /** A fast body can be on one side before the tick and on the other after it. It enters and leaves at once. */
    private static final int PASSED_THROUGH = 1;

    private static final int INSIDE = 2;

    private final WorldState state;
    private final Contacts contacts;
    private final TimeOfImpact impact = new TimeOfImpact();
    private final Sweep sensor;
    private final Sweep visitor;
    private final BentPath path;
    private final SensorFinder finder;
    private final MeshSweep pass;
    private final PiecePairs pieces = new PiecePairs();
    private final FatVolumes volumes;
    private final Activity activity;

    /** Sleepers that water has reached. They wake last, since they have no path in this tick. */
    private final IntList flooded = new IntList("flooded body");

    private int endAxis;

    public Sensors(WorldState state, BroadPhase broadPhase, Activity activity) {
        this.activity = activity;
        this.state = state;
        contacts = state.contacts;
        sensor = new Sweep(state);
        visitor = new Sweep(state);
        path = new BentPath(state);
        finder = new SensorFinder(state, broadPhase);
        pass = new MeshSweep(state);
        volumes = new FatVolumes(state);
    }

    /** Before a tick's forces: a body that was made in water, or put there, has its lift at once. */
    public void findImmersed(IntList pairs) {
        for (int i = 0; i < pairs.size(); i++) {
            int pair = pairs.get(i);
            if (contacts.isWithWater(pair)
                    && !contacts.is(pair, Contacts.TOUCHING)
                    && state.bodies.isAwake(contacts.bodyB(pair))) {
                sensor.ahead(contacts.bodyA(pair), 0);
                visitor.ahead(contacts.bodyB(pair), 0);
                state.touches.set(pair, meetOnSweeps(pair) == INSIDE);
            }
        }
    }

    /** Takes the pairs that were awake when the tick began, and adds any that were met since. */
    public void update(IntList pairs) {
        finder.addPairsOnBentPaths(pairs);
        for (int i = 0; i < pairs.size(); i++) {
            update(pairs.get(i));
        }
        while (!flooded.isEmpty()) {
            activity.wakeIsland(flooded.pop());
        }
    }

    private void update(int pair) {
        int bodyA = contacts.bodyA(pair);
        int bodyB = contacts.bodyB(pair);
        int meeting;
        if (!contacts.is(pair, Contacts.TOUCHING) && (path.find(bodyB, visitor) || path.find(bodyA, sensor))) {
            meeting = Math.max(Math.min(meetOnLeg(pair, false), PASSED_THROUGH), meetOnLeg(pair, true));
        } else {
            sensor.behind(bodyA);
            visitor.behind(bodyB);
            meeting = meetOnSweeps(pair);
        }
        boolean wasDry = !contacts.isInWater(pair);
        state.touches.set(pair, meeting != OUTSIDE);
        if (wasDry && contacts.isInWater(pair) && !state.bodies.isAwake(bodyB)) {
            flooded.add(bodyB);
        }
        if (meeting != INSIDE) {
            state.touches.set(pair, false);
            if (!volumes.mayMeet(contacts.colliderA(pair), contacts.colliderB(pair))) {
                contacts.destroy(pair);
                return;
            }
        }
        contacts.setAwake(pair, state.bodies.isAwake(bodyA) || state.bodies.isAwake(bodyB));
    }

    private int meetOnLeg(int pair, boolean second) {
        path.leg(contacts.bodyA(pair), second, sensor);
        path.leg(contacts.bodyB(pair), second, visitor);
        return meetOnSweeps(pair);
    }

    private int meetOnSweeps(int pair) {
        sensor.of(contacts.colliderA(pair));
        visitor.of(contacts.colliderB(pair));
        return PiecePairs.eitherIsGrid(sensor, visitor) ? meetPieces(pair) : meet(pair);
    }

    private int meetPieces(int pair) {
        int closest = OUTSIDE;
        pieces.begin(sensor, visitor, 0, false);
        while (closest != INSIDE && pieces.next()) {
            closest = Math.max(closest, meet(pair));
        }
        return closest;
    }

    private int meet(int pair) {
        if (sensor.geometry() instanceof Composite) {
            return visitor.geometry() instanceof Composite ? OUTSIDE : meetTriangles(pair, sensor, visitor);
        }
        if (visitor.geometry() instanceof Composite) {
            return meetTriangles(pair, visitor, sensor);
        }
        int meeting = meet(pair, sensor, visitor, contacts.getInt(pair, Contacts.CACHED_AXIS));
        contacts.setInt(pair, Contacts.CACHED_AXIS, endAxis);
        return meeting;
    }

    /** A mesh has no inside, so only its triangles count, from either side. */
    private int meetTriangles(int pair, Sweep mesh, Sweep convex) {
        int count = pass.begin(mesh, convex, 0);
        int closest = OUTSIDE;
        for (int place = 0; place < count && closest != INSIDE; place++) {
            pass.load(place);
            if (pass.planeSeparation() <= pass.closing(pass.normal)) {
                closest = Math.max(closest, meet(pair, pass.triangleAtRest(), pass.mover, 0));
            }
        }
        return closest;
    }

    private int meet(int pair, Sweep a, Sweep b, int cachedAxis) {
        double separation = impact.measure(a, b, 1, 0, cachedAxis);
        endAxis = impact.manifold.cachedAxis;
        if (separation < 0) {
            return INSIDE;
        }
        double maxSeparation = impact.motionBound(a, b);
        if (contacts.is(pair, Contacts.TOUCHING)
                || maxSeparation < Scalars.max(separation, contacts.getFloat(pair, Contacts.MARGIN))) {
            return OUTSIDE;
        }
        double slop = contacts.slop(pair);
        impact.measure(a, b, 0, maxSeparation, 0);
        return impact.find(a, b, 0, -slop, Tolerances.SENSOR_TOI_SLOPS * slop, maxSeparation) != TimeOfImpact.NEVER
                ? PASSED_THROUGH
                : OUTSIDE;
    }
}
