package dev.firn.physics.solver;

import dev.firn.physics.math.Vec3;
import dev.firn.physics.snapshot.IntList;
import java.util.Arrays;

/** A rebound changes the velocity of a whole substep, but happens t seconds into it. Shifting the body by −t Δv puts it on its true path. Scratch. */
final class ReboundShifts {
    private final SolverBodies packed;
    private final IntList rows = new IntList("shifted body");
    private final Vec3 sum = new Vec3();

    /** Three for each packed row, and zero for any that is not listed. */
    private float[] shifts = new float[3];

    ReboundShifts(SolverBodies packed) {
        this.packed = packed;
    }

    void reserve(int bodyCount) {
        if (shifts.length < 3 * (bodyCount + 1)) {
            shifts = Arrays.copyOf(shifts, 3 * (bodyCount + 1));
            rows.reserve(bodyCount);
        }
    }

    void add(int row, Vec3 shift) {
        rows.add(row);
        sum.load(shifts, indexOf(row)).add(shift).store(shifts, indexOf(row));
    }

    /** How far a body is to be shifted along a direction. */
    double along(int row, Vec3 direction) {
        return sum.load(shifts, indexOf(row)).dot(direction);
    }

    /** Adds them to the motion of the substep that has just been integrated. */
    void apply() {
        while (!rows.isEmpty()) {
            int row = rows.pop();
            for (int i = 0; i < 3; i++) {
                packed.motion[row + SolverBodies.STEP + i] += shifts[indexOf(row) + i];
                packed.masses[row + SolverBodies.DISPLACEMENT + i] += shifts[indexOf(row) + i];
                shifts[indexOf(row) + i] = 0;
            }
        }
    }

    private static int indexOf(int row) {
        return 3 * (row / SolverBodies.STRIDE);
    }
}
