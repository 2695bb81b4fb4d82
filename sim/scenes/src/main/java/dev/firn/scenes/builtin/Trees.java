package dev.firn.scenes.builtin;

import dev.firn.physics.Body;
import dev.firn.physics.BodyDef;
import dev.firn.physics.Part;
import dev.firn.physics.math.Trig;
import dev.firn.scenes.CameraHint;
import dev.firn.scenes.Scene;
import dev.firn.scenes.SceneDef;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3d;

/** The benchmark of long compounds on a mesh: poles topple to the left and right in turn, onto rolling ground. */
final class Trees {
    static final SceneDef SCENE = new SceneDef(
            "trees",
            "50 poles of 22 hulls each, toppling onto a mesh of 60,000 triangles",
            500,
            new CameraHint(75, 55, 150, 0, 10, 10),
            Stacks.SLEEPING,
            Trees::fill);

    private static final int POLES = 50;
    private static final int LOGS = 22;
    private static final int CELLS_X = 150;
    private static final int CELLS_Z = 200;
    private static final double FOOT_HEIGHT = 1;

    private Trees() {}

    private static void fill(Scene scene) {
        scene.world().add(BodyDef.fixed(ProceduralShapes.grid(CELLS_X, CELLS_Z, Trees::ground)));
        BodyDef pole = BodyDef.dynamic(logs())
                .density(1)
                .friction(0.9)
                .rollingResistance(0.05)
                .sleepSpeed(0.2);
        Vector3d center = new Vector3d();
        for (int i = 0; i < POLES; i++) {
            Body tree = scene.add("tree-" + (i + 1), pole.at(0, FOOT_HEIGHT, 3.0 * i - 70));
            double spin = (i % 2 == 0 ? -0.25 : 0.25) * (POLES + i) / POLES;
            // It turns about its foot.
            tree.setAngularVelocity(0, 0, spin);
            tree.setVelocity(-spin * (tree.centerOfMass(center).y - FOOT_HEIGHT), 0, 0);
        }
    }

    /** Waves 10 m long in X and 20 m in Z. */
    private static double[] ground(int column, int row) {
        double height = 0.4 * Trig.sin(2 * Math.PI * column / 10) * Trig.sin(2 * Math.PI * row / 20);
        return new double[] {column - CELLS_X / 2.0, height, row - CELLS_Z / 2.0};
    }

    private static List<Part> logs() {
        List<Part> logs = new ArrayList<>();
        double radius = 0.75;
        double below = 0;
        for (int i = 0; i < LOGS; i++) {
            double length = 1.5 + 2 * radius;
            logs.add(Part.of(ProceduralShapes.prism(6, radius, length)).at(0, 1 - radius + below, 0));
            below += length;
            radius *= 0.95;
        }
        return logs;
    }
}
