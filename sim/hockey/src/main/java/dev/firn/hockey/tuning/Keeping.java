package dev.firn.hockey.tuning;

/** The goalie's body and reflexes. */
public final class Keeping {
    /** Of the capsule that skaters meet. */
    public static final double RADIUS = 0.4;

    /** The height of the shoulders, ready and in the butterfly, and how far a hand goes from between them. */
    public static final double READY_HEIGHT = 1.19;

    public static final double BUTTERFLY_HEIGHT = 1.05;
    public static final double HAND_REACH = 0.82;
    public static final double HAND_SPEED = 4.6;

    /** An intent's handle and lift place a save within this far to the side, and this high. Under {@link #STICK_HEIGHT} it is the stick's or a pad's. */
    public static final double SAVE_WIDTH = 1;

    public static final double SAVE_HEIGHT = 1.6;
    public static final double STICK_HEIGHT = 0.22;

    /** Shuffling, and pushing across or skating out. */
    public static final double SHUFFLE_SPEED = 3.2;

    public static final double PUSH_SPEED = 5.5;
    public static final double ACCELERATION = 36;
    public static final double TURN_RATE = 9;

    public static final double DROP_SECONDS = 0.14;
    public static final double STAND_SECONDS = 0.45;
    public static final double POKE_SECONDS = 0.15;

    /** The glove closes on a puck that it has slowed to this, once it has been on its way to it for this many frames. */
    public static final double CATCHING_SPEED = 14;

    public static final int CLOSING_FRAMES = 4;

    /** One who is run into does nothing for this many frames. */
    public static final int SHAKEN_FRAMES = 50;

    /** A puck in front of them, this near, this slow and for this long is covered. */
    public static final double COVER_REACH = 0.95;

    public static final double COVER_SPEED = 4;
    public static final int COVER_FRAMES = 12;

    /** They can pass a slow puck that is this near, and keep clear of it for this many frames after. */
    public static final double STICK_REACH = 1.3;

    public static final int FOLLOW_THROUGH_FRAMES = 15;

    /** With no opponent this near, they play a covered puck to the corner, this fast. */
    public static final double PRESSED = 10;

    public static final double CLEARING_SPEED = 9;

    private Keeping() {}
}
