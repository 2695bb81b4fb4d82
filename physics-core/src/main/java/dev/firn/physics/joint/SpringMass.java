package dev.firn.physics.joint;

import dev.firn.physics.math.Mat3;
import dev.firn.physics.math.Quat;
import dev.firn.physics.math.Scalars;
import dev.firn.physics.math.Vec3;
import dev.firn.physics.snapshot.Table;
import dev.firn.physics.state.Bodies;
import dev.firn.physics.state.JointAxes;
import dev.firn.physics.state.Joints;
import dev.firn.physics.state.Mechanisms;
import dev.firn.physics.state.WorldState;
import dev.firn.physics.support.Tolerances;
import java.util.Arrays;

/**
 * The mass by which a spring in hertz is scaled. It must not depend on the pose: a spring that is stretched while soft and let go while stiff
 * gives back more than it took. So it is the axis's effective mass as it would be with the joint's frames together, while the locks hold. A
 * pull from any direction is taken to pass through the centres of mass. Scratch.
 */
final class SpringMass {
    /** In place of an inverse mass: the spring is scaled by its row's present K. */
    static final double OF_THE_ROW = 0;

    /** Three slides, then three turns, as in a joint's locks. */
    private static final int FREEDOMS = 6;

    private final Bodies bodies;
    private final Joints joints;
    private final Mechanisms mechanisms;

    /** The freedom of each row of K, with the locked ones first. */
    private final int[] freedoms = new int[FREEDOMS];

    private final double[] packedK = new double[Ldlt.size(FREEDOMS)];
    private final double[] floors = new double[FREEDOMS];

    /** By freedom: the angular part of one body's Jacobian, in world axes. */
    private final Vec3[] levers = {new Vec3(), new Vec3(), new Vec3(), new Vec3(), new Vec3(), new Vec3()};

    private final Quat rotation = new Quat();
    private final Quat frame = new Quat();
    private final Mat3 matrix = new Mat3();
    private final Mat3 inverseInertia = new Mat3();
    private final Vec3 arm = new Vec3();
    private final Vec3 vector = new Vec3();

    SpringMass(WorldState state) {
        bodies = state.bodies;
        joints = state.joints;
        mechanisms = state.mechanisms;
    }

    /**
     * The K of a gear or a rack is constant as it is. An orientation's motor keeps its K too, though that varies, since no one inertia suits both a
     * limb's twist and its swing.
     */
    double inverse(int joint, int axis) {
        int mechanism = axis == JointAxes.SLIDE ? joints.getInt(joint, Joints.MECHANISM) : Table.NONE;
        if (mechanism != Table.NONE) {
            return switch (mechanisms.getInt(mechanism, Mechanisms.KIND)) {
                case Mechanisms.PULLEY -> ofPull(joint, mechanisms.getDouble(mechanism, Mechanisms.RADII + 1));
                case Mechanisms.PATH -> ofPull(joint, 1);
                default -> OF_THE_ROW;
            };
        } else if (axis == JointAxes.ORIENTATION) {
            return OF_THE_ROW;
        } else if (axis < JointAxes.RADIUS) {
            return ofHeaviest(joint, 1 << axis);
        } else if (JointFrames.isLinear(axis)) {
            return ofPull(joint, 1);
        }
        int twist = axis == JointAxes.ANGLE ? 0 : 1 << (JointAxes.TURN + axis - JointAxes.SWING);
        return ofHeaviest(joint, Joints.TURN_LOCKS & ~twist);
    }

    private double ofPull(int joint, double ratio) {
        return ofPullOn(joint, 0) + ratio * ratio * ofPullOn(joint, 1);
    }

    /** A body that is locked in place gives way only by turning. */
    private double ofPullOn(int joint, int side) {
        double inverse = inverseMass(joints.body(joint, side));
        if (inverse == 0 && place(joint, side)) {
            for (int slide = 0; slide < 3; slide++) {
                inverse += vector.set(levers[slide]).transform(inverseInertia).dot(levers[slide]);
            }
        }
        return inverse;
    }

    /** The least K of those in a set of freedoms that can move. */
    private double ofHeaviest(int joint, int wanted) {
        int locked = joints.getInt(joint, Joints.FLAGS) & (Joints.SLIDE_LOCKS | Joints.TURN_LOCKS);
        int locks = list(locked, 0);
        int rows = list(wanted & ~locked, locks);
        Arrays.fill(packedK, 0);
        Arrays.fill(floors, 0);
        addSide(joint, 0, rows);
        addSide(joint, 1, rows);
        Ldlt.factor(packedK, 0, rows, locks, floors);
        double least = OF_THE_ROW;
        for (int row = locks; row < rows; row++) {
            double own = packedK[Ldlt.index(row, row)];
            if (own > floors[row] && (least == OF_THE_ROW || own < least)) {
                least = own;
            }
        }
        return least;
    }

    /** Gives each freedom of a set a row, and returns the row after them. */
    private int list(int set, int firstRow) {
        int row = firstRow;
        for (int rest = set; rest != 0; rest &= rest - 1) {
            freedoms[row++] = Integer.numberOfTrailingZeros(rest);
        }
        return row;
    }

    private void addSide(int joint, int side, int rows) {
        if (!place(joint, side)) {
            return;
        }
        double inverseMass = inverseMass(joints.body(joint, side));
        double trace = inverseInertia.xx + inverseInertia.yy + inverseInertia.zz;
        for (int row = 0; row < rows; row++) {
            Vec3 lever = levers[freedoms[row]];
            double sliding = freedoms[row] < JointAxes.TURN ? inverseMass : 0;
            floors[row] += Tolerances.REDUNDANT_ROW_SHARE * (sliding + lever.lengthSquared() * trace);
            vector.set(lever).transform(inverseInertia);
            for (int other = 0; other <= row; other++) {
                packedK[Ldlt.index(row, other)] += vector.dot(levers[freedoms[other]]) + (other == row ? sliding : 0);
            }
        }
    }

    /** Along whichever axis the body is free to move. */
    private double inverseMass(int body) {
        if (!bodies.isDynamic(body)) {
            return 0;
        }
        bodies.inverseMass(body, vector);
        return Scalars.max(vector.x, Scalars.max(vector.y, vector.z));
    }

    /** Loads a side's inverse inertia, and its levers for the axes of its own frame. False if it is not dynamic. */
    private boolean place(int joint, int side) {
        int body = joints.body(joint, side);
        if (!bodies.isDynamic(body)) {
            return false;
        }
        bodies.getRotation(body, Bodies.ROTATION, rotation).normalize();
        bodies.inverseInertia(body, matrix.setRotation(rotation), inverseInertia);
        joints.getPoint(joint, Joints.ANCHOR + 3 * side, arm)
                .sub(bodies.getVector(body, Bodies.LOCAL_CENTER, vector))
                .transform(matrix);
        matrix.setRotation(frame.setProduct(rotation, joints.getRotation(joint, Joints.FRAME + 4 * side, frame)));
        levers[0].setCross(arm, levers[JointAxes.TURN].set(matrix.xx, matrix.yx, matrix.zx));
        levers[1].setCross(arm, levers[JointAxes.TURN + 1].set(matrix.xy, matrix.yy, matrix.zy));
        levers[2].setCross(arm, levers[JointAxes.TURN + 2].set(matrix.xz, matrix.yz, matrix.zz));
        return true;
    }
}
