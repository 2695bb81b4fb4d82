package dev.firn.physics;

import static dev.firn.physics.Lab.EARTH;
import static dev.firn.physics.Lab.FLOOR;
import static dev.firn.physics.Lab.G;
import static dev.firn.physics.Lab.position;
import static dev.firn.physics.Lab.run;
import static dev.firn.physics.Lab.worldOf;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What stands by statics stands here, in however many pieces it is built. */
class StructuresTest {
    private static final BodyDef BLOCK = BodyDef.dynamic(Shapes.box(0.25, 0.25, 0.25));

    /** Each plank juts out by 85% of the most that the harmonic series allows. */
    @ParameterizedTest
    @ValueSource(ints = {12, 25, 50})
    void anOverhangStands(int planks) {
        World world = worldOf(EARTH, FLOOR);
        double x = 0;
        for (int i = 0; i < planks; i++) {
            world.add(BodyDef.dynamic(Shapes.box(0.5, 0.05, 0.25)).at(x, 0.05 + 0.1 * i, 0));
            x += 0.85 * 0.5 / Math.max(1, planks - 1 - i);
        }
        assertSettlesWithin(world, 0.02);
    }

    @ParameterizedTest
    @CsvSource({"10, 0.04", "12, 0.04", "17, 0.15", "20, 0.15"})
    void aPyramidOfCansStands(int rows, double radius) {
        World world = worldOf(EARTH, FLOOR);
        BodyDef can = BodyDef.dynamic(Shapes.cylinder(radius, 1.5 * radius));
        for (int row = 0; row < rows; row++) {
            for (int i = 0; i < rows - row; i++) {
                world.add(can.at(2.05 * radius * (i + row / 2.0), 3 * radius * (row + 0.5), 0));
            }
        }
        assertSettlesWithin(world, radius / 2);
    }

    /** Nothing in it favours a side. */
    @ParameterizedTest
    @ValueSource(doubles = {0.1, 0.5, 1})
    void twoCratesThatLandFlatStayInLine(double heightOverWidth) {
        Random random = new Random(1);
        for (int drop = 0; drop < 20; drop++) {
            double half = random.nextDouble(0.1, 1);
            double halfHeight = heightOverWidth * half;
            BodyDef crate =
                    BodyDef.dynamic(Shapes.box(half, halfHeight, half)).velocity(0, -random.nextDouble(3, 12), 0);
            double gap = random.nextDouble(0.2, 0.5);
            World world = worldOf(EARTH, FLOOR, crate.at(0, gap + halfHeight, 0));
            Body top = world.add(crate.at(0, gap + 3 * halfHeight, 0));
            run(world, 60);
            assertThat(Math.hypot(top.x(), top.z())).isLessThan(0.1 * half);
        }
    }

    /** Locks to a plane only repeat what symmetry does. Each cube spans a gap, and so rests on two narrow patches. */
    @ParameterizedTest
    @CsvSource({"13, 0.5, true", "20, 0.15, true", "30, 0.5, true", "30, 0.15, false"})
    void aPyramidWithGapsComesToRest(int rows, double half, boolean locked) {
        World world = worldOf(EARTH, FLOOR);
        BodyDef free = BodyDef.dynamic(Shapes.box(half, half, half));
        BodyDef cube = locked ? free.lock(AxisLock.MOVE_Z, AxisLock.TURN_X, AxisLock.TURN_Y) : free;
        for (int row = 0; row < rows; row++) {
            for (int i = 0; i < rows - row; i++) {
                world.add(cube.at(2.1 * half * (i + row / 2.0), half * (2 * row + 1), 0));
            }
        }
        run(world, 300);
        assertThat(world.bodies())
                .filteredOn(body -> body.type() == BodyType.DYNAMIC)
                .allMatch(Body::isAsleep);
    }

    @ParameterizedTest
    @CsvSource({"30, 0.025", "30, 0.25", "60, 0.25"})
    void anUntidyColumnStands(int cubes, double half) {
        World world = worldOf(EARTH, FLOOR);
        Random random = new Random(cubes);
        for (int i = 0; i < cubes; i++) {
            world.add(BodyDef.dynamic(Shapes.box(half, half, half))
                    .at(0.2 * half * random.nextDouble(), half * (1 + 2 * i), 0.2 * half * random.nextDouble()));
        }
        assertSettlesWithin(world, 0.1 * half);
    }

