package dev.firn.cli.release;

import dev.firn.cli.release.UnavailableException.Reason;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The releases that a checkout or an unpacked zip lists, and where their jars are. */
public final class Releases {
    private static final String LIST = "releases.txt";
    private static final Pattern LINE = Pattern.compile("(\\d[\\w.-]*)\\s+([0-9a-f]{40})\\s+(\\d{1,9})");

    private final Path home;
    private final List<Release> all;

    private Releases(Path home, List<Release> all) {
        this.home = home;
        this.all = List.copyOf(all);
    }

    /** Reads the list in the root folder of a checkout or a zip. */
    public static Releases in(Path home) {
        Path file = home.toAbsolutePath().normalize().resolve(LIST);
        List<String> lines;
        try {
            lines = new String(Files.readAllBytes(file), StandardCharsets.UTF_8)
                    .replace("\uFEFF", "")
                    .lines()
                    .toList();
        } catch (IOException e) {
            throw new UnavailableException(
                    Reason.NO_RELEASE,
                    "the list of releases, " + file + ", cannot be read; restore it, and start Firn with its launcher",
                    e);
        }
        List<Release> all = new ArrayList<>();
        for (int i = 0; i < lines.size(); i++) {
            String line = lines.get(i).replaceFirst("#.*", "").strip();
            Matcher fields = LINE.matcher(line);
            if (fields.matches()) {
                all.add(new Release(fields.group(1), fields.group(2), Integer.parseInt(fields.group(3))));
            } else if (!line.isEmpty()) {
                throw new UnavailableException(
                        Reason.NO_RELEASE,
                        file + ":" + (i + 1) + " must be a version, a commit of 40 digits and a simulation version");
            }
        }
        return new Releases(file.resolveSibling(""), all);
    }

    /** Oldest first. */
    public List<Release> all() {
        return all;
    }

    /** The last release with a simulation version. It reads whatever the others with that version wrote. */
    public Optional<Release> newestOf(int simulationVersion) {
        return all.stream()
                .filter(release -> release.simulationVersion() == simulationVersion)
                .reduce((earlier, later) -> later);
    }

    /** Returns the folder of a release's jars: those that the zip carries, or else built once from the git history. */
    public Path jars(Release release, Edition edition, Consumer<String> progress) {
        Path carried = home.resolve("releases");
        Path cache = home.resolve("target").resolve("releases");
        return Stream.of(carried, cache)
                .flatMap(root -> Stream.of(Edition.values())
                        .filter(each -> each.includes(edition))
                        .map(each -> folder(root, release, each)))
                .filter(Files::isDirectory)
                .findFirst()
                .orElseGet(() ->
                        new ReleaseBuilder(home, release, edition, folder(cache, release, edition)).build(progress));
    }

    /** Fills the zip's {@code releases} folder: the newest release of each simulation before this one, with its viewer. */
    public List<Path> export(int simulationVersion, Path root, Consumer<String> progress) throws IOException {
        List<Path> folders = new ArrayList<>();
        for (int earlier = 0; earlier < simulationVersion; earlier++) {
            Release release = newestOf(earlier).orElse(null);
            if (release != null) {
                Path from = jars(release, Edition.VIEWER, progress);
                Path to = Files.createDirectories(folder(root, release, Edition.VIEWER));
                for (Path jar : jarsIn(from)) {
                    Files.copy(jar, to.resolve(jar.getFileName()), StandardCopyOption.REPLACE_EXISTING);
                }
                folders.add(to);
            }
        }
        return folders;
    }

    static List<Path> jarsIn(Path folder) throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.filter(file -> file.toString().endsWith(".jar"))
                    .sorted()
                    .toList();
        }
    }

    private static Path folder(Path root, Release release, Edition edition) {
        return root.resolve(release.folderName()).resolve(edition.folderName());
    }
}
