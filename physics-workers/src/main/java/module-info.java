import org.jspecify.annotations.NullMarked;

/** Threads for Firn. */
@NullMarked
module dev.firn.physics.workers {
    requires transitive dev.firn.physics;
    requires static org.jspecify;

    exports dev.firn.physics.workers;
}
