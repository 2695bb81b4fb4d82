package dev.firn.hockey.tuning;

/** The game's clock and gravity. The rest of this package sets how it feels. Units are SI, rates are per second, and waits are in frames. */
public final class Tuning {
    public static final int FRAME_RATE = 60;
    public static final double FRAME_SECONDS = 1.0 / FRAME_RATE;
    public static final double GRAVITY = 9.81;

    private Tuning() {}
}
