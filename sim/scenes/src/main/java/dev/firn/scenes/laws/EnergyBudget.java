package dev.firn.scenes.laws;

import dev.firn.physics.AxisLock;
import dev.firn.physics.World;
import dev.firn.scenes.laws.plan.BodyPlan;
import dev.firn.scenes.laws.plan.JointPlan;
import dev.firn.scenes.laws.plan.WorldPlan;
import dev.firn.scenes.laws.plan.Xyz;
import java.util.Map;
import java.util.TreeMap;

/**
 * A world's energy against that of its start, as a share of what the start could release: its motion, what its springs
 * store, and the fall of every body to the lowest place that the floor and its joints let it reach.
 *
 * <p>A velocity is half a substep older than its position, so the energy is known only to within the work that gravity and
 * springs do in that time. The engine gets the benefit of that doubt.
 */
final class EnergyBudget {
    /** A world that can release nothing is allowed a fall of this share of each body's size, for the give of its joints. */
    private static final double LEAST_FALL = 0.1;

    private final World world;
    private final BodySums sums;
    private final Xyz gravity;
    private final double halfSubstep;
    private final double release;
    private final double leastAtStart;
    private final double mostAtStart;

    /** The energy is somewhere between these. */
    private double least;

    private double most;
    /** All that is neither kinetic nor due to gravity: what springs store, and a constant. */
    private double stored;

    EnergyBudget(WorldPlan plan, World world, BodySums sums) {
        this.world = world;
        this.sums = sums;
        gravity = plan.gravity;
        halfSubstep = 0.5 / (world.settings().tickRate() * world.settings().substeps());
        stored = stored(world.energy());
        update();
        leastAtStart = least;
        mostAtStart = most;
        double hovering = 0;
        double fall = 0;
        Map<String, Double> lowest = lowest(plan);
        for (BodyPlan body : plan.dynamicBodies()) {
            double weight = -body.mass * gravity.y();
            boolean falls = !body.locks.contains(AxisLock.MOVE_Y);
            double depth = falls
                    ? body.center().y() - Math.max(plan.low.y(), lowest.getOrDefault(body.name, plan.low.y()))
                    : 0;
            fall += weight * Math.max(depth, LEAST_FALL * body.size());
            hovering += falls ? 0 : weight * body.center().y();
        }
        release = Math.max(Double.MIN_NORMAL, sums.kineticEnergy() + Math.max(0, stored + hovering) + fall);
    }

    /** Call it after every tick. */
    void update() {
        double energy = world.energy();
        double before = stored;
        stored = stored(energy);
        double ofSprings = Math.abs(stored - before) * world.settings().tickRate() * halfSubstep;
        double ofGravity = sums.momentum().dot(gravity) * halfSubstep;
        least = energy + Math.min(0, ofGravity) - ofSprings;
        most = energy + Math.max(0, ofGravity) + ofSprings;
    }

    double gain() {
        return (least - mostAtStart) / release;
    }

    double loss() {
        return (leastAtStart - most) / release;
    }

    private double stored(double energy) {
        return energy - sums.kineticEnergy() + sums.moment().dot(gravity);
    }

    /** How low joints let each centre of mass go: its shortest path to an anchor in the world, hanging straight down. */
    private static Map<String, Double> lowest(WorldPlan plan) {
        Map<String, Double> lowest = new TreeMap<>();
        Map<String, Xyz> centers = new TreeMap<>();
        plan.bodies.forEach(body -> centers.put(body.name, body.center()));
        double[] lengths = plan.joints.stream()
                .mapToDouble(joint -> joint.slack()
                        + joint.anchorB.distance(centers.getOrDefault(joint.b, joint.anchorB))
                        + (joint.a == null ? 0 : joint.anchorA.distance(centers.getOrDefault(joint.a, joint.anchorA))))
                .toArray();
        for (boolean changed = true; changed; ) {
            changed = false;
            for (int i = 0; i < lengths.length; i++) {
                JointPlan joint = plan.joints.get(i);
                if (joint.a == null) {
                    changed |= raise(lowest, joint.b, joint.anchorA.y() - lengths[i]);
                } else {
                    changed |= raise(lowest, joint.b, heightOf(lowest, joint.a) - lengths[i]);
                    changed |= raise(lowest, joint.a, heightOf(lowest, joint.b) - lengths[i]);
                }
            }
        }
        return lowest;
    }

    private static double heightOf(Map<String, Double> lowest, String body) {
        return lowest.getOrDefault(body, Double.NEGATIVE_INFINITY);
    }

    private static boolean raise(Map<String, Double> lowest, String body, double height) {
        boolean higher = height > heightOf(lowest, body);
        if (higher) {
            lowest.put(body, height);
        }
        return higher;
    }
}
