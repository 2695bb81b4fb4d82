package dev.firn.physics;

import dev.firn.physics.broadphase.BroadPhase;
import dev.firn.physics.engine.Engine;
import dev.firn.physics.math.Bounds;
import dev.firn.physics.math.Pose;
import dev.firn.physics.snapshot.IntList;
import dev.firn.physics.snapshot.Table;
import dev.firn.physics.state.Bodies;
import dev.firn.physics.state.Colliders;
import dev.firn.physics.state.Colours;
import dev.firn.physics.state.Contacts;
import java.util.BitSet;

/** Checks that a world's tables agree with each other between ticks. */
final class Invariants {
    private final Engine engine;
    private final Bodies bodies;
    private final Colliders colliders;
    private final Contacts contacts;

    private Invariants(World world) {
        engine = world.engine;
        bodies = engine.state.bodies;
        colliders = engine.state.colliders;
        contacts = engine.state.contacts;
    }

    static void check(World world) {
        Invariants invariants = new Invariants(world);
        invariants.checkBodies();
        invariants.checkColours();
    }

    private static void require(boolean holds, String law, int row) {
        if (!holds) {
            throw new AssertionError("not true of " + row + ": " + law);
        }
    }

    private void checkBodies() {
        int leaves = 0;
        int edges = 0;
        int awake = 0;
        for (int body = 0; body < bodies.rows(); body++) {
            if (bodies.exists(body) && bodies.is(body, Bodies.ENABLED)) {
                leaves += checkColliders(body);
                for (int edge = contacts.firstEdgeOfBody(body);
                        edge != Table.NONE;
                        edge = contacts.nextEdgeOfBody(edge)) {
                    checkContact(Contacts.contactOf(edge));
                    edges++;
                }
                if (bodies.isAwake(body)) {
                    require(
                            bodies.awake.get(bodies.getInt(body, Bodies.AWAKE_PLACE)) == body,
                            "it is in its place",
                            body);
                    awake++;
                }
                if (bodies.is(body, Bodies.DYNAMIC)) {
                    int first = engine.islands.firstBody(engine.islands.of(body));
                    require(bodies.isAwake(first) == bodies.isAwake(body), "it sleeps with its island", body);
                }
            }
        }
        BroadPhase broad = engine.broadPhase;
        require(
                leaves == broad.staticTree.validate() + broad.kinematicTree.validate() + broad.dynamicTree.validate(),
                "each collider has one leaf",
                leaves);
        require(edges == 2 * contacts.liveRows(), "each contact has two edges", edges);
        require(awake == bodies.awake.size(), "only enabled bodies are awake", awake);
    }

    private int checkColliders(int body) {
        int count = 0;
        Bounds bounds = new Bounds();
        for (int collider = colliders.firstOf(body); collider != Table.NONE; collider = colliders.next(collider)) {
            colliders
                    .geometry(collider)
                    .bounds(colliders.poseAt(collider, bodies.pose(body, new Pose()), new Pose()), bounds);
            require(colliders.encloses(collider, bounds), "its bounds hold it", collider);
            count++;
        }
        return count;
    }

    private void checkContact(int contact) {
        int a = contacts.bodyA(contact);
        int b = contacts.bodyB(contact);
        boolean linked = contacts.is(contact, Contacts.LINKED);
        require(
                engine.broadPhase.rules.admits(contacts.colliderA(contact), contacts.colliderB(contact)),
                "it is allowed",
                contact);
        require(linked == (contacts.pointCount(contact) > 0), "it is linked if it has points", contact);
        require(
                (contacts.getInt(contact, Contacts.COLOUR) != Table.NONE) == (linked && bodies.isAwake(b)),
                "it is coloured if it is linked and awake",
                contact);
        require(
                contacts.getInt(contact, Contacts.AWAKE_PLACE) != Table.NONE
                        || !(bodies.isAwake(a) || bodies.isAwake(b)),
                "it is awake if a body is",
                contact);
        require(
                !linked || !bodies.is(a, Bodies.DYNAMIC) || engine.islands.of(a) == engine.islands.of(b),
                "it lies within one island",
                contact);
    }

    private void checkColours() {
        for (int colour = 0; colour < Colours.OVERFLOW; colour++) {
            IntList list = engine.state.colours.contacts(colour);
            BitSet used = new BitSet();
            for (int place = 0; place < list.size(); place++) {
                for (int body : new int[] {contacts.bodyA(list.get(place)), contacts.bodyB(list.get(place))}) {
                    if (bodies.is(body, Bodies.DYNAMIC)) {
                        require(
                                !used.get(body) && bodies.hasAny(body, Bodies.COLOURS, 1 << colour),
                                "it is once in a colour",
                                body);
                        used.set(body);
                    }
                }
            }
        }
    }
}
