package dev.firn.character.ragdoll;

import dev.firn.character.check.Check;
import dev.firn.character.rig.HumanBone;
import dev.firn.character.rig.Humanoid;
import dev.firn.character.rig.Pose;
import dev.firn.character.state.Choice;
import dev.firn.character.state.Flag;
import dev.firn.character.state.Ledger;
import dev.firn.physics.Body;
import dev.firn.physics.BodyType;
import dev.firn.physics.Joint;
import dev.firn.physics.World;
import dev.firn.physics.math.Transform;
import dev.firn.physics.math.Vec3;
import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * A humanoid's bodies and joints in a world. Give it a pose to {@link #follow} before each tick, and call {@link #show}
 * to draw it. Poses must be of its humanoid's skeleton, and resolved. Its state is in the world and the ledger.
 */
public final class Ragdoll {
    /** Segments this many joints apart, or fewer, would rub against each other. */
    private static final int NEIGHBOURS = 3;

    private final World world;
    private final Ledger page;
    private final RagdollDef def;
    private final List<Segment> segments;
    private final @Nullable Segment[] byBone = new Segment[HumanBone.ALL.size()];
    private final Choice<RagdollMode> mode;
    private final Flag pinned;
    private final Muscles muscles;
    private final Handoff handoff;
    private final Pose scratch;
    private final Transform place = new Transform();

    /** Adds a kinematic one to the world, in this pose. */
    public Ragdoll(World world, Ledger ledger, RagdollDef def, Pose pose) {
        pose.requireOf(def.humanoid.skeleton());
        this.world = world;
        page = ledger.page();
        this.def = def;
        Anatomy anatomy = new Anatomy(def);
        segments = anatomy.pieces().stream()
                .map(piece -> add(anatomy, piece, pose))
                .collect(Collectors.collectingAndThen(Collectors.toList(), Collections::unmodifiableList));
        separateNeighbours();
        mode = page.choice(List.of(RagdollMode.values()));
        pinned = page.flag();
        muscles = new Muscles(page, def.humanoid, segments);
        muscles.tense(false);
        handoff = new Handoff(world, page, pose.skeleton());
        scratch = new Pose(pose.skeleton()).set(pose);
    }

    /** Whose body it is. */
    public Humanoid humanoid() {
        return def.humanoid;
    }

    /** Its segments, parents first. */
    public List<Segment> segments() {
        return segments;
    }

    /** The segment that a bone has, or else the one that carries it. */
    public Segment segment(HumanBone bone) {
        Segment own = byBone[bone.index()];
        return own != null ? own : segment(bone == HumanBone.ROOT ? HumanBone.PELVIS : bone.parent());
    }

    /** The most that its strongest motors give, in N·m: 300 for 86.7 kg and 1.8 m, and in proportion to both. */
    public double greatestTorque() {
        return muscles.greatestTorque();
    }

    /** What moves it. */
    public RagdollMode mode() {
        return mode.get();
    }

    /** Makes it dynamic, with motors that pull toward the pose. It keeps its velocity. */
    public void power() {
        enter(RagdollMode.POWERED, false);
    }

    /** Like {@link #power}, but the pelvis follows the pose exactly, so that it reels from a blow and cannot fall. */
    public void powerPinned() {
        enter(RagdollMode.POWERED, true);
    }

    /** Makes it dynamic and limp. It keeps its velocity. */
    public void relax() {
        enter(RagdollMode.LIMP, false);
    }

    /**
     * Makes it kinematic without moving any bone, and crossfades from there to the poses that it is given.
     *
     * @param pose the one that it last followed, for the bones that have no segment
     */
    public void animate(Pose pose, double fadeSeconds) {
        Check.within("fadeSeconds", fadeSeconds, 0, 3600);
        handoff.begin(show(scratch.set(pose)), fadeSeconds);
        enter(RagdollMode.KINEMATIC, false);
    }

    /** Cuts short the crossfade that {@link #animate} began. */
    public void endFade() {
        handoff.cancel();
    }

    /** Sets how hard a limb's motors pull while it is powered, from 0, limp, to 1, the default. */
    public void setStrength(Limb limb, double strength) {
        muscles.setStrength(limb, Check.within("strength", strength, 0, 1), mode() == RagdollMode.POWERED);
    }

    /** Sets its target pose. A kinematic ragdoll reaches it in the next tick, and a powered one pulls toward it. */
    public void follow(Pose pose) {
        pose.requireOf(scratch.skeleton());
        if (mode() == RagdollMode.KINEMATIC) {
            handoff.mixInto(scratch.set(pose), 1);
            for (int i = 0; i < segments.size(); i++) {
                moveTo(segments.get(i), scratch);
            }
        } else if (mode() == RagdollMode.POWERED) {
            muscles.aim(pose);
            if (pinned.get()) {
                moveTo(segments.get(0), pose);
            }
        }
    }

