package dev.firn.hockey.ai;

import dev.firn.character.state.Count;
import dev.firn.character.state.Flag;
import dev.firn.character.state.Ledger;
import dev.firn.hockey.math.Flat;
import dev.firn.hockey.model.Action;
import dev.firn.hockey.model.Intent;
import dev.firn.hockey.model.Knob;
import dev.firn.hockey.model.Rink;
import dev.firn.hockey.model.Side;
import dev.firn.hockey.model.Tactics;
import dev.firn.hockey.puck.Possession;
import dev.firn.hockey.rules.Linesman;
import dev.firn.hockey.rules.Referee;
import dev.firn.hockey.rules.Sheet;
import dev.firn.hockey.skating.Blade;
import dev.firn.hockey.skating.Lineup;
import dev.firn.hockey.skating.Skater;
import dev.firn.hockey.tuning.Tuning;
import dev.firn.hockey.tuning.Tuning.Checking;
import dev.firn.hockey.tuning.Tuning.Handling;
import dev.firn.hockey.tuning.Tuning.Officiating;
import dev.firn.hockey.tuning.Tuning.Routes;
import dev.firn.hockey.tuning.Tuning.Skating;
import dev.firn.physics.math.Scalars;
import dev.firn.physics.math.Vec3;
import java.util.Arrays;

/** One side's bots. They act only through intents, as a person does. */
public final class Bots {
    private static final int NOBODY = -1;

    private final Side side;
    private final Sheet sheet;
    private final Referee referee;
    private final Scout scout;
    private final Steering steering;
    private final Positions positions;
    private final Playmaker playmaker;
    private final Lineup lineup;
    private final double pokeRate;
    private final double checkShare;
    private final double drawSeconds;
    private final int forecheckers;

    /** By seat. */
    private final Vec3[] spots;

    /** The indices of the skater who goes for the puck, and of a second on the forecheck. */
    private final Count chaser;

    private final Count second;
    private final Flag checking;
    private final Count wait;
    private final Count plannedTouch;
    private final Count drawFrame;
    private final Vec3 point = new Vec3();
    private final Vec3 way = new Vec3();

    public Bots(Sheet sheet, Referee referee, Side side, Tactics tactics) {
        this.side = side;
        this.sheet = sheet;
        this.referee = referee;
        scout = new Scout(sheet, side);
        steering = new Steering(sheet.roster(), tactics);
        positions = new Positions(sheet, referee, scout, side, tactics);
        playmaker = new Playmaker(sheet, referee, scout, steering, side, tactics);
        lineup = new Lineup(sheet.roster());
        pokeRate = tactics.get(Knob.POKE_RATE);
        checkShare = tactics.get(Knob.CHECK_SHARE);
        drawSeconds = tactics.get(Knob.DRAW_SECONDS);
        forecheckers = (int) tactics.get(Knob.FORECHECKERS);
        Ledger ledger = sheet.ledger();
        spots = new Vec3[sheet.roster().of(side).size()];
        Arrays.setAll(spots, seat -> ledger.vector());
        chaser = ledger.count();
        second = ledger.count();
        checking = ledger.flag();
        wait = ledger.count();
        plannedTouch = ledger.count();
        drawFrame = ledger.count();
    }

    /** Call it once in each live frame, before any {@link #decide}. */
    public void think() {
        if (referee.isDrawing() && referee.drawAge() == 0) {
            drawFrame.value = (int) (drawSeconds * sheet.dice().between(0.5, 1.5) * Tuning.FRAME_RATE);
        }
        if (--wait.value <= 0 || plannedTouch.value != sheet.possession().touches()) {
            wait.value = Routes.PLAN_FRAMES;
            plan();
        }
    }

    public void decide(Skater skater, Intent out) {
        out.clear();
        if (referee.isDrawing()) {
            boolean centre = Flat.distance(skater.position, sheet.puck().position) < 2 * Officiating.CENTRE_DISTANCE;
            out.action(centre && referee.drawAge() == drawFrame.value ? Action.POKE : Action.NONE);
        } else if (sheet.possession().isCarrier(skater)) {
            playmaker.play(skater, out);
        } else if (skater.index() == chaser.value || skater.index() == second.value) {
            chase(skater, out);
        } else {
            steering.takeUp(skater, spots[skater.seat], sheet.puck().position, out);
            considerPoking(skater, out);
        }
    }

