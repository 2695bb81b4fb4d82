package dev.firn.physics.lanes;

import dev.firn.physics.math.Vec3;

/** A vector for each lane of a block, one array to a component. */
public final class Lanes3 {
    public final float[] x;
    public final float[] y;
    public final float[] z;

    public Lanes3(int capacity) {
        this(new float[capacity], new float[capacity], new float[capacity]);
    }

    /** A view of three arrays as one vector. */
    public Lanes3(float[] x, float[] y, float[] z) {
        this.x = x;
        this.y = y;
        this.z = z;
    }

    public Vec3 get(int lane, Vec3 out) {
        return out.set(x[lane], y[lane], z[lane]);
    }

    public void set(int lane, Vec3 value) {
        x[lane] = (float) value.x;
        y[lane] = (float) value.y;
        z[lane] = (float) value.z;
    }
}
