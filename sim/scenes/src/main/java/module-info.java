import org.jspecify.annotations.NullMarked;

/** Built-in scenes and scene files. Start at {@link dev.firn.scenes.catalog.Scenes}. */
@NullMarked
module dev.firn.scenes {
    requires transitive dev.firn.character;
    requires com.fasterxml.jackson.core;
    requires java.logging; // For JglTF, which is not a module and so cannot ask for it.
    requires jgltf.model;
    requires static org.jspecify;

    exports dev.firn.scenes;
    exports dev.firn.scenes.catalog;
}
