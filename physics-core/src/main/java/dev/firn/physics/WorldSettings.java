package dev.firn.physics;

import dev.firn.physics.executor.SerialExecutor;
import dev.firn.physics.executor.TickExecutor;
import dev.firn.physics.math.Vec3;
import dev.firn.physics.state.Step;
import dev.firn.physics.state.StepSettings;
import dev.firn.physics.support.Require;
import dev.firn.physics.support.Tolerances;
import java.util.Objects;
import java.util.function.Consumer;
import org.joml.Vector3d;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/**
 * How a world behaves, fixed when it is created. Defaults are given in brackets.
 *
 * <p>Immutable: each {@code with} method returns a changed copy, or throws {@link IllegalArgumentException} naming the
 * bad value.
 */
public final class WorldSettings {
    private final Vec3 gravity = new Vec3(0, -9.81, 0);
    private double tickRate = 60;
    private int substeps = 4;
    private int iterations = 1;
    private int maxSteps = 64;
    private int stepBudget = 2048;
    private int pairsPerPart = 64;
    private double linearDamping;
    private double angularDamping;
    private double contactHertz = Tolerances.DEFAULT_CONTACT_HERTZ;
    private double contactDamping = 10;
    private double jointHertz = Tolerances.DEFAULT_JOINT_HERTZ;
    private double jointDamping = 2;
    private double speculativeMargin = 0.02;
    private boolean allowSleep = true;
    /** 0 until it is chosen. */
    private int sleepTicks;

    private FrictionModel frictionModel = FrictionModel.ELLIPTICAL;
    private double maxSpeed = 500;
    private double restitutionThreshold = 0.5;
    private double hitSpeed = 1;
    private TickExecutor executor = new SerialExecutor();
    private @Nullable PairFilter pairFilter;
    private @Nullable ContactModifier contactModifier;

    private WorldSettings() {}

    /** Earth's gravity, 60 ticks a second, 4 substeps. */
    public static WorldSettings defaults() {
        return new WorldSettings();
    }

    /** In m/s² (0, −9.81, 0). */
    public WorldSettings withGravity(double x, double y, double z) {
        Require.finite("gravity", x, y, z);
        return with(copy -> copy.gravity.set(x, y, z));
    }

    /** In m/s². */
    public WorldSettings withGravity(Vector3fc gravity) {
        Require.notNull("gravity", gravity);
        return withGravity(gravity.x(), gravity.y(), gravity.z());
    }

    /** See {@link #withGravity(Vector3fc)}. */
    public WorldSettings withGravity(Vec3 gravity) {
        Require.notNull("gravity", gravity);
        return withGravity(gravity.x, gravity.y, gravity.z);
    }

    /** Ticks a second (60). */
    public WorldSettings withTickRate(double tickRate) {
        return with(copy -> copy.tickRate = Require.within("tickRate", tickRate, 1.0, 100_000.0));
    }

    /** Solver substeps in a tick (4). More buy accuracy at the same behaviour, and cost time in proportion. */
    public WorldSettings withSubsteps(int substeps) {
        return with(copy -> copy.substeps = Require.within("substeps", substeps, 1, 256));
    }

    /** Solver passes in a substep (1). The same time is nearly always better spent on substeps. */
    public WorldSettings withIterations(int iterations) {
        return with(copy -> copy.iterations = Require.within("iterations", iterations, 1, 256));
    }

    /**
     * The most steps that an island may divide a tick into, from 1 to 256 (64). It takes a power of two, and only as many as its loads,
     * impacts and spin need; see {@link Body#steps}. Fewer bound the cost, and make such islands softer and less exact.
     */
    public WorldSettings withMaxSteps(int maxSteps) {
        return with(copy -> copy.maxSteps = Require.within("maxSteps", maxSteps, 1, Step.SLOTS));
    }

    /** The most steps times bodies that one island may take in a tick (2,048), so that a large heap cannot multiply the cost of a tick. It also bounds the size of an island that is {@linkplain Body#isSolvedDirectly solved directly}. With 1, every island takes one step of sweeps. */
    public WorldSettings withStepBudget(int stepBudget) {
        return with(copy -> copy.stepBudget = Require.within("stepBudget", stepBudget, 1, Integer.MAX_VALUE));
    }

