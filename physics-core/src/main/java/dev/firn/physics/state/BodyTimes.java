package dev.firn.physics.state;

import dev.firn.physics.math.Vec3;
import dev.firn.physics.snapshot.Table;
import java.util.Arrays;

/**
 * How far through the tick each awake body is, in the slots of a {@link Step}. The islands that are furthest behind always go next,
 * and their time is {@link #now}. So any other body is ahead, and its last step spans that time. Scratch.
 */
public final class BodyTimes {
    private static final int FIRST_REBOUND = 3;
    private static final int LAST_REBOUND = 4;
    private static final int COURSE_LENGTH = 5;

    public int now = Step.SLOTS;

    /** How many of the awake bodies have a time. Those that wake in the tick come after them. */
    public int timed;

    public final Kicks kicks = new Kicks();
    public final Ramps ramps;

    private final Bodies bodies;
    private final AddedMasses addedMasses;
    private final double tickSeconds;

    /** By place in the awake list: where its last step began and ended, and the velocities that it began with. */
    private int[] starts = {};

    private int[] ends = {};
    private float[] startVelocities = {};

    /** Whether its contacts held its inertia through that step. */
    private boolean[] heldInertias = {};

    /** The linear velocity that it began the tick with, and the times of its first and last rebounds since. */
    private float[] courses = {};

    BodyTimes(Bodies bodies, AddedMasses addedMasses, StepSettings settings) {
        this.bodies = bodies;
        this.addedMasses = addedMasses;
        ramps = new Ramps(bodies);
        tickSeconds = settings.tickSeconds();
    }

    public void reserve(int bodyCount) {
        if (ends.length < bodyCount) {
            int length = bodyCount + bodyCount / 4;
            starts = Arrays.copyOf(starts, length);
            kicks.reservePlaces(length);
            ramps.reserve(length);
            ends = Arrays.copyOf(ends, length);
            startVelocities = Arrays.copyOf(startVelocities, 6 * length);
            heldInertias = Arrays.copyOf(heldInertias, length);
            courses = Arrays.copyOf(courses, COURSE_LENGTH * length);
        }
    }

    /** The time that an awake body's pose is of. */
    public int timeOf(int body) {
        return ends[placeOf(body)];
    }

    /** When its last step began. */
    public int startOf(int body) {
        return starts[placeOf(body)];
    }

    /** The velocity or angular velocity that its last step began with. */
    public Vec3 startVelocity(int body, int column, Vec3 out) {
        return out.load(startVelocities, 6 * placeOf(body) + column - Bodies.VELOCITY);
    }

    public boolean heldInertia(int body) {
        return heldInertias[placeOf(body)];
    }

    /** Of its last step, or {@code NONE}. */
    public int latestKick(int body) {
        return kicks.latest(placeOf(body), startOf(body));
    }

    /** At the start of the tick, or when it wakes. */
    public void enter(int body) {
        setTime(body, now);
        int at = COURSE_LENGTH * placeOf(body);
        Arrays.fill(courses, at, at + COURSE_LENGTH, 0);
        courses[at + FIRST_REBOUND] = Step.SLOTS;
    }

    public void setTime(int body, int time) {
        ends[placeOf(body)] = time;
        kicks.forget(placeOf(body));
    }

    /** Call it before the body's velocities are overwritten. */
    public void recordStep(int body, int start, int end, boolean heldInertia) {
        heldInertias[placeOf(body)] = heldInertia;
        starts[placeOf(body)] = start;
        ends[placeOf(body)] = end;
        for (int i = 0, at = 6 * placeOf(body); i < 6; i++) {
            startVelocities[at + i] = bodies.getFloat(body, Bodies.VELOCITY + i);
        }
        int at = COURSE_LENGTH * placeOf(body);
        if (start == 0) {
            System.arraycopy(startVelocities, 6 * placeOf(body), courses, at, 3);
        }
        for (int kick = latestKick(body); kick != Table.NONE; kick = kicks.earlier(kick)) {
            courses[at + FIRST_REBOUND] = Math.min(courses[at + FIRST_REBOUND], kicks.getFloat(kick, Kicks.TIME));
            courses[at + LAST_REBOUND] = Math.max(courses[at + LAST_REBOUND], kicks.getFloat(kick, Kicks.TIME));
        }
    }

    /** Adds to the velocity and angular velocity that its last step began with. */
    public void addToStartVelocities(int body, float[] change, int at, float factor) {
        for (int i = 0; i < 6; i++) {
            startVelocities[6 * placeOf(body) + i] += factor * change[at + i];
        }
    }

    public Vec3 velocityAtStartOfTick(int body, Vec3 out) {
        return out.load(courses, COURSE_LENGTH * placeOf(body));
    }

    /** The share of the tick between its first rebound and its last. It is negative if it has had none. */
    public double spanOfRebounds(int body) {
        int at = COURSE_LENGTH * placeOf(body);
        return (courses[at + LAST_REBOUND] - courses[at + FIRST_REBOUND]) / Step.SLOTS;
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

    /**
     * For a body that is ahead: its velocity or angular velocity now. Each rebound of its last step counts from its own time, and the rest of the change is
     * spread evenly, so that its island keeps its momentum.
     */
    public Vec3 velocityNow(int body, int column, Vec3 out) {
        int place = placeOf(body);
        double share = shareBeforeNow(body);
        int at = 6 * place + column - Bodies.VELOCITY;
        bodies.getVector(body, column, out);
        out.set(
                startVelocities[at] + share * (out.x - startVelocities[at]),
                startVelocities[at + 1] + share * (out.y - startVelocities[at + 1]),
                startVelocities[at + 2] + share * (out.z - startVelocities[at + 2]));
        for (int kick = latestKick(body); kick != Table.NONE; kick = kicks.earlier(kick)) {
            addKick(kick, column, (kicks.getFloat(kick, Kicks.TIME) < now ? 1 : 0) - share, out);
        }
        return ramps.add(body, column, share - 0.5, out);
    }

    /** For a body that is ahead: adds how far its rebounds or its ramp have put it now from the chord of its last step, along or about the axes. */
    public Vec3 addDetour(int body, int velocityColumn, Vec3 out) {
        int place = placeOf(body);
        for (int kick = latestKick(body); kick != Table.NONE; kick = kicks.earlier(kick)) {
            double time = kicks.getFloat(kick, Kicks.TIME);
            double slots = Math.max(0, now - time) - shareBeforeNow(body) * (ends[place] - time);
            addKick(kick, velocityColumn, slots * tickSeconds / Step.SLOTS, out);
        }
        double share = shareBeforeNow(body);
        return ramps.add(body, velocityColumn, -0.5 * share * (1 - share) * tickSeconds, out);
    }

    /** For a body that is ahead: how far the arc of its flight has put it now from that chord. */
    public Vec3 arcOfFlight(int body, Vec3 out) {
        double share = shareBeforeNow(body);
        double seconds = bodies.getInt(body, Bodies.IN_FLIGHT) * lastStepSeconds(body);
        return addedMasses
                .slow(body, bodies.freeAcceleration(body, out))
                .scale(-0.5 * share * (1 - share) * seconds * seconds);
    }

    private void addKick(int kick, int velocityColumn, double factor, Vec3 out) {
        int column = Kicks.CHANGE + velocityColumn - Bodies.VELOCITY;
        out.set(
                out.x + factor * kicks.getFloat(kick, column),
                out.y + factor * kicks.getFloat(kick, column + 1),
                out.z + factor * kicks.getFloat(kick, column + 2));
    }

    private int placeOf(int body) {
        return bodies.getInt(body, Bodies.AWAKE_PLACE);
    }
}
