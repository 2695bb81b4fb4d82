package dev.firn.physics;

import dev.firn.physics.engine.EnergyMeter;
import dev.firn.physics.engine.Engine;
import dev.firn.physics.engine.Fingerprinter;
import dev.firn.physics.engine.MotionEditor;
import dev.firn.physics.math.Transform;
import dev.firn.physics.math.Vec3;
import dev.firn.physics.state.Bodies;
import dev.firn.physics.state.Colliders;
import dev.firn.physics.state.ContactDraft;
import dev.firn.physics.state.Contacts;
import dev.firn.physics.state.Joints;
import dev.firn.physics.support.Aabb;
import dev.firn.physics.support.Require;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.LongSupplier;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/**
 * A set of bodies that advances in fixed ticks. The same calls give the same bits on every JVM, CPU and executor.
 *
 * <p>One thread at a time may use a world; separate worlds share nothing. Callbacks and {@link Queries} that run side by side may read a {@link Body},
 * except for its {@code bounds}, but no joint, vehicle or grid, nor the gravity.
 *
 * <pre>{@code
 * World world = World.create(WorldSettings.defaults());
 * world.add(BodyDef.fixed(Shapes.box(30, 0.5, 30)).at(0, -0.5, 0));
 * Body ball = world.add(BodyDef.dynamic(Shapes.sphere(0.1)).at(0, 2, 0));
 * while (!ball.isAsleep()) world.step();
 * }</pre>
 */
public final class World {
    /**
     * Goes up with every release in which the same calls can give other bits. Peers, saved worlds and recordings agree tick
     * for tick only if they agree on this.
     */
    public static final int SIMULATION_VERSION;

    static {
        // Not a compile-time constant, which would be copied into its users' classes and go stale there.
        SIMULATION_VERSION = 2;
    }

    private static final int MAX_BODIES = 1 << 22;
    private static final int MAX_JOINTS = 1 << 22;
    private static final int MAX_RESERVED_CONTACTS = 1 << 24;

    final Engine engine;

    /** Scratch for the arguments of edits. */
    final Transform pose = new Transform();

    final Vec3 linear = new Vec3();
    final Vec3 angular = new Vec3();
    final Transform partPose = new Transform();
    final Aabb bounds = new Aabb();
    final Aabb partBounds = new Aabb();

    private final WorldSettings settings;
    private final Bodies bodies;
    private final Events events;
    private final EnergyMeter energyMeter;

    private World(WorldSettings settings) {
        this.settings = settings;
        engine = new Engine(settings.stepSettings(), settings.executor(), this::filterAllows, this::modify);
        bodies = engine.state.bodies;
        events = new Events(engine.state.events);
        energyMeter = new EnergyMeter(engine.state, engine.jointFrames);
    }

    /** An empty world. */
    public static World create(WorldSettings settings) {
        Require.notNull("settings", settings);
        return new World(settings);
    }

    /**
     * A new world, on the calling thread, from what {@link #save()} returned. See {@link SavedWorld} for one with an
     * executor, a pair filter or user objects on its parts.
     *
     * @throws IllegalArgumentException if the bytes are cut short, altered or too new, or the world had a pair filter or a contact modifier
     */
    public static World load(byte[] bytes) {
        Require.notNull("bytes", bytes);
        SavedWorld saved = SavedWorld.read(bytes);
        World world = create(saved.settings());
        world.restore(saved);
        return world;
    }

    /** The settings that it was created with. */
    public WorldSettings settings() {
        return settings;
    }

    /**
     * Advances by one tick. If your pair filter, contact modifier or executor throws, the exception reaches you, and the world refuses to
     * go on until a snapshot is restored.
     *
     * @throws TooManyPairsException if it would have more pairs than {@link WorldSettings#withPairsPerPart} allows; no tick is taken then, and you may
     *     edit the world and try again
     */
    public void step() {
        if (!engine.step()) {
            throw new TooManyPairsException(engine.broadPhase.pairs.limit());
        }
    }

    /** Writes its gravity, in m/s², and returns {@code out}. */
    public Vec3 gravity(Vec3 out) {
        return bodies.gravity(out);
    }

    /** See {@link #gravity(Vec3)}. */
    public Vector3d gravity(Vector3d out) {
        return Joml.write(gravity(linear), out);
    }

    /** Changes its gravity, in m/s², and wakes what feels that. Snapshots and saved worlds keep it; its {@link #settings} keep the first. */
    public void setGravity(double x, double y, double z) {
        MotionEditor motion = engine.motionEditor();
        Require.finite("gravity", x, y, z);
        motion.setGravity(linear.set(x, y, z));
    }

