package dev.firn.scenes.builtin;

import dev.firn.physics.Block;
import dev.firn.physics.BlockGrid;
import dev.firn.physics.BodyDef;
import dev.firn.physics.EventType;
import dev.firn.physics.Events;
import dev.firn.physics.Shape;
import dev.firn.physics.Shapes;
import dev.firn.physics.WorldSettings;
import dev.firn.scenes.CameraHint;
import dev.firn.scenes.Scene;
import dev.firn.scenes.SceneDef;
import java.util.List;
import org.joml.Vector3i;

/** Block grids that are built and broken while they run. */
final class Shipyard {
    static final SceneDef SCENE = new SceneDef(
            "shipyard",
            "Terrain streams round a ship of blocks that grows wings in flight, rams another, and breaks",
            720,
            new CameraHint(22, 38, 62, 8, 12, 0),
            WorldSettings.defaults(),
            scene -> new Shipyard(scene).fill());

    private static final int PLANK = 0;
    private static final int SAIL = 1;
    private static final int DECK = 2;
    private static final int LENGTH = 40;
    private static final int WING = 18;
    private static final int CHORD = 4;
    private static final double HEIGHT = 18;
    private static final double SPEED = 14;

    /** A blow faster than this, in m/s, knocks out the cells round it. */
    private static final double BREAKING_SPEED = 12;

    /** In cells. */
    private static final int CRATER = 6;

    private static final Shape EMPTY = Shapes.grid(
            0.5,
            List.of(
                    Block.CUBE.density(600),
                    Block.CUBE.density(100),
                    Block.of(0, 0, 0, 1, 0.5, 1).density(600)));

    private final Scene scene;
    private final BlockGrid ship;
    private final BlockGrid target;
    private final Vector3i cell = new Vector3i();

    private Shipyard(Scene scene) {
        this.scene = scene;
        ship = scene.add(
                        "ship",
                        BodyDef.dynamic(EMPTY)
                                .at(-60, HEIGHT, 0)
                                .velocity(SPEED, 0, 0)
                                .gravityScale(0))
                .grid();
        target = scene.add(
                        "target",
                        BodyDef.dynamic(EMPTY)
                                .at(16, HEIGHT, 14)
                                .rotated(0, 1, 0, 1)
                                .gravityScale(0))
                .grid();
    }

    private void fill() {
        addHull(ship, LENGTH, 4);
        addHull(target, 56, 3);
        StreamedTerrain terrain = new StreamedTerrain(scene.world(), ship.body().x());
        scene.addScript(tick -> {
            terrain.follow(ship.body().x());
            growWings(tick);
        });
        scene.addFollower(this::breakWhereStruck);
    }

    /** Hollow, along x, with a deck of slabs and two masts. */
    private static void addHull(BlockGrid grid, int length, int halfBeam) {
        for (int y = 0; y < 5; y++) {
            int half = Math.min(halfBeam, y + 1);
            grid.fill(4 - y, y, -half, length - 2 * (4 - y), 1, 2 * half, PLANK);
        }
        grid.fill(4, 2, 1 - Math.min(3, halfBeam), length - 8, 2, 2 * Math.min(3, halfBeam) - 2, Block.NONE);
        grid.fill(1, 4, 1 - halfBeam, length - 2, 1, 2 * halfBeam - 2, DECK);
        for (int x = length / 4; x < length - 4; x += length / 2) {
            grid.fill(x, 2, -1, 1, 16, 2, PLANK);
            grid.fill(x + 1, 8, -6, 1, 9, 12, SAIL);
        }
    }

    /** A cell on each side in every tick, from the bow outward. */
    private void growWings(long tick) {
        if (tick < WING * CHORD) {
            int x = LENGTH - 3 - (int) tick % CHORD;
            int out = 4 + (int) tick / CHORD;
            ship.set(x, 4, out, DECK);
            ship.set(x, 4, -1 - out, DECK);
        }
    }

    /** Only the ships' first blow on each other breaks them, and they fly no more after it. */
    private void breakWhereStruck() {
        Events events = scene.world().events();
        for (int i = 0; i < events.count() && ship.body().gravityScale() == 0; i++) {
            if (events.type(i) == EventType.CONTACT_HIT && events.speed(i) > BREAKING_SPEED) {
                events.cellA(i, cell);
                shatter(events.bodyA(i).equals(ship.body()) ? ship : target);
                events.cellB(i, cell);
                shatter(events.bodyB(i).equals(ship.body()) ? ship : target);
            }
        }
    }

    private void shatter(BlockGrid grid) {
        grid.body().setGravityScale(1);
        if (grid.fill(
                cell.x - CRATER, cell.y - CRATER, cell.z - CRATER, 2 * CRATER, 2 * CRATER, 2 * CRATER, Block.NONE)) {
            grid.splitLoosePieces();
        }
    }
}
