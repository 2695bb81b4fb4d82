package dev.firn.formats.file;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.firn.formats.Formats;
import dev.firn.scenes.Scene;
import dev.firn.scenes.SceneException;
import dev.firn.scenes.SceneFiles;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.RandomAccessFile;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A file as people really save it reads like a clean one. */
class SavedFormsTest {
    private static final String CLEAN = """
            {
              "world": { "frictionModel": "elliptical", "iterations": 2 },
              "bodies": [
                { "name": "Café", "type": "kinematic", "shape": { "sphere": 0.5 }, "velocity": [1, 0, 0] },
                { "shape": { "box": [1, 1, 1] }, "position": [2, 0, 0], "friction": 0.25 }
              ]
            }
            """;

    @TempDir
    private Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE", "UTF-32LE", "UTF-32BE"})
    void anyUnicodeEncodingReadsWithOrWithoutAByteOrderMark(String encoding) throws IOException {
        assertReadsAsClean(CLEAN, Charset.forName(encoding));
        assertReadsAsClean("\uFEFF" + CLEAN, Charset.forName(encoding));
        assertReadsAsClean("\uFEFF\uFEFF" + CLEAN, Charset.forName(encoding));
    }

    @ParameterizedTest
    @ValueSource(strings = {"\n", "\r\n", "\r"})
    void anyLineEndClosesACommentAndCountsAsOneLine(String end) throws IOException {
        String commented = CLEAN.replace("\n", " // note" + end);
        assertReadsAsClean(commented, StandardCharsets.UTF_8);

        Path broken = save(commented.replace("friction\"", "fiction\""), StandardCharsets.UTF_8);
        assertThatThrownBy(() -> Formats.read(broken)).hasMessageStartingWith(broken + ":5: ");
    }

    @Test
    void commentsTrailingCommasNullsAndLooseNumbersAreAccepted() throws IOException {
        String loose = "# heading\n/* block */"
                + CLEAN.replace("[2, 0, 0]", "[+2, 0., 0e0,]")
                        .replace("0.25 }", ".25, \"mass\": null, \"name\": null, },")
                        .replace("kinematic", " kinematic ")
                        .replace("2 }", "2.0 }");

        assertReadsAsClean(loose, StandardCharsets.UTF_8);
    }

    @ParameterizedTest
    @ValueSource(strings = {"en", "tr", "de"})
    void keysAndChoicesMayBeInAnyCaseUnderAnyLocale(String language) throws IOException {
        Locale before = Locale.getDefault();
        Locale.setDefault(Locale.forLanguageTag(language));
        try {
            for (Locale typedIn : new Locale[] {Locale.ROOT, Locale.getDefault()}) {
                assertReadsAsClean(CLEAN.toUpperCase(typedIn).replace("CAFÉ", "Café"), StandardCharsets.UTF_8);
            }
        } finally {
            Locale.setDefault(before);
        }
    }

    @Test
    void aLegacyCodePageIsRefusedAtItsLineAndNeverGuessed() throws IOException {
        Path file = save(CLEAN, StandardCharsets.ISO_8859_1);

        assertThatThrownBy(() -> Formats.read(file))
                .isInstanceOf(SceneException.class)
                .hasMessage(file + ":4: the text is not valid UTF-8; save the file as UTF-8");
    }

    @Test
    void aFileOverTheSizeLimitIsRefused() throws IOException {
        Path file = folder.resolve("huge.json");
        try (RandomAccessFile huge = new RandomAccessFile(file.toFile(), "rw")) {
            huge.setLength((SceneReader.MAX_MEGABYTES << 20) + 1);
        }

        assertThatThrownBy(() -> Formats.read(file)).hasMessageEndingWith("larger than the limit of 32 MiB");
    }

    @Test
    void aStreamWithoutASizeIsReadUpToTheLimitAndNoFurther() {
        SceneFiles endless = file -> new InputStream() {
            @Override
            public int read() {
                return ' ';
            }

            @Override
            public int read(byte[] into, int offset, int length) {
                return length;
            }

            @Override
            public int available() throws IOException {
                throw new IOException("Illegal seek");
            }
        };

        assertThatThrownBy(() -> FileBytes.read(Path.of("pipe"), endless, 1))
                .hasMessage("pipe: the file is larger than the limit of 1 MiB");
        assertThat(FileBytes.read(Path.of("full"), file -> new ByteArrayInputStream(new byte[1 << 20]), 1))
                .hasSize(1 << 20);
    }

    private void assertReadsAsClean(String text, Charset charset) throws IOException {
        Scene clean = Samples.run(Samples.read(CLEAN).build(), 40);
        Scene scene = Samples.run(Formats.read(save(text, charset)).build(), 40);

        assertThat(scene.namedBodies()).containsOnlyKeys("Café");
        assertThat(scene.world().fingerprint()).isEqualTo(clean.world().fingerprint());
    }

    private Path save(String text, Charset charset) throws IOException {
        return Files.writeString(folder.resolve("my scene.json"), text, charset);
    }
}
