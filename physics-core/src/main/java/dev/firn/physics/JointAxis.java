package dev.firn.physics;

/**
 * Something that a joint can measure, limit or drive: a motion of its frame on body B, as seen from its frame on body A.
 * Lengths are in metres; angles are in radians, and right-handed.
 */
public enum JointAxis {
    /** The offset along A's x, which is the axis of a joint that has one. */
    X,
    /** The offset along A's y: a wheel's suspension. */
    Y,
    /** The offset along A's z. */
    Z,
    /** The turn about x, whole turns included: a hinge's angle, a ball's twist, a wheel's spin. */
    TURN_X,
    /** The turn about y: a wheel's steering. */
    TURN_Y,
    /** The turn about z. */
    TURN_Z,
    /** The distance from the line along A's x: y and z together. */
    RADIUS_X,
    /** The distance from the line along A's y. */
    RADIUS_Y,
    /** The distance from the line along A's z. */
    RADIUS_Z,
    /** The angle between the two frames' x axes, from 0 to π: a ball's cone. */
    SWING_X,
    /** The angle between their y axes. */
    SWING_Y,
    /** The angle between their z axes. */
    SWING_Z,
    /** The distance between the anchors. */
    DISTANCE,
    /** The angle of the whole rotation between the frames, from 0 to π. */
    ANGLE,
    /** For a motor only, which draws B's anchor to A's. Its cap is on the force's length. */
    POSITION,
    /** For a motor only, which turns B to {@link Joint#setTargetRotation}. Its cap is on the torque's length. */
    ORIENTATION;

    int bit() {
        return 1 << index();
    }

    /** Its number in the engine, whose axes are in the same order. Saved worlds hold it. */
    @SuppressWarnings("EnumOrdinal")
    int index() {
        return ordinal();
    }

    /** The bits of the first six axes that are all zero exactly when this one is. */
    int members() {
        return switch (this) {
            case RADIUS_X, RADIUS_Y, RADIUS_Z -> 0b000_111 & ~(bit() >> RADIUS_X.index());
            case SWING_X, SWING_Y, SWING_Z -> 0b111_000 & ~(bit() >> SWING_X.index() << 3);
            case DISTANCE, POSITION -> 0b000_111;
            case ANGLE, ORIENTATION -> 0b111_000;
            default -> bit();
        };
    }

    /** Whether it is a length or an angle without a sign. */
    boolean isSize() {
        return members() != bit();
    }

    JointAxis requireScalar() {
        if (this == POSITION || this == ORIENTATION) {
            throw new IllegalArgumentException(this + " is not one number, so it has no value, limit or target");
        }
        return this;
    }
}
