package dev.firn.physics;

import dev.firn.physics.engine.Comparison;
import dev.firn.physics.snapshot.Registry;
import dev.firn.physics.snapshot.SnapshotBuffer;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A reusable buffer for everything that shapes a world's future: fill it with {@link World#snapshot(Snapshot)} and go
 * back with {@link World#restore}. Shapes and user objects are shared with the world, not copied.
 */
public final class Snapshot {
    private @Nullable SnapshotBuffer buffer;
    private WorldSettings settings = WorldSettings.defaults();
    private long tick;

    /** An empty buffer. */
    public Snapshot() {}

    /** The world's tick count when it was filled; 0 while it is empty. */
    public long tick() {
        return tick;
    }

    /**
     * Where two snapshots first differ, or nothing if they agree bit for bit. They may be of different worlds. See {@link
     * Difference} for the order of the search. It allocates.
     *
     * @throws IllegalArgumentException if either is empty
     */
    public Optional<Difference> firstDifference(Snapshot other) {
        return Comparison.firstDifference(filled(), other.filled(), body -> ((Body) body).id())
                .map(Difference::new);
    }

    void save(World world) {
        Registry registry = world.engine.state.registry;
        SnapshotBuffer target = buffer != null && buffer.isOf(registry) ? buffer : new SnapshotBuffer(registry);
        world.engine.save(target);
        buffer = target;
        settings = world.settings();
        tick = world.tick();
    }

    void restore(World world) {
        if (filled().isOf(world.engine.state.registry)) {
            world.engine.restore(filled());
        } else {
            SavedSettings.requireTwin(
                    "the snapshot was taken of another world, whose",
                    settings,
                    settings.pairFilter() != null,
                    settings.contactModifier() != null,
                    world.settings());
            new HandleRemapping(filled(), world, null).complete();
        }
    }

    SnapshotBuffer filled() {
        if (buffer == null) {
            throw new IllegalArgumentException("the snapshot is empty");
        }
        return buffer;
    }
}
