package dev.firn.physics.engine;

import dev.firn.physics.broadphase.BroadPhase;
import dev.firn.physics.island.Activity;
import dev.firn.physics.math.Quat;
import dev.firn.physics.math.Vec3;
import dev.firn.physics.shape.Convex;
import dev.firn.physics.shape.Geometry;
import dev.firn.physics.shape.Grid;
import dev.firn.physics.shape.MassData;
import dev.firn.physics.shape.Surface;
import dev.firn.physics.snapshot.Table;
import dev.firn.physics.state.Bodies;
import dev.firn.physics.state.Colliders;
import dev.firn.physics.state.Compounds;
import dev.firn.physics.state.Contacts;
import dev.firn.physics.state.Mixing;
import dev.firn.physics.state.WorldState;
import dev.firn.physics.support.Hash;
import dev.firn.physics.support.Tolerances;
import java.util.List;

/** Makes a body's colliders, and adds, changes and removes them one at a time. The other parts keep their contacts. */
public final class PartEditor {
    final BodyMass mass;

    private final WorldState state;
    private final Bodies bodies;
    private final Colliders colliders;
    private final Compounds compounds;
    private final Contacts contacts;
    private final BroadPhase broadPhase;
    private final Activity activity;
    private final MotionEditor motion;

    private final BodySpec material = new BodySpec();
    private final MassData piece = new MassData();
    private final Vec3 shift = new Vec3();
    private final Vec3 velocity = new Vec3();
    private final Vec3 spin = new Vec3();

    PartEditor(WorldState state, BroadPhase broadPhase, Activity activity, MotionEditor motion) {
        this.state = state;
        bodies = state.bodies;
        colliders = state.colliders;
        compounds = state.compounds;
        contacts = state.contacts;
        this.broadPhase = broadPhase;
        this.activity = activity;
        this.motion = motion;
        mass = new BodyMass(state);
    }

    /** Returns the new part's id. */
    public int add(int body, PartSpec part) {
        requireFits(body, part);
        makeCompound(body);
        int id = compounds.getInt(compounds.of(body), Compounds.NEXT_PART_ID);
        if (id == Integer.MAX_VALUE - 1) {
            throw new IllegalStateException("body " + body + " has used up its part ids; setParts numbers them afresh");
        }
        int collider = create(body, id, part, materialOf(body));
        compounds.add(collider);
        mass.count(collider, 1);
        countSensor(collider, 1);
        finish(body, collider);
        markMoved(collider);
        return id;
    }

    public void remove(int collider) {
        int body = colliders.body(collider);
        makeCompound(body);
        endContacts(collider);
        countSensor(collider, -1);
        broadPhase.pairs.forget(collider);
        mass.count(collider, -1);
        compounds.remove(collider);
        finish(body, collider);
        releaseShape(collider);
        colliders.free(collider);
    }

    /** It keeps its contacts if it keeps its shape, and those with sensors if it stays convex. A grid keeps its cells if the new shape has the same blocks and no cells. */
    public void replace(int collider, PartSpec part) {
        int body = colliders.body(collider);
        requireFits(body, part);
        BodySpec spec = materialOf(body);
        boolean sameShape = part.geometry == colliders.geometry(collider)
                || (part.geometry instanceof Grid given
                        && given.cellCount() == 0
                        && colliders.geometry(collider) instanceof Grid own
                        && own.palette == given.palette);
        boolean sameKind =
                sameShape || (part.geometry instanceof Convex && colliders.geometry(collider) instanceof Convex);
        if (!sameKind || part.isSensor(spec) != colliders.isSensor(collider)) {
            endContacts(collider);
        } else if (!sameShape) {
            endSolidContacts(collider);
        }
        beginChange(collider);
        if (!sameShape) {
            releaseShape(collider);
            giveShape(collider, part.geometry);
        }
        describe(collider, part, spec);
        endChange(collider);
        for (int edge = contacts.firstEdge(collider); edge != Table.NONE; ) {
            int contact = Contacts.contactOf(edge);
            edge = contacts.nextEdge(edge);
            if (broadPhase.rules.admits(contacts.colliderA(contact), contacts.colliderB(contact))) {
                contacts.combineMaterials(contact);
                contacts.flagModified(contact);
                activity.disturb(contact);
            } else {
                activity.end(contact);
            }
        }
        markMoved(collider);
        endRefusedContacts(collider);
    }

