package dev.firn.physics.state;

import dev.firn.physics.snapshot.Layout;
import dev.firn.physics.snapshot.Pool;

/**
 * The wheels of the {@link Vehicles}. A wheel is no body: it has a spin, and a hub that drops from its top along the chassis's −Y until the tyre meets
 * the ground. Spins and torques are kept as speeds and forces at the tread.
 */
public final class Wheels extends Pool {
    /** The shapes that are cast. */
    public static final int RAY = 0;

    public static final int SPHERE = 1;
    public static final int CYLINDER = 2;

    private static final Layout LAYOUT = new Layout("wheel");

    public static final int CHASSIS = LAYOUT.ints("chassis", 1);
    public static final int NEXT = LAYOUT.ints("next", 1);
    public static final int CAST = LAYOUT.ints("cast", 1);

    /** 1 if the next wheel is on the same axle. */
    public static final int PAIRED = LAYOUT.ints("paired", 1);

    /** The body under it, or {@code NONE}; and how often that id had been given out. */
    public static final int GROUND = LAYOUT.ints("ground", 1);

    public static final int GROUND_GENERATION = LAYOUT.ints("ground generation", 1);

    /** A hash of all about that body that would wake a vehicle if it changed. */
    public static final int GROUND_STAMP = LAYOUT.ints("ground stamp", 1);

    /** 1 if the ground is dynamic. The wheel is then in its list, and joins the two in one island. */
    public static final int LINKED = LAYOUT.ints("linked", 1);

    public static final int NEXT_ON_GROUND = LAYOUT.ints("next on ground", 1);

    /** 1 if {@link #LAST_VELOCITY} is over this ground. */
    public static final int FOLLOWING = LAYOUT.ints("following", 1);

    /** From the ground's centre, in its axes; likewise for the normal. */
    public static final int POINT = LAYOUT.doubles("ground point", 3);

    public static final int NORMAL = LAYOUT.floats("ground normal", 3);

    /** From the hub to where the tyre touches, in the chassis's axes. */
    public static final int TREAD = LAYOUT.floats("tread", 3);

    public static final int GROUND_FRICTION = LAYOUT.floats("ground friction", 1);
    public static final int GROUND_ROLLING = LAYOUT.floats("ground rolling resistance", 1);

    /** The hub at full bump, in the chassis's frame. */
    public static final int TOP = LAYOUT.floats("top", 3);

    public static final int RADIUS = LAYOUT.floats("radius", 1);
    public static final int WIDTH = LAYOUT.floats("width", 1);

    /** Its inertia over its radius squared. */
    public static final int MASS = LAYOUT.floats("mass at the tread", 1);

    /** The greatest drop, the one that it was defined at, and the one at which its spring is slack. */
    public static final int TRAVEL = LAYOUT.floats("travel", 1);

    public static final int REST_DROP = LAYOUT.floats("drop at rest", 1);
    public static final int SLACK_DROP = LAYOUT.floats("slack drop", 1);

    public static final int STIFFNESS = LAYOUT.floats("stiffness", 1);
    public static final int DAMPING = LAYOUT.floats("damping", 1);
    public static final int ANTI_ROLL = LAYOUT.floats("anti-roll stiffness", 1);
    public static final int MAX_STEER = LAYOUT.floats("steering lock", 1);

    /** Its share of the gearbox's torque. */
    public static final int DRIVE = LAYOUT.floats("share of drive", 1);

    public static final int DIFFERENTIAL_LOCK = LAYOUT.floats("differential lock", 1);
    public static final int MAX_BRAKE = LAYOUT.floats("greatest brake force", 1);
    public static final int MAX_HANDBRAKE = LAYOUT.floats("greatest handbrake force", 1);
    public static final int ROLLING = LAYOUT.floats("rolling resistance", 1);

    /** The slip ratio, then the tangent of the slip angle, at which the tyre grips best. */
    public static final int PEAK_SLIPS = LAYOUT.floats("peak slips", 2);

