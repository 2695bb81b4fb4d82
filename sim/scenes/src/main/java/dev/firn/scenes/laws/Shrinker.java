package dev.firn.scenes.laws;

import dev.firn.scenes.laws.plan.BodyPlan;
import dev.firn.scenes.laws.plan.WorldPlan;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/** Makes a broken reading into scene files, taking out whatever the fault does not need. */
public final class Shrinker {
    private final Measure measure;
    private Examination examination;
    private Evidence evidence;

    Shrinker(Examination examination, Measure measure) {
        this.examination = examination;
        this.measure = measure;
        evidence = take(examination).orElseThrow(NoSuchElementException::new);
    }

    /**
     * The text of each file, by name. There is more than one if the law compares worlds. Each ends at the tick of its
     * reading, and has that reading as its description.
     */
    public static Map<String, String> sceneFiles(Reading reading, boolean shrink) {
        Specimen world = reading.world();
        Shrinker shrinker = new Shrinker(new Examination(world, world.plan()), reading.measure());
        // The calm builds of continuity are small already, and are not the world's own plan.
        Evidence evidence = shrink && reading.measure().law() != Law.CONTINUITY ? shrinker.shrink() : shrinker.evidence;
        Map<String, String> files = new LinkedHashMap<>();
        List<WorldPlan> plans = evidence.worlds();
        // A reading's tick is that of the last world, and the others end at the same age.
        long age = Math.max(0, evidence.reading().tick() - plans.get(plans.size() - 1).delay);
        for (int i = 0; i < plans.size(); i++) {
            String ending = plans.size() == 1 ? "" : "-" + (char) ('a' + i);
            files.put(
                    world.name() + "-" + reading.measure().word() + ending + ".json",
                    plans.get(i).sceneFile(evidence.reading().toString(), plans.get(i).delay + age));
        }
        return files;
    }

    /** Goes on until no one body or joint can be spared. */
    Evidence shrink() {
        for (boolean smaller = true; smaller; ) {
            smaller = dropBodies();
            smaller |= dropJoints();
        }
        // Stopping only some of the bodies would start them tearing at their joints.
        attempt(plan -> plan.bodies.forEach(BodyPlan::stop));
        attempt(plan -> plan.bodies.forEach(body -> body.locks.clear()));
        attempt(plan -> plan.bodies.forEach(body -> body.restitution = 0));
        attempt(plan -> plan.joints.forEach(joint -> joint.motors.clear()));
        return evidence;
    }

    /** Halves first, then quarters, down to single bodies. The room stays, so that what is left can still rest. */
    private boolean dropBodies() {
        boolean dropped = false;
        for (int chunk = Math.max(1, examination.plan().bodies.size() / 2); chunk > 0; chunk /= 2) {
            List<String> names = examination.plan().bodies.stream()
                    .map(body -> body.name)
                    .filter(name -> !name.equals(WorldPlan.ROOM))
                    .collect(Collectors.toList());
            for (int end = names.size(); end > 0; end -= chunk) {
                List<String> unwanted = names.subList(Math.max(0, end - chunk), end);
                dropped |= attempt(plan -> plan.remove(body -> unwanted.contains(body.name)));
            }
        }
        return dropped;
    }

    private boolean dropJoints() {
        boolean dropped = false;
        for (int i = examination.plan().joints.size() - 1; i >= 0; i--) {
            int index = i;
            dropped |= attempt(plan -> plan.joints.remove(index));
        }
        return dropped;
    }

    /** Keeps a change if the world is still sound at its start, and still fails. An explosion must stay one. */
    private boolean attempt(Consumer<WorldPlan> change) {
        WorldPlan plan = examination.plan().copy();
        change.accept(plan);
        if (plan.dynamicBodies().isEmpty() || !Gauge.isSound(plan)) {
            return false;
        }
        Examination smaller = new Examination(examination.specimen(), plan, examination.tamper());
        Optional<Evidence> found = take(smaller)
                .filter(taken -> taken.reading().isBroken()
                        && taken.reading().exploded() == evidence.reading().exploded());
        if (found.isPresent()) {
            examination = smaller;
            evidence = found.get();
        }
        return found.isPresent();
    }

    private Optional<Evidence> take(Examination of) {
        return of.take(measure).stream()
                .filter(taken -> taken.reading().measure() == measure)
                .findAny();
    }
}
