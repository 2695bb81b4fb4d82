package dev.firn.physics.narrowphase;

import dev.firn.physics.math.Vec3;
import dev.firn.physics.snapshot.Table;
import dev.firn.physics.state.Bodies;
import dev.firn.physics.state.Contacts;
import dev.firn.physics.state.WorldState;
import dev.firn.physics.support.Tolerances;

/**
 * Finds predicted impacts that an earlier impact hides. Each pair is swept alone, so a body's path can run through one
 * obstacle and hit a face buried behind it, such as the end of the next panel of a curved wall.
 */
final class HiddenImpacts {
    private final Bodies bodies;
    private final Contacts contacts;
    private final Vec3 point = new Vec3();
    private final Vec3 normal = new Vec3();
    private final Vec3 otherPoint = new Vec3();
    private final Vec3 otherNormal = new Vec3();

    HiddenImpacts(WorldState state) {
        bodies = state.bodies;
        contacts = state.contacts;
    }

    /** Whether the contact lies behind the surface of an obstacle that the same collider strikes sooner. */
    boolean isHidden(int contact) {
        if (!isImpactOnObstacle(contact) || contacts.is(contact, Contacts.ON_SURFACE)) {
            return false;
        }
        obstaclePoint(contact, point, normal);
        float time = contacts.getFloat(contact, Contacts.IMPACT_TIME);
        for (int edge = contacts.firstEdge(contacts.colliderB(contact));
                edge != Table.NONE;
                edge = contacts.nextEdge(edge)) {
            int other = Contacts.contactOf(edge);
            if (isImpactOnObstacle(other) && contacts.getFloat(other, Contacts.IMPACT_TIME) < time) {
                obstaclePoint(other, otherPoint, otherNormal);
                if (liesBehindOther(contact)) {
                    return true;
                }
            }
        }
        return false;
    }

    /**
     * A parallel face counts only if it is right behind: the floor beside a step still has to catch a plank's other
     * end.
     */
    private boolean liesBehindOther(int contact) {
        double height = otherPoint.setDifference(point, otherPoint).dot(otherNormal);
        double slop = contacts.slop(contact);
        if (normal.dot(otherNormal) < Tolerances.SAME_NORMAL_COSINE) {
            return height < slop;
        }
        double aside = otherPoint.addScaled(otherNormal, -height).length();
        return height < -slop && aside < bodies.getFloat(contacts.bodyB(contact), Bodies.INNER_RADIUS);
    }

    private boolean isImpactOnObstacle(int contact) {
        return contacts.is(contact, Contacts.PREDICTED)
                && contacts.pointCount(contact) > 0
                && bodies.is(contacts.bodyA(contact), Bodies.STATIC);
    }

    private void obstaclePoint(int contact, Vec3 outPoint, Vec3 outNormal) {
        bodies.getPoint(contacts.bodyA(contact), Bodies.CENTER, outPoint)
                .add(contacts.getVector(contact, Contacts.ANCHOR_A, outNormal));
        contacts.getVector(contact, Contacts.NORMAL, outNormal);
    }
}