    /** See {@link #setGravity(double, double, double)}. */
    public void setGravity(Vector3dc gravity) {
        Require.notNull("gravity", gravity);
        setGravity(gravity.x(), gravity.y(), gravity.z());
    }

    /** See {@link #setGravity(Vector3dc)}. */
    public void setGravity(Vec3 gravity) {
        Require.notNull("gravity", gravity);
        setGravity(gravity.x, gravity.y, gravity.z);
    }

    /** How many ticks it has run. */
    public long tick() {
        return engine.state.tick();
    }

    /** What happened in the last tick. It is the same object every time. */
    public Events events() {
        return events;
    }

    /**
     * Adds a body, awake.
     *
     * @throws IllegalStateException if the world has its limit of 4,194,304 bodies
     */
    public Body add(BodyDef def) {
        Require.notNull("def", def);
        requireRoomForBodies(1);
        return handleOf(engine.bodyEditor().add(def.spec, id -> new Body(this, id, def.userObject)));
    }

    /** Removes a body and its joints, and wakes what it touched. */
    public void remove(Body body) {
        Require.notNull("body", body);
        engine.bodyEditor().remove(body.rowIn(this));
    }

    /** The body with this id, or null if there is none. */
    public @Nullable Body body(int id) {
        return bodies.exists(id) ? handleOf(id) : null;
    }

    /** One more than the greatest id that a body may have now, so that {@link #body} can go through them all without garbage. */
    public int bodyIdLimit() {
        return bodies.rows();
    }

    /** The same for {@link #joint}. */
    public int jointIdLimit() {
        return engine.state.joints.rows();
    }

    /** A new list of all bodies, in id order. */
    public List<Body> bodies() {
        List<Body> list = new ArrayList<>(bodyCount());
        for (int id = 0; id < bodies.rows(); id++) {
            if (bodies.exists(id)) {
                list.add(handleOf(id));
            }
        }
        return list;
    }

    /**
     * Adds a joint, and wakes its bodies.
     *
     * @throws IllegalStateException if the world has its limit of 4,194,304 joints
     */
    public Joint add(JointDef def) {
        Require.notNull("def", def);
        requireRoom("joints", jointCount(), MAX_JOINTS);
        return def.addTo(this);
    }

    /** Removes a joint, and wakes its bodies. */
    public void remove(Joint joint) {
        Require.notNull("joint", joint);
        engine.jointEditor().remove(joint.rowIn(this));
    }

    /** The joint with this id, or null if there is none. */
    public @Nullable Joint joint(int id) {
        return engine.state.joints.exists(id) ? jointOf(id) : null;
    }

    /** A new list of all joints, in id order. */
    public List<Joint> joints() {
        List<Joint> list = new ArrayList<>(jointCount());
        for (int id = 0; id < engine.state.joints.rows(); id++) {
            if (engine.state.joints.exists(id)) {
                list.add(jointOf(id));
            }
        }
        return list;
    }

    /** How many joints it has. */
    public int jointCount() {
        return engine.state.joints.liveRows();
    }

    /** Gives a dynamic body wheels, and wakes it. {@link Body#vehicle} finds them again, as in a world that was loaded. */
    public Vehicle add(VehicleDef def) {
        Require.notNull("def", def);
        return def.addTo(this);
    }

    /** Takes a vehicle's wheels away, and leaves its chassis. Removing that removes both. */
    public void remove(Vehicle vehicle) {
        Require.notNull("vehicle", vehicle);
        vehicle.row();
        engine.bodyEditor().removeVehicle(vehicle.chassis().rowIn(this));
    }

    /** Keeps two bodies from meeting, whatever their layers say, until one is removed or {@link #allowPair} is called. */
    public void ignorePair(Body a, Body b) {
        Require.notNull("a", a);
        Require.notNull("b", b);
        setIgnored(a, b, true);
    }

    /** Undoes {@link #ignorePair}. */
    public void allowPair(Body a, Body b) {
        Require.notNull("a", a);
        Require.notNull("b", b);
        setIgnored(a, b, false);
    }

    /**
     * Pushes dynamic bodies away from a point at once, each part by the area that it turns to the blast. Nothing is
     * sheltered by anything else.
     *
     * @param radius the distance from a part's surface at which the push has faded to nothing, in metres
     * @param impulsePerArea in N·s/m², at the centre; negative pulls
     * @param mask the layers that feel it; −1 for all
     */
    public void explode(double x, double y, double z, double radius, double impulsePerArea, int mask) {
        MotionEditor motion = engine.motionEditor();
        Require.finite("position", x, y, z);
        motion.explode(
                linear.set(x, y, z),
                Require.positive("radius", radius),
                Require.finite("impulsePerArea", impulsePerArea),
                mask);
    }

