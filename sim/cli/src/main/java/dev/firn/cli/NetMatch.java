package dev.firn.cli;

import dev.firn.hockey.Match;
import dev.firn.hockey.MatchSettings;
import dev.firn.hockey.model.Intent;
import dev.firn.hockey.model.Player;
import dev.firn.net.PortableSimulation;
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
import java.util.Arrays;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.InflaterInputStream;
import org.jspecify.annotations.Nullable;

/**
 * A match as a rollback session sees it. Players take the sides in turn. Each input names the skater that it is for, in place of the finest steps of
 * the intent's hustle and lift, so switching needs no state.
 */
public final class NetMatch extends MatchSimulation<Moment> implements PortableSimulation<Moment> {
    private static final int HUSTLE_SHIFT = 16;
    private static final int HUSTLE_BITS = 3;
    private static final int LIFT_SHIFT = 48;
    private static final int LIFT_BITS = 2;
    private static final long SEAT_MASK =
            ((1L << HUSTLE_BITS) - 1) << HUSTLE_SHIFT | ((1L << LIFT_BITS) - 1) << LIFT_SHIFT;

    private final Intent[] own =
            Stream.generate(Intent::new).limit(Terms.MAX_PLAYERS).toArray(Intent[]::new);
    private final @Nullable Intent[] intents;

    /** The skater that each player had in the last step, or −1. */
    private final int[] played = new int[Terms.MAX_PLAYERS];

    private volatile Consumer<Match> watcher = unused -> {};

    public NetMatch(Match match) {
        super(match);
        intents = new Intent[match.skaters().size()];
        Arrays.fill(played, -1);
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

    /** The skater that a player starts with. */
    public Player skaterOf(int player) {
        return match().skaters().get(indexOf(player, 0));
    }

    /** Whether no other player had this skater in the last step. Of two who ask for one, the earlier player gets it. */
    public boolean isFreeFor(int player, Player skater) {
        return IntStream.range(0, played.length).noneMatch(other -> other != player && played[other] == skater.index());
    }

    /** The input with which a player gives an intent to a skater of their side. */
    public long input(int player, Player skater, Intent intent) {
        long offset = Math.floorMod(skater.index() - skaterOf(player).index(), seats());
        return (intent.bits() & ~SEAT_MASK)
                | (((offset << HUSTLE_SHIFT) | (offset >> HUSTLE_BITS << LIFT_SHIFT)) & SEAT_MASK);
    }

    /** Has the match shown to a watcher after each step, repeated ones included. */
    public void watch(Consumer<Match> next) {
        watcher = next;
    }

    @Override
    @SuppressWarnings("NullAway") // javac 17 hides type annotations that are in another jar.
    public void step(long[] inputs, Consumer<Moment> events) {
        Arrays.fill(intents, null);
        for (int player = 0; player < inputs.length; player++) {
            long marks = inputs[player] & SEAT_MASK;
            int skater = indexOf(player, (int) (marks >> HUSTLE_SHIFT) | (int) (marks >> LIFT_SHIFT << HUSTLE_BITS));
            played[player] = inputs[player] == ABSENT || intents[skater] != null ? -1 : skater;
            if (played[player] >= 0) {
                intents[skater] = own[player].bits(intentIn(inputs[player]));
            }
        }
        Match match = match();
        match.step(intents);
        watcher.accept(match);
        for (int i = 0; i < match.playCount(); i++) {
            events.accept(Moment.of(match, match.playAt(i)));
        }
    }

    @Override
    public byte[] exportState() {
        return match().dump();
    }

    @Override
    public void importState(byte[] state) {
        match().load(state);
    }

    /** The upper half of the hustle fills the lower, so that none stays none and all stays all. */
    private static long intentIn(long input) {
        long hustle = input >> (HUSTLE_SHIFT + HUSTLE_BITS) & ((1 << HUSTLE_BITS) - 1);
        return (input & ~SEAT_MASK) | hustle << HUSTLE_SHIFT;
    }

    private int indexOf(int player, int offset) {
        return player % 2 * seats() + (player / 2 + offset) % seats();
    }

    private int seats() {
        return intents.length / 2;
    }
}
