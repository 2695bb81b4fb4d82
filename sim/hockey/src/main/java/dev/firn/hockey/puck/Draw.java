package dev.firn.hockey.puck;

import dev.firn.character.state.Count;
import dev.firn.character.state.Dice;
import dev.firn.character.state.Ledger;
import dev.firn.character.state.Real;
import dev.firn.hockey.math.Flat;
import dev.firn.hockey.model.Action;
import dev.firn.hockey.model.Intent;
import dev.firn.hockey.skating.Blade;
import dev.firn.hockey.skating.Roster;
import dev.firn.hockey.skating.Skater;
import dev.firn.hockey.tuning.Handling;
import dev.firn.hockey.tuning.Officiating;
import dev.firn.hockey.tuning.Shooting;
import dev.firn.physics.math.Scalars;
import dev.firn.physics.math.Vec3;

/** The contest of a faceoff. A stick is worth most if it comes as the puck does and pulls back to the backhand, but luck has a share, so no reaction is sure to win. */
public final class Draw {
    private final Roster roster;
    private final Puck puck;
    private final Possession possession;
    private final Dice dice;

    /** The best stick so far: its owner's index or −1, its worth, and where it sends the puck. */
    private final Count leader;

    private final Real best;
    private final Vec3 way;
    private final Vec3 aim = new Vec3();

    public Draw(Ledger ledger, Roster roster, Puck puck, Possession possession, Dice dice) {
        this.roster = roster;
        this.puck = puck;
        this.possession = possession;
        this.dice = dice;
        leader = ledger.count();
        best = ledger.real();
        way = ledger.vector();
    }

    /** Call it first in each frame of a draw, with the frames since the drop. */
    void begin(int age) {
        leader.value = age == 0 ? -1 : leader.value;
    }

    void offer(Skater skater, Intent intent, int age) {
        if (Flat.distance(Blade.pivot(skater, aim), puck.position) > Handling.POKE_REACH) {
            return;
        }
        if (intent.readAim(aim).isZero()) {
            Flat.turn(aim.set(-skater.side().direction(), 0, 0), dice.between(-0.7, 0.7));
        }
        double strongest = -0.85 * aim.dot(skater.heading) - 0.5 * Flat.leftward(skater.heading, aim);
        double timing = Math.max(0, 1 - Math.abs(age - Shooting.BEST_DRAW_FRAME) / Shooting.DRAW_WINDOW);
        double worth = timing * Scalars.lerp(Shooting.WEAKEST_DRAW, 1, (1 + strongest) / 2)
                + Shooting.DRAW_LUCK * dice.scatter();
        if (leader.value < 0 || worth > best.value) {
            leader.value = skater.index();
            best.value = worth;
            way.set(aim);
        }
    }

    void decide(int age) {
        Skater winner = roster.find(leader.value);
        if (winner != null && age >= Shooting.DRAW_DECIDED_FRAME && possession.sender() == null) {
            Flat.turn(aim.set(way), Handling.POKE_SCATTER * dice.scatter());
            possession.send(winner, aim.scale(Officiating.DRAW_SPEED), Action.NONE);
        }
    }
}
