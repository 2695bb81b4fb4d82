package dev.firn.hockey.control;

import dev.firn.hockey.Match;
import dev.firn.hockey.control.Handset.Button;
import dev.firn.hockey.math.Flat;
import dev.firn.hockey.model.Action;
import dev.firn.hockey.model.Footing;
import dev.firn.hockey.model.Intent;
import dev.firn.hockey.model.Player;
import dev.firn.hockey.model.Rink;
import dev.firn.hockey.puck.Aim;
import dev.firn.hockey.skating.Skater;
import dev.firn.hockey.tuning.Handling;
import dev.firn.hockey.tuning.Shooting;
import dev.firn.hockey.tuning.Tuning;
import dev.firn.physics.math.Scalars;
import dev.firn.physics.math.Vec3;
import org.jspecify.annotations.Nullable;

/** Reads from a person's sticks where a shot or a pass is meant to go, and aims it as a bot's is aimed. */
final class Sights {
    /** A stick that is tilted less than this means nothing, and one that is tilted this much across the net means a post. */
    private static final double DEAD_TILT = 0.2;

    private static final double FULL_TILT = 0.7;

    /** The heights of a usual shot, which is just over a pad, and of a raised one, in metres. */
    private static final double OVER_THE_PAD = 0.45;

    private static final double TOP_SHELF = Rink.GOAL_HEIGHT - 1.5 * Shooting.CORNER_INSET;

    /** From outside the zone, a shot is at the net only if they point within this cosine of it. */
    private static final double AT_THE_NET = 0.94;

    /** A pass is for a teammate within this cosine of the way that they point. Being in line counts for this many metres. */
    private static final double IN_LINE = 0.75;

    private static final double LINE_WORTH = 60;

    /** The lifts of a dump, as it is and raised. */
    private static final double LOW_DUMP = 0.1;

    private static final double HIGH_DUMP = 0.6;

    private final Match match;
    private final Skater self;
    private final Handset hands;
    private final Vec3 puck;
    private final Vec3 way;

    /** The intent will take effect this many frames from now. */
    Sights(Match match, Skater self, Handset hands, int delay) {
        this.match = match;
        this.self = self;
        this.hands = hands;
        puck = match.puck()
                .position(new Vec3())
                .addScaled(match.puck().velocity(new Vec3()), delay * Tuning.FRAME_SECONDS);
        way = hands.move();
        if (way.normalize() < DEAD_TILT) {
            way.zero();
        }
    }

    /** The point of the net; null for a dump. Pointing across the net picks a side, and pointing back keeps it on the ice. Otherwise it is the side that is open. */
    @Nullable
    Vec3 target() {
        int direction = self.side().direction();
        Vec3 net = new Vec3(direction * Rink.GOAL_LINE, 0, 0);
        Vec3 toNet = new Vec3();
        Flat.way(puck, net, toNet);
        double depth = direction * puck.x;
        if (depth > Rink.GOAL_LINE || (depth < Rink.BLUE_LINE && !way.isZero() && way.dot(toNet) < AT_THE_NET)) {
            return null;
        }
        double tilt = Math.abs(hands.handle()) > DEAD_TILT ? direction * hands.handle() : hands.moveZ();
        double across = Math.abs(tilt) > DEAD_TILT
                ? Scalars.withSignOf(Scalars.ramp(Math.abs(tilt), DEAD_TILT, FULL_TILT), tilt)
                : openSide(toNet);
        double height =
                hands.holds(Button.RAISE) ? TOP_SHELF : direction * hands.moveX() < -DEAD_TILT ? 0 : OVER_THE_PAD;
        return net.set(net.x, height, across * (Rink.GOAL_HALF_WIDTH - Shooting.CORNER_INSET));
    }

    void shoot(double power, Intent out) {
        Vec3 target = target();
        if (target == null) {
            send(Action.SHOOT, power, hands.holds(Button.RAISE) ? HIGH_DUMP : LOW_DUMP, out);
        } else {
            new Aim(puck).shot(self, target.z, target.y, power, 0, out);
        }
    }

    /** The teammate who is most in line with the way that they point or, if they do not, face. Null if they point at nobody. */
    @Nullable
    Skater receiver() {
        Vec3 line = way.isZero() ? self.heading : way;
        Vec3 toMate = new Vec3();
        Skater best = null;
        double most = Double.NEGATIVE_INFINITY;
        for (Player player : match.skaters()) {
            if (player instanceof Skater mate && mate.side() == self.side() && !mate.equals(self) && mate.isUpright()) {
                double merit = -Flat.way(self.position, mate.position, toMate) + LINE_WORTH * toMate.dot(line);
                if (merit > most && (way.isZero() || toMate.dot(line) > IN_LINE)) {
                    most = merit;
                    best = mate;
                }
            }
        }
        return best;
    }

    /** With no receiver it goes the way that they point: off the boards, round them, or to open ice. */
    void pass(double charge, Intent out) {
        Skater receiver = receiver();
        boolean saucer = hands.holds(Button.RAISE);
        if (receiver == null) {
            send(Action.PASS, Scalars.lerp(0.3, 1, charge), saucer ? 1 : 0, out);
        } else {
            double speed = Scalars.lerp(Handling.USUAL_PASS, Handling.HARDEST_PASS, charge);
            new Aim(puck).pass(receiver, speed, 0, out);
            out.lift(saucer ? Aim.saucerFor(0.7 * Flat.distance(puck, receiver.position) / speed) : 0);
        }
    }

    private void send(Action action, double power, double lift, Intent out) {
        Vec3 line = way.isZero() ? self.heading : way;
        out.action(action).aim(line.x, line.z).power(power).lift(lift);
    }

    /** −1 or 1, and 0 for an empty net. */
    private double openSide(Vec3 toNet) {
        Player goalie = match.goalie(self.side().opponent());
        double covered = self.side().direction()
                * Flat.leftward(toNet, goalie.position(new Vec3()).sub(puck));
        return goalie.footing() == Footing.OFF ? 0 : Scalars.withSignOf(1, covered);
    }
}
