package dev.firn.physics.state;

import dev.firn.physics.math.Vec3;
import java.util.Arrays;

/**
 * How far through the tick each awake body is, in the slots of a {@link Step}. The islands that are furthest behind always go next,
 * and their time is {@link #now}. So any other body is ahead, and its last step spans that time. Scratch.
 */
public final class BodyTimes {
    public int now = Step.SLOTS;

    /** How many of the awake bodies have a time. Those that wake in the tick come after them. */
    public int timed;

    private final Bodies bodies;
    private final double tickSeconds;

    /** By place in the awake list: where its last step began and ended, and the velocities that it began with. */
    private int[] starts = {};

    private int[] ends = {};
    private float[] startVelocities = {};

    /** By place in the awake list: when it last rebounded in this tick. */
    private float[] rebounds = {};

    BodyTimes(Bodies bodies, StepSettings settings) {
        this.bodies = bodies;
        tickSeconds = settings.tickSeconds();
    }

    public void reserve(int bodyCount) {
        if (ends.length < bodyCount) {
            int length = bodyCount + bodyCount / 4;
            starts = Arrays.copyOf(starts, length);
            rebounds = Arrays.copyOf(rebounds, length);
            ends = Arrays.copyOf(ends, length);
            startVelocities = Arrays.copyOf(startVelocities, 6 * length);
        }
    }

    /** The time that an awake body's pose is of. */
    public int timeOf(int body) {
        return ends[placeOf(body)];
    }

    public void setTime(int body, int time) {
        ends[placeOf(body)] = time;
        rebounds[placeOf(body)] = 0;
    }

    public void recordRebound(int body, float time) {
        rebounds[placeOf(body)] = time;
    }

    public void forgetRebound(int body) {
        rebounds[placeOf(body)] = 0;
    }

    /** Call it before the body's velocities are overwritten. */
    public void recordStep(int body, int start, int end) {
        starts[placeOf(body)] = start;
        ends[placeOf(body)] = end;
        for (int i = 0, at = 6 * placeOf(body); i < 6; i++) {
            startVelocities[at + i] = bodies.getFloat(body, Bodies.VELOCITY + i);
        }
    }

    public boolean tookWholeTick(int body) {
        return starts[placeOf(body)] == 0 && ends[placeOf(body)] == Step.SLOTS;
    }

    /** Between ticks no body is. */
    public boolean isAhead(int body) {
        return now < Step.SLOTS && bodies.isAwake(body) && placeOf(body) < timed && ends[placeOf(body)] > now;
    }

    /** For a body that is ahead: the share of its last step that lies before now. */
    public double shareBeforeNow(int body) {
        return (double) (now - starts[placeOf(body)]) / (ends[placeOf(body)] - starts[placeOf(body)]);
    }

    /** Once the tick has ended, all its steps count as one. */
    public double lastStepSeconds(int body) {
        return now < Step.SLOTS && bodies.isAwake(body)
                ? tickSeconds * (ends[placeOf(body)] - starts[placeOf(body)]) / Step.SLOTS
                : tickSeconds;
    }

    /** For a body that is ahead: its velocity or angular velocity now, interpolated over its last step. If it rebounded in that step, it is the one before or the one after. */
    public Vec3 velocityNow(int body, int column, Vec3 out) {
        float rebound = rebounds[placeOf(body)];
        double share = rebound > starts[placeOf(body)] ? (rebound < now ? 1 : 0) : shareBeforeNow(body);
        int at = 6 * placeOf(body) + column - Bodies.VELOCITY;
        bodies.getVector(body, column, out);
        return out.set(
                startVelocities[at] + share * (out.x - startVelocities[at]),
                startVelocities[at + 1] + share * (out.y - startVelocities[at + 1]),
                startVelocities[at + 2] + share * (out.z - startVelocities[at + 2]));
    }

    private int placeOf(int body) {
        return bodies.getInt(body, Bodies.AWAKE_PLACE);
    }
}
