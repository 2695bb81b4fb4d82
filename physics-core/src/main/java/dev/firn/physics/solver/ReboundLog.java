package dev.firn.physics.solver;

import dev.firn.physics.math.Vec3;
import dev.firn.physics.snapshot.Layout;
import dev.firn.physics.snapshot.Table;

/** What one worker's rebounds have done in a step, for the calling thread to act on. Each table has a row for each entry, in order. Scratch. */
final class ReboundLog {
    private static final Layout PUSH = new Layout("push of a rebound");
    static final int CONTACT = PUSH.ints("contact", 1);
    static final int IMPULSE = PUSH.floats("impulse", 1);
    static final int APPROACH = PUSH.floats("approach", 1);

    private static final Layout CHANGE = new Layout("change by a rebound");

    /** A body, whose velocities changed; or a joint, which gave B an impulse and a moment about its centre of mass. */
    static final int OWNER = CHANGE.ints("owner", 1);

    static final int LINEAR = CHANGE.doubles("linear", 3);
    static final int ANGULAR = CHANGE.doubles("angular", 3);

    /** In the slots of a step. */
    static final int TIME = CHANGE.floats("time", 1);

    private static final Layout REPORT = new Layout("error of a rebound");
    static final int BODY = REPORT.ints("body", 1);
    static final int MEASURES = REPORT.floats("measures", Measures.LENGTH);

    final Table pushes = new Table(PUSH);
    final Table pulls = new Table(CHANGE);
    final Table kicks = new Table(CHANGE);
    final Table errors = new Table(REPORT);

    void reserve(int count) {
        pushes.reserve(count);
        kicks.reserve(count);
        errors.reserve(count);
    }

    void clear() {
        pushes.resize(0);
        pulls.resize(0);
        kicks.resize(0);
        errors.resize(0);
    }

    void addToContact(int contact, float impulse, float approach) {
        if (impulse > 0) {
            int row = pushes.append();
            pushes.setInt(row, CONTACT, contact);
            pushes.setFloat(row, IMPULSE, impulse);
            pushes.setFloat(row, APPROACH, approach);
        }
    }

    void addToJoint(int joint, Vec3 impulse, Vec3 moment) {
        add(pulls, joint, impulse, moment);
    }

    void addToBody(int body, float time, Vec3 linear, Vec3 angular) {
        kicks.setFloat(add(kicks, body, linear, angular), TIME, time);
    }

    void addError(int body, float[] measures) {
        int row = errors.append();
        errors.setInt(row, BODY, body);
        System.arraycopy(measures, 0, errors.floats, row * errors.floatStride + MEASURES, Measures.LENGTH);
    }

    private static int add(Table table, int owner, Vec3 linear, Vec3 angular) {
        int row = table.append();
        table.setInt(row, OWNER, owner);
        table.setPoint(row, LINEAR, linear);
        table.setPoint(row, ANGULAR, angular);
        return row;
    }
}
