package dev.firn.physics;

import static dev.firn.physics.Lab.CUBE;
import static dev.firn.physics.Lab.EARTH;
import static dev.firn.physics.Lab.FLOOR;
import static dev.firn.physics.Lab.SPACE;
import static dev.firn.physics.Lab.eventsOver;
import static dev.firn.physics.Lab.position;
import static dev.firn.physics.Lab.run;
import static dev.firn.physics.Lab.worldOf;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import java.nio.ByteBuffer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CorrectionTest {
    private static ByteBuffer statesOf(World world) {
        ByteBuffer bytes = ByteBuffer.allocate(BodyStates.size(world.bodyCount()));
        BodyStates.write(world, world.bodies(), bytes);
        return bytes.flip();
    }

    @Test
    void aClientGoesOnFromTheServersStateAndBlendsFromItsOwn() {
        World server = worldOf(EARTH, FLOOR, CUBE.at(0, 9, 0).velocity(3, 0, 0).angularVelocity(1, 2, 3));
        World client = worldOf(EARTH, FLOOR, CUBE.at(0, 9, 0).velocity(2, 0, 0));
        run(server, 10);
        run(client, 10);
        Transforms poses = new Transforms();
        client.readTransforms(poses, 0);
        double blendStart = poses.x(1);
        assertThat(BodyStates.correct(client, statesOf(server))).isEqualTo(2);
        client.readTransforms(poses, 0);
        assertThat(poses.x(1)).isEqualTo(blendStart);
        run(server, 10);
        run(client, 10);
        assertThat(position(client.body(1)).distance(position(server.body(1)))).isLessThan(1e-6);
    }

    @Test
    void aSleeperThatIsMovedSleepsOnAndStillFallsWhenItsNewSupportGoes() {
        BodyDef tile = BodyDef.fixed(Shapes.box(1, 0.5, 1));
        World server = worldOf(EARTH, tile, tile.at(5, 0, 0), CUBE.at(5, 1, 0), CUBE.at(5, 2, 0));
        World client = worldOf(EARTH, tile, tile.at(5, 0, 0), CUBE.at(0, 1, 0), CUBE.at(0, 2, 0));
        run(server, 90);
        run(client, 90);
        BodyStates.correct(client, statesOf(server));
        assertThat(eventsOver(client, 5)).doesNotContain(EventType.WAKE);
        Invariants.check(client);
        Transforms poses = new Transforms();
        client.readTransforms(poses, 0.5);
        assertThat(poses.x(3)).isCloseTo(5, within(0.01));
        client.remove(client.body(1));
        run(client, 30);
        assertThat(client.body(3).y()).isLessThan(1);
    }

    @Test
    void correctionsInEveryTickDoNotPutOffSleep() {
        World world = worldOf(EARTH, FLOOR, CUBE.at(0, 0.5, 0));
        for (int tick = 0; tick < 90; tick++) {
            world.step();
            BodyStates.correct(world, statesOf(world));
        }
        assertThat(world.awakeCount()).isZero();
    }

    @Test
    void aDamagedMessageIsRefusedWholeAndAnUnknownBodyIsPassedOver() {
        World server = worldOf(SPACE, CUBE.at(1, 0, 0), CUBE.at(5, 0, 0));
        World client = worldOf(SPACE, CUBE);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> BodyStates.correct(client, statesOf(server).limit(100)))
                .withMessageContaining("length");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> BodyStates.correct(client, statesOf(server).put(0, (byte) 2)))
                .withMessageContaining("version");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> BodyStates.correct(client, statesOf(server).putLong(77, -1)))
                .withMessageContaining("position");
        assertThat(client.body(0).x()).isZero();
        assertThat(BodyStates.correct(client, statesOf(server))).isEqualTo(1);
    }

    @Test
    void aStackThatIsPutToSleepAsItIsBuiltSleepsUntilItIsStruck() {
        World world = worldOf(EARTH, FLOOR);
        IntStream.range(0, 4)
                .forEach(level -> world.add(CUBE.at(0, 0.5 + level, 0)).sleep());
        run(world, 5);
        assertThat(world.awakeCount()).isZero();
        assertThat(world.body(4).y()).isEqualTo(3.5);
        world.body(1).applyImpulse(100, 0, 0);
        assertThat(world.awakeCount()).isEqualTo(4);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3})
    void aSnapshotRestoresIntoATwinThatThenGoesOnAlike(int seed) {
        World world = RandomCalls.newWorld(EARTH, seed);
        World twin = RandomCalls.newWorld(EARTH, seed);
        Body floor = twin.body(0);
        for (int tick = 0; tick < 40; tick++) {
            RandomCalls.playTick(world, seed);
        }
        Snapshot snapshot = world.snapshot();
        long[] hashes = IntStream.range(0, 20)
                .mapToLong(tick -> RandomCalls.playTick(world, seed))
                .toArray();
        twin.restore(snapshot);
        assertThat(twin.body(0)).isSameAs(floor);
        assertThat(IntStream.range(0, 20)
                        .mapToLong(tick -> RandomCalls.playTick(twin, seed))
                        .toArray())
                .isEqualTo(hashes);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> worldOf(SPACE).restore(snapshot))
                .withMessageContaining("gravity");
    }
}
