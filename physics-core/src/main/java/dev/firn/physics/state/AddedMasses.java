package dev.firn.physics.state;

import dev.firn.physics.math.Vec3;
import dev.firn.physics.snapshot.IntList;
import java.util.Arrays;

/**
 * The implicit part of the water's forces. A body in water responds to every force in a tick as if it were heavier, by a share of its own
 * mass. So do its contacts and joints, which is what lets a light raft bear a heavy load. A light body under a wheel gets one too. Scratch.
 */
public final class AddedMasses {
    /** For each body: the shares along the world's axes, then that of its inertia. */
    private static final int STRIDE = 4;

    private final IntList heavier = new IntList("body with an added mass");
    private float[] shares = {};

    public void reserve(int bodyCount) {
        if (shares.length < STRIDE * bodyCount) {
            shares = Arrays.copyOf(shares, STRIDE * (bodyCount + bodyCount / 4));
            heavier.reserve(bodyCount);
        }
    }

    public void clear() {
        while (!heavier.isEmpty()) {
            int at = STRIDE * heavier.pop();
            Arrays.fill(shares, at, at + STRIDE, 0);
        }
    }

    public void set(int body, Vec3 linear, double angular) {
        reserve(body + 1);
        heavier.add(body);
        linear.store(shares, STRIDE * body);
        shares[STRIDE * body + 3] = (float) angular;
    }

    /** Makes each of a body's shares at least this. */
    public void raise(int body, double share) {
        reserve(body + 1);
        if (!has(body)) {
            heavier.add(body);
        }
        for (int at = STRIDE * body; at < STRIDE * (body + 1); at++) {
            shares[at] = Math.max(shares[at], (float) share);
        }
    }

    public boolean has(int body) {
        int at = STRIDE * body;
        return !heavier.isEmpty()
                && at < shares.length
                && shares[at] + shares[at + 1] + shares[at + 2] + shares[at + 3] != 0;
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
