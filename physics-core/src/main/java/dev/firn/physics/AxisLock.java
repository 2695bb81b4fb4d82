package dev.firn.physics;

/** A motion that a dynamic body may not make, along or about a world axis. */
public enum AxisLock {
    MOVE_X(0),
    MOVE_Y(1),
    MOVE_Z(2),
    TURN_X(3),
    TURN_Y(4),
    TURN_Z(5);

    private final int bit;

    AxisLock(int bit) {
        this.bit = bit;
    }

    int flag() {
        return 1 << bit;
    }

    static int flags(AxisLock... locks) {
        int flags = 0;
        for (AxisLock lock : locks) {
            flags |= lock.flag();
        }
        return flags;
    }
}
