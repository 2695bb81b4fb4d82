import org.jspecify.annotations.NullMarked;

/** Goldens for your own game: see {@link dev.firn.testing.GoldenRun}. */
@NullMarked
@SuppressWarnings("module") // The module that is named below is built after this one.
module dev.firn.testing {
    requires dev.firn.physics;
    requires static org.jspecify;

    exports dev.firn.testing;
    exports dev.firn.testing.format to
            dev.firn.cli;
}
