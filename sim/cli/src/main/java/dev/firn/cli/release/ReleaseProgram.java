package dev.firn.cli.release;

import dev.firn.cli.release.UnavailableException.Reason;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * A release's {@code firn} command, in a class loader that shares only the JDK with this Firn. It runs on the calling
 * thread, so the JVM's options, the working directory, the standard streams, signals and macOS's first thread are all its own.
 *
 * <p>Every release must therefore keep {@code Firn.run} and {@code World.SIMULATION_VERSION} as they are.
 */
public final class ReleaseProgram implements AutoCloseable {
    private final Path jars;
    private final URLClassLoader loader;
    private final Method run;

    public ReleaseProgram(Release release, Path jars) {
        this.jars = jars;
        int simulationVersion;
        try {
            List<URL> urls = new ArrayList<>();
            for (Path jar : Releases.jarsIn(jars)) {
                urls.add(jar.toUri().toURL());
            }
            loader = new URLClassLoader(urls.toArray(URL[]::new), ClassLoader.getPlatformClassLoader());
            simulationVersion = loader.loadClass("dev.firn.physics.World")
                    .getField("SIMULATION_VERSION")
                    .getInt(null);
            run = loader.loadClass("dev.firn.cli.Firn")
                    .getMethod("run", PrintWriter.class, PrintWriter.class, String[].class);
        } catch (IOException | ReflectiveOperationException | LinkageError e) {
            throw damaged(jars, "do not load", e);
        }
        // A wrong line in the list would otherwise show as a desync.
        if (simulationVersion != release.simulationVersion()) {
            throw new UnavailableException(
                    Reason.BAD_JARS,
                    "its jars in " + jars + " have simulation version " + simulationVersion + ", and releases.txt says "
                            + release.simulationVersion());
        }
    }

    /** Runs a command line and returns its exit code. */
    public int run(PrintWriter out, PrintWriter err, String... arguments) {
        Thread thread = Thread.currentThread();
        ClassLoader own = thread.getContextClassLoader();
        // The release finds its viewer with a ServiceLoader, which asks the thread's loader.
        thread.setContextClassLoader(loader);
        try {
            return (Integer) run.invoke(null, out, err, arguments);
        } catch (ReflectiveOperationException e) {
            // The command reports its own exceptions, so this is an error such as a missing class.
            throw damaged(jars, "failed with " + e.getCause(), e);
        } finally {
            thread.setContextClassLoader(own);
        }
    }

    @Override
    public void close() {
        try {
            loader.close();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static UnavailableException damaged(Path jars, String sign, Throwable cause) {
        return new UnavailableException(
                Reason.BAD_JARS,
                "its jars in " + jars + " " + sign
                        + "; delete that folder to have it built again, or unpack the zip again",
                cause);
    }
}
