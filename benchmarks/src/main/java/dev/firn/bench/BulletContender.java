package dev.firn.bench;

import static dev.firn.bench.BulletShapes.rotation;
import static dev.firn.bench.BulletShapes.vector;

import com.jme3.bullet.PhysicsSpace;
import com.jme3.bullet.collision.ManifoldPoints;
import com.jme3.bullet.collision.PersistentManifolds;
import com.jme3.bullet.joints.Point2PointJoint;
import com.jme3.bullet.objects.PhysicsBody;
import com.jme3.bullet.objects.PhysicsRigidBody;
import com.jme3.math.Quaternion;
import com.jme3.math.Transform;
import com.jme3.math.Vector3f;
import dev.firn.physics.Body;
import dev.firn.physics.BodyType;
import dev.firn.physics.Joint;
import dev.firn.physics.JointType;
import dev.firn.physics.World;
import dev.firn.scenes.Scene;
import dev.firn.scenes.SceneDef;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.joml.Matrix3d;
import org.joml.Quaterniond;
import org.joml.Quaternionf;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/** Bullet on its default solver settings, given the bodies and joints of Firn's own copy of a scene at tick 0. */
final class BulletContender implements Contender {
    private static final int ALLOCATION_TICKS = 3;

    /** The poses that a kinematic body is to have after each tick. */
    private record Track(Body source, PhysicsRigidBody body, List<Transform> poses) {}

    /** A kinematic body must have a mass there, and gives way to the solver by it. */
    private static final float KINEMATIC_KG = 1e12f;

    private final PhysicsSpace space;
    private final float tickSeconds;
    private final BulletShapes shapes = new BulletShapes();
    private final Map<Body, PhysicsRigidBody> copies = new HashMap<>();
    private final List<Point2PointJoint> joints = new ArrayList<>();
    private final List<Track> tracks = new ArrayList<>();
    private final @Nullable PhysicsRigidBody top;
    private final Vector3f topStart = new Vector3f();
    private int tick;

    /** Builds the scene for a run of this many ticks. */
    BulletContender(SceneDef def, int ticks) {
        BulletLibrary.load();
        Scene scene = def.build();
        BenchScene.Surfaces surfaces =
                Objects.requireNonNullElse(BenchScene.of(def.name()).bullet(), BenchScene.Surfaces.USUAL);
        tickSeconds = (float) (1.0 / def.settings().tickRate());
        space = new PhysicsSpace(PhysicsSpace.BroadphaseType.DBVT);
        space.setGravity(vector(def.settings().gravity(new Vector3d())));
        for (Body body : scene.world().bodies()) {
            PhysicsRigidBody copy = copy(body, surfaces);
            copy.setEnableSleep(def.settings().allowSleep() && body.type() != BodyType.KINEMATIC);
            space.addCollisionObject(copy);
            copies.put(body, copy);
        }
        scene.world().joints().forEach(this::add);
        top = copies.get(scene.namedBodies().get(Figures.TOP));
        if (top != null) {
            top.getPhysicsLocation(topStart);
        }
        recordTracks(scene, ticks + ALLOCATION_TICKS);
        step();
    }

    @Override
    public void step() {
        for (int i = 0; i < tracks.size(); i++) {
            Track track = tracks.get(i);
            // Bullet takes a kinematic body's velocity from the last call alone. No scene has one that both moves and
            // turns.
            Transform pose = track.poses.get(tick);
            Transform before = track.poses.get(Math.max(0, tick - 1));
            track.body.setPhysicsLocation(pose.getTranslation());
            if (tick == 0 || !pose.getRotation().equals(before.getRotation())) {
                track.body.setPhysicsRotation(pose.getRotation());
            }
        }
        tick++;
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
        Vector3f end = top == null ? null : top.getPhysicsLocation(new Vector3f());
        return new Figures(
                space.countManifolds(),
                deepestOverlap,
                end == null ? null : (double) end.y,
                end == null ? null : Math.hypot(end.x - topStart.x, end.z - topStart.z),
                joints.stream().map(BulletContender::gap).max(Double::compare).orElse(null),
                Allocation.bytesPerTick(this::step, ALLOCATION_TICKS));
    }

    @Override
    public void close() {
        space.destroy();
    }

