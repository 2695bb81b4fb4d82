package dev.firn.physics;

import dev.firn.physics.math.Quat;
import dev.firn.physics.math.Transform;
import dev.firn.physics.math.Vec3;
import dev.firn.physics.shape.Geometry;
import dev.firn.physics.shape.Grid;
import dev.firn.physics.shape.Heightfield;
import dev.firn.physics.shape.Hull;
import dev.firn.physics.shape.MassData;
import dev.firn.physics.shape.Scaling;
import dev.firn.physics.shape.Surface;
import dev.firn.physics.shape.Tapered;
import dev.firn.physics.shape.TriangleMaterial;
import dev.firn.physics.shape.TriangleMaterials;
import dev.firn.physics.support.Aabb;
import dev.firn.physics.support.Require;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import org.joml.Quaternionf;
import org.joml.Quaternionfc;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** A collision shape, made by {@link Shapes}. Immutable: share one between any number of bodies, worlds and threads. */
public final class Shape {
    private final Geometry geometry;

    private Shape(Geometry geometry) {
        this.geometry = geometry;
    }

    static Shape of(Geometry geometry) {
        return new Shape(geometry);
    }

    Geometry geometry() {
        return geometry;
    }

    /** The kind of shape. */
    public ShapeType type() {
        return ShapeType.of(geometry.type());
    }

    /** The radius of a sphere, capsule or cylinder, the greater of a tapered shape's, or the rounding of a hull; 0 for a box. */
    public double radius() {
        return geometry.radius();
    }

    /** A tapered shape's radius at its lower end; for other shapes, {@link #radius}. */
    public double bottomRadius() {
        return geometry instanceof Tapered tapered ? tapered.bottomRadius : radius();
    }

    /** The same at its upper end. */
    public double topRadius() {
        return geometry instanceof Tapered tapered ? tapered.topRadius : radius();
    }

    /** Half the length of a cylinder, or of a capsule's straight part; 0 for other shapes. */
    public double halfHeight() {
        return geometry.halfHeight();
    }

    /** Writes half the size of the shape's bounds along each of its axes, and returns {@code out}. */
    public Vector3d halfExtents(Vector3d out) {
        Aabb bounds = boundsAt(new Transform());
        Vec3 half = bounds.max.sub(bounds.min).scale(0.5);
        return out.set(half.x, half.y, half.z);
    }

    /** The number of vertices of a box, hull or mesh, or of a heightfield's samples; 0 for other shapes. A plane counts as the vast box that it is made of. */
    public int vertexCount() {
        if (geometry instanceof Surface surface) {
            return surface.triangles.vertexCount();
        }
        return geometry instanceof Hull hull ? hull.topology.vertexCount : 0;
    }

    /** Writes a vertex, as it is before rounding, and returns {@code out}. A heightfield's run along X first. */
    public Vector3d vertex(int index, Vector3d out) {
        Vec3 vertex = geometry instanceof Surface surface
                ? surface.triangles.vertex(Require.within("index", index, 0, vertexCount() - 1), new Vec3())
                : hull().vertex(Require.within("index", index, 0, vertexCount() - 1), new Vec3());
        return out.set(vertex.x, vertex.y, vertex.z);
    }

    /** The number of faces of a box, a hull or a plane's box; 0 for other shapes. */
    public int faceCount() {
        return geometry instanceof Hull hull ? hull.topology.faceCount : 0;
    }

    /** A new array of the indices of a face's vertices, counter-clockwise from outside. */
    public int[] faceVertices(int face) {
        return hull().topology.faceVertices(Require.within("face", face, 0, faceCount() - 1));
    }

    /** The number of triangles of a mesh or heightfield, including those that are left out; 0 for other shapes. */
    public int triangleCount() {
        return geometry instanceof Surface surface ? surface.triangles.count() : 0;
    }

    /** False for a triangle in a hole, and for one that has no area or repeats an earlier one. */
    public boolean hasTriangle(int triangle) {
        return surface().triangles.has(checked(triangle));
    }

    /** The {@link #vertex} at corner 0, 1 or 2 of a triangle. Of vertices that were welded, it is the first. */
    public int triangleVertex(int triangle, int corner) {
        return surface().triangles.vertexAt(checked(triangle), Require.within("corner", corner, 0, 2));
    }

    /** How many samples a heightfield has along X. */
    public int samplesX() {
        return heightfield().samplesX;
    }

