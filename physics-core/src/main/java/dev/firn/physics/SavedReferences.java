package dev.firn.physics;

import dev.firn.physics.engine.PartSpec;
import dev.firn.physics.shape.Geometry;
import dev.firn.physics.shape.Grid;
import dev.firn.physics.shape.Triangles;
import dev.firn.physics.snapshot.Table;
import dev.firn.physics.spline.Spline;
import dev.firn.physics.state.Bodies;
import dev.firn.physics.state.Colliders;
import dev.firn.physics.state.EventLog;
import dev.firn.physics.state.Joints;
import dev.firn.physics.state.Mechanisms;
import dev.firn.physics.state.WorldState;
import dev.firn.physics.stream.Catalogue;
import dev.firn.physics.stream.FieldWriter;
import dev.firn.physics.stream.Fields;
import dev.firn.physics.support.Require;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;

/**
 * The objects that tables refer to, as numbers. A number's low bits are its kind, and the rest is a handle's id or a place in
 * a list of records. Equal forms, shapes and parts are stored once, whether or not they were one object.
 */
final class SavedReferences {
    private static final int KIND_BITS = 3;
    private static final int BODY = 0;
    private static final int JOINT = 1;
    /** An event may name what is gone. */
    private static final int REMOVED_BODY = 2;

    private static final int REMOVED_JOINT = 3;
    private static final int SHAPE = 4;
    private static final int PART = 5;
    private static final int SPLINE = 6;

    private SavedReferences() {}

    private static int number(int kind, int index) {
        return index << KIND_BITS | kind;
    }

    static final class Writer {
        private record Written(Geometry geometry, int shape) {}

        private final Catalogue forms = new Catalogue();
        private final Catalogue shapes = new Catalogue();
        private final Catalogue parts = new Catalogue();
        private final Catalogue splines = new Catalogue();

        /** The last shape written with each fingerprint. It saves encoding a large shape again for every part that shares it. */
        private final Map<Long, Written> written = new TreeMap<>();

        int numberOf(Object object) {
            if (object instanceof Body body) {
                return number(body.isValid() ? BODY : REMOVED_BODY, body.id());
            }
            if (object instanceof Joint joint) {
                return number(joint.isValid() ? JOINT : REMOVED_JOINT, joint.id());
            }
            if (object instanceof Part part) {
                return number(
                        PART,
                        parts.numberOf(SavedParts.write(part)
                                .putInts("shape", shapeOf(part.shape().geometry()))));
            }
            if (object instanceof Spline spline) {
                return number(
                        SPLINE,
                        splines.numberOf(new FieldWriter()
                                .putDoubles("points", spline.points())
                                .putDoubles("ups", spline.ups())
                                .putFlag("closed", spline.closed)));
            }
            // A grid's cells are in the tables.
            return number(SHAPE, shapeOf(object instanceof Grid grid ? grid.palette.empty() : (Geometry) object));
        }

        void writeTo(FieldWriter out) {
            out.putRecords("forms", forms.records())
                    .putRecords("shapes", shapes.records())
                    .putRecords("parts", parts.records())
                    .putRecords("paths", splines.records());
        }

        private int shapeOf(Geometry geometry) {
            Written last = written.get(geometry.fingerprint());
            if (last != null && last.geometry() == geometry) {
                return last.shape();
            }
            Shape shape = Shape.of(geometry);
            FieldWriter record = new FieldWriter().putInts("form", forms.numberOf(SavedForms.write(shape)));
            if (!shape.materials().isEmpty()) {
                record.putRecords(
                                "materials",
                                shape.materials().stream()
                                        .map(SavedParts::write)
                                        .collect(Collectors.toList()))
                        .putInts("material of triangle", SavedParts.materialIndices(shape));
            }
            int number = shapes.numberOf(record);
            written.put(geometry.fingerprint(), new Written(geometry, number));
            return number;
        }
    }

    static final class Reader {
        private final World world;
        private final List<Shape> shapes = new ArrayList<>();
        private final List<Part> parts = new ArrayList<>();
        private final List<Spline> splines = new ArrayList<>();
        private final Map<Integer, Object> handles = new TreeMap<>();

        Reader(Fields saved, World world) {
            this.world = world;
            List<Shape> forms = new ArrayList<>();
            saved.forEach("forms", form -> forms.add(SavedForms.read(form)));
            saved.forEach(
                    "shapes",
                    shape -> shapes.add(withMaterials(Catalogue.entry("form", forms, shape.integer("form")), shape)));
            saved.forEach(
                    "parts",
                    part -> parts.add(SavedParts.read(part, Catalogue.entry("shape", shapes, part.integer("shape")))));
            if (saved.has("paths")) {
                saved.forEach(
                        "paths",
                        path -> splines.add(
                                new Spline(path.doubles("points"), path.doubles("ups"), path.flag("closed"))));
            }
        }

