package dev.firn.physics;

import static dev.firn.physics.Lab.EARTH;
import static dev.firn.physics.Lab.FLOOR;
import static dev.firn.physics.Lab.G;
import static dev.firn.physics.Lab.PUCK;
import static dev.firn.physics.Lab.PUCK_HALF_HEIGHT;
import static dev.firn.physics.Lab.PUCK_RADIUS;
import static dev.firn.physics.Lab.QUARTER_TURN;
import static dev.firn.physics.Lab.ball;
import static dev.firn.physics.Lab.position;
import static dev.firn.physics.Lab.run;
import static dev.firn.physics.Lab.slope;
import static dev.firn.physics.Lab.spin;
import static dev.firn.physics.Lab.tilt;
import static dev.firn.physics.Lab.velocity;
import static dev.firn.physics.Lab.worldOf;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.List;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class FrictionTest {
    private static final BodyDef SLAB =
            BodyDef.dynamic(Shapes.box(0.5, 0.1, 0.5)).at(0, 0.1, 0);

    private static Vector3d slide(WorldSettings settings, BodyDef def, double friction, double speed, double heading) {
        World world = worldOf(settings, FLOOR.friction(friction));
        Body body = world.add(def.friction(friction).velocity(speed * Math.cos(heading), 0, speed * Math.sin(heading)));
        run(world, (int) (60 * speed / (friction * G)) + 60);
        return position(body).rotateY(heading);
    }

    @ParameterizedTest
    @CsvSource({"4, 0.5", "2, 0.2", "12, 0.8", "8, 0.1"})
    void slideEndsWhereFrictionSaysOnEveryHeading(double speed, double friction) {
        for (BodyDef def : List.of(
                SLAB, BodyDef.dynamic(Shapes.box(1, 0.1, 0.2)).at(0, 0.1, 0), PUCK.at(0, PUCK_HALF_HEIGHT, 0))) {
            for (double heading = 0; heading < 2 * Math.PI; heading += 0.39) {
                Vector3d end = slide(EARTH, def, friction, speed, heading);
                assertThat(end.x).isCloseTo(speed * speed / (2 * friction * G), withinPercentage(2));
                assertThat(end.z).isCloseTo(0, within(0.005));
            }
        }
    }

    /** Its weight hangs from its upper end, and so turns it harder into both walls. A rope holds it only until it has jammed. */
    @ParameterizedTest
    @ValueSource(doubles = {0.15, 0.5, 1.2})
    void aPlankThatIsJammedBetweenWallsStaysThere(double half) {
        double slant = 0.2;
        double halfGap = half * (Math.cos(slant) + 0.05 * Math.sin(slant));
        BodyDef wall = BodyDef.fixed(Shapes.box(1, 50, 50)).friction(0.9);
        World world = worldOf(EARTH, wall.at(-1 - halfGap, 0, 0), wall.at(1 + halfGap, 0, 0));
        Body plank = world.add(BodyDef.dynamic(Shapes.box(half, 0.05 * half, 0.5 * half))
                .rotated(0, 0, Math.sin(slant / 2), Math.cos(slant / 2))
                .centerOfMass(0.7 * half, 0, 0)
                .friction(0.9));
        double lowerEnd = -half * Math.cos(slant);
        Joint rope = world.add(JointDef.distance(null, plank)
                .anchorA(lowerEnd, 9 * half, 0)
                .anchorB(lowerEnd, -half * Math.sin(slant), 0));
        run(world, 12);
        world.remove(rope);
        run(world, 300);
        assertThat(plank.y()).isCloseTo(0, within(0.01 * half));
    }

    @Test
    void boxFrictionStopsADiagonalSlideSoonerByRootTwo() {
        WorldSettings box = EARTH.withFrictionModel(FrictionModel.BOX);
        double straight = 4 * 4 / (2 * 0.5 * G);
        assertThat(slide(box, SLAB, 0.5, 4, 0).x).isCloseTo(straight, withinPercentage(2));
        assertThat(slide(box, SLAB, 0.5, 4, Math.PI / 4).x).isCloseTo(straight / Math.sqrt(2), withinPercentage(2));
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.1, 0.5, 1})
    void slopeHoldsBelowTheFrictionAngleAndSlidesAboveIt(double friction) {
        for (double degrees : new double[] {-2, 4}) {
            double angle = Math.atan(friction) + Math.toRadians(degrees);
            World world = worldOf(slope(angle).withAllowSleep(false), FLOOR.friction(friction));
            Body slab = world.add(SLAB.friction(friction));
            run(world, 240);
            double expected = Math.max(0, 8 * G * (Math.sin(angle) - friction * Math.cos(angle)));
            assertThat(slab.x()).isCloseTo(expected, within(0.003 + 0.03 * expected));
        }
    }

    @ParameterizedTest
    @CsvSource({"0.1, 3.5", "0.02, 1", "1, 12"})
    void slidingBallRollsOnAtFiveSevenths(double radius, double speed) {
        World world = worldOf(EARTH, FLOOR);
        Body ball = world.add(ball(radius).at(0, radius, 0).velocity(speed, 0, 0));
        run(world, 480);
        assertThat(velocity(ball).x).isCloseTo(speed * 5 / 7, withinPercentage(1));
    }

    @Test
    void spinningDiscStopsAsUnderEvenPressure() {
        World world = worldOf(EARTH, FLOOR);
        Body disc = world.add(
                BodyDef.dynamic(Shapes.cylinder(0.5, 0.1)).at(0, 0.1, 0).angularVelocity(0, 20, 0));
        run(world, 60);
        assertThat(20 - spin(disc).y).isCloseTo(4 * 0.6 * G / (3 * 0.5), withinPercentage(2));
    }

    @ParameterizedTest
    @ValueSource(doubles = {1, 6, 15})
    void puckRollsOnItsEdge(double speed) {
        World world = worldOf(EARTH, FLOOR);
        Body puck = world.add(PUCK.at(0, PUCK_RADIUS, 0)
                .rotated(QUARTER_TURN, 0, 0, QUARTER_TURN)
                .velocity(speed, 0, 0)
                .angularVelocity(0, 0, -speed / PUCK_RADIUS));
        for (int tick = 0; tick < 600; tick++) {
            world.step();
            assertThat(puck.y()).isCloseTo(PUCK_RADIUS, within(0.0005));
            assertThat(tilt(puck)).isCloseTo(Math.PI / 2, within(0.01));
        }
        assertThat(puck.x()).isCloseTo(10 * speed, withinPercentage(1));
        assertThat(-spin(puck).z * PUCK_RADIUS).isCloseTo(speed, withinPercentage(1));
    }

    @ParameterizedTest
    @CsvSource({"2, 0", "20, 0", "50, 0", "20, 100"})
    void puckSlidesFlatWithoutRocking(double speed, double twist) {
        World world = worldOf(EARTH, FLOOR.friction(0.05));
        Body puck = world.add(PUCK.at(0, PUCK_HALF_HEIGHT, 0)
                .friction(0.05)
                .velocity(0.8 * speed, 0, 0.6 * speed)
                .angularVelocity(0, twist, 0));
        for (int tick = 0; tick < 180; tick++) {
            world.step();
            assertThat(tilt(puck)).isLessThan(Math.toRadians(0.1));
            assertThat(puck.y()).isCloseTo(PUCK_HALF_HEIGHT, within(0.0003));
        }
    }

    @ParameterizedTest
    @CsvSource({"0.05, 0.1", "0.5, 0.02"})
    void rollingResistanceSlowsABallEvenlyAndStopsIt(double radius, double resistance) {
        World world = worldOf(EARTH, FLOOR);
        Body ball = world.add(ball(radius)
                .at(0, radius, 0)
                .rollingResistance(resistance)
                .velocity(0.6, 0, 0.8)
                .angularVelocity(0.8 / radius, 0, -0.6 / radius));
        run(world, 600);
        assertThat(Math.hypot(ball.x(), ball.z())).isCloseTo(1 / (2 * 5.0 / 7 * resistance * G), withinPercentage(2));
        assertThat(ball.isAsleep()).isTrue();
    }

    @Test
    void conveyorCarriesItsLoadAndWakesItWhenItStarts() {
        World world = worldOf(EARTH);
        Body belt = world.add(FLOOR.rotated(0, QUARTER_TURN, 0, QUARTER_TURN));
        Body slab = world.add(SLAB);
        run(world, 60);
        assertThat(slab.isAsleep()).isTrue();
        belt.setSurfaceVelocity(2, 0, 0);
        run(world, 10);
        assertThat(velocity(slab).z).isCloseTo(-0.6 * G / 6, withinPercentage(3));
        run(world, 60);
        assertThat(velocity(slab).distance(0, 0, -2)).isLessThan(0.001);
    }

    @ParameterizedTest
    @CsvSource({
        "DEFAULT, DEFAULT, 0.4",
        "AVERAGE, MULTIPLY, 0.5",
        "DEFAULT, MINIMUM, 0.2",
        "MULTIPLY, MAXIMUM, 0.8",
        "MULTIPLY, DEFAULT, 0.16"
    })
    void frictionsCombineByTheRuleThatComesFirst(Combine floorRule, Combine slabRule, double expected) {
        World world = worldOf(EARTH, FLOOR.friction(0.2).frictionCombine(floorRule));
        Body slab = world.add(SLAB.friction(0.8).frictionCombine(slabRule).velocity(10, 0, 0));
        run(world, 60);
        assertThat(10 - velocity(slab).x).isCloseTo(expected * G, withinPercentage(1));
    }

    @Test
    void eachPartHasItsOwnFriction() {
        Part lane = Part.of(Shapes.box(20, 0.5, 1));
        World world =
                worldOf(EARTH, BodyDef.fixed(lane.friction(0), lane.at(0, 0, 5)).at(0, -0.5, 0));
        Body onIce = world.add(SLAB.velocity(3, 0, 0));
        Body onStone = world.add(SLAB.at(0, 0.1, 5).velocity(3, 0, 0));
        run(world, 60);
        assertThat(onIce.x()).isCloseTo(3, within(0.001));
        assertThat(onStone.x()).isCloseTo(9 / (2 * 0.6 * G), withinPercentage(2));
    }
}
