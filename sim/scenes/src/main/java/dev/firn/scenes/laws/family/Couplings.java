package dev.firn.scenes.laws.family;

import static dev.firn.scenes.laws.family.Draws.rounded;

import dev.firn.physics.JointAxis;
import dev.firn.physics.JointType;
import dev.firn.scenes.laws.plan.BodyPlan;
import dev.firn.scenes.laws.plan.JointPlan;
import dev.firn.scenes.laws.plan.MotorPlan;
import dev.firn.scenes.laws.plan.Xyz;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Joints of every type, with limits, springs and friction at random. Each starts inside its limits. */
final class Couplings {
    /** Those that can join two bodies, with the commonest twice. */
    static final List<JointType> TYPES = List.of(
            JointType.BALL,
            JointType.BALL,
            JointType.REVOLUTE,
            JointType.REVOLUTE,
            JointType.PRISMATIC,
            JointType.WELD,
            JointType.DISTANCE,
            JointType.WHEEL,
            JointType.SIX_AXIS);

    /** The stiffest spring, in rad/s: a dozen ticks to a swing. */
    private static final double FASTEST_SPRING = 30;

    private final Site site;
    private final Draws draws;

    Couplings(Site site) {
        this.site = site;
        draws = site.draws;
    }

    /** Joins two bodies at a point, from which {@code b} leads away. */
    JointPlan join(JointType type, @Nullable BodyPlan a, BodyPlan b, Xyz anchor) {
        Xyz along = b.position.minus(anchor).unit();
        double mass = a == null ? b.mass : Math.min(a.mass, b.mass);
        JointPlan joint = site.join(type, a, b, anchor).about(along);
        return switch (type) {
            case BALL -> ball(joint, mass);
            case REVOLUTE -> hinge(joint.about(draws.chance(0.7) ? draws.across(along) : draws.direction()), mass);
            case PRISMATIC -> slide(joint.about(draws.chance(0.5) ? along : draws.direction()), JointAxis.X, mass);
            case WELD -> joint;
            case DISTANCE -> tie(joint, along);
            case WHEEL -> wheel(joint, along, mass);
            case SIX_AXIS -> sixAxis(joint, mass);
            case DRAG -> joint.drive(JointAxis.POSITION, bungee());
            case GEAR, RACK_AND_PINION, PULLEY, PATH ->
                throw new IllegalArgumentException("a " + type + " does not join two bodies at a point");
        };
    }

    JointPlan hinge(JointPlan joint, double mass) {
        if (draws.chance(0.4)) {
            joint.limit(JointAxis.TURN_X, draws.between(-1.5, 0), draws.between(0.1, 1.5));
        }
        return resist(joint, JointAxis.TURN_X, mass);
    }

    /** A spring on which this mass, or inertia, swings about as fast as a pendulum of the site's size. */
    MotorPlan spring(double target, double mass) {
        double rate = Math.min(FASTEST_SPRING, draws.between(1, 3) * site.speed / site.size);
        double dampingRatio = draws.chance(0.3) ? 0 : draws.between(0.05, 1);
        return new MotorPlan.ByForce(target, rounded(mass * rate * rate), rounded(2 * dampingRatio * mass * rate));
    }

    private JointPlan ball(JointPlan joint, double mass) {
        double kind = draws.between(0, 1);
        if (kind > 0.85) {
            // With no cone, it can fold right back.
            joint.limit(JointAxis.TURN_X, -0.2, 0.4);
        } else if (kind < 0.4) {
            joint.limit(JointAxis.SWING_X, 0, draws.between(0.3, 1.5));
            if (draws.chance(0.7)) {
                joint.limit(JointAxis.TURN_X, draws.between(-1, -0.1), draws.between(0.1, 1));
            }
        }
        return resist(joint, JointAxis.ORIENTATION, mass);
    }

    /** Gives some turns a spring, and some dry friction. */
    private JointPlan resist(JointPlan joint, JointAxis turn, double mass) {
        if (draws.chance(0.15)) {
            double target = turn == JointAxis.TURN_X ? draws.between(-0.5, 0.5) : 0;
            joint.drive(turn, spring(target, 0.1 * mass * site.size * site.size));
        } else if (draws.chance(0.15)) {
            joint.drive(turn, new MotorPlan.BySpeed(0, rounded(0.05 * mass * Site.GRAVITY * site.size)));
        }
        return joint;
    }

    private JointPlan slide(JointPlan joint, JointAxis axis, double mass) {
        joint.limit(axis, draws.between(-0.3 * site.size, 0), draws.between(0.05 * site.size, 0.5 * site.size));
        return draws.chance(0.5) ? joint.drive(axis, spring(0, mass)) : joint;
    }

    /** A rod, a rope or a spring. */
    private JointPlan tie(JointPlan joint, Xyz along) {
        double length = 0.4 * site.size;
        joint.anchorA = joint.anchorA.plus(along, -length / 2);
        joint.anchorB = joint.anchorB.plus(along, length / 2);
        if (draws.chance(0.4)) {
            joint.limit(JointAxis.DISTANCE, 0, length * draws.between(1.01, 2));
        } else if (draws.chance(0.3)) {
            joint.drive(JointAxis.DISTANCE, spring(length, Math.min(site.heaviest, 10 * site.lightest)));
        }
        return joint;
    }

    private JointPlan wheel(JointPlan joint, Xyz along, double mass) {
        joint.up = along;
        slide(joint.about(draws.across(along)), JointAxis.Y, mass);
        return draws.chance(0.5) ? joint.limit(JointAxis.TURN_Y, -0.6, 0.6) : joint;
    }

    /** A universal joint, a cylindrical one, or a table that slides two ways. */
    private JointPlan sixAxis(JointPlan joint, double mass) {
        joint.up = draws.across(joint.axis);
        return switch (draws.count(0, 2)) {
            case 0 ->
                joint.hold(JointAxis.X, JointAxis.Y, JointAxis.Z, JointAxis.TURN_X)
                        .limit(JointAxis.TURN_Y, -1, 1)
                        .limit(JointAxis.TURN_Z, -1, 1);
            case 1 ->
                slide(joint.hold(JointAxis.Y, JointAxis.Z, JointAxis.TURN_Y, JointAxis.TURN_Z), JointAxis.X, mass);
            default ->
                slide(slide(joint, JointAxis.Y, mass), JointAxis.Z, mass)
                        .hold(JointAxis.X, JointAxis.TURN_X, JointAxis.TURN_Y, JointAxis.TURN_Z);
        };
    }

    private MotorPlan bungee() {
        return draws.chance(0.5)
                ? new MotorPlan.ByFrequency(5, 1)
                : spring(0, Math.min(site.heaviest, 10 * site.lightest));
    }
}
