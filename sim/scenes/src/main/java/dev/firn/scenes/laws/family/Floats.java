package dev.firn.scenes.laws.family;

import dev.firn.physics.BodyType;
import dev.firn.physics.JointType;
import dev.firn.scenes.laws.plan.BodyPlan;
import dev.firn.scenes.laws.plan.WorldPlan;
import dev.firn.scenes.laws.plan.Xyz;

/**
 * Flotsam, loaded rafts and pontoons, in a room that is flooded up to zero. All start out of the water, so that it holds
 * no energy that it could give them.
 */
public final class Floats {
    static final double WATER_DENSITY = 1000;

    private Floats() {}

    public static WorldPlan any(Draws draws) {
        Site site = new Site(draws);
        switch (draws.count(0, 2)) {
            case 0 -> flotsam(site);
            case 1 -> raft(site);
            default -> pontoons(site);
        }
        WorldPlan plan = site.enclose(draws.oneOf(Rooms.ALL), -3 * site.size, 2 * site.size);
        flood(site, draws.between(0.5, 3));
        return plan;
    }

    /** Fills the site's room up to zero. */
    static void flood(Site site, double drag) {
        WorldPlan plan = site.plan;
        double wide = 1.1 * plan.high.x();
        double half = -plan.low.y();
        BodyPlan water = site.box(new Xyz(wide, half, wide), Xyz.Y.times(-half), 1);
        water.type = BodyType.STATIC;
        water.waterDrag = drag;
    }

    /** From foam to stone. */
    private static void flotsam(Site site) {
        Draws draws = site.draws;
        for (int i = draws.count(0, 7); i >= 0; i--) {
            Xyz place =
                    new Xyz(BodyForm.sign(i, 1), 2 + BodyForm.sign(i, 4), BodyForm.sign(i, 2)).times(1.3 * site.size);
            BodyPlan body = site.lump(draws.between(0.6, 1.4) * site.size, place, 1);
            body.mass = Draws.rounded(draws.scale(30, 2500) * body.volume());
            body.velocity = draws.within(site.speed);
            body.spin = draws.within(site.speed / site.size);
        }
    }

    /** Its load is less than it can bear, and is loose or welded on. */
    private static void raft(Site site) {
        Draws draws = site.draws;
        BodyPlan raft = site.box(new Xyz(1, 0.15, 0.8).times(site.size), Xyz.Y.times(0.16 * site.size), 1);
        raft.mass = draws.scale(2, 500) * raft.volume();
        double spare = WATER_DENSITY * raft.volume() - raft.mass;
        BodyPlan load = site.box(
                new Xyz(0.25, 0.15, 0.25).times(site.size),
                new Xyz(draws.between(-0.1, 0.1), 0.47, 0).times(site.size),
                draws.between(0.05, 0.7) * spare);
        if (draws.chance(0.4)) {
            site.join(JointType.WELD, raft, load, load.position);
        }
    }

    private static void pontoons(Site site) {
        Draws draws = site.draws;
        Couplings couplings = new Couplings(site);
        int count = draws.count(2, 6);
        Xyz knot = new Xyz(-0.5 * count, 0.6, 0).times(site.size);
        BodyPlan last = null;
        for (int i = 0; i < count; i++) {
            Xyz next = knot.plus(Xyz.X, site.size);
            BodyPlan body = site.bar(draws.oneOf(BodyForm.ALL), knot, next, 1);
            body.mass = Draws.rounded(draws.scale(50, 1200) * body.volume());
            if (last != null) {
                couplings.join(draws.oneOf(Couplings.TYPES), last, body, knot);
            } else if (draws.chance(0.5)) {
                site.rope(null, body, knot.plus(Xyz.Y, -2 * site.size), knot, 0.1);
            }
            last = body;
            knot = next;
        }
    }
}
