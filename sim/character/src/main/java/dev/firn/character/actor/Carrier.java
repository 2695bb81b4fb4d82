package dev.firn.character.actor;

import dev.firn.character.state.Count;
import dev.firn.character.state.Flag;
import dev.firn.character.state.Ledger;
import dev.firn.physics.Body;
import dev.firn.physics.BodyType;
import dev.firn.physics.World;
import dev.firn.physics.math.Quat;
import dev.firn.physics.math.Transform;
import dev.firn.physics.math.Vec3;
import org.jspecify.annotations.Nullable;

/**
 * What an actor moves with: the ground that it stands on, the wall that it climbs or the water that it floats in. In the air it is the frame of what it
 * last touched, for as long as that is near. Vectors are in world axes.
 */
final class Carrier {
    /** In metres. A displacement that the body's speed does not explain by this much is a teleport, or another body with a reused id. */
    private static final double TELEPORT = 0.5;

    /** That of the point that it holds, as it was at the last update. */
    final Vec3 velocity;

    private final World world;
    private final Flag holding;

    /** The body's id, plus one; 0 if there is none. */
    private final Count id;

    private final Flag anchored;

    /** Where the feet were in that body's frame, and how it was turned. A static body needs neither. */
    private final Vec3 anchor;

    private final double[] rotation;

    /** The part of {@link #velocity} that is a conveyor's. */
    private final Vec3 belt;

    private final Transform frame = new Transform();
    private final Quat turn = new Quat();
    private final Vec3 vector = new Vec3();

    Carrier(Surroundings around, Ledger ledger) {
        world = around.world;
        holding = ledger.flag();
        id = ledger.count();
        anchored = ledger.flag();
        anchor = ledger.vector();
        rotation = ledger.reals(4);
        belt = ledger.vector();
        velocity = ledger.vector();
    }

    /** Whether it is carried. Its own velocity is then over the carrier, and otherwise through the world. */
    boolean holds() {
        return holding.get();
    }

    @Nullable
    Body body() {
        Body body = id.value == 0 ? null : world.body(id.value - 1);
        return body != null && body.isEnabled() ? body : null;
    }

    boolean is(Body body) {
        return body.id() + 1 == id.value;
    }

    /** Takes hold of a body at a surface with this normal. */
    void hold(Body body, Vec3 feet, Vec3 normal) {
        holding.set(true);
        id.value = body.id() + 1;
        if (!body.surfaceVelocity(belt).isZero()) {
            belt.rotate(frameOf(body).rotation);
            belt.addScaled(normal, -belt.dot(normal));
        }
        anchored.set(body.type() != BodyType.STATIC);
        if (!anchored.get()) {
            velocity.set(belt);
        } else {
            anchor.set(feet).transformBack(frameOf(body));
            frame.rotation.store(rotation, 0);
            followVelocity(body, feet);
        }
    }

    /** After an impulse on the body. */
    void followVelocity(Body body, Vec3 feet) {
        body.velocityAt(feet, velocity).add(belt);
    }

    /** Goes on at the carrier's velocity. */
    void letGo() {
        holding.set(false);
    }

    /** For an actor in the air: takes the frame of what it has touched. */
    void touch(Body body, Vec3 velocityThere) {
        id.value = body.id() + 1;
        velocity.set(velocityThere);
    }

    void forget() {
        holding.set(false);
        id.value = 0;
        velocity.zero();
    }

    /** Writes how far it has carried the feet in the last tick, and returns how far it has turned them about up. */
    double ride(Vec3 feet, Vec3 up, double seconds, Vec3 shift) {
        Body body = body();
        shift.setScaled(holds() ? belt : velocity, seconds);
        if (!holds() || body == null || !anchored.get()) {
            return 0;
        }
        vector.set(anchor).transform(frameOf(body)).sub(feet);
        double speed = velocity.length();
        followVelocity(body, feet);
        if (vector.length() > TELEPORT + 2 * Math.max(speed, velocity.length()) * seconds) {
            return 0;
        }
        shift.add(vector);
        return turn.setChange(turn.load(rotation, 0), frame.rotation)
                .toRotationVector(vector)
                .dot(up);
    }

    private Transform frameOf(Body body) {
        body.position(frame.position);
        body.rotation(frame.rotation).normalize();
        return frame;
    }
}
