package dev.firn.physics.engine;

import dev.firn.physics.shape.Geometry;
import dev.firn.physics.shape.Grid;
import dev.firn.physics.snapshot.Layout;
import dev.firn.physics.snapshot.Layout.Column;
import dev.firn.physics.snapshot.Mismatch;
import dev.firn.physics.snapshot.SnapshotBuffer;
import dev.firn.physics.snapshot.Table;
import dev.firn.physics.state.Bodies;
import dev.firn.physics.state.Colliders;
import dev.firn.physics.state.Contacts;
import dev.firn.physics.state.EventLog;
import dev.firn.physics.state.Joints;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Searches two snapshots for their most telling difference. One body that diverges changes the lists, trees and colours of many
 * others, so what users can see is searched first.
 */
public final class Comparison {
    private static final List<String> MOTION = List.of("position", "rotation", "velocity", "angular velocity");
    private static final List<String> PROPERTIES = List.of("flags", "layer", "mask", "combine rules");

    private final SnapshotBuffer first;
    private final SnapshotBuffer second;
    private final ToIntFunction<Object> idOfBody;

    private interface RowCheck {
        @Nullable
        Mismatch check(Table a, Table b, int row);
    }

    private Comparison(SnapshotBuffer first, SnapshotBuffer second, ToIntFunction<Object> idOfBody) {
        this.first = first;
        this.second = second;
        this.idOfBody = idOfBody;
    }

    public static Optional<Mismatch> firstDifference(
            SnapshotBuffer first, SnapshotBuffer second, ToIntFunction<Object> idOfBody) {
        Comparison search = new Comparison(first, second, idOfBody);
        return Stream.<Supplier<Optional<Mismatch>>>of(
                        search::motion,
                        () -> search.bodies(Comparison::isProperty),
                        search::parts,
                        search::joints,
                        search::jointAxes,
                        search::contacts,
                        search::events,
                        () -> search.bodies(column -> true),
                        () -> first.firstDifference(second))
                .map(Supplier::get)
                .filter(Optional::isPresent)
                .findFirst()
                .orElse(Optional.empty());
    }

    private Optional<Mismatch> motion() {
        List<Column> motion = MOTION.stream().map(first.named("body")::column).collect(Collectors.toList());
        return search("body", (a, b, body) -> {
            Mismatch found = Mismatch.between("type", typeOf(a, body), typeOf(b, body));
            if (found == null && hasBody(a, body)) {
                found = Mismatch.inRows(a, b, body, motion);
                found = found != null ? found : Mismatch.between("state", stateOf(a, body), stateOf(b, body));
            }
            return found == null ? null : found.in("body " + body, body);
        });
    }

    private Optional<Mismatch> bodies(Predicate<Column> wanted) {
        List<Column> columns = columns("body", wanted);
        return search("body", (a, b, body) -> {
            Mismatch found = hasBody(a, body) ? Mismatch.inRows(a, b, body, columns) : null;
            return found == null ? null : found.in("body " + body, body);
        });
    }

    /** By body and place, since equal parts need not be in equal rows. */
    private Optional<Mismatch> parts() {
        Table a = first.named("collider");
        Table b = second.named("collider");
        List<Column> columns = columns("collider", Comparison::isProperty);
        return search("body", (bodiesA, bodiesB, body) -> {
            if (!hasBody(bodiesA, body)) {
                return null;
            }
            List<Integer> partsA = partsOf(bodiesA, a, body);
            List<Integer> partsB = partsOf(bodiesB, b, body);
            if (partsA.size() != partsB.size()) {
                return Mismatch.of("number of parts", partsA.size(), partsB.size())
                        .in("body " + body, body);
            }
            for (int part = 0; part < partsA.size(); part++) {
                Mismatch found = Mismatch.between("shape", shapeOf(a, partsA.get(part)), shapeOf(b, partsB.get(part)));
                found = found != null ? found : Mismatch.inRows(a, partsA.get(part), b, partsB.get(part), columns);
                if (found != null) {
                    return found.in("part " + part + " of body " + body, body);
                }
            }
            return null;
        });
    }

    private Optional<Mismatch> joints() {
        List<Column> columns = columns(
                "joint",
                column -> isProperty(column)
                        || column.name().equals("type")
                        || column.name().equals("bodies"));
        return search("joint", (a, b, joint) -> {
            boolean inA = has(a, joint, Joints.FLAGS, Joints.EXISTS);
            Mismatch found = Mismatch.between("presence", inA, has(b, joint, Joints.FLAGS, Joints.EXISTS));
            found = found == null && inA ? Mismatch.inRows(a, b, joint, columns) : found;
            return found == null ? null : found.in("joint " + joint, Table.NONE);
        });
    }

