package dev.firn.hockey.puck;

import dev.firn.hockey.math.Flat;
import dev.firn.hockey.model.Action;
import dev.firn.hockey.model.Intent;
import dev.firn.hockey.model.Piece;
import dev.firn.hockey.model.Rink;
import dev.firn.hockey.model.Stick;
import dev.firn.hockey.rink.Arena;
import dev.firn.hockey.rink.Kinematics;
import dev.firn.hockey.rink.Layers;
import dev.firn.hockey.skating.Blade;
import dev.firn.hockey.skating.Roster;
import dev.firn.hockey.skating.Skater;
import dev.firn.hockey.tuning.Finishes;
import dev.firn.hockey.tuning.Handling;
import dev.firn.hockey.tuning.Shooting;
import dev.firn.hockey.tuning.Tuning;
import dev.firn.physics.Body;
import dev.firn.physics.BodyDef;
import dev.firn.physics.Fingerprints;
import dev.firn.physics.Shapes;
import dev.firn.physics.World;
import dev.firn.physics.math.Scalars;
import dev.firn.physics.math.Transform;
import dev.firn.physics.math.Vec3;
import java.util.Arrays;

/** Moves each skater's blade, and gives it a kinematic collider for as long as the puck is near enough to meet it. */
public final class Blades {
    /** A skater starts to reach for a puck that will be this near, in metres, within this many seconds. */
    private static final double INTEREST = 2.2;

    private static final double FORESIGHT = 0.5;

    /** A blade this near a wall is lifted, or it could squeeze the puck through. */
    private static final double WALL_MARGIN = 0.3;

    private final Roster roster;
    private final Puck puck;
    private final Possession possession;
    private final Body[] colliders;
    private final Transform pose = new Transform();
    private final Vec3 point = new Vec3();
    private final Vec3 closing = new Vec3();

    public Blades(World world, Roster roster, Puck puck, Possession possession, Owners owners) {
        this.roster = roster;
        this.puck = puck;
        this.possession = possession;
        BodyDef blade = BodyDef.kinematic(Shapes.box(Stick.HALF_THICKNESS, Stick.HALF_HEIGHT, Stick.HALF_LENGTH))
                .friction(Finishes.BLADE_FRICTION)
                .layer(Layers.PLAYERS)
                .mask(Layers.PUCK)
                .enabled(false)
                .userObject(Piece.BLADE);
        colliders = new Body[roster.size()];
        Arrays.setAll(colliders, i -> owners.add(world.add(blade), roster.get(i)));
    }

    public void handle(Skater skater, Intent intent, boolean live) {
        Blade blade = skater.blade;
        blade.strokeFrames.runDown();
        boolean winding = intent.action() == Action.WIND_UP && skater.isUpright();
        if (intent.action() != Action.SHOOT || !possession.isCarrier(skater)) {
            blade.draw.value = Scalars.approach(
                    blade.draw.value, winding ? 1 : 0, (winding ? 1.0 : 6.0) / Handling.WIND_UP_FRAMES);
        }
        double height = 0;
        if (blade.strokeFrames.value > 0 && blade.stroke.get() == Action.POKE) {
            blade.reachFor(skater, puck.position, Handling.SHORTEST_REACH, Handling.POKE_REACH);
        } else if (live && isWorthReaching(skater, intent)) {
            height = possession.isShotOf(skater.side())
                    ? Scalars.clamp(point.y - Stick.HALF_HEIGHT, 0, Handling.HIGHEST_TIP)
                    : 0;
            blade.reachFor(
                    skater,
                    point,
                    isCuttingOff(skater) ? Handling.TUCKED_REACH : Handling.SHORTEST_REACH,
                    Handling.LONGEST_REACH);
        } else {
            double hustle = skater.stride.hustle.value;
            double usual = Scalars.lerp(Handling.CARRY_BEARING, Handling.HUSTLE_BEARING, hustle);
            double extreme = intent.handle() > 0 ? Handling.LEAST_BEARING : Handling.GREATEST_BEARING;
            blade.moveToward(
                    Scalars.lerp(usual, extreme, Math.abs(intent.handle())),
                    Scalars.lerp(Handling.CARRY_REACH, Handling.LONGEST_REACH, hustle));
        }
        blade.height.value = Scalars.approach(blade.height.value, height, Handling.BLADE_SPEED * Tuning.FRAME_SECONDS);
        blade.locate(skater);
    }

