package dev.firn.physics.state;

import dev.firn.physics.snapshot.Layout;
import dev.firn.physics.snapshot.Pool;
import dev.firn.physics.spline.Spline;
import java.util.Objects;

/** What a gear, a rack and pinion, a pulley or a path has beyond its joint. It gives the joint's x axis another meaning: its travel, in metres. */
public final class Mechanisms extends Pool {
    /** travel = rA θA + rB θB, with both angles counted from the line between the anchors. */
    public static final int GEAR = 0;

    /** The same for shafts that have no such line across them. They count from a direction in the world. */
    public static final int GEAR_IN_LINE = 1;

    /** travel = B's slide past A − rA θA, with the angle counted from a direction in B's frame. */
    public static final int RACK = 2;

    /** travel = lengthA + rB lengthB, each from an anchor to a point in the world. */
    public static final int PULLEY = 3;

    /** travel = the length along a spline in A's frame, to the point nearest B's anchor. A's frame is taken to be there. */
    public static final int PATH = 4;

    private static final Layout LAYOUT = new Layout("mechanism");

    public static final int KIND = LAYOUT.ints("kind", 1);

    /** rA and rB. */
    public static final int RADII = LAYOUT.doubles("radii", 2);

    /** What is added to make the travel start at zero. */
    public static final int ZERO = LAYOUT.doubles("zero", 1);

    /** θA of a gear, with its whole turns. Those of B follow from the last travel. */
    public static final int TURN = LAYOUT.doubles("turn", 1);

    /** A pulley's two points, or the direction that angles count from. */
    public static final int POINTS = LAYOUT.doubles("points", 6);

    public static final int SPLINE = LAYOUT.ref("spline");

    Mechanisms() {
        super(LAYOUT);
    }

    public Spline spline(int row) {
        return (Spline) Objects.requireNonNull(getRef(row, SPLINE));
    }
}
