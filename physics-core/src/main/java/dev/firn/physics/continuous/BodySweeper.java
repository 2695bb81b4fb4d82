package dev.firn.physics.continuous;

import dev.firn.physics.broadphase.BroadPhase;
import dev.firn.physics.math.Quat;
import dev.firn.physics.math.Scalars;
import dev.firn.physics.math.Vec3;
import dev.firn.physics.midphase.FatVolumes;
import dev.firn.physics.midphase.Volume;
import dev.firn.physics.snapshot.IntList;
import dev.firn.physics.snapshot.Table;
import dev.firn.physics.solver.SolverBodies;
import dev.firn.physics.state.Bodies;
import dev.firn.physics.state.BodyTimes;
import dev.firn.physics.state.Colliders;
import dev.firn.physics.state.Contacts;
import dev.firn.physics.state.Step;
import dev.firn.physics.state.StepSettings;
import dev.firn.physics.state.WorldState;
import dev.firn.physics.support.Aabb;
import dev.firn.physics.support.Tolerances;
import dev.firn.physics.sweep.Sweep;
import dev.firn.physics.sweep.TimeOfImpact;

/**
 * CCD for one body: sweeps it over the step just solved, and stops it at its first time of impact. One for each worker.
 */
final class BodySweeper {
    private enum Obstacles {
        STATIC(true, false, false),
        MOVING(false, true, true),

        /** This and the next are for a step that is not yet stored. */
        IMMOVABLE(true, true, false),
        ALL(true, true, true);

        final boolean fixed;
        final boolean kinematic;
        final boolean dynamic;

        Obstacles(boolean fixed, boolean kinematic, boolean dynamic) {
            this.fixed = fixed;
            this.kinematic = kinematic;
            this.dynamic = dynamic;
        }

        boolean areBeforeStoring() {
            return fixed && kinematic;
        }
    }

    final SolvedPaths paths;

    private final Bodies bodies;
    private final Colliders colliders;
    private final BroadPhase broadPhase;
    private final StepSettings stepSettings;
    private final Step step;
    private final BodyTimes times;
    private final ImpactFinder impacts;
    private final Sweep mover;
    private final Sweep obstacle;
    private final Contacts contacts;
    private final FatVolumes volumes;
    private final IntList nearby = new IntList("nearby proxy");
    private final IntList pairs = new IntList("collider of a swept pair");
    private final Aabb bounds = new Aabb();
    private final Aabb ball = new Aabb();
    private final Vec3 velocity = new Vec3();
    private final Vec3 vector = new Vec3();
    private final Quat rotation = new Quat();

    private double hitTime;
    /** From the obstacle to the body. */
    private final Vec3 hitNormal = new Vec3();

    private double hitFriction;
    private double hitRestitution;
    private int hitObstacle;

    BodySweeper(WorldState state, BroadPhase broadPhase, SolverBodies packed) {
        paths = new SolvedPaths(state, packed);
        bodies = state.bodies;
        colliders = state.colliders;
        this.broadPhase = broadPhase;
        stepSettings = state.stepSettings;
        step = state.step;
        times = state.times;
        contacts = state.contacts;
        volumes = new FatVolumes(state);
        impacts = new ImpactFinder(state);
        mover = new Sweep(state);
        obstacle = new Sweep(state);
    }

    /**
     * Whether the step that has been solved, and is not yet stored, takes a body into something immovable; or on a path that no contacts were
     * made for, into anything.
     */
    boolean missesImpact(int body) {
        if (paths.bendOf(body) > 0 && paths.mayPierceMesh(body)) {
            mover.ahead(body, paths.bendOf(body));
            if (findFirstHit(body, Obstacles.STATIC)) {
                return true;
            }
        }
        paths.solved(body, paths.bendOf(body), mover);
        return findFirstHit(body, paths.mayMeetAnything(body) ? Obstacles.ALL : Obstacles.IMMOVABLE);
    }

    /** Makes a body's proxy cover its path since it rebounded, so that others who did can find it. Only the calling thread may. */
    void coverPath(int body) {
        paths.solved(body, paths.bendOf(body), mover);
        broadPhase.cover(body, vector.set(mover.center), mover.travel);
    }

