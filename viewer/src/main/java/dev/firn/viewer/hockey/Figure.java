package dev.firn.viewer.hockey;

import dev.firn.character.rig.HumanBone;
import dev.firn.character.rig.Humanoid;
import dev.firn.character.rig.Pose;
import dev.firn.hockey.Match;
import dev.firn.hockey.model.Player;
import dev.firn.hockey.model.Stick;
import dev.firn.physics.math.Transform;
import dev.firn.physics.math.Vec3;
import dev.firn.scenes.Skin;
import dev.firn.viewer.draw.Colour;
import dev.firn.viewer.draw.Shading;
import dev.firn.viewer.draw.Solids;
import dev.firn.viewer.figure.Motion;
import dev.firn.viewer.figure.SkinPainter;
import dev.firn.viewer.figure.Wardrobe;
import dev.firn.viewer.mesh.Form;
import java.util.List;
import org.joml.Quaternionf;
import org.joml.Vector3d;

/** One player as they are drawn: a skinned body in gear, with a number and a stick. */
final class Figure {
    private static final Shading SHAFT = Shading.plain(Colour.of(0x2a2c33), 0.4);
    private static final Shading TAPE = Shading.plain(Colour.of(0x111114), 0);
    private static final Shading PADDLE = Shading.plain(Colour.of(0xe8dcc0), 0.2);

    final Player player;
    private final Kit kit;
    private final List<Skin> skins;
    private final Motion motion;
    private final Transform stickBefore = new Transform();
    private final Transform stickAfter = new Transform();

    Figure(Player player) {
        this.player = player;
        kit = Kit.of(player.side());
        Humanoid body = player.humanoid();
        skins = player.isGoalie()
                ? Wardrobe.goalie(body, kit.jersey(), kit.trim(), kit.pants())
                : Wardrobe.skater(body, kit.jersey(), kit.trim(), kit.pants());
        motion = new Motion(body.skeleton());
    }

    /** Call it once after each tick. */
    void follow(Match match) {
        stickBefore.set(stickAfter);
        match.pose(player, motion.next(), stickAfter);
    }

    /** Like {@link #follow}, but with the player moved to stand here. */
    void standIn(Match match, Transform place) {
        stickBefore.set(stickAfter);
        Pose pose = match.pose(player, motion.next(), stickAfter);
        Transform from = new Transform().set(pose.placement());
        from.position.set(pose.world(HumanBone.PELVIS).position).y = 0;
        Transform move = new Transform().setProduct(place, from.invert());
        stickAfter.setProduct(move, stickAfter);
        pose.placement().setProduct(move, pose.placement());
        pose.resolve();
    }

    Vector3d at(HumanBone bone, double blend) {
        return Motion.joml(motion.at(blend).world(bone).position);
    }

    void draw(double blend, SkinPainter painter, Solids solids) {
        Pose pose = motion.at(blend);
        painter.add(skins, pose, 1);
        Transform chest = pose.world(HumanBone.CHEST);
        double bulk = player.isGoalie() ? 0.195 : 0.157;
        Shading ink = Shading.plain(Colour.of(kit.trim()), 0.1);
        Quaternionf facing = Motion.joml(chest.rotation);
        String number = Integer.toString(player.number());
        solids.addLettering(
                number,
                Motion.joml(new Vec3(0, 0.01, -bulk).transform(chest)),
                facing.rotateY((float) Math.PI, new Quaternionf()),
                0.17,
                ink);
        solids.addLettering(number, Motion.joml(new Vec3(0, 0.02, bulk).transform(chest)), facing, 0.09, ink);
        drawStick(Motion.blend(stickBefore, stickAfter, motion.share(blend), new Transform()), solids);
    }

    private void drawStick(Transform stick, Solids solids) {
        Quaternionf rotation = Motion.joml(stick.rotation);
        double tall = player.isGoalie() ? 1.5 : 1;
        solids.add(
                Form.box(Stick.HALF_THICKNESS, tall * Stick.HALF_HEIGHT, tall * Stick.HALF_LENGTH),
                Motion.joml(stick.position),
                rotation,
                player.isGoalie() ? PADDLE : TAPE);
        drawShaft(stick, -0.08, 0.015, player.isGoalie() ? PADDLE : SHAFT, solids);
        if (player.isGoalie()) {
            drawShaft(stick, 0.5, 0.04, PADDLE, solids);
        }
    }

    /** From a share of the way down the shaft to its heel. */
    private static void drawShaft(Transform stick, double from, double halfWidth, Shading material, Solids solids) {
        Vec3 top = Stick.onShaft(from, new Vec3());
        Vec3 heel = Stick.onShaft(1, new Vec3());
        Quaternionf rotation = Motion.joml(stick.rotation).rotateX((float) Math.atan2(top.z - heel.z, top.y - heel.y));
        solids.add(
                Form.box(0.011, Math.sqrt(top.distanceSquared(heel)) / 2, halfWidth),
                Motion.joml(top.setLerp(top, heel, 0.5).transform(stick)),
                rotation,
                material);
    }
}