    /** Call it once it is known who has the puck for this tick. */
    public void placeColliders(boolean live) {
        double range = 0.6 + 2 * Tuning.FRAME_SECONDS * puck.velocity.length();
        for (int i = 0; i < colliders.length; i++) {
            Skater skater = roster.get(i);
            Blade blade = skater.blade;
            Body body = colliders[i];
            boolean wanted = live
                    && skater.isUpright()
                    && Flat.distance(blade.position, puck.position) < range
                    && isDown(skater);
            if (wanted) {
                pose.position.set(blade.position);
                turnFace(skater);
                if (!body.isEnabled()) {
                    Kinematics.move(body, pose);
                }
                pose.position.addScaled(skater.velocity, Tuning.FRAME_SECONDS);
                Kinematics.move(body, pose);
            } else if (body.isEnabled()) {
                body.setEnabled(false);
            }
        }
    }

    /** For a teammate's shot the wrists turn it nearly along the puck's way, to one side or the other, and open its face so that the puck glances up. */
    private void turnFace(Skater skater) {
        if (possession.isShotOf(skater.side()) && Flat.length(puck.velocity) > Shooting.SOFTEST) {
            double side = guessOf(skater) < 0 ? -1 : 1;
            pose.rotation.setYawPitchRoll(
                    Flat.yaw(puck.velocity) + side * Handling.TIP_ANGLE, 0, side * Handling.TIP_LOFT);
        } else {
            pose.rotation.setAxisAngle(0, 1, 0, Flat.yaw(skater.blade.toe));
        }
    }

    /** Random bits that stay the same until the puck is next touched. */
    private long guessOf(Skater skater) {
        return Fingerprints.mix(possession.touches(), skater.index());
    }

    /** A skater keeps out of the way of a puck that they have just sent, or that their own side is carrying. */
    static boolean mayMeet(Possession possession, Skater skater) {
        return possession.carrier() == null ? !possession.isRecovering(skater) : !possession.belongsTo(skater.side());
    }

    /** The blade of one who has just sent the puck is off the ice, so a shot never hits it. */
    private boolean isDown(Skater skater) {
        Vec3 at = skater.blade.position;
        boolean own = possession.isCarrier(skater)
                ? possession.magnetism.value <= Handling.PUSHING_MAGNETISM
                : mayMeet(possession, skater);
        return own
                && skater.blade.draw.value == 0
                && Rink.clearance(at.x, at.z) > WALL_MARGIN
                && !Arena.isOverNet(at, WALL_MARGIN);
    }

    /** A quick puck of the opponents' is met abeam, where the blade lies across its way. */
    private boolean isCuttingOff(Skater skater) {
        return !possession.belongsTo(skater.side()) && Flat.length(puck.velocity) > Handling.INTERCEPTION_SPEED;
    }

    /** Finds where they think a loose puck will pass nearest, as seen from where they are now. They reach for a teammate's shot only to tip it. */
    private boolean isWorthReaching(Skater skater, Intent intent) {
        boolean passedBy = possession.isShotOf(skater.side())
                && intent.action() != Action.SHOOT
                && Flat.length(puck.velocity) > Shooting.SOFTEST;
        if (possession.carrier() != null
                || possession.isRecovering(skater)
                || !possession.hasRead(skater)
                || passedBy) {
            return false;
        }
        double speed = closing.set(puck.velocity.x - skater.velocity.x, 0, puck.velocity.z - skater.velocity.z)
                .normalize();
        Flat.offset(
                        point.set(skater.position),
                        skater.heading,
                        isCuttingOff(skater) ? Handling.PIVOT_AHEAD : Handling.CARRY_REACH,
                        0)
                .sub(puck.position);
        double along = Scalars.clamp(point.dot(closing), 0, speed * FORESIGHT);
        double seconds = along / (speed + 1e-9);
        long guess = guessOf(skater);
        double error = Handling.MISJUDGEMENT
                * speed
                / Handling.CATCH_SPEED
                / Short.MAX_VALUE
                / (possession.isShotOf(skater.side()) ? 4 : 1);
        Flat.offset(
                point.set(puck.position),
                closing,
                along,
                possession.isPassOf(skater.side()) ? 0 : error * (short) guess);
        point.y +=
                (puck.velocity.y - Tuning.GRAVITY * seconds / 2) * seconds + error / 4 * (short) (guess >> Short.SIZE);
        return Flat.distance(point, skater.position) < INTEREST;
    }
}
