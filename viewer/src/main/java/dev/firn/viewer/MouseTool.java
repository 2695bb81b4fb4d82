package dev.firn.viewer;

import dev.firn.physics.BodyDef;
import dev.firn.physics.BodyType;
import dev.firn.physics.Hit;
import dev.firn.physics.Joint;
import dev.firn.physics.JointDef;
import dev.firn.physics.Queries;
import dev.firn.physics.QueryFilter;
import dev.firn.physics.Shapes;
import dev.firn.physics.World;
import dev.firn.scenes.play.Prop;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** The mouse in a scene: it drags a body on a spring, and throws balls. */
final class MouseTool {
    /** The spring's force limit in N/kg: 60 times the body's weight. LEAST_FORCE, in N, lets a light limb drag its ragdoll. */
    private static final double STRENGTH = 60 * 9.81;

    private static final double LEAST_FORCE = 2000;
    private static final double BALL_KG = 4;
    private static final double BALL_RADIUS = 0.12;
    private static final double BALL_SPEED = 16;

    /** Scrubbing back into a drag restores its joint, which must then be removed although no button is released. */
    private final List<Joint> released = new ArrayList<>();

    private @Nullable Joint grip;
    private @Nullable World world;
    private double distance;

    boolean isHolding() {
        return grip != null && grip.isValid();
    }

    /** Takes hold of the dynamic body under the pointer, if there is one. */
    void grab(World target, Vector3dc eye, Vector3dc ray) {
        Hit hit = new Hit();
        if (new Queries(target)
                        .castRay(
                                eye,
                                ray,
                                Double.POSITIVE_INFINITY,
                                QueryFilter.SOLIDS.where((body, part) -> body.userObject() != Prop.FENCE),
                                hit)
                && hit.body().type() == BodyType.DYNAMIC) {
            Joint joint = target.add(JointDef.drag(hit.body()).at(hit.point(new Vector3d())));
            joint.setMaxForce(Math.max(LEAST_FORCE, STRENGTH * hit.body().mass()));
            if (!target.equals(world)) {
                released.clear();
            }
            grip = joint;
            world = target;
            distance = hit.distance();
        }
    }

    void moveTo(Vector3dc eye, Vector3dc ray) {
        removeReleased();
        if (grip != null && grip.isValid()) {
            grip.dragTo(eye.x() + distance * ray.x(), eye.y() + distance * ray.y(), eye.z() + distance * ray.z());
        }
    }

    void letGo() {
        if (grip != null) {
            released.add(grip);
        }
        grip = null;
        removeReleased();
    }

    private void removeReleased() {
        for (Joint joint : released) {
            if (world != null && joint.isValid()) {
                world.remove(joint);
            }
        }
    }

    /** Aims high enough to make up for the ball's drop on its way to the point under the pointer. */
    static void throwBall(World target, Vector3dc eye, Vector3dc ray) {
        Hit hit = new Hit();
        double range = new Queries(target).castRay(eye, ray, 40, QueryFilter.SOLIDS, hit) ? hit.distance() : 0;
        Vector3d velocity = target.settings()
                .gravity(new Vector3d())
                .mul(-range / BALL_SPEED / 2)
                .fma(BALL_SPEED, ray);
        target.add(BodyDef.dynamic(Shapes.sphere(BALL_RADIUS))
                .mass(BALL_KG)
                .rollingResistance(0.02)
                .at(eye)
                .velocity(velocity.x, velocity.y, velocity.z));
    }
}
