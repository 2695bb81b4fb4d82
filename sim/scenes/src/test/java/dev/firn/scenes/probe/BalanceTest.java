package dev.firn.scenes.probe;

import static org.assertj.core.api.Assertions.assertThat;

import dev.firn.character.balance.Balancer;
import dev.firn.character.rig.HumanBone;
import dev.firn.character.rig.Humanoid;
import dev.firn.character.state.Ledger;
import dev.firn.physics.Body;
import dev.firn.physics.BodyDef;
import dev.firn.physics.Shapes;
import dev.firn.physics.Snapshot;
import dev.firn.physics.World;
import dev.firn.physics.math.Vec3;
import java.util.LinkedHashSet;
import java.util.Random;
import java.util.Set;
import java.util.function.DoubleFunction;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class BalanceTest {
    private static final double HEAVIEST_SHARE = 0.16;
    private static final Humanoid AVERAGE = Humanoid.of(1.8, 86.7);
    private static final int SECOND = (int) BallTrial.SETTINGS.tickRate();

    private final World world = World.create(BallTrial.SETTINGS);
    private final Ledger ledger = new Ledger();

    /** Light balls from a front corner are hard: the first step is short, and the capture point ends at the sole's edge. */
    @ParameterizedTest
    @CsvSource({"1.5, 108.5, 0.115, 45", "1.7, 63, 0.16, 45"})
    void aBodyBetweenTheSizesCatchesItself(double height, double mass, double share, double degrees) {
        assertSurvives(Humanoid.of(height, mass), share, degrees, TrialGround.LEVEL);
    }

    @Test
    void aTrailingFootThatHoversIsNotKickedOut() {
        assertSurvives(Humanoid.of(2.04, 77), 0.158, 90, TrialGround.slope(254, 10));
    }

    @Test
    @Tag("long")
    void anyBodySurvivesAnyBallUpToASixthOfItsMass() {
        assertSampleSurvives(1, 64, bearing -> TrialGround.LEVEL);
    }

    @Test
    @Tag("long")
    void soItDoesOnASlope() {
        assertSampleSurvives(2, 32, bearing -> TrialGround.slope(bearing, 10));
    }

    @Test
    @Tag("long")
    void soItDoesOnAPlatform() {
        assertSampleSurvives(3, 8, bearing -> TrialGround.platform(bearing, 5, 0, 0));
        assertSampleSurvives(4, 8, bearing -> TrialGround.platform(bearing, 2, 0.5, 0));
        assertSampleSurvives(5, 8, bearing -> TrialGround.platform(bearing, 0, 0, 0.3));
        assertSampleSurvives(6, 8, bearing -> TrialGround.raft(bearing, 3, 500));
    }

    static Stream<TrialGround> footings() {
        return Stream.of(
                TrialGround.slope(0, 10),
                TrialGround.slope(90, 10),
                TrialGround.platform(60, 5, 0, 0),
                TrialGround.platform(0, 0, 0.5, 0),
                TrialGround.platform(0, 0, 0, 0.3),
                TrialGround.raft(200, 3, 500));
    }

    @ParameterizedTest
    @MethodSource("footings")
    void itStandsWithoutAStep(TrialGround footing) {
        BallTrial.Outcome outcome = new BallTrial(AVERAGE, 0, false, true, footing).run(0.01);
        assertThat(outcome.stoodStill()).isTrue();
        assertThat(outcome.steps()).isZero();
    }

    @ParameterizedTest
    @CsvSource({"2, 0", "-2, 0", "0, 2"})
    void aLiftOrAConveyorCarriesIt(double rise, double belt) {
        world.add(BodyDef.kinematic(Shapes.box(8, 0.5, 8))
                .at(0, -0.5, 0)
                .friction(1)
                .velocity(0, rise, 0)
                .surfaceVelocity(belt, 0, 0));
        Balancer balancer = new Balancer(world, ledger, AVERAGE, new Vec3(), 1);
        Vec3 expected = pelvis(balancer).position(new Vec3()).add(new Vec3(belt, rise, 0));
        run(balancer, SECOND);
        assertThat(balancer.steps()).isZero();
        assertThat(pelvis(balancer).position(new Vec3()).sub(expected).length()).isLessThan(0.03);
    }

    @ParameterizedTest
    @CsvSource({"10, 0, 0", "0, 5, 0", "0, 0, 0.3"})
    @Tag("long")
    void felledItGetsUpAndStands(double slope, double speed, double turnRate) {
        TrialGround footing = new TrialGround(60, slope, speed, 0, turnRate, 0);
        Body platform = footing.addTo(world);
        Balancer balancer = new Balancer(world, ledger, AVERAGE, new Vec3(), 0);
        Body ball = world.add(BallTrial.ball(balancer, AVERAGE.mass(), 0));
        ball.setVelocity(ball.velocity(new Vec3()).add(platform.velocityAt(new Vec3(), new Vec3())));
        Set<Balancer.State> states = new LinkedHashSet<>();
        for (int tick = 0; tick < 6 * SECOND; tick++) {
            run(balancer, 1);
            states.add(balancer.state());
        }
        assertThat(states).containsExactly(Balancer.State.values());
        assertThat(balancer.state()).isEqualTo(Balancer.State.STANDING);
    }

    @Test
    void aRollbackInMidStepOnATurningSlopeRepeatsExactly() {
        new TrialGround(30, 5, 1, 0, 0.3, 0).addTo(world);
        Balancer balancer = new Balancer(world, ledger, AVERAGE, new Vec3(), 0);
        world.add(BallTrial.ball(balancer, 14, 45));
        run(balancer, SECOND / 8);
        assertThat(balancer.state()).isEqualTo(Balancer.State.STEPPING);
        Snapshot snapshot = world.snapshot();
        long[] saved = ledger.save(new long[0]);
        run(balancer, SECOND / 2);
        long unbroken = ledger.mixInto(world.fingerprint());
        world.restore(snapshot);
        ledger.restore(saved);
        run(balancer, SECOND / 2);
        assertThat(ledger.mixInto(world.fingerprint())).isEqualTo(unbroken);
    }

    @Test
    void itStandsUnderAGravityThatWasSetAfterTheWorldWasMade() {
        world.add(BodyDef.fixed(Shapes.box(8, 0.5, 8)).at(0, -0.5, 0).friction(1));
        world.setGravity(0, -3.7, 0);
        Balancer balancer = new Balancer(world, ledger, AVERAGE, new Vec3(), 0);
        Vec3 start = pelvis(balancer).position(new Vec3());
        run(balancer, 2 * SECOND);
        assertThat(balancer.steps()).isZero();
        assertThat(pelvis(balancer).position(new Vec3()).sub(start).length()).isLessThan(0.01);
    }

    /** Each trial has a new body, whose height and mass are drawn apart, and the next of the eight directions. */
    private static void assertSampleSurvives(long seed, int trials, DoubleFunction<TrialGround> footingByBearing) {
        Random random = new Random(seed);
        for (int i = 0; i < trials * Integer.getInteger("firn.times", 1); i++) {
            Humanoid body = Humanoid.of(random.nextDouble(1.5, 2.1), random.nextDouble(45, 130));
            double share = random.nextBoolean() ? HEAVIEST_SHARE : random.nextDouble(0.08, HEAVIEST_SHARE);
            assertSurvives(body, share, 45 * (i % 8), footingByBearing.apply(random.nextDouble(360)));
        }
    }

    private static void assertSurvives(Humanoid body, double share, double degrees, TrialGround footing) {
        BallTrial.Outcome outcome = new BallTrial(body, degrees, false, true, footing).run(share * body.mass());
        assertThat(outcome.survived())
                .as(
                        "%s m, %s kg, share %s from %s° on %s: %s",
                        body.height(), body.mass(), share, degrees, footing, outcome)
                .isTrue();
    }

    private static Body pelvis(Balancer balancer) {
        return balancer.ragdoll().segment(HumanBone.PELVIS).body();
    }

    private void run(Balancer balancer, int ticks) {
        for (int tick = 0; tick < ticks; tick++) {
            balancer.update();
            world.step();
        }
    }
}
