package dev.firn.viewer.show;

import dev.firn.physics.Body;
import dev.firn.physics.Transforms;
import dev.firn.physics.World;
import org.joml.Quaternionf;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/** Where bodies are drawn in one frame, which is between two ticks. A null body is the world. */
final class Poses {
    private final Transforms transforms = new Transforms();

    Transforms read(World world, double blend) {
        world.readTransforms(transforms, blend);
        return transforms;
    }

    /** False for a body that is disabled or removed. */
    boolean has(@Nullable Body body) {
        return body == null || (body.isValid() && body.isEnabled());
    }

    /** Moves a point that is on a body after the last tick to where that point is drawn, and returns it. */
    Vector3d blend(@Nullable Body body, Vector3d point) {
        if (body == null) {
            return point;
        }
        int index = indexOf(body);
        Quaternionf rotation = new Quaternionf();
        body.rotation(rotation).transformInverse(point.sub(body.x(), body.y(), body.z()));
        transforms.rotation(index, rotation).transform(point);
        return point.add(transforms.x(index), transforms.y(index), transforms.z(index));
    }

    /** Transforms are in id order. */
    private int indexOf(Body body) {
        int low = 0;
        int high = transforms.count() - 1;
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (transforms.body(middle).id() < body.id()) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }
}
