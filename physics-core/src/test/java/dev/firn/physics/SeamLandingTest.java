package dev.firn.physics;

import static dev.firn.physics.Lab.EARTH;
import static dev.firn.physics.Lab.run;
import static dev.firn.physics.Lab.spin;
import static dev.firn.physics.Lab.velocity;
import static dev.firn.physics.Lab.worldOf;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.joml.Quaternionf;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** A slippery floor of many pieces can only push straight up, though a fast body's path runs on through it and into the sides of other pieces. */
@Tag("long")
class SeamLandingTest {
    private static final int SIDE = 12;

    enum Floor {
        TILES,
        GRID,
        KINEMATIC_DECK,
        DYNAMIC_DECK,
        DYNAMIC_GRID
    }

    @ParameterizedTest
    @EnumSource
    void aBodyThatLandsFlatIsNeitherTurnedAsideNorSpun(Floor floor) {
        for (int seed = 0; seed < 600; seed++) {
            RandomBodies draw = new RandomBodies(new Random(7919L * seed));
            double size = draw.between(0.015, 0.15);
            double down = draw.between(3, 40);
            double along = draw.between(5, 20);
            Shape shape = switch (seed % 3) {
                case 0 -> Shapes.sphere(size);
                case 1 -> Shapes.box(size, size, size);
                default -> Shapes.cylinder(size, size);
            };
            BodyDef shot = BodyDef.dynamic(shape)
                    .at(draw.between(-1, 0), size + down * draw.between(1, 2) / 60, draw.between(-0.5, 0.5))
                    .rotated(new Quaternionf().rotateY((float) draw.between(0, Math.PI)))
                    .velocity(along, -down, 0)
                    .mass(1)
                    .friction(0)
                    .restitution(0.7);

            // Which is older decides which is a contact's A.
            World world = worldOf(EARTH);
            Body first = seed % 2 == 0 ? world.add(shot) : null;
            define(floor, draw.between(0.4, 1)).forEach(piece -> world.add(piece.friction(0)));
            Body body = first == null ? world.add(shot) : first;
            run(world, 4);

            assertThat(velocity(body).y).as("seed %s", seed).isPositive();
            assertThat(Math.hypot(velocity(body).x - along, velocity(body).z))
                    .as("seed %s", seed)
                    .isLessThan(0.02 * down);
            assertThat(spin(body).length() * size).as("seed %s", seed).isLessThan(0.05 * down);
        }
    }

    /** The blocks under the foot of the wall touch it along an edge, and begin again in each chunk. */
    @ParameterizedTest
    @CsvSource({"0.06, 0.8, 1", "0.2, 2.3, 1", "0.3, 15, 1", "0.12, 1, 24", "0.04, 6, 24"})
    void aBoxSlidesAlongTheFootOfAWallOfBlocks(double half, double speed, int chunkLength) {
        World world = worldOf(EARTH.withGravity(0, -Lab.G, -12));
        Shape floor = Grids.filled(Grids.EMPTY, 0, -1, -1, chunkLength, 1, 3, Grids.STONE);
        Shape chunk = Grids.filled(floor, 0, 0, -1, chunkLength, 2, 1, Grids.STONE);
        for (int x = 0; x < 24; x += chunkLength) {
            world.add(BodyDef.fixed(chunk).at(x, 0, 0).friction(0));
        }
        Body box = world.add(BodyDef.dynamic(Shapes.box(half, half, half))
                .at(0.5, half, half)
                .velocity(speed, 0, 0)
                .friction(0));
        run(world, (int) (20 / speed * 60));
        assertThat(velocity(box).x).isCloseTo(speed, withinPercentage(1));
    }

    private static List<BodyDef> define(Floor floor, double pitch) {
        List<Part> tiles = IntStream.range(0, SIDE * SIDE)
                .mapToObj(i -> Part.of(Shapes.box(pitch / 2, 0.1, pitch / 2))
                        .at(pitch * (i % SIDE - SIDE / 2.0), -0.1, pitch * (Math.floorDiv(i, SIDE) - SIDE / 2.0)))
                .toList();
        Shape grid =
                Grids.filled(Shapes.grid(pitch, Grids.BLOCKS), -SIDE / 2, -1, -SIDE / 2, SIDE, 1, SIDE, Grids.STONE);
        return switch (floor) {
            case TILES -> tiles.stream().map(BodyDef::fixed).toList();
            case GRID -> List.of(BodyDef.fixed(grid));
            case KINEMATIC_DECK -> List.of(BodyDef.kinematic(tiles));
            case DYNAMIC_DECK -> List.of(BodyDef.dynamic(tiles).mass(1e6).gravityScale(0));
            case DYNAMIC_GRID -> List.of(BodyDef.dynamic(grid).mass(1e6).gravityScale(0));
        };
    }
}
