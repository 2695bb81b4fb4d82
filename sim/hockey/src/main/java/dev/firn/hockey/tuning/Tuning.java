package dev.firn.hockey.tuning;

/** Every number that sets how the game feels. Units are SI, rates are per second, and waits are in frames. */
public final class Tuning {
    public static final int FRAME_RATE = 60;
    public static final double FRAME_SECONDS = 1.0 / FRAME_RATE;
    public static final double GRAVITY = 9.81;

    private Tuning() {}

    /** The engine takes the geometric mean of two frictions, and the larger of two bounces. */
    public static final class Surfaces {
        /** One, so that each friction below is the square of the coefficient that the puck meets. */
        public static final double PUCK_FRICTION = 1;

        public static final double ICE_FRICTION = 0.04 * 0.04;
        public static final double ICE_BOUNCE = 0.1;
        public static final double WALL_FRICTION = 0.1 * 0.1;
        public static final double WALL_BOUNCE = 0.4;
        public static final double FRAME_FRICTION = 0.1 * 0.1;
        public static final double FRAME_BOUNCE = 0.6;
        public static final double NETTING_FRICTION = 0.8 * 0.8;
        public static final double PAD_FRICTION = 0.4 * 0.4;
        public static final double PAD_BOUNCE = 0.12;
        public static final double SKATER_BOUNCE = 0.15;

        private Surfaces() {}
    }

    /** The skater's body, and the carve model. */
    public static final class Skating {
        public static final double MASS = 88;
        public static final double RADIUS = 0.35;
        public static final double HEIGHT = 1.8;

        /** The capsule ends this far up, above a puck on its edge, so that it cannot wedge one into the ice. */
        public static final double GROUND_CLEARANCE = 0.09;

        /** What a sliding puck meets. Much thinner than the body, so it cannot pin the puck to the boards. */
        public static final double LEG_RADIUS = 0.14;

        public static final double TOP_SPEED = 7.4;
        public static final double CRUISE_SPEED = 5.6;

        /** From a standstill; it fades as the speed nears the one asked for. */
        public static final double ACCELERATION = 6;

        /** A decay rate that takes 13% of the speed in a second. */
        public static final double GLIDE_DRAG = 0.139;

        public static final double STOP_DECELERATION = 9;

        /** How fast the blades can turn at low speed, in rad/s. */
        public static final double PIVOT_RATE = 6;

        /** The sideways acceleration that the edges hold, which limits turning at speed. */
        public static final double EDGE_HOLD = 12;

        /** The rate at which momentum swings onto the line of the blades. */
        public static final double EDGE_GRIP = 8;

        /** The share of speed lost for each radian carved, times the sine of the slip angle. */
        public static final double CARVE_SCRUB = 1;

        private Skating() {}
    }

    /** The puck, and what a stick does to it. */
    public static final class Stick {
        public static final double PUCK_MASS = 0.17;

        /** Rubber's losses, without which a puck would roll on its edge for ever. */
        public static final double PUCK_SPIN_DAMPING = 0.8;

        public static final double MAGNETISM = 0.72;

        /** Where the puck is carried, ahead of the skater's centre and to the right of it. */
        public static final double CARRY_AHEAD = 0.75;

        public static final double CARRY_RIGHT = 0.2;

        /** The fastest that the puck is drawn to the blade, on top of the skater's own velocity. */
        public static final double PULL_SPEED = 9;

        /** A slow puck is collected this close to the blade. The reach shrinks to nothing at {@link #CATCH_SPEED}. */
        public static final double REACH = 1.05;

        public static final double CATCH_SPEED = 24;
        public static final double CATCH_HEIGHT = 0.25;

        /** A puck this far from the blade has got away. */
        public static final double BREAK_DISTANCE = 1.5;

        /** How long a skater who has let go of the puck, or lost it, cannot take it back. */
        public static final int RECOVERY_FRAMES = 30;

        public static final double SOFTEST_PASS = 6;
        public static final double HARDEST_PASS = 20;
        public static final double SOFTEST_SHOT = 15;
        public static final double HARDEST_SHOT = 38;

        /** Rise over run at full lift. */
        public static final double STEEPEST_SHOT = 0.4;

        /** The share of a shot's speed that is left when it is sent straight backward. */
        public static final double BACKHAND = 0.4;

        /** The largest errors of direction, in radians. */
        public static final double PASS_SCATTER = 0.05;

        public static final double SHOT_SCATTER = 0.07;
        public static final double LIFT_SCATTER = 0.04;
        public static final double POKE_SCATTER = 0.5;

        public static final double POKE_REACH = 1.7;
        public static final double POKE_WIDTH = 0.2;
        public static final double POKE_SPEED = 5;
        public static final int POKE_FRAMES = 50;

        private Stick() {}
    }

    /** Contact between opponents, by closing speed. */
    public static final class Checking {
        /** Enough to knock the puck loose. */
        public static final double JOLT_SPEED = 2;

        /** Enough to count as a hit. */
        public static final double HIT_SPEED = 4.5;

        private Checking() {}
    }

    /** The goalie's size and reflexes. */
    public static final class Keeping {
        public static final double PAD_HALF_WIDTH = 0.6;
        public static final double PAD_HEIGHT = 0.32;
        public static final double CHEST_HALF_WIDTH = 0.44;
        public static final double CHEST_HEIGHT = 1.2;
        public static final double HALF_THICKNESS = 0.16;
        public static final double MASK_RADIUS = 0.14;

