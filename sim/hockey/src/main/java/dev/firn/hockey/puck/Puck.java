package dev.firn.hockey.puck;

import dev.firn.hockey.model.Piece;
import dev.firn.hockey.model.Rink;
import dev.firn.hockey.model.Side;
import dev.firn.hockey.rink.Layers;
import dev.firn.hockey.tuning.Finishes;
import dev.firn.hockey.tuning.Handling;
import dev.firn.physics.Body;
import dev.firn.physics.BodyDef;
import dev.firn.physics.Combine;
import dev.firn.physics.Shapes;
import dev.firn.physics.World;
import dev.firn.physics.math.Quat;
import dev.firn.physics.math.Vec3;

/** The puck's body, and where it was when that was last read. */
public final class Puck {
    public final Vec3 position = new Vec3();
    public final Vec3 velocity = new Vec3();
    private final Body body;
    private final Quat rotation = new Quat();
    private final Vec3 axis = new Vec3();

    public Puck(World world) {
        body = world.add(BodyDef.dynamic(Shapes.cylinder(Rink.PUCK_RADIUS, Rink.PUCK_HALF_HEIGHT))
                .at(0, Rink.PUCK_HALF_HEIGHT, 0)
                .mass(Handling.PUCK_MASS)
                .friction(Finishes.PUCK_FRICTION)
                .restitution(1)
                .restitutionCombine(Combine.MULTIPLY)
                .angularDamping(Handling.PUCK_SPIN_DAMPING)
                .bullet(true)
                .layer(Layers.PUCK)
                .userObject(Piece.PUCK));
    }

    public Body body() {
        return body;
    }

    /** How far it reaches from its centre along x, which depends on how it is tilted. */
    public double extentX() {
        double axisX = Math.min(1, Math.abs(axis.set(0, 1, 0).rotate(body.rotation(rotation)).x));
        return Rink.PUCK_HALF_HEIGHT * axisX + Rink.PUCK_RADIUS * Math.sqrt(1 - axisX * axisX);
    }

    /** How far it is toward the net that a side attacks, from centre ice. */
    public double depth(Side side) {
        return side.direction() * position.x;
    }

    /** Lays it flat and still, this far above the ice. */
    public void place(double x, double height, double z) {
        body.setPosition(x, height + Rink.PUCK_HALF_HEIGHT, z);
        body.setRotation(0, 0, 0, 1);
        body.setVelocity(0, 0, 0);
        body.setAngularVelocity(0, 0, 0);
        sense();
    }

    public void setVelocity(Vec3 next) {
        body.setVelocity(next.x, next.y, next.z);
        sense();
    }

    public void sense() {
        body.position(position);
        body.velocity(velocity);
    }
}
