package dev.firn.hockey.puck;

import dev.firn.hockey.math.Flat;
import dev.firn.hockey.model.Action;
import dev.firn.hockey.model.Intent;
import dev.firn.hockey.model.Piece;
import dev.firn.hockey.model.Rink;
import dev.firn.hockey.model.Stick;
import dev.firn.hockey.rink.Arena;
import dev.firn.hockey.rink.Layers;
import dev.firn.hockey.skating.Blade;
import dev.firn.hockey.skating.Roster;
import dev.firn.hockey.skating.Skater;
import dev.firn.hockey.tuning.Tuning;
import dev.firn.hockey.tuning.Tuning.Handling;
import dev.firn.hockey.tuning.Tuning.Surfaces;
import dev.firn.physics.Body;
import dev.firn.physics.BodyDef;
import dev.firn.physics.Shapes;
import dev.firn.physics.World;
import dev.firn.physics.math.Scalars;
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
    private final Vec3 point = new Vec3();
    private final Vec3 closing = new Vec3();

    public Blades(World world, Roster roster, Puck puck, Possession possession) {
        this.roster = roster;
        this.puck = puck;
        this.possession = possession;
        BodyDef blade = BodyDef.kinematic(Shapes.box(Stick.HALF_THICKNESS, Stick.HALF_HEIGHT, Stick.HALF_LENGTH))
                .friction(Surfaces.BLADE_FRICTION)
                .layer(Layers.PLAYERS)
                .mask(Layers.PUCK)
                .enabled(false)
                .userObject(Piece.BLADE);
        colliders = new Body[roster.size()];
        Arrays.setAll(colliders, i -> world.add(blade));
    }

    public void handle(Skater skater, Intent intent, boolean live) {
        Blade blade = skater.blade;
        blade.strokeFrames.runDown();
        boolean winding = intent.action() == Action.WIND_UP && skater.isUpright();
        if (intent.action() != Action.SHOOT || !possession.isCarrier(skater)) {
            blade.draw.value = Scalars.approach(
                    blade.draw.value, winding ? 1 : 0, (winding ? 1.0 : 6.0) / Handling.WIND_UP_FRAMES);
        }
        if (blade.strokeFrames.value > 0 && blade.stroke.get() == Action.POKE) {
            blade.reachFor(skater, puck.position, Handling.POKE_REACH);
        } else if (live && isWorthReaching(skater)) {
            blade.reachFor(skater, point, Handling.LONGEST_REACH);
        } else {
            double hustle = skater.stride.hustle.value;
            double usual = Scalars.lerp(Handling.CARRY_BEARING, Handling.HUSTLE_BEARING, hustle);
            double extreme = intent.handle() > 0 ? Handling.LEAST_BEARING : Handling.GREATEST_BEARING;
            blade.moveToward(
                    Scalars.lerp(usual, extreme, Math.abs(intent.handle())),
                    Scalars.lerp(Handling.CARRY_REACH, Handling.LONGEST_REACH, hustle));
        }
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
                // A quaternion needs the half angle, which is the direction of the sum of +Z and the toe's direction.
                double qy = blade.toe.z > -0.99 ? blade.toe.x : 1 - blade.toe.z;
                double qw = blade.toe.z > -0.99 ? 1 + blade.toe.z : blade.toe.x;
                if (!body.isEnabled()) {
                    body.moveTo(blade.position.x, blade.position.y, blade.position.z, 0, qy, 0, qw);
                    body.setEnabled(true);
                }
                point.set(blade.position).addScaled(skater.velocity, Tuning.FRAME_SECONDS);
                body.moveTo(point.x, point.y, point.z, 0, qy, 0, qw);
            } else if (body.isEnabled()) {
                body.setEnabled(false);
            }
        }
    }

    /** The blade of one who has just sent the puck is off the ice, so a shot never hits it. */
    private boolean isDown(Skater skater) {
        Vec3 at = skater.blade.position;
        boolean own = possession.isCarrier(skater)
                ? possession.magnetism.value <= Handling.PUSHING_MAGNETISM
                : possession.carrier() == null && !possession.isRecovering(skater);
        return own
                && skater.blade.draw.value == 0
                && Rink.clearance(at.x, at.z) > WALL_MARGIN
                && !Arena.isOverNet(at, WALL_MARGIN);
    }

    /** Finds where a loose puck will pass nearest, as seen from where the skater is now. */
    private boolean isWorthReaching(Skater skater) {
        if (possession.carrier() != null || possession.isRecovering(skater) || !possession.hasRead(skater)) {
            return false;
        }
        double speed = closing.set(puck.velocity.x - skater.velocity.x, 0, puck.velocity.z - skater.velocity.z)
                .normalize();
        Flat.offset(point.set(skater.position), skater.heading, Handling.CARRY_REACH, 0)
                .sub(puck.position);
        double along = Scalars.clamp(point.dot(closing), 0, speed * FORESIGHT);
        return Flat.distance(point.set(puck.position).addScaled(closing, along), skater.position) < INTEREST;
    }
}
