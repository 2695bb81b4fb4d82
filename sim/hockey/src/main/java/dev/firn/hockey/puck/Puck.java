package dev.firn.hockey.puck;

import dev.firn.hockey.math.Vec2;
import dev.firn.hockey.model.Piece;
import dev.firn.hockey.model.Rink;
import dev.firn.hockey.rink.Layers;
import dev.firn.hockey.tuning.Tuning.Stick;
import dev.firn.hockey.tuning.Tuning.Surfaces;
import dev.firn.physics.Body;
import dev.firn.physics.BodyDef;
import dev.firn.physics.Shapes;
import dev.firn.physics.World;

/** A regulation puck: a cylinder, swept against moving bodies as well as still ones. */
public final class Puck {
    /** Copies of what the engine holds, as of the last {@link #sense} or {@link #setVelocity}. */
    public final Vec2 position = new Vec2();

    public final Vec2 velocity = new Vec2();

    private final Body body;
    private final float[] values = new float[4];
    private double climb;

    public Puck(World world) {
        body = world.add(BodyDef.dynamic(Shapes.cylinder(Rink.PUCK_RADIUS, Rink.PUCK_HALF_HEIGHT))
                .at(0, Rink.PUCK_HALF_HEIGHT, 0)
                .mass(Stick.PUCK_MASS)
                .friction(Surfaces.PUCK_FRICTION)
                .restitution(0)
                .angularDamping(Stick.PUCK_SPIN_DAMPING)
                .bullet(true)
                .layer(Layers.PUCK)
                .userObject(Piece.PUCK));
    }

    public Body body() {
        return body;
    }

    /** Of its centre, above the ice. */
    public double height() {
        return body.y();
    }

    /** Its upward speed. */
    public double climb() {
        return climb;
    }

    /** How far it reaches from its centre along x, which depends on how it is tilted. */
    public double extentX() {
        float[] q = body.rotation(values);
        double axisX = Math.min(1, Math.abs(2 * ((double) q[0] * q[1] - (double) q[3] * q[2])));
        return Rink.PUCK_HALF_HEIGHT * axisX + Rink.PUCK_RADIUS * Math.sqrt(1 - axisX * axisX);
    }

    /** Lays it flat and still on the ice. */
    public void place(double x, double z) {
        body.setPosition(x, Rink.PUCK_HALF_HEIGHT, z);
        body.setRotation(0, 0, 0, 1);
        body.setVelocity(0, 0, 0);
        body.setAngularVelocity(0, 0, 0);
        sense();
    }

    public void setVelocity(Vec2 along, double upward) {
        body.setVelocity(along.x, upward, along.z);
        sense();
    }

    public void sense() {
        position.set(body.x(), body.z());
        body.velocity(values);
        velocity.set(values[0], values[2]);
        climb = values[1];
    }
}
