package dev.firn.physics.solver;

import dev.firn.physics.lanes.Lanes3;
import dev.firn.physics.lanes.Lanes33;
import dev.firn.physics.snapshot.IntList;
import dev.firn.physics.state.Contacts;
import java.util.Arrays;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/**
 * Up to a few hundred contacts of one colour, with one array for each field. It is scratch, rebuilt every step.
 *
 * <p>Every Jacobian row of a manifold is a combination of six rows taken at its centre. With normal n and tangents t1,
 * t2:
 *
 * <pre>
 * dv = (vB + ωB × rB) − (vA + ωA × rA),  dω = ωB − ωA
 * normal rows:    (dv · n,  dω · t1, dω · t2)    separating, and rolling about each tangent
 * friction rows:  (dv · t1, dv · t2, dω · n)     sliding along each tangent, and twisting
 * </pre>
 *
 * A point at offset d from the centre has the moment arms (arm1, arm2) = (d · t2, −d · t1), and its normal velocity is
 * (1, arm1, arm2) · normal rows. So the kernel reads the bodies once, solves among these six velocities, and writes the
 * bodies once. The fields named {@code xFromY} are blocks of the six rows' inverse effective mass K.
 *
 * <p>A large scene's blocks are read nine times a tick, and barely fit the cache. So values that are cheap to
 * recompute, such as t2 and M⁻¹ Jᵀ, are not kept.
 */
final class ContactBlock {
    static final int MAX_LANES = 768;

    /** A colour is not shared among workers in shorter blocks, whose loops would spend their time starting. */
    static final int FEWEST_SHARED_LANES = 64;

    /**
     * One of a manifold's points. In a lane with fewer, the unused ones have a huge separation, and so get no impulse.
     */
    static final class PointLanes {
        final float[] arm1;
        final float[] arm2;
        /** The change in its normal velocity for a unit impulse at each of the other points. */
        final Lanes3 fromOthers;

        final float[] effectiveMass;
        final float[] separation;
        final float[] impulse;

        PointLanes(Lanes3 fromOthers, int capacity) {
            arm1 = new float[capacity];
            arm2 = new float[capacity];
            this.fromOthers = fromOthers;
            effectiveMass = new float[capacity];
            separation = new float[capacity];
            impulse = new float[capacity];
        }
    }

    /** One of the two bodies. */
    static final class BodyLanes {
        /** Where its velocity is read. */
        final int[] rows;

        final Lanes3 anchor;
        final Lanes3 inverseMassByAxis;
        /** A view that repeats the x component, which saves two thirds of the memory traffic. */
        final Lanes3 uniformInverseMass;
        /** The uniform view, unless some lane has a locked axis. */
        Lanes3 inverseMass;

        final Lanes3 inertiaDiagonal;
        final Lanes3 inertiaOffDiagonal;
        /** Impulses turn B one way and A the other, so A's is negated. */
        final Lanes33 inverseInertia;

        BodyLanes(int capacity) {
            rows = new int[capacity];
            anchor = new Lanes3(capacity);
            inverseMassByAxis = new Lanes3(capacity);
            uniformInverseMass = new Lanes3(inverseMassByAxis.x, inverseMassByAxis.x, inverseMassByAxis.x);
            inverseMass = uniformInverseMass;
            inertiaDiagonal = new Lanes3(capacity);
            inertiaOffDiagonal = new Lanes3(capacity);
            inverseInertia = Lanes33.symmetric(inertiaDiagonal, inertiaOffDiagonal);
        }

        float greatestInverseMass(int lane) {
            return inverseMass == uniformInverseMass
                    ? inverseMass.x[lane]
                    : Math.max(inverseMass.x[lane], Math.max(inverseMass.y[lane], inverseMass.z[lane]));
        }
    }

    /** What only rolling resistance and conveyors need. */
    static final class ExtraLanes {
        final Lanes33 normalFromNormal;
        final float[] rollImpulse1;
        final float[] rollImpulse2;
        final float[] rollMass;
        final float[] rollResistance;

        /** Along the two tangents, then the normal. */
        final Lanes3 surfaceSpeed;

        final Lanes3 surfaceAcceleration;

        ExtraLanes(int capacity) {
            normalFromNormal = Lanes33.symmetric(new Lanes3(capacity), new Lanes3(capacity));
            rollImpulse1 = new float[capacity];
            rollImpulse2 = new float[capacity];
            rollMass = new float[capacity];
            rollResistance = new float[capacity];
            surfaceSpeed = new Lanes3(capacity);
            surfaceAcceleration = new Lanes3(capacity);
        }
    }

    final int capacity;

