package dev.firn.physics.joint;

import dev.firn.physics.math.Scalars;
import dev.firn.physics.math.Trig;
import dev.firn.physics.math.Vec3;
import dev.firn.physics.snapshot.Table;
import dev.firn.physics.spline.Spline;
import dev.firn.physics.spline.SplinePoint;
import dev.firn.physics.state.Bodies;
import dev.firn.physics.state.JointAxes;
import dev.firn.physics.state.Joints;
import dev.firn.physics.state.Mechanisms;
import dev.firn.physics.state.WorldState;
import dev.firn.physics.support.Tolerances;

/**
 * Measures the travel of a joint's {@link Mechanisms mechanism}, once its {@link JointFrames} are placed. Gears and racks are measured against each
 * other and not against the world, so they work on a moving carrier, and their teeth push on the bearings. Scratch.
 */
final class MechanismFrames {
    private static final int NONE = -1;

    double travel;

    /** Of A's frame on a path, as a rotation vector in world axes. */
    final Vec3 turnPerMetre = new Vec3();

    private final Bodies bodies;
    private final Joints joints;
    private final JointAxes jointAxes;
    private final Mechanisms table;
    private final JointFrames frames;
    private final SplinePoint onPath = new SplinePoint();

    private int row;
    private int kind = NONE;
    private double radiusA;
    private double radiusB;
    private double turnA;

    /** What the angles count from. */
    private final Vec3 reference = new Vec3();

    /** For each side: the gradient of the reference's azimuth, or the direction of a pulley's rope. */
    private final Vec3 ofA = new Vec3();

    private final Vec3 ofB = new Vec3();
    private final Vec3 vector = new Vec3();

    MechanismFrames(WorldState state, JointFrames frames) {
        bodies = state.bodies;
        joints = state.joints;
        jointAxes = state.jointAxes;
        table = state.mechanisms;
        this.frames = frames;
    }

    boolean exists() {
        return kind != NONE;
    }

    boolean isPath() {
        return kind == Mechanisms.PATH;
    }

    /** Whether the travel has a {@link #jacobian} of its own. */
    boolean couples() {
        return exists() && !isPath();
    }

    void place(int joint) {
        row = joints.getInt(joint, Joints.MECHANISM);
        kind = row == Table.NONE ? NONE : table.getInt(row, Mechanisms.KIND);
        if (exists()) {
            radiusA = table.getDouble(row, Mechanisms.RADII);
            radiusB = table.getDouble(row, Mechanisms.RADII + 1);
            double last = jointAxes.getDouble(jointAxes.find(joint, JointAxes.SLIDE), JointAxes.UNWRAPPED_VALUE);
            travel = switch (kind) {
                case Mechanisms.RACK -> measureRack(last);
                case Mechanisms.PULLEY -> measurePulley(joint);
                case Mechanisms.PATH -> slideFrame(last);
                default -> measureGear(last);
            };
        }
    }

    Jacobian jacobian(Jacobian out) {
        Vec3 armA = frames.a.arm;
        Vec3 armB = frames.b.arm;
        if (kind == Mechanisms.PULLEY) {
            out.angularA.setCross(armA, out.linearA.set(ofA));
            out.angularB.setCross(armB, out.linearB.setScaled(ofB, radiusB));
        } else if (kind == Mechanisms.RACK) {
            out.setLinear(frames.b.axes[0], armA, vector.setDifference(armB, frames.offset));
            out.addAngular(vector.setCross(reference, ofA), radiusA);
        } else {
            vector.setScaled(ofA, -radiusA).addScaled(ofB, -radiusB);
            out.setLinear(kind == Mechanisms.GEAR ? vector : vector.zero(), armA, armB);
            out.angularA.addScaled(vector.setCross(reference, ofA), radiusA);
            out.angularB.addScaled(vector.setCross(reference, ofB), radiusB);
        }
        return out;
    }

    void keepTurns() {
        if ((kind == Mechanisms.GEAR || kind == Mechanisms.GEAR_IN_LINE) && Double.isFinite(turnA)) {
            table.setDouble(row, Mechanisms.TURN, turnA);
        }
    }

