package dev.firn.physics.shape;

import dev.firn.physics.math.Vec3;
import dev.firn.physics.snapshot.IntList;
import dev.firn.physics.support.Aabb;
import dev.firn.physics.support.Require;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * Heights on a grid that runs from the origin toward +X and +Z. A cell's first triangle is at its least corner, and its
 * second at its greatest.
 */
public final class Heightfield extends Triangles {
    /** Where each corner of a cell's two triangles is, and the far corner across each edge: in samples from the cell. */
    private static final int[] CORNER_X = {0, 0, 1, 1, 0, 1};

    private static final int[] CORNER_Z = {0, 1, 0, 0, 1, 1};
    private static final int[] FAR_X = {-1, 1, 1, 0, 0, 2};
    private static final int[] FAR_Z = {1, 1, -1, 0, 2, 0};

    /** The cell that is across each edge. */
    private static final int[] NEXT_X = {-1, 0, 0, 0, 0, 1};

    private static final int[] NEXT_Z = {0, 0, -1, 0, 1, 0};

    private static final int[] SPOKE_X = {1, 0, -1, -1, 0, 1};
    private static final int[] SPOKE_Z = {0, 1, 1, 0, -1, -1};

    /** The least number of cells for which the tree stores a range of heights. */
    private static final int LEAST_BLOCK = 8;

    public final int samplesX;
    public final int samplesZ;
    public final double spacingX;
    public final double spacingZ;

    private final int cellsX;
    private final int cellsZ;
    private final double[] heights;
    private final boolean[] holes;
    /** The least and greatest height of each block. Block n is halved, across its longer side, into 2n and 2n + 1. */
    private float[] ranges = new float[4];

    /** Keeps both arrays, which run along X first. */
    public Heightfield(double[] heights, int samplesX, double spacingX, double spacingZ, boolean[] holes) {
        this.heights = heights;
        this.holes = holes;
        this.samplesX = samplesX;
        samplesZ = heights.length / samplesX;
        cellsX = samplesX - 1;
        cellsZ = samplesZ - 1;
        this.spacingX = Sizes.check("spacingX", spacingX);
        this.spacingZ = Sizes.check("spacingZ", spacingZ);
        Sizes.check("the heightfield's length along X", cellsX * spacingX);
        Sizes.check("the heightfield's length along Z", cellsZ * spacingZ);
        for (int at = 0; at < heights.length; at++) {
            if (!(Math.abs(heights[at]) <= FURTHEST)) {
                Require.within(
                        "heights[" + at / samplesX + "][" + at % samplesX + "]", heights[at], -FURTHEST, FURTHEST);
            }
        }
        if (IntStream.range(0, holes.length).allMatch(cell -> holes[cell])) {
            throw Require.refusal("the number of cells that are not holes", "1 or more", "0");
        }
        measure(1, 0, 0, cellsX, cellsZ);
    }

    /** Refuses a grid that no heightfield can have, and returns its number of cells. */
    public static int checkSize(int samplesX, int samplesZ) {
        Require.within("the number of rows of heights", samplesZ, 2, MAX_COUNT);
        Require.within("the length of heights[0]", samplesX, 2, MAX_COUNT);
        return (int) Require.within("the number of cells", (samplesX - 1.0) * (samplesZ - 1.0), 1, 0.5 * MAX_COUNT);
    }

    public Heightfield withHoles(boolean[] other) {
        return new Heightfield(heights, samplesX, spacingX, spacingZ, other);
    }

    private void measure(int block, int x, int z, int wide, int deep) {
        if (2 * block >= ranges.length) {
            ranges = Arrays.copyOf(ranges, 4 * Integer.highestOneBit(block));
        }
        double low = Double.POSITIVE_INFINITY;
        double high = Double.NEGATIVE_INFINITY;
        if (wide * deep >= 2 * LEAST_BLOCK) {
            int cutX = wide >= deep ? wide / 2 : 0;
            int cutZ = wide >= deep ? 0 : deep / 2;
            measure(2 * block, x, z, cutX > 0 ? cutX : wide, cutZ > 0 ? cutZ : deep);
            measure(2 * block + 1, x + cutX, z + cutZ, wide - cutX, deep - cutZ);
            low = Math.min(ranges[4 * block], ranges[4 * block + 2]);
            high = Math.max(ranges[4 * block + 1], ranges[4 * block + 3]);
        } else {
            for (int i = 0; i < (wide + 1) * (deep + 1); i++) {
                double height = heights[(z + i / (wide + 1)) * samplesX + x + i % (wide + 1)];
                low = Math.min(low, height);
                high = Math.max(high, height);
            }
        }
        ranges[2 * block] = roundDown(low);
        ranges[2 * block + 1] = roundUp(high);
    }

    /** A mirrored grid no longer runs toward +X and +Z with its front up, so it becomes a mesh. */
    @Override
    public Triangles scaled(Vec3 factors) {
        if (factors.x < 0 || factors.y < 0 || factors.z < 0) {
            return super.scaled(factors);
        }
        double[] scaled =
                Arrays.stream(heights).map(height -> height * factors.y).toArray();
        return new Heightfield(scaled, samplesX, spacingX * factors.x, spacingZ * factors.z, holes);
    }

