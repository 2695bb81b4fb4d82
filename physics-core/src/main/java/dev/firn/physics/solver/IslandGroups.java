package dev.firn.physics.solver;

import dev.firn.physics.snapshot.IntList;
import dev.firn.physics.snapshot.Table;
import dev.firn.physics.state.Bodies;
import dev.firn.physics.state.ConstraintGraph;
import dev.firn.physics.state.Contacts;
import dev.firn.physics.state.Joints;
import dev.firn.physics.state.Step;
import dev.firn.physics.state.WorldState;
import dev.firn.physics.support.Tolerances;
import dev.firn.physics.work.ListStage;
import dev.firn.physics.work.Shares;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.IntUnaryOperator;

/**
 * Sorts a step's small islands into groups. One worker takes a group through all its substeps, which keeps it in the cache and needs no barrier. The rest is
 * shared among the workers, colour by colour: large islands, and those that need the calling thread or an awake kinematic body. An island meets the same
 * equations in the same order either way. Scratch.
 */
public final class IslandGroups {
    /** The constraints are in bins: one for each colour of what is shared, and then one for each colour of the groups. */
    public static final int BINS = 2 * ConstraintGraph.COLOUR_COUNT;

    public static final int SHARED = -1;

    private static final int CONSTRAINTS_PER_ITEM = 1024;

    public final Binned contacts;
    public final Binned joints;

    /** The packed rows of all the step's bodies, of the shared ones, and of the groups in turn. */
    final IntList allRows = new IntList("body of a step");

    final IntList sharedRows = new IntList("shared body");
    final IntList groupedRows = new IntList("body of a group");

    private final WorldState state;
    private final Bodies bodies;
    private final Step step;
    private final StepControl control;
    private final IntList candidates = new IntList("small island");
    private final IntList islands = new IntList("island of a body");
    private final IntList firstRows = new IntList("first body of a group");

    /** By island. */
    private int[] groups = {};

    private int count;

    public IslandGroups(WorldState state, StepControl control) {
        this.state = state;
        bodies = state.bodies;
        step = state.step;
        this.control = control;
        contacts = new Binned(step::contacts, this::islandOfContact);
        joints = new Binned(step::joints, this::islandOfJoint);
    }

    public static int groupedBin(int colour) {
        return ConstraintGraph.COLOUR_COUNT + colour;
    }

    void reserve(int bodyCount) {
        if (groups.length < bodyCount) {
            groups = new int[bodyCount + bodyCount / 4];
            for (IntList list : List.of(allRows, sharedRows, groupedRows, candidates, islands, firstRows)) {
                list.reserve(groups.length + 1);
            }
        }
    }

    public int count() {
        return count;
    }

    /** That of a dynamic body of the step, or {@link #SHARED}. */
    public int groupOf(int body) {
        return count == 0 ? SHARED : groups[bodies.getInt(body, Bodies.ISLAND)];
    }

    /** In {@link #groupedRows}. */
    int firstRowOf(int group) {
        return firstRows.get(group);
    }

    void listBodies(SolverBodies packed) {
        reserve(Math.max(control.islandLimit(), bodies.awake.size()));
        for (int i = 0; i < step.bodies.size(); i++) {
            allRows.ints[i] =
                    step.bodies == bodies.awake ? SolverBodies.rowOf(i) : packed.rowOfBody(step.bodies.get(i));
        }
        allRows.resize(step.bodies.size());
    }

    /** Once the step's lists are final. */
    void form() {
        count = 0;
        sharedRows.resize(0);
        groupedRows.resize(0);
        if (!step.direct
                && Math.min(step.bodies.size(), control.bodiesInSmallIslands()) >= Tolerances.FEWEST_GROUPED_BODIES) {
            findCandidates();
            contacts.findIslands();
            joints.findIslands();
            deal();
        }
        if (count == 0) {
            sharedRows.addAll(allRows);
        } else {
            sortBodies();
            contacts.sort();
            joints.sort();
        }
    }

    private void findCandidates() {
        candidates.resize(0);
        for (int i = 0; i < step.bodies.size(); i++) {
            int body = step.bodies.get(i);
            int island = bodies.is(body, Bodies.DYNAMIC) ? bodies.getInt(body, Bodies.ISLAND) : Table.NONE;
            islands.ints[i] = island;
            if (island != Table.NONE && bodies.getInt(body, Bodies.PREVIOUS_IN_ISLAND) == Table.NONE) {
                groups[island] = control.sizeOf(island) <= Tolerances.MAX_GROUPED_ISLAND ? 0 : SHARED;
                candidates.add(island);
            }
        }
    }

    /** Workers call this and the next. All that they ever write is {@link #SHARED}, so their order does not matter. */
    private int islandOfContact(int contact) {
        Contacts table = state.contacts;
        int island = bodies.getInt(table.bodyB(contact), Bodies.ISLAND);
        // A conveyor reads the step's elapsed time, which groups do not keep.
        if (table.is(contact, Contacts.CONVEYS)
                || table.getInt(contact, Contacts.COLOUR) == ConstraintGraph.OVERFLOW
                || (table.is(contact, Contacts.ONE_SIDED) && bodies.isAwake(table.bodyA(contact)))) {
            groups[island] = SHARED;
        }
        return island;
    }

