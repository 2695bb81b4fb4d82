package dev.firn.physics.direct;

import static dev.firn.physics.direct.Rows.CHANGE;
import static dev.firn.physics.direct.Rows.GROUP_STRIDE;
import static dev.firn.physics.direct.Rows.HIGH;
import static dev.firn.physics.direct.Rows.IMPULSE;
import static dev.firn.physics.direct.Rows.INT_STRIDE;
import static dev.firn.physics.direct.Rows.LOW;
import static dev.firn.physics.direct.Rows.MODEL;
import static dev.firn.physics.direct.Rows.SLOPE;
import static dev.firn.physics.direct.Rows.STRIDE;
import static dev.firn.physics.direct.Rows.TRIAL;
import static dev.firn.physics.direct.Rows.WEIGHT;

import dev.firn.physics.math.Mat3;
import dev.firn.physics.math.Scalars;
import dev.firn.physics.math.Vec3;
import dev.firn.physics.support.SameBits;
import dev.firn.physics.support.Tolerances;

/** The law of each group of {@link Rows}, as Newton's method needs it. Each method goes over all the groups. */
final class Clamps {
    /** The results of {@link #measureAlongStep}. */
    double work;

    double curvature;

    private final Rows rows;
    private final Vec3 trial = new Vec3();
    private final Vec3 first = new Vec3();
    private final Vec3 second = new Vec3();
    private final Mat3 slope = new Mat3();
    private final Mat3 across = new Mat3();

    Clamps(Rows rows) {
        this.rows = rows;
    }

    /** The rows' change must be their J v. */
    void begin() {
        double[] r = rows.numbers;
        for (int group = 0; group < rows.groups; group++) {
            for (int i = 0, at = firstOf(group); i < sizeOf(group); i++, at += STRIDE) {
                r[at + IMPULSE] = r[at + Rows.PREVIOUS];
                r[at + TRIAL] = rows.groupNumbers[GROUP_STRIDE * group + Rows.MEMORY] * r[at + Rows.PREVIOUS];
                r[at + CHANGE] -= r[at + Rows.TARGET];
            }
            moveTrial(group, 1);
        }
        boundFriction();
    }

    /** Takes in the shifts of the targets, which the rows' change holds. */
    void followTargets() {
        for (int group = 0; group < rows.groups; group++) {
            moveTrial(group, -1);
        }
    }

    /** Sets the bounds of friction from the normal impulses as they are now estimated. */
    void boundFriction() {
        double[] g = rows.groupNumbers;
        for (int group = 0, at = 0; group < rows.groups; group++, at += GROUP_STRIDE) {
            if (g[at + Rows.FRICTION] > 0) {
                double load = rows.totalImpulse(
                        rows.groupInts[INT_STRIDE * group + Rows.FIRST_NORMAL],
                        rows.groupInts[INT_STRIDE * group + Rows.NORMALS]);
                g[at + HIGH] = g[at + Rows.FRICTION] * Scalars.max(0, load);
                g[at + LOW] = -g[at + HIGH];
            }
        }
    }

    /**
     * Writes each group's λ and G. Returns whether any G has changed.
     *
     * @param asBefore whether each is taken to be at its bounds, or not, as its previous impulse was. That is mostly right, and the first step
     *     is then the last.
     */
    boolean linearise(boolean asBefore) {
        boolean changed = false;
        double[] r = rows.numbers;
        double[] g = rows.groupNumbers;
        for (int group = 0, at = 0; group < rows.groups; group++, at += GROUP_STRIDE) {
            int row = firstOf(group);
            if (sizeOf(group) == 3) {
                changed |= lineariseBall(at, row, asBefore);
                continue;
            }
            double value = r[row + (asBefore ? IMPULSE : TRIAL)];
            double share = asBefore ? Tolerances.WELL_INSIDE_SHARE : 1;
            boolean inside = value > share * g[at + LOW] && value < share * g[at + HIGH];
            r[row + MODEL] = inside ? r[row + TRIAL] : Scalars.clamp(value, g[at + LOW], g[at + HIGH]);
            changed |= g[at + SLOPE] != (inside ? g[at + WEIGHT] : 0);
            g[at + SLOPE] = inside ? g[at + WEIGHT] : 0;
        }
        return changed;
    }

