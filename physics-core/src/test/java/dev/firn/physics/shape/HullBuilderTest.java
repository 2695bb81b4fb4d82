package dev.firn.physics.shape;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.firn.physics.math.Transform;
import dev.firn.physics.math.Vec3;
import java.util.Arrays;
import java.util.Random;
import java.util.stream.DoubleStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.junit.jupiter.api.Test;

class HullBuilderTest {
    @Property(tries = 100, seed = "5", shrinking = ShrinkingMode.OFF)
    void aNoisyCubeHasSixFaces(@ForAll long seed) {
        Random random = new Random(seed);
        double size = Math.pow(10, -3 + 7 * random.nextDouble());
        double noise = size * Math.pow(10, -4 - random.nextInt(5));
        int steps = 1 + random.nextInt(8);
        DoubleStream.Builder points = DoubleStream.builder();
        for (int i = 0; i < 2 * (steps + 1) * (steps + 1) * (steps + 1); i++) {
            for (int rest = i, axis = 0; axis < 3; axis++, rest /= steps + 1) {
                points.add(size * (rest % (steps + 1)) / steps + noise * (2 * random.nextDouble() - 1));
            }
        }
        Transform pose = random.nextBoolean() ? new Transform() : SampleSolids.pose(random, 1000 * size);
        Hull hull = buildSound(SampleSolids.moved(points.build().toArray(), pose));
        assertThat(hull.topology.faceCount).isEqualTo(6);
        assertThat(hull.topology.vertexCount).isEqualTo(8);
        assertThat(volume(hull)).isCloseTo(size * size * size, withinPercentage(600 * noise / size + 1e-6));
    }

    @Property(tries = 200, seed = "6", shrinking = ShrinkingMode.OFF)
    void anyCloudGivesAClosedConvexHullThatHoldsIt(@ForAll long seed) {
        Random random = new Random(seed);
        double[] xyz = switch (random.nextInt(4)) {
            case 0 -> SampleSolids.onEllipsoid(random, 5 + random.nextInt(250), 1, 1, 1);
            case 1 -> SampleSolids.prism(3 + random.nextInt(100), 1, 1);
            case 2 ->
                random.ints(3L * (30 + random.nextInt(100)), -3, 4)
                        .asDoubleStream()
                        .toArray();
            default -> random.doubles(3L * (5 + random.nextInt(500))).toArray();
        };
        double noise = random.nextBoolean() ? 0 : Math.pow(10, -2 - 6 * random.nextDouble());
        double size = Math.pow(10, -3 + 7 * random.nextDouble());
        Vec3 stretch = new Vec3(1, Math.pow(1e-4, random.nextDouble()), Math.pow(0.01, random.nextDouble()));
        for (int at = 0; at < xyz.length; at += 3) {
            Vec3 point = new Vec3().load(xyz, at).addScaled(SampleSolids.direction(random), noise);
            point.scale(stretch).scale(size).store(xyz, at);
        }
        buildSound(SampleSolids.moved(xyz, SampleSolids.pose(random, random.nextInt(100) * size)));
    }

    @Test
    void aPrismKeepsEveryVertexAndHasOneFaceOnEachEnd() {
        for (int sides : new int[] {3, 32, 64, 127}) {
            double[] xyz =
                    SampleSolids.moved(SampleSolids.prism(sides, 1, 0.3), SampleSolids.pose(new Random(sides), 2));
            Arrays.setAll(xyz, i -> (float) xyz[i]);
            Hull hull = buildSound(xyz);
            assertThat(hull.topology.vertexCount).isEqualTo(2 * sides);
            assertThat(hull.topology.faceCount).isEqualTo(sides + 2);
        }
    }

    @Test
    void cleanPointsComeBackBitForBit() {
        double[] slab = new Box(5000, 0.01, 300).vertices;
        assertThat(buildSound(slab).vertices).containsExactly(slab);
    }

