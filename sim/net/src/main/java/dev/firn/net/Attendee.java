package dev.firn.net;

import java.util.Arrays;

/** What the host knows of one guest. */
final class Attendee {
    /** A guest who holds the game up is forgiven this many times as fast when they do not, so that only one who all but stops it is dropped. */
    private static final int FORGIVENESS = 10;

    final Link link;
    final long token;

    /** −1 for a spectator. */
    final int seat;

    /** The tick that they start from, and the state there, until they have it. */
    final int start;

    Parcel parcel;

    /** The first tick whose input they supply; −1 until they have caught up. */
    int firstInput;

    final int[] acknowledged;
    final Tape fingerprints;
    int checked;
    int desync = -1;
    boolean gone;

    /** For how many milliseconds the game has lately waited for them. */
    int holdUp;

    Attendee(Link link, long token, int seat, int players, int start, Parcel parcel) {
        this.link = link;
        this.token = token;
        this.seat = seat;
        this.start = start;
        this.parcel = parcel;
        acknowledged = new int[players];
        Arrays.fill(acknowledged, start);
        fingerprints = new Tape(start);
        checked = start;
    }

    boolean isPlaying() {
        return seat >= 0 && firstInput >= 0;
    }

    void noteWait(boolean waiting, int milliseconds) {
        holdUp = Math.max(0, holdUp + (waiting ? milliseconds : -FORGIVENESS * milliseconds));
    }
}
