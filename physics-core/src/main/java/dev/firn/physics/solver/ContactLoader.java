package dev.firn.physics.solver;

import dev.firn.physics.snapshot.IntList;
import dev.firn.physics.snapshot.Table;
import dev.firn.physics.state.Bodies;
import dev.firn.physics.state.Colours;
import dev.firn.physics.state.Contacts;
import dev.firn.physics.state.Tuning;
import dev.firn.physics.state.WorldState;
import java.util.Arrays;

/** Fills a block from the contact table, works out its masses, and writes its impulses back. One for each worker. */
final class ContactLoader extends Lanes {
    /** Keeps the mass of a row that nothing can move, such as one along a locked axis, at zero instead of infinite. */
    private static final float TINY = 1e-36f;

    private final Contacts contacts;
    private final Colours colours;
    private final Bodies bodies;
    private final SolverBodies solverBodies;
    private final Softness twoSided;
    private final Softness oneSided;

    private final int[] rows;
    private final float[][] used = new float[Contacts.MAX_POINTS][];
    private final Lanes3 inertiaDiagonal;
    private final Lanes3 inertiaRest;
    private final Lanes33 inverseInertia;
    /** Anchor × normal and anchor × tangents, for A and for B. */
    private final Lanes33 armsA;

    private final Lanes33 armsB;
    private final Lanes3 inverseMassSum;
    private final Lanes3 linearResponse;
    /** The change in the press velocities for a unit impulse on each press row; likewise for grip. */
    private final Lanes33 pressFromPress;

    private final Lanes33 gripFromGrip;

    ContactLoader(WorldState state, SolverBodies solverBodies, int capacity) {
        contacts = state.contacts;
        colours = state.colours;
        bodies = state.bodies;
        this.solverBodies = solverBodies;
        Tuning tuning = state.tuning;
        double substep = tuning.substepSeconds();
        // A spring needs about eight substeps a cycle to stay calm; half that against something that cannot move.
        double hertz = Math.min(tuning.contactHertz(), 0.125 / substep);
        twoSided = Softness.of(hertz, tuning.contactDamping(), substep);
        oneSided = Softness.of(2 * hertz, tuning.contactDamping(), substep);

        rows = new int[capacity];
        Arrays.setAll(used, point -> new float[capacity]);
        inertiaDiagonal = new Lanes3(capacity);
        inertiaRest = new Lanes3(capacity);
        inverseInertia = Lanes33.symmetric(inertiaDiagonal, inertiaRest);
        armsA = new Lanes33(capacity);
        armsB = new Lanes33(capacity);
        inverseMassSum = new Lanes3(capacity);
        linearResponse = new Lanes3(capacity);
        pressFromPress = Lanes33.symmetric(new Lanes3(capacity), new Lanes3(capacity));
        gripFromGrip = new Lanes33(capacity);
    }

    void load(ContactBlock block) {
        select(0, block.lanes);
        locate(block);
        gatherManifolds(block);
        cross(block.tangent2, block.normal, block.tangent1);
        prepareSide(block, block.a, armsA, -1);
        prepareSide(block, block.b, armsB, 1);
        coupleRows(block);
        for (int p = 0; p < block.pointCount; p++) {
            preparePoint(block.points[p], used[p]);
        }
        invertLargestEigenvalue(
                block.slideMass, gripFromGrip.columnX.x, gripFromGrip.columnY.y, gripFromGrip.columnX.y);
        invert(block.twistMass, gripFromGrip.columnZ.z, used[0]);
        copy(block.twistFromSlide1, gripFromGrip.columnX.z);
        copy(block.twistFromSlide2, gripFromGrip.columnY.z);
        Arrays.fill(block.tickImpulse, 0, block.lanes, 0);
    }

    /** Keeps the impulses for the next tick, and marks the contacts that have begun, ended or hit. */
    void store(ContactBlock block, double impactSpeed, IntList news) {
        IntList list = colours.contacts(block.colour);
        float[] table = contacts.floats;
        for (int i = 0; i < block.lanes; i++) {
            int contact = list.get(block.firstPlace + i);
            int row = contact * contacts.floatStride;
            contacts.touch(contact);
            float leastGap = Float.MAX_VALUE;
            for (int p = contacts.pointCount(contact) - 1; p >= 0; p--) {
                ContactBlock.Point point = block.points[p];
                table[row + Contacts.IMPULSES + p] = point.impulse[i];
                leastGap = point.gap[i] < leastGap ? point.gap[i] : leastGap;
            }
            table[row + Contacts.FRICTION_IMPULSES] = SolverBodies.flushed(block.gripImpulse.x[i]);
            table[row + Contacts.FRICTION_IMPULSES + 1] = SolverBodies.flushed(block.gripImpulse.y[i]);
            table[row + Contacts.FRICTION_IMPULSES + 2] = SolverBodies.flushed(block.gripImpulse.z[i]);
            table[row + Contacts.TICK_IMPULSE] = block.tickImpulse[i];
            table[row + Contacts.END_GAP] = leastGap;
            boolean pushed = block.tickImpulse[i] > 0;
            if (contacts.touches(contact) != contacts.is(contact, Contacts.TOUCHING)
                    || (pushed && table[row + Contacts.APPROACH] > impactSpeed)) {
                news.add(contact);
            }
        }
    }

