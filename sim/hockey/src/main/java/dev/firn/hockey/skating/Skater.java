package dev.firn.hockey.skating;

import dev.firn.character.rig.Humanoid;
import dev.firn.character.state.Choice;
import dev.firn.character.state.Count;
import dev.firn.character.state.Ledger;
import dev.firn.character.state.Real;
import dev.firn.hockey.math.Flat;
import dev.firn.hockey.model.Action;
import dev.firn.hockey.model.Footing;
import dev.firn.hockey.model.Intent;
import dev.firn.hockey.model.Player;
import dev.firn.hockey.model.Side;
import dev.firn.hockey.rink.Layers;
import dev.firn.hockey.tuning.Endurance;
import dev.firn.hockey.tuning.Finishes;
import dev.firn.hockey.tuning.Skating;
import dev.firn.hockey.tuning.Tuning;
import dev.firn.physics.AxisLock;
import dev.firn.physics.Body;
import dev.firn.physics.BodyDef;
import dev.firn.physics.Part;
import dev.firn.physics.Shapes;
import dev.firn.physics.World;
import dev.firn.physics.math.Scalars;
import dev.firn.physics.math.Vec3;
import java.util.List;

/** A skater, and the capsule that stands in for them while they are on their feet. The capsule slides, and never turns. */
public final class Skater implements Player {
    /** A run ends when the skater turns faster than this, in m/s² to the side. */
    private static final double STRAIGHT = 4;

    /** On the ice. While they are down it is under the pelvis. */
    public final Vec3 position;

    /** Until {@link #sense}, this is the velocity from before the last tick. */
    public final Vec3 velocity;

    public final Vec3 heading;
    public final Stride stride;
    public final Blade blade;

    public final Shift shift;

    /** For how many more frames they are held against the boards. */
    public final Count pinned;

    /** Their place in their side: the centre is 0. */
    public final int seat;

    /** How far they have skated hard and straight. */
    public final Real run;

    private final Side side;
    private final int index;
    private final Humanoid humanoid;
    private final Body body;
    private final Choice<Footing> footing;
    private final Carve carve;
    private final boolean defender;
    private final Vec3 before = new Vec3();

    Skater(World world, Ledger ledger, Side side, int index, int seat, Humanoid humanoid, boolean defender) {
        this.defender = defender;
        this.side = side;
        this.index = index;
        this.seat = seat;
        this.humanoid = humanoid;
        position = ledger.vector();
        velocity = ledger.vector();
        heading = ledger.vector().set(side.direction(), 0, 0);
        run = ledger.real();
        footing = ledger.choice(List.of(Footing.values()));
        carve = new Carve(ledger);
        carve.face(heading);
        stride = new Stride(ledger, carve.turned);
        shift = new Shift(ledger, seat, defender ? Endurance.DEFENCE_PAIRS : Endurance.FORWARD_LINES);
        pinned = ledger.count();
        blade = new Blade(ledger);
        body = world.add(BodyDef.dynamic(Part.of(Shapes.capsule(Skating.RADIUS, Skating.HEIGHT / 2 - Skating.RADIUS))
                        .at(0, Skating.HEIGHT / 2, 0))
                .mask(Layers.PLAYERS | Layers.WALLS)
                .mass(humanoid.mass())
                .lock(AxisLock.MOVE_Y, AxisLock.TURN_X, AxisLock.TURN_Y, AxisLock.TURN_Z)
                .gravityScale(0)
                .friction(0)
                .restitution(Finishes.SKATER_BOUNCE)
                .layer(Layers.PLAYERS)
                .userObject(this));
    }

    /** Edits the velocity that the engine left, so that a bump lives on as momentum, and writes it back. */
    public void skate(Intent intent, double pace) {
        before.set(velocity);
        boolean blocking = intent.action() == Action.BLOCK && isUpright();
        stride.kneel.value = Scalars.approach(
                stride.kneel.value,
                blocking ? 1 : 0,
                Tuning.FRAME_SECONDS / (blocking ? Skating.KNEEL_SECONDS : Skating.UNKNEEL_SECONDS));
        double push = 0;
        if (isKneeling()) {
            velocity.limit(Math.max(0, velocity.length() - Skating.KNEE_DECELERATION * Tuning.FRAME_SECONDS));
        } else if (pinned.value > 0) {
            push = carve.advance(
                    intent,
                    pace * Skating.PINNED_PACE,
                    heading,
                    velocity.scale(1 - Skating.PINNED_DRAG * Tuning.FRAME_SECONDS));
        } else {
            push = carve.advance(intent, pace * shift.pace(), heading, velocity);
        }
        pinned.runDown();
        body.setVelocity(velocity.x, 0, velocity.z);
        double speed = velocity.length();
        double sideways = Flat.leftward(heading, before.negate().add(velocity)) * Tuning.FRAME_RATE;
        stride.advance(intent, push, speed, sideways);
        run.value = push > 0 && Math.abs(sideways) < STRAIGHT ? run.value + speed * Tuning.FRAME_SECONDS : 0;
    }

    /** Reads what the tick did to the capsule. */
    public void sense() {
        if (isOnSkates()) {
            body.position(position);
            body.velocity(velocity);
        }
        blade.locate(this);
    }

    /** Stands them here, still, facing along a vector. */
    public void place(double x, double z, double headingX, double headingZ) {
        position.set(x, 0, z);
        velocity.zero();
        heading.set(headingX, 0, headingZ).normalize();
        carve.face(heading);
        pinned.value = 0;
        run.value = 0;
        stride.rest();
        blade.rest();
        blade.locate(this);
        body.setPosition(x, 0, z);
        body.setVelocity(0, 0, 0);
    }

    public void setFooting(Footing next) {
        footing.set(next);
        body.setEnabled(isOnSkates());
    }

    public boolean isOnSkates() {
        return footing.get() == Footing.UPRIGHT || footing.get() == Footing.STAGGERED;
    }

    public boolean isUpright() {
        return footing.get() == Footing.UPRIGHT;
    }

    /** Whether they are too far down to skate or to use the stick. */
    public boolean isKneeling() {
        return stride.kneel.value > 0.3;
    }

    public boolean canUseStick() {
        return isUpright() && !isKneeling();
    }

    /** From 0, a glide, to 1. */
    public double effort() {
        return stride.swing.value * (1 + stride.hustle.value) / 2;
    }

    public boolean isOnIce() {
        return footing.get() != Footing.OFF;
    }

    /** How far they are toward the net that they attack, from centre ice. */
    public double depth() {
        return side.direction() * position.x;
    }

    @Override
    public Side side() {
        return side;
    }

    @Override
    public int index() {
        return index;
    }

    @Override
    public int number() {
        return shift.number();
    }

    @Override
    public boolean isDefender() {
        return defender;
    }

    @Override
    public double energy() {
        return shift.energy();
    }

    @Override
    public Footing footing() {
        return footing.get();
    }

    @Override
    public Vec3 position(Vec3 out) {
        return out.set(position);
    }

    @Override
    public Vec3 velocity(Vec3 out) {
        return out.set(velocity);
    }

    @Override
    public Vec3 heading(Vec3 out) {
        return out.set(heading);
    }

    @Override
    public Humanoid humanoid() {
        return humanoid;
    }

    @Override
    public Body body() {
        return body;
    }
}
