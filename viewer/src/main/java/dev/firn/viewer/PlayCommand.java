package dev.firn.viewer;

import dev.firn.cli.BadInputException;
import dev.firn.cli.ExitCode;
import dev.firn.cli.ExtraCommand;
import dev.firn.cli.MatchOptions;
import dev.firn.hockey.Match;
import dev.firn.hockey.MatchSettings;
import dev.firn.viewer.hockey.MatchShow;
import dev.firn.viewer.input.Pads;
import dev.firn.viewer.input.Seats;
import dev.firn.viewer.sound.Speaker;
import dev.firn.viewer.window.NoGraphicsException;
import dev.firn.viewer.window.Window;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code firn play}. */
@Command(
        name = "play",
        description = "Play hockey against the bots.",
        footer = "%nH lists the keys, and Esc opens the menu.")
public final class PlayCommand implements ExtraCommand {
    @Option(names = "--size", paramLabel = "WxH", description = "Width and height in points (default: 1280x720).")
    private String size = "1280x720";

    /** For the service loader. */
    public PlayCommand() {}

    @Override
    public Integer call() {
        Size points = Size.parse(size);
        try (Window window = Window.open(points.width(), points.height());
                Pads pads = Pads.open();
                Speaker speaker = new Speaker()) {
            Playback playback = lobby(System.currentTimeMillis());
            Viewer.atFirstMenu(window, playback, new Seats(pads), speaker).run(Long.MAX_VALUE);
        } catch (NoGraphicsException e) {
            throw new BadInputException(
                    "cannot draw, because " + e.getMessage() + "; 'firn match' runs without graphics", e);
        }
        return ExitCode.OK;
    }

    /** The match that stands behind the first menu. */
    static Playback lobby(long seed) {
        return new Playback(() -> new MatchShow(
                Match.create(MatchSettings.defaults().withSeed(seed).withSeconds(MatchOptions.PEOPLES_SECONDS))));
    }
}
