package dev.firn.physics;

import static dev.firn.physics.Lab.CUBE;
import static dev.firn.physics.Lab.EARTH;
import static dev.firn.physics.Lab.FLOOR;
import static dev.firn.physics.Lab.ball;
import static dev.firn.physics.Lab.run;
import static dev.firn.physics.Lab.worldOf;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.firn.physics.shape.Grid;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Tag;
import org.junit.jupiter.api.Test;

class SavedWorldTest {
    private static final int TICKS = 80;

    @Tag("long")
    @Property(tries = 12, seed = "31")
    void savingAndRestoringInAnyWayEqualsNeverHavingStopped(@ForAll long seed) {
        World straight = Levels.randomWorld(EARTH, seed);
        long[] expected = new long[TICKS];
        Arrays.setAll(expected, tick -> RandomCalls.playTick(straight, seed));

        World world = Levels.randomWorld(EARTH, seed);
        Snapshot snapshot = world.snapshot();
        Random random = new Random(seed);
        while (world.tick() < TICKS) {
            int tick = (int) world.tick();
            assertThat(RandomCalls.playTick(world, seed)).as("tick %s", tick).isEqualTo(expected[tick]);
            switch (random.nextInt(24)) {
                case 0, 1 -> {
                    world = World.load(world.save());
                    world.snapshot(snapshot);
                }
                case 2 -> {
                    SavedWorld saved = SavedWorld.read(world.save());
                    RandomCalls.playTick(world, seed + 1);
                    world.restore(saved);
                }
                case 3 -> world.restore(snapshot);
                case 4, 5, 6, 7, 8, 9 -> world.snapshot(snapshot);
                default -> Invariants.check(world);
            }
        }

        assertThat(world.snapshot().firstDifference(straight.snapshot())).isEmpty();
        assertThat(world.save()).isEqualTo(straight.save());
    }

    @Tag("long")
    @Property(tries = 8, seed = "32")
    void savesAndSnapshotsChangeNoFingerprint(@ForAll long seed) {
        World watched = Levels.randomWorld(EARTH, seed);
        World alone = Levels.randomWorld(EARTH, seed);
        Snapshot snapshot = new Snapshot();

        for (int tick = 0; tick < 30; tick++) {
            watched.snapshot(snapshot);
            assertThat(watched.save()).isNotEmpty();
            assertThat(RandomCalls.playTick(watched, seed)).isEqualTo(RandomCalls.playTick(alone, seed));
        }
    }

    @Test
    void anotherWorldOfAnySizeCanTakeItOverAndGoBack() {
        World small = worldOf(EARTH.withSleepTicks(5), FLOOR);
        World large = Levels.randomWorld(EARTH, 5);
        run(large, 20);
        byte[] smallBytes = small.save();
        byte[] largeBytes = large.save();
        Snapshot before = large.snapshot();

        large.restore(SavedWorld.read(smallBytes));
        small.restore(SavedWorld.read(largeBytes));
        assertThat(large.save()).isEqualTo(smallBytes);
        large.restore(before);

        assertThat(large.save()).isEqualTo(largeBytes);
        assertThat(RandomCalls.playTick(small, 5)).isEqualTo(RandomCalls.playTick(large, 5));
    }

    @Test
    void everySettingIsKept() throws IllegalAccessException {
        WorldSettings settings = EARTH.withGravity(1, 2, 3)
                .withTickRate(90)
                .withSubsteps(3)
                .withIterations(2)
                .withMaxSteps(8)
                .withStepBudget(500)
                .withPairsPerPart(99)
                .withLinearDamping(0.1)
                .withAngularDamping(0.2)
                .withContactHertz(31)
                .withContactDamping(9)
                .withJointHertz(59)
                .withJointDamping(3)
                .withSpeculativeMargin(0.03)
                .withAllowSleep(false)
                .withSleepTicks(7)
                .withFrictionModel(FrictionModel.BOX)
                .withMaxSpeed(99)
                .withRestitutionThreshold(0.7)
                .withHitSpeed(1.5);

        WorldSettings loaded = World.load(World.create(settings).save()).settings();

        // By reflection, so that a new setting fails here until it is saved.
        for (Field field : WorldSettings.class.getDeclaredFields()) {
            if (!Modifier.isStatic(field.getModifiers()) && !field.getType().isInterface()) {
                field.setAccessible(true);
                assertThat(field.get(loaded).toString())
                        .as(field.getName())
                        .isEqualTo(field.get(settings).toString())
                        .isNotEqualTo(field.get(EARTH).toString());
            }
        }
    }

