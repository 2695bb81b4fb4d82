package dev.firn.physics.solver;

import dev.firn.physics.direct.Rows;
import dev.firn.physics.math.Mat3;
import dev.firn.physics.math.Scalars;
import dev.firn.physics.math.Vec3;
import dev.firn.physics.snapshot.IntList;
import dev.firn.physics.state.Bodies;
import dev.firn.physics.state.BodyTimes;
import dev.firn.physics.state.Contacts;
import dev.firn.physics.state.Step;
import dev.firn.physics.state.WorldState;
import dev.firn.physics.support.Tolerances;
import java.util.Arrays;

/**
 * Throws back the points that a step has stopped, at the speeds that {@link Restitution} gives. They are solved to convergence with the
 * joints and loaded contacts behind them, so a door or a tile on the floor returns a ball as a wall does.
 */
public final class Rebounds {
    private final Bodies bodies;
    private final Contacts contacts;
    private final SolverBodies packed;
    private final JointPasses jointPasses;
    private final int substeps;
    private final Step step;
    private final BodyTimes times;
    private final Restitution restitution;
    private final BodySystem system;
    private final Rows rows;

    private final IntList seeds = new IntList("contact that rebounds");
    private final ReboundGroup group;
    private final IntList members;
    private final IntList memberContacts;
    private final IntList memberJoints;

    /** For each of the group's contacts, then its joints, and one more. */
    private final IntList firstRows = new IntList("first row of a constraint");

    private final IntList closingRows = new IntList("row that still closes");
    private double[] closingWeights = new double[Contacts.MAX_POINTS];

    private boolean rebounds;

    private final Vec3 normal = new Vec3();
    private final Vec3 armA = new Vec3();
    private final Vec3 armB = new Vec3();
    private final Vec3 first = new Vec3();
    private final Vec3 second = new Vec3();
    private final double[] change = new double[6];
    private final Mat3 weight = new Mat3();

    Rebounds(WorldState state, SolverBodies packed, JointPasses jointPasses, Restitution restitution) {
        bodies = state.bodies;
        contacts = state.contacts;
        group = new ReboundGroup(state, packed);
        members = group.members;
        memberContacts = group.memberContacts;
        memberJoints = group.memberJoints;
        this.packed = packed;
        this.jointPasses = jointPasses;
        this.restitution = restitution;
        substeps = state.stepSettings.substeps();
        step = state.step;
        times = state.times;
        system = new BodySystem(bodies, packed);
        rows = system.rows;
    }

    /** Closes a rigid row, whose impulse is at least this. */
    public static void close(Rows rows, int row, double leastImpulse) {
        rows.closeInterval(
                Tolerances.REBOUND_STIFFNESS * rows.stiffMass(row), 0, leastImpulse, Double.POSITIVE_INFINITY);
    }

    void reserve(int bodyCount, int contactCount) {
        seeds.reserve(bodyCount);
        group.reserve(bodyCount, contactCount);
    }

    /** Must run before the bodies are stored. {@code changed} has every contact that was hit. */
    void run(IntList changed) {
        seeds.resize(0);
        for (int i = 0; i < changed.size(); i++) {
            if (restitution.bounces(changed.get(i))) {
                seeds.add(changed.get(i));
            }
        }
        contacts.sortByPair(seeds);
        group.beginStep();
        for (int i = 0; i < seeds.size(); i++) {
            if (!group.hasHad(seeds.get(i))) {
                group.gather(seeds.get(i));
                solve();
            }
        }
    }

    private void solve() {
        system.begin(members, 0, members.size());
        system.loadVelocities(packed.motion, SolverBodies.VELOCITY);
        addRows();
        if (rebounds) {
            system.newton.solve(false);
            // What is left of an impact is first stopped, and then thrown back.
            double most = Math.sqrt(absorbedEnergy()) + 2 * Math.sqrt(unstoppedEnergy());
            system.newton.limitChange(Tolerances.REBOUND_ENERGY_FACTOR * most * most);
            finish();
        }
        system.end();
    }

    private void addRows() {
        firstRows.resize(0);
        closingRows.resize(0);
        rebounds = false;
        for (int i = 0; i < memberContacts.size(); i++) {
            firstRows.add(rows.count());
            addRows(memberContacts.get(i));
        }
        for (int i = 0; i < memberJoints.size(); i++) {
            firstRows.add(rows.count());
            jointPasses.addReboundRows(memberJoints.get(i), system);
        }
        firstRows.add(rows.count());
    }

