package dev.firn.physics.continuous;

import dev.firn.physics.broadphase.BroadPhase;
import dev.firn.physics.math.Quat;
import dev.firn.physics.math.Scalars;
import dev.firn.physics.math.Vec3;
import dev.firn.physics.shape.TriangleMaterial;
import dev.firn.physics.snapshot.IntList;
import dev.firn.physics.snapshot.Table;
import dev.firn.physics.state.Bodies;
import dev.firn.physics.state.Colliders;
import dev.firn.physics.state.WorldState;
import dev.firn.physics.support.Aabb;
import dev.firn.physics.support.Tolerances;
import dev.firn.physics.sweep.Sweep;
import dev.firn.physics.sweep.TimeOfImpact;
import org.jspecify.annotations.Nullable;

/** Sweeps one body over the tick just solved, and stops it where it would have gone into something. One per worker. */
final class BodySweeper {


    private final Bodies bodies;
    private final Colliders colliders;
    private final BroadPhase broadPhase;
    private final double restitutionThreshold;
    private final ImpactFinder hits;
    private final Sweep mover;
    private final Sweep obstacle;
    private final IntList nearby = new IntList("nearby collider");
    private final Aabb bounds = new Aabb();
    private final Vec3 velocity = new Vec3();
    private final Vec3 vector = new Vec3();
    private final Quat rotation = new Quat();

    private double hitTime;
    /** From the obstacle to the body. */
    private final Vec3 hitNormal = new Vec3();

    private @Nullable TriangleMaterial hitFinish;
    private int hitCollider;
    private int hitObstacle;

    BodySweeper(WorldState state, BroadPhase broadPhase) {
        bodies = state.bodies;
        colliders = state.colliders;
        this.broadPhase = broadPhase;
        restitutionThreshold = state.stepSettings.restitutionThreshold();
        hits = new ImpactFinder(state);
        mover = new Sweep(state);
        obstacle = new Sweep(state);
    }

    /** A bound from the ends of the motion alone, cheap enough to ask of every body. */
    boolean isFast(int body, double tickSeconds) {
        double travel = bodies.getPoint(body, Bodies.ORIGIN, vector)
                .distanceSquared(bodies.getPoint(body, Bodies.PREVIOUS_ORIGIN, velocity));
        double cosine = bodies.getRotation(body, Bodies.ROTATION, rotation)
                .dot(bodies.getRotation(body, Bodies.PREVIOUS_ROTATION, mover.rotation));
        double spin =
                bodies.getVector(body, Bodies.ANGULAR_VELOCITY, vector).lengthSquared() * tickSeconds * tickSeconds;
        double turn = Scalars.max(spin, 4 * (1 - cosine * cosine));
        double lever = bodies.getFloat(body, Bodies.OUTER_RADIUS);
        double safe = Tolerances.CCD_MOTION_SHARE * bodies.getFloat(body, Bodies.INNER_RADIUS);
        double offCenter = bodies.getVector(body, Bodies.LOCAL_CENTER, vector).lengthSquared();
        return travel + turn * (lever * lever + offCenter) > safe * safe;
    }

    /**
     * After a steep hit the body waits at the surface with its velocity, and the next tick's contact bounces it. That
     * would slow a body that skims along a curved wall, so a glancing hit turns it at once and it goes on. Returns whether
     * it hit anything.
     */
    boolean sweepAgainstStatic(int body) {
        mover.behind(body);
        boolean changed = false;
        for (int glance = 0; findFirstHit(body, false); glance++) {
            changed = true;
            mover.advance(hitTime);
            if (glance == Tolerances.CCD_MAX_GLANCES || !glanceOff(body)) {
                mover.travel.zero();
                mover.turn.zero();
                break;
            }
        }
        if (changed) {
            mover.advance(1);
            settle(body);
        }
        return changed;
    }

    /** What the bullet hits goes on moving, so the bullet goes with it for the rest of the tick. */
    boolean sweepAgainstMoving(int body) {
        mover.behind(body);
        if (!findFirstHit(body, true)) {
            return false;
        }
        mover.advance(hitTime);
        obstacle.behind(colliders.body(hitObstacle));
        mover.center.addScaled(obstacle.travel, 1 - hitTime);
        settle(body);
        return true;
    }

    /** Puts the body where the sweep now starts. Its spin turns back with it, or a thin one would gain energy. */
    private void settle(int body) {
        if (!bodies.is(body, Bodies.ISOTROPIC | Bodies.TURN_LOCKS)) {
            bodies.getVector(body, Bodies.ANGULAR_VELOCITY, vector)
                    .rotateBack(bodies.getRotation(body, Bodies.ROTATION, rotation));
            bodies.setVector(body, Bodies.ANGULAR_VELOCITY, vector.rotate(mover.rotation));
        }
        bodies.placeCenter(body, mover.center, mover.rotation, vector);
    }

    private boolean findFirstHit(int body, boolean moving) {
        hitTime = TimeOfImpact.NEVER;
        for (int collider = colliders.firstOf(body); collider != Table.NONE; collider = colliders.next(collider)) {
            if (colliders.isSensor(collider) || colliders.collidesWithNothing(collider)) {
                continue;
            }
            mover.of(collider).bounds(bounds);
            nearby.clear();
            if (moving) {
                broadPhase.kinematicTree.query(bounds, nearby);
                broadPhase.dynamicTree.query(bounds, nearby);
            } else {
                broadPhase.staticTree.query(bounds, nearby);
            }
            for (int i = 0; i < nearby.size(); i++) {
                int other = nearby.get(i);
                if (!colliders.isSensor(other) && broadPhase.rules.admits(collider, other)) {
                    sweepPair(collider, other);
                }
            }
        }
        return hitTime != TimeOfImpact.NEVER;
    }

    private void sweepPair(int collider, int other) {
        obstacle.behind(colliders.body(other)).of(other);
        double time = hits.find(obstacle, other, mover, collider);
        if (time < hitTime && broadPhase.rules.userAllows(other, collider)) {
            hitTime = time;
            hitNormal.set(hits.normal);
            hitFinish = hits.triangleMaterial;
            hitCollider = collider;
            hitObstacle = other;
        }
    }

    /** Turns the velocity and the rest of the path by the laws of impact, if the hit is a glancing one. */
    private boolean glanceOff(int body) {
        double inward = -mover.travel.dot(hitNormal);
        double approach = -bodies.getVector(body, Bodies.VELOCITY, velocity).dot(hitNormal);
        if (inward <= 0
                || inward > Tolerances.CCD_GLANCING_SINE * mover.travel.length()
                || approach > Tolerances.CCD_GLANCING_SINE * velocity.length()
                || bodies.is(body, Bodies.LOCKS & ~Bodies.TURN_LOCKS)) {
            return false;
        }
        double bounce =
                1 + (approach > restitutionThreshold ? colliders.restitution(hitObstacle, hitFinish, hitCollider) : 0);
        double friction = colliders.friction(hitObstacle, hitFinish, hitCollider);
        deflect(mover.travel, inward, bounce, friction);
        if (approach > 0) {
            bodies.setVector(body, Bodies.VELOCITY, deflect(velocity, approach, bounce, friction));
        }
        return true;
    }

    private Vec3 deflect(Vec3 motion, double inward, double bounce, double friction) {
        double along = motion.addScaled(hitNormal, inward).length();
        return motion.scale(Scalars.max(0, 1 - friction * bounce * inward / along))
                .addScaled(hitNormal, (bounce - 1) * inward);
    }
}
