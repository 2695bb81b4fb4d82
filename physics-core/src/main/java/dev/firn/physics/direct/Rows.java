package dev.firn.physics.direct;

import dev.firn.physics.math.Mat3;
import dev.firn.physics.math.Scalars;
import dev.firn.physics.math.Vec3;
import dev.firn.physics.support.Tolerances;
import java.util.Arrays;

/**
 * Constraint rows, each with a Jacobian for each of its two bodies, in groups of one or three. Every group obeys one law:
 *
 * <pre>
 * λ = clamp(memory × previous λ + W (target − J v))
 * </pre>
 *
 * One row is clamped to an interval, and three to a ball. With no memory the group is a spring and damper of weight W. With a memory of
 * 1 and a great weight it is rigid, since the next solve takes up what this one leaves (the augmented Lagrangian).
 *
 * <p>A constraint {@link #join}s its bodies, {@link #add}s a group's rows, and closes the group. Scratch.
 */
public final class Rows {
    /** A body that the system does not move. */
    public static final int FIXED = -1;

    /** Columns of {@link #numbers}, which begin with A's six numbers of the Jacobian and then B's. */
    static final int TARGET = 12;

    static final int PREVIOUS = 13;
    /** The row's own entry of K = J M⁻¹ Jᵀ. */
    static final int INVERSE_MASS = 14;
    /** What λ would be if it were not clamped. */
    static final int TRIAL = 15;
    /** How much a whole Newton step changes J v. */
    static final int CHANGE = 16;
    /** λ, as the Newton step takes it to be. */
    static final int MODEL = 17;
    /** The best estimate of λ. */
    static final int IMPULSE = 18;

    /** The part of J v that fixed bodies give. The target is kept less that. */
    private static final int FIXED_SPEED = 19;
    /** A's index, then B's. */
    private static final int BODIES = 20;

    private static final int SHIFT = 22;

    static final int STRIDE = 23;

    /** Columns of {@link #groupNumbers}: W, and the derivative G = −∂λ / ∂(J v), each one number or a symmetric six. */
    static final int WEIGHT = 0;

    static final int SLOPE = 6;
    static final int MEMORY = 12;
    static final int LOW = 13;
    /** Or the ball's radius. */
    static final int HIGH = 14;
    /** If it is not zero, the bounds are this times the sum of the normal rows' impulses. */
    static final int FRICTION = 15;

    static final int GROUP_STRIDE = 16;

    /** Columns of {@link #groupInts}. */
    static final int FIRST_ROW = 0;

    static final int SIZE = 1;
    static final int BODY_A = 2;
    static final int BODY_B = 3;
    static final int FIRST_NORMAL = 4;
    static final int NORMALS = 5;
    static final int INT_STRIDE = 6;

    double[] numbers = {};
    double[] groupNumbers = {};
    int[] groupInts = {};
    int count;
    int groups;

    private final Masses masses;
    private final int[] joined = new int[2];
    private final double[] fixedVelocities = new double[12];
    private int closed;
    private boolean anyOpen;
    private double mostShift;
    private double linearWeight;
    private double angularWeight;
    private final Vec3 linear = new Vec3();
    private final Vec3 angularA = new Vec3();
    private final Vec3 angularB = new Vec3();

    Rows(Masses masses) {
        this.masses = masses;
    }

    /** Drops all rows, and sets what {@link #stiffMass} gives for a linear and for an angular row. */
    public void begin(double linearWeight, double angularWeight) {
        count = 0;
        groups = 0;
        closed = 0;
        anyOpen = false;
        this.linearWeight = linearWeight;
        this.angularWeight = angularWeight;
    }

    /** Names one side of the next rows. The six velocities count only if the body is {@link #FIXED}. */
    public void join(int side, int body, float[] velocities, int from) {
        joined[side] = body;
        for (int i = 0; i < 6; i++) {
            fixedVelocities[6 * side + i] = body == FIXED ? velocities[from + i] : 0;
        }
    }

    /** Adds J = [−d, −rA × d, d, rB × d]. */
    public int addLinear(Vec3 direction, Vec3 armA, Vec3 armB, double target, double previous) {
        return add(
                linear.setScaled(direction, -1),
                angularA.setCross(direction, armA),
                direction,
                angularB.setCross(armB, direction),
                target,
                previous);
    }

    /** Adds J = [0, −d, 0, d]. */
    public int addAngular(Vec3 direction, double target, double previous) {
        return add(linear.zero(), angularA.setScaled(direction, -1), linear, direction, target, previous);
    }

