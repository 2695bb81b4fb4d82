package dev.firn.cli;

import dev.firn.hockey.MatchSettings;
import dev.firn.hockey.model.Side;
import java.io.Serializable;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** The names of the classes that play a match, where bots do not. */
record Brains(
        @Nullable String home,
        @Nullable String away,
        @Nullable String homeGoalie,
        @Nullable String awayGoalie) implements Serializable {
    boolean isEmpty() {
        return home == null && away == null && homeGoalie == null && awayGoalie == null;
    }

    MatchSettings addTo(MatchSettings bare, @Nullable Path path) {
        MatchSettings settings = bare;
        for (Side side : Side.values()) {
            String option = "--" + MatchOptions.word(side);
            String skaters = side == Side.HOME ? home : away;
            String goalie = side == Side.HOME ? homeGoalie : awayGoalie;
            if (skaters != null) {
                settings = settings.withBrain(
                        side, BrainClass.load(option, "easy, normal, hard, a tuning file or a class", skaters, path));
            }
            if (goalie != null) {
                settings = settings.withGoalieBrain(side, BrainClass.load(option + "-goalie", "a class", goalie, path));
            }
        }
        return settings;
    }
}
