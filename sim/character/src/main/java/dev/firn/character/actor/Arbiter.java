package dev.firn.character.actor;

import dev.firn.character.state.Count;
import dev.firn.character.state.Ledger;
import dev.firn.character.state.Roll;
import java.util.Comparator;
import org.jspecify.annotations.Nullable;

/** The controllers of one channel, and which of them has control. */
final class Arbiter {
    /** Highest priority first. */
    private final Roll<Controller> controllers =
            new Roll<>(Comparator.comparingInt(Controller::priority).reversed());

    private final Ledger page;

    /** The active controller's index in the list, plus one; 0 if there is none. */
    private final Count active;

    Arbiter(Ledger ledger) {
        page = ledger;
        active = ledger.count();
    }

    void add(Controller controller) {
        Controller present = active();
        page.enrol(controllers, controller);
        active.value = controllers.indexOf(present) + 1;
    }

    @Nullable
    Controller active() {
        return active.value == 0 || !page.isOpen() ? null : controllers.get(active.value - 1);
    }

    void tick() {
        for (int i = 0; i < controllers.size(); i++) {
            controllers.get(i).tick();
        }
    }

    void run() {
        int winner = 0;
        while (winner < controllers.size() && !controllers.get(winner).wantsControl()) {
            winner++;
        }
        handTo(winner == controllers.size() ? 0 : winner + 1);
        if (winner < controllers.size()) {
            controllers.get(winner).apply();
        }
    }

    private void handTo(int next) {
        if (next != active.value) {
            Controller leaving = active();
            if (leaving != null) {
                leaving.exit();
            }
            active.value = next;
            // A controller may have removed its own actor.
            if (next != 0 && page.isOpen()) {
                controllers.get(next - 1).enter();
            }
        }
    }
}
