package dev.firn.bench;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * What is reported beside a time, to show that the engines did the same work.
 *
 * @param contacts pairs whose padded bounds overlap after the last tick
 * @param deepestOverlap in metres
 * @param topY the height of the body named {@link #TOP}, or NaN if there is none
 * @param bytesPerTick what a steady tick allocates on the Java heap
 */
record Figures(int contacts, double deepestOverlap, double topY, double bytesPerTick) {
    static final String TOP = "top";

    /** JMH brings only times back from the JVM that it forks, so these travel in a file. */
    void write(Path file) throws IOException {
        try (DataOutputStream out = new DataOutputStream(Files.newOutputStream(file))) {
            out.writeInt(contacts);
            out.writeDouble(deepestOverlap);
            out.writeDouble(topY);
            out.writeDouble(bytesPerTick);
        }
    }

    static Figures read(Path file) throws IOException {
        try (DataInputStream in = new DataInputStream(Files.newInputStream(file))) {
            return new Figures(in.readInt(), in.readDouble(), in.readDouble(), in.readDouble());
        }
    }
}
