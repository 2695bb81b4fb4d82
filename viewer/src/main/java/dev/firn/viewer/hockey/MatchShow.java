package dev.firn.viewer.hockey;

import dev.firn.hockey.Match;
import dev.firn.hockey.control.Cursor;
import dev.firn.hockey.control.Handset;
import dev.firn.hockey.control.Person;
import dev.firn.hockey.model.Intent;
import dev.firn.hockey.model.Phase;
import dev.firn.hockey.model.Player;
import dev.firn.hockey.model.Side;
import dev.firn.physics.math.Scalars;
import dev.firn.recording.IntentLog;
import dev.firn.recording.MatchSimulation;
import dev.firn.scenes.CameraHint;
import dev.firn.viewer.camera.View;
import dev.firn.viewer.draw.Colour;
import dev.firn.viewer.draw.Frame;
import dev.firn.viewer.input.Seats;
import dev.firn.viewer.input.SkaterMapping;
import java.util.Arrays;
import java.util.List;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.TreeSet;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.lwjgl.glfw.GLFW;

/** A local match. People's intents and faceoffs are logged so that it can be scrubbed; taking control in the past drops the later frames. */
public final class MatchShow extends RinkShow {
    private static final double MAGNETISM_STEP = 0.04;
    private static final int NOTICE_FRAMES = 120;

    private final IntentLog log;
    private final GoalReplay replay;

    /** The frames that began with a faceoff that a person called. */
    private final NavigableSet<Long> faceoffs = new TreeSet<>();

    private final List<@Nullable Person> people = Arrays.asList(new Person[Seats.COUNT]);

    /** That of the first person, once they have one. A second plays the other. */
    private @Nullable Side side;

    /** The frames before this one are in the log. */
    private long logged;

    private boolean faceoffCalled;
    private long noticeUntil;
    private @Nullable Seats seats;
    private @Nullable Supplier<View> view;

    public MatchShow(Match match) {
        this(match, new IntentLog(), 0);
    }

    /** For a person who has chosen their side. */
    public MatchShow(Match match, Side side) {
        this(match);
        this.side = side;
    }

    /** Replays the first {@code frames} frames of a log. */
    public MatchShow(Match match, IntentLog log, long frames) {
        super(MatchSimulation.following(log, match));
        this.log = log;
        replay = new GoalReplay(match, log);
        logged = frames;
    }

    @Override
    public boolean attach(Seats attached, Supplier<View> seen) {
        seats = attached;
        view = seen;
        return true;
    }

    @Override
    public boolean isPlayed() {
        return seats != null && seats.isPlaying(0);
    }

    @Override
    public boolean isUnderWay() {
        return side != null && !match.isOver();
    }

    @Override
    @SuppressWarnings("NullAway") // javac 17 hides type annotations that are in another jar.
    public void step() {
        if (replay.isShowing()) {
            replay.step();
        } else if (!match.isOver()) {
            @Nullable Intent[] intents = new Intent[match.skaters().size()];
            for (int seat = 0; seats != null && view != null && seat < Seats.COUNT; seat++) {
                play(seat, seats, view.get(), intents);
            }
            advance(intents);
            soundtrack.hear(match);
            if (seats != null) {
                replay.note(soundtrack);
                rumble(match, seats);
            }
        }
        if (seats != null) {
            seats.endTick();
        }
    }

    @Override
    public void repeatStep() {
        replay.skip();
        if (!match.isOver()) {
            advance(new Intent[match.skaters().size()]);
        }
    }

    @Override
    public boolean skip() {
        boolean showing = replay.isShowing();
        replay.skip();
        return showing;
    }

    @Override
    public boolean key(int key) {
        int turn = key == GLFW.GLFW_KEY_RIGHT_BRACKET ? 1 : key == GLFW.GLFW_KEY_LEFT_BRACKET ? -1 : 0;
        if (turn != 0) {
            match.setMagnetism(
                    Scalars.clamp(Math.round(100 * (match.magnetism() + turn * MAGNETISM_STEP)) / 100.0, 0, 1));
            logged = match.frame();
            noticeUntil = match.frame() + NOTICE_FRAMES;
        }
        faceoffCalled |= key == GLFW.GLFW_KEY_R && match.phase() == Phase.PLAY;
        return turn != 0 || key == GLFW.GLFW_KEY_R || super.key(key);
    }

    @Override
    public List<String> help() {
        return Stream.concat(
                        super.help().stream(), Stream.of("{R}\ta faceoff at centre ice", "{[} {]}\tpuck magnetism"))
                .toList();
    }

    @Override
    public @Nullable CameraHint cutaway(double blend) {
        return replay.isShowing() ? replay.camera(blend) : null;
    }

    @Override
    public void draw(Frame frame, double blend) {
        if (replay.isShowing()) {
            replay.draw(frame, blend);
            return;
        }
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

    @SuppressWarnings("NullAway") // javac 17 hides type annotations that are in another jar.
    private void advance(@Nullable Intent[] intents) {
        logged = faceoffCalled ? match.frame() : logged;
        faceoffs.tailSet(logged).clear();
        if (faceoffCalled) {
            faceoffs.add(match.frame());
            faceoffCalled = false;
        }
        if (faceoffs.contains(match.frame())) {
            match.callFaceoff();
        }
        if (match.frame() < logged) {
            log.step(match);
            scoresheet.noteAgain(match);
        } else {
            match.step(intents);
            log.note(match);
            logged = match.frame();
            scoresheet.note(match);
        }
        painter.follow();
    }

    private void play(int seat, Seats from, View seen, @Nullable Intent[] intents) {
        Person person = from.isPlaying(seat) ? Objects.requireNonNullElseGet(people.get(seat), () -> join(seat)) : null;
        people.set(seat, person);
        cursors.set(seat, Cursor.NONE);
        if (person != null) {
            Handset hands = SkaterMapping.map(from.state(seat), seen);
            // In a shootout alone, one person takes both sides' attempts unless there is a second.
            Player skater = person.choose(
                    match, hands, from.followsPuck(), each -> !from.isPlaying(1 - seat) || each.side() == sideOf(seat));
            if (skater != null) {
                intents[skater.index()] = person.intend(match, skater, hands, new Intent());
                cursors.set(seat, person.cursor());
                logged = match.frame();
            }
        }
    }

    /** With no side chosen, the first person starts with the skater that the camera follows. */
    private Person join(int seat) {
        Player followed = seat == 0 && isFollowing() ? subject() : null;
        if (side == null) {
            side = followed == null ? Side.HOME : followed.side();
        }
        return new Person(sideOf(seat), followed, 0);
    }

    private Side sideOf(int seat) {
        Side first = Objects.requireNonNull(side);
        return seat == 0 ? first : first.opponent();
    }
}
