package dev.firn.viewer.draw;

/** A pattern fixed to a solid. The shader knows each by its name. */
public enum Marking {
    PLAIN,
    /** Dark edges on a box, which tell it from its neighbours in a stack. */
    EDGES,
    /** Alternate eighths, which show spin about any axis. */
    BALL,
    /** Alternate quarters round Y, which show rolling. */
    WHEEL,
    /** Squares of 1 m and 10 m, which give the ground a scale. */
    GRID,
    /** Lines between the cells of a grid, whose mesh is scaled by their size. */
    CELLS,
    /** Cords with holes between them. */
    NET,
    /** Only the backs of triangles. It needs a translucent colour, because opaque solids have their backs culled. */
    BACKS,
    /** It gives light, so its colour is not shaded. */
    LAMP,
    /** Paint that is seen only from the front. For a colour without opacity. */
    DECAL
}
