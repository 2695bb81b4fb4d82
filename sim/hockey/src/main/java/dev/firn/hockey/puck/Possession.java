package dev.firn.hockey.puck;

import dev.firn.character.state.Choice;
import dev.firn.character.state.Count;
import dev.firn.character.state.Ledger;
import dev.firn.character.state.Real;
import dev.firn.hockey.book.Scorebook;
import dev.firn.hockey.math.Flat;
import dev.firn.hockey.model.Action;
import dev.firn.hockey.model.PlayType;
import dev.firn.hockey.model.Rink;
import dev.firn.hockey.model.Side;
import dev.firn.hockey.rink.Arena;
import dev.firn.hockey.skating.Roster;
import dev.firn.hockey.skating.Skater;
import dev.firn.hockey.tuning.Handling;
import dev.firn.hockey.tuning.Shooting;
import dev.firn.hockey.tuning.Skating;
import dev.firn.hockey.tuning.Tuning;
import dev.firn.physics.math.Scalars;
import dev.firn.physics.math.Vec3;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Who has the puck. It stays a free body throughout: a carrier only blends its velocity toward one that would take it to the
 * blade, by as much as the magnetism says, so boards, nets and other players still stop it.
 */
public final class Possession {
    private static final int NOBODY = -1;

    /** A count of frames stops here. */
    private static final int LONG_AGO = 1_000_000;

    public final Real magnetism;

    private final Roster roster;
    private final Puck puck;
    private final Scorebook book;
    private final Count carrier;

    /** Who last had it or sent it, and the teammate who had it before them. */
    private final Count sender;

    private final Count helper;
    /** How it was sent, while it is loose: a pass, a shot, or neither. */
    private final Choice<Action> sending;

    /** Where it last left a stick. */
    public final Vec3 sentFrom;

    /** For how many frames the carrier has had it; and how fast it came, if that was from a teammate's pass, or else 0. */
    private final Count heldFrames;

    private final Real passSpeed;

    private final Count touches;
    private final Count looseFrames;

    /** For each skater, the frames since they had the puck. */
    private final Count[] since;

    private final Vec3 spot = new Vec3();
    private final Vec3 pull = new Vec3();

    public Possession(Ledger ledger, Roster roster, Puck puck, Scorebook book) {
        this.roster = roster;
        this.puck = puck;
        this.book = book;
        magnetism = ledger.real();
        carrier = ledger.count();
        sender = ledger.count();
        helper = ledger.count();
        sending = ledger.choice(List.of(Action.values()));
        sentFrom = ledger.vector();
        heldFrames = ledger.count();
        passSpeed = ledger.real();
        touches = ledger.count();
        looseFrames = ledger.count();
        since = new Count[roster.size()];
        Arrays.setAll(since, i -> ledger.count());
        reset();
    }

    /** Forgets all who have had it. */
    public void reset() {
        carrier.value = NOBODY;
        sender.value = NOBODY;
        helper.value = NOBODY;
        sending.set(Action.NONE);
        touches.value++;
        for (int i = 0; i < since.length; i++) {
            since[i].value = LONG_AGO;
        }
    }

    public @Nullable Skater carrier() {
        return roster.find(carrier.value);
    }

    public @Nullable Skater sender() {
        return roster.find(sender.value);
    }

    public @Nullable Skater helper() {
        return roster.find(helper.value);
    }

    public boolean isCarrier(Skater skater) {
        return carrier.value == skater.index();
    }

    /** Whether this side has it, or was the last to. */
    public boolean belongsTo(Side side) {
        return sender.value != NOBODY && roster.get(sender.value).side() == side;
    }

    public boolean isPassOf(Side side) {
        return sending.get() == Action.PASS && belongsTo(side);
    }

    public boolean isShotOf(Side side) {
        return sending.get() == Action.SHOOT && belongsTo(side);
    }

    public int heldFrames() {
        return heldFrames.value;
    }

    /** That of a pass that the carrier has only just taken; otherwise 0. */
    double freshPassSpeed() {
        return heldFrames.value < Shooting.ONE_TIMER_FRAMES ? passSpeed.value : 0;
    }

    /** Goes up whenever a stick meets the puck, and so tells one shot from the next. */
    public int touches() {
        return touches.value;
    }

    public int framesSinceHad(Skater skater) {
        return since[skater.index()].value;
    }

    public boolean isRecovering(Skater skater) {
        return !isCarrier(skater) && framesSinceHad(skater) < Handling.RECOVERY_FRAMES;
    }

    /** Whether a skater has had time to see where a loose puck is going. */
    public boolean hasRead(Skater skater) {
        return belongsTo(skater.side()) || looseFrames.value > Handling.REACTION_FRAMES;
    }

    /** Lets a skater collect a loose puck, if that is allowed, and draws a carried one to the blade. */
    public void update(boolean mayCollect) {
        looseFrames.value = carrier.value == NOBODY ? Math.min(LONG_AGO, looseFrames.value + 1) : 0;
        heldFrames.value = Math.min(LONG_AGO, heldFrames.value + 1);
        if (looseFrames.value >= Handling.PASS_FRAMES) {
            sending.set(Action.NONE);
        }
        for (int i = 0; i < since.length; i++) {
            since[i].value = i == carrier.value ? 0 : Math.min(LONG_AGO, since[i].value + 1);
        }
        if (carrier.value == NOBODY && mayCollect && puck.position.y < Handling.CATCH_HEIGHT) {
            collect();
        }
        Skater skater = carrier();
        if (skater != null) {
            carry(skater);
        }
    }

