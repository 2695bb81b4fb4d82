package dev.firn.cli;

import dev.firn.hockey.Match;
import dev.firn.hockey.MatchSettings;
import dev.firn.hockey.Situation;
import dev.firn.hockey.model.Intent;
import dev.firn.hockey.model.Play;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
        name = "hits",
        description = "Send one skater at another from several distances and sides, and list what lands.")
final class HitsProbe implements Callable<Integer> {
    private static final int HITTER = 0;
    private static final int VICTIM = 2;
    private static final int MOST_FRAMES = 600;

    /** One trial: the victim's heading and speed, and the sideways offset and blade of a hitter who comes from −x. */
    private record Approach(String name, double facingX, double facingZ, double speed, double offset, double handle) {}

    private static final List<Approach> APPROACHES = List.of(
            new Approach("front", -1, 0, 0, 0, 0),
            new Approach("side", 0, 1, 0, 0, 0),
            new Approach("behind", 1, 0, 0, 0, 0),
            new Approach("glancing", -0.7, -0.7, 0, 0.45, -1),
            new Approach("head-on", -1, 0, 2, 0.2, 1));

    @Mixin
    private Output output = new Output();

    @Override
    public Integer call() {
        List<Report> rows = new ArrayList<>();
        TextTable table =
                new TextTable(5, "victim met", "result", "kind", "struck", "flags", "run-up m", "closing m/s");
        for (Approach approach : APPROACHES) {
            for (double runUp : new double[] {1, 2, 4, 8, 20}) {
                Play hit = land(approach, runUp);
                String result = hit == null ? "none" : MatchOptions.word(hit.type());
                String kind = hit == null ? "-" : MatchOptions.word(Objects.requireNonNull(hit.hitKind()));
                String struck =
                        hit == null ? "-" : Objects.requireNonNull(hit.struck()).boneName();
                boolean head = hit != null && hit.isHeadShot();
                boolean blind = hit != null && hit.isBlindside();
                double closing = hit == null ? 0 : hit.speed();
                rows.add(new Report()
                        .put("approach", approach.name())
                        .put("runUp", runUp)
                        .put("closingSpeed", closing)
                        .put("result", result)
                        .put("kind", kind)
                        .put("struck", struck)
                        .put("headShot", head)
                        .put("blindside", blind));
                table.row(
                        approach.name(),
                        result,
                        kind,
                        struck,
                        ((head ? "head shot " : "") + (blind ? "blindside" : "")).strip(),
                        Long.toString(Math.round(runUp)),
                        String.format(Locale.ROOT, "%.1f", closing));
            }
        }
        output.report(new Report().put("rows", rows), table.toString());
        return ExitCode.OK;
    }

    private static @Nullable Play land(Approach approach, double runUp) {
        Match match = Match.create(MatchSettings.defaults().withPerTeam(1));
        match.arrange(new Situation()
                .skater(HITTER, -runUp - 0.72, approach.offset(), 0, 0)
                .skater(VICTIM, 0, 0, approach.speed() * approach.facingX(), 0)
                .facing(VICTIM, approach.facingX(), approach.facingZ())
                .puck(0, 0, 8));
        Intent[] intents = {
            new Intent().move(1, 0).hustle(1).handle(approach.handle()), new Intent(), new Intent(), new Intent()
        };
        while (match.frame() < MOST_FRAMES) {
            match.step(intents);
            for (int i = 0; i < match.playCount(); i++) {
                if (match.playAt(i).hitKind() != null) {
                    return match.playAt(i);
                }
            }
        }
        return null;
    }
}
