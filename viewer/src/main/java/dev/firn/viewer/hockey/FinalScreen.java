package dev.firn.viewer.hockey;

import dev.firn.hockey.Match;
import dev.firn.hockey.model.PlayType;
import dev.firn.hockey.model.Rink;
import dev.firn.hockey.model.Side;
import dev.firn.viewer.draw.Captions;
import dev.firn.viewer.draw.Colour;
import dev.firn.viewer.draw.Sketch;
import java.util.List;

/** The box score and the shot map of a match that is over. */
final class FinalScreen {
    private record Line(String words, List<PlayType> types) {
        Line(String words, PlayType... types) {
            this(words, List.of(types));
        }
    }

    private static final List<Line> LINES = List.of(
            new Line("Goals", PlayType.GOAL),
            new Line("Shots on goal", PlayType.SHOT),
            new Line("Attempts", PlayType.ATTEMPT),
            new Line("Shots blocked", PlayType.BLOCK),
            new Line("Hits", PlayType.STAGGER, PlayType.KNOCKDOWN),
            new Line("Passes completed", PlayType.RECEPTION),
            new Line("Faceoffs won", PlayType.FACEOFF),
            new Line("Penalties", PlayType.PENALTY),
            new Line("Shootout goals", PlayType.SHOOTOUT_GOAL));

    /** The sheet's size in points, in a window that has room for it; and the points to a metre of its map. */
    private static final double WIDTH = 900;

    private static final double HEIGHT = 310;
    private static final double MAP_SCALE = 8.6;

    private final Sketch display;
    private final double scale;

    private FinalScreen(Sketch display) {
        this.display = display;
        scale = Math.min(1, Math.min(display.width() / WIDTH, display.height() / (HEIGHT + 200)));
    }

    static void draw(Match match, List<Scoresheet.Mark> marks, Sketch display) {
        FinalScreen screen = new FinalScreen(display);
        screen.box(0, 0, WIDTH / 2, HEIGHT / 2, 12, Scoreboard.PANEL.withAlpha(0.94));
        screen.drawBoxScore(match, -290);
        screen.drawMap(marks, 160, -10);
    }

    private void drawBoxScore(Match match, double x) {
        for (Side side : Side.values()) {
            double column = x - 105 * side.direction();
            box(column, -124, 32, 12, 5, Colour.of(Kit.of(side).jersey()));
            text(Captions.heading(side), column, -124, 11, Colour.WHITE);
            for (int row = 0; row < LINES.size() - (match.isShootout() ? 0 : 1); row++) {
                int count = LINES.get(row).types().stream()
                        .mapToInt(type -> match.count(type, side))
                        .sum();
                text(Integer.toString(count), column, -90 + 27 * row, 12, Colour.WHITE);
                if (side == Side.HOME) {
                    text(LINES.get(row).words(), x, -90 + 27 * row, 10, Scoreboard.FAINT);
                }
            }
        }
    }

    private void drawMap(List<Scoresheet.Mark> marks, double x, double y) {
        double halfWidth = MAP_SCALE * Rink.HALF_WIDTH;
        box(x, y, MAP_SCALE * Rink.HALF_LENGTH, halfWidth, MAP_SCALE * Rink.CORNER_RADIUS, IcePaint.ICE);
        box(x, y, 1, halfWidth, 0, Colour.of(0xe7a0a4));
        for (int end = -1; end <= 1; end += 2) {
            box(x + end * MAP_SCALE * Rink.BLUE_LINE, y, 1.5, halfWidth, 0, Colour.of(0x9db8e6));
            box(
                    x + end * MAP_SCALE * (Rink.GOAL_LINE + Rink.GOAL_DEPTH / 2),
                    y,
                    MAP_SCALE * Rink.GOAL_DEPTH / 2,
                    MAP_SCALE * Rink.GOAL_HALF_WIDTH,
                    2,
                    Colour.of(0x8a94a3));
        }
        marks.forEach(mark -> drawMark(
                mark.outcome(),
                x + MAP_SCALE * mark.x(),
                y + MAP_SCALE * mark.z(),
                Colour.of(Kit.of(mark.shooters()).jersey())));
        List<PlayType> outcomes = List.of(PlayType.GOAL, PlayType.SAVE, PlayType.MISS, PlayType.BLOCK);
        for (int i = 0; i < outcomes.size(); i++) {
            drawMark(outcomes.get(i), x - 170 + 100 * i, y + halfWidth + 28, Colour.WHITE);
            text(Captions.heading(outcomes.get(i)), x - 138 + 100 * i, y + halfWidth + 28, 9, Scoreboard.FAINT);
        }
    }

    private void drawMark(PlayType outcome, double x, double y, Colour colour) {
        switch (outcome) {
            case GOAL -> {
                box(x, y, 7, 7, 7, colour);
                box(x, y, 3.5, 3.5, 3.5, Scoreboard.CALL);
            }
            case SAVE -> box(x, y, 3.5, 3.5, 3.5, colour);
            case MISS -> display.ring(across(x), down(y), 3.5 * scale, 1.2 * scale, colour);
            default -> box(x, y, 2.5, 2.5, 0, colour.withAlpha(0.45));
        }
    }

    private void box(double x, double y, double halfWidth, double halfHeight, double rounding, Colour colour) {
        display.box(across(x), down(y), scale * halfWidth, scale * halfHeight, scale * rounding, colour);
    }

    private void text(String words, double x, double y, double size, Colour colour) {
        display.text(words, across(x), down(y), scale * size, colour);
    }

    private double across(double x) {
        return display.width() / 2 + scale * x;
    }

    private double down(double y) {
        return display.height() / 2 + scale * y;
    }
}