    @Override
    public int count() {
        return 2 * holes.length;
    }

    @Override
    public boolean has(int triangle) {
        return !holes[triangle >> 1];
    }

    private boolean hasCell(int x, int z) {
        return x >= 0 && x < cellsX && z >= 0 && z < cellsZ && !holes[z * cellsX + x];
    }

    @Override
    public int vertexCount() {
        return heights.length;
    }

    @Override
    public Vec3 vertex(int vertex, Vec3 out) {
        int z = vertex / samplesX;
        return out.set((vertex - z * samplesX) * spacingX, heights[vertex], z * spacingZ);
    }

    @Override
    void storeVertex(int vertex, double[] to, int at) {
        int z = vertex / samplesX;
        to[at] = (vertex - z * samplesX) * spacingX;
        to[at + 1] = heights[vertex];
        to[at + 2] = z * spacingZ;
    }

    @Override
    public int vertexAt(int triangle, int corner) {
        int cell = triangle >> 1;
        int k = 3 * (triangle & 1) + corner;
        return cell + cell / cellsX + CORNER_Z[k] * samplesX + CORNER_X[k];
    }

    @Override
    int across(int triangle, int edge) {
        int x = (triangle >> 1) % cellsX;
        int z = (triangle >> 1) / cellsX;
        int k = 3 * (triangle & 1) + edge;
        return hasCell(x + NEXT_X[k], z + NEXT_Z[k]) ? (z + FAR_Z[k]) * samplesX + x + FAR_X[k] : NONE;
    }

    @Override
    int spokeCount(int vertex) {
        return SPOKE_X.length;
    }

    @Override
    int spoke(int vertex, int index) {
        int stepX = SPOKE_X[index];
        int stepZ = SPOKE_Z[index];
        int x = vertex % samplesX + Math.min(stepX, 0);
        int z = vertex / samplesX + Math.min(stepZ, 0);
        boolean there = hasCell(x, z) || hasCell(stepX == 0 ? x - 1 : x, stepZ == 0 ? z - 1 : z);
        return there ? vertex + stepZ * samplesX + stepX : NONE;
    }

    @Override
    void overlapping(Aabb bounds, IntList out) {
        int lastX = (int) Math.min(cellsX - 1, Math.floor(bounds.max.x / spacingX));
        int lastZ = (int) Math.min(cellsZ - 1, Math.floor(bounds.max.z / spacingZ));
        int firstX = (int) Math.max(0, Math.ceil(bounds.min.x / spacingX) - 1);
        for (int z = (int) Math.max(0, Math.ceil(bounds.min.z / spacingZ) - 1); z <= lastZ; z++) {
            for (int x = firstX; x <= lastX; x++) {
                int cell = z * cellsX + x;
                int at = cell + z;
                for (int half = 0; half < 2 && !holes[cell]; half++) {
                    double own = heights[at + half * (samplesX + 1)];
                    if (spans(own, heights[at + 1], heights[at + samplesX], bounds.min.y, bounds.max.y)) {
                        out.add(2 * cell + half);
                    }
                }
            }
        }
    }

    @Override
    double cast(Vec3 origin, Vec3 travel, Vec3 halfSize, double limit, Composite.PieceVisitor visitor) {
        return cast(1, 0, 0, cellsX, cellsZ, origin, travel, halfSize, limit, visitor);
    }

    /** Halves the block, nearer half first. Below the smallest stored block, the halves reuse its range of heights. */
    private double cast(
            int block,
            int x,
            int z,
            int wide,
            int deep,
            Vec3 origin,
            Vec3 travel,
            Vec3 half,
            double startLimit,
            Composite.PieceVisitor visitor) {
        double limit = startLimit;
        double entry = entry(
                origin,
                travel,
                half,
                x * spacingX,
                ranges[2 * block],
                z * spacingZ,
                (x + wide) * spacingX,
                ranges[2 * block + 1],
                (z + deep) * spacingZ);
        if (!isReached(entry, limit)) {
            return limit;
        }
        if (wide * deep == 1) {
            for (int k = 0; k < 2 && limit >= 0 && hasCell(x, z); k++) {
                limit = visitor.visit(2 * (z * cellsX + x) + k, limit);
            }
            return limit;
        }
        int cutX = wide >= deep ? wide / 2 : 0;
        int cutZ = wide >= deep ? 0 : deep / 2;
        int nearer = (cutX > 0 ? travel.x : travel.z) < 0 ? 1 : 0;
        for (int turn = 0; turn < 2; turn++) {
            int side = turn ^ nearer;
            int child = wide * deep >= 2 * LEAST_BLOCK ? 2 * block + side : block;
            int childWide = side == 0 && cutX > 0 ? cutX : wide - cutX;
            int childDeep = side == 0 && cutZ > 0 ? cutZ : deep - cutZ;
            limit = cast(
                    child,
                    x + side * cutX,
                    z + side * cutZ,
                    childWide,
                    childDeep,
                    origin,
                    travel,
                    half,
                    limit,
                    visitor);
        }
        return limit;
    }

    @Override
    GeometryType type() {
        return GeometryType.HEIGHTFIELD;
    }

    @Override
    public String toString() {
        return "heightfield(" + samplesX + " by " + samplesZ + " samples)";
    }
}
