import java.io.File;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.CRC32;

/**
 * For firn.cmd: builds what a command needs in target/firn/windows-N, unless that is there, and exits with N. The number
 * sums up the names and contents of the sources, so a finished build is never written to while a JVM runs from it.
 */
final class WindowsBuild {
    private static final int FAILED = 2;
    private static final int KEPT_BUILDS = 8;

    public static void main(String[] args) throws InterruptedException {
        Path home = Path.of(args[0]);
        String module = switch (args[1]) {
            case "play", "view", "capture", "host", "join" -> "viewer";
            case "bench" -> "benchmarks";
            default -> "sim/cli";
        };
        try {
            int number = numberOf(home, module);
            Path build = home.resolve("target/firn/windows-" + number);
            System.exit(Files.isDirectory(build) || make(home, module, build) ? number : FAILED);
        } catch (IOException e) {
            System.err.println("firn: cannot build in " + home + ": " + e);
            System.exit(FAILED);
        }
    }

    private static int numberOf(Path home, String module) throws IOException {
        CRC32 sum = new CRC32();
        sum.update(module.getBytes(StandardCharsets.UTF_8));
        for (Path folder : modulesOf(home)) {
            for (Path file : filesIn(folder.resolve("pom.xml"), folder.resolve("src/main"))) {
                sum.update(home.relativize(file).toString().getBytes(StandardCharsets.UTF_8));
                sum.update(Files.isRegularFile(file) ? Files.readAllBytes(file) : new byte[0]);
            }
        }
        // Positive, and no exit code that Java gives of itself.
        return (int) (sum.getValue() >>> 2) | 1 << 30;
    }

    private static boolean make(Path home, String module, Path build) throws IOException, InterruptedException {
        Path builds = Files.createDirectories(build.getParent());
        try (FileChannel lock =
                FileChannel.open(builds.resolve("windows.lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
            lock.lock();
            if (Files.isDirectory(build)) {
                return true;
            }
            System.err.println("firn: building " + module + "...");
            // From nothing, because Maven goes by dates and would keep what a deleted file left behind.
            Path partial = builds.resolve("partial");
            delete(partial);
            for (Path folder : modulesOf(home)) {
                delete(folder.resolve("target/launcher"));
            }
            File log = builds.resolve("build.log").toFile();
            ProcessBuilder maven = new ProcessBuilder(
                    "cmd", "/c", "mvn", "-B", "-q", "-Plauncher", "-pl", module, "-am", "process-classes");
            // Not as an argument, in which cmd would read a path's ampersands and brackets.
            maven.environment().put("FIRN_LIB", partial.toString());
            if (maven.directory(home.toFile()).redirectErrorStream(true).redirectOutput(log).start().waitFor() != 0) {
                Files.copy(log.toPath(), System.err);
                System.err.println("firn: the build failed; it needs Maven and a JDK, 17 or later");
                return false;
            }
            Files.move(partial, build);
            forgetOldBuilds(builds);
            return true;
        }
    }

    /** The last few stay, as they may still be running. */
    private static void forgetOldBuilds(Path builds) throws IOException {
        for (File old : Stream.of(builds.toFile().listFiles((folder, name) -> name.startsWith("windows-")))
                .sorted(Comparator.comparingLong(File::lastModified).reversed())
                .skip(KEPT_BUILDS)
                .toList()) {
            delete(old.toPath());
        }
    }

    private static List<Path> modulesOf(Path home) throws IOException {
        try (Stream<Path> folders = Files.walk(home, 2)) {
            return folders.filter(folder -> Files.exists(folder.resolve("pom.xml"))).sorted().toList();
        }
    }

    /** With folders, each before what it holds. */
    private static List<Path> filesIn(Path... tops) throws IOException {
        Stream.Builder<Path> all = Stream.builder();
        for (Path top : Stream.of(tops).filter(Files::exists).toList()) {
            try (Stream<Path> files = Files.walk(top)) {
                files.sorted().forEach(all);
            }
        }
        return all.build().toList();
    }

    /** As much as is not in use. */
    private static void delete(Path folder) throws IOException {
        filesIn(folder).stream().sorted(Comparator.reverseOrder()).forEach(file -> file.toFile().delete());
    }
}