        Object objectOf(int number) {
            int index = number >>> KIND_BITS;
            return switch (number & (1 << KIND_BITS) - 1) {
                case BODY, REMOVED_BODY -> handles.computeIfAbsent(number, unused -> new Body(world, index, null));
                case JOINT, REMOVED_JOINT -> handles.computeIfAbsent(number, unused -> new Joint(world, index, null));
                case SHAPE -> Catalogue.entry("shape", shapes, index).geometry();
                case PART -> Catalogue.entry("part", parts, index);
                case SPLINE -> Catalogue.entry("path", splines, index);
                default -> throw new IllegalArgumentException("the reference " + number + " is of no known kind");
            };
        }

        PartSpec partOf(int number) {
            if (objectOf(number) instanceof Part part) {
                return part.spec();
            }
            throw new IllegalArgumentException("the reference " + number + " is not to a part");
        }

        /** Checks that each reference is what its row needs, so that a restore cannot fail half way. */
        void validate() {
            WorldState state = world.engine.state;
            for (int id = 0; id < state.bodies.rows(); id++) {
                Object handle = state.bodies.getRef(id, Bodies.HANDLE);
                require(
                        state.bodies.exists(id) ? handle instanceof Body body && body.id() == id : handle == null,
                        "body",
                        id);
                if (handle != null) {
                    validateParts(state, id);
                }
            }
            for (int id = 0; id < state.joints.rows(); id++) {
                Object handle = state.joints.getRef(id, Joints.HANDLE);
                require(
                        state.joints.exists(id) ? handle instanceof Joint joint && joint.id() == id : handle == null,
                        "joint",
                        id);
            }
            for (int row = 0; row < state.mechanisms.rows(); row++) {
                boolean path = state.mechanisms.getInt(row, Mechanisms.KIND) == Mechanisms.PATH;
                require(path == state.mechanisms.getRef(row, Mechanisms.SPLINE) instanceof Spline, "mechanism", row);
            }
            EventLog events = state.events;
            Require.within("the number of events", events.publishedCount(), 0, events.rows());
            for (int event = 0; event < events.rows(); event++) {
                Object joint = events.getRef(event, EventLog.JOINT);
                require(
                        events.getRef(event, EventLog.HANDLE_A) instanceof Body
                                && events.getRef(event, EventLog.HANDLE_B) instanceof Body
                                && (joint == null || joint instanceof Joint),
                        "event",
                        event);
            }
        }

        private static void validateParts(WorldState state, int body) {
            Colliders colliders = state.colliders;
            int lastId = -1;
            for (int collider = colliders.firstOf(body); collider != Table.NONE; collider = colliders.next(collider)) {
                require(
                        collider >= 0
                                && collider < colliders.rows()
                                && colliders.body(collider) == body
                                && colliders.getInt(collider, Colliders.PART_ID) > lastId
                                && colliders.getRef(collider, Colliders.PART) instanceof Part part
                                && isShapeOf(state, collider, part.shape().geometry()),
                        "a part of body",
                        body);
                lastId = colliders.getInt(collider, Colliders.PART_ID);
            }
        }

        private static boolean isShapeOf(WorldState state, int collider, Geometry shape) {
            Object own = state.colliders.getRef(collider, Colliders.GEOMETRY);
            int row = state.colliders.getInt(collider, Colliders.GRID);
            return shape instanceof Grid grid
                    ? own instanceof Grid cells && cells.palette == grid.palette && row >= 0 && row < state.grids.rows()
                    : own == shape;
        }

        private static void require(boolean sound, String noun, int id) {
            if (!sound) {
                throw new IllegalArgumentException(noun + " " + id + " refers to the wrong thing");
            }
        }

        private static Shape withMaterials(Shape form, Fields shape) {
            if (!shape.has("materials")) {
                return form;
            }
            Require.within(
                    "the number of triangles of a shape with materials", form.triangleCount(), 1, Triangles.MAX_COUNT);
            List<Material> materials = new ArrayList<>();
            shape.forEach("materials", material -> materials.add(SavedParts.readMaterial(material)));
            return form.withMaterials(materials, shape.ints("material of triangle"));
        }
    }
}
