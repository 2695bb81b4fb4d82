package dev.firn.scenes.laws.family;

import dev.firn.physics.BodyType;
import dev.firn.physics.JointAxis;
import dev.firn.physics.JointType;
import dev.firn.scenes.laws.plan.BodyPlan;
import dev.firn.scenes.laws.plan.JointPlan;
import dev.firn.scenes.laws.plan.MotorPlan;
import dev.firn.scenes.laws.plan.ShapePlan;
import dev.firn.scenes.laws.plan.WorldPlan;
import dev.firn.scenes.laws.plan.Xyz;
import java.util.List;

/** Turntables with riders: kinematic, driven by a motor, or coasting on a hinge. */
public final class Platforms {
    private Platforms() {}

    public static WorldPlan any(Draws draws) {
        Site site = new Site(draws);
        BodyPlan table = table(site, draws.chance(0.6));
        for (int i = draws.count(0, 3); i >= 0; i--) {
            double length = draws.between(0.42, 0.5) * site.size;
            BodyForm form =
                    draws.oneOf(List.of(BodyForm.BOX, BodyForm.BOX, BodyForm.CYLINDER, BodyForm.SPHERE, BodyForm.HULL));
            BodyPlan rider = site.add(form.parts(draws, length, length), Xyz.ZERO, site.anyMass());
            rider.position = new Xyz(
                    0.4 * site.size * BodyForm.sign(i, 1), 0.505 * length, 0.4 * site.size * BodyForm.sign(i, 2));
            rider.rotation = draws.yaw();
        }
        double rate = draws.between(0.1, 1.2) * site.speed / site.size;
        site.carry(Xyz.ZERO, Xyz.Y.times(rate), Xyz.ZERO);
        if (draws.chance(0.4)) {
            table.type = BodyType.KINEMATIC;
        } else {
            JointPlan axle =
                    site.join(JointType.REVOLUTE, null, table, table.position).about(Xyz.Y);
            if (draws.chance(0.3)) {
                axle.drive(JointAxis.TURN_X, new MotorPlan.BySpeed(rate, site.heaviest * Site.GRAVITY * site.size));
            }
        }
        // There is room for a rider between the table and the floor or a wall, so that none is crushed.
        return site.enclose(draws.oneOf(Rooms.ALL), -1.3 * site.size, site.size);
    }

    /** Its top is at zero. */
    static BodyPlan table(Site site, boolean round) {
        double half = 0.1 * site.size;
        ShapePlan shape = round ? ShapePlan.cylinder(site.size, half) : ShapePlan.box(site.size, half, site.size);
        return site.add(BodyForm.one(shape), Xyz.Y.times(-half), site.anyMass());
    }
}