    @Test
    void everyKindOfShapeAndAllThatAPartSaysAreKept() {
        Random random = new Random(1);
        Shape hills = Levels.hills(random);
        Shape rounded = Shapes.hull(new double[] {0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0, 1}, 0.1);
        List<Shape> shapes = List.of(
                Shapes.box(1, 2, 3),
                Shapes.sphere(1),
                Shapes.capsule(1, 2),
                Shapes.cylinder(1, 2),
                Shapes.cone(1, 2),
                Shapes.taperedCylinder(1, 0.5, 2),
                Shapes.taperedCapsule(1, 0.5, 2),
                Shapes.plane(),
                Grids.EMPTY,
                rounded,
                Shapes.sphere(1).scaled(1, 2, 3),
                hills.scaled(2, 1, 3),
                Levels.withMaterials(hills, random),
                Levels.withMaterials(hills.scaled(-1, 1, 1), random));
        World world = worldOf(EARTH);
        for (Shape shape : shapes) {
            world.add(BodyDef.fixed(List.of(Part.of(shape)
                    .at(1, 2, 3)
                    .rotated(1, 2, 3, 4)
                    .density(5)
                    .friction(0.3)
                    .restitution(0.2)
                    .rollingResistance(0.1)
                    .frictionCombine(Combine.MAXIMUM)
                    .restitutionCombine(Combine.MULTIPLY)
                    .layer(6)
                    .mask(7)
                    .sensor(false))));
        }

        World loaded = World.load(world.save());

        assertThat(shapes.stream().map(Shape::type)).contains(ShapeType.values());
        assertThat(loaded.colliderFingerprint()).isEqualTo(world.colliderFingerprint());
        assertThat(loaded.bodies().stream().map(Body::parts).toList())
                .usingRecursiveComparison()
                .withEqualsForType((one, other) -> one.fingerprint() == other.fingerprint(), Grid.class)
                .isEqualTo(world.bodies().stream().map(Body::parts).toList());
    }

    @Test
    void sharedShapeIsStoredOnceAndSharedAgain() {
        Shape terrain = Shapes.heightfield(new double[100][100], 1);
        Shape finished = Levels.withMaterials(terrain, new Random(1));
        World world = worldOf(EARTH, BodyDef.fixed(finished));
        int once = world.save().length;
        world.add(BodyDef.fixed(finished));
        world.add(BodyDef.fixed(terrain));

        byte[] bytes = world.save();
        List<Body> loaded = World.load(bytes).bodies();

        assertThat(bytes.length - once).isLessThan(100 * 100);
        assertThat(loaded.get(0).parts().get(0).shape())
                .isSameAs(loaded.get(1).parts().get(0).shape());
        assertThat(loaded.get(2).parts().get(0).shape().materials()).isEmpty();
    }

    @Test
    void userObjectsComeBackById() {
        Shape ground = Levels.withMaterials(Levels.hills(new Random(1)), new Random(1));
        World world = worldOf(EARTH, BodyDef.fixed(ground), CUBE.at(0, 9, 0));
        world.add(JointDef.ball(null, world.body(1)));
        SavedWorld saved = SavedWorld.read(world.save(new byte[] {4, 2}));
        World loaded = World.create(saved.settings());

        loaded.restore(saved, new SavedWorld.UserObjects() {
            @Override
            public Object ofBody(int bodyId) {
                return "body " + bodyId;
            }

            @Override
            public Object ofJoint(int jointId) {
                return "joint " + jointId;
            }

            @Override
            public Object ofPart(int bodyId, int part) {
                return "part " + part + " of " + bodyId;
            }

            @Override
            public Object ofMaterial(int bodyId, int part, int material) {
                return "material " + material;
            }
        });

        assertThat(saved.attachment()).containsExactly(4, 2);
        assertThat(loaded.bodies()).map(Body::userObject).containsExactly("body 0", "body 1");
        assertThat(loaded.joints()).map(Joint::userObject).containsExactly("joint 0");
        Part part = loaded.bodies().get(0).parts().get(0);
        assertThat(part.userObject()).isEqualTo("part 0 of 0");
        assertThat(part.shape().materials())
                .map(material -> material.userObject())
                .containsExactly("material 0", "material 1");
        assertThat(loaded.save()).isEqualTo(world.save());
    }