    private void locate(ContactBlock block) {
        IntList list = colours.contacts(block.colour);
        int mostPoints = 0;
        for (int i = 0; i < block.lanes; i++) {
            int contact = list.get(block.firstPlace + i);
            rows[i] = contact * contacts.floatStride;
            boolean immovableA = contacts.is(contact, Contacts.ONE_SIDED);
            int atA = SolverBodies.rowOf(bodies.getInt(contacts.bodyA(contact), Bodies.AWAKE_PLACE));
            int atB = SolverBodies.rowOf(bodies.getInt(contacts.bodyB(contact), Bodies.AWAKE_PLACE));
            block.a.readAt[i] = atA;
            block.a.writeAt[i] = immovableA ? Table.NONE : atA;
            block.b.readAt[i] = atB;
            block.b.writeAt[i] = atB;
            Softness softness = immovableA ? oneSided : twoSided;
            block.biasRate[i] = softness.biasRate();
            block.massScale[i] = softness.massScale();
            int points = contacts.pointCount(contact);
            mostPoints = Math.max(mostPoints, points);
            for (int p = 0; p < Contacts.MAX_POINTS; p++) {
                used[p][i] = (p - points) >>> 31;
            }
        }
        block.pointCount = mostPoints;
    }

    private void gatherManifolds(ContactBlock block) {
        float[] table = contacts.floats;
        gather(block.normal, table, rows, Contacts.NORMAL);
        gather(block.tangent1, table, rows, Contacts.TANGENT);
        gather(block.a.anchor, table, rows, Contacts.ANCHOR_A);
        gather(block.b.anchor, table, rows, Contacts.ANCHOR_B);
        for (int p = 0; p < Contacts.MAX_POINTS; p++) {
            gatherPoint(block.points[p], table, p);
        }
        gather(block.gripImpulse, table, rows, Contacts.FRICTION_IMPULSES);
        gather(block.friction, table, rows, Contacts.FRICTION);
        gather(block.twistFriction, table, rows, Contacts.TWIST_RADIUS);
        multiply(block.twistFriction, block.twistFriction, block.friction);
    }

    private void gatherPoint(ContactBlock.Point point, float[] table, int p) {
        float[] lever1 = point.lever1;
        float[] lever2 = point.lever2;
        float[] gap = point.gap;
        float[] impulse = point.impulse;
        int[] rows = this.rows;
        for (int i = from, end = to; i < end; i++) {
            int at = rows[i] + p;
            lever1[i] = table[at + Contacts.LEVERS_1];
            lever2[i] = table[at + Contacts.LEVERS_2];
            gap[i] = table[at + Contacts.GAPS];
            impulse[i] = table[at + Contacts.IMPULSES];
        }
        copy(point.startGap, gap);
    }

    /** Impulses push B one way and A the other, so A's responses carry {@code sign} −1. */
    private void prepareSide(ContactBlock block, ContactBlock.Side side, Lanes33 arms, float sign) {
        float[] masses = solverBodies.masses;
        gather(side.inverseMass, masses, side.readAt, SolverBodies.INVERSE_MASS);
        gather(inertiaDiagonal, masses, side.readAt, SolverBodies.INVERSE_INERTIA);
        gather(inertiaRest, masses, side.readAt, SolverBodies.INVERSE_INERTIA + 3);
        if (sign < 0) {
            negate(inertiaDiagonal, inertiaDiagonal);
            negate(inertiaRest, inertiaRest);
        }
        cross(arms.columnX, side.anchor, block.tangent1);
        cross(arms.columnY, side.anchor, block.tangent2);
        cross(arms.columnZ, side.anchor, block.normal);
        transform(side.pressResponse.columnX, inverseInertia, arms.columnZ);
        transform(side.pressResponse.columnY, inverseInertia, block.tangent1);
        transform(side.pressResponse.columnZ, inverseInertia, block.tangent2);
        transform(side.gripResponse.columnX, inverseInertia, arms.columnX);
        transform(side.gripResponse.columnY, inverseInertia, arms.columnY);
        transform(side.gripResponse.columnZ, inverseInertia, block.normal);
    }