    /** It runs the user's filter, which may throw, so it comes after an edit is complete. */
    private void endRefusedContacts(int collider) {
        for (int edge = contacts.firstEdge(collider); edge != Table.NONE; ) {
            int contact = Contacts.contactOf(edge);
            edge = contacts.nextEdge(edge);
            if (!broadPhase.rules.userAllows(contacts.colliderA(contact), contacts.colliderB(contact))) {
                activity.end(contact);
            }
        }
    }

    /** Call it before a collider's shape, place or mass changes, and {@link #endChange} after. */
    void beginChange(int collider) {
        countSensor(collider, -1);
        if (colliders.isInCompound(collider)) {
            mass.count(collider, -1);
            compounds.count(collider, -1);
        }
    }

    void endChange(int collider) {
        countSensor(collider, 1);
        if (colliders.isInCompound(collider)) {
            compounds.count(collider, 1);
            compounds.refit(collider);
            mass.count(collider, 1);
        }
        finish(colliders.body(collider), collider);
    }

    /** For a body that is in no tree, and has no colliders. */
    void createAll(int body, BodySpec spec) {
        int[] ids = spec.partIds;
        if (spec.parts.size() == 1 && ids == null) {
            bodies.setInt(body, Bodies.FIRST_COLLIDER, create(body, 0, spec.parts.get(0), spec));
            revise(body, colliders.firstOf(body));
            return;
        }
        compounds.create(body);
        for (int index = 0; index < spec.parts.size(); index++) {
            int collider = create(body, ids == null ? index : ids[index], spec.parts.get(index), spec);
            compounds.add(collider);
            revise(body, collider);
        }
        mass.recount(body);
    }

    void destroyAll(int body) {
        for (int collider = colliders.firstOf(body); collider != Table.NONE; ) {
            int next = colliders.next(collider);
            if (colliders.isInCompound(collider)) {
                compounds.remove(collider);
            }
            releaseShape(collider);
            colliders.free(collider);
            collider = next;
        }
        if (bodies.isCompound(body)) {
            compounds.destroy(body);
        }
    }

    /** For a body that is in no tree. */
    void setSensors(int body, boolean sensor) {
        for (int collider = colliders.firstOf(body); collider != Table.NONE; collider = colliders.next(collider)) {
            colliders.setBits(collider, Colliders.FLAGS, Colliders.SENSOR, sensor);
            revise(body, collider);
        }
        if (bodies.isCompound(body)) {
            compounds.setInt(compounds.of(body), Compounds.SENSOR_COUNT, sensor ? compounds.partCount(body) : 0);
            mass.recount(body);
            mass.followParts(body);
            recenter(body);
        }
    }

    void requireRoomForCells(List<PartSpec> parts) {
        long bricks = 0;
        for (PartSpec part : parts) {
            bricks += part.geometry instanceof Grid grid ? grid.brickCount() : 0;
        }
        state.grids.requireRoom(bricks);
    }

    /** Moves the centre of mass by r. Every point of the body keeps its velocity, so v becomes v + w × r. */
    void recenter(int body) {
        bodies.getPoint(body, Bodies.CENTER, shift);
        mass.recenter(body);
        shift.setDifference(bodies.getPoint(body, Bodies.CENTER, velocity), shift);
        if (bodies.is(body, Bodies.DYNAMIC | Bodies.GIVEN_CENTER)) {
            contacts.shiftCenter(body, shift, velocity);
        }
        bodies.getVector(body, Bodies.VELOCITY, velocity)
                .addCross(bodies.getVector(body, Bodies.ANGULAR_VELOCITY, spin), shift);
        motion.writeVelocity(body, velocity, spin);
    }

