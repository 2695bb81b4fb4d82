package dev.firn.hockey.puck;

import dev.firn.character.state.Choice;
import dev.firn.character.state.Count;
import dev.firn.character.state.Flag;
import dev.firn.character.state.Ledger;
import dev.firn.hockey.book.Entry;
import dev.firn.hockey.book.Scorebook;
import dev.firn.hockey.model.PlayType;
import dev.firn.hockey.model.Player;
import dev.firn.hockey.model.ShotKind;
import dev.firn.hockey.model.Side;
import dev.firn.hockey.skating.Roster;
import dev.firn.hockey.skating.Skater;
import dev.firn.hockey.tuning.Shooting;
import dev.firn.physics.math.Vec3;
import java.util.List;

/** Follows an attempt from the stick until it has its one outcome. */
public final class Attempts {
    /** It is over once the puck has not neared the goal line for this many frames, or has been on its way for this many. */
    private static final int RECEDING_FRAMES = 12;

    private static final int LONGEST_FRAMES = 120;

    private final Roster roster;
    private final Puck puck;
    private final Possession possession;
    private final Scorebook book;

    /** Indices, or −1: who took or tipped the attempt that is under way, and the last defender whom it met. */
    private final Count shooter;

    private final Count blocker;
    private final Flag saved;
    private final Choice<ShotKind> kind;
    private final Vec3 from;
    private final Count touch;
    private final Count frames;
    private final Count receding;
    private final List<? extends Player> goalies;

    /** The home side's goalie is first. */
    public Attempts(
            Ledger ledger,
            Roster roster,
            Puck puck,
            Possession possession,
            Scorebook book,
            List<? extends Player> goalies) {
        this.roster = roster;
        this.puck = puck;
        this.possession = possession;
        this.book = book;
        this.goalies = goalies;
        shooter = ledger.count();
        blocker = ledger.count();
        saved = ledger.flag();
        kind = ledger.choice(List.of(ShotKind.values()));
        from = ledger.vector();
        touch = ledger.count();
        frames = ledger.count();
        receding = ledger.count();
        forget();
    }

    public void forget() {
        shooter.value = -1;
    }

    public boolean isUnderWay() {
        return shooter.value >= 0;
    }

    /** Once the puck has been sent. */
    void begin(Skater skater, ShotKind how) {
        end();
        book.write(PlayType.ATTEMPT, skater).shotKind = how;
        shooter.value = skater.index();
        blocker.value = -1;
        saved.set(false);
        kind.set(how);
        from.set(puck.position);
        touch.value = possession.touches();
        frames.value = 0;
        receding.value = 0;
    }

    /** The puck met a skater's body or blade. */
    public void meet(Skater skater, boolean blade) {
        Skater taker = roster.find(shooter.value);
        if (taker == null || saved.get()) {
            return;
        }
        boolean mate = skater.side() == taker.side();
        boolean tipped = mate && blade && taker.side().direction() * puck.velocity.x > Shooting.SOFTEST / 2;
        kind.set(tipped ? ShotKind.TIP : ShotKind.DEFLECTION);
        blocker.value = mate ? -1 : skater.index();
        if (tipped) {
            shooter.value = skater.index();
            from.set(puck.position);
            possession.credit(skater);
        }
    }

    /** The goalie met it on its way in. */
    public void save() {
        saved.set(true);
    }

    /** Fills in a goal, which is the outcome of the attempt if that is the scoring side's. */
    public void score(Entry goal) {
        Skater taker = roster.find(shooter.value);
        goal.from(possession.carrier() == null ? possession.sentFrom : puck.position);
        if (taker != null && taker.side() == goal.side() && touch.value == possession.touches()) {
            goal.shotKind = kind.get();
            forget();
        }
    }

    /** Call it after each live tick. */
    public void follow() {
        Skater taker = roster.find(shooter.value);
        if (taker == null) {
            return;
        }
        receding.value = taker.side().direction() * puck.velocity.x > 0 ? 0 : receding.value + 1;
        if (touch.value != possession.touches()
                || receding.value > RECEDING_FRAMES
                || ++frames.value > LONGEST_FRAMES) {
            end();
        }
    }

    /** Writes the outcome of one that has not scored. */
    public void end() {
        Skater taker = roster.find(shooter.value);
        if (taker == null) {
            return;
        }
        Player stopper = saved.get() ? goalies.get(taker.side() == Side.HOME ? 1 : 0) : roster.find(blocker.value);
        Entry outcome = stopper == null
                ? book.write(PlayType.MISS, taker)
                : book.write(saved.get() ? PlayType.SAVE : PlayType.BLOCK, stopper);
        outcome.from(from).shotKind = kind.get();
        outcome.other = stopper == null ? null : taker;
        forget();
    }
}
