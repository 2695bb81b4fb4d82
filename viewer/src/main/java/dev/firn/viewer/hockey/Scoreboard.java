package dev.firn.viewer.hockey;

import dev.firn.cli.Moment;
import dev.firn.hockey.Match;
import dev.firn.hockey.model.Phase;
import dev.firn.hockey.model.PlayType;
import dev.firn.hockey.model.Player;
import dev.firn.hockey.model.Side;
import dev.firn.viewer.draw.Captions;
import dev.firn.viewer.draw.Colour;
import dev.firn.viewer.draw.Sketch;
import java.util.List;

/** The score, the clock, the penalties, and why play has stopped. */
final class Scoreboard {
    static final Colour PANEL = Colour.of(0x0b0f17);
    static final Colour CALL = Colour.of(0xffc933);
    static final Colour FAINT = Colour.of(0xaab4c4);
    private static final double Y = 34;
    private static final double HALF_HEIGHT = 18;

    private Scoreboard() {}

    static String line(Match match) {
        return "Home " + score(match, Side.HOME) + " - " + score(match, Side.AWAY) + " Away, " + period(match) + " "
                + Moment.clock(match.secondsLeft());
    }

    /** Whether play has stopped for a goal. */
    static boolean isGoal(Match match) {
        return match.phase() == Phase.STOPPAGE
                && (match.lastWhistle() == PlayType.GOAL || match.lastWhistle() == PlayType.SHOOTOUT_GOAL);
    }

    static void drawCall(String call, Sketch display) {
        display.box(display.width() / 2, Y + 42, Sketch.textWidth(call, 12) / 2 + 16, 14, 6, CALL);
        display.text(call, display.width() / 2, Y + 42, 12, PANEL);
    }

    /** The detail is a few words on the last goal or penalty. */
    static void draw(Match match, String detail, Sketch display) {
        double middle = display.width() / 2;
        display.box(middle, Y, 182, HALF_HEIGHT + 4, 9, PANEL);
        display.text(Moment.clock(match.secondsLeft()), middle, Y - 6, 14, Colour.WHITE);
        display.text(period(match), middle, Y + 12, 8, FAINT);
        for (Side side : Side.values()) {
            // Each team is shown on the side of its own net, as the broadcast camera sees it.
            int toward = -side.direction();
            display.box(
                    middle + toward * 115,
                    Y,
                    63,
                    HALF_HEIGHT,
                    6,
                    Colour.of(Kit.of(side).jersey()));
            display.text(side.name(), middle + toward * 139, Y - 6, 12, Colour.WHITE);
            display.text(tally(match, side), middle + toward * 139, Y + 9, 8, Colour.WHITE);
            display.text(Integer.toString(score(match, side)), middle + toward * 78, Y, 19, Colour.WHITE);
            drawPenalties(match, side, middle + toward * 240, display);
        }
        String call = call(match, detail);
        if (!call.isEmpty()) {
            drawCall(call, display);
        }
    }

    private static void drawPenalties(Match match, Side side, double x, Sketch display) {
        double y = Y - 10;
        for (Player skater : match.skaters()) {
            if (skater.side() == side && match.penaltySeconds(skater) > 0 && !match.isShootout()) {
                display.box(x, y, 50, 10, 4, PANEL);
                display.text("#" + skater.number() + " " + Moment.clock(match.penaltySeconds(skater)), x, y, 9, CALL);
                y += 22;
            }
        }
    }

    private static int score(Match match, Side side) {
        return match.settings().isShootout() ? match.count(PlayType.SHOOTOUT_GOAL, side) : match.score(side);
    }

    private static String tally(Match match, Side side) {
        int goals = match.count(PlayType.SHOOTOUT_GOAL, side);
        return match.isShootout()
                ? goals + " of " + (goals + match.count(PlayType.SHOOTOUT_MISS, side))
                : "shots " + match.count(PlayType.SHOT, side);
    }

    private static String period(Match match) {
        return match.isShootout()
                ? "shootout"
                : List.of("1st", "2nd", "3rd", "OT").get(match.period() - 1);
    }

    private static String call(Match match, String detail) {
        Side winner = match.winner();
        return switch (match.phase()) {
            case OVER -> winner == null ? "Final" : "Final: " + Captions.heading(winner) + " wins";
            case PLAY -> match.delayedPenalty() == null ? "" : "Delayed penalty";
            case FACEOFF -> match.isShootout() ? "Next shooter" : "Faceoff";
            case STOPPAGE ->
                switch (match.lastWhistle()) {
                    case GOAL, PENALTY -> Captions.heading(match.lastWhistle()) + detail;
                    case FREEZE -> "Puck frozen";
                    case STUCK -> "Puck stuck";
                    case PERIOD_END -> "End of period";
                    case SHOOTOUT_GOAL -> "Goal";
                    case SHOOTOUT_MISS -> "No goal";
                    default -> Captions.heading(match.lastWhistle());
                };
        };
    }
}
