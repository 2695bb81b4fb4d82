package dev.firn.physics.solver;

import static dev.firn.physics.solver.Measures.LENGTH;
import static dev.firn.physics.solver.Measures.MOTION_ERROR;
import static dev.firn.physics.solver.Measures.OPENING_ERROR;

import dev.firn.physics.math.Scalars;
import dev.firn.physics.snapshot.IntList;
import dev.firn.physics.state.Bodies;
import dev.firn.physics.state.Step;
import dev.firn.physics.state.StepSettings;
import dev.firn.physics.state.WorldState;
import dev.firn.physics.support.Tolerances;
import java.util.Arrays;

/**
 * Judges a solved step by the greatest {@link Measures} of each island, and chooses the island's next.
 *
 * <p>An error over 1 rejects the step: nothing of it is stored, and the island tries again. A motion error gets a finer step, and an opening
 * error the direct solver. A coarseness that lasts on one body sets a floor under the level; one that wanders through a tumbling heap does not
 * add up. A lasting strain sets a load level. At any load level but 0 the
 * planner chooses the direct solver, or steps of that level if the island is too large for it.
 */
public final class StepControl {
    private final Bodies bodies;
    private final Step step;
    private final StepSettings settings;

    /** By island. The measures are zero between steps. */
    private float[] measures = {};

    private int[] finestLevels = {};
    private int[] floorLevels = {};
    private int[] sizes = {};
    private int[] watchedSizes = {};
    private float[] heaviest = {};

    /** How hard its contacts would be for Newton's method: see {@link Tolerances#MAX_EASY_DISORDER}. */
    private int[] disorders = {};

    private boolean[] strained = {};
    private final IntList reported = new IntList("island with an error");

    /** By awake place: the greatest coarseness of a body's own constraints. It is zero between steps too. */
    private float[] coarseness = {};

    private final IntList coarsePlaces = new IntList("body with a coarse constraint");
    private boolean anyRejected;
    private boolean anyWatched;
    private int bodiesInSmallIslands;

    public StepControl(WorldState state) {
        bodies = state.bodies;
        step = state.step;
        settings = state.stepSettings;
    }

    /** For this many islands, and as many awake bodies. */
    public void reserve(int count) {
        if (finestLevels.length < count) {
            finestLevels = Arrays.copyOf(finestLevels, 2 * count);
            measures = Arrays.copyOf(measures, LENGTH * finestLevels.length);
            heaviest = Arrays.copyOf(heaviest, finestLevels.length);
            disorders = Arrays.copyOf(disorders, finestLevels.length);
            sizes = Arrays.copyOf(sizes, finestLevels.length);
            watchedSizes = Arrays.copyOf(watchedSizes, finestLevels.length);
            strained = Arrays.copyOf(strained, finestLevels.length);
            floorLevels = Arrays.copyOf(floorLevels, finestLevels.length);
            coarseness = Arrays.copyOf(coarseness, finestLevels.length);
            reported.reserve(finestLevels.length);
            coarsePlaces.reserve(finestLevels.length);
        }
    }

    public void beginPlan() {
        anyWatched = false;
        bodiesInSmallIslands = 0;
    }

    /** No island's id is as high. */
    int islandLimit() {
        return sizes.length;
    }

    /** As it was planned. */
    int sizeOf(int island) {
        return sizes[island];
    }

    /** At least as many as the islands that have been planned since {@link #beginPlan} have, of those that are small enough for {@link IslandGroups}. */
    int bodiesInSmallIslands() {
        return bodiesInSmallIslands;
    }

    /** Whether any island that has been planned since then is measured. */
    public boolean anyWatched() {
        return anyWatched;
    }

    /** For an island's coming step: its size, and whether it has asked for the direct solver. */
    public void plan(int island, int size, boolean isStrained) {
        boolean watched = settings.leavesChoiceFor(size);
        anyWatched |= watched;
        sizes[island] = size;
        bodiesInSmallIslands += size <= Tolerances.MAX_GROUPED_ISLAND ? size : 0;
        watchedSizes[island] = watched ? size : 0;
        strained[island] = isStrained;
        finestLevels[island] = settings.finestLevelFor(size);
        heaviest[island] = 0;
        disorders[island] = 0;
        floorLevels[island] = 0;
    }

    /** Then for each of its bodies, if it is watched and has more than one. */
    public void planMember(int island, int body) {
        heaviest[island] = Math.max(heaviest[island], bodies.getFloat(body, Bodies.MASS));
        // A table's many contacts are with few neighbours, which the planner will count.
        disorders[island] += bodies.isCompound(body) ? 0 : bodies.getInt(body, Bodies.CONSTRAINT_COUNT) - 2;
        disorders[island] += Tolerances.DISORDER_OF_FLIGHT * bodies.getInt(body, Bodies.IN_FLIGHT);
        floorLevels[island] = Math.max(floorLevels[island], bodies.getInt(body, Bodies.FLOOR_LEVEL));
    }

