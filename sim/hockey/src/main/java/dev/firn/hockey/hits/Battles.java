package dev.firn.hockey.hits;

import dev.firn.character.state.Dice;
import dev.firn.hockey.book.Scorebook;
import dev.firn.hockey.math.Flat;
import dev.firn.hockey.model.Intent;
import dev.firn.hockey.model.PlayType;
import dev.firn.hockey.model.Rink;
import dev.firn.hockey.puck.Possession;
import dev.firn.hockey.puck.Puck;
import dev.firn.hockey.rink.Arena;
import dev.firn.hockey.skating.Roster;
import dev.firn.hockey.skating.Skater;
import dev.firn.hockey.tuning.Checking;
import dev.firn.hockey.tuning.Tuning;
import dev.firn.physics.math.Vec3;

/** Battles on the boards. A carrier who is pinned can hardly move, and unless they pass, the puck comes loose: the sooner, the heavier and fresher the other is. */
public final class Battles {
    private final Roster roster;
    private final Puck puck;
    private final Possession possession;
    private final Scorebook book;
    private final Dice dice;
    private final Vec3 outward = new Vec3();
    private final Vec3 way = new Vec3();
    private final Vec3 push = new Vec3();

    public Battles(Roster roster, Puck puck, Possession possession, Scorebook book, Dice dice) {
        this.roster = roster;
        this.puck = puck;
        this.possession = possession;
        this.book = book;
        this.dice = dice;
    }

    /** Call it in each live frame, with every skater's intent. */
    public void fight(Intent[] intents) {
        Skater carrier = possession.carrier();
        if (carrier == null || Rink.clearance(carrier.position.x, carrier.position.z) > Checking.PINNING_CLEARANCE) {
            return;
        }
        Skater rival = roster.closest(carrier.side().opponent(), carrier.position);
        Arena.outward(carrier.position, outward);
        if (rival == null
                || Flat.way(rival.position, carrier.position, way) > Checking.PINNING_DISTANCE
                || way.dot(outward) < 0.3
                || intents[rival.index()].readMove(push).dot(way) < 0.3) {
            return;
        }
        if (carrier.pinned.value == 0) {
            book.write(PlayType.PIN, rival).other = carrier;
        }
        carrier.pinned.value = Checking.PIN_FRAMES;
        if (dice.chance(Checking.BATTLE_RATE * Tuning.FRAME_SECONDS * strength(rival) / strength(carrier))) {
            possession.release();
            puck.setVelocity(Flat.offset(
                    way.zero(), outward, 0, dice.chance(0.5) ? Checking.SQUIRT_SPEED : -Checking.SQUIRT_SPEED));
        }
    }

    private static double strength(Skater skater) {
        return skater.humanoid().mass() * (1 + skater.energy());
    }
}
