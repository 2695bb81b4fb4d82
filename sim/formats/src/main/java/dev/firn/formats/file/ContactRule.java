package dev.firn.formats.file;

import dev.firn.physics.Body;
import dev.firn.physics.Contact;
import dev.firn.physics.Material;
import dev.firn.physics.Part;
import java.util.List;
import java.util.function.ObjDoubleConsumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A part's {@code contact}: what it does to its contacts with the parts in some layers. It is that part's user object. */
record ContactRule(int mask, List<Step> steps) {
    static final Keys<ContactRule> KEYS = Keys.<ContactRule>of()
            .and("mask", (rule, value) -> new ContactRule(value.bits(), rule.steps))
            .and("drop", (rule, value) -> value.flag() ? rule.then((contact, side) -> contact.drop()) : rule)
            .and(
                    "friction",
                    (rule, value) -> rule.setting(
                            Contact::setFriction, Material.of(value.number(), 0).friction()))
            .and(
                    "restitution",
                    (rule, value) -> rule.setting(
                            Contact::setRestitution,
                            Material.of(0, value.number()).restitution()))
            .and(
                    "surfaceVelocity",
                    (rule, value) -> value.vector((x, y, z) ->
                            rule.then((contact, side) -> contact.setSurfaceVelocity(side * x, side * y, side * z))))
            .and("maxImpulse", ContactRule::capped);

    /** The side is 1 if the rule is part A's, and −1 if it is part B's. */
    interface Step {
        void apply(Contact contact, int side);
    }

    static ContactRule read(Value value) {
        return KEYS.apply(KEYS.read(value), new ContactRule(-1, List.of()));
    }

    /** The modifier of a scene that has rules. */
    static void modify(Contact contact) {
        if (contact.partA().userObject() instanceof ContactRule rule) {
            rule.apply(contact, 1, layerOf(contact.bodyB(), contact.partB()));
        }
        if (contact.partB().userObject() instanceof ContactRule rule) {
            rule.apply(contact, -1, layerOf(contact.bodyA(), contact.partA()));
        }
    }

    Part on(Part part) {
        return part.modifiesContacts(true).userObject(this);
    }

    private static int layerOf(Body body, Part part) {
        Integer own = part.layer();
        return own == null ? body.layer() : own;
    }

    private void apply(Contact contact, int side, int otherLayer) {
        for (int i = 0; (otherLayer & mask) != 0 && i < steps.size(); i++) {
            steps.get(i).apply(contact, side);
        }
    }

    private ContactRule capped(Value impulse) {
        if (impulse.number() < 0) {
            throw impulse.mustBe("zero or more");
        }
        return setting(Contact::setMaxImpulse, impulse.number());
    }

    private ContactRule setting(ObjDoubleConsumer<Contact> setter, double value) {
        return then((contact, side) -> setter.accept(contact, value));
    }

    private ContactRule then(Step step) {
        return new ContactRule(
                mask, Stream.concat(steps.stream(), Stream.of(step)).collect(Collectors.toList()));
    }
}
