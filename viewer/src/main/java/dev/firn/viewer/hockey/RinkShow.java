package dev.firn.viewer.hockey;

import dev.firn.hockey.Match;
import dev.firn.hockey.control.Cursor;
import dev.firn.hockey.model.Footing;
import dev.firn.hockey.model.Play;
import dev.firn.hockey.model.Player;
import dev.firn.net.Simulation;
import dev.firn.physics.World;
import dev.firn.recording.MatchSimulation;
import dev.firn.scenes.CameraHint;
import dev.firn.viewer.draw.Frame;
import dev.firn.viewer.draw.Lighting;
import dev.firn.viewer.input.Seats;
import dev.firn.viewer.input.SkaterMapping;
import dev.firn.viewer.show.Show;
import dev.firn.viewer.sound.Cue;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.joml.Vector3dc;
import org.lwjgl.glfw.GLFW;

/** What a local match and a network match have in common: their look and their cameras. */
public abstract class RinkShow implements Show {
    private static final int DEFAULT_SECONDS = 20;
    private static final List<Shot> SHOTS = List.of(Shot.values());

    /** While a person plays, these are theirs or are next to theirs, and so do nothing else. */
    private static final Set<Integer> UNDER_THE_HANDS = Set.of(
            GLFW.GLFW_KEY_SPACE,
            GLFW.GLFW_KEY_I,
            GLFW.GLFW_KEY_N,
            GLFW.GLFW_KEY_M,
            GLFW.GLFW_KEY_COMMA,
            GLFW.GLFW_KEY_PERIOD);

    final Match match;
    final MatchPainter painter;

    final Scoresheet scoresheet = new Scoresheet();

    /** By seat. */
    final List<Cursor> cursors = new CopyOnWriteArrayList<>(Collections.nCopies(Seats.COUNT, Cursor.NONE));

    volatile Soundtrack soundtrack = new Soundtrack(cue -> {});

    private final MatchSimulation<?> simulation;
    private Shot shot = Shot.BROADCAST;
    private Player subject;
    private int cuts;

    RinkShow(MatchSimulation<?> simulation) {
        this.simulation = simulation;
        match = simulation.match();
        painter = new MatchPainter(match);
        subject = match.skaters().get(0);
    }

    public Match match() {
        return match;
    }

    /** Cuts to a camera. One that follows a skater takes the carrier, if nobody is playing. */
    public void cut(Shot next) {
        shot = next;
        cuts++;
        Player carrier = match.carrier();
        subject = carrier == null ? subject : carrier;
    }

    @Override
    public String name() {
        return match.settings().isShootout() ? "shootout" : "match";
    }

    @Override
    public World world() {
        return match.world();
    }

    @Override
    public Simulation<?> simulation() {
        return simulation;
    }

    @Override
    public int defaultTicks() {
        return DEFAULT_SECONDS * Match.FRAME_RATE;
    }

    @Override
    public CameraHint camera() {
        return shot.hint(focus(1), subject().side().direction());
    }

    @Override
    public Vector3dc focus(double blend) {
        return painter.focus(shot, subject(), blend);
    }

    @Override
    public int cuts() {
        return cuts;
    }

    @Override
    public boolean sendSoundsTo(Consumer<Cue> speaker) {
        soundtrack = new Soundtrack(speaker);
        return true;
    }

    @Override
    public boolean key(int key) {
        if (key == GLFW.GLFW_KEY_V) {
            cut(SHOTS.get((SHOTS.indexOf(shot) + 1) % SHOTS.size()));
        } else if (key == GLFW.GLFW_KEY_C) {
            followNext();
        }
        return key == GLFW.GLFW_KEY_V || key == GLFW.GLFW_KEY_C || (isPlayed() && UNDER_THE_HANDS.contains(key));
    }

    /** Whether the person with the keys is playing now. */
    public abstract boolean isPlayed();

    /** Whether a person has played in it, and it is not over: whether ending it would cost them something. */
    public abstract boolean isUnderWay();

    @Override
    public Lighting lighting() {
        return MatchPainter.ARENA;
    }

    @Override
    public String status() {
        return Scoreboard.line(match);
    }

    @Override
    public List<String> help() {
        return Stream.concat(
                        SkaterMapping.HELP.stream(),
                        Stream.of("{C}\tfollow each skater in turn, or your own", "{V}\tthe next camera"))
                .toList();
    }

    @Override
    public void draw(Frame frame, double blend) {
        painter.follow();
        painter.draw(frame, blend, cursors);
        Scoreboard.draw(match, scoresheet.detailAt(match.frame()), frame.display());
        if (match.isOver()) {
            FinalScreen.draw(match, scoresheet.marks(), frame.display());
        }
    }

    /** The skater that the camera follows. */
    Player subject() {
        int own = cursors.get(0).skater();
        if (own >= 0 && match.skaters().get(own).footing() != Footing.OFF) {
            subject = match.skaters().get(own);
        } else if (subject.footing() == Footing.OFF) {
            subject = onIceFrom(0).orElse(subject);
        }
        return subject;
    }

    boolean isFollowing() {
        return shot.followsSkater();
    }

    /** Shakes the pads of those who were in a hit in a match's last frame. */
    void rumble(Match played, Seats seats) {
        for (int i = 0; i < played.playCount(); i++) {
            Play play = played.playAt(i);
            for (int seat = 0; seat < Seats.COUNT && play.hitKind() != null; seat++) {
                int own = cursors.get(seat).skater();
                Player skater = own < 0 ? null : played.skaters().get(own);
                if (skater != null && (skater.equals(play.player()) || skater.equals(play.other()))) {
                    seats.feel(seat, play.speed(), skater.equals(play.other()));
                }
            }
        }
    }

    /** After the last skater comes the broadcast. A person who plays has only their own to follow. */
    private void followNext() {
        Optional<Player> next =
                !isFollowing() ? onIceFrom(0) : isPlayed() ? Optional.empty() : onIceFrom(subject.index() + 1);
        shot = next.isEmpty() ? Shot.BROADCAST : isFollowing() ? shot : Shot.FOLLOW;
        subject = next.orElse(subject);
        cuts++;
    }

    private Optional<Player> onIceFrom(int index) {
        return match.skaters().stream()
                .skip(index)
                .filter(skater -> skater.footing() != Footing.OFF)
                .findFirst();
    }
}
