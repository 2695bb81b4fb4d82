package dev.firn.cli;

import dev.firn.physics.ConvexDecomposition;
import dev.firn.physics.ConvexDecomposition.Piece;
import dev.firn.physics.DecompositionOptions;
import dev.firn.scenes.Model;
import dev.firn.scenes.catalog.Scenes;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "decompose", description = "Cut a concave mesh into convex hulls.", sortOptions = false)
final class DecomposeCommand implements Callable<Integer> {
    private static final DecompositionOptions DEFAULTS = DecompositionOptions.defaults();

    @Parameters(paramLabel = "MESH", description = "The path of an OBJ or glTF file.")
    private Path mesh;

    @Option(
            names = "--resolution",
            paramLabel = "N",
            description = "Voxels along the mesh's longest side (default: ${DEFAULT-VALUE}).")
    private int resolution = DEFAULTS.resolution();

    @Option(names = "--max-hulls", paramLabel = "N", description = "The most hulls (default: ${DEFAULT-VALUE}).")
    private int maxHulls = DEFAULTS.maxHulls();

    @Option(
            names = "--concavity",
            paramLabel = "C",
            description = "How far a hull may stick out, as a share of that side (default: ${DEFAULT-VALUE}).")
    private double concavity = DEFAULTS.concavity();

    @Option(
            names = "--max-vertices",
            paramLabel = "N",
            description = "The most vertices of one hull (default: ${DEFAULT-VALUE}).")
    private int maxVertices = DEFAULTS.maxVertices();

    @Option(names = "--out", paramLabel = "FILE", description = "Write the hulls, as a .json scene or as .obj.")
    private @Nullable Path out;

    @Mixin
    private Output output = new Output();

    @Override
    public Integer call() throws IOException {
        DecompositionOptions options = options();
        HullFile file = out == null ? null : HullFile.at(out);
        Model model = Scenes.model(mesh);
        OutputFile.refuseOverwriting("--out", out, mesh, "the mesh");
        model.warnings().forEach(warning -> output.progress("warning: " + warning));
        ConvexDecomposition hulls;
        try {
            hulls = ConvexDecomposition.decomposeConvex(model.vertices(), model.indices(), options);
        } catch (IllegalArgumentException e) {
            throw new BadInputException(mesh + ": " + e.getMessage(), e);
        }
        if (file != null) {
            file.write(hulls.pieces().stream().map(Piece::shape).toList());
        }
        output.report(report(hulls), summary(hulls));
        return ExitCode.OK;
    }

    private DecompositionOptions options() {
        DecompositionOptions options = with(DEFAULTS, "--resolution", resolution, DecompositionOptions::withResolution);
        options = with(options, "--max-hulls", maxHulls, DecompositionOptions::withMaxHulls);
        options = with(options, "--concavity", concavity, DecompositionOptions::withConcavity);
        return with(options, "--max-vertices", maxVertices, DecompositionOptions::withMaxVertices);
    }

    private static <T> DecompositionOptions with(
            DecompositionOptions options,
            String name,
            T value,
            BiFunction<DecompositionOptions, T, DecompositionOptions> setter) {
        try {
            return setter.apply(options, value);
        } catch (IllegalArgumentException e) {
            throw new BadInputException(name + ": " + e.getMessage(), e);
        }
    }

    private static Report report(ConvexDecomposition hulls) {
        return new Report()
                .put("parts", hulls.pieces().size())
                .put("volume", hulls.volume())
                .put("meshVolume", hulls.meshVolume())
                .put(
                        "details",
                        hulls.pieces().stream().map(DecomposeCommand::report).toList());
    }

    private static Report report(Piece piece) {
        return new Report()
                .put("volume", piece.volume())
                .put("fill", piece.fill())
                .put("vertices", piece.shape().vertexCount());
    }

    private String summary(ConvexDecomposition hulls) {
        TextTable table = new TextTable(0, "part", "vertices", "volume", "fill");
        int number = 1;
        for (Piece piece : hulls.pieces()) {
            table.row(
                    Integer.toString(number++),
                    Integer.toString(piece.shape().vertexCount()),
                    String.format(Locale.ROOT, "%.4g", piece.volume()),
                    String.format(Locale.ROOT, "%.0f%%", 100 * piece.fill()));
        }
        return String.format(
                Locale.ROOT,
                "%s: parts %d, volume %.4g, mesh volume %.4g (cubic metres)%n%n%s",
                TextTable.oneLine(mesh.toString()),
                hulls.pieces().size(),
                hulls.volume(),
                hulls.meshVolume(),
                table);
    }
}
