package dev.firn.character.rig;

import dev.firn.physics.math.Quat;
import dev.firn.physics.math.Vec3;
import java.util.Arrays;

/**
 * Copies a posture between humanoid skeletons with different names, proportions, bone axes and rest poses. Limbs point the same
 * way, and the hips move in proportion to the legs. It holds scratch, so one thread at a time.
 */
public final class Retargeter {
    private final BoneMap from;
    private final BoneMap to;

    /** For each bone of the target, the bone that it follows, and how it is turned from that one. */
    private final int[] sources;

    private final Quat[] offsets;
    private final double scale;
    private final Quat rotation = new Quat();
    private final Vec3 wanted = new Vec3();
    private final Vec3 hips = new Vec3();

    /** One that goes from the first skeleton to the second. */
    public Retargeter(BoneMap from, BoneMap to) {
        this.from = from;
        this.to = to;
        scale = to.legLength() / from.legLength();
        sources = new int[to.skeleton().size()];
        offsets = new Quat[sources.length];
        Arrays.fill(sources, Skeleton.NONE);
        for (HumanBone role : HumanBone.ALL) {
            if (role != HumanBone.ROOT && to.has(role)) {
                HumanBone source = role;
                while (!from.has(source)) {
                    source = source.parent();
                }
                sources[to.bone(role)] = from.bone(source);
                Quat back = new Quat().set(to.toHumanoid(role)).invert();
                offsets[to.bone(role)] = back.setProduct(from.toHumanoid(source), back);
            }
        }
    }

    /** The skeleton that it reads. */
    public Skeleton source() {
        return from.skeleton();
    }

    /** The skeleton that it writes. */
    public Skeleton target() {
        return to.skeleton();
    }

    /** Writes a resolved pose's posture and placement into a pose of the other skeleton, and resolves that. */
    public void apply(Pose source, Pose target) {
        source.requireOf(source());
        target.requireOf(target());
        target.reset().placement().set(source.placement());
        for (int bone = 0; bone < sources.length; bone++) {
            if (sources[bone] == Skeleton.NONE) {
                target.resolve(bone);
            } else {
                target.turnTo(bone, rotation.setProduct(source.world(sources[bone]).rotation, offsets[bone]));
            }
        }
        betweenHips(source, from, wanted).transformBack(source.placement());
        wanted.set(wanted.x, wanted.y - from.floorHeight(), wanted.z)
                .scale(scale)
                .transform(target.placement());
        int pelvis = to.bone(HumanBone.PELVIS);
        wanted.sub(betweenHips(target, to, hips)).rotateBack(target.parentWorld(pelvis).rotation);
        target.local(pelvis).position.add(wanted);
        target.resolve();
    }

    private static Vec3 betweenHips(Pose pose, BoneMap map, Vec3 out) {
        return out.setLerp(
                pose.world(map.bone(HumanBone.LEFT_THIGH)).position,
                pose.world(map.bone(HumanBone.RIGHT_THIGH)).position,
                0.5);
    }
}
