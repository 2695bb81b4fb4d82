package dev.firn.physics.shape;

import dev.firn.physics.math.Vec3;

/** Takes the lines that a shape draws itself with. */
@FunctionalInterface
public interface Wireframe {
    /** The vectors are in the shape's frame, and must be neither kept nor changed. */
    void line(Vec3 from, Vec3 to);
}
