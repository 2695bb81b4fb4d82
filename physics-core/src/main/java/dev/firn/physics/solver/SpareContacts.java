package dev.firn.physics.solver;

import dev.firn.physics.math.Vec3;
import dev.firn.physics.snapshot.IntList;
import dev.firn.physics.snapshot.Table;
import dev.firn.physics.state.ConstraintGraph;
import dev.firn.physics.state.Contacts;
import dev.firn.physics.state.WorldState;
import dev.firn.physics.support.Tolerances;
import java.util.BitSet;
import java.util.stream.Stream;

/**
 * A body that meets something flat in many contacts is held by those round their outline, as a box is by its corners. The rest are left out of the
 * step, and only follow the bodies. Swept one by one, they would cost far more, and overshoot so that the body bounced. Only a body that has more
 * contacts than there are colours is looked at.
 */
final class SpareContacts {
    private static final int NEVER_SPARE =
            Contacts.CAPPED | Contacts.CONVEYS | Contacts.RESISTS_ROLLING | Contacts.MODIFIED | Contacts.BURIED;

    /** A body that meets things in more ways is in a heap, where there is little to leave out. */
    private static final int MOST_PATCHES = 8;

    private final WorldState state;
    private final Contacts contacts;
    private final SolverBodies packed;
    private final StepControl control;
    private final FlatPatch flat;
    private final IntList spare = new IntList("spare contact");
    private final IntList[] patches = Stream.generate(() -> new IntList("contact of a patch"))
            .limit(MOST_PATCHES)
            .toArray(IntList[]::new);
    private final IntList crowded = new IntList("crowded body");
    private final BitSet marks = new BitSet();

    private final Vec3 normal = new Vec3();
    private final Vec3 tangent1 = new Vec3();
    private final Vec3 tangent2 = new Vec3();
    private final Vec3 point = new Vec3();
    private final Vec3 slip = new Vec3();
    private final Vec3 turn = new Vec3();
    private final Vec3 vector = new Vec3();

    SpareContacts(WorldState state, SolverBodies packed, StepControl control) {
        this.state = state;
        contacts = state.contacts;
        this.packed = packed;
        this.control = control;
        flat = new FlatPatch(contacts);
    }

    /** Takes them out of the step's lists. */
    void setAside() {
        IntList overflow = state.step.contacts(ConstraintGraph.OVERFLOW);
        spare.resize(0);
        crowded.resize(0);
        for (int i = 0; !state.step.direct && i < overflow.size(); i++) {
            int body = contacts.bodyB(overflow.get(i));
            if (!marks.get(body) && !contacts.is(overflow.get(i), NEVER_SPARE)) {
                marks.set(body);
                crowded.add(body);
            }
        }
        marks.clear();
        for (int i = 0; i < crowded.size(); i++) {
            for (int patch = findPatches(crowded.get(i)) - 1; patch >= 0; patch--) {
                flat.listInner(patches[patch], spare);
            }
        }
        for (int i = 0; i < spare.size(); i++) {
            marks.set(spare.get(i));
        }
        for (int colour = 0; !spare.isEmpty() && colour < ConstraintGraph.COLOUR_COUNT; colour++) {
            dropMarked(state.step.contacts(colour));
        }
        marks.clear();
    }

    /** Once the step is solved. Lists those that have begun or stopped touching. */
    void followBodies(IntList changed) {
        for (int i = 0; i < spare.size(); i++) {
            int contact = spare.get(i);
            if (!(control.anyRejected() && control.isRejected(contacts.bodyB(contact)))) {
                follow(contact);
                if (contacts.touches(contact) != contacts.is(contact, Contacts.TOUCHING)) {
                    changed.add(contact);
                }
            }
        }
    }

    private void dropMarked(IntList list) {
        int count = 0;
        for (int i = 0; i < list.size(); i++) {
            list.ints[count] = list.ints[i];
            count += marks.get(list.ints[i]) ? 0 : 1;
        }
        list.resize(count);
    }

    /** Groups the contacts whose B is this body. Returns how many groups there are. */
    private int findPatches(int body) {
        int count = 0;
        for (int edge = contacts.firstEdgeOfBody(body); edge != Table.NONE; edge = contacts.nextEdgeOfBody(edge)) {
            int contact = Contacts.contactOf(edge);
            if ((edge & 1) == 0
                    || contacts.getInt(contact, Contacts.COLOUR) == Table.NONE
                    || contacts.is(contact, NEVER_SPARE)) {
                continue;
            }
            int patch = 0;
            while (patch < count && !areAlike(patches[patch].get(0), contact)) {
                patch++;
            }
            if (patch == count && count < MOST_PATCHES) {
                patches[count++].resize(0);
            }
            if (patch < count) {
                patches[patch].add(contact);
            }
        }
        return count;
    }

    /** All that is not awake counts as one body. */
    private boolean areAlike(int one, int other) {
        return packed.rowOfBody(contacts.bodyA(one)) == packed.rowOfBody(contacts.bodyA(other))
                && contacts.getFloat(one, Contacts.FRICTION) == contacts.getFloat(other, Contacts.FRICTION)
                && contacts.getFloat(one, Contacts.RESTITUTION) == contacts.getFloat(other, Contacts.RESTITUTION)
                && contacts.getVector(one, Contacts.NORMAL, normal)
                                .dot(contacts.getVector(other, Contacts.NORMAL, vector))
                        > Tolerances.SAME_NORMAL_COSINE;
    }

    /** What the solver does for a contact that pushes nothing: it moves its separations, and counts its validity down. */
    private void follow(int contact) {
        int a = packed.rowOfBody(contacts.bodyA(contact)) + SolverBodies.DISPLACEMENT;
        int b = packed.rowOfBody(contacts.bodyB(contact)) + SolverBodies.DISPLACEMENT;
        slip.load(packed.masses, b).sub(vector.load(packed.masses, a));
        slip.addCross(turn.load(packed.masses, b + 3), contacts.getVector(contact, Contacts.ANCHOR_B, point));
        slip.addCross(contacts.getVector(contact, Contacts.ANCHOR_A, point), vector.load(packed.masses, a + 3));
        double turned = turn.lengthSquared() + vector.lengthSquared();
        turn.sub(vector);
        double closing = slip.dot(contacts.getVector(contact, Contacts.NORMAL, normal));
        double first = turn.dot(contacts.getVector(contact, Contacts.TANGENT, tangent1));
        double second = turn.dot(tangent2.setCross(normal, tangent1));
        contacts.clearImpulses(contact);
        float[] table = contacts.floats;
        int row = contact * contacts.floatStride;
        for (int p = 0; p < contacts.pointCount(contact); p++) {
            table[row + Contacts.SEPARATIONS + p] += (float) (closing
                    + first * table[row + Contacts.MOMENT_ARMS_1 + p]
                    + second * table[row + Contacts.MOMENT_ARMS_2 + p]);
        }
        table[row + Contacts.STEP_IMPULSE] = 0;
        table[row + Contacts.TICK_IMPULSE] *= (float) state.step.meanKept;
        double perRadian = table[row + Contacts.VALIDITY_PER_RADIAN];
        if (table[row + Contacts.VALIDITY] != 0) {
            table[row + Contacts.VALIDITY] -= (float) Math.sqrt(slip.lengthSquared() + turned * perRadian * perRadian);
        }
    }
}
