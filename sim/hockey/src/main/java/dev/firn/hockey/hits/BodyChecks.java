package dev.firn.hockey.hits;

import dev.firn.character.rig.HumanBone;
import dev.firn.hockey.book.Entry;
import dev.firn.hockey.book.Scorebook;
import dev.firn.hockey.goalie.Goalie;
import dev.firn.hockey.model.PlayType;
import dev.firn.hockey.model.Player;
import dev.firn.hockey.model.Rule;
import dev.firn.hockey.puck.Possession;
import dev.firn.hockey.skating.Skater;
import dev.firn.hockey.tuning.Checking;
import dev.firn.hockey.tuning.Finishes;
import dev.firn.hockey.tuning.Handling;
import dev.firn.physics.EventType;
import dev.firn.physics.Events;
import dev.firn.physics.math.Vec3;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Judges hits between opponents, and crashes into the boards or a goalie. The capsules decide whether a hit landed and how hard, and the poses decide its kind.
 */
public final class BodyChecks {
    /** Is told of each hit that staggers or fells, and of each other foul, while the skaters are as they were before it. */
    public interface Witness {
        /** The direction is the unit vector in which the victim is sent. */
        void hit(Skater hitter, Skater victim, Entry hit, Vec3 direction);

        void foul(Rule rule, Skater offender, Player victim);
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
            if (events.type(i) != EventType.CONTACT_HIT) {
                continue;
            }
            Object first = events.bodyA(i).userObject();
            Object second = events.bodyB(i).userObject();
            events.normal(i, direction).y = 0;
            direction.normalize();
            if (first instanceof Skater skater && !(second instanceof Skater)) {
                crash(skater, second, events.speed(i));
            } else if (second instanceof Skater skater && !(first instanceof Skater)) {
                direction.negate();
                crash(skater, first, events.speed(i));
            } else if (first instanceof Skater a
                    && second instanceof Skater b
                    && a.side() != b.side()
                    && a.isUpright()
                    && b.isUpright()) {
                if (a.velocity.dot(direction) > -b.velocity.dot(direction)) {
                    land(a, b, events.speed(i));
                } else {
                    direction.negate();
                    land(b, a, events.speed(i));
                }
            }
        }
    }

    /** A trip takes the skates from under a skater, and a hook holds them back. */
    public void foul(Rule rule, Skater offender, Skater victim) {
        witness.foul(rule, offender, victim);
        if (rule == Rule.TRIPPING) {
            trip(victim);
        } else if (rule == Rule.HOOKING) {
            victim.velocity.scale(Handling.HOOKED_PACE);
            victim.body().setVelocity(victim.velocity.x, 0, victim.velocity.z);
        }
    }

    /** The direction is from the skater to what they met. One who was pushed into a goalie is not to blame. */
    private void crash(Skater skater, @Nullable Object obstacle, double speed) {
        double own = Math.min(speed, skater.velocity.dot(direction));
        if (obstacle instanceof Goalie goalie && own > Checking.SHAKING_SPEED) {
            goalie.shake();
            if (goalie.side() != skater.side() && skater.isUpright()) {
                witness.foul(Rule.GOALIE_INTERFERENCE, skater, goalie);
            }
        }
        if (own < Checking.CRASH_SPEED || !skater.isUpright()) {
            return;
        }
        Entry entry = book.write(PlayType.CRASH, skater).at(skater.position);
        entry.speed = own;
        entry.other = obstacle instanceof Goalie goalie ? goalie : null;
        if (possession.isCarrier(skater)) {
            possession.release();
        }
        skater.body().position(skater.position);
        skater.body().velocity(skater.velocity);
        Tumble tumble = tumbles.get(skater.index());
        limbs.point.set(tumble.show().world(HumanBone.CHEST).position);
        impulse.setScaled(
                direction, -Checking.CONTACT_SHARE / 2 * skater.humanoid().mass() * own);
        if (own < Checking.FELLING_CRASH_SPEED) {
            tumble.stagger(HumanBone.CHEST, impulse, limbs.point);
        } else {
            tumble.fell(HumanBone.CHEST, impulse, limbs.point);
        }
    }

    private void trip(Skater victim) {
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
        hit.at(limbs.point).speed = closing;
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
        impulse.setScaled(direction, (1 + Finishes.SKATER_BOUNCE) * share * victimMass * closing);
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
