package dev.firn.formats.file;

import dev.firn.physics.Body;
import dev.firn.physics.Joint;
import dev.firn.physics.World;
import dev.firn.physics.WorldSettings;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** A scratch world that is never stepped. Trying a file's joints, actions and queries in it finds errors on reading. */
final class DryRun {
    private final World world;
    private final Map<String, BodyReader.Entry> bodies;
    private final Map<String, Body> scratchBodies = new TreeMap<>();
    private final Map<String, Joint> joints = new LinkedHashMap<>();

    DryRun(WorldSettings settings, List<BodyReader.Entry> bodies, List<JointReader.Entry> joints) {
        world = World.create(settings);
        this.bodies = Named.byName(bodies, "body");
        Named.byName(joints, "joint");
        for (JointReader.Entry entry : joints) {
            Joint joint = entry.create(this::body, this::joint, world::add);
            if (entry.name() != null) {
                this.joints.put(entry.name(), joint);
            }
        }
    }

    World world() {
        return world;
    }

    Body body(Value reference) {
        BodyReader.Entry entry = Named.find(bodies, reference, "body");
        return scratchBodies.computeIfAbsent(
                reference.text(), name -> entry.source().blame(() -> world.add(entry.def())));
    }

    Joint joint(Value reference) {
        return Named.find(joints, reference, "joint");
    }
}
