package dev.firn.character.actor;

import dev.firn.physics.Body;
import dev.firn.physics.BodyType;
import dev.firn.physics.Hit;
import dev.firn.physics.Move;
import dev.firn.physics.Mover;
import dev.firn.physics.Queries;
import dev.firn.physics.QueryFilter;
import dev.firn.physics.Shape;
import dev.firn.physics.Shapes;
import dev.firn.physics.math.Trig;
import dev.firn.physics.math.Vec3;
import org.joml.Quaternionf;
import org.joml.Quaternionfc;
import org.joml.Vector3d;

/** An actor's queries of the world, and the forces that it applies to bodies. It holds only scratch. */
final class Collider {
    /** A shorter move, in metres, is rounding error, and counts as none. */
    private static final double NO_MOVE = 1e-6;

    private static final Quaternionfc UPRIGHT = new Quaternionf();
    private static final Shape CENTRE = Shapes.sphere(1e-3);
    private static final QueryFilter WATER =
            QueryFilter.SOLIDS.sensors(true).types(BodyType.STATIC).where((body, part) -> body.isWater());

    private final ActorDef def;
    private final double tickSeconds;
    private final double groundCosine;
    private final Queries queries;
    private final QueryFilter level;
    private final Huddles huddles;
    private final QueryFilter allButActors;
    private final QueryFilter allButKinematic;
    private QueryFilter solids;
    private QueryFilter otherActors;
    private final Move move;
    private final Hit hit;
    private final Vector3d center = new Vector3d();
    private final Vector3d displacement = new Vector3d();
    private final Vec3 normal = new Vec3();
    private final Vec3 point = new Vec3();
    private final Vec3 other = new Vec3();

    Collider(Actors group, ActorDef def) {
        this.def = def;
        tickSeconds = 1 / group.world.settings().tickRate();
        groundCosine = Trig.cos(def.maxSlope);
        queries = group.queries;
        move = group.move;
        hit = group.hit;
        solids = QueryFilter.SOLIDS.layers(def.mask);
        level = solids.types(BodyType.STATIC);
        huddles = group.huddles;
        allButActors = solids.where((body, part) -> !(body.userObject() instanceof Actor));
        allButKinematic = solids.types(BodyType.STATIC, BodyType.DYNAMIC);
        otherActors = solids.types(BodyType.KINEMATIC).where((body, part) -> body.userObject() instanceof Actor);
    }

    void ignore(Body own) {
        solids = solids.ignoring(own);
        otherActors = otherActors.ignoring(own);
    }

    boolean fits(Stature stature, Vec3 feet) {
        return !queries.overlapShapeAny(stature.capsule, centerOf(stature, feet), UPRIGHT, solids);
    }

    double waterDepth(Vec3 feet, double most) {
        return queries.castRay(feet.x, feet.y + most, feet.z, 0, -1, 0, most, WATER, hit) && isWet(feet)
                ? most - hit.distance()
                : 0;
    }

    /** Takes the feet along with a platform, but not through the level. */
    void carry(Stature stature, Vec3 feet, Vec3 shift) {
        if (shift.length() > NO_MOVE) {
            queries.move(
                    stature.flier, centerOf(stature, feet), displacement.set(shift.x, shift.y, shift.z), level, move);
            move.position(feet).y -= stature.height / 2;
        }
    }

    /**
     * Moves the feet for a tick, removes the blocked part of the velocity, and writes the normal of a wall that is
     * touched.
     */
    Move move(Mover mover, Stature stature, Vec3 feet, Vec3 velocity, Vec3 wall) {
        displacement.set(velocity.x * tickSeconds, velocity.y * tickSeconds, velocity.z * tickSeconds);
        QueryFilter obstacles = solids;
        if (queries.overlapShapeAny(CENTRE, centerOf(stature, feet), UPRIGHT, otherActors)) {
            Huddles.addDrift(stature.body, def.radius, tickSeconds, displacement);
            double reach = 2 * stature.height
                    + def.stepHeight
                    + point.set(displacement.x, displacement.y, displacement.z).length();
            obstacles = huddles.isPlatformNear(feet, reach) ? allButActors : allButKinematic;
        }
        queries.move(mover, centerOf(stature, feet), displacement, obstacles, move);
        move.position(point).y -= stature.height / 2;
        if (point.distanceSquared(feet) > NO_MOVE * NO_MOVE) {
            feet.set(point);
        }
        wall.zero();
        boolean lifted = move.stepped() > 0;
        for (int i = 0; i < move.planes().count(); i++) {
            Hit plane = move.planes().get(i);
            plane.normal(normal);
            boolean steep = normal.y < groundCosine;
            if (plane.body().type() == BodyType.DYNAMIC) {
                push(plane, velocity, steep);
            } else if (steep
                    && normal.y > -0.5
                    && wall.isZero()
                    && !(plane.body().userObject() instanceof Actor)) {
                wall.set(normal);
            }
        }
        if (!move.isGrounded()) {
            move.clip(velocity);
        } else if (!lifted) {
            stopAtWalls(velocity);
        }
        return move;
    }

    /**
     * On the ground, removes the horizontal velocity into walls, and the upward velocity into ceilings. Walkable slopes
     * and dynamic bodies remove none.
     */
    private void stopAtWalls(Vec3 velocity) {
        for (int i = 0; i < move.planes().count(); i++) {
            Hit plane = move.planes().get(i);
            boolean underfoot = plane.point(point).distanceSquared(move.ground().point(other)) == 0;
            if (plane.normal(normal).y < groundCosine
                    && !underfoot
                    && plane.body().type() != BodyType.DYNAMIC) {
                velocity.y = normal.y < -0.5 ? Math.min(0, velocity.y) : velocity.y;
                normal.y = 0;
                normal.normalize();
                velocity.addScaled(normal, -Math.min(0, velocity.dot(normal)));
            }
        }
    }

    /** Pushes a body toward the actor's speed with at most the push force, or presses down on one that it stands on. */
    private void push(Hit plane, Vec3 velocity, boolean steep) {
        Body body = plane.body();

        plane.point(point);
        if (steep) {
            normal.y = 0;
            normal.normalize();
            double closing = body.velocity(other).sub(velocity).dot(normal);
            double force = Math.min(def.pushForce, body.mass() * closing / tickSeconds);
            if (force > 0) {
                // At the height of its centre, so that a crate slides and does not topple.
                body.applyForceAt(
                        -normal.x * force, 0, -normal.z * force, point.x, body.centerOfMass(other).y, point.z);
            }
        } else if (!body.isAsleep()) {
            body.applyForceAt(0, -Math.min(def.pushForce, 30 * body.mass()), 0, point.x, point.y, point.z);
        }
    }

    /** Water overhead, as in an aqueduct, does not count. */
    private boolean isWet(Vec3 feet) {
        return queries.castRayAny(center.set(feet.x, feet.y, feet.z), displacement.set(0, 1, 0), def.radius, WATER);
    }

    private Vector3d centerOf(Stature stature, Vec3 feet) {
        return center.set(feet.x, feet.y + stature.height / 2, feet.z);
    }
}