    /** A body's properties, without its parts, pose or motion. It is scratch. */
    BodySpec materialOf(int body) {
        BodySpec spec = material;
        spec.flags = bodies.getInt(body, Bodies.FLAGS);
        spec.layer = bodies.getInt(body, Bodies.LAYER);
        spec.mask = bodies.getInt(body, Bodies.MASK);
        spec.density = bodies.getFloat(body, Bodies.DENSITY);
        spec.friction = bodies.getFloat(body, Bodies.FRICTION);
        spec.restitution = bodies.getFloat(body, Bodies.RESTITUTION);
        spec.rolling = bodies.getFloat(body, Bodies.ROLLING);
        spec.frictionRule = Mixing.frictionRule(bodies.getInt(body, Bodies.MIXING));
        spec.restitutionRule = Mixing.restitutionRule(bodies.getInt(body, Bodies.MIXING));
        spec.waterDensity = bodies.getFloat(body, Bodies.WATER_DENSITY);
        spec.linearDamping = bodies.getFloat(body, Bodies.LINEAR_DAMPING);
        spec.angularDamping = bodies.getFloat(body, Bodies.ANGULAR_DAMPING);
        spec.gravityScale = bodies.getFloat(body, Bodies.GRAVITY_SCALE);
        spec.sleepSpeed = bodies.getFloat(body, Bodies.SLEEP_SPEED);
        spec.mass = bodies.getFloat(body, Bodies.MASS);
        bodies.getVector(body, Bodies.MASS_CENTER, spec.massCenter);
        bodies.getSymmetric(body, Bodies.INERTIA, spec.inertia);
        return spec;
    }

    private void requireFits(int body, PartSpec part) {
        BodySpec spec = materialOf(body);
        BodyMass.requireVolume(part, spec);
        mass.requireRoomFor(body, part.geometry.weigh(part.density == null ? spec.density : part.density, piece).mass);
        if (part.geometry instanceof Grid grid) {
            state.grids.requireRoom(grid.brickCount());
        }
    }

    private void makeCompound(int body) {
        if (bodies.isCompound(body)) {
            return;
        }
        int collider = colliders.firstOf(body);
        broadPhase.removeProxy(body);
        compounds.create(body);
        compounds.add(collider);
        mass.recount(body);
    }

    private void finish(int body, int collider) {
        revise(body, collider);
        mass.followParts(body);
        recenter(body);
        state.moves.record(body);
        if (bodies.is(body, Bodies.ENABLED)) {
            if (bodies.is(body, Bodies.DYNAMIC)) {
                activity.wake(body);
            }
            broadPhase.reshape(body);
        }
    }

    private void revise(int body, int collider) {
        long hash = Hash.mix(bodies.getInt(body, Bodies.REVISION), colliders.getInt(collider, Colliders.PART_ID));
        bodies.setInt(body, Bodies.REVISION, (int) Fingerprinter.withForm(hash, colliders, collider));
    }

    private void markMoved(int collider) {
        if (bodies.is(colliders.body(collider), Bodies.ENABLED)) {
            broadPhase.pairs.markMoved(collider);
        }
    }

    private void countSensor(int collider, int change) {
        if (colliders.isSensor(collider) && bodies.is(colliders.body(collider), Bodies.ENABLED)) {
            broadPhase.countSensors(colliders.body(collider), change);
        }
    }

    private void endContacts(int collider) {
        while (contacts.firstEdge(collider) != Table.NONE) {
            activity.end(Contacts.contactOf(contacts.firstEdge(collider)));
        }
    }

