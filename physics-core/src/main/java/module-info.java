import org.jspecify.annotations.NullMarked;

/** The Firn rigid-body engine. Start at {@link dev.firn.physics.World}. */
@NullMarked
@SuppressWarnings("module") // The modules that are named below are built after this one.
module dev.firn.physics {
    requires transitive org.joml;
    requires static org.jspecify;

    exports dev.firn.physics;
    exports dev.firn.physics.executor;
    exports dev.firn.physics.math;
    exports dev.firn.physics.stream to
            dev.firn.formats,
            dev.firn.recording,
            dev.firn.cli;
}
