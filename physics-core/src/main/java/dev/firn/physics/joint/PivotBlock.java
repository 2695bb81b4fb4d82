package dev.firn.physics.joint;

import dev.firn.physics.lanes.Lanes3;
import dev.firn.physics.lanes.Lanes33;

/** A run of plain ball joints of one colour, one array to a field. It is rebuilt every tick, and so is scratch. */
final class PivotBlock {
    static final int MAX_LANES = 256;

    /** One of the two bodies. */
    static final class Side {
        /** Where its velocity is read, and where it is written: nowhere if it is not dynamic. */
        final int[] rows = new int[MAX_LANES];

        final int[] writeRows = new int[MAX_LANES];

        final Lanes3 localArm = new Lanes3(MAX_LANES);
        final Lanes3 arm = new Lanes3(MAX_LANES);
        final float[] inverseMass = new float[MAX_LANES];
        final Lanes3 evenInverseMass = new Lanes3(inverseMass, inverseMass, inverseMass);
        final Lanes3 inertiaDiagonal = new Lanes3(MAX_LANES);
        final Lanes3 inertiaRest = new Lanes3(MAX_LANES);
        final Lanes33 inverseInertia = Lanes33.symmetric(inertiaDiagonal, inertiaRest);

        /** The spin that the joint has given it in this substep. */
        final Lanes3 spin = new Lanes3(MAX_LANES);
    }

    int firstSlot;
    int lanes;

    /** Whether any body's inertia turns with it. */
    boolean lopsided;

    final Side a = new Side();
    final Side b = new Side();

    /** From A's centre to B's, when the tick began. */
    final Lanes3 centers = new Lanes3(MAX_LANES);

    /** The inverse of the response. */
    final Lanes3 massDiagonal = new Lanes3(MAX_LANES);

    final Lanes3 massRest = new Lanes3(MAX_LANES);
    final Lanes33 mass = Lanes33.symmetric(massDiagonal, massRest);
    final Lanes3 bias = new Lanes3(MAX_LANES);

    /** The impulse that B has had in this substep, and in all so far. */
    final Lanes3 push = new Lanes3(MAX_LANES);

    final Lanes3 totalPush = new Lanes3(MAX_LANES);
}
