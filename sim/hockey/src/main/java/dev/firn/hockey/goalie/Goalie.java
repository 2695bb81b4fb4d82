package dev.firn.hockey.goalie;

import dev.firn.character.rig.Humanoid;
import dev.firn.character.state.Choice;
import dev.firn.character.state.Count;
import dev.firn.character.state.Flag;
import dev.firn.character.state.Ledger;
import dev.firn.hockey.math.Flat;
import dev.firn.hockey.model.Action;
import dev.firn.hockey.model.Footing;
import dev.firn.hockey.model.GoalieMove;
import dev.firn.hockey.model.Intent;
import dev.firn.hockey.model.Player;
import dev.firn.hockey.model.Rink;
import dev.firn.hockey.model.Side;
import dev.firn.hockey.puck.Possession;
import dev.firn.hockey.puck.Puck;
import dev.firn.hockey.rink.Arena;
import dev.firn.hockey.rink.Kinematics;
import dev.firn.hockey.rink.Layers;
import dev.firn.hockey.skating.Skater;
import dev.firn.hockey.tuning.Goaltending;
import dev.firn.hockey.tuning.Handling;
import dev.firn.hockey.tuning.Keeping;
import dev.firn.hockey.tuning.Tuning;
import dev.firn.physics.Body;
import dev.firn.physics.BodyDef;
import dev.firn.physics.Part;
import dev.firn.physics.Shapes;
import dev.firn.physics.World;
import dev.firn.physics.math.Scalars;
import dev.firn.physics.math.Transform;
import dev.firn.physics.math.Trig;
import dev.firn.physics.math.Vec3;
import java.util.List;

/** A goalie's body, which does what an {@link Intent} asks as fast as it can. A save is a collision with the puck, and none of its business. */
public final class Goalie implements Player {
    private static final Humanoid BUILD = Humanoid.of(1.88, 92);

    public final Vec3 position;
    public final Vec3 velocity;
    public final Vec3 heading;
    public final GoalieStance crouch;

    /** The middle of their goal line. */
    public final Vec3 goal = new Vec3();

    private final Side side;
    private final Puck puck;
    private final Possession possession;
    private final Body body;
    private final Flag onIce;
    private final Choice<GoalieMove> move;

    /** For how many frames the puck has lain under the glove; and the frames left of being shaken, and of a pass. */
    private final Count smothered;

    private final Count shaken;
    private final Count passing;

    private final Intent idle = new Intent();
    private final Vec3 wanted = new Vec3();
    private final Vec3 target = new Vec3();
    private final Transform frame = new Transform();

    public Goalie(World world, Ledger ledger, Side side, Puck puck, Possession possession) {
        this.side = side;
        this.puck = puck;
        this.possession = possession;
        goal.set(-side.direction() * Rink.GOAL_LINE, 0, 0);
        position = ledger.vector();
        velocity = ledger.vector();
        heading = ledger.vector();
        smothered = ledger.count();
        shaken = ledger.count();
        passing = ledger.count();
        onIce = ledger.flag();
        move = ledger.choice(List.of(GoalieMove.values()));
        crouch = new GoalieStance(ledger);
        body = world.add(
                BodyDef.kinematic(Part.of(Shapes.capsule(Keeping.RADIUS, 0.5)).at(0, 0.9, 0))
                        .friction(0)
                        .layer(Layers.PLAYERS)
                        .mask(Layers.PLAYERS)
                        .enabled(false)
                        .userObject(this));
    }

    /** Stands them in the net, square to the puck. */
    public void place() {
        onIce.set(true);
        smothered.value = 0;
        shaken.value = 0;
        passing.value = 0;
        move.set(GoalieMove.READY);
        findAngle(puck.position, position, heading);
        velocity.zero();
        crouch.stand();
        body.setEnabled(false);
        follow();
    }

    public void leave() {
        onIce.set(false);
        smothered.value = 0;
        body.setEnabled(false);
    }

