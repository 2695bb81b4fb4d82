package dev.firn.recording;

import dev.firn.hockey.Match;
import dev.firn.hockey.model.Intent;
import dev.firn.physics.stream.Fields;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/** The intents of people and brains, and the magnetism setting, for each frame of a match. Only changes are stored. */
public final class IntentLog {
    /** Marks a skater that a bot plays. No real intent has these bits. */
    private static final long BOT = -1;

    /** The track that holds the magnetism; the others are skaters' indices, and then the goalies'. */
    private static final int DIAL = -1;

    static final int GOALIES = 2;

    private final Map<Integer, TreeMap<Long, Long>> changes = new TreeMap<>();

    static IntentLog read(long[] triples, int skaters) {
        Fields.requireCount("intents", triples.length, triples.length / 3 * 3L);
        IntentLog log = new IntentLog();
        for (int at = 0; at < triples.length; at += 3) {
            double dial = Double.longBitsToDouble(triples[at + 2]);
            if (triples[at] < DIAL || triples[at] >= skaters || (triples[at] == DIAL && !(dial >= 0 && dial <= 1))) {
                throw new IllegalArgumentException("\"intents\" has a skater or a magnetism that is out of range");
            }
            log.of((int) triples[at]).put(triples[at + 1], triples[at + 2]);
        }
        return log;
    }

    /** An independent copy. */
    public IntentLog copy() {
        return read(triples(), Integer.MAX_VALUE);
    }

    /** Logs the frame that was just stepped, and drops any entries for that frame and later ones. */
    public void note(Match match) {
        long frame = match.frame() - 1;
        for (int skater = 0; skater < match.skaters().size() + GOALIES; skater++) {
            Intent intent = match.lastIntent(skater);
            put(skater, frame, intent == null ? BOT : intent.bits(), BOT);
        }
        put(DIAL, frame, Double.doubleToLongBits(match.magnetism()), dialAtFirst(match));
    }

    /** Steps the match with the logged intents of its next frame. */
    @SuppressWarnings("NullAway") // javac 17 hides type annotations that are in another jar.
    public void step(Match match) {
        @Nullable Intent[] intents = new Intent[match.skaters().size() + GOALIES];
        for (int skater = 0; skater < intents.length; skater++) {
            long bits = at(skater, match.frame(), BOT);
            intents[skater] = bits == BOT ? null : new Intent().bits(bits);
        }
        match.setMagnetism(Double.longBitsToDouble(at(DIAL, match.frame(), dialAtFirst(match))));
        match.step(intents);
    }

    /** A skater, a frame and a value for each change. */
    long[] triples() {
        return changes.entrySet().stream()
                .flatMapToLong(track -> track.getValue().entrySet().stream()
                        .flatMapToLong(change -> LongStream.of(track.getKey(), change.getKey(), change.getValue())))
                .toArray();
    }

    private void put(int track, long frame, long value, long atFirst) {
        of(track).tailMap(frame).clear();
        if (at(track, frame, atFirst) != value) {
            of(track).put(frame, value);
        }
    }

    private long at(int track, long frame, long atFirst) {
        Map.Entry<Long, Long> last = of(track).floorEntry(frame);
        return last == null ? atFirst : last.getValue();
    }

    private NavigableMap<Long, Long> of(int track) {
        return changes.computeIfAbsent(track, unused -> new TreeMap<>());
    }

    private static long dialAtFirst(Match match) {
        return Double.doubleToLongBits(match.settings().magnetism());
    }
}
