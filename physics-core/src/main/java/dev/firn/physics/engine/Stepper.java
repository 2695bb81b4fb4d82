package dev.firn.physics.engine;

import dev.firn.physics.broadphase.BroadPhase;
import dev.firn.physics.continuous.ContinuousCollision;
import dev.firn.physics.field.Buoyancy;
import dev.firn.physics.island.Activity;
import dev.firn.physics.island.Islands;
import dev.firn.physics.narrowphase.NarrowPhase;
import dev.firn.physics.snapshot.IntList;
import dev.firn.physics.snapshot.Table;
import dev.firn.physics.solver.Solver;
import dev.firn.physics.state.Bodies;
import dev.firn.physics.state.BodyTimes;
import dev.firn.physics.state.Contacts;
import dev.firn.physics.state.Step;
import dev.firn.physics.state.Stopwatch;
import dev.firn.physics.state.WorldState;

/**
 * Takes every awake island to the end of the tick, each in steps of its own length. Most take one. An island that needs more gets new
 * contacts before each, and one that it runs into is taken back to that moment and goes on with it.
 */
final class Stepper {
    private final WorldState state;
    private final Bodies bodies;
    private final Contacts contacts;
    private final BodyTimes times;
    private final BroadPhase broadPhase;
    private final NarrowPhase narrowPhase;
    private final Activity activity;
    private final Solver solver;
    private final ContinuousCollision continuous;
    private final Runnable examinePaths;
    private final Buoyancy buoyancy;
    private final Quarantine quarantine;
    private final Islands islands;
    private final StepPlanner planner;
    private final BodyHistory history;

    /** The dynamic bodies that have not reached the end of the tick, and those of them whose time is now. */
    private final IntList unfinished = new IntList("unfinished body");

    private final IntList due = new IntList("due body");

    Stepper(Engine engine, Solver solver, ContinuousCollision continuous, Buoyancy buoyancy, Quarantine quarantine) {
        state = engine.state;
        bodies = state.bodies;
        contacts = state.contacts;
        times = state.times;
        broadPhase = engine.broadPhase;
        narrowPhase = engine.narrowPhase;
        activity = engine.activity;
        islands = engine.islands;
        this.solver = solver;
        this.continuous = continuous;
        examinePaths = continuous::examineStep;
        this.buoyancy = buoyancy;
        this.quarantine = quarantine;
        planner = new StepPlanner(state, islands, solver.control);
        history = new BodyHistory(state);
    }

    void reserve(int bodyCount) {
        times.reserve(bodyCount);
        state.addedMasses.reserve(bodyCount);
        unfinished.reserve(bodyCount);
        due.reserve(bodyCount);
        planner.reserve(bodyCount);
        history.reserve(bodyCount);
    }

    /** The contacts must be those of the start of the tick. */
    void advance() {
        times.now = 0;
        times.timed = 0;
        times.kicks.resize(0);
        history.beginTick();
        quarantine.beginTick();
        continuous.beginTick();
        due.resize(0);
        unfinished.resize(0);
        timeNewBodies();
        planner.splitStaleIslands(due);
        int kinds = planner.plan(due);
        solveDue(planner.overruled.isEmpty() ? kinds : matchLookAhead(), true);
        while (findDue()) {
            updateDueContacts();
            solveDue(planner.plan(due), false);
        }
        times.now = Step.SLOTS;
        solver.clearForces();
        history.endTick(broadPhase);
    }

    /** Nothing pushes a kinematic body, so it goes to the end of the tick at once. */
    private void timeNewBodies() {
        buoyancy.applyToWoken();
        times.reserve(bodies.awake.size());
        for (; times.timed < bodies.awake.size(); times.timed++) {
            int body = bodies.awake.get(times.timed);
            times.enter(body);
            if (bodies.is(body, Bodies.DYNAMIC)) {
                due.add(body);
            } else {
                history.moveKinematic(body);
            }
        }
    }

