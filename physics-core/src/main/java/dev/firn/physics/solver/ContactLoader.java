package dev.firn.physics.solver;

import dev.firn.physics.lanes.Lanes;
import dev.firn.physics.lanes.Lanes3;
import dev.firn.physics.lanes.Lanes33;
import dev.firn.physics.snapshot.IntList;
import dev.firn.physics.snapshot.Table;
import dev.firn.physics.state.Bodies;
import dev.firn.physics.state.Contacts;
import dev.firn.physics.state.StepSettings;
import dev.firn.physics.state.WorldState;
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
    private final int substeps;
    private final Softness twoSided;
    private final Softness oneSided;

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
        substeps = stepSettings.substeps();
        double substep = stepSettings.substepSeconds();
        // A contact with an immovable body is twice as stiff as one between two dynamic bodies.
        double hertz = Math.min(stepSettings.contactHertz(), Tolerances.MAX_CONTACT_CYCLES_PER_SUBSTEP / substep);
        twoSided = Softness.of(hertz, stepSettings.contactDamping(), substep);
        oneSided = Softness.of(2 * hertz, stepSettings.contactDamping(), substep);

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
        invertLargestEigenvalue(
                block.tangentMass, frictionFromTangent1.x, frictionFromTangent2.y, frictionFromTangent1.y);
        copy(block.twistFromTangent1, frictionFromTangent1.z);
        copy(block.twistFromTangent2, frictionFromTangent2.z);
        Arrays.fill(block.tickImpulse, 0, block.lanes, 0);
    }

    /** Keeps the separations and impulses for the next tick, and lists the contacts that have begun, ended or hit. */
    void store(ContactBlock block, double impactSpeed, IntList changed) {
        select(0, block.lanes);
        sagCompensation.remove(block);
        float[] table = contacts.floats;
        for (int p = 0; p < block.pointCount; p++) {
            scatterPoint(block.points[p], table, block.rows, p);
        }
        scatter(block.frictionImpulse, table, block.rows, Contacts.FRICTION_IMPULSES);
        int[] rows = block.rows;
        for (int i = 0; block.rolls && i < block.lanes; i++) {
            table[rows[i] + Contacts.ROLL_IMPULSES] = block.extras().rollImpulse1[i];
            table[rows[i] + Contacts.ROLL_IMPULSES + 1] = block.extras().rollImpulse2[i];
        }
        float[] approach = velocity.x;
        for (int i = 0; i < block.lanes; i++) {
            int row = rows[i];
            approach[i] = table[row + Contacts.APPROACH_SPEED];
            table[row + Contacts.TICK_IMPULSE] = block.tickImpulse[i];
            float validity = table[row + Contacts.VALIDITY];
            float drift = substeps * block.drift[i];
            // A slow pair may overrun its manifold's validity by a tick. A fast one gets a new manifold before that.
            boolean ends = validity == 0
                    || (validity < Tolerances.FAST_VALIDITY_TICKS * drift
                            && drift > Tolerances.FAST_DRIFT_SHARE * table[row + Contacts.MARGIN]);
            table[row + Contacts.VALIDITY] = ends ? 0 : validity - drift;
        }
        sagCompensation.refit(block);
        int[] list = block.list.ints;
        for (int i = 0; i < block.lanes; i++) {
            int contact = list[block.firstPlace + i];
            contacts.touch(contact);
            boolean touched = (block.flags[i] & Contacts.TOUCHING) != 0;
            boolean pushed = block.tickImpulse[i] > 0;
            if ((pushed && approach[i] > impactSpeed) || touched != (pushed || contacts.isNear(contact, touched))) {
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
        block.pointCount = mostPoints;
        block.rolls = (anyFlags & Contacts.RESISTS_ROLLING) != 0;
        block.conveys = (anyFlags & Contacts.CONVEYS) != 0;
        for (int i = 0; i < block.lanes; i++) {
            boolean immovableA = (flags[i] & Contacts.ONE_SIDED) != 0;
            readA[i] = SolverBodies.rowOf(bodies.getInt(readA[i], Bodies.AWAKE_PLACE));
            readB[i] = SolverBodies.rowOf(bodies.getInt(readB[i], Bodies.AWAKE_PLACE));
            block.writeA[i] = immovableA ? Table.NONE : readA[i];
            Softness softness = immovableA ? oneSided : twoSided;
            block.biasRate[i] = softness.biasRate();
            block.massScale[i] = softness.massScale();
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
        gather(block.twistFriction, table, rows, Contacts.TWIST_RADIUS);
        multiply(block.twistFriction, block.twistFriction, block.friction);
    }

    private void loadExtras(ContactBlock.ExtraLanes extras, int[] rows) {
        float[] table = contacts.floats;
        gather(extras.rollImpulse1, table, rows, Contacts.ROLL_IMPULSES);
        gather(extras.rollImpulse2, table, rows, Contacts.ROLL_IMPULSES + 1);
        gather(extras.rollResistance, table, rows, Contacts.ROLL_RESISTANCE);
        gather(extras.surfaceSpeed1, table, rows, Contacts.SURFACE_SPEEDS);
        gather(extras.surfaceSpeed2, table, rows, Contacts.SURFACE_SPEEDS + 1);
        invertLargestEigenvalue(
                extras.rollMass, normalFromNormal.rowY.y, normalFromNormal.rowZ.z, normalFromNormal.rowY.z);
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
        boolean uniform = Arrays.equals(velocity.x, from, to, velocity.y, from, to)
                && Arrays.equals(velocity.x, from, to, velocity.z, from, to);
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
        dot(block.twistMass, angular, block.normal);
        invert(block.twistMass);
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
        invert(point.effectiveMass);
    }

    private void invert(float[] values) {
        for (int i = from, end = to; i < end; i++) {
            values[i] = reciprocal(values[i]);
        }
    }

    /**
     * One effective mass for two rows: 1 / the larger eigenvalue of their 2 × 2 K, which overshoots in no direction.
     */
    private void invertLargestEigenvalue(float[] out, float[] first, float[] second, float[] mixed) {
        for (int i = from, end = to; i < end; i++) {
            float spread = 0.5f * (first[i] - second[i]);
            float radius = (float) Math.sqrt(spread * spread + mixed[i] * mixed[i]);
            out[i] = reciprocal(0.5f * (first[i] + second[i]) + radius);
        }
    }

    /** 1 / x, or 0 if x is 0, without a branch. */
    private static float reciprocal(float x) {
        return x / (x * x + Tolerances.EFFECTIVE_MASS_EPSILON);
    }
}
