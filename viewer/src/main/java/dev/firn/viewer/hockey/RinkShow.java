package dev.firn.viewer.hockey;

import dev.firn.hockey.Match;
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
import dev.firn.viewer.show.Show;
import java.util.Arrays;
import java.util.List;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** What a local match and a network match have in common: their look and their cameras. */
public abstract class RinkShow implements Show {
    private static final int DEFAULT_SECONDS = 20;
    private static final List<Shot> SHOTS = List.of(Shot.values());

    final Match match;
    final MatchPainter painter;

    /** By seat; null where nobody is playing. */
    final List<@Nullable Player> controlled = Arrays.asList(new Player[Seats.COUNT]);

    private final MatchSimulation<?> simulation;
    private Shot shot = Shot.BROADCAST;
    private Player subject;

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
    public boolean nextCamera() {
        cut(SHOTS.get((SHOTS.indexOf(shot) + 1) % SHOTS.size()));
        return true;
    }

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
        return List.of(
                "WASD, left stick\tskate",
                "Shift, RT\thustle",
                "Space, LT\tstop",
                "Arrows, right stick\tstickhandle; back, then forward, to shoot",
                "J K L, A X B\tpass, shoot, poke or draw");
    }

    @Override
    public void draw(Frame frame, double blend) {
        painter.follow();
        painter.draw(frame, blend, controlled);
    }

    /** The skater that the camera follows. */
    Player subject() {
        Player own = controlled.get(0);
        if (own != null && own.footing() != Footing.OFF) {
            subject = own;
        } else if (subject.footing() == Footing.OFF) {
            subject = match.skaters().stream()
                    .filter(skater -> skater.footing() != Footing.OFF)
                    .findFirst()
                    .orElse(subject);
        }
        return subject;
    }

    boolean isFollowing() {
        return shot.followsSkater();
    }

    /** Shakes the pads of those who were in a hit in the last frame. */
    void rumble(Seats seats) {
        for (int i = 0; i < match.playCount(); i++) {
            Play play = match.playAt(i);
            for (int seat = 0; seat < Seats.COUNT && play.hitKind() != null; seat++) {
                Player skater = controlled.get(seat);
                if (skater != null && (skater.equals(play.player()) || skater.equals(play.other()))) {
                    seats.feel(seat, play.speed(), skater.equals(play.other()));
                }
            }
        }
    }
}
