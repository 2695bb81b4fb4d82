package dev.firn.golden;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/** A script that was written against the first release keeps working. The release itself wrote the facts. */
class CommandContractTest {
    @TempDir
    private Path scratch;

    @TestFactory
    Stream<DynamicTest> theReleasesCommandsFlagsAndKeysRemain() throws IOException {
        return testsOf("commands.txt");
    }

    @Tag("long")
    @TestFactory
    Stream<DynamicTest> soDoThoseOfItsSlowCommands() throws IOException {
        return testsOf("slow-commands.txt");
    }

    private Stream<DynamicTest> testsOf(String contract) throws IOException {
        return CommandFacts.read(Path.of("stored", "1", contract)).entrySet().stream()
                .map(section -> dynamicTest(section.getKey(), () -> {
                    assumeTrue(!section.getKey().startsWith("capture crates") || System.getenv("DISPLAY") != null);

                    assertThat(CommandFacts.of(section.getKey(), scratch))
                            .as("firn " + section.getKey())
                            .containsAll(section.getValue());
                }));
    }
}
