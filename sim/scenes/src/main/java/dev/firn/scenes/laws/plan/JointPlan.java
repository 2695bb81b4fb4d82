package dev.firn.scenes.laws.plan;

import dev.firn.physics.JointAxis;
import dev.firn.physics.JointType;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A joint of a {@link WorldPlan}. Its fields are the keys of a scene file, and its bodies go by name. */
public final class JointPlan {
    /** Rigid limits. */
    public record Stops(double low, double high) {
        public static final Stops HELD = new Stops(0, 0);

        public boolean isHeld() {
            return low == high;
        }
    }

    public static final List<JointAxis> SLIDES = List.of(JointAxis.X, JointAxis.Y, JointAxis.Z);
    public static final List<JointAxis> TURNS = List.of(JointAxis.TURN_X, JointAxis.TURN_Y, JointAxis.TURN_Z);

    public final JointType type;
    public final Map<JointAxis, Stops> limits = new EnumMap<>(JointAxis.class);
    public final Map<JointAxis, MotorPlan> motors = new EnumMap<>(JointAxis.class);
    /** Null is the world. */
    public @Nullable String a;

    public String b;
    public Xyz anchorA;
    public Xyz anchorB;
    public Xyz axis = Xyz.X;
    public @Nullable Xyz up;
    public boolean collide;

    public JointPlan(JointType type, @Nullable String a, String b, Xyz anchor) {
        this.type = type;
        this.a = a;
        this.b = b;
        anchorA = anchor;
        anchorB = anchor;
        if (type == JointType.WHEEL) {
            hold(JointAxis.Y, JointAxis.TURN_Y);
        }
    }

    public JointPlan copy() {
        JointPlan copy = new JointPlan(type, a, b, anchorA);
        copy.limits.putAll(limits);
        copy.motors.putAll(motors);
        copy.anchorB = anchorB;
        copy.axis = axis;
        copy.up = up;
        copy.collide = collide;
        return copy;
    }

    public JointPlan about(Xyz direction) {
        axis = direction;
        return this;
    }

    public JointPlan limit(JointAxis limited, double low, double high) {
        limits.put(limited, new Stops(low, high));
        return this;
    }

    public JointPlan hold(JointAxis... held) {
        for (JointAxis each : held) {
            limits.put(each, Stops.HELD);
        }
        return this;
    }

    public JointPlan drive(JointAxis driven, MotorPlan motor) {
        motors.put(driven, motor);
        return this;
    }

    public boolean joins(String body) {
        return body.equals(a) || body.equals(b);
    }

    /** Everything that bounds its motion rigidly: its limits, its type's locks, and a rod's length. */
    public Map<JointAxis, Stops> stops() {
        List<JointAxis> locked = switch (type) {
            case BALL -> SLIDES;
            case REVOLUTE -> List.of(JointAxis.X, JointAxis.Y, JointAxis.Z, JointAxis.TURN_Y, JointAxis.TURN_Z);
            case PRISMATIC -> List.of(JointAxis.Y, JointAxis.Z, JointAxis.TURN_X, JointAxis.TURN_Y, JointAxis.TURN_Z);
            case WELD ->
                List.of(JointAxis.X, JointAxis.Y, JointAxis.Z, JointAxis.TURN_X, JointAxis.TURN_Y, JointAxis.TURN_Z);
            case WHEEL -> List.of(JointAxis.X, JointAxis.Z, JointAxis.TURN_Z);
            case DISTANCE, SIX_AXIS, DRAG, GEAR, RACK_AND_PINION, PULLEY, PATH -> List.of();
        };
        Map<JointAxis, Stops> stops = new EnumMap<>(limits);
        locked.forEach(each -> stops.put(each, Stops.HELD));
        if (type == JointType.DISTANCE && limits.isEmpty() && motors.isEmpty()) {
            double length = anchorA.distance(anchorB);
            stops.put(JointAxis.DISTANCE, new Stops(length, length));
        }
        return stops;
    }

    /** The furthest that its anchors can part, which may be infinite. */
    public double slack() {
        Map<JointAxis, Stops> stops = stops();
        double squared = 0;
        for (JointAxis slide : type == JointType.DISTANCE ? List.of(JointAxis.DISTANCE) : SLIDES) {
            Stops range = stops.get(slide);
            double most = range == null ? Double.POSITIVE_INFINITY : Math.max(-range.low(), range.high());
            squared += most * most;
        }
        return Math.sqrt(squared);
    }

    JsonText json(String name) {
        JsonText json =
                new JsonText().put("name", name).put("type", type).put("a", a).put("b", b);
        if (anchorA.equals(anchorB)) {
            json.put("anchor", anchorA);
        } else {
            json.put("anchorA", anchorA).put("anchorB", anchorB);
        }
        Set<JointAxis> used = EnumSet.noneOf(JointAxis.class);
        used.addAll(limits.keySet());
        used.addAll(motors.keySet());
        JsonText axes = new JsonText();
        for (JointAxis each : used) {
            Stops range = limits.get(each);
            MotorPlan motor = motors.get(each);
            axes.put(
                    JsonText.word(each),
                    new JsonText()
                            .put("limits", range == null ? null : List.of(range.low(), range.high()))
                            .put("motor", motor == null ? null : json(motor)));
        }
        return json.put("axis", axis, Xyz.X)
                .put("up", up)
                .put("axes", axes, new JsonText())
                .put("collide", collide, false);
    }

    private static JsonText json(MotorPlan motor) {
        JsonText json = new JsonText();
        if (motor instanceof MotorPlan.ByForce spring) {
            json.put("target", spring.target(), 0.0)
                    .put("stiffness", spring.stiffness())
                    .put("damping", spring.damping(), 0.0);
        } else if (motor instanceof MotorPlan.ByFrequency spring) {
            json.put("hertz", spring.hertz()).put("dampingRatio", spring.dampingRatio());
        } else if (motor instanceof MotorPlan.BySpeed drive) {
            json.put("speed", drive.speed(), 0.0).put("maxForce", drive.maxForce());
        }
        return json;
    }
}