    /**
     * Returns whether the body hit anything. After a steep hit, it stops at the surface and keeps its velocity, and the
     * next tick's contact bounces it. That would slow a body that skims a curved wall, so after a glancing hit it is
     * deflected and goes on.
     */
    boolean sweepAgainstStatic(int body) {
        mover.behind(body);
        boolean changed = false;
        boolean isHeld = true;
        for (int glance = 0; findFirstHit(body, Obstacles.STATIC); glance++) {
            changed = true;
            isHeld &= hitTime < Tolerances.CCD_HELD_SHARE;
            mover.advance(hitTime);
            if (glance == Tolerances.CCD_MAX_GLANCES
                    || !(glanceOff(body, glance == 0 && hitTime == 0) || slideOn(body, isHeld))) {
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

    boolean hitsMoving(int body) {
        mover.behind(body);
        return findFirstHit(body, Obstacles.MOVING);
    }

    /** What the bullet hits goes on moving, so the bullet goes with it for the rest of the tick. */
    boolean sweepAgainstMoving(int body) {
        if (!hitsMoving(body)) {
            return false;
        }
        mover.advance(hitTime);
        obstacle.behind(colliders.body(hitObstacle));
        mover.center.addScaled(obstacle.travel, 1 - hitTime);
        settle(body);
        return true;
    }

    /**
     * Moves the body to the sweep's start. Its angular velocity is turned with it, or a body of anisotropic inertia
     * would gain energy. It also gives back the work of the forces over the way that it has not gone.
     */
    private void settle(int body) {
        bodies.getPoint(body, Bodies.CENTER, vector).sub(mover.center);
        double work = bodies.freeAcceleration(body, velocity).dot(vector);
        double squared = bodies.getVector(body, Bodies.VELOCITY, velocity).lengthSquared();
        if (squared > 2 * Math.abs(work)) {
            bodies.setVector(body, Bodies.VELOCITY, velocity.scale(Math.sqrt(1 - 2 * work / squared)));
        }
        if (!bodies.is(body, Bodies.ISOTROPIC | Bodies.TURN_LOCKS)) {
            bodies.getVector(body, Bodies.ANGULAR_VELOCITY, vector)
                    .rotateBack(bodies.getRotation(body, Bodies.ROTATION, rotation));
            bodies.setVector(body, Bodies.ANGULAR_VELOCITY, vector.rotate(mover.rotation));
        }
        bodies.placeCenter(body, mover.center, mover.rotation, vector);
    }

    private boolean findFirstHit(int body, Obstacles obstacles) {
        hitTime = TimeOfImpact.NEVER;
        if (!sweepVolume(body)) {
            return false;
        }
        nearby.clear();
        if (obstacles.fixed) {
            broadPhase.staticTree.query(bounds, nearby);
        }
        if (obstacles.kinematic) {
            broadPhase.kinematicTree.query(bounds, nearby);
        }
        if (obstacles.dynamic) {
            broadPhase.dynamicTree.query(bounds, nearby);
        }
        pairs.resize(0);
        for (int i = 0; i < nearby.size(); i++) {
            int other = volumes.bodyOf(nearby.get(i));
            if (other == body || !mayReach(body, other, obstacles)) {
                continue;
            }
            if (nearby.get(i) >= 0 && !bodies.isCompound(body)) {
                pairs.add(colliders.firstOf(body));
                pairs.add(nearby.get(i));
            } else if (broadPhase.rules.admitsBodies(body, other)) {
                volumes.findPairs(nearby.get(i), pairs, Integer.MAX_VALUE);
            }
        }
        for (int i = 0; i < pairs.size(); i += 2) {
            int collider = pairs.get(i);
            int other = pairs.get(i + 1);
            if (!colliders.isSensor(collider)
                    && !colliders.isSensor(other)
                    && broadPhase.rules.admits(collider, other)) {
                sweepPair(collider, other, obstacles);
            }
        }
        return hitTime != TimeOfImpact.NEVER && !isBuried(body);
    }

    /** Whether the balls about the two meet. */
    private boolean mayReach(int body, int other, Obstacles obstacles) {
        if (obstacles.areBeforeStoring()) {
            paths.ofNeighbour(other, body, paths.bendOf(body), obstacle);
        } else {
            obstacle.centerBehind(other);
        }
        double reach = bodies.getFloat(body, Bodies.OUTER_RADIUS) + bodies.getFloat(other, Bodies.OUTER_RADIUS);
        return mover.closestOffsetTo(obstacle, vector).lengthSquared() <= reach * reach;
    }

    /** Writes the volume that the body sweeps, and its AABB. Returns false if it has no parts. */
    private boolean sweepVolume(int body) {
        Volume swept = volumes.own;
        if (!bodies.isCompound(body)) {
            swept.inWorldAxes()
                    .ofBox(colliders.firstOf(body), null)
                    .box
                    .set(mover.of(colliders.firstOf(body)).bounds(bounds));
        } else if (colliders.firstOf(body) != Table.NONE) {
            volumes.of(~bodies.getInt(body, Bodies.COMPOUND), swept)
                    .pose
                    .set(mover.bodyPoseAt(0))
                    .rotation
                    .normalize();
            swept.sweep.set(mover.travel);
            swept.padding = Scalars.min(2, mover.turn.length()) * bodies.getFloat(body, Bodies.OUTER_RADIUS);
            swept.bounds(bounds);
        }
        double radius = Tolerances.BALL_ROUNDING * bodies.getFloat(body, Bodies.OUTER_RADIUS);
        bounds.intersect(ball.setAround(mover.center, radius, radius, radius).sweep(mover.travel, 1));
        return colliders.firstOf(body) != Table.NONE;
    }

    /** A body on its way out of a grid must go through the cells. */
    private boolean isBuried(int body) {
        for (int edge = contacts.firstEdgeOfBody(body); edge != Table.NONE; edge = contacts.nextEdgeOfBody(edge)) {
            if (contacts.is(Contacts.contactOf(edge), Contacts.BURIED)) {
                return true;
            }
        }
        return false;
    }

    private void sweepPair(int collider, int other, Obstacles obstacles) {
        int body = colliders.body(collider);
        int otherBody = colliders.body(other);
        if (obstacles.areBeforeStoring()) {
            paths.ofNeighbour(otherBody, body, paths.bendOf(body), obstacle);
        } else {
            obstacle.behind(otherBody);
        }
        double allowedShare =
                obstacles.areBeforeStoring() ? 2 * Tolerances.MAX_OPENING : Tolerances.CCD_ALLOWED_PENETRATION_SHARE;
        double time = impacts.find(
                obstacle.of(other),
                mover.of(collider),
                obstacles.areBeforeStoring() ? step.seconds : times.lastStepSeconds(body),
                obstacles == Obstacles.ALL ? allowedShare : Tolerances.CCD_MOTION_SHARE,
                allowedShare);
        if (time < hitTime && broadPhase.rules.userAllows(other, collider)) {
            hitTime = time;
            hitNormal.set(impacts.normal);
            hitFriction = impacts.friction;
            hitRestitution = impacts.restitution;
            hitObstacle = other;
        }
    }

    /**
     * If the hit is a glancing one, applies restitution and Coulomb friction to the velocity and to the rest of the
     * path. Likewise if the body is stopped just where it began the step: no contact came to stop it there, so none will.
     */
    private boolean glanceOff(int body, boolean beganThere) {
        double inward = -mover.travel.dot(hitNormal);
        double approach = -bodies.getVector(body, Bodies.VELOCITY, velocity).dot(hitNormal);
        boolean isSteep = inward > Tolerances.CCD_GLANCING_SINE * mover.travel.length()
                || approach > Tolerances.CCD_GLANCING_SINE * velocity.length();
        if (inward <= 0 || (isSteep && !beganThere) || bodies.is(body, Bodies.LOCKS & ~Bodies.TURN_LOCKS)) {
            return false;
        }
        double bounce = 1 + (approach > stepSettings.restitutionThreshold() ? hitRestitution : 0);
        deflect(mover.travel, inward, bounce, hitFriction);
        if (approach > 0) {
            bodies.setVector(body, Bodies.VELOCITY, deflect(velocity, approach, bounce, hitFriction));
        }
        return true;
    }

    /** A jointed body that stopped would be left behind by the rest, and a held one would stay so. It loses only the part of its path that goes inward, and then its turn. */
    private boolean slideOn(int body, boolean isHeld) {
        if ((bodies.getInt(body, Bodies.LINKED_JOINTS) == 0 && !isHeld)
                || bodies.is(body, Bodies.LOCKS & ~Bodies.TURN_LOCKS)) {
            return false;
        }
        double inward = -mover.travel.dot(hitNormal);
        if (inward > Tolerances.CCD_EXPOSED_SINE * mover.travel.length()) {
            mover.travel.addScaled(hitNormal, inward);
            return true;
        }
        boolean turned = !mover.turn.isZero();
        mover.turn.zero();
        return turned;
    }

    private Vec3 deflect(Vec3 motion, double inward, double bounce, double friction) {
        double along = motion.addScaled(hitNormal, inward).length();
        return motion.scale(Scalars.max(0, 1 - friction * bounce * inward / (along + Tolerances.TINY)))
                .addScaled(hitNormal, (bounce - 1) * inward);
    }
}
