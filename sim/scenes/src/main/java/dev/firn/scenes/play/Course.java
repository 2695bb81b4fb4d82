package dev.firn.scenes.play;

import dev.firn.physics.BodyDef;
import dev.firn.physics.Shapes;
import dev.firn.physics.World;
import dev.firn.physics.math.Scalars;
import dev.firn.physics.math.Trig;
import dev.firn.physics.math.Vec3;

/** An oval round the origin, with kerbs in its bends and a jump on one straight. It is driven toward +X on the straight at +Z. Lengths are in metres. */
public final class Course {
    /** The height of its ground. */
    public static final double LEVEL = -0.8;

    static final double BEND_RADIUS = 30;
    static final double HALF_STRAIGHT = 35;
    static final double HALF_WIDTH = 5;

    private static final int KERBS_A_SIDE = 16;
    private static final double KERB_HEIGHT = 0.08;
    private static final double JUMP_HEIGHT = 0.9;
    private static final double RAMP_LENGTH = 7;

    private Course() {}

    /** Whether a point of the ground is on the road. */
    public static boolean isRoad(double x, double z) {
        return Math.abs(offsetOf(x, z)) < HALF_WIDTH;
    }

    /** Adds the kerbs and the jump to a ground that is at {@link #LEVEL}. */
    public static void furnish(World world) {
        for (int end = -1; end <= 1; end += 2) {
            addKerbs(world, end, BEND_RADIUS - HALF_WIDTH);
            addKerbs(world, end, BEND_RADIUS + HALF_WIDTH);
        }
        double half = HALF_WIDTH - 1;
        world.add(BodyDef.fixed(Shapes.hull(
                        new Vec3(-RAMP_LENGTH, 0, -half),
                        new Vec3(-RAMP_LENGTH, 0, half),
                        new Vec3(0, JUMP_HEIGHT, -half),
                        new Vec3(0, JUMP_HEIGHT, half),
                        new Vec3(RAMP_LENGTH, 0, -half),
                        new Vec3(RAMP_LENGTH, 0, half)))
                .at(0, LEVEL, BEND_RADIUS));
    }

    /** How far a point is outside the middle of the road. */
    static double offsetOf(double x, double z) {
        double beyond = x - Scalars.clamp(x, -HALF_STRAIGHT, HALF_STRAIGHT);
        return Math.sqrt(beyond * beyond + z * z) - BEND_RADIUS;
    }

    /** Moves a point to the nearest one in the middle of the road, and writes the way ahead there. */
    static void centre(Vec3 point, Vec3 ahead) {
        double spine = Scalars.clamp(point.x, -HALF_STRAIGHT, HALF_STRAIGHT);
        if (ahead.set(point.x - spine, 0, point.z).normalize() == 0) {
            ahead.set(0, 0, 1);
        }
        point.set(spine, LEVEL, 0).addScaled(ahead, BEND_RADIUS);
        ahead.set(ahead.z, 0, -ahead.x);
    }

    private static void addKerbs(World world, int end, double radius) {
        BodyDef kerb = BodyDef.fixed(Shapes.box(0.4, KERB_HEIGHT, 0.4 * Math.PI * radius / KERBS_A_SIDE));
        for (int i = 0; i < KERBS_A_SIDE; i++) {
            double angle = Math.PI * ((i + 0.5) / KERBS_A_SIDE - 0.5);
            world.add(kerb.at(end * (HALF_STRAIGHT + radius * Trig.cos(angle)), LEVEL, end * radius * Trig.sin(angle))
                    .rotated(0, Trig.sin(-angle / 2), 0, Trig.cos(angle / 2)));
        }
    }
}
