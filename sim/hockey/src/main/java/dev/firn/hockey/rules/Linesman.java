package dev.firn.hockey.rules;

import dev.firn.character.state.Count;
import dev.firn.character.state.Flag;
import dev.firn.hockey.model.Rink;
import dev.firn.hockey.model.Side;
import dev.firn.hockey.puck.Possession;
import dev.firn.hockey.rink.Arena;
import dev.firn.hockey.skating.Skater;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Watches one side for offside and icing. */
public final class Linesman {
    /** The puck is in the zone once it is wholly over the far edge of the blue line, and out once it is wholly over the near one. */
    public static final double ZONE = Rink.BLUE_LINE + Rink.BLUE_LINE_WIDTH;

    /** How far behind a skater's centre a trailing skate can be. */
    private static final double TRAILING_SKATE = 0.4;

    private final Sheet sheet;
    private final Side side;
    private final Flag inZone;

    /** A delayed offside: someone was in the zone before the puck, and the side has not all come out since. */
    private final Flag delayed;

    /** The touch at which the puck left a stick in the side's own half; 0 if it did not. */
    private final Count sentFromOwnHalf;

    private final Count lastTouch;

    /** The touch at which the puck last came in offside. */
    private final Count offsideTouch;

    Linesman(Sheet sheet, Side side) {
        this.sheet = sheet;
        this.side = side;
        inZone = sheet.ledger().flag();
        delayed = sheet.ledger().flag();
        sentFromOwnHalf = sheet.ledger().count();
        lastTouch = sheet.ledger().count();
        offsideTouch = sheet.ledger().count();
    }

    /** Treats the present positions as legal. */
    void forget() {
        inZone.set(sheet.puck().depth(side) > ZONE);
        delayed.set(false);
        sentFromOwnHalf.value = 0;
        lastTouch.value = sheet.possession().touches();
    }

    /** Whether the side's skaters may be in the zone. */
    public boolean isOpen() {
        return inZone.get() && !delayed.get();
    }

    /** Whether a goal now would not count: not all have come out yet, or it is the very shot that came in offside. */
    boolean spoilsGoal() {
        return delayed.get() || offsideTouch.value == sheet.possession().touches();
    }

    /** Call it before each tick, once the sticks have acted. */
    void noteTouch(boolean shortHanded) {
        Possession possession = sheet.possession();
        if (possession.touches() != lastTouch.value) {
            lastTouch.value = possession.touches();
            boolean sent = possession.carrier() == null
                    && possession.belongsTo(side)
                    && sheet.puck().depth(side) < 0
                    && !shortHanded;
            sentFromOwnHalf.value = sent ? lastTouch.value : 0;
        }
    }

    /** A puck that has met a player is not iced. */
    void waveOffIcing() {
        sentFromOwnHalf.value = 0;
    }

    boolean isIcing() {
        return sentFromOwnHalf.value != 0
                && sheet.puck().depth(side) > Rink.GOAL_LINE + Rink.PUCK_RADIUS
                && !Arena.isOverNet(sheet.puck().position, 0);
    }

    /** Offside is called at once if the puck is carried in, and otherwise when the side plays it before all have come out. */
    boolean isOffside() {
        double depth = sheet.puck().depth(side);
        if (!inZone.get() && depth > ZONE + Rink.PUCK_RADIUS) {
            inZone.set(true);
            delayed.set(sheet.possession().belongsTo(side)
                    && isAnyoneIn(sheet.possession().carrier()));
            offsideTouch.value = delayed.get() ? sheet.possession().touches() : 0;
        } else if (depth < Rink.BLUE_LINE - Rink.PUCK_RADIUS) {
            inZone.set(false);
            delayed.set(false);
        } else if (delayed.get()) {
            delayed.set(isAnyoneIn(null));
        }
        Skater carrier = sheet.possession().carrier();
        return delayed.get() && carrier != null && carrier.side() == side;
    }

    /** Whether a skater other than this one has both skates over the line. */
    public boolean isAnyoneIn(@Nullable Skater excused) {
        List<Skater> skaters = sheet.roster().of(side);
        for (int seat = 0; seat < skaters.size(); seat++) {
            Skater skater = skaters.get(seat);
            if (skater.isOnIce() && !skater.equals(excused) && skater.depth() > ZONE + TRAILING_SKATE) {
                return true;
            }
        }
        return false;
    }
}
