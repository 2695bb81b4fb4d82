package dev.firn.character.actor;

import dev.firn.character.state.Count;
import dev.firn.character.state.Flag;
import dev.firn.character.state.Ledger;
import dev.firn.character.state.Real;
import dev.firn.physics.Body;
import dev.firn.physics.BodyType;
import dev.firn.physics.Hit;
import dev.firn.physics.World;
import dev.firn.physics.math.Transform;
import dev.firn.physics.math.Trig;
import dev.firn.physics.math.Vec3;

/** The ground under an actor, and how it carries the actor if it moves. */
final class GroundContact {
    private final World world;
    private final Flag grounded;
    final Vec3 normal;

    /** The id of the moving body that is stood on, plus one; 0 if there is none. */
    private final Count platform;

    /** Where the feet were in that body's frame, and which way it faced. */
    private final Vec3 anchor;

    private final Real platformYaw;

    /** The velocity of the point that is stood on. */
    final Vec3 velocity;

    private final Transform frame = new Transform();
    private final Vec3 arm = new Vec3();
    private final Vec3 spin = new Vec3();

    GroundContact(World world, Ledger ledger) {
        this.world = world;
        grounded = ledger.flag();
        normal = ledger.vector().set(0, 1, 0);
        platform = ledger.count();
        anchor = ledger.vector();
        platformYaw = ledger.real();
        velocity = ledger.vector();
    }

    boolean isGrounded() {
        return grounded.get();
    }

    void leave() {
        grounded.set(false);
        normal.set(0, 1, 0);
        platform.value = 0;
        velocity.zero();
    }

    void standOn(Hit ground, Vec3 feet) {
        leave();
        grounded.set(true);
        ground.normal(normal);
        Body body = ground.body();
        if (body.type() != BodyType.STATIC) {
            platform.value = body.id() + 1;
            anchor.set(feet).transformBack(frameOf(body));
            platformYaw.value = frame.rotation.yaw();
            body.velocity(velocity)
                    .addCross(
                            body.angularVelocity(spin),
                            body.centerOfMass(arm).negate().add(feet));
        }
    }

    /** Writes how far the ground has carried the feet since it was stood on, and returns how far it has turned them. */
    double ride(Vec3 feet, Vec3 shift) {
        Body body = platform.value == 0 ? null : world.body(platform.value - 1);
        shift.zero();
        if (body == null || !body.isEnabled()) {
            return 0;
        }
        shift.set(anchor).transform(frameOf(body)).sub(feet);
        // A displacement that the platform's speed does not explain is a teleport, or another body with a reused id.
        if (shift.length() > 0.5 + 2 * velocity.length() / world.settings().tickRate()) {
            shift.zero();
            return 0;
        }
        return Trig.wrap(frame.rotation.yaw() - platformYaw.value);
    }

    private Transform frameOf(Body body) {
        body.position(frame.position);
        body.rotation(frame.rotation).normalize();
        return frame;
    }
}
