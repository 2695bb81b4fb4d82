package dev.firn.hockey.control;

import dev.firn.hockey.Match;
import dev.firn.hockey.math.Flat;
import dev.firn.hockey.model.Footing;
import dev.firn.hockey.model.Phase;
import dev.firn.hockey.model.Player;
import dev.firn.hockey.model.Side;
import dev.firn.physics.math.Vec3;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Chooses the skater that a person plays. */
final class Switcher {
    /** Nearness is to where the puck will be in this many seconds. */
    private static final double FORESIGHT = 0.4;

    /** A press within this many frames of the last goes on to the next nearest. */
    private static final int REPEAT_FRAMES = 40;

    /** Following a puck that the side does not have, control goes to one who is this many metres nearer, but not within this many frames of a switch. */
    private static final double NEARER = 6;

    private static final int SETTLING_FRAMES = 75;

    private final Side side;
    private final List<Player> passedOver = new ArrayList<>();
    private @Nullable Player present;
    private int sinceSwitch = SETTLING_FRAMES;

    Switcher(Side side, @Nullable Player first) {
        this.side = side;
        present = first;
    }

    void give(Player skater) {
        sinceSwitch = skater.equals(present) ? sinceSwitch : 0;
        present = skater;
    }

    /** Call it once a frame. It returns null while none of those that it may take is on the ice. */
    @Nullable
    Player choose(Match match, boolean pressed, boolean following, Predicate<Player> free) {
        Vec3 puck = match.puck().position(new Vec3()).addScaled(match.puck().velocity(new Vec3()), FORESIGHT);
        ToDoubleFunction<Player> distance = skater -> Flat.distance(skater.position(new Vec3()), puck);
        // In a shootout alone, a person takes every attempt that is left to them.
        List<Player> nearest = match.skaters().stream()
                .filter(skater -> skater.side() == side || match.settings().isShootout())
                .filter(skater -> skater.footing() != Footing.OFF && free.test(skater))
                .sorted(Comparator.comparingDouble(distance))
                .collect(Collectors.toList());
        sinceSwitch = Math.min(SETTLING_FRAMES, sinceSwitch + 1);
        Player carrier = match.carrier();
        Player own = present;
        if (nearest.isEmpty()) {
            return null;
        } else if (own == null || !nearest.contains(own)) {
            give(nearest.get(0));
        } else if (following && carrier != null && nearest.contains(carrier)) {
            give(carrier);
        } else if (pressed) {
            giveNext(own, nearest);
        } else if (following
                && sinceSwitch == SETTLING_FRAMES
                && (match.phase() == Phase.FACEOFF
                        || distance.applyAsDouble(own) > distance.applyAsDouble(nearest.get(0)) + NEARER)) {
            present = nearest.get(0);
            sinceSwitch = match.phase() == Phase.FACEOFF ? sinceSwitch : 0;
        }
        return present;
    }

    private void giveNext(Player own, List<Player> nearest) {
        passedOver.add(own);
        if (sinceSwitch > REPEAT_FRAMES || passedOver.containsAll(nearest)) {
            passedOver.retainAll(List.of(own));
        }
        nearest.stream()
                .filter(skater -> !passedOver.contains(skater))
                .findFirst()
                .ifPresent(this::give);
    }
}
