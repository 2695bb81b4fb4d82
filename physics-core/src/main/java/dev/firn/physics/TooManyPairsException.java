package dev.firn.physics;

/**
 * {@link World#step} refused a tick, since more parts are near each other than {@link WorldSettings#pairsPerPart} allows. Nothing has moved, and the
 * world can be edited and stepped again.
 */
public final class TooManyPairsException extends IllegalStateException {
    TooManyPairsException(long limit) {
        super("the world would have more than its limit of " + limit
                + " pairs of parts near each other, so the tick was not taken; move or remove bodies that are in one place,"
                + " keep them apart by layers, or raise pairsPerPart");
    }
}