    private void plan() {
        Possession possession = sheet.possession();
        Skater carrier = possession.carrier();
        if (plannedTouch.value != possession.touches()) {
            plannedTouch.value = possession.touches();
            checking.set(sheet.dice().chance(checkShare));
        }
        boolean ours = carrier != null
                ? carrier.side() == side
                : possession.isPassOf(side)
                        || (possession.belongsTo(side) && referee.linesman(side).isOpen());
        lineup.fill(sheet.roster(), side);
        for (int place = 0; place < lineup.size(); place++) {
            positions.find(lineup, place, ours, spots[lineup.get(place).seat]);
        }
        boolean farZone = sheet.puck().depth(side) > Linesman.ZONE;
        boolean mustTagUp = farZone && referee.isZoneClosed(side);
        int chasers = carrier != null && farZone
                ? (referee.discipline.isShortHanded(side) ? Math.min(1, forecheckers) : forecheckers)
                : 1;
        chaser.value = (carrier != null && ours) || mustTagUp || chasers == 0 ? NOBODY : quickest(NOBODY);
        second.value = chaser.value != NOBODY && chasers > 1 ? quickest(chaser.value) : NOBODY;
    }

    /**
     * The skater who should go for the puck. Defenders are slow to leave their posts for a carrier, and the present
     * chaser keeps the job unless another is clearly quicker.
     */
    private int quickest(int excluded) {
        int quickest = NOBODY;
        double least = Double.POSITIVE_INFINITY;
        boolean upIce = sheet.possession().carrier() != null && sheet.puck().depth(side) > -Linesman.ZONE;
        for (int place = 0; place < lineup.size(); place++) {
            Skater skater = lineup.get(place);
            if (skater.isUpright() && skater.index() != excluded) {
                double seconds = scout.intercept(skater, point) + (upIce && !lineup.isForward(place) ? 1.5 : 0);
                seconds += (sheet.possession().isRecovering(skater) ? 0.7 : 0)
                        - (skater.index() == chaser.value ? 0.15 : 0);
                if (seconds < least) {
                    least = seconds;
                    quickest = skater.index();
                }
            }
        }
        return quickest;
    }

    private void chase(Skater skater, Intent out) {
        Skater carrier = sheet.possession().carrier();
        if (carrier == null) {
            double seconds = scout.intercept(skater, point);
            if (sheet.possession().isPassOf(side)
                    && seconds > 0
                    && Flat.distance(point, way.set(skater.position).addScaled(skater.velocity, seconds))
                            < Handling.CARRY_REACH) {
                // The pass will reach them on their present course.
                Flat.way(skater.position, sheet.puck().position, way);
                way.scale(Flat.length(skater.velocity) < 2 ? 0.02 : 0);
                out.move(way.x, way.z);
            } else {
                steering.rush(skater, point, 1, null, out);
            }
            return;
        }
        double distance = Flat.distance(skater.position, carrier.position);
        double lead = Math.min(1, distance / (Skating.TOP_SPEED + 2));
        if (checking.get() && !isFacingBoards(carrier)) {
            steering.rush(skater, point.set(carrier.position).addScaled(carrier.velocity, lead), 1, carrier, out);
        } else {
            // Between the puck and the net, a stick's length off.
            point.set(sheet.puck().position).addScaled(carrier.velocity, lead + 0.15);
            Flat.way(point, way.set(-side.direction() * Rink.GOAL_LINE, 0, 0), way);
            steering.rush(skater, point.addScaled(way, Handling.CARRY_REACH), Scalars.ramp(distance, 1, 3), null, out);
            out.stop(out.isStopping() || (distance < 3 && closingSpeed(skater, carrier) > Checking.STAGGER_SEVERITY));
        }
        considerPoking(skater, out);
    }

    private double closingSpeed(Skater skater, Skater carrier) {
        Flat.way(skater.position, carrier.position, way);
        return way.dot(skater.velocity) - Math.max(0, way.dot(carrier.velocity));
    }

    private boolean isFacingBoards(Skater carrier) {
        Flat.offset(point.set(carrier.position), carrier.heading, 0.5, 0);
        return Rink.clearance(point.x, point.z) < 0.3;
    }

    private void considerPoking(Skater skater, Intent out) {
        Skater carrier = sheet.possession().carrier();
        if (carrier != null
                && carrier.side() != side
                && Flat.way(Blade.pivot(skater, point), sheet.puck().position, way) < Handling.POKE_REACH + 0.15
                && way.dot(skater.heading) > 0
                && sheet.dice().chance(pokeRate * Tuning.FRAME_SECONDS)) {
            out.action(Action.POKE);
        }
    }
}
