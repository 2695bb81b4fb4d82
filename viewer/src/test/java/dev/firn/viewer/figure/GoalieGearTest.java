package dev.firn.viewer.figure;

import static org.assertj.core.api.Assertions.assertThat;

import dev.firn.character.rig.HumanBone;
import dev.firn.character.rig.Pose;
import dev.firn.hockey.Match;
import dev.firn.hockey.MatchSettings;
import dev.firn.hockey.Situation;
import dev.firn.hockey.model.Player;
import dev.firn.hockey.model.Rink;
import dev.firn.hockey.model.Side;
import dev.firn.hockey.model.Stick;
import dev.firn.physics.Hits;
import dev.firn.physics.Queries;
import dev.firn.physics.QueryFilter;
import dev.firn.physics.math.Transform;
import dev.firn.physics.math.Vec3;
import dev.firn.scenes.Skin;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What is drawn of a goalie is what stops the puck. */
class GoalieGearTest {
    @ParameterizedTest
    @CsvSource({"false, 0, 0, 0", "true, 0, 0, 0", "true, 1, -0.8, 0.6", "false, 1, 0.7, 0.8", "true, 1, 0.8, 0"})
    void noDrawnVertexIsAPucksRadiusFromACollider(boolean down, double reach, double across, double lift) {
        Match match = Match.create(MatchSettings.defaults()
                .withPerTeam(1)
                .withGoalieBrain(
                        Side.AWAY,
                        ledger -> (unused, self, intent) ->
                                intent.stop(down).power(reach).handle(across).lift(lift)));
        match.arrange(new Situation().puck(Rink.GOAL_LINE - 2.8, 0, 0));
        IntStream.range(0, 40).forEach(frame -> match.step());
        Player goalie = match.goalie(Side.AWAY);
        Transform stick = new Transform();
        Pose pose = match.pose(goalie, new Pose(goalie.humanoid().skeleton()), stick);
        List<Vec3> points = new ArrayList<>();
        IntStream.rangeClosed(0, 10)
                .forEach(i -> points.add(Stick.onShaft(i / 10.0, new Vec3()).transform(stick)));
        points.add(new Vec3(0, 0, 1.5 * Stick.HALF_LENGTH).transform(stick));
        for (Skin skin : Wardrobe.goalie(goalie.humanoid(), 0, 0, 0)) {
            IntStream.range(0, skin.vertices().length / 3)
                    .forEach(vertex -> points.add(skinned(skin, vertex, goalie, pose)));
        }
        Queries queries = new Queries(match.world());
        QueryFilter gear =
                QueryFilter.SOLIDS.ignoring(goalie.body()).where((body, part) -> goalie.equals(body.userObject()));
        Hits hits = new Hits();
        assertThat(points)
                .hasSizeGreaterThan(1000)
                .filteredOn(point -> point.y > 0 && queries.overlapSphere(point, Rink.PUCK_RADIUS, gear, hits) == 0)
                .isEmpty();
    }

    private static Vec3 skinned(Skin skin, int vertex, Player goalie, Pose pose) {
        Vec3 sum = new Vec3();
        for (int at = Skin.INFLUENCES * vertex; at < Skin.INFLUENCES * (vertex + 1); at++) {
            HumanBone bone = HumanBone.ALL.get(skin.bones()[at]);
            Vec3 point = new Vec3()
                    .load(skin.vertices(), 3 * vertex)
                    .sub(goalie.humanoid().joint(bone));
            sum.addScaled(point.transform(pose.world(bone)), skin.weights()[at]);
        }
        return sum;
    }
}
