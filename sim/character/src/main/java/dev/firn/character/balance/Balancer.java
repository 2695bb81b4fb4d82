package dev.firn.character.balance;

import dev.firn.character.check.Check;
import dev.firn.character.ragdoll.GetUp;
import dev.firn.character.ragdoll.Ragdoll;
import dev.firn.character.ragdoll.RagdollDef;
import dev.firn.character.ragdoll.Segment;
import dev.firn.character.rig.HumanBone;
import dev.firn.character.rig.Humanoid;
import dev.firn.character.rig.Pose;
import dev.firn.character.state.Choice;
import dev.firn.character.state.Flag;
import dev.firn.character.state.Ledger;
import dev.firn.character.state.Real;
import dev.firn.physics.Body;
import dev.firn.physics.BodyType;
import dev.firn.physics.Hit;
import dev.firn.physics.Queries;
import dev.firn.physics.QueryFilter;
import dev.firn.physics.World;
import dev.firn.physics.math.Quat;
import dev.firn.physics.math.Transform;
import dev.firn.physics.math.Vec3;
import java.util.List;
import org.joml.Vector3d;

/**
 * A ragdoll that balances by the torques of its own joints, on ground that may slope and move. It uses its ankles first, steps
 * when that is not enough, goes limp when it falls, and gets up. Gains follow from its size, so there is nothing to
 * tune.
 *
 * <p>Call {@link #update} before every tick. Getting up is animated; all else is simulated.
 */
public final class Balancer {
    /** The fewest ticks a second at which it works. */
    public static final double LEAST_TICK_RATE = 120;

    /** What it is doing. */
    public enum State {
        STANDING,
        STEPPING,
        FALLEN,
        RISING
    }

    /**
     * The helper's stiffness for each radian, and its cap, as shares of the greatest torque. For 86.7 kg and 1.8 m they
     * are 300 N·m/rad and 112.5 N·m.
     */
    private static final double HELPER_STIFFNESS = 1;

    private static final double HELPER_CAP = 0.375;

    /** How far above and below its position, in heights, a new one looks for the ground. */
    private static final double GROUND_SEARCH = 0.05;

    private static final double RISE_SECONDS = 2.2;
    private static final double LEAST_SECONDS_DOWN = 1.5;
    private static final double MOST_SECONDS_DOWN = 6;

    private final Ragdoll ragdoll;
    private final Trunk trunk;
    private final Footwork footwork;
    private final GetUp getUp;
    private final Queries queries;
    private final Ground ground;

    /** What it can get up on. Its limbs are kinematic then, and would fling a dynamic body away. */
    private final QueryFilter firm;

    private final double tickSeconds;
    private final Choice<State> state;
    private final Real elapsed;
    private final Flag helper;
    private final Flag mayStep;
    private final Vec3 spot;
    private final Real spotYaw;
    private final Stance stance;
    private final Pose pose;
    private final Hit hit = new Hit();
    private final Vec3 vector = new Vec3();
    private final Quat turn = new Quat();

    /**
     * Adds one that stands at a point on the ground, turned about Y from facing +Z. It starts with the slope and the
     * velocity of what is there, so add the ground first. It is tuned to the gravity that the world has now.
     *
     * @throws IllegalArgumentException if the world ticks too slowly, or its gravity is not along −Y
     */
    public Balancer(World world, Ledger ledger, Humanoid humanoid, Vec3 position, double yaw) {
        Check.within("the world's tickRate", world.settings().tickRate(), LEAST_TICK_RATE, 100_000);
        Vector3d gravity = world.gravity(new Vector3d());
        Check.positive("the world's gravity along −Y", -gravity.y);
        Check.within("the world's gravity across Y", Math.abs(gravity.x) + Math.abs(gravity.z), 0, 0);
        Check.within("the position's distance from the origin", position.length(), 0, 1e15);
        Check.within("yaw", yaw, -1e15, 1e15);
        tickSeconds = 1 / world.settings().tickRate();
        stance = new Stance(humanoid);
        pose = new Pose(humanoid.skeleton());
        spot = ledger.vector().set(position);
        spotYaw = ledger.real();
        spotYaw.value = yaw;
        queries = new Queries(world);
        ground = new Ground(world, ledger);
        double margin = GROUND_SEARCH * humanoid.height();
        if (queries.castRay(position.x, position.y + margin, position.z, 0, -1, 0, 2 * margin, QueryFilter.SOLIDS, hit)
                && !hit.startedInside()) {
            ground.adopt(hit);
        }
        ragdoll = new Ragdoll(world, ledger, RagdollDef.standing(humanoid), standing());
        firm = QueryFilter.SOLIDS
                .types(BodyType.STATIC, BodyType.KINEMATIC)
                .ignoring(ragdoll.segments().stream().map(Segment::body).toArray(Body[]::new));
        ragdoll.segment(HumanBone.PELVIS).body().setAllowSleep(false);
        trunk = new Trunk(world, ragdoll);
        footwork = new Footwork(world, ledger, ragdoll, trunk, ground);
        getUp = new GetUp(humanoid);
        state = ledger.choice(List.of(State.values()));
        elapsed = ledger.real();
        helper = ledger.flag();
        mayStep = ledger.flag();
        mayStep.set(true);
        stand();
        for (Segment segment : ragdoll.segments()) {
            segment.body().setVelocity(ground.velocityAt(segment.body().centerOfMass(vector), vector));
            segment.body().setAngularVelocity(ground.spin);
        }
    }