    private void endSolidContacts(int collider) {
        for (int edge = contacts.firstEdge(collider); edge != Table.NONE; ) {
            int contact = Contacts.contactOf(edge);
            edge = contacts.nextEdge(edge);
            if (contacts.is(contact, Contacts.SENSOR)) {
                contacts.setInt(contact, Contacts.CACHED_AXIS, 0);
            } else {
                activity.end(contact);
            }
        }
    }

    private int create(int body, int id, PartSpec part, BodySpec spec) {
        int collider = colliders.allocate();
        colliders.setInt(collider, Colliders.BODY, body);
        colliders.setInt(collider, Colliders.PART_ID, id);
        colliders.setInt(collider, Colliders.NEXT_OF_BODY, Table.NONE);
        colliders.setInt(collider, Colliders.LEAF, Table.NONE);
        colliders.setInt(collider, Colliders.MOVED_PLACE, Table.NONE);
        colliders.setInt(collider, Colliders.FIRST_EDGE, Table.NONE);
        giveShape(collider, part.geometry);
        describe(collider, part, spec);
        return collider;
    }

    /** A grid's cells are copied into the world's tables. */
    private void giveShape(int collider, Geometry shape) {
        Geometry own = shape instanceof Grid grid ? grid.copyTo(state.grids.create(grid.palette)) : shape;
        colliders.setRef(collider, Colliders.GEOMETRY, own);
        colliders.setInt(collider, Colliders.GRID, own instanceof Grid grid ? grid.row : Table.NONE);
    }

    private void releaseShape(int collider) {
        if (colliders.geometry(collider) instanceof Grid grid) {
            state.grids.destroy(grid);
        }
    }

    private void describe(int collider, PartSpec part, BodySpec spec) {
        Quat rotation = part.pose.rotation;
        boolean displaced = !part.pose.position.isZero() || rotation.x != 0 || rotation.y != 0 || rotation.z != 0;
        colliders.setBits(collider, Colliders.FLAGS, Colliders.DISPLACED, displaced);
        colliders.setBits(collider, Colliders.FLAGS, Colliders.SENSOR, part.isSensor(spec));
        colliders.setBits(
                collider,
                Colliders.FLAGS,
                Colliders.MODIFIES_CONTACTS,
                part.modifiesContacts == null ? spec.is(Bodies.MODIFIES_CONTACTS) : part.modifiesContacts);
        colliders.setInt(collider, Colliders.LAYER, part.layer == null ? spec.layer : part.layer);
        colliders.setInt(collider, Colliders.MASK, part.mask == null ? spec.mask : part.mask);
        colliders.setFloat(collider, Colliders.FRICTION, part.friction == null ? spec.friction : part.friction);
        colliders.setFloat(
                collider, Colliders.RESTITUTION, part.restitution == null ? spec.restitution : part.restitution);
        colliders.setFloat(collider, Colliders.ROLLING, part.rolling == null ? spec.rolling : part.rolling);
        colliders.setInt(
                collider,
                Colliders.MIXING,
                Mixing.pack(
                        part.frictionRule == null ? spec.frictionRule : part.frictionRule,
                        part.restitutionRule == null ? spec.restitutionRule : part.restitutionRule));
        colliders.setPoint(collider, Colliders.LOCAL_POSITION, part.pose.position);
        colliders.setRotation(collider, Colliders.LOCAL_ROTATION, rotation);
        // A mesh has no thickness, so a pair with one takes the other shape's margin.
        double thickness = part.geometry instanceof Surface ? Double.POSITIVE_INFINITY : part.geometry.innerRadius();
        colliders.setFloat(
                collider,
                Colliders.MARGIN,
                Math.min(state.stepSettings.speculativeMargin(), Tolerances.MARGIN_INNER_RADIUS_SHARE * thickness));
        colliders.setFloat(collider, Colliders.DENSITY, part.density == null ? spec.density : part.density);
        colliders.setRef(collider, Colliders.PART, part.handle);
    }
}
