package dev.firn.physics.island;

import dev.firn.physics.snapshot.IntList;
import dev.firn.physics.snapshot.Layout;
import dev.firn.physics.snapshot.Pool;
import dev.firn.physics.state.Bodies;
import dev.firn.physics.state.Contacts;
import dev.firn.physics.state.EdgePrefetch;
import dev.firn.physics.state.Joints;
import dev.firn.physics.state.Vehicles;
import dev.firn.physics.state.Wheels;
import dev.firn.physics.state.WorldState;

/**
 * The persistent islands of dynamic bodies. Two merge as soon as a constraint joins them, which is cheap. Losing a
 * constraint only marks an island as needing a split, which is put off until it is old, could sleep, or needs other steps.
 */
public final class Islands extends Pool {
    private static final Layout LAYOUT = new Layout("island");
    private static final int FIRST_BODY = LAYOUT.ints("first body", 1);
    private static final int SIZE = LAYOUT.ints("size", 1);
    /** For how many ticks, counted from 1; 0 if it has lost no constraint. */
    private static final int NEEDS_SPLITTING = LAYOUT.ints("frayed", 1);

    private final Bodies bodies;
    private final Contacts contacts;
    private final Joints joints;
    private final Vehicles vehicles;
    private final EdgePrefetch edgePrefetch;

    private final IntList members = new IntList("member");
    private final IntList component = new IntList("body of a component");
    /** For each body, the last search that reached it. */
    private long[] reachedIn = {};

    private long search;

    public Islands(WorldState state) {
        super(LAYOUT);
        bodies = state.bodies;
        contacts = state.contacts;
        joints = state.joints;
        vehicles = state.vehicles;
        edgePrefetch = new EdgePrefetch(state);
    }

    public void reserveFor(int bodyCount) {
        reserveLive(bodyCount);
        members.reserve(bodyCount);
        component.reserve(bodyCount);
        if (reachedIn.length < bodyCount) {
            reachedIn = new long[bodyCount + bodyCount / 4];
        }
    }

    public int of(int body) {
        return bodies.getInt(body, Bodies.ISLAND);
    }

    public int size(int island) {
        return getInt(island, SIZE);
    }

    public int firstBody(int island) {
        return getInt(island, FIRST_BODY);
    }

    public int nextBody(int body) {
        return bodies.getInt(body, Bodies.NEXT_IN_ISLAND);
    }

    public boolean needsSplitting(int island) {
        return getInt(island, NEEDS_SPLITTING) != 0;
    }

    void markForSplitting(int island) {
        setInt(island, NEEDS_SPLITTING, Math.max(1, getInt(island, NEEDS_SPLITTING)));
    }

    /** Counts a tick for an island that needs splitting, and returns how many it has waited. */
    public int age(int island) {
        addInt(island, NEEDS_SPLITTING, 1);
        return getInt(island, NEEDS_SPLITTING);
    }

    /** Gives a body an island of its own. */
    void createFor(int body) {
        join(create(), body);
    }

    void leave(int body) {
        int island = of(body);
        int previous = bodies.getInt(body, Bodies.PREVIOUS_IN_ISLAND);
        int next = nextBody(body);
        if (previous == NONE) {
            setInt(island, FIRST_BODY, next);
        } else {
            bodies.setInt(previous, Bodies.NEXT_IN_ISLAND, next);
        }
        if (next != NONE) {
            bodies.setInt(next, Bodies.PREVIOUS_IN_ISLAND, previous);
        }
        bodies.setInt(body, Bodies.ISLAND, NONE);
        addInt(island, SIZE, -1);
        if (size(island) == 0) {
            free(island);
        }
    }

    /** The smaller island's bodies move, so no body moves more than log n times. */
    void merge(int first, int second) {
        if (first != second) {
            int kept = size(first) >= size(second) ? first : second;
            int emptied = first + second - kept;
            setInt(kept, NEEDS_SPLITTING, Math.max(getInt(first, NEEDS_SPLITTING), getInt(second, NEEDS_SPLITTING)));
            for (int left = size(emptied); left > 0; left--) {
                move(firstBody(emptied), kept);
            }
        }
    }

    /** Gives each connected component of an island its own island. */
    public void split(int island) {
        listMembers(island);
        setInt(island, NEEDS_SPLITTING, 0);
        for (int i = 0; i < members.size(); i++) {
            if (findComponent(members.get(i)) && i > 0) {
                int separate = create();
                for (int j = 0; j < component.size(); j++) {
                    move(component.get(j), separate);
                }
            }
        }
    }

    /** How many islands there would be if every pending split were done. It changes no state. */
    public int countComponents() {
        int components = 0;
        for (int island = 0; island < rows(); island++) {
            if (needsSplitting(island)) {
                listMembers(island);
                for (int i = 0; i < members.size(); i++) {
                    components += findComponent(members.get(i)) ? 1 : 0;
                }
            } else if (size(island) > 0) {
                components++;
            }
        }
        return components;
    }

    private void listMembers(int island) {
        if (reachedIn.length < bodies.rows()) {
            reachedIn = new long[bodies.rows() + bodies.rows() / 4];
        }
        search++;
        members.clear();
        for (int body = firstBody(island); body != NONE; body = nextBody(body)) {
            members.add(body);
        }
    }

    /**
     * Lists the connected component of {@code seed}, breadth first. Returns false if this search has already reached
     * it.
     */
    private boolean findComponent(int seed) {
        component.clear();
        reach(seed);
        for (int i = 0, fetched = 0; i < component.size(); i++) {
            fetched = i < fetched ? fetched : edgePrefetch.fetch(component, i, component.size());
            for (int edge = contacts.firstLinkedEdge(component.get(i));
                    edge != NONE;
                    edge = contacts.nextEdgeOfBody(edge)) {
                if (contacts.is(Contacts.contactOf(edge), Contacts.LINKED)) {
                    reach(contacts.otherBody(edge));
                }
            }
            for (int edge = joints.firstEdgeOf(component.get(i)); edge != NONE; edge = joints.nextEdge(edge)) {
                if (joints.is(Joints.jointOf(edge), Joints.LINKED)) {
                    reach(joints.otherBody(edge));
                }
            }
            reachByWheels(component.get(i));
        }
        return !component.isEmpty();
    }

    private void reachByWheels(int body) {
        Wheels wheels = vehicles.wheels;
        for (int wheel = vehicles.firstWheelOf(body); wheel != NONE; wheel = wheels.next(wheel)) {
            reach(wheels.isLinked(wheel) ? wheels.ground(wheel) : NONE);
        }
        for (int wheel = wheels.firstOn(body); wheel != NONE; wheel = wheels.nextOnGround(wheel)) {
            reach(wheels.chassis(wheel));
        }
    }

    private void reach(int body) {
        if (bodies.isDynamic(body) && reachedIn[body] != search) {
            reachedIn[body] = search;
            component.add(body);
        }
    }

    private int create() {
        int island = allocate();
        setInt(island, FIRST_BODY, NONE);
        return island;
    }

    private void move(int body, int island) {
        leave(body);
        join(island, body);
    }

    private void join(int island, int body) {
        int head = firstBody(island);
        bodies.setInt(body, Bodies.ISLAND, island);
        bodies.setInt(body, Bodies.PREVIOUS_IN_ISLAND, NONE);
        bodies.setInt(body, Bodies.NEXT_IN_ISLAND, head);
        if (head != NONE) {
            bodies.setInt(head, Bodies.PREVIOUS_IN_ISLAND, body);
        }
        setInt(island, FIRST_BODY, body);
        addInt(island, SIZE, 1);
    }
}
