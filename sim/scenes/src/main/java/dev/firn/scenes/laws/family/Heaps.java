package dev.firn.scenes.laws.family;

import dev.firn.physics.AxisLock;
import dev.firn.scenes.laws.plan.BodyPlan;
import dev.firn.scenes.laws.plan.WorldPlan;
import dev.firn.scenes.laws.plan.Xyz;
import java.util.List;

/** Loose bodies that fall on each other, some of them joined or locked, and stacks. */
public final class Heaps {
    private static final List<List<AxisLock>> LOCKS = List.of(
            Site.PLANAR,
            List.of(AxisLock.TURN_X, AxisLock.TURN_Z),
            List.of(AxisLock.TURN_X, AxisLock.TURN_Y, AxisLock.TURN_Z),
            List.of(AxisLock.MOVE_X, AxisLock.MOVE_Z),
            List.of(AxisLock.MOVE_Y),
            List.of(AxisLock.TURN_Y));

    private Heaps() {}

    public static WorldPlan any(Draws draws) {
        Site site = new Site(draws);
        return draws.chance(0.2) ? stack(site) : shower(site);
    }

    private static WorldPlan shower(Site site) {
        Draws draws = site.draws;
        int side = draws.count(1, 2);
        double joined = draws.chance(0.4) ? 0.6 : 0;
        double locked = draws.chance(0.25) ? 0.3 : 0;
        double longest = site.anyLength();
        double cell = 1.9 * longest;
        Couplings couplings = new Couplings(site);
        BodyPlan last = null;
        for (int i = 0, count = draws.count(2, 6 * side * side); i < count; i++) {
            int level = i / (side * side);
            int row = i / side % side;
            Xyz place = new Xyz(i % side - 0.5 * (side - 1), level, row - 0.5 * (side - 1)).times(cell);
            BodyPlan body = site.lump(
                    draws.scale(0.5 * site.size, longest), place.plus(draws.within(0.05 * longest)), site.anyMass());
            if (draws.chance(locked)) {
                body.locks.addAll(draws.oneOf(LOCKS));
            } else if (joined == 0) {
                body.velocity = draws.within(site.speed);
                body.spin = draws.within(2 * site.speed / site.size);
            }
            if (last != null && draws.chance(joined)) {
                couplings.join(draws.oneOf(Couplings.TYPES), last, body, last.position.toward(body.position, 0.5));
            }
            last = body;
        }
        return site.enclose(2);
    }

    /** Boxes and cans, of which the top one is nudged. */
    private static WorldPlan stack(Site site) {
        Draws draws = site.draws;
        double top = 0;
        for (int left = draws.count(1, 6); left > 0; left--) {
            double height = draws.between(0.5 * site.size, 1.2 * site.size);
            BodyForm form = draws.chance(0.6) ? BodyForm.BOX : BodyForm.CYLINDER;
            BodyPlan body = site.add(form.parts(draws, height, site.size), Xyz.ZERO, site.anyMass());
            double half = body.sides().y() / 2;
            body.position = draws.across(Xyz.Y).times(0.05 * site.size).plus(Xyz.Y, top + half);
            body.rotation = draws.yaw();
            if (left == 1) {
                body.velocity = draws.across(Xyz.Y).times(draws.between(0, 0.5) * site.speed);
            }
            top += 2 * half;
        }
        return site.enclose(draws.oneOf(Rooms.LEVEL), 0, 4 * site.size);
    }
}
