package dev.firn.formats.gltf;

import dev.firn.formats.file.Element;
import dev.firn.physics.BodyDef;
import dev.firn.physics.Part;
import dev.firn.physics.Shape;
import dev.firn.physics.math.Quat;
import dev.firn.physics.math.Vec3;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.UnaryOperator;

/** Gathers colliders and triggers into bodies: one for each node with motion, and a static one for each other. */
final class BodyNodes {
    private static final Comparator<Node> BY_INDEX = Comparator.comparingInt(node -> node.index);

    private final Warnings warnings;
    private final Hierarchy hierarchy;
    private final Geometries geometries;
    private final Materials materials;
    private final Filters filters;
    private final Map<Node, List<Part>> parts = new TreeMap<>(BY_INDEX);

    /** Maps each member of a compound trigger to the node that lists it. */
    private final Map<Node, Node> compounds = new TreeMap<>(BY_INDEX);

    private BodyNodes(Document document, Hierarchy hierarchy, Filters filters) {
        this.hierarchy = hierarchy;
        this.filters = filters;
        warnings = document.warnings();
        geometries = new Geometries(document, hierarchy);
        materials = new Materials(document);
    }

    /** The bodies by their nodes, in the file's order. In a file without physics, every mesh is one. */
    static Map<Node, BodyDef> read(Document document, Hierarchy hierarchy, Filters filters) {
        BodyNodes bodies = new BodyNodes(document, hierarchy, filters);
        if (hierarchy.inScene().stream().allMatch(node -> node.physics.keys().isEmpty())) {
            hierarchy
                    .drawn(document.warnings())
                    .forEach(node -> bodies.add(node, node, bodies.geometries.level(node), part -> part));
        } else {
            hierarchy.inScene().forEach(bodies::noteCompound);
            hierarchy.inScene().forEach(bodies::addPhysics);
            bodies.warnOfBareMeshes();
        }
        Map<Node, BodyDef> defs = new TreeMap<>(BY_INDEX);
        bodies.parts.forEach((node, own) -> defs.put(node, bodies.body(node, own)));
        return defs;
    }

    /** A mesh is taken for the look of a collider that is above it, below it or beside it, or that names it. */
    private void warnOfBareMeshes() {
        BitSet clothed = new BitSet();
        for (Node node : hierarchy.inScene()) {
            if (!node.physics.keys().isEmpty()) {
                Node parent = node.parent;
                Node source = node.physics.object("collider").object("geometry").has("node")
                        ? hierarchy.node(node.physics
                                .require("collider")
                                .require("geometry")
                                .require("node"))
                        : node;
                markBelow(source, clothed);
                markBelow(
                        parent != null && parent.parent != null && !node.json.has("mesh") && node.mover == null
                                ? parent
                                : node,
                        clothed);
            }
        }
        BitSet above = new BitSet();
        for (Node node : hierarchy.inScene()) {
            for (Node up = node; clothed.get(node.index) && up != null && !above.get(up.index); up = up.parent) {
                above.set(up.index);
            }
        }
        hierarchy.inScene().stream()
                .filter(node -> node.isDrawn() && !above.get(node.index))
                .forEach(
                        node -> warnings.add(
                                node.json,
                                "has a mesh but no collider, so bodies pass through it; only in a file without physics is every mesh solid"));
    }

    private static void markBelow(Node node, BitSet marks) {
        if (!marks.get(node.index)) {
            marks.set(node.index);
            node.children.forEach(child -> markBelow(child, marks));
        }
    }

    private void noteCompound(Node node) {
        for (Element index : node.physics.object("trigger").items("nodes")) {
            Node member = hierarchy.node(index);
            if (!member.isBelow(node) || !member.physics.has("trigger")) {
                throw index.mustBe("a node below this one that has a trigger");
            }
            compounds.putIfAbsent(member, node);
        }
    }

    private void addPhysics(Node node) {
        warnings.knowing(node.physics, "motion", "collider", "trigger", "joint");
        Node mover = node.mover;
        if (node.equals(mover)) {
            parts.putIfAbsent(node, new ArrayList<>());
        }
        Element collider = node.physics.find("collider");
        if (collider != null && !node.isCollapsed() && hasShape(node, collider)) {
            warnings.knowing(collider, "geometry", "shape", "physicsMaterial", "collisionFilter");
            add(
                    mover == null ? node : mover,
                    node,
                    geometries.of(geometry(collider), node, mover != null && Motions.isDynamic(mover)),
                    part -> filters.apply(collider, materials.apply(collider, part)));
        }
        Element trigger = node.physics.find("trigger");
        if (trigger != null && !node.isCollapsed()) {
            warnings.knowing(trigger, "geometry", "shape", "nodes", "collisionFilter");
            if (node.dialect == Dialect.OMI
                    ? hasShape(node, trigger)
                    : trigger.has("geometry") || !trigger.has("nodes")) {
                add(
                        mover == null ? outermostCompound(node) : mover,
                        node,
                        geometries.of(geometry(trigger), node, true),
                        part -> filters.apply(trigger, part.sensor(true)));
            }
        }
    }

    /** Godot writes a collider or a trigger with no shape for one that only gathers those below it. */
    private static boolean hasShape(Node node, Element user) {
        return node.dialect == Dialect.KHRONOS || Dialect.index(user, "shape") != null;
    }

    /** The specification's first example, like its earlier drafts, puts "shape" directly in the collider. */
    private Element geometry(Element user) {
        return user.has("shape") && !user.has("geometry")
                ? user
                : warnings.knowing(user.require("geometry"), "shape", "node", "mesh", "convexHull");
    }

    private Node outermostCompound(Node trigger) {
        Node outermost = trigger;
        for (Node next = trigger; next != null; next = compounds.get(next)) {
            outermost = next;
        }
        return outermost;
    }

    private void add(Node body, Node node, List<Shape> shapes, UnaryOperator<Part> finish) {
        NodeTransform place = node.frameIn(body);
        Vec3 at = place.origin();
        Quat q = Bases.quaternion(place.basis());
        for (Shape shape : shapes) {
            Part part = node.json.blame(() -> Part.of(shape)
                    .at(at.x, at.y, at.z)
                    .rotated(q.x, q.y, q.z, q.w)
                    .userObject(node.name()));
            parts.computeIfAbsent(body, key -> new ArrayList<>()).add(finish.apply(part));
        }
    }

    private BodyDef body(Node node, List<Part> own) {
        BodyDef body = node.equals(node.mover) ? Motions.body(node, own, warnings) : BodyDef.fixed(own);
        Vec3 at = node.frame.origin();
        Quat q = Bases.quaternion(node.frame.basis());
        return node.json.blame(() -> body.at(at.x, at.y, at.z).rotated(q.x, q.y, q.z, q.w));
    }
}
