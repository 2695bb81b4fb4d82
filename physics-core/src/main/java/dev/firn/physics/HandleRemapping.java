package dev.firn.physics;

import dev.firn.physics.snapshot.Table;
import dev.firn.physics.state.Colliders;
import dev.firn.physics.state.WorldState;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Moves a saved world's state into a live one. Every handle and part is chosen first, so user code cannot stop it half way. */
final class HandleRemapping {
    private record ShapeWithObjects(List<@Nullable Object> userObjects, Shape shape) {}

    private final World source;
    private final World target;
    private final SavedWorld.UserObjects userObjects;

    private final @Nullable Body[] bodies;
    private final @Nullable Joint[] joints;

    /** By collider. */
    private final @Nullable Part[] parts;

    /** By fingerprint, the last shape whose materials got user objects. A part with the same shape and objects shares it. */
    private final Map<Long, ShapeWithObjects> lastWithObjects = new TreeMap<>();
    /** One invalid handle for each removed body, however many events name it. */
    private final Map<Integer, Body> removedBodies = new TreeMap<>();

    HandleRemapping(World source, World target, SavedWorld.UserObjects userObjects) {
        this.source = source;
        this.target = target;
        this.userObjects = userObjects;
        WorldState state = source.engine.state;
        bodies = new Body[state.bodies.rows()];
        joints = new Joint[state.joints.rows()];
        parts = new Part[state.colliders.rows()];
        source.bodies().forEach(body -> chooseBody(body.id()));
        source.joints().forEach(joint -> chooseJoint(joint.id()));
    }

    void complete() {
        target.engine.adopt(source.engine, this::translate);
        Colliders colliders = target.engine.state.colliders;
        for (int collider = 0; collider < parts.length; collider++) {
            Part part = parts[collider];
            if (part != null) {
                colliders.setRef(collider, Colliders.PART, part);
                colliders.setRef(collider, Colliders.GEOMETRY, part.shape().geometry());
            }
        }
    }

    private Object translate(Object foreign) {
        if (foreign instanceof Body body) {
            return body.isValid()
                    ? Objects.requireNonNull(bodies[body.id()])
                    : removedBodies.computeIfAbsent(body.id(), id -> new Body(target, id, null));
        }
        if (foreign instanceof Joint joint) {
            return joint.isValid() ? Objects.requireNonNull(joints[joint.id()]) : new Joint(target, joint.id(), null);
        }
        return foreign;
    }

    private void chooseBody(int id) {
        Body own = source.engine.state.bodies.isSameGeneration(id, target.engine.state.bodies) ? target.body(id) : null;
        bodies[id] = own != null ? own : new Body(target, id, userObjects.ofBody(id));
        List<Part> ownParts = own != null ? own.parts() : List.of();
        Colliders colliders = source.engine.state.colliders;
        for (int collider = colliders.firstOf(id); collider != Table.NONE; collider = colliders.next(collider)) {
            int index = colliders.getInt(collider, Colliders.PART_INDEX);
            Part saved = source.partOf(collider);
            parts[collider] = index < ownParts.size() && areEqual(saved, ownParts.get(index))
                    ? ownParts.get(index)
                    : withUserObjects(saved, id, index);
        }
    }

    private void chooseJoint(int id) {
        Joint own =
                source.engine.state.joints.isSameGeneration(id, target.engine.state.joints) ? target.joint(id) : null;
        joints[id] = own != null ? own : new Joint(target, id, userObjects.ofJoint(id));
    }

    private static boolean areEqual(Part a, Part b) {
        return a.shape().type() == b.shape().type()
                && a.shape().geometry().fingerprint() == b.shape().geometry().fingerprint()
                && SavedParts.write(a).bytes().equals(SavedParts.write(b).bytes());
    }

    private Part withUserObjects(Part saved, int body, int index) {
        Object object = userObjects.ofPart(body, index);
        List<@Nullable Object> objects = new ArrayList<>();
        for (int material = 0, count = saved.shape().materials().size(); material < count; material++) {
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
        List<Material> materials = new ArrayList<>();
        for (Material material : bare.materials()) {
            materials.add(material.userObject(objects.get(materials.size())));
        }
        Shape shape = bare.withMaterials(materials, SavedParts.materialIndices(bare));
        lastWithObjects.put(bare.geometry().fingerprint(), new ShapeWithObjects(objects, shape));
        return shape;
    }
}
