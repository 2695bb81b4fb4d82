package dev.firn.cli;

import dev.firn.hockey.Match;
import dev.firn.hockey.MatchSettings;
import dev.firn.hockey.Situation;
import dev.firn.hockey.model.Action;
import dev.firn.hockey.model.Intent;
import dev.firn.hockey.model.PlayType;
import dev.firn.hockey.model.Rink;
import dev.firn.hockey.model.Side;
import dev.firn.hockey.model.Tactics;
import dev.firn.physics.math.Trig;
import dev.firn.physics.math.Vec3;
import java.util.stream.Stream;

/** Takes one shot again and again at a set goalie. One thread at a time may use it. */
final class ShootingRange {
    private static final int SHOOTER = 0;
    private static final int HELPER = 1;

    /** How long the shooter stands before the shot, which is enough for a whole wind-up, and how long the puck then has. */
    private static final int SETTLING_FRAMES = 34;

    private static final int FLIGHT_FRAMES = 20;

    /** With how fast each leaves the stick, in m/s. */
    enum Delivery {
        SOFT_WRIST(0.3, 19.5),
        WRIST(1, 30),
        SLAP(1, 42),
        BACKHAND(1, 22.5),
        ONE_TIMER(1, 32);

        final double power;
        final double speed;

        Delivery(double power, double speed) {
            this.power = power;
            this.speed = speed;
        }
    }

    /** From so far off the middle of the goal and so many degrees round from its axis, at a point of its mouth. */
    record Cell(double distance, int degrees, double across, double height, Delivery delivery) {}

    private final Match match;
    private final Intent[] intents;

    ShootingRange(long seed, Tactics goalie) {
        match = Match.create(
                MatchSettings.defaults().withPerTeam(2).withSeed(seed).withTactics(Side.AWAY, goalie));
        intents = Stream.generate(Intent::new).limit(match.skaters().size()).toArray(Intent[]::new);
    }

    /** With traffic, a teammate stands in front of the goalie and tries to tip. A one-timer is fed from straight behind, so the goalie need not move. */
    boolean scores(Cell cell, boolean traffic) {
        Vec3 way = new Vec3(Trig.cos(Trig.radians(cell.degrees())), 0, -Trig.sin(Trig.radians(cell.degrees())));
        Vec3 place = new Vec3(Rink.GOAL_LINE, 0, 0).addScaled(way, -cell.distance());
        boolean fed = cell.delivery() == Delivery.ONE_TIMER;
        boolean backhand = cell.delivery() == Delivery.BACKHAND;
        Situation situation = new Situation().score(0, 0).clock(1, 60);
        stand(situation, SHOOTER, place, way, backhand ? 0.57 : 0.91, backhand ? -0.92 : 0.57)
                .carrier(SHOOTER);
        if (fed) {
            stand(situation, HELPER, place, way, 4, 0.57).carrier(HELPER);
        } else if (traffic) {
            stand(situation, HELPER, place, way, 2.6 - cell.distance(), 0.25).facing(HELPER, -way.x, -way.z);
        }
        match.arrange(situation);
        Stream.of(intents).forEach(Intent::clear);
        intents[SHOOTER]
                .handle(backhand ? 1 : 0)
                .action(cell.delivery() == Delivery.SLAP ? Action.WIND_UP : Action.NONE);
        run(SETTLING_FRAMES);
        intents[HELPER].aim(way.x, way.z).power(0.2).action(fed ? Action.PASS : Action.SHOOT);
        int taken = match.count(PlayType.ATTEMPT, Side.HOME);
        for (int frame = 0; frame < Match.FRAME_RATE && match.count(PlayType.ATTEMPT, Side.HOME) == taken; frame++) {
            aim(cell);
            run(1);
        }
        intents[SHOOTER].clear();
        int frames = FLIGHT_FRAMES + (int) (Match.FRAME_RATE * cell.distance() / cell.delivery().speed);
        for (int frame = 0;
                frame < frames && match.carrier() == null && match.count(PlayType.ATTEMPT, Side.HOME) <= taken + 1;
                frame++) {
            run(1);
        }
        return match.score(Side.HOME) > 0 && match.count(PlayType.ATTEMPT, Side.HOME) == taken + 1;
    }

    /** So that a place is so far ahead of them, and so far to their left. */
    private static Situation stand(Situation situation, int skater, Vec3 place, Vec3 way, double ahead, double left) {
        return situation
                .skater(skater, place.x - ahead * way.x - left * way.z, place.z - ahead * way.z + left * way.x, 0, 0)
                .facing(skater, way.x, way.z);
    }

    private void aim(Cell cell) {
        double x = Rink.GOAL_LINE - match.puck().x();
        double z = cell.across() - match.puck().z();
        double seconds = StrictMath.hypot(x, z) / cell.delivery().speed;
        double rise = cell.height() == 0 ? 0 : cell.height() + 9.81 * seconds * seconds / 2;
        intents[SHOOTER]
                .action(Action.SHOOT)
                .aim(x, z)
                .power(cell.delivery().power)
                .lift(2 * rise / StrictMath.hypot(x, z));
    }

    private void run(int frames) {
        for (int frame = 0; frame < frames; frame++) {
            match.step(intents);
        }
    }
}
