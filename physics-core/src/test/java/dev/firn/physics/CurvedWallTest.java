package dev.firn.physics;

import static dev.firn.physics.Lab.EARTH;
import static dev.firn.physics.Lab.FLOOR;
import static dev.firn.physics.Lab.worldOf;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.joml.Quaternionf;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A ring of boxes, each of which runs on behind its neighbours. The nearest feature of the one that is struck is often such a buried end. */
@Tag("long")
class CurvedWallTest {
    private static final double HALF_HEIGHT = 20;

    @ParameterizedTest
    @CsvSource({"true, 1", "true, 256", "false, 1", "false, 256"})
    void nothingThatIsShotAlongItSinksIn(boolean compound, int maxSteps) {
        for (int seed = 0; seed < 60; seed++) {
            RandomBodies draw = new RandomBodies(new Random(7919L * seed));
            World world = worldOf(EARTH.withMaxSteps(maxSteps), FLOOR.friction(0.02));
            double radius = draw.between(2, 8);
            List<BodyDef> walls = ring(radius, (int) draw.between(12, 72), compound, draw);
            List<Body> built = walls.stream().map(world::add).toList();
            double size = draw.between(0.03, 0.2);
            double height = seed % 3 == 0 ? size / 3 : size;
            Shape shape = switch (seed % 3) {
                case 0 -> Shapes.cylinder(size, height);
                case 1 -> Shapes.sphere(size);
                default -> Shapes.box(size, size, size);
            };
            for (int shot = 0; shot < 20; shot++) {
                double angle = draw.between(0, 2 * Math.PI);
                double distance = radius - draw.between(2 * size, 1.5);
                double heading = angle + draw.between(-1.5, 1.5);
                double speed = draw.between(5, 45);
                Body body = world.add(BodyDef.dynamic(shape)
                        .at(distance * Math.cos(angle), height, distance * Math.sin(angle))
                        .velocity(speed * Math.cos(heading), 0, speed * Math.sin(heading))
                        .friction(0.1)
                        .restitution(shot % 2 * 0.6));
                for (int tick = 0; tick < 12; tick++) {
                    world.step();
                    assertThat(depth(world, body, built)).as("seed %s", seed).isLessThan(0.4 * size);
                    assertThat(Math.hypot(body.x(), body.z()))
                            .as("seed %s", seed)
                            .isLessThan(1.04 * radius);
                }
                world.remove(body);
            }
        }
    }

    /** Each corner takes the part of the velocity that goes into the next panel. Panels that are crossed in one tick count as one. */
    @ParameterizedTest
    @CsvSource({"true", "false"})
    void whatSlidesRoundItCatchesOnNoPanel(boolean compound) {
        for (int seed = 0; seed < 150; seed++) {
            RandomBodies draw = new RandomBodies(new Random(7919L * seed));
            World world = worldOf(Lab.SPACE);
            double radius = draw.between(2, 8);
            ring(radius, 48 + seed / 2, compound, draw).forEach(wall -> world.add(wall.friction(0)));
            double size = draw.between(0.03, 0.15);
            double speed = draw.between(3, 12);
            Shape shape = seed % 2 == 0 ? Shapes.sphere(size) : Shapes.box(size / 2, size, size);
            Body body = world.add(BodyDef.dynamic(shape)
                    .at(radius - size - 0.01, HALF_HEIGHT, 0)
                    .velocity(0, 0, speed)
                    .friction(0));
            while (body.x() > 0 && world.tick() < 600) {
                world.step();
            }
            double corner = Math.max(2 * Math.PI / 48, speed / 60 / radius);
            double kept = Math.pow(Math.cos(corner), Math.PI / 2 / corner + 2);
            assertThat(Lab.velocity(body).length()).as("seed %s", seed).isBetween(0.95 * kept * speed, speed);
        }
    }

    private static List<BodyDef> ring(double radius, int panels, boolean compound, RandomBodies draw) {
        double halfThickness = draw.between(0.025, 0.2);
        Shape panel =
                Shapes.box(halfThickness, HALF_HEIGHT, radius * Math.tan(Math.PI / panels) + draw.between(0, 0.2));
        List<Part> parts = IntStream.range(0, panels)
                .mapToDouble(i -> 2 * Math.PI * i / panels)
                .mapToObj(angle -> Part.of(panel)
                        .at(
                                (radius + halfThickness) * Math.cos(angle),
                                HALF_HEIGHT,
                                (radius + halfThickness) * Math.sin(angle))
                        .rotated(new Quaternionf().rotateY((float) -angle)))
                .toList();
        return compound
                ? List.of(BodyDef.fixed(parts).friction(0.1))
                : parts.stream().map(part -> BodyDef.fixed(part).friction(0.1)).toList();
    }

    private static double depth(World world, Body body, List<Body> walls) {
        Queries queries = new Queries(world);
        Hit hit = new Hit();
        return walls.stream()
                .mapToDouble(wall -> queries.closestPoints(body, wall, 0, hit) ? -hit.separation() : 0)
                .max()
                .orElseThrow();
    }
}
