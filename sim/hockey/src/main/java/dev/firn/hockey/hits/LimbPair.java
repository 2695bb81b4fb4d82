package dev.firn.hockey.hits;

import dev.firn.character.ragdoll.Segment;
import dev.firn.character.rig.HumanBone;
import dev.firn.character.rig.Pose;
import dev.firn.hockey.model.HitKind;
import dev.firn.hockey.tuning.Checking;
import dev.firn.physics.math.Scalars;
import dev.firn.physics.math.Vec3;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The closest pair of limbs of two posed skaters, which is what makes a hit a shoulder or a hip check. Scratch. */
final class LimbPair {
    HitKind kind = HitKind.BODY;
    HumanBone struck = HumanBone.CHEST;

    /** On the axis of the limb that was struck. */
    final Vec3 point = new Vec3();

    private final Vec3 start = new Vec3();
    private final Vec3 along = new Vec3();
    private final Vec3 otherStart = new Vec3();
    private final Vec3 otherAlong = new Vec3();
    private final Vec3 between = new Vec3();
    private final Vec3 nearest = new Vec3();

    void find(Tumble hitter, Tumble victim) {
        Pose hitting = hitter.show();
        Pose taking = victim.show();
        List<Segment> limbs = hitter.ragdoll().segments();
        List<Segment> targets = victim.ragdoll().segments();
        double least = Double.POSITIVE_INFINITY;
        for (int i = 0; i < limbs.size(); i++) {
            HitKind delivery = kindOf(limbs.get(i).bone());
            limbs.get(i).axis(hitting, start, along);
            along.sub(start);
            for (int k = 0; delivery != null && k < targets.size(); k++) {
                targets.get(k).axis(taking, otherStart, otherAlong);
                otherAlong.sub(otherStart);
                double gap = distanceBetweenAxes()
                        - limbs.get(i).radius()
                        - targets.get(k).radius();
                gap += (sticksOut(limbs.get(i).bone()) ? Checking.LIMB_HANDICAP : 0)
                        + (isTucked(targets.get(k).bone()) ? Checking.LIMB_HANDICAP : 0);
                if (gap < least) {
                    least = gap;
                    kind = delivery;
                    struck = targets.get(k).bone();
                    point.set(nearest);
                }
            }
        }
    }

    /** A skater's head leads when they lean, but nobody checks with it; nor with a hand or a foot. */
    private static @Nullable HitKind kindOf(HumanBone bone) {
        return switch (bone) {
            case CHEST, LEFT_UPPER_ARM, RIGHT_UPPER_ARM -> HitKind.SHOULDER;
            case PELVIS, LEFT_THIGH, RIGHT_THIGH -> HitKind.HIP;
            case LOWER_SPINE, UPPER_SPINE -> HitKind.BODY;
            case LEFT_FOREARM, RIGHT_FOREARM -> HitKind.ARM;
            case LEFT_SHIN, RIGHT_SHIN -> HitKind.LEG;
            default -> null;
        };
    }

    private static boolean sticksOut(HumanBone bone) {
        return bone.index() > HumanBone.HEAD.index() && bone != HumanBone.LEFT_THIGH && bone != HumanBone.RIGHT_THIGH;
    }

    /** What a skater pulls out of the way. */
    private static boolean isTucked(HumanBone bone) {
        return switch (bone) {
            case LEFT_HAND, RIGHT_HAND, LEFT_FOREARM, RIGHT_FOREARM, LEFT_FOOT, RIGHT_FOOT -> true;
            default -> false;
        };
    }

    /** Each clamped end is projected back on to the other segment, which is exact for two segments. */
    private double distanceBetweenAxes() {
        between.setDifference(start, otherStart);
        double own = along.lengthSquared();
        double other = otherAlong.lengthSquared();
        double shared = along.dot(otherAlong);
        double skew = own * other - shared * shared;
        double s = skew > 1e-12
                ? Scalars.clamp((shared * otherAlong.dot(between) - other * along.dot(between)) / skew, 0, 1)
                : 0;
        double t = Scalars.clamp((shared * s + otherAlong.dot(between)) / other, 0, 1);
        s = Scalars.clamp((shared * t - along.dot(between)) / own, 0, 1);
        nearest.set(otherStart).addScaled(otherAlong, t);
        return Math.sqrt(between.set(start).addScaled(along, s).distanceSquared(nearest));
    }
}
