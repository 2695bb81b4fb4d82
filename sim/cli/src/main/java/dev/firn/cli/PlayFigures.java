package dev.firn.cli;

import dev.firn.hockey.Match;
import dev.firn.hockey.model.Footing;
import dev.firn.hockey.model.Phase;
import dev.firn.hockey.model.Play;
import dev.firn.hockey.model.PlayType;
import dev.firn.hockey.model.Player;
import dev.firn.hockey.model.Rink;
import dev.firn.hockey.model.Rule;
import dev.firn.hockey.model.ShotKind;
import dev.firn.hockey.model.Side;
import dev.firn.physics.math.Vec3;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Counts how a game is played, beyond its box score, through the public API alone. It also keeps where things happened, for the maps. */
final class PlayFigures implements Serializable {
    /** A long series keeps its latest attempts only, or its map would be solid. */
    static final int MOST_MARKS = 3000;

    private static final double NEAR_BOARDS = 2;
    private static final double CLOSE = 3;
    private static final double FAR = 12;
    private static final int REBOUND_FRAMES = 3 * Match.FRAME_RATE;

    /** A carrier is rushing if they come at the far net this fast, and a defender faces that if they give ground within this distance ahead. */
    private static final double RUSHING = 3;

    private static final double FACING_DISTANCE = 15;

    private enum Tally {
        ATTEMPTS,
        BLOCKED,
        UNBLOCKED,
        CLOSE_UNBLOCKED,
        REBOUNDS,
        ONE_TIMERS,
        GOALS,
        GOALS_ON_GOALIE,
        CLOSE_GOALS,
        FAR_GOALS,
        DEFLECTED_GOALS,
        DEFENDERS_GOALS,
        EXTRA_ATTACKER_GOALS,
        EMPTY_NET_GOALS,
        PASSES,
        PASSES_FROM_BEHIND,
        TOUCHES,
        TOUCHES_ON_BOARDS,
        HITS,
        HITS_ON_BOARDS,
        OFFSIDES,
        RETREATS,
        BACKWARD_RETREATS
    }

    /** An attempt's outcome or a goal, at the place that it came from. */
    record Mark(PlayType outcome, Side side, double x, double z) implements Serializable {}

    final List<Mark> shots = new ArrayList<>();
    final HeatMap touches = new HeatMap();
    final HeatMap hits = new HeatMap();

    private final Map<Tally, Long> tallies = new EnumMap<>(Tally.class);
    private final Map<Rule, Long> penalties = new EnumMap<>(Rule.class);
    private final Map<Side, Long> lastSaves = new EnumMap<>(Side.class);

    /** Call it after each frame. */
    void watch(Match match) {
        if (match.isShootout()) {
            return;
        }
        for (int i = 0; i < match.playCount(); i++) {
            note(match, match.playAt(i));
        }
        Player carrier = match.carrier();
        if (carrier != null && match.phase() == Phase.PLAY) {
            watchRush(match, carrier);
        }
    }

    void add(PlayFigures game) {
        game.tallies.forEach((tally, count) -> tallies.merge(tally, count, Long::sum));
        game.penalties.forEach((rule, count) -> penalties.merge(rule, count, Long::sum));
        shots.addAll(game.shots);
        shots.subList(0, Math.max(0, shots.size() - MOST_MARKS)).clear();
        touches.add(game.touches);
        hits.add(game.hits);
    }

    List<BoxScore.Rate> rates(int games) {
        return List.of(
                BoxScore.rate("attemptsAGame", "attempts a game", of(Tally.ATTEMPTS), games),
                share("blockedShare", "share of attempts blocked", Tally.BLOCKED, Tally.ATTEMPTS),
                share(
                        "closeAttemptShare",
                        "share of unblocked attempts from within 3 m",
                        Tally.CLOSE_UNBLOCKED,
                        Tally.UNBLOCKED),
                share("closeGoalShare", "share of goals from within 3 m", Tally.CLOSE_GOALS, Tally.GOALS_ON_GOALIE),
                share("farGoalShare", "share of goals from beyond 12 m", Tally.FAR_GOALS, Tally.GOALS_ON_GOALIE),
                BoxScore.rate("reboundsAGame", "rebound attempts a game", of(Tally.REBOUNDS), games),
                share(
                        "deflectedGoalShare",
                        "share of goals from tips and deflections",
                        Tally.DEFLECTED_GOALS,
                        Tally.GOALS),
                share("defenderGoalShare", "share of goals by defenders", Tally.DEFENDERS_GOALS, Tally.GOALS),
                share("oneTimerShare", "share of attempts that are one-timers", Tally.ONE_TIMERS, Tally.ATTEMPTS),
                BoxScore.rate("passesAGame", "passes a game", of(Tally.PASSES), games),
                share(
                        "boardsShare",
                        "share of passes and pick-ups by the boards",
                        Tally.TOUCHES_ON_BOARDS,
                        Tally.TOUCHES),
                share(
                        "behindNetShare",
                        "share of passes from behind a goal line",
                        Tally.PASSES_FROM_BEHIND,
                        Tally.PASSES),
                share("boardsHitShare", "share of hits by the boards", Tally.HITS_ON_BOARDS, Tally.HITS),
                BoxScore.rate("offsidesAGame", "offsides a game", of(Tally.OFFSIDES), games),
                BoxScore.rate(
                        "commonestPenaltyShare",
                        "the commonest penalty's share",
                        penalties.values().stream().max(Long::compare).orElse(0L),
                        penalties.values().stream().mapToLong(Long::longValue).sum()),
                BoxScore.rate("extraAttackerGoals", "goals with an extra attacker", of(Tally.EXTRA_ATTACKER_GOALS), 1),
                BoxScore.rate("emptyNetGoals", "goals into an empty net", of(Tally.EMPTY_NET_GOALS), 1),
                share(
                        "backwardShare",
                        "share of rushes that defenders face backward",
                        Tally.BACKWARD_RETREATS,
                        Tally.RETREATS));
    }

