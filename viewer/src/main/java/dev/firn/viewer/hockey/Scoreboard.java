package dev.firn.viewer.hockey;

import dev.firn.hockey.Match;
import dev.firn.hockey.model.Side;
import dev.firn.viewer.draw.Colour;
import dev.firn.viewer.draw.Sketch;
import java.util.Locale;

/** The score, the clock, and why play has stopped. */
final class Scoreboard {
    private static final Colour PANEL = Colour.of(0x0b0f17);
    private static final Colour CALL = Colour.of(0xffc933);
    private static final double Y = 34;
    private static final double HALF_HEIGHT = 18;

    private Scoreboard() {}

    static String line(Match match) {
        return "Home " + match.score(Side.HOME) + " - " + match.score(Side.AWAY) + " Away, "
                + clock(match.secondsLeft());
    }

    static void draw(Match match, Sketch display) {
        double middle = display.width() / 2;
        display.box(middle, Y, 182, HALF_HEIGHT + 4, 9, PANEL);
        display.text(clock(match.secondsLeft()), middle, Y, 15, Colour.WHITE);
        for (Side side : Side.values()) {
            // Each on the side of the net that it defends, as the first camera sees them.
            int toward = -side.direction();
            display.box(
                    middle + toward * 115, Y, 63, HALF_HEIGHT, 6, Kit.of(side).jersey());
            display.text(side.name(), middle + toward * 139, Y, 13, Colour.WHITE);
            display.text(Integer.toString(match.score(side)), middle + toward * 80, Y, 19, Colour.WHITE);
        }
        String call = call(match);
        if (!call.isEmpty()) {
            display.box(middle, Y + 42, Sketch.textWidth(call, 12) / 2 + 16, 14, 6, CALL);
            display.text(call, middle, Y + 42, 12, PANEL);
        }
    }

    /** Rounded up, so that it shows 0:00 only at the end. */
    static String clock(double secondsLeft) {
        long seconds = (long) Math.ceil(secondsLeft);
        return String.format(Locale.ROOT, "%d:%02d", seconds / 60, seconds % 60);
    }

    private static String call(Match match) {
        if (match.isOver()) {
            return "Final";
        }
        return switch (match.phase()) {
            case PLAY -> "";
            case FACEOFF -> "Faceoff";
            case STOPPAGE -> match.lastWhistle().name().replace('_', ' ');
        };
    }
}
