package dev.firn.scenes.laws.family;

import static dev.firn.scenes.laws.family.Draws.rounded;

import dev.firn.physics.AxisLock;
import dev.firn.physics.JointAxis;
import dev.firn.physics.JointType;
import dev.firn.physics.math.Quat;
import dev.firn.scenes.laws.plan.BodyPlan;
import dev.firn.scenes.laws.plan.JointPlan;
import dev.firn.scenes.laws.plan.PartPlan;
import dev.firn.scenes.laws.plan.ShapePlan;
import dev.firn.scenes.laws.plan.WorldPlan;
import dev.firn.scenes.laws.plan.Xyz;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A world that is being built, with the scale of length and of mass that its bodies share. */
final class Site {
    static final double GRAVITY = WorldPlan.EARTH.length();
    static final List<AxisLock> PLANAR = List.of(AxisLock.MOVE_Z, AxisLock.TURN_X, AxisLock.TURN_Y);

    private static final int MECHANISM_LAYER = 2;

    final WorldPlan plan = new WorldPlan();
    final Draws draws;
    /** In metres. Bodies are from 0.4 to 2 times as long, and so from 1 cm to 10 m. */
    final double size;
    /** In kilograms. */
    final double lightest;

    final double heaviest;
    /** The speed of a fall from half its size, which is the natural one at this scale. */
    final double speed;

    private final double restitution;
    private final double rollingResistance;
    private final double damping;

    Site(Draws draws) {
        this.draws = draws;
        size = draws.scale(0.025, 5);
        lightest = rounded(draws.scale(10, 100) * size * size * size);
        heaviest = lightest * draws.scale(1, 1000);
        speed = Math.sqrt(GRAVITY * size);
        restitution = draws.chance(0.3) ? draws.between(0, 0.9) : 0;
        rollingResistance = draws.chance(0.3) ? 0.05 : 0;
        damping = draws.chance(0.3) ? draws.between(0.02, 0.3) : 0;
    }

    double anyMass() {
        return draws.scale(lightest, heaviest);
    }

    double anyLength() {
        return draws.scale(0.65 * size, 2 * size);
    }

    BodyPlan add(List<PartPlan> parts, Xyz position, double mass) {
        BodyPlan body = new BodyPlan("body" + plan.bodies.size(), parts);
        body.position = position;
        body.mass = mass;
        body.friction = draws.between(0.2, 1);
        body.restitution = restitution;
        body.rollingResistance = rollingResistance;
        body.linearDamping = damping;
        body.angularDamping = damping;
        plan.bodies.add(body);
        return body;
    }

    BodyPlan box(Xyz half, Xyz position, double mass) {
        return add(BodyForm.one(ShapePlan.box(half.x(), half.y(), half.z())), position, mass);
    }

    /** A body of any shape, at any angle, which is within 0.9 of its length of its position. */
    BodyPlan lump(double length, Xyz position, double mass) {
        BodyPlan body =
                add(draws.oneOf(BodyForm.ALL).parts(draws, length, length * draws.between(0.3, 1)), position, mass);
        body.rotation = draws.rotation();
        return body;
    }

    /** A slender body that lies between two points, and stops short of both. */
    BodyPlan bar(BodyForm form, Xyz from, Xyz to, double mass) {
        double length = 0.8 * from.distance(to);
        BodyPlan body = add(form.parts(draws, length, length * draws.between(0.12, 0.3)), from.toward(to, 0.5), mass);
        body.rotation =
                new Quat().setBetween(Xyz.Y.toVec3(), to.minus(from).unit().toVec3());
        return body;
    }

    /** A board that lies between two points in the plane of x and y. */
    BodyPlan plank(Xyz from, Xyz to, double halfWidth, double mass) {
        Xyz span = to.minus(from);
        BodyPlan body = box(new Xyz(0.45 * span.length(), 0.06 * span.length(), halfWidth), from.toward(to, 0.5), mass);
        body.rotation = new Quat().setAxisAngle(0, 0, 1, StrictMath.atan2(span.y(), span.x()));
        return body;
    }

