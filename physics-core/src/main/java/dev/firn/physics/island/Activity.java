package dev.firn.physics.island;

import dev.firn.physics.math.Vec3;
import dev.firn.physics.snapshot.IntList;
import dev.firn.physics.snapshot.Table;
import dev.firn.physics.state.Bodies;
import dev.firn.physics.state.ColouringQueue;
import dev.firn.physics.state.Contacts;
import dev.firn.physics.state.EventLog;
import dev.firn.physics.state.Joints;
import dev.firn.physics.state.Wheels;
import dev.firn.physics.state.WorldState;

/** Moves bodies, contacts and joints in and out of the lists that a tick works on: linking, waking and putting to sleep. */
public final class Activity {
    private final WorldState state;
    private final Bodies bodies;
    private final Contacts contacts;
    private final Joints joints;
    private final Wheels wheels;
    private final Islands islands;
    private final ColouringQueue uncoloured;
    private final Vec3 zero = new Vec3();

    public Activity(WorldState state, Islands islands) {
        this.state = state;
        bodies = state.bodies;
        contacts = state.contacts;
        joints = state.joints;
        wheels = state.vehicles.wheels;
        this.islands = islands;
        uncoloured = new ColouringQueue(state);
    }

    public void reserve(int bodyCount, int contactCount) {
        uncoloured.reserve(bodyCount, contactCount);
    }

    /** Adds a body that has no contacts yet. */
    public void add(int body) {
        if (bodies.is(body, Bodies.DYNAMIC)) {
            islands.createFor(body);
        }
        if (!bodies.is(body, Bodies.STATIC)) {
            activate(body);
        }
        for (int edge = joints.firstEdgeOf(body); edge != Table.NONE; edge = joints.nextEdge(edge)) {
            linkJoint(Joints.jointOf(edge));
        }
    }

    /**
     * Removes a body from the simulation. Its contacts end and its joints are unlinked, which wakes whatever rested on
     * it.
     */
    public void remove(int body) {
        for (int edge = joints.firstEdgeOf(body); edge != Table.NONE; edge = joints.nextEdge(edge)) {
            unlinkJoint(Joints.jointOf(edge));
        }
        for (int edge = contacts.firstEdgeOfBody(body); edge != Table.NONE; ) {
            int next = contacts.nextEdgeOfBody(edge);
            end(Contacts.contactOf(edge));
            edge = next;
        }
        liftWheelsOf(body);
        while (wheels.firstOn(body) != Table.NONE) {
            placeWheel(wheels.firstOn(body), Table.NONE);
        }
        if (bodies.is(body, Bodies.DYNAMIC)) {
            islands.leave(body);
        }
        if (bodies.isAwake(body)) {
            bodies.awake.dismiss(bodies, Bodies.AWAKE_PLACE, body);
        }
    }

    /** Puts a wheel on another body, or on {@code NONE}. A dynamic one wakes, and shares the chassis's island. */
    public void placeWheel(int wheel, int ground) {
        int chassis = wheels.chassis(wheel);
        if (wheels.isLinked(wheel)) {
            wakeIsland(chassis);
            islands.markForSplitting(islands.of(chassis));
        }
        wheels.clearGround(wheel);
        if (ground != Table.NONE) {
            wheels.setGround(wheel, ground);
        }
        if (wheels.isLinked(wheel)) {
            wakeIsland(ground);
            islands.merge(islands.of(chassis), islands.of(ground));
        }
    }

    public void liftWheelsOf(int body) {
        for (int wheel = state.vehicles.firstWheelOf(body); wheel != Table.NONE; wheel = wheels.next(wheel)) {
            placeWheel(wheel, Table.NONE);
        }
    }

    /** Destroys a contact between ticks, and wakes the bodies if it held them. */
    public void end(int contact) {
        if (holdsUp(contact)) {
            wakeIsland(contacts.bodyA(contact));
            wakeIsland(contacts.bodyB(contact));
        }
        destroy(contact);
    }

    /** Has a contact made afresh in the next tick, and wakes the bodies if it held them. */
    public void disturb(int contact) {
        contacts.setAwake(contact, true);
        contacts.invalidate(contact);
        if (holdsUp(contact)) {
            wakeIsland(contacts.bodyA(contact));
            wakeIsland(contacts.bodyB(contact));
        }
    }

