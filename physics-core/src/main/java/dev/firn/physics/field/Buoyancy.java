package dev.firn.physics.field;

import dev.firn.physics.grid.Displacement;
import dev.firn.physics.math.Mat3;
import dev.firn.physics.math.Scalars;
import dev.firn.physics.math.Transform;
import dev.firn.physics.math.Vec3;
import dev.firn.physics.shape.Convex;
import dev.firn.physics.shape.Cuboid;
import dev.firn.physics.shape.Grid;
import dev.firn.physics.shape.MassData;
import dev.firn.physics.shape.SubmergedVolume;
import dev.firn.physics.snapshot.IntList;
import dev.firn.physics.snapshot.Table;
import dev.firn.physics.state.AddedMasses;
import dev.firn.physics.state.Bodies;
import dev.firn.physics.state.Colliders;
import dev.firn.physics.state.Contacts;
import dev.firn.physics.state.WorldState;
import dev.firn.physics.support.Aabb;
import dev.firn.physics.support.Tolerances;
import java.util.Arrays;

/**
 * Buoyancy and drag. The lift is ρ V g at the centre of buoyancy, and the drag is c ρ (flow − v) over the submerged volume V. A water volume is a sensor. Its surface is level, at its highest point against gravity.
 */
public final class Buoyancy {
    private final Bodies bodies;
    private final Colliders colliders;
    private final Contacts contacts;
    private final AddedMasses addedMasses;
    private final double tickSeconds;
    private final Vec3 up = new Vec3();
    private double gravity;
    private final Displacement displacement = new Displacement();
    private final Cuboid cuboid = new Cuboid();
    private final Aabb box = new Aabb();
    private final Vec3 localUp = new Vec3();
    private final Transform gridPose = new Transform();

    private final SubmergedVolume submerged = new SubmergedVolume();
    private final MassData shapeMass = new MassData();
    private final Transform bodyPose = new Transform();
    private final Transform pose = new Transform();
    private final Vec3 vector = new Vec3();
    private final Vec3 arm = new Vec3();
    private final Vec3 spin = new Vec3();
    private final Vec3 flow = new Vec3();
    private final Vec3 force = new Vec3();
    private final Vec3 torque = new Vec3();
    private final Mat3 inertia = new Mat3();
    private final Mat3 axes = new Mat3();

    /** By body: the last call that pushed it. */
    private long[] pushedIn = {};

    private long call;

    /** From this place in the awake list on, bodies have not been looked at. */
    private int firstWoken;

    /** Sums over one body's parts: kilograms of water displaced, and the same per metre of depth. */
    private double displaced;

    private double displacedPerMetre;

    /** How far under the surface its lowest point is. */
    private double draught;

    /** The drag, spread over the body as a mass is, in kg/s. It is in world axes, from the centre of mass. */
    private final MassData drag = new MassData();

    public Buoyancy(WorldState state) {
        bodies = state.bodies;
        colliders = state.colliders;
        contacts = state.contacts;
        addedMasses = state.addedMasses;
        tickSeconds = state.stepSettings.tickSeconds();
    }

    /** The pairs are those of the first bodies of the awake list. The rest have woken since. */
    public void apply(IntList sensorPairs, int awakeWithPairs) {
        addedMasses.clear();
        gravity = bodies.gravity(up).negate().normalize();
        if (gravity == 0) {
            up.set(0, 1, 0);
        }
        if (!sensorPairs.isEmpty() && pushedIn.length < bodies.rows()) {
            pushedIn = Arrays.copyOf(pushedIn, 2 * bodies.rows());
        }
        firstWoken = awakeWithPairs;
        call++;
        for (int i = 0; i < sensorPairs.size(); i++) {
            int pair = sensorPairs.get(i);
            int body = contacts.bodyB(pair);
            if (contacts.isInWater(pair)
                    && bodies.is(body, Bodies.DYNAMIC)
                    && bodies.isAwake(body)
                    && bodies.getInt(body, Bodies.AWAKE_PLACE) < firstWoken
                    && pushedIn[body] != call) {
                pushedIn[body] = call;
                push(body);
            }
        }
        applyToWoken();
    }

    /** A float that is struck in its sleep is borne up in that very tick. */
    public void applyToWoken() {
        for (; firstWoken < bodies.awake.size(); firstWoken++) {
            if (bodies.isDynamic(bodies.awake.get(firstWoken))) {
                push(bodies.awake.get(firstWoken));
            }
        }
    }