    /** Two planks to a course, on edge and crosswise. They are ten times as long as high, and a third as thick. */
    @ParameterizedTest
    @CsvSource({"10, 0.012", "20, 0.012", "30, 0.012", "30, 0.1"})
    void aTowerOfPlanksOnEdgeStands(int courses, double half) {
        World world = worldOf(EARTH, FLOOR);
        Random random = new Random(courses);
        for (int i = 0; i < 2 * courses; i++) {
            double aside = (i % 2 == 0 ? -3.5 : 3.5) * half + 0.05 * half * random.nextGaussian();
            double y = half * (1 + i - i % 2);
            world.add(
                    i % 4 < 2
                            ? BodyDef.dynamic(Shapes.box(5 * half, half, half / 3))
                                    .at(0, y, aside)
                            : BodyDef.dynamic(Shapes.box(half / 3, half, 5 * half))
                                    .at(aside, y, 0));
        }
        assertSettlesWithin(world, 0.2 * half);
    }

    /** The tray has more contacts than there are colours. */
    @Test
    void heavyCratesOnALightTrayComeToRest() {
        double half = 0.25;
        World world = worldOf(EARTH, FLOOR);
        world.add(BodyDef.dynamic(Shapes.box(10.4 * half, 0.2 * half, 10.4 * half))
                .mass(10)
                .at(0, 0.2 * half, 0));
        for (int row = 0; row < 8; row++) {
            for (int column = 0; column < 8; column++) {
                world.add(BodyDef.dynamic(Shapes.box(half, half, half))
                        .mass(60)
                        .at(2.5 * half * (row - 3.5), 1.4 * half, 2.5 * half * (column - 3.5)));
            }
        }
        assertSettlesWithin(world, 0.04 * half);
    }

    /** Each pallet is pressed by many drums of ten times its mass. */
    @ParameterizedTest
    @CsvSource({"2, 0.235, 4", "4, 0.08, 4", "3, 0.3, 2"})
    void drumsOnLightPalletsComeToRest(int tiers, double radius, int substeps) {
        World world = worldOf(EARTH.withSubsteps(substeps), FLOOR);
        for (int tier = 0; tier < tiers; tier++) {
            for (int row = -1; row <= 1; row++) {
                for (int column = -1; column <= 1; column++) {
                    world.add(BodyDef.dynamic(Shapes.cylinder(radius, 1.5 * radius))
                            .mass(200)
                            .at(2.05 * radius * row, (3.4 * tier + 1.5) * radius, 2.05 * radius * column));
                }
            }
            world.add(BodyDef.dynamic(Shapes.box(3.2 * radius, 0.2 * radius, 3.2 * radius))
                    .mass(20)
                    .at(0, (3.4 * tier + 3.2) * radius, 0));
        }
        assertSettlesWithin(world, 0.034 * radius * tiers);
    }

    /** Each block may sink by a hundredth of its height. */
    @ParameterizedTest
    @CsvSource({"30, 0.025, 0", "40, 0.25, 0", "30, 0.02, 1", "40, 0.01, 1"})
    void aNarrowWallStands(int courses, double half, int bond) {
        World world = worldOf(EARTH, FLOOR);
        Random random = new Random(courses);
        for (int course = 0; course < courses; course++) {
            int shift = bond * course % 2;
            for (int i = 0; i < 3 - shift; i++) {
                world.add(BodyDef.dynamic(Shapes.box((1 + bond) * half, half, half))
                        .at(
                                (1 + bond) * half * (2 * i + shift),
                                half * (1 + 2 * course),
                                0.1 * half * random.nextDouble()));
            }
        }
        assertSettlesWithin(world, 0.02 * half * courses);
    }

    /** Each sags by too little to show, but so slender a stack would buckle in sweeps. */
    @ParameterizedTest
    @CsvSource({"8, 0.045", "14, 0.15", "14, 0.45"})
    void aStackOfCansStands(int cans, double radius) {
        World world = worldOf(EARTH, FLOOR);
        Random random = new Random(cans);
        double half = 5 * radius / 3;
        for (int i = 0; i < cans; i++) {
            world.add(BodyDef.dynamic(Shapes.cylinder(radius, half))
                    .at(0.2 * radius * random.nextDouble(), half * (1 + 2 * i), 0.2 * radius * random.nextDouble()));
        }
        assertSettlesWithin(world, 0.02 * radius);
    }

