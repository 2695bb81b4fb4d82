package dev.firn.physics.direct;

import static dev.firn.physics.direct.Rows.CHANGE;
import static dev.firn.physics.direct.Rows.GROUP_STRIDE;
import static dev.firn.physics.direct.Rows.HIGH;
import static dev.firn.physics.direct.Rows.IMPULSE;
import static dev.firn.physics.direct.Rows.LOW;
import static dev.firn.physics.direct.Rows.MODEL;
import static dev.firn.physics.direct.Rows.SLOPE;
import static dev.firn.physics.direct.Rows.STRIDE;
import static dev.firn.physics.direct.Rows.TRIAL;
import static dev.firn.physics.direct.Rows.WEIGHT;

import dev.firn.physics.math.Mat3;
import dev.firn.physics.math.Scalars;
import dev.firn.physics.math.Vec3;
import dev.firn.physics.snapshot.IntList;
import dev.firn.physics.support.Tolerances;
import java.util.Arrays;

/** The law of each group of {@link Rows}, as Newton's method needs it. A group without bounds is linear, so the iterations pass it by. */
final class Clamps {
    /** The results of {@link #measureAlongStep}. */
    double work;

    double curvature;

    private final Rows rows;
    private final NewtonEquations equations;
    private final IntList bounded = new IntList("bounded group");
    private final IntList unbounded = new IntList("group without bounds");
    private final Vec3 trial = new Vec3();
    private final Vec3 first = new Vec3();
    private final Vec3 second = new Vec3();
    private final Mat3 slope = new Mat3();
    private final Mat3 across = new Mat3();

    Clamps(Rows rows, NewtonEquations equations) {
        this.rows = rows;
        this.equations = equations;
    }

    /** @param holdsPrevious whether the velocities already hold the rows' previous impulses */
    void begin(double[] velocities, boolean holdsPrevious) {
        double[] r = rows.numbers;
        double[] g = rows.groupNumbers;
        bounded.resize(0);
        unbounded.resize(0);
        for (int group = 0, at = 0; group < rows.groups; group++, at += GROUP_STRIDE) {
            measure(group, velocities);
            for (int i = 0, row = firstOf(group); i < sizeOf(group); i++, row += STRIDE) {
                double previous = r[row + Rows.PREVIOUS];
                r[row + IMPULSE] = previous;
                r[row + MODEL] = holdsPrevious ? previous : 0;
                r[row + TRIAL] = g[at + Rows.MEMORY] * previous;
                r[row + CHANGE] -= r[row + Rows.TARGET];
            }
            subtractChange(group, TRIAL, WEIGHT, 1);
            Arrays.fill(g, at + SLOPE, at + SLOPE + 6, 0);
            (g[at + LOW] == Double.NEGATIVE_INFINITY && g[at + HIGH] == Double.POSITIVE_INFINITY ? unbounded : bounded)
                    .add(group);
        }
        boundFriction();
    }

    /** Takes in the shifts of the targets, which the rows' change holds. */
    void followTargets() {
        for (int group = 0; group < rows.groups; group++) {
            subtractChange(group, TRIAL, WEIGHT, -1);
        }
    }

    /** Sets the bounds of friction from the normal impulses as they are now estimated. */
    void boundFriction() {
        double[] g = rows.groupNumbers;
        for (int i = 0; i < bounded.size(); i++) {
            int group = bounded.get(i);
            int at = GROUP_STRIDE * group;
            if (g[at + Rows.FRICTION] > 0) {
                g[at + HIGH] = coulombBound(group);
                g[at + LOW] = -g[at + HIGH];
            }
        }
    }

    /**
     * Writes every group's λ and G, and adds their changes to the equations.
     *
     * @param asBefore whether each is taken to be at its bounds, or not, as its previous impulse was. That is mostly right, and the first step
     *     is then the last.
     */
    void lineariseAll(boolean asBefore) {
        for (int group = 0; group < rows.groups; group++) {
            linearise(group, asBefore);
        }
    }

    /** The same after a step. */
    void lineariseBounded() {
        for (int i = 0; i < bounded.size(); i++) {
            linearise(bounded.get(i), false);
        }
    }

