package dev.firn.scenes.laws.family;

import dev.firn.physics.BodyType;
import dev.firn.scenes.laws.plan.BodyPlan;
import dev.firn.scenes.laws.plan.PartPlan;
import dev.firn.scenes.laws.plan.ShapePlan;
import dev.firn.scenes.laws.plan.WorldPlan;
import dev.firn.scenes.laws.plan.Xyz;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** What a closed room is made of. In one, nothing falls or rolls for ever, so whatever is damped can rest. */
enum Rooms {
    BOXES,
    MESH,
    /** Walls of boxes, on uneven ground. */
    HEIGHTFIELD,
    /** Walls of boxes, on a plane. */
    PLANE,
    /** Walls of boxes, on four chunks of blocks with pits in them. */
    CHUNKS;

    static final List<Rooms> ALL = List.of(BOXES, MESH, HEIGHTFIELD);
    static final List<Rooms> LEVEL = List.of(BOXES, MESH);

    private static final int CELLS = 4;
    private static final int CHUNK = 11;

    /** Two triangles for each side of a box, facing in. A corner's bits are its x, y and z. */
    private static final int[] INWARD = {
        0, 4, 5, 0, 5, 1, 2, 3, 7, 2, 7, 6, 0, 2, 6, 0, 6, 4, 1, 5, 7, 1, 7, 3, 0, 1, 3, 0, 3, 2, 4, 6, 7, 4, 7, 5
    };

    /** Adds a square room round the y axis, as the plan's first body. */
    BodyPlan addTo(WorldPlan plan, Draws draws, double halfWidth, double floor, double ceiling) {
        double dip = this == HEIGHTFIELD || this == CHUNKS ? Draws.rounded(0.1 * halfWidth) : 0;
        plan.low = new Xyz(-halfWidth, floor - dip, -halfWidth);
        plan.high = new Xyz(halfWidth, ceiling, halfWidth);
        List<PartPlan> parts = new ArrayList<>();
        if (this == MESH) {
            parts.add(new PartPlan(ShapePlan.mesh(corners(plan), INWARD)));
        } else {
            addSlabs(parts, plan);
        }
        if (this == HEIGHTFIELD) {
            parts.set(0, new PartPlan(ground(draws, halfWidth, dip), new Xyz(-halfWidth, floor, -halfWidth)));
        }
        if (this == PLANE) {
            parts.set(0, new PartPlan(ShapePlan.plane(), Xyz.Y.times(floor)));
        }
        for (int i = 0; this == CHUNKS && i < 4; i++) {
            parts.add(new PartPlan(chunk(draws, dip), new Xyz(-(i % 2) * CHUNK * dip, floor, -(i >> 1) * CHUNK * dip)));
        }
        BodyPlan room = new BodyPlan(WorldPlan.ROOM, parts);
        room.type = BodyType.STATIC;
        plan.bodies.add(0, room);
        return room;
    }

    private static List<Xyz> corners(WorldPlan plan) {
        return IntStream.range(0, 8)
                .mapToObj(i -> new Xyz(
                        ((i & 1) == 0 ? plan.low : plan.high).x(),
                        ((i & 2) == 0 ? plan.low : plan.high).y(),
                        ((i & 4) == 0 ? plan.low : plan.high).z()))
                .collect(Collectors.toList());
    }

    /** The floor comes first. */
    private static void addSlabs(List<PartPlan> parts, WorldPlan plan) {
        Xyz middle = plan.low.toward(plan.high, 0.5);
        Xyz half = plan.high.minus(middle);
        double thick = half.x() / 4;
        Xyz outer = half.plus(new Xyz(1, 1, 1), 2 * thick);
        for (Xyz normal : List.of(Xyz.Y, Xyz.X, Xyz.Z)) {
            Xyz slab = outer.plus(normal, -outer.dot(normal)).plus(normal, thick);
            for (int side = -1; side <= 1; side += 2) {
                parts.add(new PartPlan(
                        ShapePlan.box(slab.x(), slab.y(), slab.z()),
                        middle.plus(normal, side * (half.dot(normal) + thick))));
            }
        }
    }

    private static ShapePlan chunk(Draws draws, double cellSize) {
        List<int[]> boxes = new ArrayList<>();
        boxes.add(new int[] {0, -2, 0, CHUNK - 1, -1, CHUNK - 1, 0});
        for (int left = draws.count(0, 4); left > 0; left--) {
            int x = draws.count(0, CHUNK - 3);
            int z = draws.count(0, CHUNK - 3);
            boxes.add(new int[] {x, -1, z, x + draws.count(0, 2), -1, z + draws.count(0, 2), 1});
        }
        return ShapePlan.grid(cellSize, boxes);
    }

    private static ShapePlan ground(Draws draws, double halfWidth, double dip) {
        double[][] heights = new double[CELLS + 1][CELLS + 1];
        for (double[] row : heights) {
            for (int x = 0; x < row.length; x++) {
                row[x] = draws.between(-dip, 0);
            }
        }
        return ShapePlan.heightfield(heights, 2 * halfWidth / CELLS);
    }
}
