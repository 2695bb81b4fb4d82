package dev.firn.physics;

import static dev.firn.physics.Lab.CUBE;
import static dev.firn.physics.Lab.EARTH;
import static dev.firn.physics.Lab.FLOOR;
import static dev.firn.physics.Lab.SPACE;
import static dev.firn.physics.Lab.run;
import static dev.firn.physics.Lab.worldOf;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class DrawingTest {
    private final Transforms transforms = new Transforms();

    private List<Body> moved(World world) {
        world.readMovedTransforms(transforms, 1);
        return IntStream.range(0, transforms.count()).mapToObj(transforms::body).toList();
    }

    @Test
    void posesBlendBetweenTheLastTwoTicksButNotAcrossATeleport() {
        World world = worldOf(SPACE);
        Body cube = world.add(CUBE.velocity(60, 0, 0).angularVelocity(0, 6, 0));
        run(world, 2);
        world.readTransforms(transforms, 0.25);
        assertThat(transforms.x(0)).isCloseTo(1.25, within(1e-6));
        assertThat(2 * Math.asin(transforms.qy(0))).isCloseTo(0.125, within(1e-4));
        cube.setPosition(50, 0, 0);
        world.readTransforms(transforms, 0.25);
        assertThat(transforms.x(0)).isEqualTo(50);
    }

    @Test
    void onlyWhatMovedSinceTheLastReadIsReadAgain() {
        World world = worldOf(EARTH);
        Body floor = world.add(FLOOR);
        Body cube = world.add(CUBE.at(0, 1, 0));
        Body sign = world.add(BodyDef.fixed(Shapes.sphere(1)).at(9, 9, 9));
        Snapshot start = world.snapshot();
        assertThat(moved(world)).containsExactly(floor, cube, sign);
        run(world, 120);
        assertThat(moved(world)).containsExactly(cube);
        assertThat(moved(world)).isEmpty();
        sign.setPosition(8, 8, 8);
        run(world, 3);
        assertThat(moved(world)).containsExactly(sign);
        world.restore(start);
        assertThat(moved(world)).containsExactly(floor, cube, sign);
    }

    @Test
    void framesOfAnyLengthAddUpToWholeTicksAndAStallIsDropped() {
        FixedStep step = new FixedStep(60, 5);
        int ticks = 0;
        for (int frame = 0; frame < 144; frame++) {
            ticks += step.advance(1 / 144.0);
        }
        assertThat(ticks).isEqualTo(60);
        assertThat(step.advance(10 + 0.5 / 60)).isEqualTo(5);
        assertThat(step.blend()).isCloseTo(0.5, within(1e-6));
        assertThat(step.advance(0)).isZero();
    }
}
