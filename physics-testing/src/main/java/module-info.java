import org.jspecify.annotations.NullMarked;

/** Goldens for your own game: see {@link dev.firn.testing.GoldenRun}. */
@NullMarked
module dev.firn.testing {
    requires static org.jspecify;

    exports dev.firn.testing;
}
