package dev.firn.net;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The known inputs, and a simulation that runs ahead of them by predicting that each player repeats their last input.
 */
final class Timeline<E> {
    /** The most ticks that it runs ahead of the inputs. The rest of the slots keep the past, for a desync. */
    static final int MOST_AHEAD = 24;

    final Tape[] inputs;

    /** The fingerprint after each confirmed tick. */
    final Tape fingerprints;

    private final Simulation<E> simulation;
    private final Listener<E> listener;

    /** By slot: the inputs of the tick that starts there, and what came of them. */
    private final long[][] used;

    private final long[] outcomes = new long[Simulation.SLOTS];
    private final boolean[] endings = new boolean[Simulation.SLOTS];
    private final List<List<E>> events =
            Stream.<List<E>>generate(ArrayList::new).limit(Simulation.SLOTS).collect(Collectors.toList());
    private final Consumer<E> noter = this::note;
    private final boolean[] gone;
    private int tick;
    private boolean over;
    private long rollbacks;
    private long repeated;

    Timeline(Simulation<E> simulation, Listener<E> listener, Terms terms, int start) {
        this.simulation = simulation;
        this.listener = listener;
        inputs = new Tape[terms.players()];
        Arrays.setAll(inputs, player -> new Tape(start));
        fingerprints = new Tape(start);
        tick = start;
        over = start > 0 && simulation.isOver();
        used = new long[Simulation.SLOTS][terms.players()];
        gone = new boolean[terms.players()];
    }

    int tick() {
        return tick;
    }

    int confirmed() {
        return fingerprints.size();
    }

    /** Whether the end of the game is confirmed. */
    boolean isOver() {
        return over;
    }

    long rollbacks() {
        return rollbacks;
    }

    long repeatedTicks() {
        return repeated;
    }

    boolean mayAdvance() {
        return !over && tick - confirmed() < MOST_AHEAD;
    }

    void advance() {
        int slot = slot(tick);
        simulation.save(slot);
        for (int player = 0; player < inputs.length; player++) {
            used[slot][player] = best(player, tick);
        }
        events.get(slot).clear();
        simulation.step(used[slot], noter);
        outcomes[slot] = simulation.fingerprint();
        endings[slot] = simulation.isOver();
        tick++;
    }

    /**
     * Rolls back to the first wrong prediction and simulates again. Then it confirms the ticks whose inputs have all
     * come.
     */
    void reconcile() {
        int present = tick;
        int wrong = confirmed();
        while (wrong < present && isStillBest(wrong)) {
            wrong++;
        }
        if (wrong < present && !over) {
            rollbacks++;
            repeated += present - wrong;
            goBackTo(wrong);
            while (tick < present) {
                advance();
            }
        }
        while (!over && confirmed() < Math.min(tick, known())) {
            confirm(slot(confirmed()));
        }
        if (over && tick > confirmed()) {
            goBackTo(confirmed());
        }
    }

    /** How many ticks have all their inputs. */
    int known() {
        int least = Integer.MAX_VALUE;
        for (Tape tape : inputs) {
            least = Math.min(least, tape.size());
        }
        return least;
    }

    /** Tells the listener, and leaves the simulation as it was. */
    void reportDesync(int differing) {
        listener.desync(differing, readAt(Math.max(differing, tick - Simulation.SLOTS + 1), simulation::dump));
    }

    /** The state after the last confirmed tick. It is empty if a guest must start from the first tick instead. */
    Parcel packConfirmed() {
        if (confirmed() == 0 || !(simulation instanceof PortableSimulation<E> portable)) {
            return Parcel.EMPTY;
        }
        byte[] state = readAt(confirmed(), portable::exportState);
        Parcel parcel = state.length > Parcel.MOST_STATE_BYTES ? Parcel.EMPTY : Parcel.of(state);
        return parcel.length() > Parcel.MOST_BYTES ? Parcel.EMPTY : parcel;
    }

    private byte[] readAt(int earlier, Supplier<byte[]> reader) {
        int present = tick;
        goBackTo(earlier);
        byte[] state = reader.get();
        while (tick < present) {
            advance();
        }
        return state;
    }

    private void confirm(int slot) {
        fingerprints.add(outcomes[slot]);
        over = endings[slot];
        listener.confirmed(confirmed(), used[slot], outcomes[slot]);
        for (int i = 0; i < events.get(slot).size(); i++) {
            listener.event(confirmed(), events.get(slot).get(i));
        }
        for (int player = 0; player < gone.length; player++) {
            boolean absent = used[slot][player] == Simulation.ABSENT;
            if (absent && !gone[player]) {
                listener.left(player);
            } else if (!absent && gone[player]) {
                listener.returned(player);
            }
            gone[player] = absent;
        }
    }

    private void goBackTo(int earlier) {
        if (earlier < tick) {
            simulation.restore(slot(earlier));
            tick = earlier;
        }
    }

    private boolean isStillBest(int at) {
        for (int player = 0; player < inputs.length; player++) {
            if (used[slot(at)][player] != best(player, at)) {
                return false;
            }
        }
        return true;
    }

    private long best(int player, int at) {
        return inputs[player].latest(at);
    }

    private static int slot(int at) {
        return at % Simulation.SLOTS;
    }

    private void note(E event) {
        events.get(slot(tick)).add(event);
    }
}
