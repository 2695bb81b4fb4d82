package dev.firn.physics.narrowphase;

import dev.firn.physics.math.Scalars;
import dev.firn.physics.math.Transform;
import dev.firn.physics.math.Vec3;
import dev.firn.physics.shape.Convex;
import dev.firn.physics.shape.Geometry;
import dev.firn.physics.state.Bodies;
import dev.firn.physics.state.Colliders;
import dev.firn.physics.state.Contacts;
import dev.firn.physics.state.SeparationCache;
import dev.firn.physics.state.WorldState;
import dev.firn.physics.sweep.Sweep;

/**
 * Shows cheaply that a pair without points stays apart through its next step, as most do whose cached separation has run out. It tries the balls
 * about the two bodies, and then the shapes along the axis that last separated them; or against a mesh, the room that was last found round the shape. One for each worker.
 */
final class PairScreen {
    /** The narrow phase must act on a pair with any of these, even if it is apart. */
    private static final int UNSETTLED =
            Contacts.SENSOR | Contacts.LINKED | Contacts.PREDICTED | Contacts.CAPPED | Contacts.FOLLOWER;

    private final Bodies bodies;
    private final Colliders colliders;
    private final Contacts contacts;
    private final SeparationCache cache;
    private final double tickSeconds;
    private final BoxClearing boxClearing;
    private final Sweep a;
    private final Sweep b;
    private final Transform pose = new Transform();
    private final Vec3 offset = new Vec3();
    private final Vec3 axis = new Vec3();
    private final Vec3 vector = new Vec3();
    private boolean caches;

    PairScreen(WorldState state) {
        bodies = state.bodies;
        colliders = state.colliders;
        contacts = state.contacts;
        cache = contacts.separationCache;
        tickSeconds = state.stepSettings.tickSeconds();
        boxClearing = new BoxClearing(state);
        a = new Sweep(state);
        b = new Sweep(state);
    }

    /** If it returns true, the pair has a new cached separation, unless it is looked at within a tick or for less than one. */
    boolean staysApart(int contact, boolean withinTick) {
        int bodyA = contacts.bodyA(contact);
        int bodyB = contacts.bodyB(contact);
        if (contacts.is(contact, UNSETTLED)
                || contacts.pointCount(contact) > 0
                || !(bodies.isAwake(bodyA) || bodies.isAwake(bodyB))) {
            return false;
        }
        int level = contacts.stepLevel(contact);
        double seconds = tickSeconds / (1 << level);
        caches = !withinTick && level == 0;
        offset.setDifference(b.centerAhead(bodyB, seconds).center, a.centerAhead(bodyA, seconds).center);
        boolean apart = contacts.is(contact, Contacts.IN_PIECES)
                ? staysInClearing(contact, seconds)
                : convexStayApart(contact, seconds);
        if (apart && !caches) {
            cache.expire(contacts.getInt(contact, Contacts.AWAKE_PLACE));
        }
        return apart;
    }

    private boolean convexStayApart(int contact, double seconds) {
        double near = PairMargins.nearOf(contacts.getFloat(contact, Contacts.MARGIN), bodies, tickSeconds);
        return ballsStayApart(contact, near) || shapesStayApart(contact, near, seconds);
    }

    /** The axis is the line of centres at their closest. No turn changes a ball, so the moment arms are zero. */
    private boolean ballsStayApart(int contact, double near) {
        double reach = near + radiusOf(contacts.bodyA(contact)) + radiusOf(contacts.bodyB(contact));
        if (!(a.closestOffsetTo(b, axis).lengthSquared() > reach * reach)) {
            return false;
        }
        if (caches) {
            axis.normalize();
            contacts.cacheSeparation(contact, offset.dot(axis) - reach, axis, 0, 0);
        }
        return true;
    }

    /**
     * Whether a shape is still within its {@link Contacts#CLEARING} of a static mesh at the end of the step. It follows the shape itself, where the cached
     * separation must allow for the worst that a turn of its whole body could do.
     */
    private boolean staysInClearing(int contact, double seconds) {
        double clearing = contacts.getFloat(contact, Contacts.CLEARING);
        if (clearing == 0) {
            return false;
        }
        b.turnAhead(contacts.bodyB(contact), seconds);
        if (contacts.is(contact, Contacts.BOX_CLEARING)) {
            return staysInBox(contact);
        }
        Geometry shape = colliders.geometry(contacts.colliderB(contact));
        double radius = shape.outerRadius() - shape.rounding;
        contacts.getRotation(contact, Contacts.CACHED_ROTATION_B, pose.rotation);
        double turned = pose.rotation.chordTo(b.rotation);
        contacts.getVector(contact, Contacts.ANCHOR_B, vector);
        offset.sub(contacts.getVector(contact, Contacts.CACHED_OFFSET, axis)).sub(vector);
        offset.add(vector.rotate(pose.rotation.setChange(pose.rotation, b.rotation)));
        double left = clearing - offset.length() - turned * radius;
        double angle = b.turn.length();
        double arm = vector.length();
        if (!(left > vector.setCross(b.turn, vector).add(b.travel).length() + angle * (radius + angle * arm / 2))) {
            return false;
        }
        contacts.cacheSeparation(contact, left, axis.zero(), 0, arm + radius);
        return true;
    }

    private boolean staysInBox(int contact) {
        double near = PairMargins.nearOf(contacts.getFloat(contact, Contacts.MARGIN), bodies, tickSeconds);
        double left = boxClearing.roomLeft(contact, a.center, b.of(contacts.colliderB(contact)), near);
        if (left > 0) {
            contacts.cacheSeparation(contact, left, axis.zero(), 0, b.momentArm());
        }
        return left > 0;
    }

    private boolean shapesStayApart(int contact, double near, double seconds) {
        int place = contacts.getInt(contact, Contacts.AWAKE_PLACE);
        if (!cache.hasShapesAxis(place)) {
            return false;
        }
        // It was stored as floats, whose error a long wall would magnify.
        cache.axis(place, axis).normalize();
        a.turnAhead(contacts.bodyA(contact), seconds);
        b.turnAhead(contacts.bodyB(contact), seconds);
        double armA = cache.momentArm(place, 0);
        double armB = cache.momentArm(place, 1);
        double extentA = extentOf(a, contacts.colliderA(contact), 1);
        double extentB = extentOf(b, contacts.colliderB(contact), -1);
        double clearance = offset.dot(axis) - extentA - extentB - near;
        double closing = Scalars.max(0, a.travel.dot(axis) - b.travel.dot(axis))
                + growthOf(a, armA, radiusOf(contacts.bodyA(contact)) - extentA)
                + growthOf(b, armB, radiusOf(contacts.bodyB(contact)) - extentB);
        if (!(clearance > closing)) {
            return false;
        }
        contacts.cacheSeparation(contact, clearance, axis, armA, armB);
        return true;
    }

    /** How far a collider reaches from its body's centre along the axis, or against it if the sign is −1. */
    private double extentOf(Sweep body, int collider, double sign) {
        colliders.poseAt(collider, body.bodyPoseAt(0), pose).rotation.normalize();
        return sign * vector.setDifference(pose.position, body.center).dot(axis)
                + ((Convex) colliders.geometry(collider))
                        .extent(vector.setScaled(axis, sign).rotateBack(pose.rotation));
    }

    /** The most that turning can add to that. */
    private double growthOf(Sweep body, double arm, double roomInBall) {
        return Scalars.min(vector.setCross(body.turn, axis).length() * arm, Scalars.max(0, roomInBall));
    }

    private double radiusOf(int body) {
        return bodies.getFloat(body, Bodies.OUTER_RADIUS);
    }
}
