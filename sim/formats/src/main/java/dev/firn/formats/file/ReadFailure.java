package dev.firn.formats.file;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;

/** Says in a user's words why a file could not be read. */
public final class ReadFailure {
    private ReadFailure() {}

    public static String reason(Path file, IOException e) {
        if (e instanceof NoSuchFileException) {
            return "no such file";
        }
        if (Files.isDirectory(file)) {
            return "this is a folder, not a file";
        }
        return e instanceof AccessDeniedException
                ? "no permission to read the file"
                : "the file cannot be read: " + e.getMessage();
    }
}
