package dev.firn.bench;

import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Locale;

/** Firn's time over each peer's, as bars to the left and right of parity on a logarithmic axis, in SVG. */
final class Chart {
    private static final int WIDTH = 860;
    private static final int PLOT_LEFT = 310;
    private static final int PLOT_RIGHT = WIDTH - 50;
    private static final int PLOT_TOP = 84;
    private static final int ROW = 17;
    private static final int GAP = 10;
    private static final int MOST_GRID_LINES = 10;

    private static final String INK = "#1f2328";
    private static final String FAINT = "#59636e";
    private static final String GRID = "#d8dee4";
    private static final String WIN = "#0072b2";
    private static final String LOSS = "#d55e00";

    private record Bar(String label, double ratio) {}

    private record Group(String title, List<Bar> bars) {}

    private final StringBuilder svg = new StringBuilder();

    /** The ends of the axis, as powers of two. */
    private final int least;

    private final int most;

    private Chart(List<Group> groups) {
        DoubleSummaryStatistics powers = groups.stream()
                .flatMap(group -> group.bars.stream())
                .mapToDouble(bar -> log2(bar.ratio))
                .summaryStatistics();
        // The margin leaves room for the figure at a bar's end.
        least = (int) Math.min(-1, Math.floor(powers.getMin() - 0.25));
        most = (int) Math.max(1, Math.ceil(powers.getMax()));
    }

    static String svg(Results results) {
        List<Group> groups = groups(results);
        return new Chart(groups).draw(groups, results.machine());
    }

    private static List<Group> groups(Results results) {
        List<Standing> standings = Standing.allIn(results);
        List<Group> groups = new ArrayList<>();
        for (String scene : results.scenes()) {
            List<Bar> bars = standings.stream()
                    .flatMap(standing -> standing.ratios().stream()
                            .filter(ratio -> ratio.scene().equals(scene))
                            .map(ratio -> new Bar(standing.title(), ratio.value())))
                    .toList();
            groups.add(new Group(scene, bars));
        }
        List<Bar> means = standings.stream()
                .filter(standing -> standing.ratios().size() > 1)
                .map(standing -> new Bar(standing.title(), standing.mean()))
                .toList();
        groups.add(new Group("geometric mean", means));
        return groups.stream().filter(group -> !group.bars.isEmpty()).toList();
    }

    private String draw(List<Group> groups, Machine machine) {
        int bottom = PLOT_TOP
                + groups.stream()
                        .mapToInt(group -> ROW * group.bars.size() + GAP)
                        .sum();
        int height = bottom + 36;
        svg.append("<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"" + WIDTH + "\" height=\"" + height
                + "\" viewBox=\"0 0 " + WIDTH + " " + height + "\" font-family=\"Helvetica, Arial, sans-serif\">\n");
        box(0, 0, WIDTH, height, "#ffffff");
        text(16, 28, 17, "start", INK, "Firn's time over each peer's, on the same ticks and threads");
        text(x(0) - 10, 56, 13, "end", WIN, "Firn is faster");
        text(x(0) + 10, 56, 13, "start", LOSS, "Firn is slower");
        int stride = 1 + (most - least) / MOST_GRID_LINES;
        for (int power = least / stride * stride; power <= most; power += stride) {
            box(x(power), PLOT_TOP, 1, bottom - PLOT_TOP, GRID);
            String times = NumberText.count(1L << Math.min(Math.abs(power), 62));
            text(x(power), PLOT_TOP - 7, 12, "middle", FAINT, power < 0 ? "1/" + times : times);
        }
        int y = PLOT_TOP;
        for (Group group : groups) {
            draw(group, y);
            y += ROW * group.bars.size() + GAP;
        }
        box(x(0), PLOT_TOP, 1, bottom - PLOT_TOP, INK);
        box(16, bottom, WIDTH - 32, 1, GRID);
        text(16, bottom + 22, 11, "start", FAINT, machine.describe());
        return svg + "</svg>\n";
    }

    private void draw(Group group, int top) {
        box(16, top, WIDTH - 32, 1, GRID);
        int y = top + GAP / 2;
        text(16, y + 13, 13, "start", INK, group.title);
        for (Bar bar : group.bars) {
            boolean wins = bar.ratio <= 1;
            double end = x(log2(bar.ratio));
            text(150, y + 13, 12, "start", FAINT, bar.label);
            box(Math.min(end, x(0)), y + 3, Math.abs(end - x(0)), ROW - 5, wins ? WIN : LOSS);
            text(wins ? end - 5 : end + 5, y + 13, 12, wins ? "end" : "start", INK, NumberText.ratio(bar.ratio));
            y += ROW;
        }
    }

    private double x(double power) {
        return PLOT_LEFT + (PLOT_RIGHT - PLOT_LEFT) * (power - least) / (most - least);
    }

    private void box(double x, double y, double width, double height, String colour) {
        svg.append(String.format(
                Locale.ROOT,
                "<rect x=\"%.1f\" y=\"%.1f\" width=\"%.1f\" height=\"%.1f\" fill=\"%s\"/>\n",
                x,
                y,
                width,
                height,
                colour));
    }

    private void text(double x, double y, int size, String anchor, String colour, String words) {
        String escaped = words.replaceAll("\\p{Cc}", " ")
                .replace("&", "&amp;")
                .replace("<", "&lt;")
                .replace(">", "&gt;");
        svg.append(String.format(
                Locale.ROOT,
                "<text x=\"%.1f\" y=\"%.1f\" font-size=\"%d\" text-anchor=\"%s\" fill=\"%s\">%s</text>\n",
                x,
                y,
                size,
                anchor,
                colour,
                escaped));
    }

    private static double log2(double value) {
        return Math.log(value) / Math.log(2);
    }
}
