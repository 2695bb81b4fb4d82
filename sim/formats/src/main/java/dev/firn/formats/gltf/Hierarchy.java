package dev.firn.formats.gltf;

import dev.firn.formats.file.Element;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.stream.Collectors;

/**
 * The file's nodes as trees.
 *
 * @param nodes all of them, by index
 * @param inScene those of the default scene, by index
 */
record Hierarchy(List<Node> nodes, List<Node> inScene) {
    private static final int MAX_NODES = 100_000;
    private static final int MAX_DEPTH = 1000;

    static Hierarchy read(Document document) {
        List<Element> written = document.list("nodes", "node");
        if (written.size() > MAX_NODES) {
            throw document.root().error("has " + written.size() + " nodes, more than the limit of " + MAX_NODES);
        }
        List<Node> nodes = new ArrayList<>();
        written.forEach(json -> nodes.add(new Node(nodes.size(), json, document.dialect())));
        nodes.forEach(node -> adoptChildren(node, nodes));
        List<Node> roots = nodes.stream().filter(node -> node.parent == null).collect(Collectors.toList());
        List<Node> reached = descend(roots);
        refuseCycle(nodes, indices(reached));
        reached.forEach(Node::place);
        BitSet shown = indices(descend(sceneRoots(document, nodes, roots)));
        for (Node node : nodes) {
            if (!shown.get(node.index) && !node.physics.keys().isEmpty()) {
                document.warnings().add(node.json, "is not in the scene, so its physics is left out");
            }
        }
        return new Hierarchy(nodes, shown.stream().mapToObj(nodes::get).collect(Collectors.toList()));
    }

    /** The scene's nodes whose meshes can be seen, with a warning for those that are hidden. */
    List<Node> drawn(Warnings warnings) {
        inScene.stream()
                .filter(node -> node.hidden && node.json.has("mesh"))
                .forEach(node -> warnings.add(node.json, "is hidden, so its mesh is left out"));
        return inScene.stream().filter(Node::isDrawn).collect(Collectors.toList());
    }

    /** The node with this index. */
    Node node(Element index) {
        return index.pick(nodes, "nodes");
    }

    private static void adoptChildren(Node node, List<Node> nodes) {
        for (Element index : node.json.items("children")) {
            Node child = index.pick(nodes, "nodes");
            if (child.parent != null) {
                throw index.error("is " + child.index + ", which is already a child of node " + child.parent.index);
            }
            child.parent = node;
            node.children.add(child);
        }
    }

    /** These nodes and all below them, parents first. */
    private static List<Node> descend(List<Node> roots) {
        List<Node> reached = new ArrayList<>();
        // A scene may list a node and also its ancestors.
        BitSet seen = indices(roots);
        List<Node> level = roots;
        for (int depth = 0; !level.isEmpty(); depth++) {
            if (depth == MAX_DEPTH) {
                throw level.get(0).json.error("is nested deeper than the limit of " + MAX_DEPTH);
            }
            reached.addAll(level);
            level = level.stream()
                    .flatMap(node -> node.children.stream())
                    .filter(node -> !seen.get(node.index))
                    .collect(Collectors.toList());
        }
        return reached;
    }

    private static BitSet indices(List<Node> nodes) {
        BitSet indices = new BitSet();
        nodes.forEach(node -> indices.set(node.index));
        return indices;
    }

    /** A node that is unreachable from the roots is on a cycle, or below one. */
    private static void refuseCycle(List<Node> nodes, BitSet reached) {
        int lost = reached.nextClearBit(0);
        for (Node node = lost < nodes.size() ? nodes.get(lost) : null; node != null; node = node.parent) {
            if (reached.get(node.index)) {
                throw node.json.error("is its own ancestor");
            }
            reached.set(node.index);
        }
    }

    private static List<Node> sceneRoots(Document document, List<Node> nodes, List<Node> roots) {
        List<Element> scenes = document.list("scenes", "scene");
        if (scenes.isEmpty()) {
            return roots;
        }
        Element chosen = document.root().find("scene");
        Element scene = chosen == null ? scenes.get(0) : chosen.pick(scenes, "scenes");
        if (scenes.size() > 1) {
            document.warnings().add(scene, "is the only one of the file's " + scenes.size() + " scenes that is read");
        }
        return scene.items("nodes").stream()
                .map(index -> index.pick(nodes, "nodes"))
                .distinct()
                .collect(Collectors.toList());
    }
}
