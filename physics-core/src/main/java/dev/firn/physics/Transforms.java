package dev.firn.physics;

import dev.firn.physics.math.Transform;
import dev.firn.physics.snapshot.Layout;
import dev.firn.physics.snapshot.Table;
import dev.firn.physics.state.Bodies;
import dev.firn.physics.state.WorldState;
import java.util.Objects;
import org.joml.Quaternionf;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/** A reusable buffer of poses for drawing, filled by {@link World#readTransforms}. It allocates only to grow. */
public final class Transforms {
    private static final Layout LAYOUT = new Layout("transform");
    private static final int POSITION = LAYOUT.doubles("position", 3);
    private static final int ROTATION = LAYOUT.floats("rotation", 4);
    private static final int HANDLE = LAYOUT.ref("body");

    private final Table table = new Table(LAYOUT);
    private final Transform before = new Transform();
    private final Transform now = new Transform();
    private @Nullable WorldState source;
    private long filledAt;

    /** An empty buffer. */
    public Transforms() {}

    /** How many bodies it holds. */
    public int count() {
        return table.rows();
    }

    /** The body at an index. */
    public Body body(int index) {
        return (Body) Objects.requireNonNull(table.getRef(row(index), HANDLE));
    }

    /** Writes the position of its origin, and returns {@code out}. */
    public Vector3d position(int index, Vector3d out) {
        return Joml.point(table, row(index), POSITION, out);
    }

    /** Writes its rotation, and returns {@code out}. */
    public Quaternionf rotation(int index, Quaternionf out) {
        return Joml.rotation(table, row(index), ROTATION, out);
    }

    /** The x of its origin. */
    public double x(int index) {
        return coordinate(index, 0);
    }

    /** The y of its origin. */
    public double y(int index) {
        return coordinate(index, 1);
    }

    /** The z of its origin. */
    public double z(int index) {
        return coordinate(index, 2);
    }

    /** The x of its rotation. */
    public float qx(int index) {
        return table.getFloat(row(index), ROTATION);
    }

    /** The y of its rotation. */
    public float qy(int index) {
        return table.getFloat(row(index), ROTATION + 1);
    }

    /** The z of its rotation. */
    public float qz(int index) {
        return table.getFloat(row(index), ROTATION + 2);
    }

    /** The w of its rotation. */
    public float qw(int index) {
        return table.getFloat(row(index), ROTATION + 3);
    }

    void fill(WorldState state, double blend, boolean movedOnly) {
        Bodies bodies = state.bodies;
        boolean all = !movedOnly || source != state;
        table.truncate(0);
        for (int body = 0; body < bodies.rows(); body++) {
            if (bodies.is(body, Bodies.ENABLED)
                    && (all || bodies.isAwake(body) || state.moves.hasMovedSince(body, filledAt))) {
                add(bodies, body, blend);
            }
        }
        source = state;
        filledAt = state.moves.now();
    }

    private void add(Bodies bodies, int body, double blend) {
        bodies.pose(body, now);
        if (blend < 1 && bodies.isAwake(body)) {
            bodies.previousPose(body, before);
            now.position.setLerp(before.position, now.position, blend);
            now.rotation.setBlend(before.rotation, now.rotation, blend);
        }
        int row = table.append();
        table.setPoint(row, POSITION, now.position);
        table.setRotation(row, ROTATION, now.rotation);
        table.setRef(row, HANDLE, bodies.getRef(body, Bodies.HANDLE));
    }

    private double coordinate(int index, int axis) {
        return table.getDouble(row(index), POSITION + axis);
    }

    private int row(int index) {
        return Objects.checkIndex(index, count());
    }
}
