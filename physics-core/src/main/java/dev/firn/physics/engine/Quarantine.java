package dev.firn.physics.engine;

import dev.firn.physics.math.Vec3;
import dev.firn.physics.snapshot.IntList;
import dev.firn.physics.snapshot.Table;
import dev.firn.physics.solver.SolverBodies;
import dev.firn.physics.state.Bodies;
import dev.firn.physics.state.EventLog;
import dev.firn.physics.state.JointAxes;
import dev.firn.physics.state.Joints;
import dev.firn.physics.state.WorldState;
import dev.firn.physics.support.Tolerances;

/**
 * Keeps an overflow in the solver out of the world. The bodies that it reached keep the state that they began the step with, and the
 * one of them with the most extreme values is disabled.
 */
final class Quarantine {
    private final WorldState state;
    private final Bodies bodies;
    private final SolverBodies packed;
    private final BodyEditor editor;
    private final IntList notFinite = new IntList("body that is not finite");
    private final Vec3 vector = new Vec3();
    /** The greatest absurdity in any step of this tick, and whose it is. */
    private int worst;

    private int cause;

    Quarantine(WorldState state, SolverBodies packed, BodyEditor editor) {
        this.state = state;
        this.packed = packed;
        this.editor = editor;
        bodies = state.bodies;
    }

    /** Forgets what a tick that threw had found. */
    void beginTick() {
        notFinite.clear();
        worst = -1;
    }

    /** Call it straight after the solver, while its rows are still those of the step. */
    void examine() {
        if (!packed.anyNotFinite) {
            return;
        }
        for (int i = 0; i < state.step.bodies.size(); i++) {
            int body = state.step.bodies.get(i);
            boolean caught = packed.isNotFinite(packed.rowOfBody(body));
            if (caught) {
                notFinite.add(body);
            }
            // No impulse changes a kinematic body, so it can make others overflow and stay finite itself.
            int absurdity = caught || !bodies.is(body, Bodies.DYNAMIC) ? absurdity(body) : -1;
            if (absurdity > worst) {
                worst = absurdity;
                cause = body;
            }
        }
        packed.clearStaticRow();
    }

    /** Call it once bodies may be edited. */
    void setAside() {
        if (notFinite.size() == 0) {
            return;
        }
        for (int i = 0; i < notFinite.size(); i++) {
            int body = notFinite.get(i);
            // This drops its forces, and its contacts with their warm starts.
            editor.setEnabled(body, false);
            editor.setEnabled(body, true);
        }
        editor.setEnabled(cause, false);
        bodies.setVector(cause, Bodies.VELOCITY, vector.zero());
        bodies.setVector(cause, Bodies.ANGULAR_VELOCITY, vector);
        scrub(state.joints, Joints.IMPULSES, Joints.BREAK_FORCE);
        scrub(state.joints, Joints.OPENING, Joints.TURN_SLACK + 3);
        scrub(state.jointAxes, JointAxes.MOTOR_IMPULSE, JointAxes.MOTOR_FORCE + 3);
        scrub(state.events, EventLog.NORMAL, EventLog.IMPULSE + 1);
        state.events.addForBody(EventLog.SET_ASIDE, cause);
    }

    /** The sum, over its values, of the powers of two by which each is outside the ordinary range. */
    private int absurdity(int body) {
        int sum = excess(bodies.getFloat(body, Bodies.GRAVITY_SCALE))
                + excess(bodies.getPoint(body, Bodies.CENTER, vector).length());
        for (int column : new int[] {
            Bodies.VELOCITY, Bodies.ANGULAR_VELOCITY, Bodies.FORCE, Bodies.TORQUE, Bodies.SURFACE_VELOCITY
        }) {
            sum += excess(bodies.getVector(body, column, vector).length());
        }
        for (int column : new int[] {Bodies.MASS, Bodies.INNER_RADIUS, Bodies.OUTER_RADIUS}) {
            float value = bodies.getFloat(body, column);
            sum += value == 0 ? 0 : excess(value) + excess(1 / value);
        }
        return sum;
    }

    private static int excess(double value) {
        int exponent = (int) (Double.doubleToLongBits(Math.abs(value)) >>> 52) - Double.MAX_EXPONENT;
        return Math.max(0, exponent - Tolerances.ORDINARY_EXPONENT);
    }

    /** Zeroes what is not finite in a run of float columns. */
    private static void scrub(Table table, int from, int to) {
        for (int row = 0; row < table.rows(); row++) {
            for (int column = from; column < to; column++) {
                if (!Float.isFinite(table.getFloat(row, column))) {
                    table.setFloat(row, column, 0);
                }
            }
        }
    }
}
