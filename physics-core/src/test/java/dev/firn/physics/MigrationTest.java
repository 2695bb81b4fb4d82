package dev.firn.physics;

import static dev.firn.physics.Lab.CUBE;
import static dev.firn.physics.Lab.EARTH;
import static dev.firn.physics.Lab.FLOOR;
import static dev.firn.physics.Lab.SPACE;
import static dev.firn.physics.Lab.ball;
import static dev.firn.physics.Lab.eventsOver;
import static dev.firn.physics.Lab.run;
import static dev.firn.physics.Lab.velocity;
import static dev.firn.physics.Lab.worldOf;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.firn.physics.shape.Geometry;
import dev.firn.physics.snapshot.Layout;
import dev.firn.physics.snapshot.Table;
import dev.firn.physics.state.Bodies;
import dev.firn.physics.state.JointAxes;
import dev.firn.physics.state.Joints;
import dev.firn.physics.state.WorldState;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Tag;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

/** Worlds of this simulation, marked as an earlier one's, so that they load through the migration. */
class MigrationTest {
    /** The columns that are rebuilt. Any other in these tables must come through as it was, so a new one cannot be forgotten. */
    private static final Map<String, Set<String>> CACHES = Map.of(
            "body",
            Set.of(
                    "island",
                    "previous in island",
                    "next in island",
                    "colours",
                    "links",
                    "joints",
                    "first joint edge",
                    "first wheel on it",
                    "wheels on it",
                    "ticks at rest",
                    "step level",
                    "load level",
                    "floor level",
                    "solved directly",
                    "in flight",
                    "mean strain",
                    "mean coarseness",
                    "lag level",
                    "ignored pairs",
                    "centre of mass",
                    "local centre",
                    "shift of centre",
                    "first paired collider",
                    "revision",
                    "inner radius",
                    "outer radius",
                    "slack in bounds",
                    "inverse inertia",
                    "last change of velocity",
                    "mean velocity",
                    "mean angular velocity"),
            "collider",
            Set.of(
                    "leaf",
                    "seeker",
                    "first contact",
                    "bounds",
                    "margin",
                    "offset",
                    "next paired",
                    "previous paired",
                    "previous of body"),
            "joint",
            Set.of(
                    "previous edges",
                    "next edges",
                    "colour",
                    "place in colour",
                    "impulses",
                    "opening",
                    "slack",
                    "turn slack"),
            "joint freedom",
            Set.of("motor impulse", "friction impulse", "limit impulse"),
            "mechanism",
            Set.of(),
            "vehicle",
            Set.of(),
            "wheel",
            Set.of("next on ground", "following", "ground stamp"),
            "event",
            Set.of());

    /** These hold the numbers of rows, which may change. What they list is compared instead. */
    private static final Set<String> RENUMBERED = Set.of(
            "awake",
            "steered",
            "first collider",
            "next of body",
            "first freedom",
            "next",
            "compound",
            "grid",
            "vehicle",
            "mechanism",
            "first wheel");

    private static final Set<String> READ_OF_CONTACTS = Set.of("flags", "awake", "collider A", "collider B");

    private static final Set<String> LISTS_THAT_ARE_READ = Set.of(
            "clock",
            "mechanism",
            "vehicle",
            "wheel",
            "ignored pair",
            "gravity",
            "compound",
            "grid",
            "brick",
            "bricks: tree node",
            "cells of a brick",
            "published events",
            "free rows of body",
            "generations of body",
            "free rows of joint",
            "generations of joint",
            "free rows of contact");

    private static byte[] savedEarlier(World world) {
        return SavedBytes.ofSimulation(world.save(), World.SIMULATION_VERSION - 1);
    }

    private static World migrated(World world) {
        return World.load(savedEarlier(world));
    }

    private static World played(long seed, int ticks) {
        World world = Levels.randomWorld(EARTH, seed);
        for (int tick = 0; tick < ticks; tick++) {
            RandomCalls.playTick(world, seed);
        }
        RandomCalls.playEdits(world, seed);
        return world;
    }

    @Tag("long")
    @Property(tries = 40, seed = "13")
    void allThatTheUserMadeComesThrough(@ForAll long seed, @ForAll @IntRange(max = 120) int ticks) {
        World world = played(seed, ticks);

        World copy = migrated(world);

        Invariants.check(copy);
        assertThat(factsOf(copy)).isEqualTo(factsOf(world));
        assertThat(copy.tick()).isEqualTo(world.tick());
        assertThat(copy.fingerprint()).isEqualTo(world.fingerprint());
        assertThat(copy.colliderFingerprint()).isEqualTo(world.colliderFingerprint());
        for (int i = 0; i < 5; i++) {
            Body added = copy.add(CUBE.at(0, 20 + 2 * i, 0));
            Body twin = world.add(CUBE.at(0, 20 + 2 * i, 0));
            assertThat(added.id()).isEqualTo(twin.id());
            assertThat(copy.add(JointDef.ball(null, added)).id())
                    .isEqualTo(world.add(JointDef.ball(null, twin)).id());
        }
    }

