package dev.firn.physics.decompose;

import dev.firn.physics.math.Vec3;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;

/**
 * The mesh on a grid. A voxel is outside if a flood fill from the border reaches it. So winding, welding and cracks
 * narrower than a voxel do not matter, and an open surface is a shell.
 */
final class Voxels {
    enum VoxelState {
        OUTSIDE,
        SURFACE,
        INSIDE
    }

    private static final int BORDER = 2;

    /** The side of a voxel. */
    final double step;

    private final Vec3 origin = new Vec3();
    private final int[] counts = new int[3];
    private final int[] strides = new int[3];
    private final VoxelState[] places;

    /** For each voxel, the index in {@link #samples} of a point of the surface that is about the nearest. */
    private final int[] nearest;

    private final List<Vec3> samples = new ArrayList<>();
    private final Vec3 middle = new Vec3();

    Voxels(TriangleSoup soup, int resolution) {
        step = 1.0 / resolution;
        int total = 1;
        for (int axis = 0; axis < 3; axis++) {
            counts[axis] = (int) (2 * soup.bounds.max.get(axis) * resolution + 0.5) + 1 + 2 * BORDER;
            strides[axis] = total;
            total *= counts[axis];
        }
        origin.set(counts[0], counts[1], counts[2]).scale(-step / 2);
        places = new VoxelState[total];
        nearest = new int[total];
        Arrays.fill(places, VoxelState.INSIDE);
        Arrays.fill(nearest, -1);
        for (Facet triangle : soup.triangles) {
            // Samples this close leave no gap for a flood that moves from face to face.
            sample(triangle.corner(0), triangle.corner(1), triangle.corner(2), 0.45 * step, this::mark);
        }
        flood();
        for (int axis = 0; axis < 3; axis++) {
            spreadNearest(strides[axis]);
            spreadNearest(-strides[axis]);
        }
    }

    VoxelState placeOf(Vec3 point) {
        return places[indexOf(point)];
    }

    /** The greatest distance from a point of the hull's surface to the mesh, where that point is outside it. */
    double protrusion(BudgetHull hull) {
        double[] greatest = {0};
        for (Facet face : hull.faces()) {
            sample(face.corner(0), face.corner(1), face.corner(2), step, point -> {
                int voxel = indexOf(point);
                if (places[voxel] == VoxelState.OUTSIDE) {
                    greatest[0] = Math.max(greatest[0], point.distanceSquared(samples.get(nearest[voxel])));
                }
            });
        }
        return Math.sqrt(greatest[0]);
    }

    /** Visits points all over a triangle, in rows that run along its shortest side. */
    private static void sample(Vec3 a, Vec3 b, Vec3 apex, double spacing, Consumer<Vec3> visitor) {
        double base = a.distanceSquared(b);
        if (base > b.distanceSquared(apex) || base > a.distanceSquared(apex)) {
            sample(b, apex, a, spacing, visitor);
            return;
        }
        int rows = 1 + (int) (Math.sqrt(Math.max(a.distanceSquared(apex), b.distanceSquared(apex))) / spacing);
        Vec3 left = new Vec3();
        Vec3 right = new Vec3();
        Vec3 point = new Vec3();
        for (int row = 0; row <= rows; row++) {
            left.setLerp(a, apex, (double) row / rows);
            right.setLerp(b, apex, (double) row / rows);
            int steps = 1 + (int) (Math.sqrt(left.distanceSquared(right)) / spacing);
            for (int i = 0; i <= steps; i++) {
                visitor.accept(point.setLerp(left, right, (double) i / steps));
            }
        }
    }

    private void mark(Vec3 point) {
        int voxel = indexOf(point);
        if (nearest[voxel] < 0) {
            places[voxel] = VoxelState.SURFACE;
            nearest[voxel] = samples.size();
            samples.add(new Vec3().set(point));
        } else if (isNearer(voxel, point)) {
            samples.get(nearest[voxel]).set(point);
        }
    }

    /** A step off the end of a row lands in the border of the next, which is outside too. */
    private void flood() {
        int[] queue = new int[places.length];
        int end = 1;
        places[0] = VoxelState.OUTSIDE;
        for (int next = 0; next < end; next++) {
            for (int side = 0; side < 6; side++) {
                int voxel = queue[next] + (side < 3 ? strides[side] : -strides[side - 3]);
                if (voxel >= 0 && voxel < places.length && places[voxel] == VoxelState.INSIDE) {
                    places[voxel] = VoxelState.OUTSIDE;
                    queue[end++] = voxel;
                }
            }
        }
    }

    /** Offers each voxel the nearest sample of the one a stride before it (Danielsson's distance transform). */
    private void spreadNearest(int stride) {
        for (int i = Math.abs(stride); i < places.length; i++) {
            int voxel = stride > 0 ? i : places.length - 1 - i;
            int offer = nearest[voxel - stride];
            if (offer >= 0 && offer != nearest[voxel] && (nearest[voxel] < 0 || isNearer(voxel, samples.get(offer)))) {
                nearest[voxel] = offer;
            }
        }
    }

    private boolean isNearer(int voxel, Vec3 point) {
        int y = voxel / strides[1] % counts[1];
        int z = voxel / strides[2];
        middle.set(voxel % counts[0] + 0.5, y + 0.5, z + 0.5).scale(step).add(origin);
        return middle.distanceSquared(point) < middle.distanceSquared(samples.get(nearest[voxel]));
    }

    private int indexOf(Vec3 point) {
        return cell(point.x - origin.x, 0) + cell(point.y - origin.y, 1) + cell(point.z - origin.z, 2);
    }

    private int cell(double distance, int axis) {
        return strides[axis] * Math.max(0, Math.min(counts[axis] - 1, (int) (distance / step)));
    }
}
