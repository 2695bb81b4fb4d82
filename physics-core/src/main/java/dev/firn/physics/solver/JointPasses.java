package dev.firn.physics.solver;

import dev.firn.physics.math.Vec3;

/** What the solver asks of joints, in the order that it asks. */
public interface JointPasses extends Coloured {
    @FunctionalInterface
    interface ReboundRows {
        /** Adds the rows that pass a rebound on: the joint's locks, and its rigid limits. */
        void add(int joint, BodySystem system);
    }

    /** Lays them all out, and loads those that are shared. */
    void load();

    /** Before a group's substeps, and after them: its rows are then read from memory once. */
    void loadGroup(int group, int worker);

    void measureGroup(int group, int worker);

    void reportErrors();

    /** It leaves out the islands whose step was rejected. */
    void store();

    /** For one worker. */
    DirectRows newDirectRows();

    /** For one worker. */
    ReboundRows newReboundRows();

    /** Counts what a rebound's rows gave B toward the joint's force and torque. The angular impulse is about B's centre of mass. */
    void addImpulse(int joint, Vec3 linear, Vec3 angular);

    /** Called after the step that ends the tick. */
    void findOverloaded();
}
