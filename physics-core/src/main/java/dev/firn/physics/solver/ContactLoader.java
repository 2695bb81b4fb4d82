package dev.firn.physics.solver;

import dev.firn.physics.lanes.Lanes;
import dev.firn.physics.lanes.Lanes3;
import dev.firn.physics.lanes.Lanes33;
import dev.firn.physics.snapshot.IntList;
import dev.firn.physics.snapshot.Table;
import dev.firn.physics.state.Bodies;
import dev.firn.physics.state.Contacts;
import dev.firn.physics.state.Step;
import dev.firn.physics.state.StepSettings;
import dev.firn.physics.state.WorldState;
import dev.firn.physics.support.SameBits;
import dev.firn.physics.support.Tolerances;
import java.util.Arrays;

/**
 * Fills a block from the contact table, computes its effective masses, and writes its impulses back. One for each
 * worker.
 */
final class ContactLoader extends Lanes {
    private final Contacts contacts;

    private final Bodies bodies;
    private final SolverBodies solverBodies;
    private final SagCompensation sagCompensation;
    private final Step step;
    private final int substeps;
    private final ContactSoftness softness;

    private final Lanes3 tangent2;
    private final Lanes3 arm;
    private final Lanes3 angularA;
    private final Lanes3 angularB;
    private final Lanes3 inverseMassSum;
    /** The relative velocity and angular velocity at the manifold's centre that a unit impulse causes. */
    private final Lanes3 velocity;

    private final Lanes3 angular;
    private final Lanes3 frictionFromTangent1;
    private final Lanes3 frictionFromTangent2;
    /** The change in the normal rows' velocities for a unit impulse on each of them. */
    private Lanes33 normalFromNormal;

    private final Lanes33 ownNormalFromNormal;

    ContactLoader(WorldState state, SolverBodies solverBodies, int capacity) {
        contacts = state.contacts;

        bodies = state.bodies;
        this.solverBodies = solverBodies;
        sagCompensation = new SagCompensation(state, capacity);
        StepSettings stepSettings = state.stepSettings;
        step = state.step;
        substeps = stepSettings.substeps();
        softness = new ContactSoftness(stepSettings);

        inverseMassSum = new Lanes3(capacity);
        arm = new Lanes3(capacity);
        tangent2 = new Lanes3(capacity);
        angularA = new Lanes3(capacity);
        angularB = new Lanes3(capacity);
        velocity = new Lanes3(capacity);
        angular = new Lanes3(capacity);
        frictionFromTangent1 = new Lanes3(capacity);
        frictionFromTangent2 = new Lanes3(capacity);
        ownNormalFromNormal = Lanes33.symmetric(new Lanes3(capacity), new Lanes3(capacity));
        normalFromNormal = ownNormalFromNormal;
    }

    void load(ContactBlock block) {
        select(0, block.lanes);
        locate(block);
        gatherManifolds(block);
        easeCrowds(block);
        sagCompensation.insert(block);
        cross(tangent2, block.normal, block.tangent1);
        gatherMasses(block.a);
        gatherMasses(block.b);
        negate(block.a.inertiaDiagonal, block.a.inertiaDiagonal);
        negate(block.a.inertiaOffDiagonal, block.a.inertiaOffDiagonal);
        normalFromNormal = block.rolls ? block.extras().normalFromNormal : ownNormalFromNormal;
        computeInverseEffectiveMass(block);
        if (block.rolls || block.conveys) {
            loadExtras(block.extras(), block.rows);
        }
        for (int p = 0; p < block.pointCount; p++) {
            preparePoint(block, p);
        }
        findFrictionMass(block);
        Arrays.fill(block.tickImpulse, 0, block.lanes, 0);
    }

