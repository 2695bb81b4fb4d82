package dev.firn.physics;

import static dev.firn.physics.Lab.CUBE;
import static dev.firn.physics.Lab.EARTH;
import static dev.firn.physics.Lab.G;
import static dev.firn.physics.Lab.SPACE;
import static dev.firn.physics.Lab.ball;
import static dev.firn.physics.Lab.eventTypes;
import static dev.firn.physics.Lab.eventsOver;
import static dev.firn.physics.Lab.position;
import static dev.firn.physics.Lab.run;
import static dev.firn.physics.Lab.spin;
import static dev.firn.physics.Lab.velocity;
import static dev.firn.physics.Lab.worldOf;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.firn.physics.executor.CheckingExecutor;
import dev.firn.physics.executor.ShuffledExecutor;
import java.util.List;
import java.util.function.Consumer;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

/** Joints as they break, sleep, and see their bodies change. */
class JointLifeTest {
    private final World world = worldOf(EARTH);
    private final Body upper = world.add(CUBE.mass(1).at(0, -1, 0));
    private final Body lower = world.add(CUBE.mass(2).at(0, -3, 0));
    private final Joint hook = world.add(JointDef.ball(null, upper).at(0, 0, 0));
    private final Joint link =
            world.add(JointDef.revolute(upper, lower).at(0, -2, 0).userObject("link"));

    @Test
    void jointBreaksJustPastItsThresholdAndSaysSoOnce() {
        run(world, 60);
        link.setBreakForce(1.02 * 2 * G);
        assertThat(eventsOver(world, 60)).doesNotContain(EventType.JOINT_BREAK);
        Snapshot whole = world.snapshot();
        link.setBreakForce(0.98 * 2 * G);
        world.step();
        int event = eventTypes(world).indexOf(EventType.JOINT_BREAK);
        assertThat(world.events().joint(event)).isSameAs(link);
        assertThat(world.events().bodyB(event)).isSameAs(lower);
        assertThat(link.userObject()).isEqualTo("link");
        assertThatThrownBy(link::angle).hasMessageContaining("broke");
        assertThat(eventsOver(world, 30)).doesNotContain(EventType.JOINT_BREAK);
        assertThat(velocity(lower).y).isCloseTo(-G / 2, within(1e-2));
        world.restore(whole);
        assertThat(world.joints()).containsExactly(hook, link);
    }

    @Test
    void torqueBreaksACantileverThatIsTooLong() {
        for (double length : new double[] {0.8, 1.1}) {
            Body end = world.add(CUBE.mass(1).at(length, 0, 5 * length * length));
            Joint weld = world.add(JointDef.weld(null, end).at(0, 0, end.z()).breakTorque(G));
            run(world, 30);
            assertThat(weld.isValid()).isEqualTo(length < 1);
        }
    }

    @Test
    void joinedBodiesCollideOnlyIfAskedAndAgainOnceParted() {
        World space = worldOf(SPACE);
        Body wall = space.add(BodyDef.fixed(Shapes.box(0.5, 0.5, 0.5)));
        Body body = space.add(CUBE.at(0.9, 0, 0));
        Joint slider = space.add(JointDef.prismatic(wall, body));
        run(space, 60);
        assertThat(body.x()).isCloseTo(0.9, within(1e-6));
        slider.setCollide(true);
        run(space, 60);
        assertThat(body.x()).isGreaterThan(0.995);
        slider.setCollide(false);
        body.setPosition(0.9, 0, 0);
        run(space, 60);
        assertThat(space.contactCount()).isZero();
        space.remove(slider);
        run(space, 60);
        assertThat(body.x()).isGreaterThan(0.995);
    }

    @Test
    void joinedBodiesSleepAndWakeTogetherButNotForASettingThatChangesNothing() {
        List<Consumer<Joint>> changes = List.of(
                joint -> upper.wake(),
                joint -> joint.setLimits(-1, 1),
                joint -> joint.setMotor(Motor.friction(1)),
                joint -> joint.setMaxForce(2));
        for (Consumer<Joint> change : changes) {
            run(world, 120);
            assertThat(world.awakeCount()).isZero();
            change.accept(link);
            assertThat(world.awakeCount()).isEqualTo(2);
        }
        run(world, 120);
        link.setLimits(-1, 1);
        link.setSpeed(0);
        assertThat(world.awakeCount()).isZero();
        assertThat(world.islandCount()).isOne();
    }

    @Test
    void crawlingMotorKeepsItsBodyAwakeUntilItStalls() {
        Body hand = world.add(CUBE.at(5, 0, 0));
        Joint clock = world.add(JointDef.revolute(null, hand).limits(0, 0.005).motor(Motor.velocity(0.001, 1e3)));
        run(world, 240);
        assertThat(clock.angle()).isCloseTo(0.004, within(1e-5));
        run(world, 180);
        assertThat(hand.isAsleep()).isTrue();
    }

