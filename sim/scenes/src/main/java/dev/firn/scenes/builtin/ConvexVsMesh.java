package dev.firn.scenes.builtin;

import dev.firn.physics.BodyDef;
import dev.firn.physics.Shape;
import dev.firn.physics.Shapes;
import dev.firn.physics.WorldSettings;
import dev.firn.physics.math.Trig;
import dev.firn.scenes.CameraHint;
import dev.firn.scenes.Scene;
import dev.firn.scenes.SceneDef;
import java.util.List;
import java.util.Locale;

/** The benchmark of loose bodies on a mesh, with the dimensions that Jolt times itself on: four shapes bounce down into hollows. */
public final class ConvexVsMesh {
    private static final int CELLS = 100;
    private static final double CELL = 3;
    private static final double COLUMN_PITCH = 7.5;

    static final SceneDef SCENE = withColumnsASide(21);

    private ConvexVsMesh() {}

    /** The same hills under another number of columns, of four bodies each. */
    public static SceneDef withColumnsASide(int columns) {
        return new SceneDef(
                "convex-vs-mesh",
                String.format(
                        Locale.ROOT,
                        "%,d boxes, balls, capsules and pyramids bouncing on a hilly mesh",
                        4 * columns * columns),
                500,
                new CameraHint(70, 60, 130, 0, 5, 20),
                WorldSettings.defaults().withGravity(0, -9.81, 0),
                scene -> fill(scene, columns));
    }

    private static void fill(Scene scene, int columns) {
        scene.world().add(rubbery(BodyDef.fixed(ProceduralShapes.grid(CELLS, CELLS, ConvexVsMesh::hill))));
        List<Shape> shapes = List.of(
                Shapes.box(0.5, 0.75, 1), Shapes.sphere(0.5), Shapes.capsule(0.5, 0.75), Shapes.hull(new double[] {
                    0, 1, 0, 1, 0, 0, -1, 0, 0, 0, 0, 1, 0, 0, -1
                }));
        for (int x = 0; x < columns; x++) {
            for (int layer = 0; layer < shapes.size(); layer++) {
                BodyDef body = rubbery(BodyDef.dynamic(shapes.get(layer)))
                        .linearDamping(0.05)
                        .angularDamping(0.05);
                for (int z = 0; z < columns; z++) {
                    scene.world().add(body.at(placeOf(x, columns), 15 + 2 * layer, placeOf(z, columns)));
                }
            }
        }
    }

    private static BodyDef rubbery(BodyDef body) {
        return body.friction(0.5).restitution(0.6);
    }

    private static double placeOf(int column, int columns) {
        return COLUMN_PITCH * Stacks.centred(column, columns);
    }

    private static double[] hill(int column, int row) {
        double height = 5 + 5 * Trig.sin(column / 2.0) * Trig.cos(row / 2.0);
        return new double[] {CELL * (column - CELLS / 2.0), height, CELL * (row - CELLS / 2.0)};
    }
}
