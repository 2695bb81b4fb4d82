package dev.firn.scenes;

import java.util.Locale;

/** A scene cannot be found, read or built. The message is meant for the user, and names the file and the line. */
public final class SceneException extends RuntimeException {
    public SceneException(String message) {
        super(asText(message));
    }

    public SceneException(String message, Throwable cause) {
        super(asText(message), cause);
    }

    /** A name from a file may hold a terminal's escape codes. */
    private static String asText(String message) {
        StringBuilder text = new StringBuilder();
        for (char letter : String.valueOf(message).toCharArray()) {
            text.append(Character.isISOControl(letter) ? String.format(Locale.ROOT, "\\u%04X", (int) letter) : letter);
        }
        return text.toString();
    }
}
