package dev.firn.physics;

import dev.firn.physics.state.Bodies;

/** What moves a body. */
public enum BodyType {
    /** Nothing: it stays where it is put, and costs nothing in a tick. */
    STATIC,

    /** Gravity, forces and contacts. */
    DYNAMIC,

    /** Your code. It pushes dynamic bodies, and nothing pushes back. */
    KINEMATIC;

    int flag() {
        return switch (this) {
            case STATIC -> Bodies.STATIC;
            case DYNAMIC -> Bodies.DYNAMIC;
            case KINEMATIC -> Bodies.KINEMATIC;
        };
    }
}
