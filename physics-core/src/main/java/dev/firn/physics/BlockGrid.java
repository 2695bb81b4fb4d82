package dev.firn.physics;

import dev.firn.physics.engine.GridEditor;
import dev.firn.physics.math.Vec3;
import dev.firn.physics.shape.Grid;
import dev.firn.physics.snapshot.Table;
import dev.firn.physics.state.Colliders;
import dev.firn.physics.support.Require;
import java.util.ArrayList;
import java.util.List;

/**
 * A handle to the cells of one part of a body, from {@link Body#grid}. They change between ticks. Its mass, centre and inertia follow, its contacts
 * last, and only what is near the changed cells wakes. A block is a place in {@link Shape#blocks}, or {@link Block#NONE}.
 *
 * <p>Coordinates are from −1,048,576 to 1,048,575. No method allocates unless it says so, or the world's tables have to grow. A bad argument throws
 * {@link IllegalArgumentException} and changes nothing. While its body or its part is gone, every method throws {@link IllegalStateException}.
 */
public final class BlockGrid {
    /** A coordinate is from minus this to one less than this. */
    public static final int REACH = Grid.REACH;

    private final World world;
    private final Body body;
    private final int partId;

    BlockGrid(World world, Body body, int partId) {
        this.world = world;
        this.body = body;
        this.partId = partId;
    }

    /** The body that it is a part of. */
    public Body body() {
        return body;
    }

    /** The block in a cell. */
    public int get(int x, int y, int z) {
        CellRegion.check(x, y, z, 1, 1, 1);
        return grid().kindAt(x, y, z) - 1;
    }

    /** How many cells are filled. */
    public int cellCount() {
        return grid().cellCount();
    }

    /** Visits every filled cell. It allocates. */
    public void forEachCell(CellVisitor visitor) {
        Shape.of(grid()).forEachCell(visitor);
    }

    /** A new shape with its present cells. */
    public Shape toShape() {
        return Shape.of(grid().copyTo(Grid.of(grid().palette)));
    }

    /**
     * Sets one cell. Returns whether that cut the grid: the cells beside it are no longer all joined, face to face. The grid still moves as one until
     * you {@linkplain #splitLoosePieces split} it.
     */
    public boolean set(int x, int y, int z, int block) {
        return fill(x, y, z, 1, 1, 1, block);
    }

    /** Sets a box of up to 16,777,216 cells, from its least corner. Returns as {@link #set(int, int, int, int)} does, for all that it emptied. */
    public boolean fill(int x, int y, int z, int sizeX, int sizeY, int sizeZ, int block) {
        int count = CellRegion.check(x, y, z, sizeX, sizeY, sizeZ);
        int kind = CellRegion.kindOf(grid().palette, block);
        GridEditor editor = world.engine.gridEditor();
        editor.begin(
                collider(), kind == 0 ? 0 : CellRegion.bricksIn(x, y, z, sizeX, sizeY, sizeZ), count * massOf(kind));
        for (int i = 0; i < count; i++) {
            editor.set(x + i % sizeX, y + i / sizeX / sizeZ, z + i / sizeX % sizeZ, kind);
        }
        return editor.end();
    }

    /** Like {@link #fill}, with a block for each cell, in the order of {@link Shape#withCells}. */
    public boolean set(int x, int y, int z, int sizeX, int sizeY, int sizeZ, int[] blocks) {
        Require.notNull("blocks", blocks);
        Shapes.checkLength("blocks", blocks.length, CellRegion.check(x, y, z, sizeX, sizeY, sizeZ));
        double mass = 0;
        for (int block : blocks) {
            mass += massOf(CellRegion.kindOf(grid().palette, block));
        }
        GridEditor editor = world.engine.gridEditor();
        editor.begin(collider(), CellRegion.bricksIn(x, y, z, sizeX, sizeY, sizeZ), mass);
        for (int i = 0; i < blocks.length; i++) {
            editor.set(x + i % sizeX, y + i / sizeX / sizeZ, z + i / sizeX % sizeZ, blocks[i] + 1);
        }
        return editor.end();
    }

    /**
     * Moves a filled cell, and all that are joined to it, to a new dynamic body. They keep their coordinates, their place in the world and their
     * velocity. The new body has this one's materials, filter and damping, but not its joints, locks or user object. It allocates.
     */
    public Body splitOff(int x, int y, int z) {
        if (get(x, y, z) == Block.NONE) {
            throw Require.refusal("the cell", "filled", "empty at " + new Vec3(x, y, z));
        }
        return splitOff(world.engine.gridEditor().findPieces(collider(), new int[] {x, y, z}))
                .get(0);
    }

    /** {@linkplain #splitOff Splits off} every piece but the one with the most cells, and returns the new bodies, largest first. It looks at every cell. */
    public List<Body> splitLoosePieces() {
        List<Grid> pieces = world.engine.gridEditor().findPieces(collider(), null);
        return splitOff(pieces.subList(Math.min(1, pieces.size()), pieces.size()));
    }

    @Override
    public String toString() {
        return "the grid of part " + partId + " of " + body;
    }

    private List<Body> splitOff(List<Grid> pieces) {
        world.requireRoomForBodies(pieces.size());
        GridEditor editor = world.engine.gridEditor();
        editor.requireCanSplit(collider(), pieces);
        List<Body> bodies = new ArrayList<>();
        for (Grid piece : pieces) {
            bodies.add(world.handleOf(
                    editor.splitOff(collider(), body.part(partId).spec(), piece, id -> new Body(world, id, null))));
        }
        return bodies;
    }

    private double massOf(int kind) {
        return grid().palette.massOf(kind, world.engine.state.colliders.getFloat(collider(), Colliders.DENSITY));
    }

    private Grid grid() {
        return (Grid) world.engine.state.colliders.geometry(collider());
    }

    private int collider() {
        int collider = world.engine.state.compounds.colliderOf(body.rowIn(world), partId);
        if (collider == Table.NONE || !(world.engine.state.colliders.geometry(collider) instanceof Grid)) {
            throw new IllegalStateException("part " + partId + " of " + body + " was removed, or is no longer a grid");
        }
        return collider;
    }
}
