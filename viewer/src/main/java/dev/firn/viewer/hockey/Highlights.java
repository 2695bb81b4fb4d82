package dev.firn.viewer.hockey;

import dev.firn.hockey.Match;
import dev.firn.hockey.model.Play;
import dev.firn.hockey.model.Player;
import dev.firn.hockey.model.Rink;
import dev.firn.physics.math.Scalars;
import dev.firn.scenes.CameraHint;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Finds the first of each kind of passage in a match, from its plays. */
public final class Highlights {
    /** Metres from the boards, and frames. */
    private static final double ON_THE_BOARDS = 2.5;

    private static final int RUSH_FRAMES = 170;
    private static final int CYCLE_FRAMES = 330;
    private static final int REBOUND_FRAMES = 80;

    public enum Kind {
        RUSH,
        CYCLE,
        BOARDS_HIT,
        REBOUND,
        GOAL
    }

    /** Between two frames, round a place on the ice. */
    public record Passage(Kind kind, long first, long last, Vector3dc place) {
        /** A passage that moves is followed from the stands. One at the boards or the net is watched from the ice. */
        public CameraHint camera(Match match) {
            Vector3d puck = match.puck().position(new Vector3d());
            double end = Math.signum(place.x());
            Vector3d net = new Vector3d(end * Rink.GOAL_LINE, 0.6, 0);
            return switch (kind) {
                case RUSH -> from(puck.lerp(net, 0.12).setComponent(1, 0.6), -6 * end, 5, 8);
                case CYCLE -> from(puck.lerp(net, 0.25).setComponent(1, 0), -9.5 * end, 8.5, 0);
                case BOARDS_HIT -> {
                    Vector3d inward = new Vector3d(Scalars.clamp(place.x(), -20, 20), 0, 0)
                            .sub(place)
                            .normalize(5.6)
                            .rotateY(0.35);
                    yield from(new Vector3d(place.x(), 0.8, place.z()), inward.x, 1.7, inward.z);
                }
                case REBOUND -> from(net.add(-2 * end, 0, 0), -3.5 * end, 6.5, 4.5);
                case GOAL -> from(puck.lerp(net, 0.6).setComponent(1, 1.2), -8 * end, 2.9, 3);
            };
        }

        private static CameraHint from(Vector3d target, double x, double y, double z) {
            return new CameraHint(target.x + x, target.y + y, target.z + z, target.x, target.y, target.z);
        }
    }

    private final Match match;
    private final Map<Kind, Passage> found = new EnumMap<>(Kind.class);

    /** When the carrier took the puck over the blue line, when the last shot on goal was stopped, and when each pass of a cycle was taken; −1 for never. */
    private long entry = -1;

    private long save = -1;
    private final List<Long> cycle = new ArrayList<>();

    private Highlights(Match match) {
        this.match = match;
    }

    /** Plays the match until it has found them all, or it is over. They come in the order that they begin. */
    public static List<Passage> of(Match match) {
        Highlights search = new Highlights(match);
        while (!match.isOver() && search.found.size() < Kind.values().length) {
            double before = Math.abs(match.puck().x());
            match.step();
            search.watch(before);
        }
        return search.found.values().stream()
                .sorted(Comparator.comparingLong(Passage::first))
                .toList();
    }

    private void watch(double depthBefore) {
        Player carrier = match.carrier();
        if (carrier != null
                && depthBefore < Rink.BLUE_LINE
                && carrier.side().direction() * match.puck().x() >= Rink.BLUE_LINE) {
            entry = match.frame();
        }
        for (int i = 0; i < match.playCount(); i++) {
            note(match.playAt(i), match.frame());
        }
    }

    private void note(Play play, long now) {
        Vector3d place = new Vector3d(play.x(), 0, play.z());
        boolean onBoards = Rink.clearance(play.x(), play.z()) < ON_THE_BOARDS;
        switch (play.type()) {
            case ATTEMPT -> {
                keep(
                        entry >= 0 && now - entry < RUSH_FRAMES && Math.abs(play.x()) > 18,
                        Kind.RUSH,
                        entry - 30,
                        now + 8,
                        place);
                keep(
                        save >= 0 && now - save < REBOUND_FRAMES,
                        Kind.REBOUND,
                        save - (now - save + 6) / 4,
                        now + 6,
                        place);
            }
            case SHOT -> save = now;
            case RECEPTION -> {
                if (onBoards && play.side().direction() * play.x() > 2 * Rink.BLUE_LINE) {
                    cycle.removeIf(taken -> now - taken > CYCLE_FRAMES);
                    cycle.add(now);
                    keep(cycle.size() >= 3, Kind.CYCLE, cycle.get(0) - 30, now + 15, place);
                }
            }
            case KNOCKDOWN ->
                keep(Rink.clearance(play.x(), play.z()) < 1.2, Kind.BOARDS_HIT, now - 18, now + 72, place);
            case GOAL -> keep(play.shotKind() != null, Kind.GOAL, now - 40, now + 10, place);
            case FACEOFF, PICK_UP -> cycle.clear();
            default -> {}
        }
    }

    private void keep(boolean happened, Kind kind, long first, long last, Vector3dc place) {
        if (happened) {
            found.putIfAbsent(kind, new Passage(kind, Math.max(0, first), last, place));
        }
    }
}