    /** See {@link #explode(double, double, double, double, double, int)}. */
    public void explode(Vec3 center, double radius, double impulsePerArea, int mask) {
        Require.notNull("center", center);
        explode(center.x, center.y, center.z, radius, impulsePerArea, mask);
    }

    /** Makes room for this many bodies of one part and this many contacts, so that their tables need not grow. Some scratch lists still may, once. */
    public void reserve(int bodies, int contacts) {
        engine.reserve(
                Require.within("bodies", bodies, 0, MAX_BODIES),
                Require.within("contacts", contacts, 0, MAX_RESERVED_CONTACTS));
    }

    /** Like {@link #reserve(int, int)}, and for this many joints, with three limited or driven axes each on average. */
    public void reserve(int bodies, int contacts, int joints) {
        Require.within("joints", joints, 0, MAX_JOINTS);
        reserve(bodies, contacts);
        engine.reserveJoints(bodies, joints);
    }

    /** A hash of every body's id, type, pose, velocity and sleep, of what each joint joins, and of what spins in each vehicle. Worlds that agree on it have not diverged. */
    public long fingerprint() {
        return Fingerprinter.withVehicles(
                Fingerprinter.withJoints(Fingerprinter.ofBodies(bodies), engine.state.joints), engine.state.vehicles);
    }

    /**
     * A hash of every part's shape, place, material and filter, and of where the static bodies are. It does not change as
     * bodies move, so it tells whether two machines loaded the same level.
     */
    public long colliderFingerprint() {
        return Fingerprinter.ofColliders(bodies, engine.state.colliders);
    }

    /** A new snapshot of the world as it is now. */
    public Snapshot snapshot() {
        Snapshot snapshot = new Snapshot();
        snapshot(snapshot);
        return snapshot;
    }

    /** Overwrites a snapshot with the world as it is now, copying only what differs. It allocates only to grow. */
    public void snapshot(Snapshot into) {
        Require.notNull("into", into);
        into.save(this);
    }

    /**
     * Puts everything back as it was at the snapshot, events and the tick count included. The snapshot can be used again.
     *
     * <p>It may be of a twin: another world with the same settings. That copies everything and allocates, and handles are kept as by {@link
     * #restore(SavedWorld)}. New ones get the user objects of the twin's.
     *
     * @throws IllegalArgumentException if the snapshot is empty, or of a world with other settings
     */
    public void restore(Snapshot snapshot) {
        Require.notNull("snapshot", snapshot);
        snapshot.restore(this);
    }

    /**
     * The whole world as bytes that {@link SavedWorld#read} takes in any process: its settings, shapes, bodies, joints,
     * contacts and events. User objects, the executor, the pair filter and the contact modifier are left out. Equal worlds give equal bytes.
     *
     * @throws IllegalStateException if it would take over {@link SavedWorld#MAX_BYTES}
     */
    public byte[] save() {
        return save(new byte[0]);
    }

    /** Like {@link #save()}, with bytes of yours under the same checksum: see {@link SavedWorld#attachment}. */
    public byte[] save(byte[] attachment) {
        Require.notNull("attachment", attachment);
        return SavedWorld.write(this, attachment);
    }

    /**
     * Becomes the saved world, which can be used again. A body or joint that both worlds have under the same id, after
     * as many earlier uses of that id, keeps its handle and its user object, and its unchanged parts keep theirs. The
     * rest get new handles, and old ones are invalid. Snapshots stay good.
     *
     * @throws IllegalArgumentException if a setting differs from the saved one, or only the saved world had a pair filter or a contact modifier;
     *     nothing has changed then
     */
    public void restore(SavedWorld saved) {
        restore(saved, body -> null);
    }

    /** Like {@link #restore(SavedWorld)}, and asks for the user objects of whatever gets a new handle. */
    public void restore(SavedWorld saved, SavedWorld.UserObjects userObjects) {
        Require.notNull("saved", saved);
        Require.notNull("userObjects", userObjects);
        saved.restore(this, userObjects);
    }

    /**
     * Reads the pose of every enabled body, in id order.
     *
     * @param blend 0 for where they were before the last tick, 1 for where they are; see {@link FixedStep#blend}
     */
    public void readTransforms(Transforms out, double blend) {
        out.fill(engine.state, Require.within("blend", blend, 0.0, 1.0), false);
    }

    /** Like {@link #readTransforms}, but only for bodies that may have moved or come since {@code out} was last filled. */
    public void readMovedTransforms(Transforms out, double blend) {
        out.fill(engine.state, Require.within("blend", blend, 0.0, 1.0), true);
    }

    /**
     * Times the stages of every tick from now on with this clock, as in {@code setProfileClock(System::nanoTime)}. Null,
     * the default, turns that off. The clock is read about a dozen times a tick, and again for each further step, on the thread that steps, and changes no result.
     */
    public void setProfileClock(@Nullable LongSupplier nanoClock) {
        engine.setClock(nanoClock);
    }