    /** Overwrites the pose that it follows with the pose that it is really in, and returns that. */
    public Pose show(Pose pose) {
        pose.requireOf(scratch.skeleton());
        if (mode() == RagdollMode.KINEMATIC) {
            handoff.mixInto(pose, 0);
            return pose;
        }
        for (int bone = 0; bone < byBone.length; bone++) {
            Segment segment = byBone[bone];
            if (segment == null) {
                pose.resolve(bone);
            } else {
                pose.moveTo(bone, segment.read(place));
            }
        }
        return pose;
    }

    /** Teleports it into a pose, with every body moving at this velocity, and ends any crossfade. */
    public void place(Pose pose, Vec3 velocity) {
        pose.requireOf(scratch.skeleton());
        handoff.cancel();
        for (int i = 0; i < segments.size(); i++) {
            Body body = segments.get(i).body();
            Transform to = pose.world(segments.get(i).bone());
            body.setPosition(to.position.x, to.position.y, to.position.z);
            body.setRotation(to.rotation.x, to.rotation.y, to.rotation.z, to.rotation.w);
            body.setVelocity(velocity.x, velocity.y, velocity.z);
            body.setAngularVelocity(0, 0, 0);
        }
    }

    /**
     * A disabled ragdoll collides with nothing, costs nothing, and needs no pose. {@link #place} it when you enable it
     * again.
     */
    public void setEnabled(boolean enabled) {
        for (int i = 0; i < segments.size(); i++) {
            segments.get(i).body().setEnabled(enabled);
        }
    }

    /** Its own page of the ledger, for what should come and go with it. */
    public Ledger ledger() {
        return page;
    }

    /** Whether it is in its world now: it has not been removed, nor was it added after the save that was restored. */
    public boolean isValid() {
        return page.isOpen();
    }

    /** Takes its bodies and joints out of the world, and its values out of the ledger. A restore of both brings it back. */
    public void remove() {
        segments.forEach(segment -> world.remove(segment.body()));
        page.close();
    }

    private void enter(RagdollMode next, boolean pin) {
        mode.set(next);
        pinned.set(pin);
        for (int i = 0; i < segments.size(); i++) {
            Body body = segments.get(i).body();
            BodyType type = next == RagdollMode.KINEMATIC || (pin && i == 0) ? BodyType.KINEMATIC : BodyType.DYNAMIC;
            if (body.type() != type) {
                body.setType(type);
            }
            body.setAngularDamping(next == RagdollMode.LIMP ? 0.8 : 0);
        }
        muscles.tense(next == RagdollMode.POWERED);
    }

    private static void moveTo(Segment segment, Pose pose) {
        Transform to = pose.world(segment.bone());
        segment.body()
                .moveTo(
                        to.position.x,
                        to.position.y,
                        to.position.z,
                        to.rotation.x,
                        to.rotation.y,
                        to.rotation.z,
                        to.rotation.w);
    }

    private Segment add(Anatomy anatomy, Anatomy.Piece piece, Pose pose) {
        Transform at = pose.world(piece.bone());
        Body body = world.add(anatomy.body(piece)
                .at(at.position.x, at.position.y, at.position.z)
                .rotated(at.rotation.x, at.rotation.y, at.rotation.z, at.rotation.w));
        Segment parent =
                piece.bone() == HumanBone.PELVIS ? null : segment(piece.bone().parent());
        Joint joint = parent == null
                ? null
                : world.add(piece.range()
                        .joint(
                                parent.body(),
                                body,
                                def.humanoid.joint(piece.bone()).sub(def.humanoid.joint(parent.bone()))));
        Segment segment = new Segment(piece, page.keep(body), parent, joint == null ? null : page.keep(joint));
        byBone[piece.bone().index()] = segment;
        return segment;
    }

    /** The trunk's segments overlap each other and the roots of the limbs. */
    private void separateNeighbours() {
        for (Segment segment : segments) {
            boolean root = segment.parent != null && segment.parent.piece.limb() == Limb.SPINE;
            for (Segment other : segments) {
                if (root
                        && other.piece.limb() == Limb.SPINE
                        && !other.equals(segment)
                        && jointsBetween(segment, other) <= NEIGHBOURS) {
                    world.ignorePair(segment.body(), other.body());
                }
            }
        }
        world.ignorePair(
                segment(HumanBone.HEAD).body(), segment(HumanBone.CHEST).body());
    }

    private int jointsBetween(Segment a, Segment b) {
        Segment later = segments.indexOf(a) > segments.indexOf(b) ? a : b;
        return a.equals(b) || later.parent == null ? 0 : 1 + jointsBetween(later.parent, later.equals(a) ? b : a);
    }
}
