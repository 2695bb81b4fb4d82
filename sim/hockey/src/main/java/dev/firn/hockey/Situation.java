package dev.firn.hockey;

import dev.firn.hockey.game.Game;
import dev.firn.hockey.model.Footing;
import dev.firn.hockey.model.PlayType;
import dev.firn.hockey.model.Rink;
import dev.firn.hockey.model.Side;
import dev.firn.hockey.rink.Arena;
import dev.firn.hockey.rules.Clock;
import dev.firn.hockey.rules.Sheet;
import dev.firn.hockey.skating.Skater;
import dev.firn.hockey.tuning.Skating;
import dev.firn.physics.math.Vec3;
import java.util.EnumSet;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * A moment of play to {@linkplain Match#arrange start from}, for a test or for training a bot. Only the skaters that it places are
 * on the ice. Lengths are in metres and speeds in m/s, in world axes. Each method changes it, and returns it.
 */
public final class Situation {
    private static final double FASTEST = 100;

    private final Map<Integer, Vec3[]> skaters = new TreeMap<>();
    private final Map<Integer, Integer> penalties = new TreeMap<>();
    private final Set<Side> emptyNets = EnumSet.noneOf(Side.class);
    private final Vec3 puck = new Vec3();
    private final Vec3 puckVelocity = new Vec3();
    private int carrier = -1;
    private int period;
    private int frames;
    private int homeGoals = -1;
    private int awayGoals;

    /** An empty rink, with the goalies in their nets and the puck on the centre dot. The score and the clock stay as they are. */
    public Situation() {}

    /** Puts the skater with this {@link dev.firn.hockey.model.Player#index} on the ice, facing the way that they move or, if still, the net that they attack. */
    public Situation skater(int index, double x, double z, double velocityX, double velocityZ) {
        Vec3 velocity = speed(new Vec3(velocityX, 0, velocityZ));
        skaters.put(index, new Vec3[] {inside(x, z, Skating.RADIUS), velocity, new Vec3().set(velocity)});
        return this;
    }

    /** Turns a skater who has been placed to face along a vector. */
    public Situation facing(int index, double x, double z) {
        Vec3[] placed = skaters.get(index);
        MatchSettings.require(placed != null, "index", "that of a skater who has been placed", index);
        Objects.requireNonNull(placed)[2] = speed(new Vec3(x, 0, z));
        return this;
    }

    /** Puts the puck loose, with its underside this far above the ice. */
    public Situation puck(double x, double height, double z) {
        MatchSettings.require(height >= 0 && height <= 100, "height", "from 0 to 100", height);
        puck.set(inside(x, z, Rink.PUCK_RADIUS)).y = height;
        carrier = -1;
        return this;
    }

    /** Sends the loose puck. */
    public Situation puckVelocity(double x, double y, double z) {
        puckVelocity.set(speed(new Vec3(x, y, z)));
        return this;
    }

    /** Puts the puck on the blade of a skater who has been placed. */
    public Situation carrier(int index) {
        MatchSettings.require(skaters.containsKey(index), "index", "that of a skater who has been placed", index);
        carrier = index;
        return this;
    }

    /** Puts a skater in the penalty box, with this long to serve. */
    public Situation penalty(int index, double seconds) {
        penalties.put(index, frames(seconds));
        return this;
    }

    /** Takes a side's goalie off. */
    public Situation emptyNet(Side side) {
        emptyNets.add(side);
        return this;
    }

    /** Sets the score. */
    public Situation score(int home, int away) {
        MatchSettings.require(Math.min(home, away) >= 0, "a score", "0 or more", Math.min(home, away));
        homeGoals = home;
        awayGoals = away;
        return this;
    }

    /** Sets the period, of which overtime is the fourth, and the time left in it. */
    public Situation clock(int number, double secondsLeft) {
        MatchSettings.require(number >= 1 && number <= Clock.PERIODS + 1, "period", "from 1 to 4", number);
        frames = frames(secondsLeft);
        period = number;
        return this;
    }

    void applyTo(Game game) {
        Sheet sheet = game.sheet;
        int size = sheet.roster().size();
        Stream.concat(skaters.keySet().stream(), penalties.keySet().stream())
                .forEach(index -> MatchSettings.require(
                        index >= 0 && index < size, "a skater's index", "from 0 to " + (size - 1), index));
        penalties
                .keySet()
                .forEach(index -> MatchSettings.require(
                        !skaters.containsKey(index) && sheet.roster().get(index).seat < sheet.roster().perTeam,
                        "a penalised skater",
                        "a regular who is not placed",
                        index));
        sheet.roster().all.forEach(skater -> place(game, skater));
        Skater holder = sheet.roster().find(carrier);
        Vec3 at = holder == null
                ? puck
                : Arena.keepInside(new Vec3(holder.blade.position.x, 0, holder.blade.position.z), 2 * Rink.PUCK_RADIUS);
        sheet.puck().place(at.x, at.y, at.z);
        sheet.puck().setVelocity(holder == null ? puckVelocity : holder.velocity);
        Stream.of(Side.values()).forEach(sheet::placeGoalie);
        game.liftBlades();
        emptyNets.forEach(side -> sheet.goalie(side).leave());
        if (homeGoals >= 0) {
            sheet.book().tally(PlayType.GOAL, Side.HOME).value = homeGoals;
            sheet.book().tally(PlayType.GOAL, Side.AWAY).value = awayGoals;
        }
        if (period > 0) {
            game.referee.clock.set(period, frames);
        }
        game.referee.playOn();
        if (holder != null) {
            sheet.possession().give(holder);
        }
    }

    private void place(Game game, Skater skater) {
        Vec3[] placed = skaters.get(skater.index());
        game.referee.discipline.sentence(skater, penalties.getOrDefault(skater.index(), 0));
        game.sheet.setFooting(skater, placed == null ? Footing.OFF : Footing.UPRIGHT);
        if (placed != null) {
            Vec3 heading = placed[2].length() < 1e-9 ? new Vec3(skater.side().direction(), 0, 0) : placed[2];
            skater.place(placed[0].x, placed[0].z, heading.x, heading.z);
            skater.body().setVelocity(placed[1].x, 0, placed[1].z);
            skater.sense();
        }
    }

    private static int frames(double seconds) {
        MatchSettings.require(
                seconds > 0 && seconds <= MatchSettings.MAX_SECONDS,
                "seconds",
                "above 0 and at most " + MatchSettings.MAX_SECONDS,
                seconds);
        return (int) Math.ceil(seconds * Match.FRAME_RATE);
    }

    private static Vec3 inside(double x, double z, double margin) {
        MatchSettings.require(
                Rink.clearance(x, z) >= margin, "a position", "inside the boards", "(" + x + ", " + z + ")");
        return new Vec3(x, 0, z);
    }

    private static Vec3 speed(Vec3 velocity) {
        MatchSettings.require(velocity.length() <= FASTEST, "a vector", "no longer than " + FASTEST, velocity);
        return velocity;
    }
}