    /** Keeps the separations and impulses of a run of lanes, and lists the contacts that have begun, ended or hit. */
    void store(ContactBlock block, int first, int end, double impactSpeed, IntList changed) {
        select(first, end);
        sagCompensation.remove(block, first, end);
        float[] table = contacts.floats;
        for (int p = 0; p < block.pointCount; p++) {
            scatterPoint(block.points[p], table, block.rows, p);
        }
        scatter(block.frictionImpulse, table, block.rows, Contacts.FRICTION_IMPULSES);
        int[] rows = block.rows;
        for (int i = first; block.rolls && i < end; i++) {
            table[rows[i] + Contacts.ROLL_IMPULSES] = block.extras().rollImpulse1[i];
            table[rows[i] + Contacts.ROLL_IMPULSES + 1] = block.extras().rollImpulse2[i];
        }
        float[] approach = velocity.x;
        float kept = (float) step.meanKept;
        float toWholeTick = (float) Step.SLOTS / step.end;
        for (int i = first; i < end; i++) {
            int row = rows[i];
            approach[i] = table[row + Contacts.APPROACH_SPEED];
            table[row + Contacts.STEP_IMPULSE] = block.tickImpulse[i];
            table[row + Contacts.TICK_IMPULSE] =
                    kept * table[row + Contacts.TICK_IMPULSE] + toWholeTick * block.tickImpulse[i];
            float validity = table[row + Contacts.VALIDITY];
            float drift = substeps * block.drift[i];
            // A slow pair may overrun its manifold's validity by a step. A fast one gets a new manifold before that.
            boolean ends = validity == 0
                    || (validity < Tolerances.FAST_VALIDITY_TICKS * drift
                            && drift * step.perTick() > Tolerances.FAST_DRIFT_SHARE * table[row + Contacts.MARGIN]);
            table[row + Contacts.VALIDITY] = ends ? 0 : validity - drift;
        }
        sagCompensation.refit(block, first, end);
        int[] list = block.list.ints;
        for (int i = first; i < end; i++) {
            int contact = list[block.firstPlace + i];
            contacts.touch(contact);
            boolean touched = (block.flags[i] & Contacts.TOUCHING) != 0;
            boolean pushed = block.tickImpulse[i] > 0;
            if ((pushed && approach[i] > impactSpeed) || touched != contacts.touches(contact)) {
                changed.add(contact);
            }
        }
    }

    /** Finds the rows of the contacts and bodies. The first loop only reads memory, so its cache misses overlap. */
    private void locate(ContactBlock block) {
        int[] list = block.list.ints;
        int[] table = contacts.ints;
        int[] readA = block.a.rows;
        int[] readB = block.b.rows;
        int[] flags = block.flags;
        int mostPoints = 0;
        int anyFlags = 0;
        for (int i = 0; i < block.lanes; i++) {
            int contact = list[block.firstPlace + i];
            int row = contact * contacts.intStride;
            block.rows[i] = contact * contacts.floatStride;
            flags[i] = table[row + Contacts.FLAGS];
            anyFlags |= flags[i];
            readA[i] = table[row + Contacts.BODY_A];
            readB[i] = table[row + Contacts.BODY_B];
            mostPoints = Math.max(mostPoints, table[row + Contacts.POINT_COUNT]);
        }
        float oneSidedScale = softness.of(Contacts.ONE_SIDED).massScale(step.perTick());
        float twoSidedScale = softness.of(0).massScale(step.perTick());
        block.pointCount = mostPoints;
        block.rolls = (anyFlags & Contacts.RESISTS_ROLLING) != 0;
        block.elastic = (anyFlags & Contacts.ELASTIC) != 0;
        block.conveys = (anyFlags & Contacts.CONVEYS) != 0;
        for (int i = 0; i < block.lanes; i++) {
            boolean immovableA = (flags[i] & Contacts.ONE_SIDED) != 0;
            readA[i] = SolverBodies.rowOf(bodies.getInt(readA[i], Bodies.AWAKE_PLACE));
            readB[i] = SolverBodies.rowOf(bodies.getInt(readB[i], Bodies.AWAKE_PLACE));
            block.writeA[i] = immovableA ? Table.NONE : readA[i];
            block.biasRate[i] = softness.of(flags[i]).biasRate();
            block.massScale[i] = immovableA ? oneSidedScale : twoSidedScale;
        }
        for (int i = 0; block.elastic && i < block.lanes; i++) {
            block.isElastic[i] = (flags[i] & Contacts.ELASTIC) == 0 ? 0 : 1;
        }
    }

    /** Bodies that overlap many others share the fastest push among them. So many springs at once would be more than a sweep can relax. */
    private void easeCrowds(ContactBlock block) {
        float[] separation = block.points[0].separation;
        for (int i = 0; i < block.lanes; i++) {
            float speed = -separation[i] * block.biasRate[i];
            if (speed > Tolerances.LEAST_CROWD_PUSH_SPEED) {
                int contact = block.list.get(block.firstPlace + i);
                int crowd = bodies.getInt(contacts.bodyB(contact), Bodies.CONSTRAINT_COUNT);
                if (block.writeA[i] != Table.NONE) {
                    crowd = Math.min(crowd, bodies.getInt(contacts.bodyA(contact), Bodies.CONSTRAINT_COUNT));
                }
                float share = Math.min(1, (float) Tolerances.CROWD / crowd);
                float most = Math.max(Tolerances.LEAST_CROWD_PUSH_SPEED, Tolerances.MAX_PUSH_SPEED * share * share);
                block.biasRate[i] *= share < 1 ? Math.min(1, most / speed) : 1;
            }
        }
    }

