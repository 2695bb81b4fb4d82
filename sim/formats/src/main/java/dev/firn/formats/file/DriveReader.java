package dev.firn.formats.file;

import dev.firn.physics.JointAxis;
import dev.firn.physics.JointDef;
import dev.firn.physics.Motor;
import dev.firn.physics.Spring;
import java.util.function.BiFunction;

/** Reads the limits, springs and motors of a joint's axes. */
final class DriveReader {
    static final Keys<JointDef> AXIS_KEYS = Keys.of("limits", "limitSpring", "motor");
    static final Keys<Spring> SPRING_KEYS = Keys.of("hertz", "dampingRatio", "stiffness", "damping");
    static final Keys<Spring> MOTOR_KEYS = SPRING_KEYS.andLookedUp("target", "speed", "maxForce");
    static final Keys<JointDef> AXES_KEYS = axesKeys();

    private interface Limiter {
        JointDef limit(double low, double high, Spring spring);
    }

    private DriveReader() {}

    /** Reads the keys of a joint's main axis. A spring without a target has its rest position at {@code start}. */
    static JointDef readMainAxis(JointDef joint, JsonMembers fields, double start) {
        return withMotor(fields, start, withLimits(fields, joint, joint::limits), JointDef::motor);
    }

    static JointDef readAxis(JointDef joint, JointAxis axis, Value value) {
        JsonMembers fields = AXIS_KEYS.read(value);
        JointDef limited = withLimits(
                fields,
                joint,
                (low, high, spring) ->
                        joint.limits(axis, JointLimits.open(axis, low), JointLimits.open(axis, high), spring));
        return withMotor(fields, 0, limited, (def, motor) -> def.motor(axis, motor));
    }

    /** Whether a motor is a spring that is given no target. */
    static boolean restsAtStart(Value motor) {
        JsonMembers fields = MOTOR_KEYS.read(motor);
        return fields.find("target") == null && !spring(fields).equals(Spring.RIGID);
    }

    private static Keys<JointDef> axesKeys() {
        Keys<JointDef> keys = Keys.of();
        for (JointAxis axis : JointAxis.values()) {
            keys = keys.and(Value.wordFor(axis), (joint, value) -> readAxis(joint, axis, value));
        }
        return keys;
    }

    private static JointDef withLimits(JsonMembers fields, JointDef joint, Limiter limiter) {
        fields.refuseWithout("limitSpring", "limits");
        Value limits = fields.find("limits");
        if (limits == null) {
            return joint;
        }
        Spring spring = fields.get("limitSpring", value -> spring(SPRING_KEYS.read(value)), Spring.RIGID);
        return limits.blame(() -> limits.range((low, high) -> limiter.limit(low, high, spring)));
    }

    private static JointDef withMotor(
            JsonMembers fields, double start, JointDef joint, BiFunction<JointDef, Motor, JointDef> drive) {
        Value motor = fields.find("motor");
        return motor == null ? joint : motor.blame(() -> drive.apply(joint, motor(MOTOR_KEYS.read(motor), start)));
    }

    private static Motor motor(JsonMembers fields, double start) {
        double speed = fields.number("speed", 0);
        double maxForce = fields.number("maxForce", Double.POSITIVE_INFINITY);
        Spring spring = spring(fields);
        if (fields.find("target") == null && spring.equals(Spring.RIGID)) {
            return Motor.velocity(speed, maxForce);
        }
        return Motor.position(fields.number("target", start), spring)
                .withSpeed(speed)
                .withMaxForce(maxForce);
    }

    static Spring spring(JsonMembers fields) {
        fields.refuseBoth("hertz", "stiffness");
        fields.refuseBoth("hertz", "damping");
        fields.refuseWithout("dampingRatio", "hertz");
        if (fields.find("hertz") != null) {
            return fields.object()
                    .blame(() -> Spring.hertz(fields.number("hertz", 0), fields.number("dampingRatio", 1)));
        }
        if (fields.find("stiffness") == null && fields.find("damping") == null) {
            return Spring.RIGID;
        }
        return fields.object().blame(() -> Spring.force(fields.number("stiffness", 0), fields.number("damping", 0)));
    }
}
