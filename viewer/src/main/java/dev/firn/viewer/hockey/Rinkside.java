package dev.firn.viewer.hockey;

import dev.firn.hockey.Match;
import dev.firn.hockey.model.Rink;
import dev.firn.hockey.model.Side;
import dev.firn.physics.math.Transform;
import dev.firn.viewer.draw.Colour;
import dev.firn.viewer.draw.Frame;
import dev.firn.viewer.draw.Marking;
import dev.firn.viewer.draw.Shading;
import dev.firn.viewer.draw.Solids;
import dev.firn.viewer.mesh.Form;
import org.joml.Vector3d;

/** What stands outside the boards: the benches, the penalty boxes and the goal lights. */
final class Rinkside {
    private static final Shading WALL = Shading.plain(Colour.of(0xdfe5ec), 0.2);
    private static final Shading FLOOR = Shading.plain(Colour.of(0x39445a), 0);
    private static final Shading POLE = Shading.plain(Colour.of(0x2a2c33), 0.3);
    private static final Shading DARK_LAMP = Shading.plain(Colour.of(0x5c1218), 0.7);
    private static final Colour LIGHT = Colour.of(0xff2a2a);

    /** From the boards to the middle of a stall, and half its depth. */
    private static final double SETBACK = 1.08;

    private static final double HALF_DEPTH = 0.88;
    private static final double BOX_MIDDLE = 2.6;
    private static final double LAMP_HEIGHT = 3.3;

    private Rinkside() {}

    /** Where the first, second and so on of a side's penalised skaters stand, facing the ice. */
    static Transform inBox(Side side, int place) {
        Transform spot = new Transform();
        spot.position.set(-side.direction() * (BOX_MIDDLE + 1.1 * (place - 0.5)), 0, Rink.HALF_WIDTH + 1.5);
        spot.rotation.setAxisAngle(0, 1, 0, Math.PI);
        return spot;
    }

    static void draw(Match match, Frame frame) {
        for (Side side : Side.values()) {
            Shading seat = Shading.plain(Colour.of(Kit.of(side).jersey()), 0.2);
            drawStall(-side.direction() * BOX_MIDDLE, 1.8, 1, seat, frame.solids());
            drawStall(-side.direction() * 4.7, 4.3, -1, seat, frame.solids());
            drawLamp(
                    side.direction(),
                    Scoreboard.isGoal(match) && match.puck().x() * side.direction() > 0,
                    match.frame(),
                    frame);
        }
    }

    private static void drawStall(double x, double halfLength, int boards, Shading seat, Solids solids) {
        double z = boards * (Rink.HALF_WIDTH + SETBACK);
        double half = Rink.BOARD_HEIGHT / 2;
        solids.add(Form.box(halfLength, 0.01, HALF_DEPTH), new Vector3d(x, 0.01, z), FLOOR);
        solids.add(Form.box(halfLength, 0.03, 0.16), new Vector3d(x, 0.5, z + boards * (HALF_DEPTH - 0.16)), seat);
        for (int end = -1; end <= 1; end += 2) {
            solids.add(Form.box(0.05, half, HALF_DEPTH), new Vector3d(x + end * halfLength, half, z), WALL);
        }
    }

    /** Lit, it flashes three times a second. */
    private static void drawLamp(int end, boolean lit, long tick, Frame frame) {
        Vector3d lamp = new Vector3d(end * (Rink.HALF_LENGTH + 0.5), LAMP_HEIGHT, 0);
        frame.solids().addRod(new Vector3d(lamp.x, 0, 0), lamp, 0.04, POLE);
        frame.solids().add(Form.cylinder(0.22, 0.22), lamp, lit ? Shading.of(LIGHT, Marking.LAMP, 0) : DARK_LAMP);
        double flash = 0.8 + 0.2 * Math.sin(6 * Math.PI * tick / Match.FRAME_RATE);
        for (int halo = 1; lit && halo <= 6; halo++) {
            frame.solids()
                    .add(
                            Form.sphere(0.25 + 0.2 * halo * flash),
                            lamp,
                            Shading.of(LIGHT.withAlpha(0.07), Marking.LAMP, 0));
        }
    }
}
