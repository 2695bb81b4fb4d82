package dev.firn.character.actor;

import dev.firn.physics.Body;
import dev.firn.physics.BodyType;
import dev.firn.physics.World;
import dev.firn.physics.math.Trig;
import dev.firn.physics.math.Vec3;
import java.util.Arrays;
import org.joml.Vector3d;

/**
 * Parts actors that are inside each other, as at a spawn point. Each would have to be pushed clear of all the others, at a cost that grows with their
 * square, and in the middle the pushes cancel. So one whose centre is in another passes through actors, and drifts its own way until it is out.
 */
final class Huddles {
    /** The most that one drifts in a second, in radii. */
    private static final double DRIFT = 16;

    /** Successive multiples of these fill a circle and a line evenly, so a crowd spreads into a disc. */
    private static final double GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));

    private static final double ROOT_TWO = Math.sqrt(2);

    private final World world;
    private final Vec3 min = new Vec3();
    private final Vec3 max = new Vec3();

    /** Six bounds for each kinematic body that is not an actor. */
    private double[] platforms = new double[48];

    private int count;
    private boolean listed;
    private boolean updating;

    Huddles(World world) {
        this.world = world;
    }

    /** Adds the drift of the actor with this body to a displacement. */
    static void addDrift(Body own, double radius, double seconds, Vector3d displacement) {
        double heading = Trig.wrap(own.id() * GOLDEN_ANGLE);
        double length = DRIFT * radius * seconds * Math.sqrt(0.05 + 0.95 * (own.id() * ROOT_TWO % 1));
        displacement.set(
                displacement.x + length * Trig.cos(heading),
                displacement.y,
                displacement.z + length * Trig.sin(heading));
    }

    /** The platforms are listed once for an update of all the actors. Outside one, any may have moved. */
    void setUpdating(boolean begun) {
        updating = begun;
        listed = false;
    }

    /** If none is, a move can leave out all kinematic bodies, without looking at each actor of the huddle. */
    boolean isPlatformNear(Vec3 point, double reach) {
        if (!updating) {
            return true;
        }
        if (!listed) {
            listPlatforms();
        }
        for (int at = 0; at < 6 * count; at += 6) {
            boolean near = true;
            for (int axis = 0; axis < 3; axis++) {
                near &= point.get(axis) + reach >= platforms[at + axis]
                        && point.get(axis) - reach <= platforms[at + 3 + axis];
            }
            if (near) {
                return true;
            }
        }
        return false;
    }

    private void listPlatforms() {
        listed = true;
        count = 0;
        for (int id = 0; id < world.bodyIdLimit(); id++) {
            Body body = world.body(id);
            if (body != null && body.type() == BodyType.KINEMATIC && !(body.userObject() instanceof Actor)) {
                if (6 * count == platforms.length) {
                    platforms = Arrays.copyOf(platforms, 2 * platforms.length);
                }
                body.bounds(min, max);
                min.store(platforms, 6 * count);
                max.store(platforms, 6 * count++ + 3);
            }
        }
    }
}
