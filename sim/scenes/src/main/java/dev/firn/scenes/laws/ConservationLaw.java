package dev.firn.scenes.laws;

import dev.firn.physics.JointAxis;
import dev.firn.scenes.laws.plan.BodyPlan;
import dev.firn.scenes.laws.plan.JointPlan;
import dev.firn.scenes.laws.plan.MotorPlan;
import dev.firn.scenes.laws.plan.WorldPlan;
import dev.firn.scenes.laws.plan.Xyz;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** See {@link Law#CONSERVATION}. */
final class ConservationLaw {
    private static final int TICKS = 20 * Experiment.SECOND;

    /** Elastic bodies come to share their energy evenly, so a much lighter one would rightly fly at the speed cap. */
    private static final double GREATEST_BOUNCING_RATIO = 30;

    /** Off every axis, so that whatever turns about it tumbles. */
    private static final Xyz TUMBLE = new Xyz(2, 3, 6).unit();

    private ConservationLaw() {}

    /** What hangs from the world, touching nothing. */
    static List<Evidence> swinging(Examination examination) {
        WorldPlan plan = elastic(examination.plan());
        Set<String> hung = hung(plan);
        plan.remove(body -> !hung.contains(body.name));
        plan.bodies.forEach(body -> body.mask = 0);
        return keepsEnergy(examination, Measure.SWINGING, plan);
    }

    static List<Evidence> bouncing(Examination examination) {
        WorldPlan plan = elastic(examination.plan());
        plan.restitutionThreshold = 0.0;
        return plan.hasWater() || plan.massRatio() > GREATEST_BOUNCING_RATIO
                ? List.of()
                : keepsEnergy(examination, Measure.BOUNCING, plan);
    }

    /** The dynamic bodies alone in empty space, with their friction and limits. They tumble, and loose ones converge. */
    static List<Evidence> free(Examination examination) {
        WorldPlan plan = examination.plan().copy();
        plan.cutPower();
        plan.remove(body -> !body.isDynamic());
        plan.joints.removeIf(joint -> joint.a == null);
        if (plan.bodies.isEmpty()) {
            return List.of();
        }
        stir(plan);
        plan.gravity = Xyz.ZERO;
        Experiment run = examination.start(plan);
        Xyz momentum = run.sums.momentum();
        double greatestMomentum = Math.sqrt(2 * run.sums.mass() * run.sums.kineticEnergy());
        BodySums.Angular angular = run.sums.angularMomentum();
        Peak linearChange = new Peak();
        Peak angularChange = new Peak();
        while (run.stepUntil(TICKS)) {
            linearChange.offer(run.sums.momentum().distance(momentum) / greatestMomentum, run.tick());
            angularChange.offer(run.sums.angularMomentum().net().distance(angular.net()) / angular.gross(), run.tick());
        }
        return List.of(
                examination.evidence(Measure.MOMENTUM, linearChange, run),
                examination.evidence(Measure.ANGULAR_MOMENTUM, angularChange, run));
    }

    private static void stir(WorldPlan plan) {
        Xyz middle = Xyz.ZERO;
        for (BodyPlan body : plan.bodies) {
            middle = middle.plus(body.center(), 1.0 / plan.bodies.size());
        }
        double reach = 0;
        double size = 0;
        for (BodyPlan body : plan.bodies) {
            reach = Math.max(reach, body.center().distance(middle) + body.size());
            size += body.size() / plan.bodies.size();
        }
        double rate = Math.sqrt(plan.gravity.length() * size) / reach;
        for (BodyPlan body : plan.bodies) {
            body.locks.clear();
            body.linearDamping = 0;
            body.angularDamping = 0;
            boolean loose = plan.joints.stream().noneMatch(joint -> joint.joins(body.name));
            body.carry(loose ? middle.minus(body.center()).times(3 * rate) : Xyz.ZERO, TUMBLE.times(rate), middle);
        }
    }

    private static List<Evidence> keepsEnergy(Examination examination, Measure measure, WorldPlan plan) {
        boolean uncounted = plan.joints.stream()
                .flatMap(joint -> joint.motors.values().stream())
                .anyMatch(motor -> motor instanceof MotorPlan.ByFrequency);
        if (uncounted || plan.dynamicBodies().isEmpty()) {
            return List.of();
        }
        Experiment run = examination.start(plan);
        Peak change = new Peak();
        while (run.stepWhileAwake(TICKS)) {
            change.offer(run.energy.gain(), run.tick(), () -> "gained");
            change.offer(run.energy.loss(), run.tick(), () -> "lost");
        }
        return List.of(examination.evidence(measure, change, run));
    }

    /** A copy with nothing in it that takes energy or gives any. */
    private static WorldPlan elastic(WorldPlan original) {
        WorldPlan plan = original.copy();
        plan.cutPower();
        for (BodyPlan body : plan.bodies) {
            body.friction = 0;
            body.restitution = 1;
            body.rollingResistance = 0;
            body.linearDamping = 0;
            body.angularDamping = 0;
        }
        for (JointPlan joint : plan.joints) {
            joint.motors.values().removeIf(motor -> motor instanceof MotorPlan.BySpeed);
            joint.motors.replaceAll((axis, motor) -> motor instanceof MotorPlan.ByForce spring
                    ? new MotorPlan.ByForce(spring.target(), spring.stiffness(), 0)
                    : motor);
            List.copyOf(joint.limits.keySet()).forEach(axis -> removeStops(joint, axis));
        }
        return plan;
    }

    /** Striking a limit takes energy. So a rope becomes a rod, a slide or a sprung turn is held, and any other turn is freed. */
    private static void removeStops(JointPlan joint, JointAxis axis) {
        if (axis == JointAxis.DISTANCE || axis == JointAxis.SWING_X) {
            joint.limits.remove(axis);
        } else if (JointPlan.SLIDES.contains(axis)
                || joint.motors.containsKey(axis)
                || JointPlan.Stops.HELD.equals(joint.limits.get(axis))) {
            joint.hold(axis).motors.remove(axis);
        } else {
            joint.limit(axis, Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY);
        }
    }

    /** The bodies that joints lead to from the world. */
    private static Set<String> hung(WorldPlan plan) {
        Set<String> hung = new TreeSet<>();
        for (boolean grew = true; grew; ) {
            grew = false;
            for (JointPlan joint : plan.joints) {
                if (joint.a == null || hung.contains(joint.a)) {
                    grew |= hung.add(joint.b);
                } else if (hung.contains(joint.b)) {
                    grew |= hung.add(joint.a);
                }
            }
        }
        return hung;
    }
}
