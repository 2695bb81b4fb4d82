package dev.firn.net;

import java.io.Closeable;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.SocketAddress;
import java.nio.ByteBuffer;
import java.nio.channels.DatagramChannel;
import java.nio.channels.UnresolvedAddressException;
import org.jspecify.annotations.Nullable;

/** A UDP socket. Its addresses are {@link InetSocketAddress}es. */
public final class UdpTransport implements Transport, Closeable {
    private final DatagramChannel channel;

    /** Listens at an address, in which port 0 is any free one. */
    public UdpTransport(InetSocketAddress local) throws IOException {
        channel = DatagramChannel.open();
        try {
            channel.bind(local).configureBlocking(false);
        } catch (IOException | RuntimeException e) {
            channel.close();
            throw e;
        }
    }

    /** Where it listens. */
    public InetSocketAddress address() throws IOException {
        return (InetSocketAddress) channel.getLocalAddress();
    }

    @Override
    public void send(Object address, ByteBuffer packet) {
        try {
            channel.send(packet, (SocketAddress) address);
        } catch (IOException unreachable) {
            // To a session that is one more lost packet, and it times out if no other gets through.
        } catch (UnresolvedAddressException e) {
            throw new IllegalArgumentException("no host is known by the name in " + address, e);
        }
    }

    @Override
    public @Nullable Object receive(ByteBuffer packet) {
        try {
            return channel.receive(packet);
        } catch (IOException lost) {
            // Some systems report here that an earlier packet was not delivered.
            return null;
        }
    }

    @Override
    public void close() throws IOException {
        channel.close();
    }
}
