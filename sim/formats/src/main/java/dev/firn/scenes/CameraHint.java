package dev.firn.scenes;

import dev.firn.physics.Body;
import dev.firn.physics.BodyType;
import dev.firn.physics.Part;
import dev.firn.physics.Shape;
import dev.firn.physics.ShapeType;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import org.joml.Quaternionf;
import org.joml.Vector3d;

/** Where a viewer should start: the camera's position and the point that it looks at, in metres. */
public record CameraHint(double eyeX, double eyeY, double eyeZ, double targetX, double targetY, double targetZ) {
    /** Looks down at a slant on the bodies that can move or, if none can, on all of them. */
    static CameraHint framing(List<Body> all) {
        List<Body> bodies = all.stream()
                .filter(body ->
                        body.parts().stream().anyMatch(part -> part.shape().type() != ShapeType.PLANE))
                .collect(Collectors.toList());
        List<Body> moving =
                bodies.stream().filter(body -> body.type() != BodyType.STATIC).collect(Collectors.toList());
        double[] low = new double[3];
        double[] high = new double[3];
        Arrays.fill(low, Double.POSITIVE_INFINITY);
        Arrays.fill(high, Double.NEGATIVE_INFINITY);
        for (Body body : moving.isEmpty() ? bodies : moving) {
            for (int id = body.firstPart(); id >= 0; id = body.nextPart(id)) {
                enclose(body, id, low, high);
            }
        }
        double room = moving.isEmpty() ? 0.6 : 1.2;
        double size = room * length(high[0] - low[0], high[1] - low[1], high[2] - low[2]);
        if (!Double.isFinite(size) || size == 0) {
            return new CameraHint(6, 5, 10, 0, 0, 0);
        }
        double x = (low[0] + high[0]) / 2;
        double y = (low[1] + high[1]) / 2;
        double z = (low[2] + high[2]) / 2;
        return new CameraHint(x + 0.8 * size, y + 0.6 * size, z + 1.4 * size, x, y, z);
    }

    /** Grows a box to hold the corners of a part's bounds, which in a level may be far from its body's origin. */
    private static void enclose(Body body, int partId, double[] low, double[] high) {
        Part part = body.part(partId);
        if (part.shape().type() == ShapeType.PLANE) {
            return;
        }
        Shape shape = part.shape().type() == ShapeType.GRID ? body.grid(partId).toShape() : part.shape();
        Vector3d min = new Vector3d();
        Vector3d max = new Vector3d();
        shape.bounds(part.position(new Vector3d()), part.rotation(new Quaternionf()), min, max);
        float[] q = body.rotation(new float[4]);
        double[] origin = {body.x(), body.y(), body.z()};
        for (int corner = 0; corner < 8; corner++) {
            double[] v = {
                (corner & 1) == 0 ? min.x : max.x, (corner & 2) == 0 ? min.y : max.y, (corner & 4) == 0 ? min.z : max.z
            };
            double[] once = cross(q, v);
            double[] twice = cross(q, once);
            for (int axis = 0; axis < 3; axis++) {
                double at = origin[axis] + v[axis] + 2 * (q[3] * once[axis] + twice[axis]);
                low[axis] = Math.min(low[axis], at);
                high[axis] = Math.max(high[axis], at);
            }
        }
    }

    private static double[] cross(float[] a, double[] b) {
        return new double[] {a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]};
    }

    private static double length(double x, double y, double z) {
        return Math.sqrt(x * x + y * y + z * z);
    }
}
