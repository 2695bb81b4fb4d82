package dev.firn.physics.solver;

import dev.firn.physics.math.Vec3;
import dev.firn.physics.snapshot.IntList;
import dev.firn.physics.state.Contacts;
import dev.firn.physics.state.Joints;
import dev.firn.physics.state.Step;
import dev.firn.physics.state.WorldState;
import java.util.Arrays;

/** The impulses of a step's rebounds. They reach the tables only once the step is known to stand. Scratch. */
final class ReboundLog {
    private final WorldState state;
    private final Contacts contacts;
    private final Joints joints;
    private final Step step;
    private final StepControl control;
    private final JointPasses jointPasses;

    private final IntList pushed = new IntList("contact of a rebound");

    /** By contact, and zero for any that is not listed: its impulse, and its fastest approach. */
    private float[] impulses = {};

    private float[] approaches = {};

    private final IntList pulled = new IntList("joint of a rebound");

    /** Six for each entry of that list. */
    private double[] jointImpulses = {};

    private final Vec3 linear = new Vec3();
    private final Vec3 angular = new Vec3();

    ReboundLog(WorldState state, StepControl control, JointPasses jointPasses) {
        this.state = state;
        contacts = state.contacts;
        joints = state.joints;
        step = state.step;
        this.control = control;
        this.jointPasses = jointPasses;
    }

    void reserve(int contactCount) {
        if (impulses.length < contactCount) {
            impulses = Arrays.copyOf(impulses, 2 * contactCount);
            approaches = Arrays.copyOf(approaches, impulses.length);
            pushed.reserve(contactCount);
        }
    }

    void addToContact(int contact, float impulse, float approach) {
        if (impulse > 0) {
            if (impulses[contact] == 0) {
                pushed.add(contact);
            }
            impulses[contact] += impulse;
            approaches[contact] = Math.max(approaches[contact], approach);
        }
    }

    /** What B got, with the moment about its centre of mass. */
    void addToJoint(int joint, Vec3 impulse, Vec3 moment) {
        int at = 6 * pulled.add(joint);
        if (jointImpulses.length == at) {
            jointImpulses = Arrays.copyOf(jointImpulses, 6 * 64 + 2 * at);
        }
        impulse.store(jointImpulses, at);
        moment.store(jointImpulses, at + 3);
    }

    /** Once the constraints are stored. Adds the contacts that {@code changed} lacks, and empties the log. */
    void store(IntList changed) {
        for (int i = 0; !pushed.isEmpty() && i < changed.size(); i++) {
            storeContact(changed.get(i));
        }
        for (int i = 0; i < pushed.size(); i++) {
            if (storeContact(pushed.get(i))) {
                changed.add(pushed.get(i));
            }
        }
        for (int i = 0; i < pulled.size(); i++) {
            int joint = pulled.get(i);
            int mover = joints.body(joint, state.bodies.isDynamic(joints.body(joint, 1)) ? 1 : 0);
            if (!control.isRejected(mover)) {
                jointPasses.addImpulse(
                        joint, linear.load(jointImpulses, 6 * i), angular.load(jointImpulses, 6 * i + 3));
            }
        }
        clear();
    }

    void clear() {
        while (!pushed.isEmpty()) {
            int contact = pushed.pop();
            impulses[contact] = 0;
            approaches[contact] = 0;
        }
        pulled.resize(0);
    }

    /** Returns whether there was anything to store, and leaves nothing for a second call. */
    private boolean storeContact(int contact) {
        boolean stands = impulses[contact] > 0 && !control.isRejected(contacts.bodyB(contact));
        if (stands) {
            contacts.addImpact(contact, impulses[contact], approaches[contact], step);
        }
        impulses[contact] = 0;
        return stands;
    }
}
