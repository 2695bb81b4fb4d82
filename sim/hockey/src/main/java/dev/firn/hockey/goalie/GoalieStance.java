package dev.firn.hockey.goalie;

import dev.firn.character.state.Ledger;
import dev.firn.character.state.Real;
import dev.firn.hockey.tuning.Tuning;
import dev.firn.hockey.tuning.Tuning.Keeping;
import dev.firn.physics.math.Scalars;
import dev.firn.physics.math.Transform;
import dev.firn.physics.math.Trig;
import dev.firn.physics.math.Vec3;
import org.jspecify.annotations.Nullable;

/** How a goalie holds their body, in their own frame: x is to their left, and z in front. */
public final class GoalieStance {
    /** From 0, ready, to 1, the butterfly. */
    public final Real drop;

    /** From 0 to 1, with the glove on the puck. */
    public final Real cover;

    /** The left hand and the right. */
    public final Vec3 glove;

    public final Vec3 blocker;
    private final Vec3 wanted = new Vec3();

    GoalieStance(Ledger ledger) {
        drop = ledger.real();
        cover = ledger.real();
        glove = ledger.vector();
        blocker = ledger.vector();
    }

    void stand() {
        drop.value = 0;
        cover.value = 0;
        restingHand(1, glove);
        restingHand(-1, blocker);
    }

    /** Moves for a frame. The nearer hand goes to the target, if there is one. */
    void move(boolean down, boolean covering, @Nullable Vec3 target) {
        drop.value = Scalars.approach(
                drop.value, down ? 1 : 0, Tuning.FRAME_SECONDS / (down ? Keeping.DROP_SECONDS : Keeping.STAND_SECONDS));
        cover.value = Scalars.approach(cover.value, covering ? 1 : 0, Tuning.FRAME_SECONDS / Keeping.DROP_SECONDS);
        moveHand(1, glove, target != null && (covering || target.x > 0) ? target : null);
        moveHand(-1, blocker, target != null && !covering && target.x <= 0 ? target : null);
    }

    double chestHeight() {
        return Scalars.lerp(Keeping.READY_HEIGHT, Keeping.BUTTERFLY_HEIGHT, drop.value);
    }

    /**
     * Writes a pad's pose. The pads stand nearly upright with a gap between them, and swing down flat on the ice to
     * close it.
     */
    void pad(int sign, Transform out) {
        double share = drop.value;
        double roll = Scalars.lerp(0.25, Math.PI / 2, share);
        double halfLength = Keeping.PAD_LENGTH / 2;
        out.position.set(
                sign * Scalars.lerp(0.3, halfLength, share),
                halfLength * Trig.cos(roll) + Keeping.PAD_WIDTH / 2 * share - 0.03,
                0.05);
        out.rotation.setAxisAngle(0, 0, 1, sign * roll);
    }

    private void moveHand(int sign, Vec3 hand, @Nullable Vec3 target) {
        if (target == null) {
            restingHand(sign, wanted);
        } else {
            wanted.set(target.x, target.y - chestHeight() - 0.15, target.z).limit(Keeping.HAND_REACH);
            wanted.y = Math.max(Keeping.HAND_RADIUS + 0.1, wanted.y + chestHeight() + 0.15);
        }
        hand.add(wanted.sub(hand).limit(Keeping.HAND_SPEED * Tuning.FRAME_SECONDS));
    }

    private void restingHand(int sign, Vec3 out) {
        out.set(sign * 0.44, Scalars.lerp(0.8, 0.55, drop.value), 0.2);
    }
}
