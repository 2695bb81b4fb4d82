package dev.firn.physics.engine;

import dev.firn.physics.broadphase.BroadPhase;
import dev.firn.physics.island.Activity;
import dev.firn.physics.math.Quat;
import dev.firn.physics.math.Vec3;
import dev.firn.physics.shape.Composite;
import dev.firn.physics.shape.MassData;
import dev.firn.physics.snapshot.Table;
import dev.firn.physics.state.Bodies;
import dev.firn.physics.state.Colliders;
import dev.firn.physics.state.Contacts;
import dev.firn.physics.state.Joints;
import dev.firn.physics.state.Mixing;
import dev.firn.physics.state.WorldState;
import dev.firn.physics.support.Tolerances;
import java.util.List;
import java.util.Objects;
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
    private final BodyMass mass;

    private final Vec3 oldCenter = new Vec3();
    private final Vec3 vector = new Vec3();
    private final Vec3 velocity = new Vec3();
    private final Vec3 spin = new Vec3();

    BodyEditor(WorldState state, BroadPhase broadPhase, Activity activity, MotionEditor motion) {
        this.state = state;
        bodies = state.bodies;
        colliders = state.colliders;
        contacts = state.contacts;
        this.broadPhase = broadPhase;
        this.activity = activity;
        this.motion = motion;
        mass = new BodyMass(state);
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
        int body = bodies.allocate();
        bodies.setRef(body, Bodies.HANDLE, handleForId.apply(body));
        bodies.setInt(body, Bodies.FLAGS, spec.flags);
        bodies.setInt(body, Bodies.AWAKE_PLACE, Table.NONE);
        bodies.setInt(body, Bodies.TARGET_PLACE, Table.NONE);
        bodies.setInt(body, Bodies.ISLAND, Table.NONE);
        bodies.setInt(body, Bodies.FIRST_JOINT_EDGE, Table.NONE);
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
        bodies.place(body, spec.pose, vector);
        bodies.rememberPose(body);
        createColliders(body, spec);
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
        broadPhase.rules.forget(body);
        destroyColliders(body);
        bodies.free(body);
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
        recenter(body);
        attach(body);
    }

    public void setParts(int body, List<PartSpec> parts) {
        BodySpec spec = materialOf(body);
        spec.parts = parts;
        MassData massData = BodyMass.of(spec);
        detach(body);
        destroyColliders(body);
        createColliders(body, spec);
        mass.store(body, massData);
        recenter(body);
        attach(body);
    }

    public void setMass(int body, double kilograms) {
        mass.setMass(body, BodyMass.checked(kilograms));
        motion.wake(body);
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
        refilter(bodies.is(bodyA, Bodies.STATIC) ? bodyB : bodyA);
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
    }

    private void attach(int body) {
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

    /** Moves the centre of mass by r. Every point of the body keeps its velocity, so v becomes v + w × r. */
    private void recenter(int body) {
        bodies.getPoint(body, Bodies.CENTER, oldCenter);
        mass.recenter(body);
        bodies.getPoint(body, Bodies.CENTER, vector).sub(oldCenter);
        bodies.getVector(body, Bodies.VELOCITY, velocity)
                .addCross(bodies.getVector(body, Bodies.ANGULAR_VELOCITY, spin), vector);
        motion.writeVelocity(body, velocity, spin);
    }

    /** What new parts inherit from a body. */
    private BodySpec materialOf(int body) {
        BodySpec spec = new BodySpec();
        spec.flags = bodies.getInt(body, Bodies.FLAGS);
        spec.layer = bodies.getInt(body, Bodies.LAYER);
        spec.mask = bodies.getInt(body, Bodies.MASK);
        spec.density = bodies.getFloat(body, Bodies.DENSITY);
        spec.friction = bodies.getFloat(body, Bodies.FRICTION);
        spec.restitution = bodies.getFloat(body, Bodies.RESTITUTION);
        spec.rolling = bodies.getFloat(body, Bodies.ROLLING);
        spec.frictionRule = Mixing.frictionRule(bodies.getInt(body, Bodies.MIXING));
        spec.waterDensity = bodies.getFloat(body, Bodies.WATER_DENSITY);
        spec.restitutionRule = Mixing.restitutionRule(bodies.getInt(body, Bodies.MIXING));
        spec.mass = bodies.getFloat(body, Bodies.MASS);
        bodies.getVector(body, Bodies.MASS_CENTER, spec.massCenter);
        bodies.getSymmetric(body, Bodies.INERTIA, spec.inertia);
        return spec;
    }

    private void createColliders(int body, BodySpec spec) {
        int next = Table.NONE;
        for (int index = spec.parts.size() - 1; index >= 0; index--) {
            PartSpec part = spec.parts.get(index);
            int collider = colliders.allocate();
            colliders.setInt(collider, Colliders.BODY, body);
            colliders.setInt(collider, Colliders.PART_INDEX, index);
            colliders.setInt(collider, Colliders.NEXT_OF_BODY, next);
            colliders.setInt(collider, Colliders.LEAF, Table.NONE);
            colliders.setInt(collider, Colliders.MOVED_PLACE, Table.NONE);
            colliders.setInt(collider, Colliders.FIRST_EDGE, Table.NONE);
            describeCollider(collider, part, spec);
            next = collider;
        }
        bodies.setInt(body, Bodies.FIRST_COLLIDER, next);
    }

    private void describeCollider(int collider, PartSpec part, BodySpec spec) {
        Quat rotation = part.pose.rotation;
        boolean displaced = !part.pose.position.isZero() || rotation.x != 0 || rotation.y != 0 || rotation.z != 0;
        colliders.setBits(collider, Colliders.FLAGS, Colliders.DISPLACED, displaced);
        colliders.setBits(collider, Colliders.FLAGS, Colliders.SENSOR, part.isSensor(spec));
        colliders.setInt(collider, Colliders.LAYER, Objects.requireNonNullElse(part.layer, spec.layer));
        colliders.setInt(collider, Colliders.MASK, Objects.requireNonNullElse(part.mask, spec.mask));
        colliders.setFloat(collider, Colliders.FRICTION, Objects.requireNonNullElse(part.friction, spec.friction));
        colliders.setFloat(
                collider, Colliders.RESTITUTION, Objects.requireNonNullElse(part.restitution, spec.restitution));
        colliders.setFloat(collider, Colliders.ROLLING, Objects.requireNonNullElse(part.rolling, spec.rolling));
        colliders.setInt(
                collider,
                Colliders.MIXING,
                Mixing.pack(
                        Objects.requireNonNullElse(part.frictionRule, spec.frictionRule),
                        Objects.requireNonNullElse(part.restitutionRule, spec.restitutionRule)));
        colliders.setPoint(collider, Colliders.LOCAL_POSITION, part.pose.position);
        colliders.setRotation(collider, Colliders.LOCAL_ROTATION, rotation);
        // A mesh has no thickness, so a pair with one takes the other shape's margin.
        double thickness = part.geometry instanceof Composite ? Double.POSITIVE_INFINITY : part.geometry.innerRadius();
        colliders.setFloat(
                collider,
                Colliders.MARGIN,
                Math.min(state.stepSettings.speculativeMargin(), Tolerances.MARGIN_INNER_RADIUS_SHARE * thickness));
        colliders.setRef(collider, Colliders.GEOMETRY, part.geometry);
        colliders.setRef(collider, Colliders.PART, part.handle);
    }

    private void destroyColliders(int body) {
        for (int collider = colliders.firstOf(body); collider != Table.NONE; ) {
            int next = colliders.next(collider);
            colliders.free(collider);
            collider = next;
        }
    }
}