    @Test
    void removingABodyRemovesItsJointsAndDropsWhatHungFromIt() {
        run(world, 120);
        world.remove(upper);
        assertThat(world.jointCount()).isZero();
        assertThat(hook.isValid()).isFalse();
        run(world, 30);
        assertThat(velocity(lower).y).isCloseTo(-G / 2, within(1e-3));
    }

    @Test
    void disabledBodysJointsAreSlackUntilItIsBack() {
        run(world, 120);
        upper.setEnabled(false);
        run(world, 12);
        assertThat(velocity(lower).y).isCloseTo(-G / 5, within(1e-3));
        assertThat(link.force(new Vector3f()).length()).isZero();
        upper.setEnabled(true);
        run(world, 60);
        assertThat(lower.y()).isCloseTo(-3, within(2e-3));
    }

    @Test
    void jointsSurviveEveryChangeOfTypeAndShape() {
        double drop = 0;
        for (BodyType type : List.of(BodyType.STATIC, BodyType.KINEMATIC, BodyType.DYNAMIC)) {
            upper.setType(type);
            lower.setParts(List.of(Part.of(Shapes.sphere(0.3)).at(0, -drop, 0)));
            drop += 0.2;
            run(world, 90);
            assertThat(lower.y()).isCloseTo(-3, within(2e-3));
            assertThat((double) hook.force(new Vector3f()).y)
                    .isCloseTo(type == BodyType.DYNAMIC ? 3 * G : 0, within(0.05));
            Invariants.check(world);
        }
    }

    @Test
    void teleportedBodyIsReeledBackWithoutBeingFlung() {
        lower.setPosition(0, -30, 0);
        for (int tick = 0; tick < 300; tick++) {
            world.step();
            assertThat(velocity(lower).length()).isLessThan(12);
        }
        assertThat(position(lower).distance(0, -3, 0)).isLessThan(0.01);
    }

    @Test
    void kinematicPartnerWakesAndCarriesItsLoad() {
        for (boolean byTarget : new boolean[] {false, true}) {
            World world = worldOf(EARTH);
            Body crane = world.add(BodyDef.kinematic(Shapes.sphere(0.1)));
            Body load = world.add(CUBE.at(2, 0, 0));
            world.add(JointDef.weld(crane, load));
            run(world, 120);
            assertThat(world.awakeCount()).isZero();
            crane.setAngularVelocity(0, 1, 0);
            for (int tick = 1; tick <= 90; tick++) {
                if (byTarget) {
                    crane.moveTo(0, 0, 0, 0, Math.sin(tick / 120.0), 0, Math.cos(tick / 120.0));
                }
                world.step();
            }
            assertThat(position(load).distance(2 * Math.cos(1.5), 0, -2 * Math.sin(1.5)))
                    .isLessThan(1e-3);
            assertThat(spin(load).y).isCloseTo(1, within(1e-3));
        }
    }

    @Test
    void axisLocksThatRepeatAJointsOwnChangeNothing() {
        for (JointType type : List.of(JointType.BALL, JointType.REVOLUTE)) {
            World world = worldOf(EARTH);
            Body free = world.add(ball(0.2).at(1, 0, 0));
            Body flat = world.add(ball(0.2).at(1, 0, 5).lock(AxisLock.MOVE_Z, AxisLock.TURN_X, AxisLock.TURN_Y));
            world.add(RandomJoints.of(type, null, free).at(0, 0, 0).axis(0, 0, 1));
            world.add(RandomJoints.of(type, null, flat).at(0, 0, 5).axis(0, 0, 1));
            run(world, 120);
            assertThat(position(flat).sub(0, 0, 5).distance(position(free))).isLessThan(2e-3);
        }
    }

    @Test
    void mechanismMovesAlikeThirtyThousandKilometresOut() {
        assertThat(doublePendulumAt(3e7).distance(doublePendulumAt(0))).isLessThan(1e-4);
    }

    private static Vector3d doublePendulumAt(double far) {
        World world = worldOf(EARTH);
        Body first = world.add(CUBE.at(far + 1, far, far));
        Body second = world.add(CUBE.at(far + 3, far, far).velocity(0, 0, 1));
        world.add(JointDef.ball(null, first).at(far, far, far));
        world.add(JointDef.revolute(first, second).at(far + 2, far, far).axis(0, 0, 1));
        world.add(JointDef.distance(null, second).anchorA(far + 3, far + 1, far).limits(0, 3));
        run(world, 90);
        return position(second).sub(far, far, far);
    }

