package dev.firn.formats.file;

import dev.firn.physics.Body;
import dev.firn.physics.Joint;
import dev.firn.physics.JointAxis;
import dev.firn.physics.JointDef;
import dev.firn.physics.JointType;
import dev.firn.scenes.Scene;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads one of the {@code joints}. */
final class JointReader {
    static final Keys<JointDef> KEYS = Keys.<JointDef>of("name", "type", "a", "b")
            .and("anchor", (joint, value) -> value.vector(joint::at))
            .and("anchorA", (joint, value) -> value.vector(joint::anchorA))
            .and("anchorB", (joint, value) -> value.vector(joint::anchorB))
            .and("axis", (joint, value) -> value.vector(joint::axis))
            .and("up", (joint, value) -> value.vector(joint::up))
            .and("cone", (joint, value) -> joint.cone(JointLimits.open(JointAxis.SWING_X, value.number())))
            .and("twist", (joint, value) -> value.range(joint::twist))
            .and("suspension", (joint, value) -> free(joint, JointAxis.Y, value))
            .and("steering", (joint, value) -> free(joint, JointAxis.TURN_Y, value))
            .and("lock", (joint, value) -> joint.lock(axes(value)))
            .and("unlock", (joint, value) -> joint.unlock(axes(value)))
            .and("axes", (joint, value) -> DriveReader.AXES_KEYS.apply(DriveReader.AXES_KEYS.read(value), joint))
            .and("collide", (joint, value) -> joint.collide(value.flag()))
            .and("breakForce", (joint, value) -> joint.breakForce(value.number()))
            .and("breakTorque", (joint, value) -> joint.breakTorque(value.number()))
            .andLookedUp("limits", "limitSpring", "motor", "targetRotation")
            .andLookedUp("couples", "ratio", "radius", "overA", "overB", "path");

    /** A joint whose keys are checked. Their values are read later, once its bodies exist. */
    record Entry(@Nullable String name, JsonMembers fields) implements Named {
        @Override
        public Value source() {
            return fields.object();
        }

        void addTo(Scene scene) {
            create(
                    reference -> scene.body(reference.text()),
                    reference -> scene.joint(reference.text()),
                    def -> name == null ? scene.world().add(def) : scene.add(name, def));
        }

        Joint create(Function<Value, Body> bodies, Function<Value, Joint> joints, Function<JointDef, Joint> add) {
            JointDef def = source().blame(() -> define(fields, bodies, joints));
            Joint joint = source().blame(() -> add.apply(def));
            Value motor = fields.find("motor");
            if (motor != null && MechanismReader.startsAnywhere(joint.type()) && DriveReader.restsAtStart(motor)) {
                joint.setTarget(joint.translation());
            }
            Value rotation = fields.find("targetRotation");
            if (rotation != null) {
                double[] q = rotation.quaternion();
                rotation.blameFor(() -> joint.setTargetRotation(q[0], q[1], q[2], q[3]));
            }
            return joint;
        }
    }

    private JointReader() {}

    /** Reads a joint; {@code number} is its position in the list, for messages about one without a name. */
    static Entry read(Value item, int number, Assets assets) {
        Value joint = Named.call(item, "joint", number);
        JsonMembers fields = KEYS.read(joint);
        fields.refuseBoth("anchor", "anchorA");
        fields.refuseBoth("anchor", "anchorB");
        Value cone = fields.find("cone");
        if (cone != null && cone.number() > 2 * Math.PI) {
            assets.warn(cone, "is more than a turn, so it limits nothing; angles are in radians, not degrees");
        }
        return new Entry(Named.nameOf(joint), fields);
    }

    private static JointDef define(JsonMembers fields, Function<Value, Body> bodies, Function<Value, Joint> joints) {
        JointType type = fields.require("type").choice(JointType.values());
        refuseKeysOfOtherTypes(fields, type);
        Value first = fields.find("a");
        if (first != null && first.text().equals(fields.require("b").text())) {
            throw fields.require("b").mustBe("another body than \"a\"");
        }
        Body a = first == null ? null : bodies.apply(first);
        Supplier<Body> b = () -> bodies.apply(fields.require("b"));
        JointDef bare = switch (type) {
            case BALL -> JointDef.ball(a, b.get());
            case REVOLUTE -> JointDef.revolute(a, b.get());
            case PRISMATIC -> JointDef.prismatic(a, b.get());
            case WELD -> JointDef.weld(a, b.get());
            case DISTANCE -> JointDef.distance(a, b.get());
            case WHEEL -> JointDef.wheel(a, b.get());
            case SIX_AXIS -> JointDef.sixAxis(a, b.get());
            case DRAG -> JointDef.drag(b.get());
            case GEAR -> MechanismReader.gear(fields, joints);
            case RACK_AND_PINION -> MechanismReader.rackAndPinion(fields, joints);
            case PULLEY -> MechanismReader.pulley(fields, bodies.apply(fields.require("a")), b.get());
            case PATH -> JointDef.path(a, b.get(), MechanismReader.path(fields.require("path")));
        };
        return DriveReader.readMainAxis(
                KEYS.apply(fields, bare), fields, type == JointType.DISTANCE ? length(fields) : 0);
    }

    private static void refuseKeysOfOtherTypes(JsonMembers fields, JointType type) {
        List<String> refused = switch (type) {
            case WHEEL -> List.of();
            case DRAG -> List.of("a", "suspension", "steering");
            case WELD, SIX_AXIS -> List.of("limits", "motor", "suspension", "steering");
            case GEAR, RACK_AND_PINION ->
                List.of("a", "b", "anchor", "anchorA", "anchorB", "axis", "up", "suspension", "steering");
            default -> List.of("suspension", "steering");
        };
        for (String key : Stream.concat(refused.stream(), MechanismReader.keysOfOthersThan(type))
                .collect(Collectors.toList())) {
            Value value = fields.find(key);
            if (value != null) {
                throw value.place()
                        .error(value + " does not go with the type " + Spelling.quote(Value.wordFor(type))
                                + (type == JointType.SIX_AXIS && refused.contains(key)
                                        ? "; put it under \"axes\""
                                        : ""));
            }
        }
    }

    /** A wheel's suspension and steering are locked unless the file gives them. */
    private static JointDef free(JointDef wheel, JointAxis axis, Value value) {
        return DriveReader.readAxis(
                wheel.limits(axis, Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY), axis, value);
    }

    private static double length(JsonMembers fields) {
        double[] a = fields.require("anchorA").vector();
        double[] b = fields.require("anchorB").vector();
        double x = b[0] - a[0];
        double y = b[1] - a[1];
        double z = b[2] - a[2];
        return Math.sqrt(x * x + y * y + z * z);
    }

    private static JointAxis[] axes(Value list) {
        return list.items().stream()
                .map(item -> item.choice(JointAxis.values()))
                .toArray(JointAxis[]::new);
    }
}
