package dev.firn.viewer.window;

/** What the user does in a window. Distances are in heights of the window, x right and y down, on any screen. */
public interface Input {
    /** A GLFW key went down, or is being held and has repeated. */
    void key(int key, boolean repeated);

    /** A key came up. */
    void keyUp(int key);

    /** The pointer is here, in shares of the window's width and height. */
    void point(double across, double down);

    /** The left button went down, or came up. */
    void click(boolean pressed);

    /** The pointer moved with the left button down. */
    void drag(double dx, double dy);

    /** The pointer moved with another button down, or with the left one and Shift. */
    void secondaryDrag(double dx, double dy);

    /** The wheel turned, forward being positive. */
    void scroll(double notches);

    /** The window's own button was pressed. The window stays until it is told to close. */
    void close();
}
