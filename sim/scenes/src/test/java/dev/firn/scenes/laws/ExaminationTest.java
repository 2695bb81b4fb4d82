package dev.firn.scenes.laws;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.firn.physics.Body;
import dev.firn.physics.BodyType;
import dev.firn.physics.math.Vec3;
import dev.firn.scenes.Scene;
import dev.firn.scenes.laws.plan.WorldPlan;
import dev.firn.scenes.laws.plan.Xyz;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Each measure passes a sound engine, and catches one that is tampered with. */
@Tag("long")
class ExaminationTest {
    /** Its calm build is a weight on one chain. */
    private static final Specimen CHAIN = new Specimen(Family.CHAINS, 1, 0);

    private static final double G = 9.81;

    private static Reading read(Measure measure, Consumer<Scene> tamper) {
        WorldPlan plan = measure == Measure.WELDED_PAIR || measure == Measure.LATER_START
                ? Toys.dumbbell()
                : Toys.pendulumAndBall();
        return new Examination(CHAIN, plan, tamper)
                .take(measure).stream()
                        .map(Evidence::reading)
                        .filter(reading -> reading.measure() == measure)
                        .findAny()
                        .orElseThrow();
    }

    @ParameterizedTest
    @EnumSource
    void aMeasureIsKeptByAToyAndBrokenByAFault(Measure measure) {
        assertThat(read(measure, scene -> {})).matches(reading -> !reading.isBroken(), "keeps the law");
        assertThat(read(measure, fault(measure)))
                .matches(reading -> reading.isBroken() && !reading.exploded(), "breaks it");
    }

    @Test
    void everyMeasureIsTakenByItsLaw() {
        List<Examination> examinations =
                List.of(new Examination(CHAIN, Toys.pendulumAndBall()), new Examination(CHAIN, Toys.dumbbell()));
        for (Law law : List.of(Law.values()).subList(0, Law.values().length - 1)) {
            assertThat(examinations.stream()
                            .flatMap(examination -> examination.check(law).stream())
                            .map(evidence -> evidence.reading().measure()))
                    .hasSameElementsAs(law.measures());
        }
        assertThat(LawSurvey.read(
                        LawSurvey.worlds(List.of(Family.CHAINS), 1, 0, 4), List.of(Law.CONTINUITY), 1, () -> {}))
                .map(Reading::measure)
                .isEqualTo(Law.CONTINUITY.measures());
    }

    @Test
    void aGainIsAShareOfTheFallThatTheFloorAndTheJointsAllow() {
        double release = G * 2 + G * (Math.sqrt(17) - 4);
        Reading lifted = read(Measure.GAIN, atTick(3, scene -> move(scene.body("ball"), Xyz.Y)));

        assertThat(lifted.value()).isCloseTo(G / release, withinPercentage(1));
        assertThat(lifted.toString())
                .matches("chains-1-0, energy \\(gain\\): energy gained, .*: 47[.\\d]*% at tick \\d+; the bound is 2%");
    }

    @Test
    void anExplosionIsReportedAsOneAndEndsTheRun() {
        Reading hot = read(Measure.GAP, atTick(5, scene -> scene.body("ball").setVelocity(20, 0, 0)));
        Reading capped =
                read(Measure.AWAKE, atTick(5, scene -> scene.body("ball").setVelocity(900, 0, 0)));
        Reading thrown = read(Measure.GAIN, atTick(5, scene -> scene.body("nobody")));

        assertThat(hot.toString()).contains("exploded at tick 5: it gained 9.");
        assertThat(capped.toString()).endsWith("exploded at tick 5: ball reached the speed cap");
        assertThat(thrown.toString()).contains("exploded at tick 5: the engine threw");
        assertThat(List.of(hot, capped, thrown)).allMatch(Reading::isBroken);
    }

    @Test
    void aBodyThatPassesThroughTheFloorIsFound() {
        Reading lost = read(Measure.OVERLAP, atTick(5, scene -> move(scene.body("ball"), Xyz.Y.times(-9))));

        assertThat(lost.isBroken()).isTrue();
        assertThat(lost.subject()).isEqualTo("ball out of the room");
    }

    @Test
    void worldsAreNotComparedOnceTheyAreChaotic() {
        AtomicInteger built = new AtomicInteger();
        Reading reading = read(Measure.REPEATED_JOINT, scene -> {
            // The twin, which is the second, strays at the same tick as the restated worlds.
            if (built.incrementAndGet() > 1) {
                atTick(60, strayed -> move(strayed.body("ball"), Xyz.X)).accept(scene);
            }
        });

        assertThat(reading.isBroken()).isFalse();
    }

