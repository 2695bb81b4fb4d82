package dev.firn.hockey.rules;

import dev.firn.character.rig.HumanBone;
import dev.firn.character.state.Choice;
import dev.firn.character.state.Count;
import dev.firn.hockey.book.Entry;
import dev.firn.hockey.hits.BodyChecks;
import dev.firn.hockey.math.Flat;
import dev.firn.hockey.model.HitKind;
import dev.firn.hockey.model.PlayType;
import dev.firn.hockey.model.Rink;
import dev.firn.hockey.model.Rule;
import dev.firn.hockey.model.Side;
import dev.firn.hockey.skating.Skater;
import dev.firn.hockey.tuning.Tuning.Officiating;
import dev.firn.physics.math.Vec3;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Calls minor penalties from what the hits measured, and keeps the penalty box. */
public final class Discipline implements BodyChecks.Witness {
    /**
     * A side is never more than this many skaters down, nor left with none. A further penalty starts when one of those
     * ends.
     */
    private static final int MOST_DOWN = 2;

    private final Sheet sheet;
    private final Set<Rule> rules;

    /** For each skater, the frames left to serve. */
    private final Count[] sentences;

    /** The delayed penalty: the offender's index plus one, or 0 if there is none, then the victim and the rule. */
    private final Count offender;

    private final Count victim;
    private final Choice<Rule> infraction;
    private final Vec3 point = new Vec3();

    public Discipline(Sheet sheet, Set<Rule> rules) {
        this.sheet = sheet;
        this.rules = rules;
        sentences = new Count[sheet.roster().size()];
        Arrays.setAll(sentences, i -> sheet.ledger().count());
        offender = sheet.ledger().count();
        victim = sheet.ledger().count();
        infraction = sheet.ledger().choice(List.of(Rule.values()));
    }

    @Override
    public void hit(Skater hitter, Skater struck, Entry hit, Vec3 direction) {
        if (hitter.velocity.dot(direction) < Officiating.GUILTY_SPEED) {
            return;
        }
        boolean felled = hit.type() == PlayType.KNOCKDOWN;
        boolean fairGame = sheet.possession().framesSinceHad(struck) < Officiating.FAIR_FRAMES
                || Flat.distance(struck.position, sheet.puck().position) < Officiating.FAIR_DISTANCE;
        point.set(struck.position).addScaled(direction, Officiating.BOARDING_DISTANCE);
        call(
                hit.hitKind == HitKind.ARM && (hit.isHeadShot() || (felled && hit.struck == HumanBone.CHEST)),
                Rule.ELBOWING,
                hitter,
                struck);
        call(hit.isHeadShot() && hit.hitKind != HitKind.ARM && felled, Rule.CHECK_TO_THE_HEAD, hitter, struck);
        call(hit.blindside && Rink.clearance(point.x, point.z) < 0, Rule.BOARDING, hitter, struck);
        call(felled && hitter.run.value > Officiating.CHARGING_RUN, Rule.CHARGING, hitter, struck);
        call(felled && hit.hitKind == HitKind.LEG, Rule.TRIPPING, hitter, struck);
        call(!fairGame && !sheet.possession().isCarrier(hitter), Rule.INTERFERENCE, hitter, struck);
    }

    @Override
    public void trip(Skater guilty, Skater fallen) {
        call(true, Rule.TRIPPING, guilty, fallen);
    }

    public int framesLeft(Skater skater) {
        return sentences[skater.index()].value;
    }

    public void sentence(Skater skater, int frames) {
        sentences[skater.index()].value = frames;
    }

    public boolean isShortHanded(Side side) {
        return serving(side) > serving(side.opponent());
    }

    /** The side that has a delayed penalty, which is called when it touches the puck; null if there is none. */
    public @Nullable Side delayedAgainst() {
        return offender.value == 0
                ? null
                : sheet.roster().get(offender.value - 1).side();
    }

    void forgive() {
        offender.value = 0;
    }

    /** Sends the offender off, from the next faceoff. */
    void impose() {
        Skater guilty = sheet.roster().get(offender.value - 1);
        forgive();
        Entry entry = sheet.book().write(PlayType.PENALTY, guilty);
        entry.other = sheet.roster().get(victim.value);
        entry.infraction = infraction.get();
        Skater first = nextOut(guilty.side());
        boolean full = first != null && serving(guilty.side()) >= Math.min(MOST_DOWN, sheet.roster().perTeam - 1);
        Skater server = full
                ? Objects.requireNonNull(first)
                : guilty.seat < sheet.roster().perTeam ? guilty : firstFree(guilty.side());
        sentences[server.index()].value += Officiating.PENALTY_FRAMES;
    }

    /** A goal on the power play ends the penalty that has least left. */
    void releaseOne(Side conceding) {
        Skater first = nextOut(conceding);
        if (first != null && isShortHanded(conceding)) {
            sentence(first, (framesLeft(first) - 1) / Officiating.PENALTY_FRAMES * Officiating.PENALTY_FRAMES);
        }
    }

    /** Call it for each frame of live play. */
    void runDown() {
        for (int i = 0; i < sentences.length; i++) {
            if (sentences[i].value > 0 && --sentences[i].value == 0) {
                sheet.sendOn(sheet.roster().get(i), 1);
            }
        }
    }

    private void call(boolean happened, Rule rule, Skater guilty, Skater wronged) {
        if (happened && offender.value == 0 && rules.contains(rule) && sheet.roster().perTeam > 1) {
            offender.value = guilty.index() + 1;
            victim.value = wronged.index();
            infraction.set(rule);
        }
    }

    private int serving(Side side) {
        int count = 0;
        for (int seat = 0; seat < sheet.roster().perTeam; seat++) {
            count += framesLeft(sheet.roster().of(side).get(seat)) > 0 ? 1 : 0;
        }
        return count;
    }

    private @Nullable Skater nextOut(Side side) {
        Skater next = null;
        for (int seat = 0; seat < sheet.roster().perTeam; seat++) {
            Skater skater = sheet.roster().of(side).get(seat);
            if (framesLeft(skater) > 0 && (next == null || framesLeft(skater) < framesLeft(next))) {
                next = skater;
            }
        }
        return next;
    }

    private Skater firstFree(Side side) {
        int seat = 0;
        while (framesLeft(sheet.roster().of(side).get(seat)) > 0) {
            seat++;
        }
        return sheet.roster().of(side).get(seat);
    }
}
