package dev.firn.hockey.puck;

import dev.firn.character.state.Count;
import dev.firn.character.state.Dice;
import dev.firn.character.state.Ledger;
import dev.firn.hockey.book.Scorebook;
import dev.firn.hockey.math.Flat;
import dev.firn.hockey.model.Action;
import dev.firn.hockey.model.Intent;
import dev.firn.hockey.model.PlayType;
import dev.firn.hockey.model.Rink;
import dev.firn.hockey.skating.Blade;
import dev.firn.hockey.skating.Roster;
import dev.firn.hockey.skating.Skater;
import dev.firn.hockey.tuning.Tuning.Handling;
import dev.firn.hockey.tuning.Tuning.Officiating;
import dev.firn.hockey.tuning.Tuning.Skating;
import dev.firn.physics.math.Scalars;
import dev.firn.physics.math.Vec3;
import java.util.Arrays;
import java.util.List;

/** Passes, shots, pokes and draws. Each strays a little from its aim, for bots and people alike. */
public final class Stickwork {
    /** Is told of a poke that took the skates and not the puck. */
    public interface Trips {
        void trip(Skater offender, Skater victim);
    }

    private final Roster roster;
    private final Puck puck;
    private final Possession possession;
    private final Scorebook book;
    private final Dice dice;
    private final Trips trips;
    private final Aim helper;

    /** Frames until each skater may poke again. */
    private final Count[] pokeWait;

    private final Intent assisted = new Intent();
    private final Vec3 aim = new Vec3();
    private final Vec3 point = new Vec3();

    public Stickwork(
            Ledger ledger, Roster roster, Puck puck, Possession possession, Scorebook book, Dice dice, Trips trips) {
        this.roster = roster;
        this.puck = puck;
        this.possession = possession;
        this.book = book;
        this.dice = dice;
        this.trips = trips;
        helper = new Aim(puck);
        pokeWait = new Count[roster.size()];
        Arrays.setAll(pokeWait, i -> ledger.count());
    }

    /**
     * Carries out one intent for each skater. A poke before the drop is wasted, and costs the draw.
     *
     * @param drawing whether the puck has just been dropped
     */
    public void act(Intent[] intents, boolean live, boolean drawing) {
        Skater carrier = possession.carrier();
        if (carrier != null && live) {
            send(carrier, intents[carrier.index()]);
        }
        int touches = possession.touches();
        // The order is random, so that neither side always wins ties.
        int first = dice.chance(0.5) ? 0 : intents.length / 2;
        for (int turn = 0; turn < intents.length; turn++) {
            Skater skater = roster.get((first + turn) % intents.length);
            Count wait = pokeWait[skater.index()];
            wait.runDown();
            if (intents[skater.index()].action() == Action.POKE
                    && wait.value == 0
                    && skater.isUpright()
                    && !possession.isCarrier(skater)) {
                wait.value = Handling.POKE_FRAMES;
                skater.blade.begin(Action.POKE);
                if (live && possession.touches() == touches) {
                    poke(skater, intents[skater.index()], drawing);
                }
            }
        }
    }

    private void send(Skater skater, Intent given) {
        Action action = given.action();
        if (action != Action.PASS && action != Action.SHOOT) {
            return;
        }
        Intent intent = given.readAim(aim).isZero() ? assist(skater, given) : given;
        intent.readAim(aim);
        if (action == Action.PASS) {
            Flat.turn(aim, dice.scatter() * Handling.PASS_SCATTER)
                    .scale(Scalars.lerp(Handling.SOFTEST_PASS, Handling.HARDEST_PASS, intent.power()));
        } else {
            double speed = Aim.shotSpeed(skater, intent.power(), aim);
            Flat.turn(aim, dice.scatter() * Handling.SHOT_SCATTER).y =
                    Math.max(0, intent.lift() * Handling.STEEPEST_SHOT + dice.scatter() * Handling.LIFT_SCATTER);
            aim.scale(speed / aim.length());
        }
        possession.send(skater, aim, action == Action.PASS);
        skater.blade.begin(action);
        book.write(action == Action.PASS ? PlayType.PASS : PlayType.ATTEMPT, skater);
    }

    /** A shot goes high, to the side that the skater is moving to; a pass to the teammate most in line with the move. */
    private Intent assist(Skater skater, Intent given) {
        if (given.readMove(aim).normalize() == 0) {
            aim.set(skater.heading);
        }
        assisted.clear().aim(aim.x, aim.z).power(0.7);
        if (given.action() == Action.SHOOT) {
            if (puck.depth(skater.side()) > 0 && puck.depth(skater.side()) < Rink.GOAL_LINE) {
                helper.shot(
                        skater,
                        Math.copySign(Rink.GOAL_HALF_WIDTH - Handling.CORNER_INSET, aim.z),
                        Rink.GOAL_HEIGHT - 1.5 * Handling.CORNER_INSET,
                        0,
                        assisted);
            }
            return assisted;
        }
        double best = Double.NEGATIVE_INFINITY;
        List<Skater> mates = roster.of(skater.side());
        for (int seat = 0; seat < mates.size(); seat++) {
            Skater mate = mates.get(seat);
            double merit = -Flat.way(skater.position, mate.position, point) + 15 * point.dot(aim);
            if (!mate.equals(skater) && mate.isUpright() && merit > best) {
                best = merit;
                helper.pass(mate, 0, assisted);
            }
        }
        return assisted;
    }

    private void poke(Skater skater, Intent intent, boolean drawing) {
        Blade.pivot(skater, point);
        if (drawing) {
            if (possession.sender() == null && Flat.distance(point, puck.position) < Handling.POKE_REACH) {
                Flat.turn(aim.set(-skater.side().direction(), 0, 0), dice.between(-0.7, 0.7));
                possession.send(skater, aim.scale(Officiating.DRAW_SPEED), false);
            }
            return;
        }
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
            trips.trip(skater, carrier);
        } else if (toSkates > Skating.LEG_RADIUS
                && puck.position.y < Handling.CATCH_HEIGHT
                && Flat.distanceToSegment(puck.position, point, aim, Handling.POKE_REACH) < Handling.POKE_WIDTH) {
            possession.send(skater, aim.scale(Handling.POKE_SPEED).addScaled(puck.velocity, 0.5), false);
            if (carrier != null) {
                book.write(PlayType.POKE, skater).other = carrier;
            }
        }
    }
}
