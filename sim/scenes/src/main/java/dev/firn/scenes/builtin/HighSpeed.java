package dev.firn.scenes.builtin;

import dev.firn.physics.BodyDef;
import dev.firn.physics.Part;
import dev.firn.physics.Shapes;
import dev.firn.physics.WorldSettings;
import dev.firn.scenes.CameraHint;
import dev.firn.scenes.Scene;
import dev.firn.scenes.SceneDef;
import java.util.List;
import java.util.Locale;

/** The benchmark of projectiles, with the dimensions that Jolt times itself on: elastic bullets in a closed box. */
public final class HighSpeed {
    private static final double SPEED = 250;
    private static final double HALF_BOX = 50;
    private static final double HALF_WALL = 0.2;
    private static final double HALF_CLOUD = 45;

    /** Each bullet's share of the random numbers, after those of the headings. */
    private static final int DRAWS = 9;

    static final SceneDef SCENE = withBullets(5000);

    private HighSpeed() {}

    /** The same box with another number in it. */
    public static SceneDef withBullets(int bullets) {
        return new SceneDef(
                "high-speed",
                String.format(Locale.ROOT, "%,d bullets at 250 m/s in a closed box of 100 m", bullets),
                100,
                new CameraHint(30, 20, 48, 0, 0, 0),
                WorldSettings.defaults().withGravity(0, -9.81, 0),
                scene -> fill(scene, bullets));
    }

    private static void fill(Scene scene, int bullets) {
        for (int side = -1; side <= 1; side += 2) {
            double at = side * HALF_BOX;
            addWall(
                    scene,
                    BodyDef.fixed(Shapes.box(HALF_WALL, HALF_BOX, HALF_BOX)).at(at, 0, 0));
            addWall(
                    scene,
                    BodyDef.fixed(Shapes.box(HALF_BOX, HALF_WALL, HALF_BOX)).at(0, at, 0));
            addWall(
                    scene,
                    BodyDef.fixed(Shapes.box(HALF_BOX, HALF_BOX, HALF_WALL)).at(0, 0, at));
        }
        List<BodyDef> kinds = List.of(
                BodyDef.dynamic(Shapes.sphere(0.5)),
                BodyDef.dynamic(Shapes.box(0.25, 0.5, 0.5)),
                BodyDef.dynamic(
                        Part.of(Shapes.capsule(0.125, 0.5)).at(0, 0.5, 0),
                        Part.of(Shapes.box(0.5, 0.125, 0.125)).at(0.5, 0, 0)));
        double[] velocities = SplitMix.pointsOnSphere(bullets, SPEED);
        for (int i = 0; i < bullets; i++) {
            scene.world()
                    .add(scattered(kinds.get(i % kinds.size()), 2L * bullets + (long) DRAWS * i)
                            .velocity(velocities[3 * i], velocities[3 * i + 1], velocities[3 * i + 2])
                            .linearDamping(0.05)
                            .angularDamping(0.05)
                            .bullet(true));
        }
    }

    private static void addWall(Scene scene, BodyDef wall) {
        scene.world().add(wall.friction(1).restitution(1));
    }

    private static BodyDef scattered(BodyDef body, long draw) {
        return body.at(around(draw, HALF_CLOUD), around(draw + 1, HALF_CLOUD), around(draw + 2, HALF_CLOUD))
                .rotated(around(draw + 3, 1), around(draw + 4, 1), around(draw + 5, 1), around(draw + 6, 1))
                .friction(SplitMix.between(draw + 7, 0.5, 1))
                .restitution(SplitMix.between(draw + 8, 0.9, 1));
    }

    private static double around(long draw, double reach) {
        return SplitMix.between(draw, -reach, reach);
    }
}
