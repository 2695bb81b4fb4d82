package dev.firn.character.actor;

/** One behaviour of one {@link Actor}. Keep what outlives a tick in the actor's {@link Actor#ledger ledger}. */
public interface Controller {
    /** Where it competes. */
    default Channel channel() {
        return Channel.LOCOMOTION;
    }

    /**
     * Among the controllers of a channel that want control, the highest priority gets it. A tie goes to the one added
     * first. It must not change.
     */
    int priority();

    /** Runs in every tick, before any controller is asked, whether or not this one has control. */
    default void tick() {}

    /** Whether it wants control in this tick. It should change nothing, as it is not always asked. */
    boolean wantsControl();

    /** Runs when it gains control, before {@link #apply}. */
    default void enter() {}

    /** Runs in every tick in which it has control. It must add gravity itself, if it wants any. */
    void apply();

    /** Runs when it loses control. */
    default void exit() {}

    /** A word for what the body is doing, such as {@code run}. It selects the animation. */
    String stateName();

    /** Whether {@link #apply} moves the actor itself. The actor then skips its own move along its velocity. */
    default boolean ownsCollision() {
        return false;
    }
}