    @Test
    void largeNetAndCrowdedHubAreTheSameOnEveryExecutor() {
        long expected = netAndHub(EARTH);
        assertThat(netAndHub(EARTH.withExecutor(new ShuffledExecutor(3)))).isEqualTo(expected);
        assertThat(netAndHub(EARTH.withExecutor(new CheckingExecutor()))).isEqualTo(expected);
    }

    /** Each colour is several work items, and the hub has more joints than there are colours. */
    private static long netAndHub(WorldSettings settings) {
        World world = worldOf(settings);
        Body[] knots = new Body[900];
        Body hub = world.add(CUBE.at(15, 5, 0));
        for (int i = 0; i < knots.length; i++) {
            int row = i / 30;
            knots[i] = world.add(ball(0.3).at(i % 30, 0, row));
            JointDef down =
                    JointDef.ball(row == 0 ? null : knots[i - 30], knots[i]).at(i % 30, 0, row - 0.5);
            world.add(i % 7 == 0 ? down.cone(0.5) : down);
            if (i % 30 > 0) {
                world.add(JointDef.ball(knots[i - 1], knots[i]).at(i % 30 - 0.5, 0, row));
            }
            if (i < 40) {
                world.add(JointDef.ball(hub, knots[i]));
            }
        }
        run(world, 10);
        Invariants.check(world);
        return world.fingerprint();
    }

    @Test
    void badJointsAreRefusedByNameAndChangeNothing() {
        run(world, 120);
        long before = world.fingerprint();
        JointDef hinge = JointDef.revolute(upper, lower);
        Body stranger = worldOf(EARTH).add(CUBE);
        assertThatThrownBy(() -> JointDef.weld(upper, upper)).hasMessageContaining("two bodies");
        assertThatThrownBy(() -> world.add(JointDef.weld(upper, stranger))).hasMessageContaining("another world");
        assertThatThrownBy(() -> hinge.axis(0, 0, 0)).hasMessageContaining("axis");
        assertThatThrownBy(() -> hinge.at(0, Double.NaN, 0)).hasMessageContaining("NaN");
        assertThatThrownBy(() -> hinge.cone(1)).hasMessageContaining("locked");
        assertThatThrownBy(() -> link.setLimits(2, 1)).hasMessageContaining("2.0 to 1.0");
        assertThatThrownBy(() -> link.setSpeed(1)).hasMessageContaining("no motor");
        assertThatThrownBy(() -> link.dragTo(0, 0, 0)).hasMessageContaining("drag joint");
        assertThatThrownBy(() -> hook.setMotor(Motor.velocity(1, 1))).hasMessageContaining("ORIENTATION");
        assertThatThrownBy(() -> Motor.OFF.withFriction(-1)).hasMessageContaining("friction");
        assertThatThrownBy(() -> Spring.hertz(-1, 1)).hasMessageContaining("hertz");
        assertThat(world.fingerprint()).isEqualTo(before);
    }

    @Test
    void aLimitOfZeroIsReplacedLikeAnyOther() {
        World world = World.create(Lab.EARTH);
        Body weight = world.add(Lab.ball(0.1).linearDamping(2));
        Body arm = world.add(Lab.ball(0.1).at(11, 0, 0).linearDamping(2));
        Body beam = world.add(Lab.ball(0.1).at(21, 0, 0).linearDamping(2));
        Joint rope = world.add(
                JointDef.distance(null, weight).at(0, 0, 0).limits(0, 0).limits(0, 2));
        Joint cone = world.add(
                JointDef.ball(null, arm).at(10, 0, 0).axis(1, 0, 0).cone(0).cone(0.5));
        Joint free = world.add(JointDef.sixAxis(null, beam)
                .at(20, 0, 0)
                .axis(1, 0, 0)
                .lock(JointAxis.DISTANCE, JointAxis.SWING_X)
                .unlock(JointAxis.SWING_X));
        Lab.run(world, 600);

        assertThat(rope.length()).isCloseTo(2, within(0.01));
        assertThat(cone.value(JointAxis.SWING_X)).isCloseTo(0.5, within(0.01));
        assertThat(free.value(JointAxis.SWING_X)).isCloseTo(Math.PI / 2, within(0.05));
    }

    @Test
    void aJointToADisabledBodyChangesNothing() {
        double[] heights = new double[2];
        for (int joined = 0; joined < 2; joined++) {
            World world = Lab.worldOf(Lab.EARTH, Lab.FLOOR);
            Body die = world.add(Lab.CUBE.at(0, 3, 0).angularVelocity(1, 2, 3).restitution(0.8));
            Body disabled = world.add(Lab.CUBE.at(0, 5, 0).enabled(false));
            if (joined == 1) {
                world.add(JointDef.ball(die, disabled));
            }
            Lab.run(world, 150);
            heights[joined] = die.y();
        }
        assertThat(heights[1]).isEqualTo(heights[0]);
    }
}
