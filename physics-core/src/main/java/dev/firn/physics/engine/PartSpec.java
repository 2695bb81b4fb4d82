package dev.firn.physics.engine;

import dev.firn.physics.math.Transform;
import dev.firn.physics.shape.Geometry;
import dev.firn.physics.state.Bodies;
import dev.firn.physics.state.Colliders;
import org.jspecify.annotations.Nullable;

/** What one collider is made from. A value that is null comes from the body. Not changed once it is shared. */
public final class PartSpec {
    public final Geometry geometry;
    public final Transform pose = new Transform();
    public @Nullable Double density;
    public @Nullable Double friction;
    public @Nullable Double restitution;
    public @Nullable Double rolling;
    public @Nullable Integer frictionRule;
    public @Nullable Integer restitutionRule;
    public @Nullable Integer layer;
    public @Nullable Integer mask;
    public @Nullable Boolean sensor;
    public @Nullable Boolean modifiesContacts;
    /** The public object that stands for this. */
    public @Nullable Object handle;

    public PartSpec(Geometry geometry) {
        this.geometry = geometry;
    }

    public PartSpec copy() {
        return withGeometry(geometry);
    }

    public PartSpec withGeometry(Geometry other) {
        PartSpec copy = new PartSpec(other);
        copy.pose.set(pose);
        copy.density = density;
        copy.friction = friction;
        copy.restitution = restitution;
        copy.rolling = rolling;
        copy.frictionRule = frictionRule;
        copy.restitutionRule = restitutionRule;
        copy.layer = layer;
        copy.mask = mask;
        copy.sensor = sensor;
        copy.modifiesContacts = modifiesContacts;
        return copy;
    }

    /** A body's setters change its colliders, and leave the user's parts as they were given. */
    void takeOverrides(Colliders colliders, int collider) {
        layer = colliders.getInt(collider, Colliders.LAYER);
        mask = colliders.getInt(collider, Colliders.MASK);
        friction = (double) colliders.getFloat(collider, Colliders.FRICTION);
        restitution = (double) colliders.getFloat(collider, Colliders.RESTITUTION);
        rolling = (double) colliders.getFloat(collider, Colliders.ROLLING);
        sensor = colliders.isSensor(collider);
    }

    boolean isSensor(BodySpec body) {
        return sensor == null ? body.is(Bodies.SENSOR) : sensor;
    }
}
