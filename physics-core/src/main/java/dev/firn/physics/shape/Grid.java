package dev.firn.physics.shape;

import dev.firn.physics.math.Scalars;
import dev.firn.physics.math.Transform;
import dev.firn.physics.math.Vec3;
import dev.firn.physics.snapshot.IntList;
import dev.firn.physics.snapshot.Registry;
import dev.firn.physics.snapshot.Table;
import dev.firn.physics.support.Aabb;
import dev.firn.physics.support.Hash;
import dev.firn.physics.support.Require;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A shape of cubic cells, each empty or holding a block. Cell (x, y, z) reaches from that many cell sizes to one more. It is a handle to a row of a
 * {@link GridStore}: a world's grids change between ticks, and a shape's own never does. A piece is one box of one cell.
 */
public final class Grid extends Composite {
    /** Coordinates are from minus this to one less than it. */
    public static final int REACH = 1 << 20;

    private static final int BOX_BITS = 3;

    /** Is handed filled cells. */
    @FunctionalInterface
    public interface CellVisitor {
        void visit(int x, int y, int z, int kind);
    }

    public final GridStore store;
    public final Bricks bricks;
    public final int row;
    public final Palette palette;

    public Grid(GridStore store, int row, Palette palette) {
        this.store = store;
        bricks = store.bricks;
        this.row = row;
        this.palette = palette;
    }

    /** An empty one, in a store of its own. */
    public static Grid of(Palette palette) {
        return new GridStore(new Registry()).create(palette);
    }

    public static int pieceOf(int brick, int cell, int box) {
        return (brick << Bricks.CELL_BITS | cell) << BOX_BITS | box;
    }

    public int root() {
        return store.getInt(row, GridStore.ROOT);
    }

    public int cellCount() {
        return store.getInt(row, GridStore.CELL_COUNT);
    }

    public int brickCount() {
        return bricksUnder(root());
    }

    /** The brick that has a cell, or {@code NONE}. */
    public int brickAt(int x, int y, int z) {
        return root() == Table.NONE
                ? Table.NONE
                : brickUnder(root(), x & ~Bricks.LAST, y & ~Bricks.LAST, z & ~Bricks.LAST);
    }

    /** Writes the box of a brick's filled cells. */
    public Aabb brickBounds(int brick, Aabb out) {
        return store.trees.bounds(bricks.getInt(brick, Bricks.LEAF), out);
    }

    public int kindAt(int x, int y, int z) {
        int brick = brickAt(x, y, z);
        return brick == Table.NONE ? 0 : bricks.kind(brick, Bricks.cellAt(x, y, z));
    }

    /** The coordinate of the cell that a distance along an axis is in. */
    public int cellOf(double metres) {
        return (int) Math.floor(Scalars.clamp(metres / palette.cellSize, -REACH - 1, REACH));
    }

    /** The least coordinate of a filled cell along an axis; or with an index from 3, one more than the greatest. 0 if it is empty. */
    public int cellBound(int index) {
        return (int) Scalars.round(bound(index) / palette.cellSize);
    }

    public int kindOf(int piece) {
        return bricks.kind(brickOf(piece), cellOfPiece(piece));
    }

    /** A coordinate of a piece's cell. */
    public int coordinateOf(int piece, int axis) {
        return bricks.coordinate(brickOf(piece), cellOfPiece(piece), axis);
    }

    /** Of the cells in a box that begins with a piece, and is within its brick, the same piece of the one that is nearest to a point. */
    public int pieceNear(int first, Aabb box, Vec3 point) {
        int brick = brickOf(first);
        double inset = palette.innerRadius;
        return pieceOf(
                brick,
                Bricks.cellAt(
                        cellOf(Scalars.clamp(point.x, box.min.x + inset, box.max.x - inset)),
                        cellOf(Scalars.clamp(point.y, box.min.y + inset, box.max.y - inset)),
                        cellOf(Scalars.clamp(point.z, box.min.z + inset, box.max.z - inset))),
                boxOf(first));
    }

    /** Whether a face of a piece, numbered as a {@link Box}'s, lies against a whole cube. */
    public boolean isCovered(int piece, int face) {
        int axis = face / 2;
        int step = face % 2 == 0 ? 1 : -1;
        int beside = kindAt(
                coordinateOf(piece, 0) + (axis == 0 ? step : 0),
                coordinateOf(piece, 1) + (axis == 1 ? step : 0),
                coordinateOf(piece, 2) + (axis == 2 ? step : 0));
        return beside != 0
                && palette.kind(beside).isCube()
                && share(piece, step > 0 ? 3 + axis : axis) == (step > 0 ? 1 : 0);
    }