    /** {@link Curves} of grip by each of those slips, as a share of its peak slip. */
    public static final int GRIP_ALONG = LAYOUT.floats("grip along", Curves.LENGTH);

    public static final int GRIP_ACROSS = LAYOUT.floats("grip across", Curves.LENGTH);

    public static final int DROP = LAYOUT.floats("drop", 1);
    public static final int STEER = LAYOUT.floats("steering angle", 1);

    /** This and the next are followed by what they were before the last step. The angle is within half a turn of zero. */
    public static final int SPEED = LAYOUT.floats("speed", 2);

    public static final int ANGLE = LAYOUT.floats("angle", 2);

    /** How far the tyre is strained along and across, where a length of 1 is its peak. */
    public static final int STRAIN = LAYOUT.floats("strain", 2);

    /** Of the tread over the ground, at the start of the last substep. */
    public static final int LAST_VELOCITY = LAYOUT.floats("last velocity", 3);

    /** The slip ratio and the tangent of the slip angle. */
    public static final int SLIPS = LAYOUT.floats("slips", 2);

    /** The forces of the last substep, for the warm start: the ground's along its normal, along the wheel and across it. */
    public static final int GROUND_FORCES = LAYOUT.floats("ground forces", 3);

    /** Likewise of the brake, the handbrake, traction control, and the locks of the axle's and the centre differential. */
    public static final int SHAFT_FORCES = LAYOUT.floats("shaft forces", 5);

    /** The ground's force along its normal, averaged over the last tick. */
    public static final int LOAD = LAYOUT.floats("load", 1);

    private final Bodies bodies;

    Wheels(Bodies bodies) {
        super(LAYOUT);
        this.bodies = bodies;
    }

    public int next(int wheel) {
        return getInt(wheel, NEXT);
    }

    public int chassis(int wheel) {
        return getInt(wheel, CHASSIS);
    }

    /** {@code NONE} too if that body has been removed since. */
    public int ground(int wheel) {
        int ground = getInt(wheel, GROUND);
        return bodies.exists(ground) && bodies.generation(ground) == getInt(wheel, GROUND_GENERATION) ? ground : NONE;
    }

    public boolean isLinked(int wheel) {
        return getInt(wheel, LINKED) != 0;
    }

    /** Of the linked wheels that stand on a body. */
    public int firstOn(int body) {
        return bodies.getInt(body, Bodies.FIRST_WHEEL_ON);
    }

    public int nextOnGround(int wheel) {
        return getInt(wheel, NEXT_ON_GROUND);
    }

    /** For a wheel that has no ground. */
    public void setGround(int wheel, int ground) {
        setInt(wheel, GROUND, ground);
        setInt(wheel, GROUND_GENERATION, bodies.generation(ground));
        if (bodies.isDynamic(ground)) {
            setInt(wheel, LINKED, 1);
            setInt(wheel, NEXT_ON_GROUND, firstOn(ground));
            bodies.setInt(ground, Bodies.FIRST_WHEEL_ON, wheel);
            bodies.addInt(ground, Bodies.WHEELS_ON, 1);
            // The last ground's load would throw a light body.
            setFloat(wheel, GROUND_FORCES, 0);
        }
    }

    public void clearGround(int wheel) {
        if (isLinked(wheel)) {
            int ground = getInt(wheel, GROUND);
            if (firstOn(ground) == wheel) {
                bodies.setInt(ground, Bodies.FIRST_WHEEL_ON, nextOnGround(wheel));
            } else {
                int before = firstOn(ground);
                while (nextOnGround(before) != wheel) {
                    before = nextOnGround(before);
                }
                setInt(before, NEXT_ON_GROUND, nextOnGround(wheel));
            }
            bodies.addInt(ground, Bodies.WHEELS_ON, -1);
        }
        setInt(wheel, LINKED, 0);
        setInt(wheel, FOLLOWING, 0);
        setInt(wheel, GROUND, NONE);
    }
}
