package dev.firn.hockey.goalie;

import dev.firn.hockey.model.Player;
import dev.firn.hockey.rink.Layers;
import dev.firn.hockey.tuning.Tuning.Keeping;
import dev.firn.hockey.tuning.Tuning.Surfaces;
import dev.firn.physics.Body;
import dev.firn.physics.BodyDef;
import dev.firn.physics.Part;
import dev.firn.physics.Shapes;
import dev.firn.physics.World;
import dev.firn.physics.math.Transform;

/** The kinematic colliders that make a goalie's saves. Pads and hands take part only while the puck is near enough to meet them. */
final class Gear {
    final Body chest;
    final Body glove;
    private final Body blocker;
    private final Body leftPad;
    private final Body rightPad;
    private final Transform local = new Transform();
    private final Transform placed = new Transform();

    Gear(World world, Player owner) {
        Part trunk = Part.of(Shapes.box(Keeping.CHEST_HALF_WIDTH, Keeping.CHEST_HALF_HEIGHT, Keeping.HALF_THICKNESS))
                .restitution(0);
        Part mask =
                Part.of(Shapes.sphere(Keeping.MASK_RADIUS)).at(0, Keeping.CHEST_HALF_HEIGHT + Keeping.MASK_RADIUS, 0);
        Part bulk = Part.of(Shapes.capsule(0.4, 0.5)).mask(Layers.PLAYERS).friction(0);
        chest = add(world, owner, trunk, mask, bulk);
        glove = add(world, owner, Part.of(Shapes.sphere(Keeping.HAND_RADIUS)).restitution(0));
        blocker = add(world, owner, Part.of(Shapes.sphere(Keeping.HAND_RADIUS)));
        Part pad = Part.of(Shapes.box(Keeping.PAD_WIDTH / 2, Keeping.PAD_LENGTH / 2, Keeping.HALF_THICKNESS));
        leftPad = add(world, owner, pad);
        rightPad = add(world, owner, pad);
    }

    /** Has them reach their places in this tick. One that has been out of play is put there at once. */
    void follow(Transform frame, GoalieStance stance, boolean limbs) {
        local.identity().position.y = stance.chestHeight();
        move(chest, frame);
        if (!limbs) {
            disableLimbs();
            return;
        }
        local.position.set(stance.glove);
        move(glove, frame);
        local.position.set(stance.blocker);
        move(blocker, frame);
        stance.pad(1, local);
        move(leftPad, frame);
        stance.pad(-1, local);
        move(rightPad, frame);
    }

    void disable() {
        chest.setEnabled(false);
        disableLimbs();
    }

    private void disableLimbs() {
        if (glove.isEnabled()) {
            glove.setEnabled(false);
            blocker.setEnabled(false);
            leftPad.setEnabled(false);
            rightPad.setEnabled(false);
        }
    }

    private void move(Body body, Transform frame) {
        placed.setProduct(frame, local);
        body.moveTo(
                placed.position.x,
                placed.position.y,
                placed.position.z,
                placed.rotation.x,
                placed.rotation.y,
                placed.rotation.z,
                placed.rotation.w);
        if (!body.isEnabled()) {
            body.setEnabled(true);
        }
    }

    private static Body add(World world, Player owner, Part... parts) {
        return world.add(BodyDef.kinematic(parts)
                .friction(Surfaces.PAD_FRICTION)
                .restitution(Surfaces.PAD_BOUNCE)
                .layer(Layers.PLAYERS)
                .mask(Layers.PUCK)
                .enabled(false)
                .userObject(owner));
    }
}
