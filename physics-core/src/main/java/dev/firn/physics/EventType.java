package dev.firn.physics;

/** What an entry of {@link Events} reports. */
public enum EventType {
    /** Two parts began to touch. */
    CONTACT_BEGIN,

    /** They stopped touching, or one of them was removed, disabled or filtered out. */
    CONTACT_END,

    /** Two parts struck each other faster than {@link WorldSettings#hitSpeed()}. */
    CONTACT_HIT,

    /** Part B began to overlap sensor A. A body that crosses a sensor within one tick enters and leaves in it. */
    SENSOR_ENTER,

    /** Part B stopped overlapping sensor A. */
    SENSOR_LEAVE,

    /** A dynamic body fell asleep. Both bodies of the event are that body. */
    SLEEP,

    /** A dynamic body woke. Both bodies of the event are that body. */
    WAKE,

    /** {@link Events#joint} was overloaded, and is gone. If it held a body to the world, both bodies are that body. */
    JOINT_BREAK,
    /**
     * A body's values were so absurd that the tick's arithmetic overflowed. It has been stopped and disabled, and the bodies that were
     * caught up in it have sat the tick out. Both bodies of the event are that body.
     */
    SET_ASIDE
}
