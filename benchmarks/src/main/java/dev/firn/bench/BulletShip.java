package dev.firn.bench;

import com.jme3.bullet.PhysicsSpace;
import com.jme3.bullet.collision.shapes.BoxCollisionShape;
import com.jme3.bullet.collision.shapes.CompoundCollisionShape;
import com.jme3.bullet.objects.PhysicsBody;
import com.jme3.bullet.objects.PhysicsRigidBody;
import com.jme3.math.Vector3f;

/** The landed ship of {@link Ships}, as Bullet's compound. Its mass and inertia are left as they are by an edit, which is in Bullet's favour. */
final class BulletShip implements AutoCloseable {
    private final PhysicsSpace space;
    private final CompoundCollisionShape hull;
    private final BoxCollisionShape added;
    private final PhysicsRigidBody ship;
    private final Vector3f size;
    private int tick;

    BulletShip(int sizeX, int sizeY, int sizeZ) {
        BulletLibrary.load();
        size = new Vector3f(sizeX, sizeY, sizeZ);
        space = new PhysicsSpace(PhysicsSpace.BroadphaseType.DBVT);
        PhysicsRigidBody ground = new PhysicsRigidBody(new BoxCollisionShape(500, 1, 500), PhysicsBody.massForStatic);
        ground.setPhysicsLocation(new Vector3f(0, -1, 0));
        space.addCollisionObject(ground);
        int count = sizeX * sizeY * sizeZ;
        hull = new CompoundCollisionShape(count + 1);
        added = new BoxCollisionShape(0.5f);
        BoxCollisionShape cube = new BoxCollisionShape(0.5f);
        for (int i = 0; i < count; i++) {
            add(cube, i % sizeX, i / sizeX / sizeZ, i / sizeX % sizeZ);
        }
        // A kilogram a block: at the density of water, it would sink through the ground.
        ship = new PhysicsRigidBody(hull, count);
        ship.setPhysicsLocation(new Vector3f(0, size.y / 2, 0));
        ship.setEnableSleep(false);
        space.addCollisionObject(ship);
    }

    void editAndStep() {
        if (tick % 2 == 0) {
            add(added, tick / 2 % (int) size.x, (int) size.y, (int) size.z / 2);
        } else {
            hull.removeChildShape(added);
        }
        tick++;
        space.update(1f / 60, 0);
    }

    @Override
    public void close() {
        double lift = ship.getPhysicsLocation(new Vector3f()).y - size.y / 2;
        space.destroy();
        if (!(Math.abs(lift) < 0.1)) {
            throw new IllegalStateException("Bullet's ship did not stay on the ground, but moved by " + lift + " m");
        }
    }

    private void add(BoxCollisionShape box, int x, int y, int z) {
        hull.addChildShape(box, x + 0.5f - size.x / 2, y + 0.5f - size.y / 2, z + 0.5f - size.z / 2);
    }
}
