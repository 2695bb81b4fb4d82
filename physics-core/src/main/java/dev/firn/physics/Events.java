package dev.firn.physics;

import dev.firn.physics.math.Vec3;
import dev.firn.physics.state.EventLog;
import java.util.List;
import java.util.Objects;
import org.joml.Vector3d;
import org.joml.Vector3f;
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

    /** The index of the first body's part in {@link Body#parts}. */
    public int partA(int index) {
        return log.getInt(row(index), EventLog.PART_A);
    }

    /** The index of the second body's part in {@link Body#parts}. */
    public int partB(int index) {
        return log.getInt(row(index), EventLog.PART_B);
    }

    /** Writes where a hit landed, and returns {@code out}. Like the other facts of a hit, it is zero for other events. */
    public Vector3d point(int index, Vector3d out) {
        return Joml.point(log, row(index), EventLog.POINT, out);
    }

    /** See {@link #point(int, Vector3d)}. */
    public Vec3 point(int index, Vec3 out) {
        return log.getPoint(row(index), EventLog.POINT, out);
    }

    /** Writes a hit's normal, from A to B, and returns {@code out}. */
    public Vector3f normal(int index, Vector3f out) {
        return Joml.vector(log, row(index), EventLog.NORMAL, out);
    }

    /** See {@link #normal(int, Vector3f)}. */
    public Vec3 normal(int index, Vec3 out) {
        return log.getVector(row(index), EventLog.NORMAL, out);
    }

    /** How fast the parts were closing along the normal before a hit, in m/s. */
    public float speed(int index) {
        return log.getFloat(row(index), EventLog.SPEED);
    }

    /** The impulse along the normal in the tick of a hit, in N·s. */
    public float impulse(int index) {
        return log.getFloat(row(index), EventLog.IMPULSE);
    }

    private int row(int index) {
        return Objects.checkIndex(index, count());
    }
}
