package dev.firn.physics;

import dev.firn.physics.manifold.Manifold;
import dev.firn.physics.manifold.Manifolds;
import dev.firn.physics.math.Transform;
import dev.firn.physics.shape.Convex;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.joml.Vector3i;

/** A level of cubic cells, which can be built in each of the ways that a user might. All are the same solid. */
record BlockLevel(double cell, List<Slab> slabs) {
    enum Form {
        MESH,
        GRID,
        TILES,
        COMPOUND
    }

    /** The cells from one corner up to, and not including, the other. */
    record Slab(int x0, int y0, int z0, int x1, int y1, int z1) {
        boolean holds(Vector3i at) {
            return at.x >= x0 && at.x < x1 && at.y >= y0 && at.y < y1 && at.z >= z0 && at.z < z1;
        }

        List<Vector3i> cells() {
            List<Vector3i> cells = new ArrayList<>();
            for (int x = x0; x < x1; x++) {
                for (int y = y0; y < y1; y++) {
                    for (int z = z0; z < z1; z++) {
                        cells.add(new Vector3i(x, y, z));
                    }
                }
            }
            return cells;
        }
    }

    /** The two triangles of a cell's face, as offsets along the next two axes. */
    private static final int[][] CORNERS = {{0, 0}, {1, 0}, {1, 1}, {0, 0}, {1, 1}, {0, 1}};

    void addTo(World world, Form form) {
        List<Vector3i> cells =
                slabs.stream().flatMap(slab -> slab.cells().stream()).toList();
        Shape cube = Shapes.box(cell / 2, cell / 2, cell / 2);
        switch (form) {
            case MESH -> world.add(BodyDef.fixed(skin(cells)));
            case GRID -> {
                Body body = world.add(BodyDef.fixed(Shapes.grid(cell, Grids.BLOCKS)));
                // Two kinds, so that cells are not all merged into one box.
                cells.forEach(at ->
                        body.grid().fill(at.x, at.y, at.z, 1, 1, 1, Math.floorMod(at.x * at.z + at.x, 3) % 2));
            }
            case TILES -> cells.forEach(at -> world.add(BodyDef.fixed(cube).at(middle(at))));
            case COMPOUND ->
                world.add(BodyDef.fixed(
                        cells.stream().map(at -> Part.of(cube).at(middle(at))).toList()));
        }
    }

    /** How deep a convex body is in the deepest slab, taken as one box. */
    double depthOf(Body body, Shape shape) {
        Manifolds manifolds = new Manifolds();
        Manifold manifold = new Manifold();
        Transform pose = new Transform();
        Quaterniond rotation = Lab.rotation(body);
        pose.rotation.set(rotation.x, rotation.y, rotation.z, rotation.w).normalize();
        double deepest = 0;
        for (Slab slab : slabs) {
            Vector3d low = new Vector3d(slab.x0, slab.y0, slab.z0).mul(cell);
            Vector3d half =
                    new Vector3d(slab.x1, slab.y1, slab.z1).mul(cell).sub(low).div(2);
            Vector3d offset = Lab.position(body).sub(low).sub(half);
            pose.position.set(offset.x, offset.y, offset.z);
            manifolds.collide(
                    (Convex) Shapes.box(half.x, half.y, half.z).geometry(),
                    (Convex) shape.geometry(),
                    pose,
                    0,
                    0,
                    manifold);
            deepest = Math.max(deepest, -manifold.separation);
        }
        return deepest;
    }

    private Vector3d middle(Vector3i at) {
        return new Vector3d(at).add(0.5, 0.5, 0.5).mul(cell);
    }

    private Shape skin(List<Vector3i> cells) {
        DoubleStream.Builder xyz = DoubleStream.builder();
        for (Vector3i at : cells) {
            for (int face = 0; face < 6; face++) {
                int axis = face % 3;
                boolean high = face < 3;
                Vector3i next = new Vector3i(at).setComponent(axis, at.get(axis) + (high ? 1 : -1));
                for (int i = 0; i < CORNERS.length && slabs.stream().noneMatch(slab -> slab.holds(next)); i++) {
                    Vector3d corner = new Vector3d()
                            .setComponent(axis, high ? 1 : 0)
                            .setComponent((axis + 1) % 3, CORNERS[i][high ? 0 : 1])
                            .setComponent((axis + 2) % 3, CORNERS[i][high ? 1 : 0])
                            .add(at.x, at.y, at.z)
                            .mul(cell);
                    xyz.add(corner.x).add(corner.y).add(corner.z);
                }
            }
        }
        double[] vertices = xyz.build().toArray();
        return Shapes.mesh(vertices, IntStream.range(0, vertices.length / 3).toArray());
    }
}
