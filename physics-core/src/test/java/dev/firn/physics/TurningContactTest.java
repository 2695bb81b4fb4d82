package dev.firn.physics;

import static dev.firn.physics.Lab.EARTH;
import static dev.firn.physics.Lab.FLOOR;
import static dev.firn.physics.Lab.G;
import static dev.firn.physics.Lab.position;
import static dev.firn.physics.Lab.rotation;
import static dev.firn.physics.Lab.run;
import static dev.firn.physics.Lab.spin;
import static dev.firn.physics.Lab.tilt;
import static dev.firn.physics.Lab.worldOf;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Random;
import org.joml.Quaternionf;
import org.joml.Vector3d;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Contacts follow bodies that turn. */
class TurningContactTest {
    @ParameterizedTest
    @CsvSource({"1, 2", "2, 1", "4, 0.3"})
    void aBoxKeepsItsPlaceOnATurntable(double spin, double radius) {
        World world = worldOf(EARTH);
        Body table = world.add(BodyDef.kinematic(Shapes.cylinder(3, 0.1))
                .at(0, -0.1, 0)
                .angularVelocity(0, spin, 0)
                .friction(0.8));
        Body box = world.add(BodyDef.dynamic(Shapes.box(0.1, 0.04, 0.1))
                .at(radius, 0.04, 0)
                .velocity(0, 0, -spin * radius)
                .angularVelocity(0, spin, 0)
                .friction(0.8));
        assertThat(spin * spin * radius).isLessThan(0.8 * G);
        run(world, 1200);
        assertThat(rotation(table).transformInverse(position(box)).distance(new Vector3d(radius, 0.04, 0)))
                .isLessThan(0.02);
    }

    /** About its edge, I = 4 m R² / 3, and its centre must rise from h to R. */
    @ParameterizedTest
    @CsvSource({"0.05, 0.45, false", "0.2, 0.17, false", "2, 0.3, false", "0.05, 0.45, true", "0.2, 0.17, true"})
    void aBoxTipsOverOnlyIfItHasTheEnergy(double halfHeight, double slenderness, boolean onLooseSlab) {
        double halfWidth = slenderness * halfHeight;
        double radius = Math.hypot(halfWidth, halfHeight);
        double needed = Math.sqrt(1.5 * G * (radius - halfHeight)) / radius;
        for (double share : new double[] {0.96, 1.04}) {
            World world = worldOf(EARTH, FLOOR.friction(2));
            double base = onLooseSlab ? 0.2 : 0;
            if (onLooseSlab) {
                world.add(BodyDef.dynamic(Shapes.box(1, 0.1, 1)).at(0, 0.1, 0).friction(2));
            }
            double spin = share * needed;
            Body box = world.add(BodyDef.dynamic(Shapes.box(halfWidth, halfHeight, halfHeight))
                    .at(0, base + halfHeight, 0)
                    .friction(2)
                    .velocity(spin * halfHeight, spin * halfWidth, 0)
                    .angularVelocity(0, 0, -spin));
            run(world, 600);
            assertThat(box.y() - base).isCloseTo(share > 1 ? halfWidth : halfHeight, within(0.05 * halfHeight));
        }
    }

    /** The wall presses with m ω² r, and friction holds the box's weight along the axis if that is less than μ times as much. */
    @ParameterizedTest
    @CsvSource({
        "0.2, 11, 0.8, true",
        "2, 3.6, 0.8, true",
        "20, 0.7, 0.7, true",
        "26, 0.6, 0.7, true",
        "2, 3.6, 1.2, false"
    })
    void aBoxOnTheWallOfASpinningDrumSlidesOnlyIfFrictionCannotHoldIt(
            double radius, double spin, double shareOfLimit, boolean holds) {
        double half = radius / 50;
        World world = worldOf(EARTH.withGravity(0, -shareOfLimit * 0.5 * spin * spin * radius, 0));
        world.add(BodyDef.kinematic(Part.of(Shapes.box(half, radius, 10 * half)).at(radius + 2 * half, 0, 0))
                .angularVelocity(0, spin, 0)
                .friction(0.5));
        Body box = world.add(BodyDef.dynamic(Shapes.box(half, 3 * half, 3 * half))
                .at(radius, 0, 0)
                .velocity(0, 0, -spin * radius)
                .angularVelocity(0, spin, 0)
                .friction(0.5));
        run(world, 60);
        double settled = position(box).y;
        run(world, 600);

        assertThat(settled - position(box).y < 0.1 * half).isEqualTo(holds);
    }

