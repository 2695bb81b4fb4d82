package dev.firn.viewer.input;

import dev.firn.physics.math.Scalars;
import dev.firn.viewer.input.PadState.Button;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

/** Who is playing with what. The first person has the keys and the first pad, whichever was touched last; a second has the next pad. Any thread may ask what they are doing. */
public final class Seats {
    public static final int COUNT = 2;

    private static final int NONE = -1;

    private final Pads pads;
    private final int[] padOf = {NONE, NONE};
    private final boolean[] playing = new boolean[COUNT];
    private final Set<Integer> held = new TreeSet<>();

    /** Latches a key press until the next tick, so that a tap shorter than a tick is not lost. */
    private final Set<Integer> tapped = new TreeSet<>();

    private Map<Integer, PadState> states = new TreeMap<>();
    private boolean keysLast = true;
    private boolean followsPuck = true;

    public Seats(Pads pads) {
        this.pads = pads;
    }

    public synchronized void key(int key, boolean down) {
        if (down) {
            held.add(key);
            tapped.add(key);
            keysLast |= !PadState.ofKeys(other -> other == key).equals(PadState.IDLE);
        } else {
            held.remove(key);
        }
    }

    /** Reads the pads. Start takes or hands back control, and a second pad joins as soon as it is touched. It returns the buttons that went down on the first. */
    public synchronized Set<Button> poll() {
        Map<Integer, PadState> before = states;
        states = new TreeMap<>();
        pads.poll().forEach((pad, state) -> states.put(pad, state.withoutDeadZones()));
        for (int seat = 0; seat < COUNT; seat++) {
            if (!states.containsKey(padOf[seat])) {
                playing[seat] &= seat == 0;
                padOf[seat] = states.keySet().stream()
                        .filter(pad -> pad != padOf[0] && pad != padOf[1])
                        .findFirst()
                        .orElse(NONE);
            }
            PadState now = padState(seat);
            PadState then = before.getOrDefault(padOf[seat], PadState.IDLE);
            boolean touched = !now.equals(then) && !now.equals(PadState.IDLE);
            keysLast &= !(touched && seat == 0);
            playing[seat] = (now.holds(Button.START) && !then.holds(Button.START))
                    ? !playing[seat]
                    : playing[seat] || (touched && seat > 0 && !now.holds(Button.START));
        }
        PadState earlier = before.getOrDefault(padOf[0], PadState.IDLE);
        return Button.where(button -> padState(0).holds(button) && !earlier.holds(button));
    }

    /** Whether control goes with the puck, or only at a person's word. */
    public synchronized boolean followsPuck() {
        return followsPuck;
    }

    public synchronized void setFollowsPuck(boolean follows) {
        followsPuck = follows;
    }

    /** What a person is doing now. */
    public synchronized PadState state(int seat) {
        return seat == 0 && (keysLast || padOf[0] == NONE)
                ? PadState.ofKeys(key -> held.contains(key) || tapped.contains(key))
                : padState(seat);
    }

    /** Call it after each tick that read the state. */
    public synchronized void endTick() {
        tapped.clear();
    }

    public synchronized boolean isPlaying(int seat) {
        return playing[seat];
    }

    public synchronized void setPlaying(int seat, boolean plays) {
        playing[seat] = plays;
    }

    /** Shakes a person's pad for a hit, harder if they took it. */
    public synchronized void feel(int seat, double closingSpeed, boolean victim) {
        if (padOf[seat] != NONE) {
            pads.rumble(padOf[seat], Scalars.clamp(closingSpeed / 7, 0.2, 1) * (victim ? 1 : 0.45), victim ? 300 : 150);
        }
    }

    private PadState padState(int seat) {
        return states.getOrDefault(padOf[seat], PadState.IDLE);
    }
}
