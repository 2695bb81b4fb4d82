package dev.firn.physics.narrowphase;

import dev.firn.physics.math.Mat3;
import dev.firn.physics.math.Scalars;
import dev.firn.physics.math.Transform;
import dev.firn.physics.math.Vec3;
import dev.firn.physics.shape.Surface;
import dev.firn.physics.snapshot.IntList;
import dev.firn.physics.state.Contacts;
import dev.firn.physics.state.WorldState;
import dev.firn.physics.support.Aabb;
import dev.firn.physics.support.Tolerances;
import dev.firn.physics.sweep.MeshSweep;
import dev.firn.physics.sweep.Sweep;

/**
 * The empty box round a shape that glides past a static mesh, as a car's chassis does. It is long where the shape is going and may be thin beneath it, so it
 * lasts for many ticks where a ball of room would last for none. It is in the axes that the body had, about where its centre was. One for each worker.
 */
final class BoxClearing {
    private final Contacts contacts;
    private final IntList nearby = new IntList("triangle near a clearing");
    private final Transform frame = new Transform();
    private final Transform pose = new Transform();
    private final Mat3 axes = new Mat3();
    private final Aabb occupied = new Aabb();
    private final Aabb box = new Aabb();
    private final Aabb other = new Aabb();
    private final Vec3 vector = new Vec3();
    private final Vec3[] points = {new Vec3(), new Vec3(), new Vec3()};
    private final Vec3 turn = new Vec3();

    /** For each side, the three low ones first: how far the shape reaches, how much room it would like, and how much it has. */
    private final double[] reach = new double[6];

    private final double[] wanted = new double[6];
    private final double[] room = new double[6];
    private final double[] corners = new double[6];

    BoxClearing(WorldState state) {
        contacts = state.contacts;
        nearby.reserve(MeshSweep.USUAL_MOST_TRIANGLES);
    }

    /** Stores the box, and returns true, if the shape glides and the box holds it through this step. */
    boolean find(int contact, Sweep mesh, Sweep shape, double near) {
        double radius = shape.geometry().outerRadius();
        if (!(shape.turn.length() * shape.momentArm() < Tolerances.GLIDING_TURN * radius
                && shape.travel.length() < Tolerances.GLIDING_TRAVEL * radius)) {
            return false;
        }
        frame.position.set(shape.center);
        frame.rotation.set(shape.rotation).normalize();
        shape.geometry().bounds(pose.setRelative(frame, shape.startPose()), occupied);
        wish(shape, near);
        if (!shrinkFrom(mesh, near)) {
            return false;
        }
        fitBox(room);
        contacts.setVector(contact, Contacts.ANCHOR_A, box.min);
        contacts.setVector(contact, Contacts.ANCHOR_B, box.max);
        contacts.setVector(contact, Contacts.CACHED_OFFSET, vector.setDifference(shape.center, mesh.center));
        contacts.setRotation(contact, Contacts.CACHED_ROTATION_B, shape.rotation);
        return roomLeft(contact, mesh.center, shape, near) > 0;
    }

    /** The room that is left all round a shape through its step, beyond {@code near}. It is negative if the shape may leave the box. */
    double roomLeft(int contact, Vec3 meshCenter, Sweep shape, double near) {
        contacts.getVector(contact, Contacts.CACHED_OFFSET, frame.position).add(meshCenter);
        contacts.getRotation(contact, Contacts.CACHED_ROTATION_B, frame.rotation)
                .normalize();
        contacts.getVector(contact, Contacts.ANCHOR_A, box.min);
        contacts.getVector(contact, Contacts.ANCHOR_B, box.max);
        shape.geometry().bounds(pose.setRelative(frame, shape.startPose()), occupied);
        occupied.sweep(vector.set(shape.travel).rotateBack(frame.rotation), 1);
        findTilts(shape);
        occupied.min.sub(turn);
        occupied.max.add(turn);
        return occupied.depthIn(box) - near;
    }

