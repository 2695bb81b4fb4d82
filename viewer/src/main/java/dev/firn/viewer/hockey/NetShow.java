package dev.firn.viewer.hockey;

import dev.firn.cli.Moment;
import dev.firn.cli.NetMatch;
import dev.firn.cli.NetPlay;
import dev.firn.hockey.Match;
import dev.firn.hockey.MatchSnapshot;
import dev.firn.hockey.control.Handset;
import dev.firn.hockey.control.Person;
import dev.firn.hockey.model.Intent;
import dev.firn.hockey.model.Player;
import dev.firn.net.Session;
import dev.firn.viewer.camera.View;
import dev.firn.viewer.draw.Colour;
import dev.firn.viewer.draw.Frame;
import dev.firn.viewer.input.Seats;
import dev.firn.viewer.input.SkaterMapping;
import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A match that a network session steps on its own thread. What is drawn is a twin, so the session never waits for a frame. It cannot be paused or rewound. */
public final class NetShow extends RinkShow {
    private final NetPlay play;
    private final NetMatch game;
    private final MatchSnapshot latest = new MatchSnapshot();
    private final Intent intent = new Intent();
    private @Nullable Person person;
    private Standing standing = new Standing(Session.State.WAITING, -1, "", 1);

    /** The session as it was at the last {@link #catchUp}. */
    private record Standing(Session.State state, int player, String news, double blend) {}

    public NetShow(NetPlay play, NetMatch game) {
        super(new NetMatch(Match.create(game.match().settings())));
        this.play = play;
        this.game = game;
        game.watch(stepped -> {
            scoresheet.note(stepped);
            soundtrack.hear(stepped);
        });
    }

    @Override
    public boolean attach(Seats seats, Supplier<View> view) {
        play.setInput(() -> input(seats, view.get()));
        return false;
    }

    @Override
    public boolean isPlayed() {
        return standing.player() >= 0;
    }

    @Override
    public boolean isUnderWay() {
        return isPlayed() && standing.state() == Session.State.RUNNING;
    }

    /** Brings the twin to the session's present. */
    public void catchUp() {
        standing = play.read(() -> {
            Session<Moment> session = play.session;
            game.match().snapshot(latest);
            return new Standing(
                    session.state(),
                    session.player(),
                    newsOf(session),
                    session.state() == Session.State.RUNNING ? session.blend() : 1);
        });
        match.restore(latest);
        painter.follow();
    }

    public double blend() {
        return standing.blend();
    }

    @Override
    public void step() {
        throw new IllegalStateException("only its session steps a network match");
    }

    @Override
    public void draw(Frame frame, double blend) {
        super.draw(frame, blend);
        frame.display().panel(List.of(standing.news()), 12, frame.display().height() - 70, Colour.WHITE);
    }

    private long input(Seats seats, View view) {
        int player = play.session.player();
        Player first = game.skaterOf(player);
        if (person == null) {
            person = new Person(first.side(), first, play.session.terms().inputDelay());
        }
        rumble(game.match(), seats);
        Handset hands = SkaterMapping.map(seats.state(0), view);
        seats.endTick();
        Player skater = person.choose(
                game.match(),
                hands,
                seats.followsPuck(),
                each -> each.side() == first.side() && game.isFreeFor(player, each));
        long input =
                skater == null ? 0 : game.input(player, skater, person.intend(game.match(), skater, hands, intent));
        cursors.set(0, person.cursor());
        return input;
    }

    private static String newsOf(Session<Moment> session) {
        return switch (session.state()) {
            case WAITING -> "waiting for the other players";
            case FAILED -> session.failure();
            case RUNNING, FINISHED ->
                String.format(
                        Locale.ROOT,
                        "ping %.0f ms, %d rollbacks",
                        session.ping().roundTripMs(),
                        session.rollbacks());
        };
    }
}