    @Tag("long")
    @Property(tries = 15, seed = "14")
    void noCacheIsRead(@ForAll long seed, @ForAll @IntRange(max = 60) int ticks) {
        byte[] saved = savedEarlier(played(seed, ticks));
        byte[] withoutCaches = SavedBytes.withNonsenseIn(
                saved,
                (table, column) -> CACHES.containsKey(table)
                        // A body without parts keeps its last radii.
                        ? CACHES.get(table).contains(column) && !column.endsWith(" radius")
                        : table.equals("contact")
                                ? !READ_OF_CONTACTS.contains(column)
                                : !LISTS_THAT_ARE_READ.contains(table));

        assertThat(withoutCaches).isNotEqualTo(saved);
        assertThat(World.load(withoutCaches).save()).isEqualTo(World.load(saved).save());
    }

    @Tag("long")
    @Property(tries = 25, seed = "15")
    void everyBeginStillGetsOneEnd(@ForAll long seed, @ForAll @IntRange(min = 1, max = 80) int ticks) {
        World world = Levels.randomWorld(EARTH, seed);
        Set<String> open = new TreeSet<>();
        for (int tick = 0; tick < ticks + 20; tick++) {
            if (tick == ticks) {
                world = migrated(world);
            }
            RandomCalls.playTick(world, seed);
            Invariants.check(world);
            pairUp(world.events(), open);
        }
        world.bodies().forEach(world::remove);
        world.step();
        pairUp(world.events(), open);

        assertThat(open).isEmpty();
    }

    @Test
    void aSleepingStackSleepsOnAndFallsWhenItsBaseGoes() {
        World world =
                worldOf(EARTH, FLOOR, CUBE.at(0, 0.5, 0), CUBE.at(0, 1.5, 0), CUBE.at(0, 2.5, 0), CUBE.at(3, 0.5, 0));
        run(world, 120);

        World copy = migrated(world);

        assertThat(copy.islandCount()).isEqualTo(2);
        assertThat(copy.touchingCount()).isEqualTo(4);
        assertThat(eventsOver(copy, 30)).isEmpty();
        assertThat(copy.awakeCount()).isZero();
        copy.remove(copy.body(1));
        assertThat(copy.awakeCount()).isEqualTo(2);
        run(copy, 90);
        assertThat(copy.body(3).y()).isCloseTo(1.5, within(0.01));
    }

    @Test
    void aSleeperThatIsAboutToBeStruckWakesOnlyThen() {
        World world = worldOf(EARTH, FLOOR, CUBE.at(0, 0.5, 0));
        run(world, 90);
        world.add(ball(0.2).at(-1.5, 0.5, 0).velocity(30, 0, 0));
        world.step();
        assertThat(world.body(1).isAsleep()).isTrue();

        World copy = migrated(world);

        assertThat(copy.body(1).isAsleep()).isTrue();
        assertThat(eventsOver(copy, 2)).contains(EventType.WAKE, EventType.CONTACT_HIT);
    }

    @Test
    void aFloatFeelsItsWaterInTheFirstTick() {
        World world = worldOf(
                EARTH,
                BodyDef.fixed(Shapes.box(5, 2, 5)).at(0, -2, 0).water(1000, 1),
                CUBE.density(500).allowSleep(false));
        run(world, 600);

        World copy = migrated(world);

        assertThat(eventsOver(copy, 1)).isEmpty();
        assertThat(velocity(copy.body(1)).length()).isLessThan(0.1 * Lab.G / 60);
    }

    @Test
    void aSleeperLeavesASensorThatWasJustMovedAway() {
        World world = worldOf(
                EARTH,
                FLOOR,
                CUBE.at(0, 0.5, 0),
                BodyDef.fixed(Shapes.sphere(2)).sensor(true));
        run(world, 90);
        world.body(2).setPosition(50, 0, 0);

        assertThat(eventsOver(migrated(world), 1)).containsExactly(EventType.SENSOR_LEAVE);
    }

    @Test
    void aOneWayPlatformKeepsABallThatIsRollingOffItsEdge() {
        World world = worldOf(
                EARTH, BodyDef.fixed(Shapes.box(1, 0.05, 1)).at(0, -0.05, 0).oneWay(0, 1, 0));
        Body ball = world.add(ball(0.5).at(1, 0.5, 0));
        world.add(JointDef.sixAxis(null, ball).motor(JointAxis.X, Motor.velocity(0.2, 1e6)));
        // At 70° from the platform's normal, where a new contact would be let through.
        while (ball.x() < 1 + 0.5 * Math.sin(Math.toRadians(70))) {
            world.step();
        }
        assertThat(world.touchingCount()).isOne();

        assertThat(migrated(world).touchingCount()).isOne();
    }

    @Test
    void aKinematicBodyReachesItsTargetAndStops() {
        World world = worldOf(SPACE, BodyDef.kinematic(Shapes.sphere(1)));
        world.body(0).moveTo(1, 0, 0, 0, 0, 0, 1);
        World before = migrated(world);
        world.step();
        World after = migrated(world);

        for (World copy : List.of(before, after)) {
            run(copy, 3);
            assertThat(copy.body(0).x()).isCloseTo(1, within(1e-6));
        }
    }

