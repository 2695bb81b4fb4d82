package dev.firn.physics.workers;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.firn.physics.Body;
import dev.firn.physics.BodyDef;
import dev.firn.physics.Shapes;
import dev.firn.physics.World;
import dev.firn.physics.WorldSettings;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("long")
class LargePyramidTest {
    private static final int BASE = 100;

    @Test
    void fiveThousandBoxesStandForAMinuteWithoutSleep() {
        try (ForkJoinExecutor executor = new ForkJoinExecutor(2)) {
            World world = World.create(WorldSettings.defaults()
                    .withGravity(0, -10, 0)
                    .withAllowSleep(false)
                    .withExecutor(executor));
            world.add(BodyDef.fixed(Shapes.box(400, 1, 400)).at(0, -1, 0));
            BodyDef cube = BodyDef.dynamic(Shapes.box(0.5, 0.5, 0.5)).density(100);
            for (int row = 0; row < BASE; row++) {
                for (int i = 0; i < BASE - row; i++) {
                    world.add(cube.at(i - (BASE - row - 1) / 2.0, row + 0.5, 0));
                }
            }
            Body top = world.bodies().get(world.bodyCount() - 1);
            for (int tick = 0; tick < 3600; tick++) {
                world.step();
                // It is symmetric, and has no reason to lean.
                assertThat(top.x()).isCloseTo(0, within(0.1));
            }
            assertThat(BASE - 0.5 - top.y()).isBetween(0.0, 0.75);
            assertThat(world.bodies()).allSatisfy(body -> assertThat(body.z()).isCloseTo(0, within(0.5)));
        }
    }
}
