package dev.firn.scenes.laws.plan;

import dev.firn.formats.Formats;
import dev.firn.physics.BodyType;
import dev.firn.scenes.Scene;
import java.io.ByteArrayInputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A world at its start. It is built by reading its own scene file, so that the file gives the same bits. */
public final class WorldPlan {
    /** The name of the static body that everything else is inside. */
    public static final String ROOM = "room";

    public static final Xyz EARTH = new Xyz(0, -9.81, 0);

    public final List<BodyPlan> bodies = new ArrayList<>();
    public final List<JointPlan> joints = new ArrayList<>();
    public Xyz gravity = EARTH;
    /** Null is the engine's default, as it is for the threshold. */
    public @Nullable Integer substeps;

    public @Nullable Double restitutionThreshold;
    /** Until this many ticks have run, only the static bodies are enabled. */
    public int delay;
    /** Opposite corners of the space inside the room. */
    public Xyz low = Xyz.ZERO;

    public Xyz high = Xyz.ZERO;

    public WorldPlan copy() {
        WorldPlan copy = new WorldPlan();
        bodies.forEach(body -> copy.bodies.add(body.copy(body.name, body.parts)));
        joints.forEach(joint -> copy.joints.add(joint.copy()));
        copy.gravity = gravity;
        copy.substeps = substeps;
        copy.restitutionThreshold = restitutionThreshold;
        copy.delay = delay;
        copy.low = low;
        copy.high = high;
        return copy;
    }

    public BodyPlan body(String name) {
        return bodies.stream()
                .filter(body -> body.name.equals(name))
                .findAny()
                .orElseThrow(NoSuchElementException::new);
    }

    public List<BodyPlan> dynamicBodies() {
        return bodies.stream().filter(BodyPlan::isDynamic).collect(Collectors.toList());
    }

    /** The heaviest dynamic body's mass over the lightest one's. */
    public double massRatio() {
        DoubleSummaryStatistics masses =
                dynamicBodies().stream().mapToDouble(body -> body.mass).summaryStatistics();
        return masses.getMax() / masses.getMin();
    }

    /** Removes some bodies, and their joints. */
    public void remove(Predicate<BodyPlan> unwanted) {
        Set<String> names = bodies.stream()
                .filter(unwanted)
                .map(body -> body.name)
                .collect(Collectors.toCollection(LinkedHashSet::new));
        bodies.removeIf(body -> names.contains(body.name));
        joints.removeIf(joint -> names.contains(joint.a) || names.contains(joint.b));
    }

    /** Whether their layers and joints let the two touch. */
    public boolean mayTouch(BodyPlan first, BodyPlan second) {
        return !first.name.equals(second.name)
                && first.meets(second)
                && joints.stream()
                        .noneMatch(joint -> !joint.collide && joint.joins(first.name) && joint.joins(second.name));
    }

    public boolean hasWater() {
        return bodies.stream().anyMatch(body -> body.waterDrag != null);
    }

    /** Whether a motor or a kinematic body can do work. */
    public boolean isDriven() {
        return bodies.stream().anyMatch(body -> !body.isDynamic() && !(body.velocity.isZero() && body.spin.isZero()))
                || joints.stream()
                        .flatMap(joint -> joint.motors.values().stream())
                        .anyMatch(MotorPlan::doesWork);
    }

    /** Stops its kinematic bodies, and switches its motors off. */
    public void cutPower() {
        bodies.stream().filter(body -> !body.isDynamic()).forEach(BodyPlan::stop);
        joints.forEach(joint -> joint.motors.values().removeIf(MotorPlan::doesWork));
    }

    public static String jointName(int index) {
        return "joint" + index;
    }

    public Scene build() {
        byte[] file = sceneFile("", 0).getBytes(StandardCharsets.UTF_8);
        return Formats.read(Paths.get("generated.json"), path -> new ByteArrayInputStream(file))
                .build();
    }

    public String sceneFile(String description, long ticks) {
        JsonText world = new JsonText()
                .put("gravity", gravity)
                .put("substeps", substeps)
                .put("restitutionThreshold", restitutionThreshold);
        return "{\n  \"description\": \"" + description.replaceAll("[\"\\\\\\p{Cc}]", " ") + "\",\n  \"ticks\": "
                + ticks
                + ",\n  \"world\": " + world
                + list("bodies", bodies.stream().map(body -> body.json(!isDelayed(body))))
                + list(
                        "joints",
                        IntStream.range(0, joints.size())
                                .mapToObj(i -> joints.get(i).json(jointName(i))))
                + list("actions", bodies.stream().filter(this::isDelayed).map(this::enabling))
                + "\n}\n";
    }

    private boolean isDelayed(BodyPlan body) {
        return delay > 0 && body.type != BodyType.STATIC;
    }

    private JsonText enabling(BodyPlan body) {
        return new JsonText().put("tick", delay).put("body", body.name).put("enabled", true);
    }

    private static String list(String key, Stream<JsonText> items) {
        String lines = items.map(item -> "    " + item).collect(Collectors.joining(",\n"));
        return lines.isEmpty() ? "" : ",\n  \"" + key + "\": [\n" + lines + "\n  ]";
    }
}
