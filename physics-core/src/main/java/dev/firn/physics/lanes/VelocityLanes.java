package dev.firn.physics.lanes;

/** A body's linear and angular velocity, or its displacement, for each lane of a block. */
public final class VelocityLanes {
    public final Lanes3 linear;
    public final Lanes3 angular;

    public VelocityLanes(int capacity) {
        linear = new Lanes3(capacity);
        angular = new Lanes3(capacity);
    }
}
