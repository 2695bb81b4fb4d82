package dev.firn.character.balance;

import dev.firn.character.ragdoll.Ragdoll;
import dev.firn.character.ragdoll.Segment;
import dev.firn.character.ragdoll.Sole;
import dev.firn.character.rig.BodySide;
import dev.firn.character.rig.Humanoid;
import dev.firn.character.state.Ledger;
import dev.firn.physics.Body;
import dev.firn.physics.Hit;
import dev.firn.physics.Hits;
import dev.firn.physics.Queries;
import dev.firn.physics.QueryFilter;
import dev.firn.physics.World;
import dev.firn.physics.math.Quat;
import dev.firn.physics.math.Scalars;
import dev.firn.physics.math.Trig;
import dev.firn.physics.math.Vec3;

/** One leg: where it is, and the torques with which it bears weight or swings to a place. */
final class Leg {
    /** The time step, in seconds, of the finite difference that gives the joints' target speeds. */
    private static final double LOOK_AHEAD = 0.005;

    final int sign;
    final double length;
    final Vec3 hipAt = new Vec3();
    final Vec3 ankleAt = new Vec3();

    /** The middle of the sole. */
    final Vec3 soleAt = new Vec3();

    double yaw;
    boolean touching;

    /** Where the middle of the sole is meant to be while the leg bears no weight. */
    final Vec3 planted;

    private final Trunk trunk;
    private final Ground ground;
    private final Sole sole;
    private final Body thigh;
    private final Body shin;
    private final Body foot;
    private final Muscle hip;
    private final Muscle knee;
    private final Muscle ankle;
    private final double thighLength;
    private final double shinLength;
    private final Queries queries;
    private final QueryFilter others;
    private final Hits contacts = new Hits();

    /** The mean of the points at which the foot presses on the ground. */
    private final Vec3 foothold = new Vec3();

    private final Vec3 kneeAt = new Vec3();
    private final Vec3 hinge = new Vec3();
    private final Quat thighRotation = new Quat();
    private final Quat footRotation = new Quat();
    private final Quat wanted = new Quat();
    private final Quat flat = new Quat();
    private final Quat soon = new Quat();
    private final Vec3 line = new Vec3();
    private final Vec3 span = new Vec3();
    private final Vec3 across = new Vec3();
    private final Vec3 vector = new Vec3();
    private final Vec3 moment = new Vec3();
    private double bend;

    Leg(World world, Ledger ledger, Ragdoll ragdoll, Trunk trunk, Ground ground, BodySide side) {
        this.trunk = trunk;
        this.ground = ground;
        sign = side.sign();
        Humanoid human = ragdoll.humanoid();
        sole = Sole.of(human, side.foot());
        thigh = ragdoll.segment(side.thigh()).body();
        shin = ragdoll.segment(side.shin()).body();
        foot = ragdoll.segment(side.foot()).body();
        hip = new Muscle(ragdoll.segment(side.thigh()));
        knee = new Muscle(ragdoll.segment(side.shin()));
        ankle = new Muscle(ragdoll.segment(side.foot()));
        thighLength = human.joint(side.thigh()).y - human.joint(side.shin()).y;
        shinLength = human.joint(side.shin()).y - human.joint(side.foot()).y;
        length = thighLength + shinLength;
        planted = ledger.vector();
        queries = new Queries(world);
        others = QueryFilter.SOLIDS.ignoring(
                ragdoll.segments().stream().map(Segment::body).toArray(Body[]::new));
    }

    /** Finds where it is, and tells the ground what its foot touches. */
    void measure() {
        thigh.position(hipAt);
        shin.position(kneeAt);
        foot.position(ankleAt);
        hinge.set(1, 0, 0).rotate(thigh.rotation(thighRotation));
        soleAt.set(0, -sole.depth(), sole.middle())
                .rotate(foot.rotation(footRotation))
                .add(ankleAt);
        yaw = footRotation.yaw();
        bend = bendFor(Math.sqrt(hipAt.distanceSquared(ankleAt)));
        double load = 0;
        foothold.zero();
        for (int i = queries.contacts(foot, others, contacts) - 1; i >= 0; i--) {
            Hit contact = contacts.get(i);
            if (contact.impulse() > 0 && ground.isFooting(contact)) {
                ground.feel(contact, contact.impulse());
                foothold.addScaled(contact.point(vector), contact.impulse());
                load += contact.impulse();
            }
        }
        touching = load > 0;
        foothold.scale(touching ? 1 / load : 0);
    }

