package dev.firn.scenes.builtin;

import dev.firn.physics.Body;
import dev.firn.physics.BodyDef;
import dev.firn.physics.Joint;
import dev.firn.physics.JointAxis;
import dev.firn.physics.JointDef;
import dev.firn.physics.Motor;
import dev.firn.physics.Part;
import dev.firn.physics.Shapes;
import dev.firn.physics.Spring;
import dev.firn.physics.math.Trig;
import dev.firn.scenes.Scene;
import java.util.List;

/** A car on four wheel joints, whose driver follows a circular track over hills. Its own forward is +x. */
final class JointedCar {
    static final double TRACK_RADIUS = 11;
    static final double WHEEL_RADIUS = 0.42;
    static final double SPEED = 6;
    static final double CHASSIS_KG = 900;
    static final double SPRING_NEWTONS_A_METRE = 25_000;

    private static final int CELLS = 72;
    private static final double SPACING = 0.5;
    private static final double HALF_TRACK_WIDTH = 2.2;
    private static final double HALF_WHEELBASE = 1.25;
    private static final double HALF_AXLE = 0.98;
    private static final double AXLE_HEIGHT = 0.75;
    private static final double STEERING_LOCK = 0.6;
    private static final double TORQUE = 350;

    /** The look-ahead angle along the track, as a cosine and a sine. */
    private static final double AHEAD_COS = 12.0 / 13;

    private static final double AHEAD_SIN = 5.0 / 13;

    private final Body chassis;
    private final List<Joint> frontWheels;
    private final float[] rotation = new float[4];

    private JointedCar(Scene scene) {
        chassis = scene.add(
                "chassis",
                BodyDef.dynamic(Part.of(Shapes.box(1.85, 0.22, 0.78)), Part.of(Shapes.hull(new double[] {
                            0.9, 0.2, 0.7, 0.9, 0.2, -0.7, -1.5, 0.2, 0.7, -1.5, 0.2, -0.7,
                            0.3, 0.75, 0.6, 0.3, 0.75, -0.6, -1.2, 0.75, 0.6, -1.2, 0.75, -0.6
                        })))
                        .at(0, AXLE_HEIGHT + 0.3, TRACK_RADIUS)
                        .mass(CHASSIS_KG)
                        .centerOfMass(0, -0.15, 0));
        frontWheels = List.of(addWheel(scene, "front-left", 1, -1), addWheel(scene, "front-right", 1, 1));
        addWheel(scene, "rear-left", -1, -1);
        addWheel(scene, "rear-right", -1, 1);
    }

    /** Adds it with its hills, which are 36 m square, and a stack of crates in its way. */
    static void fill(Scene scene) {
        Terrain terrain = new Terrain(CELLS, SPACING);
        scene.world()
                .add(terrain.body(terrain.heightfield(JointedCar::height)
                        .withMaterials(
                                Terrain.MATERIALS,
                                terrain.pick((x, z) -> onTrack(x, z) ? Terrain.SAND : Terrain.GRASS))));
        JointedCar car = new JointedCar(scene);
        scene.addScript(tick -> car.steer());
        BodyDef crate = BodyDef.dynamic(Shapes.box(0.3, 0.3, 0.3)).density(30);
        for (int row = 0; row < 3; row++) {
            for (int column = 0; column < 3 - row; column++) {
                scene.world().add(crate.at(0, 0.3 + 0.6 * row, 0.62 * Stacks.centred(column, 3 - row) - TRACK_RADIUS));
            }
        }
    }

    /** Level along x = 0, where the car and the crates start. */
    private static double height(double x, double z) {
        double hills = 0.7 * Trig.sin(0.33 * x) * Trig.cos(0.42 * z + 0.6);
        double bumps = 0.06 * Trig.sin(1.9 * x) * Trig.sin(2.3 * z);
        return (hills + bumps) * Math.min(1, x * x / 25);
    }

    private static boolean onTrack(double x, double z) {
        return Math.abs(Math.sqrt(x * x + z * z) - TRACK_RADIUS) < HALF_TRACK_WIDTH;
    }

    private Joint addWheel(Scene scene, String name, int forward, int right) {
        Body wheel = scene.add(
                "wheel-" + name,
                BodyDef.dynamic(Shapes.cylinder(WHEEL_RADIUS, 0.16))
                        .at(forward * HALF_WHEELBASE, AXLE_HEIGHT, TRACK_RADIUS + right * HALF_AXLE)
                        .rotated(1, 0, 0, 1)
                        .mass(30)
                        .friction(1.4));
        JointDef joint = JointDef.wheel(chassis, wheel)
                .axis(0, 0, -1)
                .up(0, 1, 0)
                .suspension(-0.15, 0.25, Spring.force(SPRING_NEWTONS_A_METRE, 2500))
                .motor(Motor.velocity(SPEED / WHEEL_RADIUS, TORQUE));
        Motor rack = Motor.spring(Spring.force(40_000, 2000));
        return scene.add(name, forward > 0 ? joint.steering(-STEERING_LOCK, STEERING_LOCK, rack) : joint);
    }

    /** Pure pursuit: steer along the arc through the look-ahead point. */
    private void steer() {
        double x = chassis.x();
        double z = chassis.z();
        double ontoTrack = TRACK_RADIUS / Math.max(1e-3, Math.sqrt(x * x + z * z));
        double toAimX = ontoTrack * (AHEAD_COS * x + AHEAD_SIN * z) - x;
        double toAimZ = ontoTrack * (AHEAD_COS * z - AHEAD_SIN * x) - z;
        float[] q = chassis.rotation(rotation);
        double forwardX = 1 - 2.0 * (q[1] * q[1] + q[2] * q[2]);
        double forwardZ = 2.0 * (q[0] * q[2] - q[1] * q[3]);
        double leftward = forwardZ * toAimX - forwardX * toAimZ;
        double curvature = 2 * leftward / (toAimX * toAimX + toAimZ * toAimZ);
        double angle = Math.max(-STEERING_LOCK, Math.min(STEERING_LOCK, 2 * HALF_WHEELBASE * curvature));
        for (int i = 0; i < frontWheels.size(); i++) {
            frontWheels.get(i).setTarget(JointAxis.TURN_Y, angle);
        }
    }
}
