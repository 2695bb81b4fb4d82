package dev.firn.physics.solver;

/** A body's linear and angular velocity, or its displacement, for each lane of a block. */
final class Motion {
    final Lanes3 linear;
    final Lanes3 angular;

    Motion(int capacity) {
        linear = new Lanes3(capacity);
        angular = new Lanes3(capacity);
    }
}
