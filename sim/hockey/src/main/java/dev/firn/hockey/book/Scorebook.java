package dev.firn.hockey.book;

import dev.firn.character.state.Count;
import dev.firn.character.state.Ledger;
import dev.firn.hockey.model.PlayType;
import dev.firn.hockey.model.Player;
import dev.firn.hockey.model.Side;
import dev.firn.physics.math.Vec3;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The plays of the last frame, which are scratch, and how many of each kind each side has made. */
public final class Scorebook {
    private final Map<PlayType, Count[]> tallies = new EnumMap<>(PlayType.class);
    private final List<Entry> entries = new ArrayList<>();
    private final Vec3 puckPosition;
    private final Vec3 puckVelocity;
    private int count;

    /** It reads the two vectors whenever it writes a play. */
    public Scorebook(Ledger ledger, Vec3 puckPosition, Vec3 puckVelocity) {
        this.puckPosition = puckPosition;
        this.puckVelocity = puckVelocity;
        for (PlayType type : PlayType.values()) {
            tallies.put(type, new Count[] {ledger.count(), ledger.count()});
            entries.add(new Entry());
        }
    }

    public void turnPage() {
        count = 0;
    }

    public Entry write(PlayType type, Player player) {
        Entry entry = write(type, player.side());
        entry.player = player;
        return entry;
    }

    public Entry write(PlayType type, Side side) {
        if (count == entries.size()) {
            entries.add(new Entry());
        }
        tally(type, side).value++;
        Entry entry = entries.get(count++);
        entry.type = type;
        entry.side = side;
        entry.player = null;
        entry.other = null;
        entry.at(puckPosition);
        entry.minutes = 0;
        entry.shotKind = null;
        entry.speed = puckVelocity.length();
        entry.hitKind = null;
        entry.struck = null;
        entry.blindside = false;
        entry.infraction = null;
        return entry;
    }

    /** Credits a player if there is one of that side. */
    public Entry write(PlayType type, Side side, @Nullable Player player) {
        return player != null && player.side() == side ? write(type, player) : write(type, side);
    }

    public int size() {
        return count;
    }

    public Entry get(int index) {
        return entries.get(Objects.checkIndex(index, count));
    }

    public Count tally(PlayType type, Side side) {
        return Objects.requireNonNull(tallies.get(type))[side == Side.HOME ? 0 : 1];
    }

    /** How many more a side has than the other. */
    public int lead(PlayType type, Side side) {
        return tally(type, side).value - tally(type, side.opponent()).value;
    }
}
