package dev.firn.physics.manifold;

import dev.firn.physics.shape.ConvexKind;

/** The routines that find the axis of least penetration, and the table that picks one for each pair of shapes. */
enum PairRoutine {
    SEGMENT_SPHERE,
    CYLINDER_SPHERE,
    BOX_SPHERE,
    CAPSULES,
    CYLINDER_CAPSULE,
    CYLINDERS,
    POLYTOPE_CYLINDER,
    POLYTOPE_SAT,
    BOXES,
    /** The general path. It is right for every pair, and the others are fast paths that are tested against it. */
    GJK_EPA;

    private static final ConvexKind[] KINDS = ConvexKind.values();
    private static final PairRoutine[] TABLE = new PairRoutine[KINDS.length * KINDS.length];

    static {
        for (ConvexKind a : KINDS) {
            for (ConvexKind b : KINDS) {
                TABLE[cell(a, b)] = a.rank >= b.rank ? choose(a, b) : choose(b, a);
            }
        }
    }

    /** The order of the kinds does not matter. */
    static PairRoutine of(ConvexKind a, ConvexKind b) {
        return TABLE[cell(a, b)];
    }

    private static int cell(ConvexKind a, ConvexKind b) {
        return a.rank * KINDS.length + b.rank;
    }

    /** The table of pairs. A's rank is at least B's. */
    private static PairRoutine choose(ConvexKind a, ConvexKind b) {
        return switch (a) {
            case SPHERE -> SEGMENT_SPHERE;
            case CAPSULE -> row(b, SEGMENT_SPHERE, CAPSULES);
            case CYLINDER -> row(b, CYLINDER_SPHERE, CYLINDER_CAPSULE, CYLINDERS);
            case POLYTOPE -> row(b, POLYTOPE_SAT, POLYTOPE_SAT, POLYTOPE_CYLINDER, POLYTOPE_SAT);
            case BOX -> row(b, BOX_SPHERE, POLYTOPE_SAT, POLYTOPE_CYLINDER, POLYTOPE_SAT, BOXES);
            case GENERAL -> GJK_EPA;
        };
    }

    /** A row's columns are B's kinds in order of rank: sphere, capsule, cylinder, polytope, box. */
    private static PairRoutine row(ConvexKind b, PairRoutine... columns) {
        return columns[b.rank];
    }
}
