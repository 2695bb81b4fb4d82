package dev.firn.physics.narrowphase;

import dev.firn.physics.manifold.Manifold;
import dev.firn.physics.math.Quat;
import dev.firn.physics.math.Scalars;
import dev.firn.physics.math.Transform;
import dev.firn.physics.math.Vec3;
import dev.firn.physics.state.Bodies;
import dev.firn.physics.state.Contacts;
import dev.firn.physics.state.WorldState;
import dev.firn.physics.support.Tolerances;
import dev.firn.physics.sweep.Sweep;
import dev.firn.physics.sweep.TimeOfImpact;
import org.jspecify.annotations.Nullable;

/** Turns a manifold into the solver's form, and stores it in a contact's row. One for each worker. */
final class ManifoldWriter {
    /**
     * The twist friction's radius, by the number of points: the mean distance from the centre under even pressure, as a
     * share of the corners' distance.
     */
    private static final double[] TWIST_SHARE = {0, 0, 1.0 / 2, 2.0 / 3, 2.0 / 3};

    final Vec3 normal = new Vec3();
    final Vec3 anchorA = new Vec3();
    final Vec3 anchorB = new Vec3();
    /** How B moves past A in a step, at the centre. */
    final Vec3 travel = new Vec3();

    private final Bodies bodies;
    private final Contacts contacts;
    private final PairMargins margins;

    private final Vec3 tangent1 = new Vec3();
    private final Vec3 tangent2 = new Vec3();
    private final Vec3 center = new Vec3();
    private final Vec3 turn = new Vec3();
    private final Vec3 vector = new Vec3();
    private final Vec3 other = new Vec3();
    private final Vec3 acceleration = new Vec3();
    private final Quat rotation = new Quat();
    private final double[] weights = new double[Contacts.MAX_POINTS];
    private final double[] momentArms1 = new double[Contacts.MAX_POINTS];
    private final double[] momentArms2 = new double[Contacts.MAX_POINTS];
    private final double[] separations = new double[Contacts.MAX_POINTS];
    private final double[] impulses = new double[Contacts.MAX_POINTS];
    private final int[] ids = new int[Contacts.MAX_POINTS];
    private int count;
    private double twistRadius;
    private double fastestClosing;
    private double minSeparation;
    private double minEndSeparation;

    ManifoldWriter(WorldState state, PairMargins margins) {
        bodies = state.bodies;
        contacts = state.contacts;
        this.margins = margins;
    }

    /**
     * Takes the manifold just measured at {@code time}, which must have points, and extrapolates its separations back
     * to time 0.
     */
    void take(TimeOfImpact measured, Sweep a, Sweep b, double time, double margin) {
        take(measured.manifold, measured.poseA, a, b, time, margin);
    }

    /** The same for any manifold, in the frame of {@code poseA}. */
    void take(Manifold manifold, Transform poseA, Sweep a, Sweep b, double time, double margin) {
        Quat frame = poseA.rotation;
        count = manifold.count;
        normal.set(manifold.normal).rotate(frame).normalize();
        tangent1.setPerpendicular(normal);
        tangent2.setCross(normal, tangent1);
        double centerSeparation = findCenter(manifold, margin);
        anchorB.set(center).rotate(frame);
        anchorA.set(anchorB).addScaled(normal, -centerSeparation);
        anchorA.add(vector.setDifference(poseA.position, a.centerAt(time, other)));
        anchorB.add(vector.setDifference(poseA.position, b.centerAt(time, other)));

        travel.set(b.travel).addCross(b.turn, anchorB).sub(vector.set(a.travel).addCross(a.turn, anchorA));
        turn.setDifference(b.turn, a.turn);
        double opening = travel.dot(normal);
        double roll1 = turn.dot(tangent1);
        double roll2 = turn.dot(tangent2);
        double heldBack = margins.heldBack.dot(normal);
        twistRadius = 0;
        fastestClosing = 0;
        minSeparation = Double.MAX_VALUE;
        minEndSeparation = Double.MAX_VALUE;
        for (int p = 0; p < count; p++) {
            vector.setDifference(manifold.points[p], center).rotate(frame);
            momentArms1[p] = vector.dot(tangent2);
            momentArms2[p] = -vector.dot(tangent1);
            double change = opening + roll1 * momentArms1[p] + roll2 * momentArms2[p];
            separations[p] = manifold.separations[p] - change * (time + margins.lead) + heldBack;
            ids[p] = manifold.ids[p];
            twistRadius += weights[p] * Math.sqrt(momentArms1[p] * momentArms1[p] + momentArms2[p] * momentArms2[p]);
            fastestClosing = Scalars.max(fastestClosing, -change);
            minSeparation = Scalars.min(minSeparation, separations[p]);
            minEndSeparation = Scalars.min(minEndSeparation, separations[p] + change);
        }
        twistRadius *= TWIST_SHARE[count];
    }

