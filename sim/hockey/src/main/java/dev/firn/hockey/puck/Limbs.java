package dev.firn.hockey.puck;

import dev.firn.hockey.math.Flat;
import dev.firn.hockey.model.Piece;
import dev.firn.hockey.model.Rink;
import dev.firn.hockey.rink.Arena;
import dev.firn.hockey.rink.Kinematics;
import dev.firn.hockey.rink.Layers;
import dev.firn.hockey.skating.Roster;
import dev.firn.hockey.skating.Skater;
import dev.firn.hockey.tuning.Finishes;
import dev.firn.hockey.tuning.Tuning;
import dev.firn.physics.Body;
import dev.firn.physics.BodyDef;
import dev.firn.physics.Part;
import dev.firn.physics.Shapes;
import dev.firn.physics.World;
import dev.firn.physics.math.Quat;
import dev.firn.physics.math.Scalars;
import dev.firn.physics.math.Transform;
import dev.firn.physics.math.Vec3;
import java.util.Arrays;
import java.util.stream.Stream;

/** The kinematic colliders of each skater's lower legs and trunk, which follow the stride, for as long as the puck is near enough to meet them. */
public final class Limbs {
    /** They are put out for a puck that will pass this near the skater in the next two frames. */
    private static final double NEAR = 1;

    /** They let a puck be that is this slow and this near a wall, or they could squeeze it through. */
    private static final double SLOW = 5;

    private static final double WALL_MARGIN = 0.5;

    /** The heights of the knees, and of the middle of the trunk, when standing and when kneeling. */
    private static final double[] KNEE_HEIGHTS = {0.52, 0.09};

    private static final double[] TRUNK_HEIGHTS = {1.08, 0.68};
    private static final Vec3 UP = new Vec3(0, 1, 0);

    private final Roster roster;
    private final Puck puck;
    private final Possession possession;

    /** For each skater: the left leg, the right leg and the trunk. */
    private final Body[][] colliders;

    private final Transform frame = new Transform();
    private final Transform local = new Transform();
    private final Quat yaw = new Quat();
    private final Vec3 vector = new Vec3();

    public Limbs(World world, Roster roster, Puck puck, Possession possession, Owners owners) {
        this.roster = roster;
        this.puck = puck;
        this.possession = possession;
        BodyDef leg = limb(
                Part.of(Shapes.box(0.045, 0.06, 0.15)).at(0, 0.05, 0.05),
                Part.of(Shapes.capsule(0.08, 0.22)).at(0, 0.38, 0));
        BodyDef trunk = limb(Part.of(Shapes.capsule(0.23, 0.35)));
        colliders = new Body[roster.size()][];
        Arrays.setAll(
                colliders,
                i -> Stream.of(leg, leg, trunk)
                        .map(def -> owners.add(world.add(def), roster.get(i)))
                        .toArray(Body[]::new));
    }

    /** Call it once it is known who has the puck for this tick. */
    public void place(boolean live) {
        double speed = vector.set(puck.velocity.x, 0, puck.velocity.z).normalize();
        Vec3 at = puck.position;
        boolean free = live
                && (speed > SLOW || (Rink.clearance(at.x, at.z) > WALL_MARGIN && !Arena.isOverNet(at, WALL_MARGIN)));
        for (int i = 0; i < colliders.length; i++) {
            Skater skater = roster.get(i);
            if (free
                    && skater.isOnSkates()
                    && Flat.distanceToSegment(skater.position, at, vector, 2 * Tuning.FRAME_SECONDS * speed) < NEAR
                    && Blades.mayMeet(possession, skater)) {
                follow(skater, colliders[i]);
                vector.set(puck.velocity.x, 0, puck.velocity.z).normalize();
            } else if (colliders[i][0].isEnabled()) {
                for (Body body : colliders[i]) {
                    body.setEnabled(false);
                }
            }
        }
    }

    private void follow(Skater skater, Body[] bodies) {
        double kneel = skater.stride.kneel.value;
        frame.position.set(skater.position).addScaled(skater.velocity, Tuning.FRAME_SECONDS);
        frame.rotation.setAxisAngle(0, 1, 0, Flat.yaw(skater.heading));
        for (int leg = 0; leg < 2; leg++) {
            double sign = 1 - 2 * leg;
            yaw.setAxisAngle(0, 1, 0, skater.stride.skate(sign, local.position));
            vector.set(
                    sign * 0.12 + (1 - kneel) * 0.3 * local.position.x,
                    Scalars.lerp(KNEE_HEIGHTS[0], KNEE_HEIGHTS[1], kneel),
                    0.12);
            local.position.y += KNEE_HEIGHTS[1] * kneel;
            vector.sub(local.position).normalize();
            local.rotation.setProduct(local.rotation.setBetween(UP, vector), yaw);
            Kinematics.move(bodies[leg], local.setProduct(frame, local));
        }
        local.identity().position.y = Scalars.lerp(TRUNK_HEIGHTS[0], TRUNK_HEIGHTS[1], kneel);
        Kinematics.move(bodies[2], local.setProduct(frame, local));
    }

    private static BodyDef limb(Part... parts) {
        return BodyDef.kinematic(parts)
                .friction(Finishes.PAD_FRICTION)
                .restitution(Finishes.SHIN_BOUNCE)
                .layer(Layers.PLAYERS)
                .mask(Layers.PUCK)
                .enabled(false)
                .userObject(Piece.LIMB);
    }
}
