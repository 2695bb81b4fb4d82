package dev.firn.physics;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import org.joml.Quaternionf;
import org.joml.Vector3d;
import org.joml.Vector3f;

/** Asks a world every kind of question, at seeded places. None may change it. */
final class RandomQueries {
    private static final Mover WALKER =
            Mover.walking(Shapes.capsule(0.2, 0.4)).stepHeight(0.3).snapDistance(0.2);

    private final World world;
    private final Random random;
    private final RandomBodies make;
    private final Queries queries;
    private final Hit hit = new Hit();
    private final Hits hits = new Hits();
    private long hash;

    private RandomQueries(World world, Random random) {
        this.world = world;
        this.random = random;
        make = new RandomBodies(random);
        queries = new Queries(world);
    }

    /** Returns a hash of the answers, having checked that the forms of each question agree. */
    static long ask(World world, Random random) {
        RandomQueries asking = new RandomQueries(world, random);
        QueryFilter filter = QueryFilter.SOLIDS.sensors(random.nextBoolean()).layers(1 + random.nextInt(3));
        switch (random.nextInt(4)) {
            case 0 -> asking.cast(filter);
            case 1 -> asking.overlap(filter);
            case 2 -> asking.measure(filter);
            default -> asking.survey();
        }
        return asking.hash;
    }

    private void cast(QueryFilter filter) {
        Vector3d from = make.place();
        Vector3d way = new Vector3d(make.vector(1));
        boolean met = queries.castRay(from, way, 10, filter, hit);
        agree(met, queries.castRayAny(from, way, 10, filter), queries.castRayAll(from, way, 10, filter, hits));
        Shape shape = make.shape();
        Quaternionf turn = make.rotation();
        agree(
                queries.castShape(shape, from, turn, way, 10, filter, hit),
                queries.castShapeAny(shape, from, turn, way, 10, filter),
                queries.castShapeAll(shape, from, turn, way, 10, filter, hits));
        Move move = new Move();
        queries.move(WALKER, from, way, filter, move);
        note(move.position(from).length());
    }

    private void overlap(QueryFilter filter) {
        Vector3d at = make.place();
        Shape shape = make.shape();
        Quaternionf turn = make.rotation();
        boolean any = queries.overlapShapeAny(shape, at, turn, filter);
        assertThat(queries.overlapShape(shape, at, turn, filter, hits) > 0).isEqualTo(any);
        noteHits();
        note(queries.overlapPoint(at, filter, hits));
        note(queries.overlapBox(at, new Vector3d(1, 1, 1).add(at), filter, hits));
        queries.overlapSphere(at, 1, filter, hits);
        noteHits();
    }

    private void measure(QueryFilter filter) {
        note(queries.closestPoint(make.place(), 5, filter, hit) ? hit.distance() : 0);
        note(queries.closestPoints(make.shape(), make.place(), make.rotation(), 5, filter, hit) ? hit.distance() : 0);
        List<Body> bodies = world.bodies();
        Body body = bodies.get(1 + random.nextInt(bodies.size() - 1));
        note(queries.closestPoints(body, bodies.get(0), 5, hit) ? hit.distance() : 0);
        queries.contacts(body, filter, hits);
        noteHits();
    }

    private void survey() {
        note(world.islandCount());
        note(world.touchingCount());
        note(world.deepestOverlap());
        Transforms transforms = new Transforms();
        world.readTransforms(transforms, random.nextDouble());
        for (int i = 0; i < transforms.count(); i++) {
            note(transforms.y(i) + transforms.qw(i));
        }
        for (Joint joint : world.joints()) {
            note(joint.length() + joint.angle() + joint.force(new Vector3f()).length());
        }
    }

    private void agree(boolean first, boolean any, int all) {
        assertThat(any).isEqualTo(first);
        assertThat(all > 0).isEqualTo(first);
        noteHits();
    }

    private void noteHits() {
        for (int i = 0; i < hits.count(); i++) {
            note(hits.get(i).body().id() + hits.get(i).distance() + hits.get(i).impulse());
        }
    }

    private void note(double answer) {
        assertThat(answer).isFinite();
        hash = Fingerprints.mix(hash, Double.doubleToLongBits(answer));
    }
}
