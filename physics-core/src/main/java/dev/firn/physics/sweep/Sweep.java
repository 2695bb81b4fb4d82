package dev.firn.physics.sweep;

import dev.firn.physics.math.Quat;
import dev.firn.physics.math.Scalars;
import dev.firn.physics.math.Transform;
import dev.firn.physics.math.Vec3;
import dev.firn.physics.shape.Box;
import dev.firn.physics.shape.Geometry;
import dev.firn.physics.shape.Sphere;
import dev.firn.physics.state.Bodies;
import dev.firn.physics.state.BodyTimes;
import dev.firn.physics.state.Colliders;
import dev.firn.physics.state.WorldState;
import dev.firn.physics.support.Aabb;
import dev.firn.physics.support.Tolerances;
import org.jspecify.annotations.Nullable;

/** A collider on a body that moves in a straight line and turns about one axis, from time 0 to time 1. */
public final class Sweep {
    /** The body's centre of mass and rotation at time 0. */
    public final Vec3 center = new Vec3();

    public final Quat rotation = new Quat();
    public final Vec3 travel = new Vec3();
    /** Axis × angle. */
    public final Vec3 turn = new Vec3();

    private final Bodies bodies;
    private final Colliders colliders;
    private final BodyTimes times;

    private final Vec3 localCenter = new Vec3();
    private final Transform bodyPose = new Transform();
    private final Transform startPose = new Transform();
    private final Transform endPose = new Transform();
    private boolean hasEndPose;
    private final Vec3 vector = new Vec3();
    private final Quat change = new Quat();
    private int collider;
    /** A piece that stands in for the collider, or null; and unless it is still, where its origin is in the collider's frame. */
    private @Nullable Geometry piece;

    private boolean still;
    private final Vec3 pieceOrigin = new Vec3();

    private double ownRotationBound;
    private double offset;

    /** How the rotation moves the collider's centroid, to first order; and a bound on the second-order term. */
    private final Vec3 orbit = new Vec3();

    private double bend;

    public Sweep(WorldState state) {
        bodies = state.bodies;
        colliders = state.colliders;
        times = state.times;
    }

    /** From now on for so long, if the body keeps its velocity. */
    public Sweep ahead(int body, double seconds) {
        return centerAhead(body, seconds).turnAhead(body, seconds);
    }

    /** The first half of {@link #ahead}: only the centre and its travel. */
    public Sweep centerAhead(int body, double seconds) {
        if (times.isAhead(body)) {
            times.addDetour(
                    body, Bodies.VELOCITY, centerBehind(body).center.addScaled(travel, times.shareBeforeNow(body)));
            center.add(times.arcOfFlight(body, travel));
            times.velocityNow(body, Bodies.VELOCITY, travel).scale(seconds);
        } else {
            bodies.getPoint(body, Bodies.CENTER, center);
            bodies.getVector(body, Bodies.VELOCITY, travel).scale(seconds);
        }
        return this;
    }

    /** The second half. */
    public Sweep turnAhead(int body, double seconds) {
        if (times.isAhead(body)) {
            times.addDetour(body, Bodies.ANGULAR_VELOCITY, turnBehind(body).turn.scale(times.shareBeforeNow(body)));
            rotation.turn(turn, 1).normalize();
            times.velocityNow(body, Bodies.ANGULAR_VELOCITY, turn).scale(seconds);
        } else {
            bodies.getVector(body, Bodies.LOCAL_CENTER, localCenter);
            bodies.getRotation(body, Bodies.ROTATION, rotation);
            bodies.getVector(body, Bodies.ANGULAR_VELOCITY, turn).scale(seconds);
        }
        return this;
    }

    /** The body's last step, or the whole tick once that has ended. */
    public Sweep behind(int body) {
        return centerBehind(body).turnBehind(body);
    }

