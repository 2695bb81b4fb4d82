package dev.firn.hockey.rules;

import dev.firn.character.state.Count;
import dev.firn.character.state.Flag;
import dev.firn.hockey.model.Action;
import dev.firn.hockey.model.Footing;
import dev.firn.hockey.model.PlayType;
import dev.firn.hockey.model.Rink;
import dev.firn.hockey.model.Side;
import dev.firn.hockey.puck.Puck;
import dev.firn.hockey.rink.Arena;
import dev.firn.hockey.skating.Skater;
import dev.firn.hockey.tuning.Officiating;

/** Alternating attempts, the home side first. Each starts by picking the puck up at centre ice. */
public final class Shootout {
    private static final double RUN_UP = 4;

    /** Slower than this toward the net, in m/s, a puck that has been let go is lost. */
    private static final double DYING = 1;

    private final Sheet sheet;

    /** How many attempts there are to be; 0 for the best of three rounds, and then sudden death. */
    private final int fixedAttempts;

    private final Flag begun;
    private final Count frames;
    private final Flag released;

    Shootout(Sheet sheet, int fixedAttempts) {
        this.sheet = sheet;
        this.fixedAttempts = fixedAttempts;
        begun = sheet.ledger().flag();
        frames = sheet.ledger().count();
        released = sheet.ledger().flag();
    }

    public boolean hasBegun() {
        return begun.get();
    }

    /** Whose attempt is under way, or is next. */
    public Skater shooter() {
        int taken = attempts(Side.HOME) + attempts(Side.AWAY);
        return sheet.roster().of(taken % 2 == 0 ? Side.HOME : Side.AWAY).get(taken / 2 % sheet.roster().perTeam);
    }

    public int framesLeft() {
        return frames.value;
    }

    /** There are no rebounds. */
    public boolean mayCollect() {
        return !released.get();
    }

    void cancel() {
        begun.set(false);
    }

    void lineUp() {
        begun.set(true);
        released.set(false);
        frames.value = Officiating.ATTEMPT_FRAMES;
        Skater shooter = shooter();
        for (int i = 0; i < sheet.roster().size(); i++) {
            sheet.setFooting(sheet.roster().get(i), i == shooter.index() ? Footing.UPRIGHT : Footing.OFF);
        }
        shooter.place(-RUN_UP * shooter.side().direction(), 0, shooter.side().direction(), 0);
        sheet.puck().place(0, 0, 0);
    }

    /** Follows a frame of the attempt, and returns whether that has ended without a goal. */
    boolean hasFailed(boolean saved) {
        Skater shooter = shooter();
        Puck puck = sheet.puck();
        frames.runDown();
        released.set(released.get()
                || saved
                || (shooter.blade.strokeFrames.value > 0 && shooter.blade.stroke.get() == Action.SHOOT));
        boolean dead = released.get()
                && shooter.side().direction() * puck.velocity.x < DYING
                && puck.depth(shooter.side()) < Rink.GOAL_LINE - Rink.PUCK_RADIUS;
        boolean past = puck.depth(shooter.side()) > Rink.GOAL_LINE && !Arena.isOverNet(puck.position, 0);
        return frames.value == 0
                || dead
                || past
                || sheet.goalie(shooter.side().opponent()).hasCovered();
    }

    boolean isDecided() {
        int home = attempts(Side.HOME);
        int away = attempts(Side.AWAY);
        if (fixedAttempts > 0) {
            return home + away >= fixedAttempts;
        }
        int rounds = Math.max(Officiating.SHOOTOUT_ROUNDS, home);
        int lead = sheet.book().lead(PlayType.SHOOTOUT_GOAL, Side.HOME);
        return lead > rounds - away || -lead > rounds - home;
    }

    private int attempts(Side side) {
        return sheet.book().tally(PlayType.SHOOTOUT_GOAL, side).value
                + sheet.book().tally(PlayType.SHOOTOUT_MISS, side).value;
    }
}
