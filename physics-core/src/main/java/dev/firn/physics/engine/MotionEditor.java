package dev.firn.physics.engine;

import dev.firn.physics.broadphase.BroadPhase;
import dev.firn.physics.field.Blast;
import dev.firn.physics.island.Activity;
import dev.firn.physics.math.Mat3;
import dev.firn.physics.math.Quat;
import dev.firn.physics.math.Transform;
import dev.firn.physics.math.Vec3;
import dev.firn.physics.midphase.FatVolumes;
import dev.firn.physics.snapshot.IntList;
import dev.firn.physics.snapshot.KeySort;
import dev.firn.physics.state.Bodies;
import dev.firn.physics.state.Colliders;
import dev.firn.physics.state.WorldState;
import dev.firn.physics.support.Aabb;

/** Moves and pushes bodies between ticks. Vectors passed in are scratch, and may be changed. */
public final class MotionEditor {
    private final WorldState state;
    private final Bodies bodies;
    private final BroadPhase broadPhase;
    private final Activity activity;
    /** The kinematic bodies that have a target. */
    private final IntList targeted;

    private final Blast blast;
    private final FatVolumes volumes;
    private final KeySort byPart;
    private final IntList inBlast = new IntList("collider in a blast");
    private final Aabb bounds = new Aabb();
    private final Vec3 velocity = new Vec3();
    private final Vec3 spin = new Vec3();
    private final Vec3 vector = new Vec3();
    private final Quat rotation = new Quat();
    private final Mat3 axes = new Mat3();
    private final Mat3 inverseInertia = new Mat3();

    MotionEditor(WorldState state, BroadPhase broadPhase, Activity activity) {
        this.state = state;
        bodies = state.bodies;
        this.broadPhase = broadPhase;
        this.activity = activity;
        blast = new Blast(state);
        volumes = new FatVolumes(state);
        byPart = new KeySort(state.colliders::partKey);
        targeted = state.registry.addList("steered body");
    }

    public void wake(int body) {
        if (bodies.is(body, Bodies.ENABLED)) {
            activity.wake(body);
        }
    }

    /** Wakes every sleeper that feels it, if it changes. */
    public void setGravity(Vec3 gravity) {
        if (bodies.gravity(vector).distanceSquared(gravity) == 0) {
            return;
        }
        bodies.setGravity(gravity);
        for (int body = 0; body < bodies.rows(); body++) {
            if (bodies.is(body, Bodies.DYNAMIC) && bodies.getFloat(body, Bodies.GRAVITY_SCALE) != 0) {
                wake(body);
            }
        }
    }

    public void teleport(int body, Transform pose) {
        if (bodies.hasTarget(body)) {
            stop(body);
        }
        bodies.place(body, pose, vector);
        bodies.rememberPose(body);
        state.moves.record(body);
        moved(body);
    }

    public void setVelocity(int body, Vec3 newVelocity) {
        setMotion(body, newVelocity, bodies.getVector(body, Bodies.ANGULAR_VELOCITY, spin));
    }

    public void setSpin(int body, Vec3 newSpin) {
        setMotion(body, bodies.getVector(body, Bodies.VELOCITY, velocity), newSpin);
    }

    /** Gives a kinematic body the velocity that takes it to the pose in one tick. */
    public void moveTo(int body, Transform target) {
        if (!bodies.is(body, Bodies.KINEMATIC)) {
            throw new IllegalStateException(
                    "only a kinematic body can follow a target, and body " + body + " is not one");
        }
        if (!bodies.is(body, Bodies.ENABLED)) {
            teleport(body, target);
            return;
        }
        bodies.setPoint(body, Bodies.TARGET_ORIGIN, target.position);
        bodies.setRotation(body, Bodies.TARGET_ROTATION, target.rotation);
        bodies.getRotation(body, Bodies.TARGET_ROTATION, target.rotation);
        double rate = 1 / state.stepSettings.tickSeconds();
        bodies.centerAt(body, target, velocity)
                .sub(bodies.getPoint(body, Bodies.CENTER, vector))
                .scale(rate);
        rotation.setChange(bodies.getRotation(body, Bodies.ROTATION, rotation), target.rotation)
                .toRotationVector(spin)
                .scale(rate);
        setMotion(body, velocity, spin);
        targeted.enrol(bodies, Bodies.TARGET_PLACE, body);
    }

    /** Has no effect on a body that is not dynamic; nor has {@link #applyForce}. */
    public void applyImpulse(int body, Vec3 linear, Vec3 angular) {
        if (bodies.is(body, Bodies.DYNAMIC)) {
            bodies.getVector(body, Bodies.VELOCITY, velocity).add(linear.scale(bodies.inverseMass(body, vector)));
            axes.setRotation(bodies.getRotation(body, Bodies.ROTATION, rotation));
            bodies.getVector(body, Bodies.ANGULAR_VELOCITY, spin)
                    .add(angular.transform(bodies.inverseInertia(body, axes, inverseInertia)));
            setMotion(body, velocity, spin);
        }
    }