    /** Links a joint, if both its bodies are enabled and one is dynamic. */
    public void linkJoint(int joint) {
        int bodyA = joints.body(joint, 0);
        int bodyB = joints.body(joint, 1);
        if (isPresent(bodyA) && isPresent(bodyB) && (bodies.isDynamic(bodyA) || bodies.isDynamic(bodyB))) {
            wakeIsland(bodyA);
            wakeIsland(bodyB);
            setLinked(joint, true);
            if (bodies.isDynamic(bodyA) && bodies.isDynamic(bodyB)) {
                islands.merge(islands.of(bodyA), islands.of(bodyB));
            }
            state.constraintGraph.addJoint(joint);
        }
    }

    public void destroyJoint(int joint) {
        unlinkJoint(joint);
        state.jointAxes.destroyAll(joint);
        if (joints.getInt(joint, Joints.MECHANISM) != Table.NONE) {
            state.mechanisms.free(joints.getInt(joint, Joints.MECHANISM));
        }
        joints.destroy(joint);
    }

    /** Wakes the bodies that a joint acts on. */
    public void wakeJoint(int joint) {
        if (joints.is(joint, Joints.LINKED)) {
            wakeIsland(joints.body(joint, 0));
            wakeIsland(joints.body(joint, 1));
        }
    }

    /** Links, unlinks or destroys each contact that the narrow phase changed. */
    public void link(IntList changedContacts) {
        for (int i = 0; i < changedContacts.size(); i++) {
            int contact = changedContacts.get(i);
            if (contacts.is(contact, Contacts.DISJOINT)) {
                destroy(contact);
                continue;
            }
            boolean hasPoints = contacts.pointCount(contact) > 0;
            if (hasPoints && !contacts.is(contact, Contacts.LINKED)) {
                linkUncoloured(contact);
            } else if (!hasPoints) {
                unlink(contact);
            } else {
                state.constraintGraph.recolourContact(contact);
            }
            contacts.setAwake(contact, hasAwakeBody(contact));
        }
        uncoloured.colourAll();
    }

    /** Wakes a body, and what it touches. A static body cannot wake, but its neighbours do. */
    public void wake(int body) {
        if (bodies.is(body, Bodies.DYNAMIC)) {
            wakeIsland(body);
            return;
        }
        if (bodies.is(body, Bodies.KINEMATIC) && !bodies.isAwake(body)) {
            activate(body);
        }
        bodies.resetSleepTimer(body);
        for (int edge = contacts.firstEdgeOfBody(body); edge != Table.NONE; edge = contacts.nextEdgeOfBody(edge)) {
            contacts.setAwake(Contacts.contactOf(edge), true);
            if (holdsUp(Contacts.contactOf(edge))) {
                wakeIsland(contacts.otherBody(edge));
            }
        }
        wakeJoined(body);
    }

    void wakeJoined(int body) {
        for (int edge = joints.firstEdgeOf(body); edge != Table.NONE; edge = joints.nextEdge(edge)) {
            wakeJoint(Joints.jointOf(edge));
        }
    }

    public void sleepIsland(int island) {
        for (int body = islands.firstBody(island); body != Table.NONE; body = islands.nextBody(body)) {
            sleep(body);
            state.events.addForBody(EventLog.SLEEP, body);
        }
    }

    public void sleep(int body) {
        bodies.awake.dismiss(bodies, Bodies.AWAKE_PLACE, body);
        bodies.setVector(body, Bodies.VELOCITY, zero);
        bodies.setVector(body, Bodies.ANGULAR_VELOCITY, zero);
        bodies.rememberPose(body);
        state.motionBounds.halt(body);
        state.moves.record(body);
        boolean dynamic = bodies.is(body, Bodies.DYNAMIC);
        for (int edge = contacts.firstEdgeOfBody(body); edge != Table.NONE; edge = contacts.nextEdgeOfBody(edge)) {
            int contact = Contacts.contactOf(edge);
            if (dynamic) {
                state.constraintGraph.removeContact(contact);
            }
            contacts.setAwake(contact, hasAwakeBody(contact));
        }
        for (int edge = joints.firstEdgeOf(body); dynamic && edge != Table.NONE; edge = joints.nextEdge(edge)) {
            state.constraintGraph.removeJoint(Joints.jointOf(edge));
        }
    }

    /** Whether a contact may be supporting a body: it is linked, or the body is in water. */
    boolean holdsUp(int contact) {
        return contacts.is(contact, Contacts.LINKED) || contacts.isInWater(contact);
    }

    private boolean hasAwakeBody(int contact) {
        return bodies.isAwake(contacts.bodyA(contact)) || bodies.isAwake(contacts.bodyB(contact));
    }

