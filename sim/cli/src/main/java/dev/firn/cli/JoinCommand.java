package dev.firn.cli;

import dev.firn.net.Session;
import dev.firn.net.Simulation;
import dev.firn.net.UdpTransport;
import dev.firn.physics.World;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.util.concurrent.Callable;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "join", description = "Join a match over the network.", sortOptions = false)
final class JoinCommand implements Callable<Integer> {
    private static final Pattern WITH_PORT = Pattern.compile("(\\[.+]|[^:]+):(\\d{1,9})");

    @Parameters(
            paramLabel = "HOST",
            description = "The host's name or address, with :PORT if that is not the usual one.")
    private String host;

    @Option(
            names = "--code",
            paramLabel = "CODE",
            required = true,
            description = "The join code that the host printed.")
    private String code = "";

    @Option(names = "--spectate", description = "Watch without playing.")
    private boolean spectate;

    @Option(
            names = "--name",
            paramLabel = "NAME",
            description = "Joining again under it gets your seat back (default: your user name).")
    private String name = System.getProperty("user.name", "");

    @Mixin
    private NetOptions net = new NetOptions();

    @Override
    public Integer call() throws IOException {
        if (code.isBlank()) {
            throw new BadInputException("--code must not be blank");
        }
        Matcher parts = WITH_PORT.matcher(host);
        InetSocketAddress address = parts.matches()
                ? NetOptions.resolve(
                        "HOST",
                        parts.group(1),
                        BadInputException.requireRange("the port", Integer.parseInt(parts.group(2)), 1, 65_535))
                : NetOptions.resolve("HOST", host, NetOptions.DEFAULT_PORT);
        boolean local = address.getAddress().isLoopbackAddress();
        try (UdpTransport socket =
                NetOptions.listen(local ? new InetSocketAddress(address.getAddress(), 0) : new InetSocketAddress(0))) {
            Function<byte[], Simulation<Moment>> maker = setup -> net.open(NetMatch.settings(setup));
            return net.run(
                    "join",
                    spectate
                            ? Session.join(socket, address, code, World.SIMULATION_VERSION, true, maker, net)
                            : Session.joinAs(name, socket, address, code, World.SIMULATION_VERSION, maker, net));
        }
    }
}
