package dev.firn.formats.file;

import dev.firn.physics.WorldSettings;
import dev.firn.scenes.CameraHint;
import dev.firn.scenes.SceneDef;
import dev.firn.scenes.SceneFiles;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Reads a JSON scene file. */
public final class SceneReader {
    static final Keys<SceneDef> KEYS = Keys.of(
            "$schema",
            "version",
            "description",
            "ticks",
            "camera",
            "world",
            "bodies",
            "joints",
            "vehicles",
            "actions",
            "queries");
    static final Keys<CameraHint> CAMERA_KEYS = Keys.of("eye", "target");

    private static final int VERSION = 1;
    static final int DEFAULT_TICKS = 600;
    static final int MAX_MEGABYTES = 32;

    private SceneReader() {}

    public static SceneDef read(Path file, SceneFiles files) {
        String text = TextFile.decode(file, FileBytes.read(file, files, MAX_MEGABYTES));
        Value root = new Value(file.toString(), Json.parse(file.toString(), text), "", "the scene");
        Assets assets = new Assets(file, files);
        refuseNewerVersion(root);
        JsonMembers fields = KEYS.read(root);
        WorldSettings settings = fields.get("world", WorldReader::read, WorldSettings.defaults());
        List<BodyReader.Entry> bodies = new ArrayList<>();
        for (Value item : fields.require("bodies").items()) {
            bodies.add(BodyReader.read(item, bodies.size() + 1, assets));
        }
        List<JointReader.Entry> joints = new ArrayList<>();
        for (Value item : fields.items("joints")) {
            joints.add(JointReader.read(item, joints.size() + 1, assets));
        }
        DryRun dryRun = new DryRun(settings, bodies, joints);
        List<VehicleReader.Entry> vehicles = new ArrayList<>();
        for (Value item : fields.items("vehicles")) {
            vehicles.add(VehicleReader.read(item, vehicles.size() + 1));
        }
        vehicles.forEach(vehicle -> vehicle.create(dryRun::body, dryRun.world()));
        List<TimedAction> actions = ActionReader.read(fields.items("actions"), dryRun, assets);
        List<QueryReader.Entry> queries = new ArrayList<>();
        for (Value item : fields.items("queries")) {
            queries.add(QueryReader.read(item, queries.size() + 1, assets));
        }
        Named.byName(queries, "query").values().forEach(query -> query.validate(dryRun));
        Value camera = fields.find("camera");
        return new SceneDef(
                String.valueOf(file.getFileName()),
                fields.get("description", Value::text, ""),
                fields.get("ticks", value -> value.atLeast(0), DEFAULT_TICKS),
                camera == null ? null : camera(camera),
                assets.hasContactRules() ? settings.withContactModifier(ContactRule::modify) : settings,
                scene -> {
                    bodies.forEach(body -> body.addTo(scene));
                    joints.forEach(joint -> joint.addTo(scene));
                    vehicles.forEach(vehicle -> vehicle.addTo(scene));
                    actions.forEach(action -> action.addTo(scene));
                    queries.forEach(query -> query.addTo(scene));
                },
                assets.warnings());
    }

    /** Comes first, because a newer file's unknown keys are not the user's mistake. */
    private static void refuseNewerVersion(Value root) {
        Value version = JsonMembers.peek(root, "version");
        if (version != null && version.atLeast(1) > VERSION) {
            throw version.place()
                    .error("the file is of version " + version.atLeast(1) + ", but this Firn reads up to version "
                            + VERSION + "; it needs a newer Firn");
        }
    }

    private static CameraHint camera(Value camera) {
        JsonMembers fields = CAMERA_KEYS.read(camera.called("the camera"));
        double[] eye = fields.require("eye").vector();
        double[] target = fields.require("target").vector();
        if (Arrays.equals(eye, target)) {
            throw camera.place().error("the camera's \"eye\" and \"target\" must differ");
        }
        return new CameraHint(eye[0], eye[1], eye[2], target[0], target[1], target[2]);
    }
}
