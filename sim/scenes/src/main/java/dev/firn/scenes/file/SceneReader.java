package dev.firn.scenes.file;

import dev.firn.physics.WorldSettings;
import dev.firn.scenes.CameraHint;
import dev.firn.scenes.SceneDef;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Reads a JSON scene file. */
public final class SceneReader {
    static final Keys<SceneDef> KEYS =
            Keys.of("$schema", "version", "description", "ticks", "camera", "world", "bodies", "joints", "actions");
    static final Keys<CameraHint> CAMERA_KEYS = Keys.of("eye", "target");

    private static final int VERSION = 1;
    private static final int DEFAULT_TICKS = 600;

    private SceneReader() {}

    public static SceneDef read(Path file) {
        return read(file.toString(), String.valueOf(file.getFileName()), TextFile.read(file));
    }

    static SceneDef read(String file, String name, String text) {
        Value root = new Value(file, Json.parse(file, text), "", "the scene");
        refuseNewerVersion(root);
        Fields fields = KEYS.read(root);
        refuseJoints(fields.items("joints"));
        WorldSettings settings = fields.get("world", WorldReader::read, WorldSettings.defaults());
        List<BodyReader.Entry> bodies = new ArrayList<>();
        for (Value item : fields.require("bodies").items()) {
            bodies.add(BodyReader.read(item, bodies.size() + 1));
        }
        List<Action> actions = ActionReader.read(fields.items("actions"), settings, byName(bodies));
        Value camera = fields.find("camera");
        return new SceneDef(
                name,
                fields.get("description", Value::text, ""),
                fields.get("ticks", value -> value.atLeast(0), DEFAULT_TICKS),
                camera == null ? null : camera(camera),
                settings,
                scene -> {
                    bodies.forEach(body -> body.addTo(scene));
                    actions.forEach(action -> action.addTo(scene));
                });
    }

    /** Comes first, because a newer file's unknown keys are not the user's mistake. */
    private static void refuseNewerVersion(Value root) {
        Value version = Fields.peek(root, "version");
        if (version != null && version.atLeast(1) > VERSION) {
            throw version.place()
                    .error("the file is of version " + version.atLeast(1) + ", but this Firn reads up to version "
                            + VERSION + "; it needs a newer Firn");
        }
    }

    private static void refuseJoints(List<Value> joints) {
        if (!joints.isEmpty()) {
            throw joints.get(0).place().error("joints are not supported by this version of Firn");
        }
    }

    private static Map<String, BodyReader.Entry> byName(List<BodyReader.Entry> bodies) {
        Map<String, BodyReader.Entry> named = new LinkedHashMap<>();
        for (BodyReader.Entry body : bodies) {
            String name = body.name();
            BodyReader.Entry first = name == null ? null : named.put(name, body);
            if (first != null) {
                throw body.source()
                        .place()
                        .error(body.source() + " has the same name as the body on line "
                                + first.source().place().line());
            }
        }
        return named;
    }

    private static CameraHint camera(Value camera) {
        Fields fields = CAMERA_KEYS.read(camera.called("the camera"));
        double[] eye = fields.require("eye").vector();
        double[] target = fields.require("target").vector();
        if (Arrays.equals(eye, target)) {
            throw camera.place().error("the camera's \"eye\" and \"target\" must differ");
        }
        return new CameraHint(eye[0], eye[1], eye[2], target[0], target[1], target[2]);
    }
}
