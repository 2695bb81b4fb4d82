package dev.firn.physics.work;

import static org.assertj.core.api.Assertions.assertThat;

import dev.firn.physics.executor.ShuffledExecutor;
import dev.firn.physics.snapshot.IntList;
import java.util.Arrays;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

class GatheringTest {
    @Property(tries = 200, seed = "1")
    void whatEntriesYieldComesOutInTheirOrder(
            @ForAll long seed, @ForAll @IntRange(max = 300) int first, @ForAll @IntRange(max = 300) int count) {
        IntList entries = new IntList("entry");
        IntStream.range(0, 600).forEach(entries::add);
        Gathering gathering = new Gathering(new ShuffledExecutor(seed, 3), 8, (list, from, to, worker, out) -> {
            for (int i = from; i < to; i++) {
                yieldOf(list.get(i)).forEach(out::add);
            }
        });
        gathering.execute(entries, 0, entries.size());

        IntList gathered = gathering.execute(entries, first, first + count);

        assertThat(Arrays.copyOf(gathered.ints, gathered.size()))
                .isEqualTo(IntStream.range(first, first + count)
                        .flatMap(GatheringTest::yieldOf)
                        .toArray());
    }

    private static IntStream yieldOf(int entry) {
        return IntStream.range(10 * entry, 10 * entry + entry % 4);
    }
}
