package dev.firn.hockey.ai;

import dev.firn.character.state.Count;
import dev.firn.character.state.Dice;
import dev.firn.character.state.Ledger;
import dev.firn.character.state.Real;
import dev.firn.hockey.goalie.Goalie;
import dev.firn.hockey.math.Flat;
import dev.firn.hockey.model.Action;
import dev.firn.hockey.model.Footing;
import dev.firn.hockey.model.Intent;
import dev.firn.hockey.model.Knob;
import dev.firn.hockey.model.Phase;
import dev.firn.hockey.model.Rink;
import dev.firn.hockey.model.Side;
import dev.firn.hockey.model.Tactics;
import dev.firn.hockey.puck.Possession;
import dev.firn.hockey.puck.Puck;
import dev.firn.hockey.rules.Linesman;
import dev.firn.hockey.rules.Referee;
import dev.firn.hockey.rules.Sheet;
import dev.firn.hockey.skating.Skater;
import dev.firn.hockey.tuning.Goaltending;
import dev.firn.hockey.tuning.Handling;
import dev.firn.hockey.tuning.Judgement;
import dev.firn.hockey.tuning.Keeping;
import dev.firn.hockey.tuning.Skating;
import dev.firn.hockey.tuning.Tuning;
import dev.firn.physics.math.Scalars;
import dev.firn.physics.math.Transform;
import dev.firn.physics.math.Vec3;
import java.util.List;

/**
 * The built-in goalie, who acts through intents like any brain. They play the angle on where they last saw the puck, and go for a shot once they have read it. That takes
 * longer through a screen, starts again at a deflection, and is sooner if they saw it coming. Their first guess is off, and gets better.
 */
public final class GoalieBot {
    /** They go round the net this far to its side, and stop a puck this far behind their line. */
    private static final double BESIDE_NET = 1.45;

    private static final double BEHIND_NET = 2.85;

    private final Sheet sheet;
    private final Referee referee;
    private final Goalie goalie;
    private final Puck puck;
    private final Possession possession;
    private final Side side;
    private final Scout scout;
    private final double reactionSeconds;

    /** Where they think the puck is. */
    private final Vec3 seen;

    /** The way of the shot that they are watching, or zero; how many reactions' worth of it they have seen; and how long one takes. */
    private final Vec3 shot;

    private final Real watched;
    private final Real reaction;
    private final Vec3 misread;

    /** For how many frames the carrier has shown a shot. */
    private final Count shown;

    /** The touch that they last thought about leaving the net for, and the side from which that puck will come round, or 0. */
    private final Count weighedTouch;

    private final Count roaming;

    private final PuckPath path = new PuckPath();
    private final Vec3 spot = new Vec3();
    private final Vec3 facing = new Vec3();
    private final Vec3 way = new Vec3();
    private final Vec3 target = new Vec3();
    private final Transform frame = new Transform();

    public GoalieBot(Sheet sheet, Referee referee, Side side, Tactics tactics) {
        this.sheet = sheet;
        this.referee = referee;
        this.side = side;
        goalie = sheet.goalie(side);
        puck = sheet.puck();
        possession = sheet.possession();
        scout = new Scout(sheet, side);
        reactionSeconds = tactics.get(Knob.GOALIE_SECONDS);
        Ledger ledger = sheet.ledger();
        seen = ledger.vector();
        shot = ledger.vector();
        watched = ledger.real();
        reaction = ledger.real();
        misread = ledger.vector();
        shown = ledger.count();
        weighedTouch = ledger.count();
        roaming = ledger.count();
    }

    /** Has them see the puck where it is, and forget what they were doing. */
    public void lookUp() {
        seen.set(puck.position);
        shot.zero();
        shown.value = 0;
        roaming.value = 0;
    }

    public void decide(Intent out) {
        if (referee.phase() == Phase.FACEOFF || goalie.footing() == Footing.OFF) {
            lookUp();
            return;
        }
        boolean passing = findReceiver();
        if (!passing) {
            double closeness = Scalars.ramp(
                    Flat.distance(puck.position, goalie.goal), 3 * Goaltending.CROWDED, Goaltending.CROWDED);
            target.set(puck.position)
                    .addScaled(
                            puck.velocity, possession.carrier() == null ? 0 : Goaltending.DEKE_FORESIGHT * closeness);
        }
        if (shot.isZero() || watched.value > 1) {
            seen.setLerp(
                    seen, target, Math.min(1, Tuning.FRAME_SECONDS / (Goaltending.TRACKING_LAG * reactionSeconds)));
        }
        goalie.findAngle(seen, spot, facing);
        considerRoaming();
        boolean coming = watchShot(passing);
        if (goalie.canCover() && roaming.value == 0) {
            out.action(Action.BLOCK);
        } else if (roaming.value != 0) {
            roam(out);
        } else if (coming) {
            meetShot(out);
        } else {
            playTheAngle(out);
        }
        out.aim(facing.x, facing.z);
        if (goalie.outFromGoal(goalie.position) < 0 && goalie.canPlay()) {
            out.action(Action.PASS).aim(0, puck.position.z < 0 ? -1 : 1).power(0);
        }
        skateTo(spot, out);
    }

