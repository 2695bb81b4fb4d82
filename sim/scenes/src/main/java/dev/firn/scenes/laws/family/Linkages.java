package dev.firn.scenes.laws.family;

import dev.firn.physics.JointAxis;
import dev.firn.physics.JointType;
import dev.firn.scenes.laws.plan.BodyPlan;
import dev.firn.scenes.laws.plan.JointPlan;
import dev.firn.scenes.laws.plan.MotorPlan;
import dev.firn.scenes.laws.plan.WorldPlan;
import dev.firn.scenes.laws.plan.Xyz;

/** Plane mechanisms, whose hinges repeat each other in three dimensions, and doors. */
public final class Linkages {
    private Linkages() {}

    public static WorldPlan any(Draws draws) {
        Site site = new Site(draws);
        if (draws.chance(0.15)) {
            return door(site);
        }
        switch (draws.count(0, 3)) {
            case 0 -> fourBar(site);
            case 1 -> sliderCrank(site);
            case 2 -> scissorLift(site);
            default -> swing(site, draws.count(2, 7), draws.between(0.1, 1.2), site.lightest, site.heaviest);
        }
        site.ignoreEachOther();
        if (draws.chance(0.3)) {
            site.lockToPlane();
        } else if (draws.chance(0.5)) {
            site.turn(draws.yaw());
        }
        // The floor is out of the mechanism's reach.
        return site.enclose(draws.oneOf(Rooms.ALL), -8 * site.size, 3 * site.size);
    }

    /** The crank is so short that it turns all the way round, and the links never line up. */
    private static void fourBar(Site site) {
        Draws draws = site.draws;
        Xyz pin = Xyz.heading(draws.between(1, 2)).times(0.55 * site.size);
        Xyz foot = Xyz.X.times(1.8 * site.size);
        Xyz knee = foot.plus(Xyz.heading(draws.between(1.6, 1.9)), draws.between(1.4, 1.7) * site.size);
        BodyPlan coupler = link(site, pin, knee);
        BodyPlan rocker = link(site, foot, knee);
        site.pin(crank(site, pin), coupler, pin);
        site.pin(coupler, rocker, knee);
        site.pin(null, rocker, foot);
    }

    private static void sliderCrank(Site site) {
        Xyz way = Xyz.heading(site.draws.between(-Math.PI, Math.PI));
        Xyz pin = way.cross(Xyz.Z).times(0.6 * site.size);
        Xyz wrist = way.times(site.draws.between(1.2, 2) * site.size);
        BodyPlan rod = link(site, pin, wrist);
        BodyPlan piston = site.lump(0.6 * site.size, wrist, site.anyMass());
        site.pin(crank(site, pin), rod, pin);
        site.pin(rod, piston, wrist);
        site.join(JointType.PRISMATIC, null, piston, wrist).about(way);
    }

    /** Some have a motor that can just lift the heaviest link. */
    private static BodyPlan crank(Site site, Xyz pin) {
        BodyPlan crank = link(site, Xyz.ZERO, pin);
        JointPlan axle = site.pin(null, crank, Xyz.ZERO);
        if (site.draws.chance(0.4)) {
            double rate = site.draws.between(0.3, 1) * site.speed / site.size;
            axle.drive(JointAxis.TURN_X, new MotorPlan.BySpeed(rate, site.heaviest * Site.GRAVITY * site.size));
        }
        return crank;
    }

    /** One foot is pinned. The other is pinned too, or slides as far as a stop. */
    private static void scissorLift(Site site) {
        Draws draws = site.draws;
        Xyz arm = Xyz.heading(draws.between(0.45, 0.9)).times(2 * site.size);
        Xyz left = Xyz.X.times(-arm.x() / 2);
        Xyz right = Xyz.X.times(arm.x() / 2);
        Xyz rise = Xyz.Y.times(arm.y());
        BodyPlan atLeft = null;
        BodyPlan atRight = null;
        if (draws.chance(0.5)) {
            atRight = site.lump(0.5 * site.size, right, site.lightest);
            site.join(JointType.PRISMATIC, null, atRight, right).limit(JointAxis.X, -0.1 * site.size, 0.1 * site.size);
        }
        for (int stages = draws.count(1, 4); stages > 0; stages--) {
            BodyPlan rising = site.bar(BodyForm.BOX, left, right.plus(rise), site.lightest);
            BodyPlan falling = site.bar(BodyForm.BOX, right, left.plus(rise), site.lightest);
            site.pin(atLeft, rising, left);
            site.pin(atRight, falling, right);
            site.pin(rising, falling, rising.position);
            left = left.plus(rise);
            right = right.plus(rise);
            atLeft = falling;
            atRight = rising;
        }
        site.pin(atLeft, site.lump(0.6 * site.size, left, site.heaviest), left);
        site.pin(atRight, site.lump(0.6 * site.size, right, site.heaviest), right);
    }

    /** A seat on parallel arms, of which all but two are redundant. Returns the seat. */
    static BodyPlan swing(Site site, int arms, double angle, double armMass, double seatMass) {
        Xyz hang = Xyz.heading(angle - Math.PI / 2).times(1.5 * site.size);
        BodyPlan seat = site.box(new Xyz(1, 0.1, 0.3).times(site.size), hang, seatMass);
        for (int i = 0; i < arms; i++) {
            Xyz top = Xyz.X.times(site.size * (2.0 * i / (arms - 1) - 1));
            BodyPlan arm = site.plank(top, top.plus(hang), 0.1 * site.size, armMass);
            site.pin(null, arm, top);
            site.pin(arm, seat, top.plus(hang));
        }
        return seat;
    }

    /** A door on one hinge or two, and something thrown at it. */
    private static WorldPlan door(Site site) {
        Draws draws = site.draws;
        BodyPlan door =
                site.box(new Xyz(0.45, 1, 0.04).times(site.size), Xyz.X.times(0.45 * site.size), site.anyMass());
        new Couplings(site)
                .hinge(
                        site.join(JointType.REVOLUTE, null, door, Xyz.Y.times(0.8 * site.size))
                                .about(Xyz.Y),
                        door.mass);
        if (draws.chance(0.5)) {
            site.join(JointType.REVOLUTE, null, door, Xyz.Y.times(-0.8 * site.size))
                    .about(Xyz.Y);
        }
        site.lump(0.5 * site.size, new Xyz(0.6, 0.3, 1).times(site.size), site.anyMass()).velocity =
                Xyz.Z.times(-draws.between(1, 3) * site.speed);
        site.turn(draws.yaw());
        return site.enclose(draws.oneOf(Rooms.ALL), -1.05 * site.size, 2 * site.size);
    }

    private static BodyPlan link(Site site, Xyz from, Xyz to) {
        return site.bar(site.draws.oneOf(BodyForm.ALL), from, to, site.anyMass());
    }
}