    @Test
    void aHullFarFromItsOriginKeepsItsMass() {
        Transform far = SampleSolids.pose(new Random(7), 1e7);
        Hull hull = HullBuilder.build(SampleSolids.moved(new Box(1, 2, 3).vertices, far), 0);
        MassData mass = new MassData();
        hull.massData(mass);
        assertThat(hull.topology.faceCount).isEqualTo(6);
        assertThat(mass.inertia.xx + mass.inertia.yy + mass.inertia.zz)
                .isCloseTo(48 * 28 / 3.0, withinPercentage(1e-5));
    }

    @Test
    void theLimitsAreReachableAndNoMore() {
        Random random = new Random(8);
        double[] cloud = random.doubles(3 * 65_536, -0.5, 0.5).toArray();
        System.arraycopy(fibonacci(255), 0, cloud, 0, 3 * 255);
        assertThat(HullBuilder.build(cloud, 0).topology.vertexCount).isEqualTo(255);
        assertRefused(fibonacci(256), "the number of a hull's vertices must be at most 255, but was 256");
        assertRefused(fibonacci(20_000), "the number of a hull's vertices must be at most 255, but was over");
        assertRefused(new double[3 * 65_537], "the number of hull points must be from 4 to 65536, but was 65537");
    }

    @Test
    void pointsThatMakeNoSolidAreRefused() {
        assertRefused(new double[9], "the number of hull points must be from 4 to 65536, but was 3");
        assertRefused(new double[13], "the number of hull coordinates must be a multiple of 3, but was 13");
        assertRefused(new double[] {0, 0, 0, 1, 0, 0, 0, Double.NaN, 0, 0, 0, 1}, "hull point 2 must be finite");
        assertRefused(new double[12], "a flat set");
        assertRefused(new double[] {0, 0, 0, 1, 2, 3, 2, 4, 6, 0.1, 0.2, 0.3}, "a flat set");
        double[] disc = SampleSolids.moved(SampleSolids.prism(9, 1, 0), SampleSolids.pose(new Random(9), 1));
        Arrays.setAll(disc, i -> (float) disc[i]);
        assertRefused(disc, "hull points must be spread in three dimensions, but was a flat set");
    }

    private static void assertRefused(double[] xyz, String message) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> HullBuilder.build(xyz, 0))
                .withMessageContaining(message);
    }

    private static double[] fibonacci(int count) {
        double[] xyz = new double[3 * count];
        for (int i = 0; i < count; i++) {
            double y = 1 - (2 * i + 1.0) / count;
            double across = Math.sqrt(1 - y * y);
            double angle = i * Math.PI * (3 - Math.sqrt(5));
            new Vec3(across * Math.cos(angle), y, across * Math.sin(angle)).store(xyz, 3 * i);
        }
        return xyz;
    }

    private static double volume(Hull hull) {
        MassData mass = new MassData();
        hull.massData(mass);
        return mass.mass;
    }

    /** Builds a hull, and checks it against the points and against itself. */
    private static Hull buildSound(double[] xyz) {
        Hull hull = HullBuilder.build(xyz, 0);
        Topology topology = hull.topology;
        assertThat(topology.vertexCount - topology.edgeCount + topology.faceCount)
                .isEqualTo(2);
        Vec3 point = new Vec3();
        double unevenness = 0;
        double bulge = 0;
        double leftOut = 0;
        for (int face = 0; face < topology.faceCount; face++) {
            for (int vertex : topology.faceVertices(face)) {
                unevenness = Math.max(unevenness, Math.abs(hull.height(face, hull.vertex(vertex, point))));
            }
            double width = 0;
            for (int vertex = 0; vertex < topology.vertexCount; vertex++) {
                bulge = Math.max(bulge, hull.height(face, hull.vertex(vertex, point)));
                width = Math.max(width, -hull.height(face, point));
            }
            for (int at = 0; at < xyz.length; at += 3) {
                leftOut = Math.max(leftOut, hull.height(face, point.load(xyz, at)) / width);
            }
        }
        assertThat(Math.max(unevenness, bulge)).isLessThan(1e-9 * hull.outerRadius());
        assertThat(leftOut).isLessThan(0.003);
        return hull;
    }
}
