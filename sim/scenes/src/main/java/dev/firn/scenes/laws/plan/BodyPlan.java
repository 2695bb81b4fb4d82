package dev.firn.scenes.laws.plan;

import dev.firn.physics.AxisLock;
import dev.firn.physics.BodyType;
import dev.firn.physics.math.Quat;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/** A body of a {@link WorldPlan}. Its fields are the keys of a scene file. */
public final class BodyPlan {
    public final String name;
    public final List<PartPlan> parts;
    public final Set<AxisLock> locks = EnumSet.noneOf(AxisLock.class);
    public BodyType type = BodyType.DYNAMIC;
    public Xyz position = Xyz.ZERO;
    /** Replace it to change it: copies share it. */
    public Quat rotation = new Quat();

    public Xyz velocity = Xyz.ZERO;
    public Xyz spin = Xyz.ZERO;
    public double mass = 1;
    public @Nullable Xyz centerOfMass;
    public @Nullable Xyz inertia;
    public double friction = 0.6;
    public double restitution;
    public double rollingResistance;
    public double linearDamping;
    public double angularDamping;
    public @Nullable Double sleepSpeed;
    public int layer = 1;
    public int mask = -1;
    /** The drag of the water that it is, or null for a solid. */
    public @Nullable Double waterDrag;

    public BodyPlan(String name, List<PartPlan> parts) {
        this.name = name;
        this.parts = List.copyOf(parts);
    }

    /** A copy with another name and shape. */
    public BodyPlan copy(String newName, List<PartPlan> newParts) {
        BodyPlan copy = new BodyPlan(newName, newParts);
        copy.locks.addAll(locks);
        copy.type = type;
        copy.position = position;
        copy.rotation = rotation;
        copy.velocity = velocity;
        copy.spin = spin;
        copy.mass = mass;
        copy.centerOfMass = centerOfMass;
        copy.inertia = inertia;
        copy.friction = friction;
        copy.restitution = restitution;
        copy.rollingResistance = rollingResistance;
        copy.linearDamping = linearDamping;
        copy.angularDamping = angularDamping;
        copy.sleepSpeed = sleepSpeed;
        copy.layer = layer;
        copy.mask = mask;
        copy.waterDrag = waterDrag;
        return copy;
    }

    public boolean isDynamic() {
        return type == BodyType.DYNAMIC;
    }

    public double volume() {
        return parts.stream().mapToDouble(PartPlan::volume).sum();
    }

    /** Its centre of mass in the world, or the origin of a body that is not dynamic. */
    public Xyz center() {
        return isDynamic() ? localCenter().rotated(rotation).plus(position) : position;
    }

    /** Its centre of mass in its own frame. */
    public Xyz localCenter() {
        Xyz local = centerOfMass;
        if (local == null) {
            local = Xyz.ZERO;
            for (PartPlan part : parts) {
                local = local.plus(part.centroid(), part.volume() / volume());
            }
        }
        return local;
    }

    /** The sides of its bounds, in its own frame. */
    public Xyz sides() {
        Vector3d min = new Vector3d(Double.POSITIVE_INFINITY);
        Vector3d max = new Vector3d(Double.NEGATIVE_INFINITY);
        parts.forEach(part -> part.growBounds(min, max));
        return Xyz.of(max).minus(Xyz.of(min));
    }

    /** The longest of its {@link #sides}. */
    public double size() {
        Xyz sides = sides();
        return Math.max(sides.x(), Math.max(sides.y(), sides.z()));
    }

    /** Whether their layers let the two touch. */
    public boolean meets(BodyPlan other) {
        return (layer & other.mask) != 0 && (other.layer & mask) != 0 && waterDrag == null && other.waterDrag == null;
    }

    /** Adds the velocity of a frame that moves, and turns about a point. */
    public void carry(Xyz frameVelocity, Xyz frameSpin, Xyz pivot) {
        velocity = velocity.plus(frameVelocity).plus(frameSpin.cross(center().minus(pivot)));
        spin = spin.plus(frameSpin);
    }

    public void stop() {
        velocity = Xyz.ZERO;
        spin = Xyz.ZERO;
    }

    JsonText json(boolean enabled) {
        JsonText json = new JsonText().put("name", name).put("type", type, BodyType.DYNAMIC);
        PartPlan first = parts.get(0);
        if (parts.size() == 1 && first.position().isZero() && first.rotation().w == 1) {
            json.put("shape", first.shape());
        } else {
            json.put("parts", parts.stream().map(BodyPlan::json).collect(Collectors.toList()));
        }
        return json.put("position", position, Xyz.ZERO)
                .put("rotation", rotation, new Quat())
                .put("velocity", velocity, Xyz.ZERO)
                .put("angularVelocity", spin, Xyz.ZERO)
                .put("mass", isDynamic() ? mass : null)
                .put("centerOfMass", centerOfMass)
                .put("inertia", inertia)
                .put("friction", friction, 0.6)
                .put("restitution", restitution, 0.0)
                .put("rollingResistance", rollingResistance, 0.0)
                .put("linearDamping", linearDamping, 0.0)
                .put("angularDamping", angularDamping, 0.0)
                .put("sleepSpeed", sleepSpeed)
                .put("layer", layer, 1)
                .put("mask", mask, -1)
                .put("lock", locks, List.of())
                .put("water", waterDrag == null ? null : new JsonText().put("drag", waterDrag))
                .put("enabled", enabled, true);
    }

    private static JsonText json(PartPlan part) {
        return new JsonText()
                .put("shape", part.shape())
                .put("position", part.position(), Xyz.ZERO)
                .put("rotation", part.rotation(), new Quat());
    }
}
