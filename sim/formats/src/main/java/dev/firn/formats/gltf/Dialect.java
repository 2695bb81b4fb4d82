package dev.firn.formats.gltf;

import dev.firn.formats.file.Element;
import org.jspecify.annotations.Nullable;

/** The two families of physics extensions. They share their materials, filters and joints, and differ in motions and shapes. */
enum Dialect {
    /** What Blender writes. */
    KHRONOS("KHR_physics_rigid_bodies", "KHR_implicit_shapes", "KHR_physics_rigid_bodies"),

    /** What Godot writes. */
    OMI("OMI_physics_body", "OMI_physics_shape", "OMI_physics_joint");

    final String bodies;
    final String shapes;
    final String joints;

    Dialect(String bodies, String shapes, String joints) {
        this.bodies = bodies;
        this.shapes = shapes;
        this.joints = joints;
    }

    /** A file with both is read as Khronos's. */
    static Dialect of(Element root) {
        return !KHRONOS.isIn(root) && OMI.isIn(root) ? OMI : KHRONOS;
    }

    /** An index that may be left out, or written as −1 to the same end. */
    static @Nullable Element index(Element owner, String key) {
        return owner.number(key, -1) == -1 ? null : owner.find(key);
    }

    boolean has(String extension) {
        return extension.equals(bodies) || extension.equals(shapes) || extension.equals(joints);
    }

    private boolean isIn(Element root) {
        return root.items("nodes").stream()
                .anyMatch(node -> node.object("extensions").has(bodies));
    }
}
