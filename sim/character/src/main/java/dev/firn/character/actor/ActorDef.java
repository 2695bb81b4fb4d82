package dev.firn.character.actor;

import dev.firn.character.check.Check;
import dev.firn.physics.math.Trig;

/** A recipe for an {@link Actor}. Immutable: each method returns a changed copy. Defaults are given in brackets. */
public final class ActorDef {
    /** In kg/m³. A capsule is far wider than the body in it: this makes one of 0.3 by 1.8 m weigh 80 kg. */
    private static final double DENSITY = 176.84;

    final double radius;
    final double height;
    final double stepHeight;
    final double maxSlope;
    final double pushForce;
    final double mass;
    final int layer;
    final int mask;

    private ActorDef(
            double radius,
            double height,
            double stepHeight,
            double maxSlope,
            double pushForce,
            double mass,
            int layer,
            int mask) {
        this.radius = Check.within("radius", radius, 0.01, 100);
        this.height = Check.within("height", height, 2 * radius, 1000);
        this.stepHeight = Check.within("stepHeight", stepHeight, 0, height);
        this.maxSlope = Check.within("maxSlope", maxSlope, 0, 1.5);
        this.pushForce = Check.within("pushForce", pushForce, 0, 1e12);
        this.mass = Check.within("mass", mass, 1e-6, 1e12);
        this.layer = layer;
        this.mask = mask;
    }

    /** An upright capsule of this radius and whole height, in metres. */
    public static ActorDef capsule(double radius, double height) {
        return new ActorDef(
                radius,
                height,
                0.2 * height,
                Trig.radians(45),
                600,
                DENSITY * Math.PI * radius * radius * (height - 2 * radius / 3),
                1,
                -1);
    }

    /** The highest step that it walks up, and the furthest that it follows the ground down, in metres (a fifth of its height). */
    public ActorDef stepHeight(double stepHeight) {
        return new ActorDef(radius, height, stepHeight, maxSlope, pushForce, mass, layer, mask);
    }

    /** The steepest slope that is ground, in radians (45°). */
    public ActorDef maxSlope(double maxSlope) {
        return new ActorDef(radius, height, stepHeight, maxSlope, pushForce, mass, layer, mask);
    }

    /**
     * The greatest force with which it pushes a dynamic body, or holds one off, in newtons (600).
     */
    public ActorDef pushForce(double pushForce) {
        return new ActorDef(radius, height, stepHeight, maxSlope, pushForce, mass, layer, mask);
    }

    /** Its {@link dev.firn.physics.BodyDef#layer} (1), and the layers that it meets (all). */
    public ActorDef filter(int layer, int mask) {
        return new ActorDef(radius, height, stepHeight, maxSlope, pushForce, mass, layer, mask);
    }

    /** What it weighs on the ground with, and is shoved by, in kilograms (80 for a capsule of 0.3 by 1.8 m, and in proportion to its volume). */
    public ActorDef mass(double mass) {
        return new ActorDef(radius, height, stepHeight, maxSlope, pushForce, mass, layer, mask);
    }

    /** Twice the mover's skin, in metres. It lets a loose body come that much nearer, so that the two touch and the stronger wins. */
    double leaning() {
        return Math.min(0.02, radius / 5);
    }
}
