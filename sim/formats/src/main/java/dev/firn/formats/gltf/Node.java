package dev.firn.formats.gltf;

import dev.firn.formats.file.Element;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A node of the file, and its place in the world. */
final class Node {
    final int index;
    final Element json;
    final Element physics;
    final Affine local;
    final List<Node> children = new ArrayList<>();

    @Nullable
    Node parent;

    /** The nearest node with motion: this one, or an ancestor. */
    @Nullable
    Node mover;

    Affine world = Affine.IDENTITY;

    /** Its place in the world without its scale, as a body, part or joint has it. */
    Affine frame = Affine.IDENTITY;

    private final Affine rotation;

    Node(int index, Element json) {
        this.index = index;
        this.json = json;
        physics = json.object("extensions").object(Document.BODIES).called(json.owner());
        if (json.has("matrix")) {
            local = Affine.matrix(json.numbers("matrix", new double[16]), 0);
            rotation = local.mirrors() ? local.rigid(Affine.IDENTITY) : local.unscaled(Affine.IDENTITY);
        } else {
            double[] scale = json.numbers("scale", 1, 1, 1);
            rotation = Affine.rotation(json, "rotation").at(Vec.of(json.numbers("translation", 0, 0, 0)));
            local = rotation.times(Affine.scaling(scale[0], scale[1], scale[2]));
        }
    }

    /** Works out its place, once its parent has. */
    void place() {
        world = parent == null ? local : parent.world.times(local);
        if (!Double.isFinite(world.scale().length() + world.origin().length() + world.determinant())) {
            throw json.error("is scaled or moved too far for a number to hold");
        }
        frame = world.rigid(parent == null ? rotation : parent.frame.times(rotation));
        mover = physics.has("motion") ? this : parent == null ? null : parent.mover;
    }

    String name() {
        String own = Document.nameOf(json);
        return own.isEmpty() ? "node" + index : own;
    }

    /** Its frame as seen from another node's. */
    Affine frameIn(Node other) {
        if (equals(other)) {
            return Affine.IDENTITY;
        }
        return other.frame.transposed().times(frame.at(frame.origin().minus(other.frame.origin())));
    }

    /** What is left of its transform within its frame: scale, mirroring and shear. */
    Affine stretch() {
        Affine exact = frame.transposed().times(world.at(Vec.ZERO));
        if (exact.isSheared() || exact.determinant() == 0) {
            return exact;
        }
        // Without the noise that its rotation leaves, nodes of one scale can share shapes.
        return Affine.scaling(
                tidy(exact.x().x()), tidy(exact.y().y()), tidy(exact.z().z()));
    }

    /** Rounds to 32 significant bits. */
    private static double tidy(double scale) {
        int shift = 32 - Math.getExponent(scale);
        return Math.scalb(Math.rint(Math.scalb(scale, shift)), -shift);
    }

    /** Whether it is scaled to nothing, which is how glTF switches a node off. */
    boolean isCollapsed() {
        return world.scale().length() == 0;
    }

    boolean isBelow(Node ancestor) {
        Node above = parent;
        while (above != null && !above.equals(ancestor)) {
            above = above.parent;
        }
        return above != null;
    }
}
