package dev.firn.physics.engine;

import dev.firn.physics.broadphase.BroadPhase;
import dev.firn.physics.island.Activity;
import dev.firn.physics.math.Mat3;
import dev.firn.physics.math.Vec3;
import dev.firn.physics.shape.MassData;
import dev.firn.physics.snapshot.IntList;
import dev.firn.physics.snapshot.Table;
import dev.firn.physics.state.Bodies;
import dev.firn.physics.state.Colliders;
import dev.firn.physics.state.Contacts;
import dev.firn.physics.state.Joints;
import dev.firn.physics.state.Mixing;
import dev.firn.physics.state.WorldState;
import java.util.List;
import java.util.function.IntFunction;

/** Adds and removes bodies, and changes what they are. Whatever can be refused is refused before anything changes. */
public final class BodyEditor {
    private final WorldState state;
    private final Bodies bodies;
    private final Colliders colliders;
    private final Contacts contacts;
    private final BroadPhase broadPhase;
    private final Activity activity;
    private final MotionEditor motion;
    private final PartEditor parts;
    private final BodyMass mass;

    private final IntList refused = new IntList("refused contact");
    private final Vec3 vector = new Vec3();
    private final Vec3 velocity = new Vec3();
    private final Vec3 spin = new Vec3();

    BodyEditor(WorldState state, BroadPhase broadPhase, Activity activity, MotionEditor motion, PartEditor parts) {
        this.state = state;
        bodies = state.bodies;
        colliders = state.colliders;
        contacts = state.contacts;
        this.broadPhase = broadPhase;
        this.activity = activity;
        this.motion = motion;
        this.parts = parts;
        mass = parts.mass;
    }

    /** Returns the new body's id. */
    public int add(BodySpec spec, IntFunction<Object> handleForId) {
        return add(spec, BodyMass.of(spec), handleForId);
    }

    /** With these mass properties, whatever its parts weigh. */
    public int add(BodySpec spec, MassData massData, IntFunction<Object> handleForId) {
        if (spec.is(Bodies.STATIC) && !(spec.velocity.isZero() && spec.spin.isZero())) {
            throw new IllegalArgumentException("a static body cannot have a velocity; make it kinematic");
        }
        parts.requireRoomForCells(spec.parts);
        int body = bodies.allocate();
        bodies.setRef(body, Bodies.HANDLE, handleForId.apply(body));
        bodies.setInt(body, Bodies.FLAGS, spec.flags);
        bodies.setInt(body, Bodies.AWAKE_PLACE, Table.NONE);
        bodies.setInt(body, Bodies.TARGET_PLACE, Table.NONE);
        bodies.setInt(body, Bodies.ISLAND, Table.NONE);
        bodies.setInt(body, Bodies.COMPOUND, Table.NONE);
        bodies.setInt(body, Bodies.FIRST_PAIRED_COLLIDER, Table.NONE);
        bodies.setInt(body, Bodies.FIRST_JOINT_EDGE, Table.NONE);
        bodies.setInt(body, Bodies.VEHICLE, Table.NONE);
        bodies.setInt(body, Bodies.FIRST_WHEEL_ON, Table.NONE);
        bodies.setInt(body, Bodies.LAYER, spec.layer);
        bodies.setInt(body, Bodies.MASK, spec.mask);
        bodies.setFloat(body, Bodies.DENSITY, spec.density);
        bodies.setFloat(body, Bodies.FRICTION, spec.friction);
        bodies.setFloat(body, Bodies.RESTITUTION, spec.restitution);
        bodies.setFloat(body, Bodies.ROLLING, spec.rolling);
        bodies.setInt(body, Bodies.MIXING, Mixing.pack(spec.frictionRule, spec.restitutionRule));
        bodies.setVector(body, Bodies.SURFACE_VELOCITY, spec.surfaceVelocity);
        bodies.setVector(body, Bodies.SOLID_SIDE, spec.solidSide);
        bodies.setFloat(body, Bodies.WATER_DENSITY, spec.waterDensity);
        bodies.setFloat(body, Bodies.WATER_DRAG, spec.waterDrag);
        bodies.setFloat(body, Bodies.LINEAR_DAMPING, spec.linearDamping);
        bodies.setFloat(body, Bodies.ANGULAR_DAMPING, spec.angularDamping);
        bodies.setFloat(body, Bodies.GRAVITY_SCALE, spec.gravityScale);
        bodies.setFloat(body, Bodies.SLEEP_SPEED, spec.sleepSpeed);
        bodies.setFloat(body, Bodies.STRENGTH, spec.strength);
        bodies.place(body, spec.pose, vector);
        bodies.rememberPose(body);
        parts.createAll(body, spec);
        mass.store(body, massData);
        mass.recenter(body);
        motion.writeVelocity(body, velocity.set(spec.velocity), spin.set(spec.spin));
        attach(body);
        return body;
    }