    /**
     * Lift is a spring in the draught, and drag is a damper. Both are integrated by implicit Euler, so that a light
     * float is stable.
     */
    private void push(int body) {
        displaced = 0;
        displacedPerMetre = 0;
        draught = Tolerances.TINY;
        drag.clear();
        force.zero();
        torque.zero();
        for (int collider = colliders.firstPairedOf(body);
                collider != Table.NONE;
                collider = colliders.nextPaired(collider)) {
            immerse(body, collider);
        }
        if (displaced == 0) {
            return;
        }
        double mass = bodies.getFloat(body, Bodies.MASS);
        double damping = drag.mass * tickSeconds / mass;
        double rise = bodies.getVector(body, Bodies.VELOCITY, vector).dot(up);
        double climb = (rise + gravity * (displaced / mass - 1) * tickSeconds) * tickSeconds;
        // The lift ends at the surface. A whole tick of it would throw a cork higher than it fell from.
        double fadingPerMetre = climb > draught ? displaced * (1 / draught - 1 / climb) : 0;
        double spring = gravity * Scalars.max(displacedPerMetre, fadingPerMetre) * tickSeconds * tickSeconds / mass;
        force.addScaled(up, gravity * displaced - spring * mass * rise / tickSeconds);

        bodies.pose(body, bodyPose);
        bodies.getVector(body, Bodies.ANGULAR_VELOCITY, vector)
                .rotateBack(bodyPose.rotation)
                .transform(bodies.getSymmetric(body, Bodies.INERTIA, inertia).scale(spring / tickSeconds))
                .rotate(bodyPose.rotation);
        torque.sub(vector);

        double turningDamping = greatestTurningRate(body) * tickSeconds;
        // The spring acts along up alone. This is the least diagonal mass that bounds it.
        vector.set(Math.abs(up.x), Math.abs(up.y), Math.abs(up.z));
        vector.scale(spring * (vector.x + vector.y + vector.z));
        addedMasses.set(
                body, vector.set(damping + vector.x, damping + vector.y, damping + vector.z), turningDamping + spring);
        bodies.setVector(body, Bodies.FORCE, force.add(bodies.getVector(body, Bodies.FORCE, vector)));
        bodies.setVector(body, Bodies.TORQUE, torque.add(bodies.getVector(body, Bodies.TORQUE, vector)));
    }

    /** A bound on the eigenvalues of I⁻¹ D, for the drag's moment D about the centre of mass (Wolkowicz and Styan, 1980). */
    private double greatestTurningRate(int body) {
        Mat3 moment = drag.inertia.addPointMass(drag.mass, drag.center);
        bodies.inverseInertia(body, axes.setRotation(bodyPose.rotation), inertia);
        double trace = traceOfProduct(inertia, moment);
        double traceOfSquare = traceOfProduct(inertia, axes.set(inertia).rotateSymmetric(moment));
        return trace / 3 + Math.sqrt(Scalars.max(0, 2 * (traceOfSquare - trace * trace / 3) / 3));
    }

    /** Of two symmetric matrices. */
    private static double traceOfProduct(Mat3 a, Mat3 b) {
        return a.xx * b.xx + a.yy * b.yy + a.zz * b.zz + 2 * (a.xy * b.xy + a.xz * b.xz + a.yz * b.yz);
    }

    /** Where waters overlap, a part is in the one with the highest surface. */
    private void immerse(int body, int collider) {
        int water = Table.NONE;
        double level = Double.NEGATIVE_INFINITY;
        for (int edge = contacts.firstEdge(collider); edge != Table.NONE; edge = contacts.nextEdge(edge)) {
            int pair = Contacts.contactOf(edge);
            if (contacts.isInWater(pair)
                    && contacts.colliderB(pair) == collider
                    && surfaceOf(contacts.colliderA(pair)) > level) {
                water = contacts.bodyA(pair);
                level = surfaceOf(contacts.colliderA(pair));
            }
        }
        if (water == Table.NONE) {
            return;
        }
        colliders.poseAt(collider, bodies.pose(body, bodyPose), pose);
        localUp.set(up).rotateBack(pose.rotation);
        if (!(colliders.geometry(collider) instanceof Grid grid)) {
            immerse(body, (Convex) colliders.geometry(collider), water, level);
            return;
        }
        gridPose.set(pose);
        for (int i = 0, count = displacement.find(grid, localUp, level - pose.position.dot(up)); i < count; i++) {
            displacement.box(i, box);
            cuboid.resize(vector.setDifference(box.max, box.min).scale(0.5));
            pose.set(gridPose).position.set(vector).add(box.min).transform(gridPose);
            immerse(body, cuboid, water, level);
        }
    }

    /** A shape that is at {@link #pose}. */
    private void immerse(int body, Convex shape, int water, double level) {
        submerged.measure(shape, localUp, level - pose.position.dot(up));
        if (submerged.share == 0) {
            return;
        }
        draught = Scalars.max(draught, level - pose.position.dot(up) + shape.extent(vector.setScaled(localUp, -1)));
        shape.massData(shapeMass);
        double full = shapeMass.mass * bodies.getFloat(water, Bodies.WATER_DENSITY);
        double own = full * submerged.share;
        displaced += own;
        displacedPerMetre += full * submerged.sharePerMetre;
        arm.set(submerged.centroid).transform(pose).sub(bodies.getPoint(body, Bodies.CENTER, vector));
        torque.addCross(arm, vector.setScaled(up, gravity * own));
        addDrag(body, water, own * bodies.getFloat(water, Bodies.WATER_DRAG));
    }

    /** Of the part that was just measured. Its wet share is taken to have the whole part's radii of gyration. */
    private void addDrag(int body, int water, double rate) {
        shapeMass.center.set(submerged.centroid);
        shapeMass.scale(rate / shapeMass.mass).transform(pose);
        bodies.getVector(body, Bodies.ANGULAR_VELOCITY, spin);
        bodies.getVector(water, Bodies.SURFACE_VELOCITY, flow)
                .rotate(bodies.pose(water, pose).rotation)
                .sub(bodies.getVector(body, Bodies.VELOCITY, vector).addCross(spin, arm))
                .scale(rate);
        force.add(flow);
        torque.addCross(arm, flow).sub(spin.transform(shapeMass.inertia));
        shapeMass.center.set(arm);
        drag.add(shapeMass);
    }

    private double surfaceOf(int water) {
        colliders.poseAt(water, bodies.pose(colliders.body(water), bodyPose), pose);
        double extent =
                ((Convex) colliders.geometry(water)).extent(vector.set(up).rotateBack(pose.rotation));
        return pose.position.dot(up) + extent;
    }
}