    /** Takes the place where the foot is as the place where it is meant to be. */
    void plant() {
        planted.set(soleAt.x, touching ? ground.heightAt(soleAt, foothold) : soleAt.y, soleAt.z);
    }

    /** Moves a point to the nearest on the sole that the ankle can press with. */
    Vec3 clampToSole(Vec3 point) {
        ground.tilt(wanted.setAxisAngle(0, 1, 0, yaw));
        point.y = ground.heightAt(point, soleAt);
        point.sub(soleAt).rotateBack(wanted);
        double width = Gains.SOLE_WIDTH_USE * sole.halfWidth();
        double reach = Gains.SOLE_LENGTH_USE * sole.halfLength();
        return point.set(Scalars.clamp(point.x, -width, width), 0, Scalars.clamp(point.z, -reach, reach))
                .rotate(wanted)
                .add(soleAt);
    }

    /** Its share of the weight, with the other leg, that puts the centre of pressure nearest to a point. */
    double shareWith(Leg other, Vec3 point) {
        span.setDifference(soleAt, other.soleAt).rotateBack(trunk.upright);
        across.set(Gains.SIDE_WEIGHT * span.x, 0, span.z);
        vector.setDifference(point, other.soleAt).rotateBack(trunk.upright);
        return Scalars.clamp(vector.dot(across) / (span.dot(across) + 1e-12), 0, 1);
    }

    /** How high the hip can be while the sole is at a point. */
    double highestHip(Vec3 point) {
        double longest = Gains.LONGEST_LEG * length;
        ankleOver(point, vector).sub(hipAt);
        return hipAt.y
                + vector.y
                + Math.sqrt(Math.max(
                        0.25 * longest * longest, longest * longest - vector.x * vector.x - vector.z * vector.z));
    }

    /** How high the hip is above the floor when the body stands at ease. */
    double easyHipHeight() {
        return Gains.HIP_HEIGHT * length + sole.depth();
    }

    /**
     * Sets the torques τ = Jᵀ F for a ground reaction F from a point of the sole toward the centre of mass (Pratt and
     * others, 2001). The hip also rights the pelvis, and the knee raises the hips by {@code rise}. Both legs
     * together push with {@code thrust} body weights.
     */
    void bear(double share, Vec3 pressure, double rise, double thrust) {
        double load = share * thrust * trunk.weight;
        line.setDifference(trunk.center, pressure);
        line.scale(load / Math.max(0.2 * trunk.height, trunk.center.y - ground.heightAt(trunk.center, pressure)));
        ankle.push(moment.setCross(line, vector.setDifference(pressure, ankleAt)));
        knee.push(moment.setCross(line, vector.setDifference(pressure, kneeAt)));
        hip.push(moment.setCross(line, vector.setDifference(pressure, hipAt)));

        double gainScale = share * trunk.torque;
        wanted.setChange(trunk.upright, trunk.rotation).toRotationVector(vector).y *= Gains.TWIST_SHARE;
        // A foot that presses with its edge has no grip about Y, so the hip must keep it pointing ahead.
        vector.y -= Gains.TOE_SHARE * Trig.wrap(yaw - trunk.upright.yaw());
        hip.spring(vector, Gains.TRUNK_STIFFNESS * gainScale);
        thigh.angularVelocity(vector);
        vector.y = (1 - Gains.TOE_DAMPING) * vector.y - (1 - Gains.TWIST_DAMPING) * trunk.spin.y;
        hip.damper(vector, Gains.TRUNK_DAMPING * gainScale * trunk.timeScale);
        span.setDifference(hipAt, ankleAt);
        span.y += rise;
        double target = bendFor(Math.min(span.length(), Gains.LONGEST_LEG * length));
        knee.spring(vector.setScaled(hinge, target - bend), Gains.KNEE_STIFFNESS * gainScale);
        vector.set(trunk.velocity.x, ground.riseOver(trunk.velocity.x, trunk.velocity.z), trunk.velocity.z);
        double soonBend = bendFor(Math.min(span.addScaled(vector, LOOK_AHEAD).length(), Gains.LONGEST_LEG * length));
        knee.damper(
                vector.setScaled(hinge, (soonBend - target) / LOOK_AHEAD),
                Gains.KNEE_DAMPING * gainScale * trunk.timeScale);
    }

