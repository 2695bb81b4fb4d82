package dev.firn.physics.continuous;

import dev.firn.physics.math.Scalars;
import dev.firn.physics.math.Transform;
import dev.firn.physics.math.Vec3;
import dev.firn.physics.shape.Convex;
import dev.firn.physics.shape.Edges;
import dev.firn.physics.shape.Surface;
import dev.firn.physics.shape.Triangle;
import dev.firn.physics.snapshot.Table;
import dev.firn.physics.state.Bodies;
import dev.firn.physics.state.Colliders;
import dev.firn.physics.state.ContactDraft;
import dev.firn.physics.state.OneWay;
import dev.firn.physics.state.WorldState;
import dev.firn.physics.support.Tolerances;
import dev.firn.physics.sweep.MeshSweep;
import dev.firn.physics.sweep.PiecePairs;
import dev.firn.physics.sweep.Sweep;
import dev.firn.physics.sweep.TimeOfImpact;

/**
 * Finds a collider's time of impact with an obstacle, if it would penetrate deeper than the solver can mend. One for
 * each worker.
 */
final class ImpactFinder {
    /** The last hit's normal, from the obstacle to the body. */
    final Vec3 normal = new Vec3();

    /** The friction and the restitution there. */
    double friction;

    double restitution;

    private final Bodies bodies;
    private final Colliders colliders;
    private final ContactDraft draft;
    private final PiecePairs pieces = new PiecePairs();
    private final OneWay oneWay;
    private final MeshSweep pass;
    private final TimeOfImpact impact = new TimeOfImpact();
    private final Transform endPose = new Transform();
    private final Vec3 vector = new Vec3();
    private final Vec3 scratch = new Vec3();

    private int obstacleBody;
    private int moverBody;
    private double seconds;
    private double margin;
    private double allowed;
    private double startSeparation;
    private double first;
    private boolean modified;
    private boolean withGrid;

    ImpactFinder(WorldState state) {
        bodies = state.bodies;
        colliders = state.colliders;
        draft = new ContactDraft(state);
        oneWay = new OneWay(state);
        pass = new MeshSweep(state);
    }

    /**
     * The time at which to stop a mover, or {@link TimeOfImpact#NEVER}. The shares are of its inner radius: how far it may go unlooked at, and how deep it may
     * sink.
     */
    double find(Sweep obstacle, Sweep mover, double sweptSeconds, double safeShare, double allowedShare) {
        seconds = sweptSeconds;
        double radius = mover.geometry().innerRadius();
        if (impact.motionBound(obstacle, mover) < safeShare * radius) {
            return TimeOfImpact.NEVER;
        }
        obstacleBody = colliders.body(obstacle.collider());
        moverBody = colliders.body(mover.collider());
        if (bodies.yields(obstacleBody) && pushesThrough(obstacle, mover)) {
            return TimeOfImpact.NEVER;
        }
        margin = colliders.getFloat(mover.collider(), Colliders.MARGIN);
        allowed = allowedShare * radius;
        first = TimeOfImpact.NEVER;
        modified = colliders.modifiesContacts(obstacle.collider()) || colliders.modifiesContacts(mover.collider());
        withGrid = PiecePairs.eitherIsGrid(obstacle, mover);
        if (withGrid) {
            pieces.begin(obstacle, mover, 0, modified);
            while (pieces.next()) {
                findOnPiece(obstacle, mover);
            }
        } else {
            findOnPiece(obstacle, mover);
        }
        return first;
    }

    private boolean pushesThrough(Sweep obstacle, Sweep mover) {
        double speed = vector.setDifference(mover.travel, obstacle.travel).length() / seconds;
        return speed * bodies.getFloat(moverBody, Bodies.MASS)
                > bodies.mostImpulse(obstacleBody, moverBody, speed, seconds);
    }

    private void findOnPiece(Sweep obstacle, Sweep mover) {
        if (obstacle.geometry() instanceof Surface) {
            findOnTriangles(obstacle, mover);
        } else {
            offer(obstacle, mover, findOnConvex(obstacle, mover), Table.NONE);
        }
    }

    /** Keeps a hit, whose normal the time of impact has in world axes, if it is the first that would stop the mover. */
    private void offer(Sweep obstacle, Sweep mover, double time, int triangle) {
        if (!(time < first) || !blocks(impact.normal)) {
            return;
        }
        Convex shape = (Convex) mover.geometry();
        shape.support(vector.setScaled(impact.normal, -1).rotateBack(mover.startPose().rotation), 0, vector);
        vector.transform(mover.startPose()).addScaled(impact.normal, -shape.rounding);
        int a = obstacle.collider();
        int b = mover.collider();
        int pieceB = withGrid ? pieces.pieceNear(false, vector) : Table.NONE;
        scratch.setDifference(mover.travel, obstacle.travel);
        draft.point.set(vector);
        int pieceA =
                withGrid && triangle == Table.NONE ? pieces.pieceNear(true, vector.addScaled(scratch, time)) : triangle;
        if (modified) {
            draft.normal.set(impact.normal);
            draft.separation = Math.max(0, -time * scratch.dot(impact.normal));
            draft.approachSpeed = Math.max(0, -scratch.dot(impact.normal) / seconds);
            draft.submit(a, pieceA, b, pieceB);
            if (draft.dropped || draft.isCapped()) {
                return;
            }
        }
        first = time;
        normal.set(impact.normal);
        friction = modified
                ? draft.friction
                : colliders.friction(a, colliders.material(a, pieceA), b, colliders.material(b, pieceB));
        restitution = modified
                ? draft.restitution
                : colliders.restitution(a, colliders.material(a, pieceA), b, colliders.material(b, pieceB));
    }