    /** Whether an opponent's pass is going to a stick in front of them. Where is then in {@link #target}. */
    private boolean findReceiver() {
        double speed = way.set(puck.velocity.x, 0, puck.velocity.z).normalize();
        List<Skater> opponents = sheet.roster().of(side.opponent());
        for (int seat = 0; seat < opponents.size() && possession.isPassOf(side.opponent()); seat++) {
            Skater skater = opponents.get(seat);
            double along = target.setDifference(skater.position, puck.position).dot(way);
            if (skater.isUpright()
                    && along > 0
                    && Flat.distanceToSegment(skater.position, puck.position, way, speed * Goaltending.PASS_FORESIGHT)
                            < Handling.LONGEST_REACH) {
                return goalie.outFromGoal(target.set(puck.position).addScaled(way, along)) > 0;
            }
        }
        return false;
    }

    private void playTheAngle(Intent out) {
        double range = Flat.distance(seen, goalie.goal);
        boolean across = range < 3 * Goaltending.CROWDED
                && goalie.outFromGoal(seen) > 0
                && Flat.distance(spot, goalie.position) > 0.45;
        out.stop((range < Goaltending.CROWDED || across) && goalie.outFromGoal(goalie.position) > 0);
        if (Flat.distance(goalie.position, puck.position) < Keeping.COVER_REACH) {
            // Backing up would drag it in.
            spot.x = goalie.position.x;
        }
        Skater carrier = possession.carrier();
        if (carrier != null
                && carrier.side() != side
                && Flat.way(goalie.position, puck.position, way) < Goaltending.POKING
                && way.dot(goalie.heading) > 0.5) {
            out.action(Action.POKE);
        }
    }

    /** Returns whether one is on its way to the net or near it. Where it will pass them is then in {@link #target}. */
    private boolean watchShot(boolean passing) {
        Skater carrier = possession.carrier();
        double speed = way.set(puck.velocity.x, 0, puck.velocity.z).normalize();
        if (carrier != null
                || passing
                || -side.direction() * puck.velocity.x < Goaltending.SHOT_SPEED / 2
                || speed < Goaltending.SHOT_SPEED
                || !findCrossing()) {
            boolean showing = carrier != null
                    && !carrier.blade.isOnBackhand()
                    && Flat.way(carrier.position, goalie.goal, way) > 0
                    && way.dot(carrier.heading) > 0.7;
            shown.value = showing || (carrier != null && carrier.blade.draw.value > 0) ? shown.value + 1 : 0;
            shot.zero();
            return false;
        }
        if (shot.isZero() || Math.abs(Flat.leftward(shot, way)) > Goaltending.TURNED) {
            Dice dice = sheet.dice();
            reaction.value = reactionSeconds
                    * dice.between(Goaltending.QUICKEST, Goaltending.SLOWEST)
                    * (shown.value > Goaltending.READ_FRAMES ? Goaltending.READ_SHARE : 1);
            misread.set(0, dice.scatter(), dice.scatter()).scale(Goaltending.MISREAD);
            if (shot.isZero()) {
                seen.set(puck.position);
            }
            watched.value = 0;
            shown.value = 0;
            shot.set(way);
        }
        watched.value += (isScreened() ? Goaltending.SCREENED_SIGHT : 1) * Tuning.FRAME_SECONDS / reaction.value;
        return true;
    }

    private boolean findCrossing() {
        double seconds = secondsToArrive();
        if (!(seconds > -0.05 && seconds < 1.2)) {
            return false;
        }
        target.set(puck.position).addScaled(puck.velocity, seconds);
        target.y = Math.max(0, target.y - Tuning.GRAVITY * seconds * seconds / 2);
        double atLine = puck.position.z + puck.velocity.z * (goalie.goal.x - puck.position.x) / puck.velocity.x;
        return goalie.outFromGoal(puck.position) > 0
                && Math.abs(atLine) < 2 * Rink.GOAL_HALF_WIDTH
                && target.y < 1.5 * Rink.GOAL_HEIGHT;
    }

    private double secondsToArrive() {
        double approach = -puck.velocity.dot(goalie.heading);
        return approach > 0
                ? (puck.position.dot(goalie.heading) - goalie.position.dot(goalie.heading) - 0.2) / approach
                : Double.NEGATIVE_INFINITY;
    }