    /**
     * Limits the pairs of parts that are watched to this many (64) for each part, counting 4,096 parts more than the world has, and to
     * 16,777,216. A pair that touches takes about a kilobyte. See {@link World#step}.
     */
    public WorldSettings withPairsPerPart(int pairsPerPart) {
        return with(
                copy -> copy.pairsPerPart = Require.within("pairsPerPart", pairsPerPart, 1, StepSettings.MAX_PAIRS));
    }

    /** The rate at which every body's velocity decays, per second (0). */
    public WorldSettings withLinearDamping(double linearDamping) {
        return with(copy -> copy.linearDamping = Require.notNegative("linearDamping", linearDamping));
    }

    /** The rate at which every body's spin decays, per second (0). */
    public WorldSettings withAngularDamping(double angularDamping) {
        return with(copy -> copy.angularDamping = Require.notNegative("angularDamping", angularDamping));
    }

    /**
     * Stiffness of contacts, in hertz (30), and twice that against bodies that are not dynamic. Stiffer stacks sag
     * less, but at most an eighth of the substep rate is used, so raise the substeps too.
     */
    public WorldSettings withContactHertz(double contactHertz) {
        return with(copy -> copy.contactHertz = Require.positive("contactHertz", contactHertz));
    }

    /** The damping ratio of contacts (10). Lower pushes overlaps apart sooner, and more jumpily. */
    public WorldSettings withContactDamping(double contactDamping) {
        return with(copy -> copy.contactDamping = Require.notNegative("contactDamping", contactDamping));
    }

    /** Stiffness of joints, in hertz (60). At most a fifth of the substep rate is used. */
    public WorldSettings withJointHertz(double jointHertz) {
        return with(copy -> copy.jointHertz = Require.positive("jointHertz", jointHertz));
    }

    /** The damping ratio of joints (2). */
    public WorldSettings withJointDamping(double jointDamping) {
        return with(copy -> copy.jointDamping = Require.notNegative("jointDamping", jointDamping));
    }

    /**
     * How far apart two shapes at rest may be and still have a contact, in metres (0.02). Small shapes use less, and
     * fast ones look further ahead. More costs contacts; less lets a pushed body overlap first.
     */
    public WorldSettings withSpeculativeMargin(double speculativeMargin) {
        return with(copy -> copy.speculativeMargin = Require.within("speculativeMargin", speculativeMargin, 1e-6, 100));
    }

    /** Whether islands at rest stop being simulated until something wakes them (true). */
    public WorldSettings withAllowSleep(boolean allowSleep) {
        return with(copy -> copy.allowSleep = allowSleep);
    }

    /** How many ticks an island must rest before it sleeps (half a second's worth). */
    public WorldSettings withSleepTicks(int sleepTicks) {
        return with(copy -> copy.sleepTicks = Require.within("sleepTicks", sleepTicks, 1, Integer.MAX_VALUE - 1));
    }

    /** How friction treats the direction of a slide (elliptical). */
    public WorldSettings withFrictionModel(FrictionModel frictionModel) {
        return with(copy -> copy.frictionModel = Objects.requireNonNull(frictionModel, "frictionModel"));
    }

    /** The speed cap, in m/s (500). A dynamic body's spin is capped so that its furthest point stays under it too. */
    public WorldSettings withMaxSpeed(double maxSpeed) {
        return with(copy -> copy.maxSpeed = Require.within("maxSpeed", maxSpeed, 1e-3, 1e9));
    }

    /** Impacts slower than this do not bounce, in m/s (0.5). Lower keeps balls bouncing, and awake, for longer. */
    public WorldSettings withRestitutionThreshold(double restitutionThreshold) {
        return with(
                copy -> copy.restitutionThreshold = Require.notNegative("restitutionThreshold", restitutionThreshold));
    }

    /** Impacts faster than this raise {@link EventType#CONTACT_HIT}, in m/s (1). */
    public WorldSettings withHitSpeed(double hitSpeed) {
        return with(copy -> copy.hitSpeed = Require.notNegative("hitSpeed", hitSpeed));
    }

    /** What runs the work of a tick (the calling thread alone). It never changes a result. */
    public WorldSettings withExecutor(TickExecutor executor) {
        return with(copy -> copy.executor = Objects.requireNonNull(executor, "executor"));
    }

    /** Your own rule for which parts may meet (none). */
    public WorldSettings withPairFilter(@Nullable PairFilter pairFilter) {
        return with(copy -> copy.pairFilter = pairFilter);
    }

    /** Your own change to the contacts of parts that opt in (none). */
    public WorldSettings withContactModifier(@Nullable ContactModifier contactModifier) {
        return with(copy -> copy.contactModifier = contactModifier);
    }

