package dev.firn.cli;

import dev.firn.formats.file.Element;
import dev.firn.formats.file.FileBytes;
import dev.firn.formats.file.Spelling;
import dev.firn.hockey.MatchSettings;
import dev.firn.hockey.model.Knob;
import dev.firn.hockey.model.Rule;
import dev.firn.hockey.model.Side;
import dev.firn.hockey.model.Tactics;
import dev.firn.scenes.SceneFiles;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The mixin that says what match to play. */
public final class MatchOptions {
    /** The usual length of a game that people play. */
    public static final int PEOPLES_SECONDS = 600;

    private static final int TUNING_MEGABYTES = 1;
    private static final String SIDE_HELP = "easy, normal (the default), hard, a tuning file, or the class of a Brain.";

    @Option(
            names = "--per-team",
            paramLabel = "N",
            description = "Skaters on each side, besides the goalie (default: 5).")
    private @Nullable Integer perTeam;

    @Option(names = "--seed", paramLabel = "S", description = "Decides how the match goes (default: 1).")
    private @Nullable Long seed;

    @Option(
            names = "--seconds",
            paramLabel = "T",
            description = "Playing time of the three periods together (default: 3600, or 600 in a host's window).")
    private @Nullable Double seconds;

    @Option(names = "--home", paramLabel = "BOTS", description = SIDE_HELP)
    private @Nullable String home;

    @Option(names = "--away", paramLabel = "BOTS", description = "The same for the other side.")
    private @Nullable String away;

    @Option(names = "--home-goalie", paramLabel = "CLASS", description = "A Brain for the home goalie.")
    private @Nullable String homeGoalie;

    @Option(names = "--away-goalie", paramLabel = "CLASS", description = "The same for the other goalie.")
    private @Nullable String awayGoalie;

    @Option(
            names = "--brain-path",
            paramLabel = "PATH",
            description = "A jar or a folder of classes in which to look for a Brain.")
    private @Nullable Path brainPath;

    @Option(
            names = "--off",
            paramLabel = "RULE",
            split = ",",
            description = "Rules to switch off, such as offside,icing.")
    private List<String> off = new ArrayList<>();

    @Option(
            names = "--magnetism",
            paramLabel = "M",
            description = "How firmly the puck follows a blade, from 0 to 1 (default: 0.72).")
    private @Nullable Double magnetism;

    /** The name of any match option that was given, so that a command with no match can refuse it. */
    public Optional<String> anyGiven() {
        List<String> names = List.of(
                "--per-team",
                "--seed",
                "--seconds",
                "--home",
                "--away",
                "--home-goalie",
                "--away-goalie",
                "--brain-path",
                "--magnetism",
                "--off");
        List<@Nullable Object> values = Arrays.asList(
                perTeam,
                seed,
                seconds,
                home,
                away,
                homeGoalie,
                awayGoalie,
                brainPath,
                magnetism,
                off.isEmpty() ? null : off);
        return IntStream.range(0, names.size())
                .filter(i -> values.get(i) != null)
                .mapToObj(names::get)
                .findFirst();
    }

    public MatchSettings settings() {
        MatchSettings settings = MatchSettings.defaults();
        try {
            settings = perTeam == null
                    ? settings
                    : settings.withPerTeam(
                            BadInputException.requireRange("--per-team", perTeam, 1, MatchSettings.MAX_PER_TEAM));
            settings = seed == null ? settings : settings.withSeed(seed);
            settings = seconds == null ? settings : settings.withSeconds(seconds);
            settings = magnetism == null ? settings : settings.withMagnetism(magnetism);
        } catch (IllegalArgumentException e) {
            throw new BadInputException("--" + e.getMessage(), e);
        }
        for (String name : off) {
            settings = settings.withRule(rule(name), false);
        }
        return brains().addTo(withSide(withSide(settings, Side.HOME, home), Side.AWAY, away), brainPath);
    }

    /** The same, but shorter unless a length was given. */
    MatchSettings settingsForPeople() {
        return seconds == null ? settings().withSeconds(PEOPLES_SECONDS) : settings();
    }

    Brains brains() {
        return new Brains(classIn(home), classIn(away), homeGoalie, awayGoalie);
    }

    @Nullable
    Path brainPath() {
        return brainPath;
    }

    /** As the user gave it, or the side's own name. */
    String nameOf(Side side) {
        return Objects.requireNonNullElse(side == Side.HOME ? home : away, word(side));
    }

    /** Refuses an output file that is one of those that these options read. */
    void refuseOverwriting(String option, @Nullable Path output) throws IOException {
        for (String bots : Stream.of(home, away)
                .filter(side -> side != null && isFile(side))
                .toList()) {
            OutputFile.refuseOverwriting(option, output, Path.of(bots), "a tuning file");
        }
        if (brainPath != null) {
            OutputFile.refuseOverwriting(option, output, brainPath, "the brain's jar");
        }
    }

    /** {@code CHECK_TO_THE_HEAD} is {@code check-to-the-head}. */
    public static String word(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    private static Rule rule(String name) {
        List<String> words = Stream.of(Rule.values()).map(MatchOptions::word).toList();
        return Stream.of(Rule.values())
                .filter(rule -> word(rule).equalsIgnoreCase(name.strip().replace('_', '-')))
                .findFirst()
                .orElseThrow(() ->
                        new BadInputException("--off cannot be " + Spelling.quote(name) + Spelling.hint(name, words)));
    }

    private MatchSettings withSide(MatchSettings settings, Side side, @Nullable String bots) {
        if (bots == null || classIn(bots) != null) {
            return settings;
        }
        Tactics level = level(bots);
        return settings.withTactics(side, level != null ? level : tuning(Path.of(bots)));
    }

    private static @Nullable String classIn(@Nullable String bots) {
        return bots == null || level(bots) != null || isFile(bots) ? null : bots;
    }

    private static boolean isFile(String bots) {
        return level(bots) == null
                && (new File(bots).exists() || bots.toLowerCase(Locale.ROOT).endsWith(".json"));
    }

    private static @Nullable Tactics level(String name) {
        return switch (name.toLowerCase(Locale.ROOT)) {
            case "easy" -> Tactics.EASY;
            case "normal" -> Tactics.NORMAL;
            case "hard" -> Tactics.HARD;
            default -> null;
        };
    }

    private static Tactics tuning(Path file) {
        Element root = Element.parse(file, FileBytes.read(file, SceneFiles.DISK, TUNING_MEGABYTES));
        if (root.whole("version", 1) != 1) {
            throw root.require("version").mustBe("1, the newest that this Firn reads");
        }
        Tactics tactics = root.has("level") ? level(root.require("level").text().strip()) : Tactics.NORMAL;
        if (tactics == null) {
            throw root.require("level").mustBe("easy, normal or hard");
        }
        List<String> keys = Stream.concat(Stream.of(Knob.values()).map(Knob::key), Stream.of("version", "level"))
                .toList();
        for (String key : root.keys()) {
            if (!keys.contains(key)) {
                throw root.error("has the unknown key " + Spelling.quote(key) + Spelling.hint(key, keys));
            }
        }
        for (Knob knob : Knob.values()) {
            Element value = root.find(knob.key());
            Tactics before = tactics;
            tactics = value == null ? before : value.blame(() -> before.with(knob, value.number()));
        }
        return tactics;
    }
}
