package dev.firn.scenes.builtin;

import dev.firn.physics.Body;
import dev.firn.physics.BodyDef;
import dev.firn.physics.Shape;
import dev.firn.physics.Shapes;
import dev.firn.physics.Snapshot;
import dev.firn.physics.World;
import dev.firn.physics.WorldSettings;
import dev.firn.scenes.CameraHint;
import dev.firn.scenes.Scene;
import dev.firn.scenes.SceneDef;

/**
 * A thrower who simulates several throws, rolls each back, and then makes the best. Ghosts mark where the crates came to
 * rest in that trial, and the crates then tumble exactly into them.
 */
final class Foresight {
    static final SceneDef SCENE = new SceneDef(
            "rollback",
            "A thrower tries three throws and rolls each back; the crates then land in the ghosts of the best",
            540,
            new CameraHint(-3, 4.5, 9, 1.5, 0.4, 0),
            WorldSettings.defaults(),
            scene -> scene.addScript(new Foresight(scene)::play));

    static final int CRATES = 10;
    static final int TICKS_AHEAD = 130;
    static final int TICKS_A_ROUND = 180;

    private static final int TRIALS = 3;
    private static final int BASE = 4;
    private static final double HALF = 0.3;

    private final World world;
    private final Body ball;
    private final Body[] crates = new Body[CRATES];
    private final Body[] ghosts = new Body[CRATES];

    // Scratch: filled and used within one call of the script.
    private final Snapshot beforeThrow = new Snapshot();
    private final double[] bestPositions = new double[3 * CRATES];
    private final float[][] bestRotations = new float[CRATES][4];

    private Foresight(Scene scene) {
        world = scene.world();
        world.add(BodyDef.fixed(Shapes.box(30, 0.5, 30)).at(0, -0.5, 0));
        ball = scene.add(
                "ball",
                BodyDef.dynamic(Shapes.sphere(HALF)).at(-6, HALF, 0).mass(80).rollingResistance(0.3));
        Shape crate = Shapes.box(HALF, HALF, HALF);
        Shape ghost = crate.scaled(1.08, 1.08, 1.08);
        for (int i = 0; i < CRATES; i++) {
            crates[i] = scene.add("crate-" + (i + 1), BodyDef.dynamic(crate).density(120));
            ghosts[i] = scene.add(
                    "ghost-" + (i + 1), BodyDef.fixed(ghost).sensor(true).mask(0));
        }
        stack();
    }

    private void play(long tick) {
        if (tick % TICKS_A_ROUND != 0) {
            return;
        }
        stack();
        world.snapshot(beforeThrow);
        long firstAim = TRIALS * (tick / TICKS_A_ROUND);
        long bestAim = firstAim;
        double bestScatter = -1;
        for (long aim = firstAim; aim < firstAim + TRIALS; aim++) {
            double scatter = tryOut(aim);
            if (scatter > bestScatter) {
                bestScatter = scatter;
                bestAim = aim;
                noteWhereTheCratesLie();
            }
            world.restore(beforeThrow);
        }
        placeGhosts();
        throwBall(bestAim);
    }

    private void stack() {
        int next = 0;
        for (int row = 0; row < BASE; row++) {
            for (int column = 0; column < BASE - row; column++) {
                reset(crates[next++], 0, HALF * (1 + 2 * row), 2.1 * HALF * Stacks.centred(column, BASE - row));
            }
        }
    }

    /** Plays a throw out, and returns the sum of the crates' squared distances from the stack's foot. */
    private double tryOut(long aim) {
        throwBall(aim);
        for (int tick = 0; tick < TICKS_AHEAD; tick++) {
            world.step();
        }
        double scatter = 0;
        for (Body crate : crates) {
            scatter += crate.x() * crate.x() + crate.z() * crate.z();
        }
        return scatter;
    }

    private void throwBall(long aim) {
        reset(ball, -5, 1, SplitMix.between(2 * aim, -0.8, 0.8));
        ball.setVelocity(9, SplitMix.between(2 * aim + 1, 1.8, 3.2), 0);
    }

    private void noteWhereTheCratesLie() {
        for (int i = 0; i < CRATES; i++) {
            bestPositions[3 * i] = crates[i].x();
            bestPositions[3 * i + 1] = crates[i].y();
            bestPositions[3 * i + 2] = crates[i].z();
            crates[i].rotation(bestRotations[i]);
        }
    }

    private void placeGhosts() {
        for (int i = 0; i < CRATES; i++) {
            float[] q = bestRotations[i];
            ghosts[i].setRotation(q[0], q[1], q[2], q[3]);
            ghosts[i].setPosition(bestPositions[3 * i], bestPositions[3 * i + 1], bestPositions[3 * i + 2]);
        }
    }

    private static void reset(Body body, double x, double y, double z) {
        body.setRotation(0, 0, 0, 1);
        body.setPosition(x, y, z);
        body.setVelocity(0, 0, 0);
        body.setAngularVelocity(0, 0, 0);
    }
}
