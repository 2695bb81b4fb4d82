package dev.firn.physics.solver;

import dev.firn.physics.direct.Rows;
import dev.firn.physics.math.Mat3;
import dev.firn.physics.math.Scalars;
import dev.firn.physics.math.Vec3;
import dev.firn.physics.snapshot.IntList;
import dev.firn.physics.state.Bodies;
import dev.firn.physics.state.Contacts;
import dev.firn.physics.state.Step;
import dev.firn.physics.state.WorldState;
import dev.firn.physics.support.Tolerances;
import java.util.Arrays;

/**
 * One rebound of a {@link ReboundGroup}. Newton's law at the points that strike, with friction, joints and supports, gives the change of
 * velocity Δv. So a door or a tile on the floor returns a ball as a wall does.
 *
 * <p>The bodies must lose just the energy that the contacts take, and never gain any. What they would get besides is the excess: the work
 * of locks, and that of the forces over the lag and the shift. Scaling Δv by 1 − excess / (½ Δvᵀ M Δv) removes it. With a restitution of 1
 * and no friction, the rebound is then a reflection in the kinetic metric.
 */
public final class Reflection {
    private final Bodies bodies;
    private final Contacts contacts;
    private final SolverBodies packed;
    private final JointPasses.ReboundRows jointRows;
    private final StepControl control;
    private final Step step;
    private final ReboundGroup group;
    private final ReboundLog log;
    private final Restitution point;
    private final BodySystem system;
    private final Rows rows;
    private final double speedCap;

    /** For each of the group's contacts, then its joints, and one more. */
    private final IntList firstRows = new IntList("first row of a constraint");

    /** By row of a contact: the true speed of separating at the impact less the stored one, if it strikes; and that approach. */
    private double[] lags = {};

    private double[] approaches = {};

    /** From the start of the substep to the first strike, in seconds. */
    private double time;

    private final float[] measures = new float[Measures.LENGTH];
    private final double[] change = new double[6];
    private final Vec3 first = new Vec3();
    private final Vec3 second = new Vec3();
    private final Mat3 weight = new Mat3();

    Reflection(
            WorldState state,
            SolverBodies packed,
            JointPasses.ReboundRows jointRows,
            StepControl control,
            ReboundGroup group,
            ReboundLog log) {
        bodies = state.bodies;
        contacts = state.contacts;
        step = state.step;
        this.packed = packed;
        this.jointRows = jointRows;
        this.control = control;
        this.group = group;
        this.log = log;
        point = new Restitution(state, packed);
        system = new BodySystem(bodies, packed);
        rows = system.rows;
        speedCap = state.stepSettings.maxSpeed();
    }

    /** Closes the last row as a lock, whose speed stays as it is. */
    public static void lock(BodySystem system, int row) {
        system.rows.addToTarget(row, system.speedOf(row));
        system.rows.closeInterval(weightOf(system.rows, row), 0, Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY);
    }

    /** Closes the last row as a stop. It may go on closing as it does, or as fast as takes it there in the substep. */
    public static void stop(BodySystem system, int row, double gap, Step step) {
        system.rows.addToTarget(row, Scalars.min(system.speedOf(row), -Scalars.max(0, gap) / step.substepSeconds));
        system.rows.closeInterval(weightOf(system.rows, row), 0, 0, Double.POSITIVE_INFINITY);
    }

    private static double weightOf(Rows rows, int row) {
        return Tolerances.REBOUND_STIFFNESS * rows.stiffMass(row);
    }

    void solve(int substep) {
        point.beginSubstep(substep);
        system.begin(group.members, 0, group.members.size());
        system.loadVelocitiesBeforeForces();
        // A kinematic body that drags another into a wall feeds each rebound of a substep, before any speed is capped.
        if (system.newton.kineticEnergy() <= system.mostEnergyUnder(speedCap)) {
            rebound();
        }
        system.release();
    }

    private void rebound() {
        findTime();
        addRows();
        if (group.joints.isEmpty()) {
            system.newton.solveBySweeps(group.isCutShort);
        } else {
            system.newton.solve(false);
        }
        double own = system.newton.energyOfChange();
        if (own > 0) {
            double scale = Scalars.clamp(1 - excess() / own, 0, mostScale());
            changeBodies(scale);
            logImpulses(scale);
        }
    }

