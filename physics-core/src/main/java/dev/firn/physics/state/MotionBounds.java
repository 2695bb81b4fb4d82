package dev.firn.physics.state;

import dev.firn.physics.snapshot.Layout;
import dev.firn.physics.snapshot.Table;

/**
 * How far each body went in the last tick, and how far it will go in the next if it keeps its velocity. Every awake pair
 * reads this, so it is kept apart from the bodies, small enough to stay in the cache.
 */
public final class MotionBounds extends Table {
    private static final Layout LAYOUT = new Layout("stride");

    /** Of the centre of mass. */
    public static final int STEP = LAYOUT.floats("last step", 3);
    /** An upper bound on how far the rotation moved a point one metre from the centre. */
    public static final int TURN = LAYOUT.floats("last turn", 1);

    public static final int NEXT_STEP = LAYOUT.floats("next step", 3);
    public static final int NEXT_TURN = LAYOUT.floats("next turn", 1);

    MotionBounds() {
        super(LAYOUT);
    }

    /** Gives the body a row, in which it stands still. */
    public void halt(int body) {
        while (rows() <= body) {
            append();
        }
        erase(body);
    }
}
