package dev.firn.viewer.show;

import dev.firn.physics.Body;
import dev.firn.physics.Part;
import dev.firn.physics.Shape;
import dev.firn.physics.Transforms;
import dev.firn.viewer.draw.Material;
import dev.firn.viewer.draw.Solids;
import dev.firn.viewer.mesh.Form;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;
import org.joml.Quaternionf;
import org.joml.Vector3d;

/** Draws bodies as their shapes. */
public final class BodyPainter {
    /** Chooses how a part looks. */
    public interface Palette {
        /** For the part at this index of {@link Body#parts}. */
        Material material(Body body, int index, Part part);
    }

    private final Map<Shape, Form> forms = new WeakHashMap<>();
    private final Vector3d position = new Vector3d();
    private final Quaternionf rotation = new Quaternionf();
    private final Quaternionf bodyRotation = new Quaternionf();

    /** Draws the body at an index of {@code poses}. */
    public void draw(Transforms poses, int index, Palette palette, Solids solids) {
        Body body = poses.body(index);
        poses.rotation(index, bodyRotation);
        List<Part> parts = body.parts();
        for (int i = 0; i < parts.size(); i++) {
            Part part = parts.get(i);
            bodyRotation.transform(part.position(position)).add(poses.x(index), poses.y(index), poses.z(index));
            part.rotation(rotation).premul(bodyRotation);
            solids.add(
                    forms.computeIfAbsent(part.shape(), Form::of), position, rotation, palette.material(body, i, part));
        }
    }
}