    private boolean isScreened() {
        double distance = Flat.way(goalie.position, puck.position, way);
        for (int i = 0; i < sheet.roster().size(); i++) {
            Skater skater = sheet.roster().get(i);
            if (skater.isOnSkates()
                    && distance > 1
                    && Flat.distanceToSegment(skater.position, goalie.position, way, distance - 1)
                            < Goaltending.SCREEN_WIDTH) {
                return true;
            }
        }
        return false;
    }

    /** Until they have read it they keep the angle of its release, and drop if there will be no time. */
    private void meetShot(Intent out) {
        facing.set(goalie.heading);
        if (watched.value < 1) {
            out.stop(goalie.crouch.drop.value > 0.5
                    || (watched.value > Goaltending.FLINCH_SHARE && secondsToArrive() < Goaltending.NO_TIME));
            return;
        }
        target.addScaled(misread, 1 / (1 + (watched.value - 1) * reaction.value / Goaltending.MISREAD_SECONDS));
        spot.set(goalie.position.x, 0, Scalars.clamp(target.z, -Goaltending.LATERAL_LIMIT, Goaltending.LATERAL_LIMIT));
        target.transformBack(goalie.frame(frame));
        boolean atBody = Math.abs(target.x) < 0.25 && target.y > Keeping.STICK_HEIGHT;
        out.stop(target.y < Keeping.BUTTERFLY_HEIGHT
                || (goalie.crouch.drop.value > 0.5 && target.y < Keeping.READY_HEIGHT));
        out.power(atBody ? 0 : 1).handle(-target.x / Keeping.SAVE_WIDTH).lift(target.y / Keeping.SAVE_HEIGHT);
    }

    /** They go for an opponent's dump that will come round behind the net, unless it would be icing or someone could catch them out. */
    private void considerRoaming() {
        if (weighedTouch.value == possession.touches() || referee.phase() != Phase.PLAY) {
            boolean past = roaming.value * puck.position.z < -BESIDE_NET && goalie.outFromGoal(puck.position) < 0;
            if (past
                    || Flat.length(puck.velocity) < 1
                    || referee.phase() != Phase.PLAY
                    || scout.room(goalie.position, 0.8) < 2 * Judgement.PRESSURE) {
                roaming.value = 0;
            }
            return;
        }
        weighedTouch.value = possession.touches();
        roaming.value = 0;
        if (possession.carrier() != null
                || possession.belongsTo(side)
                || referee.shootout.hasBegun()
                || puck.depth(side) < -Linesman.ZONE
                || puck.depth(side) > 0) {
            return;
        }
        path.trace(puck.position, puck.velocity);
        for (int step = 1; step < PuckPath.STEPS; step++) {
            Vec3 at = path.at(step);
            if (goalie.outFromGoal(at) < -2 && at.z * path.at(step - 1).z <= 0) {
                double seconds = PuckPath.secondsAt(step);
                boolean safe = scout.room(at, 0) / Skating.TOP_SPEED > seconds + Goaltending.SAFE_SECONDS - 1;
                roaming.value = seconds > Goaltending.ROAMING_SECONDS && safe ? (at.z < 0 ? 1 : -1) : 0;
                return;
            }
        }
    }

    private void roam(Intent out) {
        spot.set(goalie.goal.x - side.direction() * BEHIND_NET, 0, 0.5 * roaming.value);
        facing.set(0, 0, roaming.value);
        out.stop(Flat.distance(spot, goalie.position) < 0.5);
    }

    /** By the side of the net, if that is between. */
    private void skateTo(Vec3 place, Intent out) {
        double from = goalie.outFromGoal(goalie.position);
        double to = goalie.outFromGoal(place);
        double back = -Rink.GOAL_DEPTH - Keeping.RADIUS;
        if ((to > 0 && from < Goaltending.SHALLOWEST - 0.05) || (to < 0 && from > back)) {
            double beside = Scalars.withSignOf(BESIDE_NET, to < 0 && from > 0 ? roaming.value : goalie.position.z);
            boolean clear = Math.abs(goalie.position.z) > BESIDE_NET - 0.25;
            place.set(
                    clear ? place.x : goalie.goal.x + side.direction() * (from > -0.5 ? 0.35 : back - 0.1), 0, beside);
            out.hustle(1).stop(false);
        }
        double distance = Flat.way(goalie.position, place, way);
        double speed = Math.min(distance * Tuning.FRAME_RATE / 2, Math.sqrt(1.6 * Keeping.ACCELERATION * distance));
        out.hustle(Math.max(out.hustle(), Scalars.ramp(distance, 0.3, 0.6)));
        way.scale(Math.min(1, speed / Scalars.lerp(Keeping.SHUFFLE_SPEED, Keeping.PUSH_SPEED, out.hustle())));
        out.move(way.x, way.z);
    }
}
