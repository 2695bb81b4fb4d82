package dev.firn.physics.shape;

import dev.firn.physics.math.Scalars;
import dev.firn.physics.math.Vec3;
import dev.firn.physics.support.Tolerances;
import dev.firn.physics.tree.AabbForest;

/** Takes a box through a {@link Grid}: down its tree, and through each brick a slice of cells at a time. It needs no scratch memory. */
final class GridCast {
    private GridCast() {}

    /** As {@link Composite#cast}, below a node. */
    static double through(
            Grid grid,
            int node,
            Vec3 origin,
            Vec3 travel,
            Vec3 halfSize,
            double limit,
            Composite.PieceVisitor visitor) {
        AabbForest trees = grid.store.trees;
        double enter = 0;
        double leave = limit;
        for (int axis = 0; axis < 3; axis++) {
            double low = trees.bound(node, axis) - halfSize.get(axis) - origin.get(axis);
            double high = trees.bound(node, 3 + axis) + halfSize.get(axis) - origin.get(axis);
            enter = Scalars.max(enter, entry(low, high, travel.get(axis)));
            leave = Scalars.min(leave, exit(low, high, travel.get(axis)));
        }
        if (!(enter <= leave)) {
            return limit;
        }
        if (trees.isLeaf(node)) {
            return throughBrick(grid, trees.item(node), origin, travel, halfSize, enter, leave, limit, visitor);
        }
        double lead = 0;
        for (int i = 0; i < 6; i++) {
            lead += travel.get(i % 3) * (trees.bound(trees.child(node, 0), i) - trees.bound(trees.child(node, 1), i));
        }
        int first = lead > 0 ? 1 : 0;
        double left = through(grid, trees.child(node, first), origin, travel, halfSize, limit, visitor);
        return through(grid, trees.child(node, 1 - first), origin, travel, halfSize, left, visitor);
    }

    /** When a point that starts at 0 comes between two places. */
    private static double entry(double low, double high, double speed) {
        if (speed == 0) {
            return low <= 0 && high >= 0 ? Double.NEGATIVE_INFINITY : Double.POSITIVE_INFINITY;
        }
        return (speed > 0 ? low : high) / speed;
    }

    private static double exit(double low, double high, double speed) {
        return -entry(low, high, -speed);
    }

    private static double throughBrick(
            Grid grid,
            int brick,
            Vec3 origin,
            Vec3 travel,
            Vec3 halfSize,
            double enter,
            double leave,
            double limit,
            Composite.PieceVisitor visitor) {
        int main = Box.faceToward(travel) / 2;
        double speed = travel.get(main);
        double size = grid.palette.cellSize;
        double left = limit;
        for (int i = 0; i < Bricks.SIDE; i++) {
            int slice = speed < 0 ? Bricks.LAST - i : i;
            double start = (grid.bricks.getInt(brick, Bricks.CORNER + main) + slice) * size - origin.get(main);
            double from =
                    Scalars.max(enter, entry(start - halfSize.get(main), start + size + halfSize.get(main), speed));
            double to = Scalars.min(
                    Scalars.min(leave, left),
                    exit(start - halfSize.get(main), start + size + halfSize.get(main), speed));
            if (from <= to) {
                int x = main == 0
                        ? slice << Bricks.SHIFT | slice
                        : range(grid, brick, 0, origin, travel, halfSize, from, to);
                int y = main == 1
                        ? slice << Bricks.SHIFT | slice
                        : range(grid, brick, 1, origin, travel, halfSize, from, to);
                int z = main == 2
                        ? slice << Bricks.SHIFT | slice
                        : range(grid, brick, 2, origin, travel, halfSize, from, to);
                left = visitCells(grid, brick, x, y, z, left, visitor);
            }
        }
        return left;
    }

    /** The first and the last place in the brick that the box covers along an axis between two times, as 8 × last + first. */
    private static int range(
            Grid grid, int brick, int axis, Vec3 origin, Vec3 travel, Vec3 halfSize, double from, double to) {
        double speed = travel.get(axis);
        double first = speed == 0 ? 0 : speed * from;
        double last = speed == 0 ? 0 : speed * to;
        // A ray in the plane between two cells meets both.
        double reach = halfSize.get(axis) + Tolerances.QUERY_TOUCH;
        return grid.within(brick, axis, origin.get(axis) + Scalars.max(first, last) + reach) << Bricks.SHIFT
                | grid.within(brick, axis, origin.get(axis) + Scalars.min(first, last) - reach);
    }

    private static double visitCells(
            Grid grid, int brick, int x, int y, int z, double limit, Composite.PieceVisitor visitor) {
        long wanted = Bricks.rectangle(x & Bricks.LAST, x >> Bricks.SHIFT, z & Bricks.LAST, z >> Bricks.SHIFT);
        double left = limit;
        for (int layer = y & Bricks.LAST; layer <= y >> Bricks.SHIFT; layer++) {
            for (long cells = grid.bricks.layer(brick, layer) & wanted; cells != 0 && left >= 0; cells &= cells - 1) {
                int cell = layer * Long.SIZE + Long.numberOfTrailingZeros(cells);
                for (int box = 0;
                        box < grid.palette.kind(grid.bricks.kind(brick, cell)).boxCount() && left >= 0;
                        box++) {
                    left = visitor.visit(Grid.pieceOf(brick, cell, box), left);
                }
            }
        }
        return left;
    }
}
