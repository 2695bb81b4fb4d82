package dev.firn.physics;

import dev.firn.physics.decompose.HullSimplifier;
import dev.firn.physics.math.Vec3;
import dev.firn.physics.shape.Box;
import dev.firn.physics.shape.Capsule;
import dev.firn.physics.shape.Cylinder;
import dev.firn.physics.shape.HalfSpace;
import dev.firn.physics.shape.Heightfield;
import dev.firn.physics.shape.HullBuilder;
import dev.firn.physics.shape.Palette;
import dev.firn.physics.shape.Sizes;
import dev.firn.physics.shape.Sphere;
import dev.firn.physics.shape.Surface;
import dev.firn.physics.shape.TaperedCapsule;
import dev.firn.physics.shape.TaperedCylinder;
import dev.firn.physics.shape.TriangleMesh;
import dev.firn.physics.shape.Triangles;
import dev.firn.physics.support.Require;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.IntToDoubleFunction;
import java.util.stream.Collectors;
import org.joml.Vector3fc;

/**
 * Makes shapes. Sizes are in metres, from a micrometre to 1,000 km; any other throws an {@link IllegalArgumentException} that
 * names it.
 */
public final class Shapes {
    private Shapes() {}

    /** A box that reaches this far from its centre along each axis. */
    public static Shape box(double halfX, double halfY, double halfZ) {
        return Shape.of(new Box(Sizes.check("halfX", halfX), Sizes.check("halfY", halfY), Sizes.check("halfZ", halfZ)));
    }

    /** A box that reaches this far from its centre along each axis. */
    public static Shape box(Vector3fc halfExtents) {
        Require.notNull("halfExtents", halfExtents);
        return box(halfExtents.x(), halfExtents.y(), halfExtents.z());
    }

    /** See {@link #box(Vector3fc)}. */
    public static Shape box(Vec3 halfExtents) {
        Require.notNull("halfExtents", halfExtents);
        return box(halfExtents.x, halfExtents.y, halfExtents.z);
    }

    /** A ball. */
    public static Shape sphere(double radius) {
        return Shape.of(new Sphere(Sizes.check("radius", radius)));
    }

    /** A capsule along Y. The half height, which may be zero, is that of the straight part: the ends add a radius each. */
    public static Shape capsule(double radius, double halfHeight) {
        return Shape.of(new Capsule(Sizes.check("radius", radius), Sizes.checkOrZero("halfHeight", halfHeight)));
    }

    /** A cylinder along Y, with flat caps and sharp rims. */
    public static Shape cylinder(double radius, double halfHeight) {
        return Shape.of(new Cylinder(Sizes.check("radius", radius), Sizes.check("halfHeight", halfHeight)));
    }

    /** A cone along Y, with its base at −halfHeight and its tip at +halfHeight. */
    public static Shape cone(double radius, double halfHeight) {
        return taperedCylinder(Sizes.check("radius", radius), 0, halfHeight);
    }

    /** A cylinder along Y whose caps have different radii, of which one may be zero. */
    public static Shape taperedCylinder(double bottomRadius, double topRadius, double halfHeight) {
        Sizes.check(
                "the greater radius",
                Math.max(Sizes.checkOrZero("bottomRadius", bottomRadius), Sizes.checkOrZero("topRadius", topRadius)));
        return Shape.of(new TaperedCylinder(bottomRadius, topRadius, Sizes.check("halfHeight", halfHeight)));
    }

    /** The hull of two balls, whose centres are on Y at −halfHeight and +halfHeight. One radius may be zero. */
    public static Shape taperedCapsule(double bottomRadius, double topRadius, double halfHeight) {
        Sizes.check(
                "the greater radius",
                Math.max(Sizes.checkOrZero("bottomRadius", bottomRadius), Sizes.checkOrZero("topRadius", topRadius)));
        return Shape.of(new TaperedCapsule(bottomRadius, topRadius, Sizes.checkOrZero("halfHeight", halfHeight)));
    }

    /** All that is below y = 0, for a static or kinematic body, or for water. It reaches 100 km from its origin, to each side and down. */
    public static Shape plane() {
        return Shape.of(HalfSpace.INSTANCE);
    }

    /**
     * A grid of cubic cells, all empty, for a body of any type. Cell (x, y, z) reaches from that many cell sizes to one more. Fill it with {@link
     * Shape#withCells}, or once it is in a world, with {@link Body#grid}.
     *
     * @param blocks what its cells can hold, up to 1,023 kinds; a cell names one by its place in this list
     */
    public static Shape grid(double cellSize, List<Block> blocks) {
        Require.notNull("blocks", blocks);
        return Shape.of(
                new Palette(cellSize, blocks.stream().map(block -> block.kind).collect(Collectors.toList())).empty());
    }

