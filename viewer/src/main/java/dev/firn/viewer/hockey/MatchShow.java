package dev.firn.viewer.hockey;

import dev.firn.hockey.Match;
import dev.firn.hockey.model.Footing;
import dev.firn.hockey.model.Intent;
import dev.firn.hockey.model.Phase;
import dev.firn.hockey.model.Player;
import dev.firn.hockey.model.Side;
import dev.firn.physics.math.Scalars;
import dev.firn.physics.math.Vec3;
import dev.firn.recording.IntentLog;
import dev.firn.recording.MatchSimulation;
import dev.firn.viewer.camera.View;
import dev.firn.viewer.draw.Colour;
import dev.firn.viewer.draw.Frame;
import dev.firn.viewer.input.Seats;
import dev.firn.viewer.input.SkaterMapping;
import java.util.Comparator;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.lwjgl.glfw.GLFW;

/** A local match. People's intents are logged so that it can be scrubbed; taking control in the past drops the later frames. */
public final class MatchShow extends RinkShow {
    private static final double MAGNETISM_STEP = 0.04;
    private static final int NOTICE_FRAMES = 120;

    private final IntentLog log;
    private final List<SkaterMapping> mappings =
            Stream.generate(SkaterMapping::new).limit(Seats.COUNT).toList();

    /** The frames before this one are in the log. */
    private long logged;

    private long noticeUntil;
    private @Nullable Seats seats;
    private @Nullable Supplier<View> view;

    public MatchShow(Match match) {
        this(match, new IntentLog(), 0);
    }

    /** Replays the first {@code frames} frames of a log. */
    public MatchShow(Match match, IntentLog log, long frames) {
        super(MatchSimulation.following(log, match));
        this.log = log;
        logged = frames;
    }

    @Override
    public boolean attach(Seats people, Supplier<View> seen) {
        seats = people;
        view = seen;
        return true;
    }

    @Override
    @SuppressWarnings("NullAway") // javac 17 hides type annotations that are in another jar.
    public void step() {
        @Nullable Intent[] intents = new Intent[match.skaters().size()];
        for (int seat = 0; seats != null && view != null && seat < Seats.COUNT; seat++) {
            Player skater = seats.isPlaying(seat) ? choose(seat) : null;
            controlled.set(seat, skater);
            if (skater != null) {
                intents[skater.index()] = mappings.get(seat).map(seats.state(seat), view.get(), new Intent());
                logged = match.frame();
            }
        }
        if (match.frame() < logged) {
            log.step(match);
        } else if (!match.isOver()) {
            match.step(intents);
            log.note(match);
            logged = match.frame();
        }
        painter.follow();
        if (seats != null && !match.isOver()) {
            rumble(seats);
            seats.endTick();
        }
    }

    @Override
    public void repeatStep() {
        if (match.frame() < logged) {
            log.step(match);
        } else {
            step();
        }
    }

    @Override
    public void key(int key) {
        int turn = key == GLFW.GLFW_KEY_RIGHT_BRACKET ? 1 : key == GLFW.GLFW_KEY_LEFT_BRACKET ? -1 : 0;
        if (turn != 0) {
            match.setMagnetism(
                    Scalars.clamp(Math.round(100 * (match.magnetism() + turn * MAGNETISM_STEP)) / 100.0, 0, 1));
            logged = match.frame();
            noticeUntil = match.frame() + NOTICE_FRAMES;
        }
    }

    @Override
    public List<String> help() {
        return Stream.concat(super.help().stream(), Stream.of("[ ]\tpuck magnetism"))
                .toList();
    }

    @Override
    public void draw(Frame frame, double blend) {
        super.draw(frame, blend);
        if (match.frame() < noticeUntil && match.frame() >= noticeUntil - NOTICE_FRAMES) {
            frame.display()
                    .panel(
                            List.of("magnetism " + match.magnetism()),
                            12,
                            frame.display().height() - 70,
                            Colour.WHITE);
        }
    }

    /** The first person starts with the skater that the camera follows, and the second plays the other side. Control goes with the puck. */
    private @Nullable Player choose(int seat) {
        Player present = controlled.get(seat);
        Player rival = controlled.get(1 - seat);
        Side side = present != null
                ? present.side()
                : rival != null
                        ? rival.side().opponent()
                        : seat > 0 ? Side.AWAY : isFollowing() ? subject().side() : Side.HOME;
        Player carrier = match.carrier();
        if (carrier != null && carrier.side() == side) {
            return carrier;
        }
        Player wanted = present != null
                ? present
                : seat == 0 && isFollowing() && subject().side() == side ? subject() : null;
        if (wanted != null && wanted.footing() != Footing.OFF && match.phase() != Phase.FACEOFF) {
            return wanted;
        }
        Vec3 puck = match.puck().position(new Vec3());
        // Alone in a shootout, a person takes every attempt.
        return match.skaters().stream()
                .filter(skater -> skater.footing() != Footing.OFF
                        && (skater.side() == side || (match.isShootout() && rival == null)))
                .min(Comparator.comparingDouble(
                        skater -> skater.position(new Vec3()).distanceSquared(puck)))
                .orElse(present);
    }
}
