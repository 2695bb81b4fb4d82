package dev.firn.cli;

import dev.firn.physics.TooManyPairsException;
import dev.firn.scenes.SceneException;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.ServiceLoader;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.Spec;
import picocli.CommandLine.UnmatchedArgumentException;

/** The root of the {@code firn} command. */
@Command(
        name = "firn",
        description = "A deterministic 3D rigid-body engine, and a hockey game on it.",
        synopsisSubcommandLabel = "COMMAND",
        footer = "%nRun 'firn COMMAND --help' for a command's options.")
public final class Firn implements Callable<Integer> {
    private static final List<Class<?>> HEADLESS = List.of(
            MatchCommand.class,
            ShootoutCommand.class,
            HostCommand.class,
            JoinCommand.class,
            RunCommand.class,
            ReplayCommand.class,
            DiffCommand.class,
            ScenesCommand.class,
            DecomposeCommand.class,
            ProbeCommand.class,
            GoldenCommand.class,
            ClasspathCommand.class,
            ReleasesCommand.class);

    /** Listed in the help even when their modules are not on the class path, as the launcher builds those on demand. */
    private static final List<Elsewhere> ELSEWHERE = List.of(
            new Elsewhere("play", "viewer", "Play hockey against the bots."),
            new Elsewhere("view", "viewer", "Show a scene or a match in a window."),
            new Elsewhere("capture", "viewer", "Write screenshots of a scene or a match."),
            new Elsewhere("bench", "benchmarks", "Time the benchmark scenes."));

    @Spec
    private CommandSpec spec;

    @SuppressWarnings("UnusedVariable") // picocli acts on it
    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            scope = ScopeType.INHERIT,
            description = "Show this help.")
    private boolean help;

    /** Where {@code match} plays its games; null for here. */
    final @Nullable Farm farm;

    private Firn(@Nullable Farm farm) {
        this.farm = farm;
    }

    public static void main(String[] args) {
        System.exit(runInTerminal(null, args));
    }

    /** Runs a command line on the process's own streams. */
    public static int runInTerminal(@Nullable Farm farm, String... args) {
        int exitCode = run(
                farm,
                new PrintWriter(System.out, true, charsetOf("stdout")),
                new PrintWriter(System.err, true, charsetOf("stderr")),
                args);
        // A write error is normal on a pipe that its reader closed, as head does. Anywhere else it means a full disk.
        if (exitCode == ExitCode.OK && System.out.checkError() && !mayBePipe()) {
            System.err.println("cannot write to standard output");
            exitCode = ExitCode.BAD_INPUT;
        }
        return exitCode;
    }

    /** Not the default charset, which from Java 18 on is UTF-8 whatever the terminal expects. A Windows console has another than its files. */
    private static Charset charsetOf(String stream) {
        String name = System.getProperty(
                stream + ".encoding",
                System.getProperty("sun." + stream + ".encoding", System.getProperty("native.encoding")));
        return Charset.isSupported(name) ? Charset.forName(name) : StandardCharsets.UTF_8;
    }

    /** By the type bits of its mode, which say a pipe or a socket. Where they cannot be read, it may be. */
    private static boolean mayBePipe() {
        try {
            int type = (Integer) Files.getAttribute(Path.of("/dev/stdout"), "unix:mode") >> 12;
            return type == 1 || type == 12;
        } catch (IOException | UnsupportedOperationException unknown) {
            return true;
        }
    }

    /** Runs a command line and returns its {@link ExitCode}. Later versions call this by name, to play recordings of this one. */
    public static int run(PrintWriter out, PrintWriter err, String... args) {
        return run(null, out, err, args);
    }

    private static int run(@Nullable Farm farm, PrintWriter out, PrintWriter err, String... args) {
        CommandLine firn = new CommandLine(new Firn(farm));
        addSubcommands(firn, args.length == 0 ? "" : args[0]);
        firn.setOut(new PrintWriter(new PlainWriter(out), true))
                .setErr(new PrintWriter(new PlainWriter(err), true))
                .setColorScheme(CommandLine.Help.defaultColorScheme(CommandLine.Help.Ansi.OFF))
                .setExpandAtFiles(false)
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setParameterExceptionHandler((error, unused) -> refuseArguments(error))
                .setExecutionExceptionHandler(Firn::explain);
        try {
            return firn.execute(args);
        } catch (OutOfMemoryError e) {
            err.println("this needs more than the " + (Runtime.getRuntime().maxMemory() >> 20)
                    + " MiB of memory that Java was given; allow more, as with "
                    + (farm == null ? "JAVA_OPTS=-Xmx4g" : "--driver-memory 4g"));
            return ExitCode.BAD_INPUT;
        } finally {
            out.flush();
            err.flush();
        }
    }

    @Override
    public Integer call() {
        spec.commandLine().usage(spec.commandLine().getOut());
        return ExitCode.OK;
    }

    private static void addSubcommands(CommandLine firn, String wanted) {
        // Reading a command's annotations is most of the start-up time, so the others are left out.
        for (Class<?> command : HEADLESS) {
            if (command.getAnnotation(Command.class).name().equals(wanted)) {
                firn.addSubcommand(command);
                return;
            }
        }
        HEADLESS.forEach(firn::addSubcommand);
        ServiceLoader.load(ExtraCommand.class).forEach(firn::addSubcommand);
        for (Elsewhere command : ELSEWHERE) {
            if (!firn.getSubcommands().containsKey(command.name())) {
                firn.addSubcommand(command.name(), command.standIn());
            }
        }
    }

    private static int refuseArguments(ParameterException error) {
        CommandLine command = error.getCommandLine();
        List<String> near =
                error instanceof UnmatchedArgumentException unmatched ? unmatched.getSuggestions() : List.of();
        String suggestion = near.isEmpty() ? "" : "Did you mean " + near.get(0) + "? ";
        command.getErr().println(error.getMessage());
        command.getErr().println(suggestion + "See '" + command.getCommandSpec().qualifiedName() + " --help'.");
        return ExitCode.BAD_INPUT;
    }

    private static int explain(Exception error, CommandLine command, ParseResult parsed) {
        if (error instanceof OtherSimulationException recording) {
            try {
                return new Handover(recording, command).run(parsed.originalArgs());
            } catch (RuntimeException fault) {
                // Left to picocli it would exit with 1, which means a desync.
                return explain(fault, command, parsed);
            }
        }
        if (error instanceof BadInputException
                || error instanceof SceneException
                || error instanceof TooManyPairsException) {
            command.getErr().println(error.getMessage());
            return ExitCode.BAD_INPUT;
        }
        command.getErr().println("This is a fault in Firn, met by: firn " + String.join(" ", parsed.originalArgs()));
        error.printStackTrace(command.getErr());
        return ExitCode.INTERNAL_ERROR;
    }

    private record Elsewhere(String name, String module, String description) implements Callable<Integer> {
        CommandSpec standIn() {
            CommandSpec standIn = CommandSpec.wrapWithoutInspection(this);
            standIn.usageMessage().description(description);
            standIn.parser().unmatchedArgumentsAllowed(true);
            return standIn;
        }

        @Override
        public Integer call() {
            throw new BadInputException(
                    "firn " + name + " needs the " + module + " module on the class path; ./firn puts it there");
        }
    }
}
