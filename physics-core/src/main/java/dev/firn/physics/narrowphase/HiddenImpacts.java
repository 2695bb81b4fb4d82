package dev.firn.physics.narrowphase;

import dev.firn.physics.math.Transform;
import dev.firn.physics.math.Vec3;
import dev.firn.physics.shape.Convex;
import dev.firn.physics.snapshot.IntList;
import dev.firn.physics.snapshot.KeySort;
import dev.firn.physics.state.Bodies;
import dev.firn.physics.state.Colliders;
import dev.firn.physics.state.Contacts;
import dev.firn.physics.state.WorldState;
import dev.firn.physics.support.Tolerances;

/**
 * Finds predicted impacts that an earlier impact hides. Each pair is swept alone, so a collider's path can run through one obstacle and hit a face
 * buried behind it, such as the end of the next floor tile. The two obstacles must move as one: they are static, or parts of one body.
 */
final class HiddenImpacts {
    private final Bodies bodies;
    private final Colliders colliders;
    private final Contacts contacts;

    /** Each is the obstacle's edge of a contact. */
    private final IntList impacts = new IntList("impact on an obstacle");

    private final KeySort byVisitorAndTime = new KeySort(this::keyOf);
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
    }

    void reserve(int contactCount) {
        impacts.reserve(contactCount);
        byVisitorAndTime.reserve(contactCount);
    }

    /** Drops their points. */
    void dropHidden(IntList changed) {
        listImpacts(changed);
        for (int i = 0, first = 0; i < impacts.size(); i++) {
            int impact = impacts.get(i);
            first = visitorOf(impact) == visitorOf(impacts.get(first)) ? first : i;
            if (stands(impact)
                    && !contacts.is(Contacts.contactOf(impact), Contacts.IN_PIECES)
                    && isHidden(impact, first, Math.min(i, first + Tolerances.MAX_HIDING_IMPACTS))) {
                contacts.dropPoints(Contacts.contactOf(impact));
            }
        }
    }

    private void listImpacts(IntList changed) {
        impacts.resize(0);
        for (int i = 0; i < changed.size(); i++) {
            int contact = changed.get(i);
            for (int edge = 2 * contact; edge < 2 * contact + 2 && contacts.is(contact, Contacts.PREDICTED); edge++) {
                if (stands(edge) && (isStatic(edge) || bodies.isCompound(bodyOf(edge)))) {
                    impacts.add(edge);
                }
            }
        }
        byVisitorAndTime.sort(impacts);
    }

    private long keyOf(int impact) {
        return (long) visitorOf(impact) << Integer.SIZE | Float.floatToIntBits(timeOf(impact));
    }

    /** By one of a run of the list. */
    private boolean isHidden(int impact, int from, int to) {
        for (int i = from; i < to; i++) {
            int other = impacts.get(i);
            if (stands(other)
                    && timeOf(other) < timeOf(impact)
                    && !contacts.is(Contacts.contactOf(other), Contacts.CAPPED)
                    && (bodyOf(other) == bodyOf(impact) || (isStatic(other) && isStatic(impact)))
                    && liesBehind(impact, other)) {
                return true;
            }
        }
        return false;
    }

    /**
     * A parallel face counts only if it is right behind: the floor beside a step still has to catch a plank's other
     * end.
     */
    private boolean liesBehind(int impact, int other) {
        locate(impact, point, normal);
        locate(other, otherPoint, otherNormal);
        double height = vector.setDifference(point, otherPoint).dot(otherNormal);
        double slop = contacts.slop(Contacts.contactOf(impact));
        if (normal.dot(otherNormal) < Tolerances.SAME_NORMAL_COSINE) {
            return height < slop && heightOfFeature(impact) < slop;
        }
        double aside = vector.addScaled(otherNormal, -height).length();
        return height < -slop && aside < bodies.getFloat(bodyOf(impact ^ 1), Bodies.INNER_RADIUS);
    }

    /** How far the face or edge that is struck comes out in front of the other. If it does, the visitor is turned along the other and into it, as in any corner. */
    private double heightOfFeature(int impact) {
        int collider = contacts.ownCollider(impact);
        Convex shape = (Convex) colliders.geometry(collider);
        colliders.poseAt(collider, bodies.pose(bodyOf(impact), bodyPose), pose);
        vector.set(normal).addScaled(otherNormal, Tolerances.SAME_NORMAL_SINE).rotateBack(pose.rotation);
        shape.support(vector, 0, vector);
        return vector.transform(pose)
                .addScaled(normal, shape.rounding)
                .sub(otherPoint)
                .dot(otherNormal);
    }

    /** The normal is out of the obstacle. */
    private void locate(int impact, Vec3 outPoint, Vec3 outNormal) {
        int contact = Contacts.contactOf(impact);
        bodies.getPoint(bodyOf(impact), Bodies.CENTER, outPoint)
                .add(contacts.getVector(contact, isA(impact) ? Contacts.ANCHOR_A : Contacts.ANCHOR_B, outNormal));
        contacts.getVector(contact, Contacts.NORMAL, outNormal).scale(isA(impact) ? 1 : -1);
    }

    private boolean stands(int impact) {
        return contacts.pointCount(Contacts.contactOf(impact)) > 0;
    }

    private float timeOf(int impact) {
        return contacts.getFloat(Contacts.contactOf(impact), Contacts.IMPACT_TIME);
    }

    private boolean isStatic(int edge) {
        return bodies.is(bodyOf(edge), Bodies.STATIC);
    }

    private int visitorOf(int impact) {
        return contacts.ownCollider(impact ^ 1);
    }

    private int bodyOf(int edge) {
        return colliders.body(contacts.ownCollider(edge));
    }

    private static boolean isA(int edge) {
        return (edge & 1) == 0;
    }
}
