package dev.firn.viewer.show;

import dev.firn.physics.Body;
import dev.firn.physics.BodyType;
import dev.firn.physics.Joint;
import dev.firn.physics.JointType;
import dev.firn.physics.Shape;
import dev.firn.physics.ShapeType;
import dev.firn.viewer.draw.Colour;
import dev.firn.viewer.draw.Shading;
import dev.firn.viewer.draw.Solids;
import dev.firn.viewer.mesh.Form;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/** Draws a joint as a bead at each anchor, a line between them, and an arm to each dynamic body's centre of mass. */
final class JointPainter {
    private static final Shading BEAD = Shading.plain(Colour.of(0xd6283c), 0.5);
    private static final Shading ARM = Shading.plain(Colour.of(0x2c333d), 0.3);

    /** A bead's radius, as a share of the smaller body's size. */
    private static final double BEAD_SIZE = 0.28;

    /** A line's radius, as a share of a bead's. */
    private static final double LINE_SIZE = 0.3;

    private JointPainter() {}

    static void draw(Joint joint, Poses poses, Solids solids) {
        Body a = joint.bodyA();
        Body b = joint.bodyB();
        double radius = BEAD_SIZE * Math.min(size(a), size(b));
        if (Double.isInfinite(radius) || !poses.has(a) || !poses.has(b)) {
            return;
        }
        Vector3d onA = poses.blend(a, joint.anchorA(new Vector3d()));
        Vector3d onB = poses.blend(b, joint.anchorB(new Vector3d()));
        solids.add(Form.sphere(radius), onB, BEAD);
        if (onA.distance(onB) > LINE_SIZE * radius) {
            solids.add(Form.sphere(radius), onA, BEAD);
            solids.addRod(onA, onB, LINE_SIZE * radius, joint.type() == JointType.DISTANCE ? ARM : BEAD);
        }
        drawArm(a, onA, LINE_SIZE * radius, poses, solids);
        drawArm(b, onB, LINE_SIZE * radius, poses, solids);
    }

    private static void drawArm(@Nullable Body body, Vector3d anchor, double radius, Poses poses, Solids solids) {
        if (body != null && body.type() == BodyType.DYNAMIC) {
            solids.addRod(anchor, poses.blend(body, body.centerOfMass(new Vector3d())), radius, ARM);
        }
    }

    /** A body's size, or infinity if the joint cannot move it. A long thin body counts as smaller, so that beads do not hide it. */
    private static double size(@Nullable Body body) {
        if (body == null || body.type() != BodyType.DYNAMIC || body.partCount() == 0) {
            return Double.POSITIVE_INFINITY;
        }
        Shape shape = body.part(body.firstPart()).shape();
        if (shape.type() == ShapeType.GRID) {
            return shape.cellSize();
        }
        Vector3d half = shape.halfExtents(new Vector3d());
        return Math.sqrt(half.length() * half.get(half.minComponent()));
    }
}