    /** The first half of {@link #behind}: only the centre and its travel. */
    public Sweep centerBehind(int body) {
        bodies.centerAt(body, bodies.previousPose(body, bodyPose), center);
        bodies.getPoint(body, Bodies.CENTER, travel).sub(center);
        return this;
    }

    /** The second half. */
    public Sweep turnBehind(int body) {
        bodies.getVector(body, Bodies.LOCAL_CENTER, localCenter);
        bodies.getRotation(body, Bodies.PREVIOUS_ROTATION, rotation);
        bodies.getVector(body, Bodies.ANGULAR_VELOCITY, turn).scale(times.lastStepSeconds(body));
        if (turn.lengthSquared() < Tolerances.MAX_READABLE_TURN * Tolerances.MAX_READABLE_TURN) {
            change.setChange(rotation, bodies.getRotation(body, Bodies.ROTATION, change))
                    .toRotationVector(turn);
        }
        return this;
    }

    /** Picks which of the body's colliders is meant. Call it again after changing the motion. */
    public Sweep of(int collider) {
        this.collider = collider;
        piece = null;
        return measure();
    }

    /** Narrows it to a piece of its collider, whose axes are the collider's. */
    public Sweep ofPiece(Geometry shape, Vec3 origin) {
        piece = shape;
        pieceOrigin.set(origin);
        return measure();
    }

    public int collider() {
        return collider;
    }

    /** Read only. */
    public Vec3 pieceOrigin() {
        return pieceOrigin;
    }

    /** Whether it is narrowed to a box of a grid that holds this point of the grid's frame. */
    public boolean pieceHolds(Vec3 point) {
        return piece instanceof Box box
                && Math.abs(point.x - pieceOrigin.x) < box.halfX
                && Math.abs(point.y - pieceOrigin.y) < box.halfY
                && Math.abs(point.z - pieceOrigin.z) < box.halfZ;
    }

    private Sweep measure() {
        still = false;
        hasEndPose = false;
        poseAt(0, startPose);
        offset = piece == null && !colliders.isInCompound(collider)
                ? colliders.getFloat(collider, Colliders.OFFSET)
                : geometry().center(vector).transform(startPose).sub(center).length();
        ownRotationBound =
                turn.isZero() ? 0 : geometry().turnRate(vector.set(turn).rotateBack(startPose.rotation));
        bend = offset * turn.lengthSquared();
        if (bend == 0) {
            orbit.zero();
        } else {
            orbit.setCross(turn, geometry().center(vector).transform(startPose).sub(center));
        }
        return this;
    }

    /**
     * Makes this the sweep {@code seen} in the frame of {@code viewer}, whose pose is {@code frame}. The path is taken
     * to stay straight.
     */
    Sweep relativeTo(Sweep viewer, Transform frame, Sweep seen) {
        localCenter.set(seen.localCenter);
        center.set(seen.center).transformBack(frame);
        rotation.setRelative(frame.rotation, seen.rotation).normalize();
        travel.setDifference(seen.travel, viewer.travel)
                .addCross(vector.setDifference(seen.center, viewer.center), viewer.turn)
                .rotateBack(frame.rotation);
        turn.setDifference(seen.turn, viewer.turn).rotateBack(frame.rotation);
        collider = seen.collider;
        piece = seen.piece;
        pieceOrigin.set(seen.pieceOrigin);
        return measure();
    }

    /** A piece of a mesh, at rest. */
    public Sweep still(Geometry shape, Transform pose) {
        piece = shape;
        still = true;
        hasEndPose = false;
        startPose.set(pose);
        travel.zero();
        turn.zero();
        ownRotationBound = 0;
        offset = 0;
        bend = 0;
        orbit.zero();
        return this;
    }

    /** Starts it this much later, and keeps its motion. */
    public Sweep leadBy(double time) {
        if (time > 0) {
            center.addScaled(travel, time);
            if (!turn.isZero()) {
                rotation.turn(turn, time).normalize();
            }
        }
        return this;
    }

