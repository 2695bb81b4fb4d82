package dev.firn.physics.shape;

import dev.firn.physics.math.Transform;
import dev.firn.physics.math.Vec3;

/** A capsule with no radius. Like a {@link Triangle} it is scratch: one thread loads it with each edge of a mesh in turn. */
public final class EdgeSegment extends Capsule {
    public EdgeSegment() {
        super(0, 0);
    }

    /** Takes the length of an edge, and writes the pose that lays it along that edge. */
    public EdgeSegment set(Vec3 tail, Vec3 head, Transform out) {
        Vec3 axis = out.position.setDifference(head, tail);
        halfHeight = 0.5 * axis.normalize();
        // A segment is symmetric, so its axis can point upward. That avoids the singular half turn from +Y.
        axis.scale(axis.y < 0 ? -1 : 1);
        out.rotation.set(axis.z, 0, -axis.x, 1 + axis.y).normalize();
        out.position.setLerp(tail, head, 0.5);
        return this;
    }
}