    /** Takes a whole Newton step. The model becomes the impulse that it stands for, and the estimate that, clamped. */
    void takeStep(double[] step) {
        for (int i = 0; i < bounded.size(); i++) {
            follow(bounded.get(i), step);
        }
    }

    /** Takes back a share of that step, and keeps the estimates. */
    void takeBack(double share) {
        for (int i = 0; i < bounded.size(); i++) {
            subtractChange(bounded.get(i), TRIAL, WEIGHT, -share);
            subtractChange(bounded.get(i), MODEL, SLOPE, -share);
        }
    }

    /** Brings the groups without bounds through all the steps at once. */
    void finish(double[] change) {
        for (int i = 0; i < unbounded.size(); i++) {
            follow(unbounded.get(i), change);
        }
    }

    /** A share back from the end of the step, finds Σ (λ − model) · change, and how fast that falls along the step. */
    void measureAlongStep(double back) {
        double[] r = rows.numbers;
        double[] g = rows.groupNumbers;
        double sum = 0;
        double fall = 0;
        for (int i = 0; i < bounded.size(); i++) {
            int at = GROUP_STRIDE * bounded.get(i);
            int row = firstOf(bounded.get(i));
            if (sizeOf(bounded.get(i)) == 1) {
                double change = r[row + CHANGE];
                double value = r[row + TRIAL] + back * (g[at + WEIGHT] * change);
                double impulse = Scalars.clamp(value, g[at + LOW], g[at + HIGH]);
                sum += (impulse - (r[row + MODEL] + back * (g[at + SLOPE] * change))) * change;
                fall += ((impulse == value ? g[at + WEIGHT] : 0) - g[at + SLOPE]) * change * change;
                continue;
            }
            load(row, CHANGE, first);
            double modelled =
                    second.set(first).transformSymmetric(g, at + SLOPE).dot(first);
            double model = load(row, MODEL, trial).addScaled(second, back).dot(first);
            second.set(first).transformSymmetric(g, at + WEIGHT);
            double squared = load(row, TRIAL, trial).addScaled(second, back).lengthSquared();
            double along = trial.dot(first);
            if (squared <= g[at + HIGH] * g[at + HIGH]) {
                sum += along - model;
                fall += second.dot(first) - modelled;
            } else {
                double scale = g[at + HIGH] / Math.sqrt(squared);
                sum += scale * along - model;
                fall += scale * (second.dot(first) - along * trial.dot(second) / squared) - modelled;
            }
        }
        work = sum;
        curvature = fall;
    }

    /**
     * How far a whole step's impulses are from the laws, as the greatest speed of a row. A group is near its law if its impulse is within a share of what
     * the law gives. It is near too if a Gauss-Seidel sweep would hardly change it (the natural residual), since the weight magnifies any speed.
     */
    double greatestMiss() {
        double[] g = rows.groupNumbers;
        double greatest = 0;
        for (int i = 0; i < bounded.size(); i++) {
            int at = GROUP_STRIDE * bounded.get(i);
            greatest = Scalars.max(
                    missOf(bounded.get(i), g[at + LOW], g[at + HIGH], Tolerances.NEWTON_IMPULSE_SHARE), greatest);
        }
        return greatest;
    }

    /** The same for friction alone, against the bounds that {@link #boundFriction} would now set. */
    double greatestMissOfCoulomb() {
        double greatest = 0;
        for (int i = 0; i < bounded.size(); i++) {
            int group = bounded.get(i);
            if (rows.groupNumbers[GROUP_STRIDE * group + Rows.FRICTION] > 0) {
                double bound = coulombBound(group);
                greatest = Scalars.max(missOf(group, -bound, bound, Tolerances.FRICTION_BOUND_SHARE), greatest);
            }
        }
        return greatest;
    }

    private double coulombBound(int group) {
        double load = rows.totalImpulse(rows.intOf(group, Rows.FIRST_NORMAL), rows.intOf(group, Rows.NORMALS));
        return rows.groupNumbers[GROUP_STRIDE * group + Rows.FRICTION] * Scalars.max(0, load);
    }

    private double missOf(int group, double low, double high, double share) {
        return sizeOf(group) == 1 ? missOfRow(group, low, high, share) : missOfBall(group, high, share);
    }