    /** Drops the part of the motion before {@code time}. */
    public void advance(double time) {
        center.addScaled(travel, time);
        rotation.turn(turn, time).normalize();
        travel.scale(1 - time);
        turn.scale(1 - time);
    }

    public Geometry geometry() {
        return piece != null ? piece : colliders.geometry(collider);
    }

    public Transform startPose() {
        return startPose;
    }

    /** Read only. */
    public Transform endPose() {
        if (!hasEndPose) {
            poseAt(1, endPose);
            hasEndPose = true;
        }
        return endPose;
    }

    public Transform poseAt(double time, Transform out) {
        if (still) {
            return out.set(startPose);
        }
        colliders.poseAt(collider, bodyPoseAt(time), out);
        if (piece != null) {
            out.position.add(vector.set(pieceOrigin).rotate(out.rotation));
        }
        return out;
    }

    /** The result is scratch. */
    public Transform bodyPoseAt(double time) {
        bodyPose.rotation.set(rotation);
        if (time != 0) {
            bodyPose.rotation.turn(turn, time);
        }
        centerAt(time, bodyPose.position).sub(vector.set(localCenter).rotate(bodyPose.rotation));
        return bodyPose;
    }

    /** From this body's centre to another's, at the time when they are closest. */
    public Vec3 closestOffsetTo(Sweep other, Vec3 out) {
        vector.setDifference(other.travel, travel);
        double time = -out.setDifference(other.center, center).dot(vector) / (vector.lengthSquared() + Tolerances.TINY);
        return out.addScaled(vector, Scalars.clamp(time, 0, 1));
    }

    public Vec3 centerAt(double time, Vec3 out) {
        return out.set(center).addScaled(travel, time);
    }

    /** The most that turning can move the collider's surface outward, in any direction. */
    public double rotationBound() {
        return ownRotationBound + (offset == 0 ? 0 : offset * turn.length());
    }

    /** The moment arm: the most that one radian about any axis can move the surface. */
    public double momentArm() {
        return offset + geometry().outerRadius() - geometry().rounding;
    }

    /**
     * An upper bound on how far rotation moves the surface along a direction, or against it if the sign is −1. It also
     * bounds that speed at any time of the sweep. Rotation about the direction adds nothing.
     */
    public double rotationBoundAlong(Vec3 direction, double sign) {
        if (ownRotationBound == 0 && offset == 0) {
            return 0;
        }
        double tilt = vector.setCross(turn, direction).length();
        return Scalars.min(ownRotationBound, tilt * geometry().outerRadius())
                + Scalars.min(tilt * offset, sign * orbit.dot(direction) + bend);
    }

    /** An upper bound on the acceleration that turning gives any point of the core, per sweep squared. */
    double curvature() {
        return turn.length() * (ownRotationBound + orbit.length());
    }

    /** The angle by which turning bends the paths of its surface toward or away from a direction. Rolling on a round side hardly does. */
    public double turnAcross(Vec3 direction) {
        if (turn.isZero() || isCentredBall()) {
            return 0;
        }
        double radius = geometry().outerRadius();
        double angle = turn.length();
        double sway =
                ownRotationBound / radius + orbit.length() / (offset + radius) + Tolerances.LEAST_SWAY_SHARE * angle;
        // A fast spin bends a small sway sharply.
        return Scalars.min(vector.setCross(turn, direction).length(), Math.sqrt(sway * angle));
    }

    /** Whether no turn of its body moves its surface. */
    public boolean isCentredBall() {
        return offset == 0 && geometry() instanceof Sphere;
    }

    /** The swept AABB. */
    public Aabb bounds(Aabb out) {
        geometry().bounds(startPose, out);
        double ownBound = Scalars.min(
                ownRotationBound, geometry().outerRadius() - geometry().innerRadius());
        return bend < offset
                ? out.sweep(vector.set(travel).add(orbit), 1).pad(ownBound + bend / 2)
                : out.sweep(travel, 1).pad(ownBound + 2 * offset);
    }
}
