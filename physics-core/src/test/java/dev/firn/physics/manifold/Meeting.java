package dev.firn.physics.manifold;

import dev.firn.physics.math.Transform;
import dev.firn.physics.math.Vec3;
import dev.firn.physics.shape.Convex;
import dev.firn.physics.shape.SampleSolids;
import dev.firn.physics.shape.SlowSolid;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Random;

/** Two shapes near each other, and a slow search for the best axis between them that shares no code with the fast ones. */
record Meeting(SlowSolid a, SlowSolid b) {
    private record Trial(Vec3 normal, double gap) {}

    static Meeting of(Convex a, Convex b, Transform bInA) {
        return new Meeting(new SlowSolid(a, new Transform()), new SlowSolid(b, bInA));
    }

    /** Half are aligned, exactly or to within anything from 1e-12 up; most are all but touching. */
    static Meeting random(Convex a, Convex b, Random random) {
        Transform pose = new Transform();
        Vec3 way = SampleSolids.direction(random);
        double size = Math.min(a.outerRadius(), b.outerRadius());
        if (random.nextBoolean()) {
            pose.rotation.set(SampleSolids.rotation(random));
        } else {
            for (int turns = random.nextInt(3); turns > 0; turns--) {
                pose.rotation.turn(axis(random), random.nextInt(4) > 0 ? Math.PI / 2 : random.nextDouble() * Math.PI);
            }
            pose.rotation.turn(way, slight(random));
            way = axis(random);
            pose.position.setScaled(axis(random), size * random.nextInt(3) * random.nextDouble());
            pose.position.addScaled(axis(random), 0.25 * size * random.nextInt(3));
            pose.position.addScaled(SampleSolids.direction(random), size * slight(random));
        }
        Meeting meeting = of(a, b, pose);
        if (random.nextInt(8) > 0) {
            meeting.slideUntilTouching(way);
            double gap = random.nextBoolean() ? slight(random) : 0.3 * random.nextDouble() * random.nextDouble();
            pose.position.addScaled(way, random.nextBoolean() ? size * gap : -size * gap);
        } else if (random.nextBoolean()) {
            pose.position.addScaled(way, random.nextDouble() * (a.outerRadius() + b.outerRadius()));
        }
        return meeting;
    }

    private static Vec3 axis(Random random) {
        int axis = random.nextInt(3);
        return new Vec3(axis == 0 ? 1 : 0, axis == 1 ? 1 : 0, axis == 2 ? 1 : 0).scale(random.nextBoolean() ? 1 : -1);
    }

    private static double slight(Random random) {
        return random.nextInt(3) == 0 ? 0 : Math.pow(10, -1 - 11 * random.nextDouble() * random.nextDouble());
    }

    /** Only places the shapes, so it may use the code under test. */
    private void slideUntilTouching(Vec3 way) {
        Gjk distance = new Gjk();
        Vec3 position = b.pose().position.addScaled(way, -gapAlong(way));
        for (int step = 0; step < 8; step++) {
            double gap = distance.between(a.shape(), b.shape(), b.pose());
            double closing = distance.normal.dot(way);
            if (gap == 0 || closing < 0.1) {
                return;
            }
            position.addScaled(way, -gap / closing);
        }
    }

    double gapAlong(Vec3 normal) {
        return -b.extent(new Vec3().setScaled(normal, -1)) - a.extent(normal);
    }

    /** The best gap over every face, every pair of edges and many random directions, after climbing from the best few. */
    double bestGap(Random random) {
        List<Vec3> directions = new ArrayList<>(a.normals());
        directions.addAll(b.normals());
        List<Vec3> edgesOfB = b.edges();
        a.edges().forEach(edge -> edgesOfB.forEach(other -> directions.add(new Vec3().setCross(edge, other))));
        for (int i = 0; i < 100; i++) {
            directions.add(SampleSolids.direction(random));
        }
        List<Trial> trials = new ArrayList<>();
        for (Vec3 direction : directions) {
            if (direction.normalize() > 0) {
                Vec3 opposite = new Vec3().setScaled(direction, -1);
                trials.add(new Trial(direction, gapAlong(direction)));
                trials.add(new Trial(opposite, gapAlong(opposite)));
            }
        }
        return trials.stream()
                .sorted(Comparator.comparingDouble(trial -> -trial.gap))
                .limit(3)
                .mapToDouble(trial -> climb(trial.normal, random))
                .max()
                .orElseThrow();
    }

    /** The gap after a random walk uphill from this direction, in ever smaller steps. */
    double climb(Vec3 from, Random random) {
        Vec3 best = new Vec3().set(from);
        Vec3 next = new Vec3();
        double gap = gapAlong(best);
        for (double step = 0.5; step > 1e-7; step *= 0.95) {
            next.set(random.nextDouble() - 0.5, random.nextDouble() - 0.5, random.nextDouble() - 0.5);
            next.scale(step).add(best).normalize();
            if (gapAlong(next) > gap) {
                gap = gapAlong(best.set(next));
            }
        }
        return gap;
    }

    /** What docs/collision.md lets a manifold give up to stay steady. */
    double slop() {
        double outer = Math.min(a.shape().outerRadius(), b.shape().outerRadius());
        double inner = Math.min(a.shape().innerRadius(), b.shape().innerRadius());
        return Math.min(5e-4, inner > 0 ? Math.min(5e-4 * outer, 0.01 * inner) : 5e-4 * outer);
    }

    /** Rounding error. */
    double epsilon() {
        return 1e-9 * (a.shape().outerRadius() + b.shape().outerRadius());
    }

    Meeting swapped() {
        return of(b.shape(), a.shape(), new Transform().set(b.pose()).invert());
    }

    Manifold collide(Manifolds manifolds, double reach, int cachedAxis) {
        Manifold manifold = new Manifold();
        manifolds.collide(a.shape(), b.shape(), b.pose(), reach, cachedAxis, manifold);
        return manifold;
    }
}
