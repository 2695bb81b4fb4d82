package dev.firn.scenes.builtin;

import dev.firn.physics.Body;
import dev.firn.physics.BodyDef;
import dev.firn.physics.JointDef;
import dev.firn.physics.Shape;
import dev.firn.physics.Shapes;
import dev.firn.scenes.CameraHint;
import dev.firn.scenes.Scene;
import dev.firn.scenes.SceneDef;

/** The benchmark of joints alone: a net that hangs from its top row. Its last sphere is named {@code corner}. */
final class JointGrid {
    static final SceneDef SCENE = new SceneDef(
            "joint-grid",
            "A hanging net of 10,000 spheres and 19,800 ball joints, never asleep",
            100,
            new CameraHint(80, -35, 135, 50, -50, 0),
            Stacks.SLEEPLESS,
            JointGrid::fill);

    private static final int SIDE = 100;

    private JointGrid() {}

    private static void fill(Scene scene) {
        Shape sphere = Shapes.sphere(0.4);
        BodyDef peg = BodyDef.fixed(sphere).mask(0);
        BodyDef knot = BodyDef.dynamic(sphere).mask(0);
        Body[][] net = new Body[SIDE][SIDE];
        for (int x = 0; x < SIDE; x++) {
            for (int depth = 0; depth < SIDE; depth++) {
                BodyDef placed = (depth == 0 ? peg : knot).at(x, -depth, 0);
                boolean last = x == SIDE - 1 && depth == SIDE - 1;
                net[x][depth] =
                        last ? scene.add("corner", placed) : scene.world().add(placed);
                if (depth > 0) {
                    joinMidway(scene, net[x][depth - 1], net[x][depth]);
                }
                if (x > 0) {
                    joinMidway(scene, net[x - 1][depth], net[x][depth]);
                }
            }
        }
    }

    private static void joinMidway(Scene scene, Body a, Body b) {
        scene.world().add(JointDef.ball(a, b).at((a.x() + b.x()) / 2, (a.y() + b.y()) / 2, 0));
    }
}
