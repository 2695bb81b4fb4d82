import org.jspecify.annotations.NullMarked;

/** Scenes, and the files that describe them. Start at {@link dev.firn.formats.Formats}. */
@NullMarked
@SuppressWarnings("module") // The modules that are named below are built after this one.
module dev.firn.formats {
    requires transitive dev.firn.character;
    requires com.fasterxml.jackson.core;
    requires static org.jspecify;

    exports dev.firn.formats;
    exports dev.firn.scenes;
    exports dev.firn.formats.file to
            dev.firn.scenes,
            dev.firn.cli;
}
