package dev.firn.physics;

import java.util.ArrayList;
import java.util.List;
import org.joml.Matrix3d;
import org.joml.Quaterniond;
import org.joml.Quaternionf;
import org.joml.Vector3d;
import org.joml.Vector3f;

/** What the tests of physical laws share. */
final class Lab {
    static final double G = 9.81;
    static final double QUARTER_TURN = Math.sqrt(0.5);
    static final WorldSettings EARTH = WorldSettings.defaults();
    static final WorldSettings SPACE = EARTH.withGravity(0, 0, 0);
    static final BodyDef FLOOR = BodyDef.fixed(Shapes.box(200, 0.5, 200)).at(0, -0.5, 0);
    static final BodyDef CUBE = BodyDef.dynamic(Shapes.box(0.5, 0.5, 0.5));
    static final double PUCK_RADIUS = 0.038;
    static final double PUCK_HALF_HEIGHT = 0.0127;
    static final BodyDef PUCK =
            BodyDef.dynamic(Shapes.cylinder(PUCK_RADIUS, PUCK_HALF_HEIGHT)).mass(0.17);

    private Lab() {}

    static World worldOf(WorldSettings settings, BodyDef... bodies) {
        World world = World.create(settings);
        for (BodyDef body : bodies) {
            world.add(body);
        }
        return world;
    }

    static BodyDef ball(double radius) {
        return BodyDef.dynamic(Shapes.sphere(radius));
    }

    /** Tilts gravity instead of the floor, toward +X. */
    static WorldSettings slope(double radians) {
        return EARTH.withGravity(G * Math.sin(radians), -G * Math.cos(radians), 0);
    }

    static void run(World world, int ticks) {
        for (int tick = 0; tick < ticks; tick++) {
            world.step();
        }
    }

    static Vector3d position(Body body) {
        return body.position(new Vector3d());
    }

    static Vector3d velocity(Body body) {
        return new Vector3d(body.velocity(new Vector3f()));
    }

    static Vector3d spin(Body body) {
        return new Vector3d(body.angularVelocity(new Vector3f()));
    }

    static Quaterniond rotation(Body body) {
        return new Quaterniond(body.rotation(new Quaternionf()));
    }

    /** Radians between the body's Y axis and the vertical, either way up. */
    static double tilt(Body body) {
        Vector3d axis = rotation(body).transform(new Vector3d(0, 1, 0));
        return Math.atan2(Math.hypot(axis.x, axis.z), Math.abs(axis.y));
    }

    /** About its own centre of mass. */
    static Vector3d spinMomentum(Body body) {
        Vector3d local = rotation(body).transformInverse(spin(body));
        return rotation(body)
                .transform(body.massProperties().inertia(new Matrix3d()).transform(local));
    }

    static double kineticEnergy(Body body) {
        return 0.5 * (body.mass() * velocity(body).lengthSquared() + spin(body).dot(spinMomentum(body)));
    }

    static List<EventType> eventTypes(World world) {
        List<EventType> types = new ArrayList<>();
        for (int i = 0; i < world.events().count(); i++) {
            types.add(world.events().type(i));
        }
        return types;
    }

    static List<EventType> eventsOver(World world, int ticks) {
        List<EventType> types = new ArrayList<>();
        for (int tick = 0; tick < ticks; tick++) {
            world.step();
            types.addAll(eventTypes(world));
        }
        return types;
    }
}