    @ParameterizedTest
    @CsvSource({"0.03, 60", "0.3, 20", "1, 6"})
    void aWheelOnADrivenRollerTouchesItAndTurnsAsTheirRadiiSay(double radius, double spin) {
        BodyDef roller = BodyDef.kinematic(Shapes.cylinder(radius, radius))
                .rotated(Lab.QUARTER_TURN, 0, 0, Lab.QUARTER_TURN)
                .angularVelocity(0, 0, spin);
        World world = worldOf(EARTH, roller);
        Body wheel = world.add(BodyDef.dynamic(Shapes.cylinder(2 * radius, radius / 3))
                .rotated(Lab.QUARTER_TURN, 0, 0, Lab.QUARTER_TURN)
                .at(0, 3 * radius, 0)
                .lock(AxisLock.MOVE_X));
        run(world, 300);

        assertThat(position(wheel).y).isCloseTo(3 * radius, within(0.003 * radius));
        assertThat(Lab.spin(wheel).z).isCloseTo(-spin / 2, within(0.005 * spin));
    }

    /** It stops at the end of each swing, where its manifold would be kept. */
    @ParameterizedTest
    @CsvSource({"0.1, 0.1", "0.5, 0.05", "0.5, 0.1", "0.5, 0.2", "1.5, 0.1"})
    void aWeightedBallNeverRocksHigher(double radius, double lean) {
        double drop = 0.4 * radius;
        World world = worldOf(EARTH, FLOOR.friction(1));
        Body toy = world.add(Lab.ball(radius)
                .at(0, radius, 0)
                .centerOfMass(0, -drop, 0)
                .rotated(0, 0, Math.sin(lean / 2), Math.cos(lean / 2))
                .friction(1));
        for (int tick = 0; tick < 1200; tick++) {
            world.step();
            assertThat(tilt(toy)).isLessThan(1.02 * lean);
        }
    }

