package dev.firn.physics.joint;

import dev.firn.physics.executor.Batch;
import dev.firn.physics.snapshot.IntList;
import dev.firn.physics.snapshot.Table;
import dev.firn.physics.solver.JointPasses;
import dev.firn.physics.solver.SolverBodies;
import dev.firn.physics.state.Bodies;
import dev.firn.physics.state.ConstraintGraph;
import dev.firn.physics.state.Joints;
import dev.firn.physics.state.WorldState;
import dev.firn.physics.work.ListStage;
import dev.firn.physics.work.PerWorker;
import java.util.function.BiConsumer;
import java.util.function.IntConsumer;
import java.util.function.ObjIntConsumer;

/** Lays the awake joints out by colour, and shares each pass over a colour among the workers. */
public final class JointSolver implements JointPasses {

    private static final int BODIES_PER_ITEM = 512;

    /** Not worth waking a thread for, however many colours they have. */
    private static final int FEW_JOINTS = 128;
    /** What {@link #reserve} expects of a joint on average. */
    private static final int USUAL_ROWS = 8;

    private static final int USUAL_FREEDOMS = 3;

    private final WorldState state;
    private final Bodies bodies;
    private final Joints joints;
    private final Slots slots = new Slots();
    private final int[] firstSlot = new int[ConstraintGraph.COLOUR_COUNT + 1];
    private final PerWorker<Kernels> kernels;
    private final IntList lopsided = new IntList("joined body whose inertia turns");
    private final IntList overloaded = new IntList("overloaded joint");

    private final Runs runs = new Runs(slots);
    private final Forest forest;
    private final TreeSolver.Memory treeMemory = new TreeSolver.Memory();
    private final TreePass steadyTrees = new TreePass(Kernels::steadyTree);
    private final TreePass factorTrees = new TreePass(Kernels::factorTree);
    private final TreePass solveTrees = new TreePass(Kernels::solveTree);
    private final TreePass relaxTrees = new TreePass(Kernels::relaxTree);
    private final Pass load;
    private final Pass store;
    private final ListStage turnInertias;
    private final Pass warmStart;
    private final Pass solve;
    private final Pass relax;

    public JointSolver(WorldState state, SolverBodies packed) {
        this.state = state;
        bodies = state.bodies;
        joints = state.joints;
        forest = new Forest(state);
        kernels = new PerWorker<>(state.executor, () -> new Kernels(state, slots, packed, forest, treeMemory));
        turnInertias = ListStage.writingBodies(state.executor, lopsided, BODIES_PER_ITEM, this::turnInertias);
        load = new Pass(Kernels::load, Kernels::load, false);
        store = new Pass(Kernels::store, Kernels::store, false);
        warmStart = new Pass(Kernels::warmStart, (own, block) -> own.lanes.warmStart(block), true);
        solve = new Pass(Kernels::solve, (own, block) -> own.lanes.solve(block), true);
        relax = new Pass(Kernels::relax, (own, block) -> own.lanes.relax(block), true);
    }

    public void reserve(int bodyCount, int jointCount) {
        slots.reserve(jointCount);
        slots.reserveRecords(jointCount * Rows.recordLength(USUAL_ROWS, USUAL_FREEDOMS));
        runs.reserve(jointCount);
        forest.reserve(bodyCount, jointCount);
        treeMemory.reserve(bodyCount / 2, jointCount / 2, jointCount);
        lopsided.reserve(bodyCount);
        overloaded.reserve(jointCount);
    }

    /** The joints that the last solve found past their thresholds, in a fixed order. */
    public IntList overloaded() {
        return overloaded;
    }

    @Override
    public void load() {
        slots.joints.clear();
        for (int colour = 0; colour < ConstraintGraph.COLOUR_COUNT; colour++) {
            IntList list = state.constraintGraph.joints(colour);
            for (int i = 0; i < list.size(); i++) {
                slots.joints.add(list.get(i));
            }
            firstSlot[colour + 1] = slots.joints.size();
        }
        slots.reserve(slots.joints.size());
        forest.grow(slots.joints);
        if (forest.count() > 0) {
            treeMemory.reserve(bodies.awake.size(), forest.edges.size(), joints.rows());
        }
        int length = 0;
        for (int slot = 0; slot < slots.joints.size(); slot++) {
            slots.set(slot, Slots.RECORD, length);
            length += describe(slot);
        }
        slots.reserveRecords(length);
        listLopsided();
        runs.clear();
        for (int colour = 0; colour < ConstraintGraph.COLOUR_COUNT; colour++) {
            runs.cut(colour, firstSlot[colour], firstSlot[colour + 1]);
        }
        load.executeAll();
        steadyTrees.execute();
        factorTrees.execute();
    }

    @Override
    public void finishPass(boolean relaxing) {
        (relaxing ? relaxTrees : solveTrees).execute();
    }

    @Override
    public boolean hasJoints(int colour) {
        return firstSlot[colour + 1] > firstSlot[colour];
    }

    @Override
    public void warmStart(int colour) {
        warmStart.execute(colour);
    }

    @Override
    public void solve(int colour) {
        solve.execute(colour);
    }

    @Override
    public void followBodies() {
        turnInertias.execute();
        steadyTrees.execute();
    }

    @Override
    public void relax(int colour) {
        relax.execute(colour);
    }

    @Override
    public void store() {
        store.executeAll();
        overloaded.clear();
        for (int slot = 0; slot < slots.joints.size(); slot++) {
            int joint = slots.joints.get(slot);
            if (slots.is(slot, Slots.OVERLOADED)) {
                overloaded.add(joint);
            } else if (slots.is(slot, Slots.WORKING)) {
                bodies.resetSleepTimer(joints.body(joint, slots.is(slot, Slots.MOVES_B) ? 1 : 0));
            }
        }
    }