    /** Whether a planned island is so nearly a chain that the direct solver is cheap. */
    public boolean isEasy(int island) {
        return disorders[island] <= Tolerances.MAX_EASY_DISORDER;
    }

    /** For a planned island whose steps cost more than those of sweeps. */
    public void limitLevel(int island, int finestLevel) {
        finestLevels[island] = finestLevel;
    }

    /** Whether a dynamic body's island has any choice of step, and so is worth measuring. */
    public boolean isWatched(int body) {
        return anyWatched && watchedSizes[islandOf(body)] > 0;
    }

    /**
     * The lasting strain of a watched body's contacts that is left to sweeps. It is under 1 if the body is so light beside its island's heaviest
     * that they would ring. A ragdoll's joints damp that.
     */
    float sweptStrain(int body) {
        if (bodies.getInt(body, Bodies.LINKED_JOINTS) > 0) {
            return (float) Tolerances.SWEPT_STRAIN;
        }
        int size = watchedSizes[islandOf(body)];
        double ratio = Scalars.min(1 + size / 4.0, Tolerances.EVEN_MASS_RATIO);
        if (ratio * bodies.getFloat(body, Bodies.MASS) < heaviest[islandOf(body)]) {
            return Float.MIN_NORMAL;
        }
        return isEasy(islandOf(body)) ? 1 : (float) Tolerances.SWEPT_STRAIN;
    }

    /** The measures of a constraint between a dynamic body and any other, or {@code NONE}. */
    public void report(int body, int other, float[] own, int from) {
        report(body, own, from);
        noteCoarseness(body, own[from + Measures.COARSENESS]);
        if (bodies.isDynamic(other)) {
            noteCoarseness(other, own[from + Measures.COARSENESS]);
        }
    }

    /** Only the calling thread reports. It takes no NaN, which no other step would mend. */
    void report(int body, float[] own, int from) {
        int island = islandOf(body);
        if (Measures.areNegligible(measures, LENGTH * island, step)) {
            reported.add(island);
        }
        for (int i = 0, at = LENGTH * island; i < LENGTH; i++, at++) {
            measures[at] = own[from + i] > measures[at] ? own[from + i] : measures[at];
        }
        anyRejected |= rejects(island);
    }

    private void noteCoarseness(int body, float measure) {
        int place = bodies.getInt(body, Bodies.AWAKE_PLACE);
        if (measure > coarseness[place]) {
            if (coarseness[place] == 0) {
                coarsePlaces.add(place);
            }
            coarseness[place] = measure;
        }
    }

    /** Whether a dynamic body's island could take a finer step than this one. */
    public boolean mayRefine(int body) {
        return watchedSizes[islandOf(body)] > 0 && step.level < finestLevels[islandOf(body)];
    }

    /** Makes a body's island try a finer step, whatever its other errors. It {@link #mayRefine}. */
    public void reject(int body) {
        int at = LENGTH * islandOf(body);
        if (Measures.areNegligible(measures, at, step)) {
            reported.add(islandOf(body));
        }
        measures[at + MOTION_ERROR] = (float) Tolerances.FAILED_STEP_ERROR;
        anyRejected = true;
    }

    /** Whether the step of a dynamic body's island must not be stored. */
    public boolean isRejected(int body) {
        return anyRejected && rejects(islandOf(body));
    }

    public boolean anyRejected() {
        return anyRejected;
    }

    /** Workers may call it, for one body each. */
    void chooseNextStep(int body) {
        int island = islandOf(body);
        int finest = finestLevels[island];
        double error = errorOf(island);
        int next;
        if (givesWay(island)) {
            bodies.setInt(body, Bodies.LOAD_LEVEL, 1);
            bodies.setFloat(body, Bodies.MEAN_STRAIN, Tolerances.STRAIN_AFTER_GIVING_WAY);
            next = 0;
        } else if (rejects(island)) {
            next = step.level + (error > Tolerances.GROSS_ERROR ? 2 : 1);
        } else {
            boolean refused = strained[island] && !step.direct;
            if (refused) {
                catchUpWithLoad(body, measures[LENGTH * island + Measures.STRAIN], finest);
            }
            int load = follow(
                    body,
                    measures[LENGTH * island + Measures.STRAIN],
                    Bodies.LOAD_LEVEL,
                    Bodies.MEAN_STRAIN,
                    step.direct ? 1 : Math.max(1, finest),
                    easingSecondsOfLoad(island));
            int floor = follow(
                    body,
                    coarseness[bodies.getInt(body, Bodies.AWAKE_PLACE)],
                    Bodies.FLOOR_LEVEL,
                    Bodies.MEAN_COARSENESS,
                    finest,
                    Tolerances.EASING_SECONDS);
            next = Math.max(
                    error > Tolerances.CALM_ERROR || isWoundUp(body) ? step.level : step.level - 1,
                    Math.max(Math.max(floor, floorLevels[island]), Step.coarsestLevelAt(step.end)));
            // The planner would insist on it, and the contacts would have to be made twice.
            next = refused ? Math.max(next, load) : next;
        }
        next = Math.min(next, Math.max(step.level, finest));
        if (next != step.level) {
            bodies.setInt(body, Bodies.STEP_LEVEL, next);
        }
    }

