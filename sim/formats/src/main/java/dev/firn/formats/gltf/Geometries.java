package dev.firn.formats.gltf;

import dev.firn.formats.file.Element;
import dev.firn.physics.ConvexDecomposition;
import dev.firn.physics.DecompositionOptions;
import dev.firn.physics.Shape;
import dev.firn.physics.Shapes;
import dev.firn.physics.math.Mat3;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/** Turns the geometry of colliders and triggers into shapes. Nodes with the same geometry and scale share shapes. */
final class Geometries {
    /** A single hull does not depend on the voxel grid, so the coarsest will do. */
    private static final DecompositionOptions ONE_HULL =
            DecompositionOptions.defaults().withResolution(8).withMaxHulls(1).withMaxVertices(128);

    private enum Form {
        SURFACE,
        SOLID,
        HULL
    }

    private record Key(String source, Form form, List<Double> stretch) {
        Key(String source, Form form, Mat3 m) {
            this(source, form, List.of(m.xx, m.xy, m.xz, m.yx, m.yy, m.yz, m.zx, m.zy, m.zz));
        }
    }

    private final Warnings warnings;
    private final Hierarchy hierarchy;
    private final Meshes meshes;
    private final ImplicitShapes implicitShapes;
    private final List<Element> shapes;
    private final Map<Key, List<Shape>> made = new LinkedHashMap<>();

    Geometries(Document document, Hierarchy hierarchy) {
        this.hierarchy = hierarchy;
        warnings = document.warnings();
        meshes = new Meshes(document, hierarchy);
        implicitShapes = new ImplicitShapes(warnings, document.dialect());
        shapes = document.list(document.dialect().shapes, "shapes", "shape");
    }

    /**
     * The shapes of a geometry in the frame of the node that uses it; none if it is left out.
     *
     * @param solid whether it needs a volume, as a trigger or a part of a dynamic body does
     */
    List<Shape> of(Element geometry, Node user, boolean solid) {
        if (geometry.has("shape") == (geometry.has("node") || geometry.has("mesh"))) {
            throw geometry.error("needs either \"shape\" or \"node\"");
        }
        Form form = solid ? Form.SOLID : Form.SURFACE;
        if (geometry.has("shape")) {
            return implicit(geometry.require("shape"), user, form);
        }
        form = geometry.flag("convexHull") ? Form.HULL : form;
        if (!geometry.has("node")) {
            Element index = geometry.require("mesh");
            return fromTriangles(geometry, user, form, Meshes.identity(index, user), () -> meshes.read(index, user));
        }
        Node top = hierarchy.node(geometry.require("node"));
        List<Node> holders = meshes.holders(top);
        String source =
                holders.equals(List.of(top)) ? Meshes.identity(top.json.require("mesh"), top) : "tree " + top.index;
        return fromTriangles(
                geometry,
                user,
                form,
                source,
                () -> holders.stream()
                        .flatMap(holder -> meshes.of(holder, top).stream())
                        .collect(Collectors.toList()));
    }

    /** The node's own mesh, as level geometry. */
    List<Shape> level(Node node) {
        Element index = node.json.require("mesh");
        return fromTriangles(index, node, Form.SURFACE, Meshes.identity(index, node), () -> meshes.of(node, node));
    }

    private List<Shape> implicit(Element index, Node user, Form form) {
        if (shapes.isEmpty()) {
            throw index.error("names a shape, but the file has none in " + user.dialect.shapes);
        }
        Element shape = index.pick(shapes, "shapes");
        String type = shape.require("type").text();
        if (user.dialect == Dialect.OMI && (type.equals("convex") || type.equals("trimesh"))) {
            Element mesh = shape.require(type).require("mesh");
            return fromTriangles(
                    index,
                    user,
                    type.equals("convex") ? Form.HULL : form,
                    Meshes.identity(mesh, user),
                    () -> meshes.read(mesh, user));
        }
        Mat3 stretch = Bases.unmirrored(user.stretch());
        if (Bases.volume(stretch) == 0) {
            warnings.add(index, "is left out, as the scale of its node flattens it");
            return List.of();
        }
        return made.computeIfAbsent(
                new Key(shape.owner(), form, stretch), key -> implicitShapes.make(shape, stretch, form == Form.SOLID));
    }

    private List<Shape> fromTriangles(
            Element geometry, Node user, Form form, String source, Supplier<List<GltfTriangles>> read) {
        Mat3 stretch = user.stretch();
        List<Shape> result = made.computeIfAbsent(
                new Key(source, form, stretch), key -> geometry.blame(() -> build(read.get(), stretch, form)));
        if (result.isEmpty()) {
            warnings.add(geometry, "is left out, as it has no triangle with an area");
        }
        return result;
    }

    private static List<Shape> build(List<GltfTriangles> unscaled, Mat3 stretch, Form form) {
        List<GltfTriangles> pieces = unscaled.stream()
                .map(piece -> piece.transformed(NodeTransform.linear(stretch)))
                .filter(GltfTriangles::hasArea)
                .collect(Collectors.toList());
        if (pieces.isEmpty()) {
            return List.of();
        }
        GltfTriangles all = GltfTriangles.join(pieces);
        return switch (form) {
            case HULL -> hull(all);
            case SOLID -> decomposed(all, DecompositionOptions.defaults());
            case SURFACE -> surfaces(all, pieces);
        };
    }

    /** Triangles are one-sided, so double-sided primitives get a second, reversed mesh. */
    private static List<Shape> surfaces(GltfTriangles all, List<GltfTriangles> pieces) {
        List<Shape> sides = new ArrayList<>(List.of(Shapes.mesh(all.xyz(), all.indices())));
        List<GltfTriangles> twoSided =
                pieces.stream().filter(GltfTriangles::isDoubleSided).collect(Collectors.toList());
        if (!twoSided.isEmpty()) {
            GltfTriangles backs = GltfTriangles.join(twoSided).reversed();
            sides.add(Shapes.mesh(backs.xyz(), backs.indices()));
        }
        return sides;
    }

    private static List<Shape> hull(GltfTriangles mesh) {
        try {
            return List.of(Shapes.hull(mesh.xyz()));
        } catch (IllegalArgumentException flatOrTooDetailed) {
            return decomposed(mesh, ONE_HULL);
        }
    }

    private static List<Shape> decomposed(GltfTriangles mesh, DecompositionOptions options) {
        return ConvexDecomposition.decomposeConvex(mesh.xyz(), mesh.indices(), options).pieces().stream()
                .map(ConvexDecomposition.Piece::shape)
                .collect(Collectors.toList());
    }
}
