package dev.firn.viewer;

import dev.firn.cli.BadInputException;
import dev.firn.cli.NetMatch;
import dev.firn.cli.NetPlay;
import dev.firn.cli.NetWindow;
import dev.firn.viewer.hockey.NetShow;
import dev.firn.viewer.input.Pads;
import dev.firn.viewer.input.Seats;
import dev.firn.viewer.sound.Speaker;
import dev.firn.viewer.window.NoGraphicsException;
import dev.firn.viewer.window.Window;
import java.util.concurrent.locks.LockSupport;

/** The window of {@code firn host} and {@code firn join}. */
public final class NetViewer implements NetWindow {
    private static final long NAP_NANOS = 5_000_000;

    /** For the service loader. */
    public NetViewer() {}

    @Override
    public void play(NetPlay play) {
        try (Window window = Window.open(1280, 720);
                Pads pads = Pads.open();
                Speaker speaker = new Speaker()) {
            while (play.game() == null && !play.read(play.session::hasEnded)) {
                LockSupport.parkNanos(NAP_NANOS);
            }
            NetMatch game = play.game();
            if (game != null) {
                NetShow show = new NetShow(play, game);
                new Viewer(window, new Live(show), show.camera(), new Seats(pads), speaker, null).run(Long.MAX_VALUE);
            }
        } catch (NoGraphicsException e) {
            throw new BadInputException(
                    "cannot draw, because " + e.getMessage() + "; add --headless to play without graphics", e);
        }
    }

    record Live(NetShow show) implements ShowClock {
        @Override
        public void advance(double seconds) {
            show.catchUp();
        }

        @Override
        public double blend() {
            return show.blend();
        }
    }
}
