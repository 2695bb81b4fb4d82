package dev.firn.formats.gltf;

import dev.firn.formats.file.Element;
import dev.firn.physics.math.Mat3;
import dev.firn.physics.math.Quat;
import dev.firn.physics.math.Vec3;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Reads the triangles of nodes, with morph targets and skinning applied. */
final class Meshes {
    private static final int MAX_TRIANGLES = 2_000_000;

    /** Counts a vertex each time that it is read, so that it bounds the time taken as well as the memory. */
    private static final long MAX_VERTICES_READ = 50_000_000;

    private static final int MAX_INSTANCES = 100_000;

    private static final int TRIANGLES = 4;
    private static final int STRIP = 5;
    private static final int FAN = 6;

    private final Hierarchy hierarchy;
    private final Warnings warnings;
    final Accessors accessors;
    final List<Element> meshes;
    final List<Element> skins;
    final List<Element> materials;
    private long triangles;
    private long verticesRead;

    Meshes(Document document, Hierarchy hierarchy) {
        this.hierarchy = hierarchy;
        warnings = document.warnings();
        accessors = new Accessors(document);
        meshes = document.list("meshes", "mesh");
        skins = document.list("skins", "skin");
        materials = document.list("materials", "material");
    }

    /** The nodes with a mesh in this subtree, leaving out subtrees that have their own motion. */
    List<Node> holders(Node top) {
        List<Node> below = new ArrayList<>(List.of(top));
        for (int i = 0; i < below.size(); i++) {
            below.get(i).children.stream()
                    .filter(child -> !child.equals(child.mover))
                    .forEach(below::add);
        }
        return below.stream().filter(node -> node.json.has("mesh")).collect(Collectors.toList());
    }

    /** The triangles of a node's own mesh in the space of {@code top}, which is the node or an ancestor. */
    List<GltfTriangles> of(Node node, Node top) {
        NodeTransform transform = NodeTransform.IDENTITY;
        for (Node above = node; above != null && !above.equals(top); above = above.parent) {
            transform = above.local.times(transform);
        }
        List<GltfTriangles> pieces = new ArrayList<>();
        List<GltfTriangles> own = read(node.json.require("mesh"), node);
        List<NodeTransform> instances = instances(node);
        for (GltfTriangles piece : own) {
            triangles += Math.max(0, instances.size() - 1L) * (piece.indices().length / 3);
            if (triangles > MAX_TRIANGLES) {
                throw node.json.error(
                        "has instances that bring the triangles to more than the limit of " + MAX_TRIANGLES);
            }
            for (NodeTransform instance : instances) {
                pieces.add(piece.transformed(transform.times(instance)));
            }
        }
        return pieces;
    }

