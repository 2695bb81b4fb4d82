package dev.firn.hockey.rules;

import dev.firn.character.state.Count;
import dev.firn.hockey.math.Flat;
import dev.firn.hockey.model.Rink;
import dev.firn.hockey.puck.Puck;
import dev.firn.hockey.rink.Arena;
import dev.firn.hockey.tuning.Handling;
import dev.firn.hockey.tuning.Officiating;
import dev.firn.physics.math.Vec3;

/** Notices a puck that has left the rink, or is going nowhere. */
final class PuckWatch {
    private final Puck puck;
    private final Vec3 anchor;
    private final Count frames;

    PuckWatch(Sheet sheet) {
        puck = sheet.puck();
        anchor = sheet.ledger().vector();
        frames = sheet.ledger().count();
    }

    void forget() {
        anchor.set(puck.position);
        frames.value = 0;
    }

    boolean isOut() {
        return Rink.clearance(puck.position.x, puck.position.z) < -Rink.PUCK_RADIUS;
    }

    /** Call it once in each live frame. One that lies on top of a net is given up sooner. */
    boolean isStuck() {
        if (Flat.distance(anchor, puck.position) > Officiating.STUCK_RADIUS) {
            forget();
        }
        boolean onNet = puck.position.y > Handling.CATCH_HEIGHT && Arena.isOverNet(puck.position, 0);
        return ++frames.value > (onNet ? Officiating.STOPPAGE_FRAMES : Officiating.STUCK_FRAMES);
    }
}
