package dev.firn.character.balance;

import dev.firn.character.state.Ledger;
import dev.firn.physics.Body;
import dev.firn.physics.Hit;
import dev.firn.physics.World;
import dev.firn.physics.math.Quat;
import dev.firn.physics.math.Vec3;

/** The slope and the motion of what is under the feet. While they touch nothing, it keeps what they last felt. */
final class Ground {
    /** The cosine of the steepest slope that counts as ground. */
    private static final double STEEPEST = 0.5;

    /** The lag, in seconds, of the filters that keep a footfall out of the slope and the acceleration. */
    private static final double SMOOTHING = 0.1;

    final Vec3 normal;

    /** Of the point {@link #reference}. */
    final Vec3 velocity;

    final Vec3 acceleration;
    final Vec3 spin;
    private final Vec3 reference;

    /** The velocity through a low-pass filter, which trails it by acceleration × lag. */
    private final Vec3 lateVelocity;

    private final double tickSeconds;
    private final Vec3 normalSum = new Vec3();
    private final Vec3 velocitySum = new Vec3();
    private final Vec3 spinSum = new Vec3();
    private double weightSum;
    private final Vec3 vector = new Vec3();
    private final Vec3 motion = new Vec3();
    private final Quat turn = new Quat();

    Ground(World world, Ledger ledger) {
        tickSeconds = 1 / world.settings().tickRate();
        normal = ledger.vector().set(0, 1, 0);
        velocity = ledger.vector();
        acceleration = ledger.vector();
        spin = ledger.vector();
        reference = ledger.vector();
        lateVelocity = ledger.vector();
    }

    boolean isFooting(Hit hit) {
        return hit.normal(vector).y > STEEPEST;
    }

    /** Takes the slope and the motion from a ray's hit, with no lag. */
    void adopt(Hit hit) {
        open(hit.point(vector));
        feel(hit, 1);
        normal.set(0, 1, 0);
        if (isFooting(hit)) {
            hit.normal(normal);
        }
        lateVelocity.set(velocitySum);
        close();
    }

    /** Begins a tick's measurement, which is of the ground's velocity at this point. */
    void open(Vec3 point) {
        reference.set(point);
        normalSum.zero();
        velocitySum.zero();
        spinSum.zero();
        weightSum = 0;
    }

    /** Counts a contact, by the share of the load that it bears. */
    void feel(Hit hit, double weight) {
        Body body = hit.body();
        normalSum.addScaled(hit.normal(vector), weight);
        velocitySum.addScaled(body.velocityAt(reference, vector), weight);
        velocitySum.addScaled(body.surfaceVelocity(vector).rotate(body.rotation(turn)), weight);
        spinSum.addScaled(body.angularVelocity(vector), weight);
        weightSum += weight;
    }

    /** Ends the measurement. */
    void close() {
        double blend = tickSeconds / SMOOTHING;
        if (weightSum > 0) {
            velocity.setScaled(velocitySum, 1 / weightSum);
            spin.setScaled(spinSum, 1 / weightSum);
            normal.setLerp(normal, normalSum.scale(1 / weightSum), blend).normalize();
        }
        acceleration.setDifference(velocity, lateVelocity).scale(1 / SMOOTHING);
        lateVelocity.setLerp(lateVelocity, velocity, blend);
    }

    /** Writes the ground's velocity at a point. */
    Vec3 velocityAt(Vec3 point, Vec3 out) {
        vector.setDifference(point, reference);
        return out.set(velocity).addCross(spin, vector);
    }

    /** Moves a point as the ground moves in one tick. */
    void carry(Vec3 point) {
        point.addScaled(velocityAt(point, motion), tickSeconds);
    }

    /** How far the ground turns about Y in one tick. */
    double yawPerTick() {
        return spin.y * tickSeconds;
    }

    /** The height, over or under a point, of the plane that has the ground's slope and goes through {@code origin}. */
    double heightAt(Vec3 point, Vec3 origin) {
        return origin.y + riseOver(point.x - origin.x, point.z - origin.z);
    }

    /** How far the ground rises over a level displacement. */
    double riseOver(double x, double z) {
        return -(normal.x * x + normal.z * z) / normal.y;
    }

    /** Tips a level rotation on to the slope. */
    Quat tilt(Quat level) {
        return level.setProduct(turn.setBetween(vector.set(0, 1, 0), normal), level);
    }
}
