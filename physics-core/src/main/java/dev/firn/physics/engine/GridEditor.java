package dev.firn.physics.engine;

import dev.firn.physics.broadphase.BroadPhase;
import dev.firn.physics.grid.Connectivity;
import dev.firn.physics.island.Activity;
import dev.firn.physics.math.Transform;
import dev.firn.physics.math.Vec3;
import dev.firn.physics.midphase.FatVolumes;
import dev.firn.physics.midphase.Volume;
import dev.firn.physics.shape.Grid;
import dev.firn.physics.shape.MassData;
import dev.firn.physics.snapshot.IntList;
import dev.firn.physics.snapshot.Table;
import dev.firn.physics.state.Bodies;
import dev.firn.physics.state.Colliders;
import dev.firn.physics.state.Contacts;
import dev.firn.physics.state.WorldState;
import dev.firn.physics.support.Aabb;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** Changes the cells of a world's grids, and splits pieces off them. Kinds are numbered as in a {@link Palette}. */
public final class GridEditor {
    private final WorldState state;
    private final Bodies bodies;
    private final Colliders colliders;
    private final Contacts contacts;
    private final BroadPhase broadPhase;
    private final Activity activity;
    private final PartEditor parts;
    private final BodyEditor bodyEditor;
    private final FatVolumes volumes;
    private final Connectivity connectivity = new Connectivity();

    /** The cells that the present edit has changed, in cells; and those that it has emptied, three entries to a cell. */
    private final Aabb changed = new Aabb();

    private final IntList emptied = new IntList("coordinate of an emptied cell");
    private final IntList proxies = new IntList("proxy near an edit");
    private final IntList near = new IntList("collider near an edit");
    private final Transform bodyPose = new Transform();
    private final Aabb bounds = new Aabb();
    private final Vec3 vector = new Vec3();
    private int collider;

    GridEditor(WorldState state, BroadPhase broadPhase, Activity activity, PartEditor parts, BodyEditor bodyEditor) {
        this.state = state;
        bodies = state.bodies;
        colliders = state.colliders;
        contacts = state.contacts;
        this.broadPhase = broadPhase;
        this.activity = activity;
        this.parts = parts;
        this.bodyEditor = bodyEditor;
        volumes = new FatVolumes(state);
    }

    /** Begins an edit that adds at most this many bricks and kilograms, or refuses it. Calls of {@link #set} follow, and then {@link #end}. */
    public void begin(int gridCollider, long newBricks, double kilograms) {
        state.grids.requireRoom(newBricks);
        parts.mass.requireRoomFor(colliders.body(gridCollider), kilograms);
        collider = gridCollider;
        changed.clear();
        emptied.resize(0);
    }

    public void set(int x, int y, int z, int kind) {
        if (!hasChanged()) {
            if (grid().kindAt(x, y, z) == kind) {
                return;
            }
            parts.beginChange(collider);
        }
        int old = state.grids.set(grid(), x, y, z, kind);
        if (old != kind) {
            changed.include(vector.set(x, y, z)).include(vector.set(x + 1.0, y + 1.0, z + 1.0));
        }
        if (old != 0 && kind == 0) {
            emptied.add(x);
            emptied.add(y);
            emptied.add(z);
        }
    }

    /** Returns whether the cells beside those that were emptied are no longer all in one piece. */
    public boolean end() {
        commit();
        connectivity.begin();
        for (int i = 0; i < emptied.size(); i += 3) {
            for (int step = -1; step <= 1; step += 2) {
                connectivity.seed(grid(), emptied.get(i) + step, emptied.get(i + 1), emptied.get(i + 2));
                connectivity.seed(grid(), emptied.get(i), emptied.get(i + 1) + step, emptied.get(i + 2));
                connectivity.seed(grid(), emptied.get(i), emptied.get(i + 1), emptied.get(i + 2) + step);
            }
        }
        return !connectivity.areJoined(grid());
    }

    /** The pieces of a grid, the largest first, each as a grid of its own. With a cell, only the piece that has it. */
    public List<Grid> findPieces(int gridCollider, int @Nullable [] cell) {
        collider = gridCollider;
        Grid grid = grid();
        List<Grid> pieces = new ArrayList<>();
        connectivity.begin();
        Grid.CellVisitor copyPiece = (x, y, z, kind) -> {
            int first = connectivity.count();
            if (connectivity.seed(grid, x, y, z)) {
                connectivity.finish(grid);
                pieces.add(copyReached(grid, first));
            }
        };
        if (cell == null) {
            grid.forEachCell(copyPiece);
        } else {
            copyPiece.visit(cell[0], cell[1], cell[2], 0);
        }
        pieces.sort(Comparator.comparingInt(Grid::cellCount).reversed().thenComparingLong(Grid::fingerprint));
        return pieces;
    }

