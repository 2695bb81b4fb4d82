package dev.firn.scenes.builtin;

import dev.firn.physics.Body;
import dev.firn.physics.BodyDef;
import dev.firn.physics.Shape;
import dev.firn.physics.Shapes;
import dev.firn.physics.WorldSettings;
import dev.firn.physics.math.Trig;
import dev.firn.scenes.CameraHint;
import dev.firn.scenes.Scene;
import dev.firn.scenes.SceneDef;

/** One of every shape: a wall of crates, things rolling down a ramp toward it, and a cannon firing at it. */
final class Crates {
    static final SceneDef SCENE = new SceneDef(
            "crates",
            "A wall of 21 crates between a cannon and a ramp with wheels, a capsule, a ball and a rock",
            600,
            new CameraHint(-11, 7, 14, 2, 1.5, 0),
            WorldSettings.defaults(),
            Crates::fill);

    private static final int WALL_BASE = 6;
    private static final double RAMP_RADIANS = 20 * Math.PI / 180;
    private static final int FIRST_SHOT_TICK = 30;
    private static final int TICKS_BETWEEN_SHOTS = 150;

    private Crates() {}

    private static void fill(Scene scene) {
        scene.world().add(BodyDef.fixed(Shapes.box(30, 0.5, 30)).at(0, -0.5, 0).friction(0.8));
        scene.world()
                .add(BodyDef.fixed(Shapes.box(5, 0.25, 2.5))
                        .at(9, 1.6, 0)
                        .rotated(0, 0, Trig.sin(RAMP_RADIANS / 2), Trig.cos(RAMP_RADIANS / 2)));
        addWall(scene);
        addRollers(scene);
        Body cannonball = scene.add(
                "cannonball",
                BodyDef.dynamic(Shapes.sphere(0.35)).at(-14, 0.35, 0).density(7800));
        scene.addScript(tick -> fire(cannonball, tick));
    }

    private static void addWall(Scene scene) {
        BodyDef crate = BodyDef.dynamic(Shapes.box(0.5, 0.5, 0.5)).density(120);
        int number = 1;
        for (int row = 0; row < WALL_BASE; row++) {
            int width = WALL_BASE - row;
            for (int column = 0; column < width; column++) {
                scene.add("crate-" + number++, crate.at(0, 0.5 + row, column - (width - 1) / 2.0));
            }
        }
    }

    private static void addRollers(Scene scene) {
        Shape wheel = Shapes.cylinder(0.6, 0.2);
        for (int lane = -1; lane <= 1; lane++) {
            scene.add("wheel-" + (lane + 2), lyingAcrossRamp(wheel).at(12, 4.2, 1.4 * lane));
        }
        scene.add("capsule", lyingAcrossRamp(Shapes.capsule(0.3, 0.4)).at(11, 4.2, 2));
        scene.add("ball", BodyDef.dynamic(Shapes.sphere(0.45)).at(13, 5, 0.6).restitution(0.3));
        scene.add(
                "rock",
                BodyDef.dynamic(Shapes.hull(SplitMix.pointsOnSphere(24, 0.5))).at(10.5, 4.4, -2));
    }

    /** A quarter turn about X lays the shape's axis along Z. */
    private static BodyDef lyingAcrossRamp(Shape shape) {
        return BodyDef.dynamic(shape).rotated(Math.sqrt(0.5), 0, 0, Math.sqrt(0.5));
    }

    private static void fire(Body cannonball, long tick) {
        if (tick % TICKS_BETWEEN_SHOTS == FIRST_SHOT_TICK) {
            long draw = 3 * (tick / TICKS_BETWEEN_SHOTS);
            cannonball.setPosition(-14, 1.2, SplitMix.between(draw, -1.5, 1.5));
            cannonball.setVelocity(30, SplitMix.between(draw + 1, 1, 4), SplitMix.between(draw + 2, -0.6, 0.6));
        }
    }
}
