package dev.firn.formats.file;

import dev.firn.physics.Block;
import dev.firn.physics.BlockGrid;
import dev.firn.physics.BodyDef;
import dev.firn.physics.Shape;
import dev.firn.physics.Shapes;
import dev.firn.physics.World;
import dev.firn.physics.WorldSettings;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Reads a {@code grid}, with its blocks and its cells. */
final class GridReader {
    static final Keys<Shape> KEYS = Keys.of("cellSize", "blocks", "cells");
    static final Keys<Block> BLOCK_KEYS = Keys.<Block>of("name")
            .and(
                    "boxes",
                    (block, value) -> Block.of(value.items().stream()
                            .flatMapToDouble(box -> Arrays.stream(box.numbers(6, "[x, y, z, x, y, z]")))
                            .toArray()))
            .and("density", (block, value) -> block.density(value.number()))
            .and("material", (block, value) -> block.material(MaterialReader.read(value)));
    static final Keys<Fill> FILL_KEYS = Keys.of("from", "to", "block");

    /** A box of cells, by its least corner and its size, and what goes in them. */
    record Fill(int x, int y, int z, int sizeX, int sizeY, int sizeZ, int block) {
        void applyTo(BlockGrid grid) {
            grid.fill(x, y, z, sizeX, sizeY, sizeZ, block);
        }
    }

    private record Entry(@Nullable String name, Block block, Value source) implements Named {}

    private GridReader() {}

    static Shape read(Value grid, Assets assets) {
        JsonMembers fields = KEYS.read(grid);
        List<Entry> entries = new ArrayList<>();
        for (Value item : fields.items("blocks")) {
            Value source = Named.call(item, "block", entries.size() + 1);
            entries.add(new Entry(Named.nameOf(source), BLOCK_KEYS.apply(BLOCK_KEYS.read(source), Block.CUBE), source));
        }
        Named.byName(entries, "block");
        // A block of its own, since the names are kept by block.
        List<Block> blocks = fields.find("blocks") == null
                ? List.of(Block.CUBE)
                : entries.stream()
                        .map(entry -> entry.block.material(entry.block.material()))
                        .collect(Collectors.toList());
        for (int i = 0; i < entries.size(); i++) {
            assets.name(blocks.get(i), entries.get(i).name);
        }
        Shape empty = Shapes.grid(fields.number("cellSize", 1), blocks);
        BlockGrid cells =
                World.create(WorldSettings.defaults()).add(BodyDef.fixed(empty)).grid();
        for (Value item : fields.items("cells")) {
            Fill fill = fill(item, blocks, assets);
            item.blameFor(() -> fill.applyTo(cells));
        }
        return cells.toShape();
    }

    static Fill fill(Value item, List<Block> blocks, Assets assets) {
        JsonMembers fields = FILL_KEYS.read(item);
        int[] from = cell(fields.require("from"));
        int[] to = fields.get("to", GridReader::cell, from);
        int[] size = IntStream.range(0, 3)
                .map(axis -> Math.abs(to[axis] - from[axis]) + 1)
                .toArray();
        assets.countCells(item, (double) size[0] * size[1] * size[2]);
        return new Fill(
                Math.min(from[0], to[0]),
                Math.min(from[1], to[1]),
                Math.min(from[2], to[2]),
                size[0],
                size[1],
                size[2],
                fields.get("block", value -> block(value, blocks, assets), 0));
    }

    private static int block(Value pick, List<Block> blocks, Assets assets) {
        if (!(pick.json() instanceof Json.Text)) {
            return (int) pick.whole(Block.NONE, blocks.size() - 1);
        }
        List<String> names = blocks.stream().map(assets::nameOf).collect(Collectors.toList());
        if (pick.text().isEmpty() || !names.contains(pick.text())) {
            throw pick.place()
                    .error(pick + ": the grid has no block " + Spelling.quote(pick.text())
                            + Spelling.hint(
                                    pick.text(),
                                    names.stream()
                                            .filter(name -> !name.isEmpty())
                                            .collect(Collectors.toList())));
        }
        return names.indexOf(pick.text());
    }

    private static int[] cell(Value value) {
        return value.tuple(3, "[x, y, z]").stream()
                .mapToInt(item -> (int) item.whole(-BlockGrid.REACH, BlockGrid.REACH - 1))
                .toArray();
    }
}
