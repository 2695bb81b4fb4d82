package dev.firn.physics.state;

import dev.firn.physics.executor.TickExecutor;
import dev.firn.physics.math.Vec3;
import dev.firn.physics.shape.GridStore;
import dev.firn.physics.snapshot.Layout;
import dev.firn.physics.snapshot.Registry;
import dev.firn.physics.snapshot.Table;

/** What the stages of one world share. */
public final class WorldState {
    private static final Layout CLOCK = new Layout("clock");
    private static final int TICK = CLOCK.ints("tick", 2);

    public final StepSettings stepSettings;
    public final TickExecutor executor;
    public final ContactDraft.Modifier modifier;
    public final Registry registry = new Registry();
    private final Table clock = registry.addRow(CLOCK);
    public final Bodies bodies = registry.add(new Bodies(registry));
    public final MotionBounds motionBounds = registry.add(new MotionBounds());
    public final Colliders colliders = registry.add(new Colliders(bodies));
    public final GridStore grids = registry.add(new GridStore(registry));
    public final Compounds compounds = registry.add(new Compounds(registry, bodies, colliders));
    public final Contacts contacts = registry.add(new Contacts(registry, bodies, colliders));
    public final Joints joints = registry.add(new Joints(bodies));
    public final JointAxes jointAxes = registry.add(new JointAxes(joints));
    public final Mechanisms mechanisms = registry.add(new Mechanisms());
    public final Vehicles vehicles = registry.add(new Vehicles(registry, bodies));
    public final ConstraintGraph constraintGraph = new ConstraintGraph(registry, bodies, contacts, joints);
    public final Step step;
    public final BodyTimes times;
    public final AddedMasses addedMasses = new AddedMasses();
    public final EventLog events = registry.add(new EventLog(registry, bodies, colliders));
    public final TouchEvents touches = new TouchEvents(contacts, events);
    public final MoveLog moves = new MoveLog();
    public final Stopwatch stopwatch = new Stopwatch();

    public WorldState(StepSettings stepSettings, TickExecutor executor, ContactDraft.Modifier modifier) {
        this.modifier = modifier;
        this.stepSettings = stepSettings;
        this.executor = executor;
        bodies.setGravity(new Vec3(stepSettings.gravityX(), stepSettings.gravityY(), stepSettings.gravityZ()));
        step = new Step(stepSettings, bodies, constraintGraph);
        times = new BodyTimes(bodies, addedMasses, stepSettings);
    }

    public void reserve(int bodyCount, int contactCount) {
        bodies.reserveLive(bodyCount);
        bodies.awake.reserve(bodyCount);
        motionBounds.reserve(bodyCount);
        colliders.reserveLive(bodyCount);
        contacts.pairs.reserveFor(contactCount);
        contacts.reserveLive(contactCount);
        contacts.awake.reserve(contactCount);
        contacts.separationCache.reserve(contactCount);
        events.reserve(bodyCount + contactCount);
        for (int colour = 0; colour < ConstraintGraph.COLOUR_COUNT; colour++) {
            constraintGraph
                    .contacts(colour)
                    .reserve(colour == ConstraintGraph.OVERFLOW ? contactCount : Math.min(bodyCount, contactCount));
        }
    }

    /** With room for three limited or driven axes in each, as a ragdoll's joints have. */
    public void reserveJoints(int jointCount) {
        joints.reserveLive(jointCount);
        jointAxes.reserveLive(3 * jointCount);
        for (int colour = 0; colour < ConstraintGraph.COLOUR_COUNT; colour++) {
            constraintGraph.joints(colour).reserve(jointCount);
        }
    }

    /** How many ticks have ended. */
    public long tick() {
        return (long) clock.getInt(0, TICK + 1) << 32 | Integer.toUnsignedLong(clock.getInt(0, TICK));
    }

    public void setTick(long tick) {
        clock.setInt(0, TICK, (int) tick);
        clock.setInt(0, TICK + 1, (int) (tick >> 32));
    }
}
