package dev.firn.golden;

import static org.assertj.core.api.Assertions.assertThat;

import dev.firn.hockey.Match;
import dev.firn.hockey.MatchSettings;
import dev.firn.physics.Body;
import dev.firn.physics.BodyDef;
import dev.firn.physics.JointDef;
import dev.firn.physics.Shapes;
import dev.firn.physics.World;
import dev.firn.physics.WorldSettings;
import java.lang.ref.Reference;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;

/** Long use keeps a flat heap. It takes minutes, so it runs only with -Dfirn.soak=true. */
@EnabledIfSystemProperty(named = "firn.soak", matches = "true")
class SoakTest {
    private static final long SLACK_BYTES = 1 << 20;

    private static long liveBytes() {
        System.gc();
        return Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory();
    }

    /** The first tenth lets the arrays grow. */
    private static void assertFlat(long steps, Runnable step) {
        long early = 0;
        for (long done = 0; done < steps; done++) {
            step.run();
            early = done == steps / 10 ? liveBytes() : early;
        }
        try {
            assertThat(liveBytes() - early).isLessThan(SLACK_BYTES);
        } finally {
            Reference.reachabilityFence(step);
        }
    }

    @Test
    void aDayOfHockey() {
        Match match = Match.create(MatchSettings.defaults().withSeconds(MatchSettings.MAX_SECONDS));
        assertFlat((long) MatchSettings.MAX_SECONDS * Match.FRAME_RATE, match::step);
        assertThat(match.isOver()).isFalse();
    }

    @Test
    void aMillionBodiesAddedAndRemoved() {
        World world = World.create(WorldSettings.defaults());
        world.add(BodyDef.fixed(Shapes.box(60, 0.5, 5)).at(0, -0.5, 0));
        List<Body> alive = new ArrayList<>();
        assertFlat(50_000, () -> {
            alive.forEach(world::remove);
            alive.clear();
            for (int i = 0; i < 20; i++) {
                alive.add(world.add(BodyDef.dynamic(Shapes.box(0.5, 0.5, 0.5)).at(i, 0.5, 0)));
            }
            world.add(JointDef.ball(alive.get(0), alive.get(1)).at(0.5, 0.5, 0));
            world.step();
        });
    }
}
