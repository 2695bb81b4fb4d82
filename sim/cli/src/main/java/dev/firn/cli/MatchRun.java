package dev.firn.cli;

import dev.firn.hockey.Match;
import dev.firn.hockey.MatchSettings;
import dev.firn.hockey.model.Phase;
import dev.firn.recording.IntentLog;
import dev.firn.recording.MatchSubject;
import dev.firn.recording.Take;
import java.util.function.IntConsumer;
import java.util.stream.LongStream;

/** Plays one match to its end, and keeps its box score and, on request, its plays and its take. */
final class MatchRun {
    private static final int PROGRESS_PERIOD = 600;

    final BoxScore score = new BoxScore();
    final StringBuilder plays = new StringBuilder();
    private final MatchSettings settings;
    private final IntentLog intents = new IntentLog();
    private final LongStream.Builder fingerprints = LongStream.builder();

    MatchRun(MatchSettings settings) {
        this.settings = settings;
    }

    /** Reports progress after every {@link #PROGRESS_PERIOD} frames of live play. */
    MatchRun play(boolean recording, boolean listing, IntConsumer progress) {
        Match match = Match.create(settings);
        MatchAudit audit = new MatchAudit();
        long liveFrames = 0;
        fingerprints.add(match.fingerprint());
        while (!match.isOver()) {
            if (match.phase() == Phase.PLAY && ++liveFrames % PROGRESS_PERIOD == 0) {
                progress.accept(PROGRESS_PERIOD);
            }
            long start = System.nanoTime();
            match.step();
            score.nanos += System.nanoTime() - start;
            audit.watch(match);
            score.figures.watch(match);
            notePlays(match, listing);
            if (recording) {
                intents.note(match);
                fingerprints.add(match.fingerprint());
            }
        }
        score.close(match, audit, liveFrames);
        return this;
    }

    Take take() {
        return new Take(new MatchSubject(settings, intents), fingerprints.build());
    }

    private void notePlays(Match match, boolean listing) {
        for (int i = 0; i < match.playCount(); i++) {
            Moment moment = Moment.of(match, match.playAt(i));
            if (moment.isNews()) {
                score.news.add(moment.line());
            }
            if (listing) {
                plays.append(moment.report().toJson()).append('\n');
            }
        }
    }
}
