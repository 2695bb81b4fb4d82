package dev.firn.scenes.laws;

import dev.firn.physics.BodyType;
import dev.firn.physics.JointType;
import dev.firn.scenes.laws.plan.BodyPlan;
import dev.firn.scenes.laws.plan.JointPlan;
import dev.firn.scenes.laws.plan.PartPlan;
import dev.firn.scenes.laws.plan.ShapePlan;
import dev.firn.scenes.laws.plan.WorldPlan;
import dev.firn.scenes.laws.plan.Xyz;
import java.util.List;

/** Worlds so simple that any engine keeps the laws in them. */
final class Toys {
    private Toys() {}

    /** A bob of 1 kg that swings a little on a hinge, and a ball of 1 kg whose centre is 2 m over the floor. */
    static WorldPlan pendulumAndBall() {
        WorldPlan plan = floor();
        add(plan, "bob", new Xyz(1, 2, 0), new PartPlan(ShapePlan.box(0.5, 0.5, 0.5)));
        plan.joints.add(new JointPlan(JointType.REVOLUTE, null, "bob", new Xyz(0, 6, 0)).about(Xyz.Z));
        add(plan, "ball", new Xyz(0, 2, 5), new PartPlan(ShapePlan.sphere(0.5)));
        return plan;
    }

    /** A compound that spins, and falls for longer than any comparison lasts. */
    static WorldPlan dumbbell() {
        WorldPlan plan = floor();
        PartPlan light = new PartPlan(ShapePlan.sphere(0.3), Xyz.X);
        add(plan, "bob", new Xyz(0, 90, 0), light, new PartPlan(ShapePlan.sphere(0.4))).spin = Xyz.Z;
        return plan;
    }

    static WorldPlan floor() {
        WorldPlan plan = new WorldPlan();
        add(plan, WorldPlan.ROOM, Xyz.Y.times(-1), new PartPlan(ShapePlan.box(50, 1, 50))).type = BodyType.STATIC;
        plan.low = new Xyz(-50, 0, -50);
        plan.high = new Xyz(50, 100, 50);
        return plan;
    }

    static BodyPlan add(WorldPlan plan, String name, Xyz position, PartPlan... parts) {
        BodyPlan body = new BodyPlan(name, List.of(parts));
        body.position = position;
        plan.bodies.add(body);
        return body;
    }
}
