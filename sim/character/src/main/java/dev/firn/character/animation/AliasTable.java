package dev.firn.character.animation;

import dev.firn.character.check.Check;
import dev.firn.character.rig.Retargeter;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/**
 * Which clip each name plays. A name with dots that is not in the table falls back to what is before its last dot, so that
 * {@code run.uphill} plays {@code run}; failing that, the first entry plays. Immutable: each method returns a changed copy.
 */
public final class AliasTable {
    record Entry(String alias, Clip clip, boolean loops, double fadeSeconds) {}

    final List<Entry> entries;

    private AliasTable(List<Entry> entries) {
        this.entries = entries;
    }

    /** One with no entries. */
    public static AliasTable empty() {
        return new AliasTable(List.of());
    }

    /**
     * Maps a name to a looping clip, which starts with a crossfade of this length. It replaces an entry of that name.
     */
    public AliasTable loop(String alias, Clip clip, double fadeSeconds) {
        return with(new Entry(alias, clip, true, fadeSeconds));
    }

    /** Like {@link #loop}, but the clip plays once and holds its end. */
    public AliasTable once(String alias, Clip clip, double fadeSeconds) {
        return with(new Entry(alias, clip, false, fadeSeconds));
    }

    /** The same table with every clip {@linkplain Clip#retargeted retargeted}. */
    public AliasTable retargeted(Retargeter retargeter) {
        return new AliasTable(entries.stream()
                .map(entry -> new Entry(
                        entry.alias(), entry.clip().retargeted(retargeter), entry.loops(), entry.fadeSeconds()))
                .collect(Collectors.toList()));
    }

    /** The name whose clip plays for this one. */
    public String resolve(String alias) {
        return entries.get(indexOf(alias)).alias();
    }

    int indexOf(String alias) {
        if (entries.isEmpty()) {
            throw new IllegalArgumentException("the alias table has no entries");
        }
        int best = 0;
        int longest = 0;
        for (int i = 0; i < entries.size(); i++) {
            String known = entries.get(i).alias();
            if (known.length() > longest
                    && alias.startsWith(known)
                    && (alias.length() == known.length() || alias.charAt(known.length()) == '.')) {
                best = i;
                longest = known.length();
            }
        }
        return best;
    }

    private AliasTable with(Entry entry) {
        Check.within("fadeSeconds", entry.fadeSeconds(), 0, 60);
        List<Entry> changed = new ArrayList<>(entries);
        changed.replaceAll(old -> old.alias().equals(entry.alias()) ? entry : old);
        if (!changed.contains(entry)) {
            changed.add(entry);
        }
        return new AliasTable(List.copyOf(changed));
    }
}
