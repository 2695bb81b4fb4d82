package dev.firn.character.actor;

import dev.firn.character.state.Flag;
import dev.firn.character.state.Ledger;
import dev.firn.physics.Body;
import dev.firn.physics.BodyType;
import dev.firn.physics.Hit;
import dev.firn.physics.Hits;
import dev.firn.physics.Move;
import dev.firn.physics.Mover;
import dev.firn.physics.Queries;
import dev.firn.physics.QueryFilter;
import dev.firn.physics.Shape;
import dev.firn.physics.Shapes;
import dev.firn.physics.math.Quat;
import dev.firn.physics.math.Vec3;
import org.jspecify.annotations.Nullable;

/** Moves an actor's feet through the world: with its carrier, out of the way of what moves, and by its own velocity. Vectors are in world axes. */
final class Collider {
    /** A shorter move, in metres, is rounding error, and counts as none. */
    private static final double NO_MOVE = 1e-6;

    private static final Shape CENTRE = Shapes.sphere(1e-3);
    private static final QueryFilter WATER = QueryFilter.SOLIDS.sensors(true).where((body, part) -> body.isWater());

    private final Surroundings around;
    private final Queries queries;
    private final Move move;
    private final ActorDef def;
    private final Body own;
    private final Horizon horizon;
    private final Crushers crushers;

    /** Whether its last move began clear of everything, so that it need not look for a huddle. */
    private final Flag hadRoom;

    private final QueryFilter solids;
    private final QueryFilter level;
    private final QueryFilter otherActors;
    private final QueryFilter allButKinematic;
    private final QueryFilter allButActors;
    private final QueryFilter allButCrushers;
    private final QueryFilter single;

    private final Vec3 center = new Vec3();
    private final Vec3 point = new Vec3();
    private final Vec3 path = new Vec3();
    private final Quat turn = new Quat();

    Collider(Surroundings around, ActorDef def, Ledger ledger, Body own, Horizon horizon, Crushers crushers) {
        hadRoom = ledger.flag();
        this.around = around;
        queries = around.queries;
        move = around.move;
        this.def = def;
        this.own = own;
        this.horizon = horizon;
        this.crushers = crushers;
        solids = QueryFilter.SOLIDS.layers(def.mask).ignoring(own);
        level = solids.types(BodyType.STATIC);
        otherActors = solids.types(BodyType.KINEMATIC).where((body, part) -> part.userObject() instanceof Actor);
        allButKinematic = solids.types(BodyType.STATIC, BodyType.DYNAMIC);
        allButActors = solids.where((body, part) -> !(part.userObject() instanceof Actor) && !crushers.has(body));
        allButCrushers = solids.where((body, part) -> !crushers.has(body));
        single = solids.types(BodyType.KINEMATIC, BodyType.DYNAMIC).where((body, part) -> around.isSingledOut(body));
    }

    /** After a teleport. */
    void forgetRoom() {
        hadRoom.set(false);
    }

    boolean fits(Stature stature, Vec3 feet) {
        return !queries.overlapShapeAny(stature.capsule, centerOf(stature, feet), horizon.rotation(), solids);
    }

    /** Returns the hit on the surface of the water that the feet are in, from so far above them; or null. Water overhead, as in an aqueduct, does not count. */
    @Nullable
    Hit findWater(Vec3 feet, double above) {
        boolean found = queries.castRay(
                center.set(feet).addScaled(horizon.up, above),
                path.setScaled(horizon.up, -1),
                above,
                WATER,
                around.hit);
        return found && queries.castRayAny(feet, horizon.up, def.radius, WATER) ? around.hit : null;
    }

    /** Takes the feet along, but not through the level. Returns the move if that stopped them, and otherwise null. */
    @Nullable
    Move carry(Stature stature, Vec3 feet, Vec3 shift) {
        if (!(shift.lengthSquared() > NO_MOVE * NO_MOVE)) {
            return null;
        }
        slide(stature, centerOf(stature, feet), shift, level, feet);
        return move.met().count() > 0 ? move : null;
    }

    /**
     * Sweeps the capsule in the frame of a body, from where it was before the tick to where it has been carried, so that no speed takes one through the
     * other. Returns whether the body pushed the feet, and then writes the normal.
     */
    boolean yieldTo(Body pusher, Stature stature, Vec3 before, Vec3 feet, Vec3 normal) {
        double seconds = around.tickSeconds;
        pusher.centerOfMass(point);
        centerOf(stature, before).sub(point).addScaled(pusher.velocity(path), seconds);
        Vec3 start = point.add(center.rotate(turn.identity().turn(pusher.angularVelocity(path), seconds)));
        if (!(path.setDifference(centerOf(stature, feet), start).lengthSquared() > NO_MOVE * NO_MOVE)) {
            return false;
        }
        around.singleOut(pusher);
        queries.move(stature.flier, horizon.up, start, path, single, move);
        if (move.met().count() == 0) {
            return false;
        }
        move.met().get(0).normal(normal);
        move.position(path).sub(center);
        if (pusher.type() == BodyType.DYNAMIC) {
            // Only as far as touching. Across the mover's skin, the body would lose its hold in every other tick.
            path.limit(Math.max(0, path.length() - def.leaning() / 2));
        }
        slide(stature, center, path, level, feet);
        if (move.met().count() > 0 && overlaps(pusher, stature, feet)) {
            crushers.add(pusher, normal);
        }
        return true;
    }

