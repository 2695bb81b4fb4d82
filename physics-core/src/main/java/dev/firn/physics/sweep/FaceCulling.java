package dev.firn.physics.sweep;

import dev.firn.physics.math.Mat3;
import dev.firn.physics.math.Scalars;
import dev.firn.physics.math.Transform;
import dev.firn.physics.math.Vec3;
import dev.firn.physics.shape.Polytope;
import dev.firn.physics.shape.Triangles;
import dev.firn.physics.support.Tolerances;

/**
 * Culls a mesh's triangles and edges against a moving polytope. For each vertex it finds the faces that the vertex
 * stays above through the whole sweep. If vertices share such a face, the polytope cannot touch what they span. One for
 * each worker.
 */
final class FaceCulling {
    private static final int MOST_FACES = Integer.SIZE;

    private static final int SLOT_BITS = 7;

    /**
     * A cache of masks, since most vertices belong to several triangles. A key has the sweep's number in its high half
     * and the vertex's in its low half.
     */
    private final long[] keys = new long[1 << SLOT_BITS];

    private final int[] masks = new int[1 << SLOT_BITS];
    private long sweepKey;

    /** For each face, its plane at the start and then at the end, in the mesh's frame and raised by the clearance. */
    private final double[] planes = new double[8 * MOST_FACES];

    private int faceCount;

    private final Mat3 rotation = new Mat3();
    private final Vec3 vector = new Vec3();

    /** The sweep is in the mesh's frame. A negative clearance allows that much overlap. */
    void begin(Sweep mover, double clearance) {
        sweepKey += 1L << Integer.SIZE;
        faceCount = 0;
        double turn = mover.turn.length();
        if (mover.geometry() instanceof Polytope polytope
                && polytope.topology.faceCount <= MOST_FACES
                && turn < Tolerances.FACE_CULLING_MAX_TURN) {
            faceCount = polytope.topology.faceCount;
            // In the shape's frame a mesh point follows a curve. This bounds how far that strays from its chord.
            double travel = mover.travel.length();
            double bow = turn * (turn * (mover.momentArm() + mover.rotationBound() + travel) / 8 + travel / 4);
            double height = polytope.rounding + clearance + bow;
            writePlanes(polytope, mover.startPose(), height, 0);
            writePlanes(polytope, mover.endPose(), height, 4);
        }
    }

    /** A mask with a bit for each face that the vertex stays above. */
    int of(Triangles mesh, int vertex) {
        if (faceCount == 0) {
            return 0;
        }
        int slot = (vertex * 0x9E3779B9) >>> (Integer.SIZE - SLOT_BITS);
        if (keys[slot] != sweepKey + vertex) {
            keys[slot] = sweepKey + vertex;
            masks[slot] = measure(mesh.vertex(vertex, vector));
        }
        return masks[slot];
    }

    /** Whether every point of a segment stays above one face or another. The lesser of a point's two heights is concave along it, so its chord is safe. */
    boolean clears(Vec3 tail, Vec3 head) {
        double enter = 0;
        double leave = 1;
        for (int at = 0; at < 8 * faceCount && enter <= leave; at += 8) {
            double start = leastHeight(tail, at);
            double end = leastHeight(head, at);
            if (start > 0 && end > 0) {
                return true;
            } else if (start > 0) {
                enter = Scalars.max(enter, start / (start - end));
            } else if (end > 0) {
                leave = Scalars.min(leave, start / (start - end));
            }
        }
        return enter > leave;
    }

    private double leastHeight(Vec3 point, int at) {
        return Math.min(point.dot(planes, at) - planes[at + 3], point.dot(planes, at + 4) - planes[at + 7]);
    }

    private int measure(Vec3 point) {
        int mask = 0;
        for (int face = 0, at = 0; face < faceCount; face++, at += 8) {
            long above = Double.doubleToRawLongBits(planes[at + 3] - point.dot(planes, at))
                    & Double.doubleToRawLongBits(planes[at + 7] - point.dot(planes, at + 4));
            mask |= (int) (above >>> (Long.SIZE - 1)) << face;
        }
        return mask;
    }

    private void writePlanes(Polytope polytope, Transform pose, double height, int first) {
        rotation.setRotation(pose.rotation);
        for (int face = 0, at = first; face < faceCount; face++, at += 8) {
            polytope.normal(face, vector).transform(rotation).store(planes, at);
            planes[at + 3] = polytope.planes[4 * face + 3] + vector.dot(pose.position) + height;
        }
    }
}
