package dev.firn.physics.solver;

import dev.firn.physics.math.Vec3;
import dev.firn.physics.snapshot.IntList;
import dev.firn.physics.state.Bodies;
import dev.firn.physics.state.ConstraintGraph;
import dev.firn.physics.state.Contacts;
import dev.firn.physics.state.EventLog;
import dev.firn.physics.state.Stopwatch;
import dev.firn.physics.state.WorldState;
import dev.firn.physics.work.ListStage;
import dev.firn.physics.work.PerWorker;

/**
 * The soft step (Erin Catto, "Solver2D", 2024). Each substep integrates the velocities and warm-starts, solves the soft
 * constraints with bias, integrates the positions, and relaxes: it solves again without the bias. Restitution follows
 * the last substep.
 */
public final class Solver {
    private static final int BODIES_PER_ITEM = 256;

    private final WorldState state;
    private final SolverBodies packed;
    private final JointPasses joints;
    private final ContactSolver contacts;
    private final Restitution restitution;
    private final Props props;
    private final ListStage loadBodies;
    private final ListStage integrateVelocities;
    private final ListStage integratePositions;
    private final ListStage storeBodies;
    private final IntList coloursInUse = new IntList("colour in use");
    private final IntList changed = new IntList("changed contact");

    private final Vec3 point = new Vec3();
    private final Vec3 vector = new Vec3();

    public Solver(WorldState state, SolverBodies packed, JointPasses joints) {
        this.state = state;
        this.packed = packed;
        this.joints = joints;
        contacts = new ContactSolver(state, packed);
        restitution = new Restitution(state, packed);
        props = new Props(state, packed);
        PerWorker<Integrator> integrators = new PerWorker<>(state.executor, () -> new Integrator(state, packed));
        loadBodies = onAwakeBodies((from, to, worker) -> integrators.get(worker).load(from, to));
        integrateVelocities =
                onAwakeBodies((from, to, worker) -> integrators.get(worker).integrateVelocities(from, to, false));
        integratePositions =
                onAwakeBodies((from, to, worker) -> integrators.get(worker).integratePositions(from, to));
        storeBodies =
                onAwakeBodies((from, to, worker) -> integrators.get(worker).store(from, to));
        coloursInUse.reserve(ConstraintGraph.COLOUR_COUNT);
    }

    public void reserve(int bodyCount, int contactCount) {
        packed.reserve(bodyCount);
        contacts.reserve(contactCount);
        restitution.reserve(contactCount);
        changed.reserve(contactCount);
    }

    public void solve() {
        packed.reserve(state.bodies.awake.size());
        packed.anyOverSpeedCap = false;
        packed.anyNotFinite = false;
        loadBodies.execute();
        props.strengthen();
        loadConstraints();
        state.stopwatch.lap(Stopwatch.PREPARE);
        run(ContactSolver.Pass.WARM_START);
        for (int substep = 0; substep < state.stepSettings.substeps(); substep++) {
            if (substep > 0) {
                integrateVelocities.execute();
            }
            for (int iteration = 0; iteration < state.stepSettings.iterations(); iteration++) {
                run(ContactSolver.Pass.SOLVE);
            }
            integratePositions.execute();
            joints.followBodies();
            run(substep + 1 < state.stepSettings.substeps() ? ContactSolver.Pass.RELAX : ContactSolver.Pass.LAST_RELAX);
        }
        state.stopwatch.lap(Stopwatch.SOLVE);
        joints.store();
        contacts.store(changed);
        for (int i = 0; i < changed.size(); i++) {
            restitution.consider(changed.get(i));
        }
        restitution.bounce();
        for (int i = 0; i < changed.size(); i++) {
            report(changed.get(i));
        }
        storeBodies.execute();
    }

    private ListStage onAwakeBodies(ListStage.Run run) {
        return ListStage.writingBodies(state.executor, state.bodies.awake, BODIES_PER_ITEM, run);
    }

    private void loadConstraints() {
        contacts.load();
        joints.load();
        coloursInUse.clear();
        for (int colour = 0; colour < ConstraintGraph.COLOUR_COUNT; colour++) {
            if (contacts.hasContacts(colour) || joints.hasJoints(colour)) {
                coloursInUse.add(colour);
            }
        }
    }

    private void run(ContactSolver.Pass pass) {
        for (int i = 0; i < coloursInUse.size(); i++) {
            int colour = coloursInUse.get(i);
            switch (pass) {
                case WARM_START -> joints.warmStart(colour);
                case SOLVE -> joints.solve(colour);
                case RELAX, LAST_RELAX -> joints.relax(colour);
            }
            contacts.run(pass, colour);
        }
        if (pass != ContactSolver.Pass.WARM_START) {
            joints.finishPass(pass != ContactSolver.Pass.SOLVE);
        }
    }

    private void report(int contact) {
        Contacts table = state.contacts;
        state.touches.set(contact, table.touches(contact));
        float speed = table.getFloat(contact, Contacts.APPROACH_SPEED);
        float impulse = table.hitImpulse(contact);
        if (impulse > 0 && speed > state.stepSettings.hitSpeed()) {
            EventLog events = state.events;
            int hit = events.addForPair(EventLog.CONTACT_HIT, table.colliderA(contact), table.colliderB(contact));
            events.setPoint(hit, EventLog.POINT, hitPoint(contact));
            events.setVector(hit, EventLog.NORMAL, table.getVector(contact, Contacts.NORMAL, vector));
            events.setFloat(hit, EventLog.SPEED, speed);
            events.setFloat(hit, EventLog.IMPULSE, impulse);
        }
    }

    /** The manifold's centre on A's surface, at the end of the tick. */
    private Vec3 hitPoint(int contact) {
        int body = state.contacts.bodyA(contact);
        int row = SolverBodies.rowOf(state.bodies.getInt(body, Bodies.AWAKE_PLACE));
        return state.bodies
                .getPoint(body, Bodies.CENTER, point)
                .add(state.contacts.getVector(contact, Contacts.ANCHOR_A, vector))
                .add(vector.load(packed.masses, row + SolverBodies.DISPLACEMENT));
    }
}
