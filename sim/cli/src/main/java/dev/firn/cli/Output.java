package dev.firn.cli;

import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** The {@code --json} mixin: results go to standard output, progress to standard error. */
public final class Output {
    @Spec(Spec.Target.MIXEE)
    private CommandSpec command;

    @Option(names = "--json", description = "Print one JSON object and nothing else.")
    private boolean json;

    /** Prints the command's result: the report under {@code --json}, and the summary otherwise. */
    public void report(Report report, String summary) {
        (json ? report.toJson() : summary).lines().forEach(command.commandLine().getOut()::println);
    }

    ProgressBar progressBar(long total) {
        return new ProgressBar(command.commandLine().getErr(), total);
    }

    /** Prints a line that is not part of the result. */
    public void progress(String line) {
        command.commandLine().getErr().println(line);
    }
}
