package dev.firn.character.state;

import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * A ledger as a saved world's attachment holds it. All is big-endian: the signature, the version, and then each of the lists after its length.
 *
 * @param spawns the recipes that were run; an entry names them from 1, and the set-up as 0
 * @param entries three ints for each: its spawn, its ordinal there, and the id of the body or the joint that it keeps, or −1
 */
@SuppressWarnings("ArrayRecordComponent") // It only carries them between two classes.
record SavedLedger(List<Spawn> spawns, int[] entries, long[] values) {
    record Spawn(String kind, long argument) {}

    static final int ENTRY_LENGTH = 3;

    /** "FIRNLDGR" */
    private static final long SIGNATURE = 0x4649524E4C444752L;

    private static final int VERSION = 1;

    static SavedLedger read(byte[] bytes) {
        ByteBuffer in = ByteBuffer.wrap(bytes);
        if (in.remaining() < Long.BYTES + Integer.BYTES || in.getLong() != SIGNATURE) {
            throw new IllegalArgumentException("the saved world has no ledger: it was not written by SavedGames");
        }
        int version = in.getInt();
        if (version != VERSION) {
            throw new IllegalArgumentException(
                    "the saved game is of version " + version + ", and this Firn reads " + VERSION);
        }
        try {
            List<Spawn> spawns = new ArrayList<>();
            for (int left = lengthOf(in, Long.BYTES); left > 0; left--) {
                char[] kind = new char[lengthOf(in, Character.BYTES)];
                for (int i = 0; i < kind.length; i++) {
                    kind[i] = in.getChar();
                }
                spawns.add(new Spawn(new String(kind), in.getLong()));
            }
            int[] entries = new int[ENTRY_LENGTH * lengthOf(in, ENTRY_LENGTH * Integer.BYTES)];
            Arrays.setAll(entries, i -> in.getInt());
            long[] values = new long[lengthOf(in, Long.BYTES)];
            Arrays.setAll(values, i -> in.getLong());
            return new SavedLedger(spawns, entries, values);
        } catch (BufferUnderflowException e) {
            throw new IllegalArgumentException("the saved game's ledger is cut short", e);
        }
    }

    byte[] bytes() {
        int length = Long.BYTES + 4 * Integer.BYTES + Integer.BYTES * entries.length + Long.BYTES * values.length;
        for (Spawn spawn : spawns) {
            length += Integer.BYTES + Character.BYTES * spawn.kind().length() + Long.BYTES;
        }
        ByteBuffer out =
                ByteBuffer.allocate(length).putLong(SIGNATURE).putInt(VERSION).putInt(spawns.size());
        for (Spawn spawn : spawns) {
            out.putInt(spawn.kind().length());
            spawn.kind().chars().forEach(letter -> out.putChar((char) letter));
            out.putLong(spawn.argument());
        }
        out.putInt(entries.length / ENTRY_LENGTH);
        Arrays.stream(entries).forEach(out::putInt);
        out.putInt(values.length);
        Arrays.stream(values).forEach(out::putLong);
        return out.array();
    }

    /** It is checked before anything of that size is made. */
    private static int lengthOf(ByteBuffer in, int bytesOfEach) {
        int length = in.getInt();
        if (length < 0 || length > in.remaining() / bytesOfEach) {
            throw new BufferUnderflowException();
        }
        return length;
    }
}
