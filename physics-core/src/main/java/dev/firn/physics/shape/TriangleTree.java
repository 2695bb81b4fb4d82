package dev.firn.physics.shape;

import dev.firn.physics.math.Scalars;
import dev.firn.physics.math.Vec3;
import dev.firn.physics.shape.TriangleSplits.Run;
import dev.firn.physics.snapshot.IntList;
import dev.firn.physics.support.Aabb;
import dev.firn.physics.support.Tolerances;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * A mesh's bounding volume hierarchy. A search costs what it misses in the cache and mispredicts, so a node has up to eight children side by side,
 * which are tested without a branch. A box's corner is three cells of a lattice over the mesh, packed in a long, and one subtraction compares all three.
 */
final class TriangleTree {
    private static final int WIDTH = 8;

    /** A coordinate's bits, under a guard bit that a subtraction clears if it borrows. */
    private static final int BITS = 20;

    private static final int FIELD = BITS + 1;
    private static final int LAST_CELL = (1 << BITS) - 1;
    private static final long ONES = 1L | (1L << FIELD) | (1L << (2 * FIELD));
    private static final long GUARDS = ONES << BITS;

    /** A child is its box's two corners, and a link: the complement of a triangle, or its first child's place above its number of children. */
    private static final int HIGH = 1;

    private static final int LINK = 2;
    private static final int CHILD = 3;

    /** A cast along an axis is taken to drift across it by this much, which no distance can tell from zero. */
    private static final double SLOWEST = 1e-100;

    private final TriangleMesh mesh;
    private final Aabb whole = new Aabb();
    private final double cellSize;
    private final double cellsPerMetre;
    private final long[] children;
    private final long root;

    TriangleTree(TriangleMesh mesh, int[] triangles) {
        this.mesh = mesh;
        Vec3 point = new Vec3();
        whole.clear();
        for (int triangle : triangles) {
            for (int corner = 0; corner < 3; corner++) {
                whole.include(mesh.corner(triangle, corner, point));
            }
        }
        point.setDifference(whole.max, whole.min);
        cellSize = Math.max(point.x, Math.max(point.y, point.z)) / (LAST_CELL - 2);
        cellsPerMetre = 1 / cellSize;
        Builder builder = new Builder(new TriangleSplits(mesh, triangles));
        root = builder.build(new Run(0, triangles.length, 0), new Aabb().clear());
        // The last node is read as widely as any.
        children = Arrays.copyOf(builder.built, builder.length + WIDTH * CHILD);
    }

    void overlapping(Aabb bounds, IntList out) {
        if (whole.overlaps(bounds)) {
            listUnder(root, cellOf(bounds.min), cellOf(bounds.max), bounds, out);
        }
    }

    private void listUnder(long node, long low, long high, Aabb bounds, IntList out) {
        for (int left = meeting(node, low, high); left != 0; left &= left - 1) {
            int child = childOf(node, left);
            long link = children[child + LINK];
            if (link >= 0) {
                listUnder(link, low, high, bounds, out);
            } else if (missOf(child, low, high, ONES) == 0 || mesh.meets((int) ~link, bounds)) {
                // Its corners are read only if the two boxes end in one cell.
                out.add((int) ~link);
            }
        }
    }

    /** A bit for each child of a node whose box meets the one between two cells. */
    private int meeting(long node, long low, long high) {
        int first = (int) (node >> Byte.SIZE);
        int missed = 0;
        for (int i = 0; i < WIDTH; i++) {
            missed |= missOf(first + CHILD * i, low, high, 0) << i;
        }
        return ~missed & ((1 << (byte) node) - 1);
    }

    /** Zero if a child's box reaches so many cells into that one, along each axis, and otherwise one. */
    private int missOf(int child, long low, long high, long depths) {
        long kept = ((high | GUARDS) - depths - children[child]) & (children[child + HIGH] + (GUARDS - depths - low));
        return (int) (((kept & GUARDS) - GUARDS) >>> (Long.SIZE - 1));
    }

    /** The place of the first child in a set. */
    private static int childOf(long node, int set) {
        return (int) (node >> Byte.SIZE) + CHILD * Integer.numberOfTrailingZeros(set);
    }

    double cast(Vec3 origin, Vec3 travel, Vec3 half, double limit, Composite.PieceVisitor visitor) {
        return cast(root, origin, travel, half, limit, visitor);
    }

    /** The box round the whole cast rules out most children of a short one, and takes no division. The rest are visited from the nearer end of their row. */
    private double cast(
            long node, Vec3 origin, Vec3 travel, Vec3 half, double startLimit, Composite.PieceVisitor visitor) {
        double limit = startLimit;
        int left = meeting(
                node, cornerOfCast(origin, travel, half, limit, -1), cornerOfCast(origin, travel, half, limit, 1));
        if (Integer.bitCount(left) > 1) {
            left = reached(node, left, origin, travel, half, limit);
        }
        boolean forward = Integer.bitCount(left) < 2
                || along(childOf(node, left), travel) <= along(childOf(node, Integer.highestOneBit(left)), travel);
        while (left != 0 && limit >= 0) {
            int next = forward ? Integer.lowestOneBit(left) : Integer.highestOneBit(left);
            long link = children[childOf(node, next) + LINK];
            double before = limit;
            limit = link < 0 ? visitor.visit((int) ~link, limit) : cast(link, origin, travel, half, limit, visitor);
            left &= ~next;
            if (limit < before && left != 0) {
                left = reached(node, left, origin, travel, half, limit);
            }
        }
        return limit;
    }

