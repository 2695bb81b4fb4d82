package dev.firn.physics.engine;

import dev.firn.physics.snapshot.Table;
import dev.firn.physics.state.Bodies;
import dev.firn.physics.state.Colliders;
import dev.firn.physics.state.Joints;
import dev.firn.physics.state.Vehicles;
import dev.firn.physics.state.Wheels;
import dev.firn.physics.support.Hash;

/** Hashes a world's state, in id order. */
public final class Fingerprinter {
    private Fingerprinter() {}

    public static long ofBodies(Bodies bodies) {
        long hash = 0;
        for (int body = 0; body < bodies.rows(); body++) {
            if (bodies.exists(body)) {
                int kind = bodies.getInt(body, Bodies.FLAGS) & (Bodies.ANY_TYPE | Bodies.ENABLED);
                hash = Hash.mix(hash, (long) body << 32 | kind << 1 | (bodies.isAwake(body) ? 1 : 0));
                hash = mixPoint(hash, bodies, body, Bodies.ORIGIN);
                hash = mixFloats(hash, bodies, body, Bodies.ROTATION, 4);
                hash = mixFloats(hash, bodies, body, Bodies.VELOCITY, 6);
            }
        }
        return hash;
    }

    public static long withJoints(long start, Joints joints) {
        long hash = start;
        for (int joint = 0; joint < joints.rows(); joint++) {
            if (joints.exists(joint)) {
                hash = Hash.mix(hash, (long) joint << 32 | joints.getInt(joint, Joints.TYPE));
                hash = Hash.mix(
                        hash, (long) joints.body(joint, 0) << 32 | Integer.toUnsignedLong(joints.body(joint, 1)));
            }
        }
        return hash;
    }

    /** What spins in each, and its gear. */
    public static long withVehicles(long start, Vehicles vehicles) {
        long hash = start;
        for (int vehicle = 0; vehicle < vehicles.rows(); vehicle++) {
            if (vehicles.is(vehicle, Vehicles.EXISTS)) {
                hash = Hash.mix(hash, (long) vehicles.getInt(vehicle, Vehicles.GEAR) << 32 | vehicles.chassis(vehicle));
                hash = mixFloats(hash, vehicles, vehicle, Vehicles.ENGINE_SPEED, 2);
                for (int wheel = vehicles.getInt(vehicle, Vehicles.FIRST_WHEEL);
                        wheel != Table.NONE;
                        wheel = vehicles.wheels.next(wheel)) {
                    hash = mixFloats(hash, vehicles.wheels, wheel, Wheels.SPEED, 2);
                }
            }
        }
        return hash;
    }

    public static long ofColliders(Bodies bodies, Colliders colliders) {
        long hash = 0;
        for (int body = 0; body < bodies.rows(); body++) {
            int first = bodies.exists(body) ? colliders.firstOf(body) : Table.NONE;
            for (int collider = first; collider != Table.NONE; collider = colliders.next(collider)) {
                hash = Hash.mix(hash, (long) body << 1 | (colliders.isSensor(collider) ? 1 : 0));
                hash = Hash.mix(hash, colliders.geometry(collider).fingerprint());
                hash = Hash.mix(hash, colliders.getInt(collider, Colliders.LAYER));
                hash = Hash.mix(hash, colliders.getInt(collider, Colliders.MASK));
                hash = mixPoint(hash, colliders, collider, Colliders.LOCAL_POSITION);
                hash = mixFloats(hash, colliders, collider, Colliders.LOCAL_ROTATION, 4);
                hash = mixFloats(hash, colliders, collider, Colliders.FRICTION, 2);
                hash = Hash.mix(hash, Float.floatToIntBits(colliders.getFloat(collider, Colliders.ROLLING)));
                hash = Hash.mix(hash, colliders.getInt(collider, Colliders.MIXING));
                if (bodies.is(body, Bodies.STATIC)) {
                    hash = mixPoint(hash, bodies, body, Bodies.ORIGIN);
                    hash = mixFloats(hash, bodies, body, Bodies.ROTATION, 4);
                }
            }
        }
        return hash;
    }

    /** Mixes in what a collider looks like. */
    static long withForm(long start, Colliders colliders, int collider) {
        long hash = Hash.mix(
                start + (colliders.isSensor(collider) ? 1 : 0),
                colliders.geometry(collider).fingerprint());
        hash = mixPoint(hash, colliders, collider, Colliders.LOCAL_POSITION);
        return mixFloats(hash, colliders, collider, Colliders.LOCAL_ROTATION, 4);
    }

    private static long mixPoint(long start, Table table, int row, int column) {
        long hash = start;
        for (int i = 0; i < 3; i++) {
            hash = Hash.mix(hash, Double.doubleToLongBits(table.getDouble(row, column + i) + 0.0));
        }
        return hash;
    }

    /** Two to a step, so the count must be even. */
    private static long mixFloats(long start, Table table, int row, int column, int count) {
        long hash = start;
        for (int i = 0; i < count; i += 2) {
            long high = Float.floatToIntBits(table.getFloat(row, column + i) + 0f);
            int low = Float.floatToIntBits(table.getFloat(row, column + i + 1) + 0f);
            hash = Hash.mix(hash, high << 32 | Integer.toUnsignedLong(low));
        }
        return hash;
    }
}
