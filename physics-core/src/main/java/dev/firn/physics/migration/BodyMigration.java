package dev.firn.physics.migration;

import dev.firn.physics.engine.BodyMass;
import dev.firn.physics.engine.BodySpec;
import dev.firn.physics.engine.Engine;
import dev.firn.physics.engine.PartSpec;
import dev.firn.physics.island.Islands;
import dev.firn.physics.math.Transform;
import dev.firn.physics.shape.Grid;
import dev.firn.physics.shape.MassData;
import dev.firn.physics.snapshot.Table;
import dev.firn.physics.state.Bodies;
import dev.firn.physics.state.Colliders;
import dev.firn.physics.state.Compounds;
import dev.firn.physics.state.Mixing;
import dev.firn.physics.support.Require;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Adds the stored bodies under their own ids. */
final class BodyMigration {
    private static final int STORED_LOCKS = 0b111_111;
    private static final int STORED_TARGET_USED = 1 << 15;

    private static final int STORED_SENSOR = 1;

    private record Flag(int storedBit, int flag) {}

    private static final List<Flag> FLAGS = List.of(
            new Flag(6, Bodies.STATIC),
            new Flag(7, Bodies.KINEMATIC),
            new Flag(8, Bodies.DYNAMIC),
            new Flag(9, Bodies.ENABLED),
            new Flag(10, Bodies.SENSOR),
            new Flag(11, Bodies.BULLET),
            new Flag(12, Bodies.GYROSCOPIC),
            new Flag(13, Bodies.MAY_SLEEP),
            new Flag(14, Bodies.PLACED_BY_HAND),
            new Flag(17, Bodies.GIVEN_MASS),
            new Flag(18, Bodies.GIVEN_CENTER),
            new Flag(19, Bodies.GIVEN_INERTIA),
            new Flag(20, Bodies.CONVEYS),
            new Flag(21, Bodies.ONE_WAY),
            new Flag(22, Bodies.MODIFIES_CONTACTS),
            new Flag(24, Bodies.YIELDS));

    private final StoredWorld world;
    private final StoredTable stored;
    private final StoredTable storedColliders;
    private final Engine engine;
    private final Bodies bodies;
    private final BitSet takenColliders = new BitSet();
    private final int[] colliderIds;
    private @Nullable StoredGrids grids;

    BodyMigration(StoredWorld world, Engine engine) {
        this.world = world;
        this.engine = engine;
        bodies = engine.state.bodies;
        stored = world.table("body");
        storedColliders = world.table("collider");
        colliderIds = new int[storedColliders.rows()];
        Arrays.fill(colliderIds, Table.NONE);
    }

    /** They are all awake afterwards. */
    void addAll() {
        for (int body : world.reissueIds("body", bodies)) {
            add(body);
            restoreMotion(body);
        }
        StoredTable ignored = world.table("ignored pair");
        for (int row = 0; row < ignored.rows(); row++) {
            int first = ignored.integer(row, "first body");
            int second = ignored.integer(row, "second body");
            if (first == second || !bodies.exists(first) || !bodies.exists(second)) {
                throw new IllegalArgumentException("ignored pair " + row + " is not of two bodies");
            }
            engine.bodyEditor().setIgnored(first, second, true);
        }
    }

    /** Today's id for each stored collider, or {@code NONE} for a free row. */
    int[] colliderIds() {
        return colliderIds;
    }

    /** Call it once the islands are whole. It raises no event. */
    void restoreSleep() {
        Islands islands = engine.islands;
        for (int island = 0; island < islands.rows(); island++) {
            if (islands.size(island) > 0 && allSlept(island)) {
                for (int body = islands.firstBody(island); body != Table.NONE; body = islands.nextBody(body)) {
                    engine.activity.sleep(body);
                }
            }
        }
        for (int body = 0; body < bodies.rows(); body++) {
            if (bodies.is(body, Bodies.KINEMATIC) && bodies.isAwake(body) && slept(body)) {
                engine.activity.sleep(body);
            }
        }
    }

    private boolean allSlept(int island) {
        int body = engine.islands.firstBody(island);
        while (body != Table.NONE && slept(body)) {
            body = engine.islands.nextBody(body);
        }
        return body == Table.NONE;
    }

    private boolean slept(int body) {
        return stored.integer(body, "awake") == Table.NONE;
    }

    private void add(int body) {
        List<Integer> colliders =
                storedColliders.chain(stored.integer(body, "first collider"), "next of body", takenColliders);
        BodySpec spec = specOf(body);
        spec.parts = colliders.stream().map(this::partOf).collect(Collectors.toList());
        int compound = stored.has("compound") ? stored.integer(body, "compound") : Table.NONE;
        if (Integer.bitCount(spec.flags & Bodies.ANY_TYPE) != 1 || (colliders.isEmpty() && compound == Table.NONE)) {
            throw new IllegalArgumentException("body " + body + " needs one type, and a part");
        }
        int[] ids = compound == Table.NONE ? null : partIdsOf(colliders);
        spec.partIds = ids;
        BodyMass.requireVolumes(spec);
        engine.bodyEditor().add(spec, massOf(body), id -> world.handleOf.apply(stored.integer(id, "handle")));
        if (ids != null) {
            Compounds compounds = engine.state.compounds;
            int least = compounds.getInt(compounds.of(body), Compounds.NEXT_PART_ID);
            int next = world.table("compound").integer(compound, "next part id");
            compounds.setInt(
                    compounds.of(body),
                    Compounds.NEXT_PART_ID,
                    Require.within("the next part id", next, least, Integer.MAX_VALUE - 1));
        }
        if (colliders.isEmpty()) {
            bodies.setFloat(body, Bodies.INNER_RADIUS, stored.number(body, "inner radius"));
            bodies.setFloat(body, Bodies.OUTER_RADIUS, stored.number(body, "outer radius"));
        }
        Colliders added = engine.state.colliders;
        int id = added.firstOf(body);
        for (int collider : colliders) {
            colliderIds[collider] = id;
            id = added.next(id);
        }
    }

