package dev.firn.character.controller;

import static dev.firn.character.actor.Controls.Button.CLIMB;
import static dev.firn.character.actor.Controls.Button.CROUCH;
import static dev.firn.character.actor.Controls.Button.GLIDE;
import static dev.firn.character.actor.Controls.Button.JUMP;
import static dev.firn.character.actor.Controls.Button.SPRINT;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.firn.character.actor.Channel;
import dev.firn.character.animation.ClipDirector;
import dev.firn.physics.BodyDef;
import dev.firn.physics.Shapes;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ControllersTest {
    private static final Gait GAIT = Gait.HUMAN;

    private final Courtyard yard = new Courtyard();

    @ParameterizedTest
    @CsvSource({
        "0.04, false, idle",
        "0.06, false, walk",
        "0.54, false, walk",
        "0.56, false, run",
        "1, false, run",
        "1, true, sprint"
    })
    void effortSetsTheSpeedAndItsName(double effort, boolean sprint, String state) {
        yard.move(effort, 0).hold(SPRINT, sprint).run(1);
        assertThat(yard.actor.stateName()).isEqualTo(state);
        assertThat(yard.actor.velocity().x)
                .isCloseTo(effort * (sprint ? GAIT.sprintSpeed() : GAIT.runSpeed()), within(1e-9));
    }

    @Test
    void aJumpRisesAsHighAsItsSpeedSaysAndIsNotRepeatedWhileHeld() {
        double top = 0;
        yard.hold(JUMP, true);
        for (int tick = 0; tick < 30; tick++) {
            top = Math.max(top, yard.step().feet().y - 0.01);
        }
        yard.run(2);
        assertThat(top).isCloseTo(GAIT.jumpSpeed() * GAIT.jumpSpeed() / (2 * GAIT.gravity()), within(0.005));
        assertThat(yard.states).containsExactly("jump", "fall", "land", "idle");
        assertThat(yard.actor.impactSpeed()).isCloseTo(GAIT.jumpSpeed(), within(0.35));
    }

    @ParameterizedTest
    @CsvSource({"0.15, false", "0.35, true"})
    void onlyAFastLandingIsNamed(double height, boolean named) {
        yard.actor.teleport(0, height, 0);
        assertThat(yard.run(1).states.contains("land")).isEqualTo(named);
    }

    @ParameterizedTest
    @CsvSource({"0.05, true", "0.15, false"})
    void aJumpWorksJustAfterTheGroundHasGone(double late, boolean jumps) {
        Courtyard ledge = new Courtyard(2)
                .move(1, 0)
                .until("fall")
                .run(late)
                .hold(JUMP, true)
                .run(0.1);
        assertThat(ledge.states.contains("jump")).isEqualTo(jumps);
    }

    @Test
    void aFallOnToASteepSlopeSlidesToItsFoot() {
        yard.ramp(1, 0, 60);
        yard.actor.teleport(4, 6.5, 0);
        yard.run(4);
        assertThat(yard.states).startsWith("fall", "slide").endsWith("idle").containsOnlyOnce("slide");
        assertThat(yard.feet().y).isLessThan(0.02);
    }

    @Test
    void aGlideSinksSteadilyAndEndsWhenLetGo() {
        yard.actor.teleport(0, 30, 0);
        yard.run(0.5).move(1, 0).hold(GLIDE, true).run(2);
        assertThat(yard.actor.velocity().y).isEqualTo(-Glide.SINK_SPEED);
        assertThat(yard.actor.velocity().x).isCloseTo(Glide.AIR_SPEED, within(1e-9));
        assertThat(yard.hold(GLIDE, false).run(0.1).states).containsExactly("fall", "glide", "fall");
    }

    @Test
    void aGlideWaitsForTheTopOfAJump() {
        assertThat(yard.hold(GLIDE, true).hold(JUMP, true).until("glide").feet().y)
                .isGreaterThan(1);
    }

    @Test
    void aClimbGoesUpAWallAndEndsWhereItFlattens() {
        yard.box(11, 2, 10, 2);
        double from = yard.move(1, 0).hold(CLIMB, true).until("climb").feet().y;
        assertThat(yard.run(1).feet().y - from).isCloseTo(Climb.SPEED, within(1e-3));
        double held = yard.move(0, 0).step().feet().y;
        assertThat(yard.run(1).feet().y).isCloseTo(held, within(1e-6));
        yard.move(1, 0).run(3);
        assertThat(yard.states)
                .containsSubsequence("climb", "climbIdle", "climb", "run")
                .endsWith("run");
        assertThat(yard.feet().y).isCloseTo(4.01, within(1e-3));
    }

    @Test
    void aTiredClimberFalls() {
        yard.box(11, 50, 10, 50);
        double top =
                yard.move(1, 0).hold(CLIMB, true).until("climb").until("fall").feet().y;
        assertThat(top).isCloseTo(Climb.SPEED / Stamina.CLIMB_DRAIN, within(0.1));
    }

    @Test
    void swimmingStartsDeeperThanItEndsAndFloats() {
        yard.ramp(-8.5, 0, 20);
        yard.world.add(BodyDef.fixed(Shapes.box(50, 1, 50)).at(0, 1, 0).water(1000, 1));
        yard.actor.teleport(1, 2.75, 0);

        yard.move(-0.5, 0).until("swim");
        assertThat(yard.actor.waterDepth()).isCloseTo(Swim.ENTER_DEPTH * 1.8, within(0.03));
        yard.run(4).move(0, 0).run(3);
        assertThat(yard.actor.stateName()).isEqualTo("swimIdle");
        assertThat(yard.feet().y).isCloseTo(2 - Swim.FLOAT_DEPTH * 1.8, within(1e-3));
        yard.move(1, 0);
        while (yard.actor.active(Channel.LOCOMOTION) instanceof Swim && yard.world.tick() < 2000) {
            yard.step();
        }
        assertThat(yard.actor.waterDepth()).isCloseTo(Swim.EXIT_DEPTH * 1.8, within(0.03));
    }

    @Test
    void aCrouchIsShorterAndSlowerAndLastsUnderACeiling() {
        yard.box(3, 1.7, 1, 0.5);
        assertThat(yard.move(1, 0).run(1).feet().x).isLessThan(2);
        yard.hold(CROUCH, true).run(0.6);
        assertThat(yard.actor.velocity().x).isCloseTo(Crouch.SPEED_SHARE * GAIT.runSpeed(), within(1e-9));
        yard.hold(CROUCH, false).run(0.2);
        assertThat(yard.actor.stature().height()).isCloseTo(Crouch.HEIGHT_SHARE * 1.8, within(1e-9));
        assertThat(yard.run(1).actor.stature().height()).isEqualTo(1.8);
    }

    @Test
    void sprintingTiresAndRestRestores() {
        yard.move(1, 0).hold(SPRINT, true).until("sprint").run(4);
        assertThat(yard.stamina.level()).isCloseTo(1 - 4 * Stamina.SPRINT_DRAIN, within(0.01));
        long tired = yard.until("run").world.tick();
        assertThat(yard.actor.isExhausted()).isTrue();
        assertThat((yard.until("sprint").world.tick() - tired) / 60.0)
                .isCloseTo(Stamina.RECOVERED / Stamina.RECOVERY, within(0.1));
    }

    @Test
    void aWandererStrollsWithinItsRange() {
        yard.actor.add(new Wander(yard.actor, 5, 7));
        double furthest = 0;
        for (int second = 0; second < 120; second++) {
            furthest = Math.max(furthest, yard.run(1).feet().length());
        }
        assertThat(furthest).isBetween(3.0, 5.0);
        assertThat(yard.states).containsOnly("idle", "walk");
    }

    @Test
    void theDirectorBridgesStartsAndLongStopsAndHidesShortFalls() {
        ClipDirector director = new ClipDirector(yard.ledger, yard.actor);
        assertThat(clips(director, 1, 0.4)).containsExactly("walk.start", "run");
        assertThat(clips(director, 0, 1)).doesNotContain("idle.stop").endsWith("idle");
        clips(director, 1, 1.5);
        assertThat(clips(director, 0, 1)).endsWith("idle.stop", "idle");
        yard.actor.teleport(0, 0.08, 0);
        assertThat(clips(director, 0, 1)).containsExactly("idle");
        yard.actor.teleport(0, 5, 0);
        assertThat(clips(director, 0, 2)).containsSubsequence("idle", "fall", "land.hard");
    }

    private List<String> clips(ClipDirector director, double effort, double seconds) {
        List<String> clips = new ArrayList<>();
        for (int tick = 0; tick < 60 * seconds; tick++) {
            yard.move(effort, 0).step();
            String clip = director.update();
            if (clips.isEmpty() || !clips.get(clips.size() - 1).equals(clip)) {
                clips.add(clip);
            }
        }
        return clips;
    }
}
