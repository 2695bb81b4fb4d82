package dev.firn.formats.gltf;

import dev.firn.formats.file.Element;
import dev.firn.physics.math.Mat3;
import dev.firn.physics.math.Quat;
import dev.firn.physics.math.Vec3;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A node of the file, and its transforms. */
final class Node {
    final int index;
    final Element json;
    final Dialect dialect;
    final Element physics;
    final NodeTransform local;
    final List<Node> children = new ArrayList<>();

    @Nullable
    Node parent;

    /** The nearest node with motion: this one, or an ancestor. */
    @Nullable
    Node mover;

    /** Whether it or an ancestor is not drawn. Its physics counts all the same. */
    boolean hidden;

    NodeTransform world = NodeTransform.IDENTITY;

    /** The rigid part of its world transform, which is the pose of its body, part or joint. */
    NodeTransform frame = NodeTransform.IDENTITY;

    private final Mat3 rotation;

    Node(int index, Element json, Dialect dialect) {
        this.dialect = dialect;
        this.index = index;
        this.json = json;
        physics = json.object("extensions").object(dialect.bodies).called(json.owner());
        if (json.has("matrix")) {
            local = NodeTransform.load(json.numbers("matrix", new double[16]), 0);
            rotation = Bases.mirrors(local.basis())
                    ? local.rigid(Bases.IDENTITY).basis()
                    : Bases.orthonormal(local.basis(), Bases.IDENTITY);
        } else {
            Vec3 scale = json.vector("scale", 1);
            rotation = Bases.rotation(json, "rotation");
            local = new NodeTransform(rotation, json.vector("translation", 0))
                    .times(NodeTransform.linear(Bases.scaling(scale.x, scale.y, scale.z)));
        }
    }

    /** Computes its world transform. Its parent must have been placed. */
    void place() {
        world = parent == null ? local : parent.world.times(local);
        if (json.has("skin") && children.isEmpty() && physics.keys().isEmpty() && Bases.volume(world.basis()) == 0) {
            // A skinned mesh follows its joints alone. Any other transform of its node is undone, but this one cannot
            // be.
            world = NodeTransform.IDENTITY;
        }
        Element visibility = json.object("extensions").object(Document.VISIBILITY);
        hidden = (parent != null && parent.hidden) || (visibility.has("visible") && !visibility.flag("visible"));
        Mat3 basis = world.basis();
        if (!Double.isFinite(Bases.scale(basis).length() + world.origin().length() + Bases.volume(basis))) {
            throw json.error("is scaled or moved too far for a number to hold");
        }
        frame = world.rigid(parent == null ? rotation : Bases.product(parent.frame.basis(), rotation));
        mover = physics.has("motion") ? (Motions.isStatic(this) ? null : this) : parent == null ? null : parent.mover;
    }

    /** Whether it has a mesh that can be seen. */
    boolean isDrawn() {
        return json.has("mesh") && !hidden && !isCollapsed();
    }

    @Nullable
    Element joint() {
        return dialect == Dialect.OMI ? json.object("extensions").find(dialect.joints) : physics.find("joint");
    }

    String name() {
        String own = Document.nameOf(json);
        return own.isEmpty() ? "node" + index : own;
    }

    /** Its frame relative to another node's. */
    NodeTransform frameIn(Node other) {
        if (equals(other)) {
            return NodeTransform.IDENTITY;
        }
        Vec3 offset = new Vec3().setDifference(frame.origin(), other.frame.origin());
        return NodeTransform.linear(Bases.transposed(other.frame.basis()))
                .times(new NodeTransform(frame.basis(), offset));
    }

    /** The scale, mirroring and shear S of its world transform: world = frame S. */
    Mat3 stretch() {
        Mat3 exact = Bases.product(Bases.transposed(frame.basis()), world.basis());
        if (Bases.isSheared(exact) || Bases.volume(exact) == 0) {
            return exact;
        }
        // Drops the rounding error of the rotation, so that nodes of equal scale share shapes.
        return Bases.scaling(rounded(exact.xx), rounded(exact.yy), rounded(exact.zz));
    }

    /**
     * Rewrites rotations of it, x, y, z and w each, as those of its frame in its parent's. They differ under a mirror, which frames leave out: there a turn
     * goes the other way.
     */
    void unmirror(double[] rotations) {
        Mat3 above = parent == null ? Bases.IDENTITY : parent.stretch();
        if (!Bases.flipsAnAxis(above) && !Bases.flipsAnAxis(stretch())) {
            return;
        }
        Vec3 signs = new Vec3(Math.signum(above.xx), Math.signum(above.yy), Math.signum(above.zz));
        signs.scale(signs.x * signs.y * signs.z);
        Quat own = Bases.quaternion(rotation).normalize();
        Quat rest = Bases.quaternion((parent == null ? frame : frameIn(parent)).basis())
                .normalize();
        for (int at = 0; at < rotations.length; at += 4) {
            Quat turn = new Quat().setChange(own, new Quat().load(rotations, at));
            turn.set(signs.x * turn.x, signs.y * turn.y, signs.z * turn.z, turn.w);
            new Quat().setProduct(turn, rest).store(rotations, at);
        }
    }

    /** Rounds to 32 significant bits. */
    private static double rounded(double scale) {
        int shift = 32 - Math.getExponent(scale);
        return Math.scalb(Math.rint(Math.scalb(scale, shift)), -shift);
    }

    /** Whether it is scaled to nothing, which is how glTF switches a node off. */
    boolean isCollapsed() {
        return Bases.scale(world.basis()).length() == 0;
    }

    boolean isBelow(Node ancestor) {
        Node above = parent;
        while (above != null && !above.equals(ancestor)) {
            above = above.parent;
        }
        return above != null;
    }
}
