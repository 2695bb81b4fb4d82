package dev.firn.viewer;

import static org.assertj.core.api.Assertions.assertThat;

import dev.firn.cli.ExitCode;
import dev.firn.cli.Firn;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.lwjgl.system.Platform;

class CommandsTest {
    @TempDir
    Path folder;

    private final StringWriter out = new StringWriter();
    private final StringWriter err = new StringWriter();

    private int firn(String... args) {
        return Firn.run(new PrintWriter(out), new PrintWriter(err), args);
    }

    private static void needDisplay() {
        Displays.open(64, 64).close();
    }

    @Test
    void viewPlaysAMatchForSomeFrames() {
        needDisplay();

        assertThat(firn("view", "match", "--frames", "3", "--size", "320x180", "--per-team", "2"))
                .isZero();
        assertThat(err.toString()).isEmpty();
    }

    @Test
    void captureWritesOnePngForEachTickAtThePixelRatio() throws IOException {
        needDisplay();

        assertThat(firn(
                        "capture",
                        "crates",
                        "--out",
                        folder + "/new",
                        "--ticks",
                        "70,0",
                        "--size",
                        "160x90",
                        "--pixel-ratio",
                        "2"))
                .isZero();

        Path first = folder.resolve("new/crates-0000.png");
        Path second = folder.resolve("new/crates-0070.png");
        assertThat(out.toString().lines()).containsExactly(first.toString(), second.toString());
        assertThat(folder.resolve("new").toFile().list()).hasSize(2);
        assertThat(ImageIO.read(second.toFile()))
                .extracting(BufferedImage::getWidth, BufferedImage::getHeight)
                .containsExactly(320, 180);
        assertThat(Files.mismatch(first, second)).isNotNegative();
    }

    @ParameterizedTest
    @CsvSource({"640x360, 1, 640", "240x150, 2, 480"})
    void aMatchAndTheStudioAreCapturedAtAnySize(String size, String ratio, int width) throws IOException {
        needDisplay();
        for (String subject : List.of("match", "studio")) {
            assertThat(firn("capture", subject, "--out", folder.toString(), "--size", size, "--pixel-ratio", ratio))
                    .isZero();
        }
        for (String name : List.of("lineup", "broadcast", "follow", "close-up", "side", "studio")) {
            assertThat(ImageIO.read(folder.resolve(name + ".png").toFile()).getWidth())
                    .isEqualTo(width);
        }
    }

    @Test
    void captureFailsOnABlankFrameAndWritesNothing() {
        needDisplay();

        assertThat(firn(
                        "capture",
                        "crates",
                        "--out",
                        folder.toString(),
                        "--size",
                        "64x36",
                        "--camera",
                        "0,50,0,0,90,1"))
                .isEqualTo(ExitCode.CHECK_FAILED);
        assertThat(err.toString()).contains("tick 0 is blank");
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void captureLeavesAFileThatIsInItsFoldersPlace() throws IOException {
        needDisplay();
        Path file = Files.writeString(folder.resolve("notes"), "mine");

        assertThat(firn("capture", "crates", "--out", file.toString())).isEqualTo(ExitCode.BAD_INPUT);
        assertThat(err.toString()).contains("it is not a folder");
        assertThat(file).hasContent("mine");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            view crats                                        | crates
            view --size big                                   | big
            view --size 9000x100                              | 9000
            view --camera 1,2,3                               | 1,2,3
            view --camera 1,2,3,4,5,NaN                       | NaN
            view --camera 1,2,3,1,2,3                         | its own
            view --frames 0                                   | --frames
            view crates --seed 3                              | --seed is for a match
            view match --per-team 0                           | --per-team
            capture crates --out unused --ticks 5,-1          | -1
            capture crates --out unused --size 5000x100 --pixel-ratio 2 | 10000
            """)
    void badInputIsNamedInOneLine(String command, String named) {
        assertThat(firn(command.split(" ", -1))).isEqualTo(ExitCode.BAD_INPUT);
        assertThat(err.toString()).hasLineCount(1).contains(named);
    }

    @ParameterizedTest
    @CsvSource({"match, firn match", "crates, firn run crates"})
    void withoutADisplayOneSentenceNamesTheHeadlessCommand(String subject, String headless)
            throws IOException, InterruptedException {
        Assumptions.assumeTrue(Platform.get() == Platform.LINUX, "only on Linux can a process be denied its display");
        ProcessBuilder child = new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "--enable-native-access=ALL-UNNAMED",
                "-Dsun.misc.unsafe.memory.access=allow",
                "-XX:TieredStopAtLevel=1",
                "-cp",
                System.getProperty("java.class.path"),
                Firn.class.getName(),
                "view",
                subject,
                "--frames=1");
        child.environment().clear();
        Process process = child.redirectErrorStream(true).start();

        assertThat(new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8))
                .isEqualTo("cannot draw, because there is no display; '" + headless + "' runs without graphics\n");
        assertThat(process.waitFor()).isEqualTo(ExitCode.BAD_INPUT);
    }
}
