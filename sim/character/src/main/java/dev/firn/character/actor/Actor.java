package dev.firn.character.actor;

import dev.firn.character.check.Check;
import dev.firn.character.state.Count;
import dev.firn.character.state.Flag;
import dev.firn.character.state.Ledger;
import dev.firn.character.state.Real;
import dev.firn.physics.Body;
import dev.firn.physics.Move;
import dev.firn.physics.Mover;
import dev.firn.physics.World;
import dev.firn.physics.math.Scalars;
import dev.firn.physics.math.Trig;
import dev.firn.physics.math.Vec3;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An upright capsule that goes where its velocity says, as far as the world lets it. It has no gravity, friction or speed of its
 * own: {@link Controller}s give it those. {@link Actors} makes them. Y is up.
 */
public final class Actor {
    private final World world;
    private final Ledger ledger;
    private final ActorDef def;
    private final double tickSeconds;
    private final Controls controls;
    private final Arbiter resource;
    private final Arbiter stance;
    private final Arbiter locomotion;
    private final List<Stature> statures = new ArrayList<>();
    private final Count stature;
    private final Vec3 position;
    private final Vec3 velocity;
    private final Real yaw;
    private final Real speedScale;
    private final Flag exhausted;
    private final Flag frozen;
    private final Vec3 wall;
    private final Real impact;
    private final GroundContact groundContact;
    private final Collider collider;
    private final Vec3 shift = new Vec3();

    Actor(Actors group, ActorDef def, double x, double y, double z) {
        world = group.world;
        ledger = group.ledger;
        this.def = def;
        tickSeconds = 1 / world.settings().tickRate();
        controls = new Controls(ledger);
        resource = new Arbiter(ledger);
        stance = new Arbiter(ledger);
        locomotion = new Arbiter(ledger);
        stature = ledger.count();
        position = ledger.vector().set(x, y, z);
        velocity = ledger.vector();
        yaw = ledger.real();
        speedScale = ledger.real();
        speedScale.value = 1;
        exhausted = ledger.flag();
        frozen = ledger.flag();
        wall = ledger.vector();
        impact = ledger.real();
        groundContact = new GroundContact(world, ledger);
        collider = new Collider(group, def);
        addStature(def.height);
        placeBody();
        body().setEnabled(true);
    }

    /** Plugs a controller in, and returns it. */
    public <C extends Controller> C add(C controller) {
        arbiter(controller.channel()).add(controller);
        return controller;
    }

    /**
     * Moves with the platform that it stands on, runs its controllers, and moves along its velocity. A frozen actor
     * does nothing.
     */
    public void update() {
        if (frozen.get()) {
            return;
        }

        yaw.value = Trig.wrap(yaw.value + groundContact.ride(position, shift));
        collider.carry(stature(), position, shift);
        speedScale.value = 1;
        resource.tick();
        stance.tick();
        locomotion.tick();
        resource.run();
        stance.run();
        locomotion.run();
        Controller driver = locomotion.active();
        if (driver == null || !driver.ownsCollision()) {
            move(stature().walker);
        }
        placeBody();
    }

    /**
     * For a controller that owns collision: moves along the velocity and slides along every surface, treating none as
     * ground.
     */
    public void fly() {
        move(stature().flier);
    }

    /** The controller that has control of a channel, if any. */
    public @Nullable Controller active(Channel channel) {
        return arbiter(channel).active();
    }

    /** The {@link Controller#stateName} of its locomotion, or {@code idle}. */
    public String stateName() {
        Controller driver = locomotion.active();
        return driver == null ? "idle" : driver.stateName();
    }

    /** Its input, from a person or a bot. */
    public Controls controls() {
        return controls;
    }

    /** Writes where its feet are, and returns {@code out}. */
    public Vec3 position(Vec3 out) {
        return out.set(position);
    }

    /** Puts its feet here at once, at rest and in the air. */
    public void teleport(double x, double y, double z) {
        body().setPosition(x, y, z);

        position.set(x, y, z);
        velocity.zero();
        wall.zero();
        groundContact.leave();
    }

    /** Its velocity over the ground, or through the air, in m/s: to read and to write. */
    public Vec3 velocity() {
        return velocity;
    }

    /** Its yaw: the rotation about Y from facing +Z, in radians. */
    public double yaw() {
        return yaw.value;
    }

    /**
     * Turns it toward a direction, by at most this many radians a second, which may be infinite. A zero direction does
     * nothing.
     */
    public void turnToward(double x, double z, double rate) {
        Check.within("rate", rate, 0, Double.POSITIVE_INFINITY);
        if (x * x + z * z > 0) {
            yaw.value = Trig.wrap(
                    yaw.value + Scalars.approach(0, Trig.wrap(Trig.atan2(x, z) - yaw.value), rate * tickSeconds));
        }
    }

