package dev.firn.physics.shape;

import dev.firn.physics.snapshot.IntList;
import dev.firn.physics.support.Aabb;
import org.jspecify.annotations.Nullable;

/** A copy of the few triangles of a surface that meet a box, for one who casts there tick after tick. It is a cache: no result depends on it. */
public final class NearbyTriangles {
    private static final int CAPACITY = 16;

    /** After a box has held too many, this many more are not tried. */
    private static final int REST = 32;

    /** Nine numbers for each triangle. */
    public final double[] corners = new double[9 * CAPACITY];

    public final int[] indices = new int[CAPACITY];

    private final double[] boxes = new double[6 * CAPACITY];
    private final double[] box = new double[6];
    private @Nullable Triangles source;
    private int count;
    private int resting;

    /** Whether it has every triangle of these that meets a region. */
    public boolean covers(Triangles triangles, Aabb region) {
        return triangles == source && region.isInside(box, 0);
    }

    /** Whether the last {@link #fill} had room. */
    public boolean holds(Triangles triangles) {
        return triangles == source;
    }

    /** A bit for each triangle whose AABB meets a region. */
    public int meeting(Aabb region) {
        int mask = 0;
        for (int i = 0; i < count; i++) {
            mask |= region.countOverlap(boxes, 6 * i) << i;
        }
        return mask;
    }

    public void fill(Triangles triangles, Aabb region, IntList scratch) {
        source = null;
        if (resting > 0) {
            resting--;
            return;
        }
        scratch.clear();
        triangles.overlapping(region, scratch);
        if (scratch.size() > CAPACITY) {
            resting = REST;
            return;
        }
        source = triangles;
        region.store(box, 0);
        count = scratch.size();
        for (int i = 0; i < count; i++) {
            indices[i] = scratch.get(i);
            triangles.storeCorners(indices[i], corners, 9 * i);
            Triangles.bound(corners, 9 * i, boxes, 6 * i);
        }
    }
}
