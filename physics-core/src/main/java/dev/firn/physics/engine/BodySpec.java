package dev.firn.physics.engine;

import dev.firn.physics.math.Mat3;
import dev.firn.physics.math.Transform;
import dev.firn.physics.math.Vec3;
import dev.firn.physics.state.Bodies;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a body is made from; the columns of {@link Bodies} give the meanings. Not changed once it is shared. */
public final class BodySpec {
    public int flags = Bodies.ENABLED | Bodies.GYROSCOPIC | Bodies.MAY_SLEEP;
    public List<PartSpec> parts = List.of();

    /** The parts' ids in rising order, or null to count from 0. */
    public int @Nullable [] partIds;

    public final Transform pose = new Transform();
    public final Vec3 velocity = new Vec3();
    public final Vec3 spin = new Vec3();
    public double density = 1000;
    public double mass;
    public final Vec3 massCenter = new Vec3();
    public final Mat3 inertia = new Mat3();
    public double friction = 0.6;
    public double restitution;
    public double rolling;
    public int frictionRule;
    public int restitutionRule;
    public final Vec3 surfaceVelocity = new Vec3();
    public final Vec3 solidSide = new Vec3();
    public double waterDensity;
    public double waterDrag;
    public double linearDamping;
    public double angularDamping;
    public double gravityScale = 1;
    public double sleepSpeed = -1;
    public double strength;
    public int layer = 1;
    public int mask = -1;

    public BodySpec copy() {
        BodySpec copy = new BodySpec();
        copy.flags = flags;
        copy.parts = parts;
        copy.partIds = partIds;
        copy.pose.set(pose);
        copy.velocity.set(velocity);
        copy.spin.set(spin);
        copy.density = density;
        copy.mass = mass;
        copy.massCenter.set(massCenter);
        copy.inertia.set(inertia);
        copy.friction = friction;
        copy.restitution = restitution;
        copy.rolling = rolling;
        copy.frictionRule = frictionRule;
        copy.restitutionRule = restitutionRule;
        copy.surfaceVelocity.set(surfaceVelocity);
        copy.solidSide.set(solidSide);
        copy.waterDensity = waterDensity;
        copy.waterDrag = waterDrag;
        copy.linearDamping = linearDamping;
        copy.angularDamping = angularDamping;
        copy.gravityScale = gravityScale;
        copy.sleepSpeed = sleepSpeed;
        copy.strength = strength;
        copy.layer = layer;
        copy.mask = mask;
        return copy;
    }

    public boolean is(int anyOfFlags) {
        return (flags & anyOfFlags) != 0;
    }

    public void setFlag(int flag, boolean on) {
        flags = on ? flags | flag : flags & ~flag;
    }
}