    /** How many samples a heightfield has along Z. */
    public int samplesZ() {
        return heightfield().samplesZ;
    }

    /** The distance between a heightfield's samples along X. */
    public double spacingX() {
        return heightfield().spacingX;
    }

    /** The distance between a heightfield's samples along Z. */
    public double spacingZ() {
        return heightfield().spacingZ;
    }

    /**
     * This heightfield with these holes and no others.
     *
     * @param holes {@code holes[z][x]} is true for a cell that is not there; one fewer each way than the samples
     */
    public Shape withHoles(boolean[][] holes) {
        int cellsX = samplesX() - 1;
        Shapes.checkLength("holes", holes.length, samplesZ() - 1);
        boolean[] cells = new boolean[cellsX * holes.length];
        for (int z = 0; z < holes.length; z++) {
            Shapes.checkLength("holes[" + z + "]", holes[z].length, cellsX);
            System.arraycopy(holes[z], 0, cells, z * cellsX, cellsX);
        }
        return of(new Surface(heightfield().withHoles(cells)).with(surface().materials));
    }

    /**
     * This mesh or heightfield with a material for each triangle. The two shapes share their triangles.
     *
     * @param materials up to 32,767
     * @param materialOfTriangle for each triangle a place in the list, or −1 to take its material from the part
     */
    public Shape withMaterials(List<Material> materials, int[] materialOfTriangle) {
        Require.notNull("materialOfTriangle", materialOfTriangle);
        Shapes.checkLength(
                "materialOfTriangle",
                materialOfTriangle.length,
                surface().triangles.count());
        return of(surface()
                .with(new TriangleMaterials(
                        materials.stream().map(Material::triangleMaterial).collect(Collectors.toList()),
                        materialOfTriangle)));
    }

    /** The list that {@link #withMaterials} was given; empty for a shape that has none. */
    public List<Material> materials() {
        return geometry instanceof Surface surface
                ? surface.materials.palette.stream()
                        .map(material -> (Material) material.handle())
                        .collect(Collectors.collectingAndThen(Collectors.toList(), Collections::unmodifiableList))
                : List.of();
    }

    /** A triangle's place in {@link #materials}, or −1 if it takes its material from the part. */
    public int materialIndex(int triangle) {
        return surface().materials.indexOf(checked(triangle));
    }

    /** A triangle's material, or null if it takes it from the part. */
    public @Nullable Material material(int triangle) {
        TriangleMaterial material = surface().material(checked(triangle));
        return material == null ? null : (Material) material.handle();
    }

    /** The side of a grid's cells, in metres. */
    public double cellSize() {
        return grid().palette.cellSize;
    }

    /** A new list of what a grid's cells can hold; empty for other shapes. */
    public List<Block> blocks() {
        return geometry instanceof Grid grid
                ? grid.palette.kinds.stream()
                        .map(kind -> (Block) kind.handle)
                        .collect(Collectors.collectingAndThen(Collectors.toList(), Collections::unmodifiableList))
                : List.of();
    }

    /**
     * This grid with a box of up to 16,777,216 cells set, from its least corner. It copies the cells that it has. A body that is given the result
     * copies them into its world, and keeps a part whose shape has none: see {@link BlockGrid#toShape}.
     *
     * @param blocks a place in {@link #blocks}, or {@link Block#NONE}, for each cell: along x first, then z, then y
     */
    public Shape withCells(int x, int y, int z, int sizeX, int sizeY, int sizeZ, int[] blocks) {
        Require.notNull("blocks", blocks);
        Shapes.checkLength("blocks", blocks.length, CellRegion.check(x, y, z, sizeX, sizeY, sizeZ));
        Grid copy = grid().copyTo(Grid.of(grid().palette));
        for (int i = 0; i < blocks.length; i++) {
            copy.store.set(
                    copy,
                    x + i % sizeX,
                    y + i / sizeX / sizeZ,
                    z + i / sizeX % sizeZ,
                    CellRegion.kindOf(copy.palette, blocks[i]));
        }
        return of(copy);
    }

    /** Visits every filled cell of a grid. */
    public void forEachCell(CellVisitor visitor) {
        Objects.requireNonNull(visitor, "visitor");
        grid().forEachCell((x, y, z, kind) -> visitor.visit(x, y, z, kind - 1));
    }

