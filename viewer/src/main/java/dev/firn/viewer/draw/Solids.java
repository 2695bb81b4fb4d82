package dev.firn.viewer.draw;

import dev.firn.viewer.mesh.Form;
import dev.firn.viewer.mesh.Mesh;
import dev.firn.viewer.mesh.MeshBuilder;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.joml.Quaternionf;
import org.joml.Quaternionfc;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/** The solids of a frame, grouped into draw calls and placed relative to the eye. Reused from frame to frame. */
public final class Solids {
    /** Of each instance: origin and marking, rotation, scale and gloss, colour. */
    public static final int ATTRIBUTES = 4;

    /** What the instances of one draw call have in common. */
    public record Batch(
            Mesh mesh, boolean translucent, @Nullable Sketch paint) {}

    private record Decal(String text, double height, Colour colour) {
        /** With room for accents and descenders. */
        Sketch paint() {
            Sketch sketch = new Sketch(Sketch.textWidth(text, height) + height / 2, 2 * height);
            double weight = DECAL_WEIGHT * height;
            sketch.text(text, sketch.width() / 2, height, height - 2 * weight, weight, colour);
            return sketch;
        }
    }

    /** It faces +Y, along which paint is projected. */
    private static final Mesh SQUARE = new MeshBuilder()
            .face(List.of(
                    new Vector3d(-1, 0, 1), new Vector3d(1, 0, 1), new Vector3d(1, 0, -1), new Vector3d(-1, 0, -1)))
            .build();

    /** How far a decal stands off its surface, as a share of its height. It keeps a bending surface from covering it. */
    private static final double DECAL_LIFT = 0.08;

    /** Bold enough to read from across the rink, as a share of the height. */
    private static final double DECAL_WEIGHT = 0.04;

    private final Map<Decal, Sketch> decals = new HashMap<>();
    private final Map<Batch, Instances> batches = new LinkedHashMap<>();
    private final Vector3d eye = new Vector3d();

    /** Empties it for a frame seen from this point, and forgets the batches that the last frame did not use. */
    public void begin(Vector3dc seenFrom) {
        eye.set(seenFrom);
        batches.values().removeIf(instances -> instances.count() == 0);
        batches.values().forEach(Instances::clear);
    }

    /** Adds a solid at a place in the world. */
    public void add(Form form, Vector3dc position, Quaternionfc rotation, Shading material) {
        Batch batch = new Batch(form.mesh(), material.colour().alpha() < 1, material.paint());
        @SuppressWarnings("EnumOrdinal") // the shader's constants are generated from the same ordinals
        int marking = material.marking().ordinal();
        batches.computeIfAbsent(batch, unused -> new Instances(ATTRIBUTES))
                .put(position.x() - eye.x, position.y() - eye.y, position.z() - eye.z, marking)
                .put(rotation.x(), rotation.y(), rotation.z(), rotation.w())
                .put(form.scaleX(), form.scaleY(), form.scaleZ(), material.gloss())
                .put(material.colour());
    }

    /** Adds a solid without turning it. */
    public void add(Form form, Vector3dc position, Shading material) {
        add(form, position, new Quaternionf(), material);
    }

    /** Adds a cylinder between two points. */
    public void addRod(Vector3dc from, Vector3dc to, double radius, Shading material) {
        Vector3d along = to.sub(from, new Vector3d());
        double length = along.length();
        if (length > 0) {
            Quaternionf rotation =
                    new Quaternionf().rotationTo(new Vector3f(0, 1, 0), new Vector3f().set(along.div(length)));
            add(Form.cylinder(radius, length / 2), from.lerp(to, 0.5, new Vector3d()), rotation, material);
        }
    }

    /** Adds a bent tube through some points, with round joints and ends. */
    public void addTube(List<? extends Vector3dc> points, double radius, Shading material) {
        for (int i = 0; i < points.size(); i++) {
            add(Form.sphere(radius), points.get(i), material);
            if (i > 0) {
                addRod(points.get(i - 1), points.get(i), radius, material);
            }
        }
    }

    /**
     * Adds text as a flat decal. It reads along the rotation's +X, and is seen from its +Z.
     *
     * @param centre a point on the surface that bears it
     * @param height that of a capital, in metres
     */
    public void addLettering(String text, Vector3dc centre, Quaternionfc rotation, double height, Shading material) {
        Sketch paint = decals.computeIfAbsent(new Decal(text, height, material.colour()), Decal::paint);
        add(
                new Form(SQUARE, (float) paint.width() / 2, 1, (float) paint.height() / 2),
                rotation.transform(new Vector3d(0, 0, DECAL_LIFT * height)).add(centre),
                rotation.rotateX((float) Math.PI / 2, new Quaternionf()),
                new Shading(material.colour().withAlpha(0), Marking.DECAL, material.gloss(), paint));
    }

    /** Its draw calls, in the order of their first use. Some may be empty. */
    public Map<Batch, Instances> batches() {
        return Collections.unmodifiableMap(batches);
    }
}
