package dev.firn.formats.file;

import dev.firn.physics.Combine;
import dev.firn.physics.Part;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/** Reads one of a body's {@code parts}. */
final class PartReader {
    static final Keys<Part> KEYS = Keys.<Part>of("shape", "contact")
            .and("position", (part, value) -> value.vector(part::at))
            .and("rotation", (part, value) -> value.quaternion(part::rotated))
            .and("density", (part, value) -> part.density(value.number()))
            .and("friction", (part, value) -> part.friction(value.number()))
            .and("restitution", (part, value) -> part.restitution(value.number()))
            .and("rollingResistance", (part, value) -> part.rollingResistance(value.number()))
            .and("frictionCombine", (part, value) -> part.frictionCombine(value.choice(Combine.values())))
            .and("restitutionCombine", (part, value) -> part.restitutionCombine(value.choice(Combine.values())))
            .and("layer", (part, value) -> part.layer(value.bits()))
            .and("mask", (part, value) -> part.mask(value.bits()))
            .and("sensor", (part, value) -> part.sensor(value.flag()));

    private PartReader() {}

    /** One part, or one for each hull of a mesh that is decomposed. */
    static List<Part> read(Value item, boolean dynamic, Assets assets) {
        JsonMembers fields = KEYS.read(item);
        UnaryOperator<Part> change = change(fields, assets);
        return ShapeReader.read(fields.require("shape"), dynamic, assets).stream()
                .map(Part::of)
                .map(change)
                .collect(Collectors.toList());
    }

    /** What all its keys but the shape do to a part. */
    static UnaryOperator<Part> change(JsonMembers fields, Assets assets) {
        Value contact = fields.find("contact");
        ContactRule rule = contact == null ? null : assets.contactRule(contact);
        return part -> KEYS.apply(fields, rule == null ? part : rule.on(part));
    }
}
