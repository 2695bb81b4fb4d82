package dev.firn.cli;

import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(name = "classpath", description = "Print the class path of Firn's libraries, for java and javac.")
final class ClasspathCommand implements Callable<Integer> {
    /** The jars of the programs and of what only they need, which could clash with a user's own LWJGL or picocli. */
    private static final Pattern PROGRAMS = Pattern.compile("(cli|recording|viewer|picocli|lwjgl|flatlaf)-.*");

    @Mixin
    private Output output = new Output();

    @Override
    public Integer call() {
        List<String> libraries = libraries(System.getProperty("java.class.path"));
        String classPath = String.join(File.pathSeparator, libraries);
        output.report(new Report().put("classPath", classPath).put("jars", libraries), classPath);
        return ExitCode.OK;
    }

    /** Absolute and sorted, since Java expands the launcher's wildcard in no fixed order. */
    static List<String> libraries(String classPath) {
        return Stream.of(classPath.split(File.pathSeparator))
                .filter(entry -> !PROGRAMS.matcher(new File(entry).getName()).matches())
                .map(entry -> Path.of(entry).toAbsolutePath().normalize().toString())
                .sorted()
                .toList();
    }
}
