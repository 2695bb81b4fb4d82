package dev.firn.hockey.puck;

import dev.firn.hockey.math.Vec2;
import dev.firn.hockey.model.Rink;
import dev.firn.hockey.model.Side;
import dev.firn.hockey.rink.Arena;
import dev.firn.hockey.skating.Roster;
import dev.firn.hockey.skating.Skater;
import dev.firn.hockey.state.Choice;
import dev.firn.hockey.state.Count;
import dev.firn.hockey.state.Ledger;
import dev.firn.hockey.state.Real;
import dev.firn.hockey.tuning.Tuning;
import dev.firn.hockey.tuning.Tuning.Stick;
import dev.firn.physics.World;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Who has the puck. It stays a free body throughout: a carrier only blends its velocity toward one that would take it to
 * the blade, by as much as the magnetism says, so boards, nets and other players still stop it.
 */
public final class Possession {
    private static final int NOBODY = -1;

    private final World world;
    private final Roster roster;
    private final Puck puck;
    private final Real magnetism;
    private final Count carrier;
    private final Choice<Side> lastSide;
    private final Count touches;

    /** Frames until each skater may take the puck again. */
    private final List<Count> recovery = new ArrayList<>();

    private final Vec2 blade = new Vec2();
    private final Vec2 pull = new Vec2();

    public Possession(World world, Ledger ledger, Roster roster, Puck puck, double magnetism) {
        this.world = world;
        this.roster = roster;
        this.puck = puck;
        this.magnetism = ledger.real();
        this.magnetism.value = magnetism;
        carrier = ledger.count();
        carrier.value = NOBODY;
        lastSide = ledger.choice(List.of(Side.values()));
        touches = ledger.count();
        for (int i = 0; i < roster.size(); i++) {
            recovery.add(ledger.count());
        }
    }

    public @Nullable Skater carrier() {
        return carrier.value == NOBODY ? null : roster.get(carrier.value);
    }

    public boolean isCarrier(Skater skater) {
        return carrier.value == roster.indexOf(skater);
    }

    /** Whether the puck is loose and this side had it last, or this side has it now. */
    public boolean belongsTo(Side side) {
        return lastSide.get() == side;
    }

    /** Goes up whenever a stick meets the puck, and so tells one shot from the next. */
    public int touches() {
        return touches.value;
    }

    public boolean isRecovering(Skater skater) {
        return recovery.get(roster.indexOf(skater)).value > 0;
    }

    /** Lets a skater collect a loose puck, and draws a carried one to the blade. */
    public void update() {
        recover();
        if (carrier.value == NOBODY) {
            collect();
        }
        Skater skater = carrier();
        if (skater != null) {
            carry(skater);
        }
    }

    /** Frees the puck from whoever has it. */
    public void release() {
        touches.value++;
        if (carrier.value != NOBODY) {
            recovery.get(carrier.value).value = Stick.RECOVERY_FRAMES;
            carrier.value = NOBODY;
        }
    }

    private void recover() {
        for (int i = 0; i < recovery.size(); i++) {
            if (recovery.get(i).value == 1) {
                world.allowPair(puck.body(), roster.get(i).body());
            }
            recovery.get(i).runDown();
        }
    }

    private void collect() {
        if (puck.height() > Stick.CATCH_HEIGHT) {
            return;
        }
        double best = 0;
        for (int i = 0; i < roster.size(); i++) {
            Skater skater = roster.get(i);
            double pace = puck.velocity.distance(skater.velocity) / Stick.CATCH_SPEED;
            double spare = Stick.REACH * (1 - pace * pace) - bladeOf(skater).distance(puck.position);
            if (spare > best && recovery.get(i).value == 0) {
                best = spare;
                carrier.value = i;
            }
        }
        Skater skater = carrier();
        if (skater != null) {
            touches.value++;
            lastSide.set(skater.side());
            // A skater steps round their own puck, until they have recovered from letting it go.
            world.ignorePair(puck.body(), skater.body());
        }
    }

    private void carry(Skater skater) {
        if (pull.between(puck.position, bladeOf(skater)).length() > Stick.BREAK_DISTANCE) {
            release();
            return;
        }
        double grip = magnetism.value;
        // The fourth power spreads the useful stiffnesses over the dial; at 1 the gap closes in one frame.
        double stiffness = grip * grip * grip * grip * Tuning.FRAME_RATE;
        pull.scale(stiffness).limit(Stick.PULL_SPEED).addScaled(skater.velocity, 1);
        puck.setVelocity(pull.blend(puck.velocity, 1 - grip), puck.climb());
    }

    private Vec2 bladeOf(Skater skater) {
        blade.set(skater.position)
                .addScaled(skater.heading, Stick.CARRY_AHEAD)
                .addRightOf(skater.heading, Stick.CARRY_RIGHT);
        return Arena.keepInside(blade, 2 * Rink.PUCK_RADIUS);
    }
}
