package dev.firn.character.state;

import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.RandomAccess;
import org.jspecify.annotations.Nullable;

/**
 * A list of objects that come and go with the pages of a {@link Ledger}, and so with its restores: see {@link Ledger#enrol}. It cannot be changed in any
 * other way.
 */
public final class Roll<T> extends AbstractList<T> implements RandomAccess {
    private final List<T> members = new ArrayList<>();
    private final Comparator<? super T> order;

    /** An empty one, which lists its members as they were enrolled. */
    public Roll() {
        this(Comparator.comparingInt(unused -> 0));
    }

    /** One that lists them in this order, which must not change, and equal ones as they were enrolled. */
    public Roll(Comparator<? super T> order) {
        this.order = order;
    }

    @Override
    public T get(int index) {
        return members.get(index);
    }

    @Override
    public int size() {
        return members.size();
    }

    /** Allocates nothing. */
    @Override
    public int indexOf(@Nullable Object member) {
        return members.indexOf(member);
    }

    void insert(T member) {
        int place = members.size();
        while (place > 0 && order.compare(members.get(place - 1), member) > 0) {
            place--;
        }
        members.add(place, member);
        modCount++;
    }

    void delete(T member) {
        int place = members.size() - 1;
        while (members.get(place) != member) {
            place--;
        }
        members.remove(place);
        modCount++;
    }

    void empty() {
        members.clear();
        modCount++;
    }
}