    /**
     * This shape stretched along its own axes. A negative factor mirrors it, and its outside stays outside.
     *
     * <p>Boxes, sharp hulls, meshes and heightfields scale exactly, though a mirrored heightfield becomes a mesh. So do a
     * cylinder with equal factors for X and Z, and any shape with three equal factors. Otherwise a round shape becomes a hull
     * of points on its stretched surface, which lies inside it by at most about 2% of the radius. A grid takes three equal, positive factors.
     *
     * @throws IllegalArgumentException if a factor is zero or not finite, or the result is too small or large
     */
    public Shape scaled(double x, double y, double z) {
        Require.finite("scale", x, y, z);
        Vec3 factors = new Vec3(x, y, z);
        if (x == 0 || y == 0 || z == 0) {
            throw Require.refusal("scale", "other than zero along each axis", factors.toString());
        }
        if (x == 1 && y == 1 && z == 1) {
            return this;
        }
        return of(geometry.scaled(new Scaling(factors)));
    }

    /** Writes the corners of the tightest axis-aligned box round the shape, in its own frame. */
    public void bounds(Vector3d min, Vector3d max) {
        Require.notNull("min", min);
        Require.notNull("max", max);
        write(boundsAt(new Transform()), min, max);
    }

    /**
     * Writes the corners of the shape's AABB at this position and rotation. It is the tightest one for a convex shape.
     * For a mesh or heightfield it encloses the shape's own AABB, turned.
     */
    public void bounds(Vector3dc position, Quaternionfc rotation, Vector3d min, Vector3d max) {
        Require.notNull("min", min);
        Require.notNull("max", max);
        Require.notNull("position", position);
        Require.notNull("rotation", rotation);
        write(boundsAt(MassProperties.pose(position, rotation)), min, max);
    }

    /** See {@link #bounds(Vector3dc, Quaternionfc, Vector3d, Vector3d)}. */
    public void bounds(Vec3 position, Quat rotation, Vector3d min, Vector3d max) {
        Require.notNull("min", min);
        Require.notNull("max", max);
        Require.notNull("position", position);
        Require.notNull("rotation", rotation);
        bounds(Joml.write(position, new Vector3d()), Joml.write(rotation, new Quaternionf()), min, max);
    }

    /** The volume in m³, rounding included. A mesh, heightfield or plane has none: 0. */
    public double volume() {
        MassData data = new MassData();
        geometry.massData(data);
        return type() == ShapeType.PLANE ? 0 : data.mass;
    }

    /** The exact mass properties at a density in kg/m³, which must be positive. All zero for a mesh, heightfield or plane. A block with a density of its own keeps that. */
    public MassProperties massProperties(double density) {
        return new MassProperties(geometry.weigh(Require.positive("density", density), new MassData()));
    }

    @Override
    public String toString() {
        return geometry.toString();
    }

    /** The material of a triangle + 1, or of a kind of block, as an event or a contact names them. */
    @Nullable
    Material materialOfPiece(int piece) {
        if (geometry instanceof Grid grid) {
            return ((Block) grid.palette.kind(piece).handle).material();
        }
        return material(piece - 1);
    }

    /** Itself, unless it is a grid with cells. */
    Shape withoutCells() {
        return geometry instanceof Grid grid && grid != grid.palette.empty() ? of(grid.palette.empty()) : this;
    }

    private Grid grid() {
        if (geometry instanceof Grid grid) {
            return grid;
        }
        throw new IllegalStateException("only a grid has cells, but this is a " + this);
    }

    private Hull hull() {
        if (geometry instanceof Hull hull) {
            return hull;
        }
        throw new IllegalStateException("only a box or a hull has vertices and faces, but this is a " + this);
    }

    private Surface surface() {
        if (geometry instanceof Surface surface) {
            return surface;
        }
        throw new IllegalStateException("only a mesh or a heightfield has triangles, but this is a " + this);
    }

    private Heightfield heightfield() {
        if (geometry instanceof Surface surface && surface.triangles instanceof Heightfield field) {
            return field;
        }
        throw new IllegalStateException("only a heightfield has a grid, but this is a " + this);
    }

    private int checked(int triangle) {
        return Require.within("triangle", triangle, 0, triangleCount() - 1);
    }

    private Aabb boundsAt(Transform pose) {
        Aabb bounds = new Aabb();
        geometry.bounds(pose, bounds);
        return bounds;
    }

    private static void write(Aabb bounds, Vector3d min, Vector3d max) {
        min.set(bounds.min.x, bounds.min.y, bounds.min.z);
        max.set(bounds.max.x, bounds.max.y, bounds.max.z);
    }
}
