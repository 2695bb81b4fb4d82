package dev.firn.viewer.input;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import org.lwjgl.glfw.GLFW;

class SeatsTest {
    private final Map<Integer, PadState> plugged = new TreeMap<>();
    private final List<Double> rumbles = new ArrayList<>();
    private final Seats seats = new Seats(new Pads() {
        @Override
        public Map<Integer, PadState> poll() {
            return plugged;
        }

        @Override
        public void rumble(int pad, double strength, int milliseconds) {
            rumbles.add(strength);
        }
    });

    private void tilt(int pad, double x) {
        plugged.put(pad, new PadState(x, 0, 0, 0, 0, 0, Set.of()));
        seats.poll();
    }

    @Test
    void theDeviceTouchedLastWinsAndAWornStickIsNoTouch() {
        seats.key(GLFW.GLFW_KEY_A, true);
        tilt(7, 0.1);
        assertThat(seats.state(0).leftX()).isEqualTo(-1);
        tilt(7, 1);
        assertThat(seats.state(0).leftX()).isEqualTo(1);
        seats.key(GLFW.GLFW_KEY_A, true);
        seats.poll();
        assertThat(seats.state(0).leftX()).isEqualTo(-1);
    }

    @Test
    void aSecondPadJoinsWhenTouchedAndLeavesWhenUnplugged() {
        tilt(7, 1);
        tilt(9, 0);
        assertThat(seats.isPlaying(1)).isFalse();
        tilt(9, -1);
        assertThat(seats.isPlaying(1)).isTrue();
        assertThat(List.of(seats.state(0).leftX(), seats.state(1).leftX())).containsExactly(1.0, -1.0);
        plugged.remove(9);
        seats.poll();
        assertThat(seats.isPlaying(1)).isFalse();
    }

    @Test
    void aTapBetweenTwoTicksCountsOnce() {
        seats.key(GLFW.GLFW_KEY_K, true);
        seats.key(GLFW.GLFW_KEY_K, false);
        assertThat(seats.state(0).holds(PadState.Button.X)).isTrue();
        seats.endTick();
        assertThat(seats.state(0).holds(PadState.Button.X)).isFalse();
    }

    @Test
    void aHitRumblesHarderForTheVictim() {
        tilt(7, 0);
        seats.feel(0, 5, false);
        seats.feel(0, 5, true);
        assertThat(rumbles.get(0)).isPositive().isLessThan(rumbles.get(1));
    }
}