    JointPlan join(JointType type, @Nullable BodyPlan a, BodyPlan b, Xyz anchor) {
        JointPlan joint = new JointPlan(type, a == null ? null : a.name, b.name, anchor);
        plan.joints.add(joint);
        return joint;
    }

    /** A hinge about z. */
    JointPlan pin(@Nullable BodyPlan a, BodyPlan b, Xyz anchor) {
        return join(JointType.REVOLUTE, a, b, anchor).about(Xyz.Z);
    }

    JointPlan rod(@Nullable BodyPlan a, BodyPlan b, Xyz onA, Xyz onB) {
        JointPlan rod = join(JointType.DISTANCE, a, b, onA);
        rod.anchorB = onB;
        return rod;
    }

    JointPlan rope(@Nullable BodyPlan a, BodyPlan b, Xyz onA, Xyz onB, double slackShare) {
        return rod(a, b, onA, onB).limit(JointAxis.DISTANCE, 0, (1 + slackShare) * onA.distance(onB));
    }

    /** Lets the bodies so far pass through each other, as the overlapping links of a mechanism must. */
    void ignoreEachOther() {
        for (BodyPlan body : plan.bodies) {
            body.layer = MECHANISM_LAYER;
            body.mask = ~MECHANISM_LAYER;
        }
    }

    void lockToPlane() {
        plan.bodies.forEach(body -> body.locks.addAll(PLANAR));
    }

    /** Sets the bodies so far moving as one, which no joint between them resists. */
    void carry(Xyz velocity, Xyz spin, Xyz pivot) {
        plan.bodies.forEach(body -> body.carry(velocity, spin, pivot));
    }

    /** Throws the bodies so far as one, tumbling. */
    void toss() {
        Xyz pivot = plan.bodies.get(0).position;
        double reach = size;
        for (BodyPlan body : plan.bodies) {
            reach = Math.max(reach, body.position.distance(pivot));
        }
        carry(draws.within(2 * speed), draws.within(2 * speed / reach), pivot);
    }

    /** Turns everything so far about the origin. */
    void turn(Quat rotation) {
        for (BodyPlan body : plan.bodies) {
            body.position = body.position.rotated(rotation);
            body.rotation = new Quat().setProduct(rotation, body.rotation);
            body.velocity = body.velocity.rotated(rotation);
            body.spin = body.spin.rotated(rotation);
        }
        for (JointPlan joint : plan.joints) {
            joint.anchorA = joint.anchorA.rotated(rotation);
            joint.anchorB = joint.anchorB.rotated(rotation);
            joint.axis = joint.axis.rotated(rotation);
            joint.up = joint.up == null ? null : joint.up.rotated(rotation);
        }
    }

    /** Finishes the world with a room of any kind, whose floor is up to this many sizes below the lowest body. */
    WorldPlan enclose(double drop) {
        double floor = Double.POSITIVE_INFINITY;
        for (BodyPlan body : plan.bodies) {
            floor = Math.min(floor, body.position.y() - 0.6 * body.sides().length());
        }
        return enclose(draws.oneOf(Rooms.ALL), floor - draws.between(0, drop) * size, draws.between(0.2, 3) * size);
    }

    /** Finishes the world with a room whose walls are at least this far from the bodies. */
    WorldPlan enclose(Rooms kind, double floor, double clearance) {
        double reach = 0;
        double top = floor;
        for (BodyPlan body : plan.bodies) {
            double radius = 0.6 * body.sides().length();
            reach = Math.max(reach, Math.max(Math.abs(body.position.x()), Math.abs(body.position.z())) + radius);
            top = Math.max(top, body.position.y() + radius);
        }
        kind.addTo(plan, draws, rounded(1.01 * reach + clearance), floor, top + 4 * size);
        return plan;
    }
}