    /** Adds any row, and returns its index. */
    public int add(Vec3 linearA, Vec3 angularA, Vec3 linearB, Vec3 angularB, double target, double previous) {
        if (STRIDE * count == numbers.length) {
            numbers = Arrays.copyOf(numbers, STRIDE * (64 + 2 * count));
        }
        int at = STRIDE * count;
        linearA.store(numbers, at);
        angularA.store(numbers, at + 3);
        linearB.store(numbers, at + 6);
        angularB.store(numbers, at + 9);
        double inverseMass = 0;
        double fixedSpeed = 0;
        for (int side = 0; side < 2; side++) {
            if (joined[side] == FIXED) {
                fixedSpeed += Sixes.dot(numbers, at + 6 * side, fixedVelocities, 6 * side);
            } else {
                inverseMass += masses.weighInversely(joined[side], numbers, at + 6 * side);
            }
        }
        numbers[at + TARGET] = target - fixedSpeed;
        numbers[at + SHIFT] = 0;
        numbers[at + FIXED_SPEED] = fixedSpeed;
        numbers[at + BODIES] = joined[0];
        numbers[at + BODIES + 1] = joined[1];
        numbers[at + PREVIOUS] = inverseMass > 0 ? previous : 0;
        numbers[at + INVERSE_MASS] = inverseMass;
        return count++;
    }

    /** J v, given the system's velocities. */
    public double speed(int row, double[] velocities) {
        return numbers[STRIDE * row + FIXED_SPEED] + rate(row, velocities);
    }

    /** The same, as if the fixed bodies were still. */
    double rate(int row, double[] velocities) {
        int at = STRIDE * row;
        double sum = 0;
        for (int side = 0; side < 2; side++) {
            int body = (int) numbers[at + BODIES + side];
            sum += body == FIXED ? 0 : Sixes.dot(numbers, at + 6 * side, velocities, 6 * body);
        }
        return sum;
    }

    /** The same for the row whose numbers begin at {@code at}, in a loop that has its bodies at hand. */
    double rate(int at, int a, int b, double[] x) {
        return (a == FIXED ? 0 : Sixes.dot(numbers, at, x, 6 * a))
                + (b == FIXED ? 0 : Sixes.dot(numbers, at + 6, x, 6 * b));
    }

    int intOf(int group, int column) {
        return groupInts[INT_STRIDE * group + column];
    }

    /** Changes a row's target. */
    public void addToTarget(int row, double change) {
        numbers[STRIDE * row + TARGET] += change;
    }

    /** Between a solve and {@link NewtonSolver#solveAgain}: leaves every target as it is, until it is shifted. */
    public void beginShifts(double substepSeconds) {
        mostShift = Tolerances.MAX_CURVATURE / substepSeconds;
        for (int row = 0; row < count; row++) {
            numbers[STRIDE * row + CHANGE] = 0;
        }
    }

    /** From the target that the row was added with. A greater shift is the jump of a measure at its singularity, and is cut short. */
    public void shiftTarget(int row, double wanted) {
        double shift = Scalars.clamp(wanted, -mostShift, mostShift);
        double change = shift - numbers[STRIDE * row + SHIFT];
        addToTarget(row, change);
        numbers[STRIDE * row + CHANGE] = change;
        numbers[STRIDE * row + SHIFT] = shift;
    }

    /** The work that the impulses would do over the last shifts. Those that are too small to keep a body awake do not count. */
    public double workOfShifts() {
        double sum = 0;
        for (int at = 0; at < STRIDE * count; at += STRIDE) {
            sum += Math.abs(numbers[at + CHANGE]) > Tolerances.NEWTON_SPEED
                    ? Math.abs(numbers[at + IMPULSE] * numbers[at + CHANGE])
                    : 0;
        }
        return sum;
    }

    /** The work that the impulses do over the whole of the shifts. */
    public double workOfCurvature() {
        double sum = 0;
        for (int at = 0; at < STRIDE * count; at += STRIDE) {
            sum += numbers[at + IMPULSE] * numbers[at + SHIFT];
        }
        return sum;
    }

    /**
     * The most work that the targets can have done: that of motors, of springs and of the fixed bodies' motion. A soft spring's target is far
     * beyond any speed that it gives, so the work at these velocities bounds it too.
     */
    double activeWork(double[] velocities) {
        double sum = 0;
        for (int at = 0; at < INT_STRIDE * groups; at += INT_STRIDE) {
            int first = groupInts[at + FIRST_ROW];
            int end = first + groupInts[at + SIZE];
            double atTarget = 0;
            for (int row = first; row < end; row++) {
                atTarget += impulse(row) * numbers[STRIDE * row + TARGET];
            }
            double atSpeed = 0;
            for (int row = first; atTarget > 0 && row < end; row++) {
                atSpeed += impulse(row) * rate(row, velocities);
            }
            sum += Scalars.max(0, Scalars.min(atTarget, atSpeed));
        }
        return sum;
    }

