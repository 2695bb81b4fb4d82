package dev.firn.viewer.hockey;

import dev.firn.hockey.model.Rink;
import dev.firn.viewer.draw.Colour;
import dev.firn.viewer.draw.Marking;
import dev.firn.viewer.draw.Shading;
import dev.firn.viewer.draw.Solids;
import dev.firn.viewer.mesh.Form;
import dev.firn.viewer.mesh.MeshBuilder;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** The ice, boards, glass and stands, swept round the rink's outline. */
final class RinkModel {
    static final RinkModel RINK = new RinkModel();

    private static final int STEPS_PER_CORNER = 16;
    private static final int POINTS_PER_CORNER = STEPS_PER_CORNER + 1;
    private static final int POINTS = 4 * POINTS_PER_CORNER;
    private static final double KICK_PLATE = 0.2;
    private static final double RAIL = 0.07;
    private static final double BOARD_THICKNESS = 0.18;
    private static final double GLASS_SETBACK = 0.09;
    private static final double PANE_WIDTH = 2.4;
    private static final double AISLE = 2;
    private static final int ROWS = 14;
    private static final double ROW_DEPTH = 0.9;
    private static final double ROW_RISE = 0.42;

    private record Surface(Form form, Shading material) {}

    private final List<Surface> surfaces = new ArrayList<>();

    private RinkModel() {
        List<Vector3d> outline =
                IntStream.range(0, POINTS).mapToObj(i -> point(i, 0, 0)).toList();
        add(new MeshBuilder().face(outline), new Shading(IcePaint.ICE, Marking.PLAIN, 0.1f, IcePaint.sketch()));
        addBoards();
        addGlass();
        addStands();
    }

    void draw(Solids solids) {
        Vector3dc centreIce = new Vector3d();
        surfaces.forEach(surface -> solids.add(surface.form(), centreIce, surface.material()));
    }

    private void addBoards() {
        double top = Rink.BOARD_HEIGHT;
        double under = top - RAIL;
        add(sweep(new MeshBuilder(), 0, 0, 0, KICK_PLATE), Shading.plain(Colour.of(0xffd43b), 0.2));
        MeshBuilder panels = sweep(new MeshBuilder(), 0, KICK_PLATE, 0, under);
        add(sweep(panels, BOARD_THICKNESS, under, BOARD_THICKNESS, 0), Shading.plain(Colour.WHITE, 0.2));
        add(
                sweep(new MeshBuilder(), 0, under, 0, top, BOARD_THICKNESS, top, BOARD_THICKNESS, under),
                Shading.plain(Colour.of(0x2563c9), 0.3));
    }

    private void addGlass() {
        MeshBuilder panes = new MeshBuilder();
        MeshBuilder edges = new MeshBuilder();
        for (int i = 0; i < POINTS; i++) {
            Vector3d from = point(i, GLASS_SETBACK, Rink.BOARD_HEIGHT);
            Vector3d to = point(i + 1, GLASS_SETBACK, Rink.BOARD_HEIGHT);
            boolean side = from.distance(to) > Rink.HALF_LENGTH;
            double height = side ? Rink.SIDE_GLASS : Rink.END_GLASS;
            upright(panes, from, to, 0, height);
            upright(edges, from, to, height - 0.04, height);
            long seams = Math.max(Math.round(from.distance(to) / PANE_WIDTH), i % POINTS_PER_CORNER % 4 == 0 ? 1 : 0);
            for (int seam = 0; seam < seams; seam++) {
                Vector3d foot = from.lerp(to, (double) seam / seams, new Vector3d());
                upright(
                        edges,
                        foot,
                        to.sub(from, new Vector3d()).normalize(0.04).add(foot),
                        0,
                        height);
            }
        }
        add(panes, Shading.plain(Colour.of(0xbfe2f5).withAlpha(0.13), 0.8));
        add(edges, Shading.plain(Colour.of(0xcfe6f5).withAlpha(0.4), 0));
    }

    private void addStands() {
        MeshBuilder floor = sweep(new MeshBuilder(), BOARD_THICKNESS, 0, AISLE, 0);
        MeshBuilder seats = new MeshBuilder();
        for (int row = 0; row < ROWS; row++) {
            double front = AISLE + row * ROW_DEPTH;
            double middle = front + ROW_DEPTH / 2;
            double level = (row + 1) * ROW_RISE;
            sweep(seats, front, level - ROW_RISE, front, level, middle, level);
            sweep(floor, middle, level, front + ROW_DEPTH, level);
        }
        add(floor, Shading.plain(Colour.of(0x1b2230), 0));
        add(seats, Shading.plain(Colour.of(0x27344d), 0));
    }

    private void add(MeshBuilder mesh, Shading material) {
        surfaces.add(new Surface(Form.of(mesh.build()), material));
    }

    /** Sweeps a profile of (metres outside the boards, height) pairs. A rising part of it faces the ice. */
    private static MeshBuilder sweep(MeshBuilder mesh, double... profile) {
        for (int at = 0; at + 3 < profile.length; at += 2) {
            for (int i = 0; i < POINTS; i++) {
                mesh.face(List.of(
                        point(i + 1, profile[at], profile[at + 1]),
                        point(i, profile[at], profile[at + 1]),
                        point(i, profile[at + 2], profile[at + 3]),
                        point(i + 1, profile[at + 2], profile[at + 3])));
            }
        }
        return mesh;
    }

    private static void upright(MeshBuilder mesh, Vector3dc from, Vector3dc to, double bottom, double top) {
        mesh.face(List.of(
                to.add(0, bottom, 0, new Vector3d()),
                from.add(0, bottom, 0, new Vector3d()),
                from.add(0, top, 0, new Vector3d()),
                to.add(0, top, 0, new Vector3d())));
    }

    /** A point of the outline, which runs counter-clockwise from above, moved outward and up. */
    private static Vector3d point(int index, double outward, double height) {
        int corner = index % POINTS / POINTS_PER_CORNER;
        double angle = Math.PI / 2 * (corner + (double) (index % POINTS_PER_CORNER) / STEPS_PER_CORNER);
        double radius = Rink.CORNER_RADIUS + outward;
        return new Vector3d(
                (corner < 2 ? 1 : -1) * (Rink.HALF_LENGTH - Rink.CORNER_RADIUS) + radius * Math.sin(angle),
                height,
                (corner % 3 == 0 ? 1 : -1) * (Rink.HALF_WIDTH - Rink.CORNER_RADIUS) + radius * Math.cos(angle));
    }
}