    @ParameterizedTest
    @ValueSource(ints = {5, 8, 12})
    void aStackOfStoolsComesToRest(int stools) {
        List<Part> parts =
                new ArrayList<>(List.of(Part.of(Shapes.box(0.4, 0.05, 0.4)).at(0, 0.45, 0)));
        for (int leg = 0; leg < 4; leg++) {
            parts.add(Part.of(Shapes.box(0.04, 0.2, 0.04)).at(leg % 2 == 0 ? -0.3 : 0.3, 0.2, leg < 2 ? -0.3 : 0.3));
        }
        World world = worldOf(EARTH, FLOOR);
        Random random = new Random(1);
        for (int i = 0; i < stools; i++) {
            world.add(BodyDef.dynamic(parts).at(0.015 * random.nextGaussian(), 0.5 * i, 0.015 * random.nextGaussian()));
        }
        assertSettlesWithin(world, 0.002);
    }

    /** A half circle needs a thickness of 0.107 of its radius (Heyman, 1969). This has 0.15. */
    @ParameterizedTest
    @ValueSource(ints = {19, 21, 41})
    void anArchStands(int stones) {
        World world = worldOf(EARTH, FLOOR.friction(0.8));
        for (int stone = 0; stone < stones; stone++) {
            double[] corners = new double[24];
            for (int corner = 0; corner < 8; corner++) {
                double angle = Math.PI * (stone + (corner & 1)) / stones;
                double radius = (corner & 2) == 0 ? 1.85 : 2.15;
                corners[3 * corner] = radius * Math.cos(angle);
                corners[3 * corner + 1] = radius * Math.sin(angle);
                corners[3 * corner + 2] = (corner & 4) == 0 ? -0.4 : 0.4;
            }
            world.add(BodyDef.dynamic(Shapes.hull(corners)).friction(0.8));
        }
        assertSettlesWithin(world, 0.01);
    }

    @ParameterizedTest
    @CsvSource({"3, 3000", "20, 5"})
    void stackedTablesBearALoad(int tables, double load) {
        List<Part> parts =
                new ArrayList<>(List.of(Part.of(Shapes.box(0.5, 0.05, 0.5)).at(0, 0.45, 0)));
        for (int leg = 0; leg < 9; leg++) {
            parts.add(
                    Part.of(Shapes.box(0.04, 0.2, 0.04)).at(0.4 * (leg % 3 - 1), 0.2, 0.4 * Math.floorDiv(leg - 3, 3)));
        }
        World world = worldOf(EARTH, FLOOR, BLOCK.mass(load).at(0, 0.5 * tables + 0.25, 0));
        for (int i = 0; i < tables; i++) {
            world.add(BodyDef.dynamic(parts).mass(5).at(0, 0.5 * i, 0));
        }
        assertSettlesWithin(world, 0.01);
    }

    /** Blocks that meet at an edge are not joined, and so have contacts. */
    @ParameterizedTest
    @CsvSource({"20, 3, 1", "40, 1, 4", "100, 2, 2", "30, 3, 3"})
    void aWeldedBeamIsRigidThoughItsBlocksTouch(int length, int height, int width) {
        World world = worldOf(EARTH);
        weldBeam(world, length, height, width);
        assertSettlesWithin(world, 0.001);
    }

    @Test
    void blocksThatAreNoLongerWeldedPressOnEachOther() {
        World world = worldOf(EARTH.withAllowSleep(false), FLOOR);
        Body light = world.add(BLOCK.mass(1).at(0, 0.25, 0));
        Body heavy = world.add(BLOCK.mass(1000).at(0, 0.75, 0));
        Joint weld = world.add(JointDef.weld(light, heavy).collide(true));
        run(world, 10);
        world.remove(weld);
        run(world, 60);
        assertThat(heavy.isSolvedDirectly()).isTrue();
        assertThat(heavy.y()).isCloseTo(0.75, within(0.001));
    }

    static Stream<Motor> holdingMotors() {
        double ofWeight = 400 * G;
        return Stream.of(
                Motor.velocity(0, 3 * ofWeight),
                Motor.friction(1e6),
                Motor.spring(Spring.RIGID),
                Motor.spring(Spring.force(3e7, 2e5)));
    }

    /** It is 2 m long and weighs 400 kg. The spring alone lets its tip down by 0.4 mm. */
    @ParameterizedTest
    @MethodSource("holdingMotors")
    void motorsHoldOutABoomOnALooseBase(Motor motor) {
        assertSettlesWithin(boom(4, hinge -> hinge.axis(0, 0, 1).motor(motor)), 0.01);
    }

