package dev.firn.physics.narrowphase;

import dev.firn.physics.math.Transform;
import dev.firn.physics.math.Vec3;
import dev.firn.physics.shape.Convex;
import dev.firn.physics.snapshot.IntList;
import dev.firn.physics.snapshot.KeySort;
import dev.firn.physics.snapshot.Table;
import dev.firn.physics.state.Bodies;
import dev.firn.physics.state.Colliders;
import dev.firn.physics.state.Contacts;
import dev.firn.physics.state.WorldState;
import dev.firn.physics.support.Tolerances;

/**
 * Finds predicted impacts that an earlier impact hides. Each pair is swept alone, so a body's path can run through one
 * obstacle and hit a face buried behind it, such as the end of the next panel of a curved wall.
 */
final class HiddenImpacts {
    private final Bodies bodies;
    private final Colliders colliders;
    private final Contacts contacts;
    private final IntList first = new IntList("first impact");
    private final KeySort byTime;
    private final Vec3 point = new Vec3();
    private final Vec3 normal = new Vec3();
    private final Vec3 otherPoint = new Vec3();
    private final Vec3 otherNormal = new Vec3();
    private final Vec3 vector = new Vec3();
    private final Transform bodyPose = new Transform();
    private final Transform pose = new Transform();

    HiddenImpacts(WorldState state) {
        bodies = state.bodies;
        colliders = state.colliders;
        contacts = state.contacts;
        byTime = new KeySort(contact -> Float.floatToIntBits(contacts.getFloat(contact, Contacts.IMPACT_TIME)));
        first.reserve(Tolerances.MAX_HIDING_IMPACTS);
        byTime.reserve(Tolerances.MAX_HIDING_IMPACTS);
    }

    /** Drops the points of those that lie behind an obstacle that the same collider strikes sooner. One collider's contacts must be together in the list. */
    void dropHidden(IntList changed) {
        int listedFor = Table.NONE;
        for (int i = 0; i < changed.size(); i++) {
            int contact = changed.get(i);
            if (isImpactOnObstacle(contact) && !contacts.is(contact, Contacts.IN_PIECES)) {
                if (contacts.colliderB(contact) != listedFor) {
                    listedFor = contacts.colliderB(contact);
                    listFirstImpacts(listedFor);
                }
                if (isHidden(contact)) {
                    contacts.dropPoints(contact);
                }
            }
        }
    }

    private void listFirstImpacts(int collider) {
        first.resize(0);
        for (int edge = contacts.firstEdge(collider); edge != Table.NONE; edge = contacts.nextEdge(edge)) {
            if (isImpactOnObstacle(Contacts.contactOf(edge))
                    && !contacts.is(Contacts.contactOf(edge), Contacts.CAPPED)) {
                first.add(Contacts.contactOf(edge));
            }
        }
        byTime.sort(first);
        first.resize(Math.min(first.size(), Tolerances.MAX_HIDING_IMPACTS));
    }

    private boolean isHidden(int contact) {
        obstaclePoint(contact, point, normal);
        float time = contacts.getFloat(contact, Contacts.IMPACT_TIME);
        for (int i = 0; i < first.size(); i++) {
            int other = first.get(i);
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
        double height = vector.setDifference(point, otherPoint).dot(otherNormal);
        double slop = contacts.slop(contact);
        if (normal.dot(otherNormal) < Tolerances.SAME_NORMAL_COSINE) {
            return height < slop && !risesAboveOther(contact);
        }
        double aside = vector.addScaled(otherNormal, -height).length();
        return height < -slop && aside < bodies.getFloat(contacts.bodyB(contact), Bodies.INNER_RADIUS);
    }

    /** Whether the face or edge that is struck comes out in front of the other. The body is then turned along the other and into it, as in any corner. */
    private boolean risesAboveOther(int contact) {
        int collider = contacts.colliderA(contact);
        Convex shape = (Convex) colliders.geometry(collider);
        colliders.poseAt(collider, bodies.pose(contacts.bodyA(contact), bodyPose), pose);
        vector.set(normal).addScaled(otherNormal, Tolerances.SAME_NORMAL_SINE).rotateBack(pose.rotation);
        shape.support(vector, 0, vector);
        vector.transform(pose).addScaled(normal, shape.rounding);
        return vector.sub(otherPoint).dot(otherNormal) > contacts.slop(contact);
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
