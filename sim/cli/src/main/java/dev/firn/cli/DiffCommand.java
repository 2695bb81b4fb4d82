package dev.firn.cli;

import dev.firn.physics.Difference;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(name = "diff", description = "Name the first body and field in which two saved worlds differ.")
final class DiffCommand implements Callable<Integer> {
    @Parameters(index = "0", paramLabel = "FIRST", description = "What World.save or 'firn run --save' wrote.")
    private Path first;

    @Parameters(index = "1", paramLabel = "SECOND", description = "Another.")
    private Path second;

    @Mixin
    private Output output = new Output();

    @Override
    public Integer call() {
        Optional<Difference> difference = BinaryFile.savedWorld(first).firstDifference(BinaryFile.savedWorld(second));
        output.report(
                new Report()
                        .put("ok", difference.isEmpty())
                        .put(
                                "firstDifference",
                                difference.map(DiffCommand::reportOn).orElse(null)),
                difference.map(Difference::toString).orElse("the worlds are the same, bit for bit"));
        return difference.isEmpty() ? ExitCode.OK : ExitCode.CHECK_FAILED;
    }

    private static Report reportOn(Difference difference) {
        return new Report()
                .put("subject", difference.subject())
                .put("body", difference.bodyId() < 0 ? null : difference.bodyId())
                .put("field", difference.field())
                .put("first", difference.value())
                .put("second", difference.otherValue());
    }
}