    private void gatherManifolds(ContactBlock block) {
        float[] table = contacts.floats;
        int[] rows = block.rows;
        gather(block.normal, table, rows, Contacts.NORMAL);
        gather(block.tangent1, table, rows, Contacts.TANGENT);
        gather(block.a.anchor, table, rows, Contacts.ANCHOR_A);
        gather(block.b.anchor, table, rows, Contacts.ANCHOR_B);
        for (int p = 0; p < Contacts.MAX_POINTS; p++) {
            if (p < block.pointCount) {
                gatherPoint(block.points[p], table, rows, p);
            } else {
                Arrays.fill(block.points[p].impulse, 0, block.lanes, 0);
                for (int other = 0; other < p; other++) {
                    Arrays.fill(block.coupling(p, other), 0, block.lanes, 0);
                }
            }
        }
        gather(block.frictionImpulse, table, rows, Contacts.FRICTION_IMPULSES);
        gather(block.friction, table, rows, Contacts.FRICTION);
        gather(block.twistRadius, table, rows, Contacts.TWIST_RADIUS);
    }

    private void loadExtras(ContactBlock.ExtraLanes extras, int[] rows) {
        float[] table = contacts.floats;
        gather(extras.rollImpulse1, table, rows, Contacts.ROLL_IMPULSES);
        gather(extras.rollImpulse2, table, rows, Contacts.ROLL_IMPULSES + 1);
        gather(extras.rollResistance, table, rows, Contacts.ROLL_RESISTANCE);
        gather(extras.surfaceSpeed, table, rows, Contacts.SURFACE_SPEEDS);
        gather(extras.surfaceAcceleration, table, rows, Contacts.SURFACE_ACCELERATIONS);
        findLargestEigenvalue(
                from, to, extras.rollMass, normalFromNormal.rowY.y, normalFromNormal.rowZ.z, normalFromNormal.rowY.z);
        invert(from, to, extras.rollMass);
    }

    private void gatherPoint(ContactBlock.PointLanes point, float[] table, int[] rows, int p) {
        float[] arm1 = point.arm1;
        float[] arm2 = point.arm2;
        float[] separation = point.separation;
        float[] impulse = point.impulse;
        for (int i = from, end = to; i < end; i++) {
            int at = rows[i] + p;
            arm1[i] = table[at + Contacts.MOMENT_ARMS_1];
            arm2[i] = table[at + Contacts.MOMENT_ARMS_2];
            separation[i] = table[at + Contacts.SEPARATIONS];
            impulse[i] = table[at + Contacts.IMPULSES];
        }
    }

    private void scatterPoint(ContactBlock.PointLanes point, float[] table, int[] rows, int p) {
        float[] separation = point.separation;
        float[] impulse = point.impulse;
        for (int i = from, end = to; i < end; i++) {
            int at = rows[i] + p;
            table[at + Contacts.SEPARATIONS] = separation[i];
            table[at + Contacts.IMPULSES] = impulse[i];
        }
    }

    private void gatherMasses(ContactBlock.BodyLanes side) {
        float[] masses = solverBodies.masses;
        Lanes3 byAxis = side.inverseMassByAxis;
        gather(velocity, masses, side.rows, SolverBodies.INVERSE_MASS);
        boolean uniform = SameBits.areEqual(velocity.x, velocity.y, from, to)
                && SameBits.areEqual(velocity.x, velocity.z, from, to);
        if (uniform) {
            copy(byAxis.x, velocity.x);
        } else {
            copy(byAxis, velocity);
        }
        side.inverseMass = uniform ? side.uniformInverseMass : byAxis;
        gather(side.inertiaDiagonal, masses, side.rows, SolverBodies.INVERSE_INERTIA);
        gather(side.inertiaOffDiagonal, masses, side.rows, SolverBodies.INVERSE_INERTIA + 3);
    }

    /** Computes K = J M⁻¹ Jᵀ for the six rows, a column at a time, by applying a unit impulse on each row. */
    private void computeInverseEffectiveMass(ContactBlock block) {
        add(inverseMassSum, block.a.inverseMass, block.b.inverseMass);

        applyUnitImpulse(block, block.normal);
        readFrictionRows(block, block.frictionFromNormal.columnX);
        dot(normalFromNormal.columnX.x, velocity, block.normal);
        dot(normalFromNormal.columnX.y, angular, block.tangent1);
        dot(normalFromNormal.columnX.z, angular, tangent2);

        applyUnitAngularImpulse(block, block.tangent1);
        readFrictionRows(block, block.frictionFromNormal.columnY);
        dot(normalFromNormal.columnY.y, angular, block.tangent1);
        dot(normalFromNormal.columnY.z, angular, tangent2);

        applyUnitAngularImpulse(block, tangent2);
        readFrictionRows(block, block.frictionFromNormal.columnZ);
        dot(normalFromNormal.columnZ.z, angular, tangent2);

        applyUnitImpulse(block, block.tangent1);
        readFrictionRows(block, frictionFromTangent1);
        applyUnitImpulse(block, tangent2);
        readFrictionRows(block, frictionFromTangent2);

        findAngularVelocities(block, block.normal, block.normal);
        dot(arm.z, angular, block.normal);
    }