    void dropCrushersThatHaveGone(Stature stature, Vec3 feet) {
        for (int place = crushers.count() - 1; place >= 0; place--) {
            Body crusher = around.world.body(crushers.id(place));
            if (crusher == null
                    || !(overlaps(crusher, stature, feet)
                            || (crusher.type() == BodyType.KINEMATIC && isBeyond(crusher, stature, feet)))) {
                crushers.remove(place);
            }
        }
    }

    /** Moves the feet by a displacement, which is scratch. Where there is no room, other actors give way first, and then whatever can move. */
    Move move(Mover mover, Stature stature, Vec3 feet, Vec3 displacement, Carrier carrier) {
        QueryFilter obstacles = crushers.count() > 0 ? allButCrushers : solids;
        centerOf(stature, feet);
        boolean huddled = !hadRoom.get() && queries.overlapShapeAny(CENTRE, center, turn.identity(), otherActors);
        if (!huddled) {
            queries.move(mover, horizon.up, center, displacement, obstacles, move);
        }
        hadRoom.set(!huddled && !move.startedInside());
        if (huddled || (move.isStuck() && touchesActor())) {
            displacement.add(horizon.toWorld(Huddles.driftOf(own, def.radius, around.tickSeconds, path)));
            double reach = 2 * stature.height + def.stepHeight + displacement.length();
            obstacles = crushers.count() > 0 || around.isPlatformNear(feet, reach) ? allButActors : allButKinematic;
            queries.move(mover, horizon.up, center, crushers.hold(displacement), obstacles, move);
        }
        while (move.isStuck() && blameCrusher(carrier)) {
            queries.move(mover, horizon.up, center, crushers.hold(displacement), allButActors, move);
        }
        if (move.position(point).distanceSquared(center) > NO_MOVE * NO_MOVE) {
            feet.set(point).addScaled(horizon.up, -stature.height / 2);
        }
        return move;
    }

    private boolean touchesActor() {
        for (int i = 0; i < move.planes().count(); i++) {
            if (move.planes().get(i).part().userObject() instanceof Actor) {
                return true;
            }
        }
        return false;
    }

    /** Of the bodies that it overlaps: the fastest over its carrier, and the carrier itself only if there is no other. Returns whether there was one. */
    private boolean blameCrusher(Carrier carrier) {
        Hit blamed = null;
        double fastest = Double.NEGATIVE_INFINITY;
        for (int i = 0; i < move.planes().count(); i++) {
            Hit plane = move.planes().get(i);
            if (isInside(plane) && plane.body().type() != BodyType.STATIC) {
                double speed = carrier.is(plane.body())
                        ? -1
                        : plane.body()
                                .velocityAt(plane.point(point), path)
                                .sub(carrier.velocity)
                                .length();
                blamed = speed > fastest ? plane : blamed;
                fastest = Math.max(fastest, speed);
            }
        }
        return blamed != null && crushers.add(blamed.body(), blamed.normal(path));
    }

    private boolean overlaps(Body body, Stature stature, Vec3 feet) {
        around.singleOut(body);
        Hits inside = around.overlaps;
        return queries.overlapShape(stature.capsule, centerOf(stature, feet), horizon.rotation(), single, inside) > 0
                && isInside(inside.get(0));
    }

    /** A dynamic body that only leans on it is not. */
    private boolean isInside(Hit hit) {
        return hit.separation() < (hit.body().type() == BodyType.DYNAMIC ? -def.leaning() : 0);
    }

    /** Whether a thin crusher has gone right through, and is still near. It would carry the actor off on its way back. */
    private boolean isBeyond(Body body, Stature stature, Vec3 feet) {
        around.singleOut(body);
        return queries.castShapeAny(
                stature.capsule, centerOf(stature, feet), horizon.rotation(), crushers.axis, stature.height, single);
    }

    private void slide(Stature stature, Vec3 from, Vec3 displacement, QueryFilter filter, Vec3 feet) {
        queries.move(stature.flier, horizon.up, from, displacement, filter, move);
        move.position(feet).addScaled(horizon.up, -stature.height / 2);
    }

    private Vec3 centerOf(Stature stature, Vec3 feet) {
        return center.set(feet).addScaled(horizon.up, stature.height / 2);
    }
}
