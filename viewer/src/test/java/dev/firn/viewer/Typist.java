package dev.firn.viewer;

import dev.firn.hockey.Match;
import dev.firn.hockey.model.Footing;
import dev.firn.hockey.model.Phase;
import dev.firn.hockey.model.Player;
import dev.firn.hockey.model.Rink;
import dev.firn.physics.math.Vec3;
import dev.firn.viewer.input.Seats;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.lwjgl.glfw.GLFW;

/** A person at the keys, who acts on what was on the screen a quarter of a second ago. The broadcast camera has +x to the right and +z down. */
final class Typist {
    private static final int REACTION_FRAMES = 15;
    private static final double REACTION = REACTION_FRAMES / 60.0;

    /** A key is down for at least this many frames, and then up for as long. */
    private static final int TAP_FRAMES = 8;

    /** Just over the sixth of a second that a full wrist shot takes. */
    private static final int SHOT_FRAMES = 11;

    /** With the puck, they steer round opponents who are nearer than this, in metres. */
    private static final double WARY = 7;

    private final Match match;
    private final Seats seats;
    private final Deque<Set<Integer>> onTheirWay = new ArrayDeque<>();

    /** The keys of the coming frames of a shot, which they finish whatever they see meanwhile. */
    private final Deque<Set<Integer>> planned = new ArrayDeque<>();

    private Set<Integer> down = Set.of();
    private int sinceDrop;

    Typist(Match match, Seats seats) {
        this.match = match;
        this.seats = seats;
    }

    /** Call it before each frame. */
    void type() {
        onTheirWay.add(planned.isEmpty() ? decide() : planned.remove());
        Set<Integer> next = onTheirWay.size() > REACTION_FRAMES ? onTheirWay.remove() : Set.of();
        down.stream().filter(key -> !next.contains(key)).forEach(key -> seats.key(key, false));
        next.stream().filter(key -> !down.contains(key)).forEach(key -> seats.key(key, true));
        down = next;
    }

    private Set<Integer> decide() {
        Set<Integer> keys = new TreeSet<>();
        Player self = match.skaters().stream()
                .filter(skater -> match.lastIntent(skater.index()) != null)
                .findFirst()
                .orElse(null);
        sinceDrop = match.phase() == Phase.FACEOFF ? 0 : sinceDrop + 1;
        if (self == null || match.phase() != Phase.PLAY) {
            return keys;
        }
        if (sinceDrop <= TAP_FRAMES) {
            keys.add(GLFW.GLFW_KEY_L);
            steer(new Vec3(-self.side().direction(), 0, 0), keys);
            return keys;
        }
        Vec3 next = soon(self, REACTION + 0.4);
        if (Rink.clearance(next.x, next.z) < 0.5 && self.velocity(new Vec3()).length() > 4) {
            keys.add(GLFW.GLFW_KEY_SPACE);
        }
        if (self.equals(match.carrier())) {
            carry(self, keys);
        } else {
            playWithoutPuck(self, keys);
        }
        return keys;
    }

    /** The nearest goes where the puck will be, and pokes. Anyone else makes for the slot, or as near it as is onside. */
    private void playWithoutPuck(Player self, Set<Integer> keys) {
        Vec3 at = soon(self, REACTION);
        Vec3 velocity = match.puck().velocity(new Vec3());
        Vec3 puck = match.puck().position(new Vec3()).addScaled(velocity, REACTION);
        double distance = Math.sqrt(at.distanceSquared(puck));
        Player carrier = match.carrier();
        boolean mateHasIt = carrier != null && carrier.side() == self.side();
        Vec3 way = new Vec3()
                .set(puck)
                .addScaled(velocity, Math.min(0.8, distance / 10))
                .sub(at);
        if (mateHasIt || isAMateNearer(self, puck, distance)) {
            int direction = self.side().direction();
            double depth = direction * puck.x > Rink.BLUE_LINE
                    ? Rink.GOAL_LINE - 4.5
                    : Math.min(Rink.BLUE_LINE - 2, direction * puck.x + 4);
            if (way.set(direction * depth, 0, -Math.copySign(1.5, puck.z))
                            .sub(at)
                            .length()
                    < 1.5) {
                keys.add(GLFW.GLFW_KEY_SPACE);
                return;
            }
        }
        steer(way, keys);
        if (distance > 3) {
            keys.add(GLFW.GLFW_KEY_LEFT_SHIFT);
        }
        if (mustStop(self, way)) {
            keys.add(GLFW.GLFW_KEY_SPACE);
        }
        if (match.frame() / TAP_FRAMES % 2 == 0 && distance < 2 && (carrier == null ? puck.y > 0.1 : !mateHasIt)) {
            keys.add(GLFW.GLFW_KEY_L);
        }
    }

    /** Makes for the slot, round whoever is in the way, and shoots from there, or sooner if pressed. */
    private void carry(Player self, Set<Integer> keys) {
        Vec3 at = soon(self, REACTION);
        int direction = self.side().direction();
        Vec3 way = new Vec3(direction * (Rink.GOAL_LINE - 2), 0, 0).sub(at);
        double range = way.normalize();
        double room = Double.POSITIVE_INFINITY;
        Vec3 ahead = new Vec3().set(way);
        for (Player rival : rivalsOf(self).toList()) {
            Vec3 to = soon(rival, REACTION).sub(at);
            double distance = to.normalize();
            if (to.dot(ahead) > 0 && distance < WARY) {
                room = Math.min(room, distance);
                way.z -= Math.copySign(0.25 * (WARY - distance), to.z - ahead.z);
            }
        }
        keys.add(GLFW.GLFW_KEY_LEFT_SHIFT);
        if (range < (room < 3 ? 10 : 5)) {
            int forward = direction > 0 ? GLFW.GLFW_KEY_D : GLFW.GLFW_KEY_A;
            planned.addAll(Collections.nCopies(SHOT_FRAMES, Set.of(forward, GLFW.GLFW_KEY_K)));
            planned.addAll(Collections.nCopies(TAP_FRAMES, Set.of(forward)));
        } else {
            steer(way, keys);
        }
    }

    private boolean isAMateNearer(Player self, Vec3 puck, double distance) {
        return match.skaters().stream()
                .filter(mate -> mate.side() == self.side() && !mate.equals(self))
                .anyMatch(mate -> soon(mate, REACTION).distanceSquared(puck) <= distance * distance);
    }

    /** Whether they are going the wrong way, or into someone who has not got the puck, which is a penalty. */
    private boolean mustStop(Player self, Vec3 way) {
        Vec3 going = self.velocity(new Vec3());
        return (going.length() > 3 && going.dot(way) < -0.3 * going.length() * way.length())
                || Stream.concat(
                                rivalsOf(self),
                                Stream.of(match.goalie(self.side().opponent())))
                        .anyMatch(rival -> !rival.equals(match.carrier()) && isInTheWay(self, rival));
    }

    private static boolean isInTheWay(Player self, Player other) {
        Vec3 off = soon(other, REACTION).sub(soon(self, REACTION));
        Vec3 closing = self.velocity(new Vec3()).sub(other.velocity(new Vec3()));
        double speed = closing.normalize();
        double along = off.dot(closing);
        return speed > 3
                && along > 0
                && along < 0.6 * speed
                && off.addScaled(closing, -along).length() < 1.1;
    }

    private Stream<Player> rivalsOf(Player player) {
        return match.skaters().stream()
                .filter(other -> other.side() != player.side() && other.footing() == Footing.UPRIGHT);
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
