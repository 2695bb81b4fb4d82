package dev.firn.bench;

import dev.firn.cli.BadInputException;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A native engine's own benchmark program.
 *
 * @param option the option that named it, for messages
 */
record PeerProgram(String option, Path path) {
    private static final Duration TO_ANSWER = Duration.ofSeconds(10);
    private static final Duration TO_RUN = Duration.ofHours(1);
    private static final String CONSOLE = "console.txt";

    /** What a run printed, and the files that it wrote. */
    final class Answer {
        private final Map<String, String> files;

        private Answer(Map<String, String> files) {
            this.files = files;
        }

        /** The first group of the first match in what it printed. */
        String printed(String regex, String what) {
            Matcher matcher = Pattern.compile(regex).matcher(files.getOrDefault(CONSOLE, ""));
            if (!matcher.find()) {
                throw refusal("did not print " + what);
            }
            return matcher.group(1);
        }

        /** One column of a file of numbers, which must have this many rows after its headings. */
        List<Double> column(String file, int headings, int column, int rows) {
            List<String> lines =
                    files.getOrDefault(file, "").lines().skip(headings).toList();
            if (lines.size() != rows) {
                throw refusal("wrote " + lines.size() + " ticks to " + file + ", and " + rows + " are needed");
            }
            return lines.stream()
                    .map(line -> line.strip().split("[ ,]+", -1))
                    .map(cells -> column < cells.length ? cells[column] : "")
                    .map(cell -> cell.equals("0") ? Timing.SHORTEST_MS : time(cell))
                    .toList();
        }
    }

    PeerProgram {
        if (!Files.isRegularFile(path) || !Files.isExecutable(path)) {
            String fault = Files.isDirectory(path) ? "a folder" : Files.exists(path) ? "not executable" : "missing";
            throw new BadInputException(option + " needs the path of a program, but " + path + " is " + fault);
        }
    }

    /** Checks that the program runs, with an argument that makes it exit at once. */
    Answer ask(String argument) throws IOException, InterruptedException {
        return run(TO_ANSWER, List.of(argument));
    }

    Answer run(String... arguments) throws IOException, InterruptedException {
        return run(TO_RUN, List.of(arguments));
    }

    /** Parses a time that the program printed. */
    double time(String text) {
        try {
            double ms = Double.parseDouble(text);
            if (ms > 0 && ms <= Timing.LONGEST_MS) {
                return ms;
            }
        } catch (NumberFormatException e) {
            throw refusal("gave \"" + text + "\" as a time");
        }
        throw refusal("gave " + text + " as a time");
    }

    BadInputException refusal(String fault) {
        return new BadInputException(option + ": " + path + " " + fault);
    }

    /** The programs write files where they are run, so each run gets a folder of its own. */
    private Answer run(Duration limit, List<String> arguments) throws IOException, InterruptedException {
        Path folder = Files.createTempDirectory("firn-peer");
        try {
            int status = await(start(arguments, folder), limit);
            Map<String, String> files = new HashMap<>();
            try (Stream<Path> written = Files.list(folder)) {
                for (Path file : written.filter(Files::isRegularFile).toList()) {
                    files.put(file.getFileName().toString(), Files.readString(file, StandardCharsets.ISO_8859_1));
                }
            }
            if (status != 0) {
                String last = files.getOrDefault(CONSOLE, "").strip().lines().reduce("", (before, line) -> line);
                throw refusal(String.join(" ", arguments) + " ended with status " + status
                        + (last.isEmpty() ? "" : ": " + last));
            }
            return new Answer(files);
        } finally {
            try (Stream<Path> written = Files.walk(folder)) {
                for (Path file : written.sorted(Comparator.reverseOrder()).toList()) {
                    Files.delete(file);
                }
            }
        }
    }

    private Process start(List<String> arguments, Path folder) {
        List<String> command = new ArrayList<>(List.of(path.toAbsolutePath().toString()));
        command.addAll(arguments);
        try {
            return new ProcessBuilder(command)
                    .directory(folder.toFile())
                    .redirectErrorStream(true)
                    .redirectOutput(folder.resolve(CONSOLE).toFile())
                    .start();
        } catch (IOException e) {
            throw refusal("cannot be started: " + e.getMessage());
        }
    }

    private int await(Process process, Duration limit) throws IOException, InterruptedException {
        try {
            process.getOutputStream().close();
            if (!process.waitFor(limit.toSeconds(), TimeUnit.SECONDS)) {
                throw refusal("did not end within " + limit.toSeconds() + " s");
            }
            return process.exitValue();
        } finally {
            process.destroyForcibly();
        }
    }
}
