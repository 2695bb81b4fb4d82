package dev.firn.cli.release;

import dev.firn.cli.release.UnavailableException.Reason;
import java.io.File;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Builds a release's jars from its commit, with git and Maven. The folder appears whole or not at all. */
final class ReleaseBuilder {
    private static final String MAVEN = File.separatorChar == '\\' ? "mvn.cmd" : "mvn";

    private final Path home;
    private final Release release;
    private final Edition edition;
    private final Path jars;
    private final Path log;

    ReleaseBuilder(Path home, Release release, Edition edition, Path jars) {
        this.home = home;
        this.release = release;
        this.edition = edition;
        this.jars = jars;
        log = jars.resolveSibling("build.log");
    }

    Path build(Consumer<String> progress) {
        if (!Files.exists(home.resolve(".git"))) {
            throw new UnavailableException(
                    Reason.NO_HISTORY,
                    home + " has neither the release's jars nor a git history to build them from;"
                            + " use a git clone of Firn, or its whole zip");
        }
        // The file lock keeps other processes out, and dies with its owner. The monitor keeps other threads out.
        synchronized (ReleaseBuilder.class) {
            try (FileChannel lock = FileChannel.open(
                    Files.createDirectories(jars.resolveSibling("")).resolve("lock"),
                    StandardOpenOption.CREATE,
                    StandardOpenOption.WRITE)) {
                lock.lock();
                if (!Files.isDirectory(jars)) {
                    buildInScratch(progress);
                }
                return jars;
            } catch (IOException e) {
                throw new UnavailableException(
                        Reason.BUILD_FAILED, "it cannot be built in " + jars.getParent() + ": " + e, e);
            }
        }
    }

    private void buildInScratch(Consumer<String> progress) throws IOException {
        Path scratch = jars.resolveSibling("scratch");
        delete(scratch.toFile());
        // A new name each time, because the Maven of a killed build may still be writing to the old one.
        Path work = Files.createTempDirectory(Files.createDirectories(scratch), null);
        try {
            Path sources = checkOut(work);
            progress.accept("building Firn " + release.version() + " from the git history; this is done once");
            compile(sources, work.resolve("jars"));
            Files.move(work.resolve("jars"), jars, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            delete(scratch.toFile());
        }
    }

    /** Through an archive, which leaves the repository's index and work tree alone. */
    private Path checkOut(Path work) throws IOException {
        Path archive = work.resolve("sources.zip");
        ProcessBuilder git = new ProcessBuilder(
                "git", "--git-dir=" + home.resolve(".git"), "archive", "--output=" + archive, release.commit());
        if (!succeeds(git.directory(home.toFile()), Reason.NO_GIT, "git")) {
            throw new UnavailableException(
                    Reason.NO_HISTORY,
                    "git cannot read the commit " + release.commit() + " in " + home
                            + "; in a shallow clone, run 'git fetch --unshallow'. Its log is " + log);
        }
        Path sources = work.resolve("sources");
        try (FileSystem zip = FileSystems.newFileSystem(archive);
                Stream<Path> entries = Files.walk(zip.getPath("/"))) {
            for (Path entry : entries.toList()) {
                Files.copy(entry, sources.resolve(entry.toString().substring(1)));
            }
        }
        return sources;
    }

    /** Every release has the launcher's profile, which gathers a module's jars and all that they need in one folder. */
    private void compile(Path sources, Path into) {
        ProcessBuilder maven = new ProcessBuilder(
                MAVEN,
                "-B",
                "-q",
                "-Dstyle.color=never",
                "-Plauncher",
                "-Dfirn.lib=" + into,
                "-pl",
                "physics-testing," + edition.module,
                "-am",
                "process-classes");
        maven.environment().merge("MAVEN_OPTS", "-XX:TieredStopAtLevel=1", (theirs, ours) -> ours + " " + theirs);
        if (!succeeds(maven.directory(sources.toFile()), Reason.NO_MAVEN, "Maven")) {
            throw new UnavailableException(
                    Reason.BUILD_FAILED,
                    "its build failed; it needs a JDK, and a network for Maven's downloads. The log is " + log);
        }
    }

    private boolean succeeds(ProcessBuilder command, Reason ifMissing, String tool) {
        Process process;
        try {
            process = command.redirectErrorStream(true)
                    .redirectOutput(log.toFile())
                    .start();
        } catch (IOException e) {
            throw new UnavailableException(
                    ifMissing, "building it needs " + tool + ", which could not be started; install it", e);
        }
        // A signal that is sent to Firn alone must end the build too.
        Thread stop = new Thread(() -> {
            List<ProcessHandle> descendants = process.descendants().toList();
            process.destroy();
            descendants.forEach(ProcessHandle::destroy);
        });
        Runtime.getRuntime().addShutdownHook(stop);
        return process.onExit().join().exitValue() == 0;
    }

    /** As much as can be deleted; the next build takes the rest. */
    private static void delete(File file) {
        File[] children = file.listFiles();
        if (children != null) {
            Stream.of(children).forEach(ReleaseBuilder::delete);
        }
        file.delete();
    }
}