    public void remove(int body) {
        detach(body);
        while (state.joints.firstEdgeOf(body) != Table.NONE) {
            activity.destroyJoint(Joints.jointOf(state.joints.firstEdgeOf(body)));
        }
        state.vehicles.destroyOf(body);
        broadPhase.rules.forget(body);
        parts.destroyAll(body);
        bodies.free(body);
    }

    public void removeVehicle(int chassis) {
        activity.liftWheelsOf(chassis);
        state.vehicles.destroyOf(chassis);
        motion.wake(chassis);
    }

    public void setEnabled(int body, boolean enabled) {
        if (enabled != bodies.is(body, Bodies.ENABLED)) {
            detach(body);
            bodies.setFlag(body, Bodies.ENABLED, enabled);
            attach(body);
        }
    }

    public void setType(int body, int type) {
        if (bodies.is(body, type)) {
            return;
        }
        if (type == Bodies.DYNAMIC) {
            mass.requireCanBeDynamic(body);
        }
        detach(body);
        bodies.setFlag(body, Bodies.ANY_TYPE, false);
        bodies.setFlag(body, type, true);
        parts.recenter(body);
        attach(body);
    }

    public void setParts(int body, List<PartSpec> newParts) {
        BodySpec spec = parts.materialOf(body).copy();
        spec.parts = newParts;
        parts.requireRoomForCells(newParts);
        MassData massData = BodyMass.of(spec);
        detach(body);
        parts.destroyAll(body);
        parts.createAll(body, spec);
        mass.store(body, massData);
        parts.recenter(body);
        attach(body);
    }

    public void setMass(int body, double kilograms) {
        mass.setMass(body, BodyMass.checked(kilograms));
        motion.wake(body);
    }

    public void setCenterOfMass(int body, Vec3 center) {
        bodies.setVector(body, Bodies.MASS_CENTER, center);
        bodies.setFlag(body, Bodies.GIVEN_CENTER, true);
        parts.recenter(body);
        motion.moved(body);
    }

    public void setInertia(int body, Mat3 tensor) {
        mass.storeInertia(body, tensor);
        bodies.setFlag(body, Bodies.GIVEN_INERTIA, true);
        motion.wake(body);
    }

    public void setSensor(int body, boolean sensor) {
        for (int collider = colliders.firstOf(body); collider != Table.NONE; collider = colliders.next(collider)) {
            BodyMass.requireCanBeWater(
                    colliders.geometry(collider), sensor && bodies.getFloat(body, Bodies.WATER_DENSITY) > 0);
        }
        if (sensor != bodies.is(body, Bodies.SENSOR)
                || state.compounds.sensorCount(body) != (sensor ? state.compounds.partCount(body) : 0)) {
            detach(body);
            bodies.setFlag(body, Bodies.SENSOR, sensor);
            parts.setSensors(body, sensor);
            attach(body);
        }
    }

    /** The filter is asked about every pair before any ends, in case it throws. */
    public void askFilterAgain(int body) {
        refused.resize(0);
        for (int edge = contacts.firstEdgeOfBody(body); edge != Table.NONE; edge = contacts.nextEdgeOfBody(edge)) {
            int contact = Contacts.contactOf(edge);
            if (!broadPhase.rules.userAllows(contacts.colliderA(contact), contacts.colliderB(contact))) {
                refused.add(contact);
            }
        }
        for (int i = 0; i < refused.size(); i++) {
            activity.end(refused.get(i));
        }
        refilter(body);
    }

