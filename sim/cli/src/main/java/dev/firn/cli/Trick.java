package dev.firn.cli;

import dev.firn.hockey.Brain;
import dev.firn.hockey.Match;
import dev.firn.hockey.model.Action;
import dev.firn.hockey.model.Intent;
import dev.firn.hockey.model.Phase;
import dev.firn.hockey.model.Player;
import dev.firn.hockey.model.Rink;
import dev.firn.physics.math.Vec3;
import java.util.Locale;
import java.util.Random;
import java.util.function.DoubleBinaryOperator;

/**
 * A brain with one trick. Its carrier goes down a lane, cuts in, and lets go at a range; the rest do one simple thing. It keeps no state.
 *
 * @param lane how far to the side it carries, in metres
 * @param cutIn how far from the goal line it turns toward a point of the crease, which is {@code across} to the side
 * @param range from the net at which it lets go
 * @param aim across the net, in metres
 */
record Trick(
        double lane,
        double cutIn,
        double across,
        double range,
        Finish finish,
        double aim,
        double lift,
        double power,
        double handle,
        Rest rest,
        boolean pokes,
        boolean keepsOnside)
        implements Brain {
    /** Centres poke this many frames after the drop. */
    private static final int DRAW_FRAME = 10;

    enum Finish {
        AIMED_SHOT,
        UNAIMED_SHOT,
        SLAP_SHOT,
        /** A pass at the net. */
        SLIDE,
        /** An unaimed pass, which its receiver shoots at once. */
        FEED,
        CARRY_IN
    }

    enum Rest {
        /** All go for the puck, always. */
        CHASE,
        /** They go for the puck, and for the far net once a teammate has it. */
        CRASH_NET,
        /** The same, but the defence stand in front of their own net. */
        CRASH_AND_GUARD,
        /** They chase, but one waits at the far blue line and is passed to. */
        HANG
    }

    static Trick random(Random random) {
        return new Trick(
                random.nextBoolean() ? 0 : random.nextDouble(-12, 12),
                random.nextDouble(0, 14),
                random.nextDouble(-2, 2),
                2 + 22 * StrictMath.pow(random.nextDouble(), 2),
                pick(random, Finish.values()),
                random.nextDouble(-0.85, 0.85),
                random.nextBoolean() ? 0 : random.nextDouble(0.7),
                random.nextBoolean() ? 1 : random.nextDouble(),
                random.nextBoolean() ? 0 : random.nextDouble(-1, 1),
                pick(random, Rest.values()),
                random.nextInt(4) > 0,
                random.nextBoolean());
    }

    /** Each of its choices is kept, or now and then moved toward another trick's. */
    Trick varied(Random random) {
        Trick other = random(random);
        DoubleBinaryOperator mix = (own, theirs) -> random.nextInt(3) == 0 ? (own + theirs) / 2 : own;
        return new Trick(
                mix.applyAsDouble(lane, other.lane),
                mix.applyAsDouble(cutIn, other.cutIn),
                mix.applyAsDouble(across, other.across),
                mix.applyAsDouble(range, other.range),
                random.nextInt(6) == 0 ? other.finish : finish,
                mix.applyAsDouble(aim, other.aim),
                mix.applyAsDouble(lift, other.lift),
                mix.applyAsDouble(power, other.power),
                mix.applyAsDouble(handle, other.handle),
                random.nextInt(6) == 0 ? other.rest : rest,
                random.nextInt(6) == 0 ? other.pokes : pokes,
                random.nextInt(6) == 0 ? other.keepsOnside : keepsOnside);
    }

    String words() {
        return String.format(
                Locale.ROOT,
                "lane %.0f, cut in at %.0f to %.1f, %s from %.1f (aim %.2f, lift %.2f, power %.2f, handle %.1f), %s%s%s",
                lane,
                cutIn,
                across,
                MatchOptions.word(finish),
                range,
                aim,
                lift,
                power,
                handle,
                MatchOptions.word(rest),
                pokes ? ", pokes" : "",
                keepsOnside ? ", onside" : "");
    }

    @Override
    public void think(Match match, Player self, Intent intent) {
        int direction = self.side().direction();
        Vec3 at = self.position(new Vec3()).scale(direction);
        Vec3 puck = match.puck().position(new Vec3());
        boolean dropping =
                match.phase() == Phase.FACEOFF || (puck.y > 0.02 && match.puck().velocity(new Vec3()).x == 0);
        if (dropping) {
            double seconds = (DRAW_FRAME - 1.0) / Match.FRAME_RATE;
            intent.action(match.puck().velocity(new Vec3()).y < -9.81 * seconds ? Action.POKE : Action.NONE)
                    .aim(-0.85, 0.5);
        } else if (self.equals(match.carrier())) {
            carry(self, at, puck.scale(direction), intent);
        } else {
            support(match, self, at, puck.scale(direction), intent);
        }
        intent.hustle(1).mirrorFor(self.side());
    }

    private void carry(Player self, Vec3 at, Vec3 puck, Intent intent) {
        boolean cutting = at.x > Rink.GOAL_LINE - cutIn - 1;
        intent.move(cutting ? Rink.GOAL_LINE - 0.5 - at.x : 6, (cutting ? across : lane) - at.z)
                .handle(handle);
        double distance = StrictMath.hypot(Rink.GOAL_LINE - puck.x, puck.z);
        if (rest == Rest.HANG && at.x < -Rink.BLUE_LINE) {
            intent.action(Action.PASS)
                    .aim(Rink.BLUE_LINE - 1 - puck.x, lane - puck.z)
                    .power(0.7);
        } else if (distance > range) {
            intent.action(finish == Finish.SLAP_SHOT && distance < range + 6 ? Action.WIND_UP : Action.NONE);
        } else if (finish == Finish.FEED) {
            intent.action(Math.abs(at.z) > 2.5 && !self.isDefender() ? Action.PASS : Action.SHOOT);
        } else if (finish == Finish.UNAIMED_SHOT) {
            intent.action(Action.SHOOT);
        } else if (finish != Finish.CARRY_IN) {
            intent.action(finish == Finish.SLIDE ? Action.PASS : Action.SHOOT)
                    .aim(Rink.GOAL_LINE - puck.x, aim - puck.z)
                    .power(power)
                    .lift(lift);
        }
    }

    private void support(Match match, Player self, Vec3 at, Vec3 puck, Intent intent) {
        Player carrier = match.carrier();
        boolean ours = carrier != null && carrier.side() == self.side();
        Vec3 goal = new Vec3().set(puck);
        if (rest == Rest.CRASH_AND_GUARD && self.isDefender()) {
            goal.set(2.5 - Rink.GOAL_LINE, 0, self.index() % 2 - 0.5);
        } else if (rest == Rest.HANG && self.index() % (match.skaters().size() / 2) == 1 && puck.x < 0) {
            goal.set(Rink.BLUE_LINE - 1, 0, lane);
        } else if (ours && rest != Rest.CHASE && rest != Rest.HANG) {
            goal.set(Rink.GOAL_LINE - 2.8, 0, 1.5 * (self.index() % 3 - 1));
        }
        if (keepsOnside && puck.x < Rink.BLUE_LINE) {
            goal.x = Math.min(goal.x, puck.x - (ours ? 1 : 0));
        }
        double distance = goal.sub(at).normalize();
        boolean arriving = goal.dot(puck.sub(at)) < 0.9 * puck.length() && distance < 2;
        intent.move(goal.x, goal.z).stop(arriving);
        intent.action(pokes && carrier != null && !ours && puck.length() < 1.6 ? Action.POKE : Action.NONE);
    }

    private static <T> T pick(Random random, T[] options) {
        return options[random.nextInt(options.length)];
    }
}
