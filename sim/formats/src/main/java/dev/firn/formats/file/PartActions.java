package dev.firn.formats.file;

import dev.firn.physics.Block;
import dev.firn.physics.BlockGrid;
import dev.firn.physics.Body;
import dev.firn.physics.BodyType;
import dev.firn.physics.Part;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.ObjIntConsumer;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/** The keys of an action that edit a body's parts and cells. An edit does nothing once its part is gone. */
final class PartActions {
    private PartActions() {}

    static Change<Body> add(Change<Body> change, Value value) {
        List<Part> parts = PartReader.read(value, change.scratch().type() == BodyType.DYNAMIC, change.assets());
        return change.then(body -> parts.forEach(body::addPart));
    }

    static Change<Body> set(Change<Body> change, Value value) {
        JsonMembers fields = PartReader.KEYS.read(value);
        Value shape = fields.find("shape");
        if (shape != null) {
            throw shape.place().error(shape + " cannot be changed; remove the part and add another");
        }
        UnaryOperator<Part> edit = PartReader.change(fields, change.assets());
        return onPart(change, (body, id) -> body.setPart(id, edit.apply(body.part(id))));
    }

    static Change<Body> cells(Change<Body> change, Value list) {
        List<Block> blocks = blocksOf(change);
        List<GridReader.Fill> fills = list.items().stream()
                .map(item -> GridReader.fill(item, blocks, change.assets()))
                .collect(Collectors.toList());
        return onGrid(change, grid -> fills.forEach(fill -> fill.applyTo(grid)));
    }

    static Change<Body> split(Change<Body> change, Value flag) {
        return flag.flag() ? onGrid(change, BlockGrid::splitLoosePieces) : change;
    }

    static Change<Body> remove(Change<Body> change, Value flag) {
        return flag.flag() ? onPart(change, Body::removePart) : change;
    }

    private static List<Block> blocksOf(Change<Body> change) {
        List<Block> blocks = change.scratch().part(partId(change)).shape().blocks();
        if (blocks.isEmpty()) {
            throw new IllegalArgumentException("part " + partId(change) + " is not a grid");
        }
        return blocks;
    }

    /** Repeated actions may have given its id to another part by then. */
    private static Change<Body> onGrid(Change<Body> change, Consumer<BlockGrid> edit) {
        List<Block> blocks = blocksOf(change);
        return onPart(change, (body, id) -> {
            if (body.part(id).shape().blocks().size() >= blocks.size()) {
                edit.accept(body.grid(id));
            }
        });
    }

    private static Change<Body> onPart(Change<Body> change, ObjIntConsumer<Body> edit) {
        int id = partId(change);
        if (!change.scratch().hasPart(id)) {
            throw new IllegalArgumentException("the body has no part " + id + " by then");
        }
        return change.then(body -> {
            if (body.hasPart(id)) {
                edit.accept(body, id);
            }
        });
    }

    private static int partId(Change<Body> change) {
        return change.fields().get("part", value -> value.atLeast(0), 0);
    }
}
