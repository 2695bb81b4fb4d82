package dev.firn.viewer.draw;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class FontTest {
    /** TrueType reserves this glyph for characters that a font lacks. */
    private static final int MISSING = 0;

    @Test
    void everyCharacterHasAGlyphThatFitsItsCellOfTheAtlas() {
        IntStream.rangeClosed(0, 0xFFFF)
                .mapToObj(Character::toString)
                .flatMap(text -> Font.ROBOTO.layOut(text).glyphs().stream())
                .map(Font.Placed::glyph)
                .forEach(glyph -> {
                    assertThat(Math.max(glyph.width(), glyph.height())).isLessThanOrEqualTo(Font.CELL_SIZE);
                    assertThat(glyph.atlasY() + Font.CELL_SIZE).isLessThanOrEqualTo(Font.ATLAS_SIZE);
                });
    }

    @Test
    void casesAccentsAndAlphabetsHaveGlyphsOfTheirOwn() {
        assertThat(indices("eEéÉèßłőệΩя@&~")).doesNotContain(MISSING).doesNotHaveDuplicates();
    }

    @Test
    void aCombiningAccentJoinsItsLetter() {
        assertThat(indices("e\u0301te\u0301")).isEqualTo(indices("été"));
    }

    @Test
    void eachCharacterThatTheFontLacksIsOneVisibleBox() {
        String foreign = "日🏒\u001b\ud800";
        Sketch sketch = new Sketch(100, 100);
        sketch.text(foreign, 50, 50, 10, Colour.WHITE);

        assertThat(indices(foreign)).containsExactly(MISSING, MISSING, MISSING, MISSING);
        assertThat(sketch.figures().count()).isEqualTo(4);
    }

    @Test
    void pairsAreKernedButDigitsKeepOneWidthSoThatAClockStandsStill() {
        assertThat(width("AV")).isLessThan(width("A") + width("V"));
        assertThat(width("11:11")).isEqualTo(width("20:48"));
        assertThat(width("")).isZero();
    }

    private static double width(String text) {
        return Sketch.textWidth(text, 10);
    }

    private static List<Integer> indices(String text) {
        return Font.ROBOTO.layOut(text).glyphs().stream()
                .map(placed -> placed.glyph().index())
                .toList();
    }
}
