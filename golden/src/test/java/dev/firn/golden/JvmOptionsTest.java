package dev.firn.golden;

import static org.assertj.core.api.Assertions.assertThat;

import dev.firn.cli.Firn;
import dev.firn.cli.golden.Goldens;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.io.TempDir;

/** The goldens hold however the JVM turns the bytecode into instructions. */
class JvmOptionsTest {
    @TempDir
    private Path scratch;

    @Tag("long")
    @Test
    void scalarCodeGivesTheSameBitsAsVectorCode() throws Exception {
        assertVerifies(List.of("-XX:-UseSuperWord"), List.of());
    }

    @Tag("long")
    @Test
    @EnabledOnOs(architectures = {"amd64", "x86_64"})
    void sseGivesTheSameBitsAsAvx() throws Exception {
        assertVerifies(List.of("-XX:UseAVX=0"), List.of());
    }

    @Tag("long")
    @Test
    void theInterpreterGivesTheSameBitsAsTheCompilers() throws Exception {
        assertVerifies(List.of("-Xint"), List.of("crates", "shootout"));
    }

    @Tag("long")
    @Test
    void neitherTheLocaleNorJomlsSwitchesChangeABit() throws Exception {
        assertVerifies(
                List.of(
                        "-Duser.language=tr",
                        "-Duser.country=TR",
                        "-Djoml.fastmath",
                        "-Djoml.sinLookup",
                        "-Djoml.useMathFma"),
                List.of("crates", "match"));
    }

    private void assertVerifies(List<String> options, List<String> names) throws IOException, InterruptedException {
        List<String> arguments = new ArrayList<>(options);
        arguments.addAll(
                List.of(Firn.class.getName(), "golden", "verify", "--json", "--dir", GoldensTest.FOLDER.toString()));
        arguments.addAll(names);
        int count = names.isEmpty() ? Goldens.ALL.size() : names.size();

        assertThat(ChildJvm.run(scratch, System.getProperty("java.class.path"), arguments))
                .contains("{\"ok\":true,\"checked\":" + count + ",");
    }
}
