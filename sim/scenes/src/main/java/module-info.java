import org.jspecify.annotations.NullMarked;

/** The built-in scenes. Start at {@link dev.firn.scenes.catalog.Scenes}. */
@NullMarked
module dev.firn.scenes {
    requires transitive dev.firn.formats;
    requires static org.jspecify;

    exports dev.firn.scenes.catalog;
}
