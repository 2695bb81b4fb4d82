package dev.firn.physics.sweep;

import dev.firn.physics.grid.CellBoxes;
import dev.firn.physics.math.Mat3;
import dev.firn.physics.math.Transform;
import dev.firn.physics.math.Vec3;
import dev.firn.physics.midphase.Volume;
import dev.firn.physics.midphase.VolumePairs;
import dev.firn.physics.shape.Bricks;
import dev.firn.physics.shape.Cuboid;
import dev.firn.physics.shape.Grid;
import dev.firn.physics.snapshot.IntList;
import dev.firn.physics.snapshot.Table;
import dev.firn.physics.support.Aabb;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The mid phase for grids. It goes through the pieces of two sweeps that may come near each other, and narrows the sweeps to each two in turn. A grid's
 * piece is a box of cells, and any other shape is its own only piece. One for each worker.
 */
public final class PiecePairs {
    private final Side a = new Side();
    private final Side b = new Side();
    private final VolumePairs trees = new VolumePairs();
    private final IntList bricks = new IntList("brick of a pair");
    private final Transform identity = new Transform();
    private final Transform relative = new Transform();
    private final Aabb region = new Aabb();
    private final Mat3 axes = new Mat3();
    private final Vec3 travel = new Vec3();
    private final Vec3 vector = new Vec3();
    private int nextBricks;
    private double padding;
    private boolean byKind;

    public PiecePairs() {
        bricks.reserve(Bricks.SIDE * Bricks.SIDE);
    }

    public static boolean eitherIsGrid(Sweep first, Sweep second) {
        return first.geometry() instanceof Grid || second.geometry() instanceof Grid;
    }

    /** For the pieces that may come within a distance. See {@link CellBoxes#cover} for {@code kindsApart}. */
    public void begin(Sweep first, Sweep second, double distance, boolean kindsApart) {
        byKind = kindsApart;
        padding = distance + first.rotationBound() + second.rotationBound();
        travel.setDifference(second.travel, first.travel);
        bricks.resize(0);
        nextBricks = 0;
        boolean hasA = a.begin(first);
        if (b.begin(second) && hasA) {
            b.volume.sweep.set(travel);
            b.volume.padding = padding;
            trees.find(a.volume, b.volume, bricks, Integer.MAX_VALUE);
        }
    }

    /** Narrows the sweeps to the next two pieces. After the last, it widens them again, and returns false. */
    public boolean next() {
        while (!b.loadNext()) {
            if (a.loadNext()) {
                list(b, bricks.get(nextBricks - 1), a, -1);
            } else if (nextBricks < bricks.size()) {
                nextBricks += 2;
                b.standForBrick(bricks.get(nextBricks - 1));
                list(a, bricks.get(nextBricks - 2), b, 1);
            } else {
                a.widen();
                b.widen();
                return false;
            }
        }
        return true;
    }

    /** The piece of a grid's present box that is nearest to a point of the world at time 0, or {@code NONE} if that side is no grid. */
    public int pieceNear(boolean ofA, Vec3 point) {
        Side side = ofA ? a : b;
        return side.grid == null
                ? Table.NONE
                : side.grid.pieceNear(
                        side.boxes.getInt(side.next - 1, CellBoxes.PIECE),
                        side.box,
                        vector.set(point).transformBack(side.volume.pose));
    }

    /** Lists the boxes of a brick that the other side's present box, or its shape, may reach. */
    private void list(Side own, int brick, Side other, int travelSign) {
        own.next = 0;
        own.count = 1;
        Grid grid = own.grid;
        if (grid == null) {
            return;
        }
        relative.setRelative(own.volume.pose, other.volume.pose);
        if (other.grid == null) {
            other.sweep().geometry().bounds(relative, region);
        } else {
            region.set(other.box).transform(relative, axes, vector);
        }
        region.sweep(vector.set(travel).rotateBack(own.volume.pose.rotation), travelSign)
                .pad(padding);
        own.boxes.resize(0);
        if (region.overlaps(grid.brickBounds(brick, own.box))) {
            own.boxes.cover(grid, brick, region, byKind);
        }
        own.count = own.boxes.rows();
    }

    private final class Side {
        final Volume volume = new Volume();
        final CellBoxes boxes = new CellBoxes();

        /** The present one, in the grid's frame. */
        final Aabb box = new Aabb();

        @Nullable
        Grid grid;

        int next;
        int count;

        private final Cuboid cuboid = new Cuboid();
        private @Nullable Sweep sweep;

        /** Returns false if it has no pieces. */
        boolean begin(Sweep whole) {
            sweep = whole;
            next = 0;
            count = 0;
            volume.inWorldAxes().pose.set(whole.startPose()).rotation.normalize();
            if (whole.geometry() instanceof Grid cells) {
                grid = cells;
                if (cells.root() != Table.NONE) {
                    volume.ofTree(cells.store.trees, cells.root());
                }
                return cells.root() != Table.NONE;
            }
            grid = null;
            whole.geometry().bounds(identity, volume.ofBox(0, whole.geometry()).box);
            return true;
        }

        Sweep sweep() {
            return Objects.requireNonNull(sweep);
        }

        void standForBrick(int brick) {
            if (grid != null) {
                grid.brickBounds(brick, box);
            }
        }

        boolean loadNext() {
            if (next == count) {
                return false;
            }
            if (grid != null) {
                boxes.getBounds(next, CellBoxes.BOUNDS, box);
                cuboid.resize(vector.setDifference(box.max, box.min).scale(0.5));
                sweep().ofPiece(cuboid, vector.add(box.min));
            }
            next++;
            return true;
        }

        void widen() {
            if (grid != null) {
                sweep().of(sweep().collider());
            }
        }
    }
}
