package dev.firn.physics;

import dev.firn.physics.math.Vec3;
import dev.firn.physics.shape.Box;
import dev.firn.physics.shape.Heightfield;
import dev.firn.physics.shape.Hull;
import dev.firn.physics.shape.HullBuilder;
import dev.firn.physics.shape.Sizes;
import dev.firn.physics.shape.Surface;
import dev.firn.physics.shape.Triangles;
import dev.firn.physics.stream.FieldWriter;
import dev.firn.physics.stream.Fields;
import dev.firn.physics.support.Require;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * The stored form of a shape, already scaled, and without its triangles' materials or its cells. A hull keeps its faces, because building it
 * again from its vertices would number them differently. Trees and mass properties are rebuilt on loading.
 */
final class SavedForms {
    private SavedForms() {}

    static FieldWriter write(Shape shape) {
        FieldWriter out = new FieldWriter().putText("kind", nameOf(shape.type()));
        return switch (shape.type()) {
            case SPHERE -> out.putDoubles("size", shape.radius());
            case CAPSULE, CYLINDER -> out.putDoubles("size", shape.radius(), shape.halfHeight());
            case TAPERED_CYLINDER, TAPERED_CAPSULE ->
                out.putDoubles("size", shape.bottomRadius(), shape.topRadius(), shape.halfHeight());
            case PLANE -> out;
            case GRID ->
                out.putDoubles("size", shape.cellSize())
                        .putRecords(
                                "blocks",
                                shape.blocks().stream().map(SavedParts::write).collect(Collectors.toList()));
            case BOX -> {
                Box box = (Box) shape.geometry();
                yield out.putDoubles("size", box.halfX, box.halfY, box.halfZ);
            }
            case HULL -> {
                Hull hull = (Hull) shape.geometry();
                yield out.putDoubles("vertices", hull.vertices)
                        .putDoubles("rounding", hull.rounding)
                        .putInts("first corners", hull.topology.firstCorner)
                        .putInts("corners", hull.topology.cornerVertex);
            }
            case MESH -> writeMesh(((Surface) shape.geometry()).triangles, out);
            case HEIGHTFIELD -> writeHeightfield((Heightfield) ((Surface) shape.geometry()).triangles, out);
        };
    }

    static Shape read(Fields form) {
        return switch (typeCalled(form.name("kind"))) {
            case SPHERE -> Shapes.sphere(form.number("size"));
            case CAPSULE -> Shapes.capsule(form.numbers("size", 2)[0], form.numbers("size", 2)[1]);
            case CYLINDER -> Shapes.cylinder(form.numbers("size", 2)[0], form.numbers("size", 2)[1]);
            case BOX -> {
                double[] half = form.numbers("size", 3);
                yield Shapes.box(half[0], half[1], half[2]);
            }
            case TAPERED_CYLINDER -> {
                double[] size = form.numbers("size", 3);
                yield Shapes.taperedCylinder(size[0], size[1], size[2]);
            }
            case TAPERED_CAPSULE -> {
                double[] size = form.numbers("size", 3);
                yield Shapes.taperedCapsule(size[0], size[1], size[2]);
            }
            case PLANE -> Shapes.plane();
            case GRID -> {
                List<Block> blocks = new ArrayList<>();
                form.forEach("blocks", block -> blocks.add(SavedParts.readBlock(block)));
                yield Shapes.grid(form.number("size"), blocks);
            }
            case HULL -> readHull(form);
            case MESH -> Shapes.mesh(form.doubles("vertices"), form.ints("corners"));
            case HEIGHTFIELD -> readHeightfield(form);
        };
    }

    private static String nameOf(ShapeType type) {
        return type.name().toLowerCase(Locale.ROOT).replace('_', ' ');
    }

