package dev.firn.physics.engine;

import dev.firn.physics.broadphase.BroadPhase;
import dev.firn.physics.broadphase.PairRules;
import dev.firn.physics.continuous.ContinuousCollision;
import dev.firn.physics.executor.TickExecutor;
import dev.firn.physics.field.Buoyancy;
import dev.firn.physics.island.Activity;
import dev.firn.physics.island.Islands;
import dev.firn.physics.island.Sleep;
import dev.firn.physics.joint.JointFrames;
import dev.firn.physics.joint.JointSolver;
import dev.firn.physics.narrowphase.NarrowPhase;
import dev.firn.physics.narrowphase.Sensors;
import dev.firn.physics.snapshot.SnapshotBuffer;
import dev.firn.physics.solver.IslandGroups;
import dev.firn.physics.solver.Solver;
import dev.firn.physics.solver.SolverBodies;
import dev.firn.physics.solver.StepControl;
import dev.firn.physics.state.ContactDraft;
import dev.firn.physics.state.Step;
import dev.firn.physics.state.StepSettings;
import dev.firn.physics.state.Stopwatch;
import dev.firn.physics.state.WorldState;
import dev.firn.physics.vehicle.VehicleSolver;
import dev.firn.physics.vehicle.WheelCasts;
import java.util.function.LongSupplier;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** One world's stages, wired together. */
public final class Engine {
    private enum Phase {
        BETWEEN_TICKS,
        IN_TICK,
        /** A tick threw, and left the tables half updated. */
        BROKEN
    }

    public final WorldState state;
    public final BroadPhase broadPhase;
    public final Islands islands;
    public final JointFrames jointFrames;
    public final NarrowPhase narrowPhase;
    public final Activity activity;

    private final WheelCasts wheelCasts;
    private final Buoyancy buoyancy;
    private final JointSolver jointSolver;
    private final Solver solver;
    private final ContinuousCollision continuous;
    private final Sensors sensors;
    private final Sleep sleep;
    private final MotionEditor motionEditor;
    private final PartEditor partEditor;
    private final BodyEditor bodyEditor;
    private final GridEditor gridEditor;
    private final JointEditor jointEditor;
    private final Corrections corrections;
    private final Quarantine quarantine;
    private final Stepper stepper;
    private Phase phase = Phase.BETWEEN_TICKS;

    public Engine(
            StepSettings stepSettings, TickExecutor executor, PairRules.Veto veto, ContactDraft.Modifier modifier) {
        state = new WorldState(stepSettings, executor, modifier);
        broadPhase = new BroadPhase(state, veto);
        narrowPhase = new NarrowPhase(state, broadPhase);
        islands = state.registry.add(new Islands(state));
        activity = new Activity(state, islands);
        buoyancy = new Buoyancy(state);
        SolverBodies packed = new SolverBodies(state);
        StepControl control = new StepControl(state);
        IslandGroups groups = new IslandGroups(state, control);
        jointSolver = new JointSolver(state, packed, control, groups);
        solver = new Solver(
                state, packed, jointSolver, new VehicleSolver(state, packed, control, groups), control, groups);
        wheelCasts = new WheelCasts(state, broadPhase, activity);
        continuous = new ContinuousCollision(state, broadPhase, packed, control);
        sensors = new Sensors(state, broadPhase, activity);
        sleep = new Sleep(state, islands, activity);
        motionEditor = new MotionEditor(state, broadPhase, activity);
        partEditor = new PartEditor(state, broadPhase, activity, motionEditor);
        bodyEditor = new BodyEditor(state, broadPhase, activity, motionEditor, partEditor);
        gridEditor = new GridEditor(state, broadPhase, activity, partEditor, bodyEditor);
        jointEditor = new JointEditor(state, activity, bodyEditor);
        corrections = new Corrections(this, motionEditor);
        quarantine = new Quarantine(state, packed, bodyEditor);
        jointFrames = new JointFrames(state);
        stepper = new Stepper(this, solver, continuous, buoyancy, quarantine);
    }

