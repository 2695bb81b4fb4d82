package dev.firn.formats.gltf;

import dev.firn.formats.file.Element;
import dev.firn.physics.math.Scalars;
import dev.firn.scenes.Skin;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/** Reads a character's meshes as skins: at rest, with their default morphs, and with the bones that move each vertex. */
final class RigSkins {
    /** Each takes 72 bytes, even if no triangle uses it. */
    private static final int MAX_VERTICES = 1_000_000;

    private final Hierarchy hierarchy;
    private final Warnings warnings;
    private final Meshes meshes;
    private final Textures textures;
    private long vertices;

    RigSkins(Document document, Hierarchy hierarchy) {
        this.hierarchy = hierarchy;
        warnings = document.warnings();
        meshes = new Meshes(document, hierarchy);
        textures = new Textures(document, meshes.accessors);
    }

    /** The node's primitives, in the scene's frame. */
    List<Skin> of(Node node, ToIntFunction<Node> boneOf) {
        if (node.json.object("extensions").has(Document.INSTANCING)) {
            warnings.add(node.json, "is instanced, but a character shows its mesh once");
        }
        Element mesh = node.json.require("mesh").pick(meshes.meshes, "meshes");
        List<Skin> pieces = new ArrayList<>();
        for (Element primitive : mesh.items("primitives")) {
            if (meshes.hasTriangles(primitive, Meshes.modeOf(primitive))) {
                pieces.add(read(node, mesh, primitive, boneOf));
            }
        }
        return pieces;
    }

    private Skin read(Node node, Element mesh, Element primitive, ToIntFunction<Node> boneOf) {
        int[] indices = meshes.indices(primitive, Meshes.modeOf(primitive));
        int count = meshes.accessors.count(primitive.require("attributes").require("POSITION"));
        vertices += count;
        if (vertices > MAX_VERTICES) {
            throw primitive.error("brings a character's vertices to more than the limit of " + MAX_VERTICES);
        }
        double[] xyz = meshes.morphed(primitive, Meshes.morphWeights(node, mesh));
        int[] bones = new int[Skin.INFLUENCES * count];
        double[] weights = new double[bones.length];
        Arrays.fill(bones, boneOf.applyAsInt(node));
        if (node.json.has("skin") && primitive.require("attributes").has("JOINTS_0")) {
            xyz = meshes.skinned(xyz, primitive, node);
            int[] joints = node.json.require("skin").pick(meshes.skins, "skins").items("joints").stream()
                    .map(hierarchy::node)
                    .mapToInt(boneOf)
                    .toArray();
            keepStrongest(primitive, joints, bones, weights);
        }
        normalise(weights);
        GltfTriangles placed = new GltfTriangles(xyz, indices, false).transformed(node.world);
        Element index = primitive.find("material");
        Element material = index == null ? null : index.pick(meshes.materials, "materials");
        Skin skin = new Skin(placed.xyz(), placed.indices(), bones, weights, colour(material));
        return material == null ? skin : textures.dress(skin, primitive, material);
    }

    /** Each further set's influence takes the place of the vertex's weakest, if it is stronger. */
    private void keepStrongest(Element primitive, int[] joints, int[] bones, double[] weights) {
        Element attributes = primitive.require("attributes");
        int count = bones.length / Skin.INFLUENCES;
        boolean dropped = false;
        for (int set = 0; attributes.has("JOINTS_" + set); set++) {
            Element index = attributes.require("JOINTS_" + set);
            double[] written = meshes.perVertex(index, Accessors.Type.VEC4, count);
            double[] shares = meshes.perVertex(attributes.require("WEIGHTS_" + set), Accessors.Type.VEC4, count);
            for (int i = 0; i < written.length; i++) {
                int weakest = i;
                for (int other = i / Skin.INFLUENCES * Skin.INFLUENCES, end = other + Skin.INFLUENCES;
                        set > 0 && other < end;
                        other++) {
                    weakest = weights[other] < weights[weakest] ? other : weakest;
                }
                dropped |= shares[i] > 0 && weights[weakest] > 0;
                if (shares[i] > weights[weakest]) {
                    weights[weakest] = shares[i];
                    bones[weakest] =
                            joints[Accessors.checkedIndex(index, written[i], joints.length, "the skin's joints")];
                }
            }
        }
        if (dropped) {
            warnings.add(
                    primitive,
                    "has vertices with more than " + Skin.INFLUENCES + " bones, of which the strongest are kept");
        }
    }

    /** A vertex with no weight follows its first bone. */
    private static void normalise(double[] weights) {
        for (int first = 0; first < weights.length; first += Skin.INFLUENCES) {
            double sum = Arrays.stream(weights, first, first + Skin.INFLUENCES).sum();
            for (int i = first; i < first + Skin.INFLUENCES; i++) {
                weights[i] = sum > 0 ? weights[i] / sum : i == first ? 1 : 0;
            }
        }
    }

    private static int colour(@Nullable Element material) {
        double[] linear = material == null
                ? new double[] {0.6, 0.6, 0.6}
                : material.object("pbrMetallicRoughness").numbers("baseColorFactor", 1, 1, 1, 1);
        int rgb = 0;
        for (int channel = 0; channel < 3; channel++) {
            rgb = (rgb << 8) | (int) Math.round(255 * StrictMath.pow(Scalars.clamp(linear[channel], 0, 1), 1 / 2.2));
        }
        return rgb;
    }
}
