package dev.firn.golden;

import dev.firn.net.Listener;
import dev.firn.net.Session;
import dev.firn.net.Simulation;
import dev.firn.net.Terms;
import dev.firn.net.Transport;
import dev.firn.physics.Shapes;
import dev.firn.physics.World;
import dev.firn.recording.Recording;
import dev.firn.scenes.SceneException;
import dev.firn.scenes.catalog.Scenes;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Queue;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.zip.CRC32C;

/** What .ci/fuzz hands to Jazzer. Any exception but the documented one is a finding. */
public final class FuzzTargets {
    private static final String TARGET = System.getProperty("firn.fuzz", "");
    private static final String CODE = "FUZZ";

    private FuzzTargets() {}

    public static void fuzzerTestOneInput(byte[] data) throws IOException {
        switch (TARGET) {
            case "world" -> allowing(IllegalArgumentException.class, () -> World.load(sealed(data)));
            case "recording" -> allowing(IllegalArgumentException.class, () -> Recording.read(sealed(data)));
            case "hull" -> allowing(IllegalArgumentException.class, () -> Shapes.hull(points(data)));
            case "rig" -> {
                Path file = Files.write(Path.of("rig.gltf"), data);
                allowing(SceneException.class, () -> Scenes.rig(file));
            }
            case "packets" -> packets(data);
            default -> {
                Path file = Files.write(Path.of("input." + TARGET), data);
                allowing(SceneException.class, () -> Scenes.read(file).build());
            }
        }
    }

    private static void allowing(Class<? extends RuntimeException> documented, Runnable call) {
        try {
            call.run();
        } catch (RuntimeException e) {
            if (!documented.isInstance(e)) {
                throw e;
            }
        }
    }

    /** With its length and checksum put right, or no change would get past them. */
    private static byte[] sealed(byte[] data) {
        if (data.length < 20) {
            return data;
        }
        ByteBuffer file =
                ByteBuffer.wrap(data.clone()).order(ByteOrder.LITTLE_ENDIAN).putInt(12, data.length);
        CRC32C crc = new CRC32C();
        crc.update(file.array(), 0, data.length - 4);
        return file.putInt(data.length - 4, (int) crc.getValue()).array();
    }

    /** Points of a coarse grid, slightly shaken: many are nearly in one plane or line. */
    private static double[] points(byte[] data) {
        return IntStream.range(0, data.length / 3 * 3)
                .mapToDouble(i -> (data[i] >> 4) + (data[i] & 1) * StrictMath.pow(10, -(data[i] >> 1 & 7)))
                .toArray();
    }

    /** A real host and guest, between whose updates packets with the right code and checksum arrive, as if from each other. */
    private static void packets(byte[] data) {
        Pipe near = new Pipe(new ArrayDeque<>(), new ArrayDeque<>());
        Pipe far = new Pipe(near.out(), near.in());
        Session<Long> host =
                Session.host(near, CODE, 1, new Terms(2, 60, 2), new byte[0], new Sum(), new Listener<>() {});
        Session<Long> guest = Session.join(far, Pipe.PEER, CODE, 1, false, setup -> new Sum(), new Listener<>() {});
        ByteBuffer script = ByteBuffer.wrap(data);
        long code = 0;
        for (long nanos = 0; script.remaining() >= 2; nanos += 20_000_000) {
            guest.update(nanos, () -> 1);
            code = near.in().isEmpty()
                    ? code
                    : ByteBuffer.wrap(near.in().peek()).getLong();
            host.update(nanos, () -> 2);
            Pipe target = script.get() < 0 ? near : far;
            byte[] body = new byte[Math.min(script.get() & 0x7f, script.remaining())];
            script.get(body);
            ByteBuffer packet =
                    ByteBuffer.allocate(body.length + 12).putLong(code).put(body);
            CRC32C crc = new CRC32C();
            crc.update(packet.array(), 0, packet.position());
            target.in().add(packet.putInt((int) crc.getValue()).array());
        }
    }

    private record Pipe(Queue<byte[]> in, Queue<byte[]> out) implements Transport {
        static final String PEER = "peer";

        @Override
        public void send(Object address, ByteBuffer packet) {
            byte[] bytes = new byte[packet.remaining()];
            packet.get(bytes);
            out.add(bytes);
        }

        @Override
        public Object receive(ByteBuffer packet) {
            if (in.isEmpty()) {
                return null;
            }
            packet.put(in.remove());
            return PEER;
        }
    }

    private static final class Sum implements Simulation<Long> {
        private final long[] slots = new long[SLOTS];
        private long sum;

        @Override
        public void step(long[] inputs, Consumer<Long> events) {
            sum += Arrays.stream(inputs).sum();
        }

        @Override
        public void save(int slot) {
            slots[slot] = sum;
        }

        @Override
        public void restore(int slot) {
            sum = slots[slot];
        }

        @Override
        public long fingerprint() {
            return sum;
        }

        @Override
        public boolean isOver() {
            return false;
        }

        @Override
        public byte[] dump() {
            return new byte[0];
        }
    }
}
