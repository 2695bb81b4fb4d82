package dev.firn.character.actor;

import dev.firn.character.state.Count;
import dev.firn.character.state.Ledger;
import dev.firn.physics.math.Vec3;

/** What a person or a bot asks of an {@link Actor}. It holds until it is changed, and is part of the actor's saved state. */
public final class Controls {
    /** Something that is held down or not. */
    public enum Button {
        JUMP(1),
        SPRINT(2),
        CROUCH(4),
        GLIDE(8),
        CLIMB(16);

        private final int bit;

        Button(int bit) {
            this.bit = bit;
        }
    }

    private final Vec3 move;
    private final Count held;

    Controls(Ledger ledger) {
        move = ledger.vector();
        held = ledger.count();
    }

    /** Where to go, in world axes. The length, up to 1, is the effort. What is not finite counts as no move. */
    public Controls move(double x, double z) {
        if (Double.isFinite(x * x + z * z)) {
            move.set(x, 0, z).limit(1);
        } else {
            move.zero();
        }
        return this;
    }

    /** Holds a button down, or lets it go. */
    public Controls hold(Button button, boolean down) {
        held.value = down ? held.value | button.bit : held.value & ~button.bit;
        return this;
    }

    /** Lets everything go. */
    public Controls clear() {
        held.value = 0;
        return move(0, 0);
    }

    /** Writes the move, whose y is zero, and returns {@code out}. */
    public Vec3 readMove(Vec3 out) {
        return out.set(move);
    }

    /** Whether a button is down. */
    public boolean isHeld(Button button) {
        return (held.value & button.bit) != 0;
    }
}
