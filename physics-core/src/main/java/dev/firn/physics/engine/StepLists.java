package dev.firn.physics.engine;

import dev.firn.physics.snapshot.IntList;
import dev.firn.physics.snapshot.KeySort;
import dev.firn.physics.snapshot.Table;
import dev.firn.physics.state.Bodies;
import dev.firn.physics.state.ConstraintGraph;
import dev.firn.physics.state.Contacts;
import dev.firn.physics.state.EdgePrefetch;
import dev.firn.physics.state.Joints;
import dev.firn.physics.state.Step;
import dev.firn.physics.state.WorldState;
import dev.firn.physics.work.Gathering;
import dev.firn.physics.work.ListStage;
import dev.firn.physics.work.PerWorker;
import java.util.Arrays;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/** Fills the {@link Step}'s lists of bodies and constraints. */
final class StepLists {
    /** What a body adds is gathered as pairs of a list and an entry. The lists are the colours of contacts, then those of joints, then this. */
    private static final int KINEMATIC_LIST = 2 * ConstraintGraph.COLOUR_COUNT;

    private final WorldState state;
    private final Bodies bodies;
    private final Contacts contacts;
    private final Joints joints;
    private final ConstraintGraph graph;
    private final Step step;
    private final PerWorker<EdgePrefetch> prefetchers;
    private final Gathering constraints;
    private final ListStage strikeOut;
    private final IntList others = new IntList("body of another step");
    private final KeySort byId = new KeySort(joint -> joint);
    private final IntList kinematic = new IntList("kinematic body of a step");

    /** By place in the awake list: the last step that a kinematic body was added to. */
    private long[] addedTo = {};

    private long stepNumber;

    StepLists(WorldState state) {
        this.state = state;
        bodies = state.bodies;
        contacts = state.contacts;
        joints = state.joints;
        graph = state.constraintGraph;
        step = state.step;
        prefetchers = new PerWorker<>(state.executor, () -> new EdgePrefetch(state));
        constraints = new Gathering(state.executor, EdgePrefetch.ABREAST, this::listConstraintsOf);
        strikeOut = ListStage.over(state.executor, others, EdgePrefetch.ABREAST, this::strikeOutConstraintsOf);
    }

    void reserve(int bodyCount) {
        others.reserve(bodyCount);
        if (addedTo.length < bodyCount) {
            addedTo = Arrays.copyOf(addedTo, bodyCount + bodyCount / 4);
        }
    }

    /** A whole tick of sweeps, for all that is awake but a few dynamic bodies. Striking theirs out is far cheaper than adding the rest. */
    void fillWholeTick(@Nullable IntPredicate leftOut) {
        // The order of the overflow matters, and only a copy can be sorted.
        if (leftOut == null
                && graph.contacts(ConstraintGraph.OVERFLOW).isEmpty()
                && graph.joints(ConstraintGraph.OVERFLOW).isEmpty()) {
            step.beginWholeTick();
            return;
        }
        begin(0, false);
        for (int colour = 0; colour < ConstraintGraph.COLOUR_COUNT; colour++) {
            step.contacts(colour).addAll(graph.contacts(colour));
            step.joints(colour).addAll(graph.joints(colour));
        }
        for (int place = 0; place < bodies.awake.size(); place++) {
            int body = bodies.awake.get(place);
            if (leftOut != null && bodies.isDynamic(body) && leftOut.test(body)) {
                others.add(body);
            } else {
                step.bodies.add(body);
            }
        }
        strikeOut.execute();
        others.resize(0);
        for (int colour = 0; colour < ConstraintGraph.COLOUR_COUNT; colour++) {
            closeGaps(step.contacts(colour));
            closeGaps(step.joints(colour));
        }
        end();
    }

    void begin(int level, boolean direct) {
        step.begin(state.times.now, level, direct);
        stepNumber++;
        kinematic.resize(0);
    }

