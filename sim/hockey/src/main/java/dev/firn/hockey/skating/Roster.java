package dev.firn.hockey.skating;

import dev.firn.hockey.model.Side;
import dev.firn.hockey.state.Ledger;
import dev.firn.physics.World;
import java.util.ArrayList;
import java.util.List;

/** All the skaters of a match, the home side first. */
public final class Roster {
    private final int perTeam;
    private final List<Skater> skaters = new ArrayList<>();

    public Roster(World world, Ledger ledger, int perTeam) {
        this.perTeam = perTeam;
        for (Side side : Side.values()) {
            for (int slot = 0; slot < perTeam; slot++) {
                skaters.add(new Skater(world, ledger, side, slot));
            }
        }
    }

    public int perTeam() {
        return perTeam;
    }

    public int size() {
        return skaters.size();
    }

    public Skater get(int index) {
        return skaters.get(index);
    }

    public Skater get(Side side, int slot) {
        return skaters.get(index(side, slot));
    }

    public int indexOf(Skater skater) {
        return index(skater.side(), skater.slot());
    }

    public void sense() {
        for (int i = 0; i < size(); i++) {
            get(i).sense();
        }
    }

    private int index(Side side, int slot) {
        return side == Side.HOME ? slot : perTeam + slot;
    }
}
