package dev.firn.physics.narrowphase;

import dev.firn.physics.manifold.Manifold;
import dev.firn.physics.math.Vec3;
import dev.firn.physics.snapshot.Table;
import dev.firn.physics.state.Bodies;
import dev.firn.physics.state.Colliders;
import dev.firn.physics.state.Contacts;
import dev.firn.physics.state.OneWay;
import dev.firn.physics.state.WorldState;
import dev.firn.physics.support.Tolerances;
import dev.firn.physics.sweep.PiecePairs;
import dev.firn.physics.sweep.Sweep;

/**
 * Stores the manifolds of a pair with a mesh or a grid. Each goes in the row whose old normal is most like its own, to
 * keep its warm start. If any row has points, the pair's first row, its leader, has. One for each worker.
 */
final class CompositeUpdater {
    private final Bodies bodies;
    private final Contacts contacts;
    private final PairMargins margins;
    private final ManifoldWriter writer;
    private final Colliders colliders;
    private final ConvexContact convex;
    private final Modification modification;
    private final SurfaceManifolds surfaces;
    private final GridManifolds grids;
    private FoundManifolds found;
    private final OneWay oneWay;
    private final BoxClearing boxClearing;

    private final int[] rows = new int[Contacts.MAX_MANIFOLDS];
    /** The manifold that each of those rows is to hold, or {@code NONE}. */
    private final int[] held = new int[Contacts.MAX_MANIFOLDS];

    private final int[] unassigned = new int[Contacts.MAX_MANIFOLDS];
    private int rowCount;
    private final Vec3 normal = new Vec3();
    private final Vec3 oldNormal = new Vec3();

    CompositeUpdater(
            WorldState state,
            PairMargins margins,
            ManifoldWriter writer,
            InternalEdgeRemoval internalEdges,
            ConvexContact convex,
            Modification modification) {
        bodies = state.bodies;
        contacts = state.contacts;
        this.margins = margins;
        this.writer = writer;
        colliders = state.colliders;
        this.convex = convex;
        this.modification = modification;
        surfaces = new SurfaceManifolds(state, margins, internalEdges);
        grids = new GridManifolds(state, margins, writer, convex, surfaces);
        found = surfaces.found;
        oneWay = new OneWay(state);
        boxClearing = new BoxClearing(state);
    }

    /**
     * Returns false if the pair has too few rows. The number that it needs is then left in the leader's cached axis.
     */
    boolean update(int leader, Sweep a, Sweep b) {
        margins.maxSeparation = margins.near + b.travel.length();
        margins.wasNear = false;
        if (keepsGliding(leader, a, b)) {
            return true;
        }
        boolean withGrid = PiecePairs.eitherIsGrid(a, b);
        found = withGrid ? grids.found : surfaces.found;
        int count = withGrid ? grids.collide(a, b, contacts.is(leader, Contacts.MODIFIED)) : surfaces.collide(a, b);
        contacts.setFlag(leader, Contacts.BURIED, convex.buried);
        contacts.setFloat(leader, Contacts.CLEARING, 0);
        if (count == 0 && contacts.pointCount(leader) == 0) {
            double room = margins.wasNear ? 0 : Tolerances.MESH_SEPARATION_SHARE * margins.margin;
            contacts.cacheSeparation(leader, room, normal.zero(), a.momentArm(), b.momentArm());
            if (!withGrid && margins.lead == 0 && bodies.is(contacts.bodyA(leader), Bodies.STATIC)) {
                keepClearing(leader, room, a, b);
            }
            return true;
        }
        listRows(leader);
        int wanted = 0;
        int unassignedCount = 0;
        for (int group = 0; group < count; group++) {
            Manifold manifold = found.manifolds[group];
            normal.set(manifold.normal).rotate(found.frame.rotation);
            if (oneWay.blocks(leader, normal, manifold.separation)
                    && (!contacts.is(leader, Contacts.MODIFIED) || takeIfKept(leader, group, a, b))) {
                wanted++;
                if (!claimMatchingRow(group)) {
                    unassigned[unassignedCount++] = group;
                }
            }
        }
        if (wanted > rowCount) {
            contacts.setInt(leader, Contacts.CACHED_AXIS, wanted);
            return false;
        }
        for (int i = 0, next = 0; i < rowCount; i++) {
            if (held[i] == Table.NONE) {
                if (contacts.pointCount(rows[i]) > 0) {
                    margins.part(contacts, rows[i]);
                }
                held[i] = next < unassignedCount ? unassigned[next++] : Table.NONE;
            }
        }
        fillLeader();
        for (int i = 0; i < rowCount; i++) {
            write(rows[i], held[i], a, b);
        }
        return true;
    }