    @Test
    void handlesSurviveUnlessTheirIdWasUsedAgain() {
        BodyDef labelled = BodyDef.dynamic(List.of(Part.of(Shapes.sphere(1)).userObject("shell")));
        World ahead = worldOf(EARTH, labelled, CUBE.at(5, 0, 0));
        World world = worldOf(EARTH, labelled, CUBE.at(5, 0, 0));
        Body kept = world.bodies().get(0);
        Body replaced = world.bodies().get(1);
        ahead.remove(ahead.bodies().get(1));
        ahead.add(ball(1).at(9, 0, 0));
        run(ahead, 10);

        world.restore(SavedWorld.read(ahead.save()));

        assertThat(kept.y()).isEqualTo(ahead.bodies().get(0).y()).isNegative();
        assertThat(kept.parts().get(0).userObject()).isEqualTo("shell");
        assertThat(replaced.isValid()).isFalse();
        assertThat(world.bodies().get(1).x()).isEqualTo(9);
    }

    @Test
    void eventsAboutARemovedBodyDoNotNameItsSuccessor() {
        World world = worldOf(EARTH, FLOOR, CUBE.at(0, 0.5, 0));
        run(world, 3);
        world.remove(world.bodies().get(1));
        world.add(CUBE.at(0, 9, 0));
        World loaded = World.load(world.save());

        loaded.step();

        Events events = loaded.events();
        assertThat(events.type(0)).isEqualTo(EventType.CONTACT_END);
        assertThat(List.of(events.bodyA(0), events.bodyB(0)))
                .map(Body::toString)
                .containsExactlyInAnyOrder("body 0", "body 1 (removed)");
    }

    @Test
    void loadedWorldCanBeDrawn() {
        World loaded = World.load(worldOf(EARTH, FLOOR, CUBE.at(0, 3, 0)).save());
        Transforms moved = new Transforms();

        loaded.readMovedTransforms(moved, 1);
        assertThat(moved.count()).isEqualTo(2);
        loaded.step();
        loaded.readMovedTransforms(moved, 1);
        assertThat(moved.count()).isEqualTo(1);
    }

    @Test
    void refusedRestoreLeavesTheWorldAsItWas() {
        World world = worldOf(EARTH, FLOOR);
        byte[] before = world.save();
        SavedWorld finer = SavedWorld.read(worldOf(EARTH.withSubsteps(8), CUBE).save());
        SavedWorld filtered = SavedWorld.read(worldOf(EARTH.withPairFilter((a, partA, b, partB) -> true), CUBE)
                .save());
        SavedWorld fitting = SavedWorld.read(worldOf(EARTH, FLOOR, CUBE).save());

        assertThatThrownBy(() -> world.restore(finer))
                .hasMessage("the saved world's substeps is 8, but this world's is 4");
        assertThatThrownBy(() -> world.restore(filtered)).hasMessageContaining("had a pair filter");
        assertThatThrownBy(() -> world.restore(fitting, body -> {
                    throw new IllegalStateException("no such entity");
                }))
                .hasMessage("no such entity");
        assertThat(world.save()).isEqualTo(before);
    }

    @Test
    void aRestoreThatIsRefusedDuringATickLeavesEveryHandleWithItsBody() {
        List<Runnable> duringTick = new ArrayList<>();
        WorldSettings settings = EARTH.withPairFilter((bodyA, partA, bodyB, partB) -> {
            duringTick.forEach(Runnable::run);
            return true;
        });
        World world = worldOf(settings, FLOOR, CUBE.at(0, 0.5, 0));
        List<Body> handles = List.copyOf(world.bodies());
        SavedWorld saved = SavedWorld.read(world.save());
        SavedWorld.UserObjects swapped = new SavedWorld.UserObjects() {
            @Override
            public Object ofBody(int bodyId) {
                return null;
            }

            @Override
            public Body handleOfBody(int bodyId) {
                return handles.get(1 - bodyId);
            }
        };
        duringTick.add(() -> world.restore(saved, swapped));

        assertThatThrownBy(world::step).hasMessage("a world cannot be changed during its tick");

        assertThat(handles).allMatch(Body::isValid).extracting(Body::id).containsExactly(0, 1);
    }

    @Test
    void theEventsOfOneRemovedBodyNameOneHandle() {
        World world = worldOf(EARTH, FLOOR, FLOOR);
        Body cube = world.add(CUBE.at(0, 0.5, 0));
        Lab.run(world, 2);
        world.remove(cube);
        world.step();
        Events events = World.load(world.save()).events();
        assertThat(events.count()).isEqualTo(2);
        assertThat(events.bodyB(0).isValid()).isFalse();
        assertThat(events.bodyB(1)).isSameAs(events.bodyB(0));
    }
}