    /** For points that were taken at time 0 and will strike later. By then B has slid on over A, and A is struck there. */
    void slideOverA(Sweep a, Sweep b, double time) {
        vector.setDifference(b.travel, a.travel);
        anchorA.addScaled(vector.addScaled(normal, -vector.dot(normal)), time);
    }

    /** The least separation at the start of the step. */
    double minSeparation() {
        return minSeparation;
    }

    /** The least separation at the end of the step, if nothing stops the bodies. */
    double minEndSeparation() {
        return minEndSeparation;
    }

    /** How far the fastest point closes in a step. */
    double fastestClosing() {
        return fastestClosing;
    }

    int count() {
        return count;
    }

    int deepestPoint() {
        int deepest = 0;
        for (int p = 1; p < count; p++) {
            deepest = separations[p] < separations[deepest] ? p : deepest;
        }
        return deepest;
    }

    /** Where a point is in the world at time 0. */
    Vec3 pointOnB(int p, Sweep b, Vec3 out) {
        return out.set(b.center)
                .add(anchorB)
                .addScaled(tangent2, momentArms1[p])
                .addScaled(tangent1, -momentArms2[p]);
    }

    /** A point's separation at time 0 of the sweeps, which is their lead into the step. */
    double separationAtLead(int p) {
        return separations[p] + changeAt(p) * margins.lead - margins.heldBack.dot(normal);
    }

    /** How much it grows in the step, if nothing stops the bodies. */
    double changeAt(int p) {
        return travel.dot(normal) + turn.dot(tangent1) * momentArms1[p] + turn.dot(tangent2) * momentArms2[p];
    }

    void addSurfaceVelocityOfA(int contact, Vec3 velocity) {
        contacts.setFlag(contact, Contacts.CONVEYS, true);
        storeAlongTangents(
                contact,
                Contacts.SURFACE_SPEEDS,
                contacts.alongTangents(contact, Contacts.SURFACE_SPEEDS, vector, other)
                        .sub(velocity));
    }

    void write(int contact, Sweep a, Sweep b) {
        carryImpulses(contact);
        contacts.setInt(contact, Contacts.POINT_COUNT, count);
        contacts.setVector(contact, Contacts.NORMAL, normal);
        contacts.setVector(contact, Contacts.TANGENT, tangent1);
        contacts.setVector(contact, Contacts.ANCHOR_A, anchorA);
        contacts.setVector(contact, Contacts.ANCHOR_B, anchorB);
        contacts.setFloat(contact, Contacts.TWIST_RADIUS, twistRadius);
        contacts.setFloat(contact, Contacts.APPROACH_SPEED, fastestClosing / margins.seconds);
        double turnAcross = Scalars.max(a.turnAcross(normal), b.turnAcross(normal));
        Sweep carrier = carrier(contact, a, b);
        double carried = carrier == null
                ? 0
                : Tolerances.CARRIER_TURN_WEIGHT
                        * Scalars.max(carrier.turnAcross(normal), Math.abs(carrier.turn.dot(normal)));
        contacts.setFloat(contact, Contacts.TURN_RATE, Scalars.max(turnAcross, carried) / margins.seconds);
        double curving = writeSurfaceMotion(contact, a, b);
        float[] table = contacts.floats;
        for (int p = 0, at = contact * contacts.floatStride; p < Contacts.MAX_POINTS; p++, at++) {
            boolean used = p < count;
            table[at + Contacts.MOMENT_ARMS_1] = used ? (float) momentArms1[p] : 0;
            table[at + Contacts.MOMENT_ARMS_2] = used ? (float) momentArms2[p] : 0;
            table[at + Contacts.SEPARATIONS] = used ? (float) (separations[p] + curving) : Contacts.NO_POINT;
            table[at + Contacts.IMPULSES] = used ? (float) impulses[p] : 0;
            contacts.setInt(contact, Contacts.POINT_IDS + p, used ? ids[p] : 0);
        }
    }

