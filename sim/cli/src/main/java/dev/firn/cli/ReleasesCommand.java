package dev.firn.cli;

import dev.firn.cli.release.Edition;
import dev.firn.cli.release.Release;
import dev.firn.cli.release.Releases;
import dev.firn.cli.release.UnavailableException;
import dev.firn.physics.World;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "releases", description = "List Firn's releases, or build the jars of one.", sortOptions = false)
final class ReleasesCommand implements Callable<Integer> {
    @Option(
            names = "--build",
            paramLabel = "VERSION",
            description = "Print the folder of this release's jars, building them if they are not there yet.")
    private @Nullable String version;

    @Option(
            names = "--edition",
            paramLabel = "KIND",
            description = "What to build: headless (the default), viewer or benchmarks.")
    private @Nullable Edition edition;

    @Option(
            names = "--export",
            paramLabel = "DIR",
            description = "Copy the releases that play earlier recordings into a folder, as the zip carries them.")
    private @Nullable Path export;

    @Mixin
    private Output output = new Output();

    @Override
    public Integer call() {
        if (version == null ? edition != null : export != null) {
            throw new BadInputException("--edition needs --build, and --export goes with neither");
        }
        try {
            Releases releases = Releases.in(Home.folder());
            if (version != null) {
                Edition wanted = edition == null ? Edition.HEADLESS : edition;
                report(List.of(releases.jars(named(releases, version), wanted, output::progress)));
            } else if (export != null) {
                report(releases.export(World.SIMULATION_VERSION, export, output::progress));
            } else {
                list(releases);
            }
        } catch (UnavailableException e) {
            throw new BadInputException("the release is not available: " + e.getMessage(), e);
        } catch (IOException e) {
            throw new BadInputException("cannot copy the releases to " + export + ": " + e, e);
        }
        return ExitCode.OK;
    }

    private void list(Releases releases) {
        TextTable table = new TextTable(2, "version", "commit", "simulation");
        releases.all()
                .forEach(each -> table.row(each.version(), each.commit(), Integer.toString(each.simulationVersion())));
        List<Report> rows = releases.all().stream()
                .map(each -> new Report()
                        .put("version", each.version())
                        .put("commit", each.commit())
                        .put("simulationVersion", each.simulationVersion()))
                .toList();
        output.report(
                new Report().put("simulationVersion", World.SIMULATION_VERSION).put("releases", rows),
                table + "\nThis Firn has simulation version " + World.SIMULATION_VERSION + ".");
    }

    private void report(List<Path> folders) {
        List<String> names = folders.stream().map(Path::toString).toList();
        output.report(new Report().put("folders", names), String.join("\n", names));
    }

    private static Release named(Releases releases, String version) {
        return releases.all().stream()
                .filter(release -> release.version().equals(version))
                .findFirst()
                .orElseThrow(() -> new BadInputException("there is no release \"" + version + "\"; there are "
                        + releases.all().stream().map(Release::version).collect(Collectors.joining(", "))));
    }
}
