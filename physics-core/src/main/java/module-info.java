import org.jspecify.annotations.NullMarked;

/** The Firn rigid-body engine. Start at {@link dev.firn.physics.World}. */
@NullMarked
module dev.firn.physics {
    requires transitive org.joml;
    requires static org.jspecify;

    exports dev.firn.physics;
    exports dev.firn.physics.executor;
    exports dev.firn.physics.math;
}