    private void note(Match match, Play play) {
        boolean onBoards = Rink.clearance(play.x(), play.z()) < NEAR_BOARDS;
        switch (play.type()) {
            case ATTEMPT -> {
                count(Tally.ATTEMPTS, true);
                count(Tally.ONE_TIMERS, play.shotKind() == ShotKind.ONE_TIMER);
                count(
                        Tally.REBOUNDS,
                        match.frame() - lastSaves.getOrDefault(play.side(), Long.MIN_VALUE / 2) < REBOUND_FRAMES);
            }
            case SHOT -> lastSaves.put(play.side(), match.frame());
            case FACEOFF -> lastSaves.clear();
            case BLOCK, SAVE -> noteOutcome(play, play.side().opponent());
            case MISS -> noteOutcome(play, play.side());
            case GOAL -> noteGoal(match, play);
            case PASS, PICK_UP -> {
                touches.add(play);
                count(Tally.TOUCHES, true);
                count(Tally.TOUCHES_ON_BOARDS, onBoards);
                count(Tally.PASSES, play.type() == PlayType.PASS);
                count(Tally.PASSES_FROM_BEHIND, play.type() == PlayType.PASS && Math.abs(play.x()) > Rink.GOAL_LINE);
            }
            case STAGGER, KNOCKDOWN -> {
                hits.add(play);
                count(Tally.HITS, true);
                count(Tally.HITS_ON_BOARDS, onBoards);
            }
            case OFFSIDE -> count(Tally.OFFSIDES, true);
            case PENALTY -> penalties.merge(Objects.requireNonNull(play.infraction()), 1L, Long::sum);
            default -> {}
        }
    }

    private void noteOutcome(Play play, Side shooters) {
        shots.add(new Mark(play.type(), shooters, play.fromX(), play.fromZ()));
        boolean unblocked = play.type() != PlayType.BLOCK && play.shotKind() != null;
        count(Tally.BLOCKED, play.type() == PlayType.BLOCK);
        count(Tally.UNBLOCKED, unblocked);
        count(Tally.CLOSE_UNBLOCKED, unblocked && rangeOf(play, shooters) < CLOSE);
    }

    private void noteGoal(Match match, Play goal) {
        noteOutcome(goal, goal.side());
        boolean tended = match.goalie(goal.side().opponent()).footing() != Footing.OFF;
        Player scorer = goal.player();
        count(Tally.GOALS, true);
        count(tended ? Tally.GOALS_ON_GOALIE : Tally.EMPTY_NET_GOALS, true);
        count(Tally.CLOSE_GOALS, tended && rangeOf(goal, goal.side()) < CLOSE);
        count(Tally.FAR_GOALS, tended && rangeOf(goal, goal.side()) > FAR);
        count(Tally.DEFLECTED_GOALS, goal.shotKind() == ShotKind.TIP || goal.shotKind() == ShotKind.DEFLECTION);
        count(Tally.DEFENDERS_GOALS, scorer != null && scorer.isDefender());
        count(Tally.EXTRA_ATTACKER_GOALS, match.goalie(goal.side()).footing() == Footing.OFF);
    }

    /** From the carrier's own blue line until they are well into the zone. */
    private void watchRush(Match match, Player carrier) {
        Vec3 at = new Vec3();
        Vec3 other = new Vec3();
        int direction = carrier.side().direction();
        double depth = direction * carrier.position(at).x;
        if (depth < -Rink.BLUE_LINE || depth > 2 * Rink.BLUE_LINE || direction * carrier.velocity(at).x < RUSHING) {
            return;
        }
        for (Player skater : match.skaters()) {
            double ahead = direction * skater.position(at).x - depth;
            boolean retreats = skater.isDefender()
                    && skater.side() != carrier.side()
                    && skater.footing() == Footing.UPRIGHT
                    && ahead > 0
                    && ahead < FACING_DISTANCE
                    && direction * skater.velocity(at).x > 1;
            count(Tally.RETREATS, retreats);
            count(Tally.BACKWARD_RETREATS, retreats && skater.heading(other).dot(at) < 0);
        }
    }

    private static double rangeOf(Play play, Side shooters) {
        return StrictMath.hypot(play.fromX() - shooters.direction() * Rink.GOAL_LINE, play.fromZ());
    }

    private void count(Tally tally, boolean happened) {
        if (happened) {
            tallies.merge(tally, 1L, Long::sum);
        }
    }

    private long of(Tally tally) {
        return tallies.getOrDefault(tally, 0L);
    }

    private BoxScore.Rate share(String key, String words, Tally part, Tally whole) {
        return BoxScore.rate(key, words, of(part), of(whole));
    }
}
