package dev.firn.hockey.tuning;

/** The main numbers that set how the game feels. Units are SI, rates are per second, and waits are in frames. */
public final class Tuning {
    public static final int FRAME_RATE = 60;
    public static final double FRAME_SECONDS = 1.0 / FRAME_RATE;
    public static final double GRAVITY = 9.81;

    private Tuning() {}

    /** The engine takes the geometric mean of two frictions, and the larger of two bounces. */
    public static final class Surfaces {
        /** It is 1, so each friction below is the square of that surface's coefficient against the puck. */
        public static final double PUCK_FRICTION = 1;

        public static final double ICE_FRICTION = 0.04 * 0.04;
        public static final double ICE_BOUNCE = 0.1;
        public static final double WALL_FRICTION = 0.1 * 0.1;
        public static final double WALL_BOUNCE = 0.4;
        public static final double FRAME_FRICTION = 0.1 * 0.1;
        public static final double FRAME_BOUNCE = 0.6;
        public static final double NETTING_FRICTION = 0.8 * 0.8;
        public static final double PAD_FRICTION = 0.4 * 0.4;
        public static final double PAD_BOUNCE = 0.2;
        public static final double SKATER_BOUNCE = 0.15;
        public static final double BLADE_FRICTION = 0.5 * 0.5;

        /** Makes 0.25 against the ice. */
        public static final double JERSEY_FRICTION = 0.25 * 0.25 / ICE_FRICTION;

        private Surfaces() {}
    }

    /** The skater's body, and the carve model. */
    public static final class Skating {
        public static final double HEIGHT = 1.84;
        public static final double FORWARD_MASS = 86;
        public static final double DEFENCE_MASS = 96;
        public static final double RADIUS = 0.36;

        /** How far the skates raise the soles. */
        public static final double SKATE_HEIGHT = 0.06;

        /** What a puck meets. Much thinner than the body, so it cannot pin the puck to the boards. */
        public static final double LEG_RADIUS = 0.16;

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

        /** The share of their top speed that a carrier has. */
        public static final double CARRYING_PACE = 0.93;

        private Skating() {}
    }

    /** The puck, and what a stick does to it. Bearings are radians to the left of straight ahead. */
    public static final class Handling {
        public static final double PUCK_MASS = 0.17;

        /** Rubber's losses, without which a puck would roll on its edge for ever. */
        public static final double PUCK_SPIN_DAMPING = 0.8;

        public static final double MAGNETISM = 0.72;

        /** Above this the magnet does the carrying, and the carrier's blade would only knock the puck about. */
        public static final double PUSHING_MAGNETISM = 0.5;

        /** The blade swings round this point, ahead of the skater's centre and to the left of it. */
        public static final double PIVOT_AHEAD = 0.24;

        public static final double PIVOT_LEFT = -0.06;
        public static final double CARRY_BEARING = 0.75;
        public static final double LEAST_BEARING = -1.2;
        public static final double GREATEST_BEARING = 1.9;
        public static final double HUSTLE_BEARING = 0.1;

        /** From that point. */
        public static final double CARRY_REACH = 0.92;

        public static final double SHORTEST_REACH = 0.72;
        public static final double LONGEST_REACH = 1.22;
        public static final double POKE_REACH = 1.4;

        /** How fast the blade moves about the skater. */
        public static final double BLADE_SPEED = 7;

        /** The fastest that the puck is drawn to the blade, on top of the skater's own velocity. */
        public static final double PULL_SPEED = 9;

        /** A slow puck is collected this close to the blade. That shrinks to nothing at {@link #CATCH_SPEED}. */
        public static final double CATCH_RADIUS = 0.5;

        public static final double CATCH_SPEED = 27;
        public static final double CATCH_HEIGHT = 0.2;

        /** A puck this near the skates is kicked up to the blade. */
        public static final double SKATE_CATCH = 0.75;

        /** The share of a skater's reach that is left for a puck that an opponent has sent. */
        public static final double INTERCEPTION_SHARE = 0.8;

        /** How long it takes to reach for a puck that an opponent has sent. */
        public static final int REACTION_FRAMES = 14;

        /** A puck this far from the blade has got away. */
        public static final double BREAK_DISTANCE = 1.7;

        /** How long a skater who has let go of the puck, or lost it, cannot take it back. */
        public static final int RECOVERY_FRAMES = 30;

        public static final double SOFTEST_PASS = 6;
        public static final double HARDEST_PASS = 22;
        public static final double USUAL_PASS = 15;

        /** A pass that nobody has taken after this long has missed. */
        public static final int PASS_FRAMES = 105;

        public static final double SOFTEST_SHOT = 15;

