package dev.firn.hockey.rules;

import dev.firn.character.state.Choice;
import dev.firn.character.state.Count;
import dev.firn.character.state.Flag;
import dev.firn.character.state.Ledger;
import dev.firn.hockey.book.Entry;
import dev.firn.hockey.goalie.Goalie;
import dev.firn.hockey.model.Footing;
import dev.firn.hockey.model.Phase;
import dev.firn.hockey.model.PlayType;
import dev.firn.hockey.model.Rule;
import dev.firn.hockey.model.Side;
import dev.firn.hockey.puck.Possession;
import dev.firn.hockey.skating.Skater;
import dev.firn.hockey.tuning.Keeping;
import dev.firn.hockey.tuning.Officiating;
import dev.firn.hockey.tuning.Tuning;
import dev.firn.physics.Events;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** Starts and stops play. */
public final class Referee {
    private static final List<Side> SIDES = List.of(Side.values());

    /** How high the puck is held for a faceoff, in metres. */
    private static final double DROP_HEIGHT = 0.25;

    public final Clock clock;
    public final Discipline discipline;
    public final Fouls fouls;
    public final Bench bench;
    public final Shootout shootout;

    private final Sheet sheet;
    private final Set<Rule> rules;
    private final Faceoff faceoff;
    private final PuckWatch watch;
    private final PuckContacts contacts;
    private final List<GoalJudge> judges;
    private final List<Linesman> linesmen;
    private final Choice<Phase> phase;
    private final Choice<PlayType> whistle;

    /** Frames until the drop, or the end of a stoppage. */
    private final Count wait;

    /** Frames left of the draw, and whether the faceoff still has no winner. */
    private final Count draw;

    private final Flag undecided;
    private final Flag finished;

    /** Whether a side with a delayed penalty has touched the puck, and the touch that was last looked at. */
    private final Flag touchedByGuilty;

    private final Count lastTouch;

    /** The side that last iced the puck, which may not change at that whistle. */
    private final Choice<Side> iced;

    public Referee(Sheet sheet, Set<Rule> rules, int regulationFrames, int fixedAttempts) {
        this.sheet = sheet;
        this.rules = rules;
        Ledger ledger = sheet.ledger();
        clock = new Clock(ledger, regulationFrames);
        discipline = new Discipline(sheet);
        fouls = new Fouls(sheet, rules, discipline);
        bench = new Bench(sheet, discipline, fouls, rules);
        shootout = new Shootout(sheet, fixedAttempts);
        faceoff = new Faceoff(sheet);
        watch = new PuckWatch(sheet);
        judges = SIDES.stream().map(side -> new GoalJudge(sheet, side)).collect(Collectors.toList());
        linesmen = SIDES.stream().map(side -> new Linesman(sheet, side)).collect(Collectors.toList());
        contacts = new PuckContacts(sheet, judges);
        touchedByGuilty = ledger.flag();
        lastTouch = ledger.count();
        iced = ledger.choice(SIDES);
        phase = ledger.choice(List.of(Phase.values()));
        whistle = ledger.choice(List.of(PlayType.values()));
        wait = ledger.count();
        draw = ledger.count();
        undecided = ledger.flag();
        finished = ledger.flag();
    }

    public Phase phase() {
        return phase.get();
    }

    public PlayType whistle() {
        return whistle.get();
    }

    public boolean isDrawing() {
        return draw.value > 0;
    }

    /** For how many frames of the draw the puck has been down. */
    public int drawAge() {
        return Officiating.DRAW_FRAMES - draw.value;
    }

    public boolean mayCollect() {
        return phase() == Phase.PLAY && !isDrawing() && (!shootout.hasBegun() || shootout.mayCollect());
    }

    public Linesman linesman(Side side) {
        return linesmen.get(side == Side.HOME ? 0 : 1);
    }

    public boolean enforces(Rule rule) {
        return rules.contains(rule);
    }

    /** Whether a side's skaters would be offside in the zone that they attack. */
    public boolean isZoneClosed(Side side) {
        return enforces(Rule.OFFSIDE) && !linesman(side).isOpen();
    }

    /** Of the period or, in a shootout, of the attempt. */
    public double secondsLeft() {
        return (shootout.hasBegun() ? shootout.framesLeft() : clock.framesLeft()) * Tuning.FRAME_SECONDS;
    }

    /** Lines everyone up for the faceoff that has been chosen. */
    public void lineUp() {
        sheet.puck().place(faceoff.dot().x, DROP_HEIGHT, faceoff.dot().z);
        discipline.replaceEjected();
        for (int i = 0; i < SIDES.size(); i++) {
            Side side = SIDES.get(i);
            boolean pulled = sheet.roster().extraAttacker(side).isOnIce() && wantsExtraAttacker(side);
            bench.dress(side, pulled, clock.isOvertime(), whistle() != PlayType.ICING || iced.get() != side);
            faceoff.lineUp(side);
        }
        prepare();
        sheet.puck().body().setGravityScale(0);
    }