    private void findTime() {
        time = step.substepSeconds;
        for (int i = 0; i < group.contacts.size(); i++) {
            int contact = group.contacts.get(i);
            for (int p = 0; contacts.is(contact, Contacts.ELASTIC) && p < contacts.pointCount(contact); p++) {
                point.measure(contact, p);
                if (point.strikes(0)) {
                    time = Scalars.min(time, point.timeToClose(point.gap));
                }
            }
        }
    }

    private void addRows() {
        firstRows.resize(0);
        for (int i = 0; i < group.contacts.size(); i++) {
            firstRows.add(rows.count());
            addRows(group.contacts.get(i));
        }
        for (int i = 0; i < group.joints.size(); i++) {
            firstRows.add(rows.count());
            jointRows.add(group.joints.get(i), system);
        }
        firstRows.add(rows.count());
    }

    private void addRows(int contact) {
        system.join(packed.rowOfBody(contacts.bodyA(contact)), packed.rowOfBody(contacts.bodyB(contact)));
        double restitution = contacts.getFloat(contact, Contacts.RESTITUTION);
        boolean struck = restitution > 0 && point.isStruck(contact);
        int firstRow = rows.count();
        if (lags.length < firstRow + Contacts.MAX_POINTS) {
            lags = Arrays.copyOf(lags, 2 * (firstRow + Contacts.MAX_POINTS));
            approaches = Arrays.copyOf(approaches, lags.length);
        }
        for (int p = 0; p < contacts.pointCount(contact); p++) {
            point.measure(contact, p);
            int row = rows.addLinear(point.normal, point.armA, point.armB, 0, 0);
            // The corners of a face that lands flat strike together.
            boolean strikes = struck && point.strikes(contacts.slop(contact));
            approaches[row] = strikes ? Scalars.max(0, -point.speedAfter(time)) : 0;
            lags[row] = strikes ? point.speedAfter(time) - point.speed : 0;
            if (strikes) {
                rows.addToTarget(row, point.speed + approaches[row] + point.reboundSpeed(restitution, time, point.gap));
                // A body that is held fast cannot rebound, and must not be pushed without bound.
                rows.closeInterval(weightOf(rows, row), 0, 0, 2 * rows.stiffMass(row) * approaches[row]);
                reportErrors(contact);
            } else if (group.passesBlow(contact, p)) {
                stop(system, row, point.gap, step);
            } else {
                rows.closeInterval(0, 0, 0, 0);
            }
        }
        if (contacts.getFloat(contact, Contacts.FRICTION) > 0) {
            addFrictionRows(contact, firstRow);
        }
    }

    /** A point rebounds short of the surface if it would arrive just after the substep, or if its body cannot be shifted. */
    private void reportErrors(int contact) {
        boolean shifted = isShifted(contacts.bodyA(contact)) && isShifted(contacts.bodyB(contact));
        double gap = point.gap + (shifted ? time * point.speedAfter(time / 2) : 0);
        double error = Scalars.max(
                gap / (Tolerances.MAX_REBOUND_GAP * contacts.getFloat(contact, Contacts.SIZE)),
                contacts.getFloat(contact, Contacts.TURN_RATE) * step.seconds / Tolerances.MAX_CONTACT_TURN);
        Measures.write(measures, 0, error * error, 0, 0, 0);
        if (control.isWatched(contacts.bodyB(contact)) && !Measures.areNegligible(measures, 0, step)) {
            log.addError(contacts.bodyB(contact), measures);
        }
    }

    private void addFrictionRows(int contact, int firstNormalRow) {
        Vec3 armA = contacts.getVector(contact, Contacts.ANCHOR_A, point.armA);
        Vec3 armB = contacts.getVector(contact, Contacts.ANCHOR_B, point.armB);
        contacts.getVector(contact, Contacts.TANGENT, first);
        int row = rows.addLinear(first, armA, armB, -surfaceSpeed(contact, 0), 0);
        rows.addLinear(second.setCross(point.normal, first), armA, armB, -surfaceSpeed(contact, 1), 0);
        rows.addAngular(first.setScaled(point.normal, contacts.getFloat(contact, Contacts.TWIST_RADIUS)), 0, 0);
        double each = Scalars.max(weightOf(rows, row), weightOf(rows, row + 1));
        rows.closeBall(weight.setDiagonal(each, each, each), 0, 0);
        rows.boundByFriction(contacts.getFloat(contact, Contacts.FRICTION), firstNormalRow, row - firstNormalRow);
    }

