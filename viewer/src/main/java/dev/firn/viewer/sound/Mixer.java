package dev.firn.viewer.sound;

import dev.firn.viewer.camera.View;
import java.util.EnumMap;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector3f;
import org.lwjgl.openal.AL;
import org.lwjgl.openal.AL10;
import org.lwjgl.openal.ALC;
import org.lwjgl.openal.ALC10;

/** The voices of an OpenAL device, and the sounds that they play. */
final class Mixer implements AutoCloseable {
    private static final int VOICES = 32;

    /** No two strokes of a thing are quite alike: its pitch is off by up to this share. */
    private static final double DETUNING = 0.06;

    private final long device;
    private final long context;
    private final Map<Sound, Integer> buffers = new EnumMap<>(Sound.class);
    private final int[] voices = new int[VOICES];
    private final Random random = new Random(1);
    private final Vector3d ear = new Vector3d();
    private double reach = 1;

    /** It takes over the device. The attributes of its context end with a zero. */
    Mixer(long device, int... attributes) {
        this.device = device;
        context = ALC10.alcCreateContext(device, attributes);
        if (context == 0 || !ALC10.alcMakeContextCurrent(context)) {
            ALC10.alcCloseDevice(device);
            throw new IllegalStateException("the sound device takes no context");
        }
        AL.createCapabilities(ALC.createCapabilities(device));
        for (Sound sound : Sound.values()) {
            int buffer = AL10.alGenBuffers();
            AL10.alBufferData(buffer, AL10.AL_FORMAT_MONO16, sound.samples(), Synth.RATE);
            buffers.put(sound, buffer);
        }
        AL10.alGenSources(voices);
    }

    /** Whatever is as near as the view's target is heard at its full gain. */
    void listenFrom(View view) {
        ear.set(view.eye());
        reach = view.distance();
        Vector3f ahead =
                new Vector3f().set(view.target().sub(ear, new Vector3d()).normalize());
        AL10.alListenerfv(AL10.AL_ORIENTATION, new float[] {ahead.x, ahead.y, ahead.z, 0, 1, 0});
    }

    /** It is left out if every voice is busy. */
    void play(Cue cue) {
        for (int voice : voices) {
            if (AL10.alGetSourcei(voice, AL10.AL_SOURCE_STATE) != AL10.AL_PLAYING) {
                Vector3dc place = cue.place();
                Vector3d from = place == null ? new Vector3d() : place.sub(ear, new Vector3d());
                AL10.alSourcei(voice, AL10.AL_BUFFER, Objects.requireNonNull(buffers.get(cue.sound())));
                AL10.alSource3f(voice, AL10.AL_POSITION, (float) from.x, (float) from.y, (float) from.z);
                AL10.alSourcef(voice, AL10.AL_REFERENCE_DISTANCE, (float) reach);
                AL10.alSourcef(voice, AL10.AL_GAIN, (float) cue.gain());
                AL10.alSourcef(
                        voice, AL10.AL_PITCH, (float) (place == null ? 1 : 1 + random.nextDouble(-DETUNING, DETUNING)));
                AL10.alSourcePlay(voice);
                return;
            }
        }
    }

    @Override
    public void close() {
        AL10.alDeleteSources(voices);
        buffers.values().forEach(AL10::alDeleteBuffers);
        ALC10.alcMakeContextCurrent(0);
        ALC10.alcDestroyContext(context);
        ALC10.alcCloseDevice(device);
    }
}
