package dev.firn.character.balance;

/**
 * The gains of the balance controller, free of scale: lengths are in body heights, times in units of
 * {@link Trunk#timeScale}, and torques in units of the greatest torque. They were fitted together, by a stochastic search
 * over random bodies, balls and slopes, so judge a change by a large sample of trials.
 */
final class Gains {

    /** The distance from ankle to hip when standing, and at most, in leg lengths. A straight knee could not push. */
    static final double HIP_HEIGHT = 0.968;

    static final double LONGEST_LEG = 0.975;

    /** From the middle to each ankle. */
    static final double HALF_STANCE = 0.065;

    /** How much the body's angular momentum counts toward the capture point. */
    static final double SPIN_SHARE = 1.4;

    /** The tangent of the greatest lean into the ground's acceleration. A jolt is over before a lean could help. */
    static final double MOST_LEAN = 0.2;

    /** The centre of pressure is put beyond the capture point, by this many times the capture point's error. */
    static final double CAPTURE_GAIN = 2.4;

    /** The share of the sole that the centre of pressure may use. At its very edge a foot rolls. */
    static final double SOLE_LENGTH_USE = 0.87;

    static final double SOLE_WIDTH_USE = 0.91;

    /** In sharing the weight between the feet, how much more a squared miss to the side counts. A sole is narrow. */
    static final double SIDE_WEIGHT = 5;

    /** How much of its share of the weight a foot keeps while it is off the ground. All of it would kick the leg out. */
    static final double AIR_SHARE = 0.2;

    /** The most that the legs add to the weight to brake the body, as a share of it. */
    static final double THRUST = 0.31;

    /** All of it is used once the centre of pressure is this far ahead of the centre of mass. */
    static final double THRUST_LEVER = 0.04;

    /** It grows from none to all as the capture point's lead on the centre of pressure goes from one to the other. */
    static final double THRUST_ONSET = -0.02;

    static final double THRUST_FULL = 0.01;

    /** The PD gains of a leg that bears the whole weight. */
    static final double TRUNK_STIFFNESS = 3.1;

    static final double TRUNK_DAMPING = 0.47;
    static final double KNEE_STIFFNESS = 1.4;
    static final double KNEE_DAMPING = 0.15;
    static final double ANKLE_STIFFNESS = 0.76;
    static final double ANKLE_DAMPING = 0.03;

    /** The shares of the trunk's gains with which such a leg turns the pelvis about Y. More would spin the foot. */
    static final double TWIST_SHARE = 0.19;

    static final double TWIST_DAMPING = 0.29;

    /** The shares of the trunk's gains with which it keeps its own foot from spinning. */
    static final double TOE_SHARE = 0.36;

    static final double TOE_DAMPING = 0.29;

    /** The PD gains of a swing leg's hip. */
    static final double SWING_STIFFNESS = 3.6;

    static final double SWING_DAMPING = 0.79;

    /** The shares of those that its knee has. */
    static final double SWING_KNEE = 0.6;

    static final double SWING_KNEE_DAMPING = 0.44;

    /** The share of the swing gains that holds an unloaded leg in place. */
    static final double HOLD_SHARE = 0.24;

    /** How far the capture point leaves the feet before one steps. */
    static final double STEP_MARGIN = 0.0072;

    static final double STEP_TIME = 0.16;
    static final double STEP_HEIGHT = 0.044;

    /** How long the fall goes on after a foot lands, until it bears the weight. */
    static final double TRANSFER_TIME = 0.018;

    /** Between the middles of the soles. */
    static final double LONGEST_STEP = 0.42;

    static final double NARROWEST_STEP = 0.088;

    /** A foot lands this far outside the capture point. A heavy body cannot hold itself up in a wider stance. */
    static final double STEP_WIDENING = 0.0062;

    /** In choosing a leg, the penalty for each unit of the distance that its foot travels. */
    static final double LENGTH_COST = 0.27;

    /** The penalty for each unit of the distance between the feet afterwards. The knees give way in a wide stance. */
    static final double SPAN_COST = 0.27;

    /** The penalty for lifting the leg that is under the centre of mass, which speeds the fall. */
    static final double LOADED_COST = 0.04;

    /** The least time on both feet. */
    static final double STEP_REST = 0.024;

    /** The wait before the slow step that brings the feet together again, and its duration. */
    static final double CLOSING_DELAY = 0.34;

    static final double CLOSING_TIME = 0.38;

    /** How far ahead the hips' place is foreseen, in units of the time left to a step. The body gains speed meanwhile. */
    static final double FORESIGHT = 1.9;

    /** How fast the hips go down for a long step, and come back up. */
    static final double SINK_RATE = 0.47;

    static final double RISE_RATE = 0.12;

    /** The hips' target is never more than this below them, or the knees would lift the feet instead. */
    static final double DEEPEST_SINK = 0.062;

    /** How fast a late foot goes on down, in step heights for each duration of the step. */
    static final double LATE_RATE = 1;

    private Gains() {}
}
