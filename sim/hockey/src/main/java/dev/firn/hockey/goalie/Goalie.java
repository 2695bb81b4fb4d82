package dev.firn.hockey.goalie;

import dev.firn.hockey.math.Scalars;
import dev.firn.hockey.math.Vec2;
import dev.firn.hockey.model.Player;
import dev.firn.hockey.model.Rink;
import dev.firn.hockey.model.Side;
import dev.firn.hockey.puck.Puck;
import dev.firn.hockey.rink.Layers;
import dev.firn.hockey.state.Count;
import dev.firn.hockey.state.Ledger;
import dev.firn.hockey.tuning.Tuning;
import dev.firn.hockey.tuning.Tuning.Keeping;
import dev.firn.hockey.tuning.Tuning.Surfaces;
import dev.firn.physics.Body;
import dev.firn.physics.BodyDef;
import dev.firn.physics.Part;
import dev.firn.physics.Shapes;
import dev.firn.physics.World;
import java.util.List;

/**
 * A kinematic goalie who stands on the line from the net to the puck, and slides into the path of a shot once they have
 * seen it. They are beaten by their lag and their top speed; a save is the puck hitting them.
 */
public final class Goalie implements Player {
    /** The pads reach this far into the ice, so that no puck slips under them. */
    private static final double SINK = 0.05;

    private final Side side;
    private final Body body;
    private final Puck puck;
    private final Vec2 goal = new Vec2();
    private final Vec2 heading;

    /** Where they think the puck is. */
    private final Vec2 seen;

    /** For how many frames a shot has been coming. */
    private final Count watched;

    /** For how many frames the puck has lain within reach. */
    private final Count smothered;

    private final Vec2 facing = new Vec2();
    private final Vec2 spot = new Vec2();

    public Goalie(World world, Ledger ledger, Side side, Puck puck) {
        this.side = side;
        this.puck = puck;
        goal.set(-side.direction() * Rink.GOAL_LINE, 0);
        heading = ledger.vector();
        seen = ledger.vector();
        watched = ledger.count();
        smothered = ledger.count();
        body = world.add(BodyDef.kinematic(
                        block(-SINK, Keeping.PAD_HEIGHT, Keeping.PAD_HALF_WIDTH).mask(Layers.PUCK),
                        block(Keeping.PAD_HEIGHT, Keeping.CHEST_HEIGHT, Keeping.CHEST_HALF_WIDTH),
                        Part.of(Shapes.sphere(Keeping.MASK_RADIUS))
                                .at(0, Keeping.CHEST_HEIGHT + Keeping.MASK_RADIUS, 0)
                                .mask(Layers.PUCK))
                .friction(Surfaces.PAD_FRICTION)
                .restitution(Surfaces.PAD_BOUNCE)
                .layer(Layers.PLAYERS)
                .mask(Layers.PLAYERS | Layers.PUCK));
        body.setUserObject(this);
    }

    /** Picks from a list of both, the home goalie first. */
    public static Goalie of(Side side, List<Goalie> both) {
        return both.get(side == Side.HOME ? 0 : 1);
    }

    private static Part block(double bottom, double top, double halfWidth) {
        return Part.of(Shapes.box(Keeping.HALF_THICKNESS, (top - bottom) / 2, halfWidth))
                .at(0, (top + bottom) / 2, 0);
    }

    /** Stands them square to the puck, for a faceoff. */
    public void place() {
        seen.set(puck.position);
        watched.value = 0;
        smothered.value = 0;
        playTheAngle();
        heading.set(facing);
        body.setPosition(spot.x, 0, spot.z);
        body.setRotation(0, rotationY(), 0, rotationW());
    }

    /** Sets where they go in this tick. */
    public void mind() {
        boolean shot = -side.direction() * puck.velocity.x > Keeping.SHOT_SPEED && outFromGoal(puck.position.x) > 0;
        watched.value = shot ? watched.value + 1 : 0;
        seen.blend(puck.position, Keeping.TRACKING * Tuning.FRAME_SECONDS);
        playTheAngle();
        if (watched.value > Keeping.REACTION_FRAMES) {
            double crossing = puck.position.z + puck.velocity.z * (body.x() - puck.position.x) / puck.velocity.x;
            spot.set(body.x(), Scalars.clamp(crossing, -Keeping.LATERAL_LIMIT, Keeping.LATERAL_LIMIT));
        }
        heading.turnToward(facing, Keeping.TURN_RATE * Tuning.FRAME_SECONDS);
        spot.set(spot.x - body.x(), spot.z - body.z()).limit(Keeping.SPEED * Tuning.FRAME_SECONDS);
        body.moveTo(body.x() + spot.x, 0, body.z() + spot.z, 0, rotationY(), 0, rotationW());
        smothered.value = canCover() ? smothered.value + 1 : 0;
    }

    /** A puck that has got behind them is still live. */
    private boolean canCover() {
        spot.set(puck.position.x - body.x(), puck.position.z - body.z());
        return body.isEnabled()
                && spot.length() < Keeping.COVER_REACH
                && spot.dot(heading) > 0
                && puck.velocity.length() < Keeping.COVER_SPEED;
    }

    public boolean hasCovered() {
        return smothered.value >= Keeping.COVER_FRAMES;
    }

    /** With the puck behind the net they stay on the near post, facing out. */
    private void playTheAngle() {
        double out = Math.max(outFromGoal(seen.x), Math.max(Keeping.DEPTH, Keeping.SHALLOWEST * Math.abs(seen.z)));
        facing.set(side.direction() * out, seen.z).normalize();
        double depth = Math.min(Keeping.DEPTH, Keeping.LATERAL_LIMIT / Math.abs(facing.z));
        if (outFromGoal(seen.x) < Keeping.DEPTH) {
            spot.set(goal.x + side.direction() * Keeping.SHALLOWEST, facing.z * depth);
        } else {
            spot.set(goal).addScaled(facing, depth);
        }
    }

    private double outFromGoal(double x) {
        return side.direction() * (x - goal.x);
    }

    /** With {@link #rotationW}, an unnormalised turn of +x onto the heading, in the form that is safe for this side. */
    private double rotationY() {
        return side == Side.HOME ? -heading.z : 1 - heading.x;
    }

    private double rotationW() {
        return side == Side.HOME ? 1 + heading.x : -heading.z;
    }

    @Override
    public Side side() {
        return side;
    }

    @Override
    public boolean isGoalie() {
        return true;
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
