package dev.firn.physics.state;

import dev.firn.physics.math.Vec3;
import dev.firn.physics.snapshot.Layout;
import dev.firn.physics.snapshot.Table;
import java.util.Arrays;

/** What rebounds have added to the awake bodies' velocities in this tick, and when. Each body has a list, the latest first. Scratch. */
public final class Kicks extends Table {
    private static final Layout LAYOUT = new Layout("kick");
    private static final int EARLIER = LAYOUT.ints("earlier kick", 1);

    /** Where the step that it was in began. This and the time are in the slots of a {@link Step}. */
    private static final int STEP_START = LAYOUT.ints("start of step", 1);

    public static final int TIME = LAYOUT.floats("time", 1);

    /** Linear, then angular. */
    public static final int CHANGE = LAYOUT.floats("change", 6);

    /** By place in the awake list. */
    private int[] latest = {};

    Kicks() {
        super(LAYOUT);
    }

    void reservePlaces(int count) {
        latest = Arrays.copyOf(latest, count);
        reserve(count);
    }

    public void add(int place, int stepStart, double time, Vec3 linear, Vec3 angular) {
        int kick = append();
        setInt(kick, EARLIER, latest[place]);
        setInt(kick, STEP_START, stepStart);
        setFloat(kick, TIME, time);
        setVector(kick, CHANGE, linear);
        setVector(kick, CHANGE + 3, angular);
        latest[place] = kick;
    }

    public void forget(int place) {
        latest[place] = NONE;
    }

    /** When a body first rebounded in the step that began then; infinite if it did not. */
    public double firstTime(int place, int stepStart) {
        double first = Double.POSITIVE_INFINITY;
        for (int kick = latest(place, stepStart); kick != NONE; kick = earlier(kick)) {
            first = Math.min(first, getFloat(kick, TIME));
        }
        return first;
    }

    /** The last of a body's kicks in the step that began then, or {@code NONE}. */
    int latest(int place, int stepStart) {
        return ifIn(latest[place], stepStart);
    }

    /** The one before it in the same step, or {@code NONE}. */
    public int earlier(int kick) {
        return ifIn(getInt(kick, EARLIER), getInt(kick, STEP_START));
    }

    private int ifIn(int kick, int stepStart) {
        return kick != NONE && getInt(kick, STEP_START) == stepStart ? kick : NONE;
    }
}
