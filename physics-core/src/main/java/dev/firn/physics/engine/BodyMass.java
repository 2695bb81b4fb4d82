package dev.firn.physics.engine;

import dev.firn.physics.math.Mat3;
import dev.firn.physics.math.Transform;
import dev.firn.physics.math.Vec3;
import dev.firn.physics.shape.Composite;
import dev.firn.physics.shape.Geometry;
import dev.firn.physics.shape.MassData;
import dev.firn.physics.snapshot.Table;
import dev.firn.physics.state.Bodies;
import dev.firn.physics.state.Colliders;
import dev.firn.physics.state.WorldState;
import dev.firn.physics.support.Require;
import dev.firn.physics.support.Tolerances;
import java.util.Objects;

/** Works out a body's mass from its parts, and keeps what follows from it in the body's row. */
public final class BodyMass {
    /** In kilograms. Beyond these, the squares that the solver takes no longer fit a float. */
    private static final double LEAST = 1e-9;

    private static final double GREATEST = 1e15;

    private final Bodies bodies;
    private final Colliders colliders;
    private final Transform pose = new Transform();
    private final Vec3 center = new Vec3();
    private final Vec3 vector = new Vec3();
    private final Mat3 inertia = new Mat3();

    BodyMass(WorldState state) {
        bodies = state.bodies;
        colliders = state.colliders;
    }

    public static double checked(double mass) {
        return Require.within("mass", Require.positive("mass", mass), LEAST, GREATEST);
    }

    /** Refuses a shape without a volume on a body that needs one. */
    public static void requireVolumes(BodySpec spec) {
        for (PartSpec part : spec.parts) {
            if (spec.is(Bodies.DYNAMIC)) {
                requireConvex(part.geometry);
            }
            if (spec.waterDensity > 0 && part.isSensor(spec) && part.geometry instanceof Composite) {
                throw new IllegalArgumentException(
                        "water cannot be a mesh or a heightfield, which has no inside; give it convex shapes");
            }
        }
    }

    /** Sensors weigh nothing, unless the body has no other parts. */
    static MassData of(BodySpec spec) {
        requireVolumes(spec);
        boolean anySolid = false;
        for (PartSpec part : spec.parts) {
            anySolid |= !part.isSensor(spec);
        }
        MassData sum = new MassData();
        MassData piece = new MassData();
        for (PartSpec part : spec.parts) {
            if (!anySolid || !part.isSensor(spec)) {
                part.geometry.massData(piece);
                sum.add(piece.scale(Objects.requireNonNullElse(part.density, spec.density))
                        .transform(part.pose));
            }
        }
        if (spec.is(Bodies.GIVEN_MASS) && sum.mass > 0) {
            sum.scale(spec.mass / sum.mass);
        }
        if (spec.is(Bodies.GIVEN_CENTER)) {
            sum.center.set(spec.massCenter);
        }
        if (spec.is(Bodies.GIVEN_INERTIA)) {
            sum.inertia.set(spec.inertia);
        }
        if (spec.is(Bodies.DYNAMIC)) {
            checked(sum.mass);
        }
        return sum;
    }

    /** Refuses a body that cannot become dynamic. */
    void requireCanBeDynamic(int body) {
        for (int collider = colliders.firstOf(body); collider != Table.NONE; collider = colliders.next(collider)) {
            requireConvex(colliders.geometry(collider));
        }
        checked(bodies.getFloat(body, Bodies.MASS));
    }

    private static void requireConvex(Geometry geometry) {
        if (geometry instanceof Composite) {
            throw new IllegalArgumentException("a dynamic body cannot have a mesh or a heightfield; make it static or"
                    + " kinematic, or turn the mesh into convex parts with decomposeConvex");
        }
    }

    void store(int body, MassData data) {
        bodies.setFloat(body, Bodies.MASS, data.mass);
        bodies.setVector(body, Bodies.MASS_CENTER, data.center);
        storeInertia(body, data.inertia);
    }

    /** The inertia scales with the mass. */
    void setMass(int body, double mass) {
        double old = bodies.getFloat(body, Bodies.MASS);
        storeInertia(body, bodies.getSymmetric(body, Bodies.INERTIA, inertia).scale(old > 0 ? mass / old : 1));
        bodies.setFloat(body, Bodies.MASS, mass);
        bodies.setFlag(body, Bodies.GIVEN_MASS, true);
    }

    /**
     * Picks the point that the body turns about, and measures its parts from there. A body that is not dynamic turns
     * about its origin, unless it was given a centre.
     */
    void recenter(int body) {
        bodies.getVector(body, Bodies.MASS_CENTER, center);
        bodies.setVector(
                body,
                Bodies.LOCAL_CENTER,
                bodies.is(body, Bodies.DYNAMIC | Bodies.GIVEN_CENTER) ? center : center.zero());
        bodies.place(body, bodies.pose(body, pose), vector);
        double inner = Float.MAX_VALUE;
        double outer = 0;
        for (int collider = colliders.firstOf(body); collider != Table.NONE; collider = colliders.next(collider)) {
            Geometry geometry = colliders.geometry(collider);
            double offset = geometry.center(vector)
                    .transform(colliders.localPose(collider, pose))
                    .sub(center)
                    .length();
            colliders.setFloat(collider, Colliders.OFFSET, offset);
            inner = Math.min(inner, geometry.innerRadius());
            outer = Math.max(outer, offset + geometry.outerRadius());
        }
        bodies.setFloat(body, Bodies.INNER_RADIUS, inner);
        bodies.setFloat(body, Bodies.OUTER_RADIUS, outer);
    }

    private void storeInertia(int body, Mat3 tensor) {
        double spread = Math.abs(tensor.xx - tensor.yy)
                + Math.abs(tensor.xx - tensor.zz)
                + (Math.abs(tensor.xy) + Math.abs(tensor.xz) + Math.abs(tensor.yz));
        bodies.setFlag(body, Bodies.ISOTROPIC, spread <= Tolerances.ISOTROPY_SHARE * tensor.xx);
        bodies.setSymmetric(body, Bodies.INERTIA, tensor);
        bodies.setSymmetric(body, Bodies.INVERSE_INERTIA, inertia.set(tensor).invertSymmetric());
    }
}
