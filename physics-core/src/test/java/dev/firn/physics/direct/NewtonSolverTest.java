package dev.firn.physics.direct;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.firn.physics.math.Mat3;
import dev.firn.physics.math.Vec3;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** On generated systems, the solution is held to the equations themselves: the balance of momentum, and each group's law. */
class NewtonSolverTest {
    private static final double STIFF = 1e6;

    /** One row to an interval, or three to a ball. */
    private record Group(int first, int size, double low, double high) {}

    private final NewtonSolver solver = new NewtonSolver();
    private final List<Group> groups = new ArrayList<>();
    private final List<double[]> jacobians = new ArrayList<>();
    private final List<Double> targets = new ArrayList<>();
    private Random random = new Random(0);
    private float[] inverseMasses = {};
    private double[] before = {};

    /** The extra links close loops, which fill the factor. With more rows than freedoms and no warm start, a solve may run out of steps, and must say so. */
    @ParameterizedTest
    @CsvSource({"1, 0, 100", "2, 0, 100", "6, 0, 100", "6, 3, 90", "20, 6, 50"})
    void itBalancesMomentumAndObeysEveryGroup(int bodies, int extraLinks, int leastSolved) {
        int solved = 0;
        for (int seed = 0; seed < 100; seed++) {
            generate(seed, bodies, extraLinks);
            if (!solver.solve(false)) {
                continue;
            }
            assertSolved(seed);

            solver.rows.beginShifts(1e-3);
            for (int row = 0; row < targets.size(); row++) {
                double shift = 0.01 * random.nextGaussian();
                solver.rows.shiftTarget(row, shift);
                targets.set(row, targets.get(row) + shift);
            }
            if (solver.solveAgain()) {
                assertSolved(seed);
                solved++;
            }
        }
        assertThat(solved).isGreaterThanOrEqualTo(leastSolved);
    }

    private void generate(int seed, int bodies, int extraLinks) {
        random = new Random(seed);
        groups.clear();
        jacobians.clear();
        targets.clear();
        solver.begin(bodies);
        inverseMasses = new float[9 * bodies];
        before = new double[6 * bodies];
        for (int body = 0; body < bodies; body++) {
            float inverse = (float) Math.exp(-4 * random.nextDouble());
            for (int axis = 0; axis < 6; axis++) {
                boolean locked = random.nextInt(20) == 0;
                inverseMasses[9 * body + axis] = locked ? 0 : inverse * (axis < 3 ? 1 : 1 + random.nextFloat());
                before[6 * body + axis] = locked ? 0 : random.nextGaussian();
            }
            solver.masses.set(body, inverseMasses, 9 * body);
        }
        System.arraycopy(before, 0, solver.velocities, 0, before.length);
        solver.rows.begin(1, 1);
        for (int body = 0; body < bodies; body++) {
            link(random.nextInt(body + 1) - 1, body);
        }
        for (int link = 0; link < extraLinks; link++) {
            int a = random.nextInt(bodies);
            link(a, (a + 1 + random.nextInt(bodies - 1)) % bodies);
        }
    }

    /** A lock, a stop, a capped motor and a ball of friction. */
    private void link(int a, int b) {
        solver.rows.join(0, a, new float[6], 0);
        solver.rows.join(1, b, new float[6], 0);
        double cap = 5 * random.nextDouble();
        addInterval(a, b, Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY);
        addInterval(a, b, 0, Double.POSITIVE_INFINITY);
        addInterval(a, b, -cap, cap);
        groups.add(new Group(targets.size(), 3, -cap, cap));
        for (int row = 0; row < 3; row++) {
            addRow(a, b);
        }
        solver.rows.closeBall(new Mat3().setDiagonal(STIFF, STIFF, STIFF), 0, cap);
    }

    private void addInterval(int a, int b, double low, double high) {
        groups.add(new Group(targets.size(), 1, low, high));
        addRow(a, b);
        solver.rows.closeInterval(STIFF, 0, low, high);
    }

    private void addRow(int a, int b) {
        Vec3[] parts = new Vec3[4];
        double[] jacobian = new double[before.length];
        for (int part = 0; part < 4; part++) {
            parts[part] = new Vec3(random.nextGaussian(), random.nextGaussian(), random.nextGaussian());
            int body = part < 2 ? a : b;
            if (body != Rows.FIXED) {
                parts[part].store(jacobian, 6 * body + 3 * (part % 2));
            }
        }
        double target = 0.1 * random.nextGaussian();
        jacobians.add(jacobian);
        targets.add(target);
        solver.rows.add(parts[0], parts[1], parts[2], parts[3], target, 0);
    }

    private void assertSolved(int seed) {
        for (int i = 0; i < before.length; i++) {
            double impulse = 0;
            double magnitude = 0;
            for (int row = 0; row < targets.size(); row++) {
                impulse += jacobians.get(row)[i] * solver.rows.impulse(row);
                magnitude += Math.abs(jacobians.get(row)[i] * solver.rows.impulse(row));
            }
            double inverse = inverseMasses[9 * (i / 6) + i % 6];
            assertThat(solver.velocities[i] - before[i])
                    .as("momentum of axis %s, seed %s", i, seed)
                    .isCloseTo(inverse * impulse, within(1e-4 + 0.005 * inverse * magnitude));
        }
        for (Group group : groups) {
            assertObeyed(group, seed);
        }
    }

    /** λ is the nearest point of its set to λ + m × (the speed that is missing), for any mass m. */
    private void assertObeyed(Group group, int seed) {
        double inverseMass = 0;
        for (int i = 0; i < group.size; i++) {
            inverseMass += solver.rows.inverseMass(group.first + i);
        }
        double[] impulses = new double[3];
        double[] moved = new double[3];
        for (int i = 0; i < group.size; i++) {
            int row = group.first + i;
            impulses[i] = solver.rows.impulse(row);
            double missing = targets.get(row) - impulses[i] / STIFF;
            for (int axis = 0; axis < before.length; axis++) {
                missing -= jacobians.get(row)[axis] * solver.velocities[axis];
            }
            moved[i] = impulses[i] + missing / inverseMass;
        }
        Vec3 impulse = new Vec3().load(impulses, 0);
        Vec3 nearest = group.size == 1
                ? new Vec3(Math.max(group.low, Math.min(group.high, moved[0])), 0, 0)
                : new Vec3().load(moved, 0).limit(group.high);
        assertThat(nearest.sub(impulse).length())
                .as("%s, seed %s", group, seed)
                .isLessThan(1e-4 / inverseMass + 0.011 * impulse.length());
    }
}
