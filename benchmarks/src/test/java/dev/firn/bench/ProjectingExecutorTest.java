package dev.firn.bench;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Test;

class ProjectingExecutorTest {
    private final AtomicLong clock = new AtomicLong();
    private final ProjectingExecutor executor = new ProjectingExecutor(2, clock::get);

    @Test
    void aBatchTakesAsLongAsItsBusiestWorkerAndABarrier() {
        long[] nanos = {50_000, 10_000, 10_000, 20_000};
        List<Integer> workers = new ArrayList<>();

        executor.run(
                (item, worker) -> {
                    clock.addAndGet(nanos[item]);
                    workers.add(worker);
                },
                nanos.length);

        assertThat(workers).containsExactly(0, 1, 1, 1);
        assertThat(executor.projectedNanos()).isEqualTo(50_000 + ProjectingExecutor.BARRIER_NANOS);
    }

    @Test
    void whatTheCallingThreadDoesAloneCountsInFull() {
        clock.addAndGet(3000);
        executor.run((item, worker) -> clock.addAndGet(4000), 1);

        assertThat(executor.projectedNanos()).isEqualTo(7000);
    }
}