        /** Without a wind-up, and with a whole one. */
        public static final double HARDEST_WRIST_SHOT = 30;

        public static final double HARDEST_SHOT = 42;
        public static final int WIND_UP_FRAMES = 33;
        public static final int FOLLOW_THROUGH_FRAMES = 20;

        /** Rise over run at full lift. */
        public static final double STEEPEST_SHOT = 0.5;

        /** The share of a shot's speed that is left when it is sent straight backward. */
        public static final double BACKHAND = 0.4;

        /** The largest errors of direction, in radians. */
        public static final double PASS_SCATTER = 0.12;

        public static final double SHOT_SCATTER = 0.075;
        public static final double LIFT_SCATTER = 0.055;
        public static final double POKE_SCATTER = 0.3;

        /** How far inside the posts and under the crossbar a corner is. */
        public static final double CORNER_INSET = 0.2;

        public static final double POKE_WIDTH = 0.24;
        public static final double POKE_SPEED = 5;
        public static final int POKE_FRAMES = 45;

        /** A poke that comes this near a carrier on its way to the puck trips them, at this speed or more. */
        public static final double TRIP_WIDTH = 0.26;

        public static final double TRIP_SPEED = 3.5;

        private Handling() {}
    }

    /** Contact between opponents. Severity is the closing speed, in proportion to the hitter's share of the two masses. */
    public static final class Checking {
        public static final double BUMP_SEVERITY = 1.5;
        public static final double STAGGER_SEVERITY = 3.6;
        public static final double KNOCKDOWN_SEVERITY = 5.6;

        /** A blindside hit counts this much more. It is one that comes from within this cosine of straight behind. */
        public static final double BLINDSIDE_WEIGHT = 1.2;

        public static final double BLINDSIDE_COSINE = 0.5;

        /** Arms and shins stick out, but a skater leads with the trunk: they count as this much further off. */
        public static final double LIMB_HANDICAP = 0.1;

        /** The share of a knockdown's impulse that acts at the contact, and how steeply the whole points down. */
        public static final double CONTACT_SHARE = 1.0 / 3;

        public static final double DOWNWARD = 0.3;

        /** The motors' strength just after a hit. It is back to full halfway through the stagger. */
        public static final double STAGGER_STRENGTH = 0.3;

        public static final int STAGGER_FRAMES = 50;
        public static final double STAGGER_FADE_SECONDS = 0.25;
        public static final int LEAST_DOWN_FRAMES = 70;
        public static final int MOST_DOWN_FRAMES = 200;
        public static final int RISE_FRAMES = 75;

        /** A fallen skater gets up once they slide slower than this. */
        public static final double RISE_SPEED = 0.6;

        private Checking() {}
    }

    /** The goalie's size and reflexes. */
    public static final class Keeping {
        public static final double PAD_LENGTH = 0.8;
        public static final double PAD_WIDTH = 0.29;
        public static final double CHEST_HALF_WIDTH = 0.29;
        public static final double CHEST_HALF_HEIGHT = 0.34;
        public static final double HALF_THICKNESS = 0.12;
        public static final double MASK_RADIUS = 0.13;
        public static final double HAND_RADIUS = 0.15;

        /** The height of the middle of the chest. */
        public static final double READY_HEIGHT = 1.04;

        public static final double BUTTERFLY_HEIGHT = 0.62;

        /** How far out from the middle of the goal they stand, for a far puck and a near one. */
        public static final double FAR_DEPTH = 1.3;

        public static final double NEAR_DEPTH = 0.75;

        /** The nearest that they stand to the goal line. */
        public static final double SHALLOWEST = 0.3;

        public static final double LATERAL_LIMIT = 0.75;
        public static final double SPEED = 3.2;
        public static final double TURN_RATE = 6;

        /** How far and how fast a hand goes from the middle. */
        public static final double HAND_REACH = 0.82;

        public static final double HAND_SPEED = 3.6;
        public static final double DROP_SECONDS = 0.18;
        public static final double STAND_SECONDS = 0.4;

        /** A carrier this near has them go down before any shot. */
        public static final double CROWDED = 3.2;

        /** Their idea of where the puck is lags by this share of their reaction. */
        public static final double TRACKING_LAG = 0.7;

        /** A puck coming at the goal line faster than this is read as a shot. */
        public static final double SHOT_SPEED = 9;

        /** A puck in front of them, this near, this slow and for this long is covered. */
        public static final double COVER_REACH = 0.85;

        public static final double COVER_SPEED = 3;
        public static final int COVER_FRAMES = 14;

        /** With no opponent this near, they play a covered puck to the corner, this fast. */
        public static final double PRESSED = 6.5;

