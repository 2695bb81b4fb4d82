package dev.firn.physics;

import dev.firn.physics.math.Trig;
import dev.firn.physics.math.Vec3;
import dev.firn.physics.query.MoverSettings;
import dev.firn.physics.shape.Axial;
import dev.firn.physics.support.Require;
import dev.firn.physics.support.Tolerances;

/**
 * A capsule and its rules of movement, for {@link Queries#move}. It has no position and is in no world.
 *
 * <p>Immutable: each method returns a changed copy, or throws {@link IllegalArgumentException} naming the bad value.
 */
public final class Mover {
    private static final double DEFAULT_SLOPE = 50 * Math.PI / 180;
    private static final double STEEPEST_SLOPE = 1.5;

    private static final double THINNEST_SKIN = 1e-4;

    final MoverSettings settings;

    private Mover(MoverSettings settings) {
        this.settings = settings;
    }

    /**
     * A mover that stands on the ground, keeps its horizontal speed on gentle slopes, and treats steep ones as walls.
     */
    public static Mover walking(Shape capsule) {
        Require.notNull("capsule", capsule);
        return of(capsule, true);
    }

    /**
     * A mover that slides along everything alike, as a camera or a swimmer does. Slopes, steps and snapping do not
     * apply.
     */
    public static Mover flying(Shape capsule) {
        Require.notNull("capsule", capsule);
        return of(capsule, false);
    }

    private static Mover of(Shape shape, boolean walks) {
        if (shape.type() != ShapeType.CAPSULE && shape.type() != ShapeType.SPHERE) {
            throw Require.refusal("a mover's shape", "a capsule or a sphere", shape.toString());
        }
        double radius = Require.within("a mover's radius", shape.radius(), 1e-3, 1e3);
        double skin = Math.min(0.01, 0.1 * radius);
        return new Mover(new MoverSettings((Axial) shape.geometry(), walks, new Vec3(0, 1, 0), skin, 1, 0, 0))
                .maxSlope(DEFAULT_SLOPE);
    }

    /** Which way is up, and the capsule's axis (0, 1, 0). It is normalised. */
    public Mover up(double x, double y, double z) {
        return with(
                Queries.unit("up", x, y, z, new Vec3()),
                settings.skin(),
                settings.leastGroundCosine(),
                settings.stepHeight(),
                settings.snapDistance());
    }

    /** See {@link #up(double, double, double)}. */
    public Mover up(Vec3 up) {
        Require.notNull("up", up);
        return up(up.x, up.y, up.z);
    }

    /** The gap that it keeps from everything, from 0.1 mm to its radius, in metres (0.01, or a tenth of a smaller radius). */
    public Mover skin(double skin) {
        Require.within("skin", skin, THINNEST_SKIN, settings.capsule().radius);
        return with(settings.up(), skin, settings.leastGroundCosine(), settings.stepHeight(), settings.snapDistance());
    }

    /** The steepest slope that is ground, from 0 to 1.5 radians (50°). It slides down steeper ones and cannot climb them. */
    public Mover maxSlope(double radians) {
        double cosine = Trig.cos(Require.within("maxSlope", Require.radians("maxSlope", radians), 0, STEEPEST_SLOPE))
                - Tolerances.MOVER_SLOPE_COSINE_SLACK;
        return with(settings.up(), settings.skin(), cosine, settings.stepHeight(), settings.snapDistance());
    }

    /** The highest step that it walks up, in metres (0). It climbs one in a move, and only from the ground. */
    public Mover stepHeight(double height) {
        Require.notNegative("stepHeight", height);
        return with(settings.up(), settings.skin(), settings.leastGroundCosine(), height, settings.snapDistance());
    }

    /** How far it follows ground that falls away under it, in metres (0). A move with an upward part is never snapped. */
    public Mover snapDistance(double distance) {
        Require.notNegative("snapDistance", distance);
        return with(settings.up(), settings.skin(), settings.leastGroundCosine(), settings.stepHeight(), distance);
    }

    private Mover with(Vec3 up, double skin, double cosine, double stepHeight, double snapDistance) {
        return new Mover(
                new MoverSettings(settings.capsule(), settings.walks(), up, skin, cosine, stepHeight, snapDistance));
    }
}
