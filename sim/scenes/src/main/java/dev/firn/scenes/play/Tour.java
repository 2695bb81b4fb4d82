package dev.firn.scenes.play;

import dev.firn.character.actor.Actor;
import dev.firn.character.actor.Controls;
import dev.firn.character.state.Count;
import dev.firn.character.state.Ledger;
import dev.firn.character.state.Real;
import dev.firn.physics.math.Vec3;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Drives the player while nobody is playing: a loop of waypoints, each with the controls to hold on the way there. */
final class Tour {
    private static final double PATIENCE_SECONDS = 12;

    private record Leg(double x, double z, Controls.@Nullable Button button) {}

    private static final List<Leg> ROUND = List.of(
            new Leg(-2, 3, null),
            new Leg(-2, 9, Controls.Button.CROUCH),
            new Leg(7, 9, null),
            new Leg(4, 3, null),
            new Leg(11, 3, null),
            new Leg(13, -3, Controls.Button.JUMP),
            new Leg(17, -4, Controls.Button.CLIMB),
            new Leg(2, -8, Controls.Button.GLIDE),
            new Leg(4, -2, null),
            new Leg(-15, 0, Controls.Button.SPRINT),
            new Leg(-4, 0, null));

    private final Count leg;
    private final Real elapsed;
    private final Vec3 way = new Vec3();

    Tour(Ledger ledger) {
        leg = ledger.count();
        elapsed = ledger.real();
    }

    void drive(Actor actor) {
        Leg next = ROUND.get(leg.value);
        actor.position(way);
        double distance = way.set(next.x() - way.x, 0, next.z() - way.z).normalize();
        actor.controls().clear().move(way.x, way.z);
        if (next.button() != null) {
            actor.controls().hold(next.button(), true);
        }
        elapsed.value += actor.tickSeconds();
        if (distance < 0.4 || elapsed.value > PATIENCE_SECONDS) {
            leg.value = (leg.value + 1) % ROUND.size();
            elapsed.value = 0;
        }
    }
}
