package dev.firn.physics.query;

import dev.firn.physics.math.Transform;
import dev.firn.physics.math.Vec3;
import dev.firn.physics.shape.Grid;
import dev.firn.physics.shape.LoadedPiece;
import dev.firn.physics.snapshot.IntList;
import dev.firn.physics.snapshot.Table;
import dev.firn.physics.state.Bodies;
import dev.firn.physics.state.Colliders;
import dev.firn.physics.state.Contacts;
import dev.firn.physics.state.WorldState;
import dev.firn.physics.support.Aabb;
import dev.firn.physics.support.Tolerances;

/** Lists the points at which the last tick left a body touching others. */
public final class ContactReader {
    private final WorldState state;
    private final Bodies bodies;
    private final Contacts contacts;
    private final QueryHit found = new QueryHit();
    private final Transform pose = new Transform();
    private final Transform gridPose = new Transform();
    private final IntList pieces = new IntList("piece at a contact");
    private final LoadedPiece piece = new LoadedPiece();
    private final Aabb bounds = new Aabb();
    private final Vec3 onA = new Vec3();
    private final Vec3 onB = new Vec3();
    private final Vec3 normal = new Vec3();
    private final Vec3 vector = new Vec3();
    private final Vec3 scratch = new Vec3();

    public ContactReader(WorldState state) {
        this.state = state;
        bodies = state.bodies;
        contacts = state.contacts;
    }

    public void read(int body, Selection wanted, QueryHits out) {
        out.clear();
        for (int edge = contacts.firstEdgeOfBody(body); edge != Table.NONE; edge = contacts.nextEdgeOfBody(edge)) {
            int contact = Contacts.contactOf(edge);
            if (!contacts.is(contact, Contacts.SENSOR)
                    && contacts.pointCount(contact) > 0
                    && contacts.touches(contact)
                    && wanted.admits(state, contacts.otherCollider(edge))
                    && locate(contact)) {
                readPoints(contact, contacts.bodyB(contact) == body, out);
            }
        }
        out.sort();
    }

    /** Finds the manifold's centre on each body. False if one has been put elsewhere since the tick. */
    private boolean locate(int contact) {
        contacts.getVector(contact, Contacts.NORMAL, normal);
        double travel = locateOn(contacts.bodyA(contact), contact, Contacts.ANCHOR_A, onA)
                + locateOn(contacts.bodyB(contact), contact, Contacts.ANCHOR_B, onB);
        double drift = vector.setDifference(onB, onA).length() - Math.abs(contacts.minSeparation(contact));
        return drift <= travel + Tolerances.CONTACT_MAX_DRIFT_MARGINS * contacts.getFloat(contact, Contacts.MARGIN);
    }

    /**
     * Writes an anchor's place in the world. Returns how far the body moved in the last tick, which is 0 after a
     * teleport.
     */
    private double locateOn(int body, int contact, int anchor, Vec3 out) {
        bodies.centerAt(body, bodies.previousPose(body, pose), vector);
        double travel = vector.sub(bodies.getPoint(body, Bodies.CENTER, out)).length();
        out.add(contacts.getVector(contact, anchor, vector));
        out.sub(bodies.getVector(body, Bodies.CENTER_SHIFT, vector));
        return travel;
    }

    private void readPoints(int contact, boolean ownIsB, QueryHits out) {
        int count = contacts.pointCount(contact);
        double total = 0;
        double load = 0;
        for (int p = 0; p < count; p++) {
            load += contacts.getFloat(contact, Contacts.IMPULSES + p);
        }
        for (int p = 0; p < count; p++) {
            total += weight(contact, p, load);
        }
        // When one body slides or rolls over another, the contact moves with the smaller one.
        boolean fromB = state.colliders.geometry(contacts.colliderB(contact)).outerRadius()
                <= state.colliders.geometry(contacts.colliderA(contact)).outerRadius();
        for (int p = 0; p < count; p++) {
            double share = weight(contact, p, load) / total;
            if (share > 0 || isClose(contact, p)) {
                found.identify(state, ownIsB ? contacts.colliderA(contact) : contacts.colliderB(contact));
                found.ownPart = state.colliders.getInt(
                        ownIsB ? contacts.colliderB(contact) : contacts.colliderA(contact), Colliders.PART_ID);
                found.separation = contacts.getFloat(contact, Contacts.SEPARATIONS + p);
                found.distance = found.separation;
                found.normal.set(normal);
                contacts.pointOffset(contact, p, found.point, scratch).add(fromB ? onB : onA);
                found.point.addScaled(normal, fromB ? -found.separation : 0);
                found.impulse = share * contacts.getFloat(contact, Contacts.TICK_IMPULSE);
                contacts.alongTangents(contact, Contacts.FRICTION_IMPULSES, found.frictionImpulse, scratch)
                        .scale((ownIsB ? share : -share) * state.stepSettings.substeps());
                if (!ownIsB) {
                    found.swapSides();
                }
                notePiece(contact, ownIsB);
                out.offer(found);
            }
        }
    }

    /** A manifold knows only its deepest piece, so a grid is asked which cell is at the point. */
    private void notePiece(int contact, boolean ofA) {
        int collider = ofA ? contacts.colliderA(contact) : contacts.colliderB(contact);
        if (!(state.colliders.geometry(collider) instanceof Grid grid)) {
            return;
        }
        state.colliders.poseAt(collider, bodies.pose(state.colliders.body(collider), pose), gridPose);
        double reach = Tolerances.CONTACT_MAX_DRIFT_MARGINS * contacts.getFloat(contact, Contacts.MARGIN)
                + Math.abs(found.separation);
        pieces.resize(0);
        grid.overlapping(
                bounds.setAround(vector.set(found.point).transformBack(gridPose), reach, reach, reach), pieces);
        double nearest = Double.POSITIVE_INFINITY;
        for (int i = 0; i < pieces.size(); i++) {
            double distance = grid.load(pieces.get(i), piece).pose.position.distanceSquared(vector);
            if (distance < nearest) {
                nearest = distance;
                found.notePiece(grid, pieces.get(i), scratch.set(found.normal).rotateBack(gridPose.rotation));
            }
        }
    }

    /**
     * The solver keeps only each manifold's total impulse over the tick. It is shared out as in the last substep, or
     * else evenly.
     */
    private double weight(int contact, int point, double load) {
        if (load > 0) {
            return contacts.getFloat(contact, Contacts.IMPULSES + point);
        }
        return isClose(contact, point) ? 1 : 0;
    }

    private boolean isClose(int contact, int point) {
        return contacts.getFloat(contact, Contacts.SEPARATIONS + point)
                <= Math.max(0, contacts.minSeparation(contact)) + contacts.slop(contact);
    }
}
