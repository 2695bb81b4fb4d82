package dev.firn.bench;

import com.jme3.bullet.PhysicsSpace;
import com.jme3.bullet.collision.ManifoldPoints;
import com.jme3.bullet.collision.PersistentManifolds;
import com.jme3.bullet.collision.shapes.BoxCollisionShape;
import com.jme3.bullet.collision.shapes.CollisionShape;
import com.jme3.bullet.collision.shapes.HullCollisionShape;
import com.jme3.bullet.objects.PhysicsBody;
import com.jme3.bullet.objects.PhysicsRigidBody;
import com.jme3.math.Quaternion;
import com.jme3.math.Vector3f;
import dev.firn.physics.Body;
import dev.firn.physics.BodyType;
import dev.firn.physics.Shape;
import dev.firn.physics.WorldSettings;
import dev.firn.scenes.Scene;
import dev.firn.scenes.SceneDef;
import java.util.IdentityHashMap;
import java.util.Map;
import org.joml.Quaternionf;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/** Bullet on its default solver settings, given the bodies of Firn's own copy of a benchmark scene at tick 0. */
final class BulletContender implements Contender {
    /** That of every body in the benchmark scenes. */
    static final double FRICTION = 0.6;

    private static final int ALLOCATION_TICKS = 3;

    private final PhysicsSpace space;
    private final float tickSeconds;
    private @Nullable PhysicsRigidBody top;

    BulletContender(SceneDef def) {
        BulletLibrary.load();
        Scene scene = def.build();
        WorldSettings settings = def.settings();
        tickSeconds = (float) (1.0 / settings.tickRate());
        space = new PhysicsSpace(PhysicsSpace.BroadphaseType.DBVT);
        space.setGravity(vector(settings.gravity(new Vector3d())));
        Body namedTop = scene.namedBodies().get(Figures.TOP);
        IdentityHashMap<Shape, CollisionShape> shapes = new IdentityHashMap<>();
        for (Body body : scene.world().bodies()) {
            PhysicsRigidBody copy = copy(body, shapes);
            copy.setEnableSleep(settings.allowSleep());
            space.addCollisionObject(copy);
            if (body.equals(namedTop)) {
                top = copy;
            }
        }
        step();
    }

    @Override
    public void step() {
        // Zero asks for exactly one step of this length, without interpolation.
        space.update(tickSeconds, 0);
    }

    @Override
    public Figures finish() {
        double deepestOverlap = 0;
        for (long manifold : space.listManifoldIds()) {
            for (long point : PersistentManifolds.listPointIds(manifold)) {
                deepestOverlap = Math.max(deepestOverlap, -ManifoldPoints.getDistance1(point));
            }
        }
        double topY = top == null ? Double.NaN : top.getPhysicsLocation(new Vector3f()).y;
        int contacts = space.countManifolds();
        return new Figures(contacts, deepestOverlap, topY, Allocation.bytesPerTick(this::step, ALLOCATION_TICKS));
    }

    @Override
    public void close() {
        space.destroy();
    }

    private static PhysicsRigidBody copy(Body body, Map<Shape, CollisionShape> shapes) {
        CollisionShape shape = shapes.computeIfAbsent(body.parts().get(0).shape(), BulletContender::copy);
        float mass = body.type() == BodyType.DYNAMIC ? body.mass() : PhysicsBody.massForStatic;
        PhysicsRigidBody copy = new PhysicsRigidBody(shape, mass);
        Quaternionf rotation = body.rotation(new Quaternionf());
        copy.setPhysicsLocation(vector(body.position(new Vector3d())));
        copy.setPhysicsRotation(new Quaternion(rotation.x, rotation.y, rotation.z, rotation.w));
        // Bullet multiplies two frictions where Firn takes their geometric mean.
        copy.setFriction((float) Math.sqrt(FRICTION));
        return copy;
    }

    private static CollisionShape copy(Shape shape) {
        return switch (shape.type()) {
            case BOX -> new BoxCollisionShape(vector(shape.halfExtents(new Vector3d())));
            case HULL -> {
                Vector3f[] vertices = new Vector3f[shape.vertexCount()];
                for (int i = 0; i < vertices.length; i++) {
                    vertices[i] = vector(shape.vertex(i, new Vector3d()));
                }
                yield new HullCollisionShape(vertices);
            }
            default -> throw new IllegalArgumentException("no benchmark scene has a " + shape.type());
        };
    }

    private static Vector3f vector(Vector3d v) {
        return new Vector3f((float) v.x, (float) v.y, (float) v.z);
    }
}
