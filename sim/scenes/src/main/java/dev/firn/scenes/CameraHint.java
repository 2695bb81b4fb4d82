package dev.firn.scenes;

import dev.firn.physics.Body;
import dev.firn.physics.BodyType;
import dev.firn.physics.Part;
import java.util.Arrays;
import java.util.List;
import org.joml.Vector3d;

/** Where a viewer should start: the camera's position and the point that it looks at, in metres. */
public record CameraHint(double eyeX, double eyeY, double eyeZ, double targetX, double targetY, double targetZ) {
    /** Looks down at a slant on the bodies that can move or, if none can, on all of them. */
    static CameraHint framing(List<Body> bodies) {
        List<Body> moving =
                bodies.stream().filter(body -> body.type() != BodyType.STATIC).toList();
        if (bodies.isEmpty()) {
            return new CameraHint(6, 5, 10, 0, 0, 0);
        }
        double[] low = new double[3];
        double[] high = new double[3];
        Arrays.fill(low, Double.POSITIVE_INFINITY);
        Arrays.fill(high, Double.NEGATIVE_INFINITY);
        for (Body body : moving.isEmpty() ? bodies : moving) {
            double reach = reach(body);
            double[] origin = {body.x(), body.y(), body.z()};
            for (int axis = 0; axis < 3; axis++) {
                low[axis] = Math.min(low[axis], origin[axis] - reach);
                high[axis] = Math.max(high[axis], origin[axis] + reach);
            }
        }
        double size = length(high[0] - low[0], high[1] - low[1], high[2] - low[2]);
        double x = (low[0] + high[0]) / 2;
        double y = (low[1] + high[1]) / 2;
        double z = (low[2] + high[2]) / 2;
        return new CameraHint(x + 0.8 * size, y + 0.6 * size, z + 1.4 * size, x, y, z);
    }

    /** A radius about the body's origin that holds it, whichever way it is turned. */
    private static double reach(Body body) {
        Vector3d offset = new Vector3d();
        Vector3d min = new Vector3d();
        Vector3d max = new Vector3d();
        double reach = 0;
        for (Part part : body.parts()) {
            part.position(offset);
            part.shape().bounds(min, max);
            double corner = length(Math.max(-min.x, max.x), Math.max(-min.y, max.y), Math.max(-min.z, max.z));
            reach = Math.max(reach, length(offset.x, offset.y, offset.z) + corner);
        }
        return reach;
    }

    private static double length(double x, double y, double z) {
        return Math.sqrt(x * x + y * y + z * z);
    }
}
