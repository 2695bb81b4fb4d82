package dev.firn.character.rig;

import dev.firn.character.check.Check;
import dev.firn.physics.math.Quat;
import dev.firn.physics.math.Scalars;
import dev.firn.physics.math.Vec3;

/** Bends a limb so that its end reaches a point. The middle joint turns as a hinge. It holds scratch, so one thread at a time. */
public final class TwoBoneIk {
    private final Skeleton skeleton;
    private final int upper;
    private final int lower;
    private final int end;
    private final double upperLength;
    private final double lowerLength;

    /** From the frame whose X is the hinge and whose Y runs along the bone, to the bone's own. */
    private final Quat upperOffset;

    private final Quat lowerOffset;
    private final Vec3 line = new Vec3();
    private final Vec3 outward = new Vec3();
    private final Vec3 hinge = new Vec3();
    private final Vec3 along = new Vec3();
    private final Quat rotation = new Quat();

    /**
     * For the limb that ends in this bone, such as a foot, with its parent and that one's parent.
     *
     * @param bend which way the middle joint points when it bends from rest, in the character's frame: +Z for a knee
     */
    public TwoBoneIk(Skeleton skeleton, String endBone, Vec3 bend) {
        this.skeleton = skeleton;
        end = skeleton.bone(endBone);
        lower = skeleton.parent(end);
        upper = lower == Skeleton.NONE ? Skeleton.NONE : skeleton.parent(lower);
        if (upper == Skeleton.NONE) {
            throw Check.bone(endBone, "must have two bones above it to end a limb");
        }
        upperLength = along.setDifference(skeleton.rest(lower).position, skeleton.rest(upper).position)
                .normalize();
        upperOffset = offset(upper, bend);
        lowerLength = along.setDifference(skeleton.rest(end).position, skeleton.rest(lower).position)
                .normalize();
        lowerOffset = offset(lower, bend);
    }

    /** The length of the limb when it is straight, in metres. */
    public double reach() {
        return upperLength + lowerLength;
    }

    /**
     * Changes a resolved pose, which stays resolved. The end keeps its local rotation.
     *
     * @param target in the world; the limb points at one that it cannot reach
     * @param pole a direction in the world for the middle joint to point in
     * @return how far the end is from the target, in metres
     */
    public double solve(Pose pose, Vec3 target, Vec3 pole) {
        pose.requireOf(skeleton);
        if (!Double.isFinite(target.lengthSquared() + pole.lengthSquared())) {
            throw new IllegalArgumentException("target and pole must be finite, but were " + target + " and " + pole);
        }
        double distance = line.setDifference(target, pose.world(upper).position).normalize();
        if (distance == 0) {
            line.set(0, -1, 0);
        }
        double span = Scalars.clamp(distance, Math.abs(upperLength - lowerLength) + 1e-6 * reach(), reach());
        if (hinge.setCross(line, pole).normalize() < 1e-9) {
            hinge.setPerpendicular(line);
        }
        outward.setCross(hinge, line);
        double run = (upperLength * upperLength - lowerLength * lowerLength + span * span) / (2 * span);
        double rise = Math.sqrt(Math.max(0, upperLength * upperLength - run * run));
        aim(pose, upper, run, rise, upperOffset);
        aim(pose, lower, span - run, -rise, lowerOffset);
        pose.resolveFrom(upper);
        return Math.abs(distance - span);
    }

    private void aim(Pose pose, int bone, double run, double rise, Quat offset) {
        along.setScaled(line, run).addScaled(outward, rise).normalize();
        pose.turnTo(bone, rotation.setProduct(rotation.setAxes(hinge, along), offset));
    }

    private Quat offset(int bone, Vec3 bend) {
        if (!(hinge.setCross(along, bend).normalize() > 1e-6)) {
            throw Check.bone(skeleton.name(bone), "must have a length, and not lie along the bend " + bend);
        }
        return new Quat().setRelative(rotation.setAxes(hinge, along), skeleton.rest(bone).rotation);
    }
}