    /** Those of a set of children that pass the slab test, which is done in cells. */
    private int reached(long node, int set, Vec3 origin, Vec3 travel, Vec3 half, double limit) {
        double x = (origin.x - whole.min.x) * cellsPerMetre;
        double y = (origin.y - whole.min.y) * cellsPerMetre;
        double z = (origin.z - whole.min.z) * cellsPerMetre;
        // Half a cell is for the rounding of the conversions, and half for the width of the last cell.
        double padding = 1 + Tolerances.MESH_AABB_PADDING * (Math.abs(x) + Math.abs(y) + Math.abs(z));
        double halfX = half.x * cellsPerMetre + padding;
        double halfY = half.y * cellsPerMetre + padding;
        double halfZ = half.z * cellsPerMetre + padding;
        double paceX = paceOf(travel.x);
        double paceY = paceOf(travel.y);
        double paceZ = paceOf(travel.z);
        int kept = 0;
        for (int left = set; left != 0; left &= left - 1) {
            int child = childOf(node, left);
            double middleX = (middleOf(child, 0) - x) * paceX;
            double middleY = (middleOf(child, 1) - y) * paceY;
            double middleZ = (middleOf(child, 2) - z) * paceZ;
            double spanX = (halfOf(child, 0) + halfX) * Math.abs(paceX);
            double spanY = (halfOf(child, 1) + halfY) * Math.abs(paceY);
            double spanZ = (halfOf(child, 2) + halfZ) * Math.abs(paceZ);
            double enter = Math.max(Math.max(middleX - spanX, middleY - spanY), Math.max(middleZ - spanZ, 0));
            double leave = Math.min(Math.min(middleX + spanX, middleY + spanY), Math.min(middleZ + spanZ, limit));
            kept |= enter <= leave ? Integer.lowestOneBit(left) : 0;
        }
        return kept;
    }

    /** The time to cross a cell, which stays finite at a speed of zero. */
    private double paceOf(double speed) {
        return cellSize / Scalars.withSignOf(Scalars.max(Math.abs(speed), SLOWEST), speed);
    }

    /** In cells from the mesh's least corner. */
    private double middleOf(int child, int axis) {
        return 0.5 * (coordinate(children[child], axis) + coordinate(children[child + HIGH], axis) - 1);
    }

    private double halfOf(int child, int axis) {
        return 0.5 * (coordinate(children[child + HIGH], axis) - coordinate(children[child], axis));
    }

    private double along(int child, Vec3 direction) {
        return middleOf(child, 0) * direction.x + middleOf(child, 1) * direction.y + middleOf(child, 2) * direction.z;
    }

    /** The least if the sign is −1, and the greatest if it is 1. */
    private long cornerOfCast(Vec3 origin, Vec3 travel, Vec3 half, double limit, double sign) {
        double time = sign * Scalars.min(limit, Float.MAX_VALUE);
        return cellOf(
                endOf(origin.x, half.x + Math.max(0, time * travel.x), sign),
                endOf(origin.y, half.y + Math.max(0, time * travel.y), sign),
                endOf(origin.z, half.z + Math.max(0, time * travel.z), sign));
    }

    private static double endOf(double start, double reach, double sign) {
        return start + sign * (reach + 4 * Tolerances.MESH_AABB_PADDING * (1 + Math.abs(start) + reach));
    }

    private static int coordinate(long cell, int axis) {
        return (int) (cell >> (FIELD * axis)) & LAST_CELL;
    }

    private long cellOf(Vec3 point) {
        return cellOf(point.x, point.y, point.z);
    }

    /** It keeps the order of coordinates, so boxes that meet have cells that do. */
    private long cellOf(double x, double y, double z) {
        return cellAt(x - whole.min.x) | cellAt(y - whole.min.y) << FIELD | cellAt(z - whole.min.z) << (2 * FIELD);
    }

    /** The first cell and the last are beyond the mesh. */
    private long cellAt(double offset) {
        return Math.max(0, Math.min((int) (offset * cellsPerMetre + 1), LAST_CELL));
    }

    private final class Builder {
        private final TriangleSplits splits;
        private final Vec3 point = new Vec3();
        private long[] built = {};
        private int length;

        Builder(TriangleSplits splits) {
            this.splits = splits;
        }

        /** Returns the link to a run, and widens the box to hold it. */
        long build(Run run, Aabb box) {
            if (run.size() == 1 && length > 0) {
                int triangle = splits.order[run.from()];
                for (int corner = 0; corner < 3; corner++) {
                    box.include(mesh.corner(triangle, corner, point));
                }
                return ~triangle;
            }
            List<Run> parts = partsOf(run);
            int first = length;
            length += CHILD * parts.size();
            if (length > built.length) {
                built = Arrays.copyOf(built, length + length / 2);
            }
            Aabb own = new Aabb();
            for (int i = 0, child = first; i < parts.size(); i++, child += CHILD) {
                long link = build(parts.get(i), own.clear());
                built[child] = cellOf(own.min);
                built[child + HIGH] = cellOf(own.max);
                built[child + LINK] = link;
                box.include(own);
            }
            return (long) first << Byte.SIZE | parts.size();
        }

        /** Splits the longest part until there are enough. A part that fits in a node of its own stays whole, so that the lowest nodes are full. */
        private List<Run> partsOf(Run run) {
            List<Run> parts = new ArrayList<>(List.of(run));
            while (parts.size() < WIDTH) {
                int longest = 0;
                for (int i = 1; i < parts.size(); i++) {
                    longest = parts.get(i).size() > parts.get(longest).size() ? i : longest;
                }
                Run part = parts.get(longest);
                if (part.size() == 1 || (part.size() <= WIDTH && run.size() > WIDTH)) {
                    break;
                }
                int middle = splits.split(part);
                parts.set(longest, new Run(part.from(), middle, part.depth() + 1));
                parts.add(longest + 1, new Run(middle, part.to(), part.depth() + 1));
            }
            return parts;
        }
    }
}
