package dev.firn.bench;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.atomic.AtomicReference;
import org.junit.jupiter.api.Test;

class AllocationMeterTest {
    private static final int BYTES = 1 << 20;

    private final AtomicReference<byte[]> kept = new AtomicReference<>();

    @Test
    void aTickThatAllocatesNothingReadsExactlyZero() {
        assertThat(Allocation.bytesPerTick(() -> {}, 1)).isZero();
    }

    @Test
    void theCallersBytesAreCounted() {
        assertThat(Allocation.bytesPerTick(this::allocate, 10)).isBetween((double) BYTES, 1.05 * BYTES);
    }

    @Test
    void theBytesOfPoolThreadsAreCounted() {
        ForkJoinPool pool = new ForkJoinPool(1);
        try {
            Runnable onPool =
                    () -> CompletableFuture.runAsync(this::allocate, pool).join();
            assertThat(Allocation.bytesPerTick(onPool, 10)).isBetween((double) BYTES, 1.2 * BYTES);
        } finally {
            pool.shutdown();
        }
    }

    private void allocate() {
        kept.set(new byte[BYTES]);
    }
}
