package dev.firn.physics.executor;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ExecutorsTest {
    private static Batch writing(int... bodyOfItem) {
        return new Batch() {
            @Override
            public void run(int item, int worker) {}

            @Override
            public void forEachWrittenBody(int item, IntConsumer action) {
                action.accept(bodyOfItem[item]);
            }
        };
    }

    @Test
    void checkingExecutorFailsOnlyWhenTwoItemsOfOneBatchShareABody() {
        CheckingExecutor executor = new CheckingExecutor();
        executor.run(writing(4, 9), 2);
        executor.run(writing(9, 4), 2);
        assertThatThrownBy(() -> executor.run(writing(4, 9, 4), 3))
                .hasMessage("items 0 and 2 of one batch both write body 4");
    }

    @Test
    void shuffledExecutorRunsEachItemOnceOutOfOrder() {
        List<Integer> order = new ArrayList<>();
        new ShuffledExecutor(5).run((item, worker) -> order.add(item), 50);
        List<Integer> inOrder = IntStream.range(0, 50).boxed().toList();
        assertThat(order).containsExactlyInAnyOrderElementsOf(inOrder).isNotEqualTo(inOrder);
    }
}
