package dev.firn.character.actor;

import dev.firn.character.state.Flag;
import dev.firn.character.state.Ledger;
import dev.firn.character.state.Real;
import dev.firn.physics.Body;
import dev.firn.physics.BodyType;
import dev.firn.physics.Hit;
import dev.firn.physics.Move;
import dev.firn.physics.QueryFilter;
import dev.firn.physics.math.Trig;
import dev.firn.physics.math.Vec3;
import org.jspecify.annotations.Nullable;

/**
 * Where an actor is and how it moves. An update has two halves: {@link #follow} takes what the world's tick did to it, and {@link #move} what its controllers
 * want. Only the velocity and the two normals are in its horizon; the rest is in world axes.
 */
final class Movement {
    /** A surface whose normal points down more steeply is a ceiling. */
    private static final double CEILING = -0.5;

    final Vec3 feet;
    final Vec3 velocity;
    final Real yaw;
    final Flag grounded;
    final Vec3 groundNormal;
    final Vec3 wallNormal;
    final Real impact;
    final Horizon horizon;
    final Carrier carrier;
    final Crushers crushers;
    final Momentum momentum;
    final Collider collider;

    /** The velocity that dynamic bodies held back in the last move. It gets that again, or it could never press on them in earnest. */
    private final Vec3 heldBack;

    private final Surroundings around;
    private final ActorDef def;
    private final Body body;
    private final double groundCosine;

    /** Within one update: whether it is holding off something that leans on it, and the wall that it has touched. */
    private boolean bracing;

    private @Nullable Body wall;

    private final Vec3 before = new Vec3();
    private final Vec3 own = new Vec3();
    private final Vec3 vector = new Vec3();
    private final Vec3 normal = new Vec3();
    private final Vec3 point = new Vec3();

    Movement(Surroundings around, Ledger ledger, ActorDef def, Body body) {
        this.around = around;
        this.def = def;
        this.body = body;
        groundCosine = Trig.cos(def.maxSlope);
        feet = body.position(ledger.vector());
        velocity = ledger.vector();
        yaw = ledger.real();
        grounded = ledger.flag();
        groundNormal = ledger.vector().set(0, 1, 0);
        wallNormal = ledger.vector();
        impact = ledger.real();
        heldBack = ledger.vector();
        horizon = new Horizon(ledger);
        carrier = new Carrier(around, ledger);
        crushers = new Crushers(ledger);
        momentum = new Momentum(around, ledger, def, horizon);
        collider = new Collider(around, def, ledger, body, horizon, crushers);
    }

    void teleport(double x, double y, double z) {
        body.setPosition(x, y, z);
        feet.set(x, y, z);
        velocity.zero();
        heldBack.zero();
        wallNormal.zero();
        leaveGround();
        carrier.forget();
        momentum.stop();
        collider.forgetRoom();
        while (crushers.count() > 0) {
            crushers.remove(0);
        }
        placeBody();
    }

    /** On the ground it leans about its feet, and its stride turns with it. Otherwise it turns about its middle, and flies on as it was. */
    void tilt(Vec3 up, Stature stature) {
        boolean standing = grounded.get() && up.dot(horizon.up) >= groundCosine;
        if (standing) {
            horizon.tiltTo(up);
        } else {
            horizon.toWorld(velocity);
            feet.addScaled(vector.setDifference(horizon.up, up), stature.height / 2);
            horizon.tiltTo(up);
            horizon.fromWorld(velocity).y += momentum.shoved.dot(up);
            release();
        }
        horizon.flatten(momentum.shoved);
    }

    void shove(Vec3 impulse) {
        velocity.y += momentum.take(vector.set(impulse));
    }

    /** Takes the tick's blows, rides on its carrier, and gets out of the way of what has moved. Returns whether it has moved. */
    boolean follow(Stature stature) {
        double seconds = around.tickSeconds;
        collider.dropCrushersThatHaveGone(stature, feet);
        takeBlows();
        before.set(feet);
        if (!carrier.holds() && !carrier.velocity.isZero() && !isNearCarrier(stature)) {
            carrier.forget();
        }
        double turn = carrier.ride(feet, horizon.up, seconds, vector);
        yaw.value = turn == 0 ? yaw.value : Trig.wrap(yaw.value + turn);
        double travel =
                crushers.hold(vector.addScaled(momentum.shoved, seconds)).length();
        Move stopped = collider.carry(stature, feet, vector);
        if (stopped != null) {
            stopped.clip(momentum.shoved);
            if (!carrier.holds()) {
                stopped.clip(carrier.velocity);
            }
        }
        boolean fast = travel > def.radius / 2;
        if (fast || around.furthestTravel() > 0) {
            around.findMovable(
                    vector.set(feet).addScaled(horizon.up, stature.height / 2),
                    stature.height / 2 + travel + around.furthestTravel(),
                    fast);
            for (int i = 0; i < around.found.size(); i++) {
                yieldTo(around.found.get(i), stature);
            }
        }
        // What keeps pace with a slide gives no impulse in that tick, and would catch up as its legs brake.
        boolean sliding = !momentum.shoved.isZero();
        for (int i = 0; !bracing && i < around.contacts.count(); i++) {
            if ((sliding || around.contacts.get(i).impulse() > 0)
                    && !carrier.is(around.contacts.get(i).body())) {
                yieldTo(around.contacts.get(i).body(), stature);
            }
        }
        return feet.distanceSquared(before) > 0;
    }

