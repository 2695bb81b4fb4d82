package dev.firn.character.balance;

/**
 * The numbers of the balance controller, free of scale: lengths are in heights of the body, times in its {@link Trunk#beat}s,
 * and torques in its greatest torque.
 */
final class Gains {

    /** From ankle to hip at ease, and at most, in lengths of the leg. A straight knee could not push. */
    static final double HIP_HEIGHT = 0.968;

    static final double LONGEST_LEG = 0.975;

    /** From the middle to each ankle. */
    static final double HALF_STANCE = 0.065;

    /** How much the spin of the body counts toward the capture point. */
    static final double SPIN_SHARE = 1.35;

    /** The feet press this many times the capture point's error beyond it. */
    static final double CAPTURE_GAIN = 2;

    /** The share of the sole that is pressed on. At its very edge a foot rolls. */
    static final double SOLE_USE = 0.85;

    /** Of the joints of a leg that bears the whole weight. */
    static final double TRUNK_STIFFNESS = 4;

    static final double TRUNK_DAMPING = 0.4;
    static final double KNEE_STIFFNESS = 2.5;
    static final double KNEE_DAMPING = 0.15;
    static final double ANKLE_STIFFNESS = 0.6;
    static final double ANKLE_DAMPING = 0.02;

    /** Of the hip of a leg in the air. */
    static final double SWING_STIFFNESS = 3.7;

    static final double SWING_DAMPING = 0.35;

    /** The share of that with which a leg that bears nothing stays where it is. */
    static final double HOLD_SHARE = 0.3;

    /** How far the capture point leaves the feet before one steps. */
    static final double STEP_MARGIN = 0.005;

    static final double STEP_TIME = 0.2;
    static final double STEP_HEIGHT = 0.047;

    /** Between the middles of the soles. */
    static final double LONGEST_STEP = 0.45;

    static final double NARROWEST_STEP = 0.085;

    /** A foot lands this far outside the capture point, and this far beyond it. */
    static final double STEP_WIDENING = 0.02;

    static final double STEP_OVERSHOOT = 0.01;

    /** The least time on both feet. */
    static final double STEP_REST = 0.02;

    /** Of the unhurried step that brings the feet together again. */
    static final double CLOSING_TIME = 0.35;

    /** How fast the hips go down for a long step, and come back up. */
    static final double SINK_RATE = 0.67;

    static final double RISE_RATE = 0.1;

    /** The knees aim no further than this below where the hips are, or they would lift the feet instead. */
    static final double DEEPEST_SINK = 0.014;

    /** How much faster a late foot comes down than it would by its arc. */
    static final double LATE_RATE = 2;

    /** The share of its stiffness with which a leg that bears weight turns the pelvis about Y. More would spin the foot. */
    static final double TWIST_SHARE = 0.3;

    private Gains() {}
}
