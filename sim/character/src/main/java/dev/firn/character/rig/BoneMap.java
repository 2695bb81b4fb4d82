package dev.firn.character.rig;

import dev.firn.character.check.Check;
import dev.firn.physics.math.Quat;
import dev.firn.physics.math.Trig;
import dev.firn.physics.math.Vec3;
import java.util.Map;
import java.util.stream.IntStream;

/** Which bone of a skeleton plays each {@link HumanBone}, and how it is turned from a {@link Humanoid}'s. Immutable. */
public final class BoneMap {
    private final Skeleton skeleton;
    private final int[] bones;
    private final Quat facing = new Quat();

    /** Under the hips, level with the soles. */
    private final Vec3 floor = new Vec3();

    /** A bone's rotation times this is that of a humanoid's bone in the same posture. */
    private final Quat[] toHumanoid = new Quat[HumanBone.ALL.size()];

    private BoneMap(Skeleton skeleton, int[] bones) {
        this.skeleton = skeleton;
        this.bones = bones;
        requireChain(HumanBone.PELVIS, HumanBone.HEAD);
        for (BodySide side : BodySide.BOTH) {
            requireChain(HumanBone.PELVIS, side.upperArm(), side.forearm(), side.hand());
            requireChain(HumanBone.PELVIS, side.thigh(), side.shin(), side.foot());
        }
        Vec3 leftward = new Vec3().setDifference(rest(HumanBone.LEFT_THIGH), rest(HumanBone.RIGHT_THIGH));
        facing.setAxisAngle(0, 1, 0, Trig.atan2(-leftward.z, leftward.x));
        floor.setLerp(rest(HumanBone.LEFT_THIGH), rest(HumanBone.RIGHT_THIGH), 0.5);
        // Most models stand on y = 0. For the others, the sole is as far below the ankle as on an average leg.
        double ankle = Math.min(rest(HumanBone.LEFT_FOOT).y, rest(HumanBone.RIGHT_FOOT).y);
        floor.y = ankle > 0.02 * legLength() && ankle < 0.3 * legLength() ? 0 : ankle - 0.08 * legLength();
        for (HumanBone role : HumanBone.ALL) {
            align(role, new Quat());
        }
        for (BodySide side : BodySide.BOTH) {
            align(side.upperArm(), swing(side.upperArm(), side.forearm()));
            align(side.forearm(), swing(side.forearm(), side.hand()));
            align(side.hand(), swing(side.forearm(), side.hand()));
            align(side.thigh(), swing(side.thigh(), side.shin()));
            align(side.shin(), swing(side.shin(), side.foot()));
        }
    }

    /** That of a built-in humanoid. */
    public static BoneMap of(Humanoid humanoid) {
        return new BoneMap(
                humanoid.skeleton(), IntStream.range(0, HumanBone.ALL.size()).toArray());
    }

    /** From the names of the bones. The pelvis, the head and three bones of each limb are needed; the rest may be left out. */
    public static BoneMap of(Skeleton skeleton, Map<HumanBone, String> names) {
        int[] bones = new int[HumanBone.ALL.size()];
        for (HumanBone role : HumanBone.ALL) {
            String name = names.get(role);
            bones[role.index()] = name == null ? Skeleton.NONE : skeleton.bone(name);
        }
        return new BoneMap(skeleton, bones);
    }

    /**
     * From the names that common tools give to bones or, whatever they are called, from the shape of the skeleton at rest.
     *
     * @throws IllegalArgumentException if it has no two legs, two arms and head; name its bones then
     */
    public static BoneMap detect(Skeleton skeleton) {
        return new BoneMap(skeleton, new RoleFinder(skeleton).find());
    }

    /** Whose bones it maps. */
    public Skeleton skeleton() {
        return skeleton;
    }

    /** The bone that plays a role, or {@link Skeleton#NONE}. */
    public int bone(HumanBone role) {
        return bones[role.index()];
    }

    boolean has(HumanBone role) {
        return bone(role) != Skeleton.NONE;
    }

    Quat toHumanoid(HumanBone role) {
        return toHumanoid[role.index()];
    }

    double floorHeight() {
        return floor.y;
    }

    double legLength() {
        return Math.sqrt(rest(HumanBone.LEFT_THIGH).distanceSquared(rest(HumanBone.LEFT_SHIN)))
                + Math.sqrt(rest(HumanBone.LEFT_SHIN).distanceSquared(rest(HumanBone.LEFT_FOOT)));
    }

    /** Where a joint would rest if the skeleton stood on the origin and faced +Z. */
    Vec3 canonicalJoint(HumanBone role) {
        return new Vec3().setDifference(rest(role), floor).rotateBack(facing);
    }

    private Vec3 rest(HumanBone role) {
        return skeleton.rest(bone(role)).position;
    }

    private Quat swing(HumanBone from, HumanBone to) {
        Vec3 direction = canonicalJoint(to).sub(canonicalJoint(from));
        if (direction.normalize() == 0) {
            throw Check.bone(skeleton.name(bone(from)), "is part of a limb, but has no length");
        }
        return new Quat().setBetween(new Vec3(0, -1, 0), direction);
    }

    private void align(HumanBone role, Quat swing) {
        swing.setProduct(facing, swing);
        toHumanoid[role.index()] = has(role) ? swing.setRelative(skeleton.rest(bone(role)).rotation, swing) : swing;
    }

    private void requireChain(HumanBone... chain) {
        for (int i = 0; i < chain.length; i++) {
            if (!has(chain[i])) {
                throw Check.bone(chain[i].boneName(), "has nothing in the skeleton to play it");
            }
            if (i > 0 && !skeleton.isUnder(skeleton.parent(bone(chain[i])), bone(chain[i - 1]))) {
                throw Check.bone(
                        skeleton.name(bone(chain[i])),
                        "must hang from \"" + skeleton.name(bone(chain[i - 1])) + "\" to play " + chain[i].boneName());
            }
        }
    }
}
