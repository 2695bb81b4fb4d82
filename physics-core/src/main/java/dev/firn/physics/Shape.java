package dev.firn.physics;

import dev.firn.physics.math.Bounds;
import dev.firn.physics.math.Pose;
import dev.firn.physics.math.Require;
import dev.firn.physics.math.Vec3;
import dev.firn.physics.shape.Axial;
import dev.firn.physics.shape.Box;
import dev.firn.physics.shape.Convex;
import dev.firn.physics.shape.Geometry;
import dev.firn.physics.shape.Hull;
import dev.firn.physics.shape.MassData;
import org.joml.Quaternionfc;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** A solid's form, made by {@link Shapes}. Immutable: share one between any number of bodies, worlds and threads. */
public final class Shape {
    private final ShapeType type;
    private final Geometry geometry;

    Shape(ShapeType type, Geometry geometry) {
        this.type = type;
        this.geometry = geometry;
    }

    Geometry geometry() {
        return geometry;
    }

    /** The kind of shape. */
    public ShapeType type() {
        return type;
    }

    /** The radius of a sphere, capsule or cylinder, or the rounding of a hull; 0 for a box. */
    public double radius() {
        if (geometry instanceof Axial axial) {
            return axial.radius;
        }
        return geometry instanceof Convex convex ? convex.rounding : 0;
    }

    /** Half the length of a cylinder, or of a capsule's straight part; 0 for other shapes. */
    public double halfHeight() {
        return geometry instanceof Axial axial ? axial.halfHeight : 0;
    }

    /** Writes half the size of the shape's bounds along each of its axes, and returns {@code out}. */
    public Vector3d halfExtents(Vector3d out) {
        Bounds bounds = boundsAt(new Pose());
        Vec3 half = bounds.max.sub(bounds.min).scale(0.5);
        return out.set(half.x, half.y, half.z);
    }

    /** The number of vertices of a box or hull; 0 for other shapes. */
    public int vertexCount() {
        return geometry instanceof Hull hull ? hull.topology.vertexCount : 0;
    }

    /** Writes a vertex of a box or hull, as it is before rounding, and returns {@code out}. */
    public Vector3d vertex(int index, Vector3d out) {
        Vec3 vertex = hull().vertex(Require.within("index", index, 0, vertexCount() - 1), new Vec3());
        return out.set(vertex.x, vertex.y, vertex.z);
    }

    /** The number of faces of a box or hull; 0 for other shapes. */
    public int faceCount() {
        return geometry instanceof Hull hull ? hull.topology.faceCount : 0;
    }

    /** A new array of the indices of a face's vertices, counter-clockwise from outside. */
    public int[] faceVertices(int face) {
        return hull().topology.faceVertices(Require.within("face", face, 0, faceCount() - 1));
    }

    /** Writes the corners of the tightest axis-aligned box round the shape, in its own frame. */
    public void bounds(Vector3d min, Vector3d max) {
        write(boundsAt(new Pose()), min, max);
    }

    /** Writes the corners of the tightest axis-aligned box round the shape, when it has this position and rotation. */
    public void bounds(Vector3dc position, Quaternionfc rotation, Vector3d min, Vector3d max) {
        write(boundsAt(MassProperties.pose(position, rotation)), min, max);
    }

    /** The volume in m³, rounding included. */
    public double volume() {
        return massProperties(1).mass();
    }

    /** The exact mass properties at a density in kg/m³, which must be positive. */
    public MassProperties massProperties(double density) {
        MassData data = new MassData();
        geometry.massData(data);
        return new MassProperties(data.scale(Require.positive("density", density)));
    }

    @Override
    public String toString() {
        if (geometry instanceof Box box) {
            return "box" + new Vec3(box.halfX, box.halfY, box.halfZ);
        }
        return switch (type) {
            case SPHERE -> "sphere(" + radius() + ")";
            case CAPSULE -> "capsule(" + radius() + ", " + halfHeight() + ")";
            case CYLINDER -> "cylinder(" + radius() + ", " + halfHeight() + ")";
            default -> "hull(" + vertexCount() + " vertices, rounding " + radius() + ")";
        };
    }

    private Hull hull() {
        if (geometry instanceof Hull hull) {
            return hull;
        }
        throw new IllegalStateException("only a box or a hull has vertices and faces, but this is a " + this);
    }

    private Bounds boundsAt(Pose pose) {
        Bounds bounds = new Bounds();
        geometry.bounds(pose, bounds);
        return bounds;
    }

    private static void write(Bounds bounds, Vector3d min, Vector3d max) {
        min.set(bounds.min.x, bounds.min.y, bounds.min.z);
        max.set(bounds.max.x, bounds.max.y, bounds.max.z);
    }
}
