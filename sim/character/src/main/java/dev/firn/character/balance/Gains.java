package dev.firn.character.balance;

/**
 * The gains of the balance controller, free of scale: lengths are in body heights, times in units of
 * {@link Trunk#timeScale}, and torques in units of the greatest torque.
 */
final class Gains {

    /** The distance from ankle to hip when standing, and at most, in leg lengths. A straight knee could not push. */
    static final double HIP_HEIGHT = 0.968;

    static final double LONGEST_LEG = 0.975;

    /** From the middle to each ankle. */
    static final double HALF_STANCE = 0.065;

    /** How much the body's angular momentum counts toward the capture point. */
    static final double SPIN_SHARE = 1.35;

    /** The tangent of the greatest lean into the ground's acceleration. A jolt is over before a lean could help. */
    static final double MOST_LEAN = 0.2;

    /** The centre of pressure is put beyond the capture point, by this many times the capture point's error. */
    static final double CAPTURE_GAIN = 2;

    /** The share of the sole that the centre of pressure may use. At its very edge a foot rolls. */
    static final double SOLE_USE = 0.85;

    /** The PD gains of a leg that bears the whole weight. */
    static final double TRUNK_STIFFNESS = 4;

    static final double TRUNK_DAMPING = 0.4;
    static final double KNEE_STIFFNESS = 2.5;
    static final double KNEE_DAMPING = 0.15;
    static final double ANKLE_STIFFNESS = 0.6;
    static final double ANKLE_DAMPING = 0.02;

    /** The PD gains of a swing leg's hip. */
    static final double SWING_STIFFNESS = 3.7;

    static final double SWING_DAMPING = 0.35;

    /** The share of the swing gains that holds an unloaded leg in place. */
    static final double HOLD_SHARE = 0.3;

    /** How far the capture point leaves the feet before one steps. */
    static final double STEP_MARGIN = 0.005;

    static final double STEP_TIME = 0.2;
    static final double STEP_HEIGHT = 0.047;

    /** Between the middles of the soles. */
    static final double LONGEST_STEP = 0.45;

    static final double NARROWEST_STEP = 0.085;

    /** A foot lands this far outside the capture point, and this far beyond it. A heavy body cannot hold itself up in a wider stance. */
    static final double STEP_WIDENING = 0.01;

    static final double STEP_OVERSHOOT = 0.01;

    /** The least time on both feet. */
    static final double STEP_REST = 0.02;

    /** The duration of the slow step that brings the feet together again. */
    static final double CLOSING_TIME = 0.35;

    /** How fast the hips go down for a long step, and come back up. */
    static final double SINK_RATE = 0.67;

    static final double RISE_RATE = 0.1;

    /** The hips' target is never more than this below them, or the knees would lift the feet instead. */
    static final double DEEPEST_SINK = 0.014;

    /** How much faster a late foot comes down than it would by its arc. */
    static final double LATE_RATE = 2;

    /** The share of its stiffness with which a leg that bears weight turns the pelvis about Y. More would spin the foot. */
    static final double TWIST_SHARE = 0.3;

    private Gains() {}
}