    public void applyForce(int body, Vec3 force, Vec3 torque) {
        if (bodies.is(body, Bodies.DYNAMIC) && bodies.is(body, Bodies.ENABLED)) {
            bodies.setVector(body, Bodies.FORCE, force.add(bodies.getVector(body, Bodies.FORCE, vector)));
            bodies.setVector(body, Bodies.TORQUE, torque.add(bodies.getVector(body, Bodies.TORQUE, vector)));
            wake(body);
        }
    }

    public void explode(Vec3 center, double radius, double impulsePerArea, int mask) {
        Colliders colliders = state.colliders;
        inBlast.clear();
        volumes.listColliders(broadPhase.dynamicTree, bounds.setAround(center, radius, radius, radius), inBlast);
        byPart.sort(inBlast);
        for (int i = 0; i < inBlast.size(); ) {
            int body = colliders.body(inBlast.get(i));
            blast.begin(center, radius, impulsePerArea);
            for (; i < inBlast.size() && colliders.body(inBlast.get(i)) == body; i++) {
                if (colliders.hasAny(inBlast.get(i), Colliders.LAYER, mask) && !colliders.isSensor(inBlast.get(i))) {
                    blast.add(inBlast.get(i));
                }
            }
            if (blast.reached) {
                applyImpulse(body, blast.impulse, blast.moment);
            }
        }
    }

    /** Turns a world point into the moment, about the body's centre, of {@code push} acting there. */
    public Vec3 momentOf(int body, Vec3 push, Vec3 point) {
        return point.sub(bodies.getPoint(body, Bodies.CENTER, vector)).setCross(point, push);
    }

    void reserve(int bodyCount) {
        targeted.reserve(bodyCount);
    }

    /** Stops the kinematic bodies that reached their targets in the last tick, and got no new ones. */
    void stopArrivedBodies() {
        for (int place = targeted.size() - 1; place >= 0; place--) {
            int body = targeted.get(place);
            if (bodies.is(body, Bodies.TARGET_USED)) {
                stop(body);
                broadPhase.refresh(body);
            }
        }
    }

    /** Once the tick is sure to be taken. */
    void useTargets() {
        for (int place = 0; place < targeted.size(); place++) {
            bodies.setFlag(targeted.get(place), Bodies.TARGET_USED, true);
        }
    }

    /** Drops a body's target and applied forces. It keeps its velocity. */
    void release(int body) {
        dropTarget(body);
        bodies.setVector(body, Bodies.FORCE, vector.zero());
        bodies.setVector(body, Bodies.TORQUE, vector);
        bodies.rememberPose(body);
    }

    /** Stores velocities, clamped to what the body's type, its locks and the speed cap allow. */
    void writeVelocity(int body, Vec3 newVelocity, Vec3 newSpin) {
        double cap = state.stepSettings.maxSpeed();
        if (bodies.is(body, Bodies.STATIC)) {
            newVelocity.zero();
            newSpin.zero();
        } else if (bodies.is(body, Bodies.DYNAMIC)) {
            int locks = bodies.getInt(body, Bodies.FLAGS);
            Bodies.withoutLocked(locks, newVelocity);
            Bodies.withoutLocked(locks >> 3, newSpin).limit(cap / bodies.getFloat(body, Bodies.OUTER_RADIUS));
        }
        bodies.setVector(body, Bodies.VELOCITY, newVelocity.limit(cap));
        bodies.setVector(body, Bodies.ANGULAR_VELOCITY, newSpin);
    }

    private void setMotion(int body, Vec3 newVelocity, Vec3 newSpin) {
        if (bodies.is(body, Bodies.STATIC)) {
            throw new IllegalStateException(
                    "body " + body + " is static, and cannot have a velocity; make it kinematic");
        }
        dropTarget(body);
        writeVelocity(body, newVelocity, newSpin);
        moved(body);
    }

    /** Call it when a pose or a velocity was set: the cached manifolds and AABBs were predicted from the old ones. */
    void moved(int body) {
        if (bodies.is(body, Bodies.ENABLED)) {
            activity.wake(body);
            state.contacts.invalidateManifolds(body);
            broadPhase.refresh(body);
        }
    }

    private void stop(int body) {
        dropTarget(body);
        writeVelocity(body, velocity.zero(), spin.zero());
    }

    void dropTarget(int body) {
        if (bodies.hasTarget(body)) {
            targeted.dismiss(bodies, Bodies.TARGET_PLACE, body);
            bodies.setFlag(body, Bodies.TARGET_USED, false);
        }
    }
}