    /** Before its controllers run. */
    void resume() {
        velocity.add(heldBack);
    }

    /** Moves for a tick, and takes out of the velocity what is blocked. One that flies is carried only by what its controller then takes hold of. */
    void move(Stature stature, boolean walks) {
        boolean wasGrounded = grounded.get();
        crushers.hold(horizon.toWorld(own.set(velocity)));
        double falling = (carrier.holds() ? 0 : carrier.velocity.dot(horizon.up)) - own.dot(horizon.up);
        vector.set(own).addScaled(carrier.velocity, carrier.holds() ? 0 : -1).scale(around.tickSeconds);

        before.set(feet);
        Move move = collider.move(walks ? stature.walker : stature.flier, stature, feet, vector, carrier);
        if (wasGrounded && velocity.x == 0 && velocity.z == 0 && (bracing || isOnlyLeanedOn(move))) {
            // The mover would step back to keep its distance from what leans on it.
            feet.sub(horizon.flatten(vector.setDifference(feet, before)).limit(bracing ? def.radius : def.leaning()));
        }
        crushers.hold(own);
        boolean standing = move.isGrounded()
                && (falling >= 0 || (!wasGrounded && move.met().count() > 0));
        meetWalls(move);
        if (standing) {
            stand(move.ground(), wasGrounded);
        } else {
            leaveGround();
            fly(move, walks);
        }
        horizon.fromWorld(velocity.set(own));
    }

    /** For a controller that has flown it: is carried by the wall that it has touched, or lets go if there is none. */
    void holdWall() {
        if (wall != null) {
            hold(wall, horizon.toWorld(normal.set(wallNormal)), point.set(feet).addScaled(horizon.up, def.radius));
        }
    }

    void holdWater(Body water) {
        hold(water, horizon.up, point.set(feet));
    }

    /** Tells its body where it is, and how fast it is carried and shoved. Its own stride is left out, since it pushes with its strength alone. */
    void placeBody() {
        if (body.position(vector).distanceSquared(feet) > 0) {
            body.setPosition(feet);
        }
        vector.set(carrier.velocity).add(momentum.shoved);
        if (body.velocity(point).distanceSquared(vector.set((float) vector.x, (float) vector.y, (float) vector.z))
                > 0) {
            body.setVelocity(vector);
        }
    }

    /** Whether all the walls that it touches are of loose bodies. */
    private boolean isOnlyLeanedOn(Move move) {
        int loose = 0;
        for (int i = 0; i < move.planes().count(); i++) {
            Hit plane = move.planes().get(i);
            if (plane.normal(normal).dot(horizon.up) < groundCosine) {
                if (plane.body().type() != BodyType.DYNAMIC || carrier.is(plane.body())) {
                    return false;
                }
                loose++;
            }
        }
        return loose > 0;
    }

    private boolean isNearCarrier(Stature stature) {
        Body left = carrier.body();
        return left != null && around.isNear(left, feet, 2 * stature.height);
    }

    private void takeBlows() {
        vector.zero();
        boolean pressed = false;
        for (int i = around.queries.contacts(body, QueryFilter.SOLIDS, around.contacts) - 1; i >= 0; i--) {
            Hit contact = around.contacts.get(i);
            contact.normal(normal).scale(contact.impulse());
            if (crushers.has(contact.body()) || (carrier.holds() && carrier.is(contact.body()))) {
                momentum.absorb(normal);
            } else {
                vector.add(normal);
                pressed |= contact.impulse() > 0;
            }
        }
        if (pressed) {
            double rise = momentum.take(vector);
            velocity.y += carrier.holds() ? Math.max(0, rise - def.pushForce * around.tickSeconds / def.mass) : rise;
        }
        if (carrier.holds()) {
            momentum.brace();
        }
        bracing = pressed && carrier.holds() && momentum.shoved.isZero();
    }

    /** A kinematic body cannot be slowed, so the actor takes its speed. A dynamic one has given what it could through its contact. */
    private void yieldTo(Body pusher, Stature stature) {
        if (crushers.has(pusher) || !collider.yieldTo(pusher, stature, before, feet, normal)) {
            return;
        }
        if (carrier.is(pusher)) {
            momentum.stopAgainst(horizon.flatten(vector.set(normal)));
        }
        if (pusher.type() != BodyType.KINEMATIC || carrier.is(pusher)) {
            return;
        }
        double lacking = pusher.velocityAt(feet, vector)
                .sub(carrier.velocity)
                .sub(momentum.shoved)
                .dot(normal);
        if (lacking > 0 && !crushers.has(pusher) && Math.abs(normal.dot(horizon.up)) < groundCosine) {
            momentum.take(horizon.flatten(normal).scale(lacking * def.mass));
        }
    }

