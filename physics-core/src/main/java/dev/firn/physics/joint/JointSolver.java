package dev.firn.physics.joint;

import dev.firn.physics.executor.Batch;
import dev.firn.physics.snapshot.IntList;
import dev.firn.physics.snapshot.Table;
import dev.firn.physics.solver.Linkage;
import dev.firn.physics.solver.SolverBodies;
import dev.firn.physics.state.Bodies;
import dev.firn.physics.state.Colours;
import dev.firn.physics.state.Joints;
import dev.firn.physics.state.WorldState;
import dev.firn.physics.work.ListStage;
import dev.firn.physics.work.PerWorker;
import java.util.function.IntConsumer;

/** Lays the awake joints out by colour, and shares each pass over a colour among the workers. */
public final class JointSolver implements Linkage {
    private static final int JOINTS_PER_ITEM = 128;
    private static final int BODIES_PER_ITEM = 512;
    /** What {@link #reserve} expects of a joint on average. */
    private static final int USUAL_ROWS = 8;

    private static final int USUAL_FREEDOMS = 3;

    private final WorldState state;
    private final Bodies bodies;
    private final Joints joints;
    private final Slots slots = new Slots();
    private final int[] firstSlot = new int[Colours.COUNT + 1];
    private final PerWorker<Kernels> kernels;
    private final IntList lopsided = new IntList("joined body whose inertia turns");
    private final IntList overloaded = new IntList("overloaded joint");

    private final ListStage load;
    private final ListStage store;
    private final ListStage turnInertias;
    private final ColourPass warmStart;
    private final ColourPass solve;
    private final ColourPass relax;

    public JointSolver(WorldState state, SolverBodies packed) {
        this.state = state;
        bodies = state.bodies;
        joints = state.joints;
        PerWorker<Kernels> own = new PerWorker<>(state.executor, () -> new Kernels(state, slots, packed));
        kernels = own;
        load = onEverySlot((from, to, worker) -> own.get(worker).load(from, to));
        store = onEverySlot((from, to, worker) -> own.get(worker).store(from, to));
        turnInertias = ListStage.writingBodies(state.executor, lopsided, BODIES_PER_ITEM, this::turnInertias);
        warmStart = new ColourPass((from, to, worker) -> own.get(worker).warmStart(from, to));
        solve = new ColourPass((from, to, worker) -> own.get(worker).solve(from, to));
        relax = new ColourPass((from, to, worker) -> own.get(worker).relax(from, to));
    }

    public void reserve(int bodyCount, int jointCount) {
        slots.reserve(jointCount);
        slots.reserveRecords(jointCount * Rows.recordLength(USUAL_ROWS, USUAL_FREEDOMS));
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
        for (int colour = 0; colour < Colours.COUNT; colour++) {
            IntList list = state.colours.joints(colour);
            for (int i = 0; i < list.size(); i++) {
                slots.joints.add(list.get(i));
            }
            firstSlot[colour + 1] = slots.joints.size();
        }
        slots.reserve(slots.joints.size());
        int length = 0;
        for (int slot = 0; slot < slots.joints.size(); slot++) {
            slots.set(slot, Slots.RECORD, length);
            length += describe(slot);
        }
        slots.reserveRecords(length);
        listLopsided();
        load.execute();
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
    }

    @Override
    public void relax(int colour) {
        relax.execute(colour);
    }

    @Override
    public void store() {
        store.execute();
        overloaded.clear();
        for (int slot = 0; slot < slots.joints.size(); slot++) {
            int joint = slots.joints.get(slot);
            if (slots.is(slot, Slots.OVERLOADED)) {
                overloaded.add(joint);
            } else if (slots.is(slot, Slots.WORKING)) {
                bodies.stir(joints.body(joint, slots.is(slot, Slots.MOVES_B) ? 1 : 0));
            }
        }
    }

    private ListStage onEverySlot(ListStage.Run run) {
        return ListStage.over(state.executor, slots.joints, JOINTS_PER_ITEM, run);
    }

    /** Returns the length of the slot's record. */
    private int describe(int slot) {
        int joint = slots.joints.get(slot);
        int flags = 0;
        boolean swivels = joints.is(joint, Joints.SWIVELS);
        for (int side = 0; side < 2; side++) {
            int body = joints.body(joint, side);
            int place = body == Table.NONE ? Table.NONE : bodies.getInt(body, Bodies.AWAKE_PLACE);
            slots.set(slot, Slots.ROWS + side, SolverBodies.rowOf(place));
            if (bodies.isDynamic(body)) {
                flags |= Slots.MOVES_A << side;
                swivels &= !bodies.is(body, Bodies.LOCKS);
            }
        }
        if (!swivels) {
            slots.set(slot, Slots.FLAGS, flags);
            return Rows.recordLength(Rows.countOf(state, joint), state.freedoms.countOf(joint));
        }
        int locks = joints.getInt(joint, Joints.FLAGS) & Joints.LOCKS;
        if (locks != Joints.SLIDE_LOCKS) {
            slots.set(slot, Slots.FLAGS, flags | (locks == Joints.LOCKS ? Slots.WELD : Slots.HINGE));
            return Swivels.SHORT_LENGTH;
        }
        boolean plain = state.freedoms.firstOf(joint) == Table.NONE;
        slots.set(slot, Slots.FLAGS, flags | (plain ? Slots.PIVOT : Slots.BALL));
        return plain ? PivotKernel.RECORD_LENGTH : Swivels.BALL_LENGTH;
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

    private final class ColourPass implements Batch {
        private final ListStage.Run run;
        private int first;
        private int end;
        private int runLength;

        ColourPass(ListStage.Run run) {
            this.run = run;
        }

        void execute(int colour) {
            first = firstSlot[colour];
            end = firstSlot[colour + 1];
            if (end > first) {
                runLength = colour == Colours.OVERFLOW ? end - first : JOINTS_PER_ITEM;
                state.executor.run(this, (end - first + runLength - 1) / runLength);
            }
        }

        @Override
        public void run(int item, int worker) {
            run.run(start(item), start(item + 1), worker);
        }

        @Override
        public void forEachWrittenBody(int item, IntConsumer action) {
            for (int slot = start(item); slot < start(item + 1); slot++) {
                for (int side = 0; side < 2; side++) {
                    if (slots.is(slot, Slots.MOVES_A << side)) {
                        action.accept(joints.body(slots.joints.get(slot), side));
                    }
                }
            }
        }

        private int start(int item) {
            return Math.min(end, first + item * runLength);
        }
    }
}
