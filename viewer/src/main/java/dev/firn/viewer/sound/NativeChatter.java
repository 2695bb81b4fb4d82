package dev.firn.viewer.sound;

import java.util.function.LongSupplier;
import org.lwjgl.system.APIUtil;
import org.lwjgl.system.JNI;
import org.lwjgl.system.Platform;
import org.lwjgl.system.SharedLibrary;
import org.lwjgl.system.linux.FCNTL;
import org.lwjgl.system.linux.UNISTD;

/** On Linux, ALSA and OpenAL print a line for each device that they do not find, and Java cannot set the variables that would stop them. */
final class NativeChatter {
    private static final int STANDARD_ERROR = 2;

    private NativeChatter() {}

    /** Runs a call with the process's standard error closed off. */
    static long without(LongSupplier call) {
        if (Platform.get() != Platform.LINUX) {
            return call.getAsLong();
        }
        try (SharedLibrary libc = APIUtil.apiCreateLibrary("libc.so.6")) {
            long redirect = libc.getFunctionAddress("dup2");
            int kept = JNI.invokeI(STANDARD_ERROR, libc.getFunctionAddress("dup"));
            int nowhere = FCNTL.open(null, "/dev/null", FCNTL.O_WRONLY, 0);
            JNI.invokeI(nowhere, STANDARD_ERROR, redirect);
            try {
                return call.getAsLong();
            } finally {
                JNI.invokeI(kept, STANDARD_ERROR, redirect);
                UNISTD.close(null, kept);
                UNISTD.close(null, nowhere);
            }
        }
    }
}
