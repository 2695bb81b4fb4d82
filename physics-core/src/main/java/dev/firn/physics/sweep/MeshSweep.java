package dev.firn.physics.sweep;

import dev.firn.physics.math.Mat3;
import dev.firn.physics.math.Transform;
import dev.firn.physics.math.Vec3;
import dev.firn.physics.shape.Convex;
import dev.firn.physics.shape.Surface;
import dev.firn.physics.shape.Triangle;
import dev.firn.physics.shape.Triangles;
import dev.firn.physics.snapshot.IntList;
import dev.firn.physics.state.WorldState;
import dev.firn.physics.support.Aabb;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The mid phase: lists the triangles that a convex collider may meet in a sweep, and loads them one by one. Everything
 * is in the mesh's frame, where the mesh is still. One for each worker.
 */
public final class MeshSweep {
    public static final int USUAL_MOST_TRIANGLES = 512;

    /** The mesh in the world, at time 0. */
    public final Transform frame = new Transform();

    /** The convex collider. */
    public final Sweep mover;

    /** Its centroid at time 0. */
    public final Vec3 center = new Vec3();

    /** The triangle last loaded, and its normal. */
    public final Triangle triangle = new Triangle();

    public final Vec3 normal = new Vec3();

    /** The mover's rotation at time 0. */
    public final Mat3 rotation = new Mat3();

    private final Sweep piece;
    private final IntList nearby = new IntList("nearby triangle");
    private final FaceCulling culling = new FaceCulling();
    private final Transform identity = new Transform();
    private final Aabb bounds = new Aabb();
    private final Vec3 local = new Vec3();
    private @Nullable Surface surface;

    public MeshSweep(WorldState state) {
        mover = new Sweep(state);
        piece = new Sweep(state);
        nearby.reserve(USUAL_MOST_TRIANGLES);
    }

    /**
     * Lists the triangles that may come within a distance of the shape, and returns how many. A negative distance is a
     * penetration.
     */
    public int begin(Sweep mesh, Sweep convex, double distance) {
        surface = (Surface) mesh.geometry();
        // A rotation that was stored as floats would otherwise stretch a large level.
        frame.set(mesh.startPose()).rotation.normalize();
        mover.relativeTo(mesh, frame, convex);
        nearby.clear();
        surface.overlapping(mover.bounds(bounds).pad(Math.max(0, distance)), nearby);
        if (!nearby.isEmpty()) {
            culling.begin(mover, distance);
            dropClear(surface.triangles);
            rotation.setRotation(mover.startPose().rotation);
            shape().center(center).transform(rotation).add(mover.startPose().position);
        }
        return nearby.size();
    }

    private void dropClear(Triangles mesh) {
        int kept = 0;
        for (int place = 0; place < nearby.size(); place++) {
            int index = nearby.get(place);
            int shared = culling.of(mesh, mesh.vertexAt(index, 0))
                    & culling.of(mesh, mesh.vertexAt(index, 1))
                    & culling.of(mesh, mesh.vertexAt(index, 2));
            nearby.ints[kept] = index;
            kept += shared == 0 ? 1 : 0;
        }
        nearby.resize(kept);
    }

    /** Whether the edge between two of the mesh's vertices is known to stay beyond that distance. */
    public boolean isClear(int tail, int head) {
        return (culling.of(surface().triangles, tail) & culling.of(surface().triangles, head)) != 0;
    }

    /** The same for any segment, by a closer look. */
    public boolean isClear(Vec3 tail, Vec3 head) {
        return culling.clears(tail, head);
    }

    public Surface surface() {
        return Objects.requireNonNull(surface);
    }

    public Convex shape() {
        return (Convex) mover.geometry();
    }

    /** Loads one of the triangles, and returns its number. */
    public int load(int place) {
        surface().load(nearby.get(place), triangle).normal(Triangle.FRONT, normal);
        return nearby.get(place);
    }

    /** The loaded triangle, as something to sweep against. */
    public Sweep triangleAtRest() {
        return piece.still(triangle, identity);
    }

    /** Whether the mover's centre starts on the solid side of the loaded triangle. */
    public boolean startsInFront() {
        return triangle.height(Triangle.FRONT, center) >= 0;
    }

    /** The separation at time 0 between the mover and the loaded triangle's plane. */
    public double planeSeparation() {
        return separationFromPlane(normal, triangle.planes[3]);
    }

    /**
     * The separation at time 0 between the mover and the plane of the points whose dot product with a normal is an
     * offset.
     */
    public double separationFromPlane(Vec3 unit, double offset) {
        return unit.dot(mover.startPose().position)
                - offset
                - shape().extent(local.setScaled(unit, -1).transformBack(rotation));
    }

    /** The most that the separation to a plane with this normal can shrink in the sweep. */
    public double closing(Vec3 unit) {
        double inward = mover.rotationBoundAlong(unit, -1) - mover.travel.dot(unit);
        return inward > 0 ? inward : 0;
    }
}