    /** Returns the length of the slot's record. */
    private int describe(int slot) {
        int joint = slots.joints.get(slot);
        int flags = 0;
        boolean swivels = joints.is(joint, Joints.SWING_TWIST);
        for (int side = 0; side < 2; side++) {
            int body = joints.body(joint, side);
            int place = body == Table.NONE ? Table.NONE : bodies.getInt(body, Bodies.AWAKE_PLACE);
            slots.set(slot, Slots.ROWS + side, SolverBodies.rowOf(place));
            if (bodies.isDynamic(body)) {
                flags |= (Slots.MOVES_A << side) | (bodies.is(body, Bodies.ISOTROPIC) ? 0 : Slots.LOPSIDED);
                swivels &= !bodies.is(body, Bodies.LOCKS);
            }
        }
        if (forest.has(joint)) {
            flags |= Slots.IN_TREE | Slots.RIGID;
            treeMemory.slotOfJoint[joint] = slot;
            swivels = false;
        }
        if (swivels != joints.is(joint, Joints.IN_WORLD_AXES)) {
            changeKernel(joint, swivels);
        }
        if (!swivels) {
            slots.set(slot, Slots.FLAGS, flags);
            return Rows.recordLength(Rows.countOf(state, joint), state.jointAxes.countOf(joint));
        }
        int locks = joints.getInt(joint, Joints.FLAGS) & Joints.LOCKS;
        if (locks != Joints.SLIDE_LOCKS) {
            slots.set(slot, Slots.FLAGS, flags | (locks == Joints.LOCKS ? Slots.WELD : Slots.HINGE));
            return Swivels.SHORT_LENGTH;
        }
        boolean plain = state.jointAxes.firstOf(joint) == Table.NONE;
        slots.set(slot, Slots.FLAGS, flags | (plain ? Slots.PIVOT : Slots.BALL));
        return plain ? PivotKernel.RECORD_LENGTH : Swivels.BALL_LENGTH;
    }

    /** The two kinds of kernel agree on a push and on a weld's torque, and would misread any other. */
    private void changeKernel(int joint, boolean swivels) {
        joints.setFlag(joint, Joints.IN_WORLD_AXES, swivels);
        for (int axis = 3; axis < 6 && !joints.isWeld(joint); axis++) {
            joints.setFloat(joint, Joints.IMPULSES + axis, 0);
        }
    }

    private void listLopsided() {
        lopsided.clear();
        for (int place = 0; !slots.joints.isEmpty() && place < bodies.awake.size(); place++) {
            int body = bodies.awake.get(place);
            if (bodies.getInt(body, Bodies.JOINTS) > 0
                    && bodies.isDynamic(body)
                    && !bodies.is(body, Bodies.ISOTROPIC)) {
                lopsided.add(body);
            }
        }
    }

    private void turnInertias(int from, int to, int worker) {
        for (int i = from; i < to; i++) {
            kernels.get(worker).turnInertia(lopsided.get(i));
        }
    }

    private final class TreePass implements Batch {
        private final ObjIntConsumer<Kernels> onTree;

        TreePass(ObjIntConsumer<Kernels> onTree) {
            this.onTree = onTree;
        }

        void execute() {
            if (forest.count() > 0) {
                state.executor.run(this, forest.count());
            }
        }

        @Override
        public void run(int item, int worker) {
            onTree.accept(kernels.get(worker), item);
        }

        @Override
        public void forEachWrittenBody(int item, IntConsumer action) {
            for (int entry = forest.start(item); entry < forest.start(item + 1); entry++) {
                for (int side = 0; side < 2; side++) {
                    int body = joints.body(Joints.jointOf(forest.edges.get(entry)), side);
                    if (bodies.isDynamic(body)) {
                        action.accept(body);
                    }
                }
            }
        }
    }

    @FunctionalInterface
    private interface OnSlots {
        void run(Kernels own, int from, int to);
    }

    private final class Pass implements Batch {
        private final OnSlots onSlots;
        private final BiConsumer<Kernels, PivotBlock> onBlock;
        private final boolean writesBodies;
        private int firstRun;

        Pass(OnSlots onSlots, BiConsumer<Kernels, PivotBlock> onBlock, boolean writesBodies) {
            this.onSlots = onSlots;
            this.onBlock = onBlock;
            this.writesBodies = writesBodies;
        }

        void execute(int colour) {
            firstRun = runs.first(colour);
            if (hasJoints(colour)) {
                state.executor.run(this, runs.first(colour + 1) - firstRun);
            }
        }

        void executeAll() {
            firstRun = 0;
            int count = runs.first(ConstraintGraph.COLOUR_COUNT);
            if (slots.joints.size() > FEW_JOINTS) {
                state.executor.run(this, count);
                return;
            }
            for (int run = 0; run < count; run++) {
                run(run, 0);
            }
        }

        @Override
        public void run(int item, int worker) {
            PivotBlock block = runs.block(firstRun + item);
            if (block == null) {
                onSlots.run(kernels.get(worker), runs.start(firstRun + item), runs.start(firstRun + item + 1));
            } else {
                onBlock.accept(kernels.get(worker), block);
            }
        }

        @Override
        public void forEachWrittenBody(int item, IntConsumer action) {
            for (int slot = runs.start(firstRun + item);
                    writesBodies && slot < runs.start(firstRun + item + 1);
                    slot++) {
                for (int side = 0; side < 2; side++) {
                    if (slots.is(slot, Slots.MOVES_A << side)) {
                        action.accept(joints.body(slots.joints.get(slot), side));
                    }
                }
            }
        }
    }
}
