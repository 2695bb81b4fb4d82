package dev.firn.character.animation;

import dev.firn.physics.math.Trig;
import dev.firn.physics.math.Vec3;

/** Pure rules that refine the name of a state into the name of a clip, such as {@code land} into {@code land.hard}. */
public final class ClipPicker {
    /**
     * The horizontal speeds, in m/s, from which a jump is a walking, running or sprinting one. They fit the human gait.
     */
    private static final double WALKING_JUMP = 0.5;

    private static final double RUNNING_JUMP = 2.2;
    private static final double SPRINTING_JUMP = 5.7;

    /** The downward speeds, in m/s, from which a landing is a medium or a hard one. */
    private static final double MEDIUM_LANDING = 7.5;

    private static final double HARD_LANDING = 11;

    /** Ground that rises or falls by less than this along the way is flat: 7°, in radians. */
    private static final double SLOPE_DEAD_ZONE = Trig.radians(7);

    /** How long a start from rest plays, in seconds. */
    private static final double START_SECONDS = 0.2;

    /** A stop has its own clip only after this many seconds on the move. It would look absurd after one step. */
    private static final double LEAST_SECONDS_BEFORE_STOP = 0.8;

    private static final double STOP_SECONDS = 0.35;

    /** A fall shows only after this many seconds, so that a seam or a step does not flicker. */
    private static final double FALL_DELAY = 0.12;

    private ClipPicker() {}

    /** The clip of a jump, by the horizontal speed at take-off. */
    public static String jump(double speed) {
        if (speed >= RUNNING_JUMP) {
            return speed >= SPRINTING_JUMP ? "jump.sprint" : "jump.run";
        }
        return speed >= WALKING_JUMP ? "jump.walk" : "jump";
    }

    /** The clip of a landing, by the downward speed at the impact. */
    public static String landing(double impactSpeed) {
        if (impactSpeed >= MEDIUM_LANDING) {
            return impactSpeed >= HARD_LANDING ? "land.hard" : "land.medium";
        }
        return "land.soft";
    }

    /** How steeply ground with this normal rises along a velocity, in radians. */
    public static double slope(Vec3 normal, Vec3 velocity) {
        double speed = Math.sqrt(velocity.x * velocity.x + velocity.z * velocity.z);
        return Trig.atan2(-(normal.x * velocity.x + normal.z * velocity.z), normal.y * speed);
    }

    /** The variant of {@code walk}, {@code run} or {@code sprint} for a slope. */
    public static String onSlope(String state, double slope) {
        if (Math.abs(slope) <= SLOPE_DEAD_ZONE) {
            return state;
        }
        return switch (state) {
            case "walk" -> slope > 0 ? "walk.uphill" : "walk.downhill";
            case "run" -> slope > 0 ? "run.uphill" : "run.downhill";
            case "sprint" -> slope > 0 ? "sprint.uphill" : "sprint.downhill";
            default -> state;
        };
    }

    /** The clip of a body that has been on the move for so long. A start is always forward, whichever way the body faces. */
    public static String moving(String state, double slope, double secondsMoving) {
        return secondsMoving < START_SECONDS ? "walk.start" : onSlope(state, slope);
    }

    /** The clip of a body that has stood for so long, after moving for so long. */
    public static String standing(double secondsMoving, double secondsStanding) {
        return secondsMoving >= LEAST_SECONDS_BEFORE_STOP && secondsStanding < STOP_SECONDS ? "idle.stop" : "idle";
    }

    /** The state to show. At the very start of a fall from the ground, it is still the state before. */
    public static String debounced(String state, String before, double secondsInState) {
        return state.equals("fall") && secondsInState < FALL_DELAY && (isMoving(before) || before.equals("idle"))
                ? before
                : state;
    }

    static boolean isMoving(String state) {
        return state.equals("walk") || state.equals("run") || state.equals("sprint");
    }
}
