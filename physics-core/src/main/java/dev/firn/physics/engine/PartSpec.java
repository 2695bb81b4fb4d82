package dev.firn.physics.engine;

import dev.firn.physics.math.Transform;
import dev.firn.physics.shape.Geometry;
import dev.firn.physics.state.Bodies;
import java.util.Objects;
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
    /** The public object that stands for this. */
    public @Nullable Object handle;

    public PartSpec(Geometry geometry) {
        this.geometry = geometry;
    }

    public PartSpec copy() {
        PartSpec copy = new PartSpec(geometry);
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
        return copy;
    }

    boolean isSensor(BodySpec body) {
        return Objects.requireNonNullElse(sensor, body.is(Bodies.SENSOR));
    }
}
