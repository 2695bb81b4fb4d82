package dev.firn.scenes.laws;

import dev.firn.physics.math.Quat;
import dev.firn.physics.math.Vec3;
import dev.firn.scenes.laws.plan.BodyPlan;
import dev.firn.scenes.laws.plan.PartPlan;
import dev.firn.scenes.laws.plan.ShapePlan;
import dev.firn.scenes.laws.plan.WorldPlan;
import dev.firn.scenes.laws.plan.Xyz;
import java.util.List;

/** See {@link Law#LOCALITY}. */
final class LocalityLaw {
    /** A prime, so that it shifts the phase of whatever is done every so many ticks. */
    private static final int DELAY = 37;

    private LocalityLaw() {}

    /** The body is fast and spins, and it is added first, so that every other body gets a new id. */
    static List<Evidence> distantBody(Examination examination) {
        WorldPlan plan = examination.plan().copy();
        BodyPlan distant = new BodyPlan("distant", List.of(new PartPlan(ShapePlan.box(0.1, 0.2, 0.3))));
        distant.position = plan.high.plus(Xyz.X, 1000);
        distant.velocity = Xyz.X.times(200);
        distant.spin = new Xyz(30, 40, 50);
        plan.bodies.add(0, distant);
        return compare(examination, Measure.DISTANT_BODY, examination.plan(), plan);
    }

    /** Both worlds wait, so that both start by enabling their bodies. */
    static List<Evidence> laterStart(Examination examination) {
        WorldPlan early = examination.plan().copy();
        WorldPlan late = examination.plan().copy();
        early.delay = 1;
        late.delay = 1 + DELAY;
        return compare(examination, Measure.LATER_START, early, late);
    }

    private static List<Evidence> compare(
            Examination examination, Measure measure, WorldPlan plain, WorldPlan changed) {
        Experiment first = examination.start(plain);
        Experiment second = examination.start(changed);
        first.runUntil(plain.delay);
        second.runUntil(changed.delay);
        List<BodyPlan> bodies = plain.dynamicBodies();
        double[] radii = bodies.stream().mapToDouble(body -> body.size() / 2).toArray();
        Peak shift = new Peak();
        while (first.stepUntil(plain.delay + Experiment.SECOND)
                && second.stepUntil(changed.delay + Experiment.SECOND)) {
            for (int i = 0; i < radii.length; i++) {
                String name = bodies.get(i).name;
                Quat turn = new Quat().setChange(rotation(first, name), rotation(second, name));
                double turned = 2 * new Vec3(turn.x, turn.y, turn.z).length() * radii[i];
                shift.offer(first.center(name).distance(second.center(name)) + turned, second.tick(), () -> name);
            }
        }
        return List.of(examination.evidence(measure, shift, first, second));
    }

    private static Quat rotation(Experiment run, String body) {
        return run.scene.body(body).rotation(new Quat());
    }
}
