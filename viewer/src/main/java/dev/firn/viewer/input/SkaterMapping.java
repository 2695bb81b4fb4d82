package dev.firn.viewer.input;

import dev.firn.hockey.model.Action;
import dev.firn.hockey.model.Intent;
import dev.firn.viewer.camera.View;
import org.joml.Vector3d;

/** Turns one person's pad into a skater's intents, one tick at a time. A button acts once for each press. */
public final class SkaterMapping {
    /** How far the right stick goes back to wind up, and forward to shoot. */
    private static final double THROW = 0.5;

    /** A wind-up is kept for this many ticks while the stick passes through the middle. */
    private static final int PASSAGE = 15;

    private PadState before = PadState.IDLE;
    private int wound;

    public Intent map(PadState pad, View view, Intent out) {
        Vector3d move = pad.move(view);
        boolean released = wound > 0 && pad.rightY() > THROW;
        wound = pad.rightY() < -THROW ? PASSAGE : released ? 0 : Math.max(0, wound - 1);
        Action action = wound > 0 ? Action.WIND_UP : Action.NONE;
        if (released || (pad.x() && !before.x())) {
            action = Action.SHOOT;
        } else if (pad.a() && !before.a()) {
            action = Action.PASS;
        } else if (pad.b() && !before.b()) {
            action = Action.POKE;
        }
        before = pad;
        return out.clear()
                .move(move.x, move.z)
                .hustle(pad.rightTrigger())
                .stop(pad.leftTrigger() > THROW)
                .handle(pad.rightX())
                .action(action);
    }
}
