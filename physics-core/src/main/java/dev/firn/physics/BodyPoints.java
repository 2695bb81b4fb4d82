package dev.firn.physics;

import dev.firn.physics.snapshot.Table;
import dev.firn.physics.state.Bodies;

/** Points of a body, one coordinate at a time. They need no scratch, so callbacks and queries may ask for them on many threads at once. */
final class BodyPoints {
    private BodyPoints() {}

    static double toWorld(Table bodies, int body, double x, double y, double z, int axis) {
        return rotated(bodies, body, 1, x, y, z, axis) + bodies.getDouble(body, Bodies.ORIGIN + axis);
    }

    static double toLocal(Table bodies, int body, double x, double y, double z, int axis) {
        return rotated(
                bodies,
                body,
                -1,
                x - bodies.getDouble(body, Bodies.ORIGIN),
                y - bodies.getDouble(body, Bodies.ORIGIN + 1),
                z - bodies.getDouble(body, Bodies.ORIGIN + 2),
                axis);
    }

    /** v + ω × r */
    static double velocityAt(Table bodies, int body, double x, double y, double z, int axis) {
        int next = (axis + 1) % 3;
        int last = (axis + 2) % 3;
        double armNext = pick(next, x, y, z) - bodies.getDouble(body, Bodies.CENTER + next);
        double armLast = pick(last, x, y, z) - bodies.getDouble(body, Bodies.CENTER + last);
        return bodies.getFloat(body, Bodies.VELOCITY + axis)
                + (bodies.getFloat(body, Bodies.ANGULAR_VELOCITY + next) * armLast
                        - bodies.getFloat(body, Bodies.ANGULAR_VELOCITY + last) * armNext);
    }

    /** p + w t + q × t, with t = 2 q × p. A sense of −1 turns it back. */
    private static double rotated(Table bodies, int body, int sense, double x, double y, double z, int axis) {
        double qx = sense * bodies.getFloat(body, Bodies.ROTATION);
        double qy = sense * bodies.getFloat(body, Bodies.ROTATION + 1);
        double qz = sense * bodies.getFloat(body, Bodies.ROTATION + 2);
        double qw = bodies.getFloat(body, Bodies.ROTATION + 3);
        double tx = 2 * (qy * z - qz * y);
        double ty = 2 * (qz * x - qx * z);
        double tz = 2 * (qx * y - qy * x);
        return pick(
                axis,
                x + qw * tx + (qy * tz - qz * ty),
                y + qw * ty + (qz * tx - qx * tz),
                z + qw * tz + (qx * ty - qy * tx));
    }

    private static double pick(int axis, double x, double y, double z) {
        return axis == 0 ? x : axis == 1 ? y : z;
    }
}
