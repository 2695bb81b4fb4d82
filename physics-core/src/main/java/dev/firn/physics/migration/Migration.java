package dev.firn.physics.migration;

import dev.firn.physics.engine.Engine;
import dev.firn.physics.snapshot.Table;
import dev.firn.physics.state.EventLog;
import dev.firn.physics.state.WorldState;
import dev.firn.physics.support.Require;
import java.util.List;

/**
 * Builds a stored world again with the editors that a user's calls go through. It reads what the user made or can observe, and no
 * cache: trees, manifolds, warm starts, islands, colours and sleep timers all come from today's code.
 */
public final class Migration {
    private static final List<Integer> EVENT_TYPES = List.of(
            EventLog.CONTACT_BEGIN,
            EventLog.CONTACT_END,
            EventLog.CONTACT_HIT,
            EventLog.SENSOR_ENTER,
            EventLog.SENSOR_LEAVE,
            EventLog.SLEEP,
            EventLog.WAKE,
            EventLog.JOINT_BREAK,
            EventLog.SET_ASIDE);

    private Migration() {}

    /** Fills an empty engine. */
    public static void rebuild(StoredWorld stored, Engine engine) {
        restoreClock(stored.table("clock"), engine.state);
        if (stored.has("gravity")) {
            engine.state.bodies.setGravity(stored.table("gravity").point(0, "acceleration"));
        }
        // First, because rebuilding the contacts may add events after these.
        restoreEvents(stored, engine.state.events);
        BodyMigration bodies = new BodyMigration(stored, engine);
        bodies.addAll();
        new JointMigration(stored, engine).addAll();
        VehicleMigration.addAll(stored, engine);
        ContactMigration contacts = new ContactMigration(stored, engine);
        contacts.addAll(bodies.colliderIds());
        bodies.restoreSleep();
        contacts.wakePendingSensors();
    }

    private static void restoreClock(StoredTable clock, WorldState state) {
        long high = clock.integer(0, "tick", 2, 1);
        state.setTick(high << 32 | Integer.toUnsignedLong(clock.integer(0, "tick", 2, 0)));
    }

    private static void restoreEvents(StoredWorld stored, EventLog log) {
        StoredTable events = stored.table("event");
        int published = Require.within(
                "the number of events", stored.table("published events").integer(0, "count"), 0, events.rows());
        for (int row = 0; row < events.rows(); row++) {
            int event = log.append();
            log.setInt(event, EventLog.TYPE, events.decoded(row, "type", EVENT_TYPES));
            log.setInt(event, EventLog.PART_A, events.integer(row, "part A"));
            log.setInt(event, EventLog.PART_B, events.integer(row, "part B"));
            log.setPoint(event, EventLog.POINT, events.point(row, "point"));
            log.setVector(event, EventLog.NORMAL, events.vector(row, "normal"));
            log.setFloat(event, EventLog.SPEED, events.number(row, "speed"));
            log.setFloat(event, EventLog.IMPULSE, events.number(row, "impulse"));
            log.setRef(event, EventLog.HANDLE_A, stored.handleOf.apply(events.integer(row, "body A")));
            log.setRef(event, EventLog.HANDLE_B, stored.handleOf.apply(events.integer(row, "body B")));
            int joint = events.integer(row, "joint");
            log.setRef(event, EventLog.JOINT, joint == Table.NONE ? null : stored.handleOf.apply(joint));
            if (events.has("pieces")) {
                restorePieces(stored, events, row, log);
            }
            if (row < published) {
                log.publish();
            }
        }
    }

    private static void restorePieces(StoredWorld stored, StoredTable events, int row, EventLog log) {
        for (int side = 0; side < 2; side++) {
            int part = events.integer(row, side == 0 ? "part with a piece A" : "part with a piece B");
            log.setRef(row, EventLog.PART_WITH_PIECE + side, part == Table.NONE ? null : stored.handleOf.apply(part));
            log.setInt(row, EventLog.PIECES + side, events.integer(row, "pieces", 2, side));
        }
        for (int i = 0; i < 6; i++) {
            log.setInt(row, EventLog.CELLS + i, events.integer(row, "cells", 6, i));
        }
    }
}
