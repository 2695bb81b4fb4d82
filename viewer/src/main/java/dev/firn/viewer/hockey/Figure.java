package dev.firn.viewer.hockey;

import dev.firn.hockey.model.Player;
import dev.firn.physics.Shapes;
import dev.firn.viewer.draw.Colour;
import dev.firn.viewer.draw.Material;
import dev.firn.viewer.draw.Solids;
import dev.firn.viewer.mesh.Form;
import java.util.List;
import org.joml.Quaternionf;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector3f;

/** Draws a player from simple solids. Their own frame is on the ice under them: x ahead, y up, z to their right. */
final class Figure {
    private static final Material BLACK = Material.plain(Colour.of(0x17181c), 0.3);
    private static final Material SKIN = Material.plain(Colour.of(0xe0ac8a), 0);
    private static final Material STEEL = Material.plain(Colour.of(0xb9c2cc), 0.8);
    private static final Material PADS = Material.plain(Colour.of(0xe9e4d8), 0.1);
    private static final Material WOOD = Material.plain(Colour.of(0x8a5a2b), 0.2);
    private static final Form TORSO = Form.of(Shapes.hull(
            new double[] {
                -0.06, 0.98, -0.09, -0.06, 0.98, 0.09, -0.12, 1.0, -0.09, -0.12, 1.0, 0.09, 0.15, 1.29, -0.17, 0.15,
                1.29, 0.17, 0.08, 1.35, -0.17, 0.08, 1.35, 0.17
            },
            0.12));

    private static final double STRIDES_PER_SECOND = 1.1;

    /** Metres a second at which the stride is widest. */
    private static final double FULL_STRIDE = 6;

    private final Solids solids;
    private final Player player;
    private final Vector3dc feet;
    private final Quaternionf facing;
    private final Material jersey;
    private final Material trim;
    private final Material pants;

    Figure(Player player, double x, double z, Solids solids) {
        this.solids = solids;
        this.player = player;
        feet = new Vector3d(x, 0, z);
        facing = new Quaternionf().rotationY((float) Math.atan2(-player.headingZ(), player.headingX()));
        Kit kit = Kit.of(player.side());
        jersey = Material.plain(kit.jersey(), 0.05);
        trim = Material.plain(kit.trim(), 0.05);
        pants = Material.plain(kit.pants(), 0.1);
    }

    /** Draws them at this time in the match. */
    void draw(double seconds) {
        if (player.isGoalie()) {
            goalie();
        } else {
            skater(seconds);
        }
    }

    private void skater(double seconds) {
        double effort = Math.min(1, player.body().velocity(new Vector3f()).length() / FULL_STRIDE);
        double swing = Math.sin(
                2 * Math.PI * STRIDES_PER_SECOND * seconds + player.body().id());
        leg(-1, effort * Math.max(0, swing));
        leg(1, effort * Math.max(0, -swing));
        solids.add(TORSO, feet, facing, jersey);
        solids.addTube(List.of(at(-0.11, 0.9, -0.1), at(-0.11, 0.9, 0.1)), 0.16, pants);
        head(0.22, 1.58, SKIN);

        Vector3d topHand = at(0.2, 1.0, -0.2);
        Vector3d heel = at(0.66, 0.04, 0.1);
        arm(at(0.11, 1.33, -0.24), at(0.0, 1.08, -0.36), topHand);
        arm(at(0.11, 1.33, 0.24), at(0.25, 1.02, 0.2), topHand.lerp(heel, 0.3, new Vector3d()));
        solids.addRod(topHand, heel, 0.02, WOOD);
        solids.addTube(List.of(heel, at(0.69, 0.035, 0.26), at(0.77, 0.035, 0.41)), 0.03, BLACK);
    }

    /** One leg, pushed out and back by a share of a full stride. */
    private void leg(int side, double push) {
        double x = -0.02 - 0.42 * push;
        double z = side * (0.19 + 0.3 * push);
        Vector3d knee = at(0.16 - 0.38 * push, 0.54, side * (0.17 + 0.15 * push));
        Vector3d ankle = at(x, 0.17, z);
        solids.addTube(List.of(at(-0.1, 0.88, side * 0.12), knee.add(0, 0.06, 0, new Vector3d())), 0.118, pants);
        solids.addTube(List.of(knee, ankle), 0.075, jersey);
        solids.addRod(knee.lerp(ankle, 0.3, new Vector3d()), knee.lerp(ankle, 0.55, new Vector3d()), 0.08, trim);
        solids.addTube(List.of(at(x - 0.03, 0.11, z), at(x + 0.14, 0.1, z)), 0.06, BLACK);
        block(Form.box(0.15, 0.025, 0.006), x + 0.05, 0.025, z, STEEL);
    }

    /** Down on the pads, filling the outline that stops the puck. */
    private void goalie() {
        for (int side = -1; side <= 1; side += 2) {
            block(Form.box(0.14, 0.16, 0.29), 0.02, 0.16, side * 0.31, PADS);
            block(Form.box(0.145, 0.165, 0.05), 0.02, 0.16, side * 0.36, jersey);
            solids.addTube(List.of(at(-0.03, 0.36, side * 0.15), at(-0.08, 0.55, side * 0.13)), 0.15, pants);
            arm(at(0.02, 1.07, side * 0.3), at(0.03, 0.8, side * 0.38), at(0.2, 0.66, side * 0.38));
        }
        solids.addTube(List.of(at(-0.04, 0.7, 0), at(0, 0.98, 0)), 0.24, jersey);
        solids.addTube(List.of(at(0, 1.05, -0.2), at(0, 1.05, 0.2)), 0.15, jersey);
        head(0.02, 1.33, STEEL);
        block(Form.sphere(0.14), 0.23, 0.68, -0.38, PADS);
        block(Form.box(0.03, 0.18, 0.1), 0.3, 0.68, 0.38, PADS);
        solids.addTube(List.of(at(0.24, 0.66, 0.36), at(0.3, 0.04, 0.12), at(0.3, 0.04, -0.24)), 0.035, WOOD);
    }

    private void head(double x, double y, Material face) {
        block(Form.sphere(0.105), x + 0.035, y - 0.035, 0, face);
        block(Form.sphere(0.128), x, y + 0.015, 0, Material.plain(trim.colour(), 0.8));
    }

    private void arm(Vector3dc shoulder, Vector3dc elbow, Vector3dc hand) {
        solids.addTube(List.of(shoulder, elbow), 0.085, jersey);
        solids.addRod(
                shoulder.lerp(elbow, 0.55, new Vector3d()), shoulder.lerp(elbow, 0.85, new Vector3d()), 0.09, trim);
        solids.addRod(elbow, hand, 0.065, jersey);
        solids.add(Form.sphere(0.085), hand, pants);
    }

    private void block(Form form, double x, double y, double z, Material material) {
        solids.add(form, at(x, y, z), facing, material);
    }

    private Vector3d at(double x, double y, double z) {
        return facing.transform(new Vector3d(x, y, z)).add(feet);
    }
}
