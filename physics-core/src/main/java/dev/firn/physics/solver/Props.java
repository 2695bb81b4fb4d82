package dev.firn.physics.solver;

import dev.firn.physics.math.Vec3;
import dev.firn.physics.snapshot.IntList;
import dev.firn.physics.snapshot.Table;
import dev.firn.physics.state.Bodies;
import dev.firn.physics.state.Contacts;
import dev.firn.physics.state.WorldState;
import dev.firn.physics.support.Tolerances;

/**
 * Iteration cannot hold a heavy body up on a light one, because each pass transfers only the light body's small
 * momentum. So a body that is caught between a far heavier one and, through a chain of contacts, something immovable
 * gets extra mass and inertia for the tick, up to a small share of the heavier one's. Its weight is unchanged, so
 * static loads are exact.
 */
final class Props {
    /** The most bodies in a row that are followed to something immovable. */
    private static final int DEEPEST = 12;

    /** The most contacts that are looked at for one heavy contact, so that a heavy body on gravel stays cheap. */
    private static final int MOST_LOOKS = 96;

    /** A contact within this cosine of the line of the load passes it on. */
    private static final double IN_LINE = 0.7;

    /** Across the line, in m/s. A body that is flying through a gap would be lent momentum too. */
    private static final double SLOW = 1;

    private final Bodies bodies;
    private final Contacts contacts;
    private final IntList uneven;
    private final SolverBodies packed;
    private final Vec3 line = new Vec3();
    private final Vec3 vector = new Vec3();
    private final Vec3 other = new Vec3();
    private int looks;

    Props(WorldState state, SolverBodies packed) {
        bodies = state.bodies;
        contacts = state.contacts;
        uneven = state.constraintGraph.uneven;
        this.packed = packed;
    }

    /** Call it once the bodies are packed. */
    void strengthen() {
        for (int i = 0; i < uneven.size(); i++) {
            int contact = uneven.get(i);
            boolean firstIsHeavy = massOf(contacts.bodyA(contact)) > massOf(contacts.bodyB(contact));
            int heavy = firstIsHeavy ? contacts.bodyA(contact) : contacts.bodyB(contact);
            contacts.getVector(contact, Contacts.NORMAL, line).scale(firstIsHeavy ? 1 : -1);
            looks = 0;
            prop(
                    contacts.bodyA(contact) + contacts.bodyB(contact) - heavy,
                    massOf(heavy) / Tolerances.UNEVEN_MASS_RATIO,
                    1);
        }
    }

    /** Lends a body this mass if the line leads from it to something immovable, and returns whether it does. */
    private boolean prop(int body, double mass, int depth) {
        boolean backed = false;
        for (int edge = contacts.firstEdgeOfBody(body);
                edge != Table.NONE && looks++ < MOST_LOOKS;
                edge = contacts.nextEdgeOfBody(edge)) {
            int next = contacts.otherBody(edge);
            if (passesLoad(Contacts.contactOf(edge), body) && isSlowAgainst(body, next)) {
                backed |= !bodies.isDynamic(next) || (depth < DEEPEST && prop(next, mass, depth + 1));
            }
        }
        // A joint's kernel takes the inertia from the body's own row.
        if (backed && bodies.getInt(body, Bodies.JOINTS) == 0) {
            packed.addMass(SolverBodies.rowOf(bodies.getInt(body, Bodies.AWAKE_PLACE)), (float) (1 / mass));
        }
        return backed;
    }

    private boolean passesLoad(int contact, int body) {
        double along = contacts.getVector(contact, Contacts.NORMAL, vector).dot(line);
        return contacts.getInt(contact, Contacts.COLOUR) != Table.NONE
                && (contacts.bodyA(contact) == body ? along : -along) > IN_LINE;
    }

    private boolean isSlowAgainst(int body, int support) {
        bodies.getVector(body, Bodies.VELOCITY, vector).sub(bodies.getVector(support, Bodies.VELOCITY, other));
        return vector.addScaled(line, -vector.dot(line)).lengthSquared() < SLOW * SLOW;
    }

    private double massOf(int body) {
        return bodies.getFloat(body, Bodies.MASS);
    }
}
