package dev.firn.physics.solver;

import dev.firn.physics.executor.Batch;
import dev.firn.physics.executor.TickExecutor;
import dev.firn.physics.snapshot.IntList;
import dev.firn.physics.state.ConstraintGraph;
import dev.firn.physics.state.WorldState;
import dev.firn.physics.support.Tolerances;
import java.util.function.IntConsumer;

/** One pass over the colours. A colour's joints and contacts share no body, so they share a batch. */
final class ColourSweep implements Batch {
    private final TickExecutor executor;
    private final IslandGroups groups;
    private final Coloured joints;
    private final Coloured contacts;
    private final IntList coloursInUse = new IntList("colour in use");
    private final IntList coloursOfGroups = new IntList("colour in use in a group");
    private Pass pass = Pass.WARM_START;
    private int colour;
    private int jointItems;

    ColourSweep(WorldState state, IslandGroups groups, Coloured joints, Coloured contacts) {
        executor = state.executor;
        this.groups = groups;
        this.joints = joints;
        this.contacts = contacts;
        coloursInUse.reserve(ConstraintGraph.COLOUR_COUNT);
        coloursOfGroups.reserve(ConstraintGraph.COLOUR_COUNT);
    }

    /** Once the constraints are loaded. */
    void begin() {
        coloursInUse.resize(0);
        coloursOfGroups.resize(0);
        for (int each = 0; each < ConstraintGraph.COLOUR_COUNT; each++) {
            if (joints.itemsOf(each) + contacts.itemsOf(each) > 0) {
                coloursInUse.add(each);
            }
            int bin = IslandGroups.groupedBin(each);
            if (groups.count() > 0
                    && groups.joints.bin(bin).size() + groups.contacts.bin(bin).size() > 0) {
                coloursOfGroups.add(each);
            }
        }
    }

    /** Each worker may be at a pass of its own. */
    void runGroup(Pass own, int group, int worker) {
        for (int i = 0; i < coloursOfGroups.size(); i++) {
            joints.runGroup(own, coloursOfGroups.get(i), group, worker);
            contacts.runGroup(own, coloursOfGroups.get(i), group, worker);
        }
    }

    /** Over what is shared. */
    void run(Pass next) {
        pass = next;
        for (int i = 0; i < coloursInUse.size(); i++) {
            colour = coloursInUse.get(i);
            jointItems = joints.itemsOf(colour);
            int items = jointItems + contacts.itemsOf(colour);
            int constraints = groups.joints.bin(colour).size()
                    + groups.contacts.bin(colour).size();
            if (colour == ConstraintGraph.OVERFLOW || constraints < Tolerances.FEWEST_SHARED_CONSTRAINTS) {
                for (int item = 0; item < items; item++) {
                    run(item, 0);
                }
            } else {
                executor.run(this, items);
            }
        }
    }

    @Override
    public void run(int item, int worker) {
        if (item < jointItems) {
            joints.run(pass, colour, item, worker);
        } else {
            contacts.run(pass, colour, item - jointItems, worker);
        }
    }

    @Override
    public void forEachWrittenBody(int item, IntConsumer action) {
        if (item < jointItems) {
            joints.forEachWrittenBody(colour, item, action);
        } else {
            contacts.forEachWrittenBody(colour, item - jointItems, action);
        }
    }
}
