package dev.firn.scenes.play;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.firn.character.actor.Actor;
import dev.firn.character.actor.Controls;
import dev.firn.character.controller.Gait;
import dev.firn.physics.Hit;
import dev.firn.physics.Queries;
import dev.firn.physics.QueryFilter;
import dev.firn.physics.math.Vec3;
import dev.firn.scenes.Scene;
import dev.firn.scenes.catalog.Scenes;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import org.joml.Quaternionf;
import org.joml.Vector3d;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class PlaygroundTest {
    private final Scene scene = Scenes.open("playground").build();
    private final Playground playground = scene.cast(Playground.class).get(0);
    private final Actor player = playground.player();

    @Tag("long")
    @Test
    void aRandomWalkNeverEndsInsideOrUnderAnything() {
        Random random = new Random(2026);
        Queries queries = new Queries(scene.world());
        Set<String> states = new TreeSet<>();
        for (int tick = 0; tick < 100_000; tick++) {
            if (random.nextInt(40) == 0) {
                pressAnything(random);
            }
            scene.step();
            states.add(player.stateName());
            for (Actor actor : scene.cast(Actor.class)) {
                if (!actor.isFrozen()) {
                    assertClear(queries, actor);
                }
            }
        }
        assertThat(states)
                .contains("idle", "walk", "run", "sprint", "jump", "fall", "land", "slide", "glide", "climb", "swim");
    }

    @Test
    void theTourShowsEveryWayOfMoving() {
        Set<String> states = new TreeSet<>();
        for (int tick = 0; tick < scene.defaultTicks(); tick++) {
            scene.step();
            states.add(player.stateName());
        }
        assertThat(states).contains("walk", "run", "sprint", "jump", "glide", "climb", "swim");
    }

    @Test
    void mountingFreezesTheRiderAndEasesItOnToAFasterHorse() {
        playground.takeControls();
        assertThat(playground.toggleMount()).as("from afar").isFalse();
        player.teleport(2, 0.01, 4);
        assertThat(playground.toggleMount()).isTrue();
        assertThat(player.isFrozen()).isTrue();
        run(1);
        assertThat(player.position(new Vec3()).z).isCloseTo(4, within(0.005));
        run(39);
        assertThat(player.position(new Vec3()).z).isBetween(5.4, 5.49);
        run(5);
        assertThat(player.position(new Vec3()).z).isCloseTo(5.5, within(1e-9));

        playground.takeControls().move(0, 1).hold(Controls.Button.JUMP, true);
        run(60);
        Vec3 horse = playground.horse().position(new Vec3());
        assertThat(playground.horse().velocity().z).isGreaterThan(Gait.HUMAN.sprintSpeed());
        assertThat(playground.horse().isGrounded()).isTrue();
        assertThat(playground.cameraTarget(new Vec3()).z).isCloseTo(horse.z, within(1e-9));

        assertThat(playground.toggleMount()).isTrue();
        run(60);
        assertThat(player.isGrounded()).isTrue();
    }

    private void pressAnything(Random random) {
        Controls controls = playground.takeControls();
        // A pull toward a random place keeps it among the obstacles.
        Vec3 way = new Vec3(random.nextDouble(-30, 30), 0, random.nextDouble(-30, 20))
                .addScaled(player.position(new Vec3()), -0.5);
        way.scale(random.nextInt(8) == 0 ? 0 : 0.1);
        controls.move(way.x, way.z);
        for (Controls.Button button : Controls.Button.values()) {
            controls.hold(button, random.nextInt(3) == 0);
        }
        if (random.nextInt(4) == 0) {
            playground.toggleMount();
        }
    }

    private void assertClear(Queries queries, Actor actor) {
        Vec3 feet = actor.position(new Vec3());
        Vector3d center = new Vector3d(feet.x, feet.y + actor.stature().height() / 2, feet.z);
        Hit hit = new Hit();
        QueryFilter others = QueryFilter.SOLIDS.ignoring(actor.body());
        if (queries.closestPoints(actor.body().parts().get(0).shape(), center, new Quaternionf(), 0, others, hit)) {
            assertThat(hit.distance())
                    .as(
                            "gap to %s at tick %d",
                            hit.body().userObject(), scene.world().tick())
                    .isGreaterThan(-0.001);
        }
        assertThat(queries.castRayAny(
                        center,
                        new Vector3d(0, -1, 0),
                        100,
                        others.where((body, part) -> body.userObject() == Prop.GROUND)))
                .as("above the ground at tick %d", scene.world().tick())
                .isTrue();
    }

    private void run(int ticks) {
        for (int tick = 0; tick < ticks; tick++) {
            scene.step();
        }
    }
}
