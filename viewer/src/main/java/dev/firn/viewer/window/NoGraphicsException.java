package dev.firn.viewer.window;

/** This machine cannot open a window with OpenGL 3.3. The message is a clause that says why. */
public final class NoGraphicsException extends Exception {
    NoGraphicsException(String reason) {
        super(reason);
    }
}
