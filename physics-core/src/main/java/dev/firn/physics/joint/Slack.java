package dev.firn.physics.joint;

import dev.firn.physics.math.Vec3;
import dev.firn.physics.snapshot.Table;
import dev.firn.physics.state.Bodies;
import dev.firn.physics.state.Joints;
import dev.firn.physics.state.Step;
import dev.firn.physics.state.WorldState;
import dev.firn.physics.support.Tolerances;

/**
 * The part of a swept joint's gap and bend that its springs do not pull on. A step half as long has springs four times as stiff, which would give back
 * four times what they had stored, and throw a net higher than it fell from. So they keep their force, and the rest is slack that is taken in
 * slowly. One for each worker.
 */
final class Slack {
    private final Bodies bodies;
    private final Joints joints;
    private final Step step;
    private final JointFrames frames;
    private final Vec3 slack = new Vec3();
    private final Vec3 opening = new Vec3();

    Slack(WorldState state) {
        bodies = state.bodies;
        joints = state.joints;
        step = state.step;
        frames = new JointFrames(state);
    }

    /**
     * Before a step. It is for islands that are loaded, and were refused the direct solver. That closes any opening slowly, and a ragdoll damps
     * what little its joints store.
     */
    void fit(int joint, int mover) {
        int finer = step.level == 0 || bodies.getInt(mover, Bodies.LOAD_LEVEL) == 0
                ? 0
                : step.level - bodies.getInt(mover, Bodies.LAG_LEVEL);
        if (step.direct) {
            keep(joint, 0);
        } else if (finer > 0 && joints.getInt(joint, Joints.MECHANISM) == Table.NONE) {
            frames.placeAsStored(joint);
            // A wider opening is not a load's doing, and may close at once.
            widen(
                    joint,
                    Joints.SLACK,
                    frames.gap(joint, opening).limit(Tolerances.MAX_OPENING * joints.sizeOf(joint)),
                    finer);
            widen(
                    joint,
                    Joints.TURN_SLACK,
                    frames.bend(joint, opening).limit(Tolerances.MAX_OPENING / Tolerances.TURN_OPENING_WEIGHT),
                    finer);
            joints.setFlag(joint, Joints.HAS_SLACK, true);
        }
    }

    /** After a step that stands. */
    void takeIn(int joint) {
        keep(joint, 1 / (1 + step.seconds / Tolerances.SLACK_SECONDS));
    }

    private void widen(int joint, int column, Vec3 whole, int levels) {
        joints.setVector(
                joint, column, slack.setLerp(whole, joints.getVector(joint, column, slack), 1.0 / (1 << (2 * levels))));
    }

    private void keep(int joint, double share) {
        if (!joints.is(joint, Joints.HAS_SLACK)) {
            return;
        }
        joints.getVector(joint, Joints.SLACK, slack).scale(share);
        joints.getVector(joint, Joints.TURN_SLACK, opening).scale(share);
        double size = joints.sizeOf(joint);
        if (slack.lengthSquared() / (size * size) + opening.lengthSquared()
                < Tolerances.NEGLIGIBLE_SLACK * Tolerances.NEGLIGIBLE_SLACK) {
            slack.zero();
            opening.zero();
            joints.setFlag(joint, Joints.HAS_SLACK, false);
        }
        joints.setVector(joint, Joints.SLACK, slack);
        joints.setVector(joint, Joints.TURN_SLACK, opening);
    }
}
