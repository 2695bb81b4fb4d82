package dev.firn.viewer.draw;

import dev.firn.viewer.mesh.Form;
import dev.firn.viewer.mesh.Mesh;
import java.util.Collections;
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

    /** Adds lettering as thin bars, centred on a point. It reads along the rotation's +X, and is seen from its +Z. */
    public void addLettering(String text, Vector3dc centre, Quaternionfc rotation, double height, Shading material) {
        double unit = height / StrokeFont.HEIGHT;
        double left = -Sketch.textWidth(text, height) / 2;
        for (int i = 0; i < text.length(); i++, left += unit * StrokeFont.ADVANCE) {
            for (StrokeFont.Stroke stroke : StrokeFont.strokes(text.charAt(i))) {
                double dx = unit * (stroke.x1() - stroke.x0());
                double dy = unit * (stroke.y0() - stroke.y1());
                Vector3d middle =
                        new Vector3d(left + unit * stroke.x0() + dx / 2, height / 2 - unit * stroke.y0() + dy / 2, 0);
                Quaternionf turned = new Quaternionf(rotation).rotateZ((float) Math.atan2(dy, dx));
                add(
                        Form.box(Math.hypot(dx, dy) / 2 + 0.5 * unit, 0.65 * unit, 0.5 * unit),
                        rotation.transform(middle).add(centre),
                        turned,
                        material);
            }
        }
    }

    /** Its draw calls, in the order of their first use. Some may be empty. */
    public Map<Batch, Instances> batches() {
        return Collections.unmodifiableMap(batches);
    }
}
