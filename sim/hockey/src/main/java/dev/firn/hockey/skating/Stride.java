package dev.firn.hockey.skating;

import dev.firn.character.state.Ledger;
import dev.firn.character.state.Real;
import dev.firn.hockey.model.Intent;
import dev.firn.hockey.tuning.Tuning;
import dev.firn.physics.math.Scalars;
import dev.firn.physics.math.Trig;
import dev.firn.physics.math.Vec3;

/** What a skater's legs and trunk are doing. It is kept up in every frame, so that a pose can be made from it at any time. */
public final class Stride {
    /** The rate at which the shares follow what the skater does, per second. */
    private static final double EASE = 8;

    /** The turn of the skates across the way in a stop, in radians. */
    private static final double STOP_TURN = 1.25;

    /** Of the legs' cycle, in radians. */
    public final Real phase;

    /** From 0, a glide, to 1. */
    public final Real swing;

    /** The lean into a turn, in radians to the left. */
    public final Real bank;

    public final Real stop;
    public final Real hustle;

    /** From 0 to 1: how far they are going backward, and how far down on their knees. */
    public final Real backward;

    public final Real kneel;

    Stride(Ledger ledger, Real backward) {
        this.backward = backward;
        kneel = ledger.real();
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

    /**
     * Writes where a skate is in the skater's frame, and returns the yaw of its toe. The left one has the sign 1. Going forward it pushes out and back along the
     * ice and returns through the air; going backward it cuts an arc ahead. In a turn both go to the outside, and the outer one steps over the inner.
     */
    public double skate(double sign, Vec3 out) {
        double angle = phase.value + (sign > 0 ? 0 : Math.PI);
        double sine = Trig.sin(angle);
        double push = swing.value * (1 + sine) / 2;
        double ahead = 1 - 2 * backward.value;
        double crossing = swing.value * Math.min(1, Math.max(0, -sign * bank.value) / 0.3) * (1 - sine) / 2;
        out.set(
                sign * (0.16 - 0.08 * swing.value + 0.32 * push - 0.4 * crossing) - 0.45 * bank.value,
                0.07 * swing.value * Math.max(0, -Trig.cos(angle)) * (1 - backward.value),
                Scalars.lerp(0.1 * swing.value - 0.42 * push, 0.25 * push - 0.05, backward.value)
                        - 0.04
                        + 0.12 * crossing);
        blend(out, 0.06 * sign, 0.14 - 0.2 * sign, stop.value);
        blend(out, 0.55 * sign, -0.3, kneel.value);
        return Scalars.lerp(
                Scalars.lerp(sign * (0.08 + 0.55 * push * ahead), STOP_TURN, stop.value), sign * 0.9, kneel.value);
    }

    private static void blend(Vec3 point, double x, double z, double share) {
        point.set(Scalars.lerp(point.x, x, share), point.y * (1 - share), Scalars.lerp(point.z, z, share));
    }

    void rest() {
        kneel.value = 0;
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
