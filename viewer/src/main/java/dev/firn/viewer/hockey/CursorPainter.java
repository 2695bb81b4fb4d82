package dev.firn.viewer.hockey;

import dev.firn.character.rig.HumanBone;
import dev.firn.hockey.control.Cursor;
import dev.firn.physics.math.Vec3;
import dev.firn.viewer.camera.View;
import dev.firn.viewer.draw.Colour;
import dev.firn.viewer.draw.Frame;
import dev.firn.viewer.draw.Marking;
import dev.firn.viewer.draw.Shading;
import dev.firn.viewer.draw.Sketch;
import dev.firn.viewer.figure.Motion;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector2f;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.joml.Vector4f;

/** Shows a person which skater they have, who would get their pass, and how their shot is aimed and charged. */
final class CursorPainter {
    private static final List<Colour> SEATS = List.of(Colour.of(0x19d46a), Colour.of(0xc44dff));

    /** An arrow to a skater who is out of the picture keeps this many points from its edge. */
    private static final double MARGIN = 26;

    private static final double BAR = 17;

    private final Frame frame;
    private final Sketch display;
    private final Colour colour;

    CursorPainter(Frame frame, int seat) {
        this.frame = frame;
        display = frame.display();
        colour = SEATS.get(seat);
    }

    void draw(Cursor cursor, List<Figure> figures, double blend) {
        Figure own = figures.get(cursor.skater());
        Vector3d head = own.at(HumanBone.HEAD, blend);
        Vector2f at = frame.onDisplay(head.add(0, 0.45, 0, new Vector3d()));
        Vector2f heart = frame.onDisplay(own.at(HumanBone.CHEST, blend));
        if (at == null || heart == null || !isInside(heart)) {
            drawArrow(head, own.player.number());
        } else {
            chevron(at, new Vector2f(0, 1), 9);
            bar(at.x, at.y - 16, own.player.energy(), colour);
            if (cursor.charge() >= 0) {
                bar(at.x, at.y - 23, cursor.charge(), Scoreboard.CALL);
            }
        }
        if (cursor.receiver() >= 0) {
            ringOnIce(figures.get(cursor.receiver()).at(HumanBone.PELVIS, blend));
        }
        Vec3 target = cursor.target();
        Vector2f sight = target == null ? null : frame.onDisplay(Motion.joml(target));
        if (sight != null) {
            display.ring(sight.x, sight.y, 8, 2.5, colour);
            display.disc(sight.x, sight.y, 2, colour);
        }
    }

    private boolean isInside(Vector2f point) {
        return point.x >= 0 && point.x <= display.width() && point.y >= 0 && point.y <= display.height();
    }

    /** Its way is found in the camera's frame, so that it holds for a skater behind the camera too. */
    private void drawArrow(Vector3d skater, int number) {
        View view = frame.view();
        Vector4f clip = view.toClip().transform(new Vector4f(new Vector3f().set(skater.sub(view.eye())), 1));
        Vector2f way = new Vector2f((float) (clip.x * display.width()), (float) (-clip.y * display.height() + 1e-3))
                .normalize();
        double toEdge = Math.min(
                (display.width() / 2 - MARGIN) / Math.abs(way.x), (display.height() / 2 - MARGIN) / Math.abs(way.y));
        Vector2f at = new Vector2f((float) display.width() / 2, (float) display.height() / 2).fma((float) toEdge, way);
        display.disc(at.x, at.y, 12, colour);
        display.text(Integer.toString(number), at.x, at.y, 10, Scoreboard.PANEL);
        chevron(at.fma(23, way), way, 8);
    }

    private void chevron(Vector2f tip, Vector2f way, double size) {
        for (int side = -1; side <= 1; side += 2) {
            display.line(
                    tip.x,
                    tip.y,
                    tip.x - size * (way.x + 0.8 * side * way.y),
                    tip.y - size * (way.y - 0.8 * side * way.x),
                    4.5,
                    colour);
        }
    }

    private void bar(double x, double y, double share, Colour fill) {
        display.box(x, y, BAR + 1, 3, 2, Scoreboard.PANEL.withAlpha(0.7));
        display.box(x - BAR * (1 - share), y, BAR * share, 2, 0, fill);
    }

    private void ringOnIce(Vector3d middle) {
        frame.solids()
                .addTube(
                        IntStream.rangeClosed(0, 16)
                                .mapToObj(i -> new Vector3d(0.7, 0, 0)
                                        .rotateY(Math.PI * i / 8)
                                        .add(middle.x, 0, middle.z))
                                .toList(),
                        0.04,
                        Shading.of(colour, Marking.LAMP, 0));
    }
}