    private static ShapeType typeCalled(String name) {
        return Arrays.stream(ShapeType.values())
                .filter(type -> nameOf(type).equals(name))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("there is no kind of shape called \"" + name + "\""));
    }

    private static FieldWriter writeMesh(Triangles mesh, FieldWriter out) {
        double[] vertices = new double[3 * mesh.vertexCount()];
        Vec3 point = new Vec3();
        for (int vertex = 0; vertex < mesh.vertexCount(); vertex++) {
            mesh.vertex(vertex, point).store(vertices, 3 * vertex);
        }
        int[] corners = new int[3 * mesh.count()];
        Arrays.setAll(corners, at -> mesh.vertexAt(at / 3, at % 3));
        return out.putDoubles("vertices", vertices).putInts("corners", corners);
    }

    private static FieldWriter writeHeightfield(Heightfield field, FieldWriter out) {
        double[] heights = new double[field.vertexCount()];
        Vec3 point = new Vec3();
        Arrays.setAll(heights, vertex -> field.vertex(vertex, point).y);
        int[] holes = IntStream.range(0, field.count() / 2)
                .filter(cell -> !field.has(2 * cell))
                .toArray();
        return out.putInts("samples along x", field.samplesX)
                .putDoubles("spacing", field.spacingX, field.spacingZ)
                .putDoubles("heights", heights)
                .putInts("holes", holes);
    }

    private static Shape readHeightfield(Fields form) {
        double[] heights = form.doubles("heights");
        int samplesX = Require.within("the samples along x", form.integer("samples along x"), 2, heights.length);
        int samplesZ = heights.length / samplesX;
        Fields.requireCount("heights", heights.length, (long) samplesX * samplesZ);
        boolean[] holes = new boolean[Heightfield.checkSize(samplesX, samplesZ)];
        for (int cell : form.ints("holes")) {
            holes[Require.within("a hole", cell, 0, holes.length - 1)] = true;
        }
        double[] spacing = form.numbers("spacing", 2);
        return Shape.of(new Surface(new Heightfield(heights, samplesX, spacing[0], spacing[1], holes)));
    }

    private static Shape readHull(Fields form) {
        int count = form.sizeOf("vertices") / (3 * Double.BYTES);
        Vec3[] points = new Vec3[Require.within("the number of a hull's vertices", count, 4, HullBuilder.MAX_VERTICES)];
        double[] vertices = form.numbers("vertices", 3 * count);
        Arrays.setAll(points, vertex -> new Vec3().load(vertices, 3 * vertex));
        int[] firsts = form.ints("first corners");
        int[] corners = form.ints("corners");
        int[][] loops = new int[Require.within("the number of a hull's faces", firsts.length - 1, 4, 2 * count)][];
        for (int face = 0; face < loops.length; face++) {
            int first = Require.within("a face's first corner", firsts[face], 0, corners.length);
            int end = Require.within(
                    "a face's end", firsts[face + 1], first + 3, Math.min(first + count, corners.length));
            loops[face] = Arrays.copyOfRange(corners, first, end);
        }
        requireClosed(loops, count);
        return Shape.of(HullBuilder.assemble(loops, points, Sizes.checkOrZero("rounding", form.number("rounding"))));
    }

    /** Each edge is walked once in each direction, and Euler's formula holds. */
    private static void requireClosed(int[][] loops, int vertices) {
        BitSet walked = new BitSet();
        BitSet walkedBack = new BitSet();
        int steps = 0;
        for (int[] loop : loops) {
            for (int corner = 0; corner < loop.length; corner++) {
                int tail = Require.within("a hull's corner", loop[corner], 0, vertices - 1);
                int head = Require.within("a hull's corner", loop[(corner + 1) % loop.length], 0, vertices - 1);
                if (head != tail) {
                    walked.set(tail * vertices + head);
                    walkedBack.set(head * vertices + tail);
                }
                steps++;
            }
        }
        if (walked.cardinality() != steps || !walked.equals(walkedBack) || vertices - steps / 2 + loops.length != 2) {
            throw new IllegalArgumentException("a hull's faces do not close");
        }
    }
}
