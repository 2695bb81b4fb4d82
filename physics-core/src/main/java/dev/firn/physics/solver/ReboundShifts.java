package dev.firn.physics.solver;

import dev.firn.physics.math.Vec3;
import java.util.Arrays;

/**
 * A rebound changes the velocity of a whole substep, but happens t seconds into it. Shifting the body by −t Δv puts it on its true path. Workers
 * may use it at once, for different bodies. Scratch.
 */
final class ReboundShifts {
    private final SolverBodies packed;

    /** Three for each packed row. They are zero between substeps. */
    private float[] shifts = new float[3];

    ReboundShifts(SolverBodies packed) {
        this.packed = packed;
    }

    void reserve(int bodyCount) {
        if (shifts.length < 3 * (bodyCount + 1)) {
            shifts = Arrays.copyOf(shifts, 3 * (bodyCount + 1));
        }
    }

    /** The vector is scratch. */
    void add(int row, Vec3 shift) {
        int at = indexOf(row);
        shift.set(shifts[at] + shift.x, shifts[at + 1] + shift.y, shifts[at + 2] + shift.z)
                .store(shifts, at);
    }

    /** How far a body is to be shifted along a direction. */
    double along(int row, Vec3 direction) {
        int at = indexOf(row);
        return shifts[at] * direction.x + shifts[at + 1] * direction.y + shifts[at + 2] * direction.z;
    }

    /** Adds a body's shift to the motion of the substep that has just been integrated. */
    void apply(int row) {
        for (int i = 0; i < 3; i++) {
            packed.motion[row + SolverBodies.STEP + i] += shifts[indexOf(row) + i];
            packed.masses[row + SolverBodies.DISPLACEMENT + i] += shifts[indexOf(row) + i];
            shifts[indexOf(row) + i] = 0;
        }
    }

    private static int indexOf(int row) {
        return 3 * (row / SolverBodies.STRIDE);
    }
}
