package dev.firn.viewer.hockey;

import dev.firn.hockey.Match;
import dev.firn.hockey.model.Footing;
import dev.firn.hockey.model.Intent;
import dev.firn.hockey.model.Phase;
import dev.firn.hockey.model.Piece;
import dev.firn.hockey.model.Play;
import dev.firn.hockey.model.PlayType;
import dev.firn.hockey.model.Player;
import dev.firn.hockey.model.Rink;
import dev.firn.physics.Body;
import dev.firn.physics.EventType;
import dev.firn.physics.Events;
import dev.firn.physics.math.Vec3;
import dev.firn.viewer.figure.Motion;
import dev.firn.viewer.sound.Cue;
import dev.firn.viewer.sound.Sound;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** Says what each frame of a match sounds like. A frame that is run again is not heard again. */
final class Soundtrack {
    /** The speeds, in m/s, at which a puck and a hit are at their loudest. */
    private static final double HARD_PUCK = 30;

    private static final double HARD_HIT = 7;

    /** A skater pushes off this often, in frames, and a stop or a carve sprays this often above this acceleration, in m/s². */
    private static final int STRIDE_FRAMES = 26;

    private static final int SCRAPE_FRAMES = 13;
    private static final double SCRAPING = 7;

    /** A frame that is further back than this is a rewind, and no rollback. */
    private static final int LONGEST_ROLLBACK = 64;

    private final Consumer<Cue> speaker;
    private final Map<Integer, Vec3> velocities = new TreeMap<>();
    private final Intent intent = new Intent();
    private long heard = -1;
    private Phase phase = Phase.FACEOFF;

    Soundtrack(Consumer<Cue> speaker) {
        this.speaker = speaker;
    }

    /** One for the same speaker, that has heard nothing. */
    Soundtrack another() {
        return new Soundtrack(speaker);
    }

    void hear(Match match) {
        if (match.frame() <= heard && match.frame() > heard - LONGEST_ROLLBACK) {
            return;
        }
        heard = match.frame();
        if (match.phase() == Phase.STOPPAGE && phase == Phase.PLAY) {
            boolean horn = Scoreboard.isGoal(match) || match.lastWhistle() == PlayType.PERIOD_END;
            speaker.accept(horn ? new Cue(Sound.HORN, null, 0.5) : new Cue(Sound.WHISTLE, null, 0.25));
        }
        phase = match.phase();
        for (int i = 0; i < match.playCount(); i++) {
            hear(match.playAt(i));
        }
        hearPuck(match);
        match.skaters().stream()
                .filter(skater -> skater.footing() == Footing.UPRIGHT)
                .forEach(skater -> hearSkates(match, skater));
    }

    private void hear(Play play) {
        Vector3d place = new Vector3d(play.x(), 0, play.z());
        switch (play.type()) {
            case ATTEMPT, DUMP -> cue(Sound.SLAP, place, play.speed() / HARD_PUCK);
            case PASS, RECEPTION, PICK_UP, POKE -> cue(Sound.STICK, place, 0.15 + play.speed() / HARD_PUCK / 2);
            case BUMP, STAGGER, KNOCKDOWN, CRASH -> {
                cue(Sound.HIT, place, play.speed() / HARD_HIT);
                if (Rink.clearance(play.x(), play.z()) < 1) {
                    cue(Sound.BOARDS, place, play.speed() / HARD_HIT);
                }
            }
            case PIN -> cue(Sound.BOARDS, place, 0.3);
            default -> {}
        }
    }

    private void hearPuck(Match match) {
        Events events = match.world().events();
        for (int i = 0; i < events.count(); i++) {
            boolean first = match.puck().equals(events.bodyA(i));
            if (events.type(i) == EventType.CONTACT_HIT
                    && (first || match.puck().equals(events.bodyB(i)))) {
                Body other = first ? events.bodyB(i) : events.bodyA(i);
                Object role = other.userObject() == Piece.NET
                        ? other.part(first ? events.partB(i) : events.partA(i)).userObject()
                        : other.userObject();
                cue(soundOf(role), events.point(i, new Vector3d()), events.speed(i) / HARD_PUCK);
            }
        }
    }

    private static Sound soundOf(@Nullable Object role) {
        if (!(role instanceof Piece piece)) {
            return Sound.PAD;
        }
        return switch (piece) {
            case BOARDS, GLASS -> Sound.BOARDS;
            case FRAME -> Sound.POST;
            case BLADE, ICE -> Sound.STICK;
            default -> Sound.PAD;
        };
    }

    private void hearSkates(Match match, Player skater) {
        Vec3 velocity = skater.velocity(new Vec3());
        Vec3 before = velocities.put(skater.index(), velocity);
        double acceleration = before == null ? 0 : before.sub(velocity).length() * Match.FRAME_RATE;
        Vector3d place = Motion.joml(skater.position(new Vec3()));
        // Each is out of step with the others.
        long beat = match.frame() + 7L * skater.index();
        double effort = match.playedIntent(skater, intent).readMove(new Vec3()).length();
        if (acceleration > SCRAPING && beat % SCRAPE_FRAMES == 0) {
            cue(Sound.SCRAPE, place, 0.02 * velocity.length());
        } else if (effort > 0.5 && beat % STRIDE_FRAMES == 0) {
            cue(Sound.STRIDE, place, 0.03 * (1 + intent.hustle()));
        }
    }

    private void cue(Sound sound, Vector3dc place, double gain) {
        speaker.accept(new Cue(sound, place, Math.min(1, gain)));
    }
}