    /** Pulls the middle of the sole to a point that moves over the ground. */
    void reach(double share, Vec3 point, Vec3 velocity) {
        double gainScale = share * trunk.torque;
        ankleOver(point, span).sub(hipAt);
        double target = aim(span, wanted);
        span.addScaled(ground.velocityAt(point, vector), LOOK_AHEAD);
        double soonBend = aim(span.addScaled(velocity, LOOK_AHEAD).addScaled(trunk.pelvisVelocity, -LOOK_AHEAD), soon);
        hip.spring(thighRotation, wanted, Gains.SWING_STIFFNESS * gainScale);
        soon.setChange(wanted, soon)
                .toRotationVector(vector)
                .scale(1 / LOOK_AHEAD)
                .sub(trunk.spin);
        hip.damper(vector, Gains.SWING_DAMPING * gainScale * trunk.timeScale);
        knee.spring(vector.setScaled(hinge, target - bend), Gains.SWING_KNEE * Gains.SWING_STIFFNESS * gainScale);
        knee.damper(
                vector.setScaled(hinge, (soonBend - target) / LOOK_AHEAD),
                Gains.SWING_KNEE_DAMPING * Gains.SWING_DAMPING * gainScale * trunk.timeScale);
    }

    /** Adds what every leg needs, which is to carry its own weight and keep its foot flat, and sets the motors. */
    void commit() {
        ground.tilt(wanted.setAxisAngle(0, 1, 0, Trig.atan2(-hinge.z, hinge.x)));
        ankle.spring(footRotation, wanted, Gains.ANKLE_STIFFNESS * trunk.torque);
        shin.angularVelocity(vector);
        ankle.damper(vector.set(-vector.x, 0, -vector.z), Gains.ANKLE_DAMPING * trunk.torque * trunk.timeScale);
        carry(ankle, ankleAt, foot);
        carry(knee, kneeAt, foot);
        carry(knee, kneeAt, shin);
        carry(hip, hipAt, foot);
        carry(hip, hipAt, shin);
        carry(hip, hipAt, thigh);
        hip.commit();
        knee.commit();
        ankle.commit();
    }

    private void carry(Muscle muscle, Vec3 joint, Body body) {
        body.centerOfMass(vector).sub(joint);
        muscle.push(moment.set(-vector.z, 0, vector.x).scale(body.mass() * trunk.gravity));
    }

    private Vec3 ankleOver(Vec3 point, Vec3 out) {
        return out.set(0, sole.depth(), -sole.middle())
                .rotate(ground.tilt(flat.set(trunk.upright)))
                .add(point);
    }

    /** Writes the thigh's rotation that puts the ankle at an offset from the hip, and returns the knee's bend. */
    private double aim(Vec3 offset, Quat out) {
        double distance = Math.min(line.setScaled(offset, -1).normalize(), Gains.LONGEST_LEG * length);
        across.setCross(line, vector.set(0, 0, 1).rotate(trunk.upright)).normalize();
        double angle = bendFor(distance);
        double forward = Trig.atan2(shinLength * Trig.sin(angle), thighLength + shinLength * Trig.cos(angle));
        out.setAxes(across, line).turn(across, -forward);
        return angle;
    }

    private double bendFor(double distance) {
        double cosine = (distance * distance - thighLength * thighLength - shinLength * shinLength)
                / (2 * thighLength * shinLength);
        cosine = Scalars.clamp(cosine, -0.9, 1);
        return Trig.atan2(Math.sqrt(1 - cosine * cosine), cosine);
    }
}