    /** The greatest speed, parting or closing, that a row which can only push has been solved for, and has pushed to have. */
    public double fastestBias() {
        double fastest = 0;
        for (int group = 0; group < groups; group++) {
            int at = STRIDE * intOf(group, FIRST_ROW);
            if (groupNumbers[GROUP_STRIDE * group + LOW] == 0 && numbers[at + IMPULSE] > 0) {
                double bias = numbers[at + TARGET] + numbers[at + FIXED_SPEED] - numbers[at + SHIFT];
                fastest = Scalars.max(Math.abs(bias), fastest);
            }
        }
        return fastest;
    }

    /** The row's own entry of K = J M⁻¹ Jᵀ. */
    public double inverseMass(int row) {
        return numbers[STRIDE * row + INVERSE_MASS];
    }

    /** A mass for the row that is great beside all that it could bear, or zero if nothing can move along it. */
    public double stiffMass(int row) {
        int at = STRIDE * row;
        // An angular row may be in metres at some radius.
        double wanted = numbers[at + 6] == 0 && numbers[at + 7] == 0 && numbers[at + 8] == 0
                ? angularWeight / Scalars.min(1, linear.load(numbers, at + 9).lengthSquared())
                : linearWeight;
        if (!(inverseMass(row) > 0)) {
            return 0;
        }
        return wanted * inverseMass(row) < Tolerances.MAX_STIFF_MASS_RATIO
                ? wanted
                : Tolerances.MAX_STIFF_MASS_RATIO / inverseMass(row);
    }

    /**
     * The same for a spring that is this many metres or radians open. The mass fades toward the row's own, so that constraints which
     * contradict each other pull with a bounded force.
     */
    public double stiffMass(int row, double opening) {
        double stiff = stiffMass(row);
        anyOpen |= opening > Tolerances.STIFF_OPENING;
        return opening > Tolerances.STIFF_OPENING && stiff > 0
                ? Scalars.clamp(1 / inverseMass(row), stiff * Tolerances.STIFF_OPENING / opening, stiff)
                : stiff;
    }

    /** Whether any spring is so far open that its mass has faded. Closing it does work, so the system's energy says little. */
    public boolean anyOpen() {
        return anyOpen;
    }

    /** Makes the last row a group, with low ≤ 0 ≤ high. */
    public void closeInterval(double weight, double memory, double low, double high) {
        int at = close(memory, low, high);
        groupNumbers[at + WEIGHT] = weight;
    }

    /** Makes the last three rows a group. */
    public void closeBall(Mat3 weight, double memory, double radius) {
        int at = close(memory, -radius, radius);
        weight.storeSymmetric(groupNumbers, at + WEIGHT);
    }

    /** Bounds the last group by Coulomb's law instead. */
    public void boundByFriction(double coefficient, int firstNormalRow, int normalRows) {
        groupNumbers[GROUP_STRIDE * (groups - 1) + FRICTION] = coefficient;
        groupInts[INT_STRIDE * (groups - 1) + FIRST_NORMAL] = firstNormalRow;
        groupInts[INT_STRIDE * (groups - 1) + NORMALS] = normalRows;
    }

    /** Makes every group start from nothing. */
    public void forgetPrevious() {
        for (int row = 0; row < count; row++) {
            numbers[STRIDE * row + PREVIOUS] = 0;
        }
    }

    public int count() {
        return count;
    }

    /** Once the system is solved. */
    public double impulse(int row) {
        return numbers[STRIDE * row + IMPULSE];
    }

    public double totalImpulse(int firstRow, int rows) {
        double sum = 0;
        for (int row = firstRow; row < firstRow + rows; row++) {
            sum += impulse(row);
        }
        return sum;
    }

    /** Writes what a run of rows gave B: the impulse, and its moment about B's centre of mass. */
    public void sumOnB(int from, int to, Vec3 impulse, Vec3 moment) {
        impulse.zero();
        moment.zero();
        for (int row = from; row < to; row++) {
            impulse.addScaled(numbers, STRIDE * row + 6, impulse(row));
            moment.addScaled(numbers, STRIDE * row + 9, impulse(row));
        }
    }

    private int close(double memory, double low, double high) {
        if (GROUP_STRIDE * groups == groupNumbers.length) {
            groupNumbers = Arrays.copyOf(groupNumbers, GROUP_STRIDE * (64 + 2 * groups));
            groupInts = Arrays.copyOf(groupInts, INT_STRIDE * (64 + 2 * groups));
        }
        groupInts[INT_STRIDE * groups + FIRST_ROW] = closed;
        groupInts[INT_STRIDE * groups + SIZE] = count - closed;
        groupInts[INT_STRIDE * groups + BODY_A] = joined[0];
        groupInts[INT_STRIDE * groups + BODY_B] = joined[1];
        closed = count;
        int at = GROUP_STRIDE * groups++;
        groupNumbers[at + MEMORY] = memory;
        groupNumbers[at + LOW] = low;
        groupNumbers[at + HIGH] = high;
        groupNumbers[at + FRICTION] = 0;
        return at;
    }
}
