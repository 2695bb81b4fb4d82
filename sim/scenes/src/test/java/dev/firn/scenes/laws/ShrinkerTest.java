package dev.firn.scenes.laws;

import static org.assertj.core.api.Assertions.assertThat;

import dev.firn.formats.Formats;
import dev.firn.physics.Body;
import dev.firn.scenes.Scene;
import dev.firn.scenes.laws.plan.PartPlan;
import dev.firn.scenes.laws.plan.ShapePlan;
import dev.firn.scenes.laws.plan.WorldPlan;
import dev.firn.scenes.laws.plan.Xyz;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ShrinkerTest {
    private static final Specimen CAR = new Specimen(Family.CARS, 1, 0);

    @TempDir
    private Path folder;

    @Test
    void onlyWhatTheFaultNeedsIsLeft() {
        WorldPlan plan = Toys.pendulumAndBall();
        for (int i = 0; i < 9; i++) {
            Toys.add(plan, "marble" + i, new Xyz(5 + i, 0.25, 0), new PartPlan(ShapePlan.sphere(0.2))).velocity = Xyz.Z;
        }
        Examination haunted = new Examination(CAR, plan, scene -> {
            Map<String, Body> bodies = scene.namedBodies();
            if (bodies.containsKey("bob") && bodies.containsKey("marble4")) {
                scene.addScript(tick -> bodies.get("marble4").applyForce(0, tick < 15 ? 2 * 9.81 : 0, 0));
            }
        });

        Evidence shrunk = new Shrinker(haunted, Measure.GAIN).shrink();

        assertThat(shrunk.reading().isBroken()).isTrue();
        assertThat(shrunk.worlds().get(0).bodies)
                .map(body -> body.name)
                .containsExactly(WorldPlan.ROOM, "bob", "marble4");
        assertThat(shrunk.worlds().get(0).joints).isEmpty();
        assertThat(shrunk.worlds().get(0).body("marble4").velocity).isEqualTo(Xyz.ZERO);
    }

    @Test
    void aFileRunsToTheTickOfItsReadingWithTheSameBits() throws IOException {
        Examination examination = new Examination(CAR, CAR.plan());
        Evidence evidence = examination.take(Measure.OVERLAP).get(2);
        Experiment run = examination.start(evidence.worlds().get(0));
        run.runUntil(evidence.reading().tick());

        Map<String, String> files = Shrinker.sceneFiles(evidence.reading(), false);

        assertThat(files).containsOnlyKeys("cars-1-0-overlap.json");
        assertThat(run.tick()).isPositive();
        assertThat(runToItsEnd(files.get("cars-1-0-overlap.json")).fingerprint())
                .isEqualTo(run.scene.fingerprint());
    }

    @Test
    void worldsThatAreComparedGetAFileEachAndEndAtTheSameAge() throws IOException {
        Reading reading = LawSurvey.read(CAR, List.of(Law.LOCALITY)).get(1);

        Map<String, String> files = Shrinker.sceneFiles(reading, false);

        assertThat(files).containsOnlyKeys("cars-1-0-later-start-a.json", "cars-1-0-later-start-b.json");
        Scene early = runToItsEnd(files.get("cars-1-0-later-start-a.json"));
        Scene late = runToItsEnd(files.get("cars-1-0-later-start-b.json"));
        assertThat(late.world().tick() - early.world().tick()).isEqualTo(37);
    }

    private Scene runToItsEnd(String text) throws IOException {
        Scene scene = Formats.read(Files.writeString(folder.resolve("scene.json"), text))
                .build();
        for (int tick = 0; tick < scene.defaultTicks(); tick++) {
            scene.step();
        }
        return scene;
    }
}
