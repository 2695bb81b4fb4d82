package dev.firn.scenes.builtin;

import dev.firn.physics.BodyDef;
import dev.firn.physics.Part;
import dev.firn.physics.Shapes;
import dev.firn.physics.math.Trig;
import dev.firn.scenes.CameraHint;
import dev.firn.scenes.Scene;
import dev.firn.scenes.SceneDef;
import java.util.ArrayList;
import java.util.List;

/** The benchmark of short-lived contacts: small cubes tumble in a turning drum with open ends. */
final class Washer {
    static final SceneDef SCENE = new SceneDef(
            "washer",
            "8,000 small cubes tumbling in a turning drum",
            1000,
            new CameraHint(14, 28, 62, 0, 18, 0),
            Stacks.SLEEPING,
            Washer::fill);

    private static final double AXIS_HEIGHT = 21;
    private static final int SLABS = 36;
    private static final int PADDLES = 4;
    private static final int CUBES_A_SIDE = 20;
    private static final double CUBE_PITCH = 0.8;

    private Washer() {}

    private static void fill(Scene scene) {
        scene.world().add(BodyDef.fixed(Shapes.box(60, 1, 60)).at(0, -1, 0));
        scene.add("drum", BodyDef.kinematic(drum()).at(0, AXIS_HEIGHT, 0).angularVelocity(0, 0, Trig.radians(25)));
        BodyDef cube = BodyDef.dynamic(Shapes.box(0.2, 0.2, 0.2));
        for (int i = 0; i < CUBES_A_SIDE * CUBES_A_SIDE * CUBES_A_SIDE; i++) {
            int column = i / CUBES_A_SIDE;
            scene.world().add(cube.at(offset(column / CUBES_A_SIDE), AXIS_HEIGHT + offset(column), offset(i)));
        }
    }

    private static double offset(int index) {
        return CUBE_PITCH * (index % CUBES_A_SIDE - CUBES_A_SIDE / 2.0);
    }

    private static List<Part> drum() {
        double degrees = 360.0 / SLABS;
        List<Part> parts = new ArrayList<>();
        for (int slab = 0; slab < SLABS; slab++) {
            // Neighbours overlap, so that there is no crack between them.
            parts.add(sector(16, 18, slab * degrees - 1, degrees + 2));
        }
        for (int paddle = 0; paddle < PADDLES; paddle++) {
            parts.add(sector(14, 16, paddle * 360.0 / PADDLES, degrees));
        }
        return parts;
    }

    /** A straight-sided piece of a 20 m tube about Z. */
    private static Part sector(double inner, double outer, double fromDegrees, double degrees) {
        double[] xyz = new double[24];
        for (int corner = 0; corner < 8; corner++) {
            double radius = (corner & 1) == 0 ? inner : outer;
            double angle = Trig.radians((corner & 2) == 0 ? fromDegrees : fromDegrees + degrees);
            xyz[3 * corner] = radius * Trig.cos(angle);
            xyz[3 * corner + 1] = radius * Trig.sin(angle);
            xyz[3 * corner + 2] = (corner & 4) == 0 ? -10 : 10;
        }
        return Part.of(Shapes.hull(xyz));
    }
}
