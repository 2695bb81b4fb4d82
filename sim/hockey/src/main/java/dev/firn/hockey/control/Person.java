package dev.firn.hockey.control;

import dev.firn.hockey.Match;
import dev.firn.hockey.control.Handset.Button;
import dev.firn.hockey.math.Flat;
import dev.firn.hockey.model.Action;
import dev.firn.hockey.model.Intent;
import dev.firn.hockey.model.Phase;
import dev.firn.hockey.model.Player;
import dev.firn.hockey.model.Side;
import dev.firn.hockey.rules.Bench;
import dev.firn.hockey.skating.Blade;
import dev.firn.hockey.skating.Skater;
import dev.firn.hockey.tuning.Handling;
import dev.firn.hockey.tuning.Officiating;
import dev.firn.hockey.tuning.Skating;
import dev.firn.physics.math.Scalars;
import dev.firn.physics.math.Vec3;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** One person's part in a match. In each frame call {@link #choose}, and then {@link #intend}. */
public final class Person {
    /** A shot has its full power after being held this many frames, and is wound up from then on. A tap has this much. */
    private static final int WRIST_FRAMES = 10;

    private static final double TAP_POWER = 0.55;

    /** A pass gets harder while it is held, between these many frames. */
    private static final int TAP_FRAMES = 10;

    private static final int HARDEST_PASS_FRAMES = 30;

    /** A tap without the puck keeps a one-timer ready for this many frames. */
    private static final int READY_FRAMES = 20;

    /** How far the stick goes back to wind up and forward to shoot, and the frames for which it may be between. */
    private static final double THROW = 0.5;

    private static final int PASSAGE_FRAMES = 15;

    /** A body check goes for where the carrier will be in this many seconds. */
    private static final double CHECK_LEAD = 0.3;

    /** What a press of the shooting button means, which is settled as it goes down. */
    private enum Press {
        SHOT,
        ONE_TIMER,
        BODY_CHECK
    }

    private final Switcher switcher;
    private final int delay;
    private Handset before = Handset.IDLE;
    private boolean following;
    private Press press = Press.SHOT;
    private int shotFrames;
    private int passFrames;
    private int ready;
    private int wound;

    /** The frames left in which a poke is a draw. */
    private int drawing;

    private Cursor cursor = Cursor.NONE;

    /** They start with a skater, or else with the one nearest the puck. Their intents take effect {@code delay} frames late. */
    public Person(Side side, @Nullable Player first, int delay) {
        switcher = new Switcher(side, first);
        this.delay = delay;
    }

    public Cursor cursor() {
        return cursor;
    }

    /** The skater to play now, among those that are free; null if there is none. */
    public @Nullable Player choose(Match match, Handset hands, boolean followsPuck, Predicate<Player> free) {
        following = followsPuck;
        cursor = Cursor.NONE;
        return switcher.choose(match, wentDown(hands, Button.SWITCH), followsPuck, free);
    }

    /** Writes what they ask of that skater, and returns {@code out}. */
    public Intent intend(Match match, Player chosen, Handset hands, Intent out) {
        Skater self = (Skater) chosen;
        Sights sights = new Sights(match, self, hands, delay);
        out.clear()
                .move(hands.moveX(), hands.moveZ())
                .hustle(hands.hustle())
                .stop(hands.holds(Button.STOP))
                .backward(hands.holds(Button.BACKWARD));
        if (wentDown(hands, Button.SHOOT)) {
            Player carrier = match.carrier();
            press = self.equals(carrier)
                    ? Press.SHOT
                    : carrier != null && carrier.side() != self.side() ? Press.BODY_CHECK : Press.ONE_TIMER;
        }
        drawing = match.phase() == Phase.FACEOFF ? Officiating.DRAW_FRAMES : Math.max(0, drawing - 1);
        ready = hands.holds(Button.SHOOT) && press == Press.ONE_TIMER ? READY_FRAMES : Math.max(0, ready - 1);
        if (self.equals(match.carrier())) {
            carry(self, sights, hands, out);
        } else {
            playWithoutPuck(match, self, sights, hands, out);
        }
        shotFrames = hands.holds(Button.SHOOT) && press == Press.SHOT ? shotFrames + 1 : 0;
        passFrames = hands.holds(Button.PASS) ? passFrames + 1 : 0;
        before = hands;
        return out;
    }

