package dev.firn.physics.engine;

import dev.firn.physics.broadphase.BroadPhase;
import dev.firn.physics.island.Activity;
import dev.firn.physics.island.Islands;
import dev.firn.physics.island.RestWatcher;
import dev.firn.physics.math.Quat;
import dev.firn.physics.math.Transform;
import dev.firn.physics.math.Vec3;
import dev.firn.physics.snapshot.IntList;
import dev.firn.physics.snapshot.Table;
import dev.firn.physics.state.Bodies;
import dev.firn.physics.state.Contacts;
import dev.firn.physics.state.WorldState;
import dev.firn.physics.support.Tolerances;

/** Changes bodies between ticks without waking them. Vectors passed in are scratch. */
public final class Corrections {
    private final WorldState state;
    private final Bodies bodies;
    private final Contacts contacts;
    private final BroadPhase broadPhase;
    private final Islands islands;
    private final Activity activity;
    private final MotionEditor motion;

    /** Those that have been made {@link Bodies#QUIET} since the last tick. Some may have gone since. */
    private final IntList quiet;

    private final Vec3 vector = new Vec3();
    private final Quat rotation = new Quat();

    Corrections(Engine engine, MotionEditor motion) {
        state = engine.state;
        bodies = state.bodies;
        contacts = state.contacts;
        broadPhase = engine.broadPhase;
        islands = engine.islands;
        activity = engine.activity;
        this.motion = motion;
        quiet = state.registry.addList("quiet body");
    }

    public void correct(int body, Transform pose, Vec3 velocity, Vec3 spin) {
        boolean dynamic = bodies.is(body, Bodies.DYNAMIC);
        boolean resting = !bodies.isAwake(body)
                && (dynamic ? RestWatcher.isSlow(bodies, body, velocity, spin) : velocity.isZero() && spin.isZero());
        if (resting && isAt(body, pose)) {
            return;
        }
        motion.dropTarget(body);
        bodies.place(body, pose, vector);
        state.moves.record(body);
        if (!resting || !bodies.is(body, Bodies.ENABLED)) {
            motion.writeVelocity(body, velocity, spin);
        }
        if (!bodies.is(body, Bodies.ENABLED)) {
            bodies.rememberPose(body);
            return;
        }
        if (!dynamic || !(resting || bodies.isAwake(body))) {
            activity.wake(body);
        }
        if (!bodies.isAwake(body)) {
            makeQuiet(body);
        }
        contacts.invalidateManifolds(body);
        broadPhase.refresh(body);
    }

    public void sleep(int body) {
        if (!bodies.isAwake(body)) {
            return;
        }
        if (!bodies.is(body, Bodies.DYNAMIC)) {
            motion.release(body);
            activity.sleep(body);
            return;
        }
        if (islands.needsSplitting(islands.of(body))) {
            islands.split(islands.of(body));
        }
        activity.sleepIsland(islands.of(body));
        for (int member = islands.firstBody(islands.of(body));
                member != Table.NONE;
                member = islands.nextBody(member)) {
            motion.release(member);
            contacts.invalidateManifolds(member);
            makeQuiet(member);
        }
    }

    /** Once the tick's contacts are linked. */
    void settle() {
        while (!quiet.isEmpty()) {
            int body = quiet.pop();
            if (bodies.is(body, Bodies.QUIET)) {
                bodies.setFlag(body, Bodies.QUIET, false);
                bodies.rememberPose(body);
                state.moves.record(body);
            }
        }
    }

    /** The next tick makes its contacts where it now is. */
    private void makeQuiet(int body) {
        if (!bodies.is(body, Bodies.QUIET)) {
            bodies.setFlag(body, Bodies.QUIET, true);
            quiet.add(body);
        }
        for (int edge = contacts.firstEdgeOfBody(body); edge != Table.NONE; edge = contacts.nextEdgeOfBody(edge)) {
            contacts.setAwake(Contacts.contactOf(edge), true);
        }
    }

    private boolean isAt(int body, Transform pose) {
        return bodies.getPoint(body, Bodies.ORIGIN, vector).distanceSquared(pose.position) == 0
                && bodies.getRotation(body, Bodies.ROTATION, rotation)
                                .normalize()
                                .chordTo(pose.rotation)
                        < Tolerances.SAME_ROTATION;
    }
}
