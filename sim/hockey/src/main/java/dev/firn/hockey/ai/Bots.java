package dev.firn.hockey.ai;

import dev.firn.character.state.Count;
import dev.firn.character.state.Ledger;
import dev.firn.character.state.Real;
import dev.firn.hockey.math.Flat;
import dev.firn.hockey.model.Action;
import dev.firn.hockey.model.Intent;
import dev.firn.hockey.model.Knob;
import dev.firn.hockey.model.Side;
import dev.firn.hockey.model.Tactics;
import dev.firn.hockey.puck.Possession;
import dev.firn.hockey.puck.Puck;
import dev.firn.hockey.rules.Bench;
import dev.firn.hockey.rules.Linesman;
import dev.firn.hockey.rules.Referee;
import dev.firn.hockey.rules.Sheet;
import dev.firn.hockey.skating.Skater;
import dev.firn.hockey.tuning.Officiating;
import dev.firn.hockey.tuning.Routes;
import dev.firn.hockey.tuning.Shooting;
import dev.firn.hockey.tuning.Skating;
import dev.firn.hockey.tuning.Tuning;
import dev.firn.physics.math.Vec3;

/** One side's bots. They act only through intents, as a person does. */
public final class Bots {
    /** A receiver readies a one-timer when the puck is this near. */
    private static final double READYING = 3;

    private final Side side;
    private final Sheet sheet;
    private final Referee referee;
    private final Steering steering;
    private final Plan plan;
    private final Pressure pressure;
    private final Sniper sniper;
    private final Playmaker playmaker;
    private final double checkShare;
    private final double drawSeconds;

    /** Drawn for each touch of the puck: see {@link Pressure#press}, and the same for a one-timer. */
    private final Real zeal;

    private final Real hunger;
    private final Count wait;
    private final Count plannedTouch;
    private final Count drawFrame;

    private final Vec3 point = new Vec3();
    private final Vec3 way = new Vec3();
    private final Vec3 still = new Vec3();

    public Bots(Sheet sheet, Referee referee, Side side, Tactics tactics) {
        this.side = side;
        this.sheet = sheet;
        this.referee = referee;
        Scout scout = new Scout(sheet, side);
        steering = new Steering(sheet, tactics);
        plan = new Plan(sheet, referee, scout, side, tactics);
        pressure = new Pressure(sheet, steering, side, tactics);
        sniper = new Sniper(sheet, referee, scout, side, tactics);
        playmaker = new Playmaker(sheet, referee, scout, steering, sniper, side, tactics);
        checkShare = tactics.get(Knob.CHECK_SHARE);
        drawSeconds = tactics.get(Knob.DRAW_SECONDS);
        Ledger ledger = sheet.ledger();
        zeal = ledger.real();
        hunger = ledger.real();
        wait = ledger.count();
        plannedTouch = ledger.count();
        drawFrame = ledger.count();
    }

    /** Call it once in each live frame, before any {@link #decide}. */
    public void think() {
        if (referee.isDrawing() && referee.drawAge() == 0) {
            drawFrame.value = Math.min(Officiating.DRAW_FRAMES - 1, (int)
                    (drawSeconds * sheet.dice().between(0.5, 1.5) * Tuning.FRAME_RATE));
        }
        if (plannedTouch.value != sheet.possession().touches()) {
            plannedTouch.value = sheet.possession().touches();
            zeal.value = sheet.dice().next() / (checkShare + 1e-9);
            hunger.value = sheet.dice().next();
            wait.value = 0;
        }
        if (--wait.value <= 0) {
            wait.value = Routes.PLAN_FRAMES;
            plan.make();
        }
    }

    public void decide(Skater skater, Intent out) {
        out.clear();
        Skater carrier = sheet.possession().carrier();
        if (referee.isDrawing()) {
            boolean centre = Flat.distance(skater.position, sheet.puck().position) < 2 * Officiating.CENTRE_DISTANCE;
            out.action(centre && referee.drawAge() == drawFrame.value ? Action.POKE : Action.NONE);
            return;
        }
        if (skater.equals(carrier)) {
            playmaker.play(skater, out);
            return;
        }
        if (skater.index() == plan.leaver.value) {
            steering.rush(skater, Bench.gateFor(skater, point), 0.7, null, out);
            out.action(Action.CHANGE);
            return;
        }
        if (skater.index() != plan.chaser.value && skater.index() != plan.second.value) {
            keepPlace(skater, out);
        } else if (carrier == null) {
            fetch(skater, out);
        } else {
            pressure.press(skater, carrier, zeal.value, out);
        }
        if (carrier != null && carrier.side() != side) {
            pressure.useStick(skater, carrier, out);
        }
        pressure.considerTyingUp(skater, out);
        pressure.considerBlocking(skater, out);
        considerRedirecting(skater, out);
    }

    private void keepPlace(Skater skater, Intent out) {
        Duty duty = plan.duties.get(skater.seat).get();
        steering.follow(
                skater,
                plan.spots[skater.seat],
                plan.drifts[skater.seat],
                duty == Duty.GUARD && (skater.isDefender() || skater.depth() < -Linesman.ZONE),
                out);
    }

    /** They wait for a quick puck that is coming to them, and otherwise race to it. */
    private void fetch(Skater skater, Intent out) {
        Puck puck = sheet.puck();
        double speed = way.set(puck.velocity.x, 0, puck.velocity.z).normalize();
        double along = point.setDifference(skater.position, puck.position).dot(way);
        double seconds = along / (speed + 1e-9);
        point.set(skater.position).addScaled(skater.velocity, Math.min(seconds, 1));
        boolean coming = speed > Skating.TOP_SPEED
                && along > 0
                && Flat.distanceToSegment(point, puck.position, way, 2 * speed) < 0.6;
        if (!coming) {
            steering.rush(
                    skater,
                    Flat.distance(skater.position, puck.position) < 2 ? puck.position : plan.meeting,
                    1,
                    null,
                    out);
        } else if (Flat.length(skater.velocity) < Skating.STANDING) {
            steering.follow(skater, skater.position, still, false, out);
        } else {
            out.backward(skater.stride.backward.value > 0.5);
        }
    }

    /** A teammate's shot is tipped, and a pass into a good place may be met with a one-timer. */
    private void considerRedirecting(Skater skater, Intent out) {
        Possession possession = sheet.possession();
        double distance = Flat.distance(skater.position, sheet.puck().position);
        if (possession.isShotOf(side)
                && sheet.attempts().isUnderWay()
                && side.direction() * sheet.puck().velocity.x > Shooting.SOFTEST) {
            out.action(Action.SHOOT);
        } else if (possession.isPassOf(side)
                && distance < READYING
                && hunger.value < sniper.oneTimerChance(skater.position)) {
            sniper.shoot(skater, out);
        }
    }
}
