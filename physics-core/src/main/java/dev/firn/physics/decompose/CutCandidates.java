package dev.firn.physics.decompose;

import dev.firn.physics.math.Mat3;
import dev.firn.physics.math.Vec3;
import dev.firn.physics.support.Tolerances;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The directions and planes along which a piece is worth cutting. */
final class CutCandidates {
    private static final class FlatArea {
        final Plane plane;
        double area;

        FlatArea(Facet facet) {
            plane = new Plane(facet.normal(), facet.normal().dot(facet.corner(0)));
        }
    }

    private CutCandidates() {}

    /** The mesh's own axes: those of its coordinates, unless its largest flat area shows that it has been turned. */
    static List<Vec3> frameOf(ClippedSolid whole) {
        List<Vec3> axes = List.of(new Vec3(1, 0, 0), new Vec3(0, 1, 0), new Vec3(0, 0, 1));
        Vec3 up = flatsOf(whole).findFirst().map(Plane::normal).orElse(axes.get(1));
        if (axes.stream().anyMatch(axis -> Math.abs(axis.dot(up)) > Tolerances.DECOMPOSE_PARALLEL_COSINE)) {
            return axes;
        }
        Vec3 across = new Vec3().setPerpendicular(up);
        return List.of(up, across, new Vec3().setCross(up, across));
    }

    /** The mesh's axes, and the piece's principal axes where they differ. */
    static List<Vec3> directions(ClippedSolid piece, List<Vec3> meshAxes) {
        List<Vec3> directions = new ArrayList<>(principalAxes(piece));
        for (Vec3 axis : meshAxes) {
            directions.removeIf(other -> Math.abs(other.dot(axis)) > Tolerances.DECOMPOSE_PARALLEL_COSINE);
            directions.add(axis);
        }
        return directions;
    }

    /**
     * The planes of the largest flat areas that have the piece on both sides. Such areas end at concave edges, where
     * cuts do most good.
     */
    static List<Plane> flats(PieceEdges frame, int most) {
        return flatsOf(frame.piece)
                .filter(plane -> {
                    double[] span = frame.span(plane.normal());
                    return span[0] < plane.offset() - Tolerances.DECOMPOSE_SHELL
                            && span[1] > plane.offset() + Tolerances.DECOMPOSE_SHELL;
                })
                .limit(most)
                .collect(Collectors.toList());
    }

    /** Largest first. */
    private static Stream<Plane> flatsOf(ClippedSolid piece) {
        Map<Long, FlatArea> flats = new TreeMap<>();
        double total = 0;
        for (Facet facet : piece.facets()) {
            Vec3 normal = facet.normal();
            long key = 0;
            for (double value : new double[] {normal.x, normal.y, normal.z, normal.dot(facet.corner(0))}) {
                key = (key << 15) + (long) Math.floor(value * Tolerances.DECOMPOSE_PLANE_STEPS + 0.5);
            }
            double area = facet.area();
            flats.computeIfAbsent(key, unused -> new FlatArea(facet)).area += area;
            total += area;
        }
        double least = piece.facets().size() > 1 / Tolerances.DECOMPOSE_MIN_FLAT_SHARE
                ? Tolerances.DECOMPOSE_MIN_FLAT_SHARE * total
                : 0;
        return flats.values().stream()
                .filter(flat -> flat.area > least)
                .sorted(Comparator.comparingDouble(flat -> -flat.area))
                .map(flat -> flat.plane);
    }

    /** The eigenvectors of the surface's covariance, by power iteration. */
    private static List<Vec3> principalAxes(ClippedSolid piece) {
        Vec3 mean = new Vec3();
        double total = 0;
        for (Facet facet : piece.facets()) {
            mean.addScaled(facet.middle(), facet.area());
            total += facet.area();
        }
        if (total == 0) {
            return List.of();
        }
        mean.scale(1 / total);
        Mat3 inertia = new Mat3().setDiagonal(0, 0, 0);
        Vec3 offset = new Vec3();
        for (Facet facet : piece.facets()) {
            // A triangle has the inertia of three quarters of its mass at its middle and the rest at its corners.
            double share = facet.area() / total;
            inertia.addPointMass(0.75 * share, offset.setDifference(facet.middle(), mean));
            for (Vec3 corner : facet.corners()) {
                inertia.addPointMass(0.25 * share / facet.corners().size(), offset.setDifference(corner, mean));
            }
        }
        double half = (inertia.xx + inertia.yy + inertia.zz) / 2;
        Mat3 covariance = new Mat3().setDiagonal(half, half, half).addScaled(inertia, -1);
        Vec3 first = dominant(covariance, new Vec3(0.6, 0.5, 0.62), new Vec3());
        Vec3 second = dominant(covariance, new Vec3().setPerpendicular(first).add(offset.set(0.1, 0.2, 0.3)), first);
        Vec3 third = new Vec3().setCross(first, second);
        return third.normalize() > 0.5 ? List.of(first, second, third) : List.of();
    }

    private static Vec3 dominant(Mat3 matrix, Vec3 guess, Vec3 excluded) {
        for (int i = 0; i < Tolerances.DECOMPOSE_POWER_ITERATIONS; i++) {
            guess.transform(matrix).addScaled(excluded, -guess.dot(excluded)).normalize();
        }
        return guess;
    }
}
