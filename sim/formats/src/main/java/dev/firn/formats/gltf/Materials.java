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

    /**
     * The combine rule for friction where a material names none. Blender's files expect the average, because their floors
     * often have zero friction. But the average overrides every other rule, so a file that names another gets the default.
     */
    private final Combine unnamedRule;

    Materials(Document document) {
        warnings = document.warnings();
        materials = document.list(Document.BODIES, "physicsMaterials", "physics material");
        boolean allAverage =
                materials.stream().allMatch(each -> rule(each, "frictionCombine", Combine.AVERAGE) == Combine.AVERAGE);
        unnamedRule = allAverage ? Combine.AVERAGE : Combine.DEFAULT;
    }

    Part apply(Element collider, Part part) {
        Element index = collider.find("physicsMaterial");
        if (index == null) {
            return part.friction(DEFAULT_FRICTION).frictionCombine(unnamedRule);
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
                .frictionCombine(rule(material, "frictionCombine", unnamedRule))
                .restitutionCombine(rule(material, "restitutionCombine", Combine.DEFAULT)));
    }

    private static Combine rule(Element material, String key, Combine otherwise) {
        Element rule = material.find(key);
        return rule == null ? otherwise : rule.choice(RULES);
    }
}
