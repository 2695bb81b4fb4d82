package dev.firn.scenes.laws.family;

import dev.firn.physics.JointType;
import dev.firn.scenes.laws.plan.BodyPlan;
import dev.firn.scenes.laws.plan.WorldPlan;
import dev.firn.scenes.laws.plan.Xyz;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Closed loops of joints: rings, plank bridges, and walls of welded blocks. */
public final class Loops {
    private Loops() {}

    public static WorldPlan any(Draws draws) {
        Site site = new Site(draws);
        return switch (draws.count(0, 4)) {
            case 0, 1 -> ring(site);
            case 2, 3 -> bridge(site);
            default -> wall(site);
        };
    }

    private static WorldPlan ring(Site site) {
        Draws draws = site.draws;
        Couplings couplings = new Couplings(site);
        int count = draws.count(3, 12);
        double radius = site.size / (2 * StrictMath.sin(Math.PI / count));
        List<Xyz> corners = new ArrayList<>();
        for (int i = 0; i <= count; i++) {
            corners.add(Xyz.heading(2 * Math.PI * i / count).times(radius));
        }
        List<BodyPlan> links = site.plan.bodies;
        for (int i = 0; i < count; i++) {
            site.bar(draws.oneOf(BodyForm.ALL), corners.get(i), corners.get(i + 1), site.anyMass());
        }
        boolean planar = draws.chance(0.3);
        List<JointType> types = draws.chance(0.5) ? List.of(JointType.BALL) : Couplings.TYPES;
        for (int i = 0; i < count; i++) {
            BodyPlan before = links.get((i + count - 1) % count);
            if (planar) {
                site.pin(before, links.get(i), corners.get(i));
            } else {
                couplings.join(draws.oneOf(types), before, links.get(i), corners.get(i));
            }
        }
        if (draws.chance(0.5)) {
            site.join(planar ? JointType.REVOLUTE : JointType.BALL, null, links.get(0), links.get(0).position)
                    .about(Xyz.Z);
        } else if (!planar) {
            site.toss();
        }
        if (planar && draws.chance(0.5)) {
            site.lockToPlane();
        } else if (!planar) {
            site.turn(draws.rotation());
        }
        return site.enclose(4);
    }

    private static WorldPlan bridge(Site site) {
        Draws draws = site.draws;
        List<BodyPlan> deck =
                deck(site, draws.count(3, 20), site.size, draws.between(0.15, 0.7), site.lightest, draws.chance(0.5));
        if (draws.chance(0.6)) {
            Xyz above = deck.get(deck.size() / 2).position.plus(Xyz.Y, draws.between(1.3, 2.5) * site.size);
            site.lump(site.size, above, site.heaviest);
        }
        if (draws.chance(0.5)) {
            site.turn(draws.yaw());
        }
        return site.enclose(4);
    }

    /** Planks on hinges, or on two ropes, between two banks. Their slopes grow evenly from the middle, as they hang at rest. */
    static List<BodyPlan> deck(Site site, int count, double pitch, double endSlope, double mass, boolean hinged) {
        List<BodyPlan> planks = new ArrayList<>();
        Xyz knot = Xyz.X.times(-0.5 * count * pitch);
        BodyPlan last = null;
        for (int i = 0; i < count; i++) {
            Xyz next = knot.plus(new Xyz(1, endSlope * (2.0 * i / (count - 1) - 1), 0).unit(), pitch);
            BodyPlan plank = site.plank(knot, next, site.size, mass);
            lash(site, last, plank, knot, hinged);
            if (i == count - 1) {
                lash(site, null, plank, next, hinged);
            }
            planks.add(plank);
            last = plank;
            knot = next;
        }
        return planks;
    }

    private static void lash(Site site, @Nullable BodyPlan a, BodyPlan b, Xyz knot, boolean hinged) {
        if (hinged) {
            site.pin(a, b, knot);
        } else {
            site.join(JointType.BALL, a, b, knot.plus(Xyz.Z, -0.9 * site.size));
            site.join(JointType.BALL, a, b, knot.plus(Xyz.Z, 0.9 * site.size));
        }
    }

    /** Each block is welded to its neighbours. The wall juts out from the world, or is thrown. */
    private static WorldPlan wall(Site site) {
        Draws draws = site.draws;
        int length = draws.count(2, 8);
        int height = draws.count(2, 3);
        boolean fixed = draws.chance(0.5);
        List<BodyPlan> blocks = site.plan.bodies;
        for (int x = 0; x < length; x++) {
            for (int y = 0; y < height; y++) {
                Xyz place = new Xyz(x - 0.5 * length, y, 0).times(site.size);
                BodyPlan block = site.box(new Xyz(1, 1, 1).times(site.size / 2), place, site.anyMass());
                if (x > 0 || fixed) {
                    BodyPlan beside = x > 0 ? blocks.get((x - 1) * height + y) : null;
                    site.join(JointType.WELD, beside, block, place.plus(Xyz.X, -site.size / 2));
                }
                if (y > 0) {
                    site.join(JointType.WELD, blocks.get(x * height + y - 1), block, place.plus(Xyz.Y, -site.size / 2));
                }
            }
        }
        site.ignoreEachOther();
        if (!fixed) {
            site.toss();
        }
        return site.enclose(3);
    }
}
