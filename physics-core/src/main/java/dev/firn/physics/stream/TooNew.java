package dev.firn.physics.stream;

/** A sound file from a later Firn. The message lacks its subject, which the {@link Envelope} supplies. */
public final class TooNew extends IllegalArgumentException {
    TooNew(String what, long found, int newest) {
        super("is of " + what + " " + found + ", but this Firn reads up to version " + newest
                + "; it needs a newer Firn");
    }
}
