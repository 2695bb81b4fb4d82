package dev.firn.physics;

import dev.firn.physics.engine.PartSpec;
import dev.firn.physics.math.Quat;
import dev.firn.physics.math.Vec3;
import dev.firn.physics.support.Require;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.joml.Quaternionf;
import org.joml.Quaternionfc;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/**
 * One shape of a body, with its place in the body's frame. Whatever it does not set, it takes from the body.
 *
 * <p>Immutable: each method returns a changed copy, or throws {@link IllegalArgumentException} naming the bad value.
 */
public final class Part {
    private final Shape shape;
    private final PartSpec spec;
    private final @Nullable Object userObject;

    private Part(Shape shape, PartSpec spec, @Nullable Object userObject) {
        this.shape = shape;
        this.spec = spec;
        this.userObject = userObject;
        // A world keeps this handle, and its own copy of the cells.
        Shape bare = shape.withoutCells();
        spec.handle = bare == shape ? this : new Part(bare, spec.withGeometry(bare.geometry()), userObject);
    }

    /** The shape, at the body's origin. */
    public static Part of(Shape shape) {
        Require.notNull("shape", shape);
        return new Part(shape, new PartSpec(shape.geometry()), null);
    }

    /** Where its origin is in the body's frame, in metres. */
    public Part at(double x, double y, double z) {
        Require.finite("position", x, y, z);
        return with(copy -> copy.pose.position.set(x, y, z));
    }

    /** Where its origin is in the body's frame, in metres. */
    public Part at(Vector3dc position) {
        Require.notNull("position", position);
        return at(position.x(), position.y(), position.z());
    }

    /** See {@link #at(Vector3dc)}. */
    public Part at(Vec3 position) {
        Require.notNull("position", position);
        return at(position.x, position.y, position.z);
    }

    /** Its rotation in the body's frame, as a quaternion, which is normalised. */
    public Part rotated(double x, double y, double z, double w) {
        return with(copy -> Require.rotation("rotation", x, y, z, w, copy.pose.rotation));
    }

    /** Its rotation in the body's frame. */
    public Part rotated(Quaternionfc rotation) {
        Require.notNull("rotation", rotation);
        return rotated(rotation.x(), rotation.y(), rotation.z(), rotation.w());
    }

    /** See {@link #rotated(Quaternionfc)}. */
    public Part rotated(Quat rotation) {
        Require.notNull("rotation", rotation);
        return rotated(rotation.x, rotation.y, rotation.z, rotation.w);
    }

    /** See {@link BodyDef#density}. */
    public Part density(double density) {
        return with(copy -> copy.density = Require.positive("density", density));
    }

    /** See {@link BodyDef#friction}. */
    public Part friction(double friction) {
        return with(copy -> copy.friction = BodyDef.checkedFriction(friction));
    }

    /** See {@link BodyDef#restitution}. */
    public Part restitution(double restitution) {
        return with(copy -> copy.restitution = BodyDef.checkedRestitution(restitution));
    }

    /** See {@link BodyDef#rollingResistance}. */
    public Part rollingResistance(double resistance) {
        return with(copy -> copy.rolling = BodyDef.checkedRolling(resistance));
    }

    /** See {@link BodyDef#frictionCombine}. */
    public Part frictionCombine(Combine combine) {
        Require.notNull("combine", combine);
        return with(copy -> copy.frictionRule = combine.rule);
    }

    /** See {@link BodyDef#restitutionCombine}. */
    public Part restitutionCombine(Combine combine) {
        Require.notNull("combine", combine);
        return with(copy -> copy.restitutionRule = combine.rule);
    }

    /** See {@link BodyDef#layer}. */
    public Part layer(int layer) {
        return with(copy -> copy.layer = layer);
    }

    /** See {@link BodyDef#mask}. */
    public Part mask(int mask) {
        return with(copy -> copy.mask = mask);
    }

    /** See {@link BodyDef#sensor}. A sensor part adds no mass to a body that has solid parts. */
    public Part sensor(boolean sensor) {
        return with(copy -> copy.sensor = sensor);
    }

    /** See {@link BodyDef#modifiesContacts}. */
    public Part modifiesContacts(boolean modifies) {
        return with(copy -> copy.modifiesContacts = modifies);
    }

    /** Anything of yours; the engine only hands it back. */
    public Part userObject(@Nullable Object userObject) {
        return new Part(shape, spec.copy(), userObject);
    }

    /** What {@link #userObject(Object)} was given. */
    public @Nullable Object userObject() {
        return userObject;
    }

    /** What {@link #density(double)} was given, or null if it takes its body's. */
    public @Nullable Double density() {
        return spec.density;
    }

    /** What {@link #friction(double)} was given, or null if it takes its body's. */
    public @Nullable Double friction() {
        return spec.friction;
    }

    /** What {@link #restitution(double)} was given, or null if it takes its body's. */
    public @Nullable Double restitution() {
        return spec.restitution;
    }

    /** What {@link #rollingResistance(double)} was given, or null if it takes its body's. */
    public @Nullable Double rollingResistance() {
        return spec.rolling;
    }

    /** What {@link #layer(int)} was given, or null if it takes its body's. */
    public @Nullable Integer layer() {
        return spec.layer;
    }

    /** What {@link #mask(int)} was given, or null if it takes its body's. */
    public @Nullable Integer mask() {
        return spec.mask;
    }

    /** What {@link #sensor(boolean)} was given, or null if it takes its body's. */
    public @Nullable Boolean sensor() {
        return spec.sensor;
    }

    /** What {@link #modifiesContacts(boolean)} was given, or null if it takes its body's. */
    public @Nullable Boolean modifiesContacts() {
        return spec.modifiesContacts;
    }

    /** What {@link #frictionCombine(Combine)} was given, or null if it takes its body's. */
    public @Nullable Combine frictionCombine() {
        return spec.frictionRule == null ? null : Combine.of(spec.frictionRule);
    }

    /** What {@link #restitutionCombine(Combine)} was given, or null if it takes its body's. */
    public @Nullable Combine restitutionCombine() {
        return spec.restitutionRule == null ? null : Combine.of(spec.restitutionRule);
    }

    /** The shape. */
    public Shape shape() {
        return shape;
    }

    /** Writes its position in the body's frame, and returns {@code out}. */
    public Vector3d position(Vector3d out) {
        return Joml.write(spec.pose.position, out);
    }

    /** Writes its rotation in the body's frame, and returns {@code out}. */
    public Quaternionf rotation(Quaternionf out) {
        Quat q = spec.pose.rotation;
        return out.set((float) q.x, (float) q.y, (float) q.z, (float) q.w);
    }

    /** See {@link #position(Vector3d)}. */
    public Vec3 position(Vec3 out) {
        return out.set(spec.pose.position);
    }

    /** See {@link #rotation(Quaternionf)}. */
    public Quat rotation(Quat out) {
        return out.set(spec.pose.rotation);
    }

    @Override
    public String toString() {
        return shape + " at " + spec.pose.position;
    }

    /** Takes over a description that has no handle yet. */
    static Part of(Shape shape, PartSpec spec) {
        return new Part(shape, spec, null);
    }

    PartSpec spec() {
        return spec;
    }

    static List<PartSpec> specs(List<Part> parts) {
        if (parts.isEmpty()) {
            throw Require.refusal("the number of parts", "1 or more", "0");
        }
        return parts.stream().map(part -> part.spec).collect(Collectors.toList());
    }

    private Part with(Consumer<PartSpec> change) {
        PartSpec copy = spec.copy();
        change.accept(copy);
        return new Part(shape, copy, userObject);
    }
}