    private boolean blocks(Vec3 worldNormal) {
        return oneWay.blocksImpact(obstacleBody, moverBody, worldNormal, startSeparation > -margin);
    }

    private double tooDeep(double separation) {
        return Scalars.min(-allowed, separation - Tolerances.CCD_DEEPENING_SHARE * allowed);
    }

    private void findOnTriangles(Sweep mesh, Sweep mover) {
        int count = pass.begin(mesh, mover, -allowed);
        Surface surface = pass.surface();
        if (count > 0) {
            pass.mover.poseAt(1, endPose);
        }
        for (int place = 0; place < count; place++) {
            int triangle = pass.load(place);
            double time = pass.startsInFront() ? findOnTriangle(surface.edges, triangle) : TimeOfImpact.NEVER;
            if (time < first) {
                impact.normal.rotate(pass.frame.rotation);
                offer(mesh, mover, time, triangle);
            }
        }
    }

    /** A triangle stops the shape only if the shape sinks further into its plane, or hits an exposed edge. */
    private double findOnTriangle(Edges edges, int triangle) {
        double planeSeparation = pass.planeSeparation();
        double lowest = lowestSeparation(planeSeparation);
        boolean sinks = lowest < tooDeep(planeSeparation);
        if (!sinks && (lowest > -allowed || !edges.hasActiveEdge(triangle))) {
            return TimeOfImpact.NEVER;
        }
        double time = findOnConvex(pass.triangleAtRest(), pass.mover);
        if (time == TimeOfImpact.NEVER || edges.isExposed(triangle, pass.triangle, impact.normal, vector, scratch)) {
            return time;
        }
        impact.normal.set(pass.normal);
        return sinks ? time : TimeOfImpact.NEVER;
    }

    /**
     * A lower bound on the separation from the triangle's plane. No arc strays from its chord by more than radius ×
     * angle² / 8.
     */
    private double lowestSeparation(double planeSeparation) {
        Sweep mover = pass.mover;
        double lowest = planeSeparation - pass.closing(pass.normal);
        double turnSquared = mover.turn.lengthSquared();
        if (lowest > -allowed || turnSquared > Tolerances.CHORD_BOUND_MAX_TURN * Tolerances.CHORD_BOUND_MAX_TURN) {
            return lowest;
        }
        double endSeparation = pass.triangle.height(Triangle.FRONT, endPose.position)
                - pass.shape().extent(vector.setScaled(pass.normal, -1).rotateBack(endPose.rotation));
        double radius = pass.shape().outerRadius() + Math.sqrt(pass.center.distanceSquared(mover.center));
        return Scalars.max(lowest, Scalars.min(planeSeparation, endSeparation) - radius * turnSquared / 8);
    }

    private double findOnConvex(Sweep obstacle, Sweep mover) {
        double maxSeparation = impact.motionBound(obstacle, mover);
        startSeparation = impact.separate(obstacle, mover, 0, maxSeparation, 0);
        double tooDeep = tooDeep(startSeparation);
        if (startSeparation < margin && endsOnTheSameSide(obstacle, mover, tooDeep, maxSeparation)) {
            return TimeOfImpact.NEVER;
        }
        double deepTime = impact.find(obstacle, mover, 0, tooDeep, Tolerances.TOI_SHARE * allowed, maxSeparation);
        if (deepTime == TimeOfImpact.NEVER || startSeparation <= 0) {
            return deepTime;
        }
        // It does penetrate. Stop it at the surface, unless its first touch is only a graze on another side.
        vector.set(impact.normal);
        impact.separate(obstacle, mover, 0, maxSeparation, 0);
        double time = impact.find(obstacle, mover, 0, 0, Tolerances.CCD_TOI_MARGINS * margin, maxSeparation);
        if (time > deepTime || impact.normal.dot(vector) < Tolerances.CCD_SAME_SIDE_COSINE) {
            impact.normal.set(vector);
            return deepTime;
        }
        return time;
    }

    /**
     * Whether the solver kept the body on the side where it began. A body that pivots on a contact moves in an arc, and
     * only the sweep's straight chord dips into the surface. If the answer is no, the start is measured again.
     */
    private boolean endsOnTheSameSide(Sweep obstacle, Sweep mover, double tooDeep, double maxSeparation) {
        vector.set(impact.normal);
        double endSeparation = impact.separate(obstacle, mover, 1, maxSeparation, impact.manifold.cachedAxis);
        if (endSeparation > tooDeep && impact.normal.dot(vector) > Tolerances.CCD_SAME_SIDE_COSINE) {
            return true;
        }
        impact.separate(obstacle, mover, 0, maxSeparation, 0);
        return false;
    }
}
