package dev.firn.character.balance;

import dev.firn.character.check.Check;
import dev.firn.character.ragdoll.GetUp;
import dev.firn.character.ragdoll.Ragdoll;
import dev.firn.character.ragdoll.RagdollDef;
import dev.firn.character.ragdoll.Sole;
import dev.firn.character.rig.BodySide;
import dev.firn.character.rig.HumanBone;
import dev.firn.character.rig.Humanoid;
import dev.firn.character.rig.Pose;
import dev.firn.character.state.Choice;
import dev.firn.character.state.Flag;
import dev.firn.character.state.Ledger;
import dev.firn.character.state.Real;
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
 * A ragdoll that balances on roughly level ground by the torques of its own joints. It uses its ankles first, steps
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
    private static final double RISE_SECONDS = 2.2;
    private static final double LEAST_SECONDS_DOWN = 1.5;
    private static final double MOST_SECONDS_DOWN = 6;

    private final Ragdoll ragdoll;
    private final Trunk trunk;
    private final Footwork footwork;
    private final GetUp getUp;
    private final Queries queries;
    private final QueryFilter ground;
    private final double tickSeconds;
    private final Choice<State> state;
    private final Real elapsed;
    private final Flag helper;
    private final Flag mayStep;
    private final Vec3 spot;
    private final Real spotYaw;
    private final Pose atEase;
    private final Pose pose;
    private final Hit hit = new Hit();
    private final Vec3 vector = new Vec3();
    private final Quat turn = new Quat();

    /**
     * Adds one that stands at a point on the ground, turned about Y from facing +Z.
     *
     * @throws IllegalArgumentException if the world ticks too slowly, or its gravity is not along −Y
     */
    public Balancer(World world, Ledger ledger, Humanoid humanoid, Vec3 position, double yaw) {
        Check.within("the world's tickRate", world.settings().tickRate(), LEAST_TICK_RATE, 100_000);
        Vector3d gravity = world.settings().gravity(new Vector3d());
        Check.positive("the world's gravity along −Y", -gravity.y);
        Check.within("the world's gravity across Y", Math.abs(gravity.x) + Math.abs(gravity.z), 0, 0);
        Check.within("the position's distance from the origin", position.length(), 0, 1e15);
        Check.within("yaw", yaw, -1e15, 1e15);
        tickSeconds = 1 / world.settings().tickRate();
        atEase = atEase(humanoid);
        pose = new Pose(humanoid.skeleton());
        spot = ledger.vector().set(position);
        spotYaw = ledger.real();
        spotYaw.value = yaw;
        ragdoll = new Ragdoll(
                world, ledger, RagdollDef.standing(humanoid), standing().resolve());
        ragdoll.segment(HumanBone.PELVIS).body().setAllowSleep(false);
        trunk = new Trunk(world, ragdoll);
        footwork = new Footwork(world, ledger, ragdoll, trunk);
        getUp = new GetUp(humanoid);
        queries = new Queries(world);
        ground = QueryFilter.SOLIDS.types(BodyType.STATIC, BodyType.KINEMATIC);
        state = ledger.choice(List.of(State.values()));
        elapsed = ledger.real();
        helper = ledger.flag();
        mayStep = ledger.flag();
        mayStep.set(true);
        stand();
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
        return ragdoll.show(
                out.set(state() == State.RISING ? rising() : standing().resolve()));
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
        boolean still = trunk.pelvis.velocity(vector).length() < 0.1;
        trunk.pelvis.position(vector);
        if (elapsed.value > (still ? LEAST_SECONDS_DOWN : MOST_SECONDS_DOWN)
                && queries.castRay(vector.x, vector.y, vector.z, 0, -1, 0, trunk.height, ground, hit)) {
            ragdoll.animate(standing().resolve(), GetUp.FADE_SHARE * RISE_SECONDS * trunk.timeScale);
            Transform place = getUp.spot(ragdoll, hit.point(vector).y, pose.placement());
            spot.set(place.position);
            spotYaw.value = place.rotation.yaw();
            enter(State.RISING);
            ragdoll.follow(rising());
        }
    }

    private void rise() {
        if (elapsed.value < 1.05 * RISE_SECONDS) {
            ragdoll.follow(rising());
        } else {
            stand();
            balance();
        }
    }

    private void stand() {
        ragdoll.power();
        ragdoll.follow(standing().resolve());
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
        pose.set(atEase).placement().position.set(spot);
        pose.placement().rotation.setAxisAngle(0, 1, 0, spotYaw.value);
        return pose;
    }

    /** Knees a little bent, and the weight over the middle of the soles. */
    private static Pose atEase(Humanoid humanoid) {
        Pose pose = new Pose(humanoid.skeleton());
        pose.local(HumanBone.PELVIS).position.y -=
                (1 - Gains.HIP_HEIGHT) * humanoid.leg(BodySide.LEFT).reach();
        pose.resolve();
        for (BodySide side : BodySide.BOTH) {
            Sole sole = Sole.of(humanoid, side.foot());
            Vec3 ankle =
                    new Vec3(side.sign() * Gains.HALF_STANCE * humanoid.height(), sole.depth(), -0.5 * sole.middle());
            humanoid.leg(side).solve(pose, ankle, new Vec3(0, 0, 1));
            pose.turnTo(side.foot().index(), new Quat());
            pose.local(side.upperArm()).rotation.setAxisAngle(0, 0, 1, 0.15 * side.sign());
            pose.local(side.forearm()).rotation.setAxisAngle(1, 0, 0, -0.3);
        }
        return pose.resolve();
    }
}
