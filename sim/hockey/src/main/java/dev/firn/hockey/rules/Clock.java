package dev.firn.hockey.rules;

import dev.firn.character.state.Count;
import dev.firn.character.state.Ledger;
import dev.firn.hockey.tuning.Officiating;

/** Three periods and an overtime. It runs only while the puck is live. */
public final class Clock {
    public static final int PERIODS = 3;

    private final int regulation;
    private final Count period;
    private final Count left;

    public Clock(Ledger ledger, int regulationFrames) {
        regulation = regulationFrames;
        period = ledger.count();
        left = ledger.count();
        nextPeriod();
    }

    /** From 1. Overtime is the fourth. */
    public int period() {
        return period.value;
    }

    public int framesLeft() {
        return left.value;
    }

    public void set(int number, int frames) {
        period.value = number;
        left.value = frames;
    }

    void runDown() {
        left.runDown();
    }

    void nextPeriod() {
        int done = period.value++;
        left.value = Math.max(
                1,
                done < PERIODS
                        ? regulation * (done + 1) / PERIODS - regulation * done / PERIODS
                        : (int) (regulation * Officiating.OVERTIME_SHARE));
    }

    boolean isOvertime() {
        return period.value > PERIODS;
    }

    boolean isLate(int goalsBehind) {
        return period.value == PERIODS && left.value < goalsBehind * regulation * Officiating.PULL_SHARE;
    }
}
