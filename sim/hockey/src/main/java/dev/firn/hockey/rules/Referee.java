package dev.firn.hockey.rules;

import dev.firn.hockey.goalie.Goalie;
import dev.firn.hockey.math.Vec2;
import dev.firn.hockey.model.Phase;
import dev.firn.hockey.model.Piece;
import dev.firn.hockey.model.Rink;
import dev.firn.hockey.model.Side;
import dev.firn.hockey.model.Whistle;
import dev.firn.hockey.puck.Possession;
import dev.firn.hockey.puck.Puck;
import dev.firn.hockey.state.Choice;
import dev.firn.hockey.state.Count;
import dev.firn.hockey.state.Ledger;
import dev.firn.hockey.tuning.Tuning.Officiating;
import dev.firn.physics.Body;
import dev.firn.physics.EventType;
import dev.firn.physics.Events;
import java.util.List;

/** Starts and stops play, and keeps the score. It only watches: nothing here changes where a live puck goes. */
public final class Referee {
    private final Puck puck;
    private final Possession possession;
    private final List<Goalie> goalies;
    private final Faceoff faceoff;
    private final GoalJudge homeJudge;
    private final GoalJudge awayJudge;
    private final Choice<Phase> phase;
    private final Choice<Whistle> whistle;

    /** Frames left of a stoppage or faceoff. */
    private final Count pause;

    /** The spot that the puck has stayed near, and for how many frames. */
    private final Vec2 anchor;

    private final Count anchored;

    /** Lines the sides up at centre ice. */
    public Referee(Ledger ledger, Puck puck, Possession possession, List<Goalie> goalies, Faceoff faceoff) {
        this.puck = puck;
        this.possession = possession;
        this.goalies = goalies;
        this.faceoff = faceoff;
        homeJudge = new GoalJudge(ledger, Side.HOME, puck);
        awayJudge = new GoalJudge(ledger, Side.AWAY, puck);
        phase = ledger.choice(List.of(Phase.values()));
        whistle = ledger.choice(List.of(Whistle.values()));
        pause = ledger.count();
        anchor = ledger.vector();
        anchored = ledger.count();
        lineUp();
    }

    public Phase phase() {
        return phase.get();
    }

    public Whistle whistle() {
        return whistle.get();
    }

    public int goals(Side side) {
        return judge(side).goals();
    }

    public int shots(Side side) {
        return judge(side).shots();
    }

    /** Notes where the puck starts the tick, once the sticks have acted. */
    public void beforeTick() {
        homeJudge.beforeTick();
        awayJudge.beforeTick();
    }

    /** Rules on the tick, once the puck has been sensed again. */
    public void afterTick(Events events) {
        pause.runDown();
        if (phase() == Phase.PLAY) {
            noteSaves(events);
            watchPlay();
        } else if (pause.value == 0 && phase() == Phase.STOPPAGE) {
            lineUp();
        } else if (pause.value == 0) {
            phase.set(Phase.PLAY);
            faceoff.drop();
        }
    }

    private void noteSaves(Events events) {
        for (int i = 0; i < events.count(); i++) {
            if (events.type(i) == EventType.CONTACT_HIT) {
                noteSave(events.bodyA(i), events.bodyB(i));
                noteSave(events.bodyB(i), events.bodyA(i));
            }
        }
    }

    private void noteSave(Body saver, Body saved) {
        if (saver.userObject() instanceof Goalie goalie && saved.userObject() == Piece.PUCK) {
            judge(goalie.side().opponent()).save(possession.touches());
        }
    }

    private void watchPlay() {
        if (puck.position.distance(anchor) > Officiating.STUCK_RADIUS) {
            anchor.set(puck.position);
            anchored.value = 0;
        }
        anchored.value++;
        if (homeJudge.scored(possession.touches()) || awayJudge.scored(possession.touches())) {
            stop(Whistle.GOAL);
        } else if (Rink.clearance(puck.position.x, puck.position.z) < -Rink.PUCK_RADIUS) {
            stop(Whistle.OUT_OF_PLAY);
        } else if (isCovered()) {
            stop(Whistle.COVERED);
        } else if (anchored.value > Officiating.STUCK_FRAMES) {
            stop(Whistle.STUCK);
        }
    }

    private boolean isCovered() {
        boolean covered = false;
        for (int i = 0; i < goalies.size(); i++) {
            covered |= goalies.get(i).hasCovered();
        }
        return covered;
    }

    private void stop(Whistle reason) {
        phase.set(Phase.STOPPAGE);
        whistle.set(reason);
        pause.value = Officiating.STOPPAGE_FRAMES;
        possession.release();
        if (reason == Whistle.GOAL) {
            faceoff.chooseCentre();
        } else {
            faceoff.chooseNearPuck();
        }
    }

    private void lineUp() {
        phase.set(Phase.FACEOFF);
        pause.value = Officiating.FACEOFF_FRAMES;
        anchored.value = 0;
        faceoff.lineUp();
    }

    private GoalJudge judge(Side attacker) {
        return attacker == Side.HOME ? homeJudge : awayJudge;
    }
}
