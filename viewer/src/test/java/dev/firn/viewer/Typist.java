package dev.firn.viewer;

import dev.firn.hockey.Match;
import dev.firn.hockey.model.Footing;
import dev.firn.hockey.model.Phase;
import dev.firn.hockey.model.Player;
import dev.firn.hockey.model.Rink;
import dev.firn.physics.math.Vec3;
import dev.firn.viewer.input.Seats;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Set;
import java.util.TreeSet;
import org.lwjgl.glfw.GLFW;

/** A person at the keys, who acts on what was on the screen a quarter of a second ago. The broadcast camera has +x to the right and +z down. */
final class Typist {
    private static final int REACTION_FRAMES = 15;
    private static final double REACTION = REACTION_FRAMES / 60.0;

    /** A key is down for at least this many frames, and then up for as long. */
    private static final int TAP_FRAMES = 8;

    private final Match match;
    private final Seats seats;
    private final Deque<Set<Integer>> onTheirWay = new ArrayDeque<>();
    private Set<Integer> down = Set.of();

    Typist(Match match, Seats seats) {
        this.match = match;
        this.seats = seats;
    }

    /** Call it before each frame. */
    void type() {
        onTheirWay.add(decide());
        Set<Integer> next = onTheirWay.size() > REACTION_FRAMES ? onTheirWay.remove() : Set.of();
        down.stream().filter(key -> !next.contains(key)).forEach(key -> seats.key(key, false));
        next.stream().filter(key -> !down.contains(key)).forEach(key -> seats.key(key, true));
        down = next;
    }

    private Set<Integer> decide() {
        Set<Integer> keys = new TreeSet<>(Set.of(GLFW.GLFW_KEY_LEFT_SHIFT));
        Player self = match.skaters().stream()
                .filter(skater -> match.lastIntent(skater.index()) != null)
                .findFirst()
                .orElse(null);
        if (self == null || match.phase() != Phase.PLAY) {
            return keys;
        }
        Vec3 at = soon(self, REACTION);
        Player carrier = match.carrier();
        Vec3 puck = match.puck().position(new Vec3());
        boolean tapping = match.frame() / TAP_FRAMES % 2 == 0;
        if (self.equals(carrier)) {
            attack(self, at, tapping, keys);
        } else {
            double lead = REACTION + Math.min(0.8, Math.sqrt(at.distanceSquared(puck)) / 10);
            steer(
                    new Vec3()
                            .set(puck)
                            .addScaled(match.puck().velocity(new Vec3()), lead)
                            .sub(at),
                    keys);
            puck.addScaled(match.puck().velocity(new Vec3()), REACTION);
            if (tapping
                    && at.distanceSquared(puck) < 4
                    && (carrier == null ? puck.y > 0.1 : carrier.side() != self.side())) {
                keys.add(GLFW.GLFW_KEY_L);
            }
        }
        return keys;
    }

    /** Makes for the slot, round whoever is in the way, and shoots from there. With someone on them far out, they pass. */
    private void attack(Player self, Vec3 at, boolean tapping, Set<Integer> keys) {
        int direction = self.side().direction();
        Vec3 way = new Vec3(direction * (Rink.GOAL_LINE - 2), 0, 0).sub(at);
        double range = way.normalize();
        double room = Double.POSITIVE_INFINITY;
        Vec3 ahead = new Vec3().set(way);
        for (Player rival : match.skaters()) {
            Vec3 to = soon(rival, REACTION).sub(at);
            double distance = to.normalize();
            if (rival.side() != self.side()
                    && rival.footing() == Footing.UPRIGHT
                    && to.dot(ahead) > 0
                    && distance < 5) {
                room = Math.min(room, distance);
                way.z -= Math.copySign(0.25 * (5 - distance), to.z - ahead.z);
            }
        }
        steer(way, keys);
        if (tapping && range < (room < 2 ? 8 : 5)) {
            keys.add(GLFW.GLFW_KEY_K);
        } else if (tapping && room < 2) {
            keys.add(GLFW.GLFW_KEY_J);
        }
    }

    private static Vec3 soon(Player player, double seconds) {
        return player.position(new Vec3()).addScaled(player.velocity(new Vec3()), seconds);
    }

    private static void steer(Vec3 way, Set<Integer> keys) {
        double least = Math.sin(Math.PI / 8) * Math.hypot(way.x, way.z);
        if (Math.abs(way.x) > least) {
            keys.add(way.x > 0 ? GLFW.GLFW_KEY_D : GLFW.GLFW_KEY_A);
        }
        if (Math.abs(way.z) > least) {
            keys.add(way.z > 0 ? GLFW.GLFW_KEY_S : GLFW.GLFW_KEY_W);
        }
    }
}
