package dev.firn.hockey.hits;

import dev.firn.hockey.math.Vec2;
import dev.firn.hockey.model.Side;
import dev.firn.hockey.puck.Possession;
import dev.firn.hockey.skating.Skater;
import dev.firn.hockey.state.Ledger;
import dev.firn.hockey.state.Tally;
import dev.firn.hockey.tuning.Tuning.Checking;
import dev.firn.physics.EventType;
import dev.firn.physics.Events;

/** Reads the engine's impacts between opponents: a jolt frees the puck, and a hard one counts as a hit. */
public final class Hits {
    private final Possession possession;
    private final Tally landed;
    private final Vec2 line = new Vec2();

    public Hits(Ledger ledger, Possession possession) {
        this.possession = possession;
        landed = new Tally(ledger);
    }

    public int landedBy(Side side) {
        return landed.of(side);
    }

    /** Must run while the skaters still hold what they sensed before the tick. */
    public void judge(Events events) {
        for (int i = 0; i < events.count(); i++) {
            if (events.type(i) == EventType.CONTACT_HIT
                    && events.bodyA(i).userObject() instanceof Skater a
                    && events.bodyB(i).userObject() instanceof Skater b
                    && a.side() != b.side()) {
                collide(a, b, events.speed(i));
            }
        }
    }

    private void collide(Skater a, Skater b, double closingSpeed) {
        if (closingSpeed >= Checking.JOLT_SPEED && (possession.isCarrier(a) || possession.isCarrier(b))) {
            possession.release();
        }
        if (closingSpeed >= Checking.HIT_SPEED) {
            // The hit is theirs who brought more of the closing speed.
            line.between(a.position, b.position);
            landed.add(a.velocity.dot(line) > -b.velocity.dot(line) ? a.side() : b.side());
        }
    }
}
