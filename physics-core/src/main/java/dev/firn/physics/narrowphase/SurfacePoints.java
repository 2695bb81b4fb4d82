package dev.firn.physics.narrowphase;

import dev.firn.physics.math.Vec3;
import dev.firn.physics.snapshot.Layout;
import dev.firn.physics.snapshot.Table;

/**
 * Scratch: where a shape meets a composite, a row to a point. All is in one frame, at the start of the step.
 */
final class SurfacePoints extends Table {
    private static final int USUAL_MOST = 256;

    private static final Layout LAYOUT = new Layout("surface point");

    static final int ID = LAYOUT.ints("feature id", 1);
    static final int TRIANGLE = LAYOUT.ints("triangle", 1);
    /** With grids: B's piece, as the triangle is A's; and a number that is equal for points of like materials. */
    static final int PIECE_B = LAYOUT.ints("piece B", 1);

    static final int MATERIALS = LAYOUT.ints("materials", 1);
    /** The manifold that it belongs to, or {@code NONE}. */
    static final int GROUP = LAYOUT.ints("group", 1);

    /** On B. */
    static final int POSITION = LAYOUT.doubles("position", 3);

    static final int NORMAL = LAYOUT.doubles("normal", 3);

    static final int SEPARATION = LAYOUT.floats("gap", 1);
    /** At the end of the step, if nothing stops the bodies. */
    static final int END_SEPARATION = LAYOUT.floats("end gap", 1);
    /** The predicted time of impact, as a share of the step; 0 for other points. */
    static final int TIME = LAYOUT.floats("impact time", 1);

    SurfacePoints() {
        super(LAYOUT);
        reserve(USUAL_MOST);
    }

    int add(int triangle, int id, Vec3 position, Vec3 normal, double separation, double change, double time) {
        int point = append();
        setInt(point, ID, id);
        setInt(point, TRIANGLE, triangle);
        setInt(point, GROUP, NONE);
        setPoint(point, POSITION, position);
        setPoint(point, NORMAL, normal);
        setFloat(point, SEPARATION, separation);
        setFloat(point, END_SEPARATION, separation + change);
        setFloat(point, TIME, time);
        return point;
    }

    double minSeparation(int point) {
        return Math.min(getFloat(point, SEPARATION), getFloat(point, END_SEPARATION));
    }

    double cosine(int point, Vec3 normal) {
        return normal.dot(doubles, point * doubleStride + NORMAL);
    }
}
