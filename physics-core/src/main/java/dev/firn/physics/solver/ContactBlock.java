package dev.firn.physics.solver;

import dev.firn.physics.state.Contacts;
import java.util.Arrays;

/**
 * Up to a few hundred contacts of one colour, one array to a field. It is rebuilt every tick, and so is scratch.
 *
 * <p>All of a manifold's rows are combinations of six, taken at its centre. The three that <em>press</em> are motion
 * along the normal and rolling about each tangent. The three that <em>grip</em> are sliding along each tangent and
 * twisting about the normal. The kernel reads the bodies once to get those six velocities, solves among them alone, and
 * writes the bodies once.
 */
final class ContactBlock {
    static final int MAX_LANES = 384;

    /** One of a manifold's points. Where a lane has fewer, the rest have no mass and no impulse. */
    static final class Point {
        final float[] lever1;
        final float[] lever2;
        /** The change in the press velocities for a unit impulse here. */
        final Lanes3 response;

        final float[] mass;
        final float[] startGap;
        final float[] gap;
        final float[] impulse;

        Point(int capacity) {
            lever1 = new float[capacity];
            lever2 = new float[capacity];
            response = new Lanes3(capacity);
            mass = new float[capacity];
            startGap = new float[capacity];
            gap = new float[capacity];
            impulse = new float[capacity];
        }
    }

    /** One of the two bodies. */
    static final class Side {
        /** Where its velocity is read, and where it is written: nowhere if it is not dynamic. */
        final int[] readAt;

        final int[] writeAt;
        final Lanes3 anchor;
        final Lanes3 inverseMass;
        /** The change in its spin for a unit impulse on each press row, and on each grip row. */
        final Lanes33 pressResponse;

        final Lanes33 gripResponse;

        Side(int capacity) {
            readAt = new int[capacity];
            writeAt = new int[capacity];
            anchor = new Lanes3(capacity);
            inverseMass = new Lanes3(capacity);
            pressResponse = new Lanes33(capacity);
            gripResponse = new Lanes33(capacity);
        }
    }

    final int capacity;
    int colour;
    /** The place in the colour's list of the first lane's contact. */
    int firstPlace;

    int lanes;
    /** The most points that any lane has. */
    int pointCount;

    final Side a;
    final Side b;
    final Point[] points = new Point[Contacts.MAX_POINTS];

    final Lanes3 normal;
    final Lanes3 tangent1;
    final Lanes3 tangent2;
    /** Columns tangent 1, tangent 2 and normal. */
    final Lanes33 frame;

    final float[] biasRate;
    final float[] massScale;

    /** The points' impulses, summed on the press rows. */
    final Lanes3 pressImpulse;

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

    ContactBlock(int capacity) {
        this.capacity = capacity;
        a = new Side(capacity);
        b = new Side(capacity);
        Arrays.setAll(points, i -> new Point(capacity));
        normal = new Lanes3(capacity);
        tangent1 = new Lanes3(capacity);
        tangent2 = new Lanes3(capacity);
        frame = new Lanes33(tangent1, tangent2, normal);
        biasRate = new float[capacity];
        massScale = new float[capacity];
        pressImpulse = new Lanes3(capacity);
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
}
