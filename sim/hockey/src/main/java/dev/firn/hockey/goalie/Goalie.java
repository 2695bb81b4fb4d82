package dev.firn.hockey.goalie;

import dev.firn.character.rig.Humanoid;
import dev.firn.character.state.Choice;
import dev.firn.character.state.Count;
import dev.firn.character.state.Flag;
import dev.firn.character.state.Ledger;
import dev.firn.hockey.math.Flat;
import dev.firn.hockey.model.Footing;
import dev.firn.hockey.model.GoalieMove;
import dev.firn.hockey.model.Knob;
import dev.firn.hockey.model.Player;
import dev.firn.hockey.model.Rink;
import dev.firn.hockey.model.Side;
import dev.firn.hockey.model.Tactics;
import dev.firn.hockey.puck.Possession;
import dev.firn.hockey.puck.Puck;
import dev.firn.hockey.tuning.Tuning;
import dev.firn.hockey.tuning.Tuning.Keeping;
import dev.firn.physics.Body;
import dev.firn.physics.World;
import dev.firn.physics.math.Scalars;
import dev.firn.physics.math.Transform;
import dev.firn.physics.math.Vec3;
import java.util.List;

/**
 * A goalie, who stands on the line from the net to the puck, and slides, drops and reaches for a shot once they have
 * seen it. Their reaction time and top speed limit them. A save is a real collision with the puck.
 */
public final class Goalie implements Player {
    private static final Humanoid BUILD = Humanoid.of(1.88, 92);

    public final Vec3 position;
    public final Vec3 velocity;
    public final Vec3 heading;
    public final GoalieStance crouch;

    private final Side side;
    private final Puck puck;
    private final Possession possession;
    private final double reactionSeconds;
    private final Gear gear;
    private final Flag onIce;
    private final Choice<GoalieMove> move;

    /** Where they think the puck is. */
    private final Vec3 seen;

    /** For how many frames a shot has been coming. */
    private final Count watched;

    /** For how many frames the puck has lain within reach. */
    private final Count smothered;

    private final Vec3 goal = new Vec3();
    private final Vec3 facing = new Vec3();
    private final Vec3 spot = new Vec3();
    private final Vec3 target = new Vec3();
    private final Transform frame = new Transform();

    public Goalie(World world, Ledger ledger, Side side, Puck puck, Possession possession, Tactics tactics) {
        this.side = side;
        this.puck = puck;
        this.possession = possession;
        reactionSeconds = tactics.get(Knob.GOALIE_SECONDS);
        goal.set(-side.direction() * Rink.GOAL_LINE, 0, 0);
        position = ledger.vector();
        velocity = ledger.vector();
        heading = ledger.vector();
        seen = ledger.vector();
        watched = ledger.count();
        smothered = ledger.count();
        onIce = ledger.flag();
        move = ledger.choice(List.of(GoalieMove.values()));
        crouch = new GoalieStance(ledger);
        gear = new Gear(world, this);
    }

    /** Stands them in the net, square to the puck. */
    public void place() {
        onIce.set(true);
        seen.set(puck.position);
        watched.value = 0;
        smothered.value = 0;
        move.set(GoalieMove.READY);
        playTheAngle();
        heading.set(facing);
        position.set(spot);
        velocity.zero();
        crouch.stand();
        gear.disable();
        gear.follow(frame(frame), crouch, false);
    }

    public void leave() {
        onIce.set(false);
        smothered.value = 0;
        gear.disable();
    }

    /** Sets where they go in this tick. */
    public void mind() {
        if (!onIce.get()) {
            return;
        }
        boolean shot = possession.carrier() == null
                && -side.direction() * puck.velocity.x > Keeping.SHOT_SPEED
                && outFromGoal(puck.position) > 0;
        watched.value = shot ? watched.value + 1 : 0;
        smothered.value = canCover() || hasCovered() ? smothered.value + 1 : 0;
        seen.setLerp(seen, puck.position, Math.min(1, Tuning.FRAME_SECONDS / (Keeping.TRACKING_LAG * reactionSeconds)));
        playTheAngle();
        boolean reacting = watched.value * Tuning.FRAME_SECONDS > reactionSeconds && findCrossing();
        if (smothered.value > 0) {
            spot.set(position);
            crouch.move(true, true, target.set(puck.position).transformBack(frame(frame)));
            move.set(GoalieMove.COVER);
        } else if (reacting) {
            meetShot();
        } else {
            boolean crowded = Flat.distance(seen, goal) < Keeping.CROWDED && outFromGoal(seen) > 0;
            crouch.move(crowded, false, null);
            move.set(
                    crowded
                            ? GoalieMove.BUTTERFLY
                            : Flat.length(velocity) > 0.5 ? GoalieMove.SHUFFLE : GoalieMove.READY);
        }
        Flat.turnToward(heading, facing, Keeping.TURN_RATE * Tuning.FRAME_SECONDS);
        velocity.setDifference(spot, position).scale(Tuning.FRAME_RATE).limit(Keeping.SPEED);
        position.addScaled(velocity, Tuning.FRAME_SECONDS);
        gear.follow(
                frame(frame),
                crouch,
                Flat.distance(position, puck.position) < 1.5 + 3 * Tuning.FRAME_SECONDS * puck.velocity.length());
    }

