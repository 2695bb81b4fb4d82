package dev.firn.scenes.laws;

import dev.firn.physics.Body;
import dev.firn.physics.Hit;
import dev.firn.physics.Hits;
import dev.firn.physics.Joint;
import dev.firn.physics.JointAxis;
import dev.firn.physics.JointType;
import dev.firn.physics.Part;
import dev.firn.physics.Queries;
import dev.firn.physics.QueryFilter;
import dev.firn.physics.math.Quat;
import dev.firn.physics.math.Scalars;
import dev.firn.physics.math.Trig;
import dev.firn.physics.math.Vec3;
import dev.firn.scenes.Scene;
import dev.firn.scenes.laws.plan.BodyPlan;
import dev.firn.scenes.laws.plan.JointPlan;
import dev.firn.scenes.laws.plan.PartPlan;
import dev.firn.scenes.laws.plan.WorldPlan;
import dev.firn.scenes.laws.plan.Xyz;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.joml.Quaternionf;
import org.joml.Vector3d;

/**
 * Measures how far joints are open and solids overlap, as shares of the smaller body's size. It goes by the poses alone,
 * so it finds an overlap that the solver has no contact for.
 */
final class Gauge {
    /** More than rounding leaves between bodies that start in touch. */
    private static final double SOUND = 1e-4;

    private record Hinged(String name, Joint joint, double size, Map<JointAxis, JointPlan.Stops> turns) {
        boolean mayFold() {
            return joint.type() == JointType.BALL && !turns.containsKey(JointAxis.SWING_X);
        }
    }

    private record Moving(Body body, List<Part> parts, QueryFilter others) {}

    final Peak gap = new Peak();
    final Peak bend = new Peak();
    final Peak overlap = new Peak();

    private final WorldPlan plan;
    private final Scene scene;
    private final Queries queries;
    /** By body id, which is the place in the plan. */
    private final double[] sizes;

    private final List<Hinged> joints = new ArrayList<>();
    private final List<Moving> bodies = new ArrayList<>();
    private final Hits hits = new Hits();
    private final Vector3d position = new Vector3d();
    private final Quaternionf rotation = new Quaternionf();
    private final Quat bodyRotation = new Quat();
    private final Quat partRotation = new Quat();

    Gauge(WorldPlan plan, Scene scene) {
        this.plan = plan;
        this.scene = scene;
        queries = new Queries(scene.world());
        sizes = plan.bodies.stream().mapToDouble(BodyPlan::size).toArray();
        for (int i = 0; i < plan.joints.size(); i++) {
            JointPlan joint = plan.joints.get(i);
            Map<JointAxis, JointPlan.Stops> turns = joint.stops();
            turns.keySet().removeIf(axis -> axis != JointAxis.SWING_X && !JointPlan.TURNS.contains(axis));
            double size = Math.min(
                    plan.body(joint.b).size(),
                    plan.body(joint.a == null ? joint.b : joint.a).size());
            String name = WorldPlan.jointName(i);
            joints.add(new Hinged(name, scene.joint(name), size, turns));
        }
        plan.dynamicBodies().forEach(body -> bodies.add(moving(body)));
    }

    /** Whether it starts with its joints closed and inside their limits, and nothing overlapping. */
    static boolean isSound(WorldPlan plan) {
        Gauge gauge = new Gauge(plan, plan.build());
        gauge.measure();
        return Math.max(gauge.overlap.value, Math.max(gauge.gap.value, gauge.bend.value)) < SOUND;
    }

    void measure() {
        long tick = scene.world().tick();
        for (Hinged each : joints) {
            gap.offer(each.joint.gap() / each.size, tick, each::name);
            each.turns.forEach((axis, stops) -> {
                double angle = each.joint.value(axis);
                // A body's end is half its size from its middle.
                double past = Math.abs(angle - Scalars.clamp(angle, stops.low(), stops.high()));
                bend.offer((each.mayFold() ? leastTurnBack(each.joint, past) : past) / 2, tick, each::name);
            });
        }
        for (Moving each : bodies) {
            if (each.body.isEnabled()) {
                measureEscape(each.body, tick);
                each.parts.forEach(part -> measureOverlap(each, part, tick));
            }
        }
    }

    /** The least turn that takes a twist back by this much. Where a ball is folded right back, any twist is within a hair of any other. */
    private static double leastTurnBack(Joint ball, double twist) {
        return twist * Trig.cos(ball.value(JointAxis.SWING_X) / 2);
    }

    /** Each pair of dynamic bodies is measured from the later one. */
    private Moving moving(BodyPlan own) {
        Body body = scene.body(own.name);
        boolean[] solid = new boolean[sizes.length];
        for (int id = 0; id < solid.length; id++) {
            BodyPlan other = plan.bodies.get(id);
            solid[id] = (id < body.id() || !other.isDynamic()) && plan.mayTouch(own, other);
        }
        List<Part> pieces = own.parts.stream()
                .flatMap(part -> part.convexPieces().stream())
                .map(Gauge::partOf)
                .collect(Collectors.toList());
        return new Moving(body, pieces, QueryFilter.SOLIDS.where((other, part) -> solid[other.id()]));
    }

    private static Part partOf(PartPlan plan) {
        Xyz at = plan.position();
        Quat turn = plan.rotation();
        return Part.of(plan.shape().shape()).at(at.x(), at.y(), at.z()).rotated(turn.x, turn.y, turn.z, turn.w);
    }

    private void measureOverlap(Moving own, Part part, long tick) {
        own.body.rotation(bodyRotation).normalize();
        Vec3 place = Xyz.of(part.position(position)).toVec3().rotate(bodyRotation);
        part.rotation(rotation);
        partRotation.setProduct(bodyRotation, partRotation.set(rotation.x, rotation.y, rotation.z, rotation.w));
        rotation.set((float) partRotation.x, (float) partRotation.y, (float) partRotation.z, (float) partRotation.w);
        position.set(own.body.x() + place.x, own.body.y() + place.y, own.body.z() + place.z);
        queries.overlapShape(part.shape(), position, rotation, own.others, hits);
        for (int i = 0; i < hits.count(); i++) {
            Hit hit = hits.get(i);
            double size = Math.min(sizes[own.body.id()], sizes[hit.body().id()]);
            overlap.offer(-hit.separation() / size, tick, () -> nameOf(own.body) + " in " + nameOf(hit.body()));
        }
    }

    /** A body that has gone through a wall overlaps nothing, and counts as a whole size deep. */
    private void measureEscape(Body body, long tick) {
        Xyz center = Xyz.of(body.centerOfMass(position));
        Xyz above = center.minus(plan.low);
        Xyz below = plan.high.minus(center);
        double inside = Math.min(above.least(), below.least());
        if (inside < -sizes[body.id()] / 2) {
            overlap.offer(1, tick, () -> nameOf(body) + " out of the room");
        }
    }

    private String nameOf(Body body) {
        return plan.bodies.get(body.id()).name;
    }
}
