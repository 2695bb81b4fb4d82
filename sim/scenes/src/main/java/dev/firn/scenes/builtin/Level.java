package dev.firn.scenes.builtin;

import dev.firn.physics.BodyDef;
import dev.firn.physics.ConvexDecomposition;
import dev.firn.physics.DecompositionOptions;
import dev.firn.physics.Part;
import dev.firn.physics.Shape;
import dev.firn.physics.Shapes;
import dev.firn.physics.WorldSettings;
import dev.firn.physics.math.Trig;
import dev.firn.scenes.CameraHint;
import dev.firn.scenes.Scene;
import dev.firn.scenes.SceneDef;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector3d;

/** What levels are made of: a heightfield with a hole, a mesh with materials, scaled shapes and a decomposed mesh. */
final class Level {
    static final SceneDef SCENE = new SceneDef(
            "level",
            "Balls drain through a hole in terrain, crates race down ice and sand, and a ring drops over a peg",
            600,
            new CameraHint(3, 9.5, 14.5, 0, -0.5, 0),
            WorldSettings.defaults(),
            Level::fill);

    static final double CELLAR = -4;
    static final double PEG_X = 6;
    static final double PEG_Z = 2.5;
    static final int BALLS = 6;

    private static final double BOWL_RADIUS = 4.5;
    private static final double BOWL_DEPTH = 1.6;
    private static final double HALF_HOLE = 1;
    private static final int SLIDE_STEPS = 10;

    /** Made on first use, so that listing the scenes does not wait for a decomposition. */
    private static final class Ring {
        static final List<Part> PARTS = decompose(ProceduralShapes.torus(16, 0.75, 0.22));
    }

    private Level() {}

    private static void fill(Scene scene) {
        Terrain terrain = new Terrain(36, 0.5);
        scene.add(
                "terrain",
                terrain.body(terrain.heightfield(Level::height)
                        .withHoles(terrain.cellsIn((x, z) -> Math.abs(x) < HALF_HOLE && Math.abs(z) < HALF_HOLE))
                        .withMaterials(Terrain.MATERIALS, terrain.pick((x, z) -> Terrain.GRASS))));
        scene.world()
                .add(BodyDef.fixed(Shapes.box(30, 0.5, 30))
                        .at(0, CELLAR - 0.5, 0)
                        .rollingResistance(0.3));
        addSlide(scene);
        addBalls(scene);
        scene.world().add(BodyDef.fixed(Shapes.capsule(0.15, 0.9)).at(PEG_X, 0.8, PEG_Z));
        scene.add(
                "ring", BodyDef.dynamic(Ring.PARTS).at(PEG_X + 0.15, 3.5, PEG_Z).rotated(1, 0, 0.15, 1.1));
        scene.world()
                .add(BodyDef.fixed(ProceduralShapes.torus(24, 1, 0.15).scaled(1.6, 2.4, 2))
                        .at(5.5, 0.3, -4.5));
    }

    /** A bowl in a plain, with hills behind. */
    private static double height(double x, double z) {
        double inward = Math.max(0, 1 - Math.sqrt(x * x + z * z) / BOWL_RADIUS);
        double behind = Math.max(0, -z - 5) / 4;
        return behind * behind * (1.6 + 0.8 * Trig.sin(0.9 * x)) - BOWL_DEPTH * inward * Math.sqrt(inward);
    }

    /** A curved mesh of two lanes, which falls toward +z. */
    private static void addSlide(Scene scene) {
        Shape slide = ProceduralShapes.grid(2, SLIDE_STEPS, (lane, step) -> {
            double left = 1 - (double) step / SLIDE_STEPS;
            return new double[] {1.3 * lane, 0.02 + 1.2 * left + 1.3 * left * left, 0.8 * step};
        });
        int[] lanes = IntStream.range(0, slide.triangleCount())
                .map(triangle -> triangle / 2 % 2 == 0 ? Terrain.ICE : Terrain.SAND)
                .toArray();
        scene.add(
                "slide",
                BodyDef.fixed(slide.withMaterials(Terrain.MATERIALS, lanes)).at(-7.8, 0, -5));
        BodyDef crate =
                BodyDef.dynamic(Shapes.box(0.35, 0.25, 0.35)).density(120).rotated(0.21, 0, 0, 1);
        scene.add("crate-on-ice", crate.at(-7.15, 2.5, -4.2));
        scene.add("crate-on-sand", crate.at(-5.85, 2.5, -4.2));
    }

    private static void addBalls(Scene scene) {
        Shape ball = Shapes.sphere(0.3);
        for (int i = 0; i < BALLS; i++) {
            double heading = 2 * Math.PI * i / BALLS;
            double cos = Trig.cos(heading);
            double sin = Trig.sin(heading);
            scene.add(
                    "ball-" + (i + 1),
                    BodyDef.dynamic(ball).at(3.3 * cos, 0.3, 3.3 * sin).velocity(-2 * sin, 0, 2 * cos));
        }
        scene.add(
                "egg",
                BodyDef.dynamic(ball.scaled(1.3, 2, 1.3)).at(2.5, 1.5, 5.5).rotated(0, 0, 0.2, 1));
    }

    private static List<Part> decompose(Shape mesh) {
        double[] xyz = new double[3 * mesh.vertexCount()];
        Vector3d vertex = new Vector3d();
        for (int i = 0; i < mesh.vertexCount(); i++) {
            mesh.vertex(i, vertex);
            System.arraycopy(new double[] {vertex.x, vertex.y, vertex.z}, 0, xyz, 3 * i, 3);
        }
        int[] indices = IntStream.range(0, 3 * mesh.triangleCount())
                .map(corner -> mesh.triangleVertex(corner / 3, corner % 3))
                .toArray();
        DecompositionOptions coarse =
                DecompositionOptions.defaults().withResolution(24).withMaxHulls(8);
        return ConvexDecomposition.decomposeConvex(xyz, indices, coarse).parts();
    }
}