    private double surfaceSpeed(int contact, int tangent) {
        return contacts.surfaceSpeed(contact, tangent, point.elapsed);
    }

    /** Friction can jam a support against a lock. It bears no more than a point that strikes may give. */
    private double mostScale() {
        double fastest = 0;
        double greatest = 0;
        for (int i = 0; i < group.contacts.size(); i++) {
            for (int p = 0, row = firstRows.get(i); p < contacts.pointCount(group.contacts.get(i)); p++, row++) {
                fastest = Scalars.max(fastest, approaches[row]);
                greatest = rows.impulse(row) > 0
                        ? Scalars.max(greatest, rows.impulse(row) / rows.stiffMass(row))
                        : greatest;
            }
        }
        return greatest > 2 * fastest ? 4 * fastest / greatest : 2;
    }

    private double excess() {
        double ofLocks = 0;
        double ofContacts = 0;
        double ofLags = 0;
        for (int i = 0; i < group.contacts.size(); i++) {
            int contact = group.contacts.get(i);
            int friction = firstRows.get(i) + contacts.pointCount(contact);
            for (int row = firstRows.get(i); row < firstRows.get(i + 1); row++) {
                ofContacts += system.newton.work(row);
                ofLags += row < friction ? rows.impulse(row) * lags[row] : 0;
                // A conveyor may do work.
                ofContacts += row >= friction && row < friction + 2
                        ? rows.impulse(row) * surfaceSpeed(contact, row - friction)
                        : 0;
            }
        }
        for (int row = firstRows.get(group.contacts.size()); row < rows.count(); row++) {
            ofLocks += system.newton.work(row);
        }
        return ofLocks + workOfForces() - ofLags + Scalars.max(0, ofContacts + ofLags);
    }

    /** F · Δv, over half a substep and the shift. */
    private double workOfForces() {
        double sum = 0;
        for (int place = 0; place < group.members.size(); place++) {
            int body = group.members.get(place);
            int row = packed.rowOfBody(body);
            system.momentumOfChange(row, change);
            for (int i = 0; i < 6; i++) {
                double substeps = 0.5 + (i < 3 && isShifted(body) ? time / step.substepSeconds : 0);
                sum += substeps * change[i] * packed.forces[row + SolverBodies.VELOCITY_CHANGE + i];
            }
        }
        return sum;
    }

    /** Shifting a jointed body would open its joints, so it rebounds a little early. */
    private boolean isShifted(int body) {
        return bodies.getInt(body, Bodies.LINKED_JOINTS) == 0;
    }

    private void changeBodies(double scale) {
        for (int place = 0; place < group.members.size(); place++) {
            int body = group.members.get(place);
            int row = packed.rowOfBody(body);
            system.changeOf(row, first, second);
            packed.kick(row, first.scale(scale));
            packed.kick(row + 3, second.scale(scale));
            log.addToBody(body, step.slotAt(point.elapsed - step.substepSeconds / 2 + time), first, second);
            if (isShifted(body)) {
                packed.shifts.add(row, first.scale(-time));
            }
        }
    }

    private void logImpulses(double scale) {
        for (int i = 0; i < group.contacts.size(); i++) {
            int contact = group.contacts.get(i);
            for (int p = 0, row = firstRows.get(i); p < contacts.pointCount(contact); p++, row++) {
                log.addToContact(contact, (float) (scale * rows.impulse(row)), (float) approaches[row]);
            }
        }
        for (int i = 0, at = group.contacts.size(); i < group.joints.size(); i++, at++) {
            rows.sumOnB(firstRows.get(at), firstRows.get(at + 1), first, second);
            log.addToJoint(group.joints.get(i), first.scale(scale), second.scale(scale));
        }
    }
}