    private int islandOfJoint(int joint) {
        Joints table = state.joints;
        int side = bodies.isDynamic(table.body(joint, 1)) ? 1 : 0;
        int other = table.body(joint, 1 - side);
        int island = bodies.getInt(table.body(joint, side), Bodies.ISLAND);
        if (table.getInt(joint, Joints.COLOUR) == ConstraintGraph.OVERFLOW
                || (other != Table.NONE && !bodies.isDynamic(other) && bodies.isAwake(other))) {
            groups[island] = SHARED;
        }
        return island;
    }

    /** Gives the groups equal shares of the bodies, as nearly as whole islands allow. */
    private void deal() {
        int total = 0;
        for (int i = 0; i < candidates.size(); i++) {
            total += groups[candidates.get(i)] == SHARED ? 0 : control.sizeOf(candidates.get(i));
        }
        if (total < Tolerances.FEWEST_GROUPED_BODIES) {
            return;
        }
        count = Shares.count(
                total, Tolerances.FEWEST_GROUPED_BODIES / 2, Tolerances.MAX_GROUP, state.executor.workers());
        Arrays.fill(firstRows.ints, 0, count + 1, 0);
        for (int i = 0, dealt = 0; i < candidates.size(); i++) {
            int island = candidates.get(i);
            if (groups[island] != SHARED) {
                groups[island] = (int) ((long) dealt * count / total);
                dealt += control.sizeOf(island);
                firstRows.ints[groups[island]] += control.sizeOf(island);
            }
        }
    }

    /** A counting sort, from the back, which turns each group's end into its start. */
    private void sortBodies() {
        int[] ends = firstRows.ints;
        accumulate(ends, 0, count + 1);
        groupedRows.resize(ends[count]);
        for (int i = allRows.size() - 1; i >= 0; i--) {
            int group = islands.get(i) == Table.NONE ? SHARED : groups[islands.get(i)];
            if (group == SHARED) {
                sharedRows.add(allRows.get(i));
            } else {
                groupedRows.ints[--ends[group]] = allRows.get(i);
            }
        }
    }

    private static void accumulate(int[] counts, int from, int to) {
        for (int i = from + 1; i < to; i++) {
            counts[i] += counts[i - 1];
        }
    }

    /** The contacts or the joints of the step. */
    public final class Binned {
        private final IntFunction<IntList> ofColour;
        private final IntUnaryOperator islandOf;
        private final IntList[] bins = new IntList[BINS];
        private final IntList none = new IntList("no constraint");

        /** At first all the constraints in colour order, and then their islands. */
        private final IntList keys = new IntList("island of a constraint");

        /** For each colour: where each group begins in its bin, and where the last ends. */
        private final IntList starts = new IntList("first constraint of a group");

        private final ListStage findIslands;

        private Binned(IntFunction<IntList> ofColour, IntUnaryOperator islandOf) {
            this.ofColour = ofColour;
            this.islandOf = islandOf;
            Arrays.setAll(bins, bin -> new IntList("constraint of a bin"));
            findIslands = ListStage.over(state.executor, keys, CONSTRAINTS_PER_ITEM, this::findIslands);
        }

        /** No colour but the overflow has more constraints than there are bodies, and that has no groups. */
        public void reserve(int bodyCount, int constraintCount) {
            if (bodyCount >= Tolerances.FEWEST_GROUPED_BODIES) {
                keys.reserve(constraintCount);
                starts.reserve(ConstraintGraph.COLOUR_COUNT * (2 + 2 * bodyCount / Tolerances.FEWEST_GROUPED_BODIES));
                for (IntList bin : bins) {
                    bin.reserve(Math.min(bodyCount, constraintCount));
                }
            }
        }

        public IntList bin(int bin) {
            return count > 0 ? bins[bin] : bin < ConstraintGraph.COLOUR_COUNT ? ofColour.apply(bin) : none;
        }

        /** Where a group begins in a colour's grouped bin. It ends where the next begins. */
        public int start(int colour, int group) {
            return starts.get(colour * (count + 1) + group);
        }

        private void findIslands() {
            keys.resize(0);
            for (int colour = 0; colour < ConstraintGraph.COLOUR_COUNT; colour++) {
                keys.addAll(ofColour.apply(colour));
            }
            findIslands.execute();
        }

        private void findIslands(int from, int to, int worker) {
            for (int i = from; i < to; i++) {
                keys.ints[i] = islandOf.applyAsInt(keys.get(i));
            }
        }

        private void sort() {
            Arrays.fill(starts.room(ConstraintGraph.COLOUR_COUNT * (count + 1)), 0);
            for (int colour = 0, first = 0; colour < ConstraintGraph.COLOUR_COUNT; colour++) {
                sort(colour, first);
                first += ofColour.apply(colour).size();
            }
        }

        private void sort(int colour, int firstKey) {
            IntList list = ofColour.apply(colour);
            IntList shared = bins[colour];
            int[] ends = starts.ints;
            int at = colour * (count + 1);
            shared.resize(0);
            for (int i = 0; i < list.size(); i++) {
                int group = groups[keys.get(firstKey + i)];
                if (group == SHARED) {
                    shared.add(list.get(i));
                } else {
                    ends[at + group]++;
                }
            }
            accumulate(ends, at, at + count + 1);
            int[] grouped = bins[groupedBin(colour)].room(ends[at + count]);
            bins[groupedBin(colour)].resize(ends[at + count]);
            for (int i = list.size() - 1; i >= 0; i--) {
                int group = groups[keys.get(firstKey + i)];
                if (group != SHARED) {
                    grouped[--ends[at + group]] = list.get(i);
                }
            }
        }
    }
}
