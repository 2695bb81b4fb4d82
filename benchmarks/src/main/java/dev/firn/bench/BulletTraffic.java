package dev.firn.bench;

import com.jme3.bullet.PhysicsSpace;
import com.jme3.bullet.collision.shapes.BoxCollisionShape;
import com.jme3.bullet.collision.shapes.MeshCollisionShape;
import com.jme3.bullet.collision.shapes.infos.IndexedMesh;
import com.jme3.bullet.objects.PhysicsBody;
import com.jme3.bullet.objects.PhysicsRigidBody;
import com.jme3.bullet.objects.PhysicsVehicle;
import com.jme3.math.Vector3f;
import com.jme3.util.BufferUtils;
import java.util.ArrayList;
import java.util.List;

/** The cars of {@link Traffic}, as Bullet's ray-cast vehicles. Those have no engine or tyre model, and take one step a tick. */
final class BulletTraffic implements AutoCloseable {
    /** At full throttle, in newtons. */
    private static final float FORCE = 5000;

    private static final float METRES_A_SECOND_PER_KMH = 1 / 3.6f;

    private final PhysicsSpace space;
    private final List<PhysicsVehicle> cars = new ArrayList<>();

    BulletTraffic(Traffic traffic) {
        BulletLibrary.load();
        space = new PhysicsSpace(PhysicsSpace.BroadphaseType.DBVT);
        IndexedMesh mesh = new IndexedMesh(
                BufferUtils.createFloatBuffer(traffic.vertices()), BufferUtils.createIntBuffer(traffic.indices()));
        space.addCollisionObject(new PhysicsRigidBody(new MeshCollisionShape(true, mesh), PhysicsBody.massForStatic));
        BoxCollisionShape box = new BoxCollisionShape(
                (float) Traffic.HALF_WIDTH, (float) Traffic.HALF_HEIGHT, (float) Traffic.HALF_LENGTH);
        for (int i = 0; i < traffic.count(); i++) {
            PhysicsVehicle car = new PhysicsVehicle(box, (float) Traffic.MASS);
            car.setSuspensionStiffness(22);
            car.setSuspensionCompression(2);
            car.setSuspensionDamping(2);
            car.setMaxSuspensionForce(50_000);
            for (int wheel = 0; wheel < 4; wheel++) {
                Vector3f top = new Vector3f(wheel % 2 == 0 ? 0.81f : -0.81f, 0, wheel < 2 ? 1.36f : -1.36f);
                car.addWheel(top, new Vector3f(0, -1, 0), new Vector3f(-1, 0, 0), 0.3f, 0.33f, wheel < 2);
            }
            float[] at = traffic.startOf(i);
            car.setPhysicsLocation(new Vector3f(at[0], at[1], at[2]));
            car.setEnableSleep(false);
            space.addCollisionObject(car);
            car.steer(0.36f);
            cars.add(car);
        }
    }

    void step() {
        for (PhysicsVehicle car : cars) {
            car.accelerate(2, FORCE * (float) Traffic.throttleAt(speedOf(car)));
        }
        space.update(1f / 60, 0);
    }

    @Override
    public void close() {
        double[] speeds = cars.stream().mapToDouble(BulletTraffic::speedOf).toArray();
        space.destroy();
        for (double speed : speeds) {
            Traffic.requireUnderWay("Bullet", speed);
        }
    }

    private static double speedOf(PhysicsVehicle car) {
        return METRES_A_SECOND_PER_KMH * car.getCurrentVehicleSpeedKmHour();
    }
}
