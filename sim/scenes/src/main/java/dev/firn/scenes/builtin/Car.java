package dev.firn.scenes.builtin;

import dev.firn.physics.BodyDef;
import dev.firn.physics.Shapes;
import dev.firn.physics.WorldSettings;
import dev.firn.scenes.CameraHint;
import dev.firn.scenes.Scene;
import dev.firn.scenes.SceneDef;
import dev.firn.scenes.play.Course;
import dev.firn.scenes.play.Outing;

/** Both kinds of car: a vehicle on the course, and one of joints on the hills inside it. */
final class Car {
    static final SceneDef SCENE = new SceneDef(
            "car",
            "A car tows a trailer round a course with kerbs and a jump, while one of wheel joints laps the hills inside",
            900,
            new CameraHint(-42, 4.5, 37, -30, 0, 30),
            WorldSettings.defaults(),
            Car::fill);

    /** Of the bank round the hills, in metres. */
    private static final double HALF_BANK = 18;

    private Car() {}

    private static void fill(Scene scene) {
        JointedCar.fill(scene);
        for (int side = -1; side <= 1; side += 2) {
            scene.world().add(BodyDef.fixed(Shapes.box(HALF_BANK, 0.8, 0.2)).at(0, 0, side * HALF_BANK));
            scene.world().add(BodyDef.fixed(Shapes.box(0.2, 0.8, HALF_BANK)).at(side * HALF_BANK, 0, 0));
        }
        Terrain ground = new Terrain(200, 1);
        scene.world()
                .add(ground.body(ground.heightfield((x, z) -> Course.LEVEL)
                        .withMaterials(
                                Terrain.MATERIALS,
                                ground.pick((x, z) -> Course.isRoad(x, z) ? Terrain.SAND : Terrain.GRASS))));
        Course.furnish(scene.world());
        new Outing(scene);
    }
}
