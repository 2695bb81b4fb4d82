package dev.firn.scenes.builtin;

import dev.firn.physics.BodyDef;
import dev.firn.physics.Shapes;
import dev.firn.physics.WorldSettings;
import dev.firn.scenes.CameraHint;
import dev.firn.scenes.Scene;
import dev.firn.scenes.SceneDef;

/**
 * The stacking benchmarks, with the dimensions that Box3D and Jolt time themselves on. In each, the body that was
 * added last, at the very top, is named {@code top}.
 */
final class Stacks {
    static final WorldSettings SLEEPING = WorldSettings.defaults().withGravity(0, -10, 0);
    static final WorldSettings SLEEPLESS = SLEEPING.withAllowSleep(false);

    static final SceneDef LARGE_PYRAMID = new SceneDef(
            "large-pyramid",
            "One wall-shaped pyramid of 5,050 cubes, never asleep",
            200,
            new CameraHint(55, 65, 140, 0, 45, 0),
            SLEEPLESS,
            Stacks::largePyramid);

    static final SceneDef MANY_PYRAMIDS = new SceneDef(
            "many-pyramids",
            "196 small pyramids, 10,780 cubes in all, never asleep",
            100,
            new CameraHint(80, 75, 150, 0, 0, 10),
            SLEEPLESS,
            Stacks::manyPyramids);

    static final SceneDef BOX_PYRAMID = new SceneDef(
            "box-pyramid",
            "15 square layers, 1,240 cubes, dropped onto each other, never asleep",
            500,
            new CameraHint(38, 34, 56, 0, 13, 0),
            SLEEPLESS,
            Stacks::boxPyramid);

    static final SceneDef CONVEX_PILE = new SceneDef(
            "convex-pile",
            "5,120 convex hulls falling into a heap",
            500,
            new CameraHint(90, 70, 140, 0, 30, 0),
            SLEEPING,
            Stacks::convexPile);

    private Stacks() {}

    private static void largePyramid(Scene scene) {
        addGround(scene);
        addWallPyramid(scene, unitCube().density(100), 100, 0, 0, true);
    }

    private static void manyPyramids(Scene scene) {
        int side = 14;
        int base = 10;
        double pitch = base + 1;
        addGround(scene);
        BodyDef cube = unitCube();
        for (int i = 0; i < side * side; i++) {
            double x = pitch * centred(i % side, side);
            double z = pitch * centred(i / side, side);
            addWallPyramid(scene, cube, base, x, z, i == side * side - 1);
        }
    }

    private static void boxPyramid(Scene scene) {
        int layers = 15;
        addGround(scene);
        BodyDef cube = BodyDef.dynamic(Shapes.box(1, 1, 1));
        for (int layer = 0; layer < layers; layer++) {
            int side = layers - layer;
            for (int i = 0; i < side * side; i++) {
                BodyDef placed = cube.at(2 * centred(i / side, side), 1 + 2.5 * layer, 2 * centred(i % side, side));
                add(scene, placed, side == 1);
            }
        }
    }

    private static void convexPile(Scene scene) {
        int side = 8;
        int layers = 80;
        addGround(scene);
        BodyDef rock = BodyDef.dynamic(Shapes.hull(SplitMix.pointsOnSphere(32, 2)));
        for (int layer = 0; layer < layers; layer++) {
            for (int i = 0; i < side * side; i++) {
                BodyDef placed = rock.at(4 * centred(i % side, side), 2 + 4.0 * layer, 4 * centred(i / side, side));
                add(scene, placed, layer == layers - 1 && i == side * side - 1);
            }
        }
    }

    private static void addWallPyramid(Scene scene, BodyDef cube, int base, double x, double z, boolean nameTop) {
        for (int row = 0; row < base; row++) {
            int width = base - row;
            for (int column = 0; column < width; column++) {
                add(scene, cube.at(x + centred(column, width), 0.5 + row, z), nameTop && width == 1);
            }
        }
    }

    private static void addGround(Scene scene) {
        scene.world().add(BodyDef.fixed(Shapes.box(250, 1, 250)).at(0, -1, 0));
    }

    private static void add(Scene scene, BodyDef body, boolean isTop) {
        if (isTop) {
            scene.add("top", body);
        } else {
            scene.world().add(body);
        }
    }

    private static BodyDef unitCube() {
        return BodyDef.dynamic(Shapes.box(0.5, 0.5, 0.5));
    }

    /** The position of one of {@code count} items in a row with unit spacing, centred on zero. */
    static double centred(int index, int count) {
        return index - (count - 1) / 2.0;
    }
}
