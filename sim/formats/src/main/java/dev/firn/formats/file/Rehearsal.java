package dev.firn.formats.file;

import dev.firn.physics.Body;
import dev.firn.physics.Joint;
import dev.firn.physics.World;
import dev.firn.physics.WorldSettings;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** A world that never runs, with stand-ins for a file's bodies and joints, so that the engine can refuse things early. */
final class Rehearsal {
    private final World world;
    private final Map<String, BodyReader.Entry> bodies;
    private final Map<String, Body> standIns = new TreeMap<>();
    private final Map<String, Joint> joints = new LinkedHashMap<>();

    Rehearsal(WorldSettings settings, List<BodyReader.Entry> bodies, List<JointReader.Entry> joints) {
        world = World.create(settings);
        this.bodies = Named.byName(bodies, "body");
        Named.byName(joints, "joint");
        for (JointReader.Entry entry : joints) {
            Joint joint = entry.create(this::body, world::add);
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
        return standIns.computeIfAbsent(reference.text(), name -> entry.source().blame(() -> world.add(entry.def())));
    }

    Joint joint(Value reference) {
        return Named.find(joints, reference, "joint");
    }
}
