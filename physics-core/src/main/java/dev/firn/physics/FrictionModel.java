package dev.firn.physics;

/** How the friction of a contact is shared between its two sliding directions. */
public enum FrictionModel {
    /** One limit on the whole sideways force, so that a slide ends after the same distance on every heading. */
    ELLIPTICAL,

    /** A limit along each of two axes, as many older engines have. A diagonal slide meets √2 times the friction. */
    BOX
}
