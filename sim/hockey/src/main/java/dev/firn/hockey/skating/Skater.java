package dev.firn.hockey.skating;

import dev.firn.hockey.math.Vec2;
import dev.firn.hockey.model.Intent;
import dev.firn.hockey.model.Player;
import dev.firn.hockey.model.Side;
import dev.firn.hockey.rink.Layers;
import dev.firn.hockey.state.Ledger;
import dev.firn.hockey.tuning.Tuning;
import dev.firn.hockey.tuning.Tuning.Skating;
import dev.firn.hockey.tuning.Tuning.Surfaces;
import dev.firn.physics.AxisLock;
import dev.firn.physics.Body;
import dev.firn.physics.BodyDef;
import dev.firn.physics.Part;
import dev.firn.physics.Shapes;
import dev.firn.physics.World;

/** An upright dynamic capsule that the carve model steers. */
public final class Skater implements Player {
    private static final double CENTER_HEIGHT = (Skating.HEIGHT + Skating.GROUND_CLEARANCE) / 2;

    /** Copies of what the engine holds, as of the last {@link #sense}. */
    public final Vec2 position = new Vec2();

    public final Vec2 velocity = new Vec2();

    /** A unit vector along the blades. */
    public final Vec2 heading;

    private final Side side;
    private final int slot;
    private final Body body;
    private final Carve carve = new Carve();
    private final Vec2 edited = new Vec2();
    private final float[] xyz = new float[3];

    /** Adds a skater to the world. The slot is their place in the side, from 0 for the centre. */
    public Skater(World world, Ledger ledger, Side side, int slot) {
        this.side = side;
        this.slot = slot;
        heading = ledger.vector().set(side.direction(), 0);
        Part trunk = Part.of(Shapes.capsule(Skating.RADIUS, Skating.HEIGHT - CENTER_HEIGHT - Skating.RADIUS));
        Part legs = Part.of(Shapes.capsule(Skating.LEG_RADIUS, Skating.RADIUS / 2))
                .at(0, Skating.RADIUS / 2 - CENTER_HEIGHT, 0)
                .mask(Layers.PUCK);
        body = world.add(BodyDef.dynamic(trunk, legs)
                .at(0, CENTER_HEIGHT, 0)
                .mass(Skating.MASS)
                .friction(0)
                .restitution(Surfaces.SKATER_BOUNCE)
                .gravityScale(0)
                .lock(AxisLock.MOVE_Y, AxisLock.TURN_X, AxisLock.TURN_Y, AxisLock.TURN_Z)
                .layer(Layers.PLAYERS)
                .mask(Layers.WALLS | Layers.PLAYERS | Layers.PUCK));
        body.setUserObject(this);
    }

    /** Stands them still, facing the end that they attack. */
    public void place(double x, double z) {
        body.setPosition(x, CENTER_HEIGHT, z);
        body.setVelocity(0, 0, 0);
        heading.set(side.direction(), 0);
        sense();
    }

    public void sense() {
        position.set(body.x(), body.z());
        body.velocity(xyz);
        velocity.set(xyz[0], xyz[2]);
    }

    /** Edits the engine's own velocity and writes it back, so whatever a collision did to it carries on. */
    public void skate(Intent intent) {
        body.velocity(xyz);
        carve.advance(intent, heading, edited.set(xyz[0], xyz[2]), Tuning.FRAME_SECONDS);
        body.setVelocity(edited.x, 0, edited.z);
    }

    public int slot() {
        return slot;
    }

    @Override
    public Side side() {
        return side;
    }

    @Override
    public boolean isGoalie() {
        return false;
    }

    @Override
    public Body body() {
        return body;
    }

    @Override
    public double headingX() {
        return heading.x;
    }

    @Override
    public double headingZ() {
        return heading.z;
    }
}
