package dev.firn.cli;

import dev.firn.hockey.Match;
import dev.firn.hockey.MatchSettings;
import dev.firn.hockey.model.Intent;
import dev.firn.hockey.model.Player;
import dev.firn.net.Session;
import dev.firn.net.Terms;
import dev.firn.physics.stream.Fields;
import dev.firn.recording.IntentLog;
import dev.firn.recording.MatchSimulation;
import dev.firn.recording.MatchSubject;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.Channels;
import java.util.function.Consumer;
import java.util.stream.Stream;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.InflaterInputStream;
import org.jspecify.annotations.Nullable;

/** A match as a rollback session sees it. Players take the sides in turn, and each keeps one skater. */
public final class NetMatch extends MatchSimulation<Moment> {
    private final Intent[] own =
            Stream.generate(Intent::new).limit(Terms.MAX_PLAYERS).toArray(Intent[]::new);
    private final @Nullable Intent[] intents;

    public NetMatch(Match match) {
        super(match);
        intents = new Intent[match.skaters().size()];
    }

    /** The settings, compressed: all that a guest needs to build the same match. */
    static byte[] setup(MatchSettings settings) {
        ByteBuffer written =
                new MatchSubject(settings, new IntentLog()).fields().bytes();
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (DeflaterOutputStream out = new DeflaterOutputStream(bytes)) {
            Channels.newChannel(out).write(written);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }

    static MatchSettings settings(byte[] setup) {
        try (InflaterInputStream in = new InflaterInputStream(new ByteArrayInputStream(setup))) {
            byte[] bytes = in.readNBytes(16 * Session.MAX_SETUP_BYTES);
            return MatchSubject.read(new Fields(ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN)))
                    .settings();
        } catch (IOException e) {
            throw new IllegalArgumentException("its settings are damaged", e);
        }
    }

    public Player skaterOf(int player) {
        return match().skaters().get(player % 2 * (intents.length / 2) + player / 2);
    }

    @Override
    @SuppressWarnings("NullAway") // javac 17 hides type annotations that are in another jar.
    public void step(long[] inputs, Consumer<Moment> events) {
        for (int player = 0; player < inputs.length; player++) {
            intents[skaterOf(player).index()] = inputs[player] == ABSENT ? null : own[player].bits(inputs[player]);
        }
        Match match = match();
        match.step(intents);
        for (int i = 0; i < match.playCount(); i++) {
            events.accept(Moment.of(match, match.playAt(i)));
        }
    }
}
