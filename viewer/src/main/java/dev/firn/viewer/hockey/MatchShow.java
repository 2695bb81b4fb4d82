package dev.firn.viewer.hockey;

import dev.firn.hockey.Match;
import dev.firn.hockey.model.Piece;
import dev.firn.hockey.model.Player;
import dev.firn.hockey.model.Rink;
import dev.firn.physics.Transforms;
import dev.firn.physics.World;
import dev.firn.scenes.CameraHint;
import dev.firn.viewer.draw.Colour;
import dev.firn.viewer.draw.Frame;
import dev.firn.viewer.draw.Lighting;
import dev.firn.viewer.draw.Marking;
import dev.firn.viewer.draw.Material;
import dev.firn.viewer.draw.Sketch;
import dev.firn.viewer.show.BodyPainter;
import dev.firn.viewer.show.Show;
import org.joml.Vector2f;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector3f;

/** A match played by bots. */
public final class MatchShow implements Show {
    private static final Lighting ARENA = new Lighting(
            new Vector3f(-0.3f, 1, 0.28f).normalize(), 0.46f, 0.56f, Colour.of(0x070a10), Colour.of(0x10151f));
    private static final Material PIPE = Material.plain(Colour.of(0xe0202a), 0.6);
    private static final Material NETTING = Material.of(Colour.of(0xb8bec6).withAlpha(0.9), Marking.NET, 0);
    private static final Material RUBBER = Material.plain(Colour.of(0x0c0c0e), 0.2);
    private static final Colour MARKER = Colour.of(0xff8a00);

    /** The streak behind the puck is as long as its travel in this time. */
    private static final double STREAK_SECONDS = 0.07;

    private static final int DEFAULT_SECONDS = 20;

    private final Match match;
    private final BodyPainter bodies = new BodyPainter();
    private final Transforms poses = new Transforms();

    public MatchShow(Match match) {
        this.match = match;
    }

    @Override
    public String name() {
        return "match";
    }

    @Override
    public World world() {
        return match.world();
    }

    @Override
    public void step() {
        match.step();
    }

    @Override
    public int defaultTicks() {
        return DEFAULT_SECONDS * Match.FRAME_RATE;
    }

    @Override
    public CameraHint camera() {
        return new CameraHint(0, 36, 33.5, 0, 0, -0.5);
    }

    @Override
    public Lighting lighting() {
        return ARENA;
    }

    @Override
    public String status() {
        return Scoreboard.line(match);
    }

    @Override
    public void draw(Frame frame, double blend) {
        // After the end no tick follows, and blending would replay the last one for ever.
        double shown = match.isOver() ? 1 : blend;
        RinkModel.RINK.draw(frame.solids());
        world().readTransforms(poses, shown);
        for (int i = 0; i < poses.count(); i++) {
            Object role = poses.body(i).userObject();
            if (role instanceof Player player) {
                new Figure(player, poses.x(i), poses.z(i), frame.solids())
                        .draw((match.frame() + shown) / Match.FRAME_RATE);
            } else if (role == Piece.NET) {
                bodies.draw(
                        poses,
                        i,
                        (net, index, part) -> part.userObject() == Piece.FRAME ? PIPE : NETTING,
                        frame.solids());
            } else if (role == Piece.PUCK) {
                bodies.draw(poses, i, (puck, index, part) -> RUBBER, frame.solids());
                markPuck(poses.position(i, new Vector3d()), frame);
            }
        }
        Scoreboard.draw(match, frame.display());
    }

    /** From across the rink the puck is a pixel wide, and often behind a skater or the boards. */
    private void markPuck(Vector3dc position, Frame frame) {
        Vector2f at = frame.onDisplay(position);
        Vector2f tail = frame.onDisplay(
                new Vector3d(position).fma(-STREAK_SECONDS, match.puck().velocity(new Vector3f())));
        Vector2f above = frame.onDisplay(position.add(0, Rink.PUCK_RADIUS, 0, new Vector3d()));
        if (at == null || tail == null || above == null) {
            return;
        }
        Sketch display = frame.display();
        display.line(at.x, at.y, tail.x, tail.y, 3, MARKER.withAlpha(0.45));
        display.ring(at.x, at.y, 7 + 1.5 * at.distance(above), 2, MARKER);
        display.disc(at.x, at.y, 2.8, RUBBER.colour());
    }
}
