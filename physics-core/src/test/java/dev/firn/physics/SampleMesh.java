package dev.firn.physics;

import java.util.function.UnaryOperator;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.joml.Vector3d;

/** Concave meshes to decompose, as unwelded triangles. */
final class SampleMesh {
    private final double[] vertices;

    SampleMesh(double[] vertices) {
        this.vertices = vertices;
    }

    double[] vertices() {
        return vertices;
    }

    /** Turns an outline of (radius, height) pairs about Y. It is wound outward if the outline is counter-clockwise. */
    static SampleMesh lathe(int steps, double... outline) {
        DoubleStream.Builder out = DoubleStream.builder();
        for (int step = 0; step < steps; step++) {
            for (int at = 0; at + 2 < outline.length; at += 2) {
                for (int corner : new int[] {0, 2, 3, 0, 3, 1}) {
                    double angle = 2 * Math.PI * ((step + corner % 2) % steps) / steps;
                    int point = at + corner / 2 * 2;
                    out.add(outline[point] * StrictMath.cos(angle))
                            .add(outline[point + 1])
                            .add(outline[point] * StrictMath.sin(angle));
                }
            }
        }
        return new SampleMesh(out.build().toArray());
    }

    static SampleMesh torus(double radius, double tube, int steps) {
        double[] outline = new double[steps + 2];
        for (int at = 0; at < outline.length; at += 2) {
            double angle = 2 * Math.PI * (at % steps) / steps;
            outline[at] = radius + tube * StrictMath.cos(angle);
            outline[at + 1] = tube * StrictMath.sin(angle);
        }
        return lathe(steps, outline);
    }

    /** 10 cm tall and 8 cm wide, with 5 mm walls. The handle is a ring at x = 6.2 cm that sinks into the wall. */
    static SampleMesh mug() {
        SampleMesh cup = lathe(48, 0, 0, 0.04, 0, 0.04, 0.1, 0.035, 0.1, 0.035, 0.008, 0, 0.008);
        return cup.and(torus(0.021, 0.005, 32).map(p -> p.rotateX(Math.PI / 2).add(0.062, 0.05, 0)));
    }

    /** Extrudes from z = 0 a counter-clockwise outline of (x, y) pairs, all of which its first corner can see. */
    static SampleMesh prism(double depth, double... outline) {
        DoubleStream.Builder out = DoubleStream.builder();
        int count = outline.length / 2;
        for (int i = 0; i < count; i++) {
            int j = (i + 1) % count;
            int[] corners = {i, j, j + count, i, j + count, i + count, 0, j, i, count, i + count, j + count};
            for (int corner : corners) {
                out.add(outline[corner % count * 2])
                        .add(outline[corner % count * 2 + 1])
                        .add(corner < count ? 0 : depth);
            }
        }
        return new SampleMesh(out.build().toArray());
    }

    static SampleMesh cube() {
        return prism(1, 0, 0, 1, 0, 1, 1, 0, 1);
    }

    /** Its outline has an area of 4.1. */
    static SampleMesh ell(double depth) {
        return prism(depth, 0, 0, 3, 0, 3, 0.7, 1, 0.7, 1, 2.7, 0, 2.7);
    }

    SampleMesh and(SampleMesh other) {
        return new SampleMesh(DoubleStream.concat(DoubleStream.of(vertices), DoubleStream.of(other.vertices))
                .toArray());
    }

    SampleMesh map(UnaryOperator<Vector3d> change) {
        DoubleStream.Builder out = DoubleStream.builder();
        for (int at = 0; at < vertices.length; at += 3) {
            Vector3d point = change.apply(new Vector3d(vertices[at], vertices[at + 1], vertices[at + 2]));
            out.add(point.x).add(point.y).add(point.z);
        }
        return new SampleMesh(out.build().toArray());
    }

    int[] indices() {
        return IntStream.range(0, vertices.length / 3).toArray();
    }

    ConvexDecomposition decompose() {
        return decompose(DecompositionOptions.defaults());
    }

    ConvexDecomposition decompose(DecompositionOptions options) {
        return ConvexDecomposition.decomposeConvex(vertices, indices(), options);
    }
}
