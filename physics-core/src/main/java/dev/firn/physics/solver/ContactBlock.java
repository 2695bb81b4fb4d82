package dev.firn.physics.solver;

import dev.firn.physics.lanes.Lanes3;
import dev.firn.physics.lanes.Lanes33;
import dev.firn.physics.snapshot.IntList;
import dev.firn.physics.state.Contacts;
import java.util.Arrays;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/**
 * Up to a few hundred contacts of one colour, one array to a field. It is rebuilt every tick, and so is scratch.
 *
 * <p>All of a manifold's rows are combinations of six, taken at its centre. The three that <em>press</em> are motion
 * along the normal and rolling about each tangent. The three that <em>grip</em> are sliding along each tangent and
 * twisting about the normal. The kernel reads the bodies once to get those six velocities, solves among them alone, and
 * writes the bodies once.
 *
 * <p>A large scene's blocks are read nine times a tick, and barely fit the cache. So what is cheap to work out again,
 * such as the second tangent or a row's effect on a body, is not kept.
 */
final class ContactBlock {
    static final int MAX_LANES = 384;

    /** One of a manifold's points. Where a lane has fewer, the rest are too far off to get an impulse. */
    static final class Point {
        final float[] arm1;
        final float[] arm2;
        /** The change in its velocity for a unit impulse at each of the other points. */
        final Lanes3 fromOthers;

        final float[] mass;
        final float[] gap;
        final float[] impulse;

        Point(Lanes3 fromOthers, int capacity) {
            arm1 = new float[capacity];
            arm2 = new float[capacity];
            this.fromOthers = fromOthers;
            mass = new float[capacity];
            gap = new float[capacity];
            impulse = new float[capacity];
        }
    }

    /** One of the two bodies. */
    static final class Side {
        /** Where its velocity is read. */
        final int[] rows;

        final Lanes3 anchor;
        final Lanes3 inverseMassByAxis;
        /** A view of its x alone, which spares two thirds of the memory traffic. */
        final Lanes3 evenInverseMass;
        /** The even one, unless some lane has a locked axis. */
        Lanes3 inverseMass;

        final Lanes3 inertiaDiagonal;
        final Lanes3 inertiaRest;
        /** Impulses turn B one way and A the other, so A's is negated. */
        final Lanes33 inverseInertia;

        Side(int capacity) {
            rows = new int[capacity];
            anchor = new Lanes3(capacity);
            inverseMassByAxis = new Lanes3(capacity);
            evenInverseMass = new Lanes3(inverseMassByAxis.x, inverseMassByAxis.x, inverseMassByAxis.x);
            inverseMass = evenInverseMass;
            inertiaDiagonal = new Lanes3(capacity);
            inertiaRest = new Lanes3(capacity);
            inverseInertia = Lanes33.symmetric(inertiaDiagonal, inertiaRest);
        }
    }

    /** What only rolling resistance and conveyors need. */
    static final class Extras {
        final Lanes33 pressFromPress;
        final float[] rollImpulse1;
        final float[] rollImpulse2;
        final float[] rollMass;
        final float[] rollResistance;
        final float[] beltSpeed1;
        final float[] beltSpeed2;

        Extras(int capacity) {
            pressFromPress = Lanes33.symmetric(new Lanes3(capacity), new Lanes3(capacity));
            rollImpulse1 = new float[capacity];
            rollImpulse2 = new float[capacity];
            rollMass = new float[capacity];
            rollResistance = new float[capacity];
            beltSpeed1 = new float[capacity];
            beltSpeed2 = new float[capacity];
        }
    }

    final int capacity;

    /** The list that its contacts are a run of, and the place there of the first. */
    IntList list;

    int firstPlace;

    int lanes;
    /** The most points that any lane has. */
    int pointCount;
    /** Whether any lane resists rolling, and whether any has a moving surface. */
    boolean rolls;

    boolean conveys;

    /** Whether any lane has a shim. */
    boolean shimmed;

    private @Nullable Extras extras;

    /** Where each lane's contact begins among the contact table's floats. */
    final int[] rows;

    final int[] flags;
    /** Where A's velocity is written: nowhere if it is not dynamic. */
    final int[] writeA;

    final Side a;
    final Side b;
    final Point[] points = new Point[Contacts.MAX_POINTS];

    private final float[][] couplings;

    final Lanes3 normal;
    final Lanes3 tangent1;

    final float[] biasRate;
    final float[] massScale;
    final float[] shim;

    final Lanes3 gripImpulse;
    /** The change in the grip velocities for a unit impulse on each press row. */
    final Lanes33 gripFromPress;
    /** The change in the twist velocity for a unit impulse along each tangent. */
    final float[] twistFromSlide1;

    final float[] twistFromSlide2;
    final float[] slideMass;
    final float[] twistMass;
    final float[] friction;
    /** The friction times the twist radius. */
    final float[] twistFriction;

    final float[] tickImpulse;
    /** The life that the last substep cost. */
    final float[] wear;

    ContactBlock(int capacity, IntList list) {
        this.capacity = capacity;
        this.list = list;
        couplings = new float[Contacts.MAX_POINTS * (Contacts.MAX_POINTS - 1) / 2][capacity];
        a = new Side(capacity);
        b = new Side(capacity);
        Arrays.setAll(points, p -> new Point(othersOf(p, other -> coupling(p, other)), capacity));
        normal = new Lanes3(capacity);
        tangent1 = new Lanes3(capacity);
        biasRate = new float[capacity];
        massScale = new float[capacity];
        shim = new float[capacity];

        rows = new int[capacity];
        flags = new int[capacity];
        writeA = new int[capacity];
        wear = new float[capacity];
        gripImpulse = new Lanes3(capacity);
        gripFromPress = new Lanes33(capacity);
        twistFromSlide1 = new float[capacity];
        twistFromSlide2 = new float[capacity];
        slideMass = new float[capacity];
        twistMass = new float[capacity];
        friction = new float[capacity];
        twistFriction = new float[capacity];
        tickImpulse = new float[capacity];
    }

    Extras extras() {
        if (extras == null) {
            extras = new Extras(capacity);
        }
        return extras;
    }

    /** What an impulse at either of two points does to the other. */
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
