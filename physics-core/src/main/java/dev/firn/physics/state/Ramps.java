package dev.firn.physics.state;

import dev.firn.physics.math.Scalars;
import dev.firn.physics.math.Vec3;
import java.util.Arrays;

/**
 * How much each awake kinematic body's velocities change through this tick. Scratch.
 *
 * <p>The user gives one velocity a tick. If it jumped to that, its load would have to follow within a substep, and would slip at a fraction of μg. So it moves
 * at v + ramp × (t / T − ½), which has the same mean and ends in the same place. The ramp is as much of this tick's change as the last tick's shares (the minmod
 * limiter of Roe, 1986). So a steady acceleration is followed exactly, and a sudden start or a jitter is not overshot.
 */
public final class Ramps {
    private final Bodies bodies;

    /** Six for each place in the awake list. */
    private float[] ramps = {};

    private final Vec3 change = new Vec3();
    private final Vec3 vector = new Vec3();

    Ramps(Bodies bodies) {
        this.bodies = bodies;
    }

    void reserve(int bodyCount) {
        ramps = Arrays.copyOf(ramps, 6 * bodyCount);
    }

    /** For a body that enters the world as a kinematic one, and is taken to have moved steadily until then. */
    public void forget(int body) {
        for (int i = 0; i < 6; i++) {
            bodies.setFloat(body, Bodies.MEAN_VELOCITY + i, bodies.getFloat(body, Bodies.VELOCITY + i));
            bodies.setFloat(body, Bodies.LAST_CHANGE + i, 0);
        }
    }

    /** Once a tick for each awake kinematic body, on the calling thread. One that is placed by hand has no path to bend. */
    public void fit(int body) {
        for (int i = 0; i < 6; i += 3) {
            bodies.getVector(body, Bodies.VELOCITY + i, vector);
            bodies.getVector(body, Bodies.MEAN_VELOCITY + i, change).setDifference(vector, change);
            bodies.setVector(body, Bodies.MEAN_VELOCITY + i, vector);
            double shared =
                    bodies.getVector(body, Bodies.LAST_CHANGE + i, vector).dot(change);
            bodies.setVector(body, Bodies.LAST_CHANGE + i, change);
            boolean bends = shared > 0 && !bodies.is(body, Bodies.PLACED_BY_HAND);
            change.scale(bends ? Scalars.min(1, shared / change.lengthSquared()) : 0)
                    .store(ramps, indexOf(body) + i);
        }
    }

    /** Adds a multiple of the ramp of an awake body's velocity or angular velocity, if it is kinematic. */
    public Vec3 add(int body, int velocityColumn, double factor, Vec3 out) {
        if (bodies.is(body, Bodies.KINEMATIC)) {
            int at = indexOf(body) + velocityColumn - Bodies.VELOCITY;
            out.set(out.x + factor * ramps[at], out.y + factor * ramps[at + 1], out.z + factor * ramps[at + 2]);
        }
        return out;
    }

    private int indexOf(int body) {
        return 6 * bodies.getInt(body, Bodies.AWAKE_PLACE);
    }
}
