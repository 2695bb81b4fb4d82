package dev.firn.physics;

import dev.firn.physics.engine.PartSpec;
import dev.firn.physics.math.Quat;
import dev.firn.physics.math.Vec3;
import dev.firn.physics.stream.FieldWriter;
import dev.firn.physics.stream.Fields;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Parts and materials as records, without their user objects. */
final class SavedParts {
    private SavedParts() {}

    /** All but its shape. What it leaves to its body is left out. */
    static FieldWriter write(Part part) {
        PartSpec spec = part.spec();
        Vec3 at = spec.pose.position;
        Quat turn = spec.pose.rotation;
        FieldWriter out = new FieldWriter().putDoubles("pose", at.x, at.y, at.z, turn.x, turn.y, turn.z, turn.w);
        putNumber(out, "density", spec.density);
        putNumber(out, "friction", spec.friction);
        putNumber(out, "restitution", spec.restitution);
        putNumber(out, "rolling resistance", spec.rolling);
        putInteger(out, "friction rule", spec.frictionRule);
        putInteger(out, "restitution rule", spec.restitutionRule);
        putInteger(out, "layer", spec.layer);
        putInteger(out, "mask", spec.mask);
        if (spec.modifiesContacts != null) {
            out.putFlag("modifies contacts", spec.modifiesContacts);
        }
        return spec.sensor == null ? out : out.putFlag("sensor", spec.sensor);
    }

    static Part read(Fields part, Shape shape) {
        PartSpec spec = new PartSpec(shape.geometry());
        double[] pose = part.numbers("pose", 7);
        spec.pose.position.load(pose, 0);
        // Not normalised again, which could change its last bits.
        spec.pose.rotation.set(pose[3], pose[4], pose[5], pose[6]);
        spec.density = number(part, "density");
        spec.friction = number(part, "friction");
        spec.restitution = number(part, "restitution");
        spec.rolling = number(part, "rolling resistance");
        spec.frictionRule = integer(part, "friction rule");
        spec.restitutionRule = integer(part, "restitution rule");
        spec.layer = integer(part, "layer");
        spec.mask = integer(part, "mask");
        spec.sensor = part.has("sensor") ? part.flag("sensor") : null;
        spec.modifiesContacts = part.has("modifies contacts") ? part.flag("modifies contacts") : null;
        return Part.of(shape, spec);
    }

    /** The same part with a shape of the same form. */
    static Part withShape(Part part, Shape shape) {
        return read(write(part).fields(), shape);
    }

    static FieldWriter write(Material material) {
        return new FieldWriter()
                .putDoubles("friction", material.friction())
                .putDoubles("restitution", material.restitution())
                .putDoubles("rolling resistance", material.rollingResistance())
                .putInts("friction rule", material.frictionCombine().rule)
                .putInts("restitution rule", material.restitutionCombine().rule);
    }

    static Material readMaterial(Fields material) {
        return Material.of(material.number("friction"), material.number("restitution"))
                .rollingResistance(material.number("rolling resistance"))
                .frictionCombine(Combine.of(material.integer("friction rule")))
                .restitutionCombine(Combine.of(material.integer("restitution rule")));
    }

    static FieldWriter write(Block block) {
        FieldWriter out = new FieldWriter().putDoubles("boxes", block.boxes());
        putNumber(out, "density", block.density());
        Material material = block.material();
        return material == null ? out : out.putRecords("material", List.of(write(material)));
    }

    static Block readBlock(Fields saved) {
        Block block = Block.of(saved.doubles("boxes"))
                .material(saved.has("material") ? readMaterial(saved.record("material")) : null);
        return saved.has("density") ? block.density(saved.number("density")) : block;
    }

    static int[] materialIndices(Shape shape) {
        int[] indices = new int[shape.triangleCount()];
        Arrays.setAll(indices, shape::materialIndex);
        return indices;
    }

    private static void putNumber(FieldWriter out, String name, @Nullable Double value) {
        if (value != null) {
            out.putDoubles(name, value);
        }
    }

    private static void putInteger(FieldWriter out, String name, @Nullable Integer value) {
        if (value != null) {
            out.putInts(name, value);
        }
    }

    private static @Nullable Double number(Fields fields, String name) {
        return fields.has(name) ? fields.number(name) : null;
    }

    private static @Nullable Integer integer(Fields fields, String name) {
        return fields.has(name) ? fields.integer(name) : null;
    }
}
