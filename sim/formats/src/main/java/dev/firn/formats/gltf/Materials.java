package dev.firn.formats.gltf;

import dev.firn.formats.file.Element;
import dev.firn.physics.Combine;
import dev.firn.physics.Part;
import java.util.List;

/** Gives parts their friction and restitution. */
final class Materials {
    private static final double DEFAULT_FRICTION = 0.6;
    private static final Combine[] RULES = {Combine.AVERAGE, Combine.MINIMUM, Combine.MAXIMUM, Combine.MULTIPLY};

    private final Warnings warnings;
    private final List<Element> materials;

    Materials(Document document) {
        warnings = document.warnings();
        materials = document.list(document.dialect().bodies, "physicsMaterials", "physics material");
    }

    Part apply(Element collider, Part part) {
        Element index = Dialect.index(collider, "physicsMaterial");
        if (index == null) {
            return part.friction(DEFAULT_FRICTION)
                    .frictionCombine(Combine.WEAK_AVERAGE)
                    .restitutionCombine(Combine.WEAK_AVERAGE);
        }
        Element material = warnings.knowing(
                index.pick(materials, "physics materials"),
                "staticFriction",
                "dynamicFriction",
                "restitution",
                "frictionCombine",
                "restitutionCombine");
        double friction = material.notNegative("dynamicFriction", DEFAULT_FRICTION);
        if (material.notNegative("staticFriction", friction) != friction) {
            warnings.add(material, "has two frictions, of which the dynamic one is used at rest too");
        }
        double restitution = material.notNegative("restitution", 0);
        if (restitution > 1) {
            warnings.add(material, "has a restitution over 1, which is taken as 1");
        }
        return material.blame(() -> part.friction(friction)
                .restitution(Math.min(restitution, 1))
                .frictionCombine(rule(material, "frictionCombine"))
                .restitutionCombine(rule(material, "restitutionCombine")));
    }

    /** Blender leaves the key out for the average. A rule that the other material names still holds, as the specification has it. */
    private static Combine rule(Element material, String key) {
        Element rule = material.find(key);
        return rule == null ? Combine.WEAK_AVERAGE : rule.choice(RULES);
    }
}
