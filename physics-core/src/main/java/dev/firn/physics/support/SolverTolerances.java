package dev.firn.physics.support;

/**
 * The tolerances and tuning thresholds of the broad phase, the solver, joints and sleep. Changing almost any of them
 * changes the simulation's bits.
 */
public final class SolverTolerances {
    // Broad phase

    /** A fat AABB's padding, as a share of the shape's outer radius. More means fewer tree updates, but more pairs. */
    public static final double AABB_PADDING_SHARE = 0.1;

    /** The most padding, in metres, so that a large shape does not pair with everything near it. */
    public static final double MAX_AABB_PADDING = 0.05;

    /** Ticks of motion that a fat AABB covers, so that a body in steady flight does not leave it in every tick. */
    public static final double AABB_TICKS_AHEAD = 4;

    /**
     * A fat AABB is replaced once its extents are this many times a new one's, so that it shrinks when its body slows.
     */
    public static final double MAX_AABB_OVERSIZE = 1.25;

    /** A moved leaf is reinserted once its parent's area has grown by this factor. Until then a refit is cheaper. */
    public static final double LEAF_REINSERTION_GROWTH = 1.5;

    /** With a moved proxy for every so many tree nodes, listing the whole tree to order the queries pays for itself. */
    public static final int NODES_PER_MOVED_PROXY = 24;

    // Contacts

    /** A separation under this share of the pair's margin counts as touching, since no solver closes it exactly. */
    public static final double CONTACT_SLOP_SHARE = 0.05;

    /** A touching pair must separate by this many slops to stop touching, so that events do not chatter. */
    public static final int END_TOUCH_SLOPS = 4;

    /** The ratio of two masses past which iteration cannot hold the heavier body up on the lighter. */
    public static final double UNEVEN_MASS_RATIO = 16;

    /**
     * The stiffest contact between dynamic bodies, in cycles a substep. A spring needs about eight substeps a cycle to
     * stay calm, and half that against something immovable.
     */
    public static final double MAX_CONTACT_CYCLES_PER_SUBSTEP = 0.125;

    /** The fastest that a penetration is pushed out, in m/s, so that a deep one does not throw its bodies apart. */
    public static final float MAX_PUSH_SPEED = 3;

    /**
     * The factor on the speculative bias in a tick's last relax pass. No substep follows it, so a body that has not yet
     * arrived keeps its speed, which the next tick needs for restitution.
     */
    public static final float LAST_RELAX_BIAS_FACTOR = 64;

    /**
     * Gauss-Seidel sweeps over a manifold's points in each pass. One leaves the first point with too much of an impact,
     * which spins a body that lands flat.
     */
    public static final int MANIFOLD_SWEEPS = 2;

    /**
     * A pair that drifts by more than this share of its margin in a tick is fast, and must not overrun its cached
     * manifold's validity.
     */
    public static final float FAST_DRIFT_SHARE = 0.25f;

    /** A fast pair's manifold is dropped unless it was valid for this many ticks of drift: the last and the next. */
    public static final int FAST_VALIDITY_TICKS = 2;

    /** Per metre. It scales any penetration that matters to at least 1, so that a clamp can stand in for a branch. */
    public static final float PENETRATION_GAIN = 1e12f;

    /**
     * Added to K², so that a row that nothing can move, such as one along a locked axis, gets an effective mass of zero
     * and not infinity.
     */
    public static final float EFFECTIVE_MASS_EPSILON = 1e-36f;

    /** A squared friction impulse under this share of the squared limit is inside the cone whatever the rounding. */
    public static final float INSIDE_CONE_SHARE = 0.99f;

    /** A colour with fewer contacts is solved faster one by one than in SIMD lanes. The results are the same. */
    public static final int MIN_SIMD_CONTACTS = 24;

    // Sag compensation

    /** The sag that every contact keeps, in margins, so that its bodies stay in touch. */
    public static final float MIN_ALLOWED_SAG = 0.01f;

    /**
     * The further sag that a pair with the full margin keeps, in margins, so that ordinary loads need no offset. It
     * falls with the cube of a smaller margin.
     */
    public static final float FULL_SIZE_ALLOWED_SAG = 0.3f;

    /**
     * The greatest offset, in margins. A body that is wedged where it does not fit would otherwise be pressed harder
     * for ever.
     */
    public static final float MAX_SAG_OFFSET = 30;

    /**
     * The rate at which an offset approaches what is wanted, per second. It is slow, so that only lasting loads count.
     */
    public static final double SAG_OFFSET_RATE = 2;

    /** New offsets start only once in this many ticks, so that a block without any costs next to nothing. */
    public static final int SAG_START_PERIOD = 8;

    /** A floor on the world's speculative margin, in metres, for where that is a divisor. */
    public static final double MIN_FULL_MARGIN = 1e-6;

    // Restitution

    /** The most sweeps over the bouncing contacts. It takes many to share a rebound evenly among one body's points. */
    public static final int MAX_RESTITUTION_SWEEPS = 64;

    /** The sweeps have converged when no point's speed changes by more than this share of its target. */
    public static final double RESTITUTION_CONVERGENCE = 1e-4;

    // Integration

    /** In radians a substep. Past this a joint's arms turn so far that its warm start adds energy. */
    public static final double MAX_WARM_START_ROTATION = 0.25;

