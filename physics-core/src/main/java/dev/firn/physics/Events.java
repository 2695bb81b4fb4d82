package dev.firn.physics;

import dev.firn.physics.math.Vec3;
import dev.firn.physics.snapshot.Table;
import dev.firn.physics.state.EventLog;
import java.util.List;
import java.util.Objects;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.joml.Vector3i;
import org.jspecify.annotations.Nullable;

/**
 * The events of a world's last tick, by index, in an order that is the same on every machine. Those that your edits cause
 * come first in the next tick's. Reading allocates nothing.
 *
 * <p>A body in an event may have been removed since; see {@link Body#isValid}.
 */
public final class Events {
    private static final List<EventType> TYPES = List.of(EventType.values());

    private final EventLog log;

    Events(EventLog log) {
        this.log = log;
    }

    /** How many there are. */
    public int count() {
        return log.publishedCount();
    }

    /** What happened. */
    public EventType type(int index) {
        return TYPES.get(log.getInt(row(index), EventLog.TYPE));
    }

    /** The first body: the sensor, if there is one. */
    public Body bodyA(int index) {
        return (Body) Objects.requireNonNull(log.getRef(row(index), EventLog.HANDLE_A));
    }

    /** The second body. */
    public Body bodyB(int index) {
        return (Body) Objects.requireNonNull(log.getRef(row(index), EventLog.HANDLE_B));
    }

    /** The joint that broke, which still has its id and user object; null for other events. */
    public @Nullable Joint joint(int index) {
        return (Joint) log.getRef(row(index), EventLog.JOINT);
    }

    /** The id of the first body's {@linkplain Body#part part}. */
    public int partA(int index) {
        return log.getInt(row(index), EventLog.PART_A);
    }

    /** The id of the second body's {@linkplain Body#part part}. */
    public int partB(int index) {
        return log.getInt(row(index), EventLog.PART_B);
    }

    /** Writes where a contact began or a hit landed, and returns {@code out}. Like the other facts of those, it is zero for other events. */
    public Vector3d point(int index, Vector3d out) {
        return Joml.point(log, row(index), EventLog.POINT, out);
    }

    /** See {@link #point(int, Vector3d)}. */
    public Vec3 point(int index, Vec3 out) {
        return log.getPoint(row(index), EventLog.POINT, out);
    }

    /** Writes the normal there, from A to B, and returns {@code out}. */
    public Vector3f normal(int index, Vector3f out) {
        return Joml.vector(log, row(index), EventLog.NORMAL, out);
    }

    /** See {@link #normal(int, Vector3f)}. */
    public Vec3 normal(int index, Vec3 out) {
        return log.getVector(row(index), EventLog.NORMAL, out);
    }

    /** The triangle there if part A is a mesh or a heightfield, and otherwise −1. */
    public int triangle(int index) {
        return isOfGrid(index, 0) ? Table.NONE : log.getInt(row(index), EventLog.PIECES) - 1;
    }

    /** Writes the cell there if part A is a grid, and returns whether it is. Where many cells meet at once, it is the deepest. */
    public boolean cellA(int index, Vector3i out) {
        return cell(index, 0, out);
    }

    /** The same for part B. */
    public boolean cellB(int index, Vector3i out) {
        return cell(index, 1, out);
    }

    /** The material of A's triangle or block there, or null if it has none of its own. */
    public @Nullable Material materialA(int index) {
        return material(index, 0);
    }

    /** The same for B's block. */
    public @Nullable Material materialB(int index) {
        return material(index, 1);
    }

    /** How fast the parts were closing along the normal before a hit, in m/s. */
    public float speed(int index) {
        return log.getFloat(row(index), EventLog.SPEED);
    }

    /** The impulse along the normal in the tick of a hit, in N·s. */
    public float impulse(int index) {
        return log.getFloat(row(index), EventLog.IMPULSE);
    }

    private boolean isOfGrid(int index, int side) {
        return log.getRef(row(index), EventLog.PART_WITH_PIECE + side) instanceof Part part
                && part.shape().type() == ShapeType.GRID;
    }

    private boolean cell(int index, int side, Vector3i out) {
        int column = EventLog.CELLS + 3 * side;
        if (isOfGrid(index, side)) {
            out.set(log.getInt(index, column), log.getInt(index, column + 1), log.getInt(index, column + 2));
        }
        return isOfGrid(index, side);
    }

    private @Nullable Material material(int index, int side) {
        return log.getRef(row(index), EventLog.PART_WITH_PIECE + side) instanceof Part part
                ? part.shape().materialOfPiece(log.getInt(index, EventLog.PIECES + side))
                : null;
    }

    private int row(int index) {
        return Objects.checkIndex(index, count());
    }
}
