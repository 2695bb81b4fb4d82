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
import dev.firn.physics.support.Tolerances;
import dev.firn.physics.work.ListStage;
import dev.firn.physics.work.PerWorker;
import java.util.function.BiConsumer;
import java.util.function.IntConsumer;
import java.util.function.ObjIntConsumer;

/** Lays the awake joints out by colour, and shares each pass over a colour among the workers. */
public final class JointSolver implements JointPasses {
    private static final int BODIES_PER_ITEM = 512;

    /** What {@link #reserve} expects of a joint on average. */
    private static final int USUAL_ROWS = 8;

    private static final int USUAL_AXES = 3;

    private final WorldState state;
    private final Bodies bodies;
    private final Joints joints;
    private final Slots slots = new Slots();
    private final int[] firstSlot = new int[ConstraintGraph.COLOUR_COUNT + 1];
    private final PerWorker<JointKernels> kernels;
    private final IntList anisotropic = new IntList("jointed body with anisotropic inertia");
    private final IntList overloaded = new IntList("overloaded joint");

    private final Runs runs = new Runs(slots);
    private final Forest forest;
    private final TreeSolver.Memory treeMemory = new TreeSolver.Memory();
    private final TreePass stabiliseTrees = new TreePass(JointKernels::stabiliseTree);
    private final TreePass factorTrees = new TreePass(JointKernels::factorTree);
    private final TreePass solveTrees = new TreePass(JointKernels::solveTree);
    private final TreePass relaxTrees = new TreePass(JointKernels::relaxTree);
    private final SlotPass load;
    private final SlotPass store;
    private final ListStage updateWorldInertias;
    private final SlotPass warmStart;
    private final SlotPass solve;
    private final SlotPass relax;

    public JointSolver(WorldState state, SolverBodies packed) {
        this.state = state;
        bodies = state.bodies;
        joints = state.joints;
        forest = new Forest(state);
        kernels = new PerWorker<>(state.executor, () -> new JointKernels(state, slots, packed, forest, treeMemory));
        updateWorldInertias =
                ListStage.writingBodies(state.executor, anisotropic, BODIES_PER_ITEM, this::updateWorldInertias);
        load = new SlotPass(JointKernels::load, JointKernels::load, false);
        store = new SlotPass(JointKernels::store, JointKernels::store, false);
        warmStart = new SlotPass(JointKernels::warmStart, (own, block) -> own.lanes.warmStart(block), true);
        solve = new SlotPass(JointKernels::solve, (own, block) -> own.lanes.solve(block), true);
        relax = new SlotPass(JointKernels::relax, (own, block) -> own.lanes.relax(block), true);
    }

    public void reserve(int bodyCount, int jointCount) {
        slots.reserve(jointCount);
        slots.reserveRecords(jointCount * JacobianRows.recordLength(USUAL_ROWS, USUAL_AXES));
        runs.reserve(jointCount);
        forest.reserve(bodyCount, jointCount);
        treeMemory.reserve(bodyCount / 2, jointCount / 2, jointCount);
        anisotropic.reserve(bodyCount);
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
        listAnisotropic();
        runs.clear();
        for (int colour = 0; colour < ConstraintGraph.COLOUR_COUNT; colour++) {
            runs.cut(colour, firstSlot[colour], firstSlot[colour + 1]);
        }
        load.executeAll();
        stabiliseTrees.execute();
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
        updateWorldInertias.execute();
        stabiliseTrees.execute();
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
        boolean swingTwist = joints.is(joint, Joints.SWING_TWIST);
        for (int side = 0; side < 2; side++) {
            int body = joints.body(joint, side);
            int place = body == Table.NONE ? Table.NONE : bodies.getInt(body, Bodies.AWAKE_PLACE);
            slots.set(slot, Slots.ROWS + side, SolverBodies.rowOf(place));
            if (bodies.isDynamic(body)) {
                flags |= (Slots.MOVES_A << side) | (bodies.is(body, Bodies.ISOTROPIC) ? 0 : Slots.ANISOTROPIC);
                swingTwist &= !bodies.is(body, Bodies.LOCKS);
            }
        }
        if (forest.has(joint)) {
            flags |= Slots.IN_TREE | Slots.RIGID;
            treeMemory.slotOfJoint[joint] = slot;
            swingTwist = false;
        }
        if (swingTwist != joints.is(joint, Joints.IN_WORLD_AXES)) {
            changeKernel(joint, swingTwist);
        }
        if (!swingTwist) {
            slots.set(slot, Slots.FLAGS, flags);
            return JacobianRows.recordLength(JacobianRows.countOf(state, joint), state.jointAxes.countOf(joint));
        }
        int locks = joints.getInt(joint, Joints.FLAGS) & Joints.LOCKS;
        if (locks != Joints.SLIDE_LOCKS) {
            slots.set(slot, Slots.FLAGS, flags | (locks == Joints.LOCKS ? Slots.WELD : Slots.HINGE));
            return SwingTwistRecord.SHORT_LENGTH;
        }
        boolean plain = state.jointAxes.firstOf(joint) == Table.NONE;
        slots.set(slot, Slots.FLAGS, flags | (plain ? Slots.POINT : Slots.BALL));
        return plain ? PointConstraintKernel.RECORD_LENGTH : SwingTwistRecord.BALL_LENGTH;
    }

    /**
     * Both kinds of kernel store the linear impulse and a weld's angular impulse alike. Other angular impulses differ,
     * and are cleared.
     */
    private void changeKernel(int joint, boolean swingTwist) {
        joints.setFlag(joint, Joints.IN_WORLD_AXES, swingTwist);
        for (int axis = 3; axis < 6 && !joints.isWeld(joint); axis++) {
            joints.setFloat(joint, Joints.IMPULSES + axis, 0);
        }
    }

    private void listAnisotropic() {
        anisotropic.clear();
        for (int place = 0; !slots.joints.isEmpty() && place < bodies.awake.size(); place++) {
            int body = bodies.awake.get(place);
            if (bodies.getInt(body, Bodies.JOINTS) > 0
                    && bodies.isDynamic(body)
                    && !bodies.is(body, Bodies.ISOTROPIC)) {
                anisotropic.add(body);
            }
        }
    }

    private void updateWorldInertias(int from, int to, int worker) {
        for (int i = from; i < to; i++) {
            kernels.get(worker).updateWorldInertia(anisotropic.get(i));
        }
    }

    private final class TreePass implements Batch {
        private final ObjIntConsumer<JointKernels> onTree;

        TreePass(ObjIntConsumer<JointKernels> onTree) {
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
        void run(JointKernels own, int from, int to);
    }

    private final class SlotPass implements Batch {
        private final OnSlots onSlots;
        private final BiConsumer<JointKernels, PointConstraintBlock> onBlock;
        private final boolean writesBodies;
        private int firstRun;

        SlotPass(OnSlots onSlots, BiConsumer<JointKernels, PointConstraintBlock> onBlock, boolean writesBodies) {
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
            if (slots.joints.size() > Tolerances.MAX_SERIAL_JOINTS) {
                state.executor.run(this, count);
                return;
            }
            for (int run = 0; run < count; run++) {
                run(run, 0);
            }
        }

        @Override
        public void run(int item, int worker) {
            PointConstraintBlock block = runs.block(firstRun + item);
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
