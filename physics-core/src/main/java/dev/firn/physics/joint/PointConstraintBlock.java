package dev.firn.physics.joint;

import dev.firn.physics.lanes.Lanes3;
import dev.firn.physics.lanes.Lanes33;

/** A run of point constraints of one colour, with one array for each field. It is scratch, rebuilt every step. */
final class PointConstraintBlock {
    static final int MAX_LANES = 640;

    /** One of the two bodies. */
    static final class JointedBodyLanes {
        /** Where its velocity is read, and where it is written: nowhere if it is not dynamic. */
        final int[] rows = new int[MAX_LANES];

        final int[] writeRows = new int[MAX_LANES];

        final Lanes3 localArm = new Lanes3(MAX_LANES);
        final Lanes3 arm = new Lanes3(MAX_LANES);
        final float[] inverseMass = new float[MAX_LANES];
        final Lanes3 uniformInverseMass = new Lanes3(inverseMass, inverseMass, inverseMass);
        final Lanes3 inertiaDiagonal = new Lanes3(MAX_LANES);
        final Lanes3 inertiaOffDiagonal = new Lanes3(MAX_LANES);
        final Lanes33 inverseInertia = Lanes33.symmetric(inertiaDiagonal, inertiaOffDiagonal);

        /** The change that the joint has made to its angular velocity in this substep. */
        final Lanes3 angularChange = new Lanes3(MAX_LANES);
    }

    int firstSlot;
    int lanes;

    /** Whether any body has anisotropic inertia, which must be updated as it rotates. */
    boolean anisotropic;

    final JointedBodyLanes a = new JointedBodyLanes();
    final JointedBodyLanes b = new JointedBodyLanes();

    /** From A's centre to B's, when the step began. */
    final Lanes3 centers = new Lanes3(MAX_LANES);

    /** The effective mass K⁻¹. */
    final Lanes3 massDiagonal = new Lanes3(MAX_LANES);

    final Lanes3 massOffDiagonal = new Lanes3(MAX_LANES);
    final Lanes33 mass = Lanes33.symmetric(massDiagonal, massOffDiagonal);
    final Lanes3 bias = new Lanes3(MAX_LANES);

    /** The impulse that B has had in this substep, and in all so far. */
    final Lanes3 impulse = new Lanes3(MAX_LANES);

    final Lanes3 totalImpulse = new Lanes3(MAX_LANES);
}
