package dev.firn.scenes.laws;

import dev.firn.physics.Body;
import dev.firn.physics.math.Vec3;
import dev.firn.scenes.Scene;
import dev.firn.scenes.laws.plan.BodyPlan;
import dev.firn.scenes.laws.plan.WorldPlan;
import dev.firn.scenes.laws.plan.Xyz;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** One run of a plan, which ends if the world explodes. */
final class Experiment {
    /** Ticks in a second, on default settings. */
    static final int SECOND = 60;

    /** A body at this share of the speed cap has reached it. */
    private static final double AT_CAP = 0.99;

    final WorldPlan plan;
    final Scene scene;
    final BodySums sums;
    final EnergyBudget energy;

    private final List<BodyPlan> plans;
    private final List<Body> bodies;
    private final boolean passive;
    private final Vec3 velocity = new Vec3();
    private long tick;
    private @Nullable String explosion;

    Experiment(WorldPlan plan, Scene scene) {
        this.plan = plan;
        this.scene = scene;
        plans = plan.dynamicBodies();
        bodies = plans.stream().map(body -> scene.body(body.name)).collect(Collectors.toList());
        sums = new BodySums(bodies);
        energy = new EnergyBudget(plan, scene.world(), sums);
        // Enabling a body brings its energy into the world.
        passive = !plan.isDriven() && plan.delay == 0;
    }

    /** Runs a tick, unless it has run this many or has exploded. Returns whether there is a new state to measure. */
    boolean stepUntil(long end) {
        if (tick >= end || explosion != null) {
            return false;
        }
        tick++;
        try {
            scene.step();
        } catch (RuntimeException e) {
            explosion = "the engine threw " + e;
            return false;
        }
        energy.update();
        explosion = signOfExplosion();
        return true;
    }

    void runUntil(long end) {
        boolean running = true;
        while (running) {
            running = stepUntil(end);
        }
    }

    /** Like {@link #stepUntil}, but also stops once nothing can change any more. */
    boolean stepWhileAwake(long end) {
        return !isAsleep() && stepUntil(end);
    }

    long tick() {
        return tick;
    }

    @Nullable
    String explosion() {
        return explosion;
    }

    boolean isAsleep() {
        return scene.world().awakeCount() == 0;
    }

    Xyz center(String body) {
        return Xyz.of(scene.body(body).centerOfMass(new Vec3()));
    }

    private @Nullable String signOfExplosion() {
        double cap = AT_CAP * scene.world().settings().maxSpeed();
        for (int i = 0; tick > plan.delay && i < bodies.size(); i++) {
            if (!bodies.get(i).isEnabled()) {
                return plans.get(i).name + " overflowed, and was set aside";
            }
            if (!(bodies.get(i).velocity(velocity).length() < cap)) {
                return plans.get(i).name + " reached the speed cap";
            }
        }
        return passive && !(energy.gain() <= 1)
                ? String.format(
                        Locale.ROOT, "it gained %.1f times the energy that its start could release", energy.gain())
                : null;
    }
}
