package dev.firn.viewer.hockey;

import dev.firn.character.rig.HumanBone;
import dev.firn.hockey.Match;
import dev.firn.hockey.control.Cursor;
import dev.firn.hockey.model.Footing;
import dev.firn.hockey.model.Piece;
import dev.firn.hockey.model.Player;
import dev.firn.hockey.model.Rink;
import dev.firn.hockey.model.Side;
import dev.firn.physics.Transforms;
import dev.firn.physics.math.Scalars;
import dev.firn.viewer.draw.Colour;
import dev.firn.viewer.draw.Frame;
import dev.firn.viewer.draw.Lighting;
import dev.firn.viewer.draw.Marking;
import dev.firn.viewer.draw.Shading;
import dev.firn.viewer.draw.Sketch;
import dev.firn.viewer.figure.SkinPainter;
import dev.firn.viewer.show.BodyPainter;
import java.util.List;
import java.util.stream.Stream;
import org.joml.Vector2f;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector3f;

/** Draws a match, whoever steps it. */
final class MatchPainter {
    static final Lighting ARENA = new Lighting(
            new Vector3f(-0.3f, 1, 0.28f).normalize(), 0.46f, 0.56f, Colour.of(0x070a10), Colour.of(0x10151f));

    private static final Shading PIPE = Shading.plain(Colour.of(0xe0202a), 0.6);
    private static final Shading NETTING = Shading.of(Colour.of(0xb8bec6).withAlpha(0.9), Marking.NET, 0);
    private static final Shading RUBBER = Shading.plain(Colour.of(0x0c0c0e), 0.2);
    private static final Colour PUCK_MARKER = Colour.of(0xff8a00);

    /** The streak behind the puck is as long as its travel in this time. */
    private static final double STREAK_SECONDS = 0.07;

    private final Match match;
    private final List<Figure> figures;
    private final BodyPainter bodies = new BodyPainter();
    private final SkinPainter skins = new SkinPainter();
    private final Transforms poses = new Transforms();
    private long followed = -1;

    MatchPainter(Match match) {
        this.match = match;
        figures = Stream.concat(
                        match.skaters().stream(), Stream.of(Side.values()).map(match::goalie))
                .map(Figure::new)
                .toList();
        follow();
    }

    /** Reads the players' poses, once for each frame of the match. */
    void follow() {
        if (followed != match.frame()) {
            boolean jumped = followed < 0 || followed > match.frame();
            followed = match.frame();
            for (int again = jumped ? 2 : 1; again > 0; again--) {
                figures.forEach(this::follow);
            }
        }
    }

    private void follow(Figure figure) {
        Player player = figure.player;
        if (isBoxed(player)) {
            long ahead = match.skaters().subList(0, player.index()).stream()
                    .filter(other -> other.side() == player.side() && isBoxed(other))
                    .count();
            figure.standIn(match, Rinkside.inBox(player.side(), (int) ahead));
        } else {
            figure.follow(match);
        }
    }

    private boolean isBoxed(Player player) {
        return player.footing() == Footing.OFF && match.penaltySeconds(player) > 0;
    }

    Vector3d focus(Shot shot, Player subject, double blend) {
        if (shot.followsSkater()) {
            return figures.get(subject.index()).at(HumanBone.PELVIS, blend).setComponent(1, 0.85);
        }
        Vector3d puck = puckAt(blend);
        return shot == Shot.SIDE
                ? puck.set(Scalars.clamp(puck.x, -25, 25), 0.8, Math.min(puck.z, 3))
                : puck.set(Scalars.clamp(puck.x, -19, 19), 0, 0.4 * puck.z);
    }

    Vector3d puckAt(double blend) {
        return match.puck()
                .position(new Vector3d())
                .fma((blend - 1) / Match.FRAME_RATE, match.puck().velocity(new Vector3f()));
    }

    /** The cursors are in the order of their seats. */
    void draw(Frame frame, double blend, List<Cursor> cursors) {
        // No tick follows the last, so interpolating would show it again and again.
        double shown = match.isOver() ? 1 : blend;
        RinkModel.RINK.draw(frame.solids());
        Rinkside.draw(match, frame);
        figures.stream()
                .filter(figure -> figure.player.footing() != Footing.OFF || isBoxed(figure.player))
                .forEach(figure -> figure.draw(shown, skins, frame.solids()));
        skins.flush(frame.solids());
        match.world().readTransforms(poses, shown);
        for (int i = 0; i < poses.count(); i++) {
            Object role = poses.body(i).userObject();
            if (role == Piece.NET) {
                bodies.draw(
                        poses,
                        i,
                        (net, index, part) -> part.userObject() == Piece.FRAME
                                ? PIPE
                                : part.userObject() == Piece.NETTING ? NETTING : null,
                        frame.solids());
            } else if (role == Piece.PUCK) {
                bodies.draw(poses, i, (puck, index, part) -> RUBBER, frame.solids());
                markPuck(poses.position(i, new Vector3d()), frame);
            }
        }
        for (int seat = 0; seat < cursors.size() && !match.isOver(); seat++) {
            int skater = cursors.get(seat).skater();
            if (skater >= 0 && match.skaters().get(skater).footing() != Footing.OFF) {
                new CursorPainter(frame, seat).draw(cursors.get(seat), figures, shown);
            }
        }
    }

    /** Marks a distant puck, which is a pixel wide and often behind a skater or the boards. A near one is not marked. */
    private void markPuck(Vector3dc position, Frame frame) {
        Vector2f at = frame.onDisplay(position);
        Vector2f tail = frame.onDisplay(
                new Vector3d(position).fma(-STREAK_SECONDS, match.puck().velocity(new Vector3f())));
        Vector2f above = frame.onDisplay(position.add(0, Rink.PUCK_RADIUS, 0, new Vector3d()));
        if (at == null || tail == null || above == null || at.distance(above) > 6) {
            return;
        }
        Sketch display = frame.display();
        display.line(at.x, at.y, tail.x, tail.y, 3, PUCK_MARKER.withAlpha(0.45));
        display.ring(at.x, at.y, 7 + 1.5 * at.distance(above), 2, PUCK_MARKER);
        display.disc(at.x, at.y, 2.8, RUBBER.colour());
    }
}
