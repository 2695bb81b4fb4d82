package dev.firn.physics.state;

import dev.firn.physics.snapshot.IntList;
import dev.firn.physics.snapshot.Registry;
import dev.firn.physics.snapshot.Table;

/**
 * The colouring of the constraint graph: the awake constraints, grouped so that no two of one colour share a dynamic
 * body, and so can be solved in parallel. Those that find no free colour go to {@link #OVERFLOW}, which is solved one
 * by one.
 */
public final class ConstraintGraph {
    public static final int OVERFLOW = Integer.SIZE;
    public static final int COLOUR_COUNT = OVERFLOW + 1;

    private final Bodies bodies;
    private final Contacts contacts;
    private final Joints joints;
    private final IntList[] jointLists = new IntList[COLOUR_COUNT];
    private final IntList[] contactLists = new IntList[COLOUR_COUNT];

    ConstraintGraph(Registry registry, Bodies bodies, Contacts contacts, Joints joints) {
        this.joints = joints;
        this.bodies = bodies;
        this.contacts = contacts;
        for (int colour = 0; colour < COLOUR_COUNT; colour++) {
            contactLists[colour] = registry.addList("contact of colour " + colour);
            jointLists[colour] = registry.addList("joint of colour " + colour);
        }
    }

    public IntList contacts(int colour) {
        return contactLists[colour];
    }

    public void addContact(int contact) {
        if (contacts.getInt(contact, Contacts.COLOUR) == Table.NONE) {
            claimColour(contact);
            enrol(contact);
        }
    }

    void claimColour(int contact) {
        contacts.setInt(
                contact,
                Contacts.COLOUR,
                contacts.is(contact, Contacts.CAPPED)
                        ? OVERFLOW
                        : claim(contacts.bodyA(contact), contacts.bodyB(contact)));
    }

    void enrol(int contact) {
        contactLists[contacts.getInt(contact, Contacts.COLOUR)].enrol(contacts, Contacts.COLOUR_PLACE, contact);
    }

    /** Moves a contact to the overflow if it has been capped since it was coloured. */
    public void recolourContact(int contact) {
        int colour = contacts.getInt(contact, Contacts.COLOUR);
        if (contacts.is(contact, Contacts.CAPPED) && colour != Table.NONE && colour != OVERFLOW) {
            removeContact(contact);
            addContact(contact);
        }
    }

    public void removeContact(int contact) {
        int colour = contacts.getInt(contact, Contacts.COLOUR);
        if (colour != Table.NONE) {
            contactLists[colour].dismiss(contacts, Contacts.COLOUR_PLACE, contact);
            contacts.setInt(contact, Contacts.COLOUR, Table.NONE);
            mark(contacts.bodyA(contact), colour, false);
            mark(contacts.bodyB(contact), colour, false);
        }
    }

    public IntList joints(int colour) {
        return jointLists[colour];
    }

    public void addJoint(int joint) {
        if (joints.getInt(joint, Joints.COLOUR) == Table.NONE) {
            int colour = claim(joints.body(joint, 0), joints.body(joint, 1));
            joints.setInt(joint, Joints.COLOUR, colour);
            jointLists[colour].enrol(joints, Joints.COLOUR_PLACE, joint);
        }
    }

    public void removeJoint(int joint) {
        int colour = joints.getInt(joint, Joints.COLOUR);
        if (colour != Table.NONE) {
            jointLists[colour].dismiss(joints, Joints.COLOUR_PLACE, joint);
            joints.setInt(joint, Joints.COLOUR, Table.NONE);
            mark(joints.body(joint, 0), colour, false);
            mark(joints.body(joint, 1), colour, false);
        }
    }

    /** Constraints against something immovable take the last colours, because what is solved last is satisfied best. */
    private int claim(int bodyA, int bodyB) {
        int free = ~(taken(bodyA) | taken(bodyB));
        boolean twoSided = bodies.isDynamic(bodyA) && bodies.isDynamic(bodyB);
        int colour = Integer.numberOfTrailingZeros(twoSided ? free : Integer.highestOneBit(free));
        mark(bodyA, colour, true);
        mark(bodyB, colour, true);
        return colour;
    }

    private int taken(int body) {
        return body == Table.NONE ? 0 : bodies.getInt(body, Bodies.COLOURS);
    }

    private void mark(int body, int colour, boolean taken) {
        if (colour != OVERFLOW && bodies.isDynamic(body)) {
            bodies.setBits(body, Bodies.COLOURS, 1 << colour, taken);
        }
    }
}
