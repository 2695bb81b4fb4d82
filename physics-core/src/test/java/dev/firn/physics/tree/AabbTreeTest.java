package dev.firn.physics.tree;

import static org.assertj.core.api.Assertions.assertThat;

import dev.firn.physics.math.Vec3;
import dev.firn.physics.snapshot.IntList;
import dev.firn.physics.snapshot.Registry;
import dev.firn.physics.support.Aabb;
import java.util.Arrays;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AabbTreeTest {
    private static Aabb randomBox(Random random, double offset) {
        double size = random.nextInt(20) == 0 ? 20 : 2;
        Vec3 center = new Vec3(offset + random.nextInt(30), random.nextInt(30), offset + random.nextInt(30));
        return new Aabb().setAround(center, size * random.nextDouble(), size * random.nextDouble(), random.nextInt(2));
    }

    private static boolean overlap(Aabb a, Aabb b) {
        return IntStream.range(0, 3)
                .allMatch(axis -> a.min.get(axis) <= b.max.get(axis) && b.min.get(axis) <= a.max.get(axis));
    }

    @Property(tries = 20, seed = "31")
    void treeAgreesWithBruteForce(@ForAll long seed, @ForAll boolean farAway) {
        Random random = new Random(seed);
        double offset = farAway ? 3e7 : 0;
        AabbTree tree = new AabbTree(new Registry());
        Map<Integer, Aabb> boxes = new TreeMap<>();
        int[] leaves = new int[300];
        for (int step = 0; step < 1000; step++) {
            int item = random.nextInt(leaves.length);
            Aabb box = randomBox(random, offset);
            if (boxes.put(item, box) == null) {
                leaves[item] = tree.insert(box, item);
            } else if (random.nextBoolean()) {
                tree.move(leaves[item], box);
            } else {
                tree.remove(leaves[item]);
                boxes.remove(item);
            }
            Aabb probe = randomBox(random, offset);
            IntList found = new IntList("found");
            tree.query(probe, found);
            assertThat(Arrays.stream(found.ints, 0, found.size())
                            .sorted()
                            .boxed()
                            .toList())
                    .isEqualTo(boxes.keySet().stream()
                            .filter(key -> overlap(boxes.get(key), probe))
                            .toList());
        }
        assertThat(tree.validate()).isEqualTo(boxes.size());
    }

    @ParameterizedTest
    @CsvSource({"0, 1", "1, 100000", "1, 128"})
    void treeStaysShallowWhenBoxesComeInOrderOrAllAlike(double spacing, int rowLength) {
        AabbTree tree = new AabbTree(new Registry());
        for (int item = 0; item < 1 << 14; item++) {
            Vec3 center = new Vec3(spacing * (item % rowLength), 0, spacing * Math.floorDiv(item, rowLength));
            tree.insert(new Aabb().setAround(center, 0.5, 0.5, 0.5), item);
        }
        assertThat(tree.height()).isLessThan(3 * 14);
    }
}
