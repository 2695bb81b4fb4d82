package dev.firn.viewer;

import dev.firn.cli.BadInputException;
import dev.firn.cli.Moment;
import dev.firn.cli.NetMatch;
import dev.firn.cli.NetWindow;
import dev.firn.net.Session;
import dev.firn.viewer.camera.View;
import dev.firn.viewer.hockey.NetShow;
import dev.firn.viewer.input.Pads;
import dev.firn.viewer.input.Seats;
import dev.firn.viewer.show.Show;
import dev.firn.viewer.window.NoGraphicsException;
import dev.firn.viewer.window.Window;
import java.util.Objects;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The window of {@code firn host} and {@code firn join}. */
public final class NetViewer implements NetWindow {
    private static final long NAP_NANOS = 5_000_000;

    /** For the service loader. */
    public NetViewer() {}

    @Override
    @SuppressWarnings("NullAway") // javac 17 hides type annotations that are in another jar.
    public void play(Session<Moment> session, Supplier<@Nullable NetMatch> match) {
        try (Window window = Window.open(1280, 720);
                Pads pads = Pads.open()) {
            NetMatch game = match.get();
            for (; game == null && !session.hasEnded(); game = match.get()) {
                session.update(System.nanoTime(), () -> 0);
                LockSupport.parkNanos(NAP_NANOS);
            }
            if (game != null) {
                Live live = new Live(session, new NetShow(session, game), new Seats(pads));
                Viewer viewer = new Viewer(window, live, live.show.camera(), live.seats, null);
                live.view = viewer::view;
                viewer.run(Long.MAX_VALUE);
            }
        } catch (NoGraphicsException e) {
            throw new BadInputException(
                    "cannot draw, because " + e.getMessage() + "; add --headless to play without graphics", e);
        }
    }

    private static final class Live implements ShowClock {
        final Session<Moment> session;
        final NetShow show;
        final Seats seats;

        @Nullable
        Supplier<View> view;

        Live(Session<Moment> session, NetShow show, Seats seats) {
            this.session = session;
            this.show = show;
            this.seats = seats;
        }

        @Override
        public Show show() {
            return show;
        }

        @Override
        public void advance(double seconds) {
            session.update(
                    System.nanoTime(),
                    () -> show.input(seats, Objects.requireNonNull(view).get()));
        }

        @Override
        public double blend() {
            return session.state() == Session.State.RUNNING ? session.blend() : 1;
        }
    }
}
