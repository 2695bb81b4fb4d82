package dev.firn.physics;

import static dev.firn.physics.Lab.CUBE;
import static dev.firn.physics.Lab.EARTH;
import static dev.firn.physics.Lab.FLOOR;
import static dev.firn.physics.Lab.ball;
import static dev.firn.physics.Lab.run;
import static dev.firn.physics.Lab.worldOf;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.firn.physics.executor.CheckingExecutor;
import dev.firn.physics.executor.ShuffledExecutor;
import dev.firn.physics.snapshot.SnapshotBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DeterminismTest {
    private static final int TICKS = 120;

    private static SnapshotBuffer imageOf(World world) {
        SnapshotBuffer buffer = new SnapshotBuffer(world.engine.state.registry);
        buffer.save();
        return buffer;
    }

    @Tag("long")
    @Property(tries = 25, seed = "21")
    void everyExecutorGivesTheSameWorldWhichStaysSound(@ForAll long seed) {
        World serial = Levels.randomWorld(EARTH, seed);
        World shuffled = Levels.randomWorld(EARTH.withExecutor(new ShuffledExecutor(seed)), seed);
        World checked = Levels.randomWorld(EARTH.withExecutor(new CheckingExecutor()), seed);
        checked.reserve(500, 2000);
        for (int tick = 0; tick < TICKS; tick++) {
            long expected = RandomCalls.playTick(serial, seed);
            Invariants.checkOrdinary(serial);
            assertThat(RandomCalls.playTick(shuffled, seed)).isEqualTo(expected);
            assertThat(RandomCalls.playTick(checked, seed)).isEqualTo(expected);
            if (tick % 50 == 49) {
                shuffled.restore(SavedWorld.read(serial.save()));
            }
        }
        assertThat(imageOf(serial).firstDifference(imageOf(shuffled))).isEmpty();
    }

    @Tag("long")
    @Property(tries = 25, seed = "22")
    void restoreThenStepEqualsNeverHavingStopped(@ForAll long seed) {
        World straight = Levels.randomWorld(EARTH, seed);
        long[] expected = new long[TICKS];
        Arrays.setAll(expected, tick -> RandomCalls.playTick(straight, seed));

        World world = Levels.randomWorld(EARTH, seed);
        List<Snapshot> ring = List.of(world.snapshot(), world.snapshot(), world.snapshot());
        Random random = new Random(seed);
        while (world.tick() < TICKS) {
            int tick = (int) world.tick();
            assertThat(RandomCalls.playTick(world, seed)).as("tick %s", tick).isEqualTo(expected[tick]);
            Snapshot slot = ring.get(random.nextInt(ring.size()));
            if (random.nextInt(3) == 0) {
                world.snapshot(slot);
            } else if (random.nextInt(12) == 0) {
                RandomCalls.playTick(world, seed + 1);
                world.restore(slot);
            }
        }
        assertThat(imageOf(world).firstDifference(imageOf(straight))).isEmpty();
    }

    @Tag("long")
    @ParameterizedTest
    @ValueSource(longs = {-1483, 447, 2077, 2117, 3659, Long.MAX_VALUE})
    void jointsThatFightEachOtherOrContactsDoNotRunAway(long seed) {
        World world = Levels.randomWorld(EARTH, seed);
        for (int tick = 0; tick < TICKS; tick++) {
            RandomCalls.playTick(world, seed);
            Invariants.checkOrdinary(world);
        }
    }

    @Test
    @EnabledIfSystemProperty(named = "firn.seeds", matches = "\\d+")
    void bothHoldForAsManySeedsAsAreAskedFor() {
        for (long seed = 1; seed <= Long.getLong("firn.seeds"); seed++) {
            long tried = seed;
            assertThatCode(() -> {
                        everyExecutorGivesTheSameWorldWhichStaysSound(tried);
                        restoreThenStepEqualsNeverHavingStopped(tried);
                    })
                    .as("seed %s", seed)
                    .doesNotThrowAnyException();
        }
    }

    @Test
    void restoreRevivesTheHandlesItKnewAndNoOthers() {
        World world = worldOf(EARTH, FLOOR);
        Body old = world.add(CUBE.at(0, 3, 0));
        Snapshot before = world.snapshot();
        world.remove(old);
        Body young = world.add(ball(1).at(7, 7, 7));
        Snapshot after = world.snapshot();
        world.restore(before);
        assertThat(old.y()).isEqualTo(3);
        assertThatThrownBy(young::y).hasMessageContaining("after the snapshot");
        world.restore(after);
        assertThat(young.y()).isEqualTo(7);
        assertThat(old.isValid()).isFalse();
    }

    @Test
    void snapshotsCopyEveryPageThatALargeWorldChanges() {
        World world = worldOf(EARTH, FLOOR);
        Snapshot small = world.snapshot();
        for (int i = 0; i < 900; i++) {
            world.add(CUBE.at(2 * (i % 30), 0.5 + (i % 7 == 0 ? i / 90.0 : 0), 2 * Math.floorDiv(i, 30)));
        }
        Snapshot reused = new Snapshot();
        for (int round = 0; round < 8; round++) {
            run(world, 10);
            world.snapshot(reused);
            SnapshotBuffer expected = imageOf(world);
            run(world, 10);
            if (round % 3 == 0) {
                world.restore(small);
            }
            world.restore(reused);
            assertThat(imageOf(world).firstDifference(expected)).isEmpty();
        }
    }

    @Test
    void bodyFingerprintFollowsMotionAndColliderFingerprintTheLevel() {
        World world = worldOf(EARTH);
        Body floor = world.add(FLOOR);
        world.add(CUBE.at(0, 3, 0));
        long bodies = world.fingerprint();
        long level = world.colliderFingerprint();
        world.step();
        assertThat(world.fingerprint()).isNotEqualTo(bodies);
        assertThat(world.colliderFingerprint()).isEqualTo(level);
        floor.setFriction(0.5);
        assertThat(world.colliderFingerprint()).isNotEqualTo(level);
        assertThat(Fingerprints.text(0xabcL)).isEqualTo("0000000000000abc");
    }
}
