package dev.firn.physics;

import static dev.firn.physics.SlowWorld.NEVER;
import static dev.firn.physics.SlowWorld.gapAlong;
import static dev.firn.physics.SlowWorld.moved;
import static dev.firn.physics.SlowWorld.vec;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.firn.physics.SlowWorld.SlowPiece;
import dev.firn.physics.math.Vec3;
import dev.firn.physics.shape.SlowSolid;
import java.util.List;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.joml.Quaternionf;
import org.joml.Vector3d;

/** Every query against brute force. What passes within a few micrometres may count either way. */
class QueryPropertiesTest {
    private static final double NEAR = 3e-6;

    /** Overlaps are measured by manifolds, whose points may be a few slops off. */
    private static final double SLOPS = 3e-3;

    private static final class Trial {
        final RandomLevel level;
        final Queries queries;
        final QueryFilter filter;
        final SlowWorld slow;
        final Hit hit = new Hit();
        final Hits hits = new Hits();

        Trial(long seed) {
            level = new RandomLevel(seed);
            queries = new Queries(level.world);
            int layers = level.random.nextBoolean() ? -1 : 1 + level.random.nextInt(7);
            boolean sensors = level.random.nextBoolean();
            Body ignored = level.anyBody();
            filter = QueryFilter.SOLIDS.layers(layers).sensors(sensors).ignoring(ignored);
            slow = new SlowWorld(
                    level.world,
                    level.center,
                    (body, part) -> body.isEnabled()
                            && !body.equals(ignored)
                            && (sensors || !body.isSensor(part))
                            && (level.layerOf(body, part) & layers) != 0);
        }

        List<Hit> all() {
            List<Hit> all = IntStream.range(0, hits.count()).mapToObj(hits::get).toList();
            assertThat(all.stream().map(Hit::distance).toList()).isSorted();
            return all;
        }

        /** Each name's distance must lie between the least of its pieces' earliest, and the least of their latest. */
        void checkList(
                Function<SlowPiece, String> name,
                ToDoubleFunction<SlowPiece> earliest,
                ToDoubleFunction<SlowPiece> latest) {
            List<Hit> all = all();
            assertThat(all.stream().map(slow::pieceOf).map(name)).doesNotHaveDuplicates();
            for (String each : slow.pieces.stream().map(name).distinct().toList()) {
                List<SlowPiece> pieces = slow.pieces.stream()
                        .filter(piece -> name.apply(piece).equals(each))
                        .toList();
                double found = all.stream()
                        .filter(one -> pieces.stream().anyMatch(piece -> piece.is(one)))
                        .mapToDouble(Hit::distance)
                        .findFirst()
                        .orElse(NEVER);
                double low = pieces.stream().mapToDouble(earliest).min().orElseThrow() - 1e-7;
                double high = low == NEVER
                        ? NEVER
                        : pieces.stream().mapToDouble(latest).min().orElseThrow() + 1e-7;
                assertThat(found >= low && found <= high)
                        .as("%s at %s, not %s to %s", each, found, low, high)
                        .isTrue();
            }
        }

        void checkClosestIsFirst(boolean found, boolean any) {
            assertThat(found).isEqualTo(any).isEqualTo(hits.count() > 0);
            assertThat(hit.toString()).isEqualTo(found ? hits.get(0).toString() : "no hit");
        }

        /** The points lie on the two surfaces, and the normal parts the shapes by the separation. */
        void checkMeeting(Hit found, SlowSolid asker) {
            SlowSolid solid = slow.pieceOf(found).solid();
            double tolerance = found.startedInside() ? SLOPS : 2 * NEAR;
            assertThat(gapAlong(vec(found.normal(new Vector3d())), solid, asker))
                    .isCloseTo(found.separation(), within(2 * NEAR));
            assertThat(solid.distance(slow.point(found.point(new Vector3d())))).isLessThan(tolerance);
            assertThat(asker.distance(slow.point(found.ownPoint(new Vector3d()))))
                    .isLessThan(tolerance);
        }

        void checkOverlaps(SlowSolid asker) {
            checkList(
                    SlowPiece::partName,
                    piece -> slow.provenGap(piece.solid(), asker) < NEAR ? -NEVER : NEVER,
                    piece -> slow.provenGap(piece.solid(), asker) == 0 ? 0 : NEVER);
            all().forEach(found -> checkMeeting(found, asker));
        }

        void checkNearest(double gap, double reach, boolean found) {
            assertThat(found).isEqualTo(gap <= reach);
            if (found) {
                assertThat(Math.max(0, hit.distance())).isCloseTo(gap, within(NEAR));
            }
        }
    }

