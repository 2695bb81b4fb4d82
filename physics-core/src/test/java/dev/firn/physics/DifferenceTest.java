package dev.firn.physics;

import static dev.firn.physics.Lab.CUBE;
import static dev.firn.physics.Lab.EARTH;
import static dev.firn.physics.Lab.FLOOR;
import static dev.firn.physics.Lab.run;
import static dev.firn.physics.Lab.worldOf;
import static org.assertj.core.api.Assertions.assertThat;

import dev.firn.physics.state.Contacts;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

class DifferenceTest {
    private static World sample() {
        World world = worldOf(EARTH, FLOOR, CUBE.at(0, 0.5, 0), CUBE.at(0, 1.5, 0), CUBE.at(5, 9, 0));
        world.add(JointDef.revolute(null, world.body(3)).at(5, 9, 0));
        run(world, 2);
        return world;
    }

    private static Difference after(Consumer<World> change) {
        World changed = sample();
        change.accept(changed);
        return sample().snapshot().firstDifference(changed.snapshot()).orElseThrow();
    }

    private static String where(Consumer<World> change) {
        Difference difference = after(change);
        return difference.subject() + ": " + difference.field();
    }

    @Test
    void equalWorldsHaveNone() {
        assertThat(sample().snapshot().firstDifference(sample().snapshot())).isEmpty();
    }

    @Test
    void theLastBitOfAPositionIsShown() {
        World nudged = worldOf(EARTH, FLOOR, CUBE.at(Math.nextUp(1.0), 2, 3));

        Difference difference = worldOf(EARTH, FLOOR, CUBE.at(1, 2, 3))
                .snapshot()
                .firstDifference(nudged.snapshot())
                .orElseThrow();

        assertThat(difference.bodyId()).isEqualTo(1);
        assertThat(difference)
                .hasToString("body 1: position is (1.0, 2.0, 3.0) against (1.0000000000000002, 2.0, 3.0)");
    }

    @Test
    void theBodyThatWasChangedIsNamedBeforeTheRecordsOfItsNeighbours() {
        assertThat(where(world -> world.bodies().get(2).setVelocity(1, 0, 0))).isEqualTo("body 2: velocity");
        assertThat(where(world -> world.bodies().get(2).setGravityScale(2))).isEqualTo("body 2: gravity scale");
        assertThat(after(world -> world.remove(world.bodies().get(2))))
                .hasToString("body 2: type is dynamic against no body");
        assertThat(after(world -> world.add(CUBE))).hasToString("body 4: type is no body against dynamic");
    }

    @Test
    void partsJointsContactsAndTheRestFollow() {
        World ball = worldOf(EARTH, BodyDef.fixed(List.of(Part.of(Shapes.sphere(1)))));
        World slipperyBall =
                worldOf(EARTH, BodyDef.fixed(List.of(Part.of(Shapes.sphere(1)).friction(0))));

        assertThat(ball.snapshot()
                        .firstDifference(slipperyBall.snapshot())
                        .orElseThrow()
                        .toString())
                .startsWith("part 0 of body 0: friction");
        assertThat(where(world -> world.joints().get(0).setBreakForce(5))).isEqualTo("joint 0: break force");
        assertThat(where(world -> world.joints().get(0).setLimits(-1, 1))).isEqualTo("joint 0: limit mode");
        assertThat(where(world -> world.engine.state.contacts.setFloat(0, Contacts.IMPULSES, 1)))
                .matches("contact 0 of bodies \\d and \\d: normal impulses");
        assertThat(where(world -> world.engine.state.setTick(world.tick() + 1))).isEqualTo("clock 0: tick");
    }

    @Test
    void savedWorldsCompareTheirSettingsFirst() {
        SavedWorld earth = SavedWorld.read(worldOf(EARTH, CUBE).save());

        assertThat(earth.firstDifference(
                                SavedWorld.read(worldOf(EARTH.withTickRate(30)).save()))
                        .orElseThrow())
                .hasToString("settings: tickRate is 60 against 30");
        assertThat(earth.firstDifference(SavedWorld.read(worldOf(EARTH).save()))
                        .orElseThrow()
                        .bodyId())
                .isZero();
        assertThat(earth.firstDifference(earth)).isEmpty();
    }
}