    /** In an order that depends on how it was built. */
    public void forEachCell(CellVisitor visitor) {
        if (root() != Table.NONE) {
            forEachCell(root(), visitor);
        }
    }

    @Override
    public void overlapping(Aabb bounds, IntList out) {
        if (root() != Table.NONE) {
            listPieces(root(), bounds, out);
        }
    }

    @Override
    public double cast(Vec3 origin, Vec3 travel, Vec3 halfSize, double limit, PieceVisitor visitor) {
        return root() == Table.NONE ? limit : GridCast.through(this, root(), origin, travel, halfSize, limit, visitor);
    }

    @Override
    public void pieceBounds(int piece, LoadedPiece scratch, double[] out) {
        for (int i = 0; i < 6; i++) {
            out[i] = (coordinateOf(piece, i % 3) + share(piece, i)) * palette.cellSize;
        }
    }

    @Override
    public LoadedPiece load(int piece, LoadedPiece out) {
        out.shape = palette.shape(kindOf(piece), boxOf(piece));
        out.displaced = true;
        out.pose.position.set(middleOf(piece, 0), middleOf(piece, 1), middleOf(piece, 2));
        out.pose.rotation.identity();
        return out;
    }

    @Override
    public @Nullable TriangleMaterial material(int piece) {
        return palette.kind(kindOf(piece)).material;
    }

    @Override
    public GeometryType type() {
        return GeometryType.GRID;
    }

    /** The AABB of its own box, so it is the tightest only while the shape is not turned. */
    @Override
    public void bounds(Transform pose, Aabb out) {
        Box.boundsOf(center(out.min).transform(pose), pose.rotation, half(0), half(1), half(2), out);
    }

    /** Of its volume, whatever its blocks' densities. It looks at every cell, and allocates. */
    @Override
    public void massData(MassData out) {
        out.clear();
        MassData cell = new MassData();
        forEachCell((x, y, z, kind) -> {
            cell.set(palette.mass(kind)).scale(1 / Objects.requireNonNullElse(palette.kind(kind).density, 1.0));
            cell.center.addScaled(new Vec3(x, y, z), palette.cellSize);
            out.add(cell);
        });
    }

    @Override
    public MassData weigh(double density, MassData out) {
        return MassSums.read(store, row, GridStore.OWN_MASS, GridStore.PLAIN_VOLUME, density, out);
    }

    /** The middle of its box. */
    @Override
    public Vec3 center(Vec3 out) {
        return out.set(bound(0) + half(0), bound(1) + half(1), bound(2) + half(2));
    }

    /** That of its thinnest kind of piece. */
    @Override
    public double innerRadius() {
        return palette.innerRadius;
    }

    @Override
    public double outerRadius() {
        return Math.max(palette.innerRadius, Math.sqrt(half(0) * half(0) + half(1) * half(1) + half(2) * half(2)));
    }

    @Override
    public double rollingRadius() {
        return Math.min(half(0), Math.min(half(1), half(2)));
    }

    @Override
    public double turnRate(Vec3 spin) {
        return outerRadius() * spin.length();
    }

    @Override
    public Grid scaled(Scaling scaling) {
        if (!scaling.isUniform() || !(scaling.factors.x > 0 && scaling.factors.y > 0 && scaling.factors.z > 0)) {
            throw Require.refusal(
                    "the scale of a grid", "positive, and the same along each axis", scaling.factors.toString());
        }
        return copyTo(of(new Palette(Scaling.size(palette.cellSize * scaling.x), palette.kinds)));
    }

    /** Sets its cells in another grid, and returns that. */
    public Grid copyTo(Grid other) {
        forEachCell((x, y, z, kind) -> other.store.set(other, x, y, z, kind));
        return other;
    }

    /** The outline of each face that is not covered. */
    @Override
    public void draw(Wireframe out) {
        IntList pieces = new IntList("piece");
        Aabb all = new Aabb();
        bounds(new Transform(), all);
        overlapping(all, pieces);
        LoadedPiece piece = new LoadedPiece();
        Vec3 from = new Vec3();
        Vec3 to = new Vec3();
        for (int i = 0; i < pieces.size(); i++) {
            Box box = (Box) load(pieces.get(i), piece).shape;
            for (int face = 0; face < box.faceCount(); face++) {
                for (int corner = 4 * face; corner < 4 * face + 4 && !isCovered(pieces.get(i), face); corner++) {
                    box.vertex(box.topology.cornerVertex[corner], from);
                    box.vertex(box.topology.cornerVertex[box.topology.nextCorner(face, corner)], to);
                    out.line(from.add(piece.pose.position), to.add(piece.pose.position));
                }
            }
        }
    }

