package dev.firn.bench;

import org.jspecify.annotations.Nullable;

/**
 * What is reported beside a time, to show that the engines did the same work. Lengths are in metres, after the last tick.
 * A figure is null if the scene does not have it or the engine's program does not tell.
 *
 * @param contacts pairs whose fat AABBs overlap
 * @param topY the height of the body named {@link #TOP}
 * @param drift how far that body has moved sideways
 * @param bytesPerTick what a steady tick allocates on the Java heap
 */
record Figures(
        @Nullable Integer contacts,
        @Nullable Double deepestOverlap,
        @Nullable Double topY,
        @Nullable Double drift,
        @Nullable Double widestJointGap,
        @Nullable Double bytesPerTick) {
    static final String TOP = "top";

    static final Figures NONE = new Figures(null, null, null, null, null, null);

    static Figures ofContacts(int contacts) {
        return new Figures(contacts, null, null, null, null, null);
    }
}
