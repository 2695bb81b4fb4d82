package dev.firn.physics.shape;

import dev.firn.physics.math.Transform;

/** Scratch: one piece of a {@link Composite}, as a convex shape at a pose. It is valid until the next piece is loaded. */
public final class LoadedPiece {
    /** Storage for a piece that the composite keeps only as numbers. */
    final Triangle triangle = new Triangle();

    public Convex shape = triangle;

    /** Whether the piece has a frame of its own. If not, it is in the composite's frame, and {@link #pose} is not read. */
    public boolean displaced;

    /** From the piece's frame to the composite's. */
    public final Transform pose = new Transform();
}
