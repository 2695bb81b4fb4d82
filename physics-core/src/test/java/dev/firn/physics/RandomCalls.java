package dev.firn.physics;

import static dev.firn.physics.Lab.FLOOR;
import static dev.firn.physics.Lab.position;
import static dev.firn.physics.Lab.worldOf;

import java.util.List;
import java.util.Random;
import org.joml.Vector3d;

/** Plays a world: a seeded mix of every kind of edit, and a tick. The same seed on the same world does the same. */
final class RandomCalls {
    private final World world;
    private final Random random;
    private final RandomBodies make;
    private final RandomJoints joints;

    private RandomCalls(World world, long seed) {
        this.world = world;
        random = new Random(seed);
        make = new RandomBodies(random);
        joints = new RandomJoints(random);
    }

    static World newWorld(WorldSettings settings, long seed) {
        World world = worldOf(settings.withSleepTicks(5), FLOOR);
        RandomCalls calls = new RandomCalls(world, seed);
        for (int i = 0; i < 25; i++) {
            calls.addBody();
        }
        List<Body> bodies = world.bodies();
        for (int i = 0; i < 8; i++) {
            calls.joints.add(world, bodies.get(i), bodies.get(i + 1 + calls.random.nextInt(8)));
        }
        return world;
    }

    /** Returns a hash of the bodies and of the events. */
    static long playTick(World world, long seed) {
        RandomCalls calls = new RandomCalls(world, Fingerprints.mix(seed, world.tick()));
        while (calls.random.nextBoolean()) {
            calls.edit();
        }
        world.step();
        long hash = Fingerprints.mix(world.fingerprint(), world.colliderFingerprint());
        hash = Fingerprints.mix(hash, calls.query());
        Events events = world.events();
        for (int i = 0; i < events.count(); i++) {
            hash = Fingerprints.mix(
                    hash,
                    (events.type(i) + " " + events.bodyA(i).id() + " "
                                    + events.bodyB(i).id() + " " + events.impulse(i))
                            .hashCode());
        }
        return hash;
    }

    private long query() {
        Queries queries = new Queries(world);
        Hits hits = new Hits();
        Hit hit = new Hit();
        Vector3d down = new Vector3d(0.1, -1, 0);
        long hash = queries.castRayAll(place(), down, 10, QueryFilter.SOLIDS, hits);
        hash = Fingerprints.mix(hash, queries.overlapSphere(place(), 1, QueryFilter.SOLIDS, hits));
        boolean met = queries.castShape(
                Shapes.capsule(0.2, 0.3), place(), make.rotation(), down, 10, QueryFilter.SOLIDS, hit);
        return met ? Fingerprints.mix(hash, Double.doubleToLongBits(hit.distance())) : hash;
    }

    private void addBody() {
        BodyType type = random.nextInt(4) > 0 ? BodyType.DYNAMIC : anyOf(List.of(BodyType.values()));
        BodyDef def = BodyDef.of(type, make.parts())
                .at(place())
                .rotated(make.rotation())
                .restitution(random.nextInt(3) * 0.3)
                .bullet(random.nextInt(8) == 0);
        world.add(
                switch (random.nextInt(16)) {
                    case 0 -> def.sensor(true);
                    case 1 -> def.water(1000, 1);
                    case 2 -> def.rollingResistance(0.1);
                    case 3 -> def.oneWay(0, 1, 0);
                    default -> def;
                });
    }

    private Vector3d place() {
        return new Vector3d(make.between(-2, 2), make.between(0.3, 3), make.between(-2, 2));
    }

    private <T> T anyOf(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }

    private void edit() {
        List<Body> bodies = world.bodies().subList(1, world.bodyCount());
        if (bodies.size() < 5 || random.nextInt(10) == 0) {
            addBody();
            return;
        }
        Body body = anyOf(bodies);
        Body other =
                anyOf(bodies.stream().filter(candidate -> candidate != body).toList());
        switch (random.nextInt(18)) {
            case 0 -> world.remove(body);
            case 1 -> body.setEnabled(!body.isEnabled());
            case 2 -> body.setType(anyOf(List.of(BodyType.values())));
            case 3 -> body.setParts(make.parts());
            case 4 -> body.teleport(place(), make.rotation());
            case 5 -> body.applyImpulseAt(make.vector(10 * body.mass()), place());
            case 6 -> body.applyForce(make.vector(1e4));
            case 7 -> body.setFilter(1 + random.nextInt(3), random.nextInt(4));
            case 8 -> world.ignorePair(body, other);
            case 9 -> world.allowPair(body, other);
            case 10 -> body.setLocks(anyOf(List.of(AxisLock.values())));
            case 11 -> body.setSurfaceVelocity(1, 0, 0);
            case 12 -> world.explode(0, 0, 0, 2, 500, -1);
            case 13, 14 -> joints.add(world, body, other);
            case 15, 16 -> joints.edit(world);
            default -> drive(body);
        }
    }

    private void drive(Body body) {
        switch (body.type()) {
            case STATIC -> body.wake();
            case DYNAMIC -> body.setVelocity(make.vector(60));
            case KINEMATIC -> body.moveTo(position(body).add(make.vector(0.2)), make.rotation());
        }
    }
}
