package dev.firn.physics.engine;

import dev.firn.physics.island.Islands;
import dev.firn.physics.snapshot.IntList;
import dev.firn.physics.snapshot.Table;
import dev.firn.physics.solver.StepControl;
import dev.firn.physics.state.Bodies;
import dev.firn.physics.state.Step;
import dev.firn.physics.state.WorldState;
import dev.firn.physics.support.Tolerances;
import java.util.function.IntPredicate;

/** Gives each island that is due a kind of step, which is a level and a solver, and gathers the islands of a kind into the {@link Step}. */
final class StepPlanner {
    private static final int UNPLANNED = -1;

    /** The bodies whose level the last plan changed. */
    final IntList overruled = new IntList("body with another step");

    private final WorldState state;
    private final Bodies bodies;
    private final Islands islands;
    private final StepControl control;
    private final Step step;
    private final EliminationOrder order;
    private final StepLists lists;
    private final IntPredicate takesOtherSteps;
    private final IntList members = new IntList("body of a step");

    /** By island: the most that its bodies ask for, and the kind of step that it gets. */
    private int[] levels = {};

    private int[] loadLevels = {};
    private int[] kinds = {};

    StepPlanner(WorldState state, Islands islands, StepControl control) {
        this.state = state;
        bodies = state.bodies;
        this.islands = islands;
        this.control = control;
        step = state.step;
        lists = new StepLists(state);
        takesOtherSteps = body -> kinds[islands.of(body)] != 0;
        order = new EliminationOrder(state, islands);
    }

    /** There are never more islands than bodies. */
    void reserve(int bodyCount) {
        control.reserve(bodyCount);
        lists.reserve(bodyCount);
        overruled.reserve(bodyCount);
        members.reserve(bodyCount);
        if (levels.length < bodyCount) {
            levels = new int[bodyCount + bodyCount / 4];
            loadLevels = new int[levels.length];
            kinds = new int[levels.length];
        }
    }

    /** Once a tick. An island that has fallen apart unnoticed would have too small a budget. */
    void splitStaleIslands(IntList awake) {
        for (int i = 0; i < awake.size(); i++) {
            int island = islands.of(awake.get(i));
            if (isFirst(awake.get(i))
                    && islands.needsSplitting(island)
                    && islands.age(island) > Tolerances.ISLAND_SPLIT_AGE) {
                islands.split(island);
            }
        }
    }

    /** Whether two islands could go on together from now. */
    boolean mayJoinNow(int first, int second) {
        return state.stepSettings.finestLevelFor(islands.size(first) + islands.size(second))
                >= Step.coarsestLevelAt(state.times.now);
    }

    /** Sets every body's level and solver to its island's. Returns a bit for each kind of step that is in use. */
    int plan(IntList due) {
        overruled.resize(0);
        reserve(Math.max(islands.rows(), bodies.awake.size()));
        control.beginPlan();
        if (planWholeTicks(due)) {
            return due.isEmpty() ? 0 : 1;
        }
        splitDemandingIslands(due);
        reserve(Math.max(islands.rows(), bodies.awake.size()));
        findLevels(due);
        return chooseKinds(due);
    }

    /** Otherwise all that a body has touched of late would be solved as finely too. */
    private void splitDemandingIslands(IntList due) {
        for (int i = 0; i < due.size(); i++) {
            int body = due.get(i);
            int island = islands.of(body);
            if (bodies.getInt(body, Bodies.STEP_LEVEL) + bodies.getInt(body, Bodies.LOAD_LEVEL) > 0
                    && islands.needsSplitting(island)
                    && state.stepSettings.leavesChoiceFor(islands.size(island))) {
                islands.split(island);
            }
        }
    }

    private void findLevels(IntList due) {
        for (int i = 0; i < due.size(); i++) {
            int island = islands.of(due.get(i));
            kinds[island] = UNPLANNED;
            levels[island] = 0;
            loadLevels[island] = 0;
        }
        for (int i = 0; i < due.size(); i++) {
            int island = islands.of(due.get(i));
            levels[island] = Math.max(levels[island], bodies.getInt(due.get(i), Bodies.STEP_LEVEL));
            loadLevels[island] = Math.max(loadLevels[island], bodies.getInt(due.get(i), Bodies.LOAD_LEVEL));
        }
    }