    /** A shape that had a box of room still has it, or is likely to have another, and then needs no closer look. */
    private boolean keepsGliding(int contact, Sweep mesh, Sweep shape) {
        boolean glides = contacts.is(contact, Contacts.BOX_CLEARING)
                && contacts.getFloat(contact, Contacts.CLEARING) > 0
                && bodies.is(contacts.bodyA(contact), Bodies.STATIC)
                && (boxClearing.roomLeft(contact, mesh.center, shape, margins.near) > 0
                        || boxClearing.find(contact, mesh, shape, margins.near));
        contacts.setFlag(contact, Contacts.BOX_CLEARING, glides);
        if (glides) {
            contacts.cacheSeparation(contact, 0, normal.zero(), 0, shape.momentArm());
        }
        return glides;
    }

    private void keepClearing(int contact, double room, Sweep mesh, Sweep shape) {
        contacts.setFloat(contact, Contacts.CLEARING, room);
        if (surfaces.wasClear && boxClearing.find(contact, mesh, shape, margins.near)) {
            contacts.setFlag(contact, Contacts.BOX_CLEARING, true);
            return;
        }
        contacts.setVector(contact, Contacts.CACHED_OFFSET, normal.setDifference(shape.center, mesh.center));
        contacts.setRotation(contact, Contacts.CACHED_ROTATION_B, shape.rotation);
        contacts.setVector(
                contact,
                Contacts.ANCHOR_B,
                shape.geometry().center(normal).transform(shape.startPose()).sub(shape.center));
    }

    private void listRows(int leader) {
        rowCount = 0;
        int row = leader;
        do {
            held[rowCount] = Table.NONE;
            rows[rowCount++] = row;
            row = contacts.nextManifold(row);
        } while (row != leader);
    }

    private boolean claimMatchingRow(int group) {
        int best = Table.NONE;
        double highest = Tolerances.WARM_START_COSINE;
        for (int i = 0; i < rowCount; i++) {
            if (held[i] == Table.NONE && contacts.pointCount(rows[i]) > 0) {
                double score =
                        contacts.getVector(rows[i], Contacts.NORMAL, oldNormal).dot(normal)
                                + (sharesFeature(rows[i], found.manifolds[group]) ? Tolerances.SHARED_FEATURE_BIAS : 0);
                if (score > highest) {
                    highest = score;
                    best = i;
                }
            }
        }
        if (best != Table.NONE) {
            held[best] = group;
        }
        return best != Table.NONE;
    }

    private boolean sharesFeature(int row, Manifold manifold) {
        for (int old = 0; old < contacts.pointCount(row); old++) {
            for (int p = 0; p < manifold.count; p++) {
                if (manifold.ids[p] == contacts.getInt(row, Contacts.POINT_IDS + old)) {
                    return true;
                }
            }
        }
        return false;
    }

    private void fillLeader() {
        for (int i = 1; i < rowCount && held[0] == Table.NONE && contacts.pointCount(rows[0]) == 0; i++) {
            if (held[i] != Table.NONE || contacts.pointCount(rows[i]) > 0) {
                contacts.moveManifold(rows[i], rows[0]);
                held[0] = held[i];
                held[i] = Table.NONE;
            }
        }
    }

    private void write(int row, int group, Sweep a, Sweep b) {
        contacts.setFlag(row, Contacts.PREDICTED, group != Table.NONE && found.times[group] > 0);
        if (group == Table.NONE) {
            return;
        }
        takeIfKept(row, group, a, b);
        if (!contacts.is(row, Contacts.ONE_SIDED)) {
            writer.slideOverA(a, b, found.times[group]);
        }
        writer.write(row, a, b);
        contacts.setInt(row, Contacts.CACHED_AXIS, found.piecesA[group]);
        contacts.setInt(row, Contacts.PIECE_B, found.piecesB[group]);
        contacts.setFloat(row, Contacts.IMPACT_TIME, found.times[group]);
        contacts.combineMaterials(
                row,
                colliders.material(a.collider(), found.piecesA[group]),
                colliders.material(b.collider(), found.piecesB[group]));
        modification.write(row);
    }

    private boolean takeIfKept(int row, int group, Sweep a, Sweep b) {
        writer.take(found.manifolds[group], found.frame, a, b, 0, margins.margin);
        return modification.keeps(row, a, b, found.piecesA[group], found.piecesB[group], margins.seconds);
    }
}
