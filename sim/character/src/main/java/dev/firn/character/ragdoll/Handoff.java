package dev.firn.character.ragdoll;

import dev.firn.character.rig.HumanBone;
import dev.firn.character.rig.Pose;
import dev.firn.character.rig.Skeleton;
import dev.firn.character.state.Ledger;
import dev.firn.character.state.Real;
import dev.firn.physics.World;
import dev.firn.physics.math.Scalars;
import dev.firn.physics.math.Transform;
import dev.firn.physics.math.Vec3;

/** The pose in which a ragdoll became kinematic, and the crossfade out of it. */
final class Handoff {
    private static final int STRIDE = 7;

    private final World world;

    /** Each bone's local transform. The pelvis's is in the world, so that the character can be placed anywhere without a jump. */
    private final double[] kept;

    private final Real startTick;
    private final Real ticks;
    private final Pose from;
    private final Transform pelvis = new Transform();
    private final Vec3 lift = new Vec3();

    Handoff(World world, Ledger ledger, Skeleton skeleton) {
        this.world = world;
        kept = ledger.reals(STRIDE * skeleton.size());
        startTick = ledger.real();
        ticks = ledger.real();
        from = new Pose(skeleton);
    }

    void begin(Pose pose, double seconds) {
        for (int bone = 0; bone < HumanBone.ALL.size(); bone++) {
            Transform place = bone == HumanBone.PELVIS.index() ? pose.world(bone) : pose.local(bone);
            place.position.store(kept, STRIDE * bone);
            place.rotation.store(kept, STRIDE * bone + 3);
        }
        startTick.value = (double) world.tick();
        ticks.value = seconds * world.settings().tickRate();
    }

    void cancel() {
        ticks.value = 0;
    }

    /** Blends the kept pose into a resolved pose, with the weight that it will have so many ticks from now. */
    void mixInto(Pose pose, int ticksAhead) {
        double elapsed = (double) world.tick() + ticksAhead - startTick.value;
        if (elapsed >= ticks.value) {
            return;
        }
        recall(pose);
        double share = Scalars.smoothStep(Scalars.smoothStep(elapsed / ticks.value));
        double floor = Math.min(lowest(from), lowest(pose));
        pose.blend(from, 1 - share).resolve();
        liftOnTo(floor, pose, lift);
    }

    /** Limbs swing through arcs in a blend, and would dip under the ground that both poses rest on. */
    static Pose liftOnTo(double floor, Pose pose, Vec3 scratch) {
        scratch.set(0, Math.max(0, floor - lowest(pose)), 0).rotateBack(pose.world(HumanBone.ROOT).rotation);
        pose.local(HumanBone.PELVIS).position.add(scratch);
        return pose.resolve();
    }

    private void recall(Pose pose) {
        from.set(pose);
        for (int bone = HumanBone.PELVIS.index(); bone < HumanBone.ALL.size(); bone++) {
            Transform place = bone == HumanBone.PELVIS.index() ? pelvis : from.local(bone);
            place.position.load(kept, STRIDE * bone);
            place.rotation.load(kept, STRIDE * bone + 3);
        }
        from.moveTo(HumanBone.PELVIS.index(), pelvis).resolve();
    }

    private static double lowest(Pose pose) {
        double lowest = Double.POSITIVE_INFINITY;
        for (int bone = HumanBone.PELVIS.index(); bone < HumanBone.ALL.size(); bone++) {
            lowest = Math.min(lowest, pose.world(bone).position.y);
        }
        return lowest;
    }
}
