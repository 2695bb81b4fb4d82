package dev.firn.character.actor;

import dev.firn.character.check.Check;
import dev.firn.physics.Body;
import dev.firn.physics.BodyDef;
import dev.firn.physics.Mover;
import dev.firn.physics.Part;
import dev.firn.physics.Shape;
import dev.firn.physics.Shapes;
import dev.firn.physics.World;

/** One height that an {@link Actor} can have. Each has a body of its own, so that a change allocates nothing. */
public final class Stature {
    final double height;
    final Shape capsule;
    final Mover walker;
    final Mover flier;
    final Body body;

    Stature(World world, ActorDef def, double height, Actor owner) {
        this.height = Check.within("height", height, 2 * def.radius, 1000);
        capsule = Shapes.capsule(def.radius, height / 2 - def.radius);
        walker = Mover.walking(capsule)
                .maxSlope(def.maxSlope)
                .stepHeight(def.stepHeight)
                .snapDistance(def.stepHeight);
        flier = Mover.flying(capsule);
        body = world.add(BodyDef.kinematic(Part.of(capsule).at(0, height / 2, 0))
                .placedByHand(true)
                .friction(0)
                .layer(def.layer)
                .mask(def.mask)
                .enabled(false)
                .userObject(owner));
    }

    /** From the feet to the top, in metres. */
    public double height() {
        return height;
    }
}
