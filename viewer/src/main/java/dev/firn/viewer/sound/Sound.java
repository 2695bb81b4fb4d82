package dev.firn.viewer.sound;

/** The sounds of a rink. */
public enum Sound {
    STICK,
    SLAP,
    BOARDS,
    POST,
    PAD,
    STRIDE,
    SCRAPE,
    HIT,
    WHISTLE,
    HORN;

    /** Mono, at {@link Synth#RATE}. A struck thing is its modes, each a frequency, a level and a time to decay, over a burst of noise. */
    short[] samples() {
        return switch (this) {
            case STICK ->
                new Synth(0.09)
                        .ring(930, 1, 0.012)
                        .ring(1870, 0.6, 0.008)
                        .ring(3100, 0.3, 0.005)
                        .hiss(2500, 1.5, 0.0005, 0.006)
                        .finish();
            case SLAP ->
                new Synth(0.2)
                        .ring(620, 0.7, 0.02)
                        .ring(1450, 0.6, 0.012)
                        .hiss(3200, 4, 0.0005, 0.018)
                        .finish();
            case BOARDS ->
                new Synth(0.6)
                        .ring(88, 1, 0.11)
                        .ring(143, 0.8, 0.08)
                        .ring(237, 0.6, 0.06)
                        .ring(410, 0.4, 0.03)
                        .hiss(900, 3, 0.001, 0.025)
                        .finish();
            case POST ->
                new Synth(1.2)
                        .ring(1320, 1, 0.25)
                        .ring(2190, 0.5, 0.16)
                        .ring(3640, 0.6, 0.11)
                        .ring(5900, 0.2, 0.05)
                        .hiss(4000, 1, 0.0005, 0.004)
                        .finish();
            case PAD ->
                new Synth(0.16)
                        .ring(160, 1, 0.025)
                        .ring(290, 0.5, 0.015)
                        .hiss(700, 3, 0.001, 0.012)
                        .finish();
            case STRIDE -> new Synth(0.4).hiss(4300, 1, 0.06, 0.07).finish();
            case SCRAPE ->
                new Synth(0.45)
                        .hiss(2900, 1, 0.03, 0.11)
                        .hiss(6500, 0.7, 0.03, 0.09)
                        .finish();
            case HIT ->
                new Synth(0.35)
                        .ring(70, 1, 0.06)
                        .ring(118, 0.7, 0.04)
                        .hiss(450, 6, 0.003, 0.04)
                        .hiss(1800, 1, 0.002, 0.02)
                        .finish();
            case WHISTLE ->
                new Synth(0.55)
                        .blow(2850, 1, 2, 0.03)
                        .blow(3060, 0.6, 1, 0.03)
                        .hiss(3000, 0.6, 0.02, 0.3)
                        .finish();
            case HORN ->
                new Synth(2.2)
                        .blow(139, 1, 14, 0)
                        .blow(175, 0.8, 12, 0)
                        .blow(208, 0.7, 10, 0)
                        .finish();
        };
    }
}
