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
    /** Cords with holes between them. */
    NET,
    /** Nothing but the backs of triangles. For a translucent colour, as an opaque solid has its backs culled. */
    BACKS
}
