package dev.firn.viewer;

import static org.assertj.core.api.Assertions.assertThat;

import dev.firn.hockey.Match;
import dev.firn.hockey.MatchSettings;
import dev.firn.hockey.model.Rule;
import dev.firn.hockey.model.Side;
import dev.firn.viewer.hockey.MatchShow;
import dev.firn.viewer.input.Seats;
import dev.firn.viewer.sound.Speaker;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.Test;
import org.lwjgl.glfw.GLFW;

class MatchMenusTest {
    @Test
    void aNewGameAfterAShootoutIsAWholeGameWithItsRulesAndItsDial() {
        Match shootout = Match.create(
                MatchSettings.defaults().withSeed(5).withShootoutOf(3).withRule(Rule.ICING, false));
        shootout.setMagnetism(0.3);
        MatchSettings next = MatchMenus.sequelTo(shootout);

        assertThat(next.isShootout()).isFalse();
        assertThat(next.seed()).isEqualTo(6);
        assertThat(next.magnetism()).isEqualTo(0.3);
        assertThat(next.hasRule(Rule.ICING)).isFalse();
        assertThat(next.hasRule(Rule.OFFSIDE)).isTrue();
    }

    @Test
    void closingTheWindowOverAMenuAsksFirst() {
        Playback playback = new Playback(() -> new MatchShow(Match.create(MatchSettings.defaults()), Side.HOME));
        AtomicBoolean quit = new AtomicBoolean();
        MatchMenus menus = new MatchMenus(playback, new Seats(TreeMap::new), new Speaker(), () -> quit.set(true));
        menus.key(GLFW.GLFW_KEY_ESCAPE);

        menus.askToQuit();
        assertThat(quit).isFalse();
        menus.askToQuit();
        assertThat(quit).isTrue();
    }
}