    /** At a share of the Newton step, finds Σ λ · change, and how fast that falls as the share grows. */
    void measureAlongStep(double share) {
        double[] r = rows.numbers;
        double[] g = rows.groupNumbers;
        double sum = 0;
        double fall = 0;
        for (int group = 0, at = 0; group < rows.groups; group++, at += GROUP_STRIDE) {
            int row = firstOf(group);
            if (sizeOf(group) == 1) {
                double change = r[row + CHANGE];
                double value = r[row + TRIAL] - share * g[at + WEIGHT] * change;
                double impulse = Scalars.clamp(value, g[at + LOW], g[at + HIGH]);
                sum += impulse * change;
                fall += impulse == value ? g[at + WEIGHT] * change * change : 0;
                continue;
            }
            second.set(load(row, CHANGE, first)).transformSymmetric(g, at + WEIGHT);
            double squared = load(row, TRIAL, trial).addScaled(second, -share).lengthSquared();
            double along = trial.dot(first);
            if (squared <= g[at + HIGH] * g[at + HIGH]) {
                sum += along;
                fall += second.dot(first);
            } else {
                double scale = g[at + HIGH] / Math.sqrt(squared);
                sum += scale * along;
                fall += scale * (second.dot(first) - along * trial.dot(second) / squared);
            }
        }
        work = sum;
        curvature = fall;
    }

    /** Takes a share of the Newton step. The model becomes the impulse that the whole step stands for, and the estimate that, clamped. */
    void advance(double share) {
        double[] r = rows.numbers;
        double[] g = rows.groupNumbers;
        for (int group = 0, at = 0; group < rows.groups; group++, at += GROUP_STRIDE) {
            int row = firstOf(group);
            moveTrial(group, share);
            if (sizeOf(group) == 1) {
                r[row + MODEL] -= g[at + SLOPE] * r[row + CHANGE];
                r[row + IMPULSE] = Scalars.clamp(r[row + MODEL], g[at + LOW], g[at + HIGH]);
            } else {
                load(row, MODEL, trial).sub(load(row, CHANGE, first).transformSymmetric(g, at + SLOPE));
                store(trial, row, MODEL);
                store(trial.limit(g[at + HIGH]), row, IMPULSE);
            }
        }
    }

    /** Whether a whole step's impulses obey the laws, to within a share of themselves or what would make a negligible speed. */
    boolean areObeyed(double share) {
        double[] r = rows.numbers;
        double[] g = rows.groupNumbers;
        for (int group = 0, at = 0; group < rows.groups; group++, at += GROUP_STRIDE) {
            int row = firstOf(group);
            double miss;
            double inverseMass = r[row + Rows.INVERSE_MASS];
            if (sizeOf(group) == 1) {
                miss = Math.abs(Scalars.clamp(r[row + TRIAL], g[at + LOW], g[at + HIGH]) - r[row + MODEL])
                        - share * Math.abs(r[row + IMPULSE]);
            } else {
                miss = load(row, TRIAL, trial)
                                .limit(g[at + HIGH])
                                .sub(load(row, MODEL, first))
                                .length()
                        - share * first.length();
                inverseMass += r[row + STRIDE + Rows.INVERSE_MASS] + r[row + 2 * STRIDE + Rows.INVERSE_MASS];
            }
            if (miss * inverseMass > Tolerances.NEWTON_SPEED) {
                return false;
            }
        }
        return true;
    }

