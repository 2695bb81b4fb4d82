package dev.firn.physics.solver;

import dev.firn.physics.math.Vec3;
import dev.firn.physics.snapshot.IntList;
import dev.firn.physics.snapshot.Table;
import dev.firn.physics.state.Bodies;
import dev.firn.physics.state.Contacts;
import dev.firn.physics.state.Joints;
import dev.firn.physics.state.Kicks;
import dev.firn.physics.state.ManifoldInvalidation;
import dev.firn.physics.state.Step;
import dev.firn.physics.state.WorldState;
import dev.firn.physics.work.PerWorker;
import java.util.Arrays;

/** The workers' {@link ReboundQueue}s, and what follows from their logs. An island's rebounds are all in one log, so the workers' order does not matter. */
final class Rebounds {
    private final Bodies bodies;
    private final Contacts contacts;
    private final Joints joints;
    private final Kicks kicks;
    private final Step step;
    private final StepControl control;
    private final JointPasses jointPasses;
    private final PerWorker<ReboundQueue> queues;
    private final int workers;
    private final IntList pushed = new IntList("contact of a rebound");

    /** By contact, and zero for any that is not listed: its impulse, and its fastest approach. */
    private float[] impulses = {};

    private float[] approaches = {};

    private final Vec3 linear = new Vec3();
    private final Vec3 angular = new Vec3();

    Rebounds(WorldState state, SolverBodies packed, JointPasses jointPasses, StepControl control) {
        bodies = state.bodies;
        contacts = state.contacts;
        joints = state.joints;
        kicks = state.times.kicks;
        step = state.step;
        this.control = control;
        this.jointPasses = jointPasses;
        workers = state.executor.workers();
        queues = new PerWorker<>(state.executor, () -> new ReboundQueue(state, packed, jointPasses, control));
    }

    ReboundQueue queueOf(int worker) {
        return queues.get(worker);
    }

    void reserve(int bodyCount, int contactCount) {
        for (int worker = 0; worker < workers; worker++) {
            queues.get(worker).reserve(bodyCount, contactCount);
        }
        if (impulses.length < contactCount) {
            impulses = Arrays.copyOf(impulses, 2 * contactCount);
            approaches = Arrays.copyOf(approaches, impulses.length);
            pushed.reserve(contactCount);
        }
    }

    /** For a step that has elastic contacts, as are the next two. */
    void beginStep() {
        reserve(bodies.awake.size(), contacts.rows());
        for (int worker = 0; worker < workers; worker++) {
            queues.get(worker).beginStep();
        }
    }

    /** Once the substeps have run: tells the step control of their errors, and the sweeps of the bodies' paths. */
    void report() {
        for (int worker = 0; worker < workers; worker++) {
            ReboundLog log = queues.get(worker).log;
            for (int row = 0; row < log.errors.rows(); row++) {
                control.report(
                        log.errors.getInt(row, ReboundLog.BODY),
                        log.errors.floats,
                        row * log.errors.floatStride + ReboundLog.MEASURES);
            }
            for (int row = 0; row < log.kicks.rows(); row++) {
                int place = bodies.getInt(read(log.kicks, row), Bodies.AWAKE_PLACE);
                kicks.add(place, step.start, log.kicks.getFloat(row, ReboundLog.TIME), linear, angular);
            }
        }
    }

    /** Once the constraints are stored, for the islands whose step stands. Adds the contacts that rebounded to {@code changed}, if it lacks them. */
    void store(IntList changed, ManifoldInvalidation invalidation) {
        for (int worker = 0; worker < workers; worker++) {
            ReboundLog log = queues.get(worker).log;
            sumPushes(log.pushes);
            storePulls(log.pulls);
            for (int row = 0; row < log.kicks.rows(); row++) {
                int body = log.kicks.getInt(row, ReboundLog.OWNER);
                if (control.isRejected(body)) {
                    kicks.forget(bodies.getInt(body, Bodies.AWAKE_PLACE));
                } else {
                    invalidation.add(body);
                }
            }
        }
        for (int i = 0; !pushed.isEmpty() && i < changed.size(); i++) {
            storeContact(changed.get(i));
        }
        for (int i = 0; i < pushed.size(); i++) {
            if (storeContact(pushed.get(i))) {
                changed.add(pushed.get(i));
            }
        }
        pushed.resize(0);
    }

    private void sumPushes(Table pushes) {
        for (int row = 0; row < pushes.rows(); row++) {
            int contact = pushes.getInt(row, ReboundLog.CONTACT);
            if (impulses[contact] == 0) {
                pushed.add(contact);
            }
            impulses[contact] += pushes.getFloat(row, ReboundLog.IMPULSE);
            approaches[contact] = Math.max(approaches[contact], pushes.getFloat(row, ReboundLog.APPROACH));
        }
    }

    private void storePulls(Table pulls) {
        for (int row = 0; row < pulls.rows(); row++) {
            int joint = read(pulls, row);
            if (!control.isRejected(joints.body(joint, bodies.isDynamic(joints.body(joint, 1)) ? 1 : 0))) {
                jointPasses.addImpulse(joint, linear, angular);
            }
        }
    }

    /** Loads a change, and returns its owner. */
    private int read(Table changes, int row) {
        changes.getPoint(row, ReboundLog.LINEAR, linear);
        changes.getPoint(row, ReboundLog.ANGULAR, angular);
        return changes.getInt(row, ReboundLog.OWNER);
    }

    /** Returns whether there was anything to store, and leaves nothing for a second call. */
    private boolean storeContact(int contact) {
        boolean stands = impulses[contact] > 0 && !control.isRejected(contacts.bodyB(contact));
        if (stands) {
            contacts.addImpact(contact, impulses[contact], approaches[contact], step);
        }
        impulses[contact] = 0;
        approaches[contact] = 0;
        return stands;
    }
}
