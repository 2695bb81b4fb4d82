package dev.firn.viewer.hockey;

import dev.firn.cli.Moment;
import dev.firn.cli.NetMatch;
import dev.firn.hockey.model.Intent;
import dev.firn.net.Session;
import dev.firn.viewer.camera.View;
import dev.firn.viewer.draw.Colour;
import dev.firn.viewer.draw.Frame;
import dev.firn.viewer.input.Seats;
import dev.firn.viewer.input.SkaterMapping;
import java.util.List;
import java.util.Locale;

/** A match that a network session steps. It cannot be paused or rewound. */
public final class NetShow extends RinkShow {
    private final Session<Moment> session;
    private final SkaterMapping mapping = new SkaterMapping();
    private final Intent intent = new Intent();

    public NetShow(Session<Moment> session, NetMatch game) {
        super(game);
        this.session = session;
        controlled.set(0, session.player() < 0 ? null : game.skaterOf(session.player()));
    }

    /** The person's input for the next tick. */
    public long input(Seats seats, View view) {
        rumble(seats);
        mapping.map(seats.state(0), view, intent);
        seats.endTick();
        return intent.bits();
    }

    @Override
    public void step() {
        throw new IllegalStateException("only its session steps a network match");
    }

    @Override
    public void draw(Frame frame, double blend) {
        super.draw(frame, blend);
        String news = switch (session.state()) {
            case WAITING -> "waiting for the other players";
            case FAILED -> session.failure();
            case RUNNING, FINISHED ->
                String.format(
                        Locale.ROOT,
                        "ping %.0f ms, %d rollbacks",
                        session.ping().roundTripMs(),
                        session.rollbacks());
        };
        frame.display().panel(List.of(news), 12, frame.display().height() - 70, Colour.WHITE);
    }
}