    @ParameterizedTest
    @ValueSource(doubles = {1, 4})
    void aBoxNeverSlidesHigherInAFrictionlessTrough(double radius) {
        int strips = 60;
        double[] xyz = new double[6 * (strips + 1)];
        int[] indices = new int[6 * strips];
        for (int i = 0; i <= strips; i++) {
            double angle = 1.1 * ((double) i / strips - 0.5);
            double x = radius * Math.sin(angle);
            double y = -radius * Math.cos(angle);
            System.arraycopy(new double[] {x, y, -radius, x, y, radius}, 0, xyz, 6 * i, 6);
        }
        for (int i = 0, v = 0; i < strips; i++, v += 2) {
            System.arraycopy(new int[] {v, v + 1, v + 2, v + 2, v + 1, v + 3}, 0, indices, 6 * i, 6);
        }
        World world = worldOf(EARTH, BodyDef.fixed(Shapes.mesh(xyz, indices)).friction(0));
        double start = 0.4;
        double reach = 0.985 * radius;
        Body box = world.add(BodyDef.dynamic(Shapes.box(radius / 27, radius / 80, radius / 27))
                .at(reach * Math.sin(start), -reach * Math.cos(start), 0)
                .rotated(0, 0, Math.sin(start / 2), Math.cos(start / 2))
                .friction(0));
        for (int tick = 0; tick < 1200; tick++) {
            world.step();
            assertThat(Math.abs(position(box).x)).isLessThan(1.02 * reach * Math.sin(start));
        }
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.5, 1, 5})
    void aCanThatIsTiltedShortOfTopplingComesToRestUpright(double scale) {
        double radius = 0.033 * scale;
        double halfHeight = 0.06 * scale;
        double lean = 0.6 * Math.atan(radius / halfHeight);
        World world = worldOf(EARTH, FLOOR);
        Body can = world.add(BodyDef.dynamic(Shapes.cylinder(radius, halfHeight))
                .at(0, halfHeight * Math.cos(lean) + radius * Math.sin(lean), 0)
                .rotated(0, 0, Math.sin(lean / 2), Math.cos(lean / 2))
                .angularVelocity(0.5, 0, 0));
        run(world, 1800);
        assertThat(can.isAsleep()).isTrue();
        assertThat(tilt(can)).isLessThan(0.01);
    }

    /** A ball on a stuck joint is swept, and one on a weld is solved directly. Stale points on the rim would let it dip, and then lift it. */
    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aJointedCanThatWobblesGainsNothing(boolean welded) {
        for (int seed = 0; seed < 40; seed++) {
            RandomBodies draw = new RandomBodies(new Random(7919L * seed));
            double radius = draw.between(0.05, 1);
            double halfHeight = radius * draw.between(1, 4);
            double lean = draw.between(0.01, 0.08);
            double rate = Math.sqrt(G / halfHeight);
            Vector3d center = new Vector3d(0, halfHeight * Math.cos(lean) + radius * Math.sin(lean), 0);
            Vector3d top = new Vector3d(0, 1.3 * halfHeight, 0).rotateZ(lean).add(center);
            World world = worldOf(EARTH, FLOOR);
            Body can = world.add(BodyDef.dynamic(Shapes.cylinder(radius, halfHeight))
                    .mass(1)
                    .at(center)
                    .rotated(0, 0, Math.sin(lean / 2), Math.cos(lean / 2))
                    .angularVelocity(rate * draw.between(0, 0.06), rate * draw.between(-0.2, 0.2), 0));
            Body ball = world.add(Lab.ball(0.2 * halfHeight).mass(0.3).at(top));
            world.add((welded
                            ? JointDef.weld(can, ball)
                            : JointDef.ball(can, ball).motor(Motor.friction(100)))
                    .at(top));
            run(world, 20);
            double least = world.energy();
            for (int tick = 0; tick < 600; tick++) {
                world.step();
                assertThat(world.energy() - least).as("seed %s", seed).isLessThan(0.002 * G * radius);
                least = Math.min(least, world.energy());
            }
        }
    }

    /** An upturned pyramid of twelve sides, on its tip. Its sides would meet the floor at a lean of 0.54. */
    @ParameterizedTest
    @CsvSource({"0.03, 140, 0", "0.03, 140, 0.5", "0.3, 22, 0", "0.3, 44, 0.5"})
    void aTopWithCornersStaysUpAndGainsNothing(double radius, double spin, double friction) {
        double[] points = new double[3 * 13];
        for (int i = 0; i < 12; i++) {
            points[3 * i] = radius * Math.cos(i * Math.PI / 6);
            points[3 * i + 1] = 0.6 * radius;
            points[3 * i + 2] = radius * Math.sin(i * Math.PI / 6);
        }
        double lean = 0.3;
        World world = worldOf(EARTH, FLOOR.friction(friction));
        Body top = world.add(BodyDef.dynamic(Shapes.hull(points))
                .friction(friction)
                .rotated(0, 0, Math.sin(lean / 2), Math.cos(lean / 2))
                .angularVelocity(-spin * Math.sin(lean), spin * Math.cos(lean), 0));
        double start = world.energy();
        for (int tick = 0; tick < 1200; tick++) {
            world.step();
            assertThat(world.energy()).isLessThan(1.005 * start);
            assertThat(tilt(top)).isLessThan(0.4);
        }
    }

    /** It rolls several times its thickness in a tick. */
    @ParameterizedTest
    @CsvSource({"0.012, 45", "0.03, 27", "0.14, 14"})
    void aCoinThatRollsInACircleGainsNothing(double radius, double spin) {
        double lean = 0.15;
        World world = worldOf(EARTH, FLOOR.friction(0.8));
        double halfThickness = 0.08 * radius;
        world.add(BodyDef.dynamic(Shapes.cylinder(radius, halfThickness))
                .friction(0.8)
                .rotated(Math.sin((Math.PI / 2 - lean) / 2), 0, 0, Math.cos((Math.PI / 2 - lean) / 2))
                .at(0, radius * Math.cos(lean) + halfThickness * Math.sin(lean), 0)
                .velocity(spin * radius, 0, 0)
                .angularVelocity(0, -spin * Math.sin(lean), -spin * Math.cos(lean)));
        double least = world.energy();
        for (int tick = 0; tick < 1200; tick++) {
            world.step();
            assertThat(world.energy()).isLessThan(1.02 * least);
            least = Math.min(least, world.energy());
        }
    }

    @ParameterizedTest
    @CsvSource({"0.01, 3", "0.33, 40"})
    void aFastWheelRollsStraight(double radius, double speed) {
        World world = worldOf(EARTH, FLOOR);
        Body wheel = world.add(BodyDef.dynamic(Shapes.cylinder(radius, radius / 3))
                .rotated(Lab.QUARTER_TURN, 0, 0, Lab.QUARTER_TURN)
                .at(-100, radius, 0)
                .velocity(speed, 0, 0)
                .angularVelocity(0, 0, -speed / radius));
        run(world, 240);
        assertThat(position(wheel).distance(4 * speed - 100, radius, 0)).isLessThan(0.01 * 4 * speed);
    }

    /** Nothing turns the pair about its axle, and the load stays where it is. So the table keeps its speed. */
    @ParameterizedTest
    @CsvSource({"0.07, 0.5", "0.07, 3", "1.5, 0.5", "1.5, 3"})
    void aLoadedTurntableCoasts(double radius, double massRatio) {
        double out = 0.6 * radius;
        double rate = 0.5 * Math.sqrt(G / out);
        World world = worldOf(EARTH);
        Body table = world.add(BodyDef.dynamic(Shapes.cylinder(radius, 0.1 * radius))
                .mass(10)
                .at(0, -0.1 * radius, 0)
                .angularVelocity(0, rate, 0)
                .friction(1.2));
        world.add(JointDef.revolute(null, table).at(0, -0.1 * radius, 0).axis(0, 1, 0));
        world.add(BodyDef.dynamic(Shapes.box(0.15 * radius, 0.08 * radius, 0.15 * radius))
                .mass(10 * massRatio)
                .friction(1.2)
                .at(out, 0.08 * radius, 0)
                .velocity(0, 0, -rate * out)
                .angularVelocity(0, rate, 0));
        run(world, 1200);
        assertThat(spin(table).y).isCloseTo(rate, within(0.015 * rate));
    }

    /** The load is nearly as wide as the seat, and does not slip. The bound is the law's: 5% of the swing's energy in 20 s. */
    @ParameterizedTest
    @CsvSource({"2, 0.3, 10", "2, 1, 10", "5, 0.2, 1"})
    void aSwingWithALooseLoadSwingsOn(double length, double angle, double massRatio) {
        World world = worldOf(EARTH);
        Quaternionf tilted = new Quaternionf().rotationZ((float) angle);
        double x = length * Math.sin(angle);
        double y = -length * Math.cos(angle);
        Body seat = world.add(BodyDef.dynamic(Shapes.box(0.2 * length, 0.02 * length, 0.2 * length))
                .mass(1)
                .friction(1)
                .at(x, y, 0)
                .rotated(tilted));
        world.add(JointDef.revolute(null, seat).at(0, 0, 0).axis(0, 0, 1));
        world.add(BodyDef.dynamic(Shapes.box(0.15 * length, 0.04 * length, 0.15 * length))
                .mass(massRatio)
                .friction(1)
                .at(0.94 * x, 0.94 * y, 0)
                .rotated(tilted));
        double start = world.energy();
        run(world, 1200);
        assertThat(world.energy()).isCloseTo(start, within(0.05 * (1 + 0.94 * massRatio) * G * (length + y)));
    }
}