    /** Any delayed penalty is still served. */
    public void lineUpAtCentre() {
        fouls.impose();
        whistle.set(PlayType.FACEOFF);
        faceoff.chooseCentre();
        lineUp();
    }

    public void lineUpShooter() {
        shootout.lineUp();
        sheet.placeGoalie(Side.HOME);
        sheet.placeGoalie(Side.AWAY);
        prepare();
    }

    /** Makes the puck live with things as they stand. */
    public void playOn() {
        shootout.cancel();
        fouls.forgive();
        finished.set(false);
        prepare();
        start();
    }

    public void beforeTick() {
        for (int i = 0; i < SIDES.size(); i++) {
            judges.get(i).beforeTick();
            linesmen.get(i).noteTouch(discipline.isShortHanded(SIDES.get(i)));
        }
    }

    public void afterTick(Events events) {
        wait.runDown();
        draw.runDown();
        switch (phase()) {
            case FACEOFF -> {
                if (wait.value == 0) {
                    start();
                    undecided.set(!shootout.hasBegun());
                    draw.value = shootout.hasBegun() ? 0 : Officiating.DRAW_FRAMES;
                }
            }
            case PLAY -> {
                contacts.read(events, !shootout.hasBegun());
                if (shootout.hasBegun()) {
                    judgeAttempt(contacts.saved);
                } else {
                    judgePlay();
                }
            }
            case STOPPAGE -> resume();
            case OVER -> {}
        }
    }

    private void prepare() {
        sheet.possession().reset();
        sheet.attempts().forget();
        touchedByGuilty.set(false);
        watch.forget();
        for (int i = 0; i < SIDES.size(); i++) {
            judges.get(i).forget();
            linesmen.get(i).forget();
        }
        undecided.set(false);
        draw.value = 0;
        phase.set(Phase.FACEOFF);
        wait.value = (int) sheet.dice().between(Officiating.LEAST_FACEOFF_FRAMES, Officiating.MOST_FACEOFF_FRAMES);
    }

    private void start() {
        phase.set(Phase.PLAY);
        sheet.puck().body().setGravityScale(1);
    }

    private void judgeAttempt(boolean saved) {
        Skater shooter = shootout.shooter();
        boolean goal = judges.get(shooter.side() == Side.HOME ? 0 : 1).isGoal();
        sheet.attempts().forget();
        fouls.forgive();
        if (goal || shootout.hasFailed(saved) || watch.isOut()) {
            stop(sheet.book()
                    .write(goal ? PlayType.SHOOTOUT_GOAL : PlayType.SHOOTOUT_MISS, shooter)
                    .type());
            finished.set(shootout.isDecided());
        }
    }

    private void judgePlay() {
        clock.runDown();
        discipline.runDown();
        fouls.runDown();
        noteTouches();
        Skater carrier = sheet.possession().carrier();
        if (undecided.get() && carrier != null) {
            undecided.set(false);
            sheet.book().write(PlayType.FACEOFF, carrier);
        }
        for (int i = 0; i < SIDES.size() && phase() == Phase.PLAY; i++) {
            judgeSide(SIDES.get(i), judges.get(i), linesmen.get(i));
        }
        if (phase() == Phase.PLAY) {
            sheet.attempts().follow();
            judgePuck();
        }
        if (clock.framesLeft() == 0 && !finished.get()) {
            endPeriod();
        }
        Side guilty = fouls.delayedAgainst();
        if (guilty != null && phase() == Phase.STOPPAGE && !finished.get()) {
            fouls.impose();
            if (whistle() != PlayType.GOAL && whistle() != PlayType.PERIOD_END) {
                whistle.set(PlayType.PENALTY);
                faceoff.chooseEndOf(guilty);
            }
        }
    }

    /** A puck that has met a player is not iced. */
    private void noteTouches() {
        Possession possession = sheet.possession();
        Skater sender = possession.sender();
        boolean played = sender != null
                && (possession.isCarrier(sender)
                        || (lastTouch.value != possession.touches() && sender.blade.strokeFrames.value > 0));
        lastTouch.value = possession.touches();
        for (int i = 0; i < SIDES.size(); i++) {
            Side side = SIDES.get(i);
            if (contacts.metPlayerOf(side)) {
                linesman(Side.HOME).waveOffIcing();
                linesman(Side.AWAY).waveOffIcing();
            }
            boolean touched = contacts.metPlayerOf(side)
                    || (played && possession.belongsTo(side))
                    || sheet.goalie(side).hasCovered();
            touchedByGuilty.set(touchedByGuilty.get() || (touched && fouls.isDelayedAgainst(side)));
        }
    }

