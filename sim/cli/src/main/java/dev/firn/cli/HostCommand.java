package dev.firn.cli;

import dev.firn.hockey.Match;
import dev.firn.hockey.MatchSettings;
import dev.firn.net.Session;
import dev.firn.net.Terms;
import dev.firn.net.UdpTransport;
import dev.firn.physics.World;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.security.SecureRandom;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "host", description = "Host a match over the network.", sortOptions = false)
final class HostCommand implements Callable<Integer> {
    /** Without the letters and digits that look alike. */
    private static final String ALPHABET = "ABCDEFGHJKMNPQRSTUVWXYZ23456789";

    private static final int CODE_LENGTH = 8;

    @Option(
            names = "--players",
            paramLabel = "N",
            description = "People to wait for, the host included, up to 4 (default: 2).")
    private int players = 2;

    @Option(
            names = "--bind",
            paramLabel = "ADDRESS",
            description = "Where to listen; 0.0.0.0 lets other machines in (default: loopback).")
    private @Nullable String bind;

    @Option(
            names = "--port",
            paramLabel = "N",
            description = "The UDP port, or 0 for any that is free (default: ${DEFAULT-VALUE}).")
    private int port = NetOptions.DEFAULT_PORT;

    @Option(names = "--code", paramLabel = "CODE", description = "The join code (default: a random one).")
    private @Nullable String code;

    @Option(names = "--delay", paramLabel = "TICKS", description = "Input delay, from 0 to 16 (default: 2).")
    private int delay = 2;

    @Mixin
    private MatchOptions options = new MatchOptions();

    @Mixin
    private NetOptions net = new NetOptions();

    @Override
    public Integer call() throws IOException {
        if (!options.brains().isEmpty()) {
            throw new BadInputException(
                    "a brain class cannot play over the network, as the other peers do not have it");
        }
        MatchSettings settings = net.isHeadless() ? options.settings() : options.settingsForPeople();
        BadInputException.requireRange("--players", players, 1, Math.min(Terms.MAX_PLAYERS, 2 * settings.perTeam()));
        Terms terms = new Terms(players, Match.FRAME_RATE, BadInputException.requireRange("--delay", delay, 0, 16));
        BadInputException.requireRange("--port", port, 0, 65_535);
        String joinCode = code == null ? randomCode() : code;
        if (joinCode.isBlank()) {
            throw new BadInputException("--code must not be blank");
        }
        try (UdpTransport socket = NetOptions.listen(
                bind == null
                        ? new InetSocketAddress(InetAddress.getLoopbackAddress(), port)
                        : NetOptions.resolve("--bind", bind, port))) {
            InetSocketAddress address = socket.address();
            String host = address.getAddress().isAnyLocalAddress()
                    ? "THIS-MACHINE"
                    : address.getAddress().getHostAddress();
            net.tell("to join: firn join " + (host.contains(":") ? "[" + host + "]" : host) + ":" + address.getPort()
                    + " --code " + joinCode);
            return net.run(
                    "host",
                    Session.host(
                            socket,
                            joinCode,
                            World.SIMULATION_VERSION,
                            terms,
                            NetMatch.setup(settings),
                            net.open(settings),
                            net));
        }
    }

    private static String randomCode() {
        return new SecureRandom()
                .ints(CODE_LENGTH, 0, ALPHABET.length())
                .mapToObj(i -> ALPHABET.substring(i, i + 1))
                .collect(Collectors.joining());
    }
}