    void forgetReports() {
        for (int i = 0; i < reported.size(); i++) {
            Arrays.fill(measures, LENGTH * reported.get(i), LENGTH * (reported.get(i) + 1), 0);
        }
        reported.resize(0);
        for (int i = 0; i < coarsePlaces.size(); i++) {
            coarseness[coarsePlaces.get(i)] = 0;
        }
        coarsePlaces.resize(0);
        anyRejected = false;
    }

    /** An island that is refused the direct solver cannot wait for its mean strain to rise: it would ring under its load meanwhile. */
    private void catchUpWithLoad(int body, double strain, int finest) {
        for (int level = bodies.getInt(body, Bodies.LOAD_LEVEL); level < finest && strain > 1 << (2 * level); level++) {
            bodies.setInt(body, Bodies.LOAD_LEVEL, level + 1);
            bodies.setFloat(body, Bodies.MEAN_STRAIN, 1);
        }
    }

    /** Updates a body's mean of a lasting measure, and the level at which that mean is under 1. Returns the level. */
    private int follow(int body, double measure, int levelColumn, int meanColumn, int highest, double easingSeconds) {
        int level = bodies.getInt(body, levelColumn);
        double mean = bodies.getFloat(body, meanColumn);
        if (measure == 0 && mean == 0 && level == 0) {
            return 0;
        }
        double present = Scalars.min(measure / (1 << (2 * level)), Tolerances.MAX_COUNTED_STRAIN);
        mean += (present - mean)
                * Scalars.min(1, step.seconds / (present > mean ? strainSeconds(body) : easingSeconds));
        if (mean > 1 && level < highest) {
            level++;
            mean /= 4;
        } else if (mean < Tolerances.EASED_STRAIN && level > 0) {
            level--;
            mean *= 4;
        }
        bodies.setInt(body, levelColumn, level);
        bodies.setFloat(body, meanColumn, SolverBodies.flushed((float) Scalars.min(mean, 1)));
        return level;
    }

    /** A small body falls its own size sooner, by the root of that size, so it cannot wait as long to be held up. A ragdoll's joints damp its hops. */
    private double strainSeconds(int body) {
        if (bodies.getInt(body, Bodies.LINKED_JOINTS) > 0) {
            return Tolerances.STRAIN_SECONDS;
        }
        double radius = bodies.getFloat(body, Bodies.OUTER_RADIUS);
        return Tolerances.STRAIN_SECONDS * Math.sqrt(Scalars.min(1, radius / Tolerances.STRAIN_RADIUS));
    }

    /** A hard island does not wait to leave the direct solver, where an avalanche costs a hundred times as much as in sweeps. */
    private double easingSecondsOfLoad(int island) {
        return step.direct && !isEasy(island) ? step.seconds : Tolerances.EASING_SECONDS;
    }

    /**
     * Whether even this step is coarse for a body's load of this moment. A longer one would keep that force in softer springs, with four times
     * the energy, and a stack would hop. A ragdoll's joints damp that.
     */
    private boolean isWoundUp(int body) {
        return !step.direct
                && coarseness[bodies.getInt(body, Bodies.AWAKE_PLACE)] > 1 << (2 * step.level)
                && bodies.getInt(body, Bodies.LINKED_JOINTS) == 0;
    }

    private boolean rejects(int island) {
        return givesWay(island) || (errorOf(island) > 1 && step.level < finestLevels[island]);
    }

    private boolean givesWay(int island) {
        return measures[LENGTH * island + OPENING_ERROR] > 1 && !strained[island];
    }

    private float errorOf(int island) {
        return measures[LENGTH * island + MOTION_ERROR];
    }

    private int islandOf(int body) {
        return bodies.getInt(body, Bodies.ISLAND);
    }
}
