package dev.firn.formats.gltf;

import dev.firn.character.animation.Clip;
import dev.firn.character.rig.Skeleton;
import dev.firn.formats.file.Element;
import dev.firn.physics.math.Transform;
import dev.firn.scenes.Rig;
import dev.firn.scenes.SceneFiles;
import dev.firn.scenes.Skin;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;

/** Reads a rig. Its bones are the skins' joints and their ancestors or, in a file without skins, all the scene's nodes. */
public final class RigReader {
    private final Document document;
    private final Hierarchy hierarchy;
    private final Map<Node, String> names = new LinkedHashMap<>();
    private final Set<String> taken = new TreeSet<>();
    private final Skeleton.Builder builder = Skeleton.builder();

    private RigReader(Document document) {
        this.document = document;
        hierarchy = Hierarchy.read(document);
    }

    public static Rig read(Path file, SceneFiles files) {
        return new RigReader(Document.open(file, files)).read();
    }

    private Rig read() {
        List<Element> skins = document.list("skins", "skin");
        skins.forEach(skin -> skin.items("joints").forEach(index -> addBone(hierarchy.node(index))));
        if (skins.isEmpty()) {
            hierarchy.inScene().forEach(this::addBone);
        }
        Skeleton skeleton = document.root().blame(builder::build);
        ClipReader reader = new ClipReader(document, hierarchy, names);
        List<Clip> clips = new ArrayList<>();
        document.list("animations", "animation").forEach(animation -> clips.add(reader.read(animation, clips.size())));
        RigSkins meshes = new RigSkins(document, hierarchy);
        List<Skin> pieces = hierarchy.drawn(document.warnings()).stream()
                .flatMap(node -> meshes.of(node, joint -> carrier(skeleton, joint)).stream())
                .collect(Collectors.toList());
        return new Rig(skeleton, clips, pieces, document.warnings().lines());
    }

    /** The nearest bone at or above a node, or else bone 0. */
    private int carrier(Skeleton skeleton, Node node) {
        for (Node above = node; above != null; above = above.parent) {
            String name = names.get(above);
            if (name != null) {
                return skeleton.bone(name);
            }
        }
        return 0;
    }

    private void addBone(Node node) {
        if (names.containsKey(node)) {
            return;
        }
        Node parent = node.parent;
        if (parent != null) {
            addBone(parent);
        }
        NodeTransform local = parent == null ? node.frame : node.frameIn(parent);
        Transform rest = new Transform();
        rest.position.set(local.origin());
        rest.rotation.set(Bases.quaternion(local.basis()));
        String name = GltfReader.freeName(node, taken);
        node.json.blame(() -> builder.add(name, parent == null ? null : names.get(parent), rest));
        names.put(node, name);
        taken.add(name);
    }
}
