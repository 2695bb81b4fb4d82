package dev.firn.bench;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("long")
class ShipsTest {
    private final InterleavedTimer turns = new InterleavedTimer(0, 1);

    @Test
    void everyFigureIsMeasuredAtASmallSize() {
        List<Extra> figures = new ArrayList<>(
                new Ships(turns, 4).measure(BulletLibrary.whyUnavailable().isEmpty()));
        figures.addAll(
                new Traffic(4).measure(turns, BulletLibrary.whyUnavailable().isEmpty()));
        figures.addAll(new Games(turns, 30).hockey(OptionalDouble.of(1)));
        figures.addAll(new Extras(1, turns).measure());
        figures.addAll(new Growth(turns, 10).measure());

        assertThat(figures)
                .extracting(Extra::name)
                .doesNotHaveDuplicates()
                .contains("flying-grid", "edited-compound", "growth-huddle", "cars");
        assertThat(figures).allMatch(figure -> Double.isFinite(figure.value()));
    }
}
