package dev.firn.scenes;

/** A scene cannot be found, read or built. The message is meant for the user, and names the file and the line. */
public final class SceneException extends RuntimeException {
    public SceneException(String message) {
        super(message);
    }

    public SceneException(String message, Throwable cause) {
        super(message, cause);
    }
}