    /**
     * Finds the centre of friction, weighted toward the points that are likely to bear the load. Returns the separation
     * there.
     */
    private double findCenter(Manifold manifold, double margin) {
        double nearest = manifold.separations[0];
        for (int p = 1; p < count; p++) {
            nearest = Scalars.min(nearest, manifold.separations[p]);
        }
        double total = 0;
        for (int p = 0; p < count; p++) {
            double further = (manifold.separations[p] - nearest) / (Tolerances.FRICTION_CENTER_RANGE * margin);
            weights[p] = Scalars.max(Tolerances.FRICTION_CENTER_MIN_WEIGHT, 1 - further * further);
            total += weights[p];
        }
        center.zero();
        double separation = 0;
        for (int p = 0; p < count; p++) {
            weights[p] /= total;
            center.addScaled(manifold.points[p], weights[p]);
            separation += weights[p] * manifold.separations[p];
        }
        return separation;
    }

    /**
     * Warm starting: a point keeps the impulse of its feature id. The impulses of lost points are shared among new ones
     * that touch.
     */
    private void carryImpulses(int contact) {
        int oldCount = contacts.pointCount(contact);
        double orphaned = 0;
        int matched = 0;
        for (int old = 0; old < oldCount; old++) {
            double impulse = contacts.getFloat(contact, Contacts.IMPULSES + old);
            int p = indexOf(contacts.getInt(contact, Contacts.POINT_IDS + old));
            if (p < count) {
                impulses[p] = impulse;
                matched |= 1 << p;
            } else {
                orphaned += impulse;
            }
        }
        int heirs = 0;
        for (int p = 0; p < count; p++) {
            heirs |= (matched & 1 << p) == 0 && separations[p] < contacts.slop(contact) ? 1 << p : 0;
        }
        for (int p = 0; p < count; p++) {
            if ((matched & 1 << p) == 0) {
                impulses[p] = (heirs & 1 << p) == 0 ? 0 : orphaned / Integer.bitCount(heirs);
            }
        }
        if (oldCount > 0) {
            carryAlongTangents(contact, Contacts.FRICTION_IMPULSES);
            carryAlongTangents(contact, Contacts.ROLL_IMPULSES);
        }
    }

    private int indexOf(int id) {
        int p = 0;
        while (p < count && ids[p] != id) {
            p++;
        }
        return p;
    }

    private void carryAlongTangents(int contact, int column) {
        storeAlongTangents(contact, column, contacts.alongTangents(contact, column, vector, other));
    }

    private void storeAlongTangents(int contact, int column, Vec3 value) {
        contacts.setFloat(contact, column, value.dot(tangent1));
        contacts.setFloat(contact, column + 1, value.dot(tangent2));
    }

