package dev.firn.character.state;

import dev.firn.physics.Body;
import dev.firn.physics.Joint;
import dev.firn.physics.math.Vec3;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Holds every value that outlives a tick and is not in the world, so that all can be saved, restored and fingerprinted. A {@link Checkpoint} does that
 * for it and the world together, and {@link SavedGames} across processes.
 *
 * <p>What comes and goes keeps its values on a {@link #page}. A restore takes out all that was made since, and brings back all that was closed.
 */
public final class Ledger {
    final Book book;

    /** Its own, without those of its pages. */
    final List<LedgerEntry> entries = new ArrayList<>();

    /** What its parent has for it; null if it is no page. */
    private @Nullable LedgerEntry listing;

    /** An empty ledger. */
    public Ledger() {
        this(new Book());
    }

    private Ledger(Book book) {
        this.book = book;
    }

    /** A new part of this ledger, which hands out values of its own. Saving, restoring or fingerprinting a page does so for the whole. */
    public Ledger page() {
        Ledger page = new Ledger(book);
        page.listing = enterAs(page);
        return page;
    }

    /** Takes a page out of its ledger, with its values, its pages and what it has enrolled. Closing it again does nothing. */
    public void close() {
        if (listing == null) {
            throw new IllegalStateException("only a page of a ledger can be closed");
        }
        if (listing.present) {
            listing.page.entries.remove(listing.page.entries.lastIndexOf(listing));
            book.remove(listing);
        }
    }

    /** False for a page that has been closed, or was made after the save that was restored. It then hands out nothing. */
    public boolean isOpen() {
        return listing == null || listing.present;
    }

    /** Whether another is this ledger, or a page somewhere in it. */
    public boolean contains(Ledger other) {
        return other == this || (other.listing != null && contains(other.listing.page));
    }

    /** Lists an object in a roll for as long as this page is open, and returns it. */
    public <T> T enrol(Roll<T> roll, T member) {
        enterAs(new LedgerEntry.Member<>(
                Objects.requireNonNull(roll, "roll"), Objects.requireNonNull(member, "member")));
        return member;
    }

    /** Has a handle stand for the same body, with the same user objects, after a {@linkplain SavedGames#load load}. It returns the handle. */
    public Body keep(Body body) {
        enterAs(new LedgerEntry.KeptBody(body, body.parts()));
        return body;
    }

    /** The same for a joint. */
    public Joint keep(Joint joint) {
        return enter(Objects.requireNonNull(joint, "joint"));
    }

    /** A new whole number, 0 at first. */
    public Count count() {
        return enter(new Count());
    }

    /** A new truth value, false at first. */
    public Flag flag() {
        return new Flag(count());
    }

    /** A new real number, 0 at first. */
    public Real real() {
        return enter(new Real());
    }

    /** A new choice among these options, which starts at the first. */
    public <T> Choice<T> choice(List<T> options) {
        if (options.isEmpty()) {
            throw new IllegalArgumentException("options must not be empty");
        }
        return new Choice<>(count(), List.copyOf(options));
    }

    /** A new source of random numbers. */
    public Dice dice(long seed) {
        return enter(new Dice(seed));
    }

    /** A new vector, zero at first. */
    public Vec3 vector() {
        return enter(new Vec3());
    }

    /** A new array of zeros. */
    public double[] reals(int length) {
        return enter(new double[length]);
    }

    /** Writes every value to the buffer, or to a new one if it is the wrong size, and returns that. */
    public long[] save(long[] buffer) {
        return book.save(buffer);
    }

    /**
     * Puts back what {@link #save} wrote. Only that very array can bring back closed pages; a copy of it, or the save of a twin, can only take out new ones.
     *
     * @throws IllegalArgumentException if it is not of this ledger's values; nothing has changed then
     */
    public void restore(long[] saved) {
        book.restore(book.contentsOf(saved), saved);
    }

    /** Folds every value into a fingerprint, such as a world's. */
    public long mixInto(long fingerprint) {
        return book.mixInto(fingerprint);
    }

    private <T> T enter(T content) {
        enterAs(content);
        return content;
    }

    private LedgerEntry enterAs(Object content) {
        if (!isOpen()) {
            throw new IllegalStateException("the page was closed, or was made after the save that was restored");
        }
        return book.add(content, this);
    }
}
