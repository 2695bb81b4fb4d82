package dev.firn.cli;

import java.io.Serializable;
import org.jspecify.annotations.Nullable;

/** One game, in a form that can be sent to another machine. */
public final class Fixture implements Serializable {
    private final byte[] setup;
    private final Brains brains;
    private final long seed;
    private final boolean listing;

    /** A game's figures and, if they were asked for, its plays. A brain's failure comes back as words, since to play it again would not help. */
    public static final class Result implements Serializable {
        final BoxScore score;
        final String plays;
        final @Nullable String failure;

        private Result(BoxScore score, String plays, @Nullable String failure) {
            this.score = score;
            this.plays = plays;
            this.failure = failure;
        }
    }

    Fixture(byte[] setup, Brains brains, long seed, boolean listing) {
        this.setup = setup;
        this.brains = brains;
        this.seed = seed;
        this.listing = listing;
    }

    public Result play() {
        try {
            MatchRun run = new MatchRun(
                            brains.addTo(NetMatch.settings(setup), null).withSeed(seed))
                    .play(false, listing, frames -> {});
            return new Result(run.score, run.plays.toString(), null);
        } catch (BadInputException e) {
            return new Result(new BoxScore(), "", "in the game of seed " + seed + ", " + e.getMessage());
        }
    }
}
