package dev.firn.formats.file;

import dev.firn.physics.Body;
import dev.firn.physics.Hit;
import dev.firn.physics.Hits;
import dev.firn.physics.Move;
import dev.firn.physics.Mover;
import dev.firn.physics.Queries;
import dev.firn.physics.QueryFilter;
import dev.firn.physics.Shape;
import dev.firn.physics.World;
import dev.firn.scenes.Answer;
import dev.firn.scenes.Scene;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import org.joml.Quaternionf;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/** Reads one of the {@code queries}, for one world. */
final class QueryReader {
    static final Keys<Mover> KEYS = Keys.<Mover>of(
                    "name",
                    "type",
                    "mask",
                    "sensors",
                    "ignore",
                    "body",
                    "shape",
                    "position",
                    "rotation",
                    "direction",
                    "maxDistance",
                    "all",
                    "displacement")
            .and("stepHeight", (mover, value) -> mover.stepHeight(value.number()))
            .and("maxSlope", (mover, value) -> mover.maxSlope(value.number()))
            .and("snapDistance", (mover, value) -> mover.snapDistance(value.number()));

    private static final double DEFAULT_DISTANCE = 1000;

    enum Type {
        RAY,
        CAST,
        OVERLAP,
        CLOSEST,
        CONTACTS,
        MOVE
    }

    /** A query whose keys are checked. Their values are read later, once its world exists. */
    record Entry(
            String name,
            Type type,
            JsonMembers fields,
            @Nullable Shape shape) implements Named {
        @Override
        public Value source() {
            return fields.object();
        }

        void addTo(Scene scene) {
            scene.addQuery(name, question(scene.world(), reference -> scene.body(reference.text())));
        }

        /** Runs it once, so that bad arguments are refused while the file is read. */
        void validate(DryRun dryRun) {
            source().blame(() -> question(dryRun.world(), dryRun::body).get());
        }

        private Supplier<Answer> question(World world, Function<Value, Body> bodies) {
            QueryReader reader = new QueryReader(this, world, bodies);
            return switch (type) {
                case RAY, CAST -> reader::cast;
                case OVERLAP -> reader::overlap;
                case CLOSEST -> reader::closest;
                case CONTACTS -> () -> reader.contacts(bodies.apply(fields.require("body")));
                case MOVE -> reader::move;
            };
        }
    }

    private final JsonMembers fields;
    private final @Nullable Shape shape;
    private final Queries queries;
    private final QueryFilter filter;
    private final Vector3d position;
    private final Quaternionf rotation;
    private final double maxDistance;
    private final Hit hit = new Hit();
    private final Hits hits = new Hits();

    private QueryReader(Entry entry, World world, Function<Value, Body> bodies) {
        fields = entry.fields();
        shape = entry.shape();
        queries = new Queries(world);
        filter = QueryFilter.SOLIDS
                .layers(fields.get("mask", Value::bits, -1))
                .sensors(fields.get("sensors", Value::flag, false))
                .ignoring(fields.items("ignore").stream().map(bodies).toArray(Body[]::new));
        position = entry.type() == Type.CONTACTS ? new Vector3d() : vector("position");
        rotation = fields.get("rotation", value -> value.quaternion(QueryReader::quaternion), new Quaternionf());
        maxDistance = fields.number("maxDistance", DEFAULT_DISTANCE);
    }

    /** Reads a query; {@code number} is its position in the list, for messages about one without a name. */
    static Entry read(Value item, int number, Assets assets) {
        JsonMembers fields = KEYS.read(Named.call(item, "query", number));
        Type type = fields.require("type").choice(Type.values());
        refuseKeysOfOtherTypes(fields, type);
        fields.refuseWithout("rotation", "shape");
        Value shape = type == Type.CAST ? fields.require("shape") : fields.find("shape");
        return new Entry(fields.require("name").text(), type, fields, shape == null ? null : oneShape(shape, assets));
    }

    private static void refuseKeysOfOtherTypes(JsonMembers fields, Type type) {
        List<String> own = switch (type) {
            case RAY -> List.of("position", "direction", "maxDistance", "all");
            case CAST -> List.of("position", "direction", "maxDistance", "all", "shape", "rotation");
            case OVERLAP -> List.of("position", "shape", "rotation");
            case CLOSEST -> List.of("position", "shape", "rotation", "maxDistance");
            case CONTACTS -> List.of("body");
            case MOVE -> List.of("position", "shape", "displacement", "stepHeight", "maxSlope", "snapDistance");
        };
        fields.values().forEach((key, value) -> {
            if (!own.contains(key)
                    && !List.of("name", "type", "mask", "sensors", "ignore").contains(key)) {
                throw value.place().error(value + " does not go with the type " + Spelling.quote(Value.wordFor(type)));
            }
        });
    }

    private static Shape oneShape(Value shape, Assets assets) {
        List<Shape> shapes = ShapeReader.read(shape, false, assets);
        if (shapes.size() > 1 || shapes.get(0).triangleCount() > 0) {
            throw shape.place().error(shape + " must be one convex shape");
        }
        return shapes.get(0);
    }

    private Answer cast() {
        Vector3d direction = vector("direction");
        if (fields.get("all", Value::flag, false)) {
            if (shape == null) {
                queries.castRayAll(position, direction, maxDistance, filter, hits);
            } else {
                queries.castShapeAll(shape, position, rotation, direction, maxDistance, filter, hits);
            }
            return answer(along(direction, maxDistance), Answer.list(hits));
        }
        boolean met = shape == null
                ? queries.castRay(position, direction, maxDistance, filter, hit)
                : queries.castShape(shape, position, rotation, direction, maxDistance, filter, hit);
        return answer(along(direction, met ? hit.distance() : maxDistance), Answer.list(hit));
    }

    private Answer overlap() {
        if (shape == null) {
            queries.overlapPoint(position, filter, hits);
        } else {
            queries.overlapShape(shape, position, rotation, filter, hits);
        }
        return answer(position, Answer.list(hits));
    }

    private Answer closest() {
        if (shape == null) {
            queries.closestPoint(position, maxDistance, filter, hit);
        } else {
            queries.closestPoints(shape, position, rotation, maxDistance, filter, hit);
        }
        return answer(position, Answer.list(hit));
    }

    /** A removed body has no contacts and no position. */
    private Answer contacts(Body body) {
        if (!body.isValid()) {
            return answer(position.set(0, 0, 0), List.of());
        }
        queries.contacts(body, filter, hits);
        return answer(body.position(position), Answer.list(hits));
    }

    private Answer move() {
        if (shape == null) {
            throw fields.object().place().error(fields.object() + " needs a capsule as its \"shape\"");
        }
        Move move = new Move();
        queries.move(KEYS.apply(fields, Mover.walking(shape)), position, vector("displacement"), filter, move);
        return answer(move.position(new Vector3d()), Answer.list(move.met()));
    }

    private Answer answer(Vector3d end, List<Hit> found) {
        return new Answer(position, end, shape, rotation, found);
    }

    private Vector3d along(Vector3d way, double distance) {
        double share = distance / Math.sqrt(way.x * way.x + way.y * way.y + way.z * way.z);
        return new Vector3d(position.x + share * way.x, position.y + share * way.y, position.z + share * way.z);
    }

    private Vector3d vector(String key) {
        return fields.require(key).vector(Vector3d::new);
    }

    private static Quaternionf quaternion(double x, double y, double z, double w) {
        return new Quaternionf((float) x, (float) y, (float) z, (float) w);
    }
}
