package dev.firn.physics;

import dev.firn.physics.math.Quat;
import dev.firn.physics.math.Transform;
import dev.firn.physics.math.Vec3;
import java.util.List;
import java.util.stream.Collectors;
import org.joml.Quaternionf;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/** Turns a world into the lines of a {@link DebugDraw}. */
final class Overlays {
    private static final int COLLIDER = 0x20e0ff;
    private static final int CONTACT = 0xff3030;
    private static final int JOINT = 0xffd020;
    private static final int BOUNDS = 0xff60ff;
    private static final int ASLEEP = 0x505860;
    private static final int AWAKE = 0x20d060;

    /** In metres. */
    private static final double NORMAL_LENGTH = 0.15;

    private final World world;
    private final DebugDraw out;
    private final ShapeWireframe wireframe;
    private final Transform bodyPose = new Transform();
    private final Transform pose = new Transform();
    private final Vector3d point = new Vector3d();
    private final Quaternionf rotation = new Quaternionf();
    private final Vec3 from = new Vec3();
    private final Vec3 to = new Vec3();

    Overlays(World world, DebugDraw out) {
        this.world = world;
        this.out = out;
        wireframe = new ShapeWireframe(out);
    }

    void draw(DebugDraw.Overlay overlay) {
        List<Body> bodies = world.bodies().stream().filter(Body::isEnabled).collect(Collectors.toList());
        List<Body> dynamic =
                bodies.stream().filter(body -> body.type() == BodyType.DYNAMIC).collect(Collectors.toList());
        switch (overlay) {
            case COLLIDERS -> bodies.forEach(body -> outline(body, COLLIDER));
            case CONTACTS -> drawContacts(dynamic);
            case JOINTS -> world.joints().forEach(this::drawJoint);
            case BOUNDS -> bodies.forEach(this::drawBounds);
            case ISLANDS ->
                dynamic.forEach(body ->
                        outline(body, (int) Fingerprints.mix(1, world.engine.islands.of(body.id())) & 0xffffff));
            case SLEEP -> dynamic.forEach(body -> outline(body, body.isAsleep() ? ASLEEP : AWAKE));
        }
    }

    private void outline(Body body, int rgb) {
        for (int id = body.firstPart(); id >= 0; id = body.nextPart(id)) {
            wireframe.draw(shapeOf(body, id), locate(body, body.part(id)), rgb);
        }
    }

    /** A grid's has its present cells. */
    private Shape shapeOf(Body body, int part) {
        return Shape.of(
                world.engine.state.colliders.geometry(world.engine.state.compounds.colliderOf(body.id(), part)));
    }

    private void drawBounds(Body body) {
        for (int id = body.firstPart(); id >= 0; id = body.nextPart(id)) {
            drawBounds(body, body.part(id), shapeOf(body, id));
        }
    }

    private void drawContacts(List<Body> dynamic) {
        Queries queries = new Queries(world);
        Hits hits = new Hits();
        for (Body body : dynamic) {
            for (int i = queries.contacts(body, QueryFilter.SOLIDS, hits) - 1; i >= 0; i--) {
                Hit hit = hits.get(i);
                if (hit.body().type() != BodyType.DYNAMIC || hit.body().id() < body.id()) {
                    out.line(
                            hit.point(from), hit.normal(to).scale(NORMAL_LENGTH).add(from), CONTACT);
                }
            }
        }
    }

    private void drawJoint(Joint joint) {
        drawArm(joint.bodyA(), joint.anchorA(point));
        Vec3 first = new Vec3().set(from);
        drawArm(joint.bodyB(), joint.anchorB(point));
        out.line(first, from, CONTACT);
    }

    private void drawArm(@Nullable Body body, Vector3d anchor) {
        from.set(anchor.x, anchor.y, anchor.z);
        if (body != null && body.isEnabled() && body.type() != BodyType.STATIC) {
            out.line(from, body.centerOfMass(to), JOINT);
        }
    }

    private void drawBounds(Body body, Part part, Shape shape) {
        locate(body, part);
        Vector3d[] ends = {new Vector3d(), new Vector3d()};
        Quat q = pose.rotation;
        shape.bounds(
                point.set(pose.position.x, pose.position.y, pose.position.z),
                rotation.set((float) q.x, (float) q.y, (float) q.z, (float) q.w),
                ends[0],
                ends[1]);
        for (int corner = 0; corner < 8; corner++) {
            for (int axis = 1; axis < 8; axis *= 2) {
                int other = corner | axis;
                if (other != corner) {
                    from.set(ends[corner & 1].x, ends[(corner >> 1) & 1].y, ends[corner >> 2].z);
                    out.line(from, to.set(ends[other & 1].x, ends[(other >> 1) & 1].y, ends[other >> 2].z), BOUNDS);
                }
            }
        }
    }

    private Transform locate(Body body, Part part) {
        body.position(bodyPose.position);
        body.rotation(bodyPose.rotation);
        part.position(point);
        part.rotation(rotation);
        pose.position.set(point.x, point.y, point.z);
        pose.rotation.set(rotation.x, rotation.y, rotation.z, rotation.w);
        return pose.setProduct(bodyPose, pose);
    }
}
