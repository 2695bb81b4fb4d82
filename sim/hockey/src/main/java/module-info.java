import org.jspecify.annotations.NullMarked;

/** Ice hockey on the Firn engine. Start at {@link dev.firn.hockey.Match}. */
@NullMarked
@SuppressWarnings("module") // The modules that are named below are built after this one.
module dev.firn.hockey {
    requires transitive dev.firn.character;
    requires static org.jspecify;

    exports dev.firn.hockey;
    exports dev.firn.hockey.model;
    exports dev.firn.hockey.control to
            dev.firn.viewer;
}