    /** A point may give back its share of the step's impulse, and no more, since a contact never pulls. */
    private void addRows(int contact) {
        system.join(packed.rowOfBody(contacts.bodyA(contact)), packed.rowOfBody(contacts.bodyB(contact)));
        contacts.getVector(contact, Contacts.NORMAL, normal);
        int count = contacts.pointCount(contact);
        double load = 0;
        for (int p = 0; p < count; p++) {
            load += contacts.getFloat(contact, Contacts.IMPULSES + p);
        }
        double given = contacts.getFloat(contact, Contacts.STEP_IMPULSE);
        boolean bounces = restitution.bounces(contact);
        int firstRow = rows.count();
        for (int p = 0; p < count; p++) {
            contacts.pointOffset(contact, p, first, second);
            contacts.getVector(contact, Contacts.ANCHOR_A, armA).add(first);
            contacts.getVector(contact, Contacts.ANCHOR_B, armB).add(first);
            double share = load > 0 ? contacts.getFloat(contact, Contacts.IMPULSES + p) / load : 1.0 / count;
            int row = rows.addLinear(normal, armA, armB, 0, 0);
            double rebound = contacts.getFloat(contact, Contacts.RESTITUTION) > 0
                    ? restitution.reboundSpeed(
                            contact, p, armA, armB, given * rows.inverseMass(row) - system.speedOf(row))
                    : 0;
            double speculative = Scalars.max(0, contacts.getFloat(contact, Contacts.SEPARATIONS + p))
                    * Tolerances.LAST_RELAX_BIAS_FACTOR
                    * step.inverseSubstep;
            rows.addToTarget(row, rebound > 0 && bounces ? rebound : Scalars.min(rebound, -speculative));
            // A body that is held fast cannot rebound, and must not be pushed without bound.
            double most = given + rows.stiffMass(row) * (Math.abs(rebound) + Math.abs(system.speedOf(row)));
            rows.closeInterval(Tolerances.REBOUND_STIFFNESS * rows.stiffMass(row), 0, -share * given, most);
            rebounds |= rebound > 0 && bounces;
            if (rebound > 0 && bounces && system.speedOf(row) < 0) {
                noteClosing(row, -system.speedOf(row), rebound);
            }
        }
        if (contacts.getFloat(contact, Contacts.FRICTION) > 0) {
            addFrictionRows(contact, firstRow);
        }
    }

    private void addFrictionRows(int contact, int firstNormalRow) {
        contacts.getVector(contact, Contacts.ANCHOR_A, armA);
        contacts.getVector(contact, Contacts.ANCHOR_B, armB);
        contacts.getVector(contact, Contacts.TANGENT, first);
        int row = rows.addLinear(first, armA, armB, -surfaceSpeed(contact, 0), 0);
        rows.addLinear(second.setCross(normal, first), armA, armB, -surfaceSpeed(contact, 1), 0);
        rows.addAngular(first.setScaled(normal, contacts.getFloat(contact, Contacts.TWIST_RADIUS)), 0, 0);
        double each = Tolerances.REBOUND_STIFFNESS * Scalars.max(rows.stiffMass(row), rows.stiffMass(row + 1));
        rows.closeBall(weight.setDiagonal(each, each, each), 0, 0);
        rows.boundByFriction(contacts.getFloat(contact, Contacts.FRICTION), firstNormalRow, row - firstNormalRow);
    }

    private double surfaceSpeed(int contact, int tangent) {
        return contacts.getFloat(contact, Contacts.SURFACE_SPEEDS + tangent)
                + contacts.getFloat(contact, Contacts.SURFACE_ACCELERATIONS + tangent) * step.seconds;
    }

    /**
     * What the step's impacts took is the kinetic energy of the change of velocity (Carnot's theorem). Rebounds at several points may ask
     * for more than that together, and must not get it. An impact came before or after the forces' part in that change, so the greater counts.
     */
    private double absorbedEnergy() {
        double sum = 0;
        for (int place = 0; place < members.size(); place++) {
            int row = packed.rowOfBody(members.get(place));
            for (int i = 0; i < 6; i++) {
                change[i] = packed.motion[row + i] - bodies.getFloat(members.get(place), Bodies.VELOCITY + i);
            }
            double atOnce = system.weigh(row, change);
            for (int i = 0; i < 6; i++) {
                change[i] -= (substeps
                                + 0.5 * step.perTick() / (1 << bodies.getInt(members.get(place), Bodies.LAG_LEVEL))
                                + 0.5)
                        * packed.forces[row + SolverBodies.VELOCITY_CHANGE + i];
            }
            sum += Scalars.max(atOnce, system.weigh(row, change));
        }
        return sum / 2;
    }

    /** That of the speed at which rebounding points still closed at the end of the step. */
    private double unstoppedEnergy() {
        double sum = 0;
        for (int i = 0; i < closingRows.size(); i++) {
            sum += Scalars.max(0, rows.impulse(closingRows.get(i))) * closingWeights[i];
        }
        return sum / 2;
    }

    /** The row's impulse is m (closing + rebound), and m closing² is wanted. */
    private void noteClosing(int row, double closing, double rebound) {
        if (closingRows.size() == closingWeights.length) {
            closingWeights = Arrays.copyOf(closingWeights, 2 * closingWeights.length);
        }
        closingWeights[closingRows.add(row)] = closing * closing / (closing + rebound);
    }

    private void finish() {
        for (int i = 0; i < memberContacts.size(); i++) {
            int contact = memberContacts.get(i);
            contacts.addImpulse(contact, rows.totalImpulse(firstRows.get(i), contacts.pointCount(contact)), step);
        }
        for (int i = 0; i < memberJoints.size(); i++) {
            int at = memberContacts.size() + i;
            rows.sumOnB(firstRows.get(at), firstRows.get(at + 1), first, second);
            jointPasses.addImpulse(memberJoints.get(i), first, second);
        }
        for (int i = 0; i < members.size(); i++) {
            contacts.invalidateManifolds(members.get(i));
            times.recordRebound(members.get(i), step.end);
        }
    }
}