    /**
     * One effective mass for the two sliding rows and the twist row, scaled by its radius ρ. It is the inverse of a bound on the largest
     * eigenvalue of their K: max(that of the sliding rows, ρ² K of the twist) + ρ |their coupling|.
     */
    private void findFrictionMass(ContactBlock block) {
        float[] out = block.frictionMass;
        findLargestEigenvalue(from, to, out, frictionFromTangent1.x, frictionFromTangent2.y, frictionFromTangent1.y);
        addTwist(from, to, out, block.twistRadius, arm.z, frictionFromTangent1.z, frictionFromTangent2.z);
        invert(from, to, out);
    }

    private static void addTwist(
            int from, int to, float[] out, float[] radius, float[] twist, float[] coupling1, float[] coupling2) {
        for (int i = from; i < to; i++) {
            out[i] = Math.max(out[i], radius[i] * radius[i] * twist[i])
                    + radius[i] * (float) Math.sqrt(coupling1[i] * coupling1[i] + coupling2[i] * coupling2[i]);
        }
    }

    /** The relative motion that a unit impulse along an axis causes at the manifold's centre. */
    private void applyUnitImpulse(ContactBlock block, Lanes3 axis) {
        cross(arm, block.a.anchor, axis);
        cross(velocity, block.b.anchor, axis);
        findAngularVelocities(block, arm, velocity);
        multiply(velocity, inverseMassSum, axis);
        addCross(velocity, velocity, angularB, block.b.anchor);
        addCross(velocity, velocity, block.a.anchor, angularA);
    }

    /** The same for a unit angular impulse. */
    private void applyUnitAngularImpulse(ContactBlock block, Lanes3 axis) {
        findAngularVelocities(block, axis, axis);
        cross(velocity, angularB, block.b.anchor);
        addCross(velocity, velocity, block.a.anchor, angularA);
    }

    private void findAngularVelocities(ContactBlock block, Lanes3 momentA, Lanes3 momentB) {
        transform(angularA, block.a.inverseInertia, momentA);
        transform(angularB, block.b.inverseInertia, momentB);
        subtract(angular, angularB, angularA);
    }

    private void readFrictionRows(ContactBlock block, Lanes3 out) {
        dot(out.x, velocity, block.tangent1);
        dot(out.y, velocity, tangent2);
        dot(out.z, angular, block.normal);
    }

    /**
     * With s = (1, arm1, arm2) and K that of the normal rows: m = 1 / (sᵀ K s), and two points are coupled by sᵀ K s'.
     */
    private void preparePoint(ContactBlock block, int index) {
        ContactBlock.PointLanes[] points = block.points;
        ContactBlock.PointLanes point = points[index];
        atPoint(velocity.x, normalFromNormal.rowX, point.arm1, point.arm2);
        atPoint(velocity.y, normalFromNormal.rowY, point.arm1, point.arm2);
        atPoint(velocity.z, normalFromNormal.rowZ, point.arm1, point.arm2);
        for (int earlier = 0; earlier < index; earlier++) {
            atPoint(block.coupling(index, earlier), velocity, points[earlier].arm1, points[earlier].arm2);
        }
        atPoint(point.effectiveMass, velocity, point.arm1, point.arm2);
        invert(from, to, point.effectiveMass);
    }

    private static void invert(int from, int to, float[] values) {
        for (int i = from; i < to; i++) {
            values[i] = reciprocal(values[i]);
        }
    }

    /**
     * Of the 2 × 2 K of two rows. Its inverse is one effective mass for both, which overshoots in no direction.
     */
    private static void findLargestEigenvalue(
            int from, int to, float[] out, float[] first, float[] second, float[] mixed) {
        for (int i = from; i < to; i++) {
            float spread = 0.5f * (first[i] - second[i]);
            float radius = (float) Math.sqrt(spread * spread + mixed[i] * mixed[i]);
            out[i] = 0.5f * (first[i] + second[i]) + radius;
        }
    }

    /** 1 / x, or 0 if x is 0, without a branch. */
    private static float reciprocal(float x) {
        return x / (x * x + Tolerances.EFFECTIVE_MASS_EPSILON);
    }
}
