package dev.firn.physics.solver;

import dev.firn.physics.math.Quat;
import dev.firn.physics.math.Scalars;
import dev.firn.physics.math.Vec3;
import dev.firn.physics.snapshot.IntList;
import dev.firn.physics.snapshot.Table;
import dev.firn.physics.state.Bodies;
import dev.firn.physics.state.BodyTimes;
import dev.firn.physics.state.Kicks;
import dev.firn.physics.state.Step;
import dev.firn.physics.state.WorldState;
import dev.firn.physics.support.Tolerances;

/**
 * Finds how a body that is ahead was turning now. Its last step is gone over again as the {@link Integrator} turned it, with its rebounds, and what that leaves
 * unexplained is spread evenly. Between the step's two ends alone, the fast spin of a rod about its length would leak into its tumble, which
 * holds far more energy.
 */
public final class Retracing {
    public final Quat rotation = new Quat();
    public final Vec3 spin = new Vec3();

    private final Bodies bodies;
    private final BodyTimes times;
    private final Precession precession;
    private final double slotSeconds;
    private final int substeps;

    /** The latest first. */
    private final IntList kicks = new IntList("kick of a body");

    private final Quat start = new Quat();
    private final Quat end = new Quat();
    private final Vec3 missedTurn = new Vec3();
    private final Vec3 missedSpin = new Vec3();
    private final Vec3 kick = new Vec3();
    private final Vec3 before = new Vec3();
    private boolean heldInertia;

    public Retracing(WorldState state) {
        bodies = state.bodies;
        times = state.times;
        precession = new Precession(bodies);
        kicks.reserve(Tolerances.MAX_REBOUND_TURNS * state.stepSettings.substeps());
        slotSeconds = state.stepSettings.tickSeconds() / Step.SLOTS;
        substeps = state.stepSettings.substeps();
    }

    /** Writes the {@link #rotation} and {@link #spin} of a body that {@link Bodies#precesses}. */
    public void toNow(int body) {
        precession.select(body);
        bodies.getRotation(body, Bodies.PREVIOUS_ROTATION, start);
        heldInertia = times.heldInertia(body);
        kicks.resize(0);
        for (int row = times.latestKick(body); row != Table.NONE; row = times.kicks.earlier(row)) {
            kicks.add(row);
        }
        turnUntil(body, times.timeOf(body));
        bodies.getRotation(body, Bodies.ROTATION, end);
        bodies.getVector(body, Bodies.ANGULAR_VELOCITY, missedSpin).rotateBack(end);
        double missedEnergy = precession.twiceEnergy(missedSpin) - precession.twiceEnergy(spin.rotateBack(rotation));
        missedSpin.sub(spin);
        end.setChange(rotation, end).toRotationVector(missedTurn);

        double share = times.shareBeforeNow(body);
        turnUntil(body, times.now);
        double most = Scalars.max(0, precession.twiceEnergy(spin.rotateBack(rotation)) + share * missedEnergy);
        // The missed spin is in the frame of the end, from which a fast body is radians away.
        double energy = precession.twiceEnergy(spin.addScaled(missedSpin, share));
        spin.scale(energy > most ? Math.sqrt(most / energy) : 1);
        spin.rotate(rotation.turn(missedTurn, share).normalize());
        Bodies.withoutLocked(bodies.getInt(body, Bodies.FLAGS) >> 3, spin);
    }

    /** Times are in slots. The solver gave each kick at the start of its substep. */
    private void turnUntil(int body, double until) {
        double first = times.startOf(body);
        double substep = (times.timeOf(body) - first) / substeps;
        rotation.set(start);
        times.startVelocity(body, Bodies.ANGULAR_VELOCITY, spin);
        double time = first;
        for (int i = kicks.size() - 1; i >= 0; i--) {
            double at = times.kicks.getFloat(kicks.get(i), Kicks.TIME);
            if (at < until || until == times.timeOf(body)) {
                time = turn(
                        time, first + substep * Scalars.min(Math.floor((at - first) / substep), substeps - 1), substep);
                spin.add(times.kicks.getVector(kicks.get(i), Kicks.CHANGE + 3, kick));
            }
        }
        turn(time, until, substep);
        if (heldInertia) {
            precession.matchEnergy(spin, rotation, spin, start);
        }
    }

    /** Returns the time that it has reached. */
    private double turn(double from, double to, double substep) {
        for (double time = from; time < to; time += substep) {
            before.set(spin);
            precession.turnFreely(spin, rotation, Scalars.min(substep, to - time) * slotSeconds);
            if (heldInertia) {
                precession.matchEnergy(spin, start, before, start);
            }
        }
        return Scalars.max(from, to);
    }
}
