package dev.firn.physics;

import dev.firn.physics.broadphase.BroadPhase;
import dev.firn.physics.engine.Engine;
import dev.firn.physics.math.Quat;
import dev.firn.physics.math.Transform;
import dev.firn.physics.math.Vec3;
import dev.firn.physics.snapshot.IntList;
import dev.firn.physics.snapshot.Table;
import dev.firn.physics.state.Bodies;
import dev.firn.physics.state.Colliders;
import dev.firn.physics.state.Compounds;
import dev.firn.physics.state.ConstraintGraph;
import dev.firn.physics.state.Contacts;
import dev.firn.physics.state.JointAxes;
import dev.firn.physics.state.Joints;
import dev.firn.physics.state.Wheels;
import dev.firn.physics.support.Aabb;
import java.util.BitSet;
import java.util.stream.IntStream;

/** Checks that a world's tables agree with each other between ticks. */
final class Invariants {
    private final Engine engine;
    private final Bodies bodies;
    private final Colliders colliders;
    private final Contacts contacts;
    private final Joints joints;

    private Invariants(World world) {
        engine = world.engine;
        bodies = engine.state.bodies;
        colliders = engine.state.colliders;
        contacts = engine.state.contacts;
        joints = engine.state.joints;
    }

    static void check(World world) {
        Invariants invariants = new Invariants(world);
        invariants.checkBodies();
        invariants.checkJoints();
        invariants.checkColours();
    }

