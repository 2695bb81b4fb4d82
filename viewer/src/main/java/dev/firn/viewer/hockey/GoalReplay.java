package dev.firn.viewer.hockey;

import dev.firn.hockey.Match;
import dev.firn.hockey.MatchSnapshot;
import dev.firn.hockey.model.Phase;
import dev.firn.hockey.model.Rink;
import dev.firn.recording.IntentLog;
import dev.firn.scenes.CameraHint;
import dev.firn.viewer.draw.Frame;
import java.util.List;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/** Shows the seconds before a goal again, on a twin of the match that follows the same log. */
final class GoalReplay {
    /** All in frames: how much is shown before the goal and after it, how much of it in slow motion, and how long the light has first. */
    private static final int BEFORE = 200;

    private static final int AFTER = 25;
    private static final int SLOW = 40;
    private static final int LIGHT = 75;
    private static final int SLOWING = 3;
    private static final int SNAPSHOT_SPACING = 60;

    private record Twin(Match match, MatchPainter painter) {}

    private final Match match;
    private final IntentLog log;
    private final NavigableMap<Long, MatchSnapshot> past = new TreeMap<>();
    private @Nullable Twin twin;
    private Soundtrack sounds = new Soundtrack(cue -> {});
    private long noted = -1;
    private long goal = -1;
    private boolean showing;

    /** In slow motion, how many steps the twin's present frame has had. */
    private int beat;

    GoalReplay(Match match, IntentLog log) {
        this.match = match;
        this.log = log;
    }

    /** Call it after each frame that is played in real time. Only unbroken play is kept. */
    void note(Soundtrack live) {
        if (match.frame() != noted + 1 || match.phase() == Phase.FACEOFF) {
            past.clear();
            goal = -1;
        }
        noted = match.frame();
        if (match.phase() == Phase.PLAY && (past.isEmpty() || noted >= past.lastKey() + SNAPSHOT_SPACING)) {
            past.put(noted, match.snapshot());
            past.headMap(noted - BEFORE - SNAPSHOT_SPACING).clear();
        } else if (Scoreboard.isGoal(match) && !past.isEmpty()) {
            goal = goal < 0 ? noted : goal;
            if (noted == goal + LIGHT) {
                sounds = live.another();
                begin();
            }
        }
    }

    boolean isShowing() {
        return showing && match.frame() == noted;
    }

    void skip() {
        showing = false;
    }

    void step() {
        Twin shown = Objects.requireNonNull(twin);
        if (++beat >= pace()) {
            beat = 0;
            log.step(shown.match());
            shown.painter().follow();
            if (shown.match().phase() == Phase.PLAY) {
                sounds.hear(shown.match());
            }
        }
        showing = shown.match().frame() < goal + AFTER;
    }

    /** From behind the puck, toward the net. */
    CameraHint camera(double blend) {
        double end = Math.signum(match.puck().x());
        Vector3d net = new Vector3d(end * Rink.GOAL_LINE, 0.6, 0);
        Vector3d puck =
                Objects.requireNonNull(twin).painter().puckAt(shareOf(blend)).setComponent(1, 0.6);
        Vector3d target = puck.lerp(net, 0.35);
        double back = 6.5 + 0.55 * target.distance(net);
        return new CameraHint(
                target.x - end * back, 0.45 * back, 0.6 * target.z + 0.25 * back, target.x, target.y, target.z);
    }

    void draw(Frame frame, double blend) {
        Objects.requireNonNull(twin).painter().draw(frame, shareOf(blend), List.of());
        Scoreboard.drawCall("Replay: Space or A skips it", frame.display());
    }

    private void begin() {
        if (twin == null) {
            Match copy = Match.create(match.settings());
            twin = new Twin(copy, new MatchPainter(copy));
        }
        twin.match().restore(past.firstEntry().getValue());
        twin.painter().follow();
        log.step(twin.match());
        twin.painter().follow();
        beat = 0;
        showing = true;
    }

    private int pace() {
        return Objects.requireNonNull(twin).match().frame() < goal - SLOW ? 1 : SLOWING;
    }

    private double shareOf(double blend) {
        return (beat + blend) / pace();
    }
}
