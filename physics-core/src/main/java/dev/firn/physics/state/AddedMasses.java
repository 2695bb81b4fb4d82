package dev.firn.physics.state;

import dev.firn.physics.math.Vec3;
import dev.firn.physics.snapshot.IntList;
import java.util.Arrays;

/**
 * The implicit part of the water's forces. A body in water responds to every force in a tick as if it were heavier, by a share of its own
 * mass. So do its contacts and joints, which is what lets a light raft bear a heavy load. Scratch.
 */
public final class AddedMasses {
    /** For each body: the shares along the world's axes, then that of its inertia. */
    private static final int STRIDE = 4;

    private final IntList wet = new IntList("body in water");
    private float[] shares = {};

    public void reserve(int bodyCount) {
        if (shares.length < STRIDE * bodyCount) {
            shares = Arrays.copyOf(shares, STRIDE * (bodyCount + bodyCount / 4));
            wet.reserve(bodyCount);
        }
    }

    public void clear() {
        while (!wet.isEmpty()) {
            int at = STRIDE * wet.pop();
            Arrays.fill(shares, at, at + STRIDE, 0);
        }
    }

    public void set(int body, Vec3 linear, double angular) {
        reserve(body + 1);
        wet.add(body);
        linear.store(shares, STRIDE * body);
        shares[STRIDE * body + 3] = (float) angular;
    }

    public boolean has(int body) {
        return !wet.isEmpty() && STRIDE * body < shares.length && shares[STRIDE * body + 3] != 0;
    }

    /** Scales an inverse mass or an acceleration. */
    public Vec3 slow(int body, Vec3 vector) {
        int at = STRIDE * body;
        return has(body)
                ? vector.set(
                        vector.x / (1 + shares[at]), vector.y / (1 + shares[at + 1]), vector.z / (1 + shares[at + 2]))
                : vector;
    }

    /** The factor on an inverse inertia. */
    public double turningFactor(int body) {
        return has(body) ? 1 / (1.0 + shares[STRIDE * body + 3]) : 1;
    }
}
