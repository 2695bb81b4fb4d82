package dev.firn.physics.shape;

import org.jspecify.annotations.Nullable;

/** What a cell of a {@link Grid} can hold. Immutable. */
public final class BlockKind {
    public static final int MAX_BOXES = 8;

    /** In kg/m³, or null for its part's. */
    public final @Nullable Double density;

    /** Null for its part's. */
    public final @Nullable TriangleMaterial material;

    /** Six numbers a box, in cells: its least corner, then its greatest. Read only. */
    public final double[] boxes;

    /** A bit for each axis along which every box goes right through the cell, so that a row of them is as many longer boxes. */
    public final int throughAxes;

    /** The public object that stands for this. */
    public final Object handle;

    public BlockKind(@Nullable Double density, @Nullable TriangleMaterial material, double[] boxes, Object handle) {
        this.density = density;
        this.material = material;
        this.boxes = boxes;
        this.handle = handle;
        int through = 0b111;
        for (int at = 0; at < boxes.length; at++) {
            through &= boxes[at] == at / 3 % 2 ? ~0 : ~(1 << at % 3);
        }
        throughAxes = through;
    }

    public int boxCount() {
        return boxes.length / 6;
    }

    public boolean isCube() {
        return throughAxes == 0b111;
    }
}