    @Override
    public long fingerprint() {
        return Hash.mix(
                Hash.mix(palette.fingerprint, store.getInt(row, GridStore.HASH)),
                store.getInt(row, GridStore.HASH + 1));
    }

    @Override
    public String toString() {
        return "grid(" + cellCount() + " cells of " + palette.cellSize + ")";
    }

    private static int brickOf(int piece) {
        return piece >>> (BOX_BITS + Bricks.CELL_BITS);
    }

    private static int cellOfPiece(int piece) {
        return piece >>> BOX_BITS & (1 << Bricks.CELL_BITS) - 1;
    }

    private static int boxOf(int piece) {
        return piece & (1 << BOX_BITS) - 1;
    }

    private double share(int piece, int index) {
        return palette.kind(kindOf(piece)).boxes[6 * boxOf(piece) + index];
    }

    private double middleOf(int piece, int axis) {
        return (coordinateOf(piece, axis) + (share(piece, axis) + share(piece, 3 + axis)) / 2) * palette.cellSize;
    }

    private double bound(int index) {
        return root() == Table.NONE ? 0 : store.trees.bound(root(), index);
    }

    private double half(int axis) {
        return (bound(3 + axis) - bound(axis)) / 2;
    }

    private int bricksUnder(int node) {
        if (node == Table.NONE || store.trees.isLeaf(node)) {
            return node == Table.NONE ? 0 : 1;
        }
        return bricksUnder(store.trees.child(node, 0)) + bricksUnder(store.trees.child(node, 1));
    }

    private int brickUnder(int node, int x, int y, int z) {
        if (!(reachesBrick(node, 0, x) && reachesBrick(node, 1, y) && reachesBrick(node, 2, z))) {
            return Table.NONE;
        }
        if (store.trees.isLeaf(node)) {
            return store.trees.item(node);
        }
        int brick = brickUnder(store.trees.child(node, 0), x, y, z);
        return brick != Table.NONE ? brick : brickUnder(store.trees.child(node, 1), x, y, z);
    }

    /** A box of filled cells that is in a brick reaches past the middle of its outermost cells. */
    private boolean reachesBrick(int node, int axis, int corner) {
        return store.trees.bound(node, axis) < (corner + Bricks.SIDE - 0.5) * palette.cellSize
                && store.trees.bound(node, 3 + axis) > (corner + 0.5) * palette.cellSize;
    }

    private void forEachCell(int node, CellVisitor visitor) {
        if (!store.trees.isLeaf(node)) {
            forEachCell(store.trees.child(node, 0), visitor);
            forEachCell(store.trees.child(node, 1), visitor);
            return;
        }
        int brick = store.trees.item(node);
        for (int y = 0; y < Bricks.SIDE; y++) {
            for (long left = bricks.layer(brick, y); left != 0; left &= left - 1) {
                int cell = y * Long.SIZE + Long.numberOfTrailingZeros(left);
                visitor.visit(
                        bricks.coordinate(brick, cell, 0),
                        bricks.coordinate(brick, cell, 1),
                        bricks.coordinate(brick, cell, 2),
                        bricks.kind(brick, cell));
            }
        }
    }

    private void listPieces(int node, Aabb bounds, IntList out) {
        if (!bounds.overlaps(store.trees.doubles, node * store.trees.doubleStride)) {
            return;
        }
        if (!store.trees.isLeaf(node)) {
            listPieces(store.trees.child(node, 0), bounds, out);
            listPieces(store.trees.child(node, 1), bounds, out);
            return;
        }
        int brick = store.trees.item(node);
        long wanted = Bricks.rectangle(
                within(brick, 0, bounds.min.x),
                within(brick, 0, bounds.max.x),
                within(brick, 2, bounds.min.z),
                within(brick, 2, bounds.max.z));
        for (int y = within(brick, 1, bounds.min.y); y <= within(brick, 1, bounds.max.y); y++) {
            for (long left = bricks.layer(brick, y) & wanted; left != 0; left &= left - 1) {
                int cell = y * Long.SIZE + Long.numberOfTrailingZeros(left);
                for (int box = 0; box < palette.kind(bricks.kind(brick, cell)).boxCount(); box++) {
                    out.add(pieceOf(brick, cell, box));
                }
            }
        }
    }

    /** The place in a brick of the cell that is nearest to a distance along an axis. */
    public int within(int brick, int axis, double metres) {
        return Math.max(0, Math.min(Bricks.LAST, cellOf(metres) - bricks.getInt(brick, Bricks.CORNER + axis)));
    }
}