    /**
     * The most work that the rows' targets can have done: that of motors, of springs and of the fixed bodies' motion. A soft spring's target is far
     * beyond any speed that it gives, so the work at these velocities bounds it too.
     */
    double activeWork(double[] velocities) {
        double sum = 0;
        for (int group = 0; group < rows.groups; group++) {
            double atTarget = 0;
            for (int i = 0, at = firstOf(group); i < sizeOf(group); i++, at += STRIDE) {
                atTarget += rows.numbers[at + IMPULSE] * rows.numbers[at + Rows.TARGET];
            }
            double atSpeed = 0;
            for (int i = 0, row = firstOf(group) / STRIDE; atTarget > 0 && i < sizeOf(group); i++, row++) {
                atSpeed += rows.impulse(row) * rows.rate(row, velocities);
            }
            sum += Scalars.max(0, Scalars.min(atTarget, atSpeed));
        }
        return sum;
    }

    int firstOf(int group) {
        return STRIDE * rows.groupInts[INT_STRIDE * group + Rows.FIRST_ROW];
    }

    int sizeOf(int group) {
        return rows.groupInts[INT_STRIDE * group + Rows.SIZE];
    }

    /**
     * Outside the ball, λ = radius × u for the trial's direction u, and the true G is zero along u. A sliding contact that is about to stick
     * would then overshoot, so the estimate p of λ / radius keeps 1 − p · u of it (after Chan, Golub and Mulet, 1999).
     */
    private boolean lineariseBall(int at, int row, boolean asBefore) {
        double[] g = rows.groupNumbers;
        double radius = g[at + HIGH];
        load(row, TRIAL, trial);
        load(row, IMPULSE, first);
        double inner = Tolerances.WELL_INSIDE_SHARE * radius;
        if (trial.lengthSquared() < radius * radius || (asBefore && first.lengthSquared() < inner * inner)) {
            store(trial, row, MODEL);
            boolean same = SameBits.areEqual(g, at + WEIGHT, at + SLOPE, 6);
            System.arraycopy(g, at + WEIGHT, g, at + SLOPE, 6);
            return !same;
        }
        boolean wasFlat = g[at + SLOPE] + g[at + SLOPE + 1] + g[at + SLOPE + 2] == 0;
        double length = trial.normalize();
        store(second.setScaled(trial, radius), row, MODEL);
        double lost = radius > 0 ? 1 - Math.sqrt(Scalars.clamp(1 - first.dot(trial) / radius, 0, 2)) : 0;
        second.setScaled(trial, lost);
        across.setSymmetric(
                1 - second.x * trial.x,
                1 - second.y * trial.y,
                1 - second.z * trial.z,
                -second.x * trial.y,
                -second.x * trial.z,
                -second.y * trial.z);
        slope.setSymmetric(
                        g[at + WEIGHT],
                        g[at + WEIGHT + 1],
                        g[at + WEIGHT + 2],
                        g[at + WEIGHT + 3],
                        g[at + WEIGHT + 4],
                        g[at + WEIGHT + 5])
                .rotateSymmetric(across)
                .scale(radius > 0 ? radius / length : 0)
                .storeSymmetric(g, at + SLOPE);
        return radius > 0 || !wasFlat;
    }

    private void moveTrial(int group, double share) {
        int row = firstOf(group);
        int at = GROUP_STRIDE * group + WEIGHT;
        if (sizeOf(group) == 1) {
            rows.numbers[row + TRIAL] -= share * rows.groupNumbers[at] * rows.numbers[row + CHANGE];
        } else {
            store(
                    load(row, TRIAL, trial)
                            .addScaled(load(row, CHANGE, first).transformSymmetric(rows.groupNumbers, at), -share),
                    row,
                    TRIAL);
        }
    }

    private Vec3 load(int row, int column, Vec3 out) {
        double[] r = rows.numbers;
        return out.set(r[row + column], r[row + STRIDE + column], r[row + 2 * STRIDE + column]);
    }

    private void store(Vec3 value, int row, int column) {
        rows.numbers[row + column] = value.x;
        rows.numbers[row + STRIDE + column] = value.y;
        rows.numbers[row + 2 * STRIDE + column] = value.z;
    }
}
