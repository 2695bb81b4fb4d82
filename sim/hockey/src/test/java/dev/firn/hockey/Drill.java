package dev.firn.hockey;

import static org.assertj.core.api.Assertions.assertThat;

import dev.firn.character.rig.Pose;
import dev.firn.hockey.model.Action;
import dev.firn.hockey.model.HitKind;
import dev.firn.hockey.model.Intent;
import dev.firn.hockey.model.Phase;
import dev.firn.hockey.model.Play;
import dev.firn.hockey.model.PlayType;
import dev.firn.hockey.model.Player;
import dev.firn.hockey.model.Rule;
import dev.firn.hockey.model.ShotKind;
import dev.firn.hockey.model.Side;
import dev.firn.physics.math.Transform;
import dev.firn.physics.math.Vec3;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Three a side, with every skater gliding unless a test says otherwise. Home is 0 to 3, and away 4 to 7. */
final class Drill {
    static final int HOME = 0;
    static final int MATE = 1;
    static final int AWAY = 4;
    static final MatchSettings THREE_A_SIDE = MatchSettings.defaults().withPerTeam(3);

    /** What a play said. */
    record Seen(
            PlayType type, Side side, double speed, HitKind kind, boolean blindside, Rule infraction, ShotKind shot) {}

    final Match match;
    final Intent[] intents;
    final List<Seen> plays = new ArrayList<>();
    final Transform stick = new Transform();

    Drill(Situation situation) {
        this(THREE_A_SIDE, situation);
    }

    Drill(MatchSettings settings, Situation situation) {
        match = Match.create(settings);
        match.arrange(situation);
        intents = Stream.generate(Intent::new).limit(match.skaters().size()).toArray(Intent[]::new);
    }

    /** With the puck out of the way. */
    static Situation empty() {
        return new Situation().puck(0, 0, 12);
    }

    Drill step() {
        match.step(intents);
        for (int i = 0; i < match.playCount(); i++) {
            Play play = match.playAt(i);
            plays.add(new Seen(
                    play.type(),
                    play.side(),
                    play.speed(),
                    play.hitKind(),
                    play.isBlindside(),
                    play.infraction(),
                    play.shotKind()));
        }
        return this;
    }

    Drill run(double seconds) {
        for (int frame = 0; frame < Math.round(60 * seconds); frame++) {
            step();
        }
        return this;
    }

    Drill until(BooleanSupplier done) {
        for (int frame = 0; frame < 1200 && !done.getAsBoolean(); frame++) {
            step();
        }
        assertThat(done.getAsBoolean()).as("within 20 s, after %s", plays).isTrue();
        return this;
    }

    Drill until(PlayType type) {
        return until(() -> types().contains(type));
    }

    Drill until(Phase phase) {
        return until(() -> match.phase() == phase);
    }

    /** For one frame. */
    Drill act(int skater, Action action) {
        intents[skater].action(action);
        step().intents[skater].action(Action.NONE);
        return this;
    }

    List<PlayType> types() {
        return plays.stream().map(Seen::type).toList();
    }

    /** From the same situation, with each of so many seeds. */
    static Stream<Drill> seeded(int count, Situation situation) {
        return IntStream.range(0, count).mapToObj(seed -> new Drill(THREE_A_SIDE.withSeed(seed), situation));
    }

    boolean saw(PlayType type) {
        return types().contains(type);
    }

    List<Rule> penalties() {
        return plays.stream().map(Seen::infraction).filter(Objects::nonNull).toList();
    }

    Player skater(int index) {
        return match.skaters().get(index);
    }

    Vec3 at(int skater) {
        return skater(skater).position(new Vec3());
    }

    Vec3 velocity(int skater) {
        return skater(skater).velocity(new Vec3());
    }

    Vec3 puck() {
        return match.puck().position(new Vec3());
    }

    Vec3 puckVelocity() {
        return match.puck().velocity(new Vec3());
    }

    Pose pose(int skater) {
        return match.pose(skater(skater), new Pose(skater(skater).humanoid().skeleton()), stick);
    }
}
