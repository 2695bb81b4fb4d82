package dev.firn.scenes.laws.family;

import dev.firn.physics.JointAxis;
import dev.firn.physics.JointType;
import dev.firn.scenes.laws.plan.BodyPlan;
import dev.firn.scenes.laws.plan.WorldPlan;
import dev.firn.scenes.laws.plan.Xyz;
import java.util.List;

/** Ragdolls as a user would make them, of any size and shapes, with two legs or four. */
public final class Dolls {
    private Dolls() {}

    public static WorldPlan any(Draws draws) {
        Site site = new Site(draws);
        BodyForm form = draws.oneOf(
                List.of(BodyForm.CAPSULE, BodyForm.CAPSULE, BodyForm.BOX, BodyForm.CYLINDER, BodyForm.HULL));
        double size = site.size;
        BodyPlan hips = site.box(new Xyz(0.4, 0.35, 0.25).times(size), Xyz.Y.times(-0.4 * size), site.heaviest);
        BodyPlan chest = site.box(new Xyz(0.45, 0.35, 0.25).times(size), Xyz.Y.times(0.4 * size), site.heaviest);
        socket(site, hips, chest, Xyz.ZERO, 0.5);
        Xyz neck = Xyz.Y.times(0.8 * size);
        socket(site, chest, site.bar(BodyForm.SPHERE, neck, neck.plus(Xyz.Y, 0.7 * size), site.anyMass()), neck, 0.7);
        boolean upright = draws.chance(0.7);
        for (int side = -1; side <= 1; side += 2) {
            Xyz arm = upright ? new Xyz(side, 0, 0) : Xyz.Z;
            limb(site, form, chest, new Xyz(0.5 * side, 0.6, 0).times(size), arm);
            limb(site, form, hips, new Xyz(0.3 * side, -0.8, 0).times(size), upright ? Xyz.Y.times(-1) : Xyz.Z);
        }
        site.toss();
        site.carry(draws.within(Math.min(20, 8 * site.speed)), Xyz.ZERO, Xyz.ZERO);
        site.turn(draws.rotation());
        return site.enclose(4);
    }

    private static void limb(Site site, BodyForm form, BodyPlan trunk, Xyz root, Xyz way) {
        Xyz knee = root.plus(way, site.size);
        BodyPlan upper = site.bar(form, root, knee, Math.sqrt(site.lightest * site.heaviest));
        BodyPlan lower = site.bar(form, knee, knee.plus(way, site.size), site.lightest);
        socket(site, trunk, upper, root, site.draws.between(0.8, 1.6));
        site.join(JointType.REVOLUTE, upper, lower, knee)
                .about(site.draws.across(way))
                .limit(JointAxis.TURN_X, -0.05, 2.3);
    }

    private static void socket(Site site, BodyPlan parent, BodyPlan child, Xyz anchor, double cone) {
        site.join(JointType.BALL, parent, child, anchor)
                .about(child.position.minus(anchor).unit())
                .limit(JointAxis.SWING_X, 0, cone)
                .limit(JointAxis.TURN_X, -0.5, 0.5);
    }
}