    /** Refuses pieces that could not be dynamic bodies. */
    public void requireCanSplit(int gridCollider, List<Grid> pieces) {
        for (Grid piece : pieces) {
            BodyMass.checked(piece.weigh(colliders.getFloat(gridCollider, Colliders.DENSITY), new MassData()).mass);
        }
        state.grids.requireRoom(pieces.stream().mapToLong(Grid::brickCount).sum());
    }

    /** Moves a piece's cells to a new dynamic body, at the same pose. Every point of both keeps its velocity. Returns the new body. */
    public int splitOff(int gridCollider, PartSpec given, Grid piece, IntFunction<Object> handleForId) {
        int body = colliders.body(gridCollider);
        BodySpec spec = parts.materialOf(body).copy();
        spec.flags &= Bodies.ENABLED
                | Bodies.SENSOR
                | Bodies.BULLET
                | Bodies.GYROSCOPIC
                | Bodies.MAY_SLEEP
                | Bodies.MODIFIES_CONTACTS;
        spec.flags |= Bodies.DYNAMIC;
        PartSpec part = given.withGeometry(piece);
        part.handle = given.handle;
        part.takeOverrides(colliders, gridCollider);
        spec.parts = List.of(part);
        bodies.pose(body, spec.pose);
        MassData mass = BodyMass.of(spec);
        bodies.getVector(body, Bodies.ANGULAR_VELOCITY, spec.spin);
        vector.set(mass.center).transform(spec.pose).sub(bodies.getPoint(body, Bodies.CENTER, spec.velocity));
        bodies.getVector(body, Bodies.VELOCITY, spec.velocity).addCross(spec.spin, vector);
        int added = bodyEditor.add(spec, mass, handleForId);
        begin(gridCollider, 0, 0);
        piece.forEachCell((x, y, z, kind) -> set(x, y, z, 0));
        commit();
        return added;
    }

    private Grid copyReached(Grid grid, int first) {
        Grid piece = Grid.of(grid.palette);
        for (int place = first; place < connectivity.count(); place++) {
            int x = connectivity.coordinate(place, 0);
            int y = connectivity.coordinate(place, 1);
            int z = connectivity.coordinate(place, 2);
            piece.store.set(piece, x, y, z, grid.kindAt(x, y, z));
        }
        return piece;
    }

    private Grid grid() {
        return (Grid) colliders.geometry(collider);
    }

    private boolean hasChanged() {
        return changed.min.x < changed.max.x;
    }

    private void commit() {
        if (hasChanged()) {
            parts.endChange(collider);
            if (bodies.is(colliders.body(collider), Bodies.ENABLED)) {
                disturbNeighbours();
            }
        }
    }

    /** Whatever may come near the changed cells before its fat volume is next replaced must look at the grid again. */
    private void disturbNeighbours() {
        int body = colliders.body(collider);
        Volume cells = volumes.own.ofBox(collider, null);
        cells.box.set(changed).min.scale(grid().palette.cellSize);
        cells.box.max.scale(grid().palette.cellSize);
        colliders
                .poseAt(collider, bodies.pose(body, bodyPose), cells.pose)
                .rotation
                .normalize();
        cells.sweep.zero();
        cells.padding = 2 * state.stepSettings.speculativeMargin();
        proxies.resize(0);
        near.resize(0);
        broadPhase.query(body, cells.bounds(bounds), proxies);
        for (int i = 0; i < proxies.size(); i++) {
            if (volumes.bodyOf(proxies.get(i)) != body) {
                volumes.findPairs(proxies.get(i), near, Integer.MAX_VALUE);
            }
        }
        for (int i = 1; i < near.size(); i += 2) {
            disturb(near.get(i));
        }
        if (!bodies.is(body, Bodies.STATIC)) {
            broadPhase.pairs.markMoved(collider);
        }
    }

    private void disturb(int other) {
        boolean otherIsStatic = bodies.is(colliders.body(other), Bodies.STATIC);
        if (!otherIsStatic && !contacts.pairs.contains(collider, other)) {
            broadPhase.pairs.markMoved(other);
        }
        // A floor has too many contacts to go through.
        int visitor = otherIsStatic ? collider : other;
        int visited = otherIsStatic ? other : collider;
        for (int edge = contacts.firstEdge(visitor); edge != Table.NONE; edge = contacts.nextEdge(edge)) {
            if (contacts.otherCollider(edge) == visited) {
                activity.disturb(Contacts.contactOf(edge));
            }
        }
    }
}