    /** The puck has hit one of their bodies. The glove catches it, and the chest deadens it. */
    public void absorb(Body body) {
        if (body.equals(gear.glove) && puck.position.y > Keeping.PAD_WIDTH) {
            smothered.value = Keeping.COVER_FRAMES;
            puck.setVelocity(target.zero());
        } else if (body.equals(gear.chest) && side.direction() * puck.velocity.x > -1) {
            puck.setVelocity(target.set(puck.velocity).limit(1));
        }
    }

    public boolean hasCovered() {
        return smothered.value >= Keeping.COVER_FRAMES;
    }

    /** Plays a covered puck toward the nearer corner. */
    public void clear() {
        smothered.value = 0;
        double outward = puck.position.z < position.z ? -1 : 1;
        possession.release();
        puck.setVelocity(target.set(0.4 * side.direction(), 0, outward).scale(Keeping.CLEARING_SPEED));
    }

    public GoalieMove move() {
        return move.get();
    }

    /** Writes their own frame, and returns {@code out}. */
    public Transform frame(Transform out) {
        out.position.set(position);
        out.rotation.set(0, heading.x, 0, 1 + heading.z).normalize();
        return out;
    }

    /** Finds where a shot will pass them, and returns whether it is near enough to the net to matter. */
    private boolean findCrossing() {
        double approach = -puck.velocity.dot(heading);
        double seconds = target.setDifference(puck.position, position).dot(heading) / approach;
        if (!(approach > 0 && seconds > -0.05 && seconds < 1)) {
            return false;
        }
        target.set(puck.position).addScaled(puck.velocity, seconds);
        target.y = Math.max(0, target.y - Tuning.GRAVITY * seconds * seconds / 2);
        return Math.abs(target.z) < 2 * Rink.GOAL_HALF_WIDTH && target.y < 1.5 * Rink.GOAL_HEIGHT;
    }

    private void meetShot() {
        facing.set(heading);
        spot.set(position.x, 0, Scalars.clamp(target.z, -Keeping.LATERAL_LIMIT, Keeping.LATERAL_LIMIT));
        target.transformBack(frame(frame)).z = 0.15;
        boolean low = target.y < Keeping.PAD_LENGTH;
        boolean wide = Math.abs(target.x) > Keeping.CHEST_HALF_WIDTH - 0.05 && target.y > Keeping.PAD_WIDTH - 0.05;
        crouch.move(low, false, wide ? target : null);
        move.set(wide ? GoalieMove.REACH : low ? GoalieMove.BUTTERFLY : GoalieMove.READY);
    }

    /** A puck that has got behind them is still live. */
    private boolean canCover() {
        double distance = Flat.way(position, puck.position, target);
        return distance < Keeping.COVER_REACH
                && target.dot(heading) > -0.2
                && outFromGoal(puck.position) > 0
                && Flat.length(puck.velocity) < Keeping.COVER_SPEED;
    }

    /** With the puck behind the net they stay on the near post, facing out. */
    private void playTheAngle() {
        double out = outFromGoal(seen);
        double wanted =
                Scalars.lerp(Keeping.NEAR_DEPTH, Keeping.FAR_DEPTH, Scalars.ramp(Flat.distance(seen, goal), 2, 10));
        facing.set(side.direction() * Math.max(out, Math.max(wanted, 0.4 * Math.abs(seen.z))), 0, seen.z)
                .normalize();
        spot.set(goal).addScaled(facing, Math.min(wanted, Keeping.LATERAL_LIMIT / Math.abs(facing.z)));
        if (out < wanted) {
            spot.x = goal.x + side.direction() * Keeping.SHALLOWEST;
        }
    }

    private double outFromGoal(Vec3 point) {
        return side.direction() * (point.x - goal.x);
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
        return gear.chest;
    }
}
