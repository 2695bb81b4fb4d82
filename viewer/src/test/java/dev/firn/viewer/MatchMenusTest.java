package dev.firn.viewer;

import static org.assertj.core.api.Assertions.assertThat;

import dev.firn.hockey.Match;
import dev.firn.hockey.MatchSettings;
import dev.firn.hockey.model.Rule;
import org.junit.jupiter.api.Test;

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
}