    /** Contacts look one step ahead. Bodies that take another step than they asked for get new ones, and are planned again. */
    private int matchLookAhead() {
        narrowPhase.updateContactsOf(planner.overruled, 0, planner.overruled.size());
        activity.link(narrowPhase.changedContacts());
        timeNewBodies();
        state.stopwatch.lap(Stopwatch.UPDATE_CONTACTS);
        return planner.plan(due);
    }

    private void solveDue(int kindsInUse, boolean everyIsland) {
        for (int kinds = kindsInUse; kinds != 0; kinds &= kinds - 1) {
            planner.fillStep(due, Integer.numberOfTrailingZeros(kinds), kindsInUse, everyIsland);
            history.beginStep();
            solver.solve(examinePaths);
            quarantine.examine();
            state.stopwatch.lap(Stopwatch.STORE_RESULTS);
            continuous.sweepAgainstStatic();
            state.stopwatch.lap(Stopwatch.SWEEP);
        }
        boolean finished = kindsInUse == 1 && !solver.control.anyRejected();
        for (int i = 0; i < due.size() && !finished; i++) {
            if (times.timeOf(due.get(i)) < Step.SLOTS) {
                unfinished.add(due.get(i));
            }
        }
    }

    /** Moves on to the time of the bodies that are furthest behind, if any is. */
    private boolean findDue() {
        int now = Step.SLOTS;
        for (int i = 0; i < unfinished.size(); i++) {
            now = Math.min(now, times.timeOf(unfinished.get(i)));
        }
        times.now = now;
        due.resize(0);
        int kept = 0;
        for (int i = 0; i < unfinished.size(); i++) {
            int body = unfinished.get(i);
            if (times.timeOf(body) == now) {
                due.add(body);
            } else {
                unfinished.ints[kept++] = body;
            }
        }
        unfinished.resize(kept);
        return now < Step.SLOTS;
    }

    private void updateDueContacts() {
        for (int from = 0; from < due.size(); ) {
            int to = due.size();
            broadPhase.refresh(due, from, to);
            state.stopwatch.lap(Stopwatch.UPDATE_BOUNDS);
            // If they are too many, they are left for the next tick to refuse.
            broadPhase.pairs.findNewPairs();
            state.stopwatch.lap(Stopwatch.FIND_PAIRS);
            narrowPhase.updateContactsOf(due, from, to);
            state.stopwatch.lap(Stopwatch.UPDATE_CONTACTS);
            rewindIslandsThatWereMet();
            activity.link(narrowPhase.changedContacts());
            timeNewBodies();
            state.stopwatch.lap(Stopwatch.LINK);
            from = to;
        }
    }

    /** One that is too large for the steps that this would take is met in the next tick instead. */
    private void rewindIslandsThatWereMet() {
        IntList changed = narrowPhase.changedContacts();
        for (int i = 0; i < changed.size(); i++) {
            int contact = changed.get(i);
            int a = contacts.bodyA(contact);
            int b = contacts.bodyB(contact);
            if (contacts.pointCount(contact) == 0 || !bodies.isDynamic(a) || !(times.isAhead(a) || times.isAhead(b))) {
                continue;
            }
            if (planner.mayJoinNow(islands.of(a), islands.of(b))) {
                rewind(islands.of(times.isAhead(a) ? a : b));
            } else {
                contacts.dropPoints(contact);
            }
        }
    }

    private void rewind(int island) {
        for (int body = islands.firstBody(island); body != Table.NONE; body = islands.nextBody(body)) {
            history.rewind(body);
            due.add(body);
        }
        int kept = 0;
        for (int i = 0; i < unfinished.size(); i++) {
            unfinished.ints[kept] = unfinished.get(i);
            kept += times.isAhead(unfinished.get(i)) ? 1 : 0;
        }
        unfinished.resize(kept);
    }
}