    /** Whether its last move ended on ground. */
    public boolean isGrounded() {
        return groundContact.isGrounded();
    }

    /** Writes the normal of that ground, or straight up in the air, and returns {@code out}. */
    public Vec3 groundNormal(Vec3 out) {
        return out.set(groundContact.normal);
    }

    /** Writes the normal of something too steep to stand on that it touches, or zero, and returns {@code out}. Actors do not count. */
    public Vec3 wallNormal(Vec3 out) {
        return out.set(wall);
    }

    /** How fast it was falling when it last landed, in m/s. */
    public double impactSpeed() {
        return impact.value;
    }

    /** How deep its feet are in {@linkplain dev.firn.physics.BodyDef#water water}, in metres, up to twice its full height; 0 if they are dry. */
    public double waterDepth() {
        return collider.waterDepth(position, 2 * def.height);
    }

    /** What earlier channels have multiplied its speed by in this tick. */
    public double speedScale() {
        return speedScale.value;
    }

    /** Multiplies its speed, for this tick. */
    public void scaleSpeed(double factor) {
        speedScale.value *= Check.within("factor", factor, 0, 1000);
    }

    /** Whether it is too tired to sprint, climb or glide. */
    public boolean isExhausted() {
        return exhausted.get();
    }

    /** See {@link #isExhausted}. */
    public void setExhausted(boolean tired) {
        exhausted.set(tired);
    }

    /** Whether it is frozen, as a rider is while the game places it. */
    public boolean isFrozen() {
        return frozen.get();
    }

    /** A frozen actor does not move, and nothing collides with it. Put it where you like with {@link #teleport}. */
    public void setFrozen(boolean freeze) {
        frozen.set(freeze);
        body().setEnabled(!freeze);
    }

    /** Its radius, in metres. */
    public double radius() {
        return def.radius;
    }

    /** The height that it has now. */
    public Stature stature() {
        return statures.get(stature.value);
    }

    /** The height that it was made with. */
    public Stature fullStature() {
        return statures.get(0);
    }

    /** Prepares another height that it can take, in metres. */
    public Stature addStature(double height) {
        Stature added = new Stature(world, def, height, this);
        statures.add(added);
        collider.ignore(added.body);
        return added;
    }

    /** Whether there is room for it at this height with its feet at a point. */
    public boolean fits(Stature wanted, Vec3 feet) {
        return collider.fits(wanted, feet);
    }

    /** Takes one of its heights, whether or not that {@link #fits}. Its feet stay where they are. */
    public void setStature(Stature wanted) {
        int index = statures.indexOf(wanted);
        if (index < 0) {
            throw new IllegalArgumentException("the stature is another actor's");
        }
        body().setEnabled(false);
        stature.value = index;
        body().setPosition(position.x, position.y, position.z);
        body().setEnabled(!frozen.get());
    }

    /** The kinematic body of its present height. Its origin is at the feet, and its user object is this actor. */
    public Body body() {
        return stature().body;
    }

    /** The ledger that it was made with. */
    public Ledger ledger() {
        return ledger;
    }

    /** The length of a tick. */
    public double tickSeconds() {
        return tickSeconds;
    }

    void removeBodies() {
        statures.forEach(each -> world.remove(each.body));
    }

    private void move(Mover mover) {
        boolean wasGrounded = groundContact.isGrounded();
        double falling = -velocity.y;
        Move move = collider.move(mover, stature(), position, velocity, wall);
        if (move.isGrounded()
                && (wasGrounded ? falling >= 0 : falling >= 0 || move.met().count() > 0)) {
            groundContact.standOn(move.ground(), position);
            velocity.y = 0;
            if (!wasGrounded) {
                impact.value = Math.max(0, falling);
                velocity.addScaled(shift.set(groundContact.velocity.x, 0, groundContact.velocity.z), -1);
            }
        } else {
            velocity.add(groundContact.velocity);
            groundContact.leave();
        }
    }

    /**
     * Teleports the body, so that the next actor to move finds it in place. It gets no velocity, because a moving
     * kinematic body would push with unlimited force.
     */
    private void placeBody() {
        if (body().position(shift).distanceSquared(position) > 0) {
            body().setPosition(position.x, position.y, position.z);
        }
    }

    private Arbiter arbiter(Channel channel) {
        return switch (channel) {
            case RESOURCE -> resource;
            case STANCE -> stance;
            case LOCOMOTION -> locomotion;
        };
    }
}
