package dev.firn.scenes.laws.family;

import dev.firn.physics.AxisLock;
import dev.firn.physics.JointType;
import dev.firn.scenes.laws.plan.BodyPlan;
import dev.firn.scenes.laws.plan.JointPlan;
import dev.firn.scenes.laws.plan.WorldPlan;
import dev.firn.scenes.laws.plan.Xyz;
import java.util.List;

/** Links in a row, hung up or thrown, and often with a weight at the end. */
public final class Chains {
    private Chains() {}

    public static WorldPlan any(Draws draws) {
        Site site = new Site(draws);
        Couplings couplings = new Couplings(site);
        boolean planar = draws.chance(0.3);
        boolean hung = draws.chance(0.75);
        boolean alike = draws.chance(0.6);
        List<JointType> types = alike ? List.of(draws.oneOf(Couplings.TYPES)) : Couplings.TYPES;
        List<BodyForm> forms = alike ? List.of(draws.oneOf(BodyForm.ALL)) : BodyForm.ALL;
        double bend = draws.between(0, 0.5);
        Xyz way = draws.direction().plus(Xyz.Y, -draws.between(0, 2));
        Xyz end = Xyz.ZERO;
        BodyPlan last = null;
        for (int left = draws.count(hung ? 1 : 2, 14); left > 0; left--) {
            way = way.unit().plus(draws.within(bend));
            way = planar ? new Xyz(way.x(), way.y(), 0) : way;
            Xyz start = end;
            end = start.plus(way.unit(), alike ? site.size : site.anyLength());
            double mass = !alike ? site.anyMass() : left == 1 ? site.heaviest : site.lightest;
            BodyPlan link = site.bar(draws.oneOf(forms), start, end, mass);
            if (planar && (hung || last != null)) {
                couplings.hinge(site.pin(last, link, start), site.lightest);
            } else if (last != null) {
                couplings.join(draws.oneOf(types), last, link, start);
            } else if (hung) {
                couplings.join(draws.chance(0.15) ? JointType.DRAG : draws.oneOf(types), null, link, start);
            }
            last = link;
        }
        if (planar && draws.chance(0.5)) {
            site.lockToPlane();
        }
        start(site, hung, planar);
        return site.enclose(hung ? 16 : 3);
    }

    /** Swings it about its first joint, throws it, or locks one link and leaves it at rest. */
    private static void start(Site site, boolean hung, boolean planar) {
        Draws draws = site.draws;
        JointPlan first = site.plan.joints.get(0);
        double rate = draws.between(-1, 1) * site.speed / site.size / Math.sqrt(site.plan.bodies.size());
        if (!planar && draws.chance(0.15)) {
            draws.oneOf(site.plan.bodies).locks.add(draws.oneOf(List.of(AxisLock.values())));
        } else if (!hung && !planar) {
            site.toss();
        } else if (first.type == JointType.REVOLUTE) {
            site.carry(Xyz.ZERO, first.axis.times(rate), first.anchorA);
        } else if (first.type == JointType.BALL) {
            site.carry(Xyz.ZERO, draws.direction().times(rate), first.anchorA);
        }
    }
}