    /**
     * Like {@link #hull(double[])}, but where that would have more vertices than this, from 4 to 255, it keeps those that hold the most volume. It then
     * lies inside the true hull.
     */
    public static Shape simplifiedHull(double[] xyz, int maxVertices) {
        return Shape.of(
                HullSimplifier.build(xyz, Require.within("maxVertices", maxVertices, 4, HullBuilder.MAX_VERTICES)));
    }

    /** See {@link #simplifiedHull(double[], int)}. */
    public static Shape simplifiedHull(float[] xyz, int maxVertices) {
        Require.notNull("xyz", xyz);
        return simplifiedHull(widened(xyz), maxVertices);
    }

    /** A sharp hull: see {@link #hull(double[], double)}. */
    public static Shape hull(double[] xyz) {
        return hull(xyz, 0);
    }

    /**
     * The convex hull of some points. Repeated and inner points are dropped, and faces that are coplanar to about a
     * thousandth of the hull's size become one.
     *
     * @param xyz from 4 to 65,536 points, as x, y, z, x, y, z…
     * @param rounding grows the hull by this much on every side, rounding its edges and corners; zero or more
     * @throws IllegalArgumentException if a point is not finite, the points are flat, or the hull has over 255 vertices
     */
    public static Shape hull(double[] xyz, double rounding) {
        Require.notNull("xyz", xyz);
        return Shape.of(HullBuilder.build(xyz, Sizes.checkOrZero("rounding", rounding)));
    }

    /** A sharp hull: see {@link #hull(double[], double)}. */
    public static Shape hull(float[] xyz) {
        return hull(xyz, 0);
    }

    /** See {@link #hull(double[], double)}. */
    public static Shape hull(float[] xyz, double rounding) {
        Require.notNull("xyz", xyz);
        return hull(widened(xyz), rounding);
    }

    /** A sharp hull: see {@link #hull(double[], double)}. */
    public static Shape hull(Vec3... points) {
        Require.notNull("points", points);
        double[] xyz = new double[3 * HullBuilder.checkCount(points.length)];
        Arrays.setAll(xyz, at -> points[at / 3].get(at % 3));
        return hull(xyz, 0);
    }

    /** A sharp hull: see {@link #hull(double[], double)}. */
    public static Shape hull(List<? extends Vector3fc> points) {
        return hull(points, 0);
    }

    /** See {@link #hull(double[], double)}. */
    public static Shape hull(List<? extends Vector3fc> points, double rounding) {
        Require.notNull("points", points);
        double[] xyz = new double[3 * HullBuilder.checkCount(points.size())];
        int at = 0;
        for (Vector3fc point : points) {
            xyz[at++] = point.x();
            xyz[at++] = point.y();
            xyz[at++] = point.z();
        }
        return hull(xyz, rounding);
    }

    /**
     * A mesh of triangles, for a static or kinematic body. A triangle is solid from its front, which is the side from which
     * its corners run counter-clockwise. Vertices at the same place are welded. A triangle that has no area, or repeats
     * an earlier one, keeps its number but is left out. The arrays are copied.
     *
     * @param vertices may hold other things between the positions, such as normals
     * @param offset where the first vertex's x is; its y and z follow
     * @param stride how many elements on the next vertex is; 3 or more
     * @param indices three vertices for each of up to 33,554,432 triangles
     * @throws IllegalArgumentException naming an index that is out of range, or a coordinate that is not within 1,000 km
     */
    public static Shape mesh(double[] vertices, int offset, int stride, int[] indices) {
        Require.notNull("vertices", vertices);
        return mesh(at -> vertices[at], vertices.length, offset, stride, indices);
    }

    /** See {@link #mesh(double[], int, int, int[])}. */
    public static Shape mesh(float[] vertices, int offset, int stride, int[] indices) {
        Require.notNull("vertices", vertices);
        return mesh(at -> vertices[at], vertices.length, offset, stride, indices);
    }

    /** A mesh of vertices given as x, y, z, x, y, z…: see {@link #mesh(double[], int, int, int[])}. */
    public static Shape mesh(double[] xyz, int[] indices) {
        Require.notNull("xyz", xyz);
        Require.notNull("indices", indices);
        checkWhole(xyz.length);
        return mesh(xyz, 0, 3, indices);
    }

    /** A mesh of vertices given as x, y, z, x, y, z…: see {@link #mesh(double[], int, int, int[])}. */
    public static Shape mesh(double[] xyz, short[] indices) {
        Require.notNull("xyz", xyz);
        checkWhole(xyz.length);
        return mesh(xyz, 0, 3, indices);
    }

