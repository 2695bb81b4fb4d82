package dev.firn.scenes.builtin;

import dev.firn.physics.AxisLock;
import dev.firn.physics.Body;
import dev.firn.physics.BodyDef;
import dev.firn.physics.BodyType;
import dev.firn.physics.Hit;
import dev.firn.physics.Hits;
import dev.firn.physics.Move;
import dev.firn.physics.Mover;
import dev.firn.physics.Queries;
import dev.firn.physics.QueryFilter;
import dev.firn.physics.Shape;
import dev.firn.physics.Shapes;
import dev.firn.physics.WorldSettings;
import dev.firn.scenes.Answer;
import dev.firn.scenes.CameraHint;
import dev.firn.scenes.Scene;
import dev.firn.scenes.SceneDef;
import org.joml.Quaternionf;
import org.joml.Quaternionfc;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Things that are steered by queries. Each query is also given to the scene, to be printed and drawn. */
final class Senses {
    static final SceneDef SCENE = new SceneDef(
            "queries",
            "A capsule walks over stairs, a drone hovers on a ray, a cast stacks crates and an overlap juggles balls",
            600,
            new CameraHint(2, 7, 14, 0, 1.2, 0),
            WorldSettings.defaults(),
            scene -> new Senses(scene).fill());

    static final int TICKS_EACH_WAY = 300;
    static final int TICKS_A_CRATE = 60;
    static final int CRATES = 6;
    static final double CRATE_HEIGHT = 0.5;
    static final double HOVER = 1.2;
    static final double STEP = 0.25;
    static final int STEPS = 4;

    private static final double GRAVITY = 9.81;
    private static final double TICK = 1.0 / 60;
    private static final double PACE = 2.6;
    private static final double SIGHT = 10;
    private static final Vector3dc DOWN = new Vector3d(0, -1, 0);
    private static final Quaternionfc UPRIGHT = new Quaternionf();
    private static final QueryFilter LEVEL = QueryFilter.SOLIDS.types(BodyType.STATIC);
    private static final QueryFilter LOOSE = QueryFilter.SOLIDS.types(BodyType.DYNAMIC);

    private final Scene scene;
    private final Queries queries;

    // Scratch: nothing in these outlives a call.
    private final Hit hit = new Hit();
    private final Hits hits = new Hits();
    private final Move move = new Move();
    private final Vector3d start = new Vector3d();
    private final Vector3d end = new Vector3d();
    private final float[] velocity = new float[3];

    private Senses(Scene scene) {
        this.scene = scene;
        queries = new Queries(scene.world());
    }

    private void fill() {
        scene.world().add(BodyDef.fixed(Shapes.box(30, 0.5, 30)).at(0, -0.5, 0));
        addCourse();
        addWalker();
        addDrone();
        addStacker();
        addUpdraught();
    }

    /** Along +x: stairs, a landing, a ramp down, and a wall at a slant. */
    private void addCourse() {
        for (int step = 1; step <= STEPS; step++) {
            double from = -5.2 + 0.7 * step;
            scene.world().add(BodyDef.fixed(Shapes.box(-from / 2, STEP / 2, 2)).at(from / 2, STEP * (step - 0.5), 2));
        }
        double top = STEP * STEPS;
        Shape ramp = Shapes.hull(new double[] {0, 0, -2, 0, 0, 2, 0, top, -2, 0, top, 2, 3, 0, -2, 3, 0, 2});
        scene.world().add(BodyDef.fixed(ramp).at(0, 0, 2));
        scene.world()
                .add(BodyDef.fixed(Shapes.box(1.1, 0.5, 0.1)).at(5, 0.5, 3.1).rotated(0, 0.25, 0, 1));
    }