    private PhysicsRigidBody copy(Body body, BenchScene.Surfaces surfaces) {
        boolean dynamic = body.type() == BodyType.DYNAMIC;
        // Bullet's body origin is the centre of mass, and only a compound can be offset from it.
        boolean centred = dynamic && body.parts().size() > 1;
        Vector3d origin = centred ? body.centerOfMass(new Vector3d()) : body.position(new Vector3d());
        float mass =
                dynamic ? body.mass() : body.type() == BodyType.KINEMATIC ? KINEMATIC_KG : PhysicsBody.massForStatic;
        PhysicsRigidBody copy = new PhysicsRigidBody(shapes.of(body.parts(), inFrameOf(body, origin)), mass);
        copy.setPhysicsLocation(vector(origin));
        copy.setPhysicsRotation(rotation(body.rotation(new Quaternionf())));
        // Bullet multiplies two frictions where Firn takes their geometric mean.
        copy.setFriction((float) Math.sqrt((dynamic ? surfaces : BenchScene.Surfaces.USUAL).friction()));
        if (!surfaces.collide()) {
            copy.setCollideWithGroups(0);
        }
        if (centred) {
            // Bullet would take the inertia of the compound's bounding box.
            Matrix3d inertia = body.massProperties().inertia(new Matrix3d());
            copy.setInverseInertiaLocal(vector(new Vector3d(1 / inertia.m00, 1 / inertia.m11, 1 / inertia.m22)));
        }
        if (dynamic) {
            copy.setLinearVelocity(vector(new Vector3d(body.velocity(new org.joml.Vector3f()))));
            copy.setAngularVelocity(vector(new Vector3d(body.angularVelocity(new org.joml.Vector3f()))));
        } else if (body.type() == BodyType.KINEMATIC) {
            copy.setKinematic(true);
            tracks.add(new Track(body, copy, new ArrayList<>()));
        }
        return copy;
    }

    private void add(Joint joint) {
        Body a = joint.bodyA();
        Body b = joint.bodyB();
        if (joint.type() != JointType.BALL || a == null || b == null) {
            throw new IllegalArgumentException("no scene that Bullet runs has " + joint);
        }
        // Bullet refuses a joint between two static bodies, which would do nothing.
        if (a.type() == BodyType.DYNAMIC || b.type() == BodyType.DYNAMIC) {
            Point2PointJoint copy = new Point2PointJoint(
                    copies.get(a),
                    copies.get(b),
                    vector(inFrameOf(a, joint.anchorA(new Vector3d()))),
                    vector(inFrameOf(b, joint.anchorB(new Vector3d()))));
            space.addJoint(copy);
            joints.add(copy);
        }
    }

    /** Runs the scene without its dynamic bodies, to learn where its scripts and velocities take the kinematic ones. */
    private void recordTracks(Scene scene, int ticks) {
        if (tracks.isEmpty()) {
            return;
        }
        World world = scene.world();
        world.bodies().stream().filter(body -> body.type() == BodyType.DYNAMIC).forEach(world::remove);
        for (int i = 0; i < ticks; i++) {
            scene.step();
            for (Track track : tracks) {
                Quaternion rotation = rotation(track.source.rotation(new Quaternionf()));
                track.poses.add(new Transform(vector(track.source.position(new Vector3d())), rotation));
            }
        }
    }

    private static Vector3d inFrameOf(Body body, Vector3d point) {
        Quaterniond rotation = new Quaterniond(body.rotation(new Quaternionf()));
        return rotation.transformInverse(point.sub(body.position(new Vector3d()), new Vector3d()));
    }

    private static double gap(Point2PointJoint joint) {
        return inWorld(joint.getBodyA(), joint.getPivotA(new Vector3f()))
                .distance(inWorld(joint.getBodyB(), joint.getPivotB(new Vector3f())));
    }

    private static Vector3d inWorld(PhysicsRigidBody body, Vector3f point) {
        Quaternion q = body.getPhysicsRotation(new Quaternion());
        Vector3f origin = body.getPhysicsLocation(new Vector3f());
        return new Quaterniond(q.getX(), q.getY(), q.getZ(), q.getW())
                .transform(new Vector3d(point.x, point.y, point.z))
                .add(origin.x, origin.y, origin.z);
    }
}