    /** Finds how a unit impulse on each of the six rows changes the velocity on the others. */
    private void coupleRows(ContactBlock block) {
        Lanes33 pressA = block.a.pressResponse;
        Lanes33 pressB = block.b.pressResponse;
        Lanes33 gripA = block.a.gripResponse;
        Lanes33 gripB = block.b.gripResponse;
        Lanes33 gripFromPress = block.gripFromPress;
        add(inverseMassSum, block.a.inverseMass, block.b.inverseMass);

        multiply(linearResponse, inverseMassSum, block.normal);
        gripVelocities(block, gripFromPress.columnX, pressA.columnX, pressB.columnX, true);
        linearVelocity(pressFromPress.columnX.x, armsA.columnZ, pressA.columnX, armsB.columnZ, pressB.columnX);
        addDot(pressFromPress.columnX.x, pressFromPress.columnX.x, linearResponse, block.normal);
        differenceAlong(pressFromPress.columnX.y, pressB.columnX, pressA.columnX, block.tangent1);
        differenceAlong(pressFromPress.columnX.z, pressB.columnX, pressA.columnX, block.tangent2);

        gripVelocities(block, gripFromPress.columnY, pressA.columnY, pressB.columnY, false);
        differenceAlong(pressFromPress.columnY.y, pressB.columnY, pressA.columnY, block.tangent1);
        differenceAlong(pressFromPress.columnY.z, pressB.columnY, pressA.columnY, block.tangent2);

        gripVelocities(block, gripFromPress.columnZ, pressA.columnZ, pressB.columnZ, false);
        differenceAlong(pressFromPress.columnZ.z, pressB.columnZ, pressA.columnZ, block.tangent2);

        multiply(linearResponse, inverseMassSum, block.tangent1);
        gripVelocities(block, gripFromGrip.columnX, gripA.columnX, gripB.columnX, true);
        multiply(linearResponse, inverseMassSum, block.tangent2);
        gripVelocities(block, gripFromGrip.columnY, gripA.columnY, gripB.columnY, true);
        differenceAlong(gripFromGrip.columnZ.z, gripB.columnZ, gripA.columnZ, block.normal);
    }

    /** The grip velocities when the bodies have these spins and, if {@code linear}, {@link #linearResponse}. */
    private void gripVelocities(ContactBlock block, Lanes3 out, Lanes3 spinA, Lanes3 spinB, boolean linear) {
        linearVelocity(out.x, armsA.columnX, spinA, armsB.columnX, spinB);
        linearVelocity(out.y, armsA.columnY, spinA, armsB.columnY, spinB);
        differenceAlong(out.z, spinB, spinA, block.normal);
        if (linear) {
            addDot(out.x, out.x, linearResponse, block.tangent1);
            addDot(out.y, out.y, linearResponse, block.tangent2);
        }
    }

    private void linearVelocity(float[] out, Lanes3 armA, Lanes3 spinA, Lanes3 armB, Lanes3 spinB) {
        dot(out, armA, spinA);
        scale(out, out, -1);
        addDot(out, out, armB, spinB);
    }

    private void preparePoint(ContactBlock.Point point, float[] isUsed) {
        atPoint(point.response.x, pressFromPress.rowX, point.lever1, point.lever2);
        atPoint(point.response.y, pressFromPress.rowY, point.lever1, point.lever2);
        atPoint(point.response.z, pressFromPress.rowZ, point.lever1, point.lever2);
        atPoint(point.mass, point.response, point.lever1, point.lever2);
        invert(point.mass, point.mass, isUsed);
    }

    private void invert(float[] out, float[] inverseMass, float[] isUsed) {
        for (int i = from, end = to; i < end; i++) {
            out[i] = isUsed[i] * reciprocal(inverseMass[i]);
        }
    }

    private void invertLargestEigenvalue(float[] out, float[] first, float[] second, float[] mixed) {
        for (int i = from, end = to; i < end; i++) {
            float spread = 0.5f * (first[i] - second[i]);
            float radius = (float) Math.sqrt(spread * spread + mixed[i] * mixed[i]);
            out[i] = reciprocal(0.5f * (first[i] + second[i]) + radius);
        }
    }

    private static float reciprocal(float x) {
        return x / (x * x + TINY);
    }
}
