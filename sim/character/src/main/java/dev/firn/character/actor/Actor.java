package dev.firn.character.actor;

import dev.firn.character.check.Check;
import dev.firn.character.state.Count;
import dev.firn.character.state.Flag;
import dev.firn.character.state.Ledger;
import dev.firn.character.state.Real;
import dev.firn.character.state.Roll;
import dev.firn.physics.Body;
import dev.firn.physics.BodyDef;
import dev.firn.physics.Hit;
import dev.firn.physics.math.Quat;
import dev.firn.physics.math.Scalars;
import dev.firn.physics.math.Trig;
import dev.firn.physics.math.Vec3;
import org.jspecify.annotations.Nullable;

/**
 * An upright capsule that goes where its velocity says, as far as the world lets it. It has no gravity, friction or speed of its own: {@link
 * Controller}s give it those. {@link Actors} makes them. It has a mass and a strength: it weighs on what carries it, and is shoved by what it cannot hold off.
 *
 * <p>Its position is in the world. Its velocity, yaw, normals and controls are in its horizon, whose Y is {@linkplain #setUp its up}; until you change that, those
 * are the world's axes. So a controller that is written for Y up works on a wall or a planet.
 */
public final class Actor {
    private final Surroundings around;
    private final Ledger page;
    private final ActorDef def;
    private final Body body;
    private final Controls controls;
    private final Arbiter resource;
    private final Arbiter stance;
    private final Arbiter locomotion;
    private final Roll<Stature> statures = new Roll<>();
    private final Count stature;
    private final Real speedScale;
    private final Flag exhausted;
    private final Flag frozen;
    private final Movement movement;
    private final Vec3 vector = new Vec3();
    private @Nullable Object userObject;

    Actor(Surroundings around, Ledger page, ActorDef def, double x, double y, double z) {
        this.around = around;
        this.page = page;
        this.def = def;
        controls = new Controls(page);
        resource = new Arbiter(page);
        stance = new Arbiter(page);
        locomotion = new Arbiter(page);
        stature = page.count();
        speedScale = page.real();
        speedScale.value = 1;
        exhausted = page.flag();
        frozen = page.flag();
        body = page.keep(around.world.add(BodyDef.kinematic(addStature(def.height).part)
                .at(x, y, z)
                .placedByHand(true)
                .mass(def.mass)
                .yields(def.pushForce)
                .friction(0)
                .layer(def.layer)
                .mask(def.mask)
                .userObject(this)));
        movement = new Movement(around, page, def, body);
    }

    /** The actor whose capsule a body is, or null. */
    public static @Nullable Actor of(Body body) {
        return body.hasPart(0) && body.part(0).userObject() instanceof Actor actor ? actor : null;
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
        around.assumeAnything();
        follow();
        act();
    }

    /** For a controller that owns collision: moves along the velocity and slides along every surface, treating none as ground. */
    public void fly() {
        movement.move(stature(), false);
    }

    /** After {@link #fly}: until its next move it is carried by the wall that it has touched, and weighs on it. Its velocity is then over that wall. */
    public void holdWall() {
        movement.holdWall();
    }

    /** The same for the water that it is in. */
    public void holdWater() {
        Hit water = findWater();
        if (water != null) {
            movement.holdWater(water.body());
        }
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
        return out.set(movement.feet);
    }

    /** Puts its feet here at once, at rest and in the air. */
    public void teleport(double x, double y, double z) {
        movement.teleport(x, y, z);
    }

    /**
     * Tilts its horizon until this direction of the world is up, by the least turn. Call it in every tick for a planet or a rolling ship. A standing actor
     * leans about its feet, unless the change is steeper than it can stand on; any other turns about its middle.
     */
    public void setUp(double x, double y, double z) {
        Check.positive("the length of up", vector.set(x, y, z).normalize());
        if (vector.distanceSquared(movement.horizon.up) > 0) {
            movement.tilt(vector, stature());
            body.teleport(movement.feet, movement.horizon.rotation());
        }
    }

    /** Writes its up, and returns {@code out}. */
    public Vec3 up(Vec3 out) {
        return out.set(movement.horizon.up);
    }

    /** Writes the rotation from its horizon to the world, and returns {@code out}. Its {@link #yaw} about Y comes before that. */
    public Quat horizon(Quat out) {
        return out.set(movement.horizon.rotation());
    }

    /** Turns a direction of the world into its horizon, as for {@link Controls#move}, and returns it. */
    public Vec3 toHorizon(Vec3 direction) {
        return movement.horizon.fromWorld(direction);
    }

    /** Gives it an impulse in the world's axes, in N·s, as a blast does. On the ground it slides until its strength has stopped it. */
    public void shove(Vec3 impulse) {
        Check.within("the impulse's length", impulse.length(), 0, 1e15);
        movement.shove(impulse);
    }

    /** Writes how fast shoves are sliding it, on top of its {@link #velocity}, and returns {@code out}. */
    public Vec3 shovedVelocity(Vec3 out) {
        return toHorizon(out.set(movement.momentum.shoved));
    }