    /** Writes where to stand and which way to face against a puck. As it goes round to the goal line they come back to the near post, and face out. */
    public void findAngle(Vec3 seen, Vec3 spot, Vec3 facing) {
        double out = outFromGoal(seen);
        double depth = Scalars.lerp(
                Goaltending.NEAR_DEPTH,
                Goaltending.FAR_DEPTH,
                Scalars.ramp(Flat.distance(seen, goal), Goaltending.NEAR, Goaltending.FAR));
        double squareness = Scalars.ramp(out / (Math.abs(seen.z) + 0.5), 0.1, 0.5);
        facing.set(side.direction() * Math.max(out, Math.max(depth, 0.45 * Math.abs(seen.z))), 0, seen.z)
                .normalize();
        spot.set(goal).addScaled(facing, Math.min(depth, Goaltending.LATERAL_LIMIT / Math.abs(facing.z)));
        spot.set(
                Scalars.lerp(goal.x + side.direction() * Goaltending.SHALLOWEST, spot.x, squareness),
                0,
                Scalars.lerp(Scalars.clamp(seen.z, -Goaltending.POST_SIDE, Goaltending.POST_SIDE), spot.z, squareness));
    }

    /** Plays one frame. */
    public void act(Intent given) {
        if (!onIce.get()) {
            return;
        }
        shaken.runDown();
        passing.runDown();
        Intent intent = shaken.value > 0 ? idle : given;
        boolean covering = hasCovered() || (intent.action() == Action.BLOCK && canCover());
        smothered.value = covering ? smothered.value + 1 : 0;
        if (intent.action() == Action.PASS
                && canPlay()
                && !intent.readAim(target).isZero()) {
            play(target.scale(Scalars.lerp(Handling.SOFTEST_PASS, Handling.HARDEST_PASS, intent.power())));
        }
        knockStickAside();
        travel(covering ? idle : intent);
        boolean reaching = intent.action() != Action.PASS && intent.power() > 0;
        boolean poking = intent.action() == Action.POKE;
        target.set(puck.position).transformBack(frame(frame));
        if (poking) {
            crouch.pokeBearing.value = Scalars.clamp(Trig.quickAtan2(target.x + 0.2, target.z - 0.55), -1.2, 1.2);
        }
        if (!covering) {
            target.set(-intent.handle() * Keeping.SAVE_WIDTH, intent.lift() * Keeping.SAVE_HEIGHT, 0.2);
        }
        crouch.move(covering || intent.isStopping(), covering, poking, covering || reaching ? target : null);
        move.set(
                covering
                        ? GoalieMove.COVER
                        : poking
                                ? GoalieMove.POKE
                                : reaching && target.y >= Keeping.STICK_HEIGHT ? GoalieMove.REACH : footwork(intent));
        follow();
    }

    /** The puck has hit the glove, which closes on it if it was on its way there and has all but stopped it. One that glances off the edge goes on. */
    public void meetGlove() {
        if (crouch.gloveFrames.value >= Keeping.CLOSING_FRAMES
                && puck.velocity.length() < Keeping.CATCHING_SPEED
                && crouch.cover.value == 0) {
            smothered.value = Keeping.COVER_FRAMES;
            puck.setVelocity(target.zero());
        }
    }

    public void shake() {
        shaken.value = Keeping.SHAKEN_FRAMES;
    }

    public boolean hasCovered() {
        return smothered.value >= Keeping.COVER_FRAMES;
    }

    /** Whether they are keeping clear of a puck that they have sent. */
    public boolean isPassing() {
        return passing.value > 0;
    }

    /** Plays a covered puck toward the nearer corner. */
    public void clear() {
        play(target.set(0.4 * side.direction(), 0, puck.position.z < position.z ? -1 : 1)
                .scale(Keeping.CLEARING_SPEED));
    }

    /** A puck that has got behind them is still live, unless they are on top of it. */
    public boolean canCover() {
        double distance = Flat.way(position, puck.position, wanted);
        return distance < Keeping.COVER_REACH
                && (wanted.dot(heading) > -0.2 || distance < 1.5 * Keeping.RADIUS)
                && outFromGoal(puck.position) > 0
                && Flat.length(puck.velocity) < Keeping.COVER_SPEED
                && !isPassing();
    }

