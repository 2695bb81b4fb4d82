package dev.firn.physics;

import dev.firn.physics.snapshot.Mismatch;

/**
 * The first field in which two snapshots or saved worlds differ. The search goes by id through the bodies' presence, poses
 * and velocities, then through their other properties and their parts, then the joints, the contacts and the events, and
 * last the engine's own records. The words are for people, and may change between releases.
 */
public final class Difference {
    private final Mismatch mismatch;

    Difference(Mismatch mismatch) {
        this.mismatch = mismatch;
    }

    /** What has the field, such as {@code body 7}, {@code part 1 of body 7} or {@code joint 2}. */
    public String subject() {
        return mismatch.subject();
    }

    /** The id of the body that has the field, or whose part has it; −1 for anything else. */
    public int bodyId() {
        return mismatch.body();
    }

    /** Such as {@code position}, {@code velocity} or {@code friction}. */
    public String field() {
        return mismatch.field();
    }

    /** The value in the one that was asked, with enough digits to tell any two apart. */
    public String value() {
        return mismatch.first();
    }

    /** The value in the other. */
    public String otherValue() {
        return mismatch.second();
    }

    /** One line, such as {@code body 7: velocity is (0.0, -1.5, 0.0) against (0.0, -1.4999999, 0.0)}. */
    @Override
    public String toString() {
        return subject() + ": " + field() + " is " + value() + " against " + otherValue();
    }
}
