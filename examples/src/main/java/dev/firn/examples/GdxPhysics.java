package dev.firn.examples;

import com.badlogic.gdx.graphics.Mesh;
import com.badlogic.gdx.graphics.VertexAttributes;
import com.badlogic.gdx.graphics.g3d.Environment;
import com.badlogic.gdx.graphics.g3d.ModelBatch;
import com.badlogic.gdx.graphics.g3d.ModelInstance;
import com.badlogic.gdx.math.Quaternion;
import com.badlogic.gdx.math.Vector3;
import dev.firn.physics.Body;
import dev.firn.physics.BodyDef;
import dev.firn.physics.FixedStep;
import dev.firn.physics.Shape;
import dev.firn.physics.Shapes;
import dev.firn.physics.Transforms;
import dev.firn.physics.World;

/** Runs a world in libGDX. In each frame call {@link #update}, and then {@link #render}. */
public final class GdxPhysics {
    private static final int MOST_TICKS_A_FRAME = 6;

    private final World world;
    private final FixedStep clock;
    private final Transforms poses = new Transforms();
    private Runnable afterTick = () -> {};

    public GdxPhysics(World world) {
        this.world = world;
        clock = new FixedStep(world.settings().tickRate(), MOST_TICKS_A_FRAME);
    }

    /** The place to read {@code world.events()}, which are of one tick: a frame may have none or several. */
    public void afterEachTick(Runnable action) {
        afterTick = action;
    }

    /** Adds a body where the instance is, which from then on follows it. The instance must not be scaled. */
    public Body add(ModelInstance instance, BodyDef body) {
        Vector3 at = instance.transform.getTranslation(new Vector3());
        Quaternion turn = instance.transform.getRotation(new Quaternion());
        return world.add(body.at(at.x, at.y, at.z)
                .rotated(turn.x, turn.y, turn.z, turn.w)
                .userObject(instance));
    }

    public void update(float seconds) {
        for (int due = clock.advance(seconds); due > 0; due--) {
            world.step();
            afterTick.run();
        }
        world.readTransforms(poses, clock.blend());
        for (int i = 0; i < poses.count(); i++) {
            if (poses.body(i).userObject() instanceof ModelInstance instance) {
                instance.transform.set(
                        (float) poses.x(i),
                        (float) poses.y(i),
                        (float) poses.z(i),
                        poses.qx(i),
                        poses.qy(i),
                        poses.qz(i),
                        poses.qw(i));
            }
        }
    }

    /** Call it between the batch's begin and its end. */
    public void render(ModelBatch batch, Environment lights) {
        for (int i = 0; i < poses.count(); i++) {
            if (poses.body(i).userObject() instanceof ModelInstance instance) {
                batch.render(instance, lights);
            }
        }
    }

    /** Of an indexed list of triangles, for a level. */
    public static Shape meshOf(Mesh mesh) {
        short[] indices = new short[mesh.getNumIndices()];
        mesh.getIndices(indices);
        return Shapes.mesh(pointsOf(mesh), indices);
    }

    /** Its convex hull, for a body that moves. */
    public static Shape hullOf(Mesh mesh) {
        return Shapes.hull(pointsOf(mesh));
    }

    private static float[] pointsOf(Mesh mesh) {
        int stride = mesh.getVertexSize() / Float.BYTES;
        int offset = mesh.getVertexAttribute(VertexAttributes.Usage.Position).offset / Float.BYTES;
        float[] vertices = mesh.getVertices(new float[stride * mesh.getNumVertices()]);
        float[] xyz = new float[3 * mesh.getNumVertices()];
        for (int i = 0; i < xyz.length; i++) {
            xyz[i] = vertices[i / 3 * stride + offset + i % 3];
        }
        return xyz;
    }
}
