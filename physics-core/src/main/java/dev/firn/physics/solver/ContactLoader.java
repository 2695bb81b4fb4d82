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
import java.util.Arrays;

/** Fills a block from the contact table, works out its masses, and writes its impulses back. One for each worker. */
final class ContactLoader extends Lanes {
    /** Keeps the mass of a row that nothing can move, such as one along a locked axis, at zero instead of infinite. */
    private static final float TINY = 1e-36f;

    /** As a share of the margin, in one tick. */
    private static final float FAST_WEAR = 0.25f;

    private final Contacts contacts;

    private final Bodies bodies;
    private final SolverBodies solverBodies;
    private final SagCompensation shims;
    private final int substeps;
    private final Softness twoSided;
    private final Softness oneSided;

    private final Lanes3 tangent2;
    private final Lanes3 arm;
    private final Lanes3 spinA;
    private final Lanes3 spinB;
    private final Lanes3 inverseMassSum;
    /** The relative motion at the centre that a unit impulse causes. */
    private final Lanes3 velocity;

    private final Lanes3 spin;
    private final Lanes3 gripFromSlide1;
    private final Lanes3 gripFromSlide2;
    /** The change in the press velocities for a unit impulse on each press row. */
    private Lanes33 pressFromPress;

    private final Lanes33 ownPressFromPress;

    ContactLoader(WorldState state, SolverBodies solverBodies, int capacity) {
        contacts = state.contacts;

        bodies = state.bodies;
        this.solverBodies = solverBodies;
        shims = new SagCompensation(state, capacity);
        StepSettings stepSettings = state.stepSettings;
        substeps = stepSettings.substeps();
        double substep = stepSettings.substepSeconds();
        // A spring needs about eight substeps a cycle to stay calm; half that against something that cannot move.
        double hertz = Math.min(stepSettings.contactHertz(), 0.125 / substep);
        twoSided = Softness.of(hertz, stepSettings.contactDamping(), substep);
        oneSided = Softness.of(2 * hertz, stepSettings.contactDamping(), substep);

        inverseMassSum = new Lanes3(capacity);
        arm = new Lanes3(capacity);
        tangent2 = new Lanes3(capacity);
        spinA = new Lanes3(capacity);
        spinB = new Lanes3(capacity);
        velocity = new Lanes3(capacity);
        spin = new Lanes3(capacity);
        gripFromSlide1 = new Lanes3(capacity);
        gripFromSlide2 = new Lanes3(capacity);
        ownPressFromPress = Lanes33.symmetric(new Lanes3(capacity), new Lanes3(capacity));
        pressFromPress = ownPressFromPress;
    }

    void load(ContactBlock block) {
        select(0, block.lanes);
        locate(block);
        gatherManifolds(block);
        shims.insert(block);
        cross(tangent2, block.normal, block.tangent1);
        gatherMasses(block.a);
        gatherMasses(block.b);
        negate(block.a.inertiaDiagonal, block.a.inertiaDiagonal);
        negate(block.a.inertiaRest, block.a.inertiaRest);
        pressFromPress = block.rolls ? block.extras().pressFromPress : ownPressFromPress;
        coupleRows(block);
        if (block.rolls || block.conveys) {
            loadExtras(block.extras(), block.rows);
        }
        for (int p = 0; p < block.pointCount; p++) {
            preparePoint(block, p);
        }
        invertLargestEigenvalue(block.slideMass, gripFromSlide1.x, gripFromSlide2.y, gripFromSlide1.y);
        copy(block.twistFromSlide1, gripFromSlide1.z);
        copy(block.twistFromSlide2, gripFromSlide2.z);
        Arrays.fill(block.tickImpulse, 0, block.lanes, 0);
    }

