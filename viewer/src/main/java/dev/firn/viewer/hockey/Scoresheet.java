package dev.firn.viewer.hockey;

import dev.firn.hockey.Match;
import dev.firn.hockey.model.Play;
import dev.firn.hockey.model.PlayType;
import dev.firn.hockey.model.Player;
import dev.firn.hockey.model.Rule;
import dev.firn.hockey.model.Side;
import dev.firn.viewer.draw.Captions;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;

/** What has happened in a match, by frame. Noting a frame forgets all later ones, so it follows a rollback or a rewind. Any thread may use it. */
final class Scoresheet {
    /** An attempt's outcome, at the place that it came from. */
    record Mark(PlayType outcome, Side shooters, double x, double z) {}

    private final NavigableMap<Long, Mark> marks = new TreeMap<>();
    private final NavigableMap<Long, String> details = new TreeMap<>();

    synchronized void note(Match match) {
        marks.tailMap(match.frame()).clear();
        details.tailMap(match.frame()).clear();
        noteAgain(match);
    }

    /** For a frame that is repeated as it was played, so that the later ones stand. */
    synchronized void noteAgain(Match match) {
        for (int i = 0; i < match.playCount(); i++) {
            Play play = match.playAt(i);
            boolean stopped = play.type() == PlayType.SAVE || play.type() == PlayType.BLOCK;
            if (stopped || play.type() == PlayType.MISS || play.type() == PlayType.GOAL) {
                marks.put(
                        match.frame(),
                        new Mark(
                                play.type(),
                                stopped ? play.side().opponent() : play.side(),
                                play.fromX(),
                                play.fromZ()));
            }
            Player player = play.player();
            Rule rule = play.infraction();
            if (play.type() == PlayType.GOAL || (rule != null && match.lastWhistle() != PlayType.GOAL)) {
                details.put(
                        match.frame(),
                        ": " + Captions.heading(play.side()) + (player == null ? "" : " #" + player.number())
                                + (rule == null ? "" : ", " + Captions.of(rule)));
            }
        }
    }

    synchronized List<Mark> marks() {
        return List.copyOf(marks.values());
    }

    /** A few words on the last goal or penalty up to a frame. */
    synchronized String detailAt(long frame) {
        Map.Entry<Long, String> last = details.floorEntry(frame);
        return last == null ? "" : last.getValue();
    }
}
