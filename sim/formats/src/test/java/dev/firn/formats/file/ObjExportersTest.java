package dev.firn.formats.file;

import static org.assertj.core.api.Assertions.assertThat;

import dev.firn.scenes.Model;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ObjExportersTest {
    private static final String CORNERS = "v -5 0 -5\nv -5 0 5\nv 5 0 5\nv 5 0 -5\n";

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            '# This file uses centimeters as units for non-parametric coordinates.' | "scale": 0.01
            '# File units = inches'                                                 | "scale": 0.0254
            f 1                                                                     | one corner
            v nan -nan(ind) 1.#QNAN                                                 | no face uses
            v -1.#IND00 -1.#IND00 -1.#IND00                                         | no face uses
            v 0 0 1.#INF                                                            | no face uses
            mtllib C:\\models\\                                                      |
            '# File units = meters'                                                 |
            """)
    void theSoundFacesLoadAndAWarningSaysWhatWasLost(String line, String warning) {
        Model model = new ObjFile("a.obj", (CORNERS + line + "\nf 1 2 3\nf 1 3 4").lines()).model();
        assertThat(model.indices()).hasSize(6);
        assertThat(model.warnings()).hasSize(warning == null ? 0 : 1).allMatch(text -> text.contains(warning));
    }

    @Test
    void theUnitIsNoticedBehindAByteOrderMark() {
        Model model = new ObjFile("a.obj", ("\uFEFF# Units: cm\n" + CORNERS + "f 1 2 3").lines()).model();
        assertThat(model.warnings()).singleElement().asString().contains("\"scale\": 0.01");
    }
}