    /** Does nothing to a body that is not dynamic. */
    public void wakeIsland(int member) {
        if (!bodies.isDynamic(member)) {
            return;
        }
        bodies.resetSleepTimer(member);
        wakeIfAsleep(member);
    }

    private void wakeIfAsleep(int member) {
        if (bodies.isAwake(member) || !bodies.is(member, Bodies.DYNAMIC)) {
            return;
        }
        for (int body = islands.firstBody(islands.of(member)); body != Table.NONE; body = islands.nextBody(body)) {
            activate(body);
            state.events.addForBody(EventLog.WAKE, body);
            for (int edge = contacts.firstEdgeOfBody(body); edge != Table.NONE; edge = contacts.nextEdgeOfBody(edge)) {
                int contact = Contacts.contactOf(edge);
                contacts.setAwake(contact, true);
                if (contacts.is(contact, Contacts.LINKED)) {
                    state.constraintGraph.addContact(contact);
                }
            }
            for (int edge = joints.firstEdgeOf(body); edge != Table.NONE; edge = joints.nextEdge(edge)) {
                if (joints.is(Joints.jointOf(edge), Joints.LINKED)) {
                    state.constraintGraph.addJoint(Joints.jointOf(edge));
                }
            }
        }
    }

    private void activate(int body) {
        bodies.awake.enrol(bodies, Bodies.AWAKE_PLACE, body);
        bodies.resetSleepTimer(body);
    }

    public void link(int contact) {
        linkUncoloured(contact);
        uncoloured.colourAll();
    }

    private void linkUncoloured(int contact) {
        int bodyA = contacts.bodyA(contact);
        int bodyB = contacts.bodyB(contact);
        boolean quiet = !hasAwakeBody(contact) && (isQuiet(bodyA) || isQuiet(bodyB));
        if (!quiet) {
            wakeIfAsleep(bodyA);
            wakeIfAsleep(bodyB);
        }
        contacts.setFlag(contact, Contacts.LINKED, true);
        countConstraint(contact, 1);
        if (!contacts.is(contact, Contacts.ONE_SIDED)) {
            islands.merge(islands.of(bodyA), islands.of(bodyB));
        }
        if (!quiet) {
            uncoloured.add(contact);
        }
    }

    private boolean isQuiet(int body) {
        return bodies.is(body, Bodies.QUIET) && bodies.is(body, Bodies.DYNAMIC);
    }

    private void unlink(int contact) {
        if (contacts.is(contact, Contacts.LINKED)) {
            contacts.setFlag(contact, Contacts.LINKED, false);
            countConstraint(contact, -1);
            if (!contacts.is(contact, Contacts.ONE_SIDED)) {
                islands.markForSplitting(islands.of(contacts.bodyB(contact)));
            }
            state.constraintGraph.removeContact(contact);
        }
        state.touches.set(contact, false);
    }

    /** Only dynamic bodies keep a count, so that a floor's row is not dirtied by everything that lands on it. */
    private void countConstraint(int contact, int change) {
        bodies.addInt(contacts.bodyB(contact), Bodies.CONSTRAINT_COUNT, change);
        if (!contacts.is(contact, Contacts.ONE_SIDED)) {
            bodies.addInt(contacts.bodyA(contact), Bodies.CONSTRAINT_COUNT, change);
        }
    }

    private boolean isPresent(int body) {
        return body == Table.NONE || bodies.is(body, Bodies.ENABLED);
    }

    private void unlinkJoint(int joint) {
        if (joints.is(joint, Joints.LINKED)) {
            wakeJoint(joint);
            setLinked(joint, false);
            if (bodies.isDynamic(joints.body(joint, 0)) && bodies.isDynamic(joints.body(joint, 1))) {
                islands.markForSplitting(islands.of(joints.body(joint, 0)));
            }
            state.constraintGraph.removeJoint(joint);
            state.jointAxes.unload(joint);
        }
    }

    private void setLinked(int joint, boolean linked) {
        joints.setFlag(joint, Joints.LINKED, linked);
        for (int side = 0; side < 2; side++) {
            if (bodies.isDynamic(joints.body(joint, side))) {
                bodies.addInt(joints.body(joint, side), Bodies.CONSTRAINT_COUNT, linked ? 1 : -1);
                bodies.addInt(joints.body(joint, side), Bodies.LINKED_JOINTS, linked ? 1 : -1);
            }
        }
    }

    private void destroy(int contact) {
        unlink(contact);
        contacts.destroy(contact);
    }
}