    public void setFlag(int body, int flag, boolean on) {
        bodies.setFlag(body, flag, on);
        contacts.invalidateManifolds(body);
        motion.wake(body);
    }

    public void setSurfaceVelocity(int body, Vec3 surfaceVelocity) {
        bodies.setVector(body, Bodies.SURFACE_VELOCITY, surfaceVelocity);
        setFlag(body, Bodies.CONVEYS, !surfaceVelocity.isZero());
    }

    public void setLocks(int body, int locks) {
        bodies.setFlag(body, Bodies.LOCKS, false);
        bodies.setFlag(body, locks, true);
        motion.writeVelocity(
                body,
                bodies.getVector(body, Bodies.VELOCITY, velocity),
                bodies.getVector(body, Bodies.ANGULAR_VELOCITY, spin));
        motion.moved(body);
    }

    public void setNumber(int body, int column, double value) {
        bodies.setFloat(body, column, value);
        motion.wake(body);
    }

    /** Sets a number on the body and on every part, and has the contacts that exist use it. */
    public void setMaterial(int body, int bodyColumn, int colliderColumn, double value) {
        for (int collider = colliders.firstOf(body); collider != Table.NONE; collider = colliders.next(collider)) {
            colliders.setFloat(collider, colliderColumn, value);
        }
        for (int edge = contacts.firstEdgeOfBody(body); edge != Table.NONE; edge = contacts.nextEdgeOfBody(edge)) {
            contacts.combineMaterials(Contacts.contactOf(edge));
        }
        contacts.invalidateManifolds(body);
        setNumber(body, bodyColumn, value);
    }

    public void setFilter(int body, int layer, int mask) {
        bodies.setInt(body, Bodies.LAYER, layer);
        bodies.setInt(body, Bodies.MASK, mask);
        for (int collider = colliders.firstOf(body); collider != Table.NONE; collider = colliders.next(collider)) {
            colliders.setInt(collider, Colliders.LAYER, layer);
            colliders.setInt(collider, Colliders.MASK, mask);
        }
        refilter(body);
    }

    public void setIgnored(int bodyA, int bodyB, boolean ignored) {
        broadPhase.rules.setIgnored(bodyA, bodyB, ignored);
        refilterPair(bodyA, bodyB);
    }

    void refilterPair(int bodyA, int bodyB) {
        boolean firstIsStatic = bodies.is(bodyA, Bodies.STATIC);
        refilter(firstIsStatic ? bodyB : bodyA);
        wakeIfOnWheels(firstIsStatic ? bodyA : bodyB);
    }

    private void refilter(int body) {
        for (int edge = contacts.firstEdgeOfBody(body); edge != Table.NONE; ) {
            int contact = Contacts.contactOf(edge);
            edge = contacts.nextEdgeOfBody(edge);
            if (!broadPhase.rules.admits(contacts.colliderA(contact), contacts.colliderB(contact))) {
                activity.end(contact);
            }
        }
        if (bodies.is(body, Bodies.ENABLED)) {
            broadPhase.markMoved(body);
        }
        wakeIfOnWheels(body);
    }

    /** Wheels have no contacts whose end would wake it. */
    private void wakeIfOnWheels(int body) {
        if (bodies.getInt(body, Bodies.VEHICLE) != Table.NONE) {
            motion.wake(body);
        }
    }

    private void attach(int body) {
        if (bodies.is(body, Bodies.KINEMATIC)) {
            state.times.ramps.forget(body);
        }
        state.moves.record(body);
        if (bodies.is(body, Bodies.ENABLED)) {
            activity.add(body);
            broadPhase.add(body);
        }
    }

    private void detach(int body) {
        motion.release(body);
        if (bodies.is(body, Bodies.ENABLED)) {
            activity.remove(body);
            broadPhase.remove(body);
        }
    }
}
