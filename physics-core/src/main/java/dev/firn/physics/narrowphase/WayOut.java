package dev.firn.physics.narrowphase;

import dev.firn.physics.broadphase.BroadPhase;
import dev.firn.physics.math.Mat3;
import dev.firn.physics.math.Transform;
import dev.firn.physics.math.Vec3;
import dev.firn.physics.midphase.BoxProbe;
import dev.firn.physics.midphase.FatVolumes;
import dev.firn.physics.shape.Box;
import dev.firn.physics.shape.Grid;
import dev.firn.physics.snapshot.IntList;
import dev.firn.physics.state.Bodies;
import dev.firn.physics.state.Colliders;
import dev.firn.physics.state.WorldState;
import dev.firn.physics.support.Aabb;
import dev.firn.physics.support.Tolerances;
import dev.firn.physics.sweep.Sweep;

/**
 * Finds the way out for a shape that is buried in a grid: the shortest move along one of the grid's axes that frees its AABB. A static grid looks at the
 * static bodies round it too, so that neighbouring chunks agree. One for each worker.
 */
final class WayOut {
    /** Of the shape that is buried, in the world. */
    final Vec3 visitorCenter = new Vec3();

    private final Bodies bodies;
    private final Colliders colliders;
    private final BroadPhase broadPhase;
    private final FatVolumes volumes;
    private final BoxProbe probe = new BoxProbe();
    private final IntList nearby = new IntList("collider round a buried one");
    private final Transform frame = new Transform();
    private final Transform pose = new Transform();
    private final Transform relative = new Transform();
    private final Aabb start = new Aabb();
    private final Aabb moved = new Aabb();
    private final Aabb bounds = new Aabb();
    private final Aabb ofOther = new Aabb();
    private final Mat3 axes = new Mat3();
    private final Vec3 up = new Vec3();
    private final Vec3 direction = new Vec3();
    private final Vec3 vector = new Vec3();
    private Sweep owner;
    private Sweep visitor;
    private boolean inA;

    /** The sweeps are those that the caller loads each pair into. */
    WayOut(WorldState state, BroadPhase broadPhase, Sweep a, Sweep b) {
        owner = a;
        visitor = b;
        bodies = state.bodies;
        colliders = state.colliders;
        this.broadPhase = broadPhase;
        volumes = new FatVolumes(state);
    }

    /** Returns whether either {@link #canBury} the other. */
    boolean select(Sweep a, Sweep b) {
        inA = canBury(a, b);
        if (!inA && !canBury(b, a)) {
            return false;
        }
        owner = inA ? a : b;
        visitor = inA ? b : a;
        visitor.geometry().center(visitorCenter).transform(visitor.startPose());
        frame.set(owner.startPose()).rotation.normalize();
        // The sweep is of one box, which has the grid's axes but not its origin.
        frame.position.sub(vector.set(owner.pieceOrigin()).rotate(frame.rotation));
        return true;
    }

    /** A grid that stands alone and is the smaller is in the other shape instead, whose faces show the way out. */
    private boolean canBury(Sweep own, Sweep other) {
        return colliders.geometry(own.collider()) instanceof Grid grid
                && (bodies.is(colliders.body(own.collider()), Bodies.STATIC)
                        || colliders.geometry(other.collider()).outerRadius() <= grid.outerRadius());
    }

    /** Whether the grid, one of whose boxes is this deep in the selected shape, reaches the cube at that shape's middle. */
    boolean reachesCore(double depth) {
        double half = Tolerances.BURIED_CORE_SHARE * visitor.geometry().innerRadius();
        start.max.set(start.min.set(visitorCenter).transformBack(frame));
        start.pad(half);
        return depth > half && probe.mayOverlap(grid(), start);
    }

    /** Returns a unit vector from A to B, which is scratch. With no way out in reach, it goes up. */
    Vec3 find(double margin) {
        visitor.geometry().bounds(relative.setRelative(frame, visitor.startPose()), start);
        start.pad(-margin);
        bodies.gravity(up).negate().rotateBack(frame.rotation);
        int best = Box.faceToward(up);
        double shortest = distance(best, Double.POSITIVE_INFINITY) / Tolerances.WAY_UP_PREFERENCE;
        for (int face = 0, upward = best; face < 6; face++) {
            double distance = face == upward ? shortest : distance(face, shortest);
            if (distance < shortest) {
                shortest = distance;
                best = face;
            }
        }
        return outward(best).rotate(frame.rotation).scale(inA ? 1 : -1);
    }

    /** Tries each place where the AABB's trailing side is just past a side of a cell. */
    private double distance(int face, double limit) {
        Grid grid = grid();
        double size = grid.palette.cellSize;
        double trailing = face % 2 == 0 ? start.min.get(face / 2) : -start.max.get(face / 2);
        double distance = (Math.floor(trailing / size) + 1) * size - trailing + Tolerances.QUERY_TOUCH;
        for (int cells = 0; cells < Tolerances.MAX_WAY_OUT_CELLS && distance < limit; cells++, distance += size) {
            moved.set(start).min.addScaled(outward(face), distance);
            moved.max.addScaled(direction, distance);
            if (!probe.mayOverlap(grid, moved) && isClearOfOthers(owner.collider(), visitor.collider())) {
                return distance;
            }
        }
        return Double.POSITIVE_INFINITY;
    }

    private boolean isClearOfOthers(int owner, int visitor) {
        nearby.resize(0);
        if (bodies.is(colliders.body(owner), Bodies.STATIC)) {
            volumes.listColliders(broadPhase.staticTree, bounds.set(moved).transform(frame, axes, vector), nearby);
        }
        for (int i = 0; i < nearby.size(); i++) {
            int other = nearby.get(i);
            if (other != owner && !colliders.isSensor(other) && broadPhase.rules.admits(other, visitor)) {
                colliders
                        .poseAt(other, bodies.pose(colliders.body(other), relative), pose)
                        .rotation
                        .normalize();
                bounds.set(moved).transform(relative.setRelative(/* frame= */ pose, /* pose= */ frame), axes, vector);
                colliders.geometry(other).bounds(pose.identity(), ofOther);
                if (bounds.overlaps(ofOther) && probe.mayOverlap(colliders.geometry(other), bounds)) {
                    return false;
                }
            }
        }
        return true;
    }

    private Grid grid() {
        return (Grid) colliders.geometry(owner.collider());
    }

    private Vec3 outward(int face) {
        double sign = face % 2 == 0 ? 1 : -1;
        return direction.set(face / 2 == 0 ? sign : 0, face / 2 == 1 ? sign : 0, face / 2 == 2 ? sign : 0);
    }
}
