package dev.firn.physics.solver;

import dev.firn.physics.executor.Batch;
import dev.firn.physics.snapshot.IntList;
import dev.firn.physics.snapshot.Table;
import dev.firn.physics.state.ConstraintGraph;
import dev.firn.physics.state.Contacts;
import dev.firn.physics.state.WorldState;
import dev.firn.physics.support.Tolerances;
import dev.firn.physics.work.PerWorker;
import java.util.Arrays;
import java.util.function.IntConsumer;

/** Cuts each colour's contacts into blocks, and runs the kernel's passes over them, colour by colour. */
final class ContactSolver {
    private static final int MIN_CAPACITY = 16;

    private final WorldState state;
    private final SolverBodies packed;
    private final StepControl control;
    private final double impactSpeed;

    /** This tick's blocks, in colour order, and for each the contacts that the last batch listed. */
    private ContactBlock[] blocks = {};

    private IntList[] changed = {};
    private int blockCount;
    private int contactCount;
    private final int[] firstBlock = new int[ConstraintGraph.COLOUR_COUNT + 1];

    /** The contacts of the small colours and of the overflow, in colour order. Their blocks come last. */
    private final IntList scalarContacts = new IntList("contact of a small colour");

    private final int[] firstRecord = new int[ConstraintGraph.COLOUR_COUNT + 1];
    private final ContactRecords records = new ContactRecords();
    private final ScalarContactSolver scalarSolver;
    private final ContactErrors errors;

    private int scratchCapacity = MIN_CAPACITY;
    private PerWorker<ContactLoader> loaders;
    private PerWorker<ContactKernel> kernels;

    private final Batch load = this::loadBlock;
    private final Batch measure = this::measureBlock;
    private final Batch store = this::storeBlock;
    private final Batch findStruck = this::findStruckInBlock;
    private final PerWorker<Restitution> restitutions;
    private boolean anyElastic;
    private final ColourPass colourPass = new ColourPass();

    ContactSolver(WorldState state, SolverBodies packed, StepControl control) {
        this.control = control;
        this.state = state;
        this.packed = packed;
        impactSpeed = state.stepSettings.impactSpeed();
        errors = new ContactErrors(state, packed);
        scalarSolver = new ScalarContactSolver(state, packed, records);
        restitutions = new PerWorker<>(state.executor, () -> new Restitution(state, packed));
        loaders = newLoaders();
        kernels = newKernels();
    }

    /** Makes room for this many contacts, unless hundreds of them find no colour. */
    void reserve(int contacts) {
        scalarContacts.reserve(contacts);
        records.reserve(Math.min(contacts, ConstraintGraph.COLOUR_COUNT * Tolerances.MIN_SIMD_CONTACTS));
        int count = contacts / ContactBlock.MAX_LANES + Math.min(contacts, ConstraintGraph.COLOUR_COUNT);
        for (int index = 0; index < count; index++) {
            blockWithRoom(index, Math.min(contacts, ContactBlock.MAX_LANES)).extras();
        }
    }

    void load() {
        blockCount = 0;
        contactCount = 0;
        scalarContacts.clear();
        for (int colour = 0; colour < ConstraintGraph.COLOUR_COUNT; colour++) {
            IntList list = state.step.contacts(colour);
            contactCount += list.size();
            if (list.size() < Tolerances.MIN_SIMD_CONTACTS || colour == ConstraintGraph.OVERFLOW) {
                for (int i = 0; i < list.size(); i++) {
                    scalarContacts.add(list.get(i));
                }
            } else {
                cutIntoBlocks(list);
            }
            firstBlock[colour + 1] = blockCount;
            firstRecord[colour + 1] = scalarContacts.size();
        }
        // Loading writes no body, so contacts of different colours can share blocks for it.
        cutIntoBlocks(scalarContacts);
        records.reserve(scalarContacts.size());
        runOnEveryBlock(load);
        anyElastic = false;
        for (int index = 0; index < blockCount; index++) {
            anyElastic |= blocks[index].elastic;
        }
    }

    /** Lists the elastic contacts that would strike in the coming substep. Returns whether there are any. */
    boolean findStruck(IntList out) {
        if (anyElastic) {
            collect(findStruck, out);
        }
        return anyElastic && !out.isEmpty();
    }

    void run(Pass pass, int colour) {
        int count = firstBlock[colour + 1] - firstBlock[colour];
        if (count > 0) {
            colourPass.pass = pass;
            colourPass.colour = colour;
            state.executor.run(colourPass, count);
        }
        int end = firstRecord[colour + 1];
        int width = colour == ConstraintGraph.OVERFLOW ? 1 : end - firstRecord[colour];
        for (int from = firstRecord[colour]; from < end; from += width) {
            switch (pass) {
                case WARM_START -> scalarSolver.warmStart(from, from + width);
                case SOLVE -> scalarSolver.solve(from, from + width);
                case RELAX, LAST_RELAX -> scalarSolver.relax(from, from + width, pass == Pass.LAST_RELAX);
            }
        }
    }

    /** In a direct step, whose blocks share its one list evenly: the block that holds a place in it. */
    ContactBlock blockAt(int place) {
        return blocks[(int) (((place + 1L) * blockCount - 1) / contactCount)];
    }

    boolean hasContacts(int colour) {
        return !state.step.contacts(colour).isEmpty();
    }

