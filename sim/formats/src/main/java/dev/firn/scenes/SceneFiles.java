package dev.firn.scenes;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;

/** Where the bytes of a scene's files come from. All are read while the scene is opened, and none when it is built. */
public interface SceneFiles {

    /** The file system. */
    SceneFiles DISK = Files::newInputStream;

    /** Opens the scene's own file, or one that it names, whose path is resolved against the scene's. */
    InputStream open(Path file) throws IOException;
}
