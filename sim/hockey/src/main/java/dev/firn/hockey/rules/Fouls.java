package dev.firn.hockey.rules;

import dev.firn.character.rig.HumanBone;
import dev.firn.character.state.Choice;
import dev.firn.character.state.Count;
import dev.firn.character.state.Flag;
import dev.firn.character.state.Ledger;
import dev.firn.hockey.book.Entry;
import dev.firn.hockey.hits.BodyChecks;
import dev.firn.hockey.math.Flat;
import dev.firn.hockey.model.HitKind;
import dev.firn.hockey.model.PlayType;
import dev.firn.hockey.model.Player;
import dev.firn.hockey.model.Rink;
import dev.firn.hockey.model.Rule;
import dev.firn.hockey.model.Side;
import dev.firn.hockey.skating.Skater;
import dev.firn.hockey.tuning.Officiating;
import dev.firn.hockey.tuning.Tuning;
import dev.firn.physics.math.Vec3;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Calls fouls from what the hits and sticks measured, and holds them until the whistle. */
public final class Fouls implements BodyChecks.Witness {
    /** The whistle goes once this many are waiting. */
    private static final int MOST_DELAYED = 4;

    /** A victim is a skater's index, or one of these. */
    private static final int GOALIE = -1;

    private static final int NOBODY = -2;

    private record Delayed(Count offender, Count victim, Choice<Rule> rule, Flag major) {}

    private final Sheet sheet;
    private final Set<Rule> rules;
    private final Discipline discipline;
    private final Delayed[] delayed = new Delayed[MOST_DELAYED];
    private final Count count;

    /** The frames for which the last offender is still committing that foul. */
    private final Count same;

    private final Vec3 point = new Vec3();

    public Fouls(Sheet sheet, Set<Rule> rules, Discipline discipline) {
        this.sheet = sheet;
        this.rules = rules;
        this.discipline = discipline;
        Ledger ledger = sheet.ledger();
        Arrays.setAll(
                delayed,
                i -> new Delayed(ledger.count(), ledger.count(), ledger.choice(List.of(Rule.values())), ledger.flag()));
        count = ledger.count();
        same = ledger.count();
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
        int victim = struck.index();
        call(
                hit.hitKind == HitKind.ARM && (hit.isHeadShot() || (felled && hit.struck == HumanBone.CHEST)),
                Rule.ELBOWING,
                hitter,
                victim,
                false);
        call(
                hit.isHeadShot() && hit.hitKind != HitKind.ARM && felled,
                Rule.CHECK_TO_THE_HEAD,
                hitter,
                victim,
                hit.blindside);
        call(
                hit.blindside && Rink.clearance(point.x, point.z) < 0,
                Rule.BOARDING,
                hitter,
                victim,
                hit.speed > Officiating.MAJOR_SPEED);
        call(felled && hitter.run.value > Officiating.CHARGING_RUN, Rule.CHARGING, hitter, victim, false);
        call(felled && hit.hitKind == HitKind.LEG, Rule.TRIPPING, hitter, victim, false);
        call(!fairGame && !sheet.possession().isCarrier(hitter), Rule.INTERFERENCE, hitter, victim, false);
    }

    @Override
    public void foul(Rule rule, Skater offender, Player victim) {
        call(true, rule, offender, victim.isGoalie() ? GOALIE : victim.index(), false);
    }

    void delayOfGame(Skater offender) {
        call(true, Rule.DELAY_OF_GAME, offender, NOBODY, false);
    }

    /** The side of the first penalty that is waiting; null if there is none. */
    public @Nullable Side delayedAgainst() {
        return count.value == 0 ? null : offenderOf(0).side();
    }

    boolean isDelayedAgainst(Side side) {
        for (int i = 0; i < count.value; i++) {
            if (offenderOf(i).side() == side) {
                return true;
            }
        }
        return false;
    }

    boolean isDelayedAgainst(Skater skater) {
        for (int i = 0; i < count.value; i++) {
            if (offenderOf(i).equals(skater)) {
                return true;
            }
        }
        return false;
    }

    boolean isFull() {
        return count.value == MOST_DELAYED;
    }

    void runDown() {
        same.runDown();
    }

    void forgive() {
        count.value = 0;
    }

    /** A goal against the offenders wipes out their first minor. */
    void washOut(Side offenders) {
        for (int i = 0; i < count.value; i++) {
            if (offenderOf(i).side() == offenders && !delayed[i].major().get()) {
                Delayed last = delayed[--count.value];
                write(
                        delayed[i],
                        last.offender().value,
                        last.victim().value,
                        last.rule().get(),
                        last.major().get());
                return;
            }
        }
    }

    /** Sends the offenders off, from the next faceoff. */
    void impose() {
        for (int i = 0; i < count.value; i++) {
            Skater guilty = offenderOf(i);
            Entry entry = sheet.book().write(PlayType.PENALTY, guilty);
            int victim = delayed[i].victim().value;
            entry.other = victim == GOALIE
                    ? sheet.goalie(guilty.side().opponent())
                    : sheet.roster().find(victim);
            entry.infraction = delayed[i].rule().get();
            entry.minutes = discipline.punish(guilty, delayed[i].major().get()) / (60 * Tuning.FRAME_RATE);
        }
        forgive();
    }

    private void call(boolean happened, Rule rule, Skater guilty, int victim, boolean major) {
        boolean repeated =
                count.value > 0 && same.value > 0 && offenderOf(count.value - 1).equals(guilty);
        if (!happened || !rules.contains(rule) || sheet.roster().perTeam == 1) {
            return;
        }
        if (repeated && major && !delayed[count.value - 1].major().get()) {
            // One act is one penalty, for the worst that it was.
            write(delayed[count.value - 1], guilty.index(), victim, rule, true);
        } else if (!repeated && !isFull()) {
            write(delayed[count.value++], guilty.index(), victim, rule, major);
            same.value = Officiating.SAME_FOUL_FRAMES;
        }
    }

    private static void write(Delayed foul, int offender, int victim, Rule rule, boolean major) {
        foul.offender().value = offender;
        foul.victim().value = victim;
        foul.rule().set(rule);
        foul.major().set(major);
    }

    private Skater offenderOf(int place) {
        return sheet.roster().get(delayed[place].offender().value);
    }
}
