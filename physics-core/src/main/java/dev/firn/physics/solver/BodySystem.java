package dev.firn.physics.solver;

import dev.firn.physics.direct.NewtonSolver;
import dev.firn.physics.direct.Rows;
import dev.firn.physics.math.Quat;
import dev.firn.physics.math.Scalars;
import dev.firn.physics.math.Vec3;
import dev.firn.physics.snapshot.IntList;
import dev.firn.physics.state.Bodies;
import dev.firn.physics.support.Tolerances;

/** Hands a run of packed bodies to a {@link NewtonSolver}, and takes their velocities back. One for each worker. */
public final class BodySystem {
    final NewtonSolver newton = new NewtonSolver();
    public final Rows rows = newton.rows;

    /** Of all its bodies. */
    private double mass;

    /** The packed row of a kinematic body that its rows join, or else that of all that is still. */
    private int carrierRow;

    private final Bodies bodies;
    private final SolverBodies packed;
    private final Precession precession;
    private final IntList packedRows = new IntList("body of a system");
    private final Vec3 origin = new Vec3();
    private final Vec3 offset = new Vec3();
    private final Vec3 moment = new Vec3();
    private final Quat turned = new Quat();

    /** Four to a body. */
    private double[] predicted = {};

    BodySystem(Bodies bodies, SolverBodies packed) {
        this.bodies = bodies;
        this.packed = packed;
        precession = new Precession(bodies);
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
        carrierRow = 0;
        mass = 0;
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

    /** The kinetic energy under which it may be at rest, and no error of energy matters. */
    double energyOfRest() {
        return 0.5 * mass * Tolerances.SLEEP_SPEED * Tolerances.SLEEP_SPEED;
    }

    /** Its kinetic energy as seen from what carries it, so that a swing on a train is judged as one on the ground is. */
    double energyOnCarrier() {
        double energy = newton.kineticEnergy();
        origin.load(packed.motion, carrierRow);
        for (int index = 0; carrierRow != 0 && index < packedRows.size(); index++) {
            energy += bodies.getFloat(packed.bodyOf(packedRows.get(index)), Bodies.MASS)
                    * (origin.lengthSquared() / 2 - origin.dot(newton.velocities, 6 * index));
        }
        return Scalars.max(0, energy);
    }

    /** The kinetic energy that its bodies cannot exceed under a speed cap: half of it by moving, and half by turning. */
    double mostEnergyUnder(double speedCap) {
        return mass * speedCap * speedCap;
    }

    /** Names the packed rows of the bodies that the next rows join. */
    public void join(int rowA, int rowB) {
        joinSide(0, rowA);
        joinSide(1, rowB);
    }

    private void joinSide(int side, int row) {
        int index = indexOf(row);
        rows.join(side, index, packed.motion, row);
        carrierRow = index == Rows.FIXED && row != 0 ? row : carrierRow;
    }

    /** What the last solve did to one of its bodies. */
    void changeOf(int row, Vec3 linear, Vec3 angular) {
        linear.load(newton.change, 6 * indexOf(row));
        angular.load(newton.change, 6 * indexOf(row) + 3);
    }

    /** The same as six momenta. */
    void momentumOfChange(int row, double[] out) {
        newton.masses.multiply(indexOf(row), newton.change, out, 0);
    }

    /** J v of a row that has been added. */
    public double speedOf(int row) {
        return rows.speed(row, newton.velocities);
    }

    /** Finds where a substep at the velocities just solved for will turn each of its bodies, exactly as the {@link Integrator} will. */
    public void predictRotations(double seconds) {
        if (predicted.length < 4 * packedRows.size()) {
            predicted = new double[8 * packedRows.size()];
        }
        for (int index = 0; index < packedRows.size(); index++) {
            int row = packedRows.get(index);
            offset.load(newton.velocities, 6 * index + 3);
            packed.rotation(row, turned);
            if (packed.forces[row + SolverBodies.GYROSCOPIC_MODE] == 0) {
                turned.turn(offset, seconds);
            } else {
                precession.select(packed.bodyOf(row));
                precession.turnFreely(offset, turned, seconds);
            }
            turned.store(predicted, 4 * index);
        }
    }

    /** After that: moves any body's rotation on by the substep, and writes how far its centre goes. */
    public void predict(int row, double seconds, Quat rotation, Vec3 displacement) {
        int index = indexOf(row);
        if (index == Rows.FIXED) {
            displacement.load(packed.motion, row).scale(seconds);
            rotation.turn(offset.load(packed.motion, row + 3), seconds);
        } else {
            displacement.load(newton.velocities, 6 * index).scale(seconds);
            rotation.load(predicted, 4 * index);
        }
    }

    /** From a column of one of the packed arrays. */
    void loadVelocities(float[] from, int column) {
        for (int index = 0; index < packedRows.size(); index++) {
            for (int i = 0; i < 6; i++) {
                newton.velocities[6 * index + i] = from[packedRows.get(index) + column + i];
            }
        }
    }

    /** Those that the substep began with. */
    void loadVelocitiesBeforeForces() {
        loadVelocities(packed.forces, SolverBodies.UNCONSTRAINED_VELOCITY);
        for (int index = 0; index < packedRows.size(); index++) {
            for (int i = 0; i < 6; i++) {
                newton.velocities[6 * index + i] -=
                        packed.forces[packedRows.get(index) + SolverBodies.VELOCITY_CHANGE + i];
            }
        }
    }

    /** Moves its velocities a share of the way to the packed ones. */
    void blendWithStored(double share) {
        for (int index = 0; index < packedRows.size(); index++) {
            for (int i = 0; i < 6; i++) {
                newton.velocities[6 * index + i] +=
                        share * (packed.motion[packedRows.get(index) + i] - newton.velocities[6 * index + i]);
            }
        }
    }

    void storeVelocities() {
        for (int index = 0; index < packedRows.size(); index++) {
            for (int i = 0; i < 6; i++) {
                packed.motion[packedRows.get(index) + i] = (float) newton.velocities[6 * index + i];
            }
        }
    }

    /** Lets the bodies go. */
    void release() {
        for (int index = 0; index < packedRows.size(); index++) {
            packed.motion[packedRows.get(index) + SolverBodies.SYSTEM_PLACE] = 0;
        }
    }

    private int indexOf(int row) {
        return (int) packed.motion[row + SolverBodies.SYSTEM_PLACE] - 1;
    }
}