    private int[] partIdsOf(List<Integer> colliders) {
        int[] ids = new int[colliders.size()];
        for (int i = 0; i < ids.length; i++) {
            ids[i] = Require.within(
                    "a part's id",
                    storedColliders.integer(colliders.get(i), "place in body"),
                    i == 0 ? 0 : ids[i - 1] + 1,
                    Integer.MAX_VALUE - 2);
        }
        return ids;
    }

    private BodySpec specOf(int body) {
        BodySpec spec = new BodySpec();
        int flags = stored.integer(body, "flags");
        spec.flags = flags & STORED_LOCKS;
        FLAGS.forEach(flag -> spec.setFlag(flag.flag(), (flags >> flag.storedBit() & 1) != 0));
        spec.pose.set(pose(body, "position", "rotation"));
        spec.velocity.set(stored.vector(body, "velocity"));
        spec.spin.set(stored.vector(body, "angular velocity"));
        spec.layer = stored.integer(body, "layer");
        spec.mask = stored.integer(body, "mask");
        spec.frictionRule = Mixing.frictionRule(stored.integer(body, "combine rules"));
        spec.restitutionRule = Mixing.restitutionRule(stored.integer(body, "combine rules"));
        spec.density = stored.number(body, "density");
        spec.friction = stored.number(body, "friction");
        spec.restitution = stored.number(body, "restitution");
        spec.rolling = stored.number(body, "rolling resistance");
        spec.surfaceVelocity.set(stored.vector(body, "surface velocity"));
        spec.solidSide.set(stored.vector(body, "solid side"));
        spec.waterDensity = stored.number(body, "water density");
        spec.waterDrag = stored.number(body, "water drag");
        spec.linearDamping = stored.number(body, "linear damping");
        spec.angularDamping = stored.number(body, "angular damping");
        spec.gravityScale = stored.number(body, "gravity scale");
        spec.sleepSpeed = stored.number(body, "sleep speed");
        spec.strength = stored.has("strength") ? stored.number(body, "strength") : 0;
        return spec;
    }

    /** Kept, not worked out again: {@code setMass} has scaled it in ways that the parts do not tell. */
    private MassData massOf(int body) {
        MassData mass = new MassData();
        mass.mass = stored.number(body, "mass");
        mass.center.set(stored.vector(body, "local centre of mass"));
        mass.inertia.loadSymmetric(stored.numbers(body, "inertia", 6), 0);
        return mass;
    }

    /** A body's setters change its colliders, and leave the user's parts as they were given. */
    private PartSpec partOf(int collider) {
        PartSpec given = world.partOf.apply(storedColliders.integer(collider, "part"));
        PartSpec part = given.geometry instanceof Grid bare
                ? given.withGeometry(grids().read(storedColliders.integer(collider, "grid"), bare.palette))
                : given.copy();
        part.sensor = (storedColliders.integer(collider, "flags") & STORED_SENSOR) != 0;
        part.handle = given.handle;
        part.layer = storedColliders.integer(collider, "layer");
        part.mask = storedColliders.integer(collider, "mask");
        part.friction = (double) storedColliders.number(collider, "friction");
        part.restitution = (double) storedColliders.number(collider, "restitution");
        part.rolling = (double) storedColliders.number(collider, "rolling resistance");
        return part;
    }

    private StoredGrids grids() {
        if (grids == null) {
            grids = new StoredGrids(world);
        }
        return grids;
    }

    private void restoreMotion(int body) {
        if (bodies.is(body, Bodies.KINEMATIC) && stored.integer(body, "steered") != Table.NONE) {
            engine.motionEditor().moveTo(body, pose(body, "target position", "target rotation"));
            bodies.setFlag(body, Bodies.TARGET_USED, (stored.integer(body, "flags") & STORED_TARGET_USED) != 0);
        }
        engine.motionEditor().applyForce(body, stored.vector(body, "force"), stored.vector(body, "torque"));
        bodies.setPoint(body, Bodies.PREVIOUS_ORIGIN, stored.point(body, "previous position"));
        bodies.setRotation(body, Bodies.PREVIOUS_ROTATION, stored.rotation(body, "previous rotation"));
        // Again, because a target sets them, and the speed cap may round one that is right at it.
        bodies.setVector(body, Bodies.VELOCITY, stored.vector(body, "velocity"));
        bodies.setVector(body, Bodies.ANGULAR_VELOCITY, stored.vector(body, "angular velocity"));
        if (bodies.is(body, Bodies.ENABLED)) {
            engine.broadPhase.refresh(body);
        }
    }

    private Transform pose(int body, String position, String rotation) {
        Transform pose = new Transform();
        pose.position.set(stored.point(body, position));
        pose.rotation.set(stored.rotation(body, rotation));
        return pose;
    }
}
