package dev.firn.scenes.play;

import dev.firn.character.actor.Actor;
import dev.firn.character.actor.ActorDef;
import dev.firn.character.actor.Actors;
import dev.firn.character.actor.Controls;
import dev.firn.character.controller.Climb;
import dev.firn.character.controller.Crouch;
import dev.firn.character.controller.Gait;
import dev.firn.character.controller.Glide;
import dev.firn.character.controller.Slide;
import dev.firn.character.controller.Stamina;
import dev.firn.character.controller.Swim;
import dev.firn.character.controller.Walk;
import dev.firn.character.controller.Wander;
import dev.firn.character.state.Flag;
import dev.firn.physics.math.Vec3;
import dev.firn.scenes.Scene;

/** Three actors on the capsule controller: a player with every ability, a faster horse that can only walk, and a wanderer. */
public final class Playground {
    public static final ActorDef PERSON = ActorDef.capsule(0.3, 1.8);

    private static final Gait GALLOP = new Gait(9, 13, 12, 0, 0.1, 20);
    private static final double EYE_HEIGHT = 1.4;

    private final Actors actors;
    private final Actor player;
    private final Actor horse;
    private final Actor wanderer;
    private final Stamina stamina;
    private final Saddle saddle;
    private final Tour tour;
    private final Flag touring;
    private final Vec3 other = new Vec3();

    /** Fills an empty scene, and registers itself in its {@linkplain Scene#cast cast}. */
    public Playground(Scene scene) {
        Grounds.build(scene);
        actors = new Actors(scene.world(), scene.ledger());
        player = enter(scene, "player", PERSON, 0, 0);
        player.add(new Walk(player, Gait.HUMAN));
        player.add(new Slide(player, Gait.HUMAN));
        player.add(new Glide(player));
        player.add(new Climb(player));
        player.add(new Swim(player));
        player.add(new Crouch(player));
        stamina = player.add(new Stamina(player));
        horse = enter(
                scene, "horse", ActorDef.capsule(0.6, 1.5).stepHeight(0.45).pushForce(2500), 2, 5.5);
        horse.add(new Walk(horse, GALLOP));
        wanderer = enter(scene, "wanderer", PERSON, 8, -3);
        wanderer.add(new Walk(wanderer, Gait.HUMAN));
        wanderer.add(new Wander(wanderer, 6, 1));
        saddle = new Saddle(scene.ledger(), player, horse);
        tour = new Tour(scene.ledger());
        touring = scene.ledger().flag();
        touring.set(true);
        scene.addFollower(this::update);
        scene.introduce(this);
    }

    public Actor player() {
        return player;
    }

    public Actor horse() {
        return horse;
    }

    public Actor wanderer() {
        return wanderer;
    }

    /** The player's stamina, from 0 to 1. */
    public double stamina() {
        return stamina.level();
    }

    /** The controls that a person's input should go to: the horse's while it is ridden. Calling this ends the tour. */
    public Controls takeControls() {
        touring.set(false);
        return (isRiding() ? horse : player).controls();
    }

    /** Lets the player go on with its tour. */
    public void handBack() {
        touring.set(true);
        horse.controls().clear();
    }

    public boolean isRiding() {
        return saddle.isTaken();
    }

    /** Mounts the horse if it is near, or dismounts if there is room. Returns whether it did. */
    public boolean toggleMount() {
        return saddle.toggle();
    }

    /** Writes what a camera should look at, which passes from the player to the horse as it is mounted. */
    public Vec3 cameraTarget(Vec3 out) {
        out.setLerp(player.position(out), horse.position(other), saddle.share()).y +=
                EYE_HEIGHT * player.stature().height() / player.fullStature().height() * (1 + 0.3 * saddle.share());
        return out;
    }

    private void update() {
        if (touring.get() && !isRiding()) {
            tour.drive(player);
        }
        actors.update();
        saddle.update();
    }

    private Actor enter(Scene scene, String name, ActorDef def, double x, double z) {
        Actor actor = scene.introduce(actors.add(def, x, 0.02, z));
        scene.name(name, actor.body());
        return actor;
    }
}