    /** Crossing a triangle, by the signs of its heights and a test of the point. */
    private static double crossing(SlowSolid face, Vec3 origin, Vec3 direction, double reach, double width) {
        Vec3 normal = face.normals().get(0);
        double way = (face.extent(normal) - origin.dot(normal)) / direction.dot(normal);
        return way >= 0 && way <= reach && face.distance(new Vec3().set(origin).addScaled(direction, way)) < width
                ? way
                : NEVER;
    }

    @Property(tries = 30, seed = "31")
    void raysAgreeWithBruteForce(@ForAll long seed) {
        Trial trial = new Trial(seed);
        for (int i = 0; i < 12; i++) {
            Vector3d from = trial.level.point();
            Vector3d way = trial.level.direction();
            double reach = trial.level.reach();
            Vec3 origin = trial.slow.point(from);
            Vec3 direction = vec(way);
            trial.queries.castRayAll(from, way, reach, trial.filter, trial.hits);
            trial.checkList(
                    piece -> piece.partName() + "/" + piece.triangle(),
                    piece -> piece.triangle() >= 0
                            ? crossing(piece.solid(), origin, direction, reach, NEAR) - NEAR
                            : SlowWorld.rayWithin(NEAR, piece.solid(), origin, direction, reach),
                    piece -> piece.triangle() >= 0
                            ? crossing(piece.solid(), origin, direction, reach, 1e-12) + NEAR
                            : SlowWorld.rayWithin(-NEAR, piece.solid(), origin, direction, reach));
            for (Hit hit : trial.all()) {
                checkRayHit(trial, hit, origin, direction);
            }
            trial.checkClosestIsFirst(
                    trial.queries.castRay(from, way, reach, trial.filter, trial.hit),
                    trial.queries.castRayAny(from, way, reach, trial.filter));
        }
    }

    private static void checkRayHit(Trial trial, Hit hit, Vec3 origin, Vec3 direction) {
        SlowSolid solid = trial.slow.pieceOf(hit).solid();
        Vec3 point = trial.slow.point(hit.point(new Vector3d()));
        Vec3 normal = vec(hit.normal(new Vector3d()));
        assertThat(new Vec3()
                        .set(origin)
                        .addScaled(direction, hit.distance())
                        .sub(point)
                        .length())
                .isLessThan(NEAR);
        assertThat(hit.startedInside()).isEqualTo(solid.distance(origin) < 0);
        assertThat(normal.dot(direction)).isNegative();
        if (!hit.startedInside()) {
            assertThat(solid.extent(normal)).isCloseTo(point.dot(normal), within(NEAR));
        }
        Shape shape = hit.body().parts().get(hit.partIndex()).shape();
        assertThat(hit.material()).isSameAs(hit.triangle() < 0 ? null : shape.material(hit.triangle()));
    }

    @Property(tries = 30, seed = "32")
    void shapeCastsAgreeWithBruteForce(@ForAll long seed) {
        Trial trial = new Trial(seed);
        for (int i = 0; i < 5; i++) {
            Shape shape = trial.level.convex();
            Vector3d from = trial.level.point();
            Quaternionf turn = trial.level.bodies.rotation();
            Vector3d way = trial.level.direction();
            double reach = trial.level.reach();
            SlowSolid asker = trial.slow.solid(shape, from, turn);
            trial.queries.castShapeAll(shape, from, turn, way, reach, trial.filter, trial.hits);
            trial.checkList(
                    SlowPiece::partName,
                    piece -> trial.slow.firstWithin(NEAR, piece.solid(), asker, vec(way), reach),
                    piece -> trial.slow.firstWithin(0, piece.solid(), asker, vec(way), reach) + NEAR);
            for (Hit hit : trial.all()) {
                trial.checkMeeting(hit, moved(asker, vec(way), hit.distance()));
            }
            trial.checkClosestIsFirst(
                    trial.queries.castShape(shape, from, turn, way, reach, trial.filter, trial.hit),
                    trial.queries.castShapeAny(shape, from, turn, way, reach, trial.filter));
        }
    }

    @Property(tries = 30, seed = "33")
    void overlapsAgreeWithBruteForce(@ForAll long seed) {
        Trial trial = new Trial(seed);
        for (int i = 0; i < 5; i++) {
            Shape shape = trial.level.convex();
            Vector3d at = trial.level.point();
            Quaternionf turn = trial.level.bodies.rotation();
            int count = trial.queries.overlapShape(shape, at, turn, trial.filter, trial.hits);
            trial.checkOverlaps(trial.slow.solid(shape, at, turn));
            assertThat(trial.queries.overlapShapeAny(shape, at, turn, trial.filter))
                    .isEqualTo(count > 0);

            Vector3d half =
                    new Vector3d(trial.level.bodies.vector(1)).absolute().add(0.01, 0.01, 0.01);
            trial.queries.overlapBox(new Vector3d(at).sub(half), new Vector3d(at).add(half), trial.filter, trial.hits);
            trial.checkOverlaps(trial.slow.solid(Shapes.box(half.x, half.y, half.z), at, new Quaternionf()));

            trial.queries.overlapSphere(at, half.x, trial.filter, trial.hits);
            trial.checkOverlaps(trial.slow.solid(Shapes.sphere(half.x), at, turn));
        }
    }

