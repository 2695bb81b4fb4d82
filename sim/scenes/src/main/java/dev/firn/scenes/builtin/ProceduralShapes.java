package dev.firn.scenes.builtin;

import dev.firn.physics.Shape;
import dev.firn.physics.Shapes;
import dev.firn.physics.math.Trig;

/** Hulls and meshes that are given by a formula. */
final class ProceduralShapes {
    /** The point of a surface at a corner of its grid. */
    interface Sheet {
        double[] at(int column, int row);
    }

    private ProceduralShapes() {}

    /** A regular prism that stands on the origin. */
    static Shape prism(int sides, double radius, double height) {
        double[] xyz = new double[6 * sides];
        for (int corner = 0; corner < 2 * sides; corner++) {
            double heading = 2 * Math.PI * (corner % sides) / sides;
            xyz[3 * corner] = radius * Trig.cos(heading);
            xyz[3 * corner + 1] = corner < sides ? 0 : height;
            xyz[3 * corner + 2] = radius * Trig.sin(heading);
        }
        return Shapes.hull(xyz);
    }

    /** A grid of two triangles a cell. It faces up if its columns run along X and its rows along Z. */
    static Shape grid(int columns, int rows, Sheet sheet) {
        int stride = columns + 1;
        double[] xyz = new double[3 * stride * (rows + 1)];
        for (int vertex = 0; vertex < xyz.length / 3; vertex++) {
            System.arraycopy(sheet.at(vertex % stride, vertex / stride), 0, xyz, 3 * vertex, 3);
        }
        int[] indices = new int[6 * columns * rows];
        for (int cell = 0; cell < columns * rows; cell++) {
            int near = cell / columns * stride + cell % columns;
            int far = near + stride;
            System.arraycopy(new int[] {near, far, near + 1, near + 1, far, far + 1}, 0, indices, 6 * cell, 6);
        }
        return Shapes.mesh(xyz, indices);
    }

    /** A ring about Z, of {@code segments} cells each way round. */
    static Shape torus(int segments, double ringRadius, double tubeRadius) {
        return grid(segments, segments, (column, row) -> {
            // The last column and row are the first again, to the bit, so that the seams are welded.
            double aroundTube = 2 * Math.PI * (column % segments) / segments;
            double aroundRing = 2 * Math.PI * (row % segments) / segments;
            double reach = ringRadius + tubeRadius * Trig.cos(aroundTube);
            return new double[] {
                reach * Trig.cos(aroundRing), reach * Trig.sin(aroundRing), tubeRadius * Trig.sin(aroundTube)
            };
        });
    }
}
