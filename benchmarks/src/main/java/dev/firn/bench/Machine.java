package dev.firn.bench;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/**
 * What times were taken on.
 *
 * @param jvmOptions those that could change a time
 */
record Machine(String processor, int cores, String system, String java, List<String> jvmOptions) {
    Machine {
        Objects.requireNonNull(processor, "the machine has no processor");
        Objects.requireNonNull(system, "the machine has no system");
        Objects.requireNonNull(java, "the machine has no Java");
        jvmOptions = List.copyOf(jvmOptions);
    }

    static Machine here() {
        return new Machine(
                processorName(),
                Runtime.getRuntime().availableProcessors(),
                System.getProperty("os.name") + " " + System.getProperty("os.arch"),
                System.getProperty("java.vm.name") + " " + System.getProperty("java.version"),
                ManagementFactory.getRuntimeMXBean().getInputArguments().stream()
                        .filter(option -> option.startsWith("-X") || option.startsWith("--add-modules"))
                        .toList());
    }

    String describe() {
        return processor + ", " + cores + (cores == 1 ? " core, " : " cores, ") + system + "; " + java
                + (jvmOptions.isEmpty() ? " with no JVM flag" : " with " + String.join(" ", jvmOptions));
    }

    private static String processorName() {
        String fallback = Objects.requireNonNullElse(System.getenv("PROCESSOR_IDENTIFIER"), "An unnamed processor");
        try (Stream<String> lines = Files.lines(Path.of("/proc/cpuinfo"), StandardCharsets.ISO_8859_1)) {
            List<String> first = lines.takeWhile(line -> !line.isBlank()).toList();
            String flags = String.join(" ", first) + " ";
            String vectors = flags.contains(" avx512f ") ? " (AVX-512)" : flags.contains(" avx2 ") ? " (AVX2)" : "";
            return first.stream()
                    .filter(line -> line.startsWith("model name"))
                    .map(line -> line.substring(line.indexOf(':') + 1).strip() + vectors)
                    .findFirst()
                    .orElse(fallback);
        } catch (IOException notLinux) {
            return fallback;
        }
    }
}
