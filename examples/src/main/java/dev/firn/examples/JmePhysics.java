package dev.firn.examples;

import com.jme3.app.state.AbstractAppState;
import com.jme3.math.Quaternion;
import com.jme3.math.Vector3f;
import com.jme3.scene.Geometry;
import com.jme3.scene.Spatial;
import com.jme3.scene.VertexBuffer;
import com.jme3.scene.mesh.IndexBuffer;
import dev.firn.physics.Body;
import dev.firn.physics.BodyDef;
import dev.firn.physics.FixedStep;
import dev.firn.physics.Shape;
import dev.firn.physics.Shapes;
import dev.firn.physics.Transforms;
import dev.firn.physics.World;
import java.nio.FloatBuffer;
import java.util.stream.IntStream;

/** Runs a world in jMonkeyEngine. Attach it to the state manager, and add spatials that are children of the root node. */
public final class JmePhysics extends AbstractAppState {
    private static final int MOST_TICKS_A_FRAME = 6;

    private final World world;
    private final FixedStep clock;
    private final Transforms poses = new Transforms();
    private final Quaternion rotation = new Quaternion();
    private Runnable afterTick = () -> {};

    public JmePhysics(World world) {
        this.world = world;
        clock = new FixedStep(world.settings().tickRate(), MOST_TICKS_A_FRAME);
    }

    /** The place to read {@code world.events()}, which are of one tick: a frame may have none or several. */
    public void afterEachTick(Runnable action) {
        afterTick = action;
    }

    /** Adds a body where the spatial is, which from then on follows it. */
    public Body add(Spatial spatial, BodyDef body) {
        Vector3f at = spatial.getLocalTranslation();
        Quaternion turn = spatial.getLocalRotation();
        return world.add(body.at(at.x, at.y, at.z)
                .rotated(turn.getX(), turn.getY(), turn.getZ(), turn.getW())
                .userObject(spatial));
    }

    @Override
    public void update(float seconds) {
        for (int due = clock.advance(seconds); due > 0; due--) {
            world.step();
            afterTick.run();
        }
        world.readMovedTransforms(poses, clock.blend());
        for (int i = 0; i < poses.count(); i++) {
            if (poses.body(i).userObject() instanceof Spatial spatial) {
                spatial.setLocalTranslation((float) poses.x(i), (float) poses.y(i), (float) poses.z(i));
                spatial.setLocalRotation(rotation.set(poses.qx(i), poses.qy(i), poses.qz(i), poses.qw(i)));
            }
        }
    }

    /** Its triangles, for a level. */
    public static Shape meshOf(Geometry geometry) {
        IndexBuffer corners = geometry.getMesh().getIndicesAsList();
        return Shapes.mesh(
                pointsOf(geometry),
                IntStream.range(0, corners.size()).map(corners::get).toArray());
    }

    /** Its convex hull, for a body that moves. */
    public static Shape hullOf(Geometry geometry) {
        return Shapes.hull(pointsOf(geometry));
    }

    private static float[] pointsOf(Geometry geometry) {
        FloatBuffer positions = geometry.getMesh().getFloatBuffer(VertexBuffer.Type.Position);
        float[] xyz = new float[positions.limit()];
        for (int i = 0; i < xyz.length; i++) {
            xyz[i] = positions.get(i) * geometry.getLocalScale().get(i % 3);
        }
        return xyz;
    }
}
