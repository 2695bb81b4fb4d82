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
import dev.firn.physics.sweep.Sweep;
import dev.firn.physics.sweep.TimeOfImpact;
import dev.firn.physics.sweep.TrianglePass;
import org.jspecify.annotations.Nullable;

/** Finds when a collider went into an obstacle deeper than the solver can be left to mend. One for each worker. */
final class ImpactFinder {




    /** Of the last hit: from the obstacle to the body, and the material if it was a triangle's. */
    final Vec3 normal = new Vec3();

    @Nullable
    TriangleMaterial triangleMaterial;

    private final Colliders colliders;
    private final OneWay oneWay;
    private final TrianglePass pass;
    private final TimeOfImpact impact = new TimeOfImpact();
    private final Transform endPose = new Transform();
    private final Vec3 vector = new Vec3();
    private final Vec3 scratch = new Vec3();

    private int obstacleBody;
    private int moverBody;
    private double margin;
    private double allowed;
    private double startGap;

    ImpactFinder(WorldState state) {
        colliders = state.colliders;
        oneWay = new OneWay(state);
        pass = new TrianglePass(state);
    }

    /** The time at which to stop the mover, or {@link TimeOfImpact#NEVER}. */
    double find(Sweep obstacle, int obstacleCollider, Sweep mover, int moverCollider) {
        double radius = mover.geometry().innerRadius();
        if (impact.reach(obstacle, mover) < Tolerances.CCD_MOTION_SHARE * radius) {
            return TimeOfImpact.NEVER;
        }
        obstacleBody = colliders.body(obstacleCollider);
        moverBody = colliders.body(moverCollider);
        margin = colliders.getFloat(moverCollider, Colliders.MARGIN);
        allowed = Tolerances.CCD_ALLOWED_PENETRATION_SHARE * radius;
        triangleMaterial = null;
        if (obstacle.geometry() instanceof Composite) {
            return findOnTriangles(obstacle, mover);
        }
        double time = findOnConvex(obstacle, mover);
        return time != TimeOfImpact.NEVER && blocks(normal.set(impact.normal)) ? time : TimeOfImpact.NEVER;
    }

    private boolean blocks(Vec3 worldNormal) {
        return oneWay.blocksImpact(obstacleBody, moverBody, worldNormal, startGap > -margin);
    }

    private double tooDeep(double gap) {
        return Scalars.min(-allowed, gap - Tolerances.CCD_DEEPENING_SHARE * allowed);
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

    /** Only a face that the shape sinks further into, or an edge that really stands out, can stop it. */
    private double findOnTriangle(Edges edges, int triangle) {
        double planeGap = pass.planeGap();
        double lowest = lowestGap(planeGap);
        boolean sinks = lowest < tooDeep(planeGap);
        if (!sinks && (lowest > -allowed || !edges.canAnyBeStruck(triangle))) {
            return TimeOfImpact.NEVER;
        }
        double time = findOnConvex(pass.triangleSweep(), pass.mover);
        if (time == TimeOfImpact.NEVER || edges.isExposed(triangle, pass.triangle, impact.normal, vector, scratch)) {
            return time;
        }
        impact.normal.set(pass.normal);
        return sinks ? time : TimeOfImpact.NEVER;
    }

    /** A bound on the gap to the triangle's plane: no arc strays from its chord by more than radius × angle² / 8. */
    private double lowestGap(double planeGap) {
        Sweep mover = pass.mover;
        double lowest = planeGap - pass.closing(pass.normal);
        double turnSquared = mover.turn.lengthSquared();
        if (lowest > -allowed || turnSquared > Tolerances.CHORD_BOUND_MAX_TURN * Tolerances.CHORD_BOUND_MAX_TURN) {
            return lowest;
        }
        double endGap = pass.triangle.height(Triangle.FRONT, endPose.position)
                - pass.shape().extent(vector.setScaled(pass.normal, -1).rotateBack(endPose.rotation));
        double radius = pass.shape().outerRadius() + Math.sqrt(pass.center.distanceSquared(mover.center));
        return Scalars.max(lowest, Scalars.min(planeGap, endGap) - radius * turnSquared / 8);
    }

    private double findOnConvex(Sweep obstacle, Sweep mover) {
        double reach = impact.reach(obstacle, mover);
        startGap = impact.separate(obstacle, mover, 0, reach, 0);
        double tooDeep = tooDeep(startGap);
        if (startGap < margin && endsOnTheSameSide(obstacle, mover, tooDeep, reach)) {
            return TimeOfImpact.NEVER;
        }
        double deepTime = impact.find(obstacle, mover, 0, tooDeep, Tolerances.TOI_SHARE * allowed, reach);
        if (deepTime == TimeOfImpact.NEVER || startGap <= 0) {
            return deepTime;
        }
        // It does go in. Stop it at the surface, unless the first thing that it touches is only a graze.
        vector.set(impact.normal);
        impact.separate(obstacle, mover, 0, reach, 0);
        double time = impact.find(obstacle, mover, 0, 0, Tolerances.CCD_TOI_MARGINS * margin, reach);
        if (time > deepTime || impact.normal.dot(vector) < Tolerances.CCD_SAME_SIDE_COSINE) {
            impact.normal.set(vector);
            return deepTime;
        }
        return time;
    }

    /**
     * A body that pivots on a contact moves in an arc, whose chord dips into the surface. If it ends clear of the
     * surface that it began on, the solver held it. Otherwise this leaves the start measured again.
     */
    private boolean endsOnTheSameSide(Sweep obstacle, Sweep mover, double tooDeep, double reach) {
        vector.set(impact.normal);
        double endGap = impact.separate(obstacle, mover, 1, reach, impact.manifold.hint);
        if (endGap > tooDeep && impact.normal.dot(vector) > Tolerances.CCD_SAME_SIDE_COSINE) {
            return true;
        }
        impact.separate(obstacle, mover, 0, reach, 0);
        return false;
    }
}
