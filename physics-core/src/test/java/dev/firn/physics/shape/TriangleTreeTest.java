package dev.firn.physics.shape;

import static org.assertj.core.api.Assertions.assertThat;

import dev.firn.physics.math.Vec3;
import dev.firn.physics.snapshot.IntList;
import dev.firn.physics.support.Aabb;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** The tree against a look at every triangle. Coordinates are multiples of a step, so that many boxes only just touch. */
class TriangleTreeTest {
    private static final int SEARCHES = 40;

    @Property(tries = 150)
    void listsJustTheTrianglesWhoseBoxesMeetARegion(@ForAll long seed) {
        Soup soup = new Soup(new Random(seed));
        for (int search = 0; search < SEARCHES; search++) {
            Aabb region = new Aabb().clear().include(soup.point()).include(soup.point());
            IntList listed = new IntList("triangle");

            soup.mesh.overlapping(region, listed);

            assertThat(Arrays.copyOf(listed.ints, listed.size()))
                    .containsExactlyInAnyOrder(soup.triangles()
                            .filter(triangle -> soup.boxOf(triangle).overlaps(region))
                            .toArray());
        }
    }

    @Property(tries = 150)
    void castsVisitEveryTriangleWhoseBoxTheyReach(@ForAll long seed) {
        Random random = new Random(seed);
        Soup soup = new Soup(random);
        for (int search = 0; search < SEARCHES; search++) {
            Vec3 origin = soup.point();
            Vec3 travel = soup.point().sub(origin).scale(new Vec3(random.nextInt(2), random.nextInt(2), 1));
            Vec3 half = new Vec3(1, 2, 0).scale(soup.step * random.nextInt(2));
            double limit = random.nextBoolean() ? 1 : Double.POSITIVE_INFINITY;
            List<Integer> visited = new ArrayList<>();

            soup.mesh.cast(origin, travel, half, limit, (triangle, old) -> {
                visited.add(triangle);
                return old;
            });

            assertThat(visited)
                    .doesNotHaveDuplicates()
                    .containsAll(soup.triangles()
                            .filter(triangle -> reaches(origin, travel, half, limit, soup.boxOf(triangle)))
                            .boxed()
                            .toList());
        }
    }

    /** Some point of the path, in sixty-fourths, puts the two boxes in touch. That is exact in these coordinates. */
    private static boolean reaches(Vec3 origin, Vec3 travel, Vec3 half, double limit, Aabb box) {
        return IntStream.rangeClosed(0, 64 * (int) Math.min(limit, 3))
                .anyMatch(tick -> new Aabb()
                        .setAround(new Vec3().set(origin).addScaled(travel, tick / 64.0), half.x, half.y, half.z)
                        .overlaps(box));
    }

    /** From one triangle to hundreds, near the origin or far from it. In some, one vast triangle makes the lattice coarser than the rest. */
    private static final class Soup {
        private static final int SPAN = 24;

        final double step;
        final TriangleMesh mesh;

        private final Random random;
        private final double offset;

        Soup(Random random) {
            this.random = random;
            step = Math.scalb(1.0, random.nextInt(12) - 6);
            offset = random.nextBoolean() ? 0 : 500_000;
            double[] xyz = new double[9 * (1 + random.nextInt(1 << random.nextInt(9)))];
            for (int at = 0; at < xyz.length; at += 9) {
                Vec3 corner = point();
                corner.store(xyz, at);
                corner.add(new Vec3(step, step * random.nextInt(2), 0)).store(xyz, at + 3);
                corner.add(new Vec3(0, 0, step * (1 + random.nextInt(3)))).store(xyz, at + 6);
            }
            if (random.nextInt(3) == 0) {
                System.arraycopy(new double[] {-9e5, 0, -9e5, 9e5, 0, -9e5, 0, 0, 9e5}, 0, xyz, 0, 9);
            }
            mesh = new TriangleMesh(xyz, IntStream.range(0, xyz.length / 3).toArray());
        }

        Vec3 point() {
            return new Vec3(
                    offset + step * random.nextInt(SPAN), step * random.nextInt(SPAN), step * random.nextInt(SPAN));
        }

        IntStream triangles() {
            return IntStream.range(0, mesh.count()).filter(mesh::has);
        }

        Aabb boxOf(int triangle) {
            Aabb box = new Aabb().clear();
            for (int corner = 0; corner < 3; corner++) {
                box.include(mesh.corner(triangle, corner, new Vec3()));
            }
            return box;
        }
    }
}