    @ParameterizedTest
    @ValueSource(ints = {5, 8, 16})
    void aLittleFrictionLeavesABoomAsStiffAsItsLimitsAndItsHinges(int links) {
        Motor friction = Motor.friction(1);
        assertSettlesWithin(
                boom(links, hinge -> hinge.axis(0, 0, 1).limits(0, 1).motor(friction)), 0.01);
        assertSettlesWithin(boom(links, hinge -> hinge.axis(0, 1, 0).motor(friction)), 0.01);
    }

    /** Planks that do not stretch hang no lower than the V that they can make. The heap has too many contacts for the direct solver. */
    @Test
    void aBridgeUnderAHeapIsNoTrampoline() {
        double radius = 20;
        double angle = 0.025;
        World world = worldOf(EARTH);
        List<Body> planks = new ArrayList<>();
        for (int i = -10; i <= 10; i++) {
            double middle = (i + 0.5) * angle;
            Body plank = i == 10
                    ? null
                    : world.add(BodyDef.dynamic(Shapes.box(0.24, 0.04, 1))
                            .mass(10)
                            .rotated(0, 0, Math.sin(middle / 2), Math.cos(middle / 2))
                            .at(radius * Math.sin(middle), radius * (1 - Math.cos(middle)), 0));
            world.add(JointDef.revolute(i == -10 ? null : planks.get(i + 9), plank)
                    .at(radius * Math.sin(i * angle), radius * (1 - Math.cos(i * angle)), 0)
                    .axis(0, 0, 1));
            planks.add(plank);
        }
        for (int side = 4; side >= 3; side--) {
            for (int i = 0; i < side * side; i++) {
                world.add(BodyDef.dynamic(Shapes.box(0.19, 0.19, 0.19))
                        .mass(24)
                        .at(
                                0.4 * (i % side - (side - 1) / 2.0),
                                0.26 + 0.38 * (4 - side),
                                0.4 * (Math.floorDiv(i, side) - (side - 1) / 2.0)));
            }
        }
        double halfLength = 10 * angle * radius;
        double halfSpan = radius * Math.sin(10 * angle);
        double tip = radius * (1 - Math.cos(10 * angle)) - Math.sqrt(halfLength * halfLength - halfSpan * halfSpan);
        for (int tick = 0; tick < 120; tick++) {
            world.step();
            assertThat(planks.get(10).y()).isGreaterThan(tip - 0.2);
        }
        assertThat(planks.get(10).isSolvedDirectly()).isFalse();
        assertThat(planks.get(10).steps()).isGreaterThan(1);
    }

    /** Links of 100 kg and half a metre. */
    private static World boom(int links, UnaryOperator<JointDef> hinge) {
        World world = worldOf(EARTH, FLOOR);
        Body last = world.add(BodyDef.dynamic(Shapes.box(6, 0.25, 2)).mass(3000).at(0, 0.25, 0));
        for (int i = 0; i < links; i++) {
            Body link = world.add(
                    BodyDef.dynamic(Shapes.box(0.25, 0.1, 0.1)).mass(100).at(0.25 + 0.5 * i, 2, 0));
            world.add(hinge.apply(JointDef.revolute(last, link).at(0.5 * i, 2, 0)));
            last = link;
        }
        return world;
    }

    private static void weldBeam(World world, int length, int height, int width) {
        Body[][][] blocks = new Body[length][height][width];
        for (int x = 0; x < length; x++) {
            for (int y = 0; y < height; y++) {
                for (int z = 0; z < width; z++) {
                    Body block = world.add(BLOCK.at(0.5 * x, 0.5 * y, 0.5 * z));
                    blocks[x][y][z] = block;
                    world.add(JointDef.weld(x == 0 ? null : blocks[x - 1][y][z], block));
                    if (y > 0) {
                        world.add(JointDef.weld(blocks[x][y - 1][z], block));
                    }
                    if (z > 0) {
                        world.add(JointDef.weld(blocks[x][y][z - 1], block));
                    }
                }
            }
        }
    }

    private static void assertSettlesWithin(World world, double distance) {
        List<Vector3d> starts = world.bodies().stream().map(Lab::position).toList();
        run(world, 600);
        assertThat(world.awakeCount()).isZero();
        for (int i = 0; i < starts.size(); i++) {
            assertThat(position(world.bodies().get(i)).distance(starts.get(i))).isLessThan(distance);
        }
    }
}
