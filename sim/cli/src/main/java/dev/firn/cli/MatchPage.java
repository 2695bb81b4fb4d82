package dev.firn.cli;

import dev.firn.hockey.model.PlayType;
import dev.firn.hockey.model.Rink;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;

/** A web page of one game or a series: the box score, a shot map and heat maps. It is one file, with no script. */
final class MatchPage {
    private static final String STYLE = """
            body { font: 15px system-ui, sans-serif; max-width: 62em; margin: 2em auto; padding: 0 1em; color: #1b2230 }
            table { border-collapse: collapse; display: inline-table; vertical-align: top; margin: 0 3em 1em 0 }
            td, th { padding: .15em .8em; border-bottom: 1px solid #dde3ea; text-align: right }
            td:first-child { text-align: left }
            """;

    private final StringBuilder page = new StringBuilder();

    private MatchPage() {}

    /** The names are whatever the user called the sides. */
    static String of(String home, String away, BoxScore score) {
        MatchPage page = new MatchPage();
        List<Long> goals = score.of(PlayType.GOAL);
        String title = text(home + " " + goals.get(0) + "–" + goals.get(1) + " " + away
                + (score.games > 1 ? ", in " + score.games + " games" : ""));
        page.add(
                "<!doctype html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n<title>%s</title>\n<style>\n%s</style>\n<h1>%s</h1>",
                title, STYLE, title);
        page.addTables(score);
        page.addShots(score.figures.shots);
        page.addHeat("Passes and pick-ups", score.figures.touches);
        page.addHeat("Hits that stagger or fell", score.figures.hits);
        return page.page.append("</html>\n").toString();
    }

    private void addTables(BoxScore score) {
        add("<table><tr><th></th><th>home</th><th>away</th></tr>");
        score.lines()
                .forEach(line -> add(
                        "<tr><td>%s</td><td>%d</td><td>%d</td></tr>",
                        text(line.words()), line.pair().get(0), line.pair().get(1)));
        add("</table>\n<table><tr><th></th><th>both sides</th></tr>");
        score.rates().forEach(rate -> add("<tr><td>%s</td><td>%s</td></tr>", text(rate.words()), rate.text()));
        add("</table>");
    }

    private void addShots(List<PlayFigures.Mark> shown) {
        add(
                "<h2>Attempts</h2>\n<p>Home shoots to the right. Red: a goal. Blue: saved. Ring: wide. Grey: blocked.%s</p>",
                shown.size() == PlayFigures.MOST_MARKS ? " These are the last " + shown.size() + "." : "");
        beginRink();
        addLines();
        shown.stream()
                .sorted(Comparator.comparing(mark -> mark.outcome() == PlayType.GOAL))
                .forEach(mark ->
                        add("<circle cx=\"%.2f\" cy=\"%.2f\" %s/>", mark.x(), mark.z(), lookOf(mark.outcome())));
        add("</svg>");
    }

    private static String lookOf(PlayType outcome) {
        return switch (outcome) {
            case GOAL -> "r=\".26\" fill=\"#d81e2c\" stroke=\"#fff\" stroke-width=\".05\"";
            case SAVE -> "r=\".17\" fill=\"#1f6fd0\" opacity=\".7\"";
            case MISS -> "r=\".15\" fill=\"none\" stroke=\"#1f6fd0\" stroke-width=\".05\"";
            default -> "r=\".15\" fill=\"#8a94a3\" opacity=\".7\"";
        };
    }

    private void addHeat(String heading, HeatMap map) {
        add(
                "<h2>%s</h2>\n<p>Whoever made it attacks to the right. The darkest square has %d.</p>",
                heading, map.greatest());
        beginRink();
        double greatest = map.greatest();
        for (int row = 0; row < HeatMap.ROWS; row++) {
            for (int column = 0; column < HeatMap.COLUMNS; column++) {
                if (map.at(column, row) > 0) {
                    add(
                            "<rect x=\"%.1f\" y=\"%.1f\" width=\"%3$.1f\" height=\"%3$.1f\" fill=\"#c2410c\" opacity=\"%4$.2f\"/>",
                            (column - HeatMap.COLUMNS / 2.0) * HeatMap.CELL,
                            (row - HeatMap.ROWS / 2.0) * HeatMap.CELL,
                            HeatMap.CELL,
                            Math.sqrt(map.at(column, row) / greatest));
                }
            }
        }
        addLines();
        add("</svg>");
    }

    private void beginRink() {
        add(
                "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"%.1f %.1f %.1f %.1f\">",
                -Rink.HALF_LENGTH - 1, -Rink.HALF_WIDTH - 1, 2 * Rink.HALF_LENGTH + 2, 2 * Rink.HALF_WIDTH + 2);
    }

    private void addLines() {
        add("<g fill=\"none\" stroke=\"#667\" stroke-width=\".1\">");
        addBox(0, Rink.HALF_LENGTH, Rink.HALF_WIDTH, Rink.CORNER_RADIUS);
        addBox(0, Rink.BLUE_LINE, Rink.HALF_WIDTH, 0);
        for (int end = -1; end <= 1; end += 2) {
            addBox(end * (Rink.GOAL_LINE + Rink.GOAL_DEPTH / 2), Rink.GOAL_DEPTH / 2, Rink.GOAL_HALF_WIDTH, 0);
            for (int side = -1; side <= 1; side += 2) {
                add(
                        "<circle cx=\"%.2f\" cy=\"%.2f\" r=\"%.2f\"/>",
                        end * Rink.END_DOT_X, side * Rink.DOT_Z, Rink.CIRCLE_RADIUS);
            }
        }
        add("</g>");
    }

    private void addBox(double x, double halfLength, double halfWidth, double radius) {
        add(
                "<rect x=\"%.2f\" y=\"%.2f\" width=\"%.2f\" height=\"%.2f\" rx=\"%.2f\"/>",
                x - halfLength, -halfWidth, 2 * halfLength, 2 * halfWidth, radius);
    }

    @SuppressWarnings("AnnotateFormatMethod") // The annotation is not on the class path.
    private void add(String format, Object... values) {
        page.append(String.format(Locale.ROOT, format, values)).append('\n');
    }

    private static String text(String raw) {
        return raw.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;");
    }
}
