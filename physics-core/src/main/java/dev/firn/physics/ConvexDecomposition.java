package dev.firn.physics;

import dev.firn.physics.decompose.Decomposer;
import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Convex hulls that together stand in for a concave mesh, so that it can be a dynamic body. Immutable.
 *
 * <pre>{@code
 * ConvexDecomposition mug = ConvexDecomposition.decomposeConvex(vertices, indices, DecompositionOptions.defaults());
 * world.add(BodyDef.dynamic(mug.parts()));
 * }</pre>
 */
public final class ConvexDecomposition {
    /**
     * One of the hulls.
     *
     * @param shape a hull in the mesh's own frame
     * @param volume the hull's, in m³
     * @param fill the share of the hull that the mesh fills, from 0 to 1
     */
    public record Piece(Shape shape, double volume, double fill) {}

    private final List<Piece> pieces;
    private final double meshVolume;

    private ConvexDecomposition(List<Piece> pieces, double meshVolume) {
        this.pieces = List.copyOf(pieces);
        this.meshVolume = meshVolume;
    }

    /**
     * Decomposes a mesh, with the same result on every machine. It takes about a second, so do it while loading. The mesh
     * need not be welded, wound consistently or closed: an open surface becomes a thin shell.
     *
     * @param vertices x, y, z, x, y, z…, from 0.1 mm to 500 km across
     * @param indices three vertices for each of up to 2,000,000 triangles
     * @throws IllegalArgumentException if an index is out of range, a vertex is not finite, or no triangle has an area
     */
    public static ConvexDecomposition decomposeConvex(double[] vertices, int[] indices, DecompositionOptions options) {
        Decomposer decomposer = new Decomposer(vertices, indices, options.resolution());
        List<Piece> pieces =
                decomposer.decompose(options.maxHulls(), options.concavity(), options.maxVertices()).stream()
                        .map(result -> {
                            Shape shape = Shape.of(result.hull());
                            return new Piece(shape, shape.volume(), result.fill());
                        })
                        .collect(Collectors.toList());
        return new ConvexDecomposition(pieces, decomposer.meshVolume());
    }

    /** See {@link #decomposeConvex(double[], int[], DecompositionOptions)}. */
    public static ConvexDecomposition decomposeConvex(float[] vertices, int[] indices, DecompositionOptions options) {
        return decomposeConvex(
                IntStream.range(0, vertices.length)
                        .mapToDouble(i -> vertices[i])
                        .toArray(),
                indices,
                options);
    }

    /** The hulls, largest first. */
    public List<Piece> pieces() {
        return pieces;
    }

    /** The hulls as the parts of a body whose frame is the mesh's. */
    public List<Part> parts() {
        return pieces.stream()
                .map(piece -> Part.of(piece.shape()))
                .collect(Collectors.collectingAndThen(Collectors.toList(), Collections::unmodifiableList));
    }

    /** The sum of the hulls' volumes, in m³. */
    public double volume() {
        return pieces.stream().map(Piece::volume).reduce(0.0, Double::sum);
    }

    /** The volume that the mesh encloses, in m³; about 0 for an open surface. */
    public double meshVolume() {
        return meshVolume;
    }
}