    /**
     * The body that turns and carries the other round, if there is one: one that cannot be pushed, a far larger one, or the larger of two that
     * spin together, if it is on a joint. Loose clumps do that too, and would pay with finer steps.
     */
    @Nullable
    Sweep carrier(int contact, Sweep a, Sweep b) {
        double radiusA = bodies.getFloat(contacts.bodyA(contact), Bodies.OUTER_RADIUS);
        double radiusB = bodies.getFloat(contacts.bodyB(contact), Bodies.OUTER_RADIUS);
        boolean immovable = contacts.is(contact, Contacts.ONE_SIDED);
        Sweep carrier = immovable || radiusA >= radiusB ? a : b;
        double squared = carrier.turn.lengthSquared();
        boolean alike =
                !immovable && Math.max(radiusA, radiusB) <= Tolerances.CARRIER_SIZE_RATIO * Math.min(radiusA, radiusB);
        double least = Tolerances.NEGLIGIBLE_TURN_RATE * margins.seconds;
        if (squared <= least * least) {
            return null;
        }
        int body = carrier == a ? contacts.bodyA(contact) : contacts.bodyB(contact);
        return !alike || (bodies.getInt(body, Bodies.LINKED_JOINTS) > 0 && turnTogether(a, b, carrier))
                ? carrier
                : null;
    }

    /** Whether there is a {@link #carrier}, and the other turns with it. */
    boolean carriesAlong(int contact, Sweep a, Sweep b) {
        Sweep carrier = carrier(contact, a, b);
        return carrier != null && turnTogether(a, b, carrier);
    }

    private static boolean turnTogether(Sweep a, Sweep b, Sweep carrier) {
        return 4 * a.turn.distanceSquared(b.turn) < carrier.turn.lengthSquared();
    }

    /**
     * A conveyor's surface speed, and what the solver's constant anchors leave out. On a carrier that turns at ω, the contact moves at
     * u = v + ω × r of the smaller body, and so the slip changes at ωB × (u − vB) − ωA × (u − vA). If the two turn together, that holds along the normal too. Without
     * it, a body in a spinning drum would be pressed only at the start of each step, and would slide in between.
     *
     * @return what that adds to the separations, which were extrapolated back from the lead in a straight line
     */
    private double writeSurfaceMotion(int contact, Sweep a, Sweep b) {
        Sweep carrier = margins.lead > 0 ? carrier(contact, a, b) : null;
        acceleration.zero();
        double opening = 0;
        if (carrier != null) {
            other.set(carrier == a ? b.travel : a.travel).addCross(carrier.turn, carrier == a ? anchorB : anchorA);
            acceleration
                    .setCross(b.turn, vector.setDifference(other, b.travel))
                    .addCross(vector.setDifference(other, a.travel), a.turn)
                    .scale(1 / (margins.seconds * margins.seconds));
            // Past the turn that a step may have, this first-order term would be a blow.
            if (turnTogether(a, b, carrier)
                    && Tolerances.CARRIER_TURN_WEIGHT * carrier.turn.length() <= Tolerances.MAX_CONTACT_TURN) {
                opening = acceleration.dot(normal)
                        + vector.setCross(carrier.turn, normal).dot(travel) / (margins.seconds * margins.seconds);
            }
        }
        double leadSeconds = margins.lead * margins.seconds;
        surfaceVelocity(contacts.bodyB(contact), vector).sub(surfaceVelocity(contacts.bodyA(contact), other));
        contacts.setFlag(contact, Contacts.CONVEYS, !vector.isZero() || !acceleration.isZero() || opening != 0);
        storeAlongTangents(contact, Contacts.SURFACE_SPEEDS, vector.addScaled(acceleration, -leadSeconds));
        storeAlongTangents(contact, Contacts.SURFACE_ACCELERATIONS, acceleration);
        contacts.setFloat(contact, Contacts.SURFACE_SPEEDS + 2, -opening * leadSeconds);
        contacts.setFloat(contact, Contacts.SURFACE_ACCELERATIONS + 2, opening);
        return opening * leadSeconds * leadSeconds / 2;
    }

    private Vec3 surfaceVelocity(int body, Vec3 out) {
        return bodies.is(body, Bodies.CONVEYS)
                ? bodies.getVector(body, Bodies.SURFACE_VELOCITY, out)
                        .rotate(bodies.getRotation(body, Bodies.ROTATION, rotation))
                : out.zero();
    }
}
