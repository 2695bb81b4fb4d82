package dev.firn.viewer.sound;

import java.util.Arrays;
import java.util.Random;
import java.util.function.DoubleUnaryOperator;

/** Adds up one sound. Times are in seconds, and frequencies in hertz. */
final class Synth {
    static final int RATE = 44_100;

    /** How long a blown note takes to start, and any sound to end without a click. */
    private static final double FADE = 0.03;

    /** Of the pea in a whistle. */
    private static final double FLUTTER = 34;

    private final double[] wave;
    private final Random random = new Random(1);

    Synth(double seconds) {
        wave = new double[(int) (seconds * RATE)];
    }

    Synth ring(double frequency, double level, double decay) {
        return add(time -> level * Math.sin(2 * Math.PI * frequency * time) * Math.exp(-time / decay));
    }

    /** A steady note with this many harmonics, whose pitch flutters by a share of itself. */
    Synth blow(double frequency, double level, int harmonics, double flutter) {
        for (int harmonic = 1; harmonic <= harmonics; harmonic++) {
            int order = harmonic;
            add(time -> {
                double turns =
                        frequency * (time + flutter * Math.sin(2 * Math.PI * FLUTTER * time) / (2 * Math.PI * FLUTTER));
                return level / order * Math.min(1, time / FADE) * Math.sin(2 * Math.PI * order * turns);
            });
        }
        return this;
    }

    /** White noise through a band-pass state-variable filter. */
    Synth hiss(double centre, double level, double attack, double decay) {
        double tuning = 2 * Math.sin(Math.PI * centre / RATE);
        double low = 0;
        double band = 0;
        for (int i = 0; i < wave.length; i++) {
            double time = (double) i / RATE;
            low += tuning * band;
            band += tuning * (random.nextDouble(-1, 1) - low - 0.8 * band);
            wave[i] += level * band * (time < attack ? time / attack : Math.exp((attack - time) / decay));
        }
        return this;
    }

    /** At full scale. */
    short[] finish() {
        double peak = Arrays.stream(wave).map(Math::abs).max().orElseThrow();
        short[] samples = new short[wave.length];
        for (int i = 0; i < wave.length; i++) {
            samples[i] =
                    (short) (Short.MAX_VALUE * wave[i] / peak * Math.min(1, (wave.length - 1 - i) / (FADE * RATE)));
        }
        return samples;
    }

    private Synth add(DoubleUnaryOperator voice) {
        for (int i = 0; i < wave.length; i++) {
            wave[i] += voice.applyAsDouble((double) i / RATE);
        }
        return this;
    }
}
