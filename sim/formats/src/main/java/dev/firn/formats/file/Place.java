package dev.firn.formats.file;

import dev.firn.scenes.SceneException;

/** A line of a file, counted from 1. */
record Place(String file, int line) {
    SceneException error(String message) {
        return new SceneException(this + ": " + message);
    }

    SceneException error(String message, Throwable cause) {
        return new SceneException(this + ": " + message, cause);
    }

    @Override
    public String toString() {
        return file + ":" + line;
    }
}
