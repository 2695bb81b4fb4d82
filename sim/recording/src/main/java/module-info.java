import org.jspecify.annotations.NullMarked;

/** Recordings of scenes and matches, for the command line and the viewer. The file format is stable; these classes are not. */
@NullMarked
@SuppressWarnings("module") // The modules that are named below are built after this one.
module dev.firn.recording {
    requires transitive dev.firn.hockey;
    requires transitive dev.firn.net;
    requires transitive dev.firn.scenes;
    requires static org.jspecify;

    exports dev.firn.recording to
            dev.firn.cli,
            dev.firn.viewer;
}
