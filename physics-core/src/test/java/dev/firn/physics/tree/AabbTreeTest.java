package dev.firn.physics.tree;

import static org.assertj.core.api.Assertions.assertThat;

import dev.firn.physics.executor.SerialExecutor;
import dev.firn.physics.executor.ShuffledExecutor;
import dev.firn.physics.math.Vec3;
import dev.firn.physics.snapshot.IntList;
import dev.firn.physics.snapshot.Registry;
import dev.firn.physics.support.Aabb;
import dev.firn.physics.support.Tolerances;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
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
        AabbTree tree = new AabbTree(new Registry(), new SerialExecutor());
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
        AabbTree tree = new AabbTree(new Registry(), new SerialExecutor());
        for (int item = 0; item < 1 << 14; item++) {
            Vec3 center = new Vec3(spacing * (item % rowLength), 0, spacing * Math.floorDiv(item, rowLength));
            tree.insert(new Aabb().setAround(center, 0.5, 0.5, 0.5), item);
        }
        assertThat(tree.height()).isLessThan(3 * 14);
    }

    /** Scattered, all in one place, ever further out, and one far from the rest. Each is more than one work item. */
    @ParameterizedTest
    @CsvSource({"1, 1, 0", "0, 1, 0", "1, 1.02, 0", "1, 1, 1e12"})
    void aRebuiltTreeIsShallowAndFindsEachMarkedPairOnce(double spread, double growth, double outlier) {
        Random random = new Random(7);
        AabbTree tree = new AabbTree(new Registry(), new ShuffledExecutor(1, 3));
        int[] leaves = IntStream.range(0, 1200)
                .map(item -> tree.insert(randomBox(random, 0), item))
                .toArray();
        Aabb[] boxes = new Aabb[leaves.length];
        for (int item = 0; item < leaves.length; item++) {
            double scale = Math.pow(growth, item);
            Vec3 center = new Vec3(random.nextInt(30), random.nextInt(30), random.nextInt(30)).scale(spread * scale);
            center.x += item == 0 ? outlier : 0;
            boxes[item] = new Aabb().setAround(center, 2 * scale, scale, 2 * scale * random.nextDouble());
            tree.resize(leaves[item], boxes[item]);
        }

        tree.rebuild();

        assertThat(tree.validate()).isEqualTo(leaves.length);
        assertThat(tree.height()).isLessThan(Tolerances.MAX_RECURSION_HEIGHT);
        tree.crossings.begin();
        IntStream.range(0, leaves.length)
                .filter(item -> item % 10 == 0)
                .forEach(item -> tree.crossings.mark(leaves[item]));
        List<Integer> expected = IntStream.range(0, leaves.length * leaves.length)
                .filter(pair -> {
                    int low = pair / leaves.length;
                    int high = pair % leaves.length;
                    return low < high && (low % 10 == 0 || high % 10 == 0) && overlap(boxes[low], boxes[high]);
                })
                .boxed()
                .toList();
        List<Integer> found = new ArrayList<>();
        tree.crossings.find(0, tree.crossings.branches.size(), new Crossings.Scratch(), (pairs, length) -> {
            for (int i = 0; i < length; i += 2) {
                found.add(Math.min(pairs[i], pairs[i + 1]) * leaves.length + Math.max(pairs[i], pairs[i + 1]));
            }
            return true;
        });
        Collections.sort(found);
        assertThat(found).isNotEmpty().isEqualTo(expected);
    }
}