    private void carry(Skater self, Sights sights, Handset hands, Intent out) {
        boolean thrown = wound > 0 && hands.push() > THROW;
        wound = hands.push() < -THROW ? PASSAGE_FRAMES : thrown ? 0 : Math.max(0, wound - 1);
        double power = Scalars.lerp(TAP_POWER, 1, Scalars.ramp(shotFrames, 0, WRIST_FRAMES));
        double hardness = Scalars.ramp(passFrames, TAP_FRAMES, HARDEST_PASS_FRAMES);
        Skater receiver = sights.receiver();
        boolean aiming = shotFrames > 0 || wound > 0;
        cursor = new Cursor(
                self.index(),
                receiver == null || aiming ? -1 : receiver.index(),
                aiming ? ((wound > 0 ? 1 : power) + self.blade.draw.value) / 2 : passFrames > 0 ? hardness : -1,
                aiming ? sights.target() : null);
        out.handle(wound > 0 || thrown ? 0 : hands.handle());
        if (thrown || ready > 0) {
            sights.shoot(1, out);
            ready = 0;
        } else if (shotFrames > 0 && !hands.holds(Button.SHOOT)) {
            sights.shoot(power, out);
        } else if (passFrames > 0 && !hands.holds(Button.PASS)) {
            sights.pass(hardness, out);
            if (following && receiver != null) {
                switcher.give(receiver);
            }
        } else if (wound > 0 || shotFrames > WRIST_FRAMES) {
            out.action(Action.WIND_UP);
        }
    }

    private void playWithoutPuck(Match match, Skater self, Sights sights, Handset hands, Intent out) {
        cursor = Cursor.of(self.index());
        wound = 0;
        out.handle(hands.handle());
        Player carrier = match.carrier();
        if (wentDown(hands, Button.POKE) && (hands.holds(Button.RAISE) || !isShielded(match, self))) {
            out.action(hands.holds(Button.RAISE) ? Action.STICK_CHECK : Action.POKE);
            if (drawing > 0) {
                out.aim(hands.moveX(), hands.moveZ());
            }
        } else if (hands.holds(Button.BLOCK)) {
            out.action(Action.BLOCK);
        } else if (hands.holds(Button.CHANGE)) {
            rush(self, Bench.gateFor(self, new Vec3()), out).action(Action.CHANGE);
        } else if (ready > 0) {
            sights.shoot(1, out);
        } else if (hands.holds(Button.SHOOT) && press == Press.BODY_CHECK && carrier != null) {
            rush(self, carrier.position(new Vec3()).addScaled(carrier.velocity(new Vec3()), CHECK_LEAD), out);
        }
    }

    /** Whether the carrier's skates are squarely in the way of a poke. It is then held back, as it could only trip them. */
    private static boolean isShielded(Match match, Skater self) {
        Vec3 pivot = Blade.pivot(self, new Vec3());
        Vec3 way = new Vec3();
        double distance =
                Math.min(Handling.POKE_REACH, Flat.way(pivot, match.puck().position(new Vec3()), way));
        return match.carrier() instanceof Skater carrier
                && Flat.distanceToSegment(carrier.position, pivot, way, distance) < Skating.RADIUS;
    }

    private static Intent rush(Skater self, Vec3 place, Intent out) {
        Flat.way(self.position, place, place);
        return out.move(place.x, place.z).hustle(1);
    }

    private boolean wentDown(Handset hands, Button button) {
        return hands.holds(button) && !before.holds(button);
    }
}
