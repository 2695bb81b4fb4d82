package dev.firn.recording;

import static org.assertj.core.api.Assertions.assertThat;

import dev.firn.hockey.Match;
import dev.firn.hockey.MatchSettings;
import dev.firn.hockey.model.Intent;
import dev.firn.net.Simulation;
import dev.firn.physics.executor.SerialExecutor;
import java.util.List;
import java.util.Random;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class RecordingTest {
    private static final int FRAMES = 240;

    static Stream<Subject> subjects() {
        return Stream.of(
                SceneSubject.open("crates"),
                new MatchSubject(MatchSettings.defaults().withPerTeam(2), new IntentLog()));
    }

    @Property(tries = 5)
    void aMatchThatPeoplePlayedReplaysFromItsBytes(@ForAll long seed) {
        Random random = new Random(seed);
        MatchSettings settings = MatchSettings.defaults().withPerTeam(2).withSeed(seed);
        Match match = Match.create(settings);
        IntentLog log = new IntentLog();
        Intent[] intents = new Intent[match.skaters().size()];
        LongStream.Builder fingerprints = LongStream.builder().add(match.fingerprint());
        for (int frame = 0; frame < FRAMES; frame++) {
            if (frame % 10 == 0) {
                intents[random.nextInt(intents.length)] = random.nextInt(4) == 0
                        ? null
                        : new Intent().move(random.nextDouble(-1, 1), random.nextDouble(-1, 1));
                match.setMagnetism(random.nextDouble());
            }
            match.step(intents);
            log.note(match);
            fingerprints.add(match.fingerprint());
        }
        byte[] bytes = new Recording(List.of(new Take(new MatchSubject(settings, log), fingerprints.build()))).bytes();

        Take read = Recording.read(bytes).takes().get(0);

        assertThat(read.replay(new SerialExecutor())).isEmpty();
        Take byBots = new Take(new MatchSubject(settings, new IntentLog()), LongStream.of(read.fingerprints()));
        assertThat(byBots.replay(new SerialExecutor())).isPresent();
    }

    @ParameterizedTest
    @MethodSource("subjects")
    void eachOfMoreSlotsThanASessionNeedsBringsBackItsOwnTick(Subject subject) {
        Simulation<?> simulation = subject.start(new SerialExecutor());
        long[] fingerprints = new long[2 * Simulation.SLOTS + 1];
        for (int slot = 0; slot < fingerprints.length; slot++) {
            simulation.save(slot);
            Replay.step(simulation);
            fingerprints[slot] = simulation.fingerprint();
        }
        assertThat(fingerprints[0]).isNotEqualTo(fingerprints[Simulation.SLOTS]);

        for (int slot = fingerprints.length - 1; slot >= 0; slot--) {
            simulation.restore(slot);
            Replay.step(simulation);
            assertThat(simulation.fingerprint()).isEqualTo(fingerprints[slot]);
        }
    }
}
