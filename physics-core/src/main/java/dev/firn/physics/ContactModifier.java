package dev.firn.physics;

/**
 * Your own change to contacts, before they are solved. It sees those of parts that {@linkplain BodyDef#modifiesContacts opt in}, in every step in which
 * they touch or are about to.
 *
 * <p>It runs inside a tick, and any thread may call it, any number of times for one contact. It must be pure: what it does must follow from the contact,
 * and from things that do not change in a tick, such as user objects. To act on the outcome, read the tick's {@link Events}.
 */
@FunctionalInterface
public interface ContactModifier {
    /** The contact is good only during the call. */
    void modify(Contact contact);
}
