package dev.firn.golden;

import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.lang.ArchRule;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The bans catch each kind of offender in real bytecode, and let the exact operations through. */
class BansTest {
    @TempDir
    private Path scratch;

    @Test
    void eachNondeterministicCallIsCaught() throws IOException {
        List<String> offenders = List.of(
                "Math.sin(1)",
                "Math.pow(2, 3)",
                "Math.exp(1)",
                "Math.hypot(1, 2)",
                "Math.atan2(1, 2)",
                "Math.fma(1f, 2f, 3f)",
                "StrictMath.fma(1, 2, 3)",
                "(java.util.function.DoubleUnaryOperator) Math::cos",
                "org.joml.Math.sqrt(2)",
                "new Vector3d().add(1, 2, 3)",
                "new Vector3f().length()",
                "new Quaternionf().normalize()",
                "new Quaternionf().set((org.joml.AxisAngle4f) null)",
                "new org.joml.Matrix3f().set(new Quaternionf())",
                "new HashMap<>()",
                "new HashSet<>()",
                "new IdentityHashMap<>()",
                "Set.of(1, 2)",
                "Map.of(1, 2, 3, 4)",
                "java.util.stream.Collectors.toSet()",
                "java.util.stream.Collectors.groupingBy(x -> x)",
                "System.identityHashCode(this)",
                "System.nanoTime()",
                "java.time.Instant.now()",
                "Math.random()",
                "new Random()",
                "java.util.concurrent.ThreadLocalRandom.current()",
                "\"I\".toLowerCase()",
                "String.format(\"%f\", 1.5)",
                "\"%f\".formatted(1.5)",
                "Runtime.getRuntime()",
                "List.of().parallelStream()");

        assertThat(caught(Bans.NONDETERMINISM, offenders)).isEqualTo(offenders);
    }

    @Test
    void exactAndSeededCallsAreAllowed() throws IOException {
        List<String> innocent = List.of(
                "Math.sqrt(Math.abs(Math.min(1, Math.floor(2))))",
                "StrictMath.sin(1)",
                "new org.joml.Matrix3d().m01()",
                "new Vector3d(1, 2, 3).set(new Vector3f()).x",
                "((org.joml.Quaternionfc) new Quaternionf().set(0, 0, 0, 1)).w()",
                "new LinkedHashMap<>(new TreeMap<>()).keySet()",
                "new Random(1).nextInt()",
                "String.format(Locale.ROOT, \"%f\", 1.5).toLowerCase(Locale.ROOT)");

        assertThat(caught(Bans.NONDETERMINISM, innocent)).isEmpty();
    }

    @Test
    void eachSideEffectIsCaught() throws IOException {
        List<String> offenders = List.of(
                "new Thread()",
                "java.util.concurrent.ForkJoinPool.commonPool()",
                "java.nio.file.Path.of(\"f\")",
                "new java.io.File(\"f\")",
                "getClass().getDeclaredFields()",
                "java.lang.reflect.Array.newInstance(int.class, 1)",
                "System.out",
                "System.getLogger(\"l\")");

        assertThat(caught(Bans.SIDE_EFFECTS, offenders)).isEqualTo(offenders);
    }

    /** Compiles each expression on a line of its own, and returns those whose line the rule reports. */
    private List<String> caught(ArchRule rule, List<String> expressions) throws IOException {
        String source = expressions.stream()
                .map(expression -> "{ Object o = " + expression + "; }\n")
                .collect(Collectors.joining(
                        "",
                        "import java.util.*; import org.joml.Vector3d; import org.joml.Vector3f;"
                                + " import org.joml.Quaternionf; class Sample { void run() { ",
                        "} }"));
        Path file = Files.writeString(scratch.resolve("Sample.java"), source);
        String classPath = System.getProperty("java.class.path");
        assertThat(ToolProvider.getSystemJavaCompiler()
                        .run(null, null, null, "-proc:none", "-cp", classPath, file.toString()))
                .isZero();
        String report = String.join(
                "\n",
                rule.evaluate(new ClassFileImporter().importPath(scratch))
                        .getFailureReport()
                        .getDetails());
        return expressions.stream()
                .filter(expression -> report.contains("(Sample.java:" + (expressions.indexOf(expression) + 1) + ")"))
                .toList();
    }
}
