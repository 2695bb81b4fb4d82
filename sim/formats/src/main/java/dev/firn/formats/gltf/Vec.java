package dev.firn.formats.gltf;

import java.util.List;

/** A point or a direction. JOML's arithmetic is not the same everywhere, so the reader has its own. */
record Vec(double x, double y, double z) {
    static final Vec ZERO = new Vec(0, 0, 0);
    static final List<Vec> AXES = List.of(new Vec(1, 0, 0), new Vec(0, 1, 0), new Vec(0, 0, 1));

    static Vec of(double[] xyz) {
        return at(xyz, 0);
    }

    static Vec at(double[] xyz, int offset) {
        return new Vec(xyz[offset], xyz[offset + 1], xyz[offset + 2]);
    }

    static double[] flatten(List<Vec> points) {
        double[] xyz = new double[3 * points.size()];
        for (int i = 0; i < points.size(); i++) {
            points.get(i).store(xyz, 3 * i);
        }
        return xyz;
    }

    void store(double[] xyz, int offset) {
        xyz[offset] = x;
        xyz[offset + 1] = y;
        xyz[offset + 2] = z;
    }

    /** The corners of the box that has these half extents. */
    double[] corners() {
        double[] xyz = new double[24];
        for (int i = 0; i < 8; i++) {
            new Vec(i % 2 == 0 ? -x : x, i % 4 < 2 ? -y : y, i < 4 ? -z : z).store(xyz, 3 * i);
        }
        return xyz;
    }

    Vec plus(Vec v) {
        return new Vec(x + v.x, y + v.y, z + v.z);
    }

    Vec minus(Vec v) {
        return new Vec(x - v.x, y - v.y, z - v.z);
    }

    Vec times(double factor) {
        return new Vec(x * factor, y * factor, z * factor);
    }

    double dot(Vec v) {
        return x * v.x + y * v.y + z * v.z;
    }

    Vec cross(Vec v) {
        return new Vec(y * v.z - z * v.y, z * v.x - x * v.z, x * v.y - y * v.x);
    }

    double length() {
        return Math.sqrt(dot(this));
    }

    Vec unit() {
        return times(1 / length());
    }

    @Override
    public String toString() {
        return "[" + x + ", " + y + ", " + z + "]";
    }
}
