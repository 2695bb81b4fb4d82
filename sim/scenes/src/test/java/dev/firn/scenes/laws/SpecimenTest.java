package dev.firn.scenes.laws;

import static org.assertj.core.api.Assertions.assertThat;

import dev.firn.physics.JointAxis;
import dev.firn.physics.JointType;
import dev.firn.physics.ShapeType;
import dev.firn.scenes.laws.family.CalmBuilds;
import dev.firn.scenes.laws.plan.BodyPlan;
import dev.firn.scenes.laws.plan.JointPlan;
import dev.firn.scenes.laws.plan.WorldPlan;
import dev.firn.scenes.laws.plan.Xyz;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** A broken law is the engine's fault only if the world was sound. */
class SpecimenTest {
    private static final List<Family> FAMILIES = List.of(Family.values());
    private static final List<Specimen> WORLDS = LawSurvey.worlds(FAMILIES, 1, 0, 144);
    private static final List<WorldPlan> PLANS =
            WORLDS.stream().map(Specimen::plan).toList();

    @Test
    void worldsHaveEveryShapeAndSimpleJointAndAWideRangeOfSizesAndMasses() {
        List<BodyPlan> bodies =
                PLANS.stream().flatMap(plan -> plan.bodies.stream()).toList();

        assertThat(bodies.stream()
                        .flatMap(body -> body.parts.stream())
                        .map(part -> part.shape().shape().type()))
                .contains(ShapeType.values());
        assertThat(PLANS.stream().flatMap(plan -> plan.joints.stream()).map(joint -> joint.type))
                .containsAll(EnumSet.range(JointType.BALL, JointType.DRAG));
        assertThat(bodies).anyMatch(body -> !body.locks.isEmpty());
        assertThat(bodies.stream().filter(BodyPlan::isDynamic).map(BodyPlan::size))
                .allMatch(size -> size >= 0.01 && size <= 10)
                .anyMatch(size -> size < 0.02)
                .anyMatch(size -> size > 7);
        assertThat(PLANS.stream().map(WorldPlan::massRatio))
                .allMatch(ratio -> ratio <= 1000)
                .anyMatch(ratio -> ratio > 500);
        assertThat(PLANS).allMatch(plan -> plan.bodies.size() <= 30);
    }

    @Test
    void startVelocitiesRespectJointsAndLocks() {
        for (int i = 0; i < PLANS.size(); i++) {
            assertVelocitiesFit(WORLDS.get(i).name(), PLANS.get(i));
        }
    }

    @Test
    void calmBuildsStartSoundAtBothEndsOfTheirSweeps() {
        for (Specimen world : WORLDS.subList(0, FAMILIES.size())) {
            for (CalmBuilds.Knobs knobs : List.of(new CalmBuilds.Knobs(1, 0, 3), new CalmBuilds.Knobs(1000, 1, 9))) {
                WorldPlan plan = world.family().calm(new CalmBuilds(world.draws(), knobs));
                if (plan != null) {
                    assertThat(Gauge.isSound(plan)).as(world.name()).isTrue();
                    assertThat(plan.massRatio()).as(world.name()).isLessThan(1000.001);
                    assertVelocitiesFit(world.name(), plan);
                }
            }
        }
    }

    @Test
    void anOverlapIsNotSound() {
        WorldPlan plan = new Specimen(Family.PLATFORMS, 1, 0).plan();
        plan.bodies.get(2).position = plan.bodies.get(1).position;

        assertThat(Gauge.isSound(plan)).isFalse();
    }

    @Test
    void aWorldDependsOnItsFamilySeedAndNumberAlone() {
        assertThat(LawSurvey.worlds(FAMILIES, 1, 0, 30)).isEqualTo(WORLDS.subList(0, 30));
        assertThat(WORLDS).containsAll(LawSurvey.worlds(List.of(Family.NETS), 1, 3, 2));
        assertThat(WORLDS.get(17).plan().sceneFile("", 0))
                .isEqualTo(PLANS.get(17).sceneFile("", 0));
        assertThat(new Specimen(Family.HEAPS, 2, 0).plan().sceneFile("", 0))
                .isNotIn(PLANS.stream().map(plan -> plan.sceneFile("", 0)).toList());
    }

    private static void assertVelocitiesFit(String name, WorldPlan plan) {
        for (BodyPlan body : plan.bodies) {
            body.locks.forEach(lock -> assertThat(
                            switch (lock) {
                                case MOVE_X -> body.velocity.x();
                                case MOVE_Y -> body.velocity.y();
                                case MOVE_Z -> body.velocity.z();
                                case TURN_X -> body.spin.x();
                                case TURN_Y -> body.spin.y();
                                case TURN_Z -> body.spin.z();
                            })
                    .as(name)
                    .isBetween(-1e-9, 1e-9));
        }
        for (JointPlan joint : plan.joints) {
            BodyPlan b = plan.body(joint.b);
            BodyPlan a = joint.a == null ? new BodyPlan("world", b.parts) : plan.body(joint.a);
            Xyz sliding = velocityAt(b, joint.anchorB).minus(velocityAt(a, joint.anchorB));
            Xyz turning = b.spin.minus(a.spin);
            Map<JointAxis, JointPlan.Stops> stops = joint.stops();
            if (stops.containsKey(JointAxis.TURN_Z)) {
                turning =
                        JointPlan.Stops.HELD.equals(stops.get(JointAxis.TURN_X)) ? turning : turning.cross(joint.axis);
                assertThat(turning.length()).as(name).isLessThan(1e-9);
            }
            assertThat(sliding.length()).as(name).isLessThan(1e-9);
        }
    }

    private static Xyz velocityAt(BodyPlan body, Xyz point) {
        return body.velocity.plus(body.spin.cross(point.minus(body.center())));
    }
}