    public boolean canPlay() {
        return possession.carrier() == null
                && Flat.distance(position, puck.position) < Keeping.STICK_REACH
                && Flat.length(puck.velocity) < Handling.INTERCEPTION_SPEED
                && !Arena.isOverNet(puck.position, 0)
                && !isPassing();
    }

    public GoalieMove move() {
        return move.get();
    }

    /** Writes their own frame, and returns {@code out}. */
    public Transform frame(Transform out) {
        out.position.set(position);
        out.rotation.setAxisAngle(0, 1, 0, Flat.yaw(heading));
        return out;
    }

    public double outFromGoal(Vec3 point) {
        return side.direction() * (point.x - goal.x);
    }

    /** No opponent can handle the puck through them. */
    private void knockStickAside() {
        Skater carrier = possession.carrier();
        if (carrier != null
                && carrier.side() != side
                && Flat.distanceToSegment(
                                position, carrier.position, wanted, Flat.way(carrier.position, puck.position, wanted))
                        < Keeping.RADIUS) {
            possession.release();
        }
    }

    private void play(Vec3 way) {
        smothered.value = 0;
        passing.value = Keeping.FOLLOW_THROUGH_FRAMES;
        possession.release();
        puck.setVelocity(way);
    }

    /** They keep to their own zone, and out of the net. */
    private void travel(Intent intent) {
        if (intent.action() != Action.PASS && !intent.readAim(wanted).isZero()) {
            Flat.turnToward(heading, wanted, Keeping.TURN_RATE * Tuning.FRAME_SECONDS);
        }
        intent.readMove(wanted).scale(Scalars.lerp(Keeping.SHUFFLE_SPEED, Keeping.PUSH_SPEED, intent.hustle()));
        velocity.add(wanted.sub(velocity).limit(Keeping.ACCELERATION * Tuning.FRAME_SECONDS));
        Arena.keepInside(wanted.set(position).addScaled(velocity, Tuning.FRAME_SECONDS), Keeping.RADIUS);
        wanted.x = -side.direction() * Math.max(Rink.BLUE_LINE, -side.direction() * wanted.x);
        if (Arena.isOverNet(wanted, Keeping.RADIUS / 2)) {
            boolean sideways = !Arena.isOverNet(target.set(position.x, 0, wanted.z), Keeping.RADIUS / 2);
            wanted.set(sideways ? position.x : wanted.x, 0, sideways ? wanted.z : position.z);
        }
        velocity.setDifference(wanted, position).scale(Tuning.FRAME_RATE);
        position.set(wanted);
    }

    private GoalieMove footwork(Intent intent) {
        double speed = Flat.length(velocity);
        if (outFromGoal(position) < 0 || Flat.distance(position, goal) > 2 * Rink.CREASE_DEPTH) {
            return GoalieMove.ROAM;
        }
        if (speed < 1
                && outFromGoal(position) < Goaltending.SHALLOWEST + 0.1
                && Math.abs(position.z) > Goaltending.POST_SIDE - 0.1) {
            return GoalieMove.HUG_POST;
        }
        if (intent.isStopping()) {
            return speed > 2 ? GoalieMove.SLIDE : GoalieMove.BUTTERFLY;
        }
        return speed > 0.5 ? GoalieMove.SHUFFLE : GoalieMove.READY;
    }

    private void follow() {
        frame.identity().position.set(position);
        Kinematics.move(body, frame);
    }

    @Override
    public Side side() {
        return side;
    }

    @Override
    public int index() {
        return -1;
    }

    @Override
    public int number() {
        return side == Side.HOME ? 31 : 35;
    }

    @Override
    public Footing footing() {
        return onIce.get() ? Footing.UPRIGHT : Footing.OFF;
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
        return BUILD;
    }

    @Override
    public Body body() {
        return body;
    }
}
