package dev.firn.character.actor;

import dev.firn.character.check.Check;
import dev.firn.character.state.Count;
import dev.firn.character.state.Ledger;
import dev.firn.physics.math.Vec3;
import java.util.Arrays;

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

    private static final int AXES = 8;

    private final Vec3 move;
    private final Count held;
    private final Count ownButtons;
    private final double[] ownAxes;

    Controls(Ledger ledger) {
        move = ledger.vector();
        held = ledger.count();
        ownButtons = ledger.count();
        ownAxes = ledger.reals(AXES);
    }

    /** Where to go, in the actor's {@linkplain Actor#setUp horizon}, which has the world's axes until it is given another up. The length, up to 1, is the effort. What is not finite counts as no move. */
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

    /** Holds down one of 32 buttons of your own, numbered from 0, or lets it go. */
    public Controls hold(int button, boolean down) {
        ownButtons.value = down ? ownButtons.value | bitOf(button) : ownButtons.value & ~bitOf(button);
        return this;
    }

    /** Sets one of 8 numbers of your own, such as an aim, numbered from 0. What is not finite counts as 0. */
    public Controls setAxis(int axis, double value) {
        ownAxes[(int) Check.within("axis", axis, 0, AXES - 1)] = Double.isFinite(value) ? value : 0;
        return this;
    }

    /** Lets everything go. */
    public Controls clear() {
        held.value = 0;
        ownButtons.value = 0;
        Arrays.fill(ownAxes, 0);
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

    /** Whether a button of your own is down. */
    public boolean isHeld(int button) {
        return (ownButtons.value & bitOf(button)) != 0;
    }

    /** A number of your own. */
    public double axis(int axis) {
        return ownAxes[(int) Check.within("axis", axis, 0, AXES - 1)];
    }

    private static int bitOf(int button) {
        return 1 << (int) Check.within("button", button, 0, Integer.SIZE - 1);
    }
}
