package dev.firn.hockey.puck;

import dev.firn.character.state.Count;
import dev.firn.character.state.Dice;
import dev.firn.character.state.Ledger;
import dev.firn.hockey.book.Scorebook;
import dev.firn.hockey.math.Flat;
import dev.firn.hockey.model.Action;
import dev.firn.hockey.model.Intent;
import dev.firn.hockey.model.PlayType;
import dev.firn.hockey.model.Rule;
import dev.firn.hockey.skating.Blade;
import dev.firn.hockey.skating.Roster;
import dev.firn.hockey.skating.Skater;
import dev.firn.hockey.tuning.Handling;
import dev.firn.physics.math.Vec3;
import java.util.Arrays;

/** What skaters without the puck do with their sticks: pokes, stick checks and draws. Each strays a little from its aim. */
public final class Stickwork {
    /** Is told of a stick that took the skater and not the puck. */
    public interface StickFouls {
        /** The rule is tripping, hooking or slashing. */
        void foul(Rule rule, Skater offender, Skater victim);
    }

    private final Roster roster;
    private final Puck puck;
    private final Possession possession;
    private final Draw draw;
    private final Scorebook book;
    private final Dice dice;
    private final StickFouls fouls;

    /** Frames until each skater may jab again. */
    private final Count[] waits;

    private final Vec3 aim = new Vec3();
    private final Vec3 point = new Vec3();
    private final Vec3 target = new Vec3();

    public Stickwork(
            Ledger ledger,
            Roster roster,
            Puck puck,
            Possession possession,
            Scorebook book,
            Dice dice,
            StickFouls fouls) {
        this.roster = roster;
        this.puck = puck;
        this.possession = possession;
        this.book = book;
        this.dice = dice;
        this.fouls = fouls;
        draw = new Draw(ledger, roster, puck, possession, dice);
        waits = new Count[roster.size()];
        Arrays.setAll(waits, i -> ledger.count());
    }

    /**
     * Carries out one intent for each skater. A poke before the drop is wasted, and costs the draw.
     *
     * @param drawAge the frames since the puck was dropped, or −1 once the draw is over
     */
    public void act(Intent[] intents, boolean live, int drawAge) {
        draw.begin(drawAge);
        int touches = possession.touches();
        // The order is random, so that neither side always wins ties.
        int first = dice.chance(0.5) ? 0 : intents.length / 2;
        for (int turn = 0; turn < intents.length; turn++) {
            Skater skater = roster.get((first + turn) % intents.length);
            Intent intent = intents[skater.index()];
            Count wait = waits[skater.index()];
            wait.runDown();
            boolean jabs = intent.action() == Action.POKE || intent.action() == Action.STICK_CHECK;
            if (jabs && wait.value == 0 && skater.canUseStick() && !possession.isCarrier(skater)) {
                wait.value = Handling.POKE_FRAMES;
                skater.blade.begin(Action.POKE);
                if (drawAge >= 0) {
                    draw.offer(skater, intent, drawAge);
                } else if (live && possession.touches() == touches) {
                    jab(skater, intent);
                }
            }
        }
        draw.decide(drawAge);
    }

    private void jab(Skater skater, Intent intent) {
        Blade.pivot(skater, point);
        if (intent.action() == Action.POKE) {
            poke(skater, intent);
        } else {
            checkStick(skater);
        }
    }

    private void poke(Skater skater, Intent intent) {
        if (intent.readAim(aim).isZero()) {
            Flat.way(point, puck.position, aim);
        }
        Flat.turn(aim, dice.scatter() * Handling.POKE_SCATTER);
        Skater carrier = possession.carrier();
        if (aim.dot(skater.heading) < 0 || (carrier != null && carrier.side() == skater.side())) {
            return;
        }
        double toPuck = Math.min(Handling.POKE_REACH, Flat.distance(point, puck.position));
        double toSkates = carrier == null
                ? Double.POSITIVE_INFINITY
                : Flat.distanceToSegment(carrier.position, point, aim, toPuck);
        if (carrier != null && toSkates < Handling.TRIP_WIDTH && Flat.length(carrier.velocity) > Handling.TRIP_SPEED) {
            fouls.foul(Rule.TRIPPING, skater, carrier);
        } else if (toSkates > Handling.SHIELD_WIDTH
                && puck.position.y < Handling.CATCH_HEIGHT
                && Flat.distanceToSegment(puck.position, point, aim, Handling.POKE_REACH) < Handling.POKE_WIDTH) {
            possession.send(skater, aim.scale(Handling.POKE_SPEED).addScaled(puck.velocity, 0.5), Action.NONE);
            if (carrier != null) {
                book.write(PlayType.POKE, skater).other = carrier;
            }
        }
    }

    /** It goes for the lower half of the shaft, and lands wherever it does. */
    private void checkStick(Skater skater) {
        Skater victim = roster.closest(skater.side().opponent(), point);
        if (victim == null) {
            return;
        }
        double share = 0.7 + 0.6 * dice.scatter();
        target.setLerp(Blade.pivot(victim, target), victim.blade.position, Math.min(1, share));
        double distance = Flat.way(point, target, aim);
        if (aim.dot(skater.heading) < 0) {
            return;
        }
        if (Flat.distanceToSegment(victim.position, point, aim, Math.min(distance, Handling.STICK_CHECK_REACH))
                < Handling.HOOK_WIDTH) {
            if (Flat.length(victim.velocity) > Handling.TRIP_SPEED) {
                fouls.foul(Rule.HOOKING, skater, victim);
            }
        } else if (distance < Handling.STICK_CHECK_REACH) {
            if (share < Handling.SLASHING_SHARE) {
                fouls.foul(Rule.SLASHING, skater, victim);
            } else if (possession.isCarrier(victim)) {
                possession.send(skater, target.set(puck.velocity), Action.NONE);
                book.write(PlayType.POKE, skater).other = victim;
            }
            possession.tieUp(victim);
        }
    }
}
