package dev.firn.viewer.sound;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.firn.viewer.camera.View;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.lwjgl.openal.ALC10;
import org.lwjgl.openal.SOFTLoopback;

/** Listens to OpenAL's own mix, through its loopback device. */
class MixerTest {
    private static final View BROADCAST = new View(new Vector3d(0, 12, 19), new Vector3d(), 160, 90);

    /** The root mean squares of the left channel and the right, over the first half second. */
    private static double[] loudness(Cue cue) {
        long device = SOFTLoopback.alcLoopbackOpenDeviceSOFT((CharSequence) null);
        float[] samples = new float[Synth.RATE];
        try (Mixer mixer = new Mixer(
                device,
                ALC10.ALC_FREQUENCY,
                Synth.RATE,
                SOFTLoopback.ALC_FORMAT_CHANNELS_SOFT,
                SOFTLoopback.ALC_STEREO_SOFT,
                SOFTLoopback.ALC_FORMAT_TYPE_SOFT,
                SOFTLoopback.ALC_FLOAT_SOFT,
                0)) {
            mixer.listenFrom(BROADCAST);
            mixer.play(cue);
            SOFTLoopback.alcRenderSamplesSOFT(device, samples, samples.length / 2);
        }
        double[] squares = new double[2];
        for (int i = 0; i < samples.length; i++) {
            squares[i % 2] += 2.0 * samples[i] * samples[i] / samples.length;
        }
        return Arrays.stream(squares).map(Math::sqrt).toArray();
    }

    @Test
    void aSoundComesFromItsSideAndIsFainterFromAfar() {
        double[] left = loudness(new Cue(Sound.POST, new Vector3d(-15, 0, 10), 0.5));
        double[] near = loudness(new Cue(Sound.POST, new Vector3d(), 0.5));
        double[] far = loudness(new Cue(Sound.POST, new Vector3d(0, -12, -19), 0.5));
        assertThat(left[0]).isGreaterThan(2 * left[1]);
        assertThat(near[0]).isPositive().isCloseTo(near[1], within(1e-4));
        assertThat(far[0] / near[0]).isCloseTo(0.5, within(0.02));
    }

    @ParameterizedTest
    @EnumSource(Sound.class)
    void eachStartsAndEndsWithoutAClick(Sound sound) {
        short[] samples = sound.samples();
        assertThat(List.of(samples[0], samples[samples.length - 1])).containsOnly((short) 0);
        assertThat(IntStream.range(0, samples.length)
                        .map(i -> Math.abs(samples[i]))
                        .max()
                        .orElseThrow())
                .isGreaterThan(30_000);
    }
}