    /** Adds dynamic bodies, with their constraints. */
    void add(IntList members) {
        step.bodies.addAll(members);
        IntList found = constraints.execute(members, 0, members.size());
        for (int i = 0; i < found.size(); i += 2) {
            int list = found.get(i);
            int colour = step.direct ? ConstraintGraph.OVERFLOW : list % ConstraintGraph.COLOUR_COUNT;
            if (list == KINEMATIC_LIST) {
                addKinematic(found.get(i + 1));
            } else {
                (list < ConstraintGraph.COLOUR_COUNT ? step.contacts(colour) : step.joints(colour))
                        .add(found.get(i + 1));
            }
        }
    }

    private void listConstraintsOf(IntList members, int from, int to, int worker, IntList out) {
        prefetchers.get(worker).fetch(members, from, to);
        for (int i = from; i < to; i++) {
            listConstraintsOf(members.get(i), out);
        }
    }

    /** A constraint is listed by its B, or by its A if only that is dynamic. */
    private void listConstraintsOf(int body, IntList out) {
        for (int edge = contacts.firstLinkedEdge(body); edge != Table.NONE; edge = contacts.nextEdgeOfBody(edge)) {
            int contact = Contacts.contactOf(edge);
            int colour = contacts.getInt(contact, Contacts.COLOUR);
            if ((edge & 1) == 1 && colour != Table.NONE) {
                list(colour, contact, contacts.bodyA(contact), out);
            }
        }
        for (int edge = joints.firstEdgeOf(body); edge != Table.NONE; edge = joints.nextEdge(edge)) {
            int colour = joints.getInt(Joints.jointOf(edge), Joints.COLOUR);
            int other = joints.otherBody(edge);
            if (colour != Table.NONE && ((edge & 1) == 1 || !bodies.isDynamic(other))) {
                list(ConstraintGraph.COLOUR_COUNT + colour, Joints.jointOf(edge), other, out);
            }
        }
    }

    private void list(int list, int constraint, int otherBody, IntList out) {
        out.add(list);
        out.add(constraint);
        if (otherBody != Table.NONE && bodies.is(otherBody, Bodies.KINEMATIC) && bodies.isAwake(otherBody)) {
            out.add(KINEMATIC_LIST);
            out.add(otherBody);
        }
    }

    void end() {
        if (step.direct) {
            step.markIsland();
        } else {
            contacts.sortByPair(step.contacts(ConstraintGraph.OVERFLOW));
            byId.sort(step.joints(ConstraintGraph.OVERFLOW));
        }
        for (int i = 0; i < kinematic.size(); i++) {
            step.bodies.add(kinematic.get(i));
        }
    }

    private static void closeGaps(IntList list) {
        int kept = 0;
        for (int i = 0; i < list.size(); i++) {
            list.ints[kept] = list.ints[i];
            kept += list.ints[i] == Table.NONE ? 0 : 1;
        }
        list.resize(kept);
    }

    private void strikeOutConstraintsOf(int from, int to, int worker) {
        prefetchers.get(worker).fetch(others, from, to);
        for (int i = from; i < to; i++) {
            strikeOutConstraintsOf(others.get(i));
        }
    }

    private void strikeOutConstraintsOf(int body) {
        for (int edge = contacts.firstLinkedEdge(body); edge != Table.NONE; edge = contacts.nextEdgeOfBody(edge)) {
            int colour = contacts.getInt(Contacts.contactOf(edge), Contacts.COLOUR);
            if (colour != Table.NONE) {
                step.contacts(colour).ints[contacts.getInt(Contacts.contactOf(edge), Contacts.COLOUR_PLACE)] =
                        Table.NONE;
            }
        }
        for (int edge = joints.firstEdgeOf(body); edge != Table.NONE; edge = joints.nextEdge(edge)) {
            int colour = joints.getInt(Joints.jointOf(edge), Joints.COLOUR);
            if (colour != Table.NONE) {
                step.joints(colour).ints[joints.getInt(Joints.jointOf(edge), Joints.COLOUR_PLACE)] = Table.NONE;
            }
        }
    }

    private void addKinematic(int body) {
        int place = bodies.getInt(body, Bodies.AWAKE_PLACE);
        if (addedTo[place] != stepNumber) {
            addedTo[place] = stepNumber;
            kinematic.add(body);
        }
    }
}
