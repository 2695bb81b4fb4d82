package dev.firn.physics;

import static dev.firn.physics.Lab.CUBE;
import static dev.firn.physics.Lab.EARTH;
import static dev.firn.physics.Lab.FLOOR;
import static dev.firn.physics.Lab.G;
import static dev.firn.physics.Lab.ball;
import static dev.firn.physics.Lab.run;
import static dev.firn.physics.Lab.worldOf;
import static dev.firn.physics.QueryFilter.SOLIDS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import com.sun.management.ThreadMXBean;
import dev.firn.physics.snapshot.SnapshotBuffer;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.Stream;
import org.joml.Quaternionf;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class QueriesTest {
    private static final Vector3d DOWN = new Vector3d(0, -1, 0);
    private static final Vector3d ALONG = new Vector3d(1, 0, 0);
    private static final Quaternionf UPRIGHT = new Quaternionf();
    private static final Shape BOX = Shapes.box(0.5, 0.5, 0.5);
    private static final double TICK = 1.0 / 60;

    private final Hit hit = new Hit();
    private final Hits hits = new Hits();

    private record Question(Shape shape, Vector3d at, Vector3d max, Quaternionf turn, Vector3d way, Body body) {
        static List<Question> about(RandomLevel level) {
            return Stream.generate(level::point)
                    .limit(40)
                    .map(at -> new Question(
                            level.convex(),
                            at,
                            new Vector3d(at).add(1, 1, 1),
                            level.bodies.rotation(),
                            level.direction(),
                            level.anyBody()))
                    .toList();
        }
    }

    /** Puts every kind of query, and folds the answers into one number. */
    private static final class Asker {
        private static final Mover MOVER =
                Mover.walking(Shapes.capsule(0.2, 0.3)).stepHeight(0.2).snapDistance(0.2);

        private final Queries queries;
        private final QueryFilter filter;
        private final Body probe;
        private final Hit hit = new Hit();
        private final Hits hits = new Hits();
        private final Move move = new Move();
        private final Vector3d vector = new Vector3d();
        private long hash;

        Asker(World world, Body probe) {
            queries = new Queries(world);
            this.probe = probe;
            filter = SOLIDS.ignoring(probe).where((body, part) -> body.id() != 3);
        }

        long ask(List<Question> questions) {
            hash = 0;
            for (int i = 0; i < questions.size(); i++) {
                Question q = questions.get(i);
                fold(queries.castRay(q.at, q.way, 9, filter, hit));
                foldAll(queries.castRayAll(q.at, q.way, 9, filter, hits));
                fold(queries.castShape(q.shape, q.at, q.turn, q.way, 9, filter, hit));
                foldAll(queries.castShapeAll(q.shape, q.at, q.turn, q.way, 9, filter, hits));
                foldAll(queries.overlapShape(q.shape, q.at, q.turn, filter, hits));
                foldAll(queries.overlapBox(q.at, q.max, filter, hits));
                foldAll(queries.overlapSphere(q.at, 3, filter, hits));
                foldAll(queries.overlapPoint(q.at, filter, hits));
                fold(queries.closestPoint(q.at, 9, filter, hit));
                fold(queries.closestPoints(q.shape, q.at, q.turn, 9, filter, hit));
                fold(queries.closestPoints(probe, q.body, 9, hit));
                foldAll(queries.contacts(q.body, filter, hits));
                queries.move(MOVER, q.at, q.way, filter, move);
                hash += move.position(vector).hashCode()
                        + move.clip(vector.set(q.way)).hashCode();
                hash += queries.castRayAny(q.at, q.way, 9, filter) ? 1 : 0;
                hash += queries.castShapeAny(q.shape, q.at, q.turn, q.way, 9, filter) ? 2 : 0;
                hash += queries.overlapShapeAny(q.shape, q.at, q.turn, filter) ? 4 : 0;
            }
            return hash;
        }

        private void foldAll(int count) {
            for (int i = 0; i < count; i++) {
                hit.set(hits.get(i));
                fold(true);
            }
        }

        private void fold(boolean found) {
            hash = 31 * hash
                    + (found ? hit.point(vector).hashCode() + hit.body().id() : 1);
        }
    }

    private static Body probeOf(RandomLevel level) {
        return level.world.add(CUBE.at(level.center));
    }

    @Test
    void manyThreadsAtOnceGetTheAnswersOfOne() throws Exception {
        RandomLevel level = new RandomLevel(1);
        List<Question> questions = Question.about(level);
        Body probe = probeOf(level);
        Callable<Long> ask = () -> new Asker(level.world, probe).ask(questions);
        long expected = ask.call();
        ExecutorService pool = Executors.newFixedThreadPool(6);
        try {
            for (Future<Long> answer : pool.invokeAll(Collections.nCopies(12, ask))) {
                assertThat(answer.get()).isEqualTo(expected);
            }
        } finally {
            pool.shutdown();
        }
    }

    @Test
    void queriesAllocateNothing() {
        RandomLevel level = new RandomLevel(2);
        List<Question> questions = Question.about(level);
        Asker asker = new Asker(level.world, probeOf(level));
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        // The JVM itself allocates a little whenever it compiles a method that has string constants.
        long least = Long.MAX_VALUE;
        for (int round = 0; round < 20 && least > 0; round++) {
            long before = threads.getCurrentThreadAllocatedBytes();
            asker.ask(questions);
            least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
        }
        assertThat(least).isZero();
    }

    @Test
    void queriesChangeNoStateAndRememberNothing() {
        RandomLevel asked = new RandomLevel(3);
        RandomLevel quiet = new RandomLevel(3);
        List<Question> questions = Question.about(asked).subList(0, 8);
        Body probe = probeOf(asked);
        probeOf(quiet);
        Asker asker = new Asker(asked.world, probe);
        for (int tick = 0; tick < 10; tick++) {
            assertThat(asker.ask(questions)).isEqualTo(new Asker(asked.world, probe).ask(questions));
            asked.world.step();
            quiet.world.step();
            assertThat(asked.world.fingerprint()).isEqualTo(quiet.world.fingerprint());
        }
        asker.ask(questions);
        SnapshotBuffer first = new SnapshotBuffer(asked.world.engine.state.registry);
        SnapshotBuffer second = new SnapshotBuffer(quiet.world.engine.state.registry);
        first.save();
        second.save();
        assertThat(first.firstDifference(second)).isEmpty();
    }

    @Test
    void rayThroughVerticesAndEdgesCrossesASurfaceOnceFromEitherSide() {
        Queries queries = new Queries(worldOf(
                EARTH, BodyDef.fixed(Shapes.heightfield(new double[9][9], 0.3)).at(3e7, 0, 0)));
        for (int i = 0; i < 15 * 15; i++) {
            Vector3d way = new Vector3d(i % 3 * 0.4, i % 2 == 0 ? 1 : -1, i % 5 * 0.1);
            Vector3d from = new Vector3d(3e7 + 0.15 * (1 + i % 15), 0, 0.15 * (1 + Math.floorDiv(i, 15))).sub(way);

            assertThat(queries.castRayAll(from, way, 9, SOLIDS, hits)).isEqualTo(1);
            assertThat(hits.get(0).normal(new Vector3d()).y).isCloseTo(-way.y, within(1e-12));
        }
    }

    @Test
    void rayFromFarAwayKeepsItsDigits() {
        Queries queries = new Queries(worldOf(EARTH, ball(0.01)));

        assertThat(queries.castRay(-1e7, 0.006, 0, 1e-300, 0, 0, Double.POSITIVE_INFINITY, SOLIDS, hit))
                .isTrue();
        assertThat(hit.distance()).isCloseTo(1e7 - 0.008, within(1e-8));
    }

    private static Stream<Shape> floors(double half) {
        double[] corners = {-half, 1, -half, -half, 1, half, half, 1, half, half, 1, -half, 0, -1, 0};
        return Stream.of(
                Shapes.box(half, 1, half),
                Shapes.cylinder(half, 1),
                Shapes.hull(corners),
                Shapes.mesh(corners, new int[] {0, 1, 2, 0, 2, 3}));
    }

    @ParameterizedTest
    @CsvSource({"0.001, 5", "1, 5", "0.001, 5000", "1, 5000", "100, 5000"})
    void shapeThatRestsOnAFloorSlidesFreelyAndCannotSink(double size, double floorSize) {
        for (Shape floor : floors(floorSize).toList()) {
            Queries queries = new Queries(worldOf(EARTH, BodyDef.fixed(floor).at(0, -1, 0)));
            for (Shape unit : List.of(BOX, Shapes.sphere(0.5), Shapes.capsule(0.2, 0.3), Shapes.cylinder(0.3, 0.5))) {
                Shape shape = unit.scaled(size, size, size);
                Vector3d at = new Vector3d(size, 3 * size, size);
                String pair = shape + " on " + floor;
                assertThat(queries.castShape(shape, at, UPRIGHT, DOWN, 999, SOLIDS, hit))
                        .isTrue();
                assertThat(hit.distance()).as(pair).isCloseTo(2.5 * size, within(1e-7));
                assertThat(hit.normal(new Vector3d()).distance(0, 1, 0))
                        .as(pair)
                        .isLessThan(1e-5);
                at.y -= hit.distance();

                assertThat(queries.castShapeAny(shape, at, UPRIGHT, ALONG, 9, SOLIDS))
                        .as(pair)
                        .isFalse();
                assertThat(queries.castShape(shape, at, UPRIGHT, DOWN, 9, SOLIDS, hit))
                        .isTrue();
                assertThat(hit.startedInside()).isFalse();
                assertThat(hit.distance()).as(pair).isCloseTo(0, within(1e-7));
            }
        }
    }

    @Test
    void boxMayBeFlatOrHoldEverything() {
        RandomLevel level = new RandomLevel(4);
        Queries queries = new Queries(level.world);
        QueryFilter everything = SOLIDS.sensors(true);
        Vector3d half = new Vector3d(1e5);
        int parts = level.world.bodies().stream()
                .filter(Body::isEnabled)
                .mapToInt(body -> body.parts().size())
                .sum();
        assertThat(queries.overlapBox(new Vector3d(level.center).sub(half), half.add(level.center), everything, hits))
                .isEqualTo(parts);
        for (int i = 0; i < 200; i++) {
            Vector3d from = level.point();
            Vector3d to = new Vector3d(from).add(2, 0, 0);
            assertThat(queries.overlapBox(from, to, everything, hits) > 0)
                    .isEqualTo(queries.castRayAny(from, ALONG, 2, everything));
        }
    }

    @Test
    void filterPicksByTypeAndByTestAndNotByAReusedId() {
        World world = worldOf(EARTH, FLOOR);
        Body crate = world.add(CUBE.at(0, 2, 0));
        Queries queries = new Queries(world);
        Vector3d above = new Vector3d(0, 5, 0);
        QueryFilter past = SOLIDS.ignoring(crate);
        for (QueryFilter filter :
                List.of(past, SOLIDS.types(BodyType.STATIC), SOLIDS.where((body, part) -> body.y() < 0))) {
            queries.castRay(above, DOWN, 9, filter, hit);
            assertThat(hit.distance()).isEqualTo(5);
        }
        world.remove(crate);
        assertThat(world.add(CUBE.at(0, 2, 0)).id()).isEqualTo(crate.id());
        queries.castRay(above, DOWN, 9, past, hit);
        assertThat(hit.distance()).isEqualTo(2.5);
    }

    private Vector3d impulseOn(Queries queries, Body body, QueryFilter filter) {
        Vector3d sum = new Vector3d();
        for (int i = 0, count = queries.contacts(body, filter, hits); i < count; i++) {
            Hit point = hits.get(i);
            sum.fma(point.impulse(), point.normal(new Vector3d())).add(point.frictionImpulse(new Vector3f()));
        }
        return sum;
    }

    @Test
    void contactsOfAStackCarryItsWeightAwakeOrAsleep() {
        World world = World.create(EARTH);
        Body floor = world.add(FLOOR.at(3e7, -0.5, 0));
        Body lower = world.add(CUBE.at(3e7, 0.5, 0).mass(30));
        Body upper = world.add(ball(0.25).at(3e7, 1.25, 0).mass(10));
        Queries queries = new Queries(world);
        for (int ticks : new int[] {20, 200}) {
            run(world, ticks);
            assertThat(impulseOn(queries, lower, SOLIDS).y).isCloseTo(30 * G * TICK, withinPercentage(1));
            assertThat(hits.count()).isEqualTo(5);
            assertThat(impulseOn(queries, lower, SOLIDS.ignoring(floor)).y)
                    .isCloseTo(-10 * G * TICK, withinPercentage(1));
            assertThat(hits.get(0).body()).isSameAs(upper);
            assertThat(hits.get(0).point(new Vector3d()).distance(3e7, 1, 0)).isLessThan(0.003);
            assertThat(impulseOn(queries, floor, SOLIDS).y).isCloseTo(-40 * G * TICK, withinPercentage(1));
            for (int i = 0; i < 4; i++) {
                Vector3d corner =
                        hits.get(i).ownPoint(new Vector3d()).sub(3e7, 0, 0).absolute();
                assertThat(corner.distance(0.5, 0, 0.5)).isLessThan(1e-4);
            }
        }
        assertThat(lower.isAsleep()).isTrue();
        upper.setPosition(3e7, 5, 0);
        assertThat(queries.contacts(upper, SOLIDS, hits)).isZero();
    }

    @Test
    void contactImpulsesExplainASlideAndABounce() {
        World world = worldOf(EARTH, FLOOR);
        Body sled = world.add(CUBE.at(0, 0.5, 0).velocity(6, 0, 3));
        Body ball = world.add(ball(0.2).at(-5, 1, 0).restitution(0.8));
        Queries queries = new Queries(world);
        run(world, 10);
        int bounces = 0;
        for (int tick = 0; tick < 25; tick++) {
            List<Vector3d> before = List.of(Lab.velocity(sled), Lab.velocity(ball));
            world.step();
            for (int i = 0; i < 2; i++) {
                Body body = i == 0 ? sled : ball;
                Vector3d change = Lab.velocity(body).sub(before.get(i)).add(0, G * TICK, 0);
                Vector3d told = impulseOn(queries, body, SOLIDS).div(body.mass());
                assertThat(told.distance(change)).isLessThan(1e-4 + 0.01 * change.length());
            }
            bounces += hits.count();
        }
        assertThat(bounces).isPositive();
    }

    @Test
    void badArgumentsAreRefusedByNameAndLeaveTheResult() {
        World world = worldOf(EARTH, FLOOR);
        Queries queries = new Queries(world);
        Vector3d above = new Vector3d(0, 2, 0);
        Vector3d bad = new Vector3d(0, Double.NaN, 0);
        Shape field = Shapes.heightfield(new double[2][2], 1);
        Body first = world.add(BodyDef.fixed(field).at(5, 0, 0));
        Body second = world.add(BodyDef.fixed(field).at(9, 0, 0));
        Body stranger = World.create(EARTH).add(CUBE);
        Mover mover = Mover.walking(Shapes.sphere(0.3));
        queries.castRay(above, DOWN, 9, SOLIDS, hit);

        refused("origin", () -> queries.castRay(bad, DOWN, 1, SOLIDS, hit));
        refused("direction", () -> queries.castRay(above, new Vector3d(), 1, SOLIDS, hit));
        refused("maxDistance", () -> queries.castRay(above, DOWN, -1, SOLIDS, hit));
        refused("maxDistance", () -> queries.closestPoint(above, Double.NaN, SOLIDS, hit));
        refused("rotation", () -> queries.castShape(BOX, above, new Quaternionf(0, 0, 0, 0), DOWN, 1, SOLIDS, hit));
        refused("convex", () -> queries.castShape(field, above, UPRIGHT, DOWN, 1, SOLIDS, hit));
        refused("position", () -> queries.overlapShape(BOX, bad, UPRIGHT, SOLIDS, hits));
        refused("max.y - min.y", () -> queries.overlapBox(above, DOWN, SOLIDS, hits));
        refused("radius", () -> queries.overlapSphere(above, -1, SOLIDS, hits));
        refused("two bodies", () -> queries.closestPoints(first, first, 1, hit));
        refused("meshes", () -> queries.closestPoints(first, second, 1, hit));
        refused("world", () -> queries.contacts(stranger, SOLIDS, hits));
        refused("displacement", () -> queries.move(mover, above, bad, SOLIDS, new Move()));
        refused("capsule", () -> Mover.walking(BOX));
        refused("skin", () -> mover.skin(0));
        refused("maxSlope", () -> mover.maxSlope(45));
        refused("up", () -> mover.up(0, 0, 0));
        refused("stepHeight", () -> mover.stepHeight(-1));
        assertThat(hit.distance()).isEqualTo(2);

        queries.castRay(above, DOWN, 1, SOLIDS, hit);
        assertThatThrownBy(hit::body).hasMessageContaining("found nothing");
        assertThatThrownBy(() -> hits.get(0)).isInstanceOf(IndexOutOfBoundsException.class);
    }

    private static void refused(String cause, Runnable call) {
        assertThatThrownBy(call::run)
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessageContaining(cause);
    }

    @Test
    void queryFromInsideATickIsRefused() {
        List<Queries> askers = new ArrayList<>();
        World world = worldOf(
                EARTH.withPairFilter((a, partA, b, partB) -> askers.get(0).castRayAny(ALONG, DOWN, 1, SOLIDS)),
                FLOOR,
                CUBE);
        askers.add(new Queries(world));

        assertThatThrownBy(world::step).hasMessage("a world cannot be queried during its tick");
    }

    @Test
    void aBallThatOverlapsWithItsCentreOutsideStartedInside() {
        Hits found = new Hits();
        new Queries(Lab.worldOf(Lab.EARTH, Lab.CUBE))
                .overlapSphere(new Vector3d(1, 0, 0), 1, QueryFilter.SOLIDS, found);
        assertThat(found.get(0).separation()).isCloseTo(-0.5, within(1e-6));
        assertThat(found.get(0).startedInside()).isTrue();
    }
}
