package dev.firn.formats.gltf;

import dev.firn.physics.Body;
import dev.firn.physics.BodyDef;
import dev.firn.physics.WorldSettings;
import dev.firn.scenes.Model;
import dev.firn.scenes.Scene;
import dev.firn.scenes.SceneDef;
import dev.firn.scenes.SceneFiles;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** Reads a {@code .gltf} or {@code .glb} file. */
public final class GltfReader {
    private static final int DEFAULT_TICKS = 600;

    private GltfReader() {}

    /** The file as a scene: its physics or, if it has none, its meshes as level geometry. */
    public static SceneDef read(Path file, SceneFiles files) {
        Document document = Document.openStill(file, files);
        Hierarchy hierarchy = Hierarchy.read(document);
        Filters filters = new Filters(document);
        Map<Node, BodyDef> bodies = BodyNodes.read(document, hierarchy, filters);
        List<NodeJoint> joints = NodeJoint.readAll(document, hierarchy, bodies.keySet());
        if (bodies.isEmpty()) {
            document.warnings().add(document.root(), "has nothing to simulate in its scene");
        }
        SceneDef def = new SceneDef(
                String.valueOf(file.getFileName()),
                "",
                DEFAULT_TICKS,
                null,
                filters.apply(WorldSettings.defaults()),
                scene -> fill(scene, bodies, joints),
                document.warnings().lines());
        // Whatever the engine refuses is refused now, and not when the scene is first shown.
        def.build();
        return def;
    }

    /** Every triangle that the file's scene draws, in the scene's frame. */
    public static Model model(Path file, SceneFiles files) {
        Document document = Document.openStill(file, files);
        Hierarchy hierarchy = Hierarchy.read(document);
        Meshes meshes = new Meshes(document, hierarchy);
        GltfTriangles all = GltfTriangles.join(hierarchy.drawn(document.warnings()).stream()
                .flatMap(node -> meshes.of(node, node).stream().map(piece -> piece.transformed(node.world)))
                .collect(Collectors.toList()));
        if (!all.hasArea()) {
            throw document.root().error("has no triangles in its scene");
        }
        return new Model(all.xyz(), all.indices(), document.warnings().lines());
    }

    private static void fill(Scene scene, Map<Node, BodyDef> bodies, List<NodeJoint> joints) {
        Map<Node, Body> added = new LinkedHashMap<>();
        bodies.forEach((node, body) -> added.put(
                node,
                node.json.blame(
                        () -> scene.add(freeName(node, scene.namedBodies().keySet()), body))));
        for (NodeJoint joint : joints) {
            Node node = joint.a().node();
            node.json.blame(() -> scene.add(freeName(node, scene.namedJoints().keySet()), joint.def(added)));
        }
    }

    /** Nodes may share a name, but bodies may not. */
    static String freeName(Node node, Set<String> taken) {
        StringBuilder free = new StringBuilder(node.name());
        while (taken.contains(free.toString())) {
            free.append('#').append(node.index);
        }
        return free.toString();
    }
}
