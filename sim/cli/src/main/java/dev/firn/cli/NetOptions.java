package dev.firn.cli;

import dev.firn.hockey.Match;
import dev.firn.hockey.MatchSettings;
import dev.firn.hockey.model.Intent;
import dev.firn.hockey.model.Player;
import dev.firn.hockey.model.Side;
import dev.firn.net.Listener;
import dev.firn.net.Ping;
import dev.firn.net.Session;
import dev.firn.net.UdpTransport;
import dev.firn.physics.Fingerprints;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.ServiceLoader;
import java.util.function.IntSupplier;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The mixin of {@code host} and {@code join}, and the running of their session. */
final class NetOptions implements Listener<Moment> {
    static final int DEFAULT_PORT = 24_769;

    @Option(names = "--headless", description = "Open no window, and put a bot at the controls.")
    private boolean headless;

    @Option(
            names = "--desync-dir",
            paramLabel = "DIR",
            description = "Where to save the state after a desync (default: here).")
    private Path desyncFolder = Path.of("");

    @Mixin
    private Output output = new Output();

    private @Nullable NetMatch game;
    private @Nullable Integer desync;
    private String role = "";
    private IntSupplier ownSeat = () -> -1;

    NetMatch open(MatchSettings settings) {
        game = new NetMatch(Match.create(settings));
        return game;
    }

    void tell(String line) {
        output.progress(line);
    }

    @Override
    public void event(int tick, Moment moment) {
        if (moment.isNews()) {
            tell(moment.line());
        }
    }

    @Override
    public void left(int player) {
        if (player != ownSeat.getAsInt()) {
            tell("player " + (player + 1) + " has left, and a bot takes over");
        }
    }

    @Override
    public void returned(int player) {
        tell("player " + (player + 1) + " is back");
    }

    @Override
    public void desync(int tick, byte[] state) {
        desync = tick;
        Path file = desyncFolder.resolve(
                "desync-" + tick + "-" + role + "-" + ProcessHandle.current().pid() + ".world");
        String news = "the games differ from tick " + tick + "; ";
        try {
            OutputFile.writeBytes(file, out -> out.write(state));
            tell(news + "this side's state is in " + file + ", for 'firn diff' against the other's");
        } catch (BadInputException e) {
            tell(news + e.getMessage());
        }
    }

    boolean isHeadless() {
        return headless;
    }

    int run(String name, Session<Moment> session) {
        role = name;
        OutputFile.makeFolder("--desync-dir", desyncFolder);
        ownSeat = session::player;
        NetWindow window = headless
                ? null
                : ServiceLoader.load(NetWindow.class)
                        .findFirst()
                        .orElseThrow(() -> new BadInputException(
                                "a window needs the viewer module, which ./firn adds; --headless runs without"));
        try (NetPlay play = new NetPlay(session, () -> game, headless ? botFor(session) : () -> 0)) {
            if (window == null) {
                play.await();
            } else {
                window.play(play);
            }
            return play.read(() -> {
                if (session.state() == Session.State.FAILED && session.tick() == 0) {
                    throw new BadInputException("cannot " + name + ": " + session.failure());
                }
                return game == null ? ExitCode.OK : report(session, game.match());
            });
        }
    }

    private LongSupplier botFor(Session<Moment> session) {
        Autopilot bot = new Autopilot();
        Intent intent = new Intent();
        return () -> {
            NetMatch played = Objects.requireNonNull(game);
            Player skater = played.skaterOf(session.player());
            bot.think(played.match(), skater, intent.clear());
            return played.input(session.player(), skater, intent);
        };
    }

    private int report(Session<Moment> session, Match match) {
        Ping ping = session.ping();
        boolean ok = session.state() != Session.State.FAILED && desync == null;
        String fingerprint = Fingerprints.text(match.fingerprint());
        if (session.state() == Session.State.FAILED) {
            tell("the match was cut short: " + session.failure());
        }
        output.report(
                new Report()
                        .put("ok", ok)
                        .put("finished", session.state() == Session.State.FINISHED)
                        .put("player", session.player() < 0 ? null : session.player() + 1)
                        .put("ticks", match.frame())
                        .put("fingerprint", fingerprint)
                        .put("score", List.of(match.score(Side.HOME), match.score(Side.AWAY)))
                        .put("rollbacks", session.rollbacks())
                        .put("repeatedTicks", session.repeatedTicks())
                        .put("pingMs", ping.roundTripMs())
                        .put("jitterMs", ping.jitterMs())
                        .put("loss", ping.loss())
                        .put("droppedPackets", session.droppedPackets())
                        .put("desync", desync),
                String.format(
                        Locale.ROOT,
                        "home %d, away %d after %d ticks%n%d rollbacks, ping %.0f ms, loss %.1f%%%nfingerprint %s",
                        match.score(Side.HOME),
                        match.score(Side.AWAY),
                        match.frame(),
                        session.rollbacks(),
                        ping.roundTripMs(),
                        100 * ping.loss(),
                        fingerprint));
        return ok ? ExitCode.OK : ExitCode.CHECK_FAILED;
    }

    static InetSocketAddress resolve(String option, String host, int port) {
        InetSocketAddress address = new InetSocketAddress(host, port);
        if (address.isUnresolved()) {
            throw new BadInputException(option + " names no machine that is known here: " + host);
        }
        return address;
    }

    static UdpTransport listen(InetSocketAddress address) {
        try {
            return new UdpTransport(address);
        } catch (IOException e) {
            throw new BadInputException(
                    "cannot listen on " + address.getHostString() + " port " + address.getPort() + ": "
                            + e.getMessage(),
                    e);
        }
    }
}
