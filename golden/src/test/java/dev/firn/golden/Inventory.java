package dev.firn.golden;

import dev.firn.physics.Body;
import dev.firn.physics.Events;
import dev.firn.physics.Fingerprints;
import dev.firn.physics.Joint;
import dev.firn.physics.JointAxis;
import dev.firn.physics.MassProperties;
import dev.firn.physics.Material;
import dev.firn.physics.Part;
import dev.firn.physics.Shape;
import dev.firn.physics.World;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.StringJoiner;
import org.joml.Matrix3d;
import org.joml.Quaternionf;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** All that the first release's API tells of a world, a line for each thing. Words and numbers are separated by spaces. */
final class Inventory {
    private static final MathContext DIGITS = new MathContext(10);
    private static final List<JointAxis> SCALAR_AXES =
            List.of(JointAxis.X, JointAxis.Y, JointAxis.Z, JointAxis.TURN_X, JointAxis.TURN_Y, JointAxis.TURN_Z);

    private final List<String> lines = new ArrayList<>();

    private Inventory() {}

    static List<String> of(World world) {
        Inventory inventory = new Inventory();
        inventory.line("tick", world.tick(), "fingerprint", "#" + Fingerprints.text(world.fingerprint()));
        inventory.line(
                "gravity",
                world.settings().gravity(new Vector3d()),
                "substeps",
                world.settings().substeps());
        world.bodies().forEach(inventory::addBody);
        world.joints().forEach(inventory::addJoint);
        inventory.addEvents(world.events());
        return inventory.lines;
    }

    private void addBody(Body body) {
        String name = "body " + body.id();
        line(name, body.type(), "enabled", body.isEnabled(), "asleep", body.isAsleep(), "water", body.isWater());
        line(name, "at", body.position(new Vector3d()), "rotated", body.rotation(new Quaternionf()));
        line(name, "velocity", body.velocity(new Vector3f()), "spin", body.angularVelocity(new Vector3f()));
        MassProperties mass = body.massProperties();
        line(
                name,
                "mass",
                mass.mass(),
                "centre",
                body.centerOfMass(new Vector3d()),
                "inertia",
                mass.inertia(new Matrix3d()).get(new double[9]));
        List<Part> parts = body.parts();
        for (int i = 0; i < parts.size(); i++) {
            Part part = parts.get(i);
            line(
                    name,
                    "part",
                    i,
                    "at",
                    part.position(new Vector3d()),
                    "rotated",
                    part.rotation(new Quaternionf()),
                    "sensor",
                    body.isSensor(i));
            addShape(name + " part " + i, part.shape());
        }
    }

    private void addShape(String name, Shape shape) {
        Vector3d min = new Vector3d();
        Vector3d max = new Vector3d();
        shape.bounds(min, max);
        line(name, shape.type(), "from", min, "to", max, "volume", shape.volume());
        for (int vertex = 0; vertex < shape.vertexCount(); vertex++) {
            line(name, "vertex", vertex, shape.vertex(vertex, new Vector3d()));
        }
        for (int triangle = 0; triangle < shape.triangleCount(); triangle++) {
            line(name, "triangle", triangle, shape.hasTriangle(triangle), "material", shape.materialIndex(triangle));
        }
        for (Material material : shape.materials()) {
            line(
                    name,
                    "material",
                    material.friction(),
                    material.frictionCombine(),
                    material.restitution(),
                    material.restitutionCombine(),
                    material.rollingResistance());
        }
    }

    private void addJoint(Joint joint) {
        String name = "joint " + joint.id();
        line(name, joint.type(), "joins", idOf(joint.bodyA()), idOf(joint.bodyB()));
        line(name, "anchors", joint.anchorA(new Vector3d()), joint.anchorB(new Vector3d()), "gap", joint.gap());
        line(name, "force", joint.force(new Vector3f()), "torque", joint.torque(new Vector3f()));
        line(name, "values", SCALAR_AXES.stream().mapToDouble(joint::value).toArray());
        line(
                name,
                "motor forces",
                SCALAR_AXES.stream().mapToDouble(joint::motorForce).toArray(),
                joint.motorForce(JointAxis.POSITION),
                joint.motorForce(JointAxis.ORIENTATION));
    }

    private void addEvents(Events events) {
        for (int i = 0; i < events.count(); i++) {
            line(
                    "event",
                    events.type(i),
                    idOf(events.bodyA(i)),
                    events.partA(i),
                    idOf(events.bodyB(i)),
                    events.partB(i),
                    "at",
                    events.point(i, new Vector3d()),
                    "speed",
                    events.speed(i),
                    "impulse",
                    events.impulse(i));
        }
    }

    private static String idOf(Body body) {
        return body == null ? "world" : Integer.toString(body.id());
    }

    private void line(Object... words) {
        StringJoiner line = new StringJoiner(" ");
        Arrays.stream(words).map(Inventory::text).forEach(line::add);
        lines.add(line.toString());
    }

    private static String text(Object word) {
        if (word instanceof Vector3dc v) {
            return numbers(v.x(), v.y(), v.z());
        } else if (word instanceof Vector3fc v) {
            return numbers(v.x(), v.y(), v.z());
        } else if (word instanceof Quaternionf q) {
            return numbers(q.x, q.y, q.z, q.w);
        } else if (word instanceof double[] values) {
            return numbers(values);
        }
        return word instanceof Number number ? numbers(number.doubleValue()) : word.toString();
    }

    private static String numbers(double... values) {
        StringJoiner text = new StringJoiner(" ");
        for (double value : values) {
            text.add(new BigDecimal(value).round(DIGITS).stripTrailingZeros().toPlainString());
        }
        return text.toString();
    }
}
