package dev.firn.scenes.builtin;

import dev.firn.physics.Body;
import dev.firn.physics.BodyDef;
import dev.firn.physics.Part;
import dev.firn.physics.Shape;
import dev.firn.physics.Shapes;
import dev.firn.physics.math.Trig;
import dev.firn.scenes.CameraHint;
import dev.firn.scenes.Scene;
import dev.firn.scenes.SceneDef;

/** The benchmark of a deep heap of hulls: rocks fall into a pen, and a post ploughs through them. */
final class Junkyard {
    static final SceneDef SCENE = new SceneDef(
            "junkyard",
            "10,584 rocks falling into a pen, stirred by a post",
            500,
            new CameraHint(95, 85, 130, 0, 15, 0),
            Stacks.SLEEPING,
            Junkyard::fill);

    private static final int ROCKS_A_SIDE = 21;
    private static final int LAYERS = 24;
    private static final double ORBIT = 35;
    private static final double ORBIT_SPEED = Trig.radians(-6);

    private Junkyard() {}

    private static void fill(Scene scene) {
        Part wallAlongZ = Part.of(Shapes.box(1, 8, 50));
        Part wallAlongX = Part.of(Shapes.box(50, 8, 1));
        scene.world()
                .add(BodyDef.fixed(
                        Part.of(Shapes.box(120, 1, 120)).at(0, -1, 0),
                        wallAlongZ.at(-50, 7, 0),
                        wallAlongZ.at(50, 7, 0),
                        wallAlongX.at(0, 7, -50),
                        wallAlongX.at(0, 7, 50)));
        BodyDef rock = BodyDef.dynamic(rock(10, 1.5));
        for (int layer = 0; layer < LAYERS; layer++) {
            for (int i = 0; i < ROCKS_A_SIDE * ROCKS_A_SIDE; i++) {
                double x = 4 * Stacks.centred(i / ROCKS_A_SIDE, ROCKS_A_SIDE);
                double z = 4 * Stacks.centred(i % ROCKS_A_SIDE, ROCKS_A_SIDE);
                scene.world().add(rock.at(x, 25 + 4.0 * layer, z));
            }
        }
        Body post = scene.add(
                "post", BodyDef.kinematic(ProceduralShapes.prism(16, 4, 24)).at(ORBIT, 0, 0));
        double turnPerTick = ORBIT_SPEED / scene.world().settings().tickRate();
        scene.addScript(tick -> {
            double angle = turnPerTick * (tick + 1);
            post.moveTo(ORBIT * Trig.cos(angle), 0, ORBIT * Trig.sin(angle), 0, 0, 0, 1);
        });
    }

    /** The hull of a Fibonacci lattice on a sphere about Z. */
    private static Shape rock(int points, double radius) {
        double goldenTurn = Math.PI * (Math.sqrt(5) - 1);
        double[] xyz = new double[3 * points];
        for (int i = 0; i < points; i++) {
            double z = -2 * radius * Stacks.centred(i, points) / points;
            double ring = Math.sqrt(radius * radius - z * z);
            xyz[3 * i] = ring * Trig.cos(i * goldenTurn);
            xyz[3 * i + 1] = ring * Trig.sin(i * goldenTurn);
            xyz[3 * i + 2] = z;
        }
        return Shapes.hull(xyz);
    }
}
