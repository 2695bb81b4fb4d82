package dev.firn.viewer.sound;

import dev.firn.viewer.camera.View;
import org.jspecify.annotations.Nullable;
import org.lwjgl.openal.ALC10;

/** Plays cues from any thread. Until it is opened, and where there is no device, it is silent. */
public final class Speaker implements AutoCloseable {
    private @Nullable Mixer mixer;
    private boolean tried;
    private volatile boolean on = true;

    /** Only the first call does anything. It may take a moment, during which cues are dropped. */
    public void open() {
        if (!tried) {
            tried = true;
            Mixer opened = openMixer();
            synchronized (this) {
                mixer = opened;
            }
        }
    }

    public boolean isOn() {
        return on;
    }

    public void setOn(boolean audible) {
        on = audible;
    }

    public synchronized void listenFrom(View view) {
        if (mixer != null) {
            mixer.listenFrom(view);
        }
    }

    public synchronized void play(Cue cue) {
        if (mixer != null && on) {
            mixer.play(cue);
        }
    }

    @Override
    public synchronized void close() {
        if (mixer != null) {
            mixer.close();
            mixer = null;
        }
    }

    private static @Nullable Mixer openMixer() {
        try {
            long device = NativeChatter.without(() -> ALC10.alcOpenDevice((CharSequence) null));
            return device == 0 ? null : new Mixer(device, 0);
        } catch (LinkageError | IllegalStateException noSound) {
            return null;
        }
    }
}