    /** Its body, to hit and to read. Leave its mode to the balancer. */
    public Ragdoll ragdoll() {
        return ragdoll;
    }

    /** What it is doing. */
    public State state() {
        return state.get();
    }

    /** How many steps it has taken. */
    public int steps() {
        return footwork.steps();
    }

    /**
     * Whether an external torque on the pelvis helps to hold it upright (false). It is not physical, but many games
     * want it.
     */
    public void setHelper(boolean on) {
        helper.set(on);
    }

    /** Whether it may move its feet (true). */
    public void setStepping(boolean on) {
        mayStep.set(on);
    }

    /** Writes the pose that it is in, and returns {@code out}. */
    public Pose show(Pose out) {
        return ragdoll.show(out.set(state() == State.RISING ? rising() : standing()));
    }

    /** Sets its motors for the next tick. */
    public void update() {
        elapsed.value += tickSeconds / trunk.timeScale;
        switch (state()) {
            case STANDING, STEPPING -> balance();
            case FALLEN -> lie();
            case RISING -> rise();
        }
    }

    private void balance() {
        footwork.measure();
        carrySpot();
        if (trunk.center.y - trunk.floor < 0.33 * trunk.height || trunk.uprightness() < 0.3) {
            ragdoll.relax();
            enter(State.FALLEN);
            return;
        }
        footwork.drive(mayStep.get());
        state.set(footwork.isStepping() ? State.STEPPING : State.STANDING);
        if (helper.get()) {
            turn.setChange(trunk.rotation, trunk.upright).toRotationVector(vector);
            vector.scale(HELPER_STIFFNESS * trunk.torque).limit(HELPER_CAP * trunk.torque);
            trunk.pelvis.applyTorque(vector.x, vector.y, vector.z);
        }
    }

    private void lie() {
        if (elapsed.value <= LEAST_SECONDS_DOWN || !findGround(trunk.pelvis.position(vector), trunk.height)) {
            return;
        }
        boolean still = trunk.pelvis.velocity(vector).sub(ground.velocity).length() < 0.1;
        if (still || elapsed.value > MOST_SECONDS_DOWN) {
            ragdoll.animate(standing(), GetUp.FADE_SHARE * RISE_SECONDS * trunk.timeScale);
            Transform place = getUp.spot(ragdoll, hit.point(vector).y, pose.placement());
            spot.set(place.position);
            spotYaw.value = place.rotation.yaw();
            enter(State.RISING);
            ragdoll.follow(rising());
        }
    }

    private boolean findGround(Vec3 from, double depth) {
        boolean found = queries.castRay(from.x, from.y, from.z, 0, -1, 0, depth, firm, hit);
        if (found) {
            ground.adopt(hit);
        }
        return found;
    }

    private void rise() {
        carrySpot();
        double margin = GROUND_SEARCH * trunk.height;
        if (findGround(vector.set(spot.x, spot.y + margin, spot.z), 2 * margin) && !hit.startedInside()) {
            spot.y = hit.point(vector).y;
        }
        if (elapsed.value < 1.05 * RISE_SECONDS) {
            ragdoll.follow(rising());
        } else {
            stand();
            balance();
        }
    }

    private void carrySpot() {
        ground.carry(spot);
        spotYaw.value += ground.yawPerTick();
    }

    private void stand() {
        ragdoll.power();
        ragdoll.follow(standing());
        footwork.begin();
        enter(State.STANDING);
    }

    private void enter(State next) {
        state.set(next);
        elapsed.value = 0;
    }

    private Pose rising() {
        return getUp.apply(standing(), elapsed.value / RISE_SECONDS);
    }

    private Pose standing() {
        return stance.write(pose, spot, spotYaw.value, ground);
    }
}
