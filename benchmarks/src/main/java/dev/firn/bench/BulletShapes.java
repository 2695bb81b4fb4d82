package dev.firn.bench;

import com.jme3.bullet.collision.shapes.BoxCollisionShape;
import com.jme3.bullet.collision.shapes.CollisionShape;
import com.jme3.bullet.collision.shapes.CompoundCollisionShape;
import com.jme3.bullet.collision.shapes.HullCollisionShape;
import com.jme3.bullet.collision.shapes.MeshCollisionShape;
import com.jme3.bullet.collision.shapes.SphereCollisionShape;
import com.jme3.bullet.collision.shapes.infos.IndexedMesh;
import com.jme3.math.Quaternion;
import com.jme3.math.Transform;
import com.jme3.math.Vector3f;
import dev.firn.physics.Part;
import dev.firn.physics.Shape;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.List;
import org.joml.Quaternionf;
import org.joml.Vector3d;

/** Firn's shapes as Bullet's, each made once. */
final class BulletShapes {
    private final IdentityHashMap<Shape, CollisionShape> made = new IdentityHashMap<>();

    /** The shape of a body whose origin in Bullet is at {@code origin} in its own frame. */
    CollisionShape of(List<Part> parts, Vector3d origin) {
        if (parts.size() == 1) {
            return of(parts.get(0).shape());
        }
        CompoundCollisionShape compound = new CompoundCollisionShape(parts.size());
        for (Part part : parts) {
            Vector3f offset = vector(part.position(new Vector3d()).sub(origin));
            compound.addChildShape(of(part.shape()), new Transform(offset, rotation(part.rotation(new Quaternionf()))));
        }
        return compound;
    }

    static Vector3f vector(Vector3d v) {
        return new Vector3f((float) v.x, (float) v.y, (float) v.z);
    }

    static Quaternion rotation(Quaternionf q) {
        return new Quaternion(q.x, q.y, q.z, q.w);
    }

    private CollisionShape of(Shape shape) {
        return made.computeIfAbsent(shape, BulletShapes::copy);
    }

    private static CollisionShape copy(Shape shape) {
        return switch (shape.type()) {
            case BOX -> new BoxCollisionShape(vector(shape.halfExtents(new Vector3d())));
            case SPHERE -> new SphereCollisionShape((float) shape.radius());
            case HULL -> new HullCollisionShape(vertices(shape));
            case MESH -> {
                int[] indices = new int[3 * shape.triangleCount()];
                Arrays.setAll(indices, i -> shape.triangleVertex(i / 3, i % 3));
                yield new MeshCollisionShape(true, new IndexedMesh(vertices(shape), indices));
            }
            default -> throw new IllegalArgumentException("no scene that Bullet runs has a " + shape.type());
        };
    }

    private static Vector3f[] vertices(Shape shape) {
        Vector3f[] vertices = new Vector3f[shape.vertexCount()];
        Arrays.setAll(vertices, i -> vector(shape.vertex(i, new Vector3d())));
        return vertices;
    }
}
