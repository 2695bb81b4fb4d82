package dev.firn.formats.file;

import dev.firn.physics.ConvexDecomposition;
import dev.firn.physics.DecompositionOptions;
import dev.firn.physics.Shape;
import dev.firn.physics.Shapes;
import dev.firn.scenes.Model;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Reads a {@code mesh} or a {@code heightfield}. */
final class MeshReader {
    static final Keys<Shape> KEYS =
            Keys.of("vertices", "triangles", "file", "materials", "triangleMaterials", "decompose");
    static final Keys<Shape> FIELD_KEYS = Keys.of("heights", "spacing", "holes", "materials", "triangleMaterials");

    static final Keys<DecompositionOptions> DECOMPOSE_KEYS = Keys.<DecompositionOptions>of()
            .and("resolution", (options, value) -> options.withResolution(value.integer()))
            .and("maxHulls", (options, value) -> options.withMaxHulls(value.integer()))
            .and("concavity", (options, value) -> options.withConcavity(value.number()))
            .and("maxVertices", (options, value) -> options.withMaxVertices(value.integer()));

    private MeshReader() {}

    /** The mesh or, if it is for a dynamic body or asks to be decomposed, its hulls. */
    static List<Shape> mesh(Value mesh, boolean dynamic, Assets assets) {
        JsonMembers fields = KEYS.read(mesh);
        for (String inline : List.of("vertices", "triangles", "triangleMaterials")) {
            fields.refuseBoth("file", inline);
        }
        Value file = fields.find("file");
        if (file == null) {
            return shapes(fields, inline(fields), dynamic, shape -> MaterialReader.listed(fields, shape));
        }
        ObjFile obj = assets.obj(file);
        return assets.shared(
                dynamic + mesh.json().canonical(),
                () -> shapes(fields, obj.model(), dynamic, shape -> MaterialReader.named(fields, shape, obj)));
    }

    static Shape heightfield(Value field) {
        JsonMembers fields = FIELD_KEYS.read(field);
        double[][] heights = fields.require("heights").items().stream()
                .map(row -> row.items().stream().mapToDouble(Value::number).toArray())
                .toArray(double[][]::new);
        Value spacing = fields.require("spacing");
        Shape shape;
        if (spacing.json() instanceof Json.Items) {
            double[] xz = spacing.numbers(2, "[x, z]");
            shape = Shapes.heightfield(heights, xz[0], xz[1]);
        } else {
            shape = Shapes.heightfield(heights, spacing.number());
        }
        Value holes = fields.find("holes");
        return MaterialReader.listed(fields, holes == null ? shape : withHoles(shape, holes));
    }

    private static List<Shape> shapes(
            JsonMembers fields, Model model, boolean dynamic, UnaryOperator<Shape> withMaterials) {
        Value decompose = fields.find("decompose");
        if (decompose == null && !dynamic) {
            return List.of(withMaterials.apply(Shapes.mesh(model.vertices(), model.indices())));
        }
        for (String key : List.of("materials", "triangleMaterials")) {
            Value perTriangle = fields.find(key);
            if (perTriangle != null) {
                throw perTriangle
                        .place()
                        .error(perTriangle + " is for triangles, but this mesh becomes hulls, as "
                                + (dynamic ? "its body is dynamic" : "it has \"decompose\""));
            }
        }
        DecompositionOptions options = decompose == null
                ? DecompositionOptions.defaults()
                : DECOMPOSE_KEYS.apply(DECOMPOSE_KEYS.read(decompose), DecompositionOptions.defaults());
        return ConvexDecomposition.decomposeConvex(model.vertices(), model.indices(), options).pieces().stream()
                .map(ConvexDecomposition.Piece::shape)
                .collect(Collectors.toList());
    }

    private static Model inline(JsonMembers fields) {
        double[] xyz = fields.require("vertices").points();
        IntStream.Builder indices = IntStream.builder();
        for (Value triangle : fields.require("triangles").items()) {
            for (Value corner : triangle.tuple(3, "[a, b, c]")) {
                indices.add((int) corner.whole(0, xyz.length / 3 - 1));
            }
        }
        return new Model(xyz, indices.build().toArray(), List.of());
    }

    private static Shape withHoles(Shape field, Value cells) {
        boolean[][] holes = new boolean[field.samplesZ() - 1][field.samplesX() - 1];
        for (Value cell : cells.items()) {
            List<Value> xz = cell.tuple(2, "[x, z]");
            int x = (int) xz.get(0).whole(0, field.samplesX() - 2);
            int z = (int) xz.get(1).whole(0, field.samplesZ() - 2);
            holes[z][x] = true;
        }
        return field.withHoles(holes);
    }
}
