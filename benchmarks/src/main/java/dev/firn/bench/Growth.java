package dev.firn.bench;

import dev.firn.character.actor.ActorDef;
import dev.firn.character.actor.Actors;
import dev.firn.character.state.Ledger;
import dev.firn.physics.Body;
import dev.firn.physics.BodyDef;
import dev.firn.physics.Hit;
import dev.firn.physics.Hits;
import dev.firn.physics.JointDef;
import dev.firn.physics.Part;
import dev.firn.physics.Queries;
import dev.firn.physics.QueryFilter;
import dev.firn.physics.Shapes;
import dev.firn.physics.Snapshot;
import dev.firn.physics.World;
import dev.firn.physics.WorldSettings;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.LongSupplier;
import java.util.stream.IntStream;
import org.joml.Vector3d;

/** What ten times the size costs, for the jobs in which it is easy to do every piece against every other. */
final class Growth {
    private static final BodyDef GROUND = BodyDef.fixed(Shapes.box(500, 1, 500)).at(0, -1, 0);
    private static final int WIDTH = 10;

    private final InterleavedTimer turns;
    private final int size;

    /** The smaller of the two sizes is a multiple of ten. */
    Growth(InterleavedTimer turns, int size) {
        this.turns = turns;
        this.size = size;
    }

    List<Extra> measure() {
        return List.of(
                figure("slab", "A slab sliding on %s tiles", Growth::slabOnTiles),
                figure("landing", "A tilted compound of %s parts landing", Growth::landing),
                figure("explode", "An explosion beside a compound of %s parts", Growth::explosion),
                figure("closest", "The closest points of two compounds of %s parts", Growth::closestPoints),
                figure("fan", "Making a mesh of a fan of %s triangles", Growth::fan),
                figure("huddle", "%s actors added in one place, for a second", Growth::huddle),
                figure("nested", "Adding and querying %s nested spheres", Growth::nested),
                figure("build", "Building a body of %s parts one by one, and taking it apart", Growth::partByPart),
                figure("hub", "Joining %s bodies to one, and removing them", Growth::hub));
    }

    private Extra figure(String name, String what, IntFunction<LongSupplier> job) {
        double[] nanos = turns.best(job.apply(size), job.apply(10 * size));
        return new Extra(
                "growth-" + name,
                what.replace("%s", NumberText.count(10L * size)) + ", against a tenth",
                nanos[1] / nanos[0],
                "times the time");
    }

    private static World grounded() {
        World world = World.create(WorldSettings.defaults());
        world.add(GROUND);
        return world;
    }

    /** Plays the same ticks each time. */
    private static LongSupplier replayed(World world, int ticks) {
        Snapshot start = world.snapshot();
        return InterleavedTimer.timed(() -> {
            world.restore(start);
            for (int tick = 0; tick < ticks; tick++) {
                world.step();
            }
        });
    }

    private static LongSupplier slabOnTiles(int count) {
        World world = World.create(WorldSettings.defaults());
        Ships.parts(count / WIDTH, 1, WIDTH).forEach(tile -> world.add(BodyDef.fixed(tile)));
        double half = 0.5 * count / WIDTH;
        world.add(BodyDef.dynamic(Shapes.box(half, 0.5, 0.5 * WIDTH))
                .at(half, 1.5, 0.5 * WIDTH)
                .velocity(3, 0, 1));
        return replayed(world, 20);
    }

    private static LongSupplier landing(int count) {
        World world = grounded();
        world.add(BodyDef.dynamic(Ships.parts(count / WIDTH, 1, WIDTH))
                .at(0, 1, 0)
                .rotated(0.03, 0, 0, 1));
        return replayed(world, 45);
    }

    private static LongSupplier explosion(int count) {
        World world = grounded();
        Body body = world.add(BodyDef.dynamic(Ships.parts(count / WIDTH, 1, WIDTH)));
        return InterleavedTimer.timed(() -> {
            world.explode(-1, 3, 0, 1e4, 1, -1);
            body.setVelocity(0, 0, 0);
            body.setAngularVelocity(0, 0, 0);
        });
    }

    /** Face to face, where no pair of parts is nearer than the rest. */
    private static LongSupplier closestPoints(int count) {
        World world = grounded();
        BodyDef plate = BodyDef.dynamic(Ships.parts(count / WIDTH, 1, WIDTH));
        Body lower = world.add(plate);
        Body upper = world.add(plate.at(0.3, 2, 0.2));
        Queries queries = new Queries(world);
        Hit hit = new Hit();
        return InterleavedTimer.timed(() -> queries.closestPoints(lower, upper, 1e4, hit));
    }

    private static LongSupplier fan(int count) {
        double[] xyz = new double[3 * (count + 1)];
        int[] corners = new int[3 * count];
        for (int i = 0; i < count; i++) {
            xyz[3 * i] = 50 * StrictMath.sin(2 * Math.PI * i / count);
            xyz[3 * i + 2] = 50 * StrictMath.cos(2 * Math.PI * i / count);
            corners[3 * i] = count;
            corners[3 * i + 1] = i;
            corners[3 * i + 2] = (i + 1) % count;
        }
        return InterleavedTimer.timed(() -> Shapes.mesh(xyz, corners));
    }

    private static LongSupplier huddle(int count) {
        return InterleavedTimer.timed(() -> {
            World world = grounded();
            Actors actors = new Actors(world, new Ledger());
            for (int i = 0; i < count; i++) {
                actors.add(ActorDef.capsule(0.3, 1.8), 0, 0, 0);
            }
            for (int tick = 0; tick < 60; tick++) {
                world.step();
                actors.update();
            }
        });
    }

    private static LongSupplier nested(int count) {
        return InterleavedTimer.timed(() -> {
            World world = grounded();
            for (int i = 0; i < count; i++) {
                world.add(BodyDef.fixed(Shapes.sphere(1 + 0.01 * i)));
            }
            new Queries(world).overlapSphere(new Vector3d(), 1e5, QueryFilter.SOLIDS, new Hits());
        });
    }

    private static LongSupplier partByPart(int count) {
        List<Part> parts = Ships.parts(count / WIDTH, 1, WIDTH);
        return InterleavedTimer.timed(() -> {
            World world = grounded();
            Body body = world.add(BodyDef.dynamic(parts.get(0)));
            parts.subList(1, count).forEach(body::addPart);
            world.step();
            IntStream.range(0, count).forEach(body::removePart);
        });
    }

    private static LongSupplier hub(int count) {
        BodyDef ball = BodyDef.dynamic(Shapes.sphere(0.4));
        return InterleavedTimer.timed(() -> {
            World world = grounded();
            Body hub = world.add(ball.at(-1, 5, 0));
            List<Body> spokes = IntStream.range(0, count)
                    .mapToObj(i -> world.add(ball.at(i, 5, 0)))
                    .toList();
            spokes.forEach(spoke -> world.add(JointDef.ball(hub, spoke)));
            spokes.forEach(world::remove);
        });
    }
}
