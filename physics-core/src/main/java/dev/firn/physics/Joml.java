package dev.firn.physics;

import dev.firn.physics.math.Quat;
import dev.firn.physics.math.Vec3;
import dev.firn.physics.snapshot.Table;
import org.joml.Matrix3d;
import org.joml.Quaternionf;
import org.joml.Vector3d;
import org.joml.Vector3f;

/** Copies the engine's numbers into the caller's JOML objects. It reads tables directly, so any thread may use it. */
final class Joml {
    private Joml() {}

    static Vector3d write(Vec3 v, Vector3d out) {
        return out.set(v.x, v.y, v.z);
    }

    static Vector3d point(Table table, int row, int column, Vector3d out) {
        int at = row * table.doubleStride + column;
        return out.set(table.doubles[at], table.doubles[at + 1], table.doubles[at + 2]);
    }

    static Vector3f vector(Table table, int row, int column, Vector3f out) {
        return out.set(table.getFloat(row, column), table.getFloat(row, column + 1), table.getFloat(row, column + 2));
    }

    static Quaternionf rotation(Table table, int row, int column, Quaternionf out) {
        int at = row * table.floatStride + column;
        return out.set(table.floats[at], table.floats[at + 1], table.floats[at + 2], table.floats[at + 3]);
    }

    static Matrix3d symmetric(Table table, int row, int column, Matrix3d out) {
        float[] m = table.floats;
        int at = row * table.floatStride + column;
        return out.set(m[at], m[at + 3], m[at + 4], m[at + 3], m[at + 1], m[at + 5], m[at + 4], m[at + 5], m[at + 2]);
    }

    static Quaternionf write(Quat q, Quaternionf out) {
        return out.set((float) q.x, (float) q.y, (float) q.z, (float) q.w);
    }
}
