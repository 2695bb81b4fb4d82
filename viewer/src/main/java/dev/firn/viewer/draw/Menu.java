package dev.firn.viewer.draw;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntConsumer;
import java.util.function.Supplier;

/** A short list in the middle of the window, with one row pointed at. */
public final class Menu {
    private static final double PITCH = 34;
    private static final double HALF_WIDTH = 190;
    private static final Colour PANEL = Colour.of(0x0b0f17);
    private static final Colour POINTED = Colour.of(0xffc933);

    /**
     * A command, or a setting.
     *
     * @param value empty for a command
     * @param turn is given 1 when the row is chosen or turned forward, and −1 when it is turned back
     */
    public record Row(String label, Supplier<String> value, IntConsumer turn) {
        public static Row command(String label, Runnable action) {
            return new Row(label, () -> "", unused -> action.run());
        }

        public static <T> Row choice(
                String label, List<T> options, Supplier<T> now, Consumer<T> set, Function<T, String> words) {
            return new Row(
                    label,
                    () -> words.apply(now.get()),
                    step -> set.accept(options.get(Math.floorMod(options.indexOf(now.get()) + step, options.size()))));
        }
    }

    private final String title;
    private final List<Row> rows;
    private int pointed;

    public Menu(String title, List<Row> rows) {
        this.title = title;
        this.rows = rows;
    }

    public void point(int step) {
        pointed = Math.floorMod(pointed + step, rows.size());
    }

    public void turn(int step) {
        if (!rows.get(pointed).value().get().isEmpty()) {
            rows.get(pointed).turn().accept(step);
        }
    }

    public void choose() {
        rows.get(pointed).turn().accept(1);
    }

    public void draw(Sketch display) {
        double x = display.width() / 2;
        double halfHeight = PITCH * (rows.size() + 2.6) / 2;
        double top = display.height() / 2 - halfHeight;
        display.box(x, display.height() / 2, x, display.height() / 2, 0, PANEL.withAlpha(0.35));
        display.box(x, top + halfHeight, HALF_WIDTH, halfHeight, 12, PANEL);
        display.text(title, x, top + 0.85 * PITCH, 15, Colour.WHITE);
        for (int i = 0; i < rows.size(); i++) {
            double y = top + PITCH * (i + 2);
            Colour ink = i == pointed ? PANEL : Colour.WHITE;
            if (i == pointed) {
                display.box(x, y, HALF_WIDTH - 14, PITCH / 2 - 2, 6, POINTED);
            }
            display.textFrom(rows.get(i).label(), x - HALF_WIDTH + 28, y, 12, ink);
            String value = rows.get(i).value().get();
            display.text(value.isEmpty() ? "" : "‹  " + value + "  ›", x + 70, y, 12, ink);
        }
        display.text(
                "Arrows, Enter and Esc, or the pad, A and B",
                x,
                top + 2 * halfHeight - 0.55 * PITCH,
                8,
                Colour.of(0xaab4c4));
    }
}