    private double missOfRow(int group, double low, double high, double share) {
        double[] r = rows.numbers;
        double[] g = rows.groupNumbers;
        int at = GROUP_STRIDE * group;
        int row = firstOf(group);
        double model = r[row + MODEL];
        double miss = Math.abs(Scalars.clamp(r[row + TRIAL], low, high) - model) - share * Math.abs(r[row + IMPULSE]);
        if (miss <= 0) {
            return 0;
        }
        double inverseMass = r[row + Rows.INVERSE_MASS];
        double swept = model + (r[row + TRIAL] - model) / (1 + g[at + WEIGHT] * inverseMass);
        return inverseMass * Scalars.min(miss, Math.abs(Scalars.clamp(swept, low, high) - model));
    }

    private double missOfBall(int group, double radius, double share) {
        double[] r = rows.numbers;
        double[] g = rows.groupNumbers;
        int at = GROUP_STRIDE * group;
        int row = firstOf(group);
        load(row, MODEL, first);
        second.set(load(row, TRIAL, trial)).limit(radius).sub(first);
        double miss = second.isZero() ? 0 : second.length() - share * first.length();
        if (miss <= 0) {
            return 0;
        }
        double inverseMass = r[row + Rows.INVERSE_MASS]
                + r[row + STRIDE + Rows.INVERSE_MASS]
                + r[row + 2 * STRIDE + Rows.INVERSE_MASS];
        trial.sub(first).scale(1 / (1 + g[at + WEIGHT] * inverseMass)).add(first);
        return inverseMass * Scalars.min(miss, trial.limit(radius).sub(first).length());
    }

    private void linearise(int group, boolean asBefore) {
        if (sizeOf(group) == 3) {
            lineariseBall(group, asBefore);
            return;
        }
        double[] r = rows.numbers;
        double[] g = rows.groupNumbers;
        int at = GROUP_STRIDE * group;
        int row = firstOf(group);
        double value = r[row + (asBefore ? IMPULSE : TRIAL)];
        double share = asBefore ? Tolerances.WELL_INSIDE_SHARE : 1;
        boolean inside = value > share * g[at + LOW] && value < share * g[at + HIGH];
        setModel(group, row, inside ? r[row + TRIAL] : Scalars.clamp(value, g[at + LOW], g[at + HIGH]));
        double next = inside ? g[at + WEIGHT] : 0;
        if (next != g[at + SLOPE]) {
            equations.addSlope(
                    rows.intOf(group, Rows.BODY_A), rows.intOf(group, Rows.BODY_B), row, next - g[at + SLOPE]);
            g[at + SLOPE] = next;
        }
    }

    /**
     * Outside the ball, λ = radius × u for the trial's direction u, and the true G is zero along u. A sliding contact that is about to stick
     * would then overshoot, so the estimate p of λ / radius keeps 1 − p · u of it (after Chan, Golub and Mulet, 1999).
     */
    private void lineariseBall(int group, boolean asBefore) {
        double[] g = rows.groupNumbers;
        int at = GROUP_STRIDE * group;
        int row = firstOf(group);
        double radius = g[at + HIGH];
        load(row, TRIAL, trial);
        load(row, IMPULSE, first);
        slope.setSymmetric(
                g[at + WEIGHT],
                g[at + WEIGHT + 1],
                g[at + WEIGHT + 2],
                g[at + WEIGHT + 3],
                g[at + WEIGHT + 4],
                g[at + WEIGHT + 5]);
        double inner = Tolerances.WELL_INSIDE_SHARE * radius;
        if (radius == 0) {
            trial.zero();
            slope.setDiagonal(0, 0, 0);
        } else if (trial.lengthSquared() >= radius * radius && !(asBefore && first.lengthSquared() < inner * inner)) {
            double length = trial.normalize();
            second.setScaled(trial, 1 - Math.sqrt(Scalars.clamp(1 - first.dot(trial) / radius, 0, 2)));
            across.setSymmetric(
                    1 - second.x * trial.x,
                    1 - second.y * trial.y,
                    1 - second.z * trial.z,
                    -second.x * trial.y,
                    -second.x * trial.z,
                    -second.y * trial.z);
            slope.rotateSymmetric(across).scale(radius / length);
            trial.scale(radius);
        }
        setModel(group, row, trial.x);
        setModel(group, row + STRIDE, trial.y);
        setModel(group, row + 2 * STRIDE, trial.z);
        int old = at + SLOPE;
        addSlopes(group, 0, slope.xx - g[old], slope.xy - g[old + 3], slope.xz - g[old + 4]);
        addSlopes(group, 1, slope.xy - g[old + 3], slope.yy - g[old + 1], slope.yz - g[old + 5]);
        addSlopes(group, 2, slope.xz - g[old + 4], slope.yz - g[old + 5], slope.zz - g[old + 2]);
        slope.storeSymmetric(g, old);
    }