        /** How far out from the middle of the goal they stand. */
        public static final double DEPTH = 1.1;

        /** The nearest that they stand to the goal line. */
        public static final double SHALLOWEST = 0.3;

        public static final double LATERAL_LIMIT = 0.75;
        public static final double SPEED = 3;
        public static final double TURN_RATE = 6;

        /** The rate at which their idea of where the puck is catches up with it. */
        public static final double TRACKING = 8;

        /** A puck coming at the goal line faster than this is read as a shot. */
        public static final double SHOT_SPEED = 10;

        public static final int REACTION_FRAMES = 11;

        /** A puck in front of them, this near, this slow and for this long is covered. */
        public static final double COVER_REACH = 0.9;

        public static final double COVER_SPEED = 2.5;
        public static final int COVER_FRAMES = 15;

        private Keeping() {}
    }

    /** Whistles and faceoffs. */
    public static final class Officiating {
        public static final int FACEOFF_FRAMES = 45;
        public static final int STOPPAGE_FRAMES = 75;

        /** A puck that stays this near one spot for this long is stuck. */
        public static final double STUCK_RADIUS = 1.5;

        public static final int STUCK_FRAMES = 6 * FRAME_RATE;

        /** How far from the dot the centres stand, and everyone else. */
        public static final double CENTRE_DISTANCE = 2;

        public static final double RING_DISTANCE = 5.2;

        /** The most that a dropped puck drifts along each axis, in m/s. */
        public static final double DROP_DRIFT = 1;

        private Officiating() {}
    }

    /** How bots skate. */
    public static final class Routes {
        /** They ease off this far from a spot, and hustle when further than {@link #HUSTLE_DISTANCE}. */
        public static final double ARRIVAL = 4;

        public static final double HUSTLE_DISTANCE = 8;

        /** They stop first when their way is further round than this cosine, and they are faster than this. */
        public static final double STOP_COSINE = -0.1;

        public static final double STOP_SPEED = 2.5;

        /** They steer round anyone who will be this near in {@link #FORESIGHT} seconds. */
        public static final double PERSONAL_SPACE = 2.5;

        public static final double FORESIGHT = 0.35;

        /** The most that they turn aside for that, in radians. */
        public static final double SWERVE = 1.3;

        /** The berth given to a net and its goalie, from the middle of the goal line. */
        public static final double NET_BERTH = 1.9;

        /** The furthest ahead that a chaser leads the puck, in seconds, and the step of that search. */
        public static final double LONGEST_LEAD = 2;

        public static final double LEAD_STEP = 0.1;

        private Routes() {}
    }

    /** Where bots stand without the puck. Lengths along the rink are toward the net that they attack. */
    public static final class Positions {
        public static final double DEFENCE_SHARE = 0.4;
        public static final double BOARD_MARGIN = 1.5;
        public static final double FORWARD_LEAD = 7;
        public static final double FORWARD_DEEPEST = 21.5;
        public static final double FORWARD_SPREAD = 9;

        /** The forwards close in to this spread at their deepest. */
        public static final double SLOT_SPREAD = 5;

        public static final double POINT_TRAIL = 8;
        public static final double POINT_DEEPEST = 10;
        public static final double POINT_SPREAD = 6.5;
        public static final double BACKCHECK_TRAIL = 4;
        public static final double BACKCHECK_DEEPEST = -16;
        public static final double BACKCHECK_SPREAD = 6;

        /** Defenders stand this share of the way from their net to the puck. */
        public static final double GAP_SHARE = 0.5;

        public static final double GAP_SPREAD = 2.5;

        /** The nearest that anyone takes up position to their own goal line. */
        public static final double CREASE_MARGIN = 3.2;

        private Positions() {}
    }

    /** What bots do with the puck, and to get it. */
    public static final class Tactics {
        /** A carrier makes for a point this far in front of the net. */
        public static final double SLOT_DISTANCE = 4;

        public static final double CARRY_HUSTLE = 0.7;

        /** An opponent this near is pressure, and is skated round. */
        public static final double PRESSURE = 4;

        public static final double SHOT_RANGE = 19;

        /** No shots from further round than this cosine off the goal's axis. */
        public static final double SHOT_COSINE = 0.45;

        /** How often a carrier shoots from point-blank range; it fades to nothing at {@link #SHOT_RANGE}. */
        public static final double SHOT_RATE = 3;

        public static final double SHOT_POWER = 0.6;

        /** How far inside the posts and under the crossbar they aim. */
        public static final double CORNER_INSET = 0.22;

        public static final double HIGH_SHOT_SHARE = 0.6;

        /** How often a carrier looks for a pass, at ease and under pressure. */
        public static final double LOOK_RATE = 1;

        public static final double HURRIED_LOOK_RATE = 4;
        public static final double SHORTEST_PASS = 4;
        public static final double LONGEST_PASS = 24;
        public static final double PASS_SPEED = 14;

        /** No pass goes nearer than this to an opponent. */
        public static final double LANE_WIDTH = 1.3;

        /** A metre of open ice, up to {@link #ENOUGH_ROOM}, is worth this many metres nearer the net. */
        public static final double ROOM_WORTH = 2.5;

        public static final double ENOUGH_ROOM = 6;

        /** How often a chaser in reach of the carrier's puck pokes at it. */
        public static final double POKE_RATE = 3;

        private Tactics() {}
    }
}
