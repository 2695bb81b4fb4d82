package dev.firn.scenes.laws;

import dev.firn.physics.Body;
import dev.firn.physics.math.Mat3;
import dev.firn.physics.math.Quat;
import dev.firn.physics.math.Vec3;
import dev.firn.scenes.laws.plan.Xyz;
import java.util.List;
import java.util.stream.Collectors;
import org.joml.Matrix3d;

/** Sums over some dynamic bodies, as they are now. */
final class BodySums {
    private final List<Body> bodies;
    private final List<Mat3> inertias;
    private final Vec3 vector = new Vec3();
    private final Vec3 spinMomentum = new Vec3();
    private final Quat rotation = new Quat();

    BodySums(List<Body> bodies) {
        this.bodies = bodies;
        inertias = bodies.stream()
                .map(body -> body.massProperties().inertia(new Matrix3d()))
                .map(m -> new Mat3().setSymmetric(m.m00, m.m11, m.m22, m.m01, m.m02, m.m12))
                .collect(Collectors.toList());
    }

    double mass() {
        return bodies.stream().mapToDouble(Body::mass).sum();
    }

    double kineticEnergy() {
        double twice = 0;
        for (int i = 0; i < bodies.size(); i++) {
            Body body = bodies.get(i);
            twice += body.mass() * body.velocity(vector).lengthSquared();
            twice += spinMomentum(i).dot(body.angularVelocity(vector));
        }
        return twice / 2;
    }

    /** Σ m x. */
    Xyz moment() {
        Vec3 sum = new Vec3();
        for (Body body : bodies) {
            sum.addScaled(body.centerOfMass(vector), body.mass());
        }
        return Xyz.of(sum);
    }

    Xyz momentum() {
        Vec3 sum = new Vec3();
        for (Body body : bodies) {
            sum.addScaled(body.velocity(vector), body.mass());
        }
        return Xyz.of(sum);
    }

    /**
     * The angular momentum about the common centre of mass.
     *
     * @param gross the sum of the lengths of its terms, which cannot cancel
     */
    record Angular(Xyz net, double gross) {}

    Angular angularMomentum() {
        Vec3 center = moment().times(1 / mass()).toVec3();
        Vec3 drift = momentum().times(1 / mass()).toVec3();
        Vec3 net = new Vec3();
        Vec3 orbit = new Vec3();
        double gross = 0;
        for (int i = 0; i < bodies.size(); i++) {
            Body body = bodies.get(i);
            orbit.setCross(
                            body.centerOfMass(spinMomentum).sub(center),
                            body.velocity(vector).sub(drift))
                    .scale(body.mass());
            net.add(orbit).add(spinMomentum(i));
            gross += orbit.length() + spinMomentum.length();
        }
        return new Angular(Xyz.of(net), gross);
    }

    /** I ω, in world axes. */
    private Vec3 spinMomentum(int index) {
        bodies.get(index).rotation(rotation).normalize();
        return bodies.get(index)
                .angularVelocity(spinMomentum)
                .rotateBack(rotation)
                .transform(inertias.get(index))
                .rotate(rotation);
    }
}
