package dev.firn.hockey.skating;

import dev.firn.character.state.Count;
import dev.firn.character.state.Ledger;
import dev.firn.hockey.tuning.Endurance;
import dev.firn.hockey.tuning.Tuning;
import dev.firn.physics.math.Scalars;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** The players who share one place among the skaters, and which of them is on. */
public final class Shift {
    private static final List<Integer> FIRST_NUMBERS =
            List.of(19, 17, 88, 4, 7, 12, 21, 27, 44, 55, 9, 11, 14, 16, 22, 24, 26, 28, 33, 40, 91);
    private static final List<Integer> GOALIES_NUMBERS = List.of(31, 35);
    private static final int[] OTHER_NUMBERS = IntStream.range(2, 100)
            .filter(number -> !FIRST_NUMBERS.contains(number) && !GOALIES_NUMBERS.contains(number))
            .toArray();

    /** The energy of one who has been ejected. */
    private static final double GONE = -1;

    private final int seat;
    private final Count line;
    private final double[] energies;
    private final Count[] fouls;
    private final Count[] majors;

    Shift(Ledger ledger, int seat, int lines) {
        this.seat = seat;
        line = ledger.count();
        energies = ledger.reals(lines);
        fouls = new Count[lines];
        majors = new Count[lines];
        Arrays.fill(energies, 1);
        Arrays.setAll(fouls, i -> ledger.count());
        Arrays.setAll(majors, i -> ledger.count());
    }

    int number() {
        return line.value == 0
                ? FIRST_NUMBERS.get(seat)
                : OTHER_NUMBERS[seat + FIRST_NUMBERS.size() * (line.value - 1)];
    }

    public double energy() {
        return energies[line.value];
    }

    /** The share of their pace that is left. */
    public double pace() {
        return Scalars.lerp(Endurance.SPENT_PACE, 1, Scalars.ramp(energy(), 0, Endurance.FADING));
    }

    /** For a frame of play, at an effort from 0 to 1. All rest if nobody is on the ice. */
    public void play(boolean onIce, double effort) {
        double drain = Scalars.lerp(1 / Endurance.GLIDING_SECONDS, 1 / Endurance.SPRINTING_SECONDS, effort);
        for (int i = 0; i < energies.length; i++) {
            if (energies[i] != GONE) {
                double rate = onIce && i == line.value ? -drain : 1 / Endurance.RESTING_SECONDS;
                energies[i] = Scalars.clamp(energies[i] + rate * Tuning.FRAME_SECONDS, 0, 1);
            }
        }
    }

    /** Rests all who are still in the game, as between periods. */
    public void rest() {
        for (int i = 0; i < energies.length; i++) {
            energies[i] = energies[i] == GONE ? GONE : 1;
        }
    }

    /** Puts on the most rested, and returns true, if they have more energy than the one who is on. */
    public boolean change() {
        int was = line.value;
        for (int i = 1; i < energies.length; i++) {
            int next = (was + i) % energies.length;
            line.value = energies[next] > energy() ? next : line.value;
        }
        return line.value != was;
    }

    /** The penalties of the one who is on, and how many of those were majors. */
    public Count fouls() {
        return fouls[line.value];
    }

    public Count majors() {
        return majors[line.value];
    }

    /** Whether anybody else is left for the place. */
    public boolean hasSubstitute() {
        for (int i = 0; i < energies.length; i++) {
            if (i != line.value && energies[i] != GONE) {
                return true;
            }
        }
        return false;
    }

    /** Takes the one who is on out of the game. They {@link #hasSubstitute}. */
    public void eject() {
        energies[line.value] = GONE;
        change();
    }
}
