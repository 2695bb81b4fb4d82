package dev.firn.cli;

import dev.firn.hockey.Brain;
import dev.firn.hockey.Match;
import dev.firn.hockey.model.Action;
import dev.firn.hockey.model.Intent;
import dev.firn.hockey.model.Phase;
import dev.firn.hockey.model.Player;
import dev.firn.hockey.model.Rink;
import dev.firn.physics.math.Vec3;

/** A plain bot that keeps no state and reads only the public view, so that it can work a person's controls from outside the match. */
public final class Autopilot implements Brain {
    private static final double SHOT_RANGE = 9;
    private static final double POKE_RANGE = 1.6;

    private final Vec3 at = new Vec3();
    private final Vec3 way = new Vec3();

    public Autopilot() {}

    @Override
    public void think(Match match, Player self, Intent intent) {
        self.position(at);
        double net = self.side().direction() * Rink.GOAL_LINE;
        Player carrier = match.carrier();
        match.puck().position(way);
        if (self.equals(carrier)) {
            double range = way.set(net - at.x, 0, -at.z).normalize();
            intent.action(range < SHOT_RANGE ? Action.SHOOT : Action.NONE);
        } else if (carrier != null && carrier.side() == self.side()) {
            way.set(way.x - at.x - 2 * self.side().direction(), 0, -Math.copySign(5, way.z) - at.z)
                    .limit(1);
        } else {
            double distance = way.sub(at).normalize();
            boolean contested = carrier != null || self.velocity(at).isZero();
            intent.action(
                    distance < POKE_RANGE && contested && match.phase() == Phase.PLAY ? Action.POKE : Action.NONE);
        }
        intent.move(way.x, way.z).hustle(1);
    }
}