    /** The indices are unsigned: see {@link #mesh(double[], int, int, int[])}. */
    public static Shape mesh(double[] vertices, int offset, int stride, short[] indices) {
        Require.notNull("vertices", vertices);
        Require.notNull("indices", indices);
        return mesh(vertices, offset, stride, unsigned(indices));
    }

    /** A mesh of vertices given as x, y, z, x, y, z…: see {@link #mesh(double[], int, int, int[])}. */
    public static Shape mesh(float[] xyz, int[] indices) {
        Require.notNull("xyz", xyz);
        Require.notNull("indices", indices);
        checkWhole(xyz.length);
        return mesh(xyz, 0, 3, indices);
    }

    /** A mesh of vertices given as x, y, z, x, y, z…: see {@link #mesh(double[], int, int, int[])}. */
    public static Shape mesh(float[] xyz, short[] indices) {
        Require.notNull("xyz", xyz);
        checkWhole(xyz.length);
        return mesh(xyz, 0, 3, indices);
    }

    /** The indices are unsigned: see {@link #mesh(double[], int, int, int[])}. */
    public static Shape mesh(float[] vertices, int offset, int stride, short[] indices) {
        Require.notNull("vertices", vertices);
        Require.notNull("indices", indices);
        return mesh(vertices, offset, stride, unsigned(indices));
    }

    private static Shape mesh(IntToDoubleFunction source, int length, int offset, int stride, int[] indices) {
        Require.within("the length of vertices", length, 9, Integer.MAX_VALUE);
        Require.within("offset", offset, 0, length - 3);
        Require.within("stride", stride, 3, length);
        TriangleMesh.checkIndexCount(indices.length);
        int count =
                Require.within("the number of vertices", (length - offset - 3) / stride + 1, 3, Triangles.MAX_COUNT);
        double[] xyz = new double[3 * count];
        Arrays.setAll(xyz, at -> source.applyAsDouble(offset + at / 3 * stride + at % 3));
        return Shape.of(new Surface(new TriangleMesh(xyz, indices.clone())));
    }

    /**
     * Ground for a static or kinematic body, solid from above. Sample {@code heights[z][x]} is at (x × spacingX, its height,
     * z × spacingZ). Cell (x, z) has triangle 2 × (z × cells along X + x) at its least corner, and the next at its greatest.
     * The heights are copied.
     *
     * @param heights at least 2 by 2, with up to 16,777,216 cells
     * @see Shape#withHoles
     */
    public static Shape heightfield(double[][] heights, double spacingX, double spacingZ) {
        Require.notNull("heights", heights);
        return heightfield(heights.length, z -> heights[z], spacingX, spacingZ);
    }

    /** See {@link #heightfield(double[][], double, double)}. */
    public static Shape heightfield(float[][] heights, double spacingX, double spacingZ) {
        Require.notNull("heights", heights);
        return heightfield(heights.length, z -> widened(heights[z]), spacingX, spacingZ);
    }

    /** With square cells: see {@link #heightfield(double[][], double, double)}. */
    public static Shape heightfield(double[][] heights, double spacing) {
        return heightfield(heights, Sizes.check("spacing", spacing), spacing);
    }

    /** With square cells: see {@link #heightfield(double[][], double, double)}. */
    public static Shape heightfield(float[][] heights, double spacing) {
        return heightfield(heights, Sizes.check("spacing", spacing), spacing);
    }

    private static Shape heightfield(int samplesZ, IntFunction<double[]> rows, double spacingX, double spacingZ) {
        int samplesX = samplesZ == 0 ? 0 : rows.apply(0).length;
        boolean[] holes = new boolean[Heightfield.checkSize(samplesX, samplesZ)];
        double[] heights = new double[samplesX * samplesZ];
        for (int z = 0; z < samplesZ; z++) {
            double[] row = rows.apply(z);
            checkLength("heights[" + z + "]", row.length, samplesX);
            System.arraycopy(row, 0, heights, z * samplesX, samplesX);
        }
        return Shape.of(new Surface(new Heightfield(heights, samplesX, spacingX, spacingZ, holes)));
    }

    static void checkLength(String name, int length, int needed) {
        if (length != needed) {
            throw Require.refusal("the length of " + name, Integer.toString(needed), Integer.toString(length));
        }
    }

    private static void checkWhole(int coordinates) {
        if (coordinates % 3 != 0) {
            throw Require.refusal("the number of mesh coordinates", "a multiple of 3", Integer.toString(coordinates));
        }
    }

    private static int[] unsigned(short[] indices) {
        int[] widened = new int[TriangleMesh.checkIndexCount(indices.length)];
        Arrays.setAll(widened, i -> Short.toUnsignedInt(indices[i]));
        return widened;
    }

    private static double[] widened(float[] values) {
        double[] widened = new double[values.length];
        Arrays.setAll(widened, i -> values[i]);
        return widened;
    }
}
