package dev.firn.bench;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.firn.physics.BodyDef;
import dev.firn.physics.Shapes;
import dev.firn.physics.WorldSettings;
import dev.firn.physics.executor.SerialExecutor;
import dev.firn.scenes.SceneDef;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Each engine is given the same scene: its gravity, its tick, its sizes and its friction. */
class ContenderTest {
    private static final double GRAVITY = 4;
    private static final double FRICTION = BenchScene.Surfaces.USUAL.friction();

    @ParameterizedTest
    @EnumSource(names = {"FIRN", "BULLET"})
    void theTopBodyFallsFreelyForTheTicksRun(TimedEngine engine) {
        Figures figures = run(engine, drop(10), 60);

        assertThat(figures.topY()).isCloseTo(10 - GRAVITY / 2, within(GRAVITY / 60));
        assertThat(figures.contacts()).isZero();
    }

    @ParameterizedTest
    @EnumSource(names = {"FIRN", "BULLET"})
    void aCubeRestsAtItsHalfExtentOnOneContact(TimedEngine engine) {
        Figures figures = run(engine, drop(1), 120);

        assertThat(figures.topY()).isCloseTo(0.5, within(0.005));
        assertThat(figures.contacts()).isOne();
        assertThat(figures.deepestOverlap()).isBetween(0.0, 0.005);
    }

    @ParameterizedTest
    @EnumSource(names = {"FIRN", "BULLET"})
    void aSlabSlidesOnlyOnASlopeSteeperThanItsFriction(TimedEngine engine) {
        assertThat(run(engine, slope(0.9 * FRICTION), 120).topY()).isGreaterThan(-0.02);
        assertThat(run(engine, slope(1.2 * FRICTION), 120).topY()).isLessThan(-0.2);
    }

    private static Figures run(TimedEngine engine, SceneDef scene, int ticks) {
        if (engine == TimedEngine.BULLET) {
            assumeTrue(BulletLibrary.whyUnavailable().isEmpty(), "Bullet has no native library here");
        }
        try (Contender contender = engine == TimedEngine.BULLET
                ? new BulletContender(scene, ticks)
                : new FirnContender(scene, new SerialExecutor())) {
            for (int tick = 1; tick < ticks; tick++) {
                contender.step();
            }
            return contender.finish();
        }
    }

    private static SceneDef drop(double height) {
        return scene(
                BodyDef.fixed(Shapes.box(20, 1, 20)).at(0, -1, 0),
                BodyDef.dynamic(Shapes.box(0.5, 0.5, 0.5)).at(0, height, 0));
    }

    /** A slab whose centre is at the origin, lying on a slope of that gradient. */
    private static SceneDef slope(double gradient) {
        double angle = Math.atan(gradient);
        double z = Math.sin(angle / 2);
        double w = Math.cos(angle / 2);
        return scene(
                BodyDef.fixed(Shapes.box(20, 1, 20))
                        .rotated(0, 0, z, w)
                        .at(1.25 * Math.sin(angle), -1.25 * Math.cos(angle), 0),
                BodyDef.dynamic(Shapes.box(1, 0.25, 1)).rotated(0, 0, z, w));
    }

    private static SceneDef scene(BodyDef ground, BodyDef top) {
        WorldSettings settings =
                WorldSettings.defaults().withGravity(0, -GRAVITY, 0).withAllowSleep(false);
        return new SceneDef("test", "", 0, null, settings, scene -> {
            scene.world().add(ground);
            scene.add(Figures.TOP, top);
        });
    }

    @ParameterizedTest
    @EnumSource(names = {"FIRN", "BULLET"})
    void aKinematicSlabCarriesACube(TimedEngine engine) {
        SceneDef belt = scene(
                BodyDef.kinematic(Shapes.box(20, 1, 20)).at(0, -1, 0).velocity(1, 0, 0),
                BodyDef.dynamic(Shapes.box(0.5, 0.5, 0.5)).at(0, 0.5, 0));

        // It slips by v² / 2μg before it is up to speed.
        assertThat(run(engine, belt, 120).drift()).isCloseTo(2 - 1 / (2 * FRICTION * GRAVITY), within(0.05));
    }
}
