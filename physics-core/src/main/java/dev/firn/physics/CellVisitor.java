package dev.firn.physics;

/** Is handed the filled cells of a grid. It must not change the grid. */
@FunctionalInterface
public interface CellVisitor {
    /** The block is a place in {@link Shape#blocks}. */
    void visit(int x, int y, int z, int block);
}
