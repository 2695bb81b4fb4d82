package dev.firn.cli;

import dev.firn.character.rig.HumanBone;
import dev.firn.hockey.Match;
import dev.firn.hockey.model.HitKind;
import dev.firn.hockey.model.Play;
import dev.firn.hockey.model.PlayType;
import dev.firn.hockey.model.Player;
import dev.firn.hockey.model.Rule;
import dev.firn.hockey.model.ShotKind;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * A play that has been copied out of a match, for the play-by-play.
 *
 * @param line for people
 */
public record Moment(PlayType type, Report report, String line) {
    public static Moment of(Match match, Play play) {
        Report report = new Report()
                .put("seed", match.settings().seed())
                .put("tick", match.frame())
                .put("period", match.period())
                .put("secondsLeft", rounded(match.secondsLeft()))
                .put("type", MatchOptions.word(play.type()))
                .put("side", MatchOptions.word(play.side()))
                .put("player", number(play.player()))
                .put("other", number(play.other()))
                .put("x", rounded(play.x()))
                .put("z", rounded(play.z()))
                .put("speed", rounded(play.speed()));
        HitKind kind = play.hitKind();
        HumanBone struck = play.struck();
        if (kind != null && struck != null) {
            report.put("kind", MatchOptions.word(kind))
                    .put("struck", struck.boneName())
                    .put("headShot", play.isHeadShot())
                    .put("blindside", play.isBlindside());
        }
        Rule rule = play.infraction();
        if (rule != null) {
            report.put("infraction", MatchOptions.word(rule)).put("minutes", play.minutes());
        }
        ShotKind shot = play.shotKind();
        if (shot != null) {
            report.put("shot", MatchOptions.word(shot))
                    .put("fromX", rounded(play.fromX()))
                    .put("fromZ", rounded(play.fromZ()));
        }
        String what = MatchOptions.word(rule == null ? play.type() : rule).replace('-', ' ');
        String who = play.player() == null ? "" : " #" + number(play.player());
        String help = play.type() == PlayType.GOAL && play.other() != null ? " from #" + number(play.other()) : "";
        String period = match.isShootout() ? "SO" : match.period() > 3 ? "OT" : "P" + match.period();
        return new Moment(
                play.type(),
                report,
                String.format(
                        Locale.ROOT,
                        "%s %5s  %s%s %s%s",
                        period,
                        clock(match.secondsLeft()),
                        MatchOptions.word(play.side()),
                        who,
                        what,
                        help));
    }

    /** Rounded up, so that it shows 0:00 only at the end. */
    public static String clock(double secondsLeft) {
        long seconds = (long) Math.ceil(secondsLeft - 1e-9);
        return String.format(Locale.ROOT, "%d:%02d", seconds / 60, seconds % 60);
    }

    /** Whether a box score lists it. */
    public boolean isNews() {
        return type == PlayType.GOAL
                || type == PlayType.PENALTY
                || type == PlayType.EJECTION
                || type == PlayType.SHOOTOUT_GOAL;
    }

    private static @Nullable Integer number(@Nullable Player player) {
        return player == null ? null : player.number();
    }

    private static double rounded(double value) {
        return Math.round(100 * value) / 100.0;
    }
}