    /** Leaves in {@link #turn} the most that turning moves any point along each axis: the tilt of that axis, and the bend of the point's path. */
    private void findTilts(Sweep shape) {
        double bend = turn.set(shape.turn).rotateBack(frame.rotation).lengthSquared() / 2;
        turn.set(
                        Math.abs(turn.y) + Math.abs(turn.z) + bend,
                        Math.abs(turn.z) + Math.abs(turn.x) + bend,
                        Math.abs(turn.x) + Math.abs(turn.y) + bend)
                .scale(shape.momentArm());
    }

    private void wish(Sweep shape, double near) {
        vector.set(shape.travel).rotateBack(frame.rotation);
        findTilts(shape);
        for (int axis = 0; axis < 3; axis++) {
            double all = Tolerances.CLEARING_MARGINS * near + Tolerances.CLEARING_TICKS * turn.get(axis);
            reach[axis] = -occupied.min.get(axis);
            reach[3 + axis] = occupied.max.get(axis);
            wanted[axis] = all + Tolerances.CLEARING_TICKS * Scalars.max(0, -vector.get(axis));
            wanted[3 + axis] = all + Tolerances.CLEARING_TICKS * Scalars.max(0, vector.get(axis));
        }
    }

    /** Each triangle in the box takes room from the side that keeps the greatest share of what it wants. Returns false if a side is left too little. */
    private boolean shrinkFrom(Sweep mesh, double least) {
        Surface surface = (Surface) mesh.geometry();
        System.arraycopy(wanted, 0, room, 0, room.length);
        pose.set(mesh.startPose()).rotation.normalize();
        frame.position.transformBack(pose);
        frame.rotation.setRelative(pose.rotation, frame.rotation);
        nearby.clear();
        surface.overlapping(fitBox(wanted).transform(frame, axes, vector), nearby);
        axes.setRotation(frame.rotation);
        for (int i = 0; i < nearby.size(); i++) {
            other.clear();
            for (int corner = 0; corner < 3; corner++) {
                other.include(surface.triangles
                        .corner(nearby.get(i), corner, points[corner])
                        .sub(frame.position)
                        .transformBack(axes));
            }
            other.store(corners, 0);
            if (!shrinkFromTriangle(least)) {
                return false;
            }
        }
        return true;
    }

    private boolean shrinkFromTriangle(double least) {
        if (intrudes()) {
            trimToBox();
        }
        if (!intrudes()) {
            return true;
        }
        int best = 0;
        for (int side = 1; side < room.length; side++) {
            best = gapAt(side) * wanted[best] > gapAt(best) * wanted[side] ? side : best;
        }
        room[best] = gapAt(best);
        return room[best] > least;
    }

    private boolean intrudes() {
        for (int side = 0; side < room.length; side++) {
            if (gapAt(side) >= room[side]) {
                return false;
            }
        }
        return true;
    }

    /** The far corners of a large triangle may be high. So its bounds are cut to the heights that its plane has within the box's outline. */
    private void trimToBox() {
        Vec3 normal = vector.setCross(points[1].sub(points[0]), points[2].sub(points[0]));
        int up = Math.abs(normal.x) > Math.abs(normal.y) ? 0 : 1;
        up = Math.abs(normal.z) > Math.abs(normal.get(up)) ? 2 : up;
        double middle = points[0].get(up);
        double spread = 0;
        for (int axis = (up + 1) % 3; axis != up; axis = (axis + 1) % 3) {
            double low = Scalars.max(corners[axis], -reach[axis] - room[axis]);
            double high = Scalars.min(corners[3 + axis], reach[3 + axis] + room[3 + axis]);
            double slope = -normal.get(axis) / normal.get(up);
            middle += slope * ((low + high) / 2 - points[0].get(axis));
            spread += Math.abs(slope) * (high - low) / 2;
        }
        corners[up] = Scalars.max(middle - spread, corners[up]);
        corners[3 + up] = Scalars.min(middle + spread, corners[3 + up]);
    }

    private double gapAt(int side) {
        return (side < 3 ? -corners[3 + side] : corners[side - 3]) - reach[side];
    }

    private Aabb fitBox(double[] beyond) {
        box.min.set(-reach[0] - beyond[0], -reach[1] - beyond[1], -reach[2] - beyond[2]);
        box.max.set(reach[3] + beyond[3], reach[4] + beyond[4], reach[5] + beyond[5]);
        return box;
    }
}
