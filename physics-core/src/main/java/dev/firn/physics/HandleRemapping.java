package dev.firn.physics;

import dev.firn.physics.snapshot.SnapshotBuffer;
import dev.firn.physics.snapshot.Table;
import dev.firn.physics.state.Bodies;
import dev.firn.physics.state.Colliders;
import dev.firn.physics.state.EventLog;
import dev.firn.physics.state.Joints;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Moves another world's state into a live one. Every handle and part is chosen first, so user code cannot stop it half way. */
final class HandleRemapping {
    private record ShapeWithObjects(List<@Nullable Object> userObjects, Shape shape) {}

    private final SnapshotBuffer source;
    private final Table sourceBodies;
    private final Table sourceJoints;
    private final Table sourceColliders;
    private final World target;

    /** Null to keep those that the source has. */
    private final SavedWorld.@Nullable UserObjects userObjects;

    private final @Nullable Body[] bodies;
    private final @Nullable Joint[] joints;

    /** By collider. */
    private final @Nullable Part[] parts;

    /** By fingerprint, the last shape whose materials got user objects. A part with the same shape and objects shares it. */
    private final Map<Long, ShapeWithObjects> lastWithObjects = new TreeMap<>();
    /** The handles that the user has chosen. */
    private final Set<Object> given = new LinkedHashSet<>();

    /** One invalid handle for each removed body, however many events name it. */
    private final Map<Integer, Body> removedBodies = new TreeMap<>();

    HandleRemapping(SnapshotBuffer source, World target, SavedWorld.@Nullable UserObjects userObjects) {
        this.source = source;
        this.target = target;
        this.userObjects = userObjects;
        sourceBodies = source.named("body");
        sourceJoints = source.named("joint");
        sourceColliders = source.named("collider");
        bodies = new Body[sourceBodies.rows()];
        joints = new Joint[sourceJoints.rows()];
        parts = new Part[sourceColliders.rows()];
        if (userObjects != null) {
            takeGivenHandles(userObjects);
        }
        Arrays.setAll(bodies, this::chooseBody);
        Arrays.setAll(joints, this::chooseJoint);
    }

    private void takeGivenHandles(SavedWorld.UserObjects source) {
        for (int id = 0; id < bodies.length; id++) {
            Body body = sourceBodies.getRef(id, Bodies.HANDLE) == null ? null : source.handleOfBody(id);
            requireUsable(body, body == null || body.belongsTo(target));
            bodies[id] = body;
        }
        for (int id = 0; id < joints.length; id++) {
            Joint joint = sourceJoints.getRef(id, Joints.HANDLE) == null ? null : source.handleOfJoint(id);
            requireUsable(joint, joint == null || joint.belongsTo(target));
            joints[id] = joint;
        }
    }

    private void requireUsable(@Nullable Object handle, boolean ofTarget) {
        if (handle != null && !(ofTarget && given.add(handle))) {
            throw new IllegalArgumentException(handle + (ofTarget ? " was given twice" : " belongs to another world"));
        }
    }

    void complete() {
        target.engine.requireOutsideTick();
        for (int id = 0; id < bodies.length; id++) {
            if (bodies[id] != null) {
                bodies[id].relabel(id);
            }
        }
        for (int id = 0; id < joints.length; id++) {
            if (joints[id] != null) {
                joints[id].relabel(id);
            }
        }
        target.engine.adopt(source, this::translate);
        Colliders colliders = target.engine.state.colliders;
        for (int collider = 0; collider < parts.length; collider++) {
            Part part = parts[collider];
            if (part != null) {
                colliders.setRef(collider, Colliders.PART, part);
                colliders.bindShape(collider, part.shape().geometry(), target.engine.state.grids);
            }
        }
        EventLog events = target.engine.state.events;
        for (int event = 0; event < events.rows(); event++) {
            renameEventPart(events, event, 0, EventLog.HANDLE_A, EventLog.PART_A);
            renameEventPart(events, event, 1, EventLog.HANDLE_B, EventLog.PART_B);
        }
    }

    /** So that an event's material has its user object. */
    private static void renameEventPart(EventLog events, int event, int side, int handleColumn, int partColumn) {
        int id = events.getInt(event, partColumn);
        if (events.getRef(event, EventLog.PART_WITH_PIECE + side) instanceof Part part
                && events.getRef(event, handleColumn) instanceof Body body
                && body.isValid()
                && body.hasPart(id)
                && areEqual(part, body.part(id))) {
            events.setRef(event, EventLog.PART_WITH_PIECE + side, body.part(id));
        }
    }