    @Test
    void thePairFilterStillDecides() {
        WorldSettings ghostly = EARTH.withPairFilter((a, partA, b, partB) -> a.id() + b.id() != 3);
        World world = worldOf(ghostly, FLOOR, CUBE.at(0, 0.5, 0), CUBE.at(0.2, 0.5, 0));
        run(world, 5);
        World copy = World.create(ghostly);

        copy.restore(SavedWorld.read(savedEarlier(world)));
        run(copy, 60);

        assertThat(copy.body(2).x()).isCloseTo(0.2, within(1e-3));
        assertThat(copy.body(2).y()).isCloseTo(0.5, within(0.01));
    }

    @Test
    void aRestoreKeepsOnlyTheHandlesThatMeantTheSameBody() {
        World world = worldOf(SPACE, CUBE, CUBE.at(3, 0, 0));
        Body kept = world.body(0);
        SavedWorld saved = SavedWorld.read(savedEarlier(world));
        world.remove(world.body(1));
        Body successor = world.add(CUBE.at(6, 0, 0));

        world.restore(saved);

        assertThat(saved.simulationVersion()).isEqualTo(World.SIMULATION_VERSION - 1);
        assertThat(kept.isValid()).isTrue();
        assertThat(successor.isValid()).isFalse();
    }

    private static void pairUp(Events events, Set<String> open) {
        for (int i = 0; i < events.count(); i++) {
            String pair = events.bodyA(i).id() + "." + events.partA(i) + " and "
                    + events.bodyB(i).id() + "." + events.partB(i);
            switch (events.type(i)) {
                case CONTACT_BEGIN, SENSOR_ENTER ->
                    assertThat(open.add(pair)).as("%s were apart", pair).isTrue();
                case CONTACT_END, SENSOR_LEAVE ->
                    assertThat(open.remove(pair)).as("%s were together", pair).isTrue();
                default -> {}
            }
        }
    }

    private static List<String> factsOf(World world) {
        WorldState state = world.engine.state;
        List<String> facts = new ArrayList<>();
        for (Body body : world.bodies()) {
            boolean steered = state.bodies.hasTarget(body.id());
            facts.add(body + (steered ? " is steered" : ""));
            describe("body", state.bodies, body.id(), facts, steered ? "" : "target ");
            for (int collider = state.colliders.firstOf(body.id());
                    collider != Table.NONE;
                    collider = state.colliders.next(collider)) {
                describe("collider", state.colliders, collider, facts, "");
            }
            if (body.vehicle() != null) {
                describe("vehicle", state.vehicles, state.vehicles.of(body.id()), facts, "");
            }
            for (int wheel = state.vehicles.firstWheelOf(body.id());
                    wheel != Table.NONE;
                    wheel = state.vehicles.wheels.next(wheel)) {
                describe("wheel", state.vehicles.wheels, wheel, facts, "ground");
            }
        }
        JointAxes axes = state.jointAxes;
        for (Joint joint : world.joints()) {
            int given = Joints.LOCKS | Joints.COLLIDES;
            facts.add(joint + " has the flags " + (state.joints.getInt(joint.id(), Joints.FLAGS) & given));
            describe("joint", state.joints, joint.id(), facts, "flags");
            if (state.joints.getInt(joint.id(), Joints.MECHANISM) != Table.NONE) {
                describe(
                        "mechanism",
                        state.mechanisms,
                        state.joints.getInt(joint.id(), Joints.MECHANISM),
                        facts,
                        "spline");
            }
            for (int row = axes.firstOf(joint.id()); row != Table.NONE; row = axes.next(row)) {
                describe("joint freedom", axes, row, facts, "");
            }
        }
        for (int event = 0; event < world.events().count(); event++) {
            describe("event", state.events, event, facts, "");
        }
        return facts;
    }

    private static void describe(String name, Table table, int row, List<String> facts, String skippedPrefix) {
        for (Layout.Column column : table.columns()) {
            boolean skipped = !skippedPrefix.isEmpty() && column.name().startsWith(skippedPrefix);
            if (!skipped && !CACHES.get(name).contains(column.name()) && !RENUMBERED.contains(column.name())) {
                facts.add(name + " " + column.name() + " "
                        + IntStream.range(column.offset(), column.offset() + column.width())
                                .mapToObj(at -> switch (column.type()) {
                                    case INT ->
                                        Integer.toString(table.getInt(row, at)
                                                & (name.equals("body") && at == Bodies.FLAGS ? ~Bodies.QUIET : -1));
                                    case FLOAT -> Float.toString(table.getFloat(row, at) + 0f);
                                    case DOUBLE -> Double.toString(table.getDouble(row, at));
                                    case REF ->
                                        table.getRef(row, at) instanceof Geometry geometry
                                                ? Long.toString(geometry.fingerprint())
                                                : String.valueOf(table.getRef(row, at));
                                })
                                .toList());
            }
        }
    }
}
