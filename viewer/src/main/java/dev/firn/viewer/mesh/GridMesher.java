package dev.firn.viewer.mesh;

import dev.firn.physics.Block;
import dev.firn.physics.BlockGrid;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector3i;

/** Meshes for a grid, in units of its cells. A face that a whole cube hides is left out. */
public final class GridMesher {
    private static final double[] CUBE = Block.CUBE.boxes();

    private final BlockGrid grid;
    private final List<double[]> boxes;
    private final Map<Integer, MeshBuilder> builders = new TreeMap<>();

    private GridMesher(BlockGrid grid, List<Block> blocks) {
        this.grid = grid;
        boxes = blocks.stream().map(Block::boxes).toList();
    }

    /** A mesh for each kind of block that can be seen. */
    public static SortedMap<Integer, Mesh> byBlock(BlockGrid grid, List<Block> blocks) {
        GridMesher mesher = new GridMesher(grid, blocks);
        grid.forEachCell(mesher::addCell);
        SortedMap<Integer, Mesh> meshes = new TreeMap<>();
        mesher.builders.forEach((block, builder) -> meshes.put(block, builder.build()));
        return meshes;
    }

    private void addCell(int x, int y, int z, int block) {
        double[] box = boxes.get(block);
        for (int at = 0; at < box.length; at += 6) {
            for (int face = 0; face < 6; face++) {
                if (box[at + face] != CUBE[face] || !isCubeBeyond(new Vector3i(x, y, z), face)) {
                    builders.computeIfAbsent(block, unused -> new MeshBuilder())
                            .face(corners(new Vector3d(x, y, z), box, at, face));
                }
            }
        }
    }

    /** Faces are numbered like a box's six numbers: the three low ones, then the three high ones. */
    private boolean isCubeBeyond(Vector3i cell, int face) {
        int beyond = cell.get(face % 3) + (face < 3 ? -1 : 1);
        if (beyond < -BlockGrid.REACH || beyond >= BlockGrid.REACH) {
            return false;
        }
        cell.setComponent(face % 3, beyond);
        int block = grid.get(cell.x, cell.y, cell.z);
        return block != Block.NONE && Arrays.equals(boxes.get(block), CUBE);
    }

    private static List<Vector3d> corners(Vector3dc cell, double[] box, int at, int face) {
        int across = (face + (face < 3 ? 2 : 1)) % 3;
        int along = (face + (face < 3 ? 1 : 2)) % 3;
        return IntStream.range(0, 4)
                .mapToObj(corner -> new Vector3d()
                        .setComponent(face % 3, box[at + face])
                        .setComponent(across, box[at + across + (corner == 1 || corner == 2 ? 3 : 0)])
                        .setComponent(along, box[at + along + (corner >= 2 ? 3 : 0)])
                        .add(cell))
                .toList();
    }
}