    public void give(Skater skater) {
        Skater from = sender();
        boolean fromMate = from != null && from.side() == skater.side();
        boolean received = fromMate && !skater.equals(from) && sending.get() == Action.PASS;
        if (!skater.equals(from)) {
            helper.value = fromMate ? sender.value : NOBODY;
        }
        if (received) {
            book.write(PlayType.RECEPTION, skater).other = from;
        }
        passSpeed.value = received ? Flat.length(puck.velocity) : 0;
        heldFrames.value = 0;
        carrier.value = skater.index();
        sender.value = carrier.value;
        since[carrier.value].value = 0;
        sending.set(Action.NONE);
        touches.value++;
    }

    /** Frees the puck from whoever has it. */
    public void release() {
        touches.value++;
        carrier.value = NOBODY;
        looseFrames.value = 0;
        sending.set(Action.NONE);
        sentFrom.set(puck.position);
    }

    /** Makes a teammate who tipped it its sender. It is still the same shot. */
    public void credit(Skater tipper) {
        if (sender.value != tipper.index()) {
            helper.value = sender.value;
            sender.value = tipper.index();
        }
        sentFrom.set(puck.position);
    }

    /** Keeps a skater from taking it for a while, as if they had just lost it. */
    void tieUp(Skater skater) {
        since[skater.index()].value = 0;
    }

    /** Frees it, as sent by a skater who may not have had it. */
    public void send(Skater skater, Vec3 velocity, Action how) {
        if (sender.value != skater.index()) {
            helper.value = belongsTo(skater.side()) ? sender.value : NOBODY;
        }
        release();
        sender.value = skater.index();
        sending.set(how);
        puck.setVelocity(velocity);
    }

    private void collect() {
        double best = 0;
        Skater taker = null;
        for (int i = 0; i < roster.size(); i++) {
            Skater skater = roster.get(i);
            if (skater.canUseStick() && !isRecovering(skater) && Flat.distance(skater.position, puck.position) < 3) {
                double spare = spareReach(skater);
                if (spare > best) {
                    best = spare;
                    taker = skater;
                }
            }
        }
        if (taker != null && !isNetBetween(taker)) {
            boolean received = isPassOf(taker.side()) && sender.value != taker.index();
            give(taker);
            if (!received) {
                book.write(PlayType.PICK_UP, taker);
            }
        }
    }

    /** How far inside a skater's reach the puck will pass in the coming frame; negative if it passes outside. */
    private double spareReach(Skater skater) {
        double speed = pull.set(puck.velocity.x - skater.velocity.x, 0, puck.velocity.z - skater.velocity.z)
                .normalize();
        double fastest = isPassOf(skater.side())
                ? Handling.CATCH_SPEED
                : Scalars.lerp(
                        Handling.INTERCEPTION_SPEED,
                        Handling.CATCH_SPEED,
                        Scalars.ramp(looseFrames.value, Handling.FRESH_FRAMES, Handling.STALE_FRAMES));
        // Skating up to a slow puck is no harder than waiting for it.
        double haste = Math.min(speed, Flat.length(puck.velocity)) / fastest;
        double grasp = 1 - haste * haste;
        if (isPassOf(skater.side())) {
            double room = roster.nearest(skater.side().opponent(), skater.position, 0);
            grasp *= Scalars.lerp(
                    Handling.CHECKED_GRASP, 1, Scalars.ramp(room, 2 * Skating.RADIUS, Shooting.ELBOW_ROOM));
        }
        double travel = speed * Tuning.FRAME_SECONDS;
        return Math.max(
                grasp * Handling.CATCH_RADIUS
                        - Flat.distanceToSegment(skater.blade.position, puck.position, pull, travel),
                grasp * Handling.SKATE_CATCH - Flat.distanceToSegment(skater.position, puck.position, pull, travel));
    }

    private boolean isNetBetween(Skater skater) {
        return Arena.isOverNet(spot.setLerp(skater.position, puck.position, 0.6), 0)
                || Arena.isOverNet(puck.position, 0);
    }

    private void carry(Skater skater) {
        // Just off the face of the blade that looks forward.
        Flat.offset(
                spot.set(skater.blade.position),
                skater.blade.toe,
                0,
                Scalars.withSignOf(Rink.PUCK_RADIUS + 0.015, -skater.blade.bearing.value));
        keepOutOfOwnNet(skater.side().direction());
        double gap = Flat.way(puck.position, Arena.keepInside(spot, 2 * Rink.PUCK_RADIUS), pull);
        if (!skater.canUseStick()
                || (gap > Handling.BREAK_DISTANCE
                        && Flat.distance(skater.position, puck.position) > 2 * Handling.SKATE_CATCH)) {
            release();
            return;
        }
        double grip = magnetism.value;
        if (grip > 0) {
            // The fourth power spreads the useful stiffnesses over the magnetism's range. At 1 the gap closes in one
            // frame.
            pull.scale(Math.min(Handling.PULL_SPEED, gap * grip * grip * grip * grip * Tuning.FRAME_RATE))
                    .add(skater.velocity);
            pull.setLerp(puck.velocity, pull, grip).y = Math.min(puck.velocity.y, (1 - grip) * puck.velocity.y);
            puck.setVelocity(pull);
        }
    }

    private void keepOutOfOwnNet(int direction) {
        if (direction * puck.position.x > -Rink.GOAL_LINE && Math.abs(puck.position.z) < 2 * Rink.GOAL_HALF_WIDTH) {
            spot.x = direction * Math.max(direction * spot.x, Rink.CREASE_DEPTH / 2 - Rink.GOAL_LINE);
        }
    }
}
