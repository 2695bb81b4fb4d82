package dev.firn.character.ragdoll;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.firn.character.Rigs;
import dev.firn.character.rig.BodySide;
import dev.firn.character.rig.HumanBone;
import dev.firn.character.rig.Humanoid;
import dev.firn.character.rig.Pose;
import dev.firn.character.state.Ledger;
import dev.firn.physics.BodyDef;
import dev.firn.physics.ShapeType;
import dev.firn.physics.Shapes;
import dev.firn.physics.World;
import dev.firn.physics.WorldSettings;
import dev.firn.physics.math.Vec3;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class RagdollTest {
    private final Humanoid human = Humanoid.of(1.8, 80);
    private final World world = World.create(WorldSettings.defaults());
    private final Ledger ledger = new Ledger();

    RagdollTest() {
        world.add(BodyDef.fixed(Shapes.box(30, 0.5, 30)).at(0, -0.5, 0));
    }

    @Test
    void itHas18CapsulesAnd17JointsAndTheBodysMass() {
        Ragdoll ragdoll = add(new Pose(human.skeleton()));
        ragdoll.relax();
        assertThat(ragdoll.segments())
                .hasSize(18)
                .allMatch(segment -> segment.body().parts().get(0).shape().type() == ShapeType.CAPSULE);
        assertThat(world.jointCount()).isEqualTo(17);
        assertThat(ragdoll.segments().stream()
                        .mapToDouble(segment -> segment.body().mass())
                        .sum())
                .isCloseTo(80, within(1e-3));
    }

    @Test
    void itFollowsItsPoseAndKeepsItsVelocityWhenLetGo() {
        Pose pose = new Pose(human.skeleton());
        pose.placement().position.y = 5;
        Ragdoll ragdoll = add(pose.resolve());
        for (int tick = 0; tick < 10; tick++) {
            pose.placement().position.x += 3.0 / 60;
            ragdoll.follow(pose.resolve());
            world.step();
        }
        assertThat(ragdoll.segment(HumanBone.HEAD).body().x()).isCloseTo(0.5, within(1e-6));

        ragdoll.power();
        ragdoll.follow(pose);
        world.step();
        ragdoll.relax();
        world.step();

        assertThat(ragdoll.segments())
                .allSatisfy(segment ->
                        assertThat(segment.body().velocity(new Vec3()).x).isCloseTo(3, within(0.01)));
    }

    @Test
    void aPoweredLimbPullsToThePoseAndAWeakOneHangs() {
        Pose pose = new Pose(human.skeleton());
        pose.placement().position.y = 1;
        Ragdoll ragdoll = add(pose.resolve());
        BodySide.BOTH.forEach(side -> pose.local(side.upperArm()).rotation.setAxisAngle(0, 0, 1, 1.5 * side.sign()));
        ragdoll.powerPinned();
        ragdoll.setStrength(Limb.RIGHT_ARM, 0);
        for (int tick = 0; tick < 180; tick++) {
            ragdoll.follow(pose.resolve());
            world.step();
        }
        double wanted = pose.world(HumanBone.LEFT_HAND).position.y;
        assertThat(ragdoll.segment(HumanBone.LEFT_HAND).body().y()).isCloseTo(wanted, within(0.08));
        assertThat(ragdoll.segment(HumanBone.RIGHT_HAND).body().y()).isLessThan(wanted - 0.5);
    }

    @Test
    void aChangeOfStrengthLeavesEveryTargetAsItWas() {
        Pose pose = new Pose(human.skeleton());
        pose.placement().position.y = 1;
        Ragdoll ragdoll = add(pose.resolve());
        pose.local(HumanBone.LEFT_SHIN).rotation.setAxisAngle(1, 0, 0, 1);
        ragdoll.powerPinned();
        for (int tick = 0; tick < 120; tick++) {
            ragdoll.follow(pose.resolve());
            ragdoll.setStrength(Limb.LEFT_LEG, 0.9);
            world.step();
        }
        assertThat(ragdoll.segment(HumanBone.LEFT_SHIN).joint().angle()).isCloseTo(1, within(0.1));
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4})
    void itRisesWhereItLayWithoutAJump(int seed) {
        Pose standing = new Pose(human.skeleton());
        Ragdoll ragdoll = drop(new Random(seed), 0, 1, new Vec3(3, 0, 1));
        settle(ragdoll);
        Pose lying = ragdoll.show(new Pose(human.skeleton()));
        GetUp getUp = new GetUp(human);
        ragdoll.animate(standing, 2 * GetUp.FADE_SHARE);
        getUp.spot(ragdoll, 0, standing.placement());
        Pose pose = new Pose(human.skeleton());
        Vec3 start = lying.world(HumanBone.PELVIS).position;
        for (int tick = 1; tick <= 120; tick++) {
            ragdoll.follow(getUp.apply(pose.set(standing), tick / 120.0));
            world.step();
            Vec3 pelvis = ragdoll.show(pose).world(HumanBone.PELVIS).position;
            assertThat(Math.hypot(pelvis.x - start.x, pelvis.z - start.z)).isLessThan(0.1);
            assertThat(Rigs.distance(
                            ragdoll.segment(HumanBone.HEAD).body().position(new Vec3()),
                            pose.world(HumanBone.HEAD).position))
                    .isLessThan(1e-5);
            assertThat(HumanBone.ALL.stream().skip(1)).allMatch(bone -> pose.world(bone).position.y > 0);
            if (tick == 1) {
                assertThat(Rigs.furthest(lying, pose)).isLessThan(0.003);
            }
        }
        assertThat(Rigs.furthest(standing.resolve(), pose)).isLessThan(1e-9);
    }

    static IntStream seeds() {
        return IntStream.range(0, Integer.getInteger("firn.seeds", 25));
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void droppedFromAnyPoseItSleepsWithinFiveSecondsOfLanding(int seed) {
        Random random = new Random(seed * 7919L);
        assertRests(drop(random, 0, random.nextDouble(0.3, 3), new Vec3()));
    }

    @Tag("long")
    @ParameterizedTest
    @MethodSource("seeds")
    void thrownDownStairsItSleepsWithinFiveSecondsOfLanding(int seed) {
        for (int step = 1; step <= 14; step++) {
            world.add(BodyDef.fixed(Shapes.box(0.14, 0.09 * step, 4)).at(-0.28 * step, 0.09 * step, 0));
        }
        assertRests(drop(new Random(seed * 7919L), -3.2, 2.6, new Vec3(2.5, 0, 0)));
    }

    private void assertRests(Ragdoll ragdoll) {
        assertThat(settle(ragdoll)).as("seconds from landing to sleep").isLessThan(5);
        assertThat(world.joints()).allSatisfy(joint -> assertThat(joint.gap()).isLessThan(0.005));
    }

    /** It has landed when its pelvis last came down at a walking pace. */
    private double settle(Ragdoll ragdoll) {
        long landed = 0;
        while (world.awakeCount() > 0 && world.tick() < 1200) {
            world.step();
            landed = ragdoll.segments().get(0).body().velocity(new Vec3()).y < -0.5 ? world.tick() : landed;
        }
        return (world.tick() - landed) / 60.0;
    }

    private Ragdoll drop(Random random, double x, double height, Vec3 velocity) {
        Pose pose = Rigs.randomPose(human, random);
        pose.placement().position.set(x, height, 0);
        Ragdoll ragdoll = add(pose.resolve());
        ragdoll.relax();
        ragdoll.place(pose, velocity);
        return ragdoll;
    }

    private Ragdoll add(Pose pose) {
        return new Ragdoll(world, ledger, RagdollDef.of(human), pose);
    }
}
