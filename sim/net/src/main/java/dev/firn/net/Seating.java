package dev.firn.net;

import java.util.Comparator;
import java.util.NoSuchElementException;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Who has each seat, and under what name it was last taken. Names need not differ: a player who asks under the name of one who is seated is that
 * player come back if the seat has fallen silent, and another if it has not.
 */
final class Seating {
    static final int FULL = -1;
    static final int UNDECIDED = -2;

    /** In milliseconds: how long the packets of a process that has died may go on arriving, and the silence after which its name may take its seat. */
    private static final int IN_FLIGHT = 300;

    private static final int STALE = 1500;

    private final @Nullable Attendee[] holders;
    private final long[] names;

    Seating(int players) {
        holders = new Attendee[players];
        names = new long[players];
    }

    @Nullable
    Attendee holder(int seat) {
        return holders[seat];
    }

    boolean isFull() {
        return guestSeats().allMatch(seat -> holders[seat] != null);
    }

    void take(Attendee guest, long name) {
        holders[guest.seat] = guest;
        names[guest.seat] = name;
    }

    void vacate(int seat) {
        holders[seat] = null;
    }

    /** The seat for someone who has been asking for so long. It may still have a silent holder. Once the game has begun, a seat is kept for its name. */
    int choose(long name, int askingFor, int now, boolean begun) {
        Optional<Integer> quietest = guestSeats()
                .filter(seat -> names[seat] == name)
                .boxed()
                .max(Comparator.comparingInt(seat -> silenceAt(seat, now)));
        int silence = quietest.map(seat -> silenceAt(seat, now)).orElse(Integer.MIN_VALUE);
        if (silence > STALE) {
            return quietest.orElseThrow(NoSuchElementException::new);
        } else if (silence + IN_FLIGHT >= askingFor) {
            return UNDECIDED;
        }
        return guestSeats()
                .filter(seat -> !begun && holders[seat] == null)
                .findFirst()
                .orElse(FULL);
    }

    private int silenceAt(int seat, int now) {
        Attendee holder = holders[seat];
        return holder == null ? Integer.MAX_VALUE : holder.link.silence(now);
    }

    private IntStream guestSeats() {
        return IntStream.range(1, holders.length);
    }
}
