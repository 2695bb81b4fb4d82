package dev.firn.hockey.ai;

import dev.firn.hockey.goalie.Goalie;
import dev.firn.hockey.math.Vec2;
import dev.firn.hockey.model.Action;
import dev.firn.hockey.model.Intent;
import dev.firn.hockey.model.Rink;
import dev.firn.hockey.model.Side;
import dev.firn.hockey.puck.Puck;
import dev.firn.hockey.puck.Stickwork;
import dev.firn.hockey.rink.Arena;
import dev.firn.hockey.skating.Roster;
import dev.firn.hockey.skating.Skater;
import dev.firn.hockey.state.Dice;
import dev.firn.hockey.tuning.Tuning;
import dev.firn.hockey.tuning.Tuning.Routes;
import dev.firn.hockey.tuning.Tuning.Stick;
import dev.firn.hockey.tuning.Tuning.Tactics;
import dev.firn.physics.Body;
import java.util.List;

/** What a bot does with the puck: shoot at a corner, pass to someone better placed, or make for the slot. */
final class Playmaker {
    private final Roster roster;
    private final List<Goalie> goalies;
    private final Puck puck;
    private final Steering steering;
    private final Dice dice;
    private final Vec2 target = new Vec2();
    private final Vec2 line = new Vec2();

    Playmaker(Roster roster, List<Goalie> goalies, Puck puck, Steering steering, Dice dice) {
        this.roster = roster;
        this.goalies = goalies;
        this.puck = puck;
        this.steering = steering;
        this.dice = dice;
    }

    void decide(Skater carrier, Intent intent) {
        steering.weave(carrier, target.set(slotX(carrier.side()), 0), intent);
        boolean pressed = room(carrier) < Tactics.PRESSURE;
        if (dice.happens(urgeToShoot(carrier))) {
            shoot(carrier.side(), intent);
        } else if (dice.happens(pressed ? Tactics.HURRIED_LOOK_RATE : Tactics.LOOK_RATE)) {
            lookForPass(carrier, intent);
        }
    }

    private double urgeToShoot(Skater carrier) {
        int direction = carrier.side().direction();
        double range = line.between(puck.position, target.set(direction * Rink.GOAL_LINE, 0))
                .normalize();
        if (range > Tactics.SHOT_RANGE || direction * line.x < Tactics.SHOT_COSINE || line.dot(carrier.heading) < 0) {
            return 0;
        }
        double nearness = 1 - range / Tactics.SHOT_RANGE;
        return Tactics.SHOT_RATE * nearness * nearness;
    }

    /** Picks the side that the goalie leaves more open, high or low, and allows for the drop. */
    private void shoot(Side side, Intent intent) {
        Body goalie = Goalie.of(side.opponent(), goalies).body();
        line.between(puck.position, target.set(side.direction() * Rink.GOAL_LINE, 0));
        double goalieToTheRight = line.cross(target.set(goalie.x(), goalie.z()).addScaled(puck.position, -1));
        double cornerZ =
                Math.copySign(Rink.GOAL_HALF_WIDTH - Tactics.CORNER_INSET, -side.direction() * goalieToTheRight);
        double range = line.set(line.x, line.z + cornerZ).length();
        intent.action(Action.SHOOT).aim(line.x, line.z).power(Tactics.SHOT_POWER);
        if (dice.next() < Tactics.HIGH_SHOT_SHARE) {
            double time = range / Stickwork.shotSpeed(Tactics.SHOT_POWER);
            double rise = Rink.GOAL_HEIGHT - Tactics.CORNER_INSET + Tuning.GRAVITY * time * time / 2;
            intent.lift(rise / range / Stick.STEEPEST_SHOT);
        }
    }

    private void lookForPass(Skater carrier, Intent intent) {
        double best = promise(carrier);
        for (int slot = 0; slot < roster.perTeam(); slot++) {
            Skater mate = roster.get(carrier.side(), slot);
            double promise = promise(mate);
            if (promise > best && findLane(mate)) {
                best = promise;
                intent.action(Action.PASS)
                        .aim(line.x, line.z)
                        .power((Tactics.PASS_SPEED - Stick.SOFTEST_PASS) / (Stick.HARDEST_PASS - Stick.SOFTEST_PASS));
            }
        }
    }

    /** Points the line at where the mate's blade will be, and says whether a pass can get there. */
    private boolean findLane(Skater mate) {
        double time = puck.position.distance(mate.position) / Tactics.PASS_SPEED;
        target.set(mate.position).addScaled(mate.velocity, time).addScaled(mate.heading, Stick.CARRY_AHEAD);
        double length = line.between(puck.position, Arena.keepInside(target, Stick.CARRY_AHEAD))
                .normalize();
        target.set(Math.copySign(Rink.GOAL_LINE, puck.position.x), 0);
        boolean open = length > Tactics.SHORTEST_PASS
                && length < Tactics.LONGEST_PASS
                && target.distanceToSegment(puck.position, line, length) > Routes.NET_BERTH;
        for (int slot = 0; open && slot < roster.perTeam(); slot++) {
            Vec2 opponent = roster.get(mate.side().opponent(), slot).position;
            open = opponent.dot(line) < puck.position.dot(line)
                    || opponent.distanceToSegment(puck.position, line, length) > Tactics.LANE_WIDTH;
        }
        return open;
    }

    /** How good it would be for this skater to have the puck, in metres. */
    private double promise(Skater skater) {
        return Tactics.ROOM_WORTH * room(skater) - skater.position.distance(slotX(skater.side()), 0);
    }

    private double room(Skater skater) {
        double room = Tactics.ENOUGH_ROOM;
        for (int slot = 0; slot < roster.perTeam(); slot++) {
            room = Math.min(
                    room, skater.position.distance(roster.get(skater.side().opponent(), slot).position));
        }
        return room;
    }

    private static double slotX(Side side) {
        return side.direction() * (Rink.GOAL_LINE - Tactics.SLOT_DISTANCE);
    }
}
