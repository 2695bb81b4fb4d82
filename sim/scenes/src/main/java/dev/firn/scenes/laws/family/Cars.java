package dev.firn.scenes.laws.family;

import dev.firn.physics.JointAxis;
import dev.firn.physics.JointType;
import dev.firn.physics.math.Quat;
import dev.firn.scenes.laws.plan.BodyPlan;
import dev.firn.scenes.laws.plan.JointPlan;
import dev.firn.scenes.laws.plan.MotorPlan;
import dev.firn.scenes.laws.plan.ShapePlan;
import dev.firn.scenes.laws.plan.WorldPlan;
import dev.firn.scenes.laws.plan.Xyz;
import java.util.List;

/** Cars and carts that roll along x, some with a motor, a load or a trailer. */
public final class Cars {
    /** As shares of the site's size. */
    private static final double WHEEL_RADIUS = 0.25;

    private static final double CHASSIS_HEIGHT = 0.4;

    private Cars() {}

    public static WorldPlan any(Draws draws) {
        Site site = new Site(draws);
        double speed = draws.between(0, 5) * site.speed;
        boolean ballWheels = draws.chance(0.3);
        BodyPlan chassis = cart(site, 0, site.heaviest, ballWheels, speed);
        List<JointPlan> axles = List.copyOf(site.plan.joints);
        if (draws.chance(0.75)) {
            boolean byFrequency = draws.chance(0.4);
            axles.forEach(axle -> suspend(site, axle, chassis.mass, byFrequency));
        }
        if (draws.chance(0.4)) {
            axles.subList(2, 4).forEach(axle -> steer(site, axle));
        }
        if (draws.chance(0.4)) {
            double radius = WHEEL_RADIUS * site.size;
            MotorPlan engine =
                    new MotorPlan.BySpeed(-3 * site.speed / radius, 0.1 * chassis.mass * Site.GRAVITY * radius);
            axles.subList(0, 2).forEach(axle -> axle.drive(JointAxis.TURN_X, engine));
        }
        if (draws.chance(0.3)) {
            BodyPlan trailer = cart(site, -2.4 * site.size, site.anyMass(), ballWheels, speed);
            site.join(JointType.BALL, chassis, trailer, chassis.position.toward(trailer.position, 0.5));
        }
        if (draws.chance(0.4)) {
            site.lump(0.6 * site.size, chassis.position.plus(Xyz.Y, 0.7 * site.size), site.anyMass()).velocity =
                    chassis.velocity;
        }
        site.turn(draws.yaw());
        return site.enclose(draws.oneOf(Rooms.ALL), 0, draws.between(5, 25) * site.size);
    }

    /** A chassis on four rigid axles, rear ones first, rolling on a floor at zero. Returns the chassis. */
    static BodyPlan cart(Site site, double x, double mass, boolean ballWheels, double speed) {
        double radius = WHEEL_RADIUS * site.size;
        BodyPlan chassis =
                site.box(new Xyz(1, 0.12, 0.45).times(site.size), new Xyz(x, CHASSIS_HEIGHT * site.size, 0), mass);
        chassis.velocity = Xyz.X.times(speed);
        for (int i = 0; i < 4; i++) {
            Xyz hub =
                    new Xyz(x + 0.7 * site.size * BodyForm.sign(i, 2), radius, 0.75 * site.size * BodyForm.sign(i, 1));
            ShapePlan tyre = ballWheels ? ShapePlan.sphere(radius) : ShapePlan.cylinder(radius, 0.4 * radius);
            BodyPlan wheel = site.add(BodyForm.one(tyre), hub, site.lightest);
            wheel.rotation = new Quat().setAxisAngle(1, 0, 0, Math.PI / 2);
            wheel.friction = 1;
            wheel.velocity = chassis.velocity;
            wheel.spin = Xyz.Z.times(-speed / radius);
            site.join(JointType.WHEEL, chassis, wheel, hub).about(Xyz.Z).up = Xyz.Y;
        }
        return chassis;
    }

    /** The spring by force sinks a twentieth of the size under the chassis. */
    private static void suspend(Site site, JointPlan axle, double mass, boolean byFrequency) {
        double stiffness = mass / 4 * Site.GRAVITY / (0.05 * site.size);
        axle.limit(JointAxis.Y, -0.1 * site.size, 0.1 * site.size)
                .drive(
                        JointAxis.Y,
                        byFrequency
                                ? new MotorPlan.ByFrequency(5, 0.7)
                                : new MotorPlan.ByForce(0, stiffness, Math.sqrt(stiffness * mass / 4)));
    }

    private static void steer(Site site, JointPlan axle) {
        double stiffness = site.heaviest * Site.GRAVITY * site.size;
        axle.limit(JointAxis.TURN_Y, -0.6, 0.6)
                .drive(
                        JointAxis.TURN_Y,
                        new MotorPlan.ByForce(0.2, stiffness, 0.3 * stiffness * site.size / site.speed));
    }
}