    /** Writes the gravity that a world starts with, and returns {@code out}. */
    public Vector3d gravity(Vector3d out) {
        return Joml.write(gravity, out);
    }

    /** See {@link #withTickRate}. */
    public double tickRate() {
        return tickRate;
    }

    /** See {@link #withSubsteps}. */
    public int substeps() {
        return substeps;
    }

    /** See {@link #withIterations}. */
    public int iterations() {
        return iterations;
    }

    /** See {@link #withMaxSteps}. */
    public int maxSteps() {
        return maxSteps;
    }

    /** See {@link #withStepBudget}. */
    public int stepBudget() {
        return stepBudget;
    }

    /** See {@link #withPairsPerPart}. */
    public int pairsPerPart() {
        return pairsPerPart;
    }

    /** See {@link #withLinearDamping}. */
    public double linearDamping() {
        return linearDamping;
    }

    /** See {@link #withAngularDamping}. */
    public double angularDamping() {
        return angularDamping;
    }

    /** See {@link #withContactHertz}. */
    public double contactHertz() {
        return contactHertz;
    }

    /** See {@link #withContactDamping}. */
    public double contactDamping() {
        return contactDamping;
    }

    /** See {@link #withJointHertz}. */
    public double jointHertz() {
        return jointHertz;
    }

    /** See {@link #withJointDamping}. */
    public double jointDamping() {
        return jointDamping;
    }

    /** See {@link #withSpeculativeMargin}. */
    public double speculativeMargin() {
        return speculativeMargin;
    }

    /** See {@link #withAllowSleep}. */
    public boolean allowSleep() {
        return allowSleep;
    }

    /** See {@link #withSleepTicks}. */
    public int sleepTicks() {
        return sleepTicks > 0 ? sleepTicks : (int) Math.floor(tickRate / 2 + 0.5);
    }

    /** See {@link #withFrictionModel}. */
    public FrictionModel frictionModel() {
        return frictionModel;
    }

    /** See {@link #withMaxSpeed}. */
    public double maxSpeed() {
        return maxSpeed;
    }

    /** See {@link #withRestitutionThreshold}. */
    public double restitutionThreshold() {
        return restitutionThreshold;
    }

    /** See {@link #withHitSpeed}. */
    public double hitSpeed() {
        return hitSpeed;
    }

    /** See {@link #withExecutor}. */
    public TickExecutor executor() {
        return executor;
    }

    /** See {@link #withPairFilter}. */
    public @Nullable PairFilter pairFilter() {
        return pairFilter;
    }

    /** See {@link #withContactModifier}. */
    public @Nullable ContactModifier contactModifier() {
        return contactModifier;
    }

    StepSettings stepSettings() {
        return new StepSettings(
                gravity.x,
                gravity.y,
                gravity.z,
                1 / tickRate,
                substeps,
                iterations,
                maxSteps,
                stepBudget,
                pairsPerPart,
                linearDamping,
                angularDamping,
                contactHertz,
                contactDamping,
                jointHertz,
                jointDamping,
                speculativeMargin,
                allowSleep,
                sleepTicks(),
                frictionModel == FrictionModel.BOX,
                maxSpeed,
                restitutionThreshold,
                hitSpeed);
    }

    private WorldSettings with(Consumer<WorldSettings> change) {
        WorldSettings copy = new WorldSettings();
        copy.gravity.set(gravity);
        copy.tickRate = tickRate;
        copy.substeps = substeps;
        copy.iterations = iterations;
        copy.maxSteps = maxSteps;
        copy.stepBudget = stepBudget;
        copy.pairsPerPart = pairsPerPart;
        copy.linearDamping = linearDamping;
        copy.angularDamping = angularDamping;
        copy.contactHertz = contactHertz;
        copy.contactDamping = contactDamping;
        copy.jointHertz = jointHertz;
        copy.jointDamping = jointDamping;
        copy.speculativeMargin = speculativeMargin;
        copy.allowSleep = allowSleep;
        copy.sleepTicks = sleepTicks;
        copy.frictionModel = frictionModel;
        copy.maxSpeed = maxSpeed;
        copy.restitutionThreshold = restitutionThreshold;
        copy.hitSpeed = hitSpeed;
        copy.executor = executor;
        copy.pairFilter = pairFilter;
        copy.contactModifier = contactModifier;
        change.accept(copy);
        return copy;
    }
}
