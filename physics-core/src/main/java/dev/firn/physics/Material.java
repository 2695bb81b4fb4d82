package dev.firn.physics;

import dev.firn.physics.shape.TriangleMaterial;
import dev.firn.physics.state.Mixing;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What a {@link Block}, or some triangles of a mesh or heightfield, are made of: see {@link Shape#withMaterials}. For them it replaces the
 * part's friction, restitution and rolling resistance, and its rules for combining.
 *
 * <p>Immutable: each method returns a changed copy, or throws {@link IllegalArgumentException} naming the bad value.
 */
public final class Material {
    private final double friction;
    private final double restitution;
    private final double rolling;
    private final Combine frictionCombine;
    private final Combine restitutionCombine;
    private final @Nullable Object userObject;

    private Material(
            double friction,
            double restitution,
            double rolling,
            Combine frictionCombine,
            Combine restitutionCombine,
            @Nullable Object userObject) {
        this.friction = BodyDef.checkedFriction(friction);
        this.restitution = BodyDef.checkedRestitution(restitution);
        this.rolling = BodyDef.checkedRolling(rolling);
        this.frictionCombine = Objects.requireNonNull(frictionCombine, "frictionCombine");
        this.restitutionCombine = Objects.requireNonNull(restitutionCombine, "restitutionCombine");
        this.userObject = userObject;
    }

    /** A material with no rolling resistance, and the default rules for combining. */
    public static Material of(double friction, double restitution) {
        return new Material(friction, restitution, 0, Combine.DEFAULT, Combine.DEFAULT, null);
    }

    /** See {@link BodyDef#rollingResistance}. */
    public Material rollingResistance(double resistance) {
        return new Material(friction, restitution, resistance, frictionCombine, restitutionCombine, userObject);
    }

    /** What {@link #rollingResistance(double)} was given. */
    public double rollingResistance() {
        return rolling;
    }

    /** See {@link BodyDef#frictionCombine}. */
    public Material frictionCombine(Combine combine) {
        return new Material(friction, restitution, rolling, combine, restitutionCombine, userObject);
    }

    /** What {@link #frictionCombine(Combine)} was given. */
    public Combine frictionCombine() {
        return frictionCombine;
    }

    /** See {@link BodyDef#restitutionCombine}. */
    public Material restitutionCombine(Combine combine) {
        return new Material(friction, restitution, rolling, frictionCombine, combine, userObject);
    }

    /** What {@link #restitutionCombine(Combine)} was given. */
    public Combine restitutionCombine() {
        return restitutionCombine;
    }

    /** Anything of yours, such as the sound of a footstep; the engine only hands it back. */
    public Material userObject(@Nullable Object object) {
        return new Material(friction, restitution, rolling, frictionCombine, restitutionCombine, object);
    }

    /** What {@link #userObject(Object)} was given. */
    public @Nullable Object userObject() {
        return userObject;
    }

    /** See {@link BodyDef#friction}. */
    public double friction() {
        return friction;
    }

    /** See {@link BodyDef#restitution}. */
    public double restitution() {
        return restitution;
    }

    @Override
    public String toString() {
        return "material(friction " + friction + ", restitution " + restitution + ")";
    }

    TriangleMaterial triangleMaterial() {
        int mixing = Mixing.pack(frictionCombine.rule, restitutionCombine.rule);
        return new TriangleMaterial((float) friction, (float) restitution, (float) rolling, mixing, this);
    }
}
