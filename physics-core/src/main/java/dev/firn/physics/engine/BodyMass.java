package dev.firn.physics.engine;

import dev.firn.physics.math.Mat3;
import dev.firn.physics.math.Transform;
import dev.firn.physics.math.Vec3;
import dev.firn.physics.shape.Box;
import dev.firn.physics.shape.Composite;
import dev.firn.physics.shape.Geometry;
import dev.firn.physics.shape.Grid;
import dev.firn.physics.shape.HalfSpace;
import dev.firn.physics.shape.MassData;
import dev.firn.physics.shape.MassSums;
import dev.firn.physics.shape.Surface;
import dev.firn.physics.snapshot.Table;
import dev.firn.physics.state.Bodies;
import dev.firn.physics.state.Colliders;
import dev.firn.physics.state.Compounds;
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
    private final Compounds compounds;
    private final OuterRadius outerRadius;
    private final MassSums sums = new MassSums();
    private final MassData data = new MassData();
    private final Transform pose = new Transform();
    private final Vec3 center = new Vec3();
    private final Vec3 vector = new Vec3();
    private final Mat3 inertia = new Mat3();

    BodyMass(WorldState state) {
        bodies = state.bodies;
        colliders = state.colliders;
        compounds = state.compounds;
        outerRadius = new OuterRadius(state);
    }

    public static double checked(double mass) {
        return Require.within("mass", Require.positive("mass", mass), LEAST, GREATEST);
    }

    /** Refuses a shape without a volume on a body that needs one. */
    public static void requireVolumes(BodySpec spec) {
        for (PartSpec part : spec.parts) {
            requireVolume(part, spec);
        }
    }

    static void requireVolume(PartSpec part, BodySpec spec) {
        if (spec.is(Bodies.DYNAMIC)) {
            requireSolid(part.geometry);
        }
        requireCanBeWater(part.geometry, spec.waterDensity > 0 && part.isSensor(spec));
    }

    static void requireCanBeWater(Geometry geometry, boolean isWater) {
        if (isWater && geometry instanceof Composite) {
            throw new IllegalArgumentException(
                    "water cannot be a mesh or a heightfield, which has no inside, nor a grid; give it convex shapes");
        }
    }

    /** Sensors weigh nothing, unless the body has no other parts. A body of empty grids weighs as much as one cell. */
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
                sum.add(part.geometry
                        .weigh(Objects.requireNonNullElse(part.density, spec.density), piece)
                        .transform(part.pose));
            }
        }
        for (PartSpec part : spec.parts) {
            if (sum.mass == 0 && part.geometry instanceof Grid grid) {
                double half = grid.palette.cellSize / 2;
                new Box(half, half, half).weigh(spec.density, sum);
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
            requireSolid(colliders.geometry(collider));
        }
        checked(bodies.getFloat(body, Bodies.MASS));
    }

    private static void requireSolid(Geometry geometry) {
        if (geometry instanceof Surface) {
            throw new IllegalArgumentException("a dynamic body cannot have a mesh or a heightfield; make it static or"
                    + " kinematic, or turn the mesh into convex parts with decomposeConvex");
        }
        if (geometry instanceof HalfSpace) {
            throw new IllegalArgumentException(
                    "a dynamic body cannot have a plane; make it static or kinematic, or use a box");
        }
    }

    /** Refuses an edit that would make a dynamic body this much heavier, if that is too heavy. */
    void requireRoomFor(int body, double kilograms) {
        if (bodies.is(body, Bodies.DYNAMIC) && !bodies.is(body, Bodies.GIVEN_MASS)) {
            checked(bodies.getFloat(body, Bodies.MASS) + Math.max(LEAST, kilograms));
        }
    }

    void store(int body, MassData given) {
        bodies.setFloat(body, Bodies.MASS, given.mass);
        bodies.setVector(body, Bodies.MASS_CENTER, given.center);
        storeInertia(body, given.inertia);
    }

    /** Adds a compound's part to its sums and its inner radius, or with a sign of −1 takes it from the sums. */
    void count(int collider, int sign) {
        int body = colliders.body(collider);
        int compound = compounds.of(body);
        int column = colliders.isSensor(collider) ? Compounds.SENSOR_MASS : Compounds.SOLID_MASS;
        double before = compounds.getDouble(compound, column);
        sums.add(compounds, compound, column, weigh(collider), sign);
        if (compounds.getDouble(compound, column) < Tolerances.LEAST_REMAINING_MASS * before) {
            compounds.setInt(compound, Compounds.REMOVALS_LEFT, 0);
        }
        if (sign < 0) {
            compounds.addInt(compound, Compounds.REMOVALS_LEFT, -1);
        } else {
            bodies.setFloat(
                    body,
                    Bodies.INNER_RADIUS,
                    Math.min(
                            bodies.getFloat(body, Bodies.INNER_RADIUS),
                            colliders.geometry(collider).innerRadius()));
        }
    }

    /** Works out a compound's sums and inner radius from all its parts. Doing so after as many removals as it has parts costs each little. */
    void recount(int body) {
        int compound = compounds.of(body);
        MassSums.clear(compounds, compound, Compounds.SOLID_MASS);
        MassSums.clear(compounds, compound, Compounds.SENSOR_MASS);
        if (compounds.partCount(body) > 0) {
            bodies.setFloat(body, Bodies.INNER_RADIUS, Float.MAX_VALUE);
        }
        for (int collider = colliders.firstOf(body); collider != Table.NONE; collider = colliders.next(collider)) {
            count(collider, 1);
        }
        compounds.setInt(compound, Compounds.REMOVALS_LEFT, compounds.partCount(body) / 2);
    }

    /** Catches up with edits, in all that the user did not give. A body whose parts weigh nothing keeps what it had. */
    void followParts(int body) {
        if (bodies.isCompound(body)) {
            if (compounds.getInt(compounds.of(body), Compounds.REMOVALS_LEFT) < 0) {
                recount(body);
            }
            boolean anySolid = compounds.sensorCount(body) < compounds.partCount(body);
            MassSums.read(compounds, compounds.of(body), anySolid ? Compounds.SOLID_MASS : Compounds.SENSOR_MASS, data);
        } else {
            weigh(colliders.firstOf(body));
        }
        if (data.mass > 0 && bodies.is(body, Bodies.GIVEN_MASS) && bodies.getFloat(body, Bodies.MASS) > 0) {
            data.scale(bodies.getFloat(body, Bodies.MASS) / data.mass);
        }
        if (bodies.is(body, Bodies.GIVEN_CENTER)) {
            bodies.getVector(body, Bodies.MASS_CENTER, data.center);
        }
        if (bodies.is(body, Bodies.GIVEN_INERTIA)) {
            bodies.getSymmetric(body, Bodies.INERTIA, data.inertia);
        }
        if (data.mass >= LEAST) {
            store(body, data);
        }
    }

    private MassData weigh(int collider) {
        colliders.localPose(collider, pose).rotation.normalize();
        return colliders
                .geometry(collider)
                .weigh(colliders.getFloat(collider, Colliders.DENSITY), data)
                .transform(pose);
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
        if (!bodies.isCompound(body)) {
            int collider = colliders.firstOf(body);
            double offset =
                    colliders.localCenter(collider, pose, vector).sub(center).length();
            colliders.setFloat(collider, Colliders.OFFSET, offset);
            bodies.setFloat(
                    body, Bodies.INNER_RADIUS, colliders.geometry(collider).innerRadius());
            bodies.setFloat(
                    body,
                    Bodies.OUTER_RADIUS,
                    offset + colliders.geometry(collider).outerRadius());
        } else if (compounds.partCount(body) > 0) {
            bodies.setFloat(body, Bodies.OUTER_RADIUS, outerRadius.of(compounds.of(body), center));
        }
    }

    void storeInertia(int body, Mat3 tensor) {
        double spread = Math.abs(tensor.xx - tensor.yy)
                + Math.abs(tensor.xx - tensor.zz)
                + (Math.abs(tensor.xy) + Math.abs(tensor.xz) + Math.abs(tensor.yz));
        bodies.setFlag(body, Bodies.ISOTROPIC, spread <= Tolerances.ISOTROPY_SHARE * tensor.xx);
        bodies.setSymmetric(body, Bodies.INERTIA, tensor);
        bodies.setSymmetric(body, Bodies.INVERSE_INERTIA, inertia.set(tensor).invertSymmetric());
    }
}
