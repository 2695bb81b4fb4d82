package dev.firn.formats.file;

import dev.firn.physics.AxisLock;
import dev.firn.physics.BodyDef;
import dev.firn.physics.BodyType;
import dev.firn.physics.Combine;
import dev.firn.physics.Part;
import dev.firn.scenes.Scene;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Reads one of the {@code bodies}. */
final class BodyReader {
    static final Keys<BodyDef> KEYS = Keys.<BodyDef>of("name", "type", "shape", "parts", "contact")
            .and("position", (body, value) -> value.vector(body::at))
            .and("rotation", (body, value) -> value.quaternion(body::rotated))
            .and("velocity", (body, value) -> value.vector(body::velocity))
            .and("angularVelocity", (body, value) -> value.vector(body::angularVelocity))
            .and("density", (body, value) -> body.density(value.number()))
            .and("mass", (body, value) -> body.mass(value.number()))
            .and("centerOfMass", (body, value) -> value.vector(body::centerOfMass))
            .and("inertia", (body, value) -> value.vector(body::inertia))
            .and("friction", (body, value) -> body.friction(value.number()))
            .and("restitution", (body, value) -> body.restitution(value.number()))
            .and("rollingResistance", (body, value) -> body.rollingResistance(value.number()))
            .and("frictionCombine", (body, value) -> body.frictionCombine(value.choice(Combine.values())))
            .and("restitutionCombine", (body, value) -> body.restitutionCombine(value.choice(Combine.values())))
            .and("surfaceVelocity", (body, value) -> value.vector(body::surfaceVelocity))
            .and("oneWay", (body, value) -> value.vector(body::oneWay))
            .and("linearDamping", (body, value) -> body.linearDamping(value.number()))
            .and("angularDamping", (body, value) -> body.angularDamping(value.number()))
            .and("gravityScale", (body, value) -> body.gravityScale(value.number()))
            .and("layer", (body, value) -> body.layer(value.bits()))
            .and("mask", (body, value) -> body.mask(value.bits()))
            .and("sensor", (body, value) -> body.sensor(value.flag()))
            .and("water", BodyReader::water)
            .and("bullet", (body, value) -> body.bullet(value.flag()))
            .and("lock", (body, value) -> body.lock(locks(value)))
            .and("gyroscopic", (body, value) -> body.gyroscopic(value.flag()))
            .and("allowSleep", (body, value) -> body.allowSleep(value.flag()))
            .and("sleepSpeed", (body, value) -> body.sleepSpeed(value.number()))
            .and("placedByHand", (body, value) -> body.placedByHand(value.flag()))
            .and("enabled", (body, value) -> body.enabled(value.flag()));

    static final Keys<BodyDef> WATER_KEYS = Keys.of("density", "drag");

    /** A parsed body. It keeps its source, for errors that arise only when it is added to a world. */
    record Entry(@Nullable String name, BodyDef def, Value source) implements Named {
        void addTo(Scene scene) {
            source.blame(() -> name == null ? scene.world().add(def) : scene.add(name, def));
        }
    }

    private BodyReader() {}

    /** Reads a body; {@code number} is its position in the list, for messages about one without a name. */
    static Entry read(Value item, int number, Assets assets) {
        Value body = Named.call(item, "body", number);
        JsonMembers fields = KEYS.read(body);
        fields.refuseBoth("shape", "parts");
        fields.refuseBoth("density", "mass");
        fields.refuseBoth("water", "sensor");
        BodyType type = fields.get("type", value -> value.choice(BodyType.values()), BodyType.DYNAMIC);
        List<Part> parts = withRule(parts(fields, type == BodyType.DYNAMIC, assets), fields.find("contact"), assets);
        return new Entry(Named.nameOf(body), KEYS.apply(fields, body.blame(() -> BodyDef.of(type, parts))), body);
    }

    private static List<Part> parts(JsonMembers body, boolean dynamic, Assets assets) {
        Value list = body.find("parts");
        if (list == null) {
            return ShapeReader.read(body.require("shape"), dynamic, assets).stream()
                    .map(Part::of)
                    .collect(Collectors.toList());
        }
        List<Part> parts = new ArrayList<>();
        int number = 1;
        for (Value item : list.items()) {
            parts.addAll(PartReader.read(item.called("part " + number++ + " of " + body.object()), dynamic, assets));
        }
        return parts;
    }

    private static List<Part> withRule(List<Part> parts, @Nullable Value contact, Assets assets) {
        if (contact == null) {
            return parts;
        }
        ContactRule rule = assets.contactRule(contact);
        return parts.stream()
                .map(part -> part.userObject() == null ? rule.on(part) : part)
                .collect(Collectors.toList());
    }

    private static AxisLock[] locks(Value list) {
        return list.items().stream().map(item -> item.choice(AxisLock.values())).toArray(AxisLock[]::new);
    }

    private static BodyDef water(BodyDef body, Value water) {
        JsonMembers fields = WATER_KEYS.read(water);
        return body.water(fields.number("density", 1000), fields.number("drag", 1));
    }
}
