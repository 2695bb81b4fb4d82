package dev.firn.physics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.joml.Matrix3d;
import org.joml.Vector3d;
import org.joml.Vector3f;

/** What the tests of block grids share. */
final class Grids {
    static final int STONE = 0;
    static final int WOOD = 1;
    static final int ICE = 2;
    static final int SLAB = 3;
    static final int STAIR = 4;
    static final Material SLIPPERY = Material.of(0, 0).userObject("ice");
    static final List<Block> BLOCKS = List.of(
            Block.CUBE.density(2500),
            Block.CUBE.density(500),
            Block.CUBE.material(SLIPPERY),
            Block.of(0, 0, 0, 1, 0.5, 1),
            Block.of(0, 0, 0, 1, 0.5, 1, 0.5, 0.5, 0, 1, 1, 1));
    static final Shape EMPTY = Shapes.grid(1, BLOCKS);
    static final Shape EMPTY_SMALL = Shapes.grid(0.25, BLOCKS);

    private Grids() {}

    static Shape filled(Shape grid, int x, int y, int z, int sizeX, int sizeY, int sizeZ, int block) {
        int[] blocks = new int[sizeX * sizeY * sizeZ];
        Arrays.fill(blocks, block);
        return grid.withCells(x, y, z, sizeX, sizeY, sizeZ, blocks);
    }

    static Shape solid(int sizeX, int sizeY, int sizeZ, int block) {
        return filled(EMPTY, 0, 0, 0, sizeX, sizeY, sizeZ, block);
    }

    /** Static chunks of 4 cells a side whose top is at y = 0, from −8 to 24 along x and from −8 to 8 along z. */
    static void addChunks(World world, int layers, int block) {
        BodyDef chunk = BodyDef.fixed(solid(4, 4, 4, block));
        for (int i = 0; i < 32 * layers; i++) {
            world.add(chunk.at(i % 8 * 4 - 8, -4 * (Math.floorDiv(i, 32) + 1), Math.floorDiv(i, 8) % 4 * 4 - 8));
        }
    }

    /** The same solid as a part for each box. */
    static List<Part> asParts(Shape grid) {
        List<Part> parts = new ArrayList<>();
        double size = grid.cellSize();
        grid.forEachCell((x, y, z, index) -> {
            Block block = grid.blocks().get(index);
            double[] boxes = block.boxes();
            for (int at = 0; at < boxes.length; at += 6) {
                Vector3d half = new Vector3d(
                                boxes[at + 3] - boxes[at], boxes[at + 4] - boxes[at + 1], boxes[at + 5] - boxes[at + 2])
                        .mul(size / 2);
                Part part = Part.of(Shapes.box(half.x, half.y, half.z))
                        .at(new Vector3d(x + boxes[at], y + boxes[at + 1], z + boxes[at + 2])
                                .mul(size)
                                .add(half));
                parts.add(block.density() == null ? part : part.density(block.density()));
            }
        });
        return parts;
    }

    static void assertSameMass(Body body, Body expected) {
        assertThat(body.mass()).isCloseTo(expected.mass(), withinPercentage(1e-4));
        assertThat(body.localCenterOfMass(new Vector3f()).distance(expected.localCenterOfMass(new Vector3f())))
                .isLessThan(1e-4f);
        Matrix3d inertia = expected.inertia(new Matrix3d());
        assertThat(body.inertia(new Matrix3d()).equals(inertia, 1e-5 * (inertia.m00 + inertia.m11)))
                .isTrue();
    }
}
