package dev.firn.physics.narrowphase;

import dev.firn.physics.manifold.Manifold;
import dev.firn.physics.math.Vec3;
import dev.firn.physics.snapshot.Table;
import dev.firn.physics.state.Contacts;
import dev.firn.physics.state.OneWay;
import dev.firn.physics.state.WorldState;
import dev.firn.physics.support.Tolerances;
import dev.firn.physics.sweep.Sweep;

/**
 * Stores the manifolds of a pair with a mesh in the pair's rows, each where it finds its warm start. If any row has
 * points, the leader has. One for each worker.
 */
final class SurfaceUpdater {



    private final Contacts contacts;
    private final PairMargins tolerances;
    private final ManifoldWriter writer;
    private final SurfaceManifolds found;
    private final OneWay oneWay;

    private final int[] rows = new int[Contacts.MAX_MANIFOLDS];
    /** The manifold that each of those rows is to hold, or {@code NONE}. */
    private final int[] held = new int[Contacts.MAX_MANIFOLDS];

    private final int[] homeless = new int[Contacts.MAX_MANIFOLDS];
    private int rowCount;
    private final Vec3 normal = new Vec3();
    private final Vec3 oldNormal = new Vec3();

    SurfaceUpdater(WorldState state, PairMargins tolerances, ManifoldWriter writer, InternalEdgeRemoval seams) {
        contacts = state.contacts;
        this.tolerances = tolerances;
        this.writer = writer;
        found = new SurfaceManifolds(state, tolerances, seams);
        oneWay = new OneWay(state);
    }

    /** If the pair has too few rows, this only notes in the leader's hint how many it needs, and returns false. */
    boolean update(int leader, Sweep mesh, Sweep convex) {
        int count = found.collide(mesh, convex);
        if (count == 0 && contacts.pointCount(leader) == 0) {
            contacts.cacheSeparation(
                    leader, Tolerances.MESH_SEPARATION_SHARE * tolerances.margin, normal.zero(), mesh.lever(), convex.lever());
            return true;
        }
        listRows(leader);
        int wanted = 0;
        int homelessCount = 0;
        for (int group = 0; group < count; group++) {
            Manifold manifold = found.manifolds[group];
            normal.set(manifold.normal).rotate(found.frame().rotation);
            if (oneWay.blocks(leader, normal, manifold.separation)) {
                wanted++;
                if (!claimKindredRow(group)) {
                    homeless[homelessCount++] = group;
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
                    contacts.dropPoints(rows[i]);
                }
                held[i] = next < homelessCount ? homeless[next++] : Table.NONE;
            }
        }
        fillLeader();
        for (int i = 0; i < rowCount; i++) {
            write(rows[i], held[i], mesh, convex);
        }
        return true;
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

    private boolean claimKindredRow(int group) {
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
        for (int i = 1; i < rowCount && held[0] == Table.NONE; i++) {
            if (held[i] != Table.NONE) {
                contacts.moveManifold(rows[i], rows[0]);
                held[0] = held[i];
                held[i] = Table.NONE;
            }
        }
    }

    private void write(int row, int group, Sweep mesh, Sweep convex) {
        contacts.setFlag(row, Contacts.PREDICTED, group != Table.NONE && found.times[group] > 0);
        if (group == Table.NONE) {
            return;
        }
        writer.take(found.manifolds[group], found.frame(), mesh, convex, 0, tolerances.margin);
        writer.write(row);
        contacts.setInt(row, Contacts.CACHED_AXIS, found.triangles[group]);
        contacts.setFloat(row, Contacts.IMPACT_TIME, found.times[group]);
        if (!found.surface().materials.palette.isEmpty()) {
            contacts.combineMaterials(row, found.surface().material(found.triangles[group]));
        }
    }
}
