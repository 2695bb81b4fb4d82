package dev.firn.character.actor;

import dev.firn.character.check.Check;
import dev.firn.physics.Mover;
import dev.firn.physics.Part;
import dev.firn.physics.Shape;
import dev.firn.physics.Shapes;

/** One height that an {@link Actor} can have. It is prepared beforehand, so that a change allocates nothing. */
public final class Stature {
    final double height;
    final Shape capsule;
    final Mover walker;
    final Mover flier;

    /** Its user object is the actor, whatever the user makes the body's. */
    final Part part;

    Stature(ActorDef def, double height, Actor owner) {
        this.height = Check.within("height", height, 2 * def.radius, 1000);
        capsule = Shapes.capsule(def.radius, height / 2 - def.radius);
        walker = Mover.walking(capsule)
                .maxSlope(def.maxSlope)
                .stepHeight(def.stepHeight)
                .snapDistance(def.stepHeight);
        flier = Mover.flying(capsule);
        part = Part.of(capsule).at(0, height / 2, 0).userObject(owner);
    }

    /** From the feet to the top, in metres. */
    public double height() {
        return height;
    }
}