    private Object translate(Object foreign) {
        if (foreign instanceof Body body) {
            return body.id() < bodies.length && sourceBodies.getRef(body.id(), Bodies.HANDLE) == body
                    ? Objects.requireNonNull(bodies[body.id()])
                    : removedBodies.computeIfAbsent(body.id(), id -> new Body(target, id, body.userObject()));
        }
        if (foreign instanceof Joint joint) {
            return joint.id() < joints.length && sourceJoints.getRef(joint.id(), Joints.HANDLE) == joint
                    ? Objects.requireNonNull(joints[joint.id()])
                    : new Joint(target, joint.id(), joint.userObject());
        }
        return foreign;
    }

    private @Nullable Body chooseBody(int id) {
        if (!(sourceBodies.getRef(id, Bodies.HANDLE) instanceof Body foreign)) {
            return null;
        }
        Body same = target.engine.state.bodies.isSameGeneration(id, source) ? target.body(id) : null;
        Body own = bodies[id] != null || given.contains(same) ? bodies[id] : same;
        Body body = own != null
                ? own
                : new Body(target, id, userObjects == null ? foreign.userObject() : userObjects.ofBody(id));
        for (int collider = sourceBodies.getInt(id, Bodies.FIRST_COLLIDER);
                collider != Table.NONE;
                collider = sourceColliders.getInt(collider, Colliders.NEXT_OF_BODY)) {
            int partId = sourceColliders.getInt(collider, Colliders.PART_ID);
            Part saved = (Part) Objects.requireNonNull(sourceColliders.getRef(collider, Colliders.PART));
            parts[collider] = own != null && own.isValid() && own.hasPart(partId) && areEqual(saved, own.part(partId))
                    ? own.part(partId)
                    : withUserObjects(saved, id, partId);
        }
        return body;
    }

    private @Nullable Joint chooseJoint(int id) {
        if (!(sourceJoints.getRef(id, Joints.HANDLE) instanceof Joint foreign)) {
            return null;
        }
        Joint same = target.engine.state.joints.isSameGeneration(id, source) ? target.joint(id) : null;
        Joint own = joints[id] != null || given.contains(same) ? joints[id] : same;
        return own != null
                ? own
                : new Joint(target, id, userObjects == null ? foreign.userObject() : userObjects.ofJoint(id));
    }

    private static boolean areEqual(Part a, Part b) {
        return a == b
                || (a.shape().type() == b.shape().type()
                        && a.shape().geometry().fingerprint()
                                == b.shape().geometry().fingerprint()
                        && SavedParts.write(a)
                                .bytes()
                                .equals(SavedParts.write(b).bytes()));
    }

    private Part withUserObjects(Part saved, int body, int index) {
        if (userObjects == null) {
            return saved;
        }
        Object object = userObjects.ofPart(body, index);
        List<@Nullable Object> objects = new ArrayList<>();
        for (int material = 0,
                        count =
                                saved.shape().materials().size()
                                        + saved.shape().blocks().size();
                material < count;
                material++) {
            objects.add(userObjects.ofMaterial(body, index, material));
        }
        Part part = objects.stream().allMatch(Objects::isNull)
                ? saved
                : SavedParts.withShape(saved, withMaterialObjects(saved.shape(), objects));
        return object == null ? part : part.userObject(object);
    }

    private Shape withMaterialObjects(Shape bare, List<@Nullable Object> objects) {
        ShapeWithObjects last = lastWithObjects.get(bare.geometry().fingerprint());
        if (last != null
                && last.shape().type() == bare.type()
                && IntStream.range(0, objects.size())
                        .allMatch(i -> last.userObjects().get(i) == objects.get(i))) {
            return last.shape();
        }
        Shape shape = bare.type() == ShapeType.GRID ? gridWith(bare, objects) : surfaceWith(bare, objects);
        lastWithObjects.put(bare.geometry().fingerprint(), new ShapeWithObjects(objects, shape));
        return shape;
    }

    private static Shape surfaceWith(Shape bare, List<@Nullable Object> objects) {
        List<Material> materials = new ArrayList<>();
        for (Material material : bare.materials()) {
            materials.add(material.userObject(objects.get(materials.size())));
        }
        return bare.withMaterials(materials, SavedParts.materialIndices(bare));
    }

    private static Shape gridWith(Shape bare, List<@Nullable Object> objects) {
        List<Block> blocks = new ArrayList<>();
        for (Block block : bare.blocks()) {
            Material material = block.material();
            blocks.add(material == null ? block : block.material(material.userObject(objects.get(blocks.size()))));
        }
        return Shapes.grid(bare.cellSize(), blocks);
    }
}
