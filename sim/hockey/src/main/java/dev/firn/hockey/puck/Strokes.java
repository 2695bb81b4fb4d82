package dev.firn.hockey.puck;

import dev.firn.character.state.Dice;
import dev.firn.hockey.book.Scorebook;
import dev.firn.hockey.math.Flat;
import dev.firn.hockey.model.Action;
import dev.firn.hockey.model.Intent;
import dev.firn.hockey.model.PlayType;
import dev.firn.hockey.model.Rink;
import dev.firn.hockey.model.ShotKind;
import dev.firn.hockey.model.Side;
import dev.firn.hockey.skating.Roster;
import dev.firn.hockey.skating.Skater;
import dev.firn.hockey.tuning.Handling;
import dev.firn.hockey.tuning.Shooting;
import dev.firn.hockey.tuning.Skating;
import dev.firn.physics.math.Scalars;
import dev.firn.physics.math.Vec3;
import java.util.List;

/** Passes and shots. Each strays a little from its aim, for bots and people alike. */
public final class Strokes {
    private final Roster roster;
    private final Puck puck;
    private final Possession possession;
    private final Attempts attempts;
    private final Scorebook book;
    private final Dice dice;
    private final Aim helper;

    private final Intent assisted = new Intent();
    private final Vec3 aim = new Vec3();
    private final Vec3 point = new Vec3();

    public Strokes(Roster roster, Puck puck, Possession possession, Attempts attempts, Scorebook book, Dice dice) {
        this.roster = roster;
        this.puck = puck;
        this.possession = possession;
        this.attempts = attempts;
        this.book = book;
        this.dice = dice;
        helper = new Aim(puck.position);
    }

    /** Carries out the carrier's intent. */
    public void act(Skater skater, Intent given) {
        Action action = given.action();
        if (action != Action.PASS && action != Action.SHOOT) {
            return;
        }
        Intent intent = given.readAim(aim).isZero() ? assist(skater, given) : given;
        intent.readAim(aim);
        if (action == Action.PASS) {
            pass(skater, intent);
        } else {
            shoot(skater, intent);
        }
        skater.blade.begin(action);
    }

    private void pass(Skater skater, Intent intent) {
        Flat.turn(
                                aim,
                                dice.scatter()
                                        * Handling.PASS_SCATTER
                                        * (skater.blade.isOnBackhand() ? Shooting.AWKWARD_SCATTER : 1)
                                        * (1 + intent.lift()))
                        .scale(Scalars.lerp(Handling.SOFTEST_PASS, Handling.HARDEST_PASS, intent.power()))
                        .y =
                intent.lift() * Handling.SAUCER_RISE;
        possession.send(skater, aim, Action.PASS);
        book.write(PlayType.PASS, skater);
    }

    private void shoot(Skater skater, Intent intent) {
        ShotKind kind = kindOf(skater);
        boolean attempt = isAttempt(skater.side());
        double speed = Math.min(
                Shooting.HARDEST,
                Aim.shotSpeed(skater, intent.power(), aim) + Shooting.ONE_TIMER_GAIN * possession.freshPassSpeed());
        double wildness = (1 + speed / Shooting.HARDEST_WRIST)
                / 2
                * (kind == ShotKind.BACKHAND ? Shooting.AWKWARD_SCATTER : 1)
                * Scalars.lerp(
                        Shooting.HURRIED_SCATTER,
                        1,
                        Scalars.ramp(possession.heldFrames(), Shooting.ONE_TIMER_FRAMES, Shooting.SETTLED_FRAMES));
        double room = roster.nearest(skater.side().opponent(), skater.position, 0);
        double hampered = Scalars.ramp(room, Shooting.ELBOW_ROOM, 2 * Skating.RADIUS);
        wildness *= 1 + hampered;
        speed *= 1 - Shooting.HAMPERED_LOSS * hampered;
        Flat.turn(aim, dice.scatter() * Shooting.SCATTER * wildness).y =
                Math.max(0, intent.lift() * Shooting.STEEPEST + dice.scatter() * Shooting.LIFT_SCATTER * wildness);
        possession.send(skater, aim.scale(speed / aim.length()), Action.SHOOT);
        if (attempt) {
            attempts.begin(skater, kind);
        } else {
            book.write(PlayType.DUMP, skater);
        }
    }

    private ShotKind kindOf(Skater skater) {
        if (possession.freshPassSpeed() > 0) {
            return ShotKind.ONE_TIMER;
        }
        return skater.blade.isOnBackhand()
                ? ShotKind.BACKHAND
                : skater.blade.draw.value >= 0.5 ? ShotKind.SLAP : ShotKind.WRIST;
    }

    private boolean isAttempt(Side side) {
        point.set(side.direction() * Rink.GOAL_LINE, 0, 0).sub(puck.position).y = 0;
        return puck.depth(side) > Rink.BLUE_LINE
                && puck.depth(side) < Rink.GOAL_LINE
                && aim.dot(point) > 0
                && Math.abs(Flat.leftward(aim, point)) < Shooting.ATTEMPT_WIDTH;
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
                        Scalars.withSignOf(Rink.GOAL_HALF_WIDTH - Shooting.CORNER_INSET, aim.z),
                        Rink.GOAL_HEIGHT - 1.5 * Shooting.CORNER_INSET,
                        1,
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
                helper.pass(mate, Handling.USUAL_PASS, 0, assisted);
            }
        }
        return assisted;
    }
}