    /** Its falling speed is stored as its body's velocity, so that a restore rewinds it. */
    private void addWalker() {
        Shape capsule = Shapes.capsule(0.3, 0.55);
        Mover legs = Mover.walking(capsule).stepHeight(0.3).snapDistance(0.3);
        Body walker =
                scene.add("walker", BodyDef.kinematic(capsule).at(-6.5, 1.2, 3).placedByHand(true));
        scene.addScript(tick -> {
            double fall = walker.velocity(velocity)[1] - GRAVITY * TICK;
            double pace = heading(tick) * PACE;
            queries.move(legs, walker.position(start), end.set(pace * TICK, fall * TICK, 0), LEVEL, move);
            walker.setPosition(move.position(end));
            walker.setVelocity(pace, move.isGrounded() ? 0 : fall, 0);
        });
    }

    private void addDrone() {
        Body drone = scene.add(
                "drone",
                BodyDef.dynamic(Shapes.cylinder(0.45, 0.08)).at(-8, HOVER, 0.6).lock(AxisLock.TURN_X, AxisLock.TURN_Z));
        scene.addScript(tick -> {
            float[] v = drone.velocity(velocity);
            double lift = GRAVITY + 60 * (HOVER - heightOf(drone)) - 12 * v[1];
            drone.applyForce(drone.mass() * 4 * (heading(tick) * PACE - v[0]), drone.mass() * lift, 0);
        });
        scene.addQuery("altimeter", () -> {
            double height = heightOf(drone);
            return new Answer(start, end.set(start.x, start.y - height, start.z), null, UPRIGHT, Answer.list(hit));
        });
    }

    private double heightOf(Body drone) {
        return queries.castRay(drone.position(start), DOWN, SIGHT, LEVEL, hit) ? hit.distance() : SIGHT;
    }

    /** Each crate appears where a cast of its shape from above comes to rest. */
    private void addStacker() {
        Shape shape = Shapes.box(0.5, CRATE_HEIGHT / 2, 0.5);
        Body[] crates = new Body[CRATES];
        for (int i = 0; i < CRATES; i++) {
            crates[i] = scene.add(
                    "crate-" + (i + 1), BodyDef.dynamic(shape).density(120).enabled(false));
        }
        scene.addScript(tick -> {
            long next = tick / TICKS_A_CRATE;
            if (tick % TICKS_A_CRATE == TICKS_A_CRATE - 1 && next < CRATES) {
                lower(shape, next);
                crates[(int) next].setPosition(end);
                crates[(int) next].setEnabled(true);
            }
        });
        scene.addQuery("next-crate", () -> {
            lower(shape, Math.min(CRATES, scene.world().tick() / TICKS_A_CRATE));
            return new Answer(start, end, shape, UPRIGHT, Answer.list(hit));
        });
    }

    private void lower(Shape shape, long number) {
        start.set(-4 + SplitMix.between(number, -0.2, 0.2), 4.8, -3.5);
        boolean met = queries.castShape(shape, start, UPRIGHT, DOWN, SIGHT, QueryFilter.SOLIDS, hit);
        end.set(start.x, start.y - (met ? hit.distance() : SIGHT), start.z);
    }

    /** Whatever overlaps a box of air is blown upward. */
    private void addUpdraught() {
        Shape air = Shapes.box(1.8, 1, 0.6);
        Vector3dc centre = new Vector3d(4, 1, -3.5);
        for (int i = 0; i < 3; i++) {
            scene.add("ball-" + (i + 1), BodyDef.dynamic(Shapes.sphere(0.3)).at(2.9 + 1.1 * i, 0.4 + 0.6 * i, -3.5));
        }
        scene.addScript(tick -> {
            queries.overlapShape(air, centre, UPRIGHT, LOOSE, hits);
            for (int i = 0; i < hits.count(); i++) {
                Body body = hits.get(i).body();
                body.applyForce(0, 1.8 * GRAVITY * body.mass(), 0);
            }
        });
        scene.addQuery("updraught", () -> {
            queries.overlapShape(air, centre, UPRIGHT, LOOSE, hits);
            return new Answer(centre, centre, air, UPRIGHT, Answer.list(hits));
        });
    }

    private static int heading(long tick) {
        return tick / TICKS_EACH_WAY % 2 == 0 ? 1 : -1;
    }
}