    /** For a world of ordinary masses, in which no force has cause to be enormous. */
    static void checkOrdinary(World world) {
        check(world);
        Invariants invariants = new Invariants(world);
        world.joints().forEach(joint -> invariants.checkForce(joint.id()));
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
                leaves += Math.min(1, checkColliders(body));
                checkMotion(body);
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
                "each body with parts has one leaf",
                leaves);
        require(edges == 2 * contacts.liveRows(), "each contact has two edges", edges);
        require(awake == bodies.awake.size(), "only enabled bodies are awake", awake);
    }

    private void checkMotion(int body) {
        Vec3 vector = new Vec3();
        require(Double.isFinite(bodies.getPoint(body, Bodies.CENTER, vector).length()), "it is somewhere", body);
        require(
                Double.isFinite(
                        bodies.getVector(body, Bodies.ANGULAR_VELOCITY, vector).length()),
                "its spin is finite",
                body);
        require(
                bodies.getVector(body, Bodies.VELOCITY, vector).length()
                        <= 1.001 * engine.state.stepSettings.maxSpeed(),
                "it is under the speed cap",
                body);
        Quat rotation = bodies.getRotation(body, Bodies.ROTATION, new Quat());
        require(Math.abs(rotation.dot(rotation) - 1) < 1e-5, "its rotation is a unit quaternion", body);
    }

    private int checkColliders(int body) {
        int count = 0;
        Aabb bounds = new Aabb();
        Compounds compounds = engine.state.compounds;
        for (int collider = colliders.firstOf(body); collider != Table.NONE; collider = colliders.next(collider)) {
            colliders
                    .geometry(collider)
                    .bounds(colliders.poseAt(collider, bodies.pose(body, new Transform()), new Transform()), bounds);
            require(
                    bodies.isCompound(body)
                            ? bounds.depthIn(compounds.getBounds(compounds.of(body), Compounds.BOUNDS, new Aabb())) >= 0
                            : bounds.isInside(colliders.doubles, collider * colliders.doubleStride + Colliders.BOUNDS),
                    "its bounds hold it",
                    collider);
            require(
                    compounds.colliderOf(body, colliders.getInt(collider, Colliders.PART_ID)) == collider,
                    "its id finds it",
                    collider);
            count++;
        }
        require(count == compounds.partCount(body), "it counts its parts", body);
        require(
                !bodies.isCompound(body) || compounds.trees.validate(compounds.root(compounds.of(body))) == count,
                "its tree has its parts",
                body);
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

    private void checkWheels() {
        Wheels wheels = engine.state.vehicles.wheels;
        int unlisted = 0;
        for (int body = 0; body < bodies.rows(); body++) {
            int first = bodies.exists(body) ? engine.state.vehicles.firstWheelOf(body) : Table.NONE;
            for (int wheel = first; wheel != Table.NONE; wheel = wheels.next(wheel)) {
                require(Float.isFinite(wheels.getFloat(wheel, Wheels.SPEED)), "its spin is finite", wheel);
                if (wheels.isLinked(wheel)) {
                    unlisted++;
                    require(
                            engine.islands.of(wheels.ground(wheel)) == engine.islands.of(body),
                            "it lies within one island",
                            wheel);
                }
            }
            unlisted -= bodies.getInt(body, Bodies.WHEELS_ON);
        }
        require(unlisted == 0, "each linked wheel is in its ground's list", unlisted);
    }

    private void checkJoints() {
        checkWheels();
        int ends = 0;
        int jointAxes = 0;
        for (int joint = 0; joint < joints.rows(); joint++) {
            if (joints.exists(joint)) {
                checkJoint(joint);
                ends += (joints.body(joint, 0) == Table.NONE ? 0 : 1) + (joints.body(joint, 1) == Table.NONE ? 0 : 1);
                for (int axis = 0; axis <= JointAxes.ORIENTATION; axis++) {
                    jointAxes += engine.state.jointAxes.find(joint, axis) == Table.NONE ? 0 : 1;
                }
            }
        }
        for (int body = 0; body < bodies.rows(); body++) {
            if (bodies.exists(body)) {
                ends -= checkJointEdges(body);
            }
        }
        require(ends == 0, "each end of a joint is in its body's list", ends);
        require(jointAxes == engine.state.jointAxes.liveRows(), "each freedom has a joint", jointAxes);
    }

    private int checkJointEdges(int body) {
        int edges = 0;
        int links = 0;
        for (int edge = joints.firstEdgeOf(body); edge != Table.NONE; edge = joints.nextEdge(edge), edges++) {
            require(joints.body(Joints.jointOf(edge), edge & 1) == body, "its joints are its own", body);
            links += joints.is(Joints.jointOf(edge), Joints.LINKED) ? 1 : 0;
        }
        for (int edge = contacts.firstEdgeOfBody(body); edge != Table.NONE; edge = contacts.nextEdgeOfBody(edge)) {
            links += contacts.is(Contacts.contactOf(edge), Contacts.LINKED) ? 1 : 0;
        }
        require(edges == bodies.getInt(body, Bodies.JOINTS), "it counts its joints", body);
        require(
                bodies.getInt(body, Bodies.CONSTRAINT_COUNT) == (bodies.isDynamic(body) ? links : 0),
                "it counts its constraints",
                body);
        return edges;
    }

    private void checkJoint(int joint) {
        int a = joints.body(joint, 0);
        int b = joints.body(joint, 1);
        int mover = bodies.isDynamic(a) ? a : b;
        boolean acts = bodies.isDynamic(mover)
                && IntStream.of(a, b).allMatch(body -> body == Table.NONE || bodies.is(body, Bodies.ENABLED));
        require(acts == joints.is(joint, Joints.LINKED), "it is linked if it can act", joint);
        require(
                (joints.getInt(joint, Joints.COLOUR) != Table.NONE) == (acts && bodies.isAwake(mover)),
                "it is coloured if it is linked and awake",
                joint);
        require(
                !acts || !bodies.isDynamic(b) || engine.islands.of(mover) == engine.islands.of(b),
                "it lies within one island",
                joint);
        require(Double.isFinite(engine.jointFrames.gap(joint)), "its bodies are somewhere", joint);
    }

    private void checkForce(int joint) {
        // Ten tonnes that are stopped from the speed cap in one substep need a thousandth of this. A joint that is
        // nearly in
        // line with an axis lock is a toggle, whose force has no bound.
        double most = IntStream.of(joints.body(joint, 0), joints.body(joint, 1))
                        .anyMatch(body -> bodies.isDynamic(body) && bodies.is(body, Bodies.LOCKS))
                ? Float.MAX_VALUE
                : 1e12;
        require(joints.getVector(joint, Joints.FORCE, new Vec3()).length() < most, "its force has not run away", joint);
    }

    private void checkColours() {
        for (int colour = 0; colour < ConstraintGraph.OVERFLOW; colour++) {
            BitSet used = new BitSet();
            IntList list = engine.state.constraintGraph.contacts(colour);
            for (int place = 0; place < list.size(); place++) {
                claim(used, colour, contacts.bodyA(list.get(place)), contacts.bodyB(list.get(place)));
            }
            list = engine.state.constraintGraph.joints(colour);
            for (int place = 0; place < list.size(); place++) {
                claim(used, colour, joints.body(list.get(place), 0), joints.body(list.get(place), 1));
            }
        }
    }

    private void claim(BitSet used, int colour, int... pair) {
        for (int body : pair) {
            if (bodies.isDynamic(body)) {
                require(
                        !used.get(body) && bodies.hasAny(body, Bodies.COLOURS, 1 << colour),
                        "it is once in a colour",
                        body);
                used.set(body);
            }
        }
    }
}
