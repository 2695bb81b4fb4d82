package dev.firn.physics.solver;

import dev.firn.physics.direct.NewtonSolver;
import dev.firn.physics.direct.Rows;
import dev.firn.physics.math.Quat;
import dev.firn.physics.math.Vec3;
import dev.firn.physics.snapshot.IntList;
import dev.firn.physics.state.Bodies;
import dev.firn.physics.support.Tolerances;

/** Hands a run of packed bodies to a {@link NewtonSolver}, and takes their velocities back. One for each worker. */
public final class BodySystem {
    final NewtonSolver newton = new NewtonSolver();
    public final Rows rows = newton.rows;

    private final Bodies bodies;
    private final SolverBodies packed;
    private final IntList packedRows = new IntList("body of a system");
    private final Vec3 origin = new Vec3();
    private final Vec3 offset = new Vec3();
    private final Vec3 moment = new Vec3();

    BodySystem(Bodies bodies, SolverBodies packed) {
        this.bodies = bodies;
        this.packed = packed;
    }

    /**
     * The bodies are listed breadth first, and are eliminated in reverse. A soft constraint's stiffness goes with its effective mass, so a
     * light body gives way under a heavy one. Here that mass is a multiple of the whole system's, or of its inertia.
     */
    void begin(IntList list, int from, int to) {
        newton.begin(to - from);
        packedRows.resize(0);
        bodies.getPoint(list.get(from), Bodies.CENTER, origin);
        moment.zero();
        double mass = 0;
        double inertia = 0;
        for (int place = to - 1; place >= from; place--) {
            int body = list.get(place);
            int row = packed.rowOfBody(body);
            int index = packedRows.add(row);
            packed.motion[row + SolverBodies.SYSTEM_PLACE] = index + 1;
            newton.masses.set(index, packed.masses, row + SolverBodies.INVERSE_MASS);
            double own = bodies.getFloat(body, Bodies.MASS);
            double radius = bodies.getFloat(body, Bodies.OUTER_RADIUS);
            moment.addScaled(bodies.getPoint(body, Bodies.CENTER, offset).sub(origin), own);
            inertia += own * (offset.lengthSquared() + radius * radius);
            mass += own;
        }
        rows.begin(Tolerances.STIFFENING * mass, Tolerances.STIFFENING * (inertia - moment.lengthSquared() / mass));
    }

    /** Names the packed rows of the bodies that the next rows join. */
    public void join(int rowA, int rowB) {
        rows.join(0, (int) packed.motion[rowA + SolverBodies.SYSTEM_PLACE] - 1, packed.motion, rowA);
        rows.join(1, (int) packed.motion[rowB + SolverBodies.SYSTEM_PLACE] - 1, packed.motion, rowB);
    }

    /** xᵀ M x for one of its bodies. */
    double weigh(int row, double[] x) {
        return newton.masses.weigh((int) packed.motion[row + SolverBodies.SYSTEM_PLACE] - 1, x);
    }

    /** J v of a row that has been added. */
    public double speedOf(int row) {
        return rows.speed(row, newton.velocities);
    }

    /** Moves a body's rotation on by a substep at the velocities just solved for, and writes how far its centre goes. */
    public void predict(int row, double seconds, Quat rotation, Vec3 displacement) {
        int index = (int) packed.motion[row + SolverBodies.SYSTEM_PLACE] - 1;
        if (index == Rows.FIXED) {
            displacement.load(packed.motion, row);
            offset.load(packed.motion, row + 3);
        } else {
            displacement.load(newton.velocities, 6 * index);
            offset.load(newton.velocities, 6 * index + 3);
            if (packed.forces[row + SolverBodies.GYROSCOPIC_MODE] != 0) {
                offset.addScaled(newton.masses.precession(index, offset, moment), seconds / 2);
            }
        }
        displacement.scale(seconds);
        rotation.turn(offset, seconds);
    }

    /** From a column of one of the packed arrays. */
    void loadVelocities(float[] from, int column) {
        for (int index = 0; index < packedRows.size(); index++) {
            for (int i = 0; i < 6; i++) {
                newton.velocities[6 * index + i] = from[packedRows.get(index) + column + i];
            }
        }
    }

    /** Writes the velocities back, and lets the bodies go. */
    void end() {
        for (int index = 0; index < packedRows.size(); index++) {
            for (int i = 0; i < 6; i++) {
                packed.motion[packedRows.get(index) + i] = (float) newton.velocities[6 * index + i];
            }
            packed.motion[packedRows.get(index) + SolverBodies.SYSTEM_PLACE] = 0;
        }
    }
}
