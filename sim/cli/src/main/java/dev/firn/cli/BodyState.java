package dev.firn.cli;

import dev.firn.physics.Body;
import dev.firn.scenes.Scene;
import java.util.ArrayList;
import java.util.List;
import org.joml.Quaternionf;
import org.joml.Vector3f;

/** A named body as {@code firn run} reports it. Floats are widened, so that any reader gets their exact values. */
record BodyState(
        String name,
        List<Double> position,
        List<Double> rotation,
        List<Double> velocity,
        List<Double> angularVelocity,
        double mass,
        boolean asleep) {

    /** Every named body that has not been removed. */
    static List<BodyState> of(Scene scene) {
        List<BodyState> states = new ArrayList<>();
        scene.namedBodies().forEach((name, body) -> {
            if (body.isValid()) {
                states.add(of(name, body));
            }
        });
        return states;
    }

    private static BodyState of(String name, Body body) {
        Quaternionf q = body.rotation(new Quaternionf());
        return new BodyState(
                name,
                List.of(body.x(), body.y(), body.z()),
                List.of((double) q.x, (double) q.y, (double) q.z, (double) q.w),
                widen(body.velocity(new Vector3f())),
                widen(body.angularVelocity(new Vector3f())),
                body.mass(),
                body.isAsleep());
    }

    static List<Double> widen(Vector3f v) {
        return List.of((double) v.x, (double) v.y, (double) v.z);
    }

    Report report() {
        return new Report()
                .put("name", name)
                .put("position", position)
                .put("rotation", rotation)
                .put("velocity", velocity)
                .put("angularVelocity", angularVelocity)
                .put("mass", mass)
                .put("asleep", asleep);
    }
}