        public static final double CLEARING_SPEED = 9;

        private Keeping() {}
    }

    /** Whistles, faceoffs and penalties. */
    public static final class Officiating {
        public static final int LEAST_FACEOFF_FRAMES = 45;
        public static final int MOST_FACEOFF_FRAMES = 80;
        public static final int STOPPAGE_FRAMES = 80;

        /** For so long after the drop only a draw moves the puck. A centre who jumps early waits longer than that. */
        public static final int DRAW_FRAMES = 27;

        public static final double DRAW_SPEED = 6.5;

        /** A puck that stays this near one spot for this long is stuck. */
        public static final double STUCK_RADIUS = 1;

        public static final int STUCK_FRAMES = 8 * FRAME_RATE;

        /** How far from the dot the centres stand, and everyone else. */
        public static final double CENTRE_DISTANCE = 1.05;

        public static final double RING_DISTANCE = 5;
        public static final int PENALTY_FRAMES = 120 * FRAME_RATE;

        /** Boarding is a hit from behind toward boards this near. */
        public static final double BOARDING_DISTANCE = 1.6;

        /** Charging fells a skater after a straight run of this length. */
        public static final double CHARGING_RUN = 14;

        /** A skater is fair game this near the puck, and for this long after having it. */
        public static final double FAIR_DISTANCE = 4.5;

        public static final int FAIR_FRAMES = 60;

        /** A hitter slower than this only stood in the way. */
        public static final double GUILTY_SPEED = 4;

        /** The goalie comes off with this share of regulation time left, when one or two goals down. */
        public static final double PULL_SHARE = 1.0 / 40;

        public static final double OVERTIME_SHARE = 1.0 / 12;
        public static final int SHOOTOUT_ROUNDS = 3;
        public static final int ATTEMPT_FRAMES = 12 * FRAME_RATE;

        private Officiating() {}
    }

    /** How bots skate. */
    public static final class Routes {

        /** They ease off this far from a spot, and hustle when further than {@link #HUSTLE_DISTANCE}. */
        public static final double ARRIVAL = 3;

        public static final double HUSTLE_DISTANCE = 6;

        /** They stop before they turn if the cosine of the turn is under this, and they are faster than this. */
        public static final double STOP_COSINE = -0.1;

        public static final double STOP_SPEED = 2.5;

        /** They steer round anyone who will be this near within {@link #FORESIGHT} seconds. */
        public static final double PERSONAL_SPACE = 1.5;

        public static final double FORESIGHT = 0.8;

        /** The most that they turn aside for that, in radians. */
        public static final double SWERVE = 1.2;

        /** The berth given to a net and its goalie, from the middle of the goal line. */
        public static final double NET_BERTH = 1.9;

        /** The furthest ahead that a chaser leads the puck, in seconds, and the step of that search. */
        public static final double LONGEST_LEAD = 3;

        public static final double LEAD_STEP = 0.1;

        /** How often places are handed out. */
        public static final int PLAN_FRAMES = 6;

        private Routes() {}
    }

    /** What bots do with the puck. */
    public static final class Judgement {
        public static final double SHOT_RANGE = 19;

        /** No shots from further round than this cosine off the goal's axis. */
        public static final double SHOT_COSINE = 0.35;

        /** How often a carrier shoots from point-blank range with a clear lane, and from the outer half of the range. */
        public static final double NEAR_SHOT_RATE = 0.5;

        public static final double FAR_SHOT_RATE = 0.13;
        public static final double HIGH_SHOT_SHARE = 0.65;
        public static final double BREAKAWAY_HIGH_SHARE = 0.15;

        /** An opponent this near is pressure. */
        public static final double PRESSURE = 3.5;

        public static final double SHORTEST_PASS = 4;
        public static final double LONGEST_PASS = 24;

        /** A pass must be worth this many metres of progress more than keeping the puck. */
        public static final double PASS_GAIN = 5;

        /** With no pressure, they keep a puck at least this long. */
        public static final int SETTLING_FRAMES = 45;

        /** What a certain interception costs, in the same metres. */
        public static final double RISK_COST = 8;

        /** How often a carrier who is cornered, short of the zone, just gets rid of the puck. */
        public static final double DUMP_SHARE = 0.08;

        /** A metre of open ice, up to {@link #ENOUGH_ROOM}, is worth this many metres nearer the net. */
        public static final double ROOM_WORTH = 2.5;

        public static final double ENOUGH_ROOM = 6;

        /** In a shootout they let go between these distances from the line. */
        public static final double NEAREST_RELEASE = 4;

        public static final double FURTHEST_RELEASE = 6;

        private Judgement() {}
    }
}
