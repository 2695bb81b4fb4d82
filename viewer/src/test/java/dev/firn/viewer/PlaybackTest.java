package dev.firn.viewer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.firn.physics.BodyDef;
import dev.firn.physics.Shapes;
import dev.firn.physics.Snapshot;
import dev.firn.physics.World;
import dev.firn.viewer.show.Show;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PlaybackTest {
    private static final double TICK = 1 / 60.0;

    private final Playback playback = new Playback(() -> Stage.of(BodyDef.dynamic(Shapes.sphere(1))));

    private long tick() {
        return playback.show().world().tick();
    }

    private double shownTime() {
        return tick() - 1 + playback.blend();
    }

    @ParameterizedTest
    @ValueSource(ints = {24, 60, 144})
    void aSecondIsSixtyTicksAtAnyFrameRate(int framesPerSecond) {
        for (int frame = 0; frame < framesPerSecond; frame++) {
            playback.advance(1.0 / framesPerSecond);
        }

        assertThat(tick()).isEqualTo(60);
    }

    @Test
    void theTimeLeftOverIsTheBlend() {
        playback.advance(2.25 * TICK);

        assertThat(tick()).isEqualTo(2);
        assertThat(playback.blend()).isCloseTo(0.25, within(1e-9));
    }

    @Test
    void aStallIsNotCaughtUp() {
        playback.advance(30);

        assertThat(tick()).isEqualTo(6);
    }

    @Test
    void thePictureNeverGoesBackAcrossAPause() {
        playback.advance(2.25 * TICK);
        playback.togglePause();
        playback.advance(1);
        assertThat(shownTime()).isEqualTo(2);

        playback.togglePause();
        playback.advance(0.25 * TICK);
        assertThat(shownTime()).isEqualTo(2);
        playback.advance(TICK);
        assertThat(shownTime()).isCloseTo(2.5, within(1e-9));
    }

    @Test
    void scrubbingNeverReturnsToAFutureThatWasPlayedOver() {
        Show show = playback.show();
        History history = new History(show);
        for (int pass = 0; pass < 2; pass++) {
            history.seek(29L * pass);
            show.world().bodies().get(0).setVelocity(pass, 0, 0);
            while (tick() < 30) {
                show.step();
                history.note();
            }
        }
        long played = show.world().fingerprint();
        show.step();
        history.seek(30);
        assertThat(show.world().fingerprint()).isEqualTo(played);
    }

    @Test
    void aGripThatScrubbingBringsBackIsLetGo() {
        World world = playback.show().world();
        Vector3d eye = new Vector3d(0, 0, 5);
        Vector3d ray = new Vector3d(0, 0, -1);
        MouseTool mouse = new MouseTool();
        mouse.grab(world, eye, ray);
        Snapshot held = world.snapshot();
        mouse.letGo();
        world.restore(held);
        assertThat(world.jointCount()).isOne();
        mouse.moveTo(eye, ray);
        assertThat(world.jointCount()).isZero();
    }
}
