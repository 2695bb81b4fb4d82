package dev.firn.physics.solver;

/** A vector for each lane of a block, one array to a component. */
final class Lanes3 {
    final float[] x;
    final float[] y;
    final float[] z;

    Lanes3(int capacity) {
        this(new float[capacity], new float[capacity], new float[capacity]);
    }

    /** A view of three arrays as one vector. */
    Lanes3(float[] x, float[] y, float[] z) {
        this.x = x;
        this.y = y;
        this.z = z;
    }
}