    private void setModel(int group, int row, double impulse) {
        double added = impulse - rows.numbers[row + MODEL];
        if (added != 0) {
            equations.addImpulse(rows.intOf(group, Rows.BODY_A), rows.intOf(group, Rows.BODY_B), row, added);
            rows.numbers[row + MODEL] = impulse;
        }
    }

    private void addSlopes(int group, int index, double x, double y, double z) {
        if (x != 0 || y != 0 || z != 0) {
            int row = firstOf(group);
            equations.addSlopes(
                    rows.intOf(group, Rows.BODY_A), rows.intOf(group, Rows.BODY_B), row + STRIDE * index, row, x, y, z);
        }
    }

    private void follow(int group, double[] step) {
        double[] r = rows.numbers;
        double[] g = rows.groupNumbers;
        int at = GROUP_STRIDE * group;
        int row = firstOf(group);
        measure(group, step);
        subtractChange(group, TRIAL, WEIGHT, 1);
        subtractChange(group, MODEL, SLOPE, 1);
        if (sizeOf(group) == 1) {
            r[row + IMPULSE] = Scalars.clamp(r[row + MODEL], g[at + LOW], g[at + HIGH]);
        } else {
            load(row, MODEL, trial).limit(g[at + HIGH]);
            r[row + IMPULSE] = trial.x;
            r[row + STRIDE + IMPULSE] = trial.y;
            r[row + 2 * STRIDE + IMPULSE] = trial.z;
        }
    }

    /** Writes J x as its rows' change. */
    private void measure(int group, double[] x) {
        double[] r = rows.numbers;
        int a = rows.intOf(group, Rows.BODY_A);
        int b = rows.intOf(group, Rows.BODY_B);
        int row = firstOf(group);
        r[row + CHANGE] = rows.rate(row, a, b, x);
        if (sizeOf(group) == 3) {
            r[row + STRIDE + CHANGE] = rows.rate(row + STRIDE, a, b, x);
            r[row + 2 * STRIDE + CHANGE] = rows.rate(row + 2 * STRIDE, a, b, x);
        }
    }

    /** column −= share × (W or G) × change. While a group is inside its bounds, its trial and its model stay equal to the bit. */
    private void subtractChange(int group, int column, int matrix, double share) {
        double[] r = rows.numbers;
        double[] g = rows.groupNumbers;
        int row = firstOf(group);
        int at = GROUP_STRIDE * group + matrix;
        double x = r[row + CHANGE];
        if (sizeOf(group) == 1) {
            r[row + column] -= share * (g[at] * x);
            return;
        }
        double y = r[row + STRIDE + CHANGE];
        double z = r[row + 2 * STRIDE + CHANGE];
        r[row + column] -= share * (g[at] * x + g[at + 3] * y + g[at + 4] * z);
        r[row + STRIDE + column] -= share * (g[at + 3] * x + g[at + 1] * y + g[at + 5] * z);
        r[row + 2 * STRIDE + column] -= share * (g[at + 4] * x + g[at + 5] * y + g[at + 2] * z);
    }

    private Vec3 load(int row, int column, Vec3 out) {
        double[] r = rows.numbers;
        return out.set(r[row + column], r[row + STRIDE + column], r[row + 2 * STRIDE + column]);
    }

    private int firstOf(int group) {
        return STRIDE * rows.intOf(group, Rows.FIRST_ROW);
    }

    private int sizeOf(int group) {
        return rows.intOf(group, Rows.SIZE);
    }
}