    /** Notes a wall, pushes what is dynamic, and on the ground takes out the velocity into walls and ceilings. Walkable slopes take out none. */
    private void meetWalls(Move move) {
        boolean pressing = !heldBack.isZero();
        heldBack.zero();
        wallNormal.zero();
        wall = null;
        for (int i = 0; i < move.planes().count(); i++) {
            Hit plane = move.planes().get(i);
            double rise = plane.normal(normal).dot(horizon.up);
            if (rise >= groundCosine) {
                continue;
            }
            if (rise > CEILING && wall == null && !(plane.part().userObject() instanceof Actor)) {
                wall = plane.body();
                horizon.fromWorld(wallNormal.set(normal));
            }
            boolean underfoot = move.isGrounded()
                    && plane.point(point).distanceSquared(move.ground().point(vector)) == 0;
            if (!underfoot) {
                meetWall(plane, move.isGrounded() && move.stepped() == 0, pressing);
            }
        }
    }

    /** A body that it has only just met is expected to give way as a free one would. After that, it goes as fast as the body does. */
    private void meetWall(Hit plane, boolean stops, boolean pressing) {
        Body other = plane.body();
        if (stops && plane.normal(normal).dot(horizon.up) < CEILING) {
            own.addScaled(horizon.up, -Math.max(0, own.dot(horizon.up)));
        }
        horizon.flatten(plane.normal(normal)).negate().normalize();
        double speed = own.dot(normal) + (carrier.holds() ? 0 : -carrier.velocity.dot(normal));
        double receding = other.type() == BodyType.STATIC
                ? 0
                : other.velocityAt(plane.point(point), vector)
                        .sub(carrier.velocity)
                        .dot(normal);
        boolean loose = other.type() == BodyType.DYNAMIC && !carrier.is(other);
        double yielding = loose && speed > 0 ? momentum.push(other, point, normal, speed - receding) : 0;
        double blocked = speed - Math.max(0, receding + (pressing ? 0 : yielding));
        if (stops && blocked > 0) {
            own.addScaled(normal, -blocked);
            heldBack.addScaled(horizon.fromWorld(normal), loose ? blocked : 0);
        }
    }

    private void stand(Hit ground, boolean wasGrounded) {
        boolean held = carrier.holds();
        if (!wasGrounded) {
            double groundRise = ground.body().velocityAt(feet, vector).dot(horizon.up);
            impact.value = Math.max(0, (held ? 0 : groundRise) - own.dot(horizon.up));
        }
        grounded.set(true);
        horizon.fromWorld(ground.normal(groundNormal));
        takeHold(ground.body(), ground.normal(normal));
        horizon.flatten(own);
        settle(ground.body(), ground.point(point));
    }

    private void hold(Body held, Vec3 surfaceNormal, Vec3 where) {
        horizon.toWorld(own.set(velocity));
        takeHold(held, surfaceNormal);
        settle(held, where);
        horizon.fromWorld(velocity.set(own));
    }

    /** From the air, its velocity becomes one over the body. */
    private void takeHold(Body held, Vec3 surfaceNormal) {
        boolean fromAir = !carrier.holds();
        if (!carrier.is(held)) {
            momentum.forgive();
        }
        carrier.hold(held, feet, surfaceNormal);
        if (fromAir) {
            momentum.cancel(own.sub(carrier.velocity));
        }
    }

    private void settle(Body held, Vec3 where) {
        if (held.type() == BodyType.DYNAMIC) {
            momentum.weighOn(held, where);
            momentum.exchange(held, where, worldVelocity());
            carrier.followVelocity(held, feet);
        } else {
            momentum.rest(worldVelocity());
        }
    }

    /** It cannot go into what it touches, as that moves. Only a body that outweighs it can set its pace. */
    private void fly(Move move, boolean walks) {
        Body left = carrier.holds() ? carrier.body() : null;
        if (left != null && left.type() == BodyType.DYNAMIC && walks) {
            momentum.exchange(left, feet, worldVelocity());
        }
        if (carrier.holds()) {
            own.add(carrier.velocity);
            carrier.letGo();
        }
        if (move.planes().count() > 0) {
            Body touched = move.planes().get(0).body();
            boolean light = touched.type() == BodyType.DYNAMIC && touched.mass() < def.mass;
            if (!light
                    && !(move.planes().get(0).part().userObject() instanceof Actor)
                    && (walks || !carrier.is(touched))) {
                if (!carrier.is(touched)) {
                    momentum.forgive();
                }
                carrier.touch(touched, touched.velocityAt(feet, vector));
            }
            move.clip(momentum.cancel(own.sub(carrier.velocity))).add(carrier.velocity);
        }
        momentum.fly(worldVelocity());
    }

    private Vec3 worldVelocity() {
        return vector.set(own).add(momentum.shoved).addScaled(carrier.velocity, carrier.holds() ? 1 : 0);
    }

    private void release() {
        if (carrier.holds()) {
            velocity.add(horizon.fromWorld(vector.set(carrier.velocity)));
            carrier.letGo();
        }
        leaveGround();
    }

    private void leaveGround() {
        grounded.set(false);
        groundNormal.set(0, 1, 0);
    }
}
