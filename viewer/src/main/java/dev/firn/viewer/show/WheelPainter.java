package dev.firn.viewer.show;

import dev.firn.physics.Transforms;
import dev.firn.physics.Vehicle;
import dev.firn.physics.Wheel;
import dev.firn.physics.math.Transform;
import dev.firn.viewer.draw.Colour;
import dev.firn.viewer.draw.Shading;
import dev.firn.viewer.draw.Solids;
import dev.firn.viewer.mesh.Form;
import org.joml.Quaternionf;
import org.joml.Vector3d;

/** Draws a vehicle's wheels, each with a spoke that shows it turn. */
final class WheelPainter {
    private static final Shading TYRE = Shading.plain(Colour.of(0x23272e), 0.1);
    private static final Shading SPOKE = Shading.plain(Colour.of(0xd5dae0), 0.6);

    private WheelPainter() {}

    /** For the body at an index of {@code poses}, if it has wheels. */
    static void draw(Transforms poses, int index, Solids solids) {
        Vehicle vehicle = poses.body(index).vehicle();
        for (int i = 0; vehicle != null && i < vehicle.wheelCount(); i++) {
            Wheel wheel = vehicle.wheel(i);
            Transform local = wheel.localPose(new Transform());
            Quaternionf rotation = poses.rotation(index, new Quaternionf());
            Vector3d hub = rotation.transform(new Vector3d(local.position.x, local.position.y, local.position.z))
                    .add(poses.x(index), poses.y(index), poses.z(index));
            // A cylinder's axis is its Y.
            rotation.mul((float) local.rotation.x, (float) local.rotation.y, (float) local.rotation.z, (float)
                            local.rotation.w)
                    .rotateZ((float) (Math.PI / 2));
            solids.add(Form.cylinder(wheel.radius(), wheel.width() / 2), hub, rotation, TYRE);
            solids.add(
                    Form.box(0.65 * wheel.radius(), 0.55 * wheel.width(), 0.15 * wheel.radius()), hub, rotation, SPOKE);
        }
    }
}
