package dev.firn.physics.state;

import dev.firn.physics.math.Vec3;
import dev.firn.physics.snapshot.IntList;
import dev.firn.physics.snapshot.Table;
import java.util.Arrays;

/**
 * The part of a tick that the solver is working on, and the islands that take it. A step of level n lasts 1 / 2ⁿ of a tick, and has
 * the world's number of substeps. Scratch.
 */
public final class Step {
    public static final int MAX_LEVEL = 8;

    /** Time within a tick is counted in slots, each as long as the finest step. */
    public static final int SLOTS = 1 << MAX_LEVEL;

    public int level;
    /** Whether its islands are solved to convergence. Their constraints are then all in the overflow, island by island. */
    public boolean direct;
    /** In slots. */
    public int start;

    public int end;
    public double seconds;
    public double substepSeconds;
    public float inverseSubstep;

    /** The {@link #middleOf} the present substep, for the islands that the workers share. */
    public float elapsed;

    /** A mean over the tick so far is this share of the mean before the step, plus {@link #meanRate} times the step's impulse. */
    public double meanKept;

    public double meanRate;

    /** The dynamic bodies, and the awake kinematic ones that they touch. */
    public IntList bodies;

    private final StepSettings settings;
    private final Bodies table;
    private final ConstraintGraph graph;
    private final IntList ownBodies = new IntList("body of a step");
    private final IntList[] ownContacts = new IntList[ConstraintGraph.COLOUR_COUNT];
    private final IntList[] ownJoints = new IntList[ConstraintGraph.COLOUR_COUNT];
    /** For each island of a direct step, and one more: its first body, contact and joint. */
    private final IntList islandStarts = new IntList("start of an island");

    private boolean everyIsland;

    Step(StepSettings settings, Bodies table, ConstraintGraph graph) {
        this.settings = settings;
        this.table = table;
        this.graph = graph;
        bodies = ownBodies;
        Arrays.setAll(ownContacts, colour -> new IntList("contact of a step"));
        Arrays.setAll(ownJoints, colour -> new IntList("joint of a step"));
    }

    /** In slots. */
    public static int lengthOf(int level) {
        return SLOTS >> level;
    }

    /** The coarsest level whose steps can start at this time. */
    public static int coarsestLevelAt(int time) {
        return MAX_LEVEL - Integer.numberOfTrailingZeros(time | SLOTS);
    }

    /** Makes it a whole tick of all that is awake. */
    public void beginWholeTick() {
        setTime(0, 0);
        direct = false;
        everyIsland = true;
        bodies = table.awake;
    }

    /** Makes it empty. The caller fills its lists. */
    public void begin(int start, int level, boolean direct) {
        setTime(start, level);
        this.direct = direct;
        islandStarts.resize(0);
        everyIsland = false;
        bodies = ownBodies;
        ownBodies.resize(0);
        for (int colour = 0; colour < ConstraintGraph.COLOUR_COUNT; colour++) {
            ownContacts[colour].resize(0);
            ownJoints[colour].resize(0);
        }
    }

    /** In a direct step, before each island is added and after the last. */
    public void markIsland() {
        islandStarts.add(ownBodies.size());
        islandStarts.add(ownContacts[ConstraintGraph.OVERFLOW].size());
        islandStarts.add(ownJoints[ConstraintGraph.OVERFLOW].size());
    }

    public int islandCount() {
        return islandStarts.size() / 3 - 1;
    }

    public int firstBodyOf(int island) {
        return islandStarts.get(3 * island);
    }

    public int firstContactOf(int island) {
        return islandStarts.get(3 * island + 1);
    }

    public int firstJointOf(int island) {
        return islandStarts.get(3 * island + 2);
    }

    public IntList contacts(int colour) {
        return everyIsland ? graph.contacts(colour) : ownContacts[colour];
    }

    public IntList joints(int colour) {
        return everyIsland ? graph.joints(colour) : ownJoints[colour];
    }

    /** Folds the step's impulse into a column that holds a mean force over the tick so far. */
    public void addToMean(Table table, int row, int column, double impulse) {
        table.setFloat(row, column, meanKept * table.getFloat(row, column) + meanRate * impulse);
    }

    public void addToMean(Table table, int row, int column, Vec3 impulse) {
        addToMean(table, row, column, impulse.x);
        addToMean(table, row, column + 1, impulse.y);
        addToMean(table, row, column + 2, impulse.z);
    }

    /** In seconds from the start of the step. */
    public float middleOf(int substep) {
        return (float) ((substep + 0.5) * substepSeconds);
    }

    /** The time in slots, this many seconds into the step. */
    public float slotAt(double elapsedSeconds) {
        return (float) (start + (end - start) * elapsedSeconds / seconds);
    }

    /** Whether it is a whole tick of sweeps. */
    public boolean isCheapest() {
        return level == 0 && !direct;
    }

    /** How many such steps a tick has. */
    public int perTick() {
        return 1 << level;
    }

    private void setTime(int start, int level) {
        this.start = start;
        this.level = level;
        end = start + lengthOf(level);
        seconds = settings.tickSeconds() / perTick();
        substepSeconds = seconds / settings.substeps();
        inverseSubstep = (float) (1 / substepSeconds);
        meanKept = (double) start / end;
        meanRate = SLOTS / (end * settings.tickSeconds());
    }
}
