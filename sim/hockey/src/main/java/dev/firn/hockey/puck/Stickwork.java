package dev.firn.hockey.puck;

import dev.firn.hockey.math.Scalars;
import dev.firn.hockey.math.Vec2;
import dev.firn.hockey.model.Action;
import dev.firn.hockey.model.Intent;
import dev.firn.hockey.skating.Roster;
import dev.firn.hockey.skating.Skater;
import dev.firn.hockey.state.Count;
import dev.firn.hockey.state.Dice;
import dev.firn.hockey.state.Ledger;
import dev.firn.hockey.tuning.Tuning.Stick;
import java.util.ArrayList;
import java.util.List;

/** Passes, shots and pokes. Each strays a little from its aim, for bots and people alike. */
public final class Stickwork {
    private final Roster roster;
    private final Puck puck;
    private final Possession possession;
    private final Dice dice;

    /** Frames until each skater may poke again. */
    private final List<Count> pokeWait = new ArrayList<>();

    private final Vec2 aim = new Vec2();

    public Stickwork(Ledger ledger, Roster roster, Puck puck, Possession possession, Dice dice) {
        this.roster = roster;
        this.puck = puck;
        this.possession = possession;
        this.dice = dice;
        for (int i = 0; i < roster.size(); i++) {
            pokeWait.add(ledger.count());
        }
    }

    /** How fast a shot of this power leaves the forehand. */
    public static double shotSpeed(double power) {
        return Scalars.lerp(Stick.SOFTEST_SHOT, Stick.HARDEST_SHOT, power);
    }

    /** Carries out one intent for each skater. The carrier goes first, so that neither side wins ties by its number. */
    public void act(Intent[] intents) {
        Skater carrier = possession.carrier();
        if (carrier != null) {
            send(carrier, intents[roster.indexOf(carrier)]);
        }
        for (int i = 0; i < roster.size(); i++) {
            Count wait = pokeWait.get(i);
            wait.runDown();
            if (intents[i].action() == Action.POKE && wait.value == 0 && !possession.isCarrier(roster.get(i))) {
                wait.value = Stick.POKE_FRAMES;
                poke(roster.get(i), intents[i]);
            }
        }
    }

    private void send(Skater skater, Intent intent) {
        if (intent.action() == Action.PASS) {
            takeAim(skater, intent, Stick.PASS_SCATTER);
            strike(aim.scale(Scalars.lerp(Stick.SOFTEST_PASS, Stick.HARDEST_PASS, intent.power())), 0);
        } else if (intent.action() == Action.SHOOT) {
            takeAim(skater, intent, Stick.SHOT_SCATTER);
            double backward = Math.max(0, -aim.dot(skater.heading));
            double speed = shotSpeed(intent.power()) * Scalars.lerp(1, Stick.BACKHAND, backward);
            double slope = Math.max(0, intent.lift() * Stick.STEEPEST_SHOT + dice.scatter() * Stick.LIFT_SCATTER);
            double level = speed / Math.sqrt(1 + slope * slope);
            strike(aim.scale(level), level * slope);
        }
    }

    private void poke(Skater skater, Intent intent) {
        takeAim(skater, intent, Stick.POKE_SCATTER);
        if (aim.dot(skater.heading) > 0
                && puck.height() < Stick.CATCH_HEIGHT
                && puck.position.distanceToSegment(skater.position, aim, Stick.POKE_REACH) < Stick.POKE_WIDTH) {
            strike(aim.scale(Stick.POKE_SPEED).addScaled(puck.velocity, 1), puck.climb());
        }
    }

    private void takeAim(Skater skater, Intent intent, double scatter) {
        if (aim.set(intent.aimX(), intent.aimZ()).normalize() == 0) {
            aim.set(skater.heading);
        }
        aim.turn(dice.scatter() * scatter);
    }

    private void strike(Vec2 velocity, double climb) {
        possession.release();
        puck.setVelocity(velocity, climb);
    }
}
