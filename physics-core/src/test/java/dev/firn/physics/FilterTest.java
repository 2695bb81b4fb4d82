package dev.firn.physics;

import static dev.firn.physics.Lab.CUBE;
import static dev.firn.physics.Lab.EARTH;
import static dev.firn.physics.Lab.FLOOR;
import static dev.firn.physics.Lab.ball;
import static dev.firn.physics.Lab.run;
import static dev.firn.physics.Lab.velocity;
import static dev.firn.physics.Lab.worldOf;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FilterTest {
    /** Fast enough that continuous collision must obey the filter too. */
    private static boolean isStopped(World world, Body ball) {
        ball.setPosition(0, 3, 0);
        ball.setVelocity(0, -100, 0);
        run(world, 5);
        return ball.y() > 0;
    }

    @ParameterizedTest
    @CsvSource({"1, -1, true", "2, -1, false", "1, 1, false", "3, -2147483648, true"})
    void eachMaskMustAdmitTheOthersLayer(int layer, int mask, boolean meets) {
        World world = worldOf(EARTH, FLOOR.layer(1 << 31).mask(1));
        assertThat(isStopped(world, world.add(ball(0.1).layer(layer).mask(mask))))
                .isEqualTo(meets);
    }

    @Test
    void ignoredPairPassesUntilItIsAllowedOrOneOfItIsGone() {
        World world = worldOf(EARTH);
        Body floor = world.add(FLOOR);
        Body ball = world.add(ball(0.1));
        world.ignorePair(floor, ball);
        assertThat(isStopped(world, ball)).isFalse();
        world.allowPair(ball, floor);
        assertThat(isStopped(world, ball)).isTrue();
        world.ignorePair(ball, floor);
        world.remove(ball);
        Body heir = world.add(ball(0.1));
        assertThat(heir.id()).isEqualTo(ball.id());
        assertThat(isStopped(world, heir)).isTrue();
    }

    @Test
    void pairFilterSeesPartsAndTheirUserObjects() {
        PairFilter noGhosts = (bodyA, partA, bodyB, partB) -> partA.userObject() == null && partB.userObject() == null;
        World world = worldOf(EARTH.withPairFilter(noGhosts), FLOOR);
        Part sphere = Part.of(Shapes.sphere(0.1));
        assertThat(isStopped(world, world.add(BodyDef.dynamic(sphere.userObject("ghost")))))
                .isFalse();
        assertThat(isStopped(world, world.add(BodyDef.dynamic(sphere)))).isTrue();
    }

    @Test
    void filterThatChangesTheWorldIsRefusedAndARestoreRecovers() {
        World world = worldOf(
                EARTH.withPairFilter((bodyA, partA, bodyB, partB) -> {
                    bodyB.setVelocity(1, 0, 0);
                    return true;
                }),
                FLOOR);
        Snapshot before = world.snapshot();
        world.add(CUBE);
        assertThatThrownBy(world::step).hasMessage("a world cannot be changed during its tick");
        assertThatThrownBy(world::step).hasMessageContaining("restore a snapshot");
        world.restore(before);
        world.step();
        assertThat(world.tick()).isEqualTo(1);
    }

    @Test
    void aPartIsWhollyReplacedThoughTheFilterThrows() {
        AtomicBoolean broken = new AtomicBoolean();
        World world = worldOf(
                EARTH.withPairFilter((bodyA, partA, bodyB, partB) -> {
                    if (broken.getAndSet(false)) {
                        throw new IllegalStateException("no such entity");
                    }
                    return true;
                }),
                FLOOR);
        Body cube = world.add(CUBE.at(0, 0.5, 0));
        run(world, 5);

        broken.set(true);
        assertThatThrownBy(() -> cube.setPart(0, cube.part(0).friction(0))).hasMessage("no such entity");

        // The contact that it kept has no friction either.
        cube.setVelocity(1, 0, 0);
        run(world, 10);
        assertThat(velocity(cube).x).isCloseTo(1, within(1e-3));
    }
}
