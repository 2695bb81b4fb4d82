package dev.firn.scenes.laws.family;

import dev.firn.scenes.laws.plan.BodyPlan;
import dev.firn.scenes.laws.plan.PartPlan;
import dev.firn.scenes.laws.plan.ShapePlan;
import dev.firn.scenes.laws.plan.WorldPlan;
import dev.firn.scenes.laws.plan.Xyz;
import java.util.ArrayList;
import java.util.List;

/** Grids, compounds of the same cells, and tapered shapes, which fall on each other, loose or joined, dry or into water. */
public final class Blocks {
    private static final List<Rooms> ROOMS =
            List.of(Rooms.CHUNKS, Rooms.CHUNKS, Rooms.PLANE, Rooms.MESH, Rooms.HEIGHTFIELD);

    private Blocks() {}

    public static WorldPlan any(Draws draws) {
        Site site = new Site(draws);
        double joined = draws.chance(0.3) ? 0.6 : 0;
        Couplings couplings = new Couplings(site);
        BodyPlan last = null;
        for (int i = 0, count = draws.count(2, 7); i < count; i++) {
            Xyz place =
                    new Xyz(i % 2 - 0.5, 1 + (i >> 1), 0).times(2.4 * site.size).plus(draws.within(0.2 * site.size));
            BodyPlan body = site.add(parts(draws, draws.between(0.6, 1.2) * site.size), place, site.anyMass());
            body.rotation = draws.rotation();
            if (joined == 0) {
                body.velocity = draws.within(site.speed);
                body.spin = draws.within(2 * site.speed / site.size);
            } else if (last != null && draws.chance(joined)) {
                couplings.join(draws.oneOf(Couplings.TYPES), last, body, last.position.toward(body.position, 0.5));
            }
            last = body;
        }
        if (draws.chance(0.8)) {
            return site.enclose(draws.oneOf(ROOMS), 0, site.size);
        }
        site.plan.bodies.forEach(body -> body.mass = Draws.rounded(draws.scale(100, 2500) * body.volume()));
        WorldPlan plan = site.enclose(draws.oneOf(ROOMS), -2 * site.size, site.size);
        Floats.flood(site, draws.between(0.5, 3));
        return plan;
    }

    private static List<PartPlan> parts(Draws draws, double length) {
        double wide = Draws.rounded(draws.between(0.2, 0.4) * length);
        double narrow = draws.chance(0.4) ? 0 : Draws.rounded(draws.between(0.2, 0.9) * wide);
        return switch (draws.count(0, 4)) {
            case 0 -> BodyForm.one(ShapePlan.taperedCylinder(wide, narrow, Draws.rounded(length / 2)));
            case 1 -> BodyForm.one(ShapePlan.taperedCapsule(wide, narrow, Draws.rounded(length / 3)));
            case 2 -> new PartPlan(grid(draws, length, 3)).convexPieces();
            default -> BodyForm.one(grid(draws, length, draws.count(2, 6)));
        };
    }

    /** Beams through one cell, some of slabs. */
    private static ShapePlan grid(Draws draws, double length, int cells) {
        List<int[]> boxes = new ArrayList<>();
        for (int beam = 0; beam < 3; beam++) {
            int[] box = new int[7];
            for (int axis = 0; axis < 3; axis++) {
                int span = axis == beam ? cells : draws.count(1, cells / 2);
                box[axis] = -draws.count(0, Math.min(span - 1, cells / 2));
                box[3 + axis] = box[axis] + span - 1;
            }
            box[6] = beam == 0 && draws.chance(0.4) ? 1 : 0;
            boxes.add(box);
        }
        return ShapePlan.grid(Draws.rounded(length / cells), boxes);
    }
}
