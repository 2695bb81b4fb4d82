package dev.firn.scenes.probe;

import dev.firn.physics.AxisLock;
import dev.firn.physics.Body;
import dev.firn.physics.BodyDef;
import dev.firn.physics.Shape;
import dev.firn.physics.Shapes;
import dev.firn.physics.World;
import dev.firn.physics.math.Quat;
import dev.firn.physics.math.Trig;
import dev.firn.physics.math.Vec3;

/**
 * What the body of a {@link BallTrial} stands on. Its top goes through the origin at first, and has a friction of 1.
 *
 * @param bearing the way that it rises and travels, in degrees: 0 is to the body's front, and 90 to its left
 * @param slope in degrees
 * @param speed at first, in m/s
 * @param acceleration in m/s²
 * @param turnRate about a vertical axis 2 m from the body, in rad/s
 * @param raftKg the mass of a platform that glides freely in the level plane, or 0 for one that nothing can push
 */
public record TrialGround(
        double bearing, double slope, double speed, double acceleration, double turnRate, double raftKg) {
    public static final TrialGround LEVEL = new TrialGround(0, 0, 0, 0, 0, 0);

    private static final double AXIS_DISTANCE = 2;
    private static final double HALF_WIDTH = 8;
    private static final double HALF_DEPTH = 0.5;

    public TrialGround {
        requireWithin("bearing", bearing, 360);
        requireWithin("slope", slope, 45);
        requireWithin("speed", speed, 50);
        requireWithin("acceleration", acceleration, 10);
        requireWithin("turn-rate", turnRate, 3);
    }

    public static TrialGround slope(double bearing, double degrees) {
        return new TrialGround(bearing, degrees, 0, 0, 0, 0);
    }

    public static TrialGround platform(double bearing, double speed, double acceleration, double turnRate) {
        return new TrialGround(bearing, 0, speed, acceleration, turnRate, 0);
    }

    public static TrialGround raft(double bearing, double speed, double kg) {
        return new TrialGround(bearing, 0, speed, 0, 0, kg);
    }

    public Body addTo(World world) {
        if (equals(LEVEL)) {
            return world.add(BallTrial.floor());
        }
        Quat turn = new Quat().setYawPitchRoll(Trig.radians(bearing), -Trig.radians(slope), 0);
        Vec3 middle = new Vec3(turnRate == 0 ? 0 : AXIS_DISTANCE, -HALF_DEPTH, 0).rotate(turn);
        Vec3 velocity = forward().scale(speed);
        Shape slab = Shapes.box(HALF_WIDTH, HALF_DEPTH, HALF_WIDTH);
        BodyDef def = raftKg == 0
                ? BodyDef.kinematic(slab)
                : BodyDef.dynamic(slab).mass(raftKg).lock(AxisLock.MOVE_Y, AxisLock.TURN_X, AxisLock.TURN_Z);
        return world.add(def.at(middle.x, middle.y, middle.z)
                .rotated(turn.x, turn.y, turn.z, turn.w)
                .velocity(velocity.x, 0, velocity.z)
                .angularVelocity(0, turnRate, 0)
                .friction(1));
    }

    /** Gives the platform one tick's acceleration. */
    public void accelerate(Body platform, double tickSeconds) {
        if (acceleration != 0) {
            platform.setVelocity(platform.velocity(new Vec3()).addScaled(forward(), acceleration * tickSeconds));
        }
    }

    private static void requireWithin(String name, double value, int most) {
        if (Double.isNaN(value) || Math.abs(value) > most) {
            throw new IllegalArgumentException(name + " must be from -" + most + " to " + most + ", but was " + value);
        }
    }

    private Vec3 forward() {
        return new Vec3(Trig.sin(Trig.radians(bearing)), 0, Trig.cos(Trig.radians(bearing)));
    }
}