    private int chooseKinds(IntList due) {
        int inUse = 0;
        for (int i = 0; i < due.size(); i++) {
            int body = due.get(i);
            int island = islands.of(body);
            if (kinds[island] == UNPLANNED) {
                kinds[island] = choose(island);
                inUse |= 1 << kinds[island];
            }
            if (kindOf(bodies.getInt(body, Bodies.STEP_LEVEL), bodies.getInt(body, Bodies.SOLVED_DIRECTLY))
                    != kinds[island]) {
                if (bodies.getInt(body, Bodies.STEP_LEVEL) != kinds[island] >> 1) {
                    overruled.add(body);
                }
                bodies.setInt(body, Bodies.STEP_LEVEL, kinds[island] >> 1);
                bodies.setInt(body, Bodies.SOLVED_DIRECTLY, kinds[island] & 1);
            }
        }
        return inUse;
    }

    /** @param everyIsland whether all that is awake is due */
    void fillStep(IntList due, int kind, int kindsInUse, boolean everyIsland) {
        if (everyIsland && kind == 0) {
            lists.fillWholeTick(kindsInUse == 1 ? null : takesOtherSteps);
            return;
        }
        lists.begin(kind >> 1, (kind & 1) != 0);
        listMembers(due, kind);
        if (step.direct) {
            addMembersByIsland();
        } else {
            lists.add(members);
        }
        lists.end();
    }

    private void listMembers(IntList due, int kind) {
        members.clear();
        for (int i = 0; i < due.size(); i++) {
            if (kinds[islands.of(due.get(i))] == kind) {
                members.add(due.get(i));
            }
        }
    }

    private void addMembersByIsland() {
        for (int i = 0; i < members.size(); i++) {
            if (isFirst(members.get(i))) {
                step.markIsland();
                order.find(islands.of(members.get(i)), 0);
                lists.add(order.members);
            }
        }
    }

    /** Mostly every island takes a whole tick of sweeps, as it did before, and one pass finds that. Returns whether they do. */
    private boolean planWholeTicks(IntList due) {
        int asked = state.times.now;
        for (int i = 0; i < due.size() && asked == 0; i++) {
            int body = due.get(i);
            asked = bodies.getInt(body, Bodies.STEP_LEVEL)
                    | bodies.getInt(body, Bodies.LOAD_LEVEL)
                    | bodies.getInt(body, Bodies.SOLVED_DIRECTLY);
            if (isFirst(body)) {
                kinds[islands.of(body)] = 0;
                announce(islands.of(body), false);
            }
        }
        return asked == 0;
    }

    private void announce(int island, boolean strained) {
        int size = islands.size(island);
        control.plan(island, size, strained);
        if (size > 1 && state.stepSettings.leavesChoiceFor(size)) {
            for (int body = islands.firstBody(island); body != Table.NONE; body = islands.nextBody(body)) {
                control.planMember(island, body);
            }
        }
    }

    private boolean isFirst(int body) {
        return bodies.getInt(body, Bodies.PREVIOUS_IN_ISLAND) == Table.NONE;
    }

    private static int kindOf(int level, int direct) {
        return 2 * level + direct;
    }

    /** A strained island is solved directly if the budget allows and it is no heap. Otherwise it takes finer steps, whose springs are stiffer. */
    private int choose(int island) {
        int size = islands.size(island);
        boolean strained = state.stepSettings.leavesChoiceFor(size) && loadLevels[island] > 0;
        long mostWork = (long) Tolerances.FACTORING_WORK_PER_BUDGET * state.stepSettings.stepBudget()
                + (long) Tolerances.FACTORING_WORK_PER_BODY * size;
        announce(island, strained);
        boolean direct = strained
                && order.find(island, mostWork) <= mostWork
                && (order.sparePairs <= Tolerances.MAX_SPARE_PAIRS || control.isEasy(island));
        int finest = state.stepSettings.finestLevelFor(direct ? Tolerances.DIRECT_STEP_COST * size : size);
        control.limitLevel(island, finest);
        int level = Math.min(direct ? levels[island] : Math.max(levels[island], loadLevels[island]), finest);
        return kindOf(Math.max(level, Step.coarsestLevelAt(state.times.now)), direct ? 1 : 0);
    }
}