    @Test
    void oneWorldInAHundredMayStayAwakeButNoneMayExplodeOrBreakAnotherLaw() {
        assertThat(Law.SLEEP.isKept(new Score(200, 2, 0, null))).isTrue();
        assertThat(Law.SLEEP.isKept(new Score(199, 2, 0, null))).isFalse();
        assertThat(Law.SLEEP.isKept(new Score(200, 1, 1, null))).isFalse();
        assertThat(Law.ENERGY.isKept(new Score(200, 1, 0, null))).isFalse();
    }

    private static Consumer<Scene> fault(Measure measure) {
        AtomicInteger built = new AtomicInteger();
        return switch (measure) {
            case GAIN -> atTick(3, scene -> move(scene.body("ball"), Xyz.Y.times(0.06)));
            case SWINGING -> scene -> scene.body("bob").setLinearDamping(0.01);
            case BOUNCING -> scene -> scene.world().bodies().forEach(body -> body.setRestitution(0.99));
            case MOMENTUM -> atTick(3, scene -> scene.body("ball").applyImpulse(0.8, 0, 0));
            case ANGULAR_MOMENTUM -> atTick(3, scene -> scene.body("ball").applyAngularImpulse(0, 0, 1));
            case GAP -> atTick(3, scene -> move(scene.body("bob"), Xyz.Z.times(0.12)));
            case BEND -> atTick(3, scene -> scene.body("bob").setRotation(0, 0.11, 0, 1));
            case OVERLAP -> atTick(90, scene -> move(scene.body("ball"), Xyz.Y.times(-0.12)));
            case GAP_AT_REST -> atTheEnd(scene -> move(scene.body("bob"), Xyz.Z.times(0.012)));
            case BEND_AT_REST -> atTheEnd(scene -> scene.body("bob").setRotation(0, 0.011, 0, 1));
            case OVERLAP_AT_REST -> atTheEnd(scene -> move(scene.body("ball"), Xyz.Y.times(-0.012)));
            case AWAKE -> scene -> scene.body("ball").setAllowSleep(false);
            case DISTANT_BODY ->
                atTick(
                        9,
                        scene -> move(
                                scene.body("ball"),
                                Xyz.X.times(2e-6 * scene.world().bodyCount())));
            case LATER_START -> atTick(50, scene -> move(scene.body("bob"), Xyz.X.times(2e-6)));
            // The plain world and its twin are built first.
            case REPEATED_LOCK, REPEATED_JOINT, WELDED_PAIR, MOVING_FLOOR ->
                pushedIf(scene -> built.incrementAndGet() > 2);
            case MASS_SWEEP ->
                pushedIf(
                        scene -> load(scene).mass() > 32 * scene.world().body(1).mass());
            case SPEED_SWEEP ->
                pushedIf(scene -> load(scene).velocity(new Vec3()).length() > 0.3 * Math.sqrt(G * sizeOf(load(scene))));
            case COUNT_SWEEP -> pushedIf(scene -> scene.world().jointCount() > 6);
            case SUBSTEPS -> pushedIf(scene -> scene.world().settings().substeps() == 16);
        };
    }

    /** Has the last dynamic body fall slantwise, in scenes of some kind. */
    private static Consumer<Scene> pushedIf(Predicate<Scene> kind) {
        return scene -> {
            Body load = load(scene);
            if (kind.test(scene)) {
                scene.addScript(tick -> load.applyForce(0.1 * G * load.mass(), 0, 0));
            }
        };
    }

    private static Body load(Scene scene) {
        return scene.world().bodies().stream()
                .filter(body -> body.type() == BodyType.DYNAMIC)
                .reduce((earlier, later) -> later)
                .orElseThrow();
    }

    private static double sizeOf(Body body) {
        return Math.cbrt(body.parts().get(0).shape().volume());
    }

    private static Consumer<Scene> atTick(int tick, Consumer<Scene> change) {
        return scene -> scene.addFollower(() -> {
            if (scene.world().tick() == tick) {
                change.accept(scene);
            }
        });
    }

    /** Keeps the world awake, and makes the change after its last tick, when the solver cannot undo it. */
    private static Consumer<Scene> atTheEnd(Consumer<Scene> change) {
        return scene -> {
            scene.body("ball").setAllowSleep(false);
            atTick(60 * Experiment.SECOND + 1, change).accept(scene);
        };
    }

    private static void move(Body body, Xyz by) {
        body.setPosition(body.x() + by.x(), body.y() + by.y(), body.z() + by.z());
    }
}
