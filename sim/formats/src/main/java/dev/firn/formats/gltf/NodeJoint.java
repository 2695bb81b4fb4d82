package dev.firn.formats.gltf;

import dev.firn.formats.file.Element;
import dev.firn.physics.Body;
import dev.firn.physics.JointDef;
import dev.firn.physics.math.Quat;
import dev.firn.physics.math.Vec3;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import org.joml.Quaternionf;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/** A node's joint, ready to be made between the bodies of any world. */
record NodeJoint(End a, End b, JointSettings settings, boolean collides) {
    /** One of the two attachment frames, and the node whose body carries it, or null for the world. */
    record End(Node node, @Nullable Node body) {
        /** A static end attaches to the nearest collider at or above it, so that enableCollision applies to that. */
        static End of(Node node, Set<Node> bodies) {
            Node body = node.mover;
            for (Node above = node; body == null && above != null; above = above.parent) {
                body = bodies.contains(above) && above.physics.has("collider") ? above : null;
            }
            return new End(node, body);
        }

        boolean isDynamic() {
            return node.mover != null && Motions.isDynamic(node.mover);
        }

        private NodeTransform frame() {
            return body == null ? node.frame : node.frameIn(body);
        }

        Vector3d position() {
            Vec3 at = frame().origin();
            return new Vector3d(at.x, at.y, at.z);
        }

        Quaternionf rotation() {
            Quat q = Bases.quaternion(frame().basis());
            return new Quaternionf((float) q.x, (float) q.y, (float) q.z, (float) q.w);
        }
    }

    /** The joints of the scene, given the nodes that are bodies. */
    static List<NodeJoint> readAll(Document document, Hierarchy hierarchy, Set<Node> bodies) {
        Warnings warnings = document.warnings();
        List<JointSettings> settings =
                document.list(document.dialect().joints, "physicsJoints", "physics joint").stream()
                        .map(joint -> new JointSettings(joint, warnings, document.isGodots()))
                        .collect(Collectors.toList());
        List<NodeJoint> joints = new ArrayList<>();
        for (Node node : hierarchy.inScene()) {
            Element joint = node.joint();
            if (joint == null) {
                continue;
            }
            warnings.knowing(joint, "connectedNode", "joint", "enableCollision");
            End a = End.of(node, bodies);
            End b = End.of(hierarchy.node(joint.require("connectedNode")), bodies);
            JointSettings own = joint.require("joint").pick(settings, "physics joints");
            if (b.body != null && !bodies.contains(b.body)) {
                warnings.add(joint, "is left out, as the body that it connects to is not in the scene");
            } else if (!a.isDynamic() && !b.isDynamic()) {
                warnings.add(joint, "is left out, as neither end is on a dynamic body");
            } else if (Objects.equals(a.body, b.body)) {
                warnings.add(joint, "is left out, as both ends are on one body");
            } else {
                joints.add(new NodeJoint(a, b, own, joint.flag("enableCollision")));
            }
        }
        return joints;
    }

    JointDef def(Map<Node, Body> bodies) {
        return settings.apply(JointDef.sixAxis(bodies.get(a.body), bodies.get(b.body))
                .frameA(a.position(), a.rotation())
                .frameB(b.position(), b.rotation())
                .collide(collides));
    }
}