    /** How long a stage of the last tick took, in nanoseconds; 0 without a {@linkplain #setProfileClock clock}. */
    public long stageNanos(TickStage stage) {
        Require.notNull("stage", stage);
        return engine.state.stopwatch.nanos(stage.index);
    }

    /** How many bodies it has, disabled ones included. */
    public int bodyCount() {
        return bodies.liveRows();
    }

    /** How many dynamic and kinematic bodies are awake. */
    public int awakeCount() {
        return bodies.awake.size();
    }

    /** How many groups of touching or joined dynamic bodies there are, asleep or awake. It may search them all. */
    public int islandCount() {
        return engine.islands.countComponents();
    }

    /** How many pairs of parts are watched, because their AABBs overlap or did a few ticks ago. */
    public int contactCount() {
        return engine.state.contacts.pairCount();
    }

    /** How many pairs of solid parts touch. It looks at every contact. */
    public int touchingCount() {
        Contacts contacts = engine.state.contacts;
        int count = 0;
        for (int contact = 0; contact < contacts.rows(); contact++) {
            count += contacts.is(contact, Contacts.TOUCHING)
                            && contacts.is(contact, Contacts.LINKED)
                            && !contacts.is(contact, Contacts.FOLLOWER)
                    ? 1
                    : 0;
        }
        return count;
    }

    /** The deepest penetration that the solver left in any contact, in metres. It looks at every contact. */
    public float deepestOverlap() {
        Contacts contacts = engine.state.contacts;
        float deepest = 0;
        for (int contact = 0; contact < contacts.rows(); contact++) {
            if (contacts.is(contact, Contacts.LINKED)) {
                deepest = Math.max(deepest, (float) -contacts.minSeparation(contact));
            }
        }
        return deepest;
    }

    /**
     * Its mechanical energy, in joules. It looks at every body and joint, and allocates nothing. It is the sum of:
     *
     * <ul>
     *   <li>the kinetic energy of each enabled dynamic body, spin included;
     *   <li>each such body's potential energy under its share of gravity, which is zero at the world's origin. An axis
     *       along which the body is locked adds none;
     *   <li>what the {@link Spring#force} springs of motors and limits store, in joints that act. A motor's cap is
     *       allowed for.
     * </ul>
     *
     * <p>Springs given by {@link Spring#hertz} or {@link Spring#acceleration} are left out.
     * So are water, the springs and spins of vehicles, and the slight give of contacts and rigid joints.
     */
    public double energy() {
        engine.requireReadable();
        return energyMeter.total();
    }

    /** Hands a renderer of yours the lines of an overlay. It changes nothing, but it allocates. */
    public void debugDraw(DebugDraw.Overlay overlay, DebugDraw out) {
        Require.notNull("overlay", overlay);
        Require.notNull("out", out);
        engine.requireReadable();
        new Overlays(this, out).draw(overlay);
    }

    Part partOf(int collider) {
        return (Part) Objects.requireNonNull(engine.state.colliders.getRef(collider, Colliders.PART));
    }

    Joint jointOf(int id) {
        return (Joint) Objects.requireNonNull(engine.state.joints.getRef(id, Joints.HANDLE));
    }

    void requireRoomForBodies(int count) {
        requireRoom("bodies", bodyCount() + count - 1, MAX_BODIES);
    }

    Body handleOf(int id) {
        return (Body) Objects.requireNonNull(bodies.getRef(id, Bodies.HANDLE));
    }

    private static void requireRoom(String plural, int count, int limit) {
        if (count >= limit) {
            throw new IllegalStateException("the world already has its limit of " + limit + " " + plural);
        }
    }

    private void setIgnored(Body a, Body b, boolean ignored) {
        if (a.rowIn(this) == b.rowIn(this)) {
            throw new IllegalArgumentException("a pair needs two bodies, but both were " + a);
        }
        engine.bodyEditor().setIgnored(a.id(), b.id(), ignored);
    }

    private void modify(ContactDraft draft) {
        ContactModifier modifier = settings.contactModifier();
        if (modifier != null) {
            Contact contact = draft.view instanceof Contact known ? known : new Contact(this, draft);
            draft.view = contact;
            modifier.modify(contact);
        }
    }

    private boolean filterAllows(int colliderA, int colliderB) {
        PairFilter filter = settings.pairFilter();
        Colliders colliders = engine.state.colliders;
        return filter == null
                || filter.allows(
                        handleOf(colliders.body(colliderA)),
                        partOf(colliderA),
                        handleOf(colliders.body(colliderB)),
                        partOf(colliderB));
    }
}
