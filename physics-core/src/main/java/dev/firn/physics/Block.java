package dev.firn.physics;

import dev.firn.physics.shape.BlockKind;
import dev.firn.physics.support.Require;
import org.jspecify.annotations.Nullable;

/**
 * What a cell of a {@linkplain Shapes#grid grid} can hold: a whole cube, or some boxes within it. Whatever it does not set, it takes from its part.
 *
 * <p>Immutable: each method returns a changed copy, or throws {@link IllegalArgumentException} naming the bad value.
 */
public final class Block {
    /** In place of a block's number: an empty cell. */
    public static final int NONE = -1;

    /** A block that fills its cell. */
    public static final Block CUBE = new Block(null, null, new double[] {0, 0, 0, 1, 1, 1});

    /** A share of a cell. A thinner box would slow every contact of its grid. */
    private static final double THINNEST = 1.0 / 256;

    final BlockKind kind;

    private Block(@Nullable Double density, @Nullable Material material, double[] boxes) {
        kind = new BlockKind(density, material == null ? null : material.triangleMaterial(), boxes, this);
    }

    /**
     * A partial block, such as a slab: {@code Block.of(0, 0, 0, 1, 0.5, 1)}. Where boxes overlap, each has its mass.
     *
     * @param boxes six numbers from 0 to 1 for each of up to eight boxes: its least corner in the cell, then its greatest
     */
    public static Block of(double... boxes) {
        Require.notNull("boxes", boxes);
        if (boxes.length == 0 || boxes.length % 6 != 0 || boxes.length > 6 * BlockKind.MAX_BOXES) {
            throw Require.refusal(
                    "the length of boxes",
                    "6 for each of 1 to " + BlockKind.MAX_BOXES + " boxes",
                    Integer.toString(boxes.length));
        }
        for (int at = 0; at < boxes.length; at++) {
            Require.within("a corner of box " + at / 6, boxes[at], 0.0, 1.0);
            if (at % 6 >= 3) {
                Require.within("a side of box " + at / 6, boxes[at] - boxes[at - 3], THINNEST, 1);
            }
        }
        return new Block(null, null, boxes.clone());
    }

    /** In kg/m³. */
    public Block density(double density) {
        return new Block(Require.positive("density", density), material(), kind.boxes);
    }

    /** What {@link #density(double)} was given, or null. */
    public @Nullable Double density() {
        return kind.density;
    }

    /** Its friction and restitution, and anything of yours; or null for its part's. */
    public Block material(@Nullable Material material) {
        return new Block(kind.density, material, kind.boxes);
    }

    /** What {@link #material(Material)} was given. */
    public @Nullable Material material() {
        return kind.material == null ? null : (Material) kind.material.handle();
    }

    /** A copy of its boxes, as {@link #of} takes them. */
    public double[] boxes() {
        return kind.boxes.clone();
    }

    @Override
    public String toString() {
        return kind.isCube() ? "cube" : "block of " + kind.boxCount() + " boxes";
    }
}
