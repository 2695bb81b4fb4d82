package dev.firn.hockey.skating;

import dev.firn.hockey.model.Side;

/** Who plays where among those of a side who are on the ice. Scratch. */
public final class Lineup {
    /** The forwards, the centre first, and then the defence. */
    private final Skater[] order;

    private int count;
    private int forwards;

    public Lineup(Roster roster) {
        order = roster.of(Side.HOME).toArray(new Skater[0]);
    }

    /** The extra attacker is the last of the forwards. */
    public Lineup fill(Roster roster, Side side) {
        Skater extra = roster.extraAttacker(side);
        int regulars = roster.onIce(side) - (extra.isOnIce() ? 1 : 0);
        int firstDefender = regulars - Roster.defenders(regulars);
        forwards = firstDefender + (extra.isOnIce() ? 1 : 0);
        count = roster.onIce(side);
        order[firstDefender] = extra;
        for (int seat = 0, seen = 0; seat < roster.perTeam; seat++) {
            Skater skater = roster.of(side).get(seat);
            if (skater.isOnIce()) {
                order[seen < firstDefender ? seen : seen - firstDefender + forwards] = skater;
                seen++;
            }
        }
        return this;
    }

    public int size() {
        return count;
    }

    public Skater get(int place) {
        return order[place];
    }

    public boolean isForward(int place) {
        return place < forwards;
    }

    /** Their lane across the rink, from −1 to 1. Of an odd number, the first has the middle. */
    public double lane(int place) {
        int size = isForward(place) ? forwards : count - forwards;
        int rank = (isForward(place) ? place : place - forwards) + (size % 2 == 0 ? 1 : 0);
        int step = (rank + 1) / 2;
        int steps = size / 2;
        return step == 0 ? 0 : (rank % 2 == 1 ? -1.0 : 1.0) * step / steps;
    }
}