    @Property(tries = 30, seed = "34")
    void pointQueriesAgreeWithBruteForce(@ForAll long seed) {
        Trial trial = new Trial(seed);
        for (int i = 0; i < 10; i++) {
            Vector3d at = i % 2 == 0
                    ? trial.level.point().fma(i, trial.level.direction())
                    : Lab.position(trial.level.anyBody()).add(trial.level.bodies.vector(0.3));
            ToDoubleFunction<SlowPiece> depth = piece -> piece.solid().distance(trial.slow.point(at));
            trial.queries.overlapPoint(at, trial.filter, trial.hits);
            trial.checkList(
                    SlowPiece::partName,
                    piece -> depth.applyAsDouble(piece) < NEAR ? depth.applyAsDouble(piece) - SLOPS : NEVER,
                    piece -> depth.applyAsDouble(piece) < -NEAR ? depth.applyAsDouble(piece) + NEAR : NEVER);

            double reach = trial.level.reach();
            double least = trial.slow.pieces.stream().mapToDouble(depth).min().orElse(Double.NaN);
            boolean found = trial.queries.closestPoint(at, reach, trial.filter, trial.hit);
            trial.checkNearest(Math.max(0, least), reach, found);
            if (found) {
                assertThat(trial.hit.point(new Vector3d()).distance(at))
                        .isCloseTo(Math.abs(least), within(least > 0 ? NEAR : SLOPS));
            }
        }
    }

    @Property(tries = 30, seed = "35")
    void closestPointsAgreeWithBruteForce(@ForAll long seed) {
        Trial trial = new Trial(seed);
        for (int i = 0; i < 5; i++) {
            Shape shape = trial.level.convex();
            Vector3d at = trial.level.point().fma(i, trial.level.direction());
            Quaternionf turn = trial.level.bodies.rotation();
            double reach = trial.level.reach();
            SlowSolid asker = trial.slow.solid(shape, at, turn);
            double least = trial.slow.pieces.stream()
                    .mapToDouble(piece -> trial.slow.provenGap(piece.solid(), asker))
                    .min()
                    .orElse(Double.NaN);
            boolean found = trial.queries.closestPoints(shape, at, turn, reach, trial.filter, trial.hit);
            trial.checkNearest(least, reach, found);
            if (found) {
                trial.checkMeeting(trial.hit, asker);
            }
        }
    }

    @Property(tries = 30, seed = "36")
    void closestPointsOfTwoBodiesAgreeWithBruteForce(@ForAll long seed) {
        Trial trial = new Trial(seed);
        Body other = trial.level.anyBody();
        Body own = trial.level.world.add(
                BodyDef.dynamic(trial.level.bodies.parts()).at(trial.level.point()));
        boolean allSensors = IntStream.range(0, other.parts().size()).allMatch(other::isSensor);
        List<SlowPiece> owns =
                new SlowWorld(trial.level.world, trial.level.center, (body, part) -> body.equals(own)).pieces;
        double least = new SlowWorld(
                        trial.level.world,
                        trial.level.center,
                        (body, part) -> body.equals(other) && (allSensors || !body.isSensor(part)))
                .pieces.stream()
                        .flatMap(piece -> owns.stream().map(mine -> trial.slow.provenGap(piece.solid(), mine.solid())))
                        .reduce(NEVER, Math::min);
        double reach = trial.level.reach();
        boolean found = trial.queries.closestPoints(own, other, reach, trial.hit);
        trial.checkNearest(least, reach, found);
        Hit reverse = new Hit();
        assertThat(trial.queries.closestPoints(other, own, reach, reverse)).isEqualTo(found);
        if (found && least > 0) {
            assertThat(List.of(trial.hit.body(), reverse.body())).containsExactly(other, own);
            assertThat(reverse.ownPartIndex()).isEqualTo(trial.hit.partIndex());
            assertThat(reverse.partIndex()).isEqualTo(trial.hit.ownPartIndex());
            assertThat(reverse.ownPoint(new Vector3d()).distance(trial.hit.point(new Vector3d())))
                    .isLessThan(1e-4);
            assertThat(owns.get(reverse.partIndex()).solid().distance(trial.slow.point(reverse.point(new Vector3d()))))
                    .isCloseTo(0, within(NEAR));
        }
    }
}
