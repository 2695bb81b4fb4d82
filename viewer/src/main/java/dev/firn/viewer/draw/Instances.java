package dev.firn.viewer.draw;

import java.nio.FloatBuffer;
import java.util.Arrays;

/** The attributes of one instanced draw call, packed four floats to an attribute as the shaders read them. */
public final class Instances {
    private final int floatsEach;
    private float[] floats;
    private int size;

    Instances(int attributes) {
        floatsEach = 4 * attributes;
        floats = new float[floatsEach];
    }

    public int count() {
        return size / floatsEach;
    }

    /** A view of the floats, good until the next change. */
    public FloatBuffer floats() {
        return FloatBuffer.wrap(floats, 0, size);
    }

    Instances put(double x, double y, double z, double w) {
        if (size == floats.length) {
            floats = Arrays.copyOf(floats, 2 * size);
        }
        floats[size++] = (float) x;
        floats[size++] = (float) y;
        floats[size++] = (float) z;
        floats[size++] = (float) w;
        return this;
    }

    Instances put(Colour colour) {
        return put(colour.red(), colour.green(), colour.blue(), colour.alpha());
    }

    void clear() {
        size = 0;
    }
}
