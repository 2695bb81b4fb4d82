package dev.firn.physics.vehicle;

import dev.firn.physics.snapshot.IntList;
import dev.firn.physics.snapshot.KeySort;
import dev.firn.physics.snapshot.Table;
import dev.firn.physics.solver.IslandGroups;
import dev.firn.physics.solver.SolverBodies;
import dev.firn.physics.solver.StepControl;
import dev.firn.physics.solver.SubstepForces;
import dev.firn.physics.state.Bodies;
import dev.firn.physics.state.Step;
import dev.firn.physics.state.Vehicles;
import dev.firn.physics.state.WorldState;
import dev.firn.physics.work.ListStage;
import dev.firn.physics.work.PerWorker;
import java.util.ArrayList;
import java.util.List;

/**
 * Lists a step's vehicles, and shares them among the workers. In a substep all find their impulses before any applies them, so none sees another's
 * push without the ground's answer to it.
 */
public final class VehicleSolver implements SubstepForces {
    private static final int VEHICLES_PER_ITEM = 32;

    private final Bodies bodies;
    private final Vehicles vehicles;
    private final Step step;
    private final SolverBodies packed;
    private final StepControl control;
    private final IslandGroups groups;
    private final PerWorker<VehicleKernel> kernels;

    /** The shared ones, and then each group's. */
    private final IntList chassis = new IntList("chassis of a step");

    private final IntList shared = new IntList("shared chassis");
    private final IntList firstOfGroup = new IntList("first chassis of a group");
    private final KeySort byGroup;
    private final List<ChassisState> states = new ArrayList<>();
    private final ListStage load;
    private final ListStage solve;
    private final ListStage store;

    private int sharedSubstep;

    public VehicleSolver(WorldState state, SolverBodies packed, StepControl control, IslandGroups groups) {
        bodies = state.bodies;
        vehicles = state.vehicles;
        step = state.step;
        this.packed = packed;
        this.control = control;
        this.groups = groups;
        kernels = new PerWorker<>(state.executor, () -> new VehicleKernel(state, packed));
        byGroup = new KeySort(body -> (long) groups.groupOf(body) << Integer.SIZE | body);
        load = ListStage.over(state.executor, chassis, VEHICLES_PER_ITEM, this::load);
        solve = ListStage.over(
                state.executor,
                shared,
                VEHICLES_PER_ITEM,
                (from, to, worker) -> solve(from, to, sharedSubstep, worker));
        store = ListStage.over(state.executor, chassis, VEHICLES_PER_ITEM, this::store);
    }

    @Override
    public void load() {
        chassis.resize(0);
        shared.resize(0);
        if (vehicles.liveRows() == 0) {
            return;
        }
        for (int i = 0; i < step.bodies.size(); i++) {
            int body = step.bodies.get(i);
            if (vehicles.of(body) != Table.NONE && bodies.is(body, Bodies.DYNAMIC)) {
                chassis.add(body);
            }
        }
        byGroup.sort(chassis);
        firstOfGroup.resize(0);
        for (int i = 0; i <= chassis.size(); i++) {
            int group = i < chassis.size() ? groups.groupOf(chassis.get(i)) : groups.count();
            while (firstOfGroup.size() <= group) {
                firstOfGroup.add(i);
            }
            if (group == IslandGroups.SHARED) {
                shared.add(chassis.get(i));
            }
        }
        while (states.size() < vehicles.rows()) {
            states.add(new ChassisState());
        }
        load.execute();
    }

    @Override
    public void apply(int substep) {
        if (!shared.isEmpty()) {
            sharedSubstep = substep;
            solve.execute();
            push(0, shared.size(), 0);
        }
    }

    @Override
    public void apply(int substep, int group, int worker) {
        if (!chassis.isEmpty()) {
            solve(firstOfGroup.get(group), firstOfGroup.get(group + 1), substep, worker);
            push(firstOfGroup.get(group), firstOfGroup.get(group + 1), worker);
        }
    }

    @Override
    public void store() {
        store.execute();
        for (int place = 0; place < chassis.size(); place++) {
            if (stateAt(place).isWorking()) {
                bodies.resetSleepTimer(chassis.get(place));
            }
        }
    }

    private ChassisState stateAt(int place) {
        return states.get(vehicles.of(chassis.get(place)));
    }

    private void load(int from, int to, int worker) {
        for (int place = from; place < to; place++) {
            kernels.get(worker).load(chassis.get(place), stateAt(place));
        }
    }

    private void solve(int from, int to, int substep, int worker) {
        for (int place = from; place < to; place++) {
            kernels.get(worker).solve(stateAt(place), substep);
        }
    }

    private void push(int from, int to, int worker) {
        for (int place = from; place < to; place++) {
            kernels.get(worker).push(stateAt(place));
        }
    }

    private void store(int from, int to, int worker) {
        for (int place = from; place < to; place++) {
            if (!control.isRejected(chassis.get(place)) && !packed.isNotFinite(stateAt(place).row)) {
                stateAt(place).store(vehicles, step);
            }
        }
    }
}
