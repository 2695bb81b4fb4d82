package dev.firn.formats.file;

import dev.firn.physics.Body;
import dev.firn.physics.Joint;
import dev.firn.physics.JointDef;
import dev.firn.physics.JointPath;
import dev.firn.physics.JointType;
import dev.firn.physics.math.Vec3;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/** Reads the keys that only gears, racks, pulleys and paths have. */
final class MechanismReader {
    static final Keys<JointPath> PATH_KEYS =
            Keys.<JointPath>of("points", "closed").and("ups", (path, value) -> path.withUps(value.points()));

    private MechanismReader() {}

    static Stream<String> keysOfOthersThan(JointType type) {
        return Stream.of(JointType.values())
                .flatMap(other -> keysOf(other).stream())
                .filter(key -> !keysOf(type).contains(key));
    }

    /** Whether its position is a length that is known only once it is in a world. */
    static boolean startsAnywhere(JointType type) {
        return type == JointType.PULLEY || type == JointType.PATH;
    }

    static JointDef gear(JsonMembers fields, Function<Value, Joint> joints) {
        List<Value> coupled = coupled(fields);
        return JointDef.gear(joints.apply(coupled.get(0)), joints.apply(coupled.get(1)), fields.number("ratio", 1));
    }

    static JointDef rackAndPinion(JsonMembers fields, Function<Value, Joint> joints) {
        List<Value> coupled = coupled(fields);
        return JointDef.rackAndPinion(
                joints.apply(coupled.get(0)),
                joints.apply(coupled.get(1)),
                fields.require("radius").number());
    }

    static JointDef pulley(JsonMembers fields, Body a, Body b) {
        return JointDef.pulley(
                a,
                b,
                fields.require("overA").vector(Vec3::new),
                fields.require("overB").vector(Vec3::new),
                fields.number("ratio", 1));
    }

    static JointPath path(Value value) {
        JsonMembers fields = PATH_KEYS.read(value);
        double[] points = fields.require("points").points();
        boolean closed = fields.get("closed", Value::flag, false);
        return PATH_KEYS.apply(fields, value.blame(() -> closed ? JointPath.closed(points) : JointPath.open(points)));
    }

    private static List<Value> coupled(JsonMembers fields) {
        Value names = fields.require("couples");
        if (names.items().size() != 2) {
            throw names.mustBe("the names of two earlier joints");
        }
        return names.items();
    }

    private static List<String> keysOf(JointType type) {
        return switch (type) {
            case GEAR -> List.of("couples", "ratio");
            case RACK_AND_PINION -> List.of("couples", "radius");
            case PULLEY -> List.of("overA", "overB", "ratio");
            case PATH -> List.of("path");
            default -> List.of();
        };
    }
}