    /** Keeps the gaps and impulses for the next tick, and lists the contacts that have begun, ended or hit. */
    void store(ContactBlock block, double impactSpeed, IntList news) {
        select(0, block.lanes);
        shims.remove(block);
        float[] table = contacts.floats;
        for (int p = 0; p < block.pointCount; p++) {
            scatterPoint(block.points[p], table, block.rows, p);
        }
        scatter(block.gripImpulse, table, block.rows, Contacts.FRICTION_IMPULSES);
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
            float wear = substeps * block.wear[i];
            // A manifold may outlast its life by a slow tick, but not by a fast one.
            boolean ends = validity == 0 || (validity < 2 * wear && wear > FAST_WEAR * table[row + Contacts.MARGIN]);
            table[row + Contacts.VALIDITY] = ends ? 0 : validity - wear;
        }
        shims.refit(block);
        int[] list = block.list.ints;
        for (int i = 0; i < block.lanes; i++) {
            int contact = list[block.firstPlace + i];
            contacts.touch(contact);
            boolean touched = (block.flags[i] & Contacts.TOUCHING) != 0;
            boolean pushed = block.tickImpulse[i] > 0;
            if ((pushed && approach[i] > impactSpeed) || touched != (pushed || contacts.isNear(contact, touched))) {
                news.add(contact);
            }
        }
    }

    /** In two loops: the first does nothing but wait for memory, and so waits for many rows at once. */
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
        gather(block.gripImpulse, table, rows, Contacts.FRICTION_IMPULSES);
        gather(block.friction, table, rows, Contacts.FRICTION);
        gather(block.twistFriction, table, rows, Contacts.TWIST_RADIUS);
        multiply(block.twistFriction, block.twistFriction, block.friction);
    }

    private void loadExtras(ContactBlock.Extras extras, int[] rows) {
        float[] table = contacts.floats;
        gather(extras.rollImpulse1, table, rows, Contacts.ROLL_IMPULSES);
        gather(extras.rollImpulse2, table, rows, Contacts.ROLL_IMPULSES + 1);
        gather(extras.rollResistance, table, rows, Contacts.ROLL_RESISTANCE);
        gather(extras.beltSpeed1, table, rows, Contacts.SURFACE_SPEEDS);
        gather(extras.beltSpeed2, table, rows, Contacts.SURFACE_SPEEDS + 1);
        invertLargestEigenvalue(extras.rollMass, pressFromPress.rowY.y, pressFromPress.rowZ.z, pressFromPress.rowY.z);
    }

    private void gatherPoint(ContactBlock.Point point, float[] table, int[] rows, int p) {
        float[] arm1 = point.arm1;
        float[] arm2 = point.arm2;
        float[] gap = point.gap;
        float[] impulse = point.impulse;
        for (int i = from, end = to; i < end; i++) {
            int at = rows[i] + p;
            arm1[i] = table[at + Contacts.MOMENT_ARMS_1];
            arm2[i] = table[at + Contacts.MOMENT_ARMS_2];
            gap[i] = table[at + Contacts.SEPARATIONS];
            impulse[i] = table[at + Contacts.IMPULSES];
        }
    }

    private void scatterPoint(ContactBlock.Point point, float[] table, int[] rows, int p) {
        float[] gap = point.gap;
        float[] impulse = point.impulse;
        for (int i = from, end = to; i < end; i++) {
            int at = rows[i] + p;
            table[at + Contacts.SEPARATIONS] = gap[i];
            table[at + Contacts.IMPULSES] = impulse[i];
        }
    }

    private void gatherMasses(ContactBlock.Side side) {
        float[] masses = solverBodies.masses;
        Lanes3 byAxis = side.inverseMassByAxis;
        gather(velocity, masses, side.rows, SolverBodies.INVERSE_MASS);
        boolean even = Arrays.equals(velocity.x, from, to, velocity.y, from, to)
                && Arrays.equals(velocity.x, from, to, velocity.z, from, to);
        if (even) {
            copy(byAxis.x, velocity.x);
        } else {
            copy(byAxis, velocity);
        }
        side.inverseMass = even ? side.evenInverseMass : byAxis;
        gather(side.inertiaDiagonal, masses, side.rows, SolverBodies.INVERSE_INERTIA);
        gather(side.inertiaRest, masses, side.rows, SolverBodies.INVERSE_INERTIA + 3);
    }

    /** Finds how a unit impulse on each of the six rows changes the velocity on the others. */
    private void coupleRows(ContactBlock block) {
        add(inverseMassSum, block.a.inverseMass, block.b.inverseMass);

        pushAlong(block, block.normal);
        readGrip(block, block.gripFromPress.columnX);
        dot(pressFromPress.columnX.x, velocity, block.normal);
        dot(pressFromPress.columnX.y, spin, block.tangent1);
        dot(pressFromPress.columnX.z, spin, tangent2);

        turnAbout(block, block.tangent1);
        readGrip(block, block.gripFromPress.columnY);
        dot(pressFromPress.columnY.y, spin, block.tangent1);
        dot(pressFromPress.columnY.z, spin, tangent2);

        turnAbout(block, tangent2);
        readGrip(block, block.gripFromPress.columnZ);
        dot(pressFromPress.columnZ.z, spin, tangent2);

        pushAlong(block, block.tangent1);
        readGrip(block, gripFromSlide1);
        pushAlong(block, tangent2);
        readGrip(block, gripFromSlide2);

        findSpins(block, block.normal, block.normal);
        dot(block.twistMass, spin, block.normal);
        invert(block.twistMass);
    }

    /** Finds the relative motion at the centre that a unit impulse there causes. */
    private void pushAlong(ContactBlock block, Lanes3 axis) {
        cross(arm, block.a.anchor, axis);
        cross(velocity, block.b.anchor, axis);
        findSpins(block, arm, velocity);
        multiply(velocity, inverseMassSum, axis);
        addCross(velocity, velocity, spinB, block.b.anchor);
        addCross(velocity, velocity, block.a.anchor, spinA);
    }

    /** The same for a unit angular impulse. */
    private void turnAbout(ContactBlock block, Lanes3 axis) {
        findSpins(block, axis, axis);
        cross(velocity, spinB, block.b.anchor);
        addCross(velocity, velocity, block.a.anchor, spinA);
    }

    private void findSpins(ContactBlock block, Lanes3 momentA, Lanes3 momentB) {
        transform(spinA, block.a.inverseInertia, momentA);
        transform(spinB, block.b.inverseInertia, momentB);
        subtract(spin, spinB, spinA);
    }

    private void readGrip(ContactBlock block, Lanes3 out) {
        dot(out.x, velocity, block.tangent1);
        dot(out.y, velocity, tangent2);
        dot(out.z, spin, block.normal);
    }

    private void preparePoint(ContactBlock block, int index) {
        ContactBlock.Point[] points = block.points;
        ContactBlock.Point point = points[index];
        atPoint(velocity.x, pressFromPress.rowX, point.arm1, point.arm2);
        atPoint(velocity.y, pressFromPress.rowY, point.arm1, point.arm2);
        atPoint(velocity.z, pressFromPress.rowZ, point.arm1, point.arm2);
        for (int earlier = 0; earlier < index; earlier++) {
            atPoint(block.coupling(index, earlier), velocity, points[earlier].arm1, points[earlier].arm2);
        }
        atPoint(point.mass, velocity, point.arm1, point.arm2);
        invert(point.mass);
    }

    private void invert(float[] values) {
        for (int i = from, end = to; i < end; i++) {
            values[i] = reciprocal(values[i]);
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
