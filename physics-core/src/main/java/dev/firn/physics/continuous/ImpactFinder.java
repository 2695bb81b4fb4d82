package dev.firn.physics.continuous;

import dev.firn.physics.math.Scalars;
import dev.firn.physics.math.Transform;
import dev.firn.physics.math.Vec3;
import dev.firn.physics.shape.Composite;
import dev.firn.physics.shape.Edges;
import dev.firn.physics.shape.Surface;
import dev.firn.physics.shape.Triangle;
import dev.firn.physics.shape.TriangleMaterial;
import dev.firn.physics.state.Colliders;
import dev.firn.physics.state.OneWay;
import dev.firn.physics.state.WorldState;
import dev.firn.physics.support.Tolerances;
import dev.firn.physics.sweep.MeshSweep;
import dev.firn.physics.sweep.Sweep;
import dev.firn.physics.sweep.TimeOfImpact;
import org.jspecify.annotations.Nullable;

/**
 * Finds a collider's time of impact with an obstacle, if it would penetrate deeper than the solver can mend. One for
 * each worker.
 */
final class ImpactFinder {
    /** The last hit's normal, from the obstacle to the body. */
    final Vec3 normal = new Vec3();

    @Nullable
    TriangleMaterial triangleMaterial;

    private final Colliders colliders;
    private final OneWay oneWay;
    private final MeshSweep pass;
    private final TimeOfImpact impact = new TimeOfImpact();
    private final Transform endPose = new Transform();
    private final Vec3 vector = new Vec3();
    private final Vec3 scratch = new Vec3();

    private int obstacleBody;
    private int moverBody;
    private double margin;
    private double allowed;
    private double startSeparation;

    ImpactFinder(WorldState state) {
        colliders = state.colliders;
        oneWay = new OneWay(state);
        pass = new MeshSweep(state);
    }

    /** The time at which to stop a mover that may sink by this share of its inner radius, or {@link TimeOfImpact#NEVER}. */
    double find(Sweep obstacle, int obstacleCollider, Sweep mover, int moverCollider, double allowedShare) {
        double radius = mover.geometry().innerRadius();
        if (impact.motionBound(obstacle, mover) < Tolerances.CCD_MOTION_SHARE * radius) {
            return TimeOfImpact.NEVER;
        }
        obstacleBody = colliders.body(obstacleCollider);
        moverBody = colliders.body(moverCollider);
        margin = colliders.getFloat(moverCollider, Colliders.MARGIN);
        allowed = allowedShare * radius;
        triangleMaterial = null;
        if (obstacle.geometry() instanceof Composite) {
            return findOnTriangles(obstacle, mover);
        }
        double time = findOnConvex(obstacle, mover);
        return time != TimeOfImpact.NEVER && blocks(normal.set(impact.normal)) ? time : TimeOfImpact.NEVER;
    }

    private boolean blocks(Vec3 worldNormal) {
        return oneWay.blocksImpact(obstacleBody, moverBody, worldNormal, startSeparation > -margin);
    }

    private double tooDeep(double separation) {
        return Scalars.min(-allowed, separation - Tolerances.CCD_DEEPENING_SHARE * allowed);
    }

    private double findOnTriangles(Sweep mesh, Sweep mover) {
        int count = pass.begin(mesh, mover, -allowed);
        Surface surface = pass.surface();
        if (count > 0) {
            pass.mover.poseAt(1, endPose);
        }
        double first = TimeOfImpact.NEVER;
        for (int place = 0; place < count; place++) {
            int triangle = pass.load(place);
            double time = pass.startsInFront() ? findOnTriangle(surface.edges, triangle) : TimeOfImpact.NEVER;
            if (time < first && blocks(impact.normal.rotate(pass.frame.rotation))) {
                first = time;
                normal.set(impact.normal);
                triangleMaterial = surface.material(triangle);
            }
        }
        return first;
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
