package dev.firn.hockey.hits;

import dev.firn.character.ragdoll.GetUp;
import dev.firn.character.ragdoll.Limb;
import dev.firn.character.ragdoll.Ragdoll;
import dev.firn.character.ragdoll.RagdollDef;
import dev.firn.character.ragdoll.RagdollMode;
import dev.firn.character.rig.HumanBone;
import dev.firn.character.rig.Humanoid;
import dev.firn.character.rig.Pose;
import dev.firn.character.state.Count;
import dev.firn.character.state.Ledger;
import dev.firn.hockey.model.Footing;
import dev.firn.hockey.pose.SkaterPoser;
import dev.firn.hockey.rink.Layers;
import dev.firn.hockey.skating.Skater;
import dev.firn.hockey.tuning.Checking;
import dev.firn.hockey.tuning.Finishes;
import dev.firn.hockey.tuning.Tuning;
import dev.firn.physics.Body;
import dev.firn.physics.World;
import dev.firn.physics.math.Scalars;
import dev.firn.physics.math.Transform;
import dev.firn.physics.math.Vec3;
import java.util.List;

/**
 * One skater's ragdoll. It is disabled while they skate, is powered while they stagger, and replaces the capsule while
 * they are down.
 */
public final class Tumble {
    private static final List<Limb> LIMBS = List.of(Limb.values());

    private final Skater skater;
    private final SkaterPoser poser;
    private final GetUp getUp;
    private final Ragdoll ragdoll;
    private final Count frames;
    private final Pose pose;
    private final Transform stick = new Transform();
    private final Transform spot = new Transform();
    private final Vec3 vector = new Vec3();

    public Tumble(World world, Ledger ledger, Skater skater) {
        this.skater = skater;
        Humanoid humanoid = skater.humanoid();
        poser = new SkaterPoser(humanoid);
        getUp = new GetUp(humanoid);
        frames = ledger.count();
        pose = new Pose(humanoid.skeleton());
        ragdoll = new Ragdoll(
                world,
                ledger,
                RagdollDef.of(humanoid)
                        .filter(Layers.RAGDOLLS, Layers.ICE | Layers.WALLS)
                        .friction(Finishes.JERSEY_FRICTION),
                pose);
        ragdoll.setEnabled(false);
    }

    public Ragdoll ragdoll() {
        return ragdoll;
    }

    /** Writes the pose that the skater is seen in, and where their stick is. It changes nothing in the match. */
    public Pose show(Pose out, Transform stickOut) {
        ragdoll.show(animated(out, stickOut));
        if (!skater.isUpright()) {
            poser.dangle(out, stickOut);
        }
        return out;
    }

    /** The same, into scratch that lasts until the next call. */
    Pose show() {
        return show(pose, stick);
    }

    /** Has the limbs reel from an impulse at a point, while the hips skate on. */
    void stagger(HumanBone struck, Vec3 impulse, Vec3 point) {
        takeOver();
        ragdoll.powerPinned();
        skater.setFooting(Footing.STAGGERED);
        ragdoll.segment(struck).body().applyImpulseAt(impulse.x, impulse.y, impulse.z, point.x, point.y, point.z);
    }

    /** The ragdoll starts with the skater's velocity from before the hit. Most of the impulse drives the pelvis, or it would cartwheel. */
    void fell(HumanBone struck, Vec3 impulse, Vec3 point) {
        takeOver();
        ragdoll.relax();
        skater.setFooting(Footing.DOWN);
        vector.setScaled(impulse, Checking.CONTACT_SHARE);
        ragdoll.segment(struck).body().applyImpulseAt(vector.x, vector.y, vector.z, point.x, point.y, point.z);
        vector.setScaled(impulse, 1 - Checking.CONTACT_SHARE);
        ragdoll.segment(HumanBone.PELVIS).body().applyImpulse(vector.x, vector.y, vector.z);
    }

    /** Call it before each tick. */
    public void beforeTick() {
        if (skater.footing() == Footing.STAGGERED) {
            double strength = Scalars.lerp(
                    Checking.STAGGER_STRENGTH, 1, Math.min(1, 2.0 * frames.value / Checking.STAGGER_FRAMES));
            for (int i = 0; i < LIMBS.size(); i++) {
                ragdoll.setStrength(LIMBS.get(i), strength);
            }
            animated(pose, stick).placement().position.addScaled(skater.velocity, Tuning.FRAME_SECONDS);
            ragdoll.follow(pose.resolve());
        }
    }

    /** Call it after each tick, once the skater has been read. */
    public void afterTick() {
        switch (skater.footing()) {
            case STAGGERED -> {
                if (++frames.value >= Checking.STAGGER_FRAMES) {
                    handBack(Checking.STAGGER_FADE_SECONDS);
                    skater.setFooting(Footing.UPRIGHT);
                }
            }
            case DOWN -> lie();
            case RISING -> {
                if (++frames.value >= Checking.RISE_FRAMES) {
                    skater.setFooting(Footing.UPRIGHT);
                }
            }
            case UPRIGHT, OFF -> {}
        }
    }

    /** Ends whatever they were doing, with no crossfade. */
    public void setFooting(Footing footing) {
        if (ragdoll.mode() != RagdollMode.KINEMATIC) {
            handBack(0);
        }
        ragdoll.endFade();
        skater.setFooting(footing);
    }

    private void lie() {
        Body pelvis = ragdoll.segment(HumanBone.PELVIS).body();
        pelvis.position(skater.position).y = 0;
        pelvis.velocity(skater.velocity).y = 0;
        skater.blade.locate(skater);
        if (++frames.value
                >= (skater.velocity.length() < Checking.RISE_SPEED
                        ? Checking.LEAST_DOWN_FRAMES
                        : Checking.MOST_DOWN_FRAMES)) {
            getUp.spot(ragdoll, 0, spot);
            handBack(GetUp.FADE_SHARE * Checking.RISE_FRAMES * Tuning.FRAME_SECONDS);
            vector.set(0, 0, 1).rotate(spot.rotation);
            // The skating stance has the hips behind the middle of the capsule.
            spot.position.addScaled(vector, SkaterPoser.HIPS_BEHIND);
            skater.place(spot.position.x, spot.position.z, vector.x, vector.z);
            skater.setFooting(Footing.RISING);
            frames.value = 0;
        }
    }

    private void takeOver() {
        ragdoll.place(show(), skater.velocity);
        ragdoll.setEnabled(true);
        frames.value = 0;
    }

    private void handBack(double fadeSeconds) {
        ragdoll.animate(animated(pose, stick), fadeSeconds);
        ragdoll.setEnabled(false);
    }

    private Pose animated(Pose out, Transform stickOut) {
        poser.pose(skater, out, stickOut);
        if (skater.footing() == Footing.RISING) {
            Vec3 pelvis = out.local(HumanBone.PELVIS).position;
            double behind = pelvis.z;
            getUp.apply(out, (double) frames.value / Checking.RISE_FRAMES);
            pelvis.z = behind;
            out.resolve();
        }
        return out;
    }
}
