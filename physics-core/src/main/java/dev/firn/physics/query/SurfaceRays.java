package dev.firn.physics.query;

import dev.firn.physics.math.Mat3;
import dev.firn.physics.math.Transform;
import dev.firn.physics.math.Vec3;
import dev.firn.physics.shape.Composite;
import dev.firn.physics.shape.NearbyTriangles;
import dev.firn.physics.shape.Surface;
import dev.firn.physics.shape.Triangles;
import dev.firn.physics.snapshot.IntList;
import dev.firn.physics.snapshot.Table;
import dev.firn.physics.state.Colliders;
import dev.firn.physics.support.Aabb;
import dev.firn.physics.support.Tolerances;
import dev.firn.physics.sweep.MeshSweep;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Casts parallel rays at one mesh or heightfield, for those who cast much the same ray in every tick, as wheels do. One for each worker. */
public final class SurfaceRays {
    /** Of the last cast that hit: only its rows, point, normal and distance are filled in. */
    public final QueryHit hit = new QueryHit();

    final Transform frame = new Transform();

    private final Mat3 axes = new Mat3();
    private final Vec3 origin = new Vec3();
    private final Vec3 direction = new Vec3();
    private final Vec3 worldDirection = new Vec3();
    private final Vec3 noSize = new Vec3();
    private final RayIntersector rays = new RayIntersector(origin, direction);
    private final Aabb path = new Aabb();
    private final Aabb region = new Aabb();
    private final IntList listed = new IntList("triangle near a ray");
    private final double[] corners = new double[9];
    private final Composite.PieceVisitor walker = this::visit;
    private @Nullable Surface surface;

    public SurfaceRays() {
        listed.reserve(MeshSweep.USUAL_MOST_TRIANGLES);
    }

    /** Once the frame is set. */
    void aim(Colliders colliders, int collider, Vec3 unit) {
        surface = (Surface) colliders.geometry(collider);
        hit.collider = collider;
        hit.body = colliders.body(collider);
        direction.set(worldDirection.set(unit)).transformBack(axes.setRotation(frame.rotation));
        rays.aim();
    }

    /** Returns whether it hit. If the cache must be filled again, that is for as far as the ray's start will go by {@code ahead}, which is scratch. */
    public boolean cast(Vec3 from, double length, NearbyTriangles cache, Vec3 ahead) {
        Triangles triangles = Objects.requireNonNull(surface).triangles;
        origin.setDifference(from, frame.position).transformBack(axes);
        double padding = Tolerances.QUERY_TOUCH
                + Tolerances.QUERY_AABB_PADDING * (Math.abs(origin.x) + Math.abs(origin.y) + Math.abs(origin.z));
        path.setAround(origin, padding, padding, padding).sweep(direction, length);
        if (!cache.covers(triangles, path)) {
            region.set(path).sweep(ahead.transformBack(axes), 1).pad(Tolerances.RAY_CACHE_PADDING * length);
            cache.fill(triangles, region, listed);
        }
        hit.distance = length;
        hit.piece = Table.NONE;
        if (cache.holds(triangles)) {
            for (int left = cache.meeting(path); left != 0; left &= left - 1) {
                int i = Integer.numberOfTrailingZeros(left);
                offer(cache.indices[i], rays.cross(cache.corners, 9 * i));
            }
        } else {
            Objects.requireNonNull(surface).cast(origin, direction, noSize, length, walker);
        }
        hit.point.set(from).addScaled(worldDirection, hit.distance);
        return hit.piece != Table.NONE;
    }

    private double visit(int triangle, double limit) {
        Objects.requireNonNull(surface).triangles.storeCorners(triangle, corners, 0);
        offer(triangle, rays.cross(corners, 0));
        return hit.distance;
    }

    /** Of equals it keeps the lowest triangle, so the order of offers does not matter. */
    private void offer(int triangle, double distance) {
        if (distance < hit.distance
                || (distance == hit.distance && (hit.piece == Table.NONE || triangle < hit.piece))) {
            hit.distance = distance;
            hit.piece = triangle;
            hit.normal.set(rays.normal).transform(axes);
        }
    }
}
