package dev.firn.physics.narrowphase;

import dev.firn.physics.manifold.Manifold;
import dev.firn.physics.math.Transform;
import dev.firn.physics.snapshot.Table;
import java.util.Arrays;

/** Scratch: the manifolds of a pair with a composite, the deepest first. */
final class FoundManifolds {
    /** The frame that they are in. */
    final Transform frame = new Transform();

    final Manifold[] manifolds;

    /** Each collider's piece at each one's deepest point, or {@code NONE}. */
    final int[] piecesA;

    final int[] piecesB;

    /** Each one's predicted time of impact, or 0. */
    final double[] times;

    FoundManifolds(int capacity) {
        manifolds = new Manifold[capacity];
        Arrays.setAll(manifolds, i -> new Manifold());
        piecesA = new int[capacity];
        piecesB = new int[capacity];
        times = new double[capacity];
        Arrays.fill(piecesB, Table.NONE);
    }
}
