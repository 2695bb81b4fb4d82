package dev.firn.physics.shape;

import dev.firn.physics.math.Vec3;
import dev.firn.physics.support.Aabb;
import dev.firn.physics.support.Hash;
import dev.firn.physics.support.Require;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** A grid's cell size and its kinds of block, which are numbered from 1; 0 is an empty cell. Immutable. */
public final class Palette {
    public static final int MAX_KINDS = 1023;

    public final double cellSize;
    public final List<BlockKind> kinds;
    public final long fingerprint;

    /** Half the least side of any box. */
    final double innerRadius;

    private final Grid empty;

    /** By kind, and then by box. */
    private final Box[][] shapes;

    /** By kind, in its cell's frame. It is at a density of 1 if the kind has none of its own. */
    private final MassData[] masses;

    /** By kind: the first that has the same material, and the first that has the same boxes too. */
    private final int[] sameMaterial;

    private final int[] sameSurface;

    public Palette(double cellSize, List<BlockKind> kinds) {
        this.cellSize = Sizes.check("cellSize", cellSize);
        this.kinds = List.copyOf(kinds);
        int count = 1 + Require.within("the number of blocks", kinds.size(), 1, MAX_KINDS);
        shapes = new Box[count][];
        masses = new MassData[count];
        sameMaterial = new int[count];
        sameSurface = new int[count];
        Map<Long, Integer> materials = new TreeMap<>();
        Map<Long, Integer> surfaces = new TreeMap<>();
        long hash = Geometry.fold(0, cellSize);
        double thinnest = cellSize;
        for (int kind = 1; kind < count; kind++) {
            buildBoxes(kind);
            long material = fingerprintOf(kind(kind).material);
            long surface = Geometry.fold(material, kind(kind).boxes);
            sameMaterial[kind] = firstWith(materials, material, kind);
            sameSurface[kind] = firstWith(surfaces, surface, kind);
            hash = Geometry.fold(Hash.mix(hash, surface), Objects.requireNonNullElse(kind(kind).density, 0.0));
            for (Box box : shapes[kind]) {
                thinnest = Math.min(thinnest, box.innerRadius());
            }
        }
        fingerprint = hash;
        innerRadius = thinnest;
        empty = Grid.of(this);
    }

    /** A grid that has no cells, and never gets any. */
    public Grid empty() {
        return empty;
    }

    public BlockKind kind(int kind) {
        return kinds.get(kind - 1);
    }

    /** Kinds for which it is equal act alike in a contact. */
    public int materialClass(int kind) {
        return sameMaterial[kind];
    }

    /** Cells for which it is equal can be merged into larger boxes. */
    public int surfaceClass(int kind) {
        return sameSurface[kind];
    }

    /** In kilograms, on a part of this density. */
    public double massOf(int kind, double density) {
        return kind == 0 ? 0 : masses[kind].mass * (kind(kind).density == null ? density : 1);
    }

    Box shape(int kind, int box) {
        return shapes[kind][box];
    }

    MassData mass(int kind) {
        return masses[kind];
    }

    private static int firstWith(Map<Long, Integer> seen, long key, int kind) {
        return seen.computeIfAbsent(key, unused -> kind);
    }

    private static long fingerprintOf(@Nullable TriangleMaterial material) {
        return material == null
                ? 0
                : Geometry.fold(1, material.friction(), material.restitution(), material.rolling(), material.mixing());
    }

    private void buildBoxes(int kind) {
        double[] boxes = kind(kind).boxes;
        shapes[kind] = new Box[kind(kind).boxCount()];
        masses[kind] = new MassData();
        Aabb bounds = new Aabb();
        MassData piece = new MassData();
        for (int box = 0; box < shapes[kind].length; box++) {
            Vec3 half = new Vec3()
                    .setDifference(bounds.load(boxes, 6 * box).max, bounds.min)
                    .scale(cellSize / 2);
            shapes[kind][box] = new Box(half.x, half.y, half.z);
            shapes[kind][box].weigh(Objects.requireNonNullElse(kind(kind).density, 1.0), piece);
            piece.center.setLerp(bounds.min, bounds.max, 0.5).scale(cellSize);
            masses[kind].add(piece);
        }
    }
}