    /** Its contacts are consecutive entries of this list, from {@link #firstPlace} on. */
    IntList list;

    int firstPlace;

    int lanes;
    /** The most points that any lane has. */
    int pointCount;
    /** Whether any lane resists rolling, and whether any has a moving surface. */
    boolean rolls;

    boolean conveys;

    /** Whether any lane has restitution. */
    boolean elastic;

    /** Whether any lane has an offset from {@link SagCompensation}. */
    boolean hasSagOffset;

    private @Nullable ExtraLanes extras;

    /** Where each lane's contact begins among the contact table's floats. */
    final int[] rows;

    final int[] flags;
    /** Where A's velocity is written: nowhere if it is not dynamic. */
    final int[] writeA;

    final BodyLanes a;
    final BodyLanes b;
    final PointLanes[] points = new PointLanes[Contacts.MAX_POINTS];

    private final float[][] couplings;

    final Lanes3 normal;
    final Lanes3 tangent1;

    final float[] biasRate;
    final float[] massScale;
    final float[] sagOffset;

    /** 1 in a lane with restitution, and otherwise 0. */
    final float[] isElastic;

    final Lanes3 frictionImpulse;
    /** The change in the friction rows' velocities for a unit impulse on each normal row. */
    final Lanes33 frictionFromNormal;

    final float[] frictionMass;
    final float[] friction;
    final float[] twistRadius;

    final float[] tickImpulse;
    /** The separation above which a lane has nothing to report. */
    final float[] calmSeparation;

    /** The lanes that have, and their {@link Measures} in turn. */
    final int[] reportedLanes;

    final float[] measures;
    int reportCount;

    /**
     * How far the shapes moved against each other in the last substep, in metres. It is taken off the manifold's
     * validity.
     */
    final float[] drift;

    ContactBlock(int capacity, IntList list) {
        this.capacity = capacity;
        this.list = list;
        couplings = new float[Contacts.MAX_POINTS * (Contacts.MAX_POINTS - 1) / 2][capacity];
        a = new BodyLanes(capacity);
        b = new BodyLanes(capacity);
        Arrays.setAll(points, p -> new PointLanes(othersOf(p, other -> coupling(p, other)), capacity));
        normal = new Lanes3(capacity);
        tangent1 = new Lanes3(capacity);
        biasRate = new float[capacity];
        massScale = new float[capacity];
        sagOffset = new float[capacity];
        isElastic = new float[capacity];

        rows = new int[capacity];
        flags = new int[capacity];
        writeA = new int[capacity];
        drift = new float[capacity];
        frictionImpulse = new Lanes3(capacity);
        frictionFromNormal = new Lanes33(capacity);
        frictionMass = new float[capacity];
        friction = new float[capacity];
        twistRadius = new float[capacity];
        tickImpulse = new float[capacity];
        calmSeparation = new float[capacity];
        reportedLanes = new int[capacity];
        measures = new float[Measures.LENGTH * capacity];
    }

    /** The lasting strain of a lane that is left to sweeps; under 1 if they do not suit it. */
    float sweptStrain(int lane, SolverBodies packed) {
        float ofA = packed.masses[a.rows[lane] + SolverBodies.SWEPT_STRAIN];
        float ofB = packed.masses[b.rows[lane] + SolverBodies.SWEPT_STRAIN];
        return !isEven(lane) ? 0 : ofA > 0 ? Math.min(ofA, ofB) : ofB;
    }

    /** Whether a lane's masses are alike enough for sweeps. The ratio of inverse masses is as good as that of masses. */
    boolean isEven(int lane) {
        return Measures.areEven(a.greatestInverseMass(lane), b.greatestInverseMass(lane));
    }

    float leastSeparation(int lane) {
        float least = points[0].separation[lane];
        for (int p = 1; p < pointCount; p++) {
            least = points[p].separation[lane] < least ? points[p].separation[lane] : least;
        }
        return least;
    }

    ExtraLanes extras() {
        if (extras == null) {
            extras = new ExtraLanes(capacity);
        }
        return extras;
    }

    /**
     * The off-diagonal entry of K for two points: the change in one's normal velocity for a unit impulse at the other.
     */
    float[] coupling(int first, int second) {
        int later = Math.max(first, second);
        return couplings[later * (later - 1) / 2 + Math.min(first, second)];
    }

    /** A view of the arrays of the three points other than {@code point}. */
    static Lanes3 othersOf(int point, IntFunction<float[]> arrayOf) {
        return new Lanes3(
                arrayOf.apply((point + 1) % 4), arrayOf.apply((point + 2) % 4), arrayOf.apply((point + 3) % 4));
    }
}
