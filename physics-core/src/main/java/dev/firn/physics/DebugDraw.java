package dev.firn.physics;

import dev.firn.physics.math.Vec3;

/** Takes the lines that show what a world is doing, for a renderer of yours: see {@link World#debugDraw}. */
@FunctionalInterface
public interface DebugDraw {
    /** Something that can be drawn. */
    enum Overlay {
        /** The outline of every part. */
        COLLIDERS,
        /** A short line along the normal at every point of contact. */
        CONTACTS,
        /** From each joint's anchors to its bodies' centres. */
        JOINTS,
        /** The axis-aligned bounding box (AABB) of every part. */
        BOUNDS,
        /** The outlines of dynamic bodies, in one colour for each island. */
        ISLANDS,
        /** The outlines of dynamic bodies: grey if asleep, and green if awake. */
        SLEEP
    }

    /** Draws a line in the world, in the colour 0xRRGGBB. The vectors are reused. */
    void line(Vec3 from, Vec3 to, int rgb);
}