    private boolean runStages() {
        Stopwatch watch = state.stopwatch;
        watch.start();
        state.contacts.followCenters();
        motionEditor.stopArrivedBodies();
        if (!broadPhase.pairs.findNewPairs()) {
            return false;
        }
        motionEditor.useTargets();
        state.events.dropPublished();
        watch.lap(Stopwatch.FIND_PAIRS);
        wheelCasts.findGround();
        narrowPhase.updateContacts();
        watch.lap(Stopwatch.UPDATE_CONTACTS);
        int awakeWithContacts = state.bodies.awake.size();
        activity.link(narrowPhase.changedContacts());
        corrections.settle();
        watch.lap(Stopwatch.LINK);
        sensors.findImmersed(narrowPhase.sensorPairs());
        buoyancy.apply(narrowPhase.sensorPairs(), awakeWithContacts);
        wheelCasts.addUnsprungMass();
        watch.lap(Stopwatch.WATER);
        jointSolver.overloaded().clear();
        stepper.advance();
        continuous.sweepBullets();
        watch.lap(Stopwatch.SWEEP);
        broadPhase.updateBounds();
        watch.lap(Stopwatch.UPDATE_BOUNDS);
        sensors.update(narrowPhase.sensorPairs());
        jointEditor.breakAll(jointSolver.overloaded());
        quarantine.setAside();
        watch.lap(Stopwatch.EVENTS);
        sleep.sleepSettled();
        state.events.publish();
        state.setTick(state.tick() + 1);
        watch.lap(Stopwatch.SLEEP);
        return true;
    }

    /** Returns false, before anything has moved, if there would be too many pairs. */
    public boolean step() {
        requireBetweenTicks();
        state.executor.beginTick();
        phase = Phase.IN_TICK;
        Phase outcome = Phase.BROKEN;
        try {
            boolean taken = runStages();
            outcome = Phase.BETWEEN_TICKS;
            return taken;
        } finally {
            phase = outcome;
            state.executor.endTick();
        }
    }

    public void setClock(@Nullable LongSupplier clock) {
        requireBetweenTicks();
        state.stopwatch.setClock(clock);
    }

    public BodyEditor bodyEditor() {
        requireBetweenTicks();
        return bodyEditor;
    }

    public PartEditor partEditor() {
        requireBetweenTicks();
        return partEditor;
    }

    public GridEditor gridEditor() {
        requireBetweenTicks();
        return gridEditor;
    }

    public Corrections corrections() {
        requireBetweenTicks();
        return corrections;
    }

    public JointEditor jointEditor() {
        requireBetweenTicks();
        return jointEditor;
    }

    public MotionEditor motionEditor() {
        requireBetweenTicks();
        return motionEditor;
    }

    public void save(SnapshotBuffer buffer) {
        requireBetweenTicks();
        buffer.save();
    }

    public void restore(SnapshotBuffer buffer) {
        requireOutsideTick();
        buffer.restore();
        resume();
    }

    /** Takes over the state of another world. */
    public void adopt(SnapshotBuffer source, UnaryOperator<Object> translation) {
        requireOutsideTick();
        source.copyTo(state.registry, translation);
        state.moves.record(state.bodies.rows());
        resume();
    }

    private void resume() {
        state.moves.recordAll();
        state.times.now = Step.SLOTS;
        phase = Phase.BETWEEN_TICKS;
    }

    public void requireOutsideTick() {
        if (phase != Phase.BROKEN) {
            requireBetweenTicks();
        }
    }

    public void reserve(int bodyCount, int contactCount) {
        requireBetweenTicks();
        state.reserve(bodyCount, contactCount);
        broadPhase.reserve(bodyCount);
        narrowPhase.reserve(contactCount);
        islands.reserveFor(bodyCount);
        activity.reserve(bodyCount, contactCount);
        solver.reserve(bodyCount, contactCount);
        continuous.reserve(bodyCount);
        stepper.reserve(bodyCount);
        sleep.reserve(bodyCount);
        motionEditor.reserve(bodyCount);
    }

    public void reserveJoints(int bodyCount, int jointCount) {
        state.reserveJoints(jointCount);
        jointSolver.reserve(bodyCount, jointCount);
    }

    public void requireReadable() {
        if (phase == Phase.IN_TICK) {
            throw new IllegalStateException("a world cannot be queried during its tick");
        }
        requireBetweenTicks();
    }

    public void requireBetweenTicks() {
        if (phase != Phase.BETWEEN_TICKS) {
            throw new IllegalStateException(
                    phase == Phase.IN_TICK
                            ? "a world cannot be changed during its tick"
                            : "the last tick threw before it ended; restore a snapshot to go on");
        }
    }
}
