package dev.firn.character.state;

import dev.firn.physics.SavedWorld;
import dev.firn.physics.World;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.LongFunction;

/**
 * Saves a world and its ledger as bytes, and loads them in any process. Controllers and animations are your code, which no file can hold. So all that is
 * made once the game has begun is made by a named {@link Recipe}, and a load runs those again before it puts the state back.
 *
 * <pre>{@code
 * SavedGames games = new SavedGames(world, ledger);   // once the level is set up
 * SavedGames.Recipe<Actor> goblin = games.define("goblin", seed -> ...);
 * goblin.spawn(7).teleport(3, 0, 5);
 * games.load(games.save());
 * }</pre>
 */
public final class SavedGames {
    private final World world;
    private final Ledger ledger;
    private final Book book;
    private final Origin setUp;
    private final Contents afterSetUp;
    private final long[] valuesAfterSetUp;
    private final Map<String, Recipe<?>> recipes = new TreeMap<>();

    /** Ends the set-up, which every process must do alike. What that put in the ledger needs no recipe. A ledger can have one of these. */
    public SavedGames(World world, Ledger ledger) {
        this.world = world;
        this.ledger = ledger;
        book = ledger.book;
        if (book.origin == Origin.UNKNOWN) {
            throw new IllegalArgumentException("the ledger has its SavedGames already");
        }
        setUp = book.origin;
        afterSetUp = book.contents();
        valuesAfterSetUp = afterSetUp.save(new long[0]);
        book.origin = Origin.UNKNOWN;
    }

    /**
     * Names a way to make something. Given the same number, the maker must make the same actors, controllers, ragdolls, animators and values in the same
     * order, whatever the state of the game. It should {@linkplain Ledger#keep keep} any body or joint of its own whose handle it holds on to.
     */
    public <T> Recipe<T> define(String kind, LongFunction<T> maker) {
        Recipe<T> recipe = new Recipe<>(kind, Objects.requireNonNull(maker, "maker"));
        if (recipes.putIfAbsent(kind, recipe) != null) {
            throw new IllegalArgumentException("there is a recipe called \"" + kind + "\" already");
        }
        return recipe;
    }

    /**
     * A {@linkplain World#save saved world} whose attachment is the ledger.
     *
     * @throws IllegalStateException if the ledger has something that neither the set-up nor a recipe made
     */
    public byte[] save() {
        Contents contents = book.contents();
        Map<Origin, Integer> numbers = new LinkedHashMap<>();
        numbers.put(setUp, 0);
        List<SavedLedger.Spawn> spawns = new ArrayList<>();
        int[] entries = new int[SavedLedger.ENTRY_LENGTH * contents.entries.size()];
        int at = 0;
        for (LedgerEntry entry : contents.entries) {
            if (entry.origin == Origin.UNKNOWN) {
                throw new IllegalStateException(
                        "the ledger has values that no load could make again; once the set-up has ended, add actors,"
                                + " controllers, ragdolls and animators only in a recipe");
            }
            if (numbers.putIfAbsent(entry.origin, numbers.size()) == null) {
                spawns.add(new SavedLedger.Spawn(entry.origin.kind, entry.origin.argument));
            }
            entries[at++] = Objects.requireNonNull(numbers.get(entry.origin));
            entries[at++] = entry.ordinal;
            entries[at++] = KeptHandles.idOf(entry);
        }
        return world.save(new SavedLedger(spawns, entries, contents.save(new long[0])).bytes());
    }

    /**
     * Becomes the saved game. What the set-up made keeps its identity. All that recipes had made goes, and they are run afresh, so find their work in a
     * {@link Roll}.
     *
     * @throws IllegalArgumentException if the bytes are not a saved game, or this set-up and these recipes do not make what it has; nothing has changed then
     */
    public void load(byte[] bytes) {
        load(SavedWorld.read(bytes), bodyId -> null);
    }

    /** The same, and asks for the user objects of the bodies that the ledger does not keep. */
    public void load(SavedWorld saved, SavedWorld.UserObjects userObjects) {
        SavedLedger stored = SavedLedger.read(saved.attachment());
        for (SavedLedger.Spawn spawn : stored.spawns()) {
            if (!recipes.containsKey(spawn.kind())) {
                throw new IllegalArgumentException(
                        "the saved game has a \"" + spawn.kind() + "\", and the recipes are " + recipes.keySet());
            }
        }
        Checkpoint before = new Checkpoint(world, ledger);
        boolean loaded = false;
        try {
            KeptHandles handles = new KeptHandles(userObjects);
            Contents contents = remake(stored, handles);
            world.restore(saved, handles);
            book.restore(contents, stored.values());
            loaded = true;
        } finally {
            if (!loaded) {
                before.restore();
            }
        }
    }

    private Contents remake(SavedLedger stored, KeptHandles handles) {
        book.restore(afterSetUp, valuesAfterSetUp);
        Map<Origin, Integer> numbers = new LinkedHashMap<>();
        numbers.put(setUp, 0);
        for (SavedLedger.Spawn spawn : stored.spawns()) {
            Origin origin = new Origin(spawn.kind(), spawn.argument());
            Objects.requireNonNull(recipes.get(spawn.kind())).run(origin);
            numbers.put(origin, numbers.size());
        }
        Map<Long, LedgerEntry> made = new TreeMap<>();
        book.contents()
                .entries
                .forEach(entry -> made.put(keyOf(numbers.getOrDefault(entry.origin, -1), entry.ordinal), entry));
        List<LedgerEntry> wanted = new ArrayList<>();
        for (int at = 0; at < stored.entries().length; at += SavedLedger.ENTRY_LENGTH) {
            LedgerEntry entry = made.remove(keyOf(stored.entries()[at], stored.entries()[at + 1]));
            if (entry != null) {
                wanted.add(entry);
                handles.add(entry, stored.entries()[at + 2]);
            }
        }
        Contents contents = new Contents(wanted);
        if (!contents.fits(stored.values()) || !areOfClosedPages(made.values())) {
            throw new IllegalArgumentException(
                    "the set-up or a recipe no longer makes what it made when the game was saved");
        }
        return contents;
    }

    /** Only a whole page can go, so any other entry that a save lacks is new. */
    private static boolean areOfClosedPages(Collection<LedgerEntry> lacking) {
        Set<Object> contents = new LinkedHashSet<>();
        lacking.forEach(entry -> contents.add(entry.content));
        return lacking.stream().allMatch(entry -> entry.content instanceof Ledger || contents.contains(entry.page));
    }

    private static long keyOf(int spawn, int ordinal) {
        return (long) spawn << Integer.SIZE | Integer.toUnsignedLong(ordinal);
    }

    /** A named way to make something that a saved game can hold. */
    public final class Recipe<T> {
        private final String kind;
        private final LongFunction<T> maker;

        private Recipe(String kind, LongFunction<T> maker) {
            this.kind = kind;
            this.maker = maker;
        }

        /** Makes one. The number is saved with it, as a seed or a choice among variants. Remove what it made in the usual ways. */
        public T spawn(long argument) {
            return book.origin == Origin.UNKNOWN ? run(new Origin(kind, argument)) : maker.apply(argument);
        }

        private T run(Origin origin) {
            book.origin = origin;
            book.made = 0;
            try {
                return maker.apply(origin.argument);
            } finally {
                book.origin = Origin.UNKNOWN;
            }
        }
    }
}
