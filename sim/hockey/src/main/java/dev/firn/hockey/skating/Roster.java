package dev.firn.hockey.skating;

import dev.firn.character.rig.Humanoid;
import dev.firn.character.state.Ledger;
import dev.firn.hockey.math.Flat;
import dev.firn.hockey.model.Rink;
import dev.firn.hockey.model.Side;
import dev.firn.hockey.tuning.Skating;
import dev.firn.physics.World;
import dev.firn.physics.math.Vec3;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Every skater, the home side first. Each side's last is the extra attacker, who plays only in place of the goalie. */
public final class Roster {
    public final List<Skater> all;
    public final int perTeam;
    private final List<Skater> home;
    private final List<Skater> away;

    public Roster(World world, Ledger ledger, int perTeam) {
        this.perTeam = perTeam;
        Humanoid forward = Humanoid.of(Skating.HEIGHT, Skating.FORWARD_MASS);
        Humanoid defender = Humanoid.of(Skating.HEIGHT, Skating.DEFENCE_MASS);
        List<Skater> skaters = new ArrayList<>();
        for (Side side : Side.values()) {
            for (int seat = 0; seat <= perTeam; seat++) {
                skaters.add(new Skater(
                        world,
                        ledger,
                        side,
                        skaters.size(),
                        seat,
                        isDefenceSeat(seat) ? defender : forward,
                        isDefenceSeat(seat)));
            }
        }
        all = List.copyOf(skaters);
        home = List.copyOf(all.subList(0, perTeam + 1));
        away = List.copyOf(all.subList(perTeam + 1, all.size()));
    }

    public int size() {
        return all.size();
    }

    public Skater get(int index) {
        return all.get(index);
    }

    /** The skater at an index, or null for −1. */
    public @Nullable Skater find(int index) {
        return index < 0 ? null : all.get(index);
    }

    public List<Skater> of(Side side) {
        return side == Side.HOME ? home : away;
    }

    public Skater extraAttacker(Side side) {
        return of(side).get(perTeam);
    }

    public int onIce(Side side) {
        int count = 0;
        for (int seat = 0; seat <= perTeam; seat++) {
            count += of(side).get(seat).isOnIce() ? 1 : 0;
        }
        return count;
    }

    /** How far the nearest of a side's skaters will be from a point after so long. */
    public double nearest(Side side, Vec3 at, double seconds) {
        double least = 2 * Rink.HALF_LENGTH;
        for (int seat = 0; seat <= perTeam; seat++) {
            Skater skater = of(side).get(seat);
            if (skater.isOnSkates()) {
                least = Math.min(
                        least,
                        Flat.distance(
                                at,
                                skater.position.x + skater.velocity.x * seconds,
                                skater.position.z + skater.velocity.z * seconds));
            }
        }
        return least;
    }

    /** The upright skater of a side who is nearest to a point. */
    public @Nullable Skater closest(Side side, Vec3 at) {
        Skater closest = null;
        for (int seat = 0; seat <= perTeam; seat++) {
            Skater skater = of(side).get(seat);
            if (skater.isUpright()
                    && (closest == null || Flat.distance(skater.position, at) < Flat.distance(closest.position, at))) {
                closest = skater;
            }
        }
        return closest;
    }

    /** How many of so many skaters play defence. */
    public static int defenders(int skaters) {
        return skaters < 2 ? 0 : Math.max(1, (2 * skaters + 2) / 5);
    }

    private boolean isDefenceSeat(int seat) {
        return seat < perTeam && seat >= perTeam - defenders(perTeam);
    }
}