    /** Where its mesh is drawn, in its own space: once, unless it is instanced. */
    private List<NodeTransform> instances(Node node) {
        Element attributes =
                node.json.object("extensions").object(Document.INSTANCING).object("attributes");
        Element moves = attributes.find("TRANSLATION");
        Element turns = attributes.find("ROTATION");
        Element scales = attributes.find("SCALE");
        Element any = moves != null ? moves : turns != null ? turns : scales;
        if (any == null) {
            return List.of(NodeTransform.IDENTITY);
        }
        int count = accessors.count(any);
        if (count > MAX_INSTANCES) {
            throw any.error("names " + count + " instances, more than the limit of " + MAX_INSTANCES);
        }
        double[] origins = moves == null ? new double[3 * count] : perVertex(moves, Accessors.Type.VEC3, count);
        double[] quaternions = turns == null ? null : perVertex(turns, Accessors.Type.VEC4, count);
        double[] factors = scales == null ? null : perVertex(scales, Accessors.Type.VEC3, count);
        List<NodeTransform> instances = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            Mat3 turn = quaternions == null
                    ? Bases.IDENTITY
                    : new Mat3().setRotation(new Quat().load(quaternions, 4 * i).normalize());
            Mat3 scale = factors == null
                    ? Bases.IDENTITY
                    : Bases.scaling(factors[3 * i], factors[3 * i + 1], factors[3 * i + 2]);
            instances.add(new NodeTransform(Bases.product(turn, scale), new Vec3().load(origins, 3 * i)));
        }
        return instances;
    }

    /** A cache key: nodes with equal keys get the same triangles from {@link #read}. */
    static String identity(Element index, Node node) {
        boolean deformed = node.json.has("skin")
                || node.json.has("weights")
                || node.json.object("extensions").has(Document.INSTANCING);
        return "mesh " + index.whole(0, Integer.MAX_VALUE) + (deformed ? " of node " + node.index : "");
    }

    /** The primitives of the mesh with this index, as the node deforms them, in the node's space. */
    List<GltfTriangles> read(Element index, Node node) {
        Element mesh = index.pick(meshes, "meshes");
        List<Element> weights = morphWeights(node, mesh);
        List<GltfTriangles> pieces = new ArrayList<>();
        for (Element primitive : mesh.items("primitives")) {
            int mode = modeOf(primitive);
            if (hasTriangles(primitive, mode)) {
                int[] indices = indices(primitive, mode);
                double[] xyz = morphed(primitive, weights);
                Element material = primitive.find("material");
                boolean doubleSided = material != null
                        && material.pick(materials, "materials").flag("doubleSided");
                pieces.add(new GltfTriangles(
                                node.json.has("skin") ? skinned(xyz, primitive, node) : xyz, indices, doubleSided)
                        .compacted());
            }
        }
        return pieces;
    }

    static List<Element> morphWeights(Node node, Element mesh) {
        return (node.json.has("weights") ? node.json : mesh).items("weights");
    }

    static int modeOf(Element primitive) {
        return primitive.has("mode") ? primitive.require("mode").whole(0, FAN) : TRIANGLES;
    }

    boolean hasTriangles(Element primitive, int mode) {
        boolean has = mode >= TRIANGLES && primitive.require("attributes").has("POSITION");
        if (!has) {
            warnings.add(primitive, "is left out, as it has no triangles");
        }
        return has;
    }

    int[] indices(Element primitive, int mode) {
        Element positions = primitive.require("attributes").require("POSITION");
        Element index = primitive.find("indices");
        int length = accessors.claimedCount(index == null ? positions : index);
        int count = mode == TRIANGLES ? length / 3 : Math.max(length - 2, 0);
        triangles += count;
        if (triangles > MAX_TRIANGLES) {
            throw primitive.error("brings the triangles to " + triangles + ", more than the limit of " + MAX_TRIANGLES);
        }
        if (primitive.object("extensions").has("KHR_draco_mesh_compression")
                && !(accessors.isStored(positions) && index != null && accessors.isStored(index))) {
            throw primitive.error("is compressed with Draco, which is not supported; export without compression");
        }
        if (mode == TRIANGLES && length % 3 != 0) {
            warnings.add(primitive, "ends in part of a triangle, which is left out");
        }
        int vertices = accessors.count(positions);
        int[] order = index == null
                ? IntStream.range(0, length).toArray()
                : Arrays.stream(accessors.read(index, Accessors.Type.SCALAR))
                        .mapToInt(vertex -> Accessors.checkedIndex(index, vertex, vertices, "vertices"))
                        .toArray();
        int[] indices = new int[3 * count];
        Arrays.setAll(indices, i -> order[place(mode, i / 3, i % 3)]);
        return indices;
    }

    /** Where a corner of a triangle is in a primitive's list of vertices. */
    private static int place(int mode, int triangle, int corner) {
        return switch (mode) {
            case STRIP -> triangle + (triangle % 2 == 0 ? corner : (3 - corner) % 3);
            case FAN -> corner == 2 ? 0 : triangle + 1 + corner;
            default -> 3 * triangle + corner;
        };
    }

    double[] morphed(Element primitive, List<Element> weights) {
        Element positions = primitive.require("attributes").require("POSITION");
        int count = accessors.count(positions);
        double[] xyz = perVertex(positions, Accessors.Type.VEC3, count);
        List<Element> targets = primitive.items("targets");
        for (int target = 0; target < Math.min(targets.size(), weights.size()); target++) {
            double weight = weights.get(target).number();
            Element shifts = targets.get(target).find("POSITION");
            if (weight != 0 && shifts != null) {
                double[] shift = perVertex(shifts, Accessors.Type.VEC3, count);
                Arrays.setAll(xyz, i -> xyz[i] + weight * shift[i]);
            }
        }
        return xyz;
    }

    double[] skinned(double[] xyz, Element primitive, Node node) {
        Element attributes = primitive.require("attributes");
        if (!attributes.has("JOINTS_0") || Bases.volume(node.world.basis()) == 0) {
            return xyz;
        }
        List<NodeTransform> bones = bones(node);
        int count = xyz.length / 3;
        double[] posed = new double[xyz.length];
        BitSet weighted = new BitSet();
        Vec3 vertex = new Vec3();
        Vec3 sum = new Vec3();
        for (int set = 0; attributes.has("JOINTS_" + set); set++) {
            Element index = attributes.require("JOINTS_" + set);
            double[] joints = perVertex(index, Accessors.Type.VEC4, count);
            double[] weights = perVertex(attributes.require("WEIGHTS_" + set), Accessors.Type.VEC4, count);
            for (int i = 0; i < joints.length; i++) {
                if (weights[i] != 0) {
                    int at = 3 * (i / 4);
                    weighted.set(i / 4);
                    NodeTransform bone =
                            bones.get(Accessors.checkedIndex(index, joints[i], bones.size(), "the skin's joints"));
                    sum.load(posed, at)
                            .addScaled(bone.apply(vertex.load(xyz, at)), weights[i])
                            .store(posed, at);
                }
            }
        }
        Arrays.setAll(posed, i -> weighted.get(i / 3) ? posed[i] : xyz[i]);
        return posed;
    }

    /** For each joint of the node's skin, the transform from the bind pose to the node's space. */
    private List<NodeTransform> bones(Node node) {
        Element skin = node.json.require("skin").pick(skins, "skins");
        List<Element> joints = skin.items("joints");
        Element index = skin.find("inverseBindMatrices");
        double[] matrices =
                index == null ? new double[0] : perVertex(index, Accessors.Type.MAT4, accessors.count(index));
        if (index != null && matrices.length < 16 * joints.size()) {
            throw index.error("names an accessor with fewer matrices than the skin has joints");
        }
        NodeTransform toNode = node.world.inverse();
        return IntStream.range(0, joints.size())
                .mapToObj(i -> toNode.times(hierarchy.node(joints.get(i)).world)
                        .times(index == null ? NodeTransform.IDENTITY : NodeTransform.load(matrices, 16 * i)))
                .collect(Collectors.toList());
    }

    double[] perVertex(Element index, Accessors.Type type, int count) {
        verticesRead += type == Accessors.Type.MAT4 ? 4L * count : count;
        if (verticesRead > MAX_VERTICES_READ) {
            throw index.error("brings the vertices read to more than the limit of " + MAX_VERTICES_READ);
        }
        return accessors.read(index, type, count);
    }
}