    /** Writes the velocity that counts as standing still, and returns {@code out}. In the air it is that of the body that it left, while that is near. */
    public Vec3 frameVelocity(Vec3 out) {
        return movement.carrier.holds() ? out.zero() : toHorizon(out.set(movement.carrier.velocity));
    }

    /** The body that it stands on, or null. */
    public @Nullable Body ground() {
        return isGrounded() ? movement.carrier.body() : null;
    }

    /** A body that has squeezed it against something else, or null. That body passes through it, and it keeps its place until there is room again. */
    public @Nullable Body crusher() {
        return movement.crushers.count() == 0 ? null : around.world.body(movement.crushers.id(0));
    }

    /** In kilograms. */
    public double mass() {
        return def.mass;
    }

    /** Whatever you attached. */
    public @Nullable Object userObject() {
        return userObject;
    }

    /** Attaches anything of yours. A restore does not change it. */
    public void setUserObject(@Nullable Object userObject) {
        this.userObject = userObject;
    }

    /** Whether it is in its world now: it has not been removed, nor was it added after the save that was restored. */
    public boolean isValid() {
        return page.isOpen();
    }

    /** Its velocity over the ground, or through the air, in m/s: to read and to write. */
    public Vec3 velocity() {
        return movement.velocity;
    }

    /** Its yaw: the rotation about Y from facing +Z, in radians. */
    public double yaw() {
        return movement.yaw.value;
    }

    /**
     * Turns it toward a direction, by at most this many radians a second, which may be infinite. A zero direction does
     * nothing.
     */
    public void turnToward(double x, double z, double rate) {
        Check.within("rate", rate, 0, Double.POSITIVE_INFINITY);
        if (x * x + z * z > 0) {
            movement.yaw.value = Trig.wrap(movement.yaw.value
                    + Scalars.approach(0, Trig.wrap(Trig.atan2(x, z) - movement.yaw.value), rate * tickSeconds()));
        }
    }

    /** Whether its last move ended on ground. */
    public boolean isGrounded() {
        return movement.grounded.get();
    }

    /** Writes the normal of that ground, or straight up in the air, and returns {@code out}. */
    public Vec3 groundNormal(Vec3 out) {
        return out.set(movement.groundNormal);
    }

    /** Writes the normal of something too steep to stand on that it touches, or zero, and returns {@code out}. Actors do not count. */
    public Vec3 wallNormal(Vec3 out) {
        return out.set(movement.wallNormal);
    }

    /** How fast it was falling when it last landed, in m/s. */
    public double impactSpeed() {
        return movement.impact.value;
    }

    /** How deep its feet are in {@linkplain dev.firn.physics.BodyDef#water water}, in metres, up to twice its full height; 0 if they are dry. */
    public double waterDepth() {
        Hit water = findWater();
        return water == null ? 0 : 2 * def.height - water.distance();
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
        return page.enrol(statures, new Stature(def, height, this));
    }

    /** Whether there is room for it at this height with its feet at a point. */
    public boolean fits(Stature wanted, Vec3 feet) {
        return movement.collider.fits(wanted, feet);
    }

    /** Takes one of its heights, whether or not that {@link #fits}. Its feet stay where they are. */
    public void setStature(Stature wanted) {
        int index = statures.indexOf(wanted);
        if (index < 0) {
            throw new IllegalArgumentException("the stature is another actor's");
        }
        if (index != stature.value) {
            body.setPart(0, wanted.part);
            stature.value = index;
        }
    }

    /** Its kinematic body, whose origin is at the feet. The user object of that is this actor, unless you change it; {@link #of} works either way. */
    public Body body() {
        return body;
    }

    /** Its page of the ledger that it was made with. What is kept there comes and goes with it. */
    public Ledger ledger() {
        return page;
    }

    /** The length of a tick. */
    public double tickSeconds() {
        return around.tickSeconds;
    }

    boolean belongsTo(Surroundings group) {
        return group == around;
    }

    void remove() {
        around.world.remove(body);
        page.close();
    }

    /** All the actors do this before any acts, so that those on one platform find each other in place. */
    void follow() {
        if (!frozen.get() && movement.follow(stature())) {
            movement.placeBody();
        }
    }

    void act() {
        if (frozen.get()) {
            return;
        }
        movement.resume();
        speedScale.value = 1;
        resource.tick();
        stance.tick();
        locomotion.tick();
        resource.run();
        stance.run();
        locomotion.run();
        if (body.isValid()) {
            Controller driver = locomotion.active();
            if (driver == null || !driver.ownsCollision()) {
                movement.move(stature(), true);
            }
            movement.placeBody();
        }
    }

    private @Nullable Hit findWater() {
        return movement.collider.findWater(movement.feet, 2 * def.height);
    }

    private Arbiter arbiter(Channel channel) {
        return switch (channel) {
            case RESOURCE -> resource;
            case STANCE -> stance;
            case LOCOMOTION -> locomotion;
        };
    }
}
