package dev.firn.scenes.builtin;

import dev.firn.physics.Body;
import dev.firn.physics.BodyDef;
import dev.firn.physics.Combine;
import dev.firn.physics.Shapes;
import dev.firn.physics.WorldSettings;
import dev.firn.scenes.CameraHint;
import dev.firn.scenes.Scene;
import dev.firn.scenes.SceneDef;
import java.util.List;
import java.util.Locale;

/** An exhibit for each property of surfaces and volumes. */
final class Surfaces {
    static final SceneDef SCENE = new SceneDef(
            "surfaces",
            "Rolling resistance, a conveyor, a one-way platform, rules for bouncing, an explosion and a tank of water",
            480,
            new CameraHint(1, 8, 15.5, 0, 0.6, 0),
            WorldSettings.defaults(),
            Surfaces::fill);

    static final double ROLLING_SPEED = 3;
    static final double BELT_SPEED = 1.2;
    static final double PLATFORM_TOP = 2;
    static final double DROP = 3;
    static final double PAD_RESTITUTION = 0.5;
    static final double BALL_RESTITUTION = 0.9;
    static final double WATER_LEVEL = 1.6;
    static final double HALF = 0.3;
    static final int BLAST_TICK = 120;

    private static final BodyDef BALL = BodyDef.dynamic(Shapes.sphere(HALF));
    private static final BodyDef CRATE =
            BodyDef.dynamic(Shapes.box(HALF, HALF, HALF)).density(120);

    private Surfaces() {}

    private static void fill(Scene scene) {
        scene.world().add(BodyDef.fixed(Shapes.box(30, 0.5, 30)).at(0, -0.5, 0));
        addRollers(scene);
        addConveyor(scene);
        addPlatform(scene);
        addBouncers(scene);
        addBlast(scene);
        addTank(scene);
    }

    /** Each is named for its resistance, in hundredths. */
    private static void addRollers(Scene scene) {
        for (int lane = 0; lane < 3; lane++) {
            int hundredths = 6 << lane;
            scene.add(
                    "roller-" + hundredths,
                    BALL.at(-6, HALF, 5.4 - 0.8 * lane)
                            .velocity(ROLLING_SPEED, 0, 0)
                            .angularVelocity(0, 0, -ROLLING_SPEED / HALF)
                            .rollingResistance(hundredths / 100.0));
        }
    }

    private static void addConveyor(Scene scene) {
        scene.world()
                .add(BodyDef.kinematic(Shapes.box(3, 0.35, 0.6))
                        .at(-4, 0.35, 1.5)
                        .surfaceVelocity(BELT_SPEED, 0, 0));
        for (int i = 0; i < 3; i++) {
            scene.add("parcel-" + (i + 1), CRATE.at(-6.6 + 1.4 * i, 0.7 + HALF, 1.5));
        }
    }

    private static void addPlatform(Scene scene) {
        scene.world()
                .add(BodyDef.fixed(Shapes.box(1, 0.05, 0.8))
                        .at(-7, PLATFORM_TOP - 0.05, -3)
                        .oneWay(0, 1, 0));
        Body jumper = scene.add("jumper", CRATE.at(-7, HALF, -3));
        scene.addScript(tick -> {
            if (tick % 240 == 0) {
                jumper.setPosition(-7, HALF, -3);
            } else if (tick % 240 == 30) {
                jumper.setVelocity(0, 7.5, 0);
            }
        });
    }

    /** Identical balls on one pad, each named for the rule that combines its restitution with the pad's. */
    private static void addBouncers(Scene scene) {
        scene.world()
                .add(BodyDef.fixed(Shapes.box(2.8, 0.1, 0.7)).at(-1.8, 0.1, -3).restitution(PAD_RESTITUTION));
        List<Combine> rules = List.of(Combine.MULTIPLY, Combine.MINIMUM, Combine.AVERAGE, Combine.MAXIMUM);
        for (int i = 0; i < rules.size(); i++) {
            scene.add(
                    rules.get(i).name().toLowerCase(Locale.ROOT),
                    BALL.at(-3.9 + 1.4 * i, 0.2 + HALF + DROP, -3)
                            .restitution(BALL_RESTITUTION)
                            .restitutionCombine(rules.get(i)));
        }
    }

    private static void addBlast(Scene scene) {
        int debris = 2;
        for (int i = 0; i < 8; i++) {
            double x = 5.5 + 0.45 * (2 * (i & 1) - 1);
            double z = -4 + 0.45 * ((i & 2) - 1);
            BodyDef crate = CRATE.at(x, i < 4 ? HALF : 3 * HALF, z).layer(debris);
            if (i == 7) {
                scene.add("debris", crate);
            } else {
                scene.world().add(crate);
            }
        }
        scene.addScript(tick -> {
            if (tick == BLAST_TICK) {
                scene.world().explode(5.5, -0.3, -4, 4, 330, debris);
            }
        });
    }

    /** Each slab is named for its density. */
    private static void addTank(Scene scene) {
        scene.add(
                "water",
                BodyDef.fixed(Shapes.box(2.4, WATER_LEVEL / 2, 1.2))
                        .at(4.5, WATER_LEVEL / 2, 1.3)
                        .water(1000, 2));
        int[] densities = {250, 700, 2000};
        for (int i = 0; i < densities.length; i++) {
            scene.add(
                    "density-" + densities[i],
                    BodyDef.dynamic(Shapes.box(0.55, HALF, 0.55))
                            .at(3 + 1.5 * i, 2.4, 1.3)
                            .density(densities[i]));
        }
    }
}
