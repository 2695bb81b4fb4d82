package dev.firn.hockey.goalie;

import dev.firn.character.state.Count;
import dev.firn.character.state.Ledger;
import dev.firn.character.state.Real;
import dev.firn.hockey.tuning.Keeping;
import dev.firn.hockey.tuning.Tuning;
import dev.firn.physics.math.Scalars;
import dev.firn.physics.math.Vec3;
import org.jspecify.annotations.Nullable;

/** How a goalie holds their body, in their own frame: x is to their left, and z in front. */
public final class GoalieStance {
    /** How far to its left the blocker holds the middle of the blade. */
    private static final double BLADE_ASIDE = 0.5;

    /** From 0, ready, to 1, the butterfly. */
    public final Real drop;

    /** From 0 to 1, with the glove on the puck; and likewise with the stick thrust out. */
    public final Real cover;

    public final Real poke;

    /** Of that thrust, in radians to the left. */
    public final Real pokeBearing;

    /** How far a pad is kicked out, from −1, the right one, to 1. */
    public final Real kick;

    /** The left hand and the right. */
    public final Vec3 glove;

    public final Vec3 blocker;

    /** For how many frames the glove has been on its way to a save. */
    final Count gloveFrames;

    private final Vec3 wanted = new Vec3();

    GoalieStance(Ledger ledger) {
        drop = ledger.real();
        cover = ledger.real();
        poke = ledger.real();
        pokeBearing = ledger.real();
        kick = ledger.real();
        glove = ledger.vector();
        blocker = ledger.vector();
        gloveFrames = ledger.count();
    }

    void stand() {
        drop.value = 0;
        cover.value = 0;
        poke.value = 0;
        kick.value = 0;
        gloveFrames.value = 0;
        restingHand(1, glove);
        restingHand(-1, blocker);
    }

    /** Moves for a frame. A save at a low target is made with the stick and a pad, and at any other with the nearer hand. */
    void move(boolean down, boolean covering, boolean poking, @Nullable Vec3 target) {
        ease(drop, down ? 1 : 0, down ? Keeping.DROP_SECONDS : Keeping.STAND_SECONDS);
        ease(cover, covering ? 1 : 0, Keeping.DROP_SECONDS);
        ease(poke, poking ? 1 : 0, Keeping.POKE_SECONDS);
        boolean low = target != null && !covering && target.y < Keeping.STICK_HEIGHT;
        ease(kick, target != null && low ? Scalars.clamp(target.x / 0.7, -1, 1) : 0, Keeping.DROP_SECONDS);
        boolean gloved = target != null && !low && (covering || target.x > 0);
        gloveFrames.value = gloved ? gloveFrames.value + 1 : 0;
        moveHand(glove, target != null && gloved ? withinReach(target) : restingHand(1, wanted));
        restingHand(-1, wanted);
        if (poking) {
            wanted.set(-0.2, 0.6, 0.55);
        } else if (target != null && low) {
            wanted.x = Scalars.clamp(target.x - BLADE_ASIDE, -0.7, -0.1);
        } else if (target != null && !gloved) {
            withinReach(target);
        }
        moveHand(blocker, wanted);
    }

    private Vec3 withinReach(Vec3 target) {
        double shoulders = Scalars.lerp(Keeping.READY_HEIGHT, Keeping.BUTTERFLY_HEIGHT, drop.value) - 0.4 * cover.value;
        wanted.set(target.x, target.y - shoulders, target.z).limit(Keeping.HAND_REACH);
        wanted.y = Math.max(0.25, wanted.y + shoulders);
        return wanted;
    }

    private static void moveHand(Vec3 hand, Vec3 to) {
        hand.add(to.sub(hand).limit(Keeping.HAND_SPEED * Tuning.FRAME_SECONDS));
    }

    private Vec3 restingHand(int sign, Vec3 out) {
        return out.set(
                sign * Scalars.lerp(0.44, 0.46, drop.value),
                Scalars.lerp(0.76, 0.53, drop.value),
                Scalars.lerp(0.22, 0.12, drop.value));
    }

    private static void ease(Real share, double target, double seconds) {
        share.value = Scalars.approach(share.value, target, Tuning.FRAME_SECONDS / seconds);
    }
}
