import org.jspecify.annotations.NullMarked;

/** The built-in scenes. Start at {@link dev.firn.scenes.catalog.Scenes}. */
@NullMarked
@SuppressWarnings("module") // The modules that are named below are built after this one.
module dev.firn.scenes {
    requires transitive dev.firn.formats;
    requires static org.jspecify;

    exports dev.firn.scenes.catalog;
    exports dev.firn.scenes.builtin to
            dev.firn.cli;
    exports dev.firn.scenes.laws to
            dev.firn.cli;
    exports dev.firn.scenes.play to
            dev.firn.viewer;
    exports dev.firn.scenes.probe to
            dev.firn.cli;
}
