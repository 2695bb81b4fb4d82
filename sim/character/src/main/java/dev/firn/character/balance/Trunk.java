package dev.firn.character.balance;

import dev.firn.character.ragdoll.Ragdoll;
import dev.firn.character.ragdoll.Segment;
import dev.firn.character.rig.HumanBone;
import dev.firn.physics.Body;
import dev.firn.physics.World;
import dev.firn.physics.math.Quat;
import dev.firn.physics.math.Scalars;
import dev.firn.physics.math.Vec3;
import java.util.List;
import org.joml.Matrix3d;
import org.joml.Vector3d;

/** What the whole body is doing, measured afresh in every tick. */
final class Trunk {
    final double height;
    final double weight;

    /** The unit of time: larger bodies fall more slowly. */
    final double timeScale;

    final double torque;
    final double gravity;
    final Vec3 center = new Vec3();

    /** Of the centre of mass, relative to the ground. */
    final Vec3 velocity = new Vec3();

    /**
     * The capture point: where the centre of pressure would bring the body to rest (Pratt and others, 2006; Hof, 2008).
     */
    final Vec3 capture = new Vec3();

    /** The rate at which the capture point diverges from the centre of pressure, per second. */
    double fallRate;

    /** The height of the ground under the centre of mass. */
    double floor;

    final Body pelvis;
    final Quat rotation = new Quat();
    final Vec3 spin = new Vec3();
    final Vec3 pelvisVelocity = new Vec3();

    /** The rotation that the pelvis should have. */
    final Quat upright = new Quat();

    private final List<Segment> segments;
    private final Vec3[] inertias;
    private final double mass;
    private final Vec3 momentum = new Vec3();
    private final Vec3 at = new Vec3();
    private final Vec3 motion = new Vec3();
    private final Quat turn = new Quat();

    Trunk(World world, Ragdoll ragdoll) {
        segments = ragdoll.segments();
        height = ragdoll.humanoid().height();
        mass = ragdoll.humanoid().mass();
        gravity = -world.gravity(new Vector3d()).y;
        weight = mass * gravity;
        timeScale = Math.sqrt(height / 1.8 * 9.81 / gravity);
        torque = ragdoll.greatestTorque();
        pelvis = ragdoll.segment(HumanBone.PELVIS).body();
        inertias = segments.stream()
                .map(segment -> segment.body().massProperties().inertia(new Matrix3d()))
                .map(tensor -> new Vec3(tensor.m00(), tensor.m11(), tensor.m22()))
                .toArray(Vec3[]::new);
    }

    /** Measures it in the world. Call {@link #relateTo} next. */
    void measure() {
        pelvis.rotation(rotation);
        pelvis.angularVelocity(spin);
        pelvis.velocity(pelvisVelocity);
        center.zero();
        velocity.zero();
        for (int i = 0; i < inertias.length; i++) {
            Body body = segments.get(i).body();
            center.addScaled(body.centerOfMass(at), body.mass() / mass);
            velocity.addScaled(body.velocity(motion), body.mass() / mass);
        }
        momentum.zero();
        for (int i = 0; i < inertias.length; i++) {
            Body body = segments.get(i).body();
            momentum.addCross(
                    body.centerOfMass(at).sub(center), body.velocity(motion).scale(body.mass()));
            momentum.add(body.angularVelocity(motion)
                    .rotateBack(body.rotation(turn))
                    .scale(inertias[i])
                    .rotate(turn));
        }
    }

    /** Finds the capture point over the ground, which has this height under the centre of mass. */
    void relateTo(Ground ground, double floorHeight) {
        floor = floorHeight;
        velocity.sub(ground.velocity);
        double above = Math.max(0.2 * height, center.y - floor);
        fallRate = Math.sqrt(gravity / above);
        // Angular momentum about the centre of mass becomes speed as the trunk is righted (Gong and Grizzle, 2021).
        double share = Gains.SPIN_SHARE / (mass * above);
        capture.set(
                center.x + (velocity.x - share * momentum.z) / fallRate,
                floor,
                center.z + (velocity.z + share * momentum.x) / fallRate);
        // On ground that accelerates by a, a body at rest leans a / fallRate² ahead of its centre of pressure.
        motion.set(ground.acceleration.x, 0, ground.acceleration.z).limit(Gains.MOST_LEAN * gravity);
        capture.addScaled(motion, -above / gravity);
    }

    /**
     * The ground reaction to ask of a centre of pressure, in body weights. While the centre of mass is still behind
     * it, a harder push brakes the body and draws the capture point back.
     */
    double thrustFrom(Vec3 pressure) {
        motion.set(capture.x - center.x, 0, capture.z - center.z);
        double toCapture = motion.length() / height;
        double toPressure = motion.dot(at.setDifference(pressure, center)) / (motion.length() + 1e-9) / height;
        double leverage = Scalars.ramp(toPressure, 0, Gains.THRUST_LEVER);
        double need = Scalars.ramp(toCapture - toPressure, Gains.THRUST_ONSET, Gains.THRUST_FULL);
        return 1 + Gains.THRUST * leverage * need;
    }

    /** The cosine of the pelvis's lean. */
    double uprightness() {
        return at.set(0, 1, 0).rotate(rotation).y;
    }
}
