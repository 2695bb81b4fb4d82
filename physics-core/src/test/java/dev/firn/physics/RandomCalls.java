package dev.firn.physics;

import static dev.firn.physics.Lab.FLOOR;
import static dev.firn.physics.Lab.position;
import static dev.firn.physics.Lab.worldOf;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Random;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.joml.Quaternionf;
import org.joml.Vector3d;
import org.joml.Vector3f;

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

    /** Makes a few edits, and leaves them for the next tick. */
    static void playEdits(World world, long seed) {
        RandomCalls calls = new RandomCalls(world, seed);
        for (int i = 0; i < 6; i++) {
            calls.edit();
        }
    }

    /** Returns a hash of the bodies and of the events. */
    static long playTick(World world, long seed) {
        RandomCalls calls = new RandomCalls(world, Fingerprints.mix(seed, world.tick()));
        while (calls.random.nextBoolean()) {
            calls.edit();
        }
        world.step();
        long hash = Fingerprints.mix(world.fingerprint(), world.colliderFingerprint());
        hash = Fingerprints.mix(hash, RandomQueries.ask(world, calls.random));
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

    private void addBody() {
        BodyType type = random.nextInt(4) > 0 ? BodyType.DYNAMIC : anyOf(List.of(BodyType.values()));
        BodyDef def = BodyDef.of(type, random.nextInt(4) > 0 ? make.parts() : List.of(make.anyPart()))
                .at(make.place())
                .rotated(make.rotation())
                .restitution(random.nextInt(3) * 0.3)
                .bullet(random.nextInt(8) == 0);
        world.add(
                switch (random.nextInt(16)) {
                    case 0 -> def.sensor(true);
                    case 1 -> BodyDef.of(type, make.parts()).at(make.place()).water(1000, 1);
                    case 2 -> def.rollingResistance(0.1);
                    case 3 -> def.oneWay(0, 1, 0);
                    case 4 -> def.centerOfMass(0.1, 0, 0).inertia(1, 2, 2.5).mass(20);
                    case 5 -> def.gyroscopic(false).sleepSpeed(1);
                    case 6 ->
                        def.frictionCombine(anyOf(List.of(Combine.values()))).restitutionCombine(Combine.MINIMUM);
                    case 7 -> def.enabled(false);
                    default -> def;
                });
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
        switch (random.nextInt(39)) {
            case 0 -> world.remove(body);
            case 1 -> body.setEnabled(!body.isEnabled());
            case 2 -> body.setType(anyOf(List.of(BodyType.values())));
            case 3 -> body.setParts(make.parts());
            case 4 -> body.teleport(make.place(), make.rotation());
            case 5 -> body.applyImpulseAt(make.vector(10 * body.mass()), make.place());
            case 6 -> body.applyForce(make.vector(1e4));
            case 7 -> body.setFilter(1 + random.nextInt(3), random.nextInt(4));
            case 8 -> world.ignorePair(body, other);
            case 9 -> world.allowPair(body, other);
            case 10 -> body.setLocks(anyOf(List.of(AxisLock.values())));
            case 11 -> body.setSurfaceVelocity(1, 0, 0);
            case 12 -> world.explode(0, 0, 0, 2, 500, -1);
            case 13, 14 -> joints.add(world, body, other);
            case 15, 16 -> joints.edit(world);
            case 17, 18 -> push(body);
            case 19, 20, 21, 22 -> retune(body);
            case 23 -> refuse(body);
            case 24, 25, 26, 27 -> editParts(body);
            case 28, 29, 30 -> editCells();
            case 31, 32, 33 -> correct(body);
            case 34, 35, 36 -> editVehicle(body);
            default -> drive(body);
        }
    }

    private void editVehicle(Body body) {
        Vehicle vehicle = body.vehicle();
        if (vehicle == null && body.type() == BodyType.DYNAMIC) {
            Axle front = Axle.pair(0.4, -0.4, 0.4, 0.3)
                    .cast(anyOf(List.of(WheelCast.values())))
                    .steering(0.5)
                    .drive(1);
            VehicleDef def = VehicleDef.of(body)
                    .axle(front)
                    .axle(Axle.pair(0.4, -0.4, -0.4, 0.3))
                    .drivetrain(Drivetrain.petrol(0.2 * body.mass()));
            world.add(anyOf(List.of(def, def.tracks(1), def.leans(0.5)))).setThrottle(make.between(-1, 1));
        } else if (vehicle != null && random.nextInt(4) == 0) {
            world.remove(vehicle);
        } else if (vehicle != null) {
            vehicle.setThrottle(random.nextInt(3) - 1);
            vehicle.setBrake(random.nextInt(2));
            vehicle.setSteering(make.between(-1, 1));
        }
    }

    private void editParts(Body body) {
        int id = body.firstPart();
        Part part = make.anyPart().sensor(!body.isWater() && random.nextInt(8) == 0);
        switch (id < 0 ? 0 : random.nextInt(6)) {
            case 0, 1 -> body.addPart(part);
            case 2 -> body.removePart(id);
            case 3 -> body.setPart(id, part);
            case 4 -> body.setPart(id, body.part(id).at(new Vector3d(make.vector(0.4))));
            default -> body.setPart(id, body.part(id).friction(0.1).layer(1 + random.nextInt(3)));
        }
    }

    private void editCells() {
        for (Body body : world.bodies()) {
            int id = body.firstPart();
            if (id >= 0 && body.part(id).shape().type() == ShapeType.GRID && random.nextBoolean()) {
                BlockGrid grid = body.grid(id);
                int block = random.nextBoolean() ? Block.NONE : random.nextInt(Grids.BLOCKS.size());
                if (grid.fill(random.nextInt(4) - 2, random.nextInt(3) - 2, -1, 1, 2, 1 + random.nextInt(3), block)) {
                    grid.splitLoosePieces();
                }
            }
        }
    }

    private void correct(Body body) {
        switch (random.nextInt(8)) {
            case 0, 1 -> body.sleep();
            case 2 -> body.setCenterOfMass(new Vector3d(make.vector(0.1)));
            case 3 -> world.setGravity(make.between(-2, 2), -9.81, 0);
            case 4 -> body.setSensor(!body.isWater() && !body.isSensor());
            case 5 -> body.refilter();
            default ->
                body.correct(
                        position(body).add(make.vector(0.05)),
                        body.rotation(new Quaternionf()),
                        make.vector(random.nextInt(2)),
                        new Vector3f());
        }
    }

    private void push(Body body) {
        switch (random.nextInt(7)) {
            case 0 -> body.applyImpulse(make.vector(10 * body.mass()));
            case 1 -> body.applyAngularImpulse(make.vector(body.mass()));
            case 2 -> body.applyForceAt(make.vector(100 * body.mass()), make.place());
            case 3 -> body.applyTorque(make.vector(10 * body.mass()));
            case 4 -> body.setPosition(make.place());
            case 5 -> body.setRotation(make.rotation());
            default -> body.wake();
        }
    }

    private void retune(Body body) {
        switch (random.nextInt(13)) {
            case 0 -> body.setShape(make.shape());
            case 1, 2 -> body.setMass(StrictMath.pow(10, make.between(-1, 4)));
            case 3 -> body.setFriction(make.between(0, 2));
            case 4 -> body.setRestitution(random.nextDouble());
            case 5 -> body.setRollingResistance(make.between(0, 0.3));
            case 6 -> body.setLinearDamping(make.between(0, 5));
            case 7 -> body.setAngularDamping(make.between(0, 5));
            case 8 -> body.setGravityScale(make.between(-1, 3));
            case 9 -> body.setBullet(random.nextBoolean());
            case 10 -> body.setAllowSleep(random.nextBoolean());
            case 11 -> body.setPlacedByHand(random.nextBoolean());
            default -> body.setLocks();
        }
    }

    /** A call that is refused must leave no trace. */
    private void refuse(Body body) {
        Snapshot before = world.snapshot();
        List<ThrowingCallable> calls = List.of(
                () -> body.setPosition(0, Double.NaN, 0),
                () -> body.setRotation(0, 0, 0, 0),
                () -> body.setMass(-1),
                () -> body.setParts(List.of()),
                () -> body.applyImpulseAt(1, 0, 0, Double.POSITIVE_INFINITY, 0, 0),
                () -> world.ignorePair(body, body),
                () -> world.add(BodyDef.fixed(make.shape()).velocity(1, 0, 0)),
                () -> world.explode(0, 0, 0, -1, 500, -1));
        assertThatThrownBy(anyOf(calls)).isInstanceOf(IllegalArgumentException.class);
        assertThat(world.snapshot().firstDifference(before)).isEmpty();
    }

    private void drive(Body body) {
        switch (body.type()) {
            case STATIC -> body.wake();
            case DYNAMIC -> {
                body.setVelocity(make.vector(60));
                body.setAngularVelocity(make.vector(20));
            }
            case KINEMATIC -> body.moveTo(position(body).add(make.vector(0.2)), make.rotation());
        }
    }
}