    void reportErrors() {
        runOnEveryBlock(measure);
        for (int index = 0; index < blockCount; index++) {
            ContactBlock block = blocks[index];
            for (int i = 0; i < block.reportCount; i++) {
                int contact = block.list.get(block.firstPlace + block.reportedLanes[i]);
                control.report(
                        state.contacts.bodyB(contact),
                        state.contacts.bodyA(contact),
                        block.measures,
                        Measures.LENGTH * i);
            }
        }
    }

    /** Keeps the impulses, and lists in {@code out} the contacts that have begun, ended or hit. */
    void store(IntList out) {
        collect(store, out);
    }

    private void collect(Batch batch, IntList out) {
        runOnEveryBlock(batch);
        out.clear();
        for (int index = 0; index < blockCount; index++) {
            for (int i = 0; i < changed[index].size(); i++) {
                out.add(changed[index].get(i));
            }
        }
    }

    private void runOnEveryBlock(Batch batch) {
        boolean small = contactCount <= ContactBlock.MAX_LANES;
        if (small || blockCount == 0) {
            // Many blocks, but too little in them to be worth waking a thread.
            for (int index = 0; index < blockCount; index++) {
                batch.run(index, 0);
            }
        } else {
            state.executor.run(batch, blockCount);
        }
    }

    private void cutIntoBlocks(IntList list) {
        int contacts = list.size();
        int count = (contacts + ContactBlock.MAX_LANES - 1) / ContactBlock.MAX_LANES;
        // An even number shares out equally over two workers, and better over four.
        count += count > 1 ? count & 1 : 0;
        for (int i = 0; i < count; i++) {
            int from = (int) ((long) contacts * i / count);
            int to = (int) ((long) contacts * (i + 1) / count);
            ContactBlock block = blockWithRoom(blockCount++, to - from);
            block.list = list;
            block.firstPlace = from;
            block.lanes = to - from;
        }
    }

    private ContactBlock blockWithRoom(int index, int lanes) {
        if (index == blocks.length || blocks[index].capacity < lanes) {
            int capacity = Math.min(ContactBlock.MAX_LANES, Math.max(MIN_CAPACITY, 2 * lanes));
            if (index == blocks.length) {
                blocks = Arrays.copyOf(blocks, index + 1);
                changed = Arrays.copyOf(changed, index + 1);
                changed[index] = new IntList("changed contact");
            }
            blocks[index] = new ContactBlock(capacity, scalarContacts);
            changed[index].reserve(capacity);
            if (capacity > scratchCapacity) {
                scratchCapacity = capacity;
                loaders = newLoaders();
                kernels = newKernels();
            }
        }
        return blocks[index];
    }

    private PerWorker<ContactLoader> newLoaders() {
        return new PerWorker<>(state.executor, () -> new ContactLoader(state, packed, scratchCapacity));
    }

    private PerWorker<ContactKernel> newKernels() {
        return new PerWorker<>(state.executor, () -> new ContactKernel(state, packed, scratchCapacity));
    }

    private boolean hasRecords(int index) {
        return index >= firstBlock[ConstraintGraph.COLOUR_COUNT] && !state.step.direct;
    }

    private void loadBlock(int index, int worker) {
        loaders.get(worker).load(blocks[index]);
        errors.prepare(blocks[index]);
        if (hasRecords(index)) {
            records.fill(blocks[index], state.contacts);
        }
    }

    private void findStruckInBlock(int index, int worker) {
        ContactBlock block = blocks[index];
        changed[index].clear();
        for (int lane = 0; block.elastic && lane < block.lanes; lane++) {
            int contact = block.list.get(block.firstPlace + lane);
            if ((block.flags[lane] & Contacts.ELASTIC) != 0
                    && restitutions.get(worker).isStruck(contact)) {
                changed[index].add(contact);
            }
        }
    }

    private void measureBlock(int index, int worker) {
        if (hasRecords(index)) {
            records.writeBack(blocks[index]);
        }
        errors.measure(blocks[index]);
    }

    /** Stores the runs of lanes between those whose step was rejected. */
    private void storeBlock(int index, int worker) {
        ContactBlock block = blocks[index];
        changed[index].clear();
        int first = 0;
        for (int lane = control.anyRejected() ? 0 : block.lanes; lane <= block.lanes; lane++) {
            if (lane == block.lanes || control.isRejected(bodyBOf(block, lane))) {
                if (lane > first) {
                    loaders.get(worker).store(block, first, lane, impactSpeed, changed[index]);
                }
                first = lane + 1;
            }
        }
    }

    private int bodyBOf(ContactBlock block, int lane) {
        return state.bodies.awake.get(SolverBodies.placeOf(block.b.rows[lane]));
    }

    private final class ColourPass implements Batch {
        Pass pass = Pass.WARM_START;
        int colour;

        @Override
        public void run(int item, int worker) {
            ContactKernel kernel = kernels.get(worker);
            ContactBlock block = blocks[firstBlock[colour] + item];
            kernel.select(0, block.lanes);
            switch (pass) {
                case WARM_START -> kernel.warmStart(block);
                case SOLVE -> kernel.solve(block);
                case RELAX -> kernel.relax(block, false);
                case LAST_RELAX -> kernel.relax(block, true);
            }
        }

        @Override
        public void forEachWrittenBody(int item, IntConsumer action) {
            ContactBlock block = blocks[firstBlock[colour] + item];
            for (int lane = 0; lane < block.lanes; lane++) {
                if (block.writeA[lane] != Table.NONE) {
                    action.accept(state.bodies.awake.get(SolverBodies.placeOf(block.writeA[lane])));
                }
                action.accept(state.bodies.awake.get(SolverBodies.placeOf(block.b.rows[lane])));
            }
        }
    }
}
