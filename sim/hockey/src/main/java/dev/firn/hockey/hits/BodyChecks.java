package dev.firn.hockey.hits;

import dev.firn.character.rig.HumanBone;
import dev.firn.hockey.book.Entry;
import dev.firn.hockey.book.Scorebook;
import dev.firn.hockey.model.PlayType;
import dev.firn.hockey.puck.Possession;
import dev.firn.hockey.skating.Skater;
import dev.firn.hockey.tuning.Tuning.Checking;
import dev.firn.hockey.tuning.Tuning.Surfaces;
import dev.firn.physics.EventType;
import dev.firn.physics.Events;
import dev.firn.physics.math.Vec3;
import java.util.List;

/**
 * Judges hits between opponents. The capsules decide whether a hit landed and how hard, and the poses decide its kind.
 */
public final class BodyChecks {
    /** Is told of each hit that staggers or fells, and of each trip, while the skaters are as they were before it. */
    public interface Witness {
        /** The direction is the unit vector in which the victim is sent. */
        void hit(Skater hitter, Skater victim, Entry hit, Vec3 direction);

        void trip(Skater offender, Skater victim);
    }

    private final List<Tumble> tumbles;
    private final Possession possession;
    private final Scorebook book;
    private final Witness witness;
    private final LimbPair limbs = new LimbPair();
    private final Vec3 direction = new Vec3();
    private final Vec3 impulse = new Vec3();

    public BodyChecks(List<Tumble> tumbles, Possession possession, Scorebook book, Witness witness) {
        this.tumbles = tumbles;
        this.possession = possession;
        this.book = book;
        this.witness = witness;
    }

    /**
     * Call it before the skaters are read from the world, while they still have their velocities from before the
     * impact.
     */
    public void judge(Events events) {
        for (int i = 0; i < events.count(); i++) {
            if (events.type(i) == EventType.CONTACT_HIT
                    && events.bodyA(i).userObject() instanceof Skater a
                    && events.bodyB(i).userObject() instanceof Skater b
                    && a.side() != b.side()
                    && a.isUpright()
                    && b.isUpright()) {
                events.normal(i, direction).y = 0;
                direction.normalize();
                if (a.velocity.dot(direction) > -b.velocity.dot(direction)) {
                    land(a, b, events.speed(i));
                } else {
                    direction.negate();
                    land(b, a, events.speed(i));
                }
            }
        }
    }

    /** Takes the skates from under a skater. */
    public void trip(Skater offender, Skater victim) {
        witness.trip(offender, victim);
        possession.release();
        Tumble tumble = tumbles.get(victim.index());
        limbs.point.set(tumble.show().world(HumanBone.LEFT_FOOT).position);
        tumble.fell(
                HumanBone.LEFT_SHIN,
                impulse.setScaled(victim.velocity, -0.2 * victim.humanoid().mass()),
                limbs.point);
    }

    private void land(Skater hitter, Skater victim, double closing) {
        double hitterMass = hitter.humanoid().mass();
        double victimMass = victim.humanoid().mass();
        double share = hitterMass / (hitterMass + victimMass);
        boolean blindside = victim.heading.dot(direction) > Checking.BLINDSIDE_COSINE;
        double severity = 2 * share * closing * (blindside ? Checking.BLINDSIDE_WEIGHT : 1);
        if (severity < Checking.BUMP_SEVERITY) {
            return;
        }
        hitter.body().position(hitter.position);
        victim.body().position(victim.position);
        Tumble tumble = tumbles.get(victim.index());
        limbs.find(tumbles.get(hitter.index()), tumble);
        PlayType grade = severity >= Checking.KNOCKDOWN_SEVERITY
                ? PlayType.KNOCKDOWN
                : severity >= Checking.STAGGER_SEVERITY ? PlayType.STAGGER : PlayType.BUMP;
        Entry hit = book.write(grade, hitter);
        hit.other = victim;
        hit.x = limbs.point.x;
        hit.z = limbs.point.z;
        hit.speed = closing;
        hit.hitKind = limbs.kind;
        hit.struck = limbs.struck;
        hit.blindside = blindside;
        if (grade == PlayType.BUMP) {
            return;
        }
        witness.hit(hitter, victim, hit, direction);
        if (possession.isCarrier(victim)) {
            possession.release();
        }
        impulse.setScaled(direction, (1 + Surfaces.SKATER_BOUNCE) * share * victimMass * closing);
        if (grade == PlayType.KNOCKDOWN) {
            impulse.y = -Checking.DOWNWARD * impulse.length();
            tumble.fell(trunkOf(limbs.struck), impulse, limbs.point);
        } else {
            victim.body().velocity(victim.velocity);
            tumble.stagger(trunkOf(limbs.struck), impulse.scale(Checking.CONTACT_SHARE), limbs.point);
        }
    }

    /** A hand could not take a body's momentum, so a blow to a limb acts where the limb joins the trunk. */
    private static HumanBone trunkOf(HumanBone struck) {
        HumanBone bone = struck;
        while (bone.index() > HumanBone.CHEST.index()) {
            bone = bone.parent();
        }
        return bone == HumanBone.PELVIS ? HumanBone.LOWER_SPINE : bone;
    }
}