    /** The greatest rotation in one gyroscopic step, in radians. The midpoint iteration converges up to this. */
    public static final double MAX_GYROSCOPIC_ROTATION = 0.5;

    /** The most gyroscopic steps in a substep, which bounds the cost. A faster body precesses too slowly. */
    public static final int MAX_GYROSCOPIC_STEPS = 8;

    /** Midpoint iterations in a gyroscopic step. A rescaling then removes the error in energy that they leave. */
    public static final int GYROSCOPIC_ITERATIONS = 3;

    /** In radians. Under this, fewer iterations keep the energy as well as a float can hold it, with no rescaling. */
    public static final double SMALL_GYROSCOPIC_ROTATION = 0.02;

    /** Midpoint iterations for such a small rotation. */
    public static final int SMALL_GYROSCOPIC_ITERATIONS = 2;

    /** In radians a tick. For a slower body in contact, one gyroscopic step is enough for the whole tick. */
    public static final double SLOW_GYROSCOPIC_ROTATION = 0.1;

    /**
     * In m/s or rad/s. Adding and subtracting it zeroes a velocity that would decay to a slow denormal, and drops the
     * sign of a zero.
     */
    public static final float VELOCITY_FLUSH = 1e-10f;

    // Joints

    /** The stiffest joint, in cycles a substep. A spring needs about four substeps a cycle to stay calm. */
    public static final double MAX_JOINT_CYCLES_PER_SUBSTEP = 0.25;

    /**
     * The fastest that an open joint closes, in m/s or rad/s, so that one torn by a teleport does not throw its bodies.
     */
    public static final double MAX_JOINT_BIAS = 10;

    /**
     * Closing a joint may give its bodies this many times their kinetic energy at that speed. Long arms need more than
     * 1.
     */
    public static final int JOINT_BIAS_ENERGY_FACTOR = 4;

    /**
     * The greatest impulse of a joint in one substep, in m/s of all the mass that it holds. A joint that needs more
     * conflicts with another, a limit or a contact, and its impulses would grow without end.
     */
    public static final double MAX_JOINT_VELOCITY_CHANGE = 200;

    /**
     * In metres or radians. With a lock further open than this, a joint's motors and limits no longer converge, so it
     * drops its warm start.
     */
    public static final double TORN_JOINT_ERROR = 0.25;

    /** A pivot of K under this share of its row's scale is rounding error: the row is redundant, and is left out. */
    public static final double REDUNDANT_ROW_SHARE = 1e-9;

    /** The share of the trace of K that regularises a three-row motor. A direction with less counts as immovable. */
    public static final double STUCK_DIRECTION_SHARE = 1e-7;

    /** The share by which a tree's diagonal of K is raised, so that nearly redundant locks share their load. */
    public static final double TREE_REGULARISATION = 1e-9;

    /**
     * The share of the trace of K that is added to its pivots, so that floats can invert it however long the arms are.
     */
    public static final float POINT_LANES_REGULARISATION = 1e-6f;

    /**
     * A floor on 1 + cos(swing). It keeps the twist's Jacobian finite at a swing of half a turn, where twist is
     * undefined.
     */
    public static final double MIN_TWIST_DIVISOR = 1e-3;

    /** In N·s or N·m·s. A smaller joint impulse is stored as zero, since it would soon decay to a slow denormal. */
    public static final double NEGLIGIBLE_IMPULSE = 1e-25;

    /**
     * A shorter run of point constraints is solved faster one by one. Lanes use floats, so changing this changes
     * results.
     */
    public static final int MIN_SIMD_JOINTS = 48;

    /** Loading or storing this many joints is not worth waking a thread for, however many colours they have. */
    public static final int MAX_SERIAL_JOINTS = 128;

    // Sleep

    /** The default speed under which a body may be at rest, in m/s. It is above the jitter of a settled stack. */
    public static final double SLEEP_SPEED = 0.05;

    /**
     * In metres. A body of smaller outer radius gets a lower sleep speed in proportion, as the same speed is more
     * motion to it.
     */
    public static final double SLEEP_FULL_RADIUS = 0.5;

    /**
     * The mean speed that counts as rest, as a share of the sleep speed. Jitter averages to less, and a slow roll does
     * not.
     */
    public static final double SLEEP_MEAN_SPEED_SHARE = 0.05;

    /** The same for a body without constraints, which has no cause to jitter or to stop. */
    public static final double FREE_SLEEP_MEAN_SPEED_SHARE = 1e-4;

    /** Time constants of the mean velocity in the time to sleep, so that the mean has settled by then. */
    public static final double SLEEP_MEAN_TIME_CONSTANTS = 4.0;

    /** In (m/s)² or (rad/s)². A smaller squared mean is stored as zero, since it would decay to a slow denormal. */
    public static final double NEGLIGIBLE_MEAN_SQUARED = 1e-30;

    /**
     * An island that is only partly at rest is split at most once in this many ticks, since that searches all of it.
     */
    public static final int ISLAND_SPLIT_PERIOD = 16;

    // Arithmetic

    /**
     * Keeps a float divisor from being zero without a branch. It is too small to change any value that matters, in any
     * unit.
     */
    public static final float TINY = 1e-30f;

    private SolverTolerances() {}
}