    private void judgeSide(Side side, GoalJudge judge, Linesman linesman) {
        boolean offside = linesman.isOffside() && enforces(Rule.OFFSIDE);
        boolean goal = judge.isGoal();
        Goalie goalie = sheet.goalie(side);
        if (offside || (goal && linesman.spoilsGoal() && enforces(Rule.OFFSIDE))) {
            call(PlayType.OFFSIDE, side);
            faceoff.chooseOutside(side);
        } else if (goal && fouls.isDelayedAgainst(side) && sheet.possession().belongsTo(side)) {
            stop(PlayType.PENALTY);
        } else if (goal) {
            judge.countShot();
            award(side);
        } else if (enforces(Rule.ICING) && linesman.isIcing()) {
            call(PlayType.ICING, side);
            iced.set(side);
            faceoff.chooseEndOf(side);
        } else if (goalie.hasCovered() && enforces(Rule.FREEZES) && isPressed(goalie)) {
            stop(sheet.book().write(PlayType.FREEZE, goalie).type());
            faceoff.chooseEndOf(side);
        } else if (goalie.hasCovered()) {
            goalie.clear();
        } else if (goalie.footing() != Footing.OFF
                && (wantsExtraAttacker(side) || mayPullSafely(side))
                && sheet.possession().belongsTo(side)
                && sheet.possession().carrier() != null) {
            goalie.leave();
            sheet.sendOn(sheet.roster().extraAttacker(side), -1);
            sheet.book().write(PlayType.GOALIE_PULLED, goalie);
        }
    }

    /** A goalie may hold the puck only with an opponent near. */
    private boolean isPressed(Goalie goalie) {
        return sheet.roster().nearest(goalie.side().opponent(), goalie.position, 0) < Keeping.PRESSED;
    }

    /** An attempt that the offenders have only touched is let run, in case it goes in. */
    private void judgePuck() {
        Possession possession = sheet.possession();
        Skater sender = possession.sender();
        boolean awaited = sheet.attempts().isUnderWay() && sender != null && !fouls.isDelayedAgainst(sender.side());
        if ((touchedByGuilty.get() && !awaited) || fouls.isFull()) {
            stop(PlayType.PENALTY);
        } else if (watch.isOut() || watch.isStuck()) {
            if (watch.isOut()
                    && sender != null
                    && contacts.isUnhindered()
                    && sender.side().direction() * possession.sentFrom.x < -Linesman.ZONE) {
                fouls.delayOfGame(sender);
            }
            call(
                    watch.isOut() ? PlayType.OUT_OF_PLAY : PlayType.STUCK,
                    possession.belongsTo(Side.AWAY) ? Side.AWAY : Side.HOME);
            faceoff.chooseNearest();
        }
    }

    private void award(Side side) {
        Possession possession = sheet.possession();
        Entry goal = sheet.book().write(PlayType.GOAL, side, possession.sender());
        goal.other = possession.belongsTo(side) ? possession.helper() : null;
        sheet.attempts().score(goal);
        if (!discipline.isShortHanded(side.opponent())) {
            fouls.washOut(side.opponent());
        }
        discipline.releaseOne(side.opponent());
        stop(PlayType.GOAL);
        faceoff.chooseCentre();
        finished.set(clock.isOvertime());
    }

    private void endPeriod() {
        call(PlayType.PERIOD_END, Side.HOME);
        faceoff.chooseCentre();
        boolean tied = sheet.book().lead(PlayType.GOAL, Side.HOME) == 0;
        finished.set(!hasAnotherPeriod() && !(tied && enforces(Rule.SHOOTOUT)));
    }

    private boolean hasAnotherPeriod() {
        boolean tied = sheet.book().lead(PlayType.GOAL, Side.HOME) == 0;
        return clock.period() < Clock.PERIODS || (!clock.isOvertime() && tied && enforces(Rule.OVERTIME));
    }

    /** The offenders cannot touch the puck during a delayed penalty, so cannot score. */
    private boolean mayPullSafely(Side side) {
        return enforces(Rule.PULLED_GOALIE)
                && fouls.delayedAgainst() == side.opponent()
                && !touchedByGuilty.get()
                && sheet.puck().depth(side) > -Linesman.ZONE;
    }

    private boolean wantsExtraAttacker(Side side) {
        int behind = -sheet.book().lead(PlayType.GOAL, side);
        return enforces(Rule.PULLED_GOALIE)
                && behind >= 1
                && behind <= 2
                && clock.isLate(behind)
                && sheet.puck().depth(side) > 0;
    }

    private void call(PlayType type, Side side) {
        stop(sheet.book()
                .write(
                        type,
                        side,
                        type == PlayType.PERIOD_END ? null : sheet.possession().sender())
                .type());
    }

    private void stop(PlayType reason) {
        sheet.attempts().end();
        phase.set(Phase.STOPPAGE);
        whistle.set(reason);
        wait.value = Officiating.STOPPAGE_FRAMES;
        draw.value = 0;
        sheet.possession().release();
    }

    private void resume() {
        if (wait.value > 0) {
            return;
        }
        if (finished.get()) {
            phase.set(Phase.OVER);
        } else if (shootout.hasBegun() || (clock.framesLeft() == 0 && !hasAnotherPeriod())) {
            lineUpShooter();
        } else {
            if (clock.framesLeft() == 0) {
                clock.nextPeriod();
                bench.restAll();
            }
            lineUp();
        }
    }
}
