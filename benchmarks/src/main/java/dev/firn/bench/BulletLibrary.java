package dev.firn.bench;

import com.jme3.bullet.util.NativeLibrary;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Objects;
import java.util.Optional;
import java.util.logging.Level;
import java.util.logging.Logger;

/** Bullet's native library, which comes in a jar and has to be unpacked to be loaded. */
final class BulletLibrary {
    private static final String RESOURCE = "/native/linux/x86_64/libbulletjme.so";

    /** A strong reference, because a logger that is garbage collected loses its level. */
    private static final Logger LOGGER = Logger.getLogger("com.jme3");

    private static boolean loaded;

    private BulletLibrary() {}

    /** Why Bullet cannot run on this machine, if it cannot. */
    static Optional<String> whyUnavailable() {
        String system = System.getProperty("os.name");
        String processor = System.getProperty("os.arch");
        return system.equals("Linux") && processor.equals("amd64")
                ? Optional.empty()
                : Optional.of("Bullet's native library is included for Linux on x86-64 only, and this is " + system
                        + " on " + processor);
    }

    static synchronized void load() {
        if (loaded) {
            return;
        }
        try (InputStream in = Objects.requireNonNull(BulletLibrary.class.getResourceAsStream(RESOURCE), RESOURCE)) {
            Path copy = Files.createTempFile("libbulletjme", ".so");
            try {
                Files.copy(in, copy, StandardCopyOption.REPLACE_EXISTING);
                System.load(copy.toAbsolutePath().toString());
            } finally {
                Files.delete(copy);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        NativeLibrary.setStartupMessageEnabled(false);
        LOGGER.setLevel(Level.WARNING);
        loaded = true;
    }
}
