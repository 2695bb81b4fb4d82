package dev.firn.hockey.skating;

import dev.firn.character.state.Ledger;
import dev.firn.character.state.Real;
import dev.firn.hockey.model.Intent;
import dev.firn.hockey.tuning.Tuning;
import dev.firn.physics.math.Scalars;
import dev.firn.physics.math.Trig;

/** What a skater's legs and trunk are doing. It is kept up in every frame, so that a pose can be made from it at any time. */
public final class Stride {
    /** The rate at which the shares follow what the skater does, per second. */
    private static final double EASE = 8;

    /** Of the legs' cycle, in radians. */
    public final Real phase;

    /** From 0, a glide, to 1. */
    public final Real swing;

    /** The lean into a turn, in radians to the left. */
    public final Real bank;

    public final Real stop;
    public final Real hustle;

    Stride(Ledger ledger) {
        phase = ledger.real();
        swing = ledger.real();
        bank = ledger.real();
        stop = ledger.real();
        hustle = ledger.real();
    }

    void advance(Intent intent, double push, double speed, double leftwardAcceleration) {
        ease(swing, Math.min(1, 5 * push));
        ease(bank, Scalars.clamp(0.5 * leftwardAcceleration / Tuning.GRAVITY, -0.5, 0.5));
        ease(stop, intent.isStopping() && speed > 0.5 ? 1 : 0);
        ease(hustle, intent.hustle());
        phase.value = Trig.wrap(phase.value + (4.5 + 3 * push + 1.5 * hustle.value) * Tuning.FRAME_SECONDS);
    }

    void rest() {
        swing.value = 0;
        bank.value = 0;
        stop.value = 0;
        hustle.value = 0;
    }

    private static void ease(Real share, double target) {
        double gap = target - share.value;
        share.value = Math.abs(gap) < 1e-4 ? target : share.value + gap * EASE * Tuning.FRAME_SECONDS;
    }
}
