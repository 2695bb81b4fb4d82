package dev.firn.physics.joint;

import dev.firn.physics.math.Vec3;
import dev.firn.physics.snapshot.Table;
import dev.firn.physics.solver.SolverBodies;
import dev.firn.physics.state.Bodies;
import dev.firn.physics.state.Joints;
import dev.firn.physics.state.Step;
import dev.firn.physics.state.WorldState;
import dev.firn.physics.support.Tolerances;

/**
 * The part of a joint's gap and bend that its springs do not pull on. A step half as long has springs four times as stiff in sweeps, and twice in
 * the direct solver. They would give back as many times what they had stored, and throw a net higher than it fell from. So they keep their force, and
 * the rest is slack that is taken in slowly. It moves A's frame on A: fixed in the world, it would drive a joint that tumbles or spins. One for each worker.
 */
final class Slack {
    /** The gap's three numbers, then the bend's. */
    static final int LENGTH = 6;

    private final Bodies bodies;
    private final Joints joints;
    private final Step step;
    private final Slots slots;
    private final SolverBodies packed;
    private final JointFrames frames;
    private final Vec3 slack = new Vec3();
    private final Vec3 opening = new Vec3();

    Slack(WorldState state, Slots slots, SolverBodies packed) {
        bodies = state.bodies;
        joints = state.joints;
        step = state.step;
        this.slots = slots;
        this.packed = packed;
        frames = new JointFrames(state);
    }

    /** Before a step, once the bodies are packed. It is for islands that are loaded: a ragdoll damps what little its joints store. */
    void fit(int slot) {
        int joint = slots.joints.get(slot);
        int mover = slots.get(slot, Slots.MOVER);
        int finer = step.level == 0 ? 0 : step.level - bodies.getInt(mover, Bodies.LAG_LEVEL);
        if (finer <= 0
                || bodies.getInt(mover, Bodies.LOAD_LEVEL) == 0
                || joints.getInt(joint, Joints.MECHANISM) != Table.NONE) {
            return;
        }
        slots.mark(slot, Slots.SLACKENED);
        joints.getVector(joint, Joints.SLACK, slack).store(slots.slacks, LENGTH * slot);
        joints.getVector(joint, Joints.TURN_SLACK, slack).store(slots.slacks, LENGTH * slot + 3);
        scaleStretch(joint, 1.0 / (1 << (step.direct ? finer : 2 * finer)));
    }

    /** After a step that is thrown away, since the next try is fitted afresh. */
    void undoFit(int slot) {
        if (slots.is(slot, Slots.SLACKENED)) {
            int joint = slots.joints.get(slot);
            joints.setVector(joint, Joints.SLACK, slack.load(slots.slacks, LENGTH * slot));
            joints.setVector(joint, Joints.TURN_SLACK, opening.load(slots.slacks, LENGTH * slot + 3));
            joints.setFlag(joint, Joints.HAS_SLACK, !(slack.isZero() && opening.isZero()));
        }
    }

    /** After a step that stands. */
    void takeIn(int joint) {
        keep(joint, 1 / (1 + step.seconds / Tolerances.SLACK_SECONDS));
    }

    /** Scales the part of the opening that is not slack. A wider opening is not a load's doing, and may close at once. */
    private void scaleStretch(int joint, double factor) {
        // The table has a kinematic body at the end of the tick already.
        frames.placeAsSolved(joint, packed);
        frames.gap(joint, opening).limit(Tolerances.MAX_OPENING * joints.sizeOf(joint));
        scaleStretch(joint, Joints.SLACK, factor);
        frames.bend(joint, opening).limit(Tolerances.MAX_OPENING / Tolerances.TURN_OPENING_WEIGHT);
        scaleStretch(joint, Joints.TURN_SLACK, factor);
        joints.setFlag(joint, Joints.HAS_SLACK, true);
    }

    private void scaleStretch(int joint, int column, double factor) {
        opening.rotateBack(frames.a.bodyRotation);
        joints.setVector(joint, column, slack.setLerp(opening, joints.getVector(joint, column, slack), factor));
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