    private Optional<Mismatch> jointAxes() {
        Table a = first.named("joint freedom");
        Table b = second.named("joint freedom");
        int next = a.column("next").offset();
        List<Column> columns = columns("joint freedom", column -> !column.name().equals("next"));
        return search("joint", (jointsA, jointsB, joint) -> {
            if (!has(jointsA, joint, Joints.FLAGS, Joints.EXISTS)) {
                return null;
            }
            List<Integer> rowsA = chain(a, jointsA.getInt(joint, Joints.FIRST_AXIS), next);
            List<Integer> rowsB = chain(b, jointsB.getInt(joint, Joints.FIRST_AXIS), next);
            Mismatch found = Mismatch.between("number of limited or driven axes", rowsA.size(), rowsB.size());
            for (int i = 0; found == null && i < rowsA.size(); i++) {
                found = Mismatch.inRows(a, rowsA.get(i), b, rowsB.get(i), columns);
            }
            return found == null ? null : found.in("joint " + joint, Table.NONE);
        });
    }

    private Optional<Mismatch> contacts() {
        List<Column> columns = columns("contact", column -> true);
        return search("contact", (a, b, contact) -> {
            Mismatch found = Mismatch.between("pair", pairOf(a, contact), pairOf(b, contact));
            if (found != null) {
                return found.in("contact " + contact, Table.NONE);
            }
            found = Mismatch.inRows(a, b, contact, columns);
            return found == null ? null : found.in("contact " + contact + " of " + pairOf(a, contact), Table.NONE);
        });
    }

    /** Compares only the bodies that they name. The last search covers every column that is not a reference. */
    private Optional<Mismatch> events() {
        return search("event", (a, b, event) -> {
            Mismatch found = Mismatch.between("bodies", partiesTo(a, event), partiesTo(b, event));
            return found == null ? null : found.in("event " + event, Table.NONE);
        });
    }

    /** Goes on to the end of the longer table. */
    private Optional<Mismatch> search(String table, RowCheck check) {
        Table a = first.named(table);
        Table b = second.named(table);
        for (int row = 0; row < Math.max(a.rows(), b.rows()); row++) {
            Mismatch found = check.check(a, b, row);
            if (found != null) {
                return Optional.of(found);
            }
        }
        return Optional.empty();
    }

    private List<Column> columns(String table, Predicate<Column> wanted) {
        return first.named(table).columns().stream().filter(wanted).collect(Collectors.toList());
    }

    /** Most ints are links to other rows, and a part's bounds follow from the rest. */
    private static boolean isProperty(Column column) {
        return column.type() == Layout.Type.INT
                ? PROPERTIES.contains(column.name())
                : !column.name().equals("bounds");
    }

    private static boolean has(Table table, int row, int column, int flags) {
        return row < table.rows() && table.hasAny(row, column, flags);
    }

    private static boolean hasBody(Table bodies, int body) {
        return has(bodies, body, Bodies.FLAGS, Bodies.ANY_TYPE);
    }

    private static String typeOf(Table bodies, int body) {
        if (!hasBody(bodies, body)) {
            return "no body";
        }
        if (bodies.hasAny(body, Bodies.FLAGS, Bodies.DYNAMIC)) {
            return "dynamic";
        }
        return bodies.hasAny(body, Bodies.FLAGS, Bodies.STATIC) ? "static" : "kinematic";
    }

    private static String stateOf(Table bodies, int body) {
        if (!bodies.hasAny(body, Bodies.FLAGS, Bodies.ENABLED)) {
            return "disabled";
        }
        return bodies.getInt(body, Bodies.AWAKE_PLACE) == Table.NONE ? "asleep" : "awake";
    }

    private static List<Integer> partsOf(Table bodies, Table colliders, int body) {
        return chain(colliders, bodies.getInt(body, Bodies.FIRST_COLLIDER), Colliders.NEXT_OF_BODY);
    }

    private static List<Integer> chain(Table table, int head, int nextColumn) {
        List<Integer> rows = new ArrayList<>();
        for (int row = head; row != Table.NONE; row = table.getInt(row, nextColumn)) {
            rows.add(row);
        }
        return rows;
    }

    private static String shapeOf(Table colliders, int collider) {
        Geometry geometry = (Geometry) Objects.requireNonNull(colliders.getRef(collider, Colliders.GEOMETRY));
        // A grid is a handle to its world's present cells. The snapshots' own are searched last.
        long hash = geometry instanceof Grid grid ? grid.palette.fingerprint : geometry.fingerprint();
        return String.format(Locale.ROOT, "hash %016x", hash);
    }

    private static String pairOf(Table contacts, int contact) {
        if (contact >= contacts.rows()) {
            return "none yet";
        }
        int a = contacts.getInt(contact, Contacts.BODY_A);
        int b = contacts.getInt(contact, Contacts.BODY_B);
        return a == b ? "none" : "bodies " + a + " and " + b;
    }

    private String partiesTo(Table events, int event) {
        if (event >= events.rows()) {
            return "none";
        }
        return idOfBody.applyAsInt(Objects.requireNonNull(events.getRef(event, EventLog.HANDLE_A))) + " and "
                + idOfBody.applyAsInt(Objects.requireNonNull(events.getRef(event, EventLog.HANDLE_B)));
    }
}