    /** For a new gear, whose radii are 1 and its ratio so far, or a new rack. */
    void calibrate(int joint) {
        Vec3 axisA = frames.a.axes[0];
        if (kind == Mechanisms.RACK) {
            table.setPoint(
                    row, Mechanisms.POINTS, vector.setPerpendicular(axisA).rotateBack(frames.b.rotation));
        } else {
            double size = Scalars.min(sizeOf(joint, 0), sizeOf(joint, 1));
            double across = Scalars.min(
                    vector.setCross(axisA, frames.offset).length(),
                    vector.setCross(frames.b.axes[0], frames.offset).length());
            boolean inLine = across < Tolerances.IN_LINE_SHARE * size;
            if (vector.setCross(axisA, frames.b.axes[0]).normalize() < Tolerances.IN_LINE_SHARE) {
                vector.setPerpendicular(axisA);
            }
            double pitchRadius = (inLine ? size : across) / (1 + Math.abs(radiusB));
            table.setInt(row, Mechanisms.KIND, inLine ? Mechanisms.GEAR_IN_LINE : Mechanisms.GEAR);
            table.setPoint(row, Mechanisms.POINTS, vector);
            table.setDouble(row, Mechanisms.RADII, pitchRadius);
            table.setDouble(row, Mechanisms.RADII + 1, pitchRadius * radiusB);
        }
        place(joint);
        keepTurns();
        table.setDouble(row, Mechanisms.ZERO, -travel);
    }

    private double sizeOf(int joint, int side) {
        return bodies.getFloat(joints.body(joint, side), Bodies.OUTER_RADIUS) + Tolerances.MIN_ROD_LENGTH;
    }

    private double measureGear(double last) {
        if (kind == Mechanisms.GEAR) {
            reference.set(frames.offset);
        } else {
            table.getPoint(row, Mechanisms.POINTS, reference);
        }
        double expected = table.getDouble(row, Mechanisms.TURN) + frames.turnOfA.dot(frames.a.axes[0]);
        turnA = JointFrames.unwrapped(-azimuth(frames.a, ofA), expected);
        return withTurn(
                table.getDouble(row, Mechanisms.ZERO) + radiusA * turnA, radiusB, -azimuth(frames.b, ofB), last);
    }

    private double measureRack(double last) {
        table.getPoint(row, Mechanisms.POINTS, reference).rotate(frames.b.rotation);
        double slide = table.getDouble(row, Mechanisms.ZERO) + frames.b.axes[0].dot(frames.offset);
        return withTurn(slide, radiusA, azimuth(frames.a, ofA), last);
    }

    /** The rest plus radius × angle, with the whole turns that bring that nearest to the last travel. */
    private static double withTurn(double rest, double radius, double angle, double last) {
        return rest + radius * JointFrames.unwrapped(angle, (last - rest) / radius);
    }

    /** The reference's angle about a frame's x. Its rate is the gradient dotted with the reference's rate, as seen from the frame. */
    private double azimuth(JointFrames.WorldFrame frame, Vec3 gradient) {
        gradient.setCross(frame.axes[0], reference);
        gradient.scale(1 / (gradient.lengthSquared() + Tolerances.TINY));
        return Trig.atan2(reference.dot(frame.axes[2]), reference.dot(frame.axes[1]));
    }

    private double measurePulley(int joint) {
        frames.center(joint, 0, ofA).add(frames.shiftOfA).add(frames.a.arm);
        ofB.set(ofA).add(frames.offset).sub(table.getPoint(row, Mechanisms.POINTS + 3, vector));
        return ofA.sub(table.getPoint(row, Mechanisms.POINTS, vector)).normalize() + radiusB * ofB.normalize();
    }

    private double slideFrame(double last) {
        JointFrames.WorldFrame a = frames.a;
        Spline spline = table.spline(row);
        spline.project(vector.set(frames.offset).rotateBack(a.rotation).add(spline.start(reference)), last, onPath);
        vector.setDifference(onPath.position, reference).rotate(a.rotation);
        a.arm.add(vector);
        frames.offset.sub(vector);
        turnPerMetre.set(onPath.turnPerMetre).rotate(a.rotation);
        a.rotation.setProduct(a.rotation, onPath.rotation);
        a.findAxes();
        return onPath.distance;
    }
}
