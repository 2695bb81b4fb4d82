package dev.firn.physics;

import static org.assertj.core.api.Assertions.assertThat;

import dev.firn.physics.manifold.Gjk;
import dev.firn.physics.math.Transform;
import dev.firn.physics.math.Vec3;
import dev.firn.physics.shape.Convex;
import dev.firn.physics.shape.SlowSolid;
import dev.firn.physics.shape.Sphere;
import dev.firn.physics.shape.Triangle;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiPredicate;
import java.util.function.DoubleUnaryOperator;
import org.joml.Quaterniond;
import org.joml.Quaterniondc;
import org.joml.Quaternionf;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** A world as a flat list of convex parts and triangles, read through the public API, and measured with no tree. */
final class SlowWorld {
    static final double NEVER = Double.POSITIVE_INFINITY;

    /** Positions are relative to the centre of the level. */
    record SlowPiece(Body body, int part, int triangle, SlowSolid solid) {
        String partName() {
            return body.id() + "/" + part;
        }

        boolean is(Hit hit) {
            return body.equals(hit.body()) && part == hit.partIndex() && triangle == hit.triangle();
        }
    }

    final List<SlowPiece> pieces = new ArrayList<>();

    private final Vector3dc center;
    private final Gjk distance = new Gjk();

    SlowWorld(World world, Vector3dc center, BiPredicate<Body, Integer> seen) {
        this.center = center;
        for (Body body : world.bodies()) {
            for (int index = 0; index < body.parts().size(); index++) {
                if (seen.test(body, index)) {
                    add(body, index);
                }
            }
        }
    }

    private void add(Body body, int index) {
        Part part = body.parts().get(index);
        Quaterniond turn = Lab.rotation(body).normalize();
        Vector3d position = turn.transform(part.position(new Vector3d())).add(Lab.position(body));
        Transform pose = pose(position, turn.mul(new Quaterniond(part.rotation(new Quaternionf()))));
        Shape shape = part.shape();
        if (shape.geometry() instanceof Convex convex) {
            pieces.add(new SlowPiece(body, index, -1, new SlowSolid(convex, pose)));
        }
        for (int triangle = 0; triangle < shape.triangleCount(); triangle++) {
            if (shape.hasTriangle(triangle)) {
                Triangle face = new Triangle()
                        .set(corner(shape, triangle, 0), corner(shape, triangle, 1), corner(shape, triangle, 2));
                pieces.add(new SlowPiece(body, index, triangle, new SlowSolid(face, pose)));
            }
        }
    }

    private static Vec3 corner(Shape shape, int triangle, int corner) {
        return vec(shape.vertex(shape.triangleVertex(triangle, corner), new Vector3d()));
    }

    static Vec3 vec(Vector3dc v) {
        return new Vec3(v.x(), v.y(), v.z());
    }

    Vec3 point(Vector3dc point) {
        return vec(new Vector3d(point).sub(center));
    }

    private Transform pose(Vector3dc position, Quaterniondc rotation) {
        Transform pose = new Transform();
        pose.position.set(point(position));
        pose.rotation
                .set(rotation.x(), rotation.y(), rotation.z(), rotation.w())
                .normalize();
        return pose;
    }

    SlowSolid solid(Shape shape, Vector3dc position, Quaternionf rotation) {
        return new SlowSolid((Convex) shape.geometry(), pose(position, new Quaterniond(rotation)));
    }

    SlowPiece pieceOf(Hit hit) {
        return pieces.stream().filter(piece -> piece.is(hit)).findFirst().orElseThrow();
    }

    static SlowSolid moved(SlowSolid solid, Vec3 direction, double way) {
        Transform pose = new Transform().set(solid.pose());
        pose.position.addScaled(direction, way);
        return new SlowSolid(solid.shape(), pose);
    }

    static double gapAlong(Vec3 normal, SlowSolid from, SlowSolid to) {
        return -to.extent(new Vec3().setScaled(normal, -1)) - from.extent(normal);
    }

    /** Zero if they overlap. The engine only proposes it: a point on each and a plane between them prove it. */
    double provenGap(SlowSolid a, SlowSolid b) {
        double gap = gap(a, b);
        Vec3 onA = new Vec3().set(distance.pointA).transform(a.pose());
        Vec3 onB = new Vec3().set(distance.pointB).transform(a.pose());
        double error = Math.max(a.distance(onA), b.distance(onB));
        error = Math.max(error, Math.sqrt(onA.distanceSquared(onB)) - gap);
        if (gap > 0) {
            error = Math.max(
                    error, gap - gapAlong(new Vec3().set(distance.normal).rotate(a.pose().rotation), a, b));
        }
        if (!(error < 1e-6)) {
            assertThat(error).as("the error in the proof of a gap").isLessThan(1e-6);
        }
        return gap;
    }

    private double gap(SlowSolid a, SlowSolid b) {
        return distance.between(a.shape(), b.shape(), new Transform().setRelative(a.pose(), b.pose()));
    }

    /** How far a solid goes before it is within a gap of another. */
    double firstWithin(double gap, SlowSolid obstacle, SlowSolid solid, Vec3 direction, double reach) {
        if (passesFarFrom(obstacle, solid, direction)) {
            return NEVER;
        }
        double way = firstRoot(t -> gap(obstacle, moved(solid, direction, t)) - gap, reach);
        provenGap(obstacle, moved(solid, direction, way == NEVER ? 0 : way));
        return way;
    }

    private static boolean passesFarFrom(SlowSolid a, SlowSolid b, Vec3 direction) {
        Vec3 offset = a.shape().center(new Vec3()).transform(a.pose());
        offset.sub(b.shape().center(new Vec3()).transform(b.pose()));
        offset.addScaled(direction, -Math.max(0, offset.dot(direction)));
        return offset.length() > a.shape().outerRadius() + b.shape().outerRadius() + 0.01;
    }

    /** How far a ray goes before it is within a gap of a solid, which may be negative. */
    static double rayWithin(double gap, SlowSolid obstacle, Vec3 origin, Vec3 direction, double reach) {
        Transform start = new Transform();
        start.position.set(origin);
        if (passesFarFrom(obstacle, new SlowSolid(new Sphere(0), start), direction)) {
            return NEVER;
        }
        return firstRoot(t -> obstacle.distance(new Vec3().set(origin).addScaled(direction, t)) - gap, reach);
    }

    /** Of a convex function, by ternary search for a place where it is negative, then bisection. */
    private static double firstRoot(DoubleUnaryOperator function, double reach) {
        if (function.applyAsDouble(0) <= 0) {
            return 0;
        }
        double low = 0;
        double high = Math.min(reach, 20);
        while (function.applyAsDouble(high) > 0) {
            if (high - low < 1e-9) {
                return NEVER;
            }
            double left = low + 0.49 * (high - low);
            double right = low + 0.51 * (high - low);
            double atLeft = function.applyAsDouble(left);
            if (atLeft <= 0) {
                high = left;
            } else if (atLeft <= function.applyAsDouble(right)) {
                high = right;
            } else {
                low = left;
            }
        }
        low = 0;
        while (high - low > 1e-9) {
            double middle = 0.5 * (low + high);
            if (function.applyAsDouble(middle) > 0) {
                low = middle;
            } else {
                high = middle;
            }
        }
        return high;
    }
}
