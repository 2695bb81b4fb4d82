package dev.firn.character.ragdoll;

import dev.firn.character.rig.Humanoid;
import dev.firn.character.rig.Pose;
import dev.firn.character.state.Ledger;
import dev.firn.character.state.Real;
import dev.firn.physics.Joint;
import dev.firn.physics.Motor;
import dev.firn.physics.Spring;
import dev.firn.physics.math.Quat;
import dev.firn.physics.math.Trig;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** The motors of a ragdoll's joints. Their gains follow from its weight and height, so any size moves alike. */
final class Muscles {
    /** Of a hip, for each kilogram and metre of the body: 1,500 N·m/rad and 300 N·m for 86.7 kg and 1.8 m. */
    private static final double STIFFNESS = 1500 / (86.7 * 1.8);

    private static final double TORQUE = 300 / (86.7 * 1.8);

    /** Damping over stiffness, in seconds, for a body of 1 m. */
    private static final double LAG = 0.045;

    /** The share of its greatest torque that a limp joint resists with. Without it, limbs would swing for many seconds. */
    private static final double FRICTION = 0.016;

    /** A spring motor, whose gains are replaced as soon as it is set. */
    private static final Motor TAUT = Motor.spring(Spring.force(1, 1));

    private final List<Segment> segments;
    private final double size;
    private final double lag;
    private final Motor[] slack;

    private final Map<Limb, Real> strengths = new EnumMap<>(Limb.class);
    private final Quat turn = new Quat();

    Muscles(Ledger ledger, Humanoid humanoid, List<Segment> segments) {
        this.segments = segments;
        size = humanoid.mass() * humanoid.height();
        lag = LAG * Math.sqrt(humanoid.height());
        slack = new Motor[segments.size()];

        Arrays.setAll(
                slack,
                i -> Motor.friction(FRICTION
                        * TORQUE
                        * size
                        * Math.sqrt(segments.get(i).piece.power())));

        for (Limb limb : Limb.values()) {
            Real strength = ledger.real();
            strength.value = 1;
            strengths.put(limb, strength);
        }
    }

    private Real strength(Limb limb) {
        return Objects.requireNonNull(strengths.get(limb));
    }

    double greatestTorque() {
        return TORQUE * size;
    }

    /** A motor that was powered, and still is, keeps its target. */
    void setStrength(Limb limb, double value, boolean powered) {
        boolean staysTaut = value > 0 && strength(limb).value > 0;
        strength(limb).value = value;
        for (int i = 0; powered && i < segments.size(); i++) {
            if (segments.get(i).piece.limb() == limb) {
                tense(i, value, !staysTaut);
            }
        }
    }

    void tense(boolean powered) {
        for (int i = 0; i < segments.size(); i++) {
            tense(i, powered ? strength(segments.get(i).piece.limb()).value : 0, true);
        }
    }

    private void tense(int index, double strength, boolean afresh) {
        Segment segment = segments.get(index);
        Joint joint = segment.joint;
        if (joint != null && afresh) {
            joint.setMotor(segment.motorAxis(), strength > 0 ? TAUT : slack[index]);
        }
        if (joint != null && strength > 0) {
            double power = strength * segment.piece.power();
            joint.setStiffness(segment.motorAxis(), power * STIFFNESS * size, power * STIFFNESS * size * lag);
            joint.setMaxForce(
                    segment.motorAxis(), Math.min(1, 2 * segment.piece.power()) * strength * greatestTorque());
        }
    }

    void aim(Pose pose) {
        for (int i = 0; i < segments.size(); i++) {
            Segment segment = segments.get(i);
            if (segment.joint != null && segment.parent != null && strength(segment.piece.limb()).value > 0) {
                turn.setRelative(pose.world(segment.parent.bone()).rotation, pose.world(segment.bone()).rotation);
                if (segment.piece.range().isHinge()) {
                    segment.joint.setTarget(Trig.wrap(2 * Trig.atan2(turn.x, turn.w)));
                } else {
                    segment.joint.setTargetRotation(turn.x, turn.y, turn.z, turn.w);
                }
            }
        }
    }
}
