package dev.firn.cli;

import dev.firn.physics.Events;
import dev.firn.physics.Joint;
import dev.firn.scenes.Scene;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.joml.Vector3f;

/** The named joints as {@code firn run} reports them. It must see every tick, to tell a broken joint from a removed one. */
final class JointStates {
    private final Scene scene;
    private final Set<Joint> broken = new HashSet<>();

    JointStates(Scene scene) {
        this.scene = scene;
    }

    void noteBreaks() {
        Events events = scene.world().events();
        for (int i = 0; i < events.count(); i++) {
            Joint joint = events.joint(i);
            if (joint != null) {
                broken.add(joint);
            }
        }
    }

    /** Every named joint that has not been removed. A broken one carries no load. */
    List<Report> reports() {
        List<Report> reports = new ArrayList<>();
        scene.namedJoints().forEach((name, joint) -> {
            boolean holds = joint.isValid();
            if (holds || broken.contains(joint)) {
                reports.add(new Report()
                        .put("name", name)
                        .put("force", BodyState.widen(holds ? joint.force(new Vector3f()) : new Vector3f()))
                        .put("torque", BodyState.widen(holds ? joint.torque(new Vector3f()) : new Vector3f()))
                        .put("broken", !holds));
            }
        });
        return reports;
    }

    /** A line that names the joints that broke, or nothing if none did. */
    String summary() {
        List<String> names = scene.namedJoints().entrySet().stream()
                .filter(named -> broken.contains(named.getValue()))
                .map(named -> TextTable.oneLine(named.getKey()))
                .toList();
        return names.isEmpty() ? "" : "broken joints: " + String.join(", ", names) + "\n";
    }
}
